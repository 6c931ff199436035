"""The distributions that a group can have. Each is given by the mean and standard deviation of the values themselves.

Only the gamma distribution imports SciPy, which takes longer than all the rest of a scenario's report.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from statreport.results import Composite, Share, inlined
from statreport.stats.arrays import Floats

LOG_ROOT_TWO_PI = math.log(2 * math.pi) / 2
_LAGUERRE_NODES = 40


def log_upper_tail(z: float) -> float:
    """log P(Z ≥ z). Where erfc would underflow, its asymptotic series is exact to the last digit."""
    if z < 35:
        smaller = math.erfc(abs(z) / math.sqrt(2)) / 2
        return math.log(smaller) if z > 0 else math.log1p(-smaller)
    u = 1 / (z * z)
    return math.log1p(u * (-1 + u * (3 + u * (-15 + 105 * u)))) - z * z / 2 - math.log(z) - LOG_ROOT_TWO_PI


@dataclass(frozen=True)
class GroupDistribution(ABC):
    """All is kept in logs, so that ratios hold their digits far into the tails."""

    mean: float
    sd: float
    is_positive: ClassVar[bool] = False  # whether it has no values below zero

    @abstractmethod
    def log_density(self, x: ArrayLike) -> Floats: ...

    @abstractmethod
    def log_slope(self, x: ArrayLike) -> Floats:
        """The derivative of `log_density`."""

    @abstractmethod
    def log_tail(self, x: float, *, upper: bool) -> float:
        """The log of the share at or above x, or else below it."""

    @abstractmethod
    def spanning(self, z: Floats) -> Floats:
        """For each of its parts, the values that have as many below them as z has in a standard normal distribution."""

    @property
    def components(self) -> "tuple[tuple[GroupDistribution, float], ...]":
        """Its parts with their shares."""
        return ((self, 1.0),)

    def log_terms(self) -> Floats | None:
        """The coefficients of 1, x, x², ln x and (ln x)² in `log_density`, if it has that form."""
        return None

    def density(self, x: ArrayLike) -> Floats:
        return np.asarray(np.exp(self.log_density(x)))

    def above(self, x: float) -> float:
        return _probability(self.log_tail(x, upper=True), self.log_tail(x, upper=False))

    def below(self, x: float) -> float:
        return _probability(self.log_tail(x, upper=False), self.log_tail(x, upper=True))


@dataclass(frozen=True)
class Normal(GroupDistribution):
    def z(self, x: float) -> float:
        return (x - self.mean) / self.sd

    def log_density(self, x: ArrayLike) -> Floats:
        return np.asarray(-((np.subtract(x, self.mean) / self.sd) ** 2) / 2 - LOG_ROOT_TWO_PI - math.log(self.sd))

    def log_slope(self, x: ArrayLike) -> Floats:
        return np.asarray(np.subtract(self.mean, x) / self.sd**2)

    def log_tail(self, x: float, *, upper: bool) -> float:
        return log_upper_tail(self.z(x) if upper else -self.z(x))

    def spanning(self, z: Floats) -> Floats:
        return self.mean + self.sd * z

    def log_terms(self) -> Floats:
        return np.array([float(self.log_density(0)), self.mean / self.sd**2, -0.5 / self.sd**2, 0, 0])


@dataclass(frozen=True)
class LogNormal(GroupDistribution):
    distribution: str = "lognormal"
    is_positive = True

    @property
    def of_logs(self) -> Normal:
        variance = math.log1p((self.sd / self.mean) ** 2)
        return Normal(math.log(self.mean) - variance / 2, math.sqrt(variance))

    def log_density(self, x: ArrayLike) -> Floats:
        return np.where(np.greater(x, 0), self.of_logs.log_density(_log(x)) - _log(x), -np.inf)

    def log_slope(self, x: ArrayLike) -> Floats:
        return np.asarray((self.of_logs.log_slope(_log(x)) - 1) * np.exp(-_log(x)))

    def log_tail(self, x: float, *, upper: bool) -> float:
        return self.of_logs.log_tail(math.log(x) if x > 0 else -math.inf, upper=upper)

    def spanning(self, z: Floats) -> Floats:
        return np.exp(self.of_logs.spanning(z))

    def log_terms(self) -> Floats:
        constant, linear, square = self.of_logs.log_terms()[:3]
        return np.array([constant, 0, 0, linear - 1, square])


@dataclass(frozen=True)
class Gamma(GroupDistribution):
    distribution: str = "gamma"
    is_positive = True

    @property
    def shape(self) -> float:
        return (self.mean / self.sd) ** 2

    @property
    def rate(self) -> float:
        return self.mean / self.sd**2

    def log_density(self, x: ArrayLike) -> Floats:
        if self.mean == self.sd:  # exponential, and so with a density at zero too
            return np.where(np.less(x, 0), -np.inf, -np.divide(x, self.mean) - math.log(self.mean))
        shape, from_mean = self.shape, _log(x) - math.log(self.mean)
        at_mean = shape * (math.log(shape) - 1) - math.lgamma(shape)
        return np.where(np.greater(x, 0), at_mean - shape * (np.expm1(from_mean) - from_mean) - _log(x), -np.inf)

    def log_slope(self, x: ArrayLike) -> Floats:
        return np.asarray((self.shape - 1) * np.exp(-_log(x)) - self.rate)

    def log_tail(self, x: float, *, upper: bool) -> float:
        from scipy import special

        if x <= 0:
            return 0.0 if upper else -math.inf
        if (share := (special.gammaincc if upper else special.gammainc)(self.shape, self.rate * x)) > 1e-290:
            return math.log(share)
        # Past the range of a float the density of ln x falls away almost exponentially, which suits Laguerre's rule.
        nodes, weights = np.polynomial.laguerre.laggauss(_LAGUERRE_NODES)
        decay = self.rate * x - self.shape
        excess = self.rate * x * (np.expm1(nodes / decay) - nodes / decay)
        return float(self.log_density(x)) + math.log(x / abs(decay) * float(weights @ np.exp(-excess)))

    def spanning(self, z: Floats) -> Floats:
        from scipy import special

        lower, upper = (
            inverse(self.shape, special.ndtr(-abs(z))) for inverse in (special.gammaincinv, special.gammainccinv)
        )
        return np.asarray(np.maximum(np.where(z < 0, lower, upper) / self.rate, 1e-300))

    def log_terms(self) -> Floats:
        constant = self.shape * math.log(self.rate) - math.lgamma(self.shape)
        return np.array([constant, -self.rate, 0, self.shape - 1, 0])


@dataclass(frozen=True)
class GroupPart(Composite):
    share: Share
    of: GroupDistribution = inlined()


@dataclass(frozen=True)
class MadeOfParts(GroupDistribution):
    parts: tuple[GroupPart, ...]

    @property
    def components(self) -> tuple[tuple[GroupDistribution, float], ...]:
        return tuple((part.of, float(part.share)) for part in self.parts)

    def log_density(self, x: ArrayLike) -> Floats:
        return np.asarray(np.logaddexp.reduce([part.log_density(x) + math.log(s) for part, s in self.components]))

    def log_slope(self, x: ArrayLike) -> Floats:
        whole = self.log_density(x)
        return np.asarray(sum(s * np.exp(p.log_density(x) - whole) * p.log_slope(x) for p, s in self.components))

    def log_tail(self, x: float, *, upper: bool) -> float:
        return float(np.logaddexp.reduce([part.log_tail(x, upper=upper) + math.log(s) for part, s in self.components]))

    def spanning(self, z: Floats) -> Floats:
        return np.concatenate([part.spanning(z) for part, _ in self.components])


KINDS: dict[str, type[Normal | LogNormal | Gamma]] = {"normal": Normal, "lognormal": LogNormal, "gamma": Gamma}


def made_of(parts: list[tuple[GroupDistribution, float]]) -> GroupDistribution:
    """One distribution of parts, each with its share or a number in proportion to that."""
    if not parts[1:]:
        return parts[0][0]
    shares = np.array([share for _, share in parts]) / math.fsum(share for _, share in parts)
    means, sds = np.array([(part.mean, part.sd) for part, _ in parts]).T
    mean = float(shares @ means)
    named = (GroupPart(Share(share), part) for (part, _), share in zip(parts, shares, strict=True))
    return MadeOfParts(mean, math.sqrt(shares @ (sds**2 + (means - mean) ** 2)), tuple(named))


def kind_of(part: GroupDistribution) -> str:
    return next((name for name, kind in KINDS.items() if isinstance(part, kind)), "parts")


def short_of_certain(probability: float) -> float:
    """Keeps rounding from turning a probability into a certainty."""
    return min(max(probability, math.ulp(0)), math.nextafter(1, 0))


def _probability(log: float, log_of_rest: float) -> float:
    return float(log > log_of_rest) if -math.inf in (log, log_of_rest) else short_of_certain(math.exp(log))


def _log(x: ArrayLike) -> Floats:
    """ln x, and any finite number where there is none."""
    return np.asarray(np.log(np.where(np.greater(x, 0), x, 1.0)))
