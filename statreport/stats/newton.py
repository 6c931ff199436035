"""Newton's method for any concave log-likelihood of a linear predictor, in coordinates that keep its digits.

A fit that converges also proves that the estimate exists. In a logistic model with a Newton step d, the corrected
residuals y - p - p(1 - p) x'd sum to zero against every column. If no linear predictor moves by as much as 1 they keep
their signs, and by Stiemke's theorem no direction can then separate the outcomes. The same holds for counts.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from statreport.stats.arrays import Floats, chunks
from statreport.stats.covariance import errors_from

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
class LikelihoodFit:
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
    constant: Floats  # the coefficients that give every row a linear predictor of 1; zeros if no column is constant

    def columns(self, rows: Floats) -> Floats:
        """Transposed, because NumPy is several times faster along the long axis."""
        is_mixed = np.count_nonzero(self.mix) > np.count_nonzero(scales := self.mix.diagonal())
        if rows.strides[0] == scales.itemsize and not (is_mixed or self.centre.any() or (scales != 1).any()):
            return rows.T
        centred = np.subtract(rows.T, self.centre[:, None], order="C")
        return self.mix @ centred if is_mixed else np.multiply(centred, scales[:, None], out=centred)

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


def inverse_root(information: Floats) -> tuple[Floats, float]:
    """R such that R @ R.T inverts the matrix, and the matrix's condition number once its diagonal is scaled to 1."""
    scale = np.sqrt(np.maximum(np.diag(information), 1e-280))
    values, vectors = np.linalg.eigh(information / scale / scale[:, None])
    values = np.maximum(values, 1e-15)
    return vectors / np.sqrt(values) / scale[:, None], max(float(values[-1]), 1.0) / float(values[0])


@dataclass(frozen=True)
class Derivatives:
    """Of a log-likelihood, in the coordinates of a Basis."""

    deviance: float
    score: Floats
    information: Floats
    moved: float  # the most that the last step changed a linear predictor


# Takes a basis, a position in it, and the step that led there.
Likelihood = Callable[[Basis, Floats, Floats], Derivatives]


@np.errstate(over="ignore", invalid="ignore")
def maximise(
    likelihood: Likelihood, basis: Basis, position: Floats, tolerance: float, most_steps: int
) -> LikelihoodFit:
    """`tolerance` is in standard errors. The last step is still taken, which squares the estimates' error."""
    first_mix = basis.mix
    sums = likelihood(basis, position, np.zeros_like(position))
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
        found = likelihood(trial_basis, trial, trial_step)
        if found.deviance <= sums.deviance * (1 + 1e-9) + 1e-9 and np.isfinite(found.information).all():
            settled = shrink == 1 and found.moved < SMALL_MOVE
            basis, position, sums, last_size, shrink = trial_basis, trial, found, size, 1.0
        else:
            shrink *= min(0.5, 8 / max(found.moved, 1.0))
    root = root if converged else inverse_root(sums.information)[0]
    overlaps = converged and _is_trusted(solve(first_mix.T, basis.mix.T @ root))
    return LikelihoodFit(basis.back @ position, basis.back @ root, sums.deviance, converged, overlaps)


def _is_trusted(root: Floats) -> bool:
    """Under quasi-complete separation, rounding alone can halt the steps. The information is then all but singular."""
    values = np.linalg.svd(root, compute_uv=False)
    return bool(values[0] < math.sqrt(_TRUSTED_CONDITION) * values[-1])
