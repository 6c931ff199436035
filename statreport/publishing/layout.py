"""Lays a figure's panels out afresh for a printed width, so that the type is of a journal's size at every width."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from statreport.charts.forest import Forest
from statreport.charts.plot import Plot

COLUMNS_MM = {"single": 90.0, "one-and-a-half": 140.0, "double": 180.0}
NARROWEST_MM, WIDEST_MM = 50, 400
TALLEST_MM = 235  # a page, less a caption
TYPE_POINTS = 8
SMALL_TYPE_POINTS = 6.5  # for panels that would be squashed in one column, and fit two abreast at this size
_MOST_STACKED = 4
POINTS_PER_MM = 72 / 25.4

# In a chart's pixels: what axes, titles and spacing take beside a panel and above and below it.
_BESIDE, _AROUND = 72, 84
_NARROWEST_PANEL, _NARROWEST_SMALL_PANEL, _LOWEST_PANEL = 215, 150, 110
_PALE = 0.22


@dataclass(frozen=True)
class PrintLayout:
    panels: tuple[Plot, ...]
    columns: int
    millimetres: float


def laid_out(panels: Sequence[Plot], millimetres: float | None, font_size: float) -> PrintLayout:
    """Resizes and arranges panels for a width. By default one panel takes a single column and several take two."""
    millimetres = millimetres or COLUMNS_MM["single" if len(panels) == 1 else "double"]
    layout = _at_size(panels, millimetres, POINTS_PER_MM * font_size / TYPE_POINTS, _NARROWEST_PANEL)
    if layout.columns == 1 and len(panels) > _MOST_STACKED:
        smaller = _at_size(panels, millimetres, POINTS_PER_MM * font_size / SMALL_TYPE_POINTS, _NARROWEST_SMALL_PANEL)
        return smaller if smaller.columns == 2 else layout
    return layout


def _at_size(panels: Sequence[Plot], millimetres: float, pixels_per_mm: float, narrowest: int) -> PrintLayout:
    room = millimetres * pixels_per_mm
    needed = max(_least_width(plot, narrowest) for plot in panels)
    # Never more than two abreast, which is how the captions describe them.
    columns = 2 if len(panels) > 1 and room >= 2 * (needed + _BESIDE) else 1
    rows = [panels[start : start + columns] for start in range(0, len(panels), columns)]
    whole = round(room / columns - _BESIDE / 3)
    width = whole if all(plot.y.scale == "hidden" for plot in panels) else room / columns - _BESIDE
    tallest = max(TALLEST_MM * pixels_per_mm / len(rows) - _AROUND, _LOWEST_PANEL)
    resized = (
        plot.at_width(whole)
        if isinstance(plot, Forest)
        else _resized(plot, width, tallest, square=any(p.is_square for p in row))
        for row in rows
        for plot in row
    )
    return PrintLayout(tuple(resized), columns, millimetres)


def _least_width(plot: Plot, narrowest: int) -> float:
    if isinstance(plot, Forest):
        return plot.narrowest - _BESIDE * 2 / 3  # its names stand where others have an axis
    # Words inside a panel were fitted to its width, and would collide in less.
    return plot.width if plot.has_words else min(plot.width, narrowest)


def with_pale_fills(plot: Plot) -> Plot:
    """Lightens translucent areas, since in grey a line across one has only its lightness to stand out by."""
    layers = (
        replace(layer, opacity=_PALE) if layer.mark in ("band", "boxes") and _PALE < layer.opacity < 0.7 else layer
        for layer in plot.layers
    )
    return replace(plot, layers=tuple(layers))


def _resized(plot: Plot, room: float, tallest: float, *, square: bool) -> Plot:
    """Fits a panel to the room. `square` is also for a panel beside a square one, so that their axes are level."""
    width = max(round(room), plot.width if plot.has_words else 0)
    if plot.y.scale == "hidden" or plot.y.names:  # a list of rows, whose height follows from their number
        return replace(plot, width=width)
    # A narrowed panel keeps its height for as long as it is wider than tall, which leaves room for its labels.
    wanted = width if square else max(plot.height * width / plot.width, min(plot.height, width))
    height = round(max(min(wanted, tallest), plot.height if plot.has_words else _LOWEST_PANEL))
    return replace(plot, width=height if plot.is_square else width, height=height)
