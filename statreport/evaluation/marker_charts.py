"""The five panels of a marker. `words` must be given `groups`: the names of the `positive` and `negative` group."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy import special

from statreport.charts import marks
from statreport.charts.plot import HALF, Axis, Layer, Plot
from statreport.charts.scales import AxisScale
from statreport.document import formatting
from statreport.document.wording import Words
from statreport.evaluation.marker import MarkerCurves
from statreport.stats.arrays import Floats
from statreport.stats.histogram import Histogram
from statreport.stats.intervals import PointwiseCurve
from statreport.stats.roc import Outline

UNIT = (0.0, 1.0)
_LEAST_LOGIT_LIMIT = 2.0
_WIDEST_BAND = 7.0
_CHARACTER_WIDTH = 9  # of a tick's name, in pixels, with room for a narrower panel


def marker_panels(
    curves: MarkerCurves, column: str, words: Words, on_marker: Sequence[Layer] = (), on_roc: Sequence[Layer] = ()
) -> list[Plot]:
    """All five panels. `on_marker` is drawn on the four that run along the marker, and `on_roc` on the fifth."""
    panels = (histogram_panel, probability_panel, odds_panel, logit_panel)
    along = [panel(curves, column, words, on_marker) for panel in panels]
    return [*along, roc_panel(curves.roc, words, curves.band, on_roc)]


def histogram_panel(curves: MarkerCurves, column: str, words: Words, extra: Sequence[Layer] = ()) -> Plot:
    histogram, groups = curves.histogram, words.facts["groups"]
    bars = [(histogram.edges, histogram.positive, histogram.negative)]
    bars += [(np.array([b.low, b.high]), np.array([b.positive]), np.array([b.negative])) for b in histogram.apart]
    outlines = [
        [np.repeat(edges, 2), *(np.pad(np.repeat(shares, 2), 1) for shares in both)]
        for edges, *both in sorted(bars, key=lambda bar: bar[0][0])
    ]
    # A NaN leaves the gap before a bar apart empty.
    x, positive, negative = np.hstack([np.pad(o, ((0, 0), (0, 1)), constant_values=np.nan) for o in outlines])[:, :-1]
    layers = (
        marks.band(x, 0, positive, ink="positive", opacity=0.5, label=groups.positive),
        marks.band(x, 0, negative, ink="negative", label=groups.negative),
        marks.line(x, negative, ink="negative", dash="dashed", weight=0.8),
    )
    y = Axis(words.plain("axis.share_of_group"), (0.0, 1.05 * np.nanmax([positive, negative])), "percent")
    return _along_marker("histogram", curves, column, y, (*layers, *extra), words)


def probability_panel(curves: MarkerCurves, column: str, words: Words, extra: Sequence[Layer] = ()) -> Plot:
    layers: list[Layer] = []
    if line := curves.line:
        layers.append(marks.band(line.x, special.expit(line.low), special.expit(line.high), ink="fit"))
        layers.append(marks.line(line.x, special.expit(line.estimate), ink="fit", label=words.plain("curve.line")))
    seen = curves.observed
    layers += _observed_layers(seen.x, seen.estimate, seen.low, seen.high, words.plain("curve.observed"))
    y = Axis(words.plain("axis.probability"), UNIT, "percent")
    return _along_marker("probability", curves, column, y, (*layers, *extra), words)


def odds_panel(curves: MarkerCurves, column: str, words: Words, extra: Sequence[Layer] = ()) -> Plot:
    low, high = _logit_range(curves.observed)
    layers: list[Layer] = []
    if line := curves.line:
        layers.append(marks.line(line.x, _kept(line.estimate, low, high) / math.log(10), ink="fit"))
    layers += _observed_layers(curves.observed.x, *_observed_logits(curves.observed, low, high) / math.log(10))
    y = Axis(words.plain("axis.odds"), (low / math.log(10), high / math.log(10)), "powers")
    return _along_marker("odds", curves, column, y, (*layers, *extra), words)


def logit_panel(curves: MarkerCurves, column: str, words: Words, extra: Sequence[Layer] = ()) -> Plot:
    low, high = _logit_range(curves.observed)
    line, flexible = curves.line, curves.flexible and _where_informed(curves.flexible)
    layers: list[Layer] = []
    if banded := flexible or line:
        ends = np.clip([banded.low, banded.high], low, high)
        layers.append(marks.band(banded.x, *ends, ink="accent" if flexible else "fit"))
    if line:
        layers.append(marks.line(line.x, _kept(line.estimate, low, high), ink="fit", label=words.plain("curve.line")))
    if flexible:
        logits, label = _kept(flexible.estimate, low, high), words.plain("curve.flexible")
        layers.append(marks.line(flexible.x, logits, ink="accent", dash="dash-dot", label=label))
    layers += _observed_layers(curves.observed.x, *_observed_logits(curves.observed, low, high))
    y = Axis(words.plain("axis.logit"), (low, high))
    return _along_marker("logit", curves, column, y, (*layers, *extra), words)


def roc_panel(curve: Outline, words: Words, band: PointwiseCurve | None = None, extra: Sequence[Layer] = ()) -> Plot:
    shaded = [marks.band(band.x, band.low, band.high, ink="fit")] if band else []
    return roc_axes([*shaded, marks.line(curve.fpr, curve.tpr, ink="fit"), *extra], words)


def roc_axes(layers: Sequence[Layer], words: Words) -> Plot:
    chance = marks.line(UNIT, UNIT, ink="muted", dash="dotted", weight=0.5)
    x, y = (Axis(words.plain(f"axis.{name}"), UNIT, "percent") for name in ("false_positive_rate", "sensitivity"))
    return Plot(x, y, (chance, *layers), words.plain("panel.roc"))


def _along_marker(name: str, curves: MarkerCurves, column: str, y: Axis, layers: Sequence[Layer], words: Words) -> Plot:
    return Plot(_marker_axis(curves.histogram, column, words), y, tuple(layers), words.plain(f"panel.{name}"))


def _marker_axis(histogram: Histogram, column: str, words: Words) -> Axis:
    if not histogram.is_log:
        return Axis(words.with_unit(column), histogram.ends)
    axis = Axis(words.plain("axis.log", title=words.with_unit(column)), histogram.domain, "log")
    if not histogram.apart:
        return axis
    named = {bar.middle: bar.name for bar in histogram.apart}
    whole = AxisScale(axis, *histogram.domain, HALF, follows_data=False)
    for tick in AxisScale(axis, *histogram.ends, HALF, follows_data=False).ticks() or ():
        name = formatting.exact(tick)
        # The bars apart are named first, and a number gives way to them.
        room = (abs(whole.pixel(tick) - whole.pixel(at)) / len(name + other) for at, other in named.items())
        if min(room) >= _CHARACTER_WIDTH / 2:
            named[tick] = name
    ticks, names = zip(*sorted(named.items()), strict=True)
    return replace(axis, ticks=ticks, names=names)


def _observed_layers(x: Floats, value: Floats, low: Floats, high: Floats, label: str = "") -> list[Layer]:
    return [marks.segments(x, low, x, high, ink="muted", weight=0.7), marks.points(x, value, weight=0.7, label=label)]


def _observed_logits(observed: PointwiseCurve, low: float, high: float) -> Floats:
    """The logits with their limits. A risk of 0 or 1 has none: its interval runs to the edge, with no point."""
    logits, *ends = special.logit([observed.estimate, observed.low, observed.high])
    return np.array([logits, *np.clip(ends, low, high)])


def _logit_range(observed: PointwiseCurve) -> tuple[float, float]:
    ends = special.logit(np.concatenate([observed.low, observed.high, [0.5]]))
    finite = ends[np.isfinite(ends)]
    # Where an interval is endless, leave room to see that it goes on.
    below, above = (2.0 if (ends == end).any() else 0.7 for end in (-np.inf, np.inf))
    return min(finite.min() - below, -_LEAST_LOGIT_LIMIT), max(finite.max() + above, _LEAST_LOGIT_LIMIT)


def _where_informed(curve: PointwiseCurve) -> PointwiseCurve:
    """Blanks the curve where one group is absent, since the interval balloons there."""
    widths = curve.high - curve.low
    informed = widths <= max(_WIDEST_BAND, 2 * widths.min())
    return PointwiseCurve(curve.x, *np.where(informed, [curve.estimate, curve.low, curve.high], np.nan))


def _kept(logits: Floats, low: float, high: float) -> Floats:
    """Blanks values far outside the panel, which would only cost the visible ones their digits."""
    return np.where(np.abs(logits - (low + high) / 2) < 20 * (high - low), logits, np.nan)
