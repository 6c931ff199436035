"""The layers that a plot is made of. Each takes arrays or lists, and options named as the fields of `Layer`."""

from collections.abc import Sequence
from typing import Any, Literal, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike

from statreport.charts.plot import Dash, Ink, Layer, Mark, Shape

# Digits kept of a column's range: far finer than a pixel, and the same on every machine.
_DIGITS = 5


class Style(TypedDict, total=False):
    ink: Ink
    label: str
    live: str
    dash: Dash
    weight: float
    opacity: float
    shape: Shape
    outlined: bool
    align: Literal["left", "center", "right"]
    offset: tuple[float, float]


def line(x: ArrayLike, y: ArrayLike, **style: Unpack[Style]) -> Layer:
    """Joins the points in the order given. A NaN breaks the line, so one layer can hold many."""
    return _layer("line", style, x=x, y=y)


def band(x: ArrayLike, low: ArrayLike, high: ArrayLike, **style: Unpack[Style]) -> Layer:
    return _layer("band", {"opacity": 0.16, **style}, x=x, y=low, y2=high)


def points(x: ArrayLike, y: ArrayLike, **style: Unpack[Style]) -> Layer:
    return _layer("points", style, x=x, y=y)


def boxes(x: ArrayLike, y: ArrayLike, x2: ArrayLike, y2: ArrayLike, **style: Unpack[Style]) -> Layer:
    """Rectangles from (x, y) to (x2, y2): the bars of a histogram, or the boxes of a diagram."""
    return _layer("boxes", {"opacity": 0.45, **style}, x=x, y=y, x2=x2, y2=y2)


def segments(x: ArrayLike, y: ArrayLike, x2: ArrayLike, y2: ArrayLike, **style: Unpack[Style]) -> Layer:
    """Strokes from (x, y) to (x2, y2): residuals, or intervals."""
    return _layer("segments", style, x=x, y=y, x2=x2, y2=y2)


def horizontal(y: ArrayLike, **style: Unpack[Style]) -> Layer:
    return _layer("horizontal", {"ink": "muted", "dash": "dashed", **style}, y=y)


def vertical(x: ArrayLike, **style: Unpack[Style]) -> Layer:
    return _layer("vertical", {"ink": "muted", "dash": "dashed", **style}, x=x)


def text(
    x: ArrayLike, y: ArrayLike, words: Sequence[str], *, bold: Sequence[bool] = (), **style: Unpack[Style]
) -> Layer:
    """Words at fixed places, broken at newlines. To name a curve, give it a `label` instead."""
    layer = _layer("text", style, x=x, y=y)
    layer.data["text"] = list(words)
    if bold:
        layer.data["bold"] = list(bold)
    return layer


def _layer(mark: Mark, style: Style, **columns: ArrayLike) -> Layer:
    arrays = np.broadcast_arrays(*(np.atleast_1d(np.asarray(column, dtype=float)) for column in columns.values()))
    return Layer(mark, dict(zip(columns, map(_rounded, arrays), strict=True)), **style)


def _rounded(column: np.ndarray) -> list[Any]:
    finite = column[np.isfinite(column)]
    spread = float(np.ptp(finite)) if finite.size else 0.0
    # Values far from zero, such as timestamps, need more significant digits than their spread does.
    digits = _DIGITS + max(0, int(np.log10(np.abs(finite).max() / spread)) + 1) if spread else 12
    return [float(f"{value:.{digits}g}") if abs(value) < np.inf else None for value in column.tolist()]
