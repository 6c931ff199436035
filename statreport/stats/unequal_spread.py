"""Ranks of groups that differ in spread: how far the usual tests are misled, and Brunner and Munzel's (2000) test."""

import math
from collections.abc import Sequence

import numpy as np

from statreport.stats.arrays import Floats
from statreport.stats.heterogeneity import welch_df
from statreport.stats.means import MeanDifference, t_test
from statreport.stats.ranks import midranks, rank_sum_variance, ties_in, twice_below


def brunner_munzel(first: Floats, second: Floats, confidence: float = 0.95) -> MeanDifference:
    """The chance that a value of the first group is the higher, with ties as half, less one half."""
    chance, errors = _placed(np.sort(first), np.sort(second))
    if not any(errors):
        # Groups that lie wholly apart get the errors that one overlapping pair would give.
        errors = [1 / (len(first) * len(second))] * 2
    return t_test(chance - 0.5, math.hypot(*errors), welch_df(errors, (len(first) - 1, len(second) - 1)), confidence)


def centred(values: Floats) -> Floats:
    """In order, and less their median."""
    ordered = np.sort(values)
    return np.asarray(ordered - (ordered[len(values) // 2] / 2 + ordered[(len(values) - 1) // 2] / 2))


def variance_ratio(groups: Sequence[Floats]) -> float:
    """The variance of the mean ranks over that which their test assumes. Each group needs two values.

    Groups that lie apart hide their spreads, so they are brought to the same median. On a short scale that can hide
    them too, so two groups with ties are also tried as they are.
    """
    aligned = [centred(group) for group in groups]
    if len(groups) == 2:
        unmoved = _ratio_of_two(*map(np.sort, groups)) if all(map(ties_in, aligned)) else 0.0
        return max(_ratio_of_two(*aligned), unmoved)
    sizes = np.array([len(group) for group in groups])
    variances = np.array([part.var(ddof=1) for part in ranks_by_group(aligned)])
    # A small group weighs most in the statistic, and least in the variance that the test pools.
    pooled = np.average(variances, weights=sizes)
    return float(np.average(variances, weights=sizes.sum() - sizes) / pooled) if pooled else 1.0


def ranks_by_group(groups: Sequence[Floats]) -> list[Floats]:
    return np.split(midranks(np.concatenate(groups)), np.cumsum([len(group) for group in groups[:-1]]))


def _ratio_of_two(first: Floats, second: Floats) -> float:
    m, n, error = len(first), len(second), math.hypot(*_placed(first, second)[1])
    ties = ties_in(np.sort(np.concatenate([first, second])))
    return (error * m * n) ** 2 / rank_sum_variance(m, n, ties) if error else 0.0


def _placed(first: Floats, second: Floats) -> tuple[float, list[float]]:
    """The chance that the first is higher, and each group's part of its standard error. Both are in order."""
    below = [twice_below(own, other) / (2 * len(other)) for own, other in ((first, second), (second, first))]
    return float(below[0].mean()), [float(shares.std(ddof=1)) / math.sqrt(len(shares)) for shares in below]
