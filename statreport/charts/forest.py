"""The forest plot: estimates with their intervals, one above the other."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from statreport.charts import lettering, marks
from statreport.charts.plot import WIDE, Axis, Layer, Plot
from statreport.formatting import parts
from statreport.results import Estimate, Proportion, Ratio

_ROW_HEIGHT = 34


@dataclass(frozen=True)
class ForestRow:
    name: str
    value: Estimate
    shown: str = ""  # the numbers as text, from `words.brief`; by default the estimate alone
    summary: bool = False  # drawn as a diamond


def forest(
    rows: Sequence[ForestRow], axis_title: str, no_effect: float | None = None, *, title: str = "", width: int = WIDE
) -> Plot:
    """Ratios go on a log axis. Names stand above their intervals, so that long ones fit on a phone."""
    kind = rows[0].value
    ratios = isinstance(kind, Ratio)
    low, high = _domain(
        [end for row in rows for end in (row.value.low, row.value.estimate, row.value.high)], no_effect, ratios
    )
    heights = [-float(position) for position in range(len(rows))]
    shown = [row.shown or parts(row.value).estimate for row in rows]
    names = [
        lettering.wrapped(row.name, 12, width - 24 - lettering.width(numbers, 12), 1)[0]
        for row, numbers in zip(rows, shown, strict=True)
    ]
    layers: list[Layer] = []
    if no_effect is not None:
        # In pieces, so that it does not run through the names.
        pieces = marks.segments(
            no_effect, [y - 0.24 for y in heights], no_effect, [y + 0.24 for y in heights], ink="muted", weight=0.7
        )
        layers.append(pieces)
    lows, highs = ([min(max(getattr(row.value, end), low), high) for row in rows] for end in ("low", "high"))
    layers.append(marks.segments(lows, heights, highs, heights, ink="fit", weight=1.2))
    for summary in sorted({row.summary for row in rows}):
        estimates = [
            row.value.estimate if row.summary == summary and low <= row.value.estimate <= high else math.nan
            for row in rows
        ]
        layers.append(
            marks.points(
                estimates, heights, ink="fit", shape="diamond" if summary else "square", weight=2.4 if summary else 1.2
            )
        )
    layers.append(marks.text(low, heights, names, align="left", offset=(0, -14)))
    layers.append(marks.text(high, heights, shown, align="right", offset=(0, -14), ink="muted"))
    x = Axis(axis_title, (low, high), "log" if ratios else "percent" if isinstance(kind, Proportion) else "linear")
    y = Axis(domain=(0.65 - len(rows), 0.65), scale="hidden")
    return Plot(x, y, tuple(layers), title, width, _ROW_HEIGHT * len(rows))


def _domain(ends: list[float], no_effect: float | None, ratios: bool) -> tuple[float, float]:
    """Holds every finite end with a little to spare, so that only an endless interval reaches the edge."""
    values = [end for end in (*ends, no_effect) if end is not None and math.isfinite(end) and (end > 0 or not ratios)]
    values = [min(max(math.log(value), -600), 600) if ratios else value for value in values] or [0.0]
    spare = (max(values) - min(values)) * 0.04 or abs(values[0]) / 2 or 1.0
    low, high = min(values) - spare, max(values) + spare
    return (math.exp(low), math.exp(high)) if ratios else (low, high)
