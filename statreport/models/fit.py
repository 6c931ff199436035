"""What a family is given to fit, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, NamedTuple, Self, TypeVar

import numpy as np

from statreport.data.table import Table
from statreport.errors import Refusal
from statreport.messages import tr
from statreport.models.columns import Codes
from statreport.models.equation import Equation, as_predictions
from statreport.models.imputation import Copies
from statreport.models.new_rows import Point
from statreport.results import Estimate, PValue
from statreport.stats.arrays import Counts, Floats
from statreport.stats.covariance import errors_from
from statreport.stats.design import Design, Layout
from statreport.stats.distributions import critical_value, two_sided_p
from statreport.stats.double_double import double_double
from statreport.stats.pooling import pooled_estimates
from statreport.stats.small_sample import SmallSample
from statreport.stats.terms import Columns, Variable
from statreport.stats.wald import Estimates, JointTest

Outcome = TypeVar("Outcome")
Measure = Literal["difference", "hazard_ratio", "odds_ratio", "rate_ratio", "risk_ratio"]
# Where the standard errors come from: the likelihood or least squares, or else the rows or patients themselves.
Errors = Literal["classical", "hc0", "hc3", "cluster"]
TestMethod = Literal["classical_wald", "f", "likelihood_ratio", "penalised", "pooled", "quasi", "wald"]


class NestedTests(NamedTuple):
    """That the coefficients added to a smaller model are zero."""

    standard: JointTest
    reported: JointTest
    method: TestMethod  # of the one reported


@dataclass(frozen=True)
class ModelData(Generic[Outcome]):
    """The rows that a model is fitted to."""

    rows: Table
    design: Design
    columns: Columns  # one of the `copies`
    copies: Copies
    outcome: Outcome
    patients: Counts | None  # codes from 0; None unless some patient has several rows
    n_patients: int | None  # None unless the spec names the column
    n_dropped: int
    points: tuple[Point | None, ...]  # at which to predict; None where a subgroup lacks the level
    coded: Codes
    strata: Mapping[str, Variable]  # columns that have no coefficient, but on which a prediction depends

    @property
    def cells(self) -> int:
        """The size of the model's matrix."""
        return len(self.rows) * self.design.width

    @property
    def predicting(self) -> Layout:
        return with_variables(self.design.layout, self.strata)


def with_variables(layout: Layout, further: Mapping[str, Variable]) -> Layout:
    return replace(layout, variables={**further, **layout.variables})


@dataclass(frozen=True)
class Fit(ABC, Generic[Outcome]):
    """Coefficients and their covariance, at no cost of diagnostics. Intervals and tests are Wald's unless overridden.

    A contrast is a row of the design's working matrix, or a difference of such rows.
    """

    data: ModelData[Outcome]
    estimates: Estimates
    measure: Measure
    errors: Errors

    @property
    @abstractmethod
    def equation(self) -> Equation | None:
        """None for a model that predicts nothing, or nothing that one linear predictor can give."""

    @property
    def complete_df(self) -> float:
        """The degrees of freedom from which those of pooled estimates are reduced."""
        return len(self.data.rows) - self.data.design.width

    def predict(self, columns: Columns, confidence: float) -> Sequence[dict[str, Estimate]]:
        """What the model predicts for each row, on the outcome's own scale and by name."""
        assert self.equation
        return as_predictions(self.equation.intervals(columns, confidence))

    def pooled(self, copies: Sequence[Self]) -> "Fit[Outcome]":
        """The fits of all the imputed copies as one."""
        equations, df = [equation for copy in copies if (equation := copy.equation)], self.complete_df
        estimates = [copy.estimates for copy in copies]
        equation = equations[0].pooled(equations, df) if equations else None
        return PooledFit(self.data, pooled_estimates(estimates, df), self.measure, self.errors, equation)

    def standard(self) -> Self:
        """With the errors that other software gives, where ours are corrected for resting on few rows."""
        is_corrected = self.errors in ("hc0", "hc3") and self.estimates.correction
        return replace(self, estimates=replace(self.estimates, correction=None)) if is_corrected else self

    def raw_coefficients(self) -> Floats:
        """Per unit of each column as the data have it."""
        to_raw = self.data.design.to_raw
        values = (to_raw @ double_double(self.estimates.coefficients[:, None])).high[:, 0]
        return np.where(self.estimates.is_finite(to_raw.high), values, np.nan)

    def margins(self, contrast: Floats, confidence: float) -> tuple[float, float]:
        """How far the interval of a contrast goes below and above its estimate."""
        errors, dfs, _ = self.estimates.uncertainty(contrast[None, :])
        return (margin := critical_value(confidence, dfs.item()) * errors.item()), margin

    def p_value(self, contrast: Floats, statistic: float, df: float) -> PValue:
        """That a contrast is zero, given Wald's statistic for it."""
        return two_sided_p(statistic, df)

    def test(self, tested: Sequence[int], left_out: Sequence[int] = ()) -> JointTest:
        """That some coefficients are zero, in the model without `left_out`."""
        return self.estimates.test(tested, left_out)

    def model_test(self) -> JointTest:
        """That all the coefficients but the intercept are zero."""
        return self.test(self.data.design.layout.slopes)

    def nested_tests(self, base: Self, added: Sequence[int]) -> NestedTests:
        method: TestMethod = "f" if self.errors == "classical" else "wald"
        return NestedTests(self.standard().test(added), self.test(added), method)


@dataclass(frozen=True)
class PooledFit(Fit[Outcome]):
    """The fits of imputed copies under Rubin's rules. Its `data` are the first copy's."""

    pooled_equation: Equation | None

    @property
    def equation(self) -> Equation | None:
        return self.pooled_equation

    def nested_tests(self, base: Fit[Outcome], added: Sequence[int]) -> NestedTests:
        return NestedTests(test := self.test(added), test, "pooled")


Fitted = TypeVar("Fitted", bound=Fit[Any], covariant=True)


@dataclass(frozen=True)
class FittedModel(Generic[Fitted]):
    """All that was fitted for an analysis. Without imputation there is one copy, which is the `fit`."""

    fit: Fit[Any]
    copies: Sequence[Fitted]
    base: "FittedModel[Fitted] | None" = None  # with one copy if its own predictors have no gaps

    @property
    def first(self) -> Fitted:
        return self.copies[0]

    @property
    def is_pooled(self) -> bool:
        return len(self.copies) > 1


def clustered(classical: Estimates, root: Floats, patients: Counts, correction: SmallSample | None) -> Estimates:
    """Estimates with a cluster-robust covariance, and one degree of freedom less than there are patients."""
    slopes = classical.design.to_raw.high[classical.design.layout.slopes]
    # A model that fits each patient's mean leaves residuals that cancel within patients, and errors of zero.
    if (errors_from(root, slopes) < 1e-6 * errors_from(classical.root, slopes)).any():
        problem = tr(
            "A coefficient of this model compares single patients, so it has no cluster-robust standard error."
        )
        raise Refusal(problem, tr("Use data with several patients in each group, or merge levels."), key=("patient",))
    return replace(classical, root=root, df=int(patients.max()), correction=correction)
