"""The thresholds that the explorer can take, each with its exact counts. Their number does not grow with the data."""

import math
from dataclasses import dataclass

import numpy as np

from statreport.analyses.diagnostic.scale import MarkerScale
from statreport.stats.arrays import Counts, Floats
from statreport.stats.curve import Curve
from statreport.stats.histogram import Histogram, is_whole, multiples, round_step, rounded

MOST_VALUES_EMBEDDED = 2000
_MOST_STEPS = 2000
_MOST_DECADES = 6  # of 900 numbers each
_LOG_STEPS = 300

Slider = tuple[float, float, float]  # low, high and step, in the marker's own units


@dataclass(frozen=True)
class Positions:
    """`thresholds` have the curve's sign, and ascend. When they are `complete`, they settle any other threshold too."""

    thresholds: Floats
    tp: Counts
    fp: Counts
    complete: bool
    slider: Slider


def positions_of(scale: MarkerScale, histogram: Histogram, cutoffs: list[float], points: bool) -> Positions:
    """Every observed value if they are few and may be shown; otherwise round numbers and the `cutoffs`."""
    curve = scale.curve
    least = 1.0 if is_whole(curve) else 0.0
    if histogram.is_log:
        steps, slider = _log_steps(histogram, scale.known_range[1], least, points)
    else:
        steps, slider = _even_steps(histogram, cutoffs[0], least, points)
    complete = points and len(curve.values) <= MOST_VALUES_EMBEDDED
    if complete:
        values = scale.sign * curve.values
    else:
        values = np.append(steps, cutoffs)
        if points:
            values = np.append(values, _of_three_digits(curve.mirrored() if scale.is_lower else curve, histogram))
    thresholds = np.unique(scale.sign * np.clip(values, *scale.known_range)) + 0.0
    levels = np.searchsorted(curve.values, thresholds)
    return Positions(thresholds, curve.tp[levels], curve.fp[levels], complete, slider)


def _even_steps(histogram: Histogram, start: float, least: float, points: bool) -> tuple[Floats, Slider]:
    low, high = min(histogram.ends[0], start), max(histogram.ends[1], start)
    # Without `points`, steps as coarse as the bars keep a reader from homing in on one person's value.
    step = _power_of_ten((high - low) / _MOST_STEPS) if points else round_step((high - low) / len(histogram.positive))
    step = max(step, least)
    steps = multiples(step, math.floor(low / step), math.ceil(high / step))
    return steps, (steps[0], steps[-1], step)


def _log_steps(histogram: Histogram, limit: float, least: float, points: bool) -> tuple[Floats, Slider]:
    """The slider stops at the assay's upper `limit`, and its step is the one at its low end."""
    low, high, zero = histogram.ends[0], float(min(histogram.ends[1], limit)), [0.0] * histogram.has_zeros
    if not points:
        return np.append(histogram.edges, zero), (low, high, round_step(histogram.edges[1] - low))
    even, (_, _, step) = _even_steps(histogram, low, least, points)
    steps = np.concatenate([zero, even, rounded(np.geomspace(low, high, _LOG_STEPS), 3)])
    return steps, (low, high, max(min(step, _power_of_ten(low / 999)), least))


def _power_of_ten(at_least: float) -> float:
    return float(f"1e{math.ceil(math.log10(at_least))}")


def _of_three_digits(curve: Curve, histogram: Histogram) -> Floats:
    """Every number of three significant digits over the bulk of a marker that has no negative values."""
    if curve.values[0] < 0:
        return np.empty(0)
    positive = curve.between(int(curve.values[0] == 0), len(curve.values))
    low, middle, high = positive.quantiles([0.001, 0.5, 0.999]).tolist()
    decades = range(math.floor(math.log10(low)), math.floor(math.log10(max(high, histogram.ends[1]))) + 1)
    nearest = sorted(decades, key=lambda power: abs(power + 0.5 - math.log10(middle)))[:_MOST_DECADES]
    return np.array([float(f"{digits}e{power - 2}") for power in nearest for digits in range(100, 1001)])
