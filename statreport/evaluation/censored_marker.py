"""A marker's five panels at a horizon. The tests of its shape need unweighted rows, and are left out."""

from dataclasses import replace

import numpy as np

from statreport.evaluation.marker import FittedRisk, MarkerCurves, RiskShape, logistic_line, odds_step, within
from statreport.stats.arrays import Flags, Floats
from statreport.stats.censored_sample import CensoredSample
from statreport.stats.curve import Curve
from statreport.stats.distributions import critical_value
from statreport.stats.glm import Glm
from statreport.stats.histogram import histogram_of
from statreport.stats.intervals import PointwiseCurve
from statreport.stats.log_scale import Stretch
from statreport.stats.logistic import BINOMIAL
from statreport.stats.marker_logit import bins_of
from statreport.stats.newton import LikelihoodFit
from statreport.stats.roc import band_of, outline
from statreport.stats.separation import fit_if_overlapping
from statreport.stats.splines import knots_of, spline_matrix
from statreport.stats.thinning import FEWEST_PER_BIN
from statreport.stats.widening import modified_wilson_ends

_ROWS_PER_POINT, _MOST_POINTS = 20, 10
_KNOTS = 4
_UNFITTED = FittedRisk(RiskShape("untested", None))


def censored_curves(
    sample: CensoredSample, confidence: float, points: bool, *, lower: bool, sized: bool
) -> tuple[MarkerCurves, RiskShape]:
    """As `curves_and_shape`. A line is fitted only where the groups are large enough for its sandwich error."""
    curve, counted = (one.mirrored() if lower else one for one in (sample.curve, sample.counted))
    histogram = histogram_of(curve, counted)
    case, other = _typical_weights(sample)
    sizes = curve.n_positive / case, curve.n_negative / other
    observed = within(_observed(curve, counted, (case, other), confidence, points), histogram)
    curves = MarkerCurves(histogram, observed, outline(sample.curve), band_of(sample.curve, confidence, sizes))
    fits = _fitted(sample, curve, curves.grid, confidence, lower) if sized else _UNFITTED
    return replace(curves, line=fits.line, flexible=fits.flexible), fits.form


def censored_risk_along(
    sample: CensoredSample, confidence: float, points: bool, lower: bool, stretch: Stretch, grid: Floats | None
) -> tuple[PointwiseCurve, FittedRisk]:
    """As `risk_along`."""
    curve, counted = (stretch.of(one.mirrored() if lower else one) for one in (sample.curve, sample.counted))
    fits = _UNFITTED if grid is None else _fitted(sample, curve, grid, confidence, lower, stretch)
    return _observed(curve, counted, _typical_weights(sample), confidence, points), fits


def _typical_weights(sample: CensoredSample) -> tuple[float, float]:
    case, other = (weight * sample.rows_per_unit for weight in sample.typical_weights)
    return case, other


def _fitted(
    sample: CensoredSample, curve: Curve, grid: Floats, confidence: float, lower: bool, stretch: Stretch | None = None
) -> FittedRisk:
    """`curve` runs in the marker's own direction, and is that of the `stretch` if there is one."""
    levels = len(sample.curve.values) - 1 - sample.levels if lower else sample.levels
    levels = levels - stretch.start if stretch else levels
    kept = (sample.weights > 0) & (levels >= 0) & (levels < len(curve.values))
    censoring = sample.censoring
    groups = censoring.is_case, censoring.rows.end >= censoring.rows.reached(censoring.horizon)
    cases, followed = (int(np.count_nonzero(group & kept)) for group in groups)
    counts = replace(censoring.counts, n_cases=cases, n_followed=followed)
    if len(curve.values) < 2 or not counts.suits_a_line:
        return _UNFITTED
    centre, spread = float(grid[0] + grid[-1]) / 2, float(grid[-1] - grid[0])
    x, along = ((values - centre) / spread for values in (curve.values[levels[kept]], grid))
    if not (line := _fit(sample, kept, _straight(x))):
        return _UNFITTED
    knots = knots_of(x, _KNOTS)
    can_bend = counts.suits_a_spline and len(curve.values) > _KNOTS and np.diff(knots).all()
    spline = _fit(sample, kept, spline_matrix(x, knots)) if can_bend else None
    flexible = _along(spline, spline_matrix(along, knots), grid, confidence) if spline else None
    slope, se = float(line.coefficients[1]) / spread, float(line.standard_errors[1]) / spread
    intercept, per = float(line.coefficients[0]) - slope * centre, odds_step(curve, stretch is not None)
    form = RiskShape("untested", None, logistic_line(intercept, slope, se, per, confidence))
    return FittedRisk(form, _along(line, _straight(along), grid, confidence), flexible)


def _straight(x: Floats) -> Floats:
    return np.vstack([np.ones(len(x)), x]).T


def _fit(sample: CensoredSample, kept: Flags, matrix: Floats) -> LikelihoodFit | None:
    patients, is_case, weights = sample.censoring.patients, sample.censoring.is_case[kept], sample.weights[kept]
    fit = fit_if_overlapping(matrix, is_case, weights)
    owners = None if patients is None else np.unique(patients[kept], return_inverse=True)[1]
    return fit and Glm(BINOMIAL, matrix, is_case, weights).robust(fit, owners)


def _along(fit: LikelihoodFit, matrix: Floats, grid: Floats, confidence: float) -> PointwiseCurve:
    logits, margin = matrix @ fit.coefficients, critical_value(confidence) * fit.errors_at(matrix)
    return PointwiseCurve(grid, logits, logits - margin, logits + margin)


def _observed(
    curve: Curve, counted: Curve, typical: tuple[float, float], confidence: float, points: bool
) -> PointwiseCurve:
    """The weighted share of cases in a few bins, with intervals at Kish's effective size."""
    n, levels = int(counted.n_rows), len(curve.values)
    edges = counted.even_edges(min(max(n // _ROWS_PER_POINT, 3), _MOST_POINTS))
    bins = bins_of(curve, np.arange(levels + 1) if levels <= min(_MOST_POINTS, n // FEWEST_PER_BIN) else edges)
    rows = counted.rows if len(bins.means) == levels else counted.merged(edges).rows
    shown = rows >= (1 if points else FEWEST_PER_BIN)
    risk = (bins.curve.positives / bins.curve.rows)[shown]
    sizes = np.maximum(bins.curve.rows[shown] / (typical[0] + risk * (typical[1] - typical[0])), 1)
    return PointwiseCurve(bins.means[shown], risk, *modified_wilson_ends(risk, sizes, confidence))
