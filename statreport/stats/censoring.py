"""Weights for censoring before a horizon, and standard errors that allow for those weights being estimated."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from statreport.results import Exact
from statreport.stats.arrays import Counts, Flags, Floats
from statreport.stats.curve import Curve, sums_from_top
from statreport.stats.follow_up import CENSORED, FollowUp, horizon_weights, shares
from statreport.stats.resampling import repeated
from statreport.stats.roc import area_of

# With fewer cases or fewer rows followed, the sandwich error of a weighted logistic regression is too small.
FEWEST_FOR_A_LINE, FEWEST_FOR_A_SPLINE = 20, 50


@dataclass(frozen=True)
class HorizonCounts:
    """What had been observed of the rows by a time. The four counts add up to all of them."""

    time: Exact
    n_cases: int
    n_followed: int  # beyond it, and free of every event until then
    n_competing: int
    n_censored: int

    @property
    def n_non_cases(self) -> int:
        return self.n_followed + self.n_competing

    @property
    def n(self) -> int:
        return self.n_cases + self.n_non_cases + self.n_censored

    @property
    def suits_a_line(self) -> bool:
        return min(self.n_cases, self.n_followed) >= FEWEST_FOR_A_LINE

    @property
    def suits_a_spline(self) -> bool:
        return min(self.n_cases, self.n_followed) >= FEWEST_FOR_A_SPLINE


@dataclass(frozen=True)
class Censoring:
    """Rows at a horizon, without late entry. `censoring_at` makes it."""

    rows: FollowUp
    horizon: float
    is_case: Flags
    weights: Floats
    patients: Counts | None  # numbered without gaps, when some have several rows

    @cached_property
    def counts(self) -> HorizonCounts:
        ended = self.rows.status[self.rows.end < self.rows.reached(self.horizon)]
        censored, cases, competing = np.bincount(ended, minlength=3).tolist()
        return HorizonCounts(Exact(self.horizon), cases, len(self.rows) - len(ended), competing, censored)

    @cached_property
    def units(self) -> tuple[int, int]:
        """How many independent units have a case, and how many a non-case."""
        if self.patients is None:
            return self.counts.n_cases, self.counts.n_non_cases
        groups = self.is_case, ~self.is_case & (self.weights > 0)
        m, n = (int(np.count_nonzero(np.bincount(self.patients[group]))) for group in groups)
        return m, n

    @cached_property
    def _hazard(self) -> tuple[Floats, Floats]:
        """At each time up to the horizon, one over the number at risk, and the hazard of censoring."""
        table = self.rows.table
        each = shares(np.arange(len(table.times)) < self.rows.reached(self.horizon), table.at_risk)
        return each, each * table.censored

    def influences(self, terms: Floats) -> Floats:
        """Each independent unit's influence on a sum of weighted `terms`, both its own and through the weights.

        A censoring raises the weight of every row that outlasts it (Blanche and others, 2013).
        """
        end, (each, hazard) = self.rows.end, self._hazard
        later = each * sums_from_top(np.bincount(end, terms, len(each)))[1:]
        found = terms + (self.rows.status == CENSORED) * later[end] - np.cumsum(later * hazard)[end]
        return np.asarray(found if self.patients is None else np.bincount(self.patients, found), dtype=float)

    def curve(self, levels: Counts, values: Floats, weights: Floats | None = None) -> Curve:
        """The weighted curve of rows that lie at these `levels` among the `values`."""
        weights = self.weights if weights is None else weights
        tallies = np.bincount(2 * levels.astype(np.intp) + self.is_case, weights, 2 * len(values))
        return Curve(values, sums_from_top(tallies[1::2]), sums_from_top(tallies[::2]))

    def area(self, levels: Counts, values: Floats) -> tuple[float, Floats]:
        """The area under that curve, and each independent unit's influence on it."""
        curve = self.curve(levels, values)
        area, m, n = float(area_of(curve)), curve.n_positive, curve.n_negative
        of_cases = (1 - (curve.fp[:-1] + curve.fp[1:]) / (2 * n) - area) / m
        of_others = ((curve.tp[:-1] + curve.tp[1:]) / (2 * m) - area) / n
        terms = self.weights * np.where(self.is_case, of_cases[levels], of_others[levels])
        # Rounding must not pass for a spread.
        is_fixed = np.abs(terms).max() * len(terms) < 1e-9
        return round(area, 9) if is_fixed else area, self.influences(terms * (not is_fixed))


def censoring_at(rows: FollowUp, horizon: float, patients: Counts | None = None) -> Censoring:
    return Censoring(rows, horizon, *horizon_weights(rows, horizon), repeated(patients))


def error_of(influences: Floats) -> float:
    """The standard error of an estimate, from the influences on it. For a difference, subtract the influences."""
    return float(influences.std(ddof=1)) * math.sqrt(len(influences))
