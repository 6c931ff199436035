"""Many logistic fits at once, for resamples. They start close to their answers, so plain Newton steps settle them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from statreport.stats.arrays import Flags, Floats
from statreport.stats.logistic import SMALL_MOVE

_MOST_STEPS = 10
_TOLERANCE = 1e-3  # in standard errors, before a last step that squares it
_LEAST_INFORMATION = 1e-6  # as a share of the most, in coordinates where they are about equal
_MOST_PRODUCTS = 10_000_000


@dataclass(frozen=True)
class Refitter:
    """`columns` is the transposed matrix, in coordinates where the information at `start` is about the identity."""

    columns: Floats
    is_positive: Flags
    start: Floats

    @cached_property
    def _products(self) -> Floats:
        first, second = np.triu_indices(len(self.start))
        return np.asarray(self.columns[first] * self.columns[second])

    def fit(self, weights: Floats) -> tuple[Floats, Flags]:
        """Coefficients for each row of weights, and which of them have settled, which proves their overlap."""

        def derivatives(logits: Floats) -> tuple[Floats, Floats]:
            residual, variance = _residual_and_variance(logits, self.is_positive)
            return (weights * residual) @ self.columns.T, self._information(weights * variance)

        return _settle(self.start[None, :], lambda coefficients: coefficients @ self.columns, derivatives)

    def _information(self, variances: Floats) -> Floats:
        width = len(self.start)
        if self.columns.size * width > 2 * _MOST_PRODUCTS:
            return np.array([(self.columns * variance) @ self.columns.T for variance in variances])
        first, second = np.triu_indices(width)
        information = np.empty((len(variances), width, width))
        information[:, first, second] = information[:, second, first] = variances @ self._products.T
        return information


def recalibration_slopes(logits: Floats, is_positive: Flags) -> tuple[Floats, Flags]:
    """The calibration slope of each row of logits, and which of them have settled."""
    centres = logits.mean(axis=1)
    centred = logits - centres[:, None]

    def derivatives(recalibrated: Floats) -> tuple[Floats, Floats]:
        residual, variance = _residual_and_variance(recalibrated, is_positive)
        tilted = variance * centred
        total, cross, square = variance.sum(axis=1), tilted.sum(axis=1), np.vecdot(tilted, centred)
        score = np.column_stack([residual.sum(axis=1), np.vecdot(residual, centred)])
        return score, np.column_stack([total, cross, cross, square]).reshape(-1, 2, 2)

    start = np.column_stack([centres, np.ones(len(logits))])
    lines, settled = _settle(start, lambda lines: lines[:, :1] + lines[:, 1:] * centred, derivatives)
    return lines[:, 1], settled


def _residual_and_variance(logits: Floats, is_positive: Flags) -> tuple[Floats, Floats]:
    """Quick, at the price of digits in the far tails that an average over resamples never sees."""
    against = np.exp(np.minimum(logits, 700))
    against += 1
    np.reciprocal(against, out=against)
    return against - ~is_positive, against - against * against


def _settle(
    start: Floats, logits_of: Callable[[Floats], Floats], derivatives: Callable[[Floats], tuple[Floats, Floats]]
) -> tuple[Floats, Flags]:
    coefficients = start
    for remaining in reversed(range(_MOST_STEPS)):
        score, information = derivatives(logits_of(coefficients))
        values, vectors = np.linalg.eigh(information)
        informed = values[:, 0] > _LEAST_INFORMATION * values[:, -1] + 1e-12
        scaled = np.matvec(vectors.mT, score) / np.where(informed[:, None], values, np.inf)
        step = np.matvec(vectors, scaled)
        coefficients, small = coefficients + step, np.vecdot(step, score) < _TOLERANCE**2
        if small.all() or not remaining:
            break
    return coefficients, informed & small & (np.abs(logits_of(step)).max(axis=1) < SMALL_MOVE)
