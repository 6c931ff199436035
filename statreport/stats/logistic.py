"""Logistic regression by Newton's method, in chunks of rows.

A fit that converges also proves that the estimate exists. With a Newton step d, the corrected residuals
y - p - p(1 - p) x'd sum to zero against every column. If no logit moves by as much as 1 they keep their signs, and by
Stiemke's theorem no direction can then separate the outcomes.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from statreport.stats.arrays import Floats, Numbers, chunks
from statreport.stats.covariance import errors_from

_WARM_START_ROWS = 100_000
SATURATED_LOGIT = 750.0  # beyond it, a row's weight is exactly 0
SMALL_MOVE = 0.5
# Past this condition number the columns are made orthogonal, so that the next pass loses no digits.
_WHITEN_FROM = 1e3
_TRUSTED_CONDITION = 1e11


@dataclass(frozen=True)
class OnDemand:
    """A matrix that is built some rows at a time, and never held whole."""

    shape: tuple[int, ...]
    build: Callable[[slice], Floats]

    def __getitem__(self, rows: slice, /) -> Floats:
        return self.build(rows)


Matrix = Floats | OnDemand


@dataclass(frozen=True)
class LogisticFit:
    """Use the numbers only if it `converged`. `overlaps` is a proof that the data are not separated."""

    coefficients: Floats
    root: Floats  # the covariance is root @ root.T; a contrast's variance loses no digits when taken from this
    deviance: float  # -2 log-likelihood
    converged: bool
    overlaps: bool

    @property
    def covariance(self) -> Floats:
        return self.root @ self.root.T

    @property
    def standard_errors(self) -> Floats:
        return self.errors_at(np.eye(len(self.coefficients)))

    def errors_at(self, rows: Floats) -> Floats:
        return errors_from(self.root, rows)


@dataclass(frozen=True)
class Basis:
    """Well-conditioned coordinates: a row x becomes `mix @ (x - centre)`."""

    centre: Floats
    mix: Floats
    constant: Floats  # the coefficients that give every row a logit of 1; zeros if no column is constant

    def columns(self, rows: Floats) -> Floats:
        """Transposed, because NumPy is several times faster along the long axis."""
        return self.mix @ np.subtract(rows.T, self.centre[:, None], order="C")

    @property
    def back(self) -> Floats:
        """Turns coefficients in these coordinates into those of the matrix."""
        return self.mix.T - np.outer(self.constant, self.mix @ self.centre)

    def coordinates(self, coefficients: Floats) -> Floats:
        centred = coefficients + self.constant * (self.centre @ coefficients)
        return solve(self.mix.T, centred)


def solve(matrix: Floats, target: Floats) -> Floats:
    return np.asarray(np.linalg.solve(matrix, target), dtype=float)


def row_chunks(matrix: Matrix) -> list[slice]:
    """A pass keeps several further arrays for each row, so even a narrow matrix counts as four wide."""
    return chunks(matrix.shape[0], max(matrix.shape[1], 4))


def basis_of(matrix: Matrix) -> Basis:
    """Centres and scales by quantiles, which a far point does not move. Centring needs a constant first column."""
    sample = matrix[:: max(1, matrix.shape[0] // 1000)]
    constant, centre = np.zeros((2, matrix.shape[1]))
    if sample[0, 0] != 0 and (sample[:, 0] == sample[0, 0]).all():
        constant[0] = 1 / sample[0, 0]
        centre[1:] = np.sort(sample[:, 1:], axis=0)[len(sample) // 2]
    gaps = np.sort(np.abs(sample - centre), axis=0)
    # The upper quartile of the gaps that are not zero: half of a spline's column can be all but tied.
    scale = gaps[len(gaps) - 1 - ((gaps > 0).sum(axis=0) + 2) // 4, np.arange(len(centre))]
    return Basis(centre, np.diag(1 / np.where(scale > 0, scale, 1.0)), constant)


def residuals_and_variances(logits: Floats, outcome: Numbers) -> tuple[Floats, Floats]:
    """y - p and p(1 - p), accurate in both tails."""
    odds = np.exp(-np.abs(logits))
    smaller = odds / (1 + odds)
    return _miss(logits, outcome) + np.copysign(smaller, logits), smaller * (1 - smaller)


def risk_at(logits: Floats) -> Floats:
    """`scipy.special.expit`, quicker on long arrays because NumPy's exponential is vectorised."""
    return np.asarray(1 / (1 + np.exp(np.minimum(-logits, 700))))


def losses(logits: Floats, outcome: Numbers) -> Floats:
    """Each row's negative log-likelihood."""
    return np.asarray(np.log1p(np.exp(-np.abs(logits))) - _miss(logits, outcome) * logits)


def _miss(logits: Floats, outcome: Numbers) -> Floats:
    """The outcome less the likelier outcome."""
    return np.asarray(np.subtract(outcome, ~np.signbit(logits), dtype=float))


def inverse_root(information: Floats) -> tuple[Floats, float]:
    """R such that R @ R.T inverts the matrix, and the matrix's condition number once its diagonal is scaled to 1."""
    scale = np.sqrt(np.maximum(np.diag(information), 1e-280))
    values, vectors = np.linalg.eigh(information / scale / scale[:, None])
    values = np.maximum(values, 1e-15)
    return vectors / np.sqrt(values) / scale[:, None], max(float(values[-1]), 1.0) / float(values[0])


def fit_logistic(
    matrix: Matrix,
    outcome: Numbers,
    weights: Numbers | None = None,
    offset: Floats | None = None,
    *,
    start: Floats | None = None,
    most_steps: int = 200,
) -> LogisticFit:
    """Maximum likelihood. Put the intercept, if any, in the first column; columns need no centring or scaling.

    `outcome` is true or false, or a share between 0 and 1 of `weights` trials. Where the data may be separated, call
    `separation.fit_if_overlapping` instead.
    """
    rows = _Rows(matrix, outcome, weights, offset)
    basis = basis_of(matrix)
    is_large = matrix.shape[0] > 2 * _WARM_START_ROWS
    if start is None and is_large:
        rough = fit_logistic(*rows.part(slice(None, None, matrix.shape[0] // _WARM_START_ROWS)), most_steps=25)
        start = rough.coefficients if rough.overlaps else None
    position = np.zeros(matrix.shape[1]) if start is None else basis.coordinates(start)
    # In standard errors. The last step is still taken, which squares the estimates' error.
    tolerance = 1e-5 if is_large else 1e-11
    with np.errstate(over="ignore", invalid="ignore"):
        return _newton(rows, basis, position, tolerance, most_steps)


@dataclass(frozen=True)
class _Sums:
    deviance: float
    score: Floats
    information: Floats
    moved: float  # the most that the last step changed a logit


@dataclass(frozen=True)
class _Rows:
    matrix: Matrix
    outcome: Numbers
    weights: Numbers | None
    offset: Floats | None

    def part(self, rows: slice) -> tuple[Floats, Numbers, Numbers | None, Floats | None]:
        weights, offset = (None if column is None else column[rows] for column in (self.weights, self.offset))
        return self.matrix[rows], self.outcome[rows], weights, offset

    def sums(self, basis: Basis, position: Floats, step: Floats) -> _Sums:
        score, information = np.zeros(len(position)), np.zeros((len(position), len(position)))
        totals, moved = [], 0.0
        for chunk in row_chunks(self.matrix):
            block, outcome, weights, offset = self.part(chunk)
            columns = basis.columns(block)
            logits = position @ columns if offset is None else position @ columns + offset
            (residual, variance), loss = residuals_and_variances(logits, outcome), losses(logits, outcome)
            if weights is not None:
                residual, variance, loss = residual * weights, variance * weights, loss * weights
            score += columns @ residual
            information += (columns * variance) @ columns.T
            totals.append(loss.sum())
            moved = max(moved, _largest_move(logits, step @ columns))
        return _Sums(2 * float(np.sum(totals)), score, information, moved)


def _largest_move(logits: Floats, change: Floats) -> float:
    largest = float(np.abs(change).max())
    if largest < SMALL_MOVE:
        return largest
    after, before = np.clip([logits, logits - change], -SATURATED_LOGIT, SATURATED_LOGIT)
    return float(np.abs(after - before).max())


def _newton(rows: _Rows, basis: Basis, position: Floats, tolerance: float, most_steps: int) -> LogisticFit:
    first_mix = basis.mix
    sums = rows.sums(basis, position, np.zeros_like(position))
    settled = converged = False
    last_size, shrink = math.inf, 1.0
    for _ in range(most_steps):
        root, condition = inverse_root(sums.information)
        size = float(np.linalg.norm(sums.score @ root))
        step = shrink * (root @ (sums.score @ root))
        # Rounding can keep the steps from ever reaching the tolerance; they then stop shrinking.
        if settled and condition <= _WHITEN_FROM and (size <= tolerance or 1e-6 > size > last_size / 2):
            position, converged = position + step, True
            break
        trial_basis, trial, trial_step = basis, position + step, step
        if condition > _WHITEN_FROM:
            trial_basis = replace(basis, mix=root.T @ basis.mix)
            trial, trial_step = solve(root, trial), shrink * (sums.score @ root)
        found = rows.sums(trial_basis, trial, trial_step)
        if found.deviance <= sums.deviance * (1 + 1e-9) + 1e-9 and np.isfinite(found.information).all():
            settled = shrink == 1 and found.moved < SMALL_MOVE
            basis, position, sums, last_size, shrink = trial_basis, trial, found, size, 1.0
        else:
            shrink *= min(0.5, 8 / max(found.moved, 1.0))
    root = inverse_root(sums.information)[0]
    overlaps = converged and _is_trusted(solve(first_mix.T, basis.mix.T @ root))
    return LogisticFit(basis.back @ position, basis.back @ root, sums.deviance, converged, overlaps)


def _is_trusted(root: Floats) -> bool:
    """Under quasi-complete separation, rounding alone can halt the steps. The information is then all but singular."""
    values = np.linalg.svd(root, compute_uv=False)
    return bool(values[0] < math.sqrt(_TRUSTED_CONDITION) * values[-1])
