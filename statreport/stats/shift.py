"""The Hodges–Lehmann shift: the median of all differences between two groups, or of all averages of two changes.

Its interval holds the shifts that the rank test would not reject. The differences are never all listed.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from statreport.results import Estimate, PValue
from statreport.stats import ranks
from statreport.stats.arrays import Counts, Floats
from statreport.stats.distributions import critical_value
from statreport.stats.resampling import SEED
from statreport.stats.unequal_spread import brunner_munzel, centred
from statreport.system.threads import each

_SAMPLE = 1 << 15
_ROUNDING = 4 * np.finfo(float).eps


@dataclass(frozen=True)
class Shift(Estimate):
    """It has no interval where the rows are too few for any to reach the confidence level."""

    statistic: float
    p: PValue
    is_exact: bool
    p_holm: PValue | None = None


def shift_between(first: Floats, second: Floats, confidence: float) -> Shift:
    """The first minus the second."""
    first, second = np.sort(first), np.sort(second)
    m, n, test = len(first), len(second), ranks.rank_sum(first, second)
    if test.is_exact:
        depth = _exact_depth(ranks.rank_sum_chances(m, n), confidence)
    else:
        # Once shifted, values are tied only within their own group.
        variance = ranks.rank_sum_variance(m, n, ranks.ties_in(first) + ranks.ties_in(second))
        depth = _normal_depth(m * n, variance, confidence)
    return _shift(_kth_difference(first, second), m * n, depth, test)


def uneven_shift(first: Floats, second: Floats, confidence: float) -> Shift:
    """With Brunner and Munzel's test. The interval has their variance, of the groups brought to the same median."""
    test, aligned = brunner_munzel(first, second), brunner_munzel(centred(first), centred(second))
    count = len(first) * len(second)
    depth = _normal_depth(count, (count * aligned.se) ** 2, confidence, aligned.df)
    kth = _kth_difference(np.sort(first), np.sort(second))
    return _shift(kth, count, depth, ranks.RankTest(test.statistic, test.p, False))


def _kth_difference(first: Floats, second: Floats) -> Callable[[int], float]:
    return lambda k: _kth_sum(-second, first, np.zeros(len(second), np.int64), k)


def shift_within(differences: Floats, confidence: float) -> Shift:
    """Differences of zero count towards the estimate and its interval, though the test leaves them out."""
    halves, n, test = np.sort(differences) / 2, len(differences), ranks.signed_rank(differences)
    count = n * (n + 1) // 2
    if test.is_exact:
        depth = _exact_depth(ranks.signed_rank_chances(n), confidence)
    else:
        depth = _normal_depth(count, ranks.signed_rank_variance(n, ranks.ties_in(halves)), confidence)
    return _shift(lambda k: _kth_sum(halves, halves, np.arange(n), k), count, depth, test)


def _exact_depth(chances: Floats, confidence: float) -> int:
    """How far in from either end of the sorted differences the interval begins, counting from 1."""
    return int(chances.searchsorted((1 - confidence) / 2 * (1 - 1e-12)))


def _normal_depth(count: int, variance: float, confidence: float, df: float = math.inf) -> int:
    return math.ceil(count / 2 - 0.5 - critical_value(confidence, df) * math.sqrt(variance))


def _shift(kth: Callable[[int], float], count: int, depth: int, test: ranks.RankTest) -> Shift:
    middle = {(count - 1) // 2, count // 2}
    ends = [depth - 1, count - depth] if depth > 0 and not math.isnan(test.p) else []
    found = each(kth, [*middle, *ends], math.isqrt(4 * count), "Shift")
    low, high = found[len(middle) :] or (math.nan, math.nan)
    return Shift(sum(found[: len(middle)]) / len(middle), low, high, test.statistic, test.p, test.is_exact)


def _kth_sum(x: Floats, ascending: Floats, starts: Counts, k: int) -> float:
    """The kth smallest, from 0, of x[i] + ascending[j] for every j from starts[i].

    Each i keeps a range of j in which the answer may lie (Monahan, 1984). A sample of those sums gives two values
    that most likely enclose it (Floyd and Rivest, 1975), so a few rounds are enough. Chance affects only the time.
    """
    random = np.random.default_rng(SEED)
    left, right, k = starts, np.full(len(x), len(ascending)), k + int(starts.sum())
    while True:
        ends, rank = np.cumsum(right - left), k - int(left.sum())
        count = int(ends[-1])
        places = np.arange(count) if count <= _SAMPLE else np.sort(random.integers(count, size=_SAMPLE))
        i = ends.searchsorted(places, "right")
        sums = np.sort(x[i] + ascending[right[i] - (ends[i] - places)])
        if count <= _SAMPLE:
            return float(sums[rank])
        guess, margin = int(rank / count * _SAMPLE), math.isqrt(_SAMPLE)
        for pivot in sums.take([guess - margin, guess + margin], mode="clip"):
            slack = _ROUNDING * (abs(pivot) + np.abs(x))
            below = ascending.searchsorted(pivot - x - slack, "left").clip(left, right)
            if k < below.sum():
                right = below
                break
            left = ascending.searchsorted(pivot - x + slack, "right").clip(left, right)
            if k < left.sum():
                return float(pivot)
