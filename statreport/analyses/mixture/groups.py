"""Two groups, and what follows from them in closed form when both are normal."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from statreport.analyses.mixture.distributions import GroupDistribution, Normal, short_of_certain
from statreport.stats.arrays import Floats

Shape = Literal["flat", "straight", "curved", "turning"]

# A turn of the logit matters when at least this share of either group lies beyond it.
NOTABLE_SHARE = 0.01
# Turns, and the crossings of groups that are not both normal, are listed between the points that leave this share.
LISTED_TAIL = 1e-4
LISTED_SDS = 3.7190164854556804  # the same point of a normal distribution
# With an area nearer than this to 0 or 1, a best line found on a grid would rest on tails that the grid does not reach.
LEAST_OVERLAP = 1e-9


@np.errstate(invalid="ignore")
def logistic(logit: ArrayLike) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, np.negative(logit))))


@dataclass(frozen=True)
class Parabola:
    intercept: float
    linear: float
    quadratic: float


@dataclass(frozen=True)
class Groups(ABC):
    negative: GroupDistribution
    positive: GroupDistribution
    prevalence: float

    @property
    @abstractmethod
    def auc(self) -> float: ...

    @property
    @abstractmethod
    def balance_point(self) -> float:
        """The x at which sensitivity equals specificity."""

    @abstractmethod
    def log_ratio(self, x: ArrayLike) -> Floats:
        """The log of the positive density over the negative one."""

    @abstractmethod
    def turning_points(self) -> tuple[float, ...]:
        """Where the logit turns, ascending."""

    @abstractmethod
    def crossings(self) -> tuple[float, ...]:
        """Where the posterior probability is ½, ascending."""

    @abstractmethod
    def shape(self) -> Shape: ...

    @property
    def is_log(self) -> bool:
        """Whether x is drawn, and the logit's shape judged, on a log scale."""
        return False

    @property
    def is_rising(self) -> bool:
        """Whether the area is at least ½, rounding apart."""
        return self.auc >= 0.5 - 1e-9

    @property
    def weighted(self) -> tuple[tuple[GroupDistribution, float], tuple[GroupDistribution, float]]:
        """Each group with its share of the population."""
        return (self.negative, 1 - self.prevalence), (self.positive, self.prevalence)

    @property
    def prior_logit(self) -> float:
        return _log_ratio(self.prevalence, 1 - self.prevalence)

    def density(self, x: ArrayLike) -> Floats:
        return np.asarray(sum(share * group.density(x) for group, share in self.weighted))

    def logit(self, x: ArrayLike) -> Floats:
        return self.log_ratio(x) + self.prior_logit

    def logit_slope(self, x: ArrayLike) -> Floats:
        return self.positive.log_slope(x) - self.negative.log_slope(x)

    def posterior(self, x: float) -> float:
        logit = float(self.logit(x))
        return short_of_certain(float(logistic(logit))) if math.isfinite(logit) else (np.sign(logit).item() + 1) / 2

    def share_beyond(self, x: float) -> float:
        """The larger of the groups' shares that lie past x, seen from their middles."""
        return max(min(group.below(x), group.above(x)) for group, _ in self.weighted)

    def notable_turns(self) -> list[float]:
        return [x for x in self.turning_points() if self.share_beyond(x) >= NOTABLE_SHARE]

    def spanning(self, z: Floats) -> Floats:
        """Ascending values that lie close together wherever either density changes."""
        return np.unique(np.concatenate([group.spanning(z) for group, _ in self.weighted]))

    def spread_at(self, x: float) -> float:
        """The least distance over which a density changes much near x."""
        parts = (part for group, _ in self.weighted for part, _ in group.components)
        return min(min(part.sd / part.mean, 1) * abs(x) if part.is_positive and x else part.sd for part in parts)


@dataclass(frozen=True)
class NormalGroups(Groups):
    negative: Normal
    positive: Normal

    @property
    def gap(self) -> float:
        return self.positive.mean - self.negative.mean

    @property
    def difference(self) -> Normal:
        """The distribution of a positive person's value minus a negative person's."""
        return Normal(self.gap, math.hypot(self.negative.sd, self.positive.sd))

    @property
    def auc(self) -> float:
        return self.difference.above(0)

    @property
    def balance_point(self) -> float:
        return self.negative.mean + self.gap * self.negative.sd / (self.negative.sd + self.positive.sd)

    def log_ratio(self, x: ArrayLike) -> Floats:
        """Written with no difference of two large squares."""
        s0, s1 = self.negative.sd, self.positive.sd
        d0, d1 = np.subtract(x, self.negative.mean), np.subtract(x, self.positive.mean)
        from_narrower = d0 if s0 < s1 else d1
        z_difference = (from_narrower * (s1 - s0) / min(s0, s1) + self.gap) / max(s0, s1)
        return np.asarray(_log_ratio(s0, s1) + z_difference * (d0 / s0 + d1 / s1) / 2)

    def parabola(self) -> Parabola:
        return Parabola(*map(float, self._coefficients()))

    def turning_point(self) -> float | None:
        _, linear, quadratic = self._coefficients()
        return float(-linear / (2 * quadratic)) if quadratic else None

    def crossings(self) -> tuple[float, ...]:
        constant, linear, quadratic = self._coefficients()
        if not quadratic:
            return (float(-constant / linear),) if linear else ()
        # The roots lie at either side of the vertex. The one nearer zero comes from their product, lest it cancel.
        vertex, product = -linear / (2 * quadratic), constant / quadratic
        if vertex**2 <= product:
            return (float(vertex),) if vertex**2 == product else ()
        outer = vertex + Fraction(math.sqrt(vertex**2 - product)) * (1 if vertex >= 0 else -1)
        return tuple(sorted((float(outer), float(product / outer))))

    def turning_points(self) -> tuple[float, ...]:
        turn, (low, *_, high) = self.turning_point(), self.spanning(np.array([-LISTED_SDS, LISTED_SDS]))
        return (turn,) if turn is not None and low <= turn <= high else ()

    def shape(self) -> Shape:
        if self.turning_point() is None:
            return "straight" if self.gap else "flat"
        return "turning" if self.notable_turns() else "curved"

    def _coefficients(self) -> tuple[Fraction, Fraction, Fraction]:
        """The logit's coefficients of 1, x and x², as fractions: their terms cancel at nearly equal spreads."""
        m0, m1 = Fraction(self.negative.mean), Fraction(self.positive.mean)
        v0, v1 = Fraction(self.negative.sd) ** 2, Fraction(self.positive.sd) ** 2
        logs = Fraction(self.prior_logit + _log_ratio(self.negative.sd, self.positive.sd))
        return logs + (m0**2 / v0 - m1**2 / v1) / 2, m1 / v1 - m0 / v0, (1 / v0 - 1 / v1) / 2


def _log_ratio(a: float, b: float) -> float:
    """log(a / b), to full relative precision when the two are close."""
    return math.log1p((a - b) / b) if a > b / 2 else math.log(a / b)
