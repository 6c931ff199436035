"""Kaplan–Meier and Aalen–Johansen curves with their intervals, medians and restricted means."""

import math
from dataclasses import dataclass, replace

import numpy as np

from statreport.results import Estimate, Proportion
from statreport.stats.arrays import Counts, Flags, Floats
from statreport.stats.distributions import critical_value, wald_interval
from statreport.stats.follow_up import ROUNDING, LifeTable, just_before, shares

FEWEST_FOR_MEAN = 10  # events, below which the normal interval of a restricted mean is too narrow
_NOISE = 1e-9  # in a long product or sum of shares


def own_lines(table: LifeTable) -> LifeTable:
    """A group's table without the times at which none of its rows enters or ends."""
    has_ending = table.events + table.competing + table.censored > 0
    kept = np.flatnonzero(has_ending | (np.diff(table.at_risk, append=0) != 0))
    return LifeTable(*(c[kept] for c in (table.times, table.at_risk, table.censored, table.events, table.competing)))


def reached(table: LifeTable, times: Floats | float) -> Counts:
    """How many lines of the table are no later than each time."""
    return np.searchsorted(table.times, np.multiply(times, 1 + ROUNDING), "right")


def at_risk(table: LifeTable, times: Floats) -> Counts:
    """Those whose follow-up ends at that very time are counted."""
    return np.append(table.at_risk, 0)[np.searchsorted(table.times, times * (1 - ROUNDING))].astype(np.int64)


@dataclass(frozen=True)
class StepCurve:
    """A probability and its variance just after each time of a life table."""

    table: LifeTable
    values: Floats
    variance: Floats
    start: float

    def is_known(self, times: Floats | float) -> Flags:
        """A curve ends with the last follow-up, unless everybody has had an event by then."""
        return np.asarray((np.multiply(times, 1 - ROUNDING) <= self.table.times[-1]) | (self.table.survival[-1] == 0))

    def at(self, times: Floats) -> tuple[Floats, Floats]:
        """The values and their variances."""
        lines, known = reached(self.table, times), np.where(self.is_known(times), 1, np.nan)
        return np.append(self.start, self.values)[lines] * known, np.append(0, self.variance)[lines] * known

    def estimates(self, times: Floats, confidence: float) -> list[Proportion]:
        values, variance = self.at(times)
        ends = log_log_band(values, variance, confidence)
        return [Proportion(*three) for three in np.column_stack([values, *ends]).tolist()]


def _greenwood_terms(table: LifeTable) -> Floats:
    ended = table.events + table.competing
    return shares(shares(ended, table.at_risk), table.at_risk - ended)


def kaplan_meier(table: LifeTable) -> StepCurve:
    """With Greenwood's variance."""
    return StepCurve(table, table.survival, table.survival**2 * _greenwood_terms(table).cumsum(), 1.0)


def aalen_johansen(table: LifeTable) -> StepCurve:
    """With the delta method's variance (Marubini and Valsecchi, 1995), its squares expanded into running sums."""
    risk, before, hazard = table.incidence, just_before(table.survival), shares(table.events, table.at_risk)
    terms, step = _greenwood_terms(table), before * shares(hazard, table.at_risk)
    variance = risk**2 * terms.cumsum() - 2 * risk * (risk * terms).cumsum() + (risk**2 * terms).cumsum()
    variance += (before * step * (1 - hazard)).cumsum() - 2 * (risk * step.cumsum() - (risk * step).cumsum())
    return StepCurve(table, np.where(risk > 1 - _NOISE, 1.0, risk), np.maximum(variance, 0), 0.0)


def log_log_band(values: Floats, variance: Floats, confidence: float) -> tuple[Floats, Floats]:
    """Pointwise intervals, which a probability of 0 or 1 does not have."""
    inside = np.where((values > 0) & (values < 1), values, np.nan)
    with np.errstate(over="ignore", divide="ignore"):
        power = np.exp(critical_value(confidence) * np.sqrt(variance) / (inside * -np.log(inside)))
        return inside**power, inside ** (1 / power)


def halfway_time(times: Floats, curve: Floats) -> float:
    """The first time at which a curve is at most ½, or the middle of a stretch at exactly ½."""
    at_most, below = curve <= 0.5 + _NOISE, curve < 0.5 - _NOISE
    if not at_most.any():
        return math.nan
    return float(times[at_most.argmax()] + times[below.argmax() if below.any() else -1]) / 2


def median_time(curve: StepCurve, confidence: float) -> Estimate:
    """Its ends are where the band reaches ½ (Brookmeyer and Crowley, 1982). What is not reached is NaN."""
    band = log_log_band(curve.values, curve.variance, confidence)
    return Estimate(*(halfway_time(curve.table.times, values) for values in (curve.values, *band)))


@dataclass(frozen=True)
class RestrictedMean(Estimate):
    se: float
    is_dependable: bool  # whether the report shows the interval
    is_extrapolated: bool = False  # it carries a curve beyond its last follow-up, so the report gives none

    def as_reported(self) -> "RestrictedMean":
        if self.is_extrapolated:
            return NO_MEAN
        return self if self.is_dependable else replace(self, low=math.nan, high=math.nan)


NO_MEAN = RestrictedMean(math.nan, math.nan, math.nan, math.nan, False)


def restricted_mean(curve: StepCurve, limit: float, confidence: float) -> RestrictedMean:
    """The area under a Kaplan–Meier curve up to `limit`. As in R, the curve stays level beyond its end."""
    table, lines = curve.table, int(reached(curve.table, limit))
    areas = np.diff(table.times[:lines], prepend=0, append=limit) * np.append(1, curve.values[:lines])
    remaining = areas[::-1].cumsum()[::-1]
    se = math.sqrt(remaining[1:] ** 2 @ _greenwood_terms(table)[:lines])
    is_known = bool(curve.is_known(limit))
    is_dependable = bool(is_known and se > 0 and table.events[:lines].sum() >= FEWEST_FOR_MEAN)
    return RestrictedMean(*wald_interval(float(remaining[0]), se, confidence), se, is_dependable, not is_known)
