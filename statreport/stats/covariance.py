"""Covariances as roots, `root @ root.T`: their errors, and a sandwich's middle. A score is a residual times its row."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from statreport.stats.arrays import Floats

# The scores of some rows, with where those rows are. The columns must be about orthonormal.
Scores = Iterable[tuple[slice, Floats]]

_CANCELLED = 1e-7  # of the largest spread; what is left of scores that sum to zero within every cluster


def errors_from(root: Floats, contrasts: Floats) -> Floats:
    """The standard error of each row's product with the coefficients."""
    return np.asarray(np.hypot.reduce(contrasts @ root, axis=-1, initial=0.0))


def score_root(scores: Scores, width: int) -> Floats:
    triangle = np.zeros((width, width))
    for _, chunk in scores:
        triangle = np.asarray(np.linalg.qr(np.vstack([triangle, chunk]), mode="r"))
    return triangle.T


def cluster_root(scores: Scores, width: int, clusters: NDArray[np.int64]) -> Floats:
    """With the factor G / (G − 1) for G clusters, coded from 0. Use it with t on G − 1 degrees of freedom."""
    count = int(clusters.max()) + 1
    totals = np.zeros((width, count))
    for rows, chunk in scores:
        for total, column in zip(totals, chunk.T, strict=True):
            np.add.at(total, clusters[rows], column)
    axes, spreads, _ = np.linalg.svd(score_root([(slice(None), totals.T)], width))
    return np.asarray(axes * np.where(spreads > _CANCELLED * spreads[0], spreads, 0) * math.sqrt(count / (count - 1)))
