"""The one tidy result that every fit becomes: coefficients, tests and predictions."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from statreport.engine.analysis import Inputs
from statreport.errors import Refusal, quoted
from statreport.messages import tr
from statreport.models.columns import Codes
from statreport.models.design import coefficient_name, term_name
from statreport.models.effects import Effects, effects_of
from statreport.models.equation import Equation
from statreport.models.fit import Errors, Fit, FittedModel, Measure, TestMethod
from statreport.models.level_counts import LevelEvents
from statreport.models.missing import Imputation
from statreport.models.new_rows import Point, columns_at, is_remote, outside_range
from statreport.models.use import ModelUse, use_of
from statreport.results import Composite, Estimate, Exact, PValue, Ratio, Share, inlined, unpublished
from statreport.spec.predictors import ModelKeys
from statreport.stats.design import Layout
from statreport.stats.terms import Feature
from statreport.stats.wald import JointTest, containing
from statreport.system import progress, threads


@dataclass(frozen=True)
class Coefficient(Estimate, Composite):
    """On the raw scale: per unit of the column, whatever `per` says."""

    se: float
    p: PValue
    name: str
    df: float  # of t; infinite for z, and NaN when the interval and test are withheld
    small_sample: bool  # whether it rests on so few patients or rows that they were corrected or withheld
    fmi: Share | None  # under `impute`: the fraction of missing information
    # By the name of the family's measure: per `per` units, or None where the coefficient cannot be read alone.
    ratio: dict[str, Ratio | None] = inlined()


@dataclass(frozen=True)
class TermTest(Composite):
    """Whether all of a term's coefficients are zero."""

    name: str
    df: int
    test: JointTest = inlined()


@dataclass(frozen=True)
class Prediction(Composite):
    """One entry of `predict`."""

    at: Point
    outside: tuple[str, ...]  # the columns whose value lies outside the range of the data
    extrapolated: bool  # also when each value is in range, but no row comes near their combination
    values: dict[str, Estimate] = inlined()


@dataclass(frozen=True)
class Inference:
    """All that depends on the standard errors."""

    model_test: JointTest
    coefficients: tuple[Coefficient, ...]
    terms: tuple[TermTest, ...]
    predictions: tuple[Prediction | None, ...]  # None where a subgroup lacks the level asked for
    by_position: tuple[Coefficient, ...] = unpublished()  # with the intercept that a model of hazards does not estimate


@dataclass(frozen=True)
class AddedValue:
    """Whether the terms that the `base` model lacks add anything to it."""

    test: TermTest
    small_sample: TermTest | None  # what the report shows, where the standard test rejects too often
    method: TestMethod  # of the test that the report shows

    def as_reported(self) -> "AddedValue":
        return replace(self, test=self.small_sample or self.test)


@dataclass(frozen=True)
class Unadjusted:
    """The model of one of the terms alone."""

    term: int
    model: "ModelSummary"


@dataclass(frozen=True, kw_only=True)
class ModelSummary(Composite):
    n: int
    n_dropped: int
    n_patients: int | None
    standard_errors: Errors
    knots: dict[str, tuple[Exact, ...]]
    small_sample: Inference | None  # what the report shows, where HC0 or HC3 would be too small
    inference: Inference = inlined()
    added_value: AddedValue | None
    focus_test: TermTest | None  # of all the coefficients that involve the `focus`
    unadjusted: tuple[Coefficient, ...] | None = None
    levels: dict[str, tuple[LevelEvents, ...]] | None = None  # under `unadjusted`, as observed
    imputation: Imputation | None = None
    alone: tuple[Unadjusted, ...] = unpublished()
    equation: Equation | None = unpublished()
    use: ModelUse | None = unpublished()  # for a calculator
    measure: Measure = unpublished()
    layout: Layout = unpublished()
    effects: Effects = unpublished()
    points: tuple[Point | None, ...] = unpublished()
    coded: Codes = unpublished()
    has_correction: bool = unpublished()  # whether the rule for few patients or rows is in force

    @property
    def shown(self) -> Inference:
        return self.small_sample or self.inference

    def as_reported(self) -> "ModelSummary":
        unadjusted = self.unadjusted and _slopes(self.alone, lambda model: model.shown)
        return replace(self, inference=self.shown, unadjusted=unadjusted)

    def with_unadjusted(
        self, alone: Sequence[Unadjusted], levels: dict[str, tuple[LevelEvents, ...]]
    ) -> "ModelSummary":
        return replace(self, alone=tuple(alone), unadjusted=_slopes(alone, lambda m: m.inference), levels=levels)


def _slopes(alone: Sequence[Unadjusted], part: Callable[[ModelSummary], Inference]) -> tuple[Coefficient, ...]:
    return tuple(part(own.model).by_position[j] for own in alone for j in own.model.layout.slopes)


def summary_of(spec: ModelKeys, fitted: FittedModel[Any], inputs: Inputs) -> ModelSummary:
    fit = fitted.fit
    data, estimates, layout = fit.data, fit.estimates, fit.data.design.layout
    asked = shown = inference_of(spec, fit, inputs.confidence)
    if (standard := fit.standard()) is not fit:
        # The method's own numbers stay in the results, so that they can be checked against other software.
        asked = inference_of(spec, standard, inputs.confidence)
    return ModelSummary(
        n=len(data.rows),
        n_dropped=data.n_dropped,
        n_patients=data.n_patients,
        standard_errors=fit.errors,
        knots={f.column: tuple(map(Exact, f.knots)) for term in layout.terms for f in term if f.knots},
        small_sample=None if asked is shown else shown,
        inference=asked,
        added_value=_added_value(spec, fit, fitted.base.fit) if fitted.base else None,
        focus_test=_focus_test(spec.focus, fit) if spec.focus else None,
        alone=(),
        equation=fit.equation,
        use=use_of(fit, inputs.points) if spec.has_calculator else None,
        measure=fit.measure,
        layout=layout,
        effects=effects_of(estimates, data.columns, inputs.confidence, inputs.points, fit.measure != "difference"),
        points=data.points,
        coded=data.coded,
        has_correction=any(copy.estimates.correction for copy in fitted.copies),
    )


def _added_value(spec: ModelKeys, fit: Fit[Any], base: Fit[Any]) -> AddedValue:
    layout, terms = fit.data.design.layout, spec.added_terms()
    added = [position for term in terms for position in layout.spans[term]]
    name = " + ".join(term_name(layout.terms[term]) for term in terms)
    tests = fit.nested_tests(base, added)
    shown = None if tests.reported == tests.standard else TermTest(name, len(added), tests.reported)
    return AddedValue(TermTest(name, len(added), tests.standard), shown, tests.method)


def _focus_test(column: str, fit: Fit[Any]) -> TermTest:
    layout = fit.data.design.layout
    own = layout.involving(column)
    if not layout.intercept and (Feature(column, "level", 0),) in layout.products:
        problem = tr(
            "Without an intercept, {column} takes its place, so a test of it would not compare its levels.",
            column=quoted(column),
        )
        raise Refusal(
            problem, tr("Remove intercept: false, which leaves the fitted values as they are."), key=("focus",)
        )
    return TermTest(column, len(own), fit.test(own))


def inference_of(spec: ModelKeys, fit: Fit[Any], confidence: float) -> Inference:
    coefficients = tuple(_coefficients(spec, fit, confidence))
    estimated = coefficients[1:] if fit.measure == "hazard_ratio" else coefficients
    return Inference(fit.model_test(), estimated, tuple(_term_tests(fit)), _predictions(fit, confidence), coefficients)


def _coefficients(spec: ModelKeys, fit: Fit[Any], confidence: float) -> list[Coefficient]:
    design, layout, values = fit.data.design, fit.data.design.layout, fit.raw_coefficients().tolist()

    def coefficient(position: int) -> Coefficient:
        value, contrast, term = values[position], design.to_raw.high[position], layout.term_at(position)
        errors, dfs, corrected = fit.estimates.uncertainty(contrast[None, :])
        se, df, (below, above) = errors.item(), dfs.item(), fit.margins(contrast, confidence)
        three, p = (value, value - below, value + above), fit.p_value(contrast, value / se if se else math.nan, df)
        ratio = None
        if term is not None and not any(factor.knots or factor.degree > 1 for factor in layout.terms[term]):
            with np.errstate(over="ignore"):
                ratio = Ratio(*np.exp((spec.predictors[term].per or 1.0) * np.array(three)).tolist())
        named: dict[str, Ratio | None] = {} if fit.measure == "difference" else {fit.measure: ratio}
        fmi = Share(fit.estimates.missing_information(contrast)) if spec.impute else None
        return Coefficient(*three, se, p, coefficient_name(layout, position), df, corrected, fmi, named)

    return threads.each(coefficient, range(len(values)), len(fit.data.rows), "Finding intervals")


def _term_tests(fit: Fit[Any]) -> Iterator[TermTest]:
    """Type II tests: each after all the other terms but the interactions that contain it."""
    layout = fit.data.design.layout
    for position, span in progress.steps(list(enumerate(layout.spans)), "Testing terms"):
        yield TermTest(term_name(layout.terms[position]), len(span), fit.test(span, containing(layout, position)))


def _predictions(fit: Fit[Any], confidence: float) -> tuple[Prediction | None, ...]:
    """With None in its place where there is none, so that a position means the same in every subgroup."""
    data, points = fit.data, list(filter(None, fit.data.points))
    if not points:
        return (None,) * len(data.points)
    columns = columns_at(data.predicting, points)
    found = zip(points, is_remote(data.design, data.columns, columns), fit.predict(columns, confidence), strict=True)
    made = (
        Prediction(at, outside := outside_range(data.design.layout, at), remote or bool(outside), values)
        for at, remote, values in found
    )
    return tuple(next(made) if point else None for point in data.points)
