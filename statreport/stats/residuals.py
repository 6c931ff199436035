"""What the residuals of a least-squares fit say about its assumptions, gathered in one pass over the rows."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from statreport.results import PValue, Significance
from statreport.stats.arrays import Floats
from statreport.stats.distributions import chi_squared_p, f_p
from statreport.stats.least_squares import LeastSquares
from statreport.system.threads import each

UNTESTED = Significance(math.nan, PValue(math.nan))
_ROWS_AT_ONCE = 1 << 18  # for one thread


@dataclass(frozen=True)
class RowValues:
    """Single precision and unit-free, since they are only drawn. The last two leave out pinned rows."""

    fitted: NDArray[np.float32]  # the fitted value is origin + unit × this
    origin: float
    unit: float
    residual: NDArray[np.float32]  # over sigma
    free: NDArray[np.bool_] | slice  # the rows that are not pinned
    standardised: NDArray[np.float32]
    leverage: NDArray[np.float32]


@dataclass(frozen=True)
class Influence:
    """The row with the largest Cook's distance."""

    row: int
    cooks_distance: float
    standardised: float
    leverage: float


@dataclass(frozen=True)
class ResidualChecks:
    breusch_pagan: Significance
    variance_spread: float  # the coefficient of variation of the error variance that the predictors account for
    curvature: Significance  # Ramsey's RESET with the square of the fitted value
    curved_share: float  # of the residual sum of squares
    skewness: float
    excess_kurtosis: float
    normality: Significance  # Jarque and Bera
    durbin_watson: float
    influence: Influence
    n_pinned: int
    rows: RowValues


def check_residuals(fit: LeastSquares) -> ResidualChecks:
    """The fit must not be exact."""
    sample = fit.sample
    n, width, sigma = len(fit.residuals), sample.design.width, math.sqrt(fit.variance)
    slopes = fit.coefficients.copy()
    slopes[: int(sample.design.layout.intercept)] = 0
    origin = float((fit.coefficients - slopes)[0] * sample.design.whitening[0, 0])
    unit = math.sqrt(fit.regression_squares / n) or math.inf
    fitted, residual, standardised, leverage = np.empty((4, n), dtype=np.float32)

    def sums_from(start: int) -> tuple[Floats, Floats, Floats, float, Influence]:
        plain_sums, curve_sums, powers = np.zeros((width + 2, width + 2)), np.zeros(width + 2), np.zeros(3)
        influence, steps = Influence(0, -1.0, 0.0, 0.0), 0.0
        for rows, matrix, weighted in sample.chunks(start, start + _ROWS_AT_ONCE):
            e, h, height = fit.residuals[rows] / sigma, sample.leverages(weighted, fit.bread), matrix @ (slopes / unit)
            r, squares = e / np.sqrt(1 - h), e * e
            fitted[rows], residual[rows], standardised[rows], leverage[rows] = height, e, r, h
            cooks = np.fmax(r * r * h / (1 - h), 0) / width
            if cooks[top := int(cooks.argmax())] > influence.cooks_distance:
                influence = Influence(rows.start + top, float(cooks[top]), float(r[top]), float(h[top]))
            auxiliary = np.vstack([np.ones(len(e)), matrix.T, squares - 1])
            plain_sums += auxiliary @ auxiliary.T
            bend = sample.weighted(rows, np.square(height)[:, None])[:, 0]
            curve_sums += [*(bend @ weighted), bend @ bend, bend @ e]
            powers += [e.sum(), squares @ e, squares @ squares]
            steps += float(np.square(np.diff(fit.residuals[max(rows.start - 1, 0) : rows.stop])).sum())
        return plain_sums, curve_sums, powers, steps, influence

    *sums, influences = zip(*each(sums_from, range(0, n, _ROWS_AT_ONCE), n, "Residuals"), strict=True)
    plain_sums, curve_sums, powers, steps = (np.sum(parts, axis=0) for parts in sums)
    influence = max(influences, key=lambda row: row.cooks_distance)
    pinned = np.isnan(leverage)
    free = ~pinned if pinned.any() else slice(None)
    scale = unit if unit < math.inf else 0.0
    values = RowValues(fitted, origin, scale, residual, free, standardised[free], leverage[free])
    tests = (*_breusch_pagan(plain_sums), *_curvature(curve_sums, fit), *_shape(powers / n, fit.df / n, n))
    return ResidualChecks(*tests, float(steps) / fit.residual_squares, influence, int(pinned.sum()), values)


def _breusch_pagan(sums: Floats) -> tuple[Significance, float]:
    """Koenker's n R² of the squared residuals on the predictors, from the cross-products of (1, z, e² − 1)."""
    n = float(sums[0, 0])
    centred = sums[1:, 1:] - np.outer(sums[0, 1:], sums[0, 1:]) / n
    sizes = np.sqrt(np.diag(sums)[1:-1])
    values, vectors = np.linalg.eigh(centred[:-1, :-1] / np.outer(sizes, sizes))
    varies = values > 1e-10  # the constant is among the predictors, or a combination of them
    if centred[-1, -1] <= 1e-12 * n or not varies.any():
        return UNTESTED, math.nan
    explained = float((np.square(centred[-1, :-1] / sizes @ vectors[:, varies]) / values[varies]).sum())
    statistic = n * explained / float(centred[-1, -1])
    spread = math.sqrt(explained / n) / (1 + float(sums[0, -1]) / n)
    return Significance(statistic, chi_squared_p(statistic, int(varies.sum()))), spread


def _curvature(sums: Floats, fit: LeastSquares) -> tuple[Significance, float]:
    along, size, with_residuals = sums[:-2], float(sums[-2]), float(sums[-1])
    new = size - float(along @ fit.bread @ along)
    if fit.df < 2 or new <= 1e-10 * size:
        return UNTESTED, math.nan
    share = min(with_residuals**2 / new / fit.df, 1.0)
    statistic = (fit.df - 1) * share / (1 - share) if share < 1 - 1e-12 else math.inf
    return Significance(statistic, f_p(statistic, 1, fit.df - 1)), share


def _shape(moments: Floats, second: float, n: int) -> tuple[float, float, Significance]:
    mean, third, fourth = moments.tolist()
    variance = second - mean**2
    if variance <= 1e-8:
        return math.nan, math.nan, UNTESTED
    skewness = (third - 3 * mean * second + 2 * mean**3) / variance**1.5
    excess = (fourth - 4 * mean * third + 6 * mean**2 * second - 3 * mean**4) / variance**2 - 3
    statistic = n * (skewness**2 / 6 + excess**2 / 24)
    return skewness, excess, Significance(statistic, chi_squared_p(statistic, 2))
