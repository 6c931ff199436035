"""The range and ticks of an axis, where a value falls on it, and how Vega-Lite is told of them."""

import json
import math
from dataclasses import dataclass
from typing import Any, Literal

from statreport.charts import lettering
from statreport.charts.plot import Axis, Plot
from statreport.document.formatting import SUPERSCRIPTS, exact

# Pixels between the ends of the domain and the edge of the panel, so that a curve along an edge is not cut in half.
MARGIN = 6
_PLAIN_FROM, _PLAIN_BELOW = 1e-3, 1e7


@dataclass(frozen=True)
class AxisScale:
    axis: Axis
    low: float
    high: float
    length: int
    follows_data: bool  # in an explorer

    @property
    def margin(self) -> int:
        return 0 if self.axis.scale == "hidden" else MARGIN

    def pixel(self, value: float) -> float:
        """From the low end."""
        low, high = self.low, self.high
        if self.axis.scale == "log":
            low, high, value = (math.log(max(item, 1e-300)) for item in (low, high, value))
        return self.margin + (value - low) / (high - low) * (self.length - 2 * self.margin)

    def ticks(self, fewest: int = 4) -> list[float] | None:
        """None leaves them to Vega, which does well on all but logarithmic axes."""
        if self.axis.ticks is not None:
            return list(self.axis.ticks)
        if self.axis.scale == "percent" and (self.low, self.high) == (0, 1) and not self.follows_data:
            return [0, 0.25, 0.5, 0.75, 1]
        if self.axis.scale != "log" or self.follows_data:
            return None
        decades = range(math.floor(math.log10(self.low)), math.ceil(math.log10(self.high)) + 1)
        stride = math.ceil(len(decades) / 7)
        for multiples in ((1,), (1, 3), (1, 2, 5), (1, 1.5, 2, 3, 5, 7)):
            ticks = [float(f"{m}e{power}") for power in decades if power % stride == 0 for m in multiples]
            if len(inside := [tick for tick in ticks if self.low <= tick <= self.high]) >= fewest or stride > 1:
                return inside
        return _even_ticks(self.low, self.high)


def scale_of(plot: Plot, direction: Literal["x", "y"]) -> AxisScale:
    axis, length = (plot.x, plot.width) if direction == "x" else (plot.y, plot.height)
    values = axis.domain or [
        value
        for layer in plot.layers
        for column in (direction, f"{direction}2")
        for value in layer.data.get(column, ())
        if value is not None
    ]
    usable = [float(value) for value in values if math.isfinite(value) and (value > 0 or axis.scale != "log")] or [1.0]
    low, high = (usable[0], usable[-1]) if axis.domain else (min(usable), max(usable))
    if low == high:
        reach = abs(low) / 2 or 1
        low, high = low - reach, high + reach
    return AxisScale(axis, low, high, length, axis.domain is None and any(layer.live for layer in plot.layers))


def title_lines(axis: Axis, length: int, size: float) -> list[str]:
    return lettering.wrapped(lettering.capitalized(axis.title), size, length + 2 * axis.overhang) if axis.title else []


def tick_names(axis: Axis, length: int, size: float) -> list[list[str]]:
    """The lines of each."""
    names = axis.names or ()
    if axis.scale == "log":  # its names are numbers, such as >10000
        return [[name] for name in names]
    return [lettering.wrapped(lettering.capitalized(name), size, max(length / len(names) - 6, 40)) for name in names]


def spaced_ticks(scale: AxisScale, anchor: float | None, size: float) -> tuple[float, ...]:
    """Ticks far enough apart for all to keep their labels, counted outwards from the one nearest to `anchor`."""
    ticks = scale.ticks(fewest=3) or _even_ticks(scale.low, scale.high)
    names = (f"{exact(100 * tick, 6)}%" if scale.axis.scale == "percent" else exact(tick, 12) for tick in ticks)
    room = max(lettering.width(name, size) for name in names) + 8
    start = scale.pixel(ticks[0] if anchor is None else anchor)
    kept: list[float] = []
    for tick in sorted(ticks, key=lambda tick: abs(scale.pixel(tick) - start)):
        if all(abs(scale.pixel(tick) - scale.pixel(other)) >= room for other in kept):
            kept.append(tick)
    return tuple(sorted(kept))


def _even_ticks(low: float, high: float) -> list[float]:
    unit = 10.0 ** math.floor(math.log10((high - low) / 3))
    step = next(unit * multiple for multiple in (1, 2, 5, 10) if (high - low) / (unit * multiple) <= 6)
    return [float(f"{step * i:.12g}") for i in range(math.ceil(low / step), math.floor(high / step) + 1)]


def scale_definition(scale: AxisScale) -> dict[str, Any]:
    domain = {} if scale.follows_data else {"domain": [scale.low, scale.high]}
    kind = {"type": "log"} if scale.axis.scale == "log" else {"zero": False}
    return {**kind, **domain, "nice": False, "padding": scale.margin}


def axis_definition(scale: AxisScale, size: float) -> dict[str, Any] | None:
    """Tick labels are expressions, so that they hold when an explorer rescales."""
    axis, ticks = scale.axis, scale.ticks()
    if axis.scale == "hidden":
        return None
    title = title_lines(axis, scale.length, size) or None
    described: dict[str, Any] = {
        "title": title,
        **({"domain": True, "ticks": True, "labelFlush": False} if axis.ruled else {}),
        **({"tickCount": 5 if scale.length > 240 else 4} if ticks is None else {"values": ticks}),
    }
    if axis.names is not None and ticks:
        label = f"{json.dumps(tick_names(axis, scale.length, size))}[indexof({json.dumps(ticks)}, datum.value)]"
        return {**described, "labelExpr": label, "labelOverlap": "greedy", "labelSeparation": 0}
    if axis.scale == "powers":
        label = f"abs(datum.value) <= 3 ? format(pow(10, datum.value), ',~g') : {_ten_to_the('datum.value')}"
        return {**described, "labelExpr": label, "tickMinStep": 1}
    number = _number_label(scale)
    return {**described, "labelExpr": number} if number else described


def _number_label(scale: AxisScale) -> str | None:
    """One format for the whole axis. None leaves it to Vega, which gives every tick the same decimals."""
    if scale.axis.scale == "percent":
        return "format(datum.value, '.6~p')"
    largest = max(abs(scale.low), abs(scale.high))
    smallest = 10 * scale.low if scale.axis.scale == "log" else largest
    if smallest >= _PLAIN_FROM and largest < _PLAIN_BELOW:
        return "format(datum.value, ',.12~r')" if scale.axis.scale == "log" or scale.axis.ticks else None
    parts = "split(format(datum.value, '.11~e'), 'e')"
    factor = f"({parts}[0] == '1' ? '' : {parts}[0] + '×')"
    return f"datum.value == 0 || datum.value == 1 ? datum.value : {factor} + {_ten_to_the(f'toNumber({parts}[1])')}"


def _ten_to_the(power: str) -> str:
    raised = f"toString({power})"
    for plain, superscript in SUPERSCRIPTS.items():
        raised = f"replace({raised}, /{chr(plain)}/g, '{chr(superscript)}')"
    return f"'10' + {raised}"
