"""The results of a logistic model, beyond those that every model has: measures of fit, checks and performance."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from statreport.analyses.logistic import validation
from statreport.analyses.logistic.fit import LogisticFit, fit_logistic_model, yes_no_of
from statreport.analyses.logistic.marker import YoudenCutoff, marker_of
from statreport.analyses.logistic.spec import LogisticSpec
from statreport.analyses.logistic.validation import ExternalValidation, Model, Updated
from statreport.engine.analysis import Inputs
from statreport.evaluation.improvement import Improvement, improvement_of
from statreport.evaluation.marker import MarkerCurves
from statreport.evaluation.optimism import Optimism
from statreport.evaluation.performance import Cohort, Performance, YesNoRows, performance_of
from statreport.models.design import term_name
from statreport.models.family import Family
from statreport.models.summary import ModelSummary
from statreport.results import Composite, Score, inlined, unpublished
from statreport.stats.arrays import Floats
from statreport.stats.logit_turns import logit_turns
from statreport.stats.predictions import Predictions
from statreport.system import threads


@dataclass(frozen=True)
class RSquared:
    mcfadden: Score
    tjur: Score
    nagelkerke: Score


@dataclass(frozen=True, kw_only=True)
class Logistic(Composite):
    model: ModelSummary = inlined()
    performance: Performance = inlined()  # apparent: on the rows that it was fitted to
    method: Literal["ml", "firth"]  # the latter if any imputed copy needed it
    separated_by: tuple[tuple[str, ...], ...]  # terms that separate the outcomes, alone or together
    n_firth_copies: int | None
    intercept_offset: float | None  # under `prevalence`; the coefficients include it
    deviance: float  # NaN for imputed copies, as are the AIC and Cook's distance
    null_deviance: float
    aic: float
    r_squared: RSquared
    cutoff: YoudenCutoff | None  # only with one numeric predictor
    max_cooks_distance: float
    non_monotone: tuple[str, ...]  # straight-line predictors along which the logit turns
    optimism: Optimism | None
    shrunk: Updated | None
    improvement: Improvement | None  # on the `base` model
    external: ExternalValidation | None
    marker_curves: MarkerCurves | None = unpublished()
    influential_line: int = unpublished()
    inflation: float = unpublished()


def _result(spec: LogisticSpec, fitted: Model, model: ModelSummary, inputs: Inputs) -> Logistic:
    fit, confidence = fitted.first, inputs.confidence
    data, null = fit.data, fit.null_deviance
    cohort = Cohort((data.outcome.positive, data.outcome.negative), data.n_dropped, data.n_patients)
    own = YesNoRows(data.rows, data.outcome.is_positive, data.patients, cohort, spec.prevalence)
    # A marker's views set observed values and shares beside the fit, which neither imputed nor weighted rows have.
    marker = None if fitted.is_pooled or spec.prevalence else marker_of(fit)
    rows = marker.predictions if marker else _fitted_risks(fitted, own)
    apparent = performance_of(rows, cohort, spec.thresholds, confidence)
    optimism = validation.optimism(spec, fitted, apparent, fitted) if spec.resampling else None
    deviance = math.nan if fitted.is_pooled else fit.solution.deviance
    distance, row = (math.nan, 0) if fit.is_firth or fitted.is_pooled else fit.glm.most_influential(fit.solution)
    separating = dict.fromkeys(terms for copy in fitted.copies for terms in copy.separated_by)
    n_firth = sum(copy.is_firth for copy in fitted.copies)
    return Logistic(
        model=model,
        performance=apparent,
        method="firth" if n_firth else "ml",
        separated_by=tuple(tuple(term_name(model.layout.terms[term]) for term in terms) for terms in separating),
        n_firth_copies=n_firth if fitted.is_pooled else None,
        intercept_offset=fit.offset if spec.prevalence else None,
        deviance=deviance,
        null_deviance=null,
        aic=deviance + 2 * data.design.width,
        r_squared=_r_squared(fitted, apparent),
        cutoff=marker.cutoff(confidence) if marker else None,
        max_cooks_distance=distance,
        non_monotone=marker.turning() if marker else _turning(fitted, rows),
        optimism=optimism,
        shrunk=validation.shrunk(fitted, own, optimism) if optimism else None,
        improvement=_improvement(spec, fitted, own, apparent, optimism, confidence),
        external=validation.external(spec, fitted, inputs.tables["validate_on"], confidence)
        if spec.validate_on
        else None,
        marker_curves=marker.curves(fit, confidence, inputs.points) if marker else None,
        influential_line=data.rows.line_of(row),
        inflation=fit.inflation,
    )


def _fitted_risks(fitted: Model, own: YesNoRows) -> Predictions:
    """Each imputed copy's, under its own fit."""
    return own.predictions(copy.logits(copy.data.columns) for copy in fitted.copies)


def _r_squared(fitted: Model, apparent: Performance) -> RSquared:
    """The mean over the copies."""
    deviances, null, n = (
        np.array([copy.solution.deviance for copy in fitted.copies]),
        fitted.first.null_deviance,
        apparent.n,
    )
    nagelkerke = np.expm1((deviances - null) / n) / math.expm1(-null / n)
    return RSquared(Score(1 - deviances.mean() / null), apparent.tjur, Score(nagelkerke.mean()))


def _improvement(
    spec: LogisticSpec, fitted: Model, own: YesNoRows, full: Performance, optimism: Optimism | None, confidence: float
) -> Improvement | None:
    if fitted.base is None:
        return None
    base = performance_of(_fitted_risks(fitted.base, own), own.cohort, spec.thresholds, confidence)
    both = (validation.optimism(spec, fitted.base, base, fitted), optimism) if optimism else None
    return improvement_of(base, full, both)


def _turning(fitted: Model, rows: Predictions) -> tuple[str, ...]:
    """Those that turn in most of the copies."""

    def turning_in(copy: int) -> list[str]:
        fit, own = fitted.copies[copy], rows.copies[copy]
        return list(turning_lines(fit, own.logits - fit.offset, own.sample.rows_per_unit))

    found = threads.each(turning_in, range(len(fitted.copies)), fitted.first.data.cells, "Checking the straight lines")
    votes = Counter(column for columns in found for column in columns)
    return tuple(column for column, count in votes.items() if 2 * count > len(fitted.copies))


def turning_lines(fit: LogisticFit, logits: Floats, rows_per_unit: float) -> Iterator[str]:
    """The predictors that are fitted as straight lines, but along which the logit turns."""
    data, layout = fit.data, fit.data.design.layout
    uses = Counter(feature.column for product in layout.products for feature in product)
    slopes = {
        product[0].column: slope
        for product, slope in zip(layout.products, fit.raw_coefficients().tolist(), strict=True)
        if [feature.kind for feature in product] == ["value"]
        if uses[product[0].column] == 1 and not layout.variables[product[0].column].two_valued
    }
    for column, slope in slopes.items():
        if logit_turns(data.columns[column], slope, logits, data.outcome.is_positive, rows_per_unit, len(slopes)):
            yield column


LOGISTIC = Family(yes_no_of, lambda outcome: [outcome.is_positive.astype(float)], fit_logistic_model, _result)
