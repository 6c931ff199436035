"""Sandwich estimates of covariance. `bread` is the inverse of the information, and a score is residual × row."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from statreport.stats.distributions import Floats

# The scores of some rows, with where those rows are.
Scores = Iterable[tuple[slice, Floats]]


def sandwich(bread: Floats, scores: Scores) -> Floats:
    meat = sum((chunk.T @ chunk for _, chunk in scores), np.zeros_like(bread))
    return bread @ meat @ bread


def cluster_sandwich(bread: Floats, scores: Scores, clusters: NDArray[np.int64]) -> Floats:
    """With the factor G / (G − 1) for G clusters, coded from 0. Use it with t on G − 1 degrees of freedom."""
    count = int(clusters.max()) + 1
    totals = np.zeros((len(bread), count))
    for rows, chunk in scores:
        for total, column in zip(totals, chunk.T, strict=True):
            np.add.at(total, clusters[rows], column)
    return sandwich(bread, [(slice(None), totals.T)]) * (count / (count - 1))
