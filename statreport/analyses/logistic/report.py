"""The report on a logistic model."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from statreport.analyses.logistic.compute import Logistic
from statreport.analyses.logistic.lesson import lesson
from statreport.analyses.logistic.marker import YoudenCutoff
from statreport.analyses.logistic.spec import LogisticSpec
from statreport.charts import marks
from statreport.document.blocks import Block, Figure, KeyNumber, Section
from statreport.document.formatting import exact, fixed
from statreport.document.wording import Words
from statreport.engine.analysis import Analysed, Chapter, Checklist, Comparable, Participants
from statreport.evaluation import accuracy_tables as tables
from statreport.evaluation import performance_blocks
from statreport.evaluation.groups import groups_of
from statreport.evaluation.improvement_blocks import improvement_key_number, improvement_section, with_improvement
from statreport.evaluation.marker import MarkerCurves
from statreport.evaluation.marker_charts import marker_panels
from statreport.evaluation.performance_charts import calibration_panel
from statreport.evaluation.tripod import development_checklist
from statreport.models.equation_blocks import equation_blocks, updated_table
from statreport.models.figures import asked_for, main_estimates, ratio_blocks
from statreport.models.headline import added_key_number, association, headline, is_unclear, leads_with_performance
from statreport.models.review import EVENTS_PER_PARAMETER
from statreport.models.sentences import method_sentences, ratio_sentences
from statreport.models.view import ModelView, comparables, view_of
from statreport.results import Estimate


def report(spec: LogisticSpec, result: Logistic, words: Words) -> Chapter:
    if result.external and result.external.performance.is_clustered:
        words = words.naming_rows("repeated")
    view = view_of(spec, result.model, words)
    first, columns = view.headline, list(view.layout.variables)
    words = view.words.given(
        spec=spec,
        r=result,
        groups=groups_of(spec.outcome, *result.performance.labels, words),
        first=first,
        ratios_only=_has_ratios_only(spec, result),
        predicts=_predicts(spec),
        only=first if len(view.layout.slopes) == 1 else None,
        step=view.words.text("step", contrast=first) if first else "",
        firth=result.method == "firth",
        pooled=result.performance.copies > 1,
        adjusted=len(columns) > 1,
        marker=columns[0],
        rule=_rule(result.cutoff, columns[0], words) if result.cutoff else "",
    )
    external = result.external
    if result.improvement:
        words = with_improvement(words, result.improvement, external.added_value if external else None)
    # An odds ratio is for one of the outcome's labels, not for its column.
    view = replace(view, words=replace(words, labels={**words.labels, spec.outcome: words.plain("event")}))
    judging = _judging_methods(spec, result, words)
    return Chapter(
        title=words.text("title"),
        lead=words.text(
            "lead",
            association=association(view),
            effect=words.text("effect", contrast=first, several=len(columns) > 1) if first else "",
            performs=leads_with_performance(spec, view),
            headline=headline(view),
            improvement=words.text("improvement.lead") if result.improvement else "",
            unclear=is_unclear(view),
            odds=first and _direction(first.value),
        ),
        key_numbers=[*added_key_number(view), *_key_numbers(result, words)],
        body=list(_body(spec, result, view, judging)),
        methods=[
            *words.blocks(
                "methods.logistic", **method_sentences(view, bool(result.marker_curves)), advised=EVENTS_PER_PARAMETER
            ),
            *(judging if words.facts["predicts"] else words.blocks("methods.marker") if result.marker_curves else []),
        ],
        results=words.blocks(
            "paper",
            ratios=ratio_sentences(view),
            improvement=words.text("improvement.paper") if result.improvement else "",
            figures=words.text("figures", performance=external) if external else "",
        ),
        lesson=lesson(result, view) if words.explain else (),
        main=_main(spec, result, view),
    )


def checklist(spec: LogisticSpec, result: Logistic) -> Checklist | None:
    sets = {"data": result.performance, "validate_on": result.external.performance if result.external else None}
    parts = [Analysed(part.n, part.n_positive, part.n_patients, key) for key, part in sets.items() if part]
    return development_checklist(Participants(result.performance.labels, parts)) if spec.checklist else None


def logistic_comparables(spec: LogisticSpec, result: Logistic, whole: Logistic, words: Words) -> list[Comparable]:
    ratios = comparables(spec, result, whole, words)
    # No error, and so no test: the smaller a subgroup, the more its apparent area flatters it.
    area = Comparable(words.plain("key.apparent_auc"), result.performance.auc, 0.5)
    return [
        # Under separation, a standard error says too little about an interval to base a test on.
        *(replace(ratio, se=math.nan) if result.separated_by else ratio for ratio in ratios),
        area,
    ]


def _predicts(spec: LogisticSpec) -> bool:
    """Whether the spec asks how well the model predicts. Otherwise it is a model of association."""
    return spec.is_judged or bool(spec.base)


def _has_ratios_only(spec: LogisticSpec, result: Logistic) -> bool:
    """Whether performance is left to its fold. A lone marker keeps its AUC even in a model of association."""
    return not (_predicts(spec) or result.marker_curves)


def _judging_methods(spec: LogisticSpec, result: Logistic, words: Words) -> list[Block]:
    external = result.external
    return words.blocks(
        "methods.performance",
        judging=words.text("methods.judging", performance=result, decision=_in_full(spec, result)),
        recalibration=words.text("methods.recalibration"),
        updating=words.text("methods.updating", performance=external) if external else "",
        improvement=words.text("improvement.methods") if result.improvement else "",
        pooling=words.text("methods.pooling", own=result.performance, other=external and external.performance),
        weighting=words.text("methods.weighting", calibrated=bool(external)),
    )


def _main(spec: LogisticSpec, result: Logistic, view: ModelView) -> tuple[str, ...]:
    """A model of association shows its odds ratios. Only one that is to predict shows how well it does."""
    if not (spec.is_judged or result.improvement):
        return main_estimates(view) if not result.marker_curves else ("views", "coefficients", *asked_for(spec))
    judged = (
        "improvement"
        if result.improvement
        else "external"
        if result.external
        else "optimism"
        if result.optimism
        else "performance"
    )
    return ("coefficients", judged, "roc" if result.improvement else "calibration", *asked_for(spec))


def _in_full(spec: LogisticSpec, result: Logistic) -> bool:
    """Whether performance gets its own figures. A lone marker's panels do, unless it is used as a prediction model."""
    return not result.marker_curves or spec.is_judged


def _direction(ratio: Estimate) -> Literal["higher", "lower", "unclear"]:
    return "unclear" if not ratio.excludes(1) else "higher" if ratio.estimate > 1 else "lower"


def _rule(cutoff: YoudenCutoff, column: str, words: Words) -> str:
    threshold = words.amount(exact(cutoff.threshold), column)
    return f"{words.label(column)} {'≤' if cutoff.direction == 'lower' else '≥'} {threshold}"


def _key_numbers(result: Logistic, words: Words) -> Iterator[KeyNumber]:
    events = words.key_number("events", result.performance.n_positive, words.text("of_rows"))
    if words.facts["ratios_only"]:
        first = words.facts["first"]
        yield from [words.key_number("ratio", first.value), events] if first else [events]
        return
    if result.improvement:
        yield improvement_key_number(words)
    if only := words.facts["only"]:
        yield words.key_number("odds_ratio", only.value)
    if external := result.external:
        yield words.key_number("external_auc", external.performance.auc)
        if external.validation.calibration_slope and not result.improvement:
            yield words.key_number("external_slope", external.validation.calibration_slope)
    if optimism := result.optimism:
        further = (
            {}
            if external or result.improvement
            else {"calibration_slope": optimism.calibration_slope, "brier": optimism.brier}
        )
        for name, found in {"auc": optimism.auc, **further}.items():
            yield words.key_number(f"corrected_{name}", found.corrected, words.text("apparently", found=found))
    else:
        yield words.key_number("apparent_auc", result.performance.auc)
    if not (external or optimism or result.improvement):
        if result.cutoff:
            yield words.key_number("cutoff", words.text("cutoff.value"), words.text("cutoff.chosen"))
        elif words.facts["predicts"]:
            yield words.key_number(
                "apparent_brier", result.performance.brier, words.text("brier_detail", performance=result)
            )
    yield events


def _body(spec: LogisticSpec, result: Logistic, view: ModelView, judging: list[Block]) -> Iterator[Block]:
    words = view.words
    if result.marker_curves and result.cutoff:
        yield _marker_figure(result, result.marker_curves, result.cutoff, not _in_full(spec, result), words)
    yield from words.blocks("fitting", culprits=result.separated_by)
    yield from ratio_blocks(view)
    if result.cutoff:
        yield _cutoff_section(result.cutoff, words)
    if result.improvement:
        yield improvement_section(words)
    yield _performance_section(result, _in_full(spec, result), [] if words.facts["predicts"] else judging, words)
    yield words.section(
        "model", equation_blocks(view), folded=not (spec.checklist or result.optimism or result.external)
    )
    yield from _updating_section(result, view)


def _updating_section(result: Logistic, view: ModelView) -> Iterator[Section]:
    words, external = view.words, result.external
    updates = ({"shrunk": result.shrunk} if result.shrunk else {}) | (external.updated if external else {})
    if updates:
        blocks = [
            *words.blocks("shrinking"),
            *(performance_blocks.recalibration_blocks(external.validation, words) if external else []),
            updated_table(view, {name: update.coefficients for name, update in updates.items()}),
        ]
        yield words.section("updating", blocks)


def _marker_figure(
    result: Logistic, curves: MarkerCurves, cutoff: YoudenCutoff, calibrated: bool, words: Words
) -> Figure:
    [column] = result.model.layout.variables
    accuracy = cutoff.accuracy
    at = marks.points(
        1 - accuracy.specificity.estimate, accuracy.sensitivity.estimate, label=words.plain("cutoff.label")
    )
    panels = marker_panels(curves, column, words, [marks.vertical(cutoff.threshold, weight=0.7)], [at])
    panels += [calibration_panel(result.performance, words)] if calibrated else []
    beyond = words.text("beyond_axis", count=curves.histogram.beyond)
    return words.figure("views", panels, calibrated=calibrated, beyond=beyond)


def _cutoff_section(cutoff: YoudenCutoff, words: Words) -> Section:
    accuracy = words.table(
        "accuracy", ["measure", "estimate_with_interval"], tables.measure_rows([cutoff.accuracy], words)
    )
    return words.section(
        "cutoff", [*words.blocks("cutoff.text"), tables.counts_table(cutoff.accuracy, words), accuracy]
    )


def _performance_section(result: Logistic, in_full: bool, methods: list[Block], words: Words) -> Section:
    """`methods` are those that the Methods of a model of association leave out."""
    fit = {"nagelkerke": result.r_squared.nagelkerke, "tjur": result.r_squared.tjur}
    aic = {} if math.isnan(result.aic) else {"aic": fixed(result.aic, 1)}
    rows = performance_blocks.performance_rows(result.performance, words, **fit, **aic)
    blocks = [*words.blocks("apparent"), words.table("performance", ["measure", "estimate_with_interval"], rows)]
    sets = {words.plain("data.own"): result.performance}
    bases = {words.plain("data.own"): result.improvement.base} if result.improvement else {}
    if result.optimism:
        blocks += performance_blocks.optimism_blocks(result.optimism, result.performance, words)
    if external := result.external:
        blocks += words.blocks("external", verdict=words.text("verdict", performance=external))
        blocks.append(performance_blocks.validation_table("external", external.validation, words))
        sets = {**sets, words.plain("data.other"): external.performance}
        bases |= {words.plain("data.other"): external.added_value.base} if external.added_value else {}
    blocks += performance_blocks.performance_figures(sets, words, bases) if in_full else []
    return words.section("judging", [*blocks, *methods], folded=not in_full)
