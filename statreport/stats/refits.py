"""Many logistic fits at once, for resamples. They start close to their answers, so plain Newton steps settle them.

Taking those steps for a block of resamples together is about ten times as quick as calling the solver for each.
"""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from statreport.stats.arrays import Flags, Floats
from statreport.stats.firth import FirthFit, fit_firth
from statreport.stats.logistic import risks_of
from statreport.stats.newton import SMALL_MOVE, LikelihoodFit, solve
from statreport.stats.separation import fit_if_overlapping

_MOST_STEPS = 10
_TOLERANCE = 1e-3  # in standard errors, before a last step that squares it
_LEAST_INFORMATION = 1e-6  # as a share of the most, in coordinates where they are about equal
_MOST_PRODUCTS = 10_000_000


@dataclass(frozen=True)
class LogisticRefits:
    """Refits a model to blocks of resamples, each as the data were fitted.

    `events` counts those that were separated, and so got Firth's method, and those that were reduced by a lost level.
    """

    matrix: Floats
    is_positive: Flags
    fit: LikelihoodFit
    events: Counter[str] = field(default_factory=Counter)

    @cached_property
    def _columns(self) -> Floats:
        """The transposed matrix, scaled to about unit information at the fit."""
        return self.fit.root.T @ self.matrix.T

    @cached_property
    def _products(self) -> Floats:
        first, second = np.triu_indices(len(self._columns))
        return np.asarray(self._columns[first] * self._columns[second])

    def __call__(self, weights: Floats) -> Floats:
        """The logits of every row, under the model of each row of weights."""
        if isinstance(self.fit, FirthFit):
            return np.array([self._one(resample) for resample in weights])
        logits, settled = self._together(weights)
        for resample in np.flatnonzero(~settled):
            logits[resample] = self._one(weights[resample])
        return logits

    def _together(self, weights: Floats) -> tuple[Floats, Flags]:
        """Fits a block at once, and says which fits have settled, which proves their overlap."""

        def derivatives(logits: Floats) -> tuple[Floats, Floats]:
            residual, variance = _residual_and_variance(logits, self.is_positive, weights)
            return residual @ self._columns.T, self._information(variance)

        start = solve(self.fit.root, self.fit.coefficients)[None, :]
        coefficients, settled = _settle(start, lambda trial: trial @ self._columns, derivatives)
        return coefficients @ self._columns, settled

    def _information(self, variances: Floats) -> Floats:
        width = len(self._columns)
        if self._columns.size * width > 2 * _MOST_PRODUCTS:
            return np.array([(self._columns * variance) @ self._columns.T for variance in variances])
        first, second = np.triu_indices(width)
        information = np.empty((len(variances), width, width))
        information[:, first, second] = information[:, second, first] = variances @ self._products.T
        return information

    def _one(self, weights: Floats) -> Floats:
        drawn = weights > 0
        kept = _independent_columns(self.matrix[drawn])
        rows = self.matrix[drawn][:, kept], self.is_positive[drawn], weights[drawn]
        is_firth = isinstance(self.fit, FirthFit)
        fit = None if is_firth else fit_if_overlapping(*rows)
        self.events.update(separated=fit is None and not is_firth, reduced=len(kept) < self.matrix.shape[1])
        return self.matrix[:, kept] @ (fit or fit_firth(*rows)).coefficients


def recalibration_slopes(logits: Floats, is_positive: Flags, weights: Floats | None = None) -> Floats:
    """The calibration slope of each row of logits; NaN where it is infinite or undefined."""
    centres = logits.mean(axis=1)
    centred = logits - centres[:, None]

    def derivatives(recalibrated: Floats) -> tuple[Floats, Floats]:
        residual, variance = _residual_and_variance(recalibrated, is_positive, weights)
        tilted = variance * centred
        total, cross, square = variance.sum(axis=1), tilted.sum(axis=1), np.vecdot(tilted, centred)
        score = np.column_stack([residual.sum(axis=1), np.vecdot(residual, centred)])
        return score, np.column_stack([total, cross, cross, square]).reshape(-1, 2, 2)

    start = np.column_stack([centres, np.ones(len(logits))])
    lines, settled = _settle(start, lambda lines: lines[:, :1] + lines[:, 1:] * centred, derivatives)
    for resample in np.flatnonzero(~settled):
        matrix = np.column_stack([np.ones(len(is_positive)), logits[resample]])
        fit = fit_if_overlapping(matrix, is_positive, weights) if np.ptp(logits[resample]) > 1e-6 else None
        lines[resample, 1] = fit.coefficients[1] if fit else math.nan
    return lines[:, 1]


def _residual_and_variance(logits: Floats, is_positive: Flags, weights: Floats | None) -> tuple[Floats, Floats]:
    """Weighted y - p and p(1 - p), without the digits in the far tails that an average over resamples never sees."""
    risks = risks_of(logits)
    residual, variance = is_positive.astype(float) - risks, 1 - risks
    variance *= risks
    return (residual, variance) if weights is None else (weights * residual, weights * variance)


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


def _independent_columns(matrix: Floats) -> list[int]:
    """The earliest columns that span the others."""
    triangle = np.linalg.qr(matrix, mode="r")
    triangle = triangle / np.maximum(np.linalg.norm(triangle, axis=0), 1e-300)
    if len(triangle) == matrix.shape[1] and np.abs(np.diag(triangle)).min() > 1e-10:
        return list(range(matrix.shape[1]))
    kept: list[int] = []
    for column in range(matrix.shape[1]):
        if np.linalg.matrix_rank(triangle[:, [*kept, column]], 1e-10) > len(kept):
            kept.append(column)
    return kept
