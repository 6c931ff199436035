"""A marker's curves along its logarithm. Zeros and readings beyond a limit are drawn apart and left out of the fits."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from statreport.evaluation.censored_marker import censored_risk_along
from statreport.evaluation.marker import LogisticLine, MarkerCurves, Shape, risk_along
from statreport.results import PValue, unpublished
from statreport.stats.censored_sample import CensoredSample
from statreport.stats.histogram import log_histogram_of
from statreport.stats.intervals import PointwiseCurve
from statreport.stats.log_scale import LogRange
from statreport.stats.sample import Sample


@dataclass(frozen=True)
class LogShape:
    """How the risk runs along the natural logarithm of the `n` positive values that were measured."""

    shape: Shape
    bend_p: PValue | None
    logistic_line: LogisticLine | None  # its odds ratio is for a doubling
    n: int
    n_left_out: int
    smaller_group: int = unpublished()


def on_log_scale(
    sample: Sample, curves: MarkerCurves, span: LogRange, confidence: float, points: bool, *, lower: bool, turns: bool
) -> tuple[MarkerCurves, LogShape]:
    """Redraws the `curves` that run along the marker. Whether the risk `turns` rests on ranks, and so stays."""
    if isinstance(sample, CensoredSample):
        along, counted = partial(censored_risk_along, sample, confidence, points, lower), sample.counted
    else:
        along, counted = partial(risk_along, sample, confidence, points, lower), sample.curve
    curve, counted = (one.mirrored() if lower else one for one in (sample.curve, counted))
    curves = replace(curves, histogram=log_histogram_of(curve, span, counted))
    histogram, grid = curves.histogram, curves.grid
    seen, fits = along(span.measured, np.log(grid))
    dots = [replace(seen, x=np.clip(np.exp(seen.x), *histogram.ends))]
    for place in histogram.apart:
        dot = along(place.levels, None)[0]
        dots.append(replace(dot, x=np.full(len(dot.x), place.middle)))
    observed = PointwiseCurve(*np.hstack([[dot.x, dot.estimate, dot.low, dot.high] for dot in dots]))
    line, flexible = (fit and replace(fit, x=grid) for fit in (fits.line, fits.flexible))
    used, form = counted.between(span.measured.start, span.measured.stop), fits.form
    n, smaller = int(used.n_rows), int(min(used.n_positive, used.n_negative))
    shape = LogShape("turning" if turns else form.shape, form.bend_p, form.line, n, int(counted.n_rows) - n, smaller)
    return replace(curves, observed=observed, line=line, flexible=flexible), shape
