"""Ranks, and the tests that rest on them: rank-sum, signed-rank and Kruskal–Wallis, each as R does it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from statreport.results import PValue, Significance
from statreport.stats.arrays import Counts, Floats
from statreport.stats.curve import ascending
from statreport.stats.distributions import chi_squared_p, two_sided_p

_EXACT_BELOW = 50
NO_TEST = Significance(math.nan, PValue(math.nan))


@dataclass(frozen=True)
class RankTest(Significance):
    """`statistic` is R's W or V."""

    is_exact: bool


def midranks(values: Floats) -> Floats:
    """Ranks from 1, in which tied values share the mean of their ranks. None may be NaN."""
    order, sizes = _order_and_runs(values)
    ranks = np.empty(len(values))
    ranks[order] = np.repeat(_middles(sizes), sizes)
    return ranks


def dense_ranks(values: Floats) -> Counts:
    """Each value's position among the distinct ones, from 0. None may be NaN."""
    order, sizes = _order_and_runs(values)
    ranks = np.empty(len(values), np.int32)
    ranks[order] = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
    return ranks


def midranks_among(dense: Counts) -> Floats:
    """The midranks of some rows, from their `dense_ranks` among more, so that nothing is sorted again."""
    return _middles(np.bincount(dense)).take(dense)


def twice_below(own: Floats, other: Floats) -> Counts:
    """For each of `own`, twice the number of `other` below it, plus those tied with it. Both are in order."""
    sizes = _runs(own)
    distinct = own.take(np.cumsum(sizes) - 1)
    below = other.searchsorted(distinct)
    tied = np.flatnonzero(other.take(below, mode="clip") == distinct)
    twice = 2 * below
    twice[tied] = below[tied] + other.searchsorted(distinct[tied], "right")
    return np.repeat(twice, sizes)


def ties_in(ordered: Floats) -> float:
    """Σ(t³ − t) over the runs of t equal values, by which ties lessen the variance of ranks."""
    sizes = _runs(ordered).astype(float)
    return float(np.sum(sizes * sizes * sizes - sizes))


def _order_and_runs(values: Floats) -> tuple[Counts, Counts]:
    order, ordered = ascending(np.ascontiguousarray(values, dtype=float))
    return order, _runs(ordered)


def _runs(ordered: Floats) -> Counts:
    return np.diff(np.flatnonzero(np.r_[True, ordered[1:] != ordered[:-1], True]))


def _middles(sizes: Counts) -> Floats:
    """The mean rank in each run of these sizes."""
    return np.cumsum(sizes) - (sizes - 1) / 2


def rank_sum(first: Floats, second: Floats) -> RankTest:
    """Wilcoxon's and Mann and Whitney's test. It counts the pairs in which the first is higher, and half the ties."""
    m, n = len(first), len(second)
    first, second = np.sort(first), np.sort(second)
    higher = float(twice_below(first, second).sum()) / 2
    both = np.sort(np.concatenate([first, second]))
    ties = ties_in(both)
    if max(m, n) < _EXACT_BELOW and not ties:
        return _exact(higher, rank_sum_chances(m, n))
    return _approximate(higher, m * n, rank_sum_variance(m, n, ties) if both[0] < both[-1] else 0.0)


def signed_rank(differences: Floats) -> RankTest:
    """Wilcoxon's test, which leaves out differences of zero. It sums the ranks of the positive ones."""
    changed = differences[differences != 0]
    if not (n := len(changed)):
        return RankTest(0.0, NO_TEST.p, False)
    rising, ties = float(midranks(np.abs(changed))[changed > 0].sum()), ties_in(np.sort(np.abs(changed)))
    if n == len(differences) < _EXACT_BELOW and not ties:
        return _exact(rising, signed_rank_chances(n))
    return _approximate(rising, n * (n + 1) // 2, signed_rank_variance(n, ties))


def kruskal_wallis(groups: Sequence[Floats]) -> Significance:
    ranks = midranks(np.concatenate(groups))
    ranks -= (len(ranks) + 1) / 2
    if not (spread := float(ranks @ ranks)):
        return NO_TEST
    sizes = np.array([len(group) for group in groups])
    sums = np.add.reduceat(ranks, np.cumsum(sizes) - sizes)
    statistic = (len(ranks) - 1) * float(np.sum(sums**2 / sizes)) / spread
    return Significance(statistic, chi_squared_p(statistic, len(groups) - 1))


def rank_sum_variance(m: int, n: int, ties: float) -> float:
    return m * n / 12 * (m + n + 1 - ties / ((m + n) * (m + n - 1)))


def signed_rank_variance(n: int, ties: float) -> float:
    return n * (n + 1) * (2 * n + 1) / 24 - ties / 48


@cache
def rank_sum_chances(m: int, n: int) -> Floats:
    """The chance of each value of the statistic or a lower one, when the groups do not differ."""
    # The coefficients of a Gaussian binomial, in Python's integers because the subtractions must be exact.
    ways = np.zeros(m * n + 1, object)
    ways[0] = 1
    for i in range(1, m + 1):
        ways[n + i :] = ways[n + i :] - ways[: -(n + i)]
        for start in range(i):
            ways[start::i] = np.cumsum(ways[start::i])
    return np.asarray(np.cumsum(ways) / math.comb(m + n, m), dtype=float)


@cache
def signed_rank_chances(n: int) -> Floats:
    """The chance of each value of the statistic or a lower one, when either sign is as likely."""
    ways = np.zeros(n * (n + 1) // 2 + 1)
    ways[0] = 1
    for rank in range(1, n + 1):
        ways[rank:] = ways[rank:] + ways[:-rank]
    return np.cumsum(ways) / 2.0**n


def _exact(statistic: float, chances: Floats) -> RankTest:
    nearer_tail = int(min(statistic, len(chances) - 1 - statistic))
    return RankTest(statistic, PValue(min(1.0, 2 * chances[nearer_tail])), True)


def _approximate(statistic: float, largest: int, variance: float) -> RankTest:
    excess = max(0.0, abs(statistic - largest / 2) - 0.5)
    return RankTest(statistic, two_sided_p(excess / math.sqrt(variance)) if variance > 0 else NO_TEST.p, False)
