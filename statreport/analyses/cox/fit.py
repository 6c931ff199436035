"""The Cox family. Its design has an intercept, which the partial likelihood leaves to the baseline hazard."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from statreport.analyses.cox.baseline import risk_equation
from statreport.analyses.cox.competing import Cause, Causes, CompetingEquation, competing_sets
from statreport.analyses.cox.outcome import CoxOutcome
from statreport.analyses.cox.spec import CoxSpec
from statreport.engine.patients import FEWEST_EFFECTIVE_PATIENTS, FEWEST_EFFECTIVE_ROWS
from statreport.errors import Refusal, quoted
from statreport.messages import tr
from statreport.models.design import coefficient_name
from statreport.models.equation import Equation
from statreport.models.fit import Errors, Fit, ModelData, NestedTests
from statreport.stats.arrays import Counts, Floats
from statreport.stats.covariance import score_root
from statreport.stats.cox import Cox, Sums
from statreport.stats.follow_up import COMPETING
from statreport.stats.monotone import LimitingModel, limit_of, with_limits
from statreport.stats.newton import LikelihoodFit
from statreport.stats.small_sample import small_sample
from statreport.stats.terms import Columns
from statreport.stats.wald import Estimates, JointTest, wald_test
from statreport.system.threads import each

_NO_INFORMATION = 1e-11  # of what a column that varies freely would have
_EVENTS_FOR_NORMAL = 20  # patients with one, for each coefficient and one more; with fewer, robust errors need t
_EVENTS_FOR_RATIO, _MOST_TESTED_IF_SPARSE = 10, 3  # the first is for each coefficient
_USUAL_STEPS, _MOST_STEPS = 12, 200
_SHORT_OF_ROUNDING = 20.0  # a range of linear predictors


@dataclass(frozen=True)
class CoxFit(Fit[CoxOutcome]):
    spec: CoxSpec
    cox: Cox  # of the working columns without the intercept
    solution: LikelihoodFit  # as if the rows were independent
    null_deviance: float
    limit: LimitingModel | None = None  # where some coefficients run to infinity; the `solution` then has the others

    @property
    def complete_df(self) -> float:
        return max(1, self.data.outcome.n_events - len(self.cox.columns))

    @cached_property
    def equation(self) -> Equation | None:
        if self.spec.horizon is None:
            return None
        data, horizon = self.data, self.spec.horizon
        own = risk_equation(data, self.cox, self.solution, horizon, self.errors != "classical")
        if not (self.spec.is_cause_specific and (data.outcome.timed.rows.status == COMPETING).any()):
            return own
        both = Cause(self.cox, self.solution), _competing(data, self.cox)
        causes = Causes(both, horizon, own.estimates.design.width - len(self.cox.columns), data.patients)
        return CompetingEquation("risk", "cloglog", own.estimates, copies=[causes])

    def standard(self) -> Self:
        """With the errors of R's `coxph` and `crr`."""
        finite = getattr(self.estimates, "finite", self.estimates)
        if not finite.correction and math.isinf(finite.df):
            return self
        plain = replace(finite, correction=None, df=math.inf)
        return replace(self, estimates=with_limits(plain, self.limit.unbounded) if self.limit else plain)

    def pooled(self, copies: Sequence[Self]) -> Fit[CoxOutcome]:
        """A coefficient that is infinite in any copy has no pooled estimate."""
        fit, unbounded = super().pooled(copies), [copy.limit.unbounded for copy in copies if copy.limit]
        return replace(fit, estimates=with_limits(fit.estimates, np.hstack(unbounded))) if unbounded else fit

    def model_test(self) -> JointTest:
        return self._likelihood_ratio(self.null_deviance, self.data.design.layout.slopes).reported

    def nested_tests(self, base: Self, added: Sequence[int]) -> NestedTests:
        return self._likelihood_ratio(base.solution.deviance, added)

    def _likelihood_ratio(self, deviance_without: float, tested: Sequence[int]) -> NestedTests:
        if self.errors != "classical":
            return NestedTests(self.standard().test(tested), self.test(tested), "wald")
        test = wald_test(max(0.0, deviance_without - self.solution.deviance), len(tested), math.inf)
        if self.ratio_is_liberal(len(tested)):
            return NestedTests(test, self.test(tested), "classical_wald")
        return NestedTests(test, test, "likelihood_ratio")

    def ratio_is_liberal(self, tested: int) -> bool:
        """Whether the likelihood ratio of so many coefficients rejects too often, and Wald's test can replace it."""
        is_sparse = self.data.outcome.n_events < _EVENTS_FOR_RATIO * len(self.cox.columns)
        return is_sparse and tested > _MOST_TESTED_IF_SPARSE and not self.limit


def fit_cox(spec: CoxSpec, data: ModelData[CoxOutcome]) -> CoxFit:
    design, sets = data.design, data.outcome.sets
    cox = Cox(sets, design.matrix(_in_order(data.columns, sets.order)).T[1:], spec.tie_method)
    null_deviance = _checked_null(data, cox).deviance
    solution, limit = _maximum(data, cox)
    errors: Errors = "cluster" if data.patients is not None else "hc0" if spec.is_fine_gray else "classical"
    within, kept = (limit.cox, limit.kept) if limit else (cox, np.eye(design.width - 1))
    root = _padded(kept @ solution.root)
    estimates = Estimates(design, np.append(0.0, kept @ solution.coefficients), root)
    if errors != "classical" and kept.size:
        estimates = _robust(estimates, data, within, solution, kept)
    if limit:
        estimates = with_limits(estimates, limit.unbounded)
        solution = replace(solution, coefficients=estimates.coefficients[1:], root=root[1:, 1:], overlaps=False)
    fit = CoxFit(data, estimates, "hazard_ratio", errors, spec, cox, solution, null_deviance, limit)
    if limit and (spec.horizon or spec.is_judged):
        position = int(estimates.is_finite(design.to_raw.high)[1:].argmin()) + 1
        problem = tr(
            "The hazard ratio of {name} runs to zero or infinity, so this model cannot predict risks.",
            name=quoted(coefficient_name(design.layout, position)),
        )
        remedy = tr("Merge its levels or leave it out, or remove the keys that ask for predictions.")
        raise Refusal(problem, remedy, key=("predictors", design.layout.term_at(position) or 0))
    return fit


def _in_order(columns: Columns, order: Counts) -> Columns:
    ordered = each(lambda name: columns[name].take(order), list(columns), len(order), "Sorting the rows")
    return dict(zip(columns, ordered, strict=True))


def _maximum(data: ModelData[CoxOutcome], cox: Cox) -> tuple[LikelihoodFit, LimitingModel | None]:
    """The fit, or where no estimate exists, the fit of the model that is left in the limit."""
    solution, order, strata = cox.fit(most_steps=_USUAL_STEPS), cox.sets.order, data.outcome.strata
    # One long step can land where the score has been rounded to zero, which then proves nothing.
    if solution.overlaps and np.ptp(solution.coefficients @ cox.columns) < _SHORT_OF_ROUNDING:
        return solution, None
    centred = data.design.centred().matrix(_in_order(data.columns, order)).T[1:]
    limit = limit_of(cox, centred, None if strata is None else strata[order])
    if limit and not limit.kept.size:
        return LikelihoodFit(np.empty(0), np.empty((0, 0)), limit.cox.at(np.empty(0)).deviance, True, False), limit
    if limit or not solution.converged:
        solution = (limit.cox if limit else cox).fit(most_steps=_MOST_STEPS)
    if not solution.converged:
        remedy = tr("Check the predictors for extreme values.")
        raise Refusal(tr("This model does not converge."), remedy, key=("predictors",))
    return solution, limit


def _competing(data: ModelData[CoxOutcome], own: Cox) -> Cause:
    """The model of the competing events, with the terms and strata of the event's `own`."""
    sets = competing_sets(data.outcome.timed.rows, data.outcome.strata)
    cox = Cox(sets, own.columns[:, np.argsort(own.sets.order)[sets.order]], own.ties)
    with suppress(Refusal):
        _checked_null(data, cox)
        solution, limit = _maximum(data, cox)
        if limit is None:
            return Cause(cox, solution)
    problem = tr("The risk needs a model of the competing events too, and they are too few to fit its terms.")
    raise Refusal(problem, tr("Use method: fine_gray, merge rare levels, or remove horizon."), key=("competing",))


def _padded(root: Floats) -> Floats:
    """As a square with the intercept's row and column, which are zero."""
    return np.pad(root, ((1, 0), (1 + len(root) - root.shape[1], 0)))


def _robust(classical: Estimates, data: ModelData[CoxOutcome], cox: Cox, fit: LikelihoodFit, kept: Floats) -> Estimates:
    """The sandwich, and its correction for an estimate that rests on few patients. `kept` is as in `LimitingModel`."""
    sums, n = cox.at(fit.coefficients), len(cox.sets.order)
    patients = np.arange(n) if data.patients is None else data.patients[cox.sets.order]
    scores = sums.patient_scores(data.patients)
    root = _padded(kept @ fit.root @ score_root([(slice(None), scores.T @ fit.root)], len(scores)))
    working = np.pad(kept, ((1, 0), (0, 0)))
    rows = [(slice(None), sums.weighted_rows() @ working.T, np.zeros(n))]
    fewest = FEWEST_EFFECTIVE_ROWS if data.patients is None else FEWEST_EFFECTIVE_PATIENTS
    correction = small_sample(lambda: rows, classical.root, patients, fewest, working @ scores)
    # The sandwich gets nearly all its variance from the patients who have an event.
    with_event, width = np.count_nonzero(np.bincount(patients[cox.sets.events])), len(scores)
    df = max(1, int(with_event) - width) if with_event < _EVENTS_FOR_NORMAL * (width + 1) else math.inf
    return replace(classical, root=root, df=df, correction=correction)


def _checked_null(data: ModelData[CoxOutcome], cox: Cox) -> Sums:
    """Refuses the first coefficient that adds no variation, among those at risk together, to the ones before it."""
    null = cox.at(np.zeros(len(cox.columns)))
    remaining, layout = null.information() / data.outcome.n_events, data.design.layout
    for position in layout.slopes:
        if not remaining[0, 0] > _NO_INFORMATION:
            name = quoted(coefficient_name(layout, position))
            problem = tr(
                "{name} does not vary among those at risk of an event, so its hazard ratio cannot be estimated.",
                name=name,
            )
            remedy = tr("Remove it, or remove the strata or predictors that decide it.")
            raise Refusal(problem, remedy, key=("predictors", layout.term_at(position) or 0))
        remaining = (remaining - np.outer(remaining[0], remaining[0]) / remaining[0, 0])[1:, 1:]
    return null
