"""From one marker and an outcome to the curves of its five panels, and the shape of its risk."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from statreport.results import Exact, PValue, Ratio, Significance
from statreport.stats.arrays import Counts, Floats
from statreport.stats.curve import Curve
from statreport.stats.distributions import wald_interval
from statreport.stats.histogram import Histogram, histogram_of, is_whole
from statreport.stats.intervals import PointwiseCurve
from statreport.stats.log_scale import Stretch
from statreport.stats.marker_logit import Bins, bins_of, logits_of
from statreport.stats.resampling import effective_size, share
from statreport.stats.roc import SMALL_GROUP, Outline, band_of, outline
from statreport.stats.sample import Sample
from statreport.stats.thinning import FEWEST_PER_BIN
from statreport.stats.turning import Turn, turn_of, turning_edges
from statreport.stats.widening import modified_wilson_ends

Shape = Literal["straight", "curved", "turning", "separated", "limited", "too_few_values", "untested"]

_FINE_BINS = 1000
_GRID_POINTS = 60
_ROWS_PER_POINT, _MOST_POINTS = 20, 10
_TAIL_POINTS_FROM = 2000


@dataclass(frozen=True)
class MarkerCurves:
    """What the five panels draw, in the marker's own units and direction. A model may put its own `line` on `grid`."""

    histogram: Histogram
    observed: PointwiseCurve  # the share of positive rows in each of a few bins, at the bin's mean
    roc: Outline
    band: PointwiseCurve  # of the sensitivity at each false positive rate
    line: PointwiseCurve | None = None  # both fitted curves are logits
    flexible: PointwiseCurve | None = None

    @property
    def grid(self) -> Floats:
        return (np.geomspace if self.histogram.is_log else np.linspace)(*self.histogram.ends, _GRID_POINTS)


@dataclass(frozen=True)
class LogisticLine:
    """The logistic line. Its odds ratio is for a rise of `per` in the marker."""

    intercept: float
    slope: float
    per: Exact
    odds_ratio: Ratio


@dataclass(frozen=True)
class RiskShape:
    """How the risk runs along the marker. `bend_p` combines two tests of the line by Simes's rule."""

    shape: Shape
    turn: Turn | None
    line: LogisticLine | None = None
    curvature: Significance | None = None
    bend_p: PValue | None = None


@dataclass(frozen=True)
class FittedRisk:
    """The shape of the risk, with the logits that were fitted to judge it."""

    form: RiskShape
    line: PointwiseCurve | None = None
    flexible: PointwiseCurve | None = None


def marker_curves(sample: Sample, confidence: float, points: bool = True, *, lower: bool = False) -> MarkerCurves:
    """The observed curves, without fitted ones. With `lower`, the sample holds the marker with its sign changed."""
    return _curves(sample, *_curve_and_bins(sample, lower), confidence, points)


def curves_and_shape(
    sample: Sample, confidence: float, points: bool = True, *, lower: bool = False, sized: bool = True
) -> tuple[MarkerCurves, RiskShape]:
    """The observed and fitted curves, and their shape. Nothing is fitted unless every value is `sized`, not ranked."""
    curve, bins = _curve_and_bins(sample, lower)
    curves, turn = _curves(sample, curve, bins, confidence, points), turn_of(bins.curve, bins.draws)
    fits = _fitted(curve, bins, curves.grid, confidence) if sized else FittedRisk(RiskShape("limited", None))
    form = replace(fits.form, shape="turning", turn=turn) if turn else fits.form
    return replace(curves, line=fits.line, flexible=fits.flexible), form


def risk_along(
    sample: Sample, confidence: float, points: bool, lower: bool, stretch: Stretch, grid: Floats | None
) -> tuple[PointwiseCurve, FittedRisk]:
    """The risk observed along a stretch of the marker, and fitted on a `grid` of logarithms if one is given."""
    curve, bins = _curve_and_bins(sample, lower, stretch)
    fits = FittedRisk(RiskShape("untested", None)) if grid is None else _fitted(curve, bins, grid, confidence, True)
    return _observed(bins, sample, confidence, points), fits


def _fitted(curve: Curve, bins: Bins, grid: Floats, confidence: float, is_log: bool = False) -> FittedRisk:
    if (logits := logits_of(curve, bins)) is None:
        return FittedRisk(RiskShape("separated" if len(curve.values) > 2 else "too_few_values", None))
    line, flexible = (fit.along(grid, confidence) if fit else None for fit in (logits.line, logits.flexible))
    tests = sorted(test.p for test in (logits.curvature, logits.departure) if test)
    bend_p = PValue(min(len(tests) * tests[0], tests[-1])) if tests else None
    shape: Shape = "too_few_values" if bend_p is None else "curved" if bend_p < 0.05 else "straight"
    intercept = logits.line.along(np.zeros(1), confidence).estimate.item()
    summary = logistic_line(intercept, logits.slope, logits.slope_se, odds_step(bins.curve, is_log), confidence)
    return FittedRisk(RiskShape(shape, None, summary, logits.curvature, bend_p), line, flexible)


def _curve_and_bins(sample: Sample, lower: bool, stretch: Stretch | None = None) -> tuple[Curve, Bins]:
    """The curve, or a stretch of it, in the marker's own direction, and its bins."""
    whole = sample.curve.mirrored() if lower else sample.curve
    curve = stretch.of(whole) if stretch else whole
    levels = len(curve.values)
    is_long = levels > _FINE_BINS
    edges = np.union1d(curve.even_edges(_FINE_BINS), turning_edges(curve)) if is_long else np.arange(levels + 1)
    bins = bins_of(curve, edges, _draws(sample, stretch.in_whole(edges) if stretch else edges, lower))
    units = min(sample.units)
    if curve.n_rows < whole.n_rows:
        units = min(units, int(min(curve.n_positive, curve.n_negative) / sample.rows_per_unit))
    # Few patients understate the design effect, so they are given the largest that their rows could have.
    return curve, replace(bins, least_design_effect=sample.rows_per_unit) if units < SMALL_GROUP else bins


def _draws(sample: Sample, edges: Counts, lower: bool) -> Curve | None:
    """The resamples of the bins between edges that run in the marker's own direction, and may leave out its ends."""
    levels = len(sample.curve.values)
    covering, first = np.union1d(edges, [0, levels]), int(edges[0] > 0)
    draws = sample.draws_at(levels - covering[::-1] if lower else covering)
    return draws and (draws.mirrored() if lower else draws).between(first, first + len(edges) - 1)


def _curves(sample: Sample, curve: Curve, bins: Bins, confidence: float, points: bool) -> MarkerCurves:
    histogram = histogram_of(curve)
    observed = within(_observed(bins, sample, confidence, points), histogram)
    sizes = None
    if bins.draws is not None:
        sizes = _group_size(bins.curve.tp, bins.draws.tp), _group_size(bins.curve.fp, bins.draws.fp)
    return MarkerCurves(histogram, observed, outline(sample.curve), band_of(sample.curve, confidence, sizes))


def within(observed: PointwiseCurve, histogram: Histogram) -> PointwiseCurve:
    """Moves a point that outliers have pulled off the axis back to its end."""
    return replace(observed, x=np.clip(observed.x, *histogram.ends))


def _group_size(counts: Counts, draws: Counts) -> float:
    """The effective size of a group, averaged over the thresholds."""
    shares, drawn = counts / counts[0], share(draws, draws[:, :1])
    variance = float(drawn[draws[:, 0] > 0].var(axis=0).sum())
    return min(float(counts[0]), float(np.sum(shares * (1 - shares))) / variance) if variance > 1e-20 else 1.0


def _observed(bins: Bins, sample: Sample, confidence: float, points: bool) -> PointwiseCurve:
    n, levels = bins.curve.n_rows, len(bins.means)
    edges = bins.curve.even_edges(min(max(n // _ROWS_PER_POINT, 3), _MOST_POINTS))
    if levels <= min(_MOST_POINTS, n // FEWEST_PER_BIN):
        edges = np.arange(levels + 1)
    elif n >= _TAIL_POINTS_FROM:
        edges = np.union1d(edges, bins.curve.edges_at([0.02 * n, 0.98 * n]))
    merged = bins_of(replace(bins.curve, values=bins.means), edges)
    positives, rows = merged.curve.positives, merged.curve.rows
    sizes = rows.astype(float)
    if bins.draws is not None:
        draws = bins.draws.merged(edges)
        each_bin = zip(positives.tolist(), rows.tolist(), share(draws.positives, draws.rows).T, strict=True)
        sizes = np.array([effective_size(k, total, drawn, sample.rows_per_unit) for k, total, drawn in each_bin])
    shown = rows >= (1 if points else FEWEST_PER_BIN)
    x, risk = merged.means[shown], (positives / rows)[shown]
    return PointwiseCurve(x, risk, *modified_wilson_ends(risk, sizes[shown], confidence))


def odds_step(curve: Curve, is_log: bool) -> float:
    """The rise that an odds ratio is given for: on the log scale a doubling, and else a modest power of ten."""
    if is_log:
        return math.log(2)
    low, high = curve.quantiles([0.1, 0.9])
    per = float(f"1e{math.floor(math.log10((high - low or np.ptp(curve.values)) / 2))}")
    # A score never rises by less than one point.
    return max(per, 1.0) if is_whole(curve) else per


def logistic_line(intercept: float, slope: float, se: float, per: float, confidence: float) -> LogisticLine:
    slopes = np.array(wald_interval(slope, se, confidence))
    with np.errstate(over="ignore"):
        odds_ratio = Ratio(*np.exp(slopes * per).tolist())
    return LogisticLine(intercept, slope, Exact(per), odds_ratio)
