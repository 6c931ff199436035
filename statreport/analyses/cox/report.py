"""The report on a Cox model."""

import math
from dataclasses import replace

from statreport.analyses.cox.compute import CoxModel
from statreport.analyses.cox.judging import FEWEST_FOR_CONCORDANCE
from statreport.analyses.cox.prediction_blocks import with_prediction
from statreport.analyses.cox.proportion_blocks import proportion_section, proportion_sentence
from statreport.analyses.cox.spec import CoxSpec
from statreport.document.blocks import Text
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter, Comparable
from statreport.evaluation.groups import says_yes, standing_alone
from statreport.models.figures import main_estimates, ratio_blocks
from statreport.models.headline import (
    added_key_number,
    added_sentence,
    association,
    headline,
    is_unclear,
    leads_with_performance,
)
from statreport.models.sentences import method_sentences, ratio_sentences
from statreport.models.view import ModelView, comparables, view_of


def report(spec: CoxSpec, result: CoxModel, words: Words) -> Chapter:
    if spec.entry or (spec.patient and spec.validate_on):  # a row need be no patient
        words = words.naming_rows("repeated")
    view, predicting = _view(spec, result, words), view_of(spec, result.model, words)
    words, first, checked = view.words, view.headline, result.proportional_hazards
    infinite, proportion = _infinite_sentence(view), proportion_sentence(view, checked)
    concordance = words.text("concordance", c=result.shown_concordance)
    is_doubted = checked and checked.is_doubted()
    predicts, discrimination = spec.is_judged or bool(spec.base), words.text("methods.concordance")
    ranking = words.blocks(
        "ranking", sentence=concordance, fewest=FEWEST_FOR_CONCORDANCE, methods="" if predicts else discrimination
    )
    performs = leads_with_performance(spec, view)
    chapter = Chapter(
        title=words.text("title"),
        lead=words.text(
            "lead",
            headline=_headline(view),
            association=association(view),
            performs=performs,
            unclear=is_unclear(view),
            infinite=infinite,
            proportion=proportion if is_doubted else "",
        ),
        key_numbers=[
            *([words.key_number("ratio", first.value)] if first and not performs else []),
            *added_key_number(view),
            words.key_number("events", result.n_events, words.text("among")),
            *([words.key_number("concordance", result.shown_concordance)] if predicts else []),
        ],
        body=[
            *words.blocks("reading", infinite=infinite),
            *ratio_blocks(view),
            proportion_section(view, checked),
            words.section("concordance", ranking),
        ],
        methods=words.blocks(
            "methods.cox", **method_sentences(view), checked=checked, discrimination=discrimination if predicts else ""
        ),
        results=words.blocks(
            "paper",
            ratios=ratio_sentences(view),
            infinite=infinite,
            proportion=proportion,
            concordance=concordance if predicts else "",
        ),
        lesson=words.blocks("lesson", **_worked(view)) if words.explain else (),
        main=main_estimates(view),
    )
    return with_prediction(chapter, result.prediction, result.shown_concordance, predicting)


def cox_comparables(spec: CoxSpec, result: CoxModel, whole: CoxModel, words: Words) -> list[Comparable]:
    return comparables(spec, result, whole, words, _ratio_name(spec, words))


def _ratio_name(spec: CoxSpec, words: Words) -> str:
    return words.plain("ratio_name", spec=spec)


def _view(spec: CoxSpec, result: CoxModel, words: Words) -> ModelView:
    view = view_of(spec, result.model, words, _ratio_name(spec, words))
    first, imputation = view.headline, result.model.imputation
    (label,) = standing_alone(spec.outcome, [result.event], words)
    event = words.plain("event", label=label, outcome=spec.outcome, is_named=not says_yes(result.event))
    words = view.words.given(
        spec=spec,
        r=result,
        event=event,
        first=first,
        step=view.words.text("step", contrast=first) if first else "",
        errors=result.model.standard_errors,
        pooled=bool(imputation and imputation.gaps),
        test=result.model.shown.model_test,
    )
    # A ratio is for one of the outcome's labels, not for its column.
    return replace(view, words=replace(words, labels={**words.labels, spec.outcome: event}))


def _headline(view: ModelView) -> Text:
    """A `focus` with an infinite coefficient has no test, and the sentence on that coefficient says why."""
    own = view.layout.involving(view.spec.focus)
    return added_sentence(view) if any(math.isnan(view.coefficients[j].estimate) for j in own) else headline(view)


def _infinite_sentence(view: ModelView) -> Text:
    names = [view.coefficient_label(j, False) for j in view.layout.slopes if math.isnan(view.coefficients[j].estimate)]
    return view.words.text("infinite", names=names, others=len(names) < len(view.layout.slopes)) if names else ()


def _worked(view: ModelView) -> dict[str, float]:
    """The chance that the first of two patients to have the event is the one with the leading ratio."""
    ratio = view.headline.value.estimate if view.headline else math.nan
    return {"example": ratio, "chance": ratio / (1 + ratio)}
