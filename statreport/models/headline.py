"""What a model's report leads with: the terms added to `base`, the `focus`, or else the associations found."""

import math
from typing import Literal

from statreport.document.blocks import KeyNumber, Text
from statreport.evaluation.spec import ValidatingKeys
from statreport.models.summary import TermTest
from statreport.models.view import MOST_NAMED, ModelView


def headline(view: ModelView) -> Text:
    """Empty unless the spec has `base` or `focus`."""
    words, focus, contrast = view.words, view.model.focus_test, view.headline
    if not (focus or view.spec.base):
        return ()
    # Where the focus is all that was added, one test serves both.
    is_all_added = view.spec.base and {*view.layout.variables} - {*view.spec.base} == {view.spec.focus}
    return words.text(
        "headline",
        added_value=added_sentence(view),
        focus=None if is_all_added else view.spec.focus,
        test=focus and focus.test,
        verdict=focus and _verdict(focus, view),
        contrast=contrast,
        effect=words.text("effect", contrast=contrast, several=len(view.layout.variables) > 1) if contrast else "",
        several=len(view.layout.variables) > 1,
    )


def association(view: ModelView) -> Text:
    """The lead of a model of ratios whose spec singles out no term: what the outcome is associated with."""
    words, first, test = view.words, view.headline, view.model.shown.model_test
    only = first if len(view.layout.slopes) == 1 else None
    if only and not math.isnan(only.value.low):  # the sentence must agree with the interval beside it
        verdict = "clear" if only.value.excludes(1) else "unclear"
    else:
        verdict = "untested" if math.isnan(test.p) else "unclear" if is_unclear(view) else "clear"
    clear = associated_terms(view)
    return words.text(
        "association",
        verdict=verdict,
        test=None if only else test,
        clear=clear if len(clear) <= MOST_NAMED else (),
        several=len(view.layout.variables) > 1,
        effect=words.text("effect", contrast=first, several=len(view.layout.variables) > 1) if first else "",
    )


def associated_terms(view: ModelView) -> list[str]:
    """The labels of the terms whose own test is significant. An interaction that is named speaks for its parts."""
    clear = [i for i, term in enumerate(view.terms) if term.test.p < 1 - view.words.confidence]
    columns = {i: {factor.column for factor in view.layout.terms[i]} for i in clear}
    return [view.term_label(i) for i in clear if not any(columns[i] < other for other in columns.values())]


def is_unclear(view: ModelView) -> bool:
    """Whether the data show no association.

    One rare predictor can leave a corrected test of the whole model with no power, however clear the others are.
    """
    overall, level = view.model.shown.model_test, 1 - view.words.confidence
    is_corrected = overall.small_sample and view.model.standard_errors != "classical"
    return overall.p >= level and not (is_corrected and any(term.test.p < level for term in view.terms))


def leads_with_performance(spec: ValidatingKeys, view: ModelView) -> bool:
    """Whether the model is validated and the spec singles out no term, so that no one effect belongs in the lead."""
    return bool(spec.resampling or spec.validate_on) and not (view.spec.focus or view.spec.base)


def added_sentence(view: ModelView, for_paper: bool = False) -> Text:
    """Empty unless the spec has `base`."""
    if not view.model.added_value:
        return ()
    found = view.model.added_value.as_reported().test
    key = "added.paper" if for_paper else "added.lead"
    return view.words.text(key, test=found.test, df=found.df, verdict=_verdict(found, view), **model_names(view))


def model_names(view: ModelView) -> dict[str, list[str]]:
    """The labels of the terms in the `base` model, and of those `added` to it."""
    parts = {"base": view.spec.base_terms(), "added": view.spec.added_terms()}
    return {name: list(dict.fromkeys(map(view.term_label, terms))) for name, terms in parts.items()}


def added_key_number(view: ModelView) -> list[KeyNumber]:
    if not view.model.added_value:
        return []
    words, test = view.words.given(**model_names(view)), view.model.added_value.as_reported().test.test
    return [words.key_number("added_p", test.p, words.text("added.detail"))]


def _verdict(found: TermTest, view: ModelView) -> Literal["untested", "clear", "unclear"]:
    return (
        "untested" if math.isnan(found.test.p) else "clear" if found.test.p < 1 - view.words.confidence else "unclear"
    )
