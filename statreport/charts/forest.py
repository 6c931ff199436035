"""The forest plot: a column of names, the estimates with their intervals, and a column of the same in numbers."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from statreport.charts import lettering, marks
from statreport.charts.plot import FULL, Axis, Ink, Layer, Plot, Shape
from statreport.charts.scales import MARGIN, AxisScale, spaced_ticks
from statreport.document.formatting import parts
from statreport.results import Estimate, Proportion, Ratio

# In pixels.
_TYPE, _LINE, _ROW_GAP, _COLUMN_GAP = 12, 15, 9, 10
_NARROWEST_PLOT, _NARROWEST_NAMES, _WIDEST_NUMBERS = 140, 125, 175
_MOST_LINES = 5
# An interval is cut this many times beyond the outermost ratio, so that one vague estimate does not squash the rest.
_FARTHEST = 30
_BEFORE_BRACKET = re.compile(r" (?=\()|(?=（)")


@dataclass(frozen=True)
class ForestRow:
    name: str  # with none, it is the second of a pair and shares the name of the row above
    value: Estimate
    shown: str = ""  # the numbers as text, from `words.brief`; by default the estimate alone
    summary: bool = False  # drawn as a diamond
    aside: bool = False  # drawn as a grey circle, for an estimate that is there to be compared with the next
    series: str = ""  # what a key calls the rows that are drawn like this one


@dataclass(frozen=True)
class Forest(Plot):
    """A panel that keeps its rows, so that it can be set afresh at another width. Its own `width` is the plot's."""

    rows: tuple[ForestRow, ...] = ()
    no_effect: float | None = None
    heads: tuple[str, str] = ("", "")

    @property
    def narrowest(self) -> int:
        """The least width of the three columns together."""
        return self._names_width(0) + _NARROWEST_PLOT + self._numbers_width()

    def at_width(self, whole: int) -> "Forest":
        """Sets the three columns to this width, or to the least that they need."""
        right = self._numbers_width()
        left = self._names_width(whole - right - max(_NARROWEST_PLOT, 0.36 * whole))
        width = max(whole - left - right, _NARROWEST_PLOT)
        rows, (low, high) = self.rows, self.x.domain or (0, 1)
        names = [_wrapped(row.name, left) for row in rows]
        numbers = [_numbers(row) for row in rows]
        name_levels, levels, height = _levels(names, numbers)
        layers = [
            *([] if self.no_effect is None else [marks.vertical(self.no_effect, ink="ink", dash="solid")]),
            *_intervals(rows, levels, low, high),
        ]
        bold = [True, *(row.summary for row in rows)]
        columns: tuple[tuple[float, int, Literal["left", "right"], list[float], list[str]], ...] = (
            (low, -left - MARGIN, "left", name_levels, [_wrapped(self.heads[0], left), *names]),
            (high, right + MARGIN, "right", levels, [_wrapped(self.heads[1], right + width / 2), *numbers]),
        )
        for edge, offset, align, heights, texts in columns:
            above = 2 + _height(texts[0]) / 2
            layers.append(marks.text(edge, [above, *heights], texts, bold=bold, align=align, offset=(offset, 0)))
        x = replace(self.x, ticks=None, overhang=min(left, right), ruled=True)
        x = replace(x, ticks=spaced_ticks(AxisScale(x, low, high, width, False), self.no_effect, _TYPE))
        y = Axis(domain=(-height, 0), scale="hidden")
        return replace(self, x=x, y=y, layers=tuple(layers), width=width, height=height, beside=(left, right))

    def _numbers_width(self) -> int:
        return math.ceil(max(lettering.width(_numbers(row), _TYPE) for row in self.rows)) + _COLUMN_GAP

    def _names_width(self, room: float) -> int:
        names = (self.heads[0], *(row.name for row in self.rows))
        lines = (_wrapped(name, max(room, _NARROWEST_NAMES)) for name in names)
        return math.ceil(max(lettering.width(text, _TYPE) for text in lines)) + _COLUMN_GAP


def forest(
    rows: Sequence[ForestRow],
    axis_title: str,
    no_effect: float | None = None,
    *,
    title: str = "",
    heads: tuple[str, str] = ("", ""),
    width: int = FULL,
) -> Forest:
    """Draws the rows, `width` pixels wide in all. `heads` stand over the names and the numbers.

    Ratios go on a log axis. An interval that runs off the axis ends in an arrowhead.
    """
    ratios = isinstance(rows[0].value, Ratio)
    scale: Literal["percent", "linear"] = "percent" if isinstance(rows[0].value, Proportion) else "linear"
    x = Axis(axis_title, _domain([row.value for row in rows], no_effect, ratios), "log" if ratios else scale)
    return Forest(x, Axis(), (), title, rows=tuple(rows), no_effect=no_effect, heads=heads).at_width(width)


def _wrapped(name: str, column: float) -> str:
    return "\n".join(lettering.wrapped(lettering.capitalized(name), _TYPE, column - _COLUMN_GAP, _MOST_LINES))


def _numbers(row: ForestRow) -> str:
    """A very long interval goes whole below its estimate."""
    shown = row.shown or parts(row.value).estimate
    return _BEFORE_BRACKET.sub("\n", shown, count=1) if lettering.width(shown, _TYPE) > _WIDEST_NUMBERS else shown


def _height(text: str) -> int:
    return _LINE * (1 + text.count("\n"))


def _levels(names: Sequence[str], numbers: Sequence[str]) -> tuple[list[float], list[float], int]:
    """The middle of each name and of each interval, in pixels below the top, and the height of them all."""
    starts = [row for row, name in enumerate(names) if name or not row]
    name_levels: list[float] = []
    levels: list[float] = []
    top = 0
    for start, stop in zip(starts, [*starts[1:], len(names)], strict=True):
        heights = np.array([_height(text) for text in numbers[start:stop]])
        height = max(_height(names[start]), int(heights.sum())) + _ROW_GAP
        middle = top - height / 2
        name_levels += [middle] * len(heights)
        levels += (middle + heights.sum() / 2 - heights.cumsum() + heights / 2).tolist()
        top -= height
    return name_levels, levels, -top


def _intervals(rows: Sequence[ForestRow], levels: Sequence[float], low: float, high: float) -> Iterator[Layer]:
    """The strokes, their arrowheads and the estimates, with no layer for what is absent."""
    estimates, lows, highs = np.array([(row.value.estimate, row.value.low, row.value.high) for row in rows]).T
    y, aside, summary = np.array(levels), np.array([r.aside for r in rows]), np.array([r.summary for r in rows])
    estimates = np.where((low <= estimates) & (estimates <= high), estimates, np.nan)
    inks: tuple[tuple[Ink, np.ndarray], ...] = (("muted", aside), ("fit", ~aside))
    arrows: tuple[tuple[Shape, float, np.ndarray], ...] = (("left", low, lows < low), ("right", high, highs > high))
    for ink, own in inks:
        if own.any():
            yield marks.segments(lows[own].clip(low, high), y[own], highs[own].clip(low, high), y[own], ink=ink)
        for shape, edge, is_cut in arrows:
            if (own & is_cut).any():
                yield marks.points(edge, y[own & is_cut], ink=ink, shape=shape, weight=1.6)
    symbols: tuple[tuple[Ink, Shape, float, np.ndarray], ...] = (
        ("muted", "circle", 1.2, aside),
        ("fit", "square", 1.2, ~aside & ~summary),
        ("fit", "diamond", 3, summary),
    )
    for ink, shape, weight, own in symbols:
        if own.any():
            label = rows[int(own.argmax())].series
            yield marks.points(np.where(own, estimates, np.nan), y, ink=ink, shape=shape, weight=weight, label=label)


def _domain(values: Sequence[Estimate], no_effect: float | None, ratios: bool) -> tuple[float, float]:
    """Holds the estimates and their finite ends with a little to spare, so that only a cut one reaches the edge."""

    def placed(numbers: Sequence[float | None]) -> list[float]:
        finite = [n for n in numbers if n is not None and math.isfinite(n) and (n > 0 or not ratios)]
        return [min(max(math.log(n), -600), 600) for n in finite] if ratios else finite

    centres = placed([no_effect, *(value.estimate for value in values)])
    ends = placed([end for value in values for end in (value.low, value.high)])
    if ratios and centres:
        ends = np.clip(ends, min(centres) - math.log(_FARTHEST), max(centres) + math.log(_FARTHEST)).tolist()
    shown = [*centres, *ends] or [0.0]
    spare = (max(shown) - min(shown)) * 0.04 or abs(shown[0]) / 2 or 1.0
    low, high = min(shown) - spare, max(shown) + spare
    return (math.exp(low), math.exp(high)) if ratios else (low, high)
