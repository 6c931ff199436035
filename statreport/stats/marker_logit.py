"""The logit of the risk along one marker: as a straight line, with a square added, and as a flexible curve."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from statreport.results import Significance
from statreport.stats.arrays import Counts, Floats
from statreport.stats.curve import Curve
from statreport.stats.distributions import chi_squared_p, critical_value
from statreport.stats.intervals import PointwiseCurve
from statreport.stats.logistic import fit_logistic
from statreport.stats.newton import LikelihoodFit, OnDemand
from statreport.stats.splines import KNOT_QUANTILES, spline_matrix
from statreport.system.threads import each

# The quantiles of the knots, by the fewest rows that the smaller group must have.
_KNOTS = {
    1000: (0.005, 0.05, 0.275, 0.5, 0.725, 0.95, 0.995),
    100: (0.025, 0.25, 0.5, 0.75, 0.975),
    30: KNOT_QUANTILES[4],
    0: KNOT_QUANTILES[3],
}
# A tenth of a row at the overall risk, shared among all, keeps the flexible curve finite where one group is absent.
_PRIOR_ROWS = 0.1


@dataclass(frozen=True)
class Bins:
    """A curve with its levels merged into at most about a thousand, each standing at the mean of its rows."""

    curve: Curve
    means: Floats
    draws: Curve | None  # resamples of whole patients
    least_design_effect: float = 1.0


@dataclass(frozen=True)
class Logit:
    """A fitted logit. `columns` turns values of the marker into rows of the model's matrix."""

    columns: Callable[[Floats], Floats]
    fit: LikelihoodFit

    def along(self, values: Floats, confidence: float) -> PointwiseCurve:
        rows = self.columns(values)
        logit, margin = rows @ self.fit.coefficients, critical_value(confidence) * self.fit.errors_at(rows)
        return PointwiseCurve(values, logit, logit - margin, logit + margin)


@dataclass(frozen=True)
class Logits:
    line: Logit
    slope: float
    slope_se: float
    curvature: Significance | None  # of the square
    flexible: Logit | None
    departure: Significance | None  # of the flexible curve from the line


def bins_of(curve: Curve, edges: Counts, draws: Curve | None = None) -> Bins:
    merged = curve.merged(edges)
    if len(merged.values) == len(curve.values):
        return Bins(merged, merged.values, draws)
    return Bins(merged, np.add.reduceat(curve.values * curve.rows, edges[:-1]) / merged.rows, draws)


def logits_of(curve: Curve, bins: Bins) -> Logits | None:
    """Fits the line and the square to every value, and the spline to the bins; None if the groups do not overlap."""
    spans = _span(curve.tp), _span(curve.fp)
    if max(spans[0][0], spans[1][0]) >= min(spans[0][1], spans[1][1]):
        return None
    low, centre, high = curve.quantiles([0.25, 0.5, 0.75])
    scale = high - low or curve.values[-1] - curve.values[0]
    rows = curve.rows
    risks = curve.positives / rows

    def polynomial(degree: int) -> Logit:
        def columns(values: Floats) -> Floats:
            z = (values - centre) / scale
            return np.array([np.ones_like(z), z, z * z][: degree + 1]).T

        fit = _binned(columns, bins).fit
        if len(bins.means) < len(curve.values):
            matrix = OnDemand((len(rows), degree + 1), lambda part: columns(curve.values[part]))
            fit = fit_logistic(matrix, risks, rows, start=fit.coefficients if fit.converged else None)
        return Logit(columns, fit)

    with np.errstate(over="ignore", invalid="ignore"):
        # A parabola separates the groups when either has no row strictly inside the other's range.
        against = zip((curve.fp, curve.tp), spans, strict=True)
        overlap = all(others[start + 1] > others[stop] for others, (start, stop) in against)
        line, *square = each(polynomial, [1, 2] if overlap else [1], len(rows), "Fitting")
        if not line.fit.converged:
            return None
        curvature = _improvement(line, square[0], bins) if square else None
        flexible, departure = _flexible(line, bins)
    if bins.draws is not None:
        line = _allowing_for_patients(line, bins, _shortfall(line, bins))
    slope, slope_se = line.fit.coefficients[1] / scale, line.fit.standard_errors[1] / scale
    return Logits(line, float(slope), float(slope_se), curvature, flexible, departure)


def _span(counts: Counts) -> tuple[int, int]:
    """A group's lowest and highest level."""
    return int(np.argmax(counts < counts[0])) - 1, int(np.argmin(counts)) - 1


def _binned(columns: Callable[[Floats], Floats], bins: Bins, prior_rows: float = 0.0) -> Logit:
    curve = bins.curve
    prior = prior_rows / curve.n_rows
    risks = (curve.positives / curve.rows + prior * curve.n_positive / curve.n_rows) / (1 + prior)
    return Logit(columns, fit_logistic(columns(bins.means), risks, curve.rows * (1 + prior)))


def _flexible(line: Logit, bins: Bins) -> tuple[Logit | None, Significance | None]:
    """A restricted cubic spline, and its test against the line."""
    fewest = min(bins.curve.n_positive, bins.curve.n_negative)
    scores = replace(bins.curve, values=line.columns(bins.means)[:, 1])
    knots = np.unique(scores.quantiles(next(shares for rows, shares in _KNOTS.items() if fewest >= rows)))
    if len(knots) < 3:
        knots = np.unique(np.quantile(scores.values, _KNOTS[0], method="nearest"))
    if len(knots) < 3:
        return None, None
    flexible = _binned(lambda values: spline_matrix(line.columns(values)[:, 1], tuple(knots)), bins, _PRIOR_ROWS)
    departure = _improvement(_binned(line.columns, bins, _PRIOR_ROWS), flexible, bins)
    return (None, None) if departure is None else (_allowing_for_patients(flexible, bins), departure)


def _improvement(line: Logit, fuller: Logit, bins: Bins) -> Significance | None:
    """The likelihood-ratio test. With patients it is divided by the mean design effect (Rao and Scott)."""
    if not fuller.fit.converged:
        return None
    statistic, df = max(line.fit.deviance - fuller.fit.deviance, 0.0), len(fuller.fit.coefficients) - 2
    if bins.draws is not None:
        plain, seen = fuller.fit.covariance[2:, 2:], _allowing_for_patients(fuller, bins).fit.covariance[2:, 2:]
        statistic /= max(bins.least_design_effect, float(np.trace(np.linalg.pinv(plain) @ seen)) / df)
    return Significance(statistic, chi_squared_p(statistic, df))


def _shortfall(line: Logit, bins: Bins) -> float:
    """The factor by which resampling single rows understates the slope's variance, as it can in a small study."""
    matrix, covariance = line.columns(bins.means), line.fit.covariance
    risks = special.expit(matrix @ line.fit.coefficients)
    squares = bins.curve.positives * (1 - risks) ** 2 + bins.curve.negatives * risks**2
    return max(1.0, float(covariance[1, 1] / (squares @ (matrix @ covariance[1]) ** 2)))


def _allowing_for_patients(logit: Logit, bins: Bins, inflation: float = 1.0) -> Logit:
    """The same fit, with the covariance that one Newton step in each resample shows."""
    if bins.draws is None:
        return logit
    matrix = logit.columns(bins.means)
    residuals = bins.draws.positives - bins.draws.rows * special.expit(matrix @ logit.fit.coefficients)
    steps = residuals @ matrix @ logit.fit.covariance
    root = np.linalg.qr((steps - steps.mean(axis=0)) / np.sqrt((len(steps) - 1) / inflation)).R.T
    return replace(logit, fit=replace(logit.fit, root=root))
