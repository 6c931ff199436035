"""The report on a Poisson model, and what a reviewer would raise about it."""

from dataclasses import replace

from statreport.analyses.poisson.fit import Poisson
from statreport.analyses.poisson.spec import PoissonSpec
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter, Finding
from statreport.evaluation.groups import groups_of
from statreport.models.figures import main_estimates, ratio_blocks
from statreport.models.headline import added_key_number, association, headline
from statreport.models.review import EVENTS_PER_PARAMETER, model_findings
from statreport.models.sentences import method_sentences, ratio_sentences
from statreport.models.view import view_of


def report(spec: PoissonSpec, result: Poisson, words: Words) -> Chapter:
    view = view_of(spec, result.model, words)
    first = view.headline
    groups = groups_of(spec.outcome, *result.labels, words) if result.labels else None
    words = view.words.given(
        spec=spec,
        r=result,
        groups=groups,
        event=words.plain("event", groups=groups, outcome=spec.outcome),
        first=first,
        errors=result.model.standard_errors,
        pooled=bool(result.model.imputation and result.model.imputation.gaps),
        is_risk=result.model.measure == "risk_ratio",
    )
    # A ratio is for one of the outcome's labels, not for its column.
    view = replace(view, words=replace(words, labels={**words.labels, spec.outcome: words.facts["event"]}))
    return Chapter(
        title=words.text("title"),
        lead=headline(view) or association(view),
        key_numbers=[
            *([words.key_number("ratio", first.value)] if first else []),
            *added_key_number(view),
            words.key_number("events", result.n_events, words.text("among")),
            *([] if groups else [words.key_number("dispersion", result.dispersion, words.text("if_poisson"))]),
        ],
        body=ratio_blocks(view),
        methods=words.blocks("methods.poisson", **method_sentences(view)),
        results=words.blocks("paper", ratios=ratio_sentences(view)),
        lesson=words.blocks("lesson") if words.explain else (),
        main=main_estimates(view),
        topic=result.model.measure,
    )


def review(spec: PoissonSpec, result: Poisson) -> list[Finding]:
    facts = {"events": result.n_events, "parameters": len(result.model.layout.slopes)}
    few = [Finding("few_events", facts)] if facts["events"] < EVENTS_PER_PARAMETER * facts["parameters"] else []
    return [*few, *model_findings(result.model)]
