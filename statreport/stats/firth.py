"""Firth's penalised likelihood, l(b) + ½ log |I(b)|, whose maximum is finite even when the data are separated.

Intervals and tests come from its profile (Heinze and Schemper, 2002), because it is far from quadratic.
"""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from statreport.stats.distributions import Floats
from statreport.stats.logistic import (
    Basis,
    LogisticFit,
    Matrix,
    Numbers,
    basis_of,
    chunks,
    fit_logistic,
    inverse_root,
    losses,
    residuals_and_variances,
    solve,
)

_MOST_STEPS = 300
_REMEMBERED_STEPS = 6
_UNPENALISED_STEPS = 8


@dataclass(frozen=True)
class _Point:
    position: Floats
    height: float  # the penalised log-likelihood
    deviance: float
    slope: Floats
    curvature: Floats  # the information with each row's weight raised by its leverage
    root: Floats


@dataclass(frozen=True)
class _Surface:
    matrix: Matrix
    outcome: Numbers
    weights: Numbers | None
    basis: Basis

    def _rows(self, chunk: slice, position: Floats) -> tuple[Floats, Floats, Floats, Floats, Floats]:
        columns = self.basis.columns(self.matrix[chunk])
        logits = position @ columns
        residual, variance = residuals_and_variances(logits, self.outcome[chunk])
        weights = 1.0 if self.weights is None else self.weights[chunk]
        return columns, logits, residual * weights, variance * weights, losses(logits, self.outcome[chunk]) * weights

    def at(self, position: Floats) -> _Point:
        information, curvature = np.zeros((2, len(position), len(position)))
        slope, loss = np.zeros(len(position)), 0.0
        parts = list(chunks(self.matrix.shape))
        for chunk in parts:
            columns, logits, residual, variance, row_losses = self._rows(chunk, position)
            information += (columns * variance) @ columns.T
            loss += float(row_losses.sum())
        root = inverse_root(information)[0]
        # Backwards, so that the chunk at hand, which is often the only one, is not computed again.
        for chunk in reversed(parts):
            if chunk is not parts[-1]:
                columns, logits, residual, variance, _ = self._rows(chunk, position)
            leverage = variance * np.square(root.T @ columns).sum(axis=0)
            slope += columns @ (residual - leverage * np.tanh(logits / 2) / 2)
            curvature += (columns * (variance * (1 + leverage))) @ columns.T
        sign, log_determinant = np.linalg.slogdet(information)
        height = float(log_determinant) / 2 - loss if sign > 0 else -math.inf
        return _Point(position, height, 2 * loss, slope, curvature, root)

    def climb(self, start: Floats, free: Floats, tolerance: float) -> _Point:
        """The nearest maximum along the columns of `free`. Scoring alone is slow, so BFGS corrects its curvature."""
        point = self.at(start)
        history: deque[tuple[Floats, Floats]] = deque(maxlen=_REMEMBERED_STEPS)
        for _ in range(_MOST_STEPS if free.size and math.isfinite(point.height) else 0):
            slope = point.slope @ free
            step = _step(slope, free.T @ point.curvature @ free, history)
            if (gain := float(step @ slope)) < tolerance**2:
                break
            for _ in range(60):
                if (trial := self.at(point.position + free @ step)).height >= point.height - 1e-13 * (
                    1 + point.deviance
                ):
                    break
                step = step / 2
            else:
                break
            change = slope - trial.slope @ free
            if gain < 0.1 and step @ change > 0:
                history.append((step, change))
            else:
                history.clear()
            point = trial
        return point


def _step(slope: Floats, curvature: Floats, history: Sequence[tuple[Floats, Floats]]) -> Floats:
    """`history` has earlier steps, each with the fall in slope that it brought."""
    if not history:
        return solve(curvature + np.diag(np.diag(curvature) * 1e-13 + 1e-280), slope)
    *earlier, (step, change) = history
    share = (step @ slope) / (step @ change)
    rest = _step(slope - share * change, curvature, earlier)
    return np.asarray(rest + step * (share - (change @ rest) / (step @ change)))


@dataclass(frozen=True)
class FirthFit(LogisticFit):
    """`root` comes from the Fisher information, and `deviance` is unpenalised."""

    surface: _Surface  # in coordinates where the information at the top is the identity
    top: _Point

    def likelihood_ratio(self, contrasts: Floats) -> float:
        """The statistic for the hypothesis that `contrasts @ coefficients` is all zeros."""
        fixed, free = self._split(contrasts)
        through_zero = self.surface.climb(np.zeros(len(self.coefficients)), free, 1e-6)
        from_top = self.surface.climb(self.top.position - fixed @ (self.top.position @ fixed), free, 1e-6)
        return max(0.0, 2 * (self.top.height - max(through_zero.height, from_top.height)))

    def reaches(self, contrast: Floats, z: float) -> tuple[float, float]:
        """How far below and above `contrast @ coefficients` the likelihood-ratio statistic comes to z²."""
        gradient = contrast @ self.surface.basis.back
        se, free = float(np.hypot.reduce(gradient, initial=0.0)), self._split(contrast[None, :])[1]
        return se * self._reach(-gradient / se, free, z), se * self._reach(gradient / se, free, z)

    def _split(self, contrasts: Floats) -> tuple[Floats, Floats]:
        """The directions that some contrasts fix, and those that they leave free."""
        axes = np.linalg.qr((contrasts @ self.surface.basis.back).T, mode="complete")[0]
        return axes[:, : len(contrasts)], axes[:, len(contrasts) :]

    def _reach(self, direction: Floats, free: Floats, z: float) -> float:
        """How many standard errors out the root of the statistic is z: Newton's method, kept within a bracket."""
        inside, outside, distance, path = 0.0, math.inf, z / 2, direction
        for _ in range(_MOST_STEPS):
            point = self.surface.climb(self.top.position + distance * path, free, 1e-6)
            root, fall = math.sqrt(max(0.0, 2 * (self.top.height - point.height))), -float(point.slope @ direction)
            if root < 2 * z:
                path = (point.position - self.top.position) / distance
            inside, outside = (distance, outside) if root < z else (inside, distance)
            guess = distance + (z - root) * root / fall if fall > 0 and 0 < root < math.inf else math.inf
            if abs(guess - distance) < 1e-6 * distance:
                return guess
            if outside - inside < 1e-10 * inside:
                break
            distance = (
                guess if inside < guess < min(outside, 3 * distance) else min((inside + outside) / 2, 3 * distance)
            )
        return distance


def fit_firth(matrix: Matrix, outcome: Numbers, weights: Numbers | None = None) -> FirthFit:
    """A far point can give the surface two peaks, so it is climbed from zero and from near the unpenalised estimate."""
    surface = _Surface(matrix, outcome, weights, basis_of(matrix))
    everywhere = np.eye(matrix.shape[1])
    unpenalised = fit_logistic(matrix, outcome, weights, most_steps=_UNPENALISED_STEPS).coefficients
    with np.errstate(over="ignore", invalid="ignore"):
        surface, zero = _whitened(surface, surface.at(np.zeros(matrix.shape[1])))
        peaks = [surface.climb(start, everywhere, 1e-3) for start in (zero, surface.basis.coordinates(unpenalised))]
        surface, start = _whitened(surface, max(peaks, key=lambda peak: peak.height))
        top = surface.climb(start, everywhere, 1e-11 * math.sqrt(matrix.shape[0] / 100))
    back = surface.basis.back
    return FirthFit(back @ top.position, back @ top.root, top.deviance, True, False, surface, top)


def _whitened(surface: _Surface, point: _Point) -> tuple[_Surface, Floats]:
    basis = replace(surface.basis, mix=point.root.T @ surface.basis.mix)
    return replace(surface, basis=basis), solve(point.root, point.position)
