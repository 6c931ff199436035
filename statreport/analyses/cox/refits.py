"""A Cox model's optimism, from refitting it and its baseline hazard in bootstrap resamples."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from statreport.analyses.cox.baseline import log_baselines
from statreport.analyses.cox.competing import Cause, Causes, competing_sets
from statreport.analyses.cox.fit import CoxFit
from statreport.analyses.cox.judging import FollowedRows, logits_from
from statreport.analyses.cox.outcome import CoxOutcome
from statreport.evaluation.optimism import (
    Corrected,
    Optimism,
    Refit,
    corrected_to,
    drawn_counts,
    mean_where_defined,
    optimism_of,
    sampling_units,
    shared_out,
)
from statreport.evaluation.performance import Performance
from statreport.models.fit import FittedModel, ModelData
from statreport.results import Composite, inlined
from statreport.stats.arrays import Counts, Floats
from statreport.stats.concordance import excess_concordance
from statreport.stats.cox import Cox
from statreport.stats.follow_up import COMPETING, FollowUp, horizon_weights
from statreport.stats.newton import LikelihoodFit
from statreport.stats.risk_sets import RiskSets, risk_sets, subdistribution_sets
from statreport.stats.wald import TIE_DECIMALS

_MOST_NEWTON_STEPS = 12  # which is where a coefficient that runs to infinity is stopped
_MOST_HAZARD_STEPS = 50
_MOST_STEPS_NEARBY = 6
_NO_INFORMATION = 1e-9
_MOST_VARIANCE = 1e3  # of the working coefficients, times the events


@dataclass(frozen=True, kw_only=True)
class CoxOptimism(Composite):
    concordance: Corrected
    calibration_slope: Corrected
    resamples: int  # those used
    n_unbounded: int  # in which a coefficient ran to infinity
    at_horizon: Optimism | None = inlined()


@dataclass(frozen=True)
class CoxRefits:
    """Keeps each refit's concordance in its resample less that in the data, and its slope in the data."""

    rows: FollowedRows
    excesses: list[float] = field(default_factory=list)
    slopes: list[float] = field(default_factory=list)
    events: Counter[str] = field(default_factory=Counter)

    def logits(self, matrix: Floats, estimate: Floats, counts: Floats) -> Floats:
        """Of every row's risk under the model of one resample; without a horizon, its linear predictor."""
        spec, outcome, times = self.rows.spec, self.rows.outcome, counts.astype(np.int64)
        drawn = outcome.sets.order.repeat(times[outcome.sets.order])
        followed = outcome.timed.rows[drawn]
        strata = None if outcome.strata is None else outcome.strata[drawn]
        sets = subdistribution_sets(followed) if spec.is_fine_gray else risk_sets(followed, strata)
        cause = self._fitted(sets, matrix, drawn, estimate)
        self.events["unbounded"] += not cause.fit.converged
        linear = np.round(matrix @ cause.fit.coefficients, TIE_DECIMALS)
        self.excesses.append(excess_concordance(outcome.sets, linear, times))
        alone = self.rows.model_of(linear - linear.mean())
        slope = _from_nearby(alone, np.ones(1)) or alone.fit()
        self.slopes.append(slope.coefficients.item() if slope.converged and np.ptp(linear) else math.nan)
        return self._at_horizon(spec.horizon, cause, followed, matrix, drawn) if spec.horizon else linear

    def _at_horizon(self, horizon: float, cause: Cause, followed: FollowUp, matrix: Floats, drawn: Counts) -> Floats:
        strata = np.zeros(len(matrix), np.int64) if self.rows.outcome.strata is None else self.rows.outcome.strata
        n_strata = int(strata.max()) + 1
        if self.rows.spec.is_cause_specific and (followed.status == COMPETING).any():
            other = self._fitted(competing_sets(followed, strata[drawn]), matrix, drawn, np.zeros(matrix.shape[1]))
            risks = Causes((cause, other), horizon, n_strata, most_steps=_MOST_HAZARD_STEPS).risks(matrix, strata)
            with np.errstate(divide="ignore"):
                return logits_from(np.log(-np.log1p(-np.minimum(risks, 1))))
        baselines = log_baselines(cause.cox.sets, cause.sums, horizon, n_strata)
        return logits_from(baselines[strata] + matrix @ cause.fit.coefficients)

    def _fitted(self, sets: RiskSets, matrix: Floats, drawn: Counts, start: Floats) -> Cause:
        """Without any direction in which the resample does not vary, as when it lacks a level."""
        cox = Cox(sets, matrix.T.take(drawn[sets.order], axis=1), self.rows.spec.tie_method)
        if near := _from_nearby(cox, start):
            return Cause(cox, near)
        values, vectors = np.linalg.eigh(cox.at(np.zeros(matrix.shape[1])).information())
        kept = vectors[:, values > _NO_INFORMATION * len(sets.events)]
        self.events.update(reduced=kept.shape[1] < len(values))
        if not kept.size:
            return Cause(cox, cox.fit(most_steps=0))
        fit = replace(cox, columns=kept.T @ cox.columns).fit(most_steps=_MOST_NEWTON_STEPS)
        return Cause(cox, replace(fit, coefficients=kept @ fit.coefficients, root=kept @ fit.root))


def _from_nearby(cox: Cox, start: Floats) -> LikelihoodFit | None:
    """Most resamples settle in a few steps from the estimate in the data. None for those that need more care."""
    fit = cox.fit(start, _MOST_STEPS_NEARBY, for_errors=False)
    return fit if fit.overlaps and np.square(fit.root).sum() * len(cox.sets.events) < _MOST_VARIANCE else None


def cox_optimism(
    rows: FollowedRows,
    fitted: FittedModel[CoxFit],
    whole: ModelData[CoxOutcome],
    apparent_concordance: float,
    apparent: Performance | None,
) -> CoxOptimism:
    """Of the model whose data are `whole` or of its base, which gets the same resamples of the same copies."""
    resampling, followed, refits = rows.spec.resampling, rows.outcome.timed.rows, CoxRefits(rows)
    assert resampling
    further = [part for part in (followed.entry, rows.outcome.strata) if part is not None]
    keys = [followed.end, followed.status, *further, *(whole.columns[name] for name in sorted(whole.columns))]
    units = sampling_units(rows.patients, keys)

    def refit_of(copy: int) -> Refit:
        data = fitted.copies[copy].data
        matrix = data.design.matrix(data.columns)[:, 1:]
        estimate = fitted.copies[copy].solution.coefficients
        return lambda block: np.array([refits.logits(matrix, estimate, counts) for counts in block])

    refit, found = shared_out(refit_of, len(fitted.copies), resampling.bootstrap), None
    if apparent and rows.spec.horizon:
        is_case, weights = horizon_weights(followed, rows.spec.horizon)
        found = optimism_of(refit, is_case, units, apparent, resampling, weights=weights, batched=True)
    else:
        for counts in drawn_counts(units, resampling, [followed.is_event]):
            refit(counts)
    slope = corrected_to(1.0, mean_where_defined(np.array(refits.slopes)))
    excess = mean_where_defined(np.array(refits.excesses))
    return CoxOptimism(
        concordance=corrected_to(apparent_concordance, apparent_concordance - excess),
        calibration_slope=slope,
        resamples=len(refits.slopes),
        n_unbounded=refits.events["unbounded"],
        at_horizon=found and replace(found, calibration_slope=slope, n_reduced=refits.events["reduced"]),
    )
