"""The sentences of the Methods and Results that every model's report has."""

import math
from collections.abc import Sequence

import numpy as np

from statreport.document.blocks import Text
from statreport.document.formatting import exact
from statreport.engine.patients import FEWEST_EFFECTIVE_PATIENTS, FEWEST_EFFECTIVE_ROWS
from statreport.models.headline import added_sentence, model_names
from statreport.models.missing_blocks import imputation_methods, imputation_sentence
from statreport.models.tables import sparse_terms
from statreport.models.view import ModelView

_MOST_QUOTED = 8  # ratios in the paragraph for a paper


def method_sentences(view: ModelView, has_bands: bool = False) -> dict[str, Text]:
    """Facts for a family's own Methods. `has_bands` says that it draws intervals of its own along a predictor."""
    model = view.model
    independence = {"n": model.n, "n_patients": model.n_patients}
    return {
        "terms": view.words.text(
            "methods.model", terms=_terms(view), comparisons=_comparisons(view), imputation=imputation_methods(view)
        ),
        "independence": view.words.text("methods.independence", **independence),
        "small_sample": _small_sample(view, has_bands),
    }


def ratio_sentences(view: ModelView) -> Text:
    """For the Results: the ratios that can be read alone, and the overall test of each other term."""
    joint = [
        (view.term_label(position), term)
        for position, term in enumerate(view.terms)
        if (len(view.layout.terms[position]) > 1 or term.df > 1) and not math.isnan(term.test.p)
    ]
    several = len(view.layout.variables) > 1
    contrasts, added_value = view.leading_contrasts(), added_sentence(view, for_paper=True)
    quoted = contrasts[:_MOST_QUOTED]
    facts = {"several": several, "added_value": added_value, "imputed": imputation_sentence(view)}
    return view.words.text("ratios", quoted=quoted, has_more=len(contrasts) > len(quoted), joint=joint, **facts)


def _terms(view: ModelView) -> Text:
    """How the predictors entered, and how terms were tested. It may be empty."""
    layout = view.layout
    factors = dict.fromkeys(factor for term in layout.terms for factor in term)
    categories = [term[0].column for i, term in enumerate(layout.terms) if view.has_reference(i)]
    return view.words.text(
        "methods.terms",
        splines=[(f.column, [_knot(knot, f.knots) for knot in f.knots]) for f in factors if f.knots],
        powers=[(f.column, f.degree) for f in factors if f.degree > 1],
        logs=[view.words.label(f.column) for f in factors if f.transform == "log"],
        references=view.setting(dict.fromkeys(categories, 0)),
        reference_levels=[(column, view.amount(column, 0)) for column in categories],
        joint=any(len(span) > 1 for span in layout.spans),
        several=len(layout.terms) > 1,
    )


def _comparisons(view: ModelView) -> Text:
    """The models of each predictor alone, and the base model. It may be empty."""
    added, imputation = view.model.added_value, view.model.imputation
    unpooled = imputation is not None and 0 < len(imputation.gaps) < len(view.layout.variables)
    facts = {"unadjusted": view.spec.unadjusted, "unpooled": unpooled, "method": added and added.method}
    return view.words.text("methods.comparisons", **facts, **model_names(view))


def _small_sample(view: ModelView, has_bands: bool) -> Text:
    """The rule for estimates that rest on few patients or rows, and the terms that came under it.

    It is empty unless a coefficient or a test did, or a band, a prediction or a subgroup may have.
    """
    model, overall = view.model, view.model.shown.model_test
    tests = overall, *(term.test for term in view.terms)
    is_corrected = any(test.small_sample for test in tests) or any(c.small_sample for c in view.coefficients)
    in_bands = model.has_correction and (has_bands or model.effects.panels or view.spec.predict)
    if model.standard_errors == "classical" or not (in_bands or view.spec.by or is_corrected):
        return ()
    is_clustered, whole = model.standard_errors == "cluster", overall.small_sample and len(view.terms) > 1
    return view.words.text(
        "methods.small_sample",
        is_clustered=is_clustered,
        fewest=FEWEST_EFFECTIVE_PATIENTS if is_clustered else FEWEST_EFFECTIVE_ROWS,
        corrected=sparse_terms(view, withheld=False),
        withheld=sparse_terms(view, withheld=True),
        whole=whole and not math.isnan(overall.df_denominator),
        whole_withheld=whole and math.isnan(overall.df_denominator),
        prediction_withheld=any(math.isnan(v.low) for p in model.shown.predictions if p for v in p.values.values()),
    )


def _knot(knot: float, knots: Sequence[float]) -> str:
    return exact(knot, 4 + max(0, int(np.log10(max(map(abs, knots)) / (knots[-1] - knots[0])))))
