"""Two groups of any distribution. What follows from them is found on a grid that is fine wherever either has mass."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from statreport.analyses.mixture.best_line import NODES, WEIGHTS, BestLine
from statreport.analyses.mixture.distributions import GroupDistribution, short_of_certain
from statreport.analyses.mixture.groups import LEAST_OVERLAP, LISTED_TAIL, NOTABLE_SHARE, Groups, Shape
from statreport.stats.arrays import Floats
from statreport.stats.intervals import falling_root
from statreport.stats.log_scale import suits_logarithms
from statreport.stats.logistic import fit_logistic

_SEARCHED = np.linspace(-8, 8, 1601)
_INTEGRATED = np.linspace(-10, 10, 81)
_ROUNDING = 1e-11
_STRAIGHT_WITHIN = 1e-9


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
        if line := self._exact_line(of_logs=self.is_log):
            return "straight" if line.slope else "flat"
        return "turning" if self.notable_turns() else "curved"

    def notable_turns(self) -> list[float]:
        """Zero is among them if only one group lies below it, and the logit jumps there against its course."""
        below, x = self.logit(-math.ulp(0)), self._listed[self._listed > 0][:1]
        is_turn = np.isinf(below) and (np.sign(self.logit_slope(x)) == np.sign(below)).any()
        return [0.0] * bool(is_turn and self.share_beyond(0) >= NOTABLE_SHARE) + super().notable_turns()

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
        if line := self._exact_line(of_logs=of_logs):
            return line
        if (overlap := min(self.auc, 1 - self.auc)) < LEAST_OVERLAP:
            return None
        (x0, w0), (x1, w1) = (self._quadrature(group) for group, _ in self.weighted)
        x, is_positive = np.concatenate([x0, x1]), np.repeat([False, True], [len(x0), len(x1)])
        weights = np.concatenate([w0 * (1 - self.prevalence), w1 * self.prevalence])
        kept = (weights > 0) & ((x > 0) | (not of_logs))
        matrix = np.stack([np.ones(kept.sum()), np.log(x[kept]) if of_logs else x[kept]], axis=1)
        # As a large sample, since the solver stops when its steps are small beside their standard errors.
        size = 1e6 / overlap / min(self.prevalence, 1 - self.prevalence)
        fit = fit_logistic(matrix, is_positive[kept], size * weights[kept], start=np.array([self.prior_logit, 0.0]))
        return self._line(*fit.coefficients.tolist(), of_logs=of_logs) if fit.converged else None

    def roots(self, function: Callable[[ArrayLike], Floats], noise: ArrayLike) -> tuple[float, ...]:
        """Where a function changes sign among the listed values. What is no larger than `noise` has no sign."""
        values = function(self._listed)
        x, signs = (column[np.abs(values) > noise] for column in (self._listed, np.sign(values)))

        def root(at: int) -> float:
            low, high = x[at : at + 2].tolist()
            found = falling_root(lambda value: signs[at] * float(function(value)), low, high)
            # Halving comes ever closer to a root at zero, and never reaches it.
            return 0.0 if low <= 0 <= high and abs(found) < _ROUNDING * self.spread_at(0) else found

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

    def _exact_line(self, *, of_logs: bool) -> BestLine | None:
        """The logit itself, if it is a straight line in x, or in ln x."""
        x = self._listed[self._listed > 0] if of_logs else self._listed
        along, logits = np.log(x) if of_logs else x, self.logit(x)
        if not np.isfinite(logits).all():
            return None
        if np.ptp(logits) < _STRAIGHT_WITHIN:
            return BestLine(self.prior_logit, 0.0)
        slope = float((logits[-1] - logits[0]) / (along[-1] - along[0]))
        intercepts = logits - slope * along
        is_straight = np.ptp(intercepts) < _STRAIGHT_WITHIN * np.ptp(logits)
        return self._line(float(intercepts[0]), slope, of_logs=of_logs) if is_straight else None

    def _line(self, intercept: float, slope: float, *, of_logs: bool) -> BestLine:
        """A line without the terms that are mere rounding, as one of them is for symmetric groups."""
        reach = 1 if of_logs else max(map(abs, self.listed_range))
        return BestLine(
            intercept if abs(intercept) > _ROUNDING else 0.0, slope if abs(slope) * reach > _ROUNDING else 0.0
        )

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
