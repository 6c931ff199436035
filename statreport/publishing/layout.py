"""Lays a figure's panels out afresh for a printed width, so that the type is the same size at every width."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from statreport.charts.plot import Plot

COLUMNS_MM = {"single": 90.0, "one-and-a-half": 140.0, "double": 180.0}
NARROWEST_MM, WIDEST_MM = 50, 400
TALLEST_MM = 235  # a page, less a caption
TYPE_POINTS = 8
POINTS_PER_MM = 72 / 25.4

# In a chart's pixels: what axes, titles and spacing take beside a panel and above and below it.
_BESIDE, _AROUND = 72, 84
_NARROWEST_PANEL, _LOWEST_PANEL = 215, 110
_PALE = 0.22


@dataclass(frozen=True)
class Layout:
    panels: tuple[Plot, ...]
    columns: int
    millimetres: float


def laid_out(panels: Sequence[Plot], millimetres: float | None, font_size: float) -> Layout:
    """With no width, one panel takes a single column and several take two."""
    millimetres = millimetres or COLUMNS_MM["single" if len(panels) == 1 else "double"]
    pixels_per_mm = POINTS_PER_MM * font_size / TYPE_POINTS
    room = millimetres * pixels_per_mm
    # Never more than two abreast, which is how the captions describe them.
    columns = 2 if len(panels) > 1 and room >= 2 * (max(map(_narrowest, panels)) + _BESIDE) else 1
    tallest = TALLEST_MM * pixels_per_mm / math.ceil(len(panels) / columns) - _AROUND
    beside = _BESIDE / 3 if all(plot.y.scale == "hidden" for plot in panels) else _BESIDE
    return Layout(tuple(_resized(plot, room / columns - beside, tallest) for plot in panels), columns, millimetres)


def with_pale_fills(plot: Plot) -> Plot:
    """In grey, a line that crosses a translucent area has only its lightness to stand out by."""
    layers = (
        replace(layer, opacity=_PALE) if layer.mark in ("band", "boxes") and _PALE < layer.opacity < 0.7 else layer
        for layer in plot.layers
    )
    return replace(plot, layers=tuple(layers))


def _narrowest(plot: Plot) -> int:
    """Words inside a panel were fitted to its width, and would collide in less."""
    return plot.width if _has_words(plot) else min(plot.width, _NARROWEST_PANEL)


def _has_words(plot: Plot) -> bool:
    return any(layer.mark == "text" for layer in plot.layers)


def _resized(plot: Plot, room: float, tallest: float) -> Plot:
    width = max(round(room), plot.width if _has_words(plot) else 0)
    if plot.y.scale == "hidden" or plot.y.names:  # a list of rows, whose height follows from their number
        return replace(plot, width=width)
    lowest = plot.height if _has_words(plot) else _LOWEST_PANEL
    return replace(plot, width=width, height=round(max(min(plot.height * width / plot.width, tallest), lowest)))
