"""Two groups of any distribution. What follows from them is found on a grid that is fine wherever either has mass."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from statreport.analyses.mixture.best_line import NODES, WEIGHTS, BestLine
from statreport.analyses.mixture.distributions import GroupDistribution, short_of_certain
from statreport.analyses.mixture.groups import LEAST_OVERLAP, LISTED_TAIL, Groups, Shape
from statreport.stats.arrays import Floats
from statreport.stats.intervals import falling_root
from statreport.stats.log_scale import suits_logarithms
from statreport.stats.logistic import fit_logistic

_SEARCHED = np.linspace(-8, 8, 1601)
_INTEGRATED = np.linspace(-10, 10, 81)
_ROUNDING = 1e-11


@dataclass(frozen=True)
class AnyGroups(Groups):
    on_log_scale: bool = False

    @property
    def is_log(self) -> bool:
        return self.on_log_scale

    @cached_property
    def auc(self) -> float:
        x, weights = self._quadrature(self.positive)
        return short_of_certain(float(weights @ [self.negative.below(value) for value in x.tolist()] / weights.sum()))

    @property
    def balance_point(self) -> float:
        return self._falling(lambda x: self.positive.above(x) - self.negative.below(x))

    @np.errstate(invalid="ignore")
    def log_ratio(self, x: ArrayLike) -> Floats:
        return self.positive.log_density(x) - self.negative.log_density(x)

    def turning_points(self) -> tuple[float, ...]:
        return self._turns

    def crossings(self) -> tuple[float, ...]:
        return self.roots(self.logit, _ROUNDING)

    def shape(self) -> Shape:
        x = self._listed[self._listed > 0] if self.is_log else self._listed
        along, logits = np.log(x) if self.is_log else x, self.logit(x)
        if np.isfinite(logits).all():
            chord = np.interp(along, along[[0, -1]], logits[[0, -1]])
            if np.ptp(logits) < 1e-9 or np.abs(logits - chord).max() < 1e-9 * np.ptp(logits):
                return "flat" if np.ptp(logits) < 1e-9 else "straight"
        return "turning" if self.notable_turns() else "curved"

    def quantile(self, group: GroupDistribution, share: float) -> float:
        return self._falling(lambda x: share - group.below(x))

    def on_own_scale(self) -> "AnyGroups":
        """On a log scale if a linear one would squeeze most values to one side."""
        low, high = (f(self.quantile(g, p) for g, _ in self.weighted) for f, p in ((min, 0.05), (max, 0.95)))
        middle = self._falling(lambda x: 0.5 - sum(share * group.below(x) for group, share in self.weighted))
        return replace(self, on_log_scale=self.has_logarithms and suits_logarithms(low, middle, high))

    @property
    def has_logarithms(self) -> bool:
        return all(group.below(0) < LISTED_TAIL for group, _ in self.weighted)

    def best_line(self, *, of_logs: bool) -> BestLine | None:
        """What logistic regression on x, or on ln x, would reach on an endless sample."""
        (x0, w0), (x1, w1) = (self._quadrature(group) for group, _ in self.weighted)
        x, is_positive = np.concatenate([x0, x1]), np.repeat([False, True], [len(x0), len(x1)])
        weights = np.concatenate([w0 * (1 - self.prevalence), w1 * self.prevalence])
        kept = (weights > 0) & ((x > 0) | (not of_logs))
        if (overlap := min(self.auc, 1 - self.auc)) < LEAST_OVERLAP:
            return None
        matrix = np.stack([np.ones(kept.sum()), np.log(x[kept]) if of_logs else x[kept]], axis=1)
        # As a large sample, since the solver stops when its steps are small beside their standard errors.
        size = 1e6 / overlap / min(self.prevalence, 1 - self.prevalence)
        fit = fit_logistic(matrix, is_positive[kept], size * weights[kept], start=np.array([self.prior_logit, 0.0]))
        intercept, slope = fit.coefficients.tolist()
        return BestLine(intercept, 0.0 if self.shape() == "flat" else slope) if fit.converged else None

    def roots(self, function: Callable[[ArrayLike], Floats], noise: ArrayLike) -> tuple[float, ...]:
        """Where a function changes sign among the listed values. What is no larger than `noise` has no sign."""
        values = function(self._listed)
        x, signs = (column[np.abs(values) > noise] for column in (self._listed, np.sign(values)))

        def root(at: int) -> float:
            return falling_root(lambda value: signs[at] * float(function(value)), float(x[at]), float(x[at + 1]))

        return tuple(map(root, np.flatnonzero(signs[1:] != signs[:-1]).tolist()))

    @cached_property
    def listed_range(self) -> tuple[float, float]:
        ends = [self.quantile(group, share) for group, _ in self.weighted for share in (LISTED_TAIL, 1 - LISTED_TAIL)]
        return min(ends), max(ends)

    @cached_property
    @np.errstate(invalid="ignore", over="ignore")
    def _turns(self) -> tuple[float, ...]:
        x = self._listed
        sizes = np.abs(self.positive.log_slope(x)) + np.abs(self.negative.log_slope(x))
        return self.roots(self.logit_slope, np.where(np.isfinite(self.log_ratio(x)), _ROUNDING * sizes, np.inf))

    @cached_property
    def _grid(self) -> Floats:
        return self.spanning(_SEARCHED)

    @cached_property
    def _listed(self) -> Floats:
        low, high = self.listed_range
        x = np.union1d(self._grid, np.linspace(low, high, len(_SEARCHED)))
        return x[(low <= x) & (x <= high)]

    def _falling(self, function: Callable[[float], float]) -> float:
        """The root of a function that falls all the way. The grid brackets it first, as it may be of any size."""
        last = len(self._grid) - 1
        at = int(falling_root(lambda place: function(float(self._grid[int(place)])), 0, last) + 0.5)
        return falling_root(function, float(self._grid[max(at - 1, 0)]), float(self._grid[min(at + 1, last)]))

    def _quadrature(self, group: GroupDistribution) -> tuple[Floats, Floats]:
        """Values and weights that stand for a group: Gauss–Legendre panels, over ln x where a part is positive."""
        every, found = self.spanning(_INTEGRATED), []
        for part, share in group.components:
            low, high = part.spanning(_INTEGRATED[[0, -1]])
            edges = every[(low <= every) & (every <= high)]
            edges = np.log(edges) if part.is_positive else edges
            halves = np.diff(edges)[:, None] / 2
            t, widths = (edges[:-1, None] + halves * (1 + NODES)).ravel(), (halves * WEIGHTS).ravel()
            x = np.exp(t) if part.is_positive else t
            found.append((x, share * widths * np.exp(part.log_density(x) + (t if part.is_positive else 0))))
        x, weights = map(np.concatenate, zip(*found, strict=True))
        return x, weights
