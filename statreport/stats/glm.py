"""Generalised linear models with a canonical link, in chunks of rows: the fit, and what its residuals give."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np

from statreport.stats import newton
from statreport.stats.arrays import Counts, Floats, Numbers
from statreport.stats.covariance import cluster_root, score_root
from statreport.stats.newton import SMALL_MOVE, Basis, Derivatives, Likelihood, LikelihoodFit, Matrix, row_chunks
from statreport.stats.row_sums import cross_products
from statreport.stats.small_sample import SmallSample, WeightedRows, small_sample

SATURATED = 750.0  # beyond this linear predictor, a row's weight is exactly 0
_WARM_START_ROWS = 100_000
_MOST_CELLS_KEPT = 2_000_000


@dataclass(frozen=True)
class Distribution:
    """Both take the rows' linear predictors and outcomes."""

    losses: Callable[[Floats, Numbers], Floats]  # half of each row's deviance
    residuals_and_variances: Callable[[Floats, Numbers], tuple[Floats, Floats]]


@dataclass(frozen=True)
class Glm:
    """Put the intercept, if any, in the first column. Columns need no centring or scaling."""

    distribution: Distribution
    matrix: Matrix
    outcome: Numbers
    weights: Numbers | None = None
    offset: Floats | None = None

    def fit(self, start: Floats | None = None, most_steps: int = 200) -> LikelihoodFit:
        """By maximum likelihood. Many rows start from the fit to a sample of them."""
        (height, width), basis = self.matrix.shape, newton.basis_of(self.matrix)
        is_large = height > 2 * _WARM_START_ROWS
        if start is None and is_large:
            rough = self._part(slice(None, None, height // _WARM_START_ROWS)).fit(most_steps=25)
            start = rough.coefficients if rough.overlaps else None
        position = np.zeros(width) if start is None else basis.coordinates(start)
        return newton.maximise(self.likelihood(), basis, position, 1e-5 if is_large else 1e-11, most_steps)

    def likelihood(self) -> Likelihood:
        """Unless the matrix is large, its columns are kept for as long as the basis stays the same."""
        kept: list[tuple[Glm, Floats]] = []
        last: Basis | None = None

        def derivatives(basis: Basis, position: Floats, step: Floats) -> Derivatives:
            nonlocal kept, last
            parts = ((part, basis.columns(part.matrix[:])) for part in map(self._part, row_chunks(self.matrix)))
            if basis is not last and math.prod(self.matrix.shape) < _MOST_CELLS_KEPT:
                kept, last = list(parts), basis
            return self._derivatives(kept or parts, position, step)

        return derivatives

    def robust(self, fit: LikelihoodFit, patients: Counts | None = None) -> LikelihoodFit:
        """The same fit with a sandwich covariance: cluster-robust if there are `patients`, and otherwise HC0."""
        scores, width = self._scores(fit), self.matrix.shape[1]
        middle = score_root(scores, width) if patients is None else cluster_root(scores, width, patients)
        return replace(fit, root=fit.root @ middle)

    def small_sample(self, fit: LikelihoodFit, clusters: Counts, fewest: float) -> SmallSample | None:
        return small_sample(lambda: self._weighted_rows(fit), fit.root, clusters, fewest)

    def pearson_statistic(self, fit: LikelihoodFit) -> float:
        return sum(float(residuals @ residuals) for _, _, residuals in self._weighted_rows(fit))

    def most_influential(self, fit: LikelihoodFit) -> tuple[float, int]:
        """The largest Cook's distance, and its row."""
        largest = (0.0, 0)
        for chunk, block, residual, variance in self._residuals(fit):
            spread = np.square(fit.root.T @ block.T).sum(axis=0)
            distances = np.square(residual / np.maximum(1 - variance * spread, 1e-12)) * spread
            row = int(distances.argmax())
            largest = max(largest, (float(distances[row]) / self.matrix.shape[1], chunk.start + row))
        return largest

    def _part(self, rows: slice) -> "Glm":
        weights, offset = (None if column is None else column[rows] for column in (self.weights, self.offset))
        return Glm(self.distribution, self.matrix[rows], self.outcome[rows], weights, offset)

    def _derivatives(self, parts: Iterable[tuple["Glm", Floats]], position: Floats, step: Floats) -> Derivatives:
        score, information = np.zeros(len(position)), np.zeros((len(position), len(position)))
        totals, moved = [], 0.0
        for part, columns in parts:
            linear = position @ columns if part.offset is None else position @ columns + part.offset
            residual, variance = self.distribution.residuals_and_variances(linear, part.outcome)
            loss = self.distribution.losses(linear, part.outcome)
            if part.weights is not None:
                residual, variance, loss = residual * part.weights, variance * part.weights, loss * part.weights
            score += columns @ residual
            information += cross_products(columns, variance)
            totals.append(loss.sum())
            moved = max(moved, _largest_move(linear, step @ columns))
        return Derivatives(2 * float(np.sum(totals)), score, information, moved)

    def _residuals(self, fit: LikelihoodFit) -> Iterator[tuple[slice, Floats, Floats, Floats]]:
        """Some rows of the matrix, with their residuals and variances. Weights are not counted."""
        for chunk in row_chunks(self.matrix):
            block = self.matrix[chunk]
            linear = block @ fit.coefficients + (0 if self.offset is None else self.offset[chunk])
            yield chunk, block, *self.distribution.residuals_and_variances(linear, self.outcome[chunk])

    def _scores(self, fit: LikelihoodFit) -> Iterator[tuple[slice, Floats]]:
        """Each row's score, in the coordinates in which the fit's covariance is the identity."""
        for chunk, block, residual, _ in self._residuals(fit):
            weighted = residual if self.weights is None else residual * self.weights[chunk]
            yield chunk, weighted[:, None] * (block @ fit.root)

    def _weighted_rows(self, fit: LikelihoodFit) -> WeightedRows:
        for chunk, block, residual, variance in self._residuals(fit):
            root = np.sqrt(np.maximum(variance, 1e-300))
            yield chunk, block * root[:, None], residual / root


def _largest_move(linear: Floats, change: Floats) -> float:
    largest = float(np.abs(change).max())
    if largest < SMALL_MOVE:
        return largest
    after, before = np.clip([linear, linear - change], -SATURATED, SATURATED)
    return float(np.abs(after - before).max())
