"""Firth's penalised likelihood, l(b) + ½ log |I(b)|, whose maximum is finite even when the data are separated.

Intervals and tests come from its profile (Heinze and Schemper, 2002), because it is far from quadratic.
"""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from statreport.stats.arrays import Floats, Numbers
from statreport.stats.firth_surface import MOST_STEPS, Surface, SurfacePoint, without
from statreport.stats.logistic import fit_logistic
from statreport.stats.newton import LikelihoodFit, Matrix, basis_of, solve

_UNPENALISED_STEPS = 40
_QUADRATIC = 0.02
_ROUGH, _FINE = 0.01, 1e-6  # how near a climb comes to its peak, in standard errors


@dataclass(frozen=True)
class FirthFit(LikelihoodFit):
    """`root` comes from the Fisher information, and `deviance` is unpenalised."""

    surface: Surface
    top: SurfacePoint
    # By hypothesis, since a term's test is often that of its one coefficient.
    _ratios: dict[bytes, float] = field(default_factory=dict)

    def likelihood_ratio(self, contrasts: Floats) -> float:
        """The statistic for the hypothesis that `contrasts @ coefficients` is all zeros."""
        fixed = np.linalg.qr((contrasts @ self.surface.basis.back).T)[0]
        hypothesis = (np.round(fixed @ fixed.T, 11) + 0.0).tobytes()
        if hypothesis not in self._ratios:
            self._ratios[hypothesis] = max(0.0, 2 * (self.top.height - self._highest(fixed)))
        return self._ratios[hypothesis]

    def margins(self, contrast: Floats, z: float) -> tuple[float, float]:
        """How far below and above `contrast @ coefficients` the likelihood-ratio statistic comes to z²."""
        gradient = contrast @ self.surface.basis.back
        se = float(np.hypot.reduce(white := gradient @ self.top.root, initial=0.0))
        direction, fixed = self.top.root @ (white / se), np.linalg.qr(gradient[:, None])[0]
        return se * self._margin(-direction, fixed, z), se * self._margin(direction, fixed, z)

    @np.errstate(over="ignore", invalid="ignore")
    def _highest(self, fixed: Floats) -> float:
        """The greatest height among the positions that are zero along the `fixed` axes."""
        surface, top = self.surface, self.top
        axes, triangle = np.linalg.qr(top.root.T @ fixed)
        held = solve(triangle.T, top.position @ fixed)
        peak = surface.climb(surface.at(without(fixed, top.position - top.root @ (axes @ held))), fixed, _FINE)
        # Where the surface is as Wald's statistic takes it to be, there is no other peak to look for.
        if math.isclose(2 * (top.height - peak.height), held @ held, rel_tol=_QUADRATIC):
            return peak.height

        def tolerance(point: SurfacePoint) -> float:
            """A climb that has all but reached the same peak need not finish."""
            is_close = surface.largest_move(point.position - peak.position) < _ROUGH
            return math.inf if is_close and math.isfinite(peak.height) else _FINE

        return max(peak.height, surface.climb(surface.origin, fixed, tolerance).height)

    def _margin(self, direction: Floats, fixed: Floats, z: float) -> float:
        """A surface far from quadratic can have several ridges. The profile is the one that reaches furthest."""
        first = self._follow(direction, fixed, z, z / 2)
        is_settled = math.isclose(first, z, rel_tol=_QUADRATIC)
        return first if is_settled else max(first, self._follow(direction, fixed, z, z))

    @np.errstate(over="ignore", invalid="ignore")
    def _follow(self, direction: Floats, fixed: Floats, z: float, distance: float) -> float:
        """How many standard errors out the root of the statistic is z: Newton's method, kept within a bracket."""

        def root_at(point: SurfacePoint) -> float:
            return math.sqrt(max(0.0, 2 * (self.top.height - point.height)))

        def tolerance(point: SurfacePoint) -> float:
            """Far from the limit, a rough climb shows the way as well as a fine one."""
            return max(_FINE, min(_ROUGH, abs(root_at(point) - z) / 10))

        inside, outside, path, near = 0.0, math.inf, direction, None
        for _ in range(MOST_STEPS):
            point = self.surface.climb(self.surface.at(self.top.position + distance * path, near), fixed, tolerance)
            if (root := root_at(point)) < 2 * z:
                path = (point.position - self.top.position) / distance
            fall = -float(point.slope @ path)
            inside, outside = (distance, outside) if root < z else (inside, distance)
            if root < z and inside == outside:  # what had seemed outside lay on a lower ridge
                outside = math.inf
            guess = distance + (z - root) * root / fall if fall > 0 and 0 < root < math.inf else math.inf
            if abs(guess - distance) < 1e-4 * distance:  # Newton's next error is about the square of this
                return guess
            near = point if abs(guess - distance) < _QUADRATIC * distance else None
            if outside - inside < 1e-10 * inside:
                if distance == outside:
                    break
                distance = outside  # to be tried again, from the ridge that has led up to it
                continue
            is_bracketed = inside < guess < min(outside, 3 * distance)
            distance = guess if is_bracketed else min((inside + outside) / 2, 3 * distance)
        return distance


@np.errstate(over="ignore", invalid="ignore")
def fit_firth(matrix: Matrix, outcome: Numbers, weights: Numbers | None = None) -> FirthFit:
    """A far point can give the surface two peaks, so it is climbed from zero and from near the unpenalised estimate."""
    surface, width = Surface(matrix, outcome, weights, basis_of(matrix)), matrix.shape[1]
    unpenalised = fit_logistic(matrix, outcome, weights, most_steps=_UNPENALISED_STEPS)
    peak = surface.climb(surface.origin, none := np.empty((width, 0)), 1e-3)
    other = surface.at(surface.basis.coordinates(unpenalised.coefficients))
    if other.height > peak.height - width:
        peak = max(peak, surface.climb(other, none, 1e-3), key=lambda point: point.height)
    # Coordinates in which the information at the top is the identity keep most digits, but fill in the zeros.
    if peak.was_whitened or not surface.is_sparse:
        surface = replace(surface, basis=replace(surface.basis, mix=peak.root.T @ surface.basis.mix))
        peak = surface.at(solve(peak.root, peak.position))
    top = surface.climb(peak, none, 1e-12 * math.sqrt(matrix.shape[0]))
    back = surface.basis.back
    return FirthFit(back @ top.position, back @ top.root, top.deviance, True, False, surface, top)
