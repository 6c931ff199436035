"""Firth's penalised log-likelihood as a surface over the coefficients, and the climb to its nearest peak."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from statreport.stats.arrays import Floats, Numbers
from statreport.stats.glm import SATURATED
from statreport.stats.logistic import losses, residuals_and_variances
from statreport.stats.newton import Basis, Matrix, inverse_root, row_chunks
from statreport.stats.row_sums import DenseRows, RowBlock, SparseRows, sparse_products, sparse_rows

MOST_STEPS = 200
_MOST_HALVINGS = 50
_REMEMBERED_STEPS = 6
_WELL_CONDITIONED, _SINGULAR = 1e5, 1e14
_MOST_INFLATION = 1e4  # the mean variance inflation factor up to which Cholesky's method keeps enough digits
_MOST_WHITENINGS = 4
_SLIGHT_LEVERAGE = 0.01  # rows with less add under a hundredth to the curvature, which only steers the steps
_SLIGHT_GAIN = 0.01  # after a step that promises less, the curvature is much as it was
_MOST_CELLS_KEPT = 20_000_000


@dataclass(frozen=True)
class SurfacePoint:
    position: Floats
    height: float  # the penalised log-likelihood
    deviance: float
    slope: Floats
    root: Floats  # of the inverse of the information
    step_root: Floats  # the same with each row's weight raised by its leverage, which is nearer the curvature
    was_whitened: bool = True


class _FittedRows(NamedTuple):
    block: RowBlock
    logits: Floats
    residual: Floats
    variance: Floats
    loss: float


@dataclass(frozen=True)
class Surface:
    matrix: Matrix
    outcome: Numbers
    weights: Numbers | None
    basis: Basis

    @property
    def is_sparse(self) -> bool:
        return bool(self._kept and isinstance(self._kept[0][1], SparseRows))

    @cached_property
    def origin(self) -> SurfacePoint:
        return self.at(np.zeros(self.matrix.shape[1]))

    def _chunks(self) -> Iterator[tuple[slice, DenseRows]]:
        return ((chunk, DenseRows(self.basis.columns(self.matrix[chunk]))) for chunk in row_chunks(self.matrix))

    @cached_property
    def _kept(self) -> Sequence[tuple[slice, RowBlock]] | None:
        height, width = self.matrix.shape
        if height * sparse_products(self.basis.columns(self.matrix[:: max(1, height // 1000)])) < _MOST_CELLS_KEPT / 2:
            return [(slice(None), sparse_rows(block.columns for _, block in self._chunks()))]
        return list(self._chunks()) if height * width < _MOST_CELLS_KEPT else None

    def _rows(self, position: Floats) -> Iterator[_FittedRows]:
        """Rows that are fitted exactly add nothing to any sum. Under complete separation they are nearly all."""
        for chunk, block in self._kept or self._chunks():
            logits, outcome = block.combined(position), self.outcome[chunk]
            if self.weights is None and (far := np.abs(logits) > SATURATED).any():
                live = np.flatnonzero(~far | (outcome != (logits > 0)))
                block, logits, outcome = block.take(live), logits[live], outcome[live]
            parts = (*residuals_and_variances(logits, outcome), losses(logits, outcome))
            residual, variance, loss = parts if self.weights is None else (own * self.weights[chunk] for own in parts)
            yield _FittedRows(block, logits, residual, variance, float(loss.sum()))

    def at(self, position: Floats, near: SurfacePoint | None = None) -> SurfacePoint:
        """Where the weights are very uneven, the columns are whitened until the determinant keeps its digits.

        A point that is `near` lends its curvature.
        """
        kept = list(self._rows(position)) if self._kept else None
        whitening: Floats | None = None

        def whitened() -> Iterator[tuple[RowBlock, _FittedRows]]:
            for rows in kept or self._rows(position):
                yield rows.block if whitening is None else DenseRows(whitening.T @ rows.block.columns), rows

        def unwhitened(root: Floats) -> Floats:
            return root if whitening is None else whitening @ root

        height = 0.0
        for remaining in reversed(range(_MOST_WHITENINGS)):
            information = sum((block.gram(rows.variance) for block, rows in whitened()), np.zeros(1))
            further, log_determinant, is_accurate = _inverse_root(information)
            root, height = unwhitened(further), height - log_determinant
            # The product of the traces bounds the condition number, at far less cost.
            is_regular = whitening is None and np.vdot(root, root) * information.trace() < _SINGULAR
            is_lost = not np.abs(root).max() < 1e50 or not (is_regular or np.linalg.cond(root) <= _SINGULAR)
            if is_lost or not (is_accurate or remaining):
                return SurfacePoint(position, -math.inf, math.inf, np.zeros_like(position), root, root)
            if is_accurate:
                break
            whitening = root
        slope, curvature, loss = np.zeros_like(position), information, 0.0
        for block, rows in whitened():
            leverage = rows.variance * block.squared_lengths(further)
            slope += rows.block.columns @ (rows.residual - leverage * np.tanh(rows.logits / 2) / 2)
            if not near and leverage.max(initial=0.0) > _SLIGHT_LEVERAGE:
                curvature = curvature + block.gram(rows.variance * leverage)
            loss += rows.loss
        own = root if curvature is information else unwhitened(_inverse_root(curvature)[0])
        step_root = near.step_root if near else own
        return SurfacePoint(position, height - loss, 2 * loss, slope, root, step_root, whitening is not None)

    def largest_move(self, step: Floats) -> float:
        """Of any row's logit."""
        return max(float(np.abs(block.combined(step)).max()) for _, block in self._kept or self._chunks())

    @np.errstate(over="ignore", invalid="ignore")
    def climb(
        self, point: SurfacePoint, fixed: Floats, tolerance: float | Callable[[SurfacePoint], float]
    ) -> SurfacePoint:
        """The nearest maximum at right angles to the orthonormal columns of `fixed`, to within so many errors.

        Scoring alone is slow, so BFGS corrects its curvature.
        """
        history: deque[tuple[Floats, Floats]] = deque(maxlen=_REMEMBERED_STEPS)
        last_gain, near = math.inf, None
        for _ in range(MOST_STEPS if math.isfinite(point.height) else 0):
            if not near:
                scoring = _scoring(point.step_root, fixed)
            slope = without(fixed, point.slope)
            step = without(fixed, _step(slope, scoring, history))
            gain = float(step @ slope)
            # Rounding can keep the steps from ever reaching the tolerance; they then stop shrinking.
            if gain < (tolerance(point) if callable(tolerance) else tolerance) ** 2 or 1e-14 > gain > last_gain:
                break
            least = point.height - 1e-12 * (1 + point.deviance)
            near = point if gain < min(_SLIGHT_GAIN, last_gain / 100) else None
            halved = (step / 2**halvings for halvings in range(_MOST_HALVINGS))
            trials = ((shorter, self.at(point.position + shorter, near)) for shorter in halved)
            taken, trial = next((pair for pair in trials if pair[1].height >= least), (0 * step, point))
            if trial.height <= point.height and not np.array_equal(taken, step):
                break
            change = slope - without(fixed, trial.slope)
            if gain < 0.1 and taken @ change > 0:
                history.append((taken, change))
            else:
                history.clear()
            point, last_gain = trial, gain
        return point


def without(axes: Floats, vector: Floats) -> Floats:
    """The part of a vector that is at right angles to some orthonormal axes."""
    return vector - axes @ (vector @ axes)


def _inverse_root(information: Floats) -> tuple[Floats, float, bool]:
    """R such that R @ R.T inverts the matrix, the logarithm of R's determinant, and whether they keep their digits."""
    from scipy.linalg import lapack

    triangle, failed = lapack.dpotrf(information.T, lower=True)
    root = lapack.dtrtri(triangle, lower=True, overwrite_c=True)[0].T
    if not failed and information.diagonal() @ np.vecdot(root, root) < _MOST_INFLATION * len(root):
        return root, float(np.log(root.diagonal()).sum()), True
    root, condition = inverse_root(information)
    return root, float(np.linalg.slogdet(root)[1]), condition < _WELL_CONDITIONED


def _scoring(root: Floats, fixed: Floats) -> Callable[[Floats], Floats]:
    """Turns a slope into Newton's step, but for the `fixed` axes. `root` is that of the inverse of the curvature."""
    axes = np.linalg.qr(root.T @ fixed)[0]
    return lambda slope: root @ without(axes, slope @ root)


def _step(slope: Floats, scoring: Callable[[Floats], Floats], history: Sequence[tuple[Floats, Floats]]) -> Floats:
    """`history` has earlier steps, with the fall in slope of each."""
    if not history:
        return scoring(slope)
    *earlier, (step, change) = history
    share = (step @ slope) / (step @ change)
    rest = _step(slope - share * change, scoring, earlier)
    return np.asarray(rest + step * (share - (change @ rest) / (step @ change)))
