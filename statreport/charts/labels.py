"""Finds a clear place for each layer's label beside its marks. Those that find none go in a key below the panel."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from statreport.charts import lettering
from statreport.charts.plot import Layer, Plot
from statreport.charts.scales import AxisScale, tick_names, title_lines

SWATCH = 18  # the width of a key's sample of the marks
_CELL = 3  # pixels in a cell of the map of what is taken
_GAP = 5  # between a label and its marks
_PLACES_TRIED = 24
_CLEARLY = 2  # pixels by which a label is nearer to its own curve than to any other
_SIDES = ((0, -1), (1, -1), (-1, -1), (1, 0), (1, 1), (-1, 1), (0, 1), (-1, 0))

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Label:
    """In pixels from the panel's top left corner, `x` at the start of the text and `y` at its middle."""

    layer: Layer
    text: str
    x: float
    y: float
    in_key: bool = False
    rides_at: float | None = None  # how far along a live curve the point is from which `x` and `y` are measured


def place_labels(plot: Plot, x: AxisScale, y: AxisScale, size: float) -> list[Label]:
    named = list({layer.label: layer for layer in plot.layers if layer.label}.values())
    beside = [layer for layer in named if _can_carry_a_label(layer)]
    placed: list[Label] = []
    if beside:
        canvas = _Canvas(plot, x, y, size)
        # ROC curves run close together, and leave the corner below them empty.
        if plot.is_square and not any(layer.live for layer in named):
            return canvas.corner_key(named) or _key(named, plot, size)
        placed = [label for layer in beside if (label := canvas.label(layer))]
    return placed + _key([layer for layer in named if all(layer is not p.layer for p in placed)], plot, size)


def _can_carry_a_label(layer: Layer) -> bool:
    if layer.live:  # the label rides on one of the curve's points
        return layer.mark == "line" and len(layer.data["x"]) >= _PLACES_TRIED
    return layer.mark != "band" and (layer.mark not in ("points", "segments") or len(layer.data["x"]) == 1)


def _key(layers: list[Layer], plot: Plot, size: float) -> list[Label]:
    line_height, room = size + 4, plot.width + plot.beside[1]
    labels: list[Label] = []
    left, middle = 0.0, plot.height + _axis_height(plot, size) + line_height
    for layer in layers:
        lines = lettering.wrapped(lettering.capitalized(layer.label), size, room - SWATCH - _GAP)
        needed = SWATCH + _GAP + lettering.width("\n".join(lines), size)
        if left and left + needed > room:
            left, middle = 0.0, middle + line_height * (1 + labels[-1].text.count("\n"))
        labels.append(Label(layer, "\n".join(lines), left + SWATCH + _GAP, middle, in_key=True))
        left += needed + 12 if len(lines) == 1 else room
    return labels


def _axis_height(plot: Plot, size: float) -> float:
    if plot.x.scale == "hidden":
        return 0
    names = max(map(len, tick_names(plot.x, plot.width, size)), default=1)
    return 8 + 4 * plot.x.ruled + (size + 2) * (names + len(title_lines(plot.x, plot.width, size)))


class _Canvas:
    def __init__(self, plot: Plot, x: AxisScale, y: AxisScale, size: float) -> None:
        self._plot, self._x, self._y, self._size = plot, x, y, size
        self._boxes = [box for layer in plot.layers if layer.mark == "text" for box in self._text_boxes(layer)]
        self._outlines = {id(layer): list(self._outline(layer)) for layer in plot.layers}
        taken = [[0] * (plot.width // _CELL + 2) for _ in range(plot.height // _CELL + 2)]
        for layer in plot.layers:
            for left, top in self._outlines[id(layer)] if layer.mark != "band" else ():
                taken[int(top) // _CELL + 1][int(left) // _CELL + 1] = 1
        # A summed-area table counts what lies under any box in four look-ups.
        self._sums: list[list[int]] = list(
            accumulate((list(accumulate(row)) for row in taken), lambda a, b: list(map(int.__add__, a, b)))
        )

    def label(self, layer: Layer) -> Label | None:
        text = lettering.printable(lettering.capitalized(layer.label))
        width, height = lettering.width(text, self._size), self._size
        outline = self._outlines[id(layer)]
        anchors = outline[:: max(1, len(outline) // _PLACES_TRIED)]
        clear: list[tuple[float, Box]] = []  # each with its cost
        for position, (x, y) in enumerate(anchors):
            for across, down in _SIDES[:1] if layer.mark == "boxes" else _SIDES:
                gap = _GAP + (4 if layer.mark == "points" else 0) + (0 if across and down else 2)
                left, top = x + across * (gap + width / 2) - width / 2, y + down * (gap + height / 2) - height / 2
                box = (left, top, left + width, top + height)
                preference = y / 20 if layer.mark == "boxes" else 6 * abs(position / len(anchors) - 0.6)
                if self._is_clear(box):
                    clear.append((self._taken(box, 16) + preference, box))
        best = next((box for _, box in sorted(clear) if self._is_nearest(layer, box)), None)
        if best is None:
            return None
        self._boxes.append(best)
        start = (best[0], best[1] + height / 2)
        if not layer.live:
            return Label(layer, text, *start)
        points = list(filter(None, self._points(layer)))
        nearest = min(points, key=lambda point: math.dist(point, (start[0] + width / 2, start[1])))
        share = points.index(nearest) / (len(points) - 1)
        return Label(layer, text, start[0] - nearest[0], start[1] - nearest[1], rides_at=share)

    def corner_key(self, layers: list[Layer]) -> list[Label]:
        """A key in the bottom right corner, or nothing if that is not clear."""
        size, right, bottom = self._size, self._plot.width - _GAP, self._plot.height - 2.0 * _GAP
        texts = [lettering.printable(lettering.capitalized(layer.label)) for layer in layers]
        left, top = right - max(lettering.width(text, size) for text in texts), bottom - (size + 4) * len(layers)
        if not self._is_clear((left - SWATCH - _GAP, top, right, bottom)):
            return []
        rows = enumerate(zip(layers, texts, strict=True))
        return [Label(layer, text, left, top + (size + 4) * (row + 0.5), in_key=True) for row, (layer, text) in rows]

    def _is_nearest(self, layer: Layer, box: Box) -> bool:
        """Whether words in the box would be taken for this layer's, and not for those of another that has a name."""
        left, top, right, bottom = box

        def distance(of: Layer) -> float:
            points = self._outlines[id(of)]
            return min(
                (math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom)) for x, y in points), default=99
            )

        rivals = (other for other in self._plot.layers if other.label not in ("", layer.label) and other.mark == "line")
        return distance(layer) + _CLEARLY < min(map(distance, rivals), default=math.inf)

    def _is_clear(self, box: Box) -> bool:
        left, top, right, bottom = box
        inside = left >= 0 and top >= 0 and right <= self._plot.width and bottom <= self._plot.height
        apart = all(left > b[2] + 4 or right < b[0] - 4 or top > b[3] + 2 or bottom < b[1] - 2 for b in self._boxes)
        return inside and apart and not self._taken(box, 1)

    def _taken(self, box: Box, margin: float) -> int:
        left, top = (max(0, int(edge - margin) // _CELL) for edge in box[:2])
        right = min(len(self._sums[0]) - 1, int(box[2] + margin) // _CELL + 1)
        bottom = min(len(self._sums) - 1, int(box[3] + margin) // _CELL + 1)
        return self._sums[bottom][right] - self._sums[top][right] - self._sums[bottom][left] + self._sums[top][left]

    def _points(self, layer: Layer, x: str = "x", y: str = "y") -> list[Point | None]:
        return [
            None if a is None or b is None else (self._x.pixel(a), self._plot.height - self._y.pixel(b))
            for a, b in zip(layer.data[x], layer.data[y], strict=True)
        ]

    def _strokes(self, layer: Layer) -> list[tuple[Point | None, Point | None]]:
        width, height = self._plot.width, self._plot.height
        match layer.mark:
            case "line":
                return list(pairwise(self._points(layer)))
            case "points":
                return [(point, point) for point in self._points(layer)]
            case "segments":
                return list(zip(self._points(layer), self._points(layer, "x2", "y2"), strict=True))
            case "boxes":
                corners = (self._points(layer, x, y) for x, y in (("x", "y"), ("x", "y2"), ("x2", "y2"), ("x2", "y")))
                return [stroke for box in zip(*corners, strict=True) for stroke in pairwise(box)]
            case "horizontal":
                levels = (height - self._y.pixel(value) for value in layer.data["y"] if value is not None)
                return [((0, level), (width, level)) for level in levels]
            case "vertical":
                places = (self._x.pixel(value) for value in layer.data["x"] if value is not None)
                return [((place, height), (place, 0)) for place in places]
        return []

    def _outline(self, layer: Layer) -> Iterator[Point]:
        """Points a cell apart along the visible part of a layer's strokes."""
        for start, end in self._strokes(layer):
            if start is None or end is None:
                continue
            steps = 1 + int(min(math.dist(start, end) / _CELL, 600))
            for step in range(steps):
                x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
                if 0 <= x < self._plot.width and 0 <= y < self._plot.height:
                    yield x, y

    def _text_boxes(self, layer: Layer) -> Iterator[Box]:
        size = self._size * layer.weight
        for point, text in zip(self._points(layer), layer.data["text"], strict=False):
            if point:
                width, height = lettering.width(text, size), size * (text.count("\n") + 1)
                left = point[0] + layer.offset[0] - width * {"left": 0, "center": 0.5, "right": 1}[layer.align]
                top = point[1] + layer.offset[1] - height / 2
                yield left, top, left + width, top + height
