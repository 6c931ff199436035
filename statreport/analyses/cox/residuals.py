"""Each term's effect over time: scaled Schoenfeld residuals, smoothed by a spline (Grambsch and Therneau, 1994)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statreport.analyses.cox.fit import CoxFit
from statreport.models.effects import Predicted
from statreport.stats.arrays import Floats
from statreport.stats.distributions import critical_value
from statreport.stats.splines import knots_of, spline_matrix
from statreport.stats.thinning import Cloud, thinned

MOST_PANELS = 12
_FEWEST_EVENTS = 10
_EVENTS_FOR_FOUR_KNOTS = 50
_MOST_POINTS = 400
_GRID = 50


@dataclass(frozen=True)
class TimeTrend:
    """A term of one coefficient is on its raw scale. One of several is a multiple of its fitted effect."""

    term: int
    times: Floats
    curve: Predicted
    average: float
    residuals: Cloud | None


def time_trends(copies: Sequence[CoxFit], confidence: float, points: bool) -> tuple[TimeTrend, ...]:
    """Empty if the events are too few to smooth. The curves of imputed copies are pooled by Rubin's rules."""
    sets, design = copies[0].cox.sets, copies[0].data.design
    times = sets.rows.times[sets.rows.end[sets.events]]
    if len(times) < _FEWEST_EVENTS:
        return ()
    # Round numbers, so that the curve gives away nobody's own time.
    knots = tuple(sorted(set(map(_rounded, knots_of(times, 4 if len(times) >= _EVENTS_FOR_FOUR_KNOTS else 3)))))
    if len(knots) < 2:
        return ()
    start, stop = (times.min(), times.max()) if points else (knots[0], knots[-1])
    grid = np.linspace(start, stop, _GRID)
    # Tied events share a row of the spline, so each set enters the least squares once, with its count as a weight.
    weights = np.sqrt(np.bincount(sets.event_sets))
    basis, triangle = np.linalg.qr(spline_matrix(sets.rows.times[sets.times], knots) * weights[:, None])
    along = spline_matrix(grid, knots) @ np.linalg.pinv(triangle)
    contrasts = np.array([_contrast(copies, span) for span in design.layout.spans[:MOST_PANELS]])
    curves, variances = [], []
    for copy in copies:
        fit = copy.solution
        scaling = len(times) * contrasts @ fit.covariance
        scaled = scaling @ copy.cox.at(fit.coefficients).schoenfeld_residuals()
        scaled += (contrasts @ fit.coefficients)[:, None]
        curves.append(np.array([sets.of_events.sums(own) / weights for own in scaled]) @ basis @ along.T)
        variances.append(len(times) * np.square(contrasts @ copy.estimates.root[1:]).sum(axis=1))
    m, smooth = len(copies), np.mean(curves, axis=0)
    between = (1 + 1 / m) * np.var(curves, axis=0, ddof=1) if m > 1 else 0.0
    within = np.outer(np.mean(variances, axis=0), np.square(along).sum(axis=1))
    margins = critical_value(confidence, math.inf) * np.sqrt(within + between)
    averages = contrasts @ np.mean([copy.solution.coefficients for copy in copies], axis=0)
    clouds = [thinned(times, own, _MOST_POINTS) if points and m == 1 else None for own in scaled]
    return tuple(
        TimeTrend(term, grid, Predicted(curve, curve - margin, curve + margin), float(average), cloud)
        for term, (curve, margin, average, cloud) in enumerate(zip(smooth, margins, averages, clouds, strict=True))
    )


def _contrast(copies: Sequence[CoxFit], span: range) -> Floats:
    """What turns working coefficients into the term's one coefficient, or into a multiple of its fitted ones."""
    design, first = copies[0].data.design, copies[0].solution
    if len(span) == 1:
        return np.asarray(design.to_raw.high[span[0], 1:])
    own = design.whitening[span.start : span.stop, 1:]
    fitted = own @ np.mean([copy.solution.coefficients for copy in copies], axis=0)
    weights = np.linalg.solve(own @ first.covariance @ own.T, fitted)
    return np.asarray(weights @ own / (weights @ fitted or math.nan))


def _rounded(time: float) -> float:
    return float(f"{time:.2g}")
