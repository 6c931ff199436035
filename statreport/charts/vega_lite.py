"""A Plot in Vega-Lite. Users' text only ever enters as data or as a title, never as a field's name.

It is written as plain dictionaries, which `altair_charts` turns into Altair's objects on demand. A build would pay
0.17 s to import Altair and 25 to 45 ms a panel for those objects, against under 1 ms a panel for these.
"""

from collections.abc import Sequence
from typing import Any

from statreport.charts import lettering
from statreport.charts.labels import SWATCH, Label, place_labels
from statreport.charts.plot import Layer, Plot
from statreport.charts.scales import axis_definition, scale_definition, scale_of
from statreport.charts.theme import DASHES, Theme

_SCHEMA = "https://vega.github.io/schema/vega-lite/v6.json"
_TEXT = {"type": "text", "align": "left", "baseline": "middle", "lineBreak": "\n"}
# Labels and keys are placed from the panel's own size, so that they follow when a user resizes the chart.
_WIDTH, _HEIGHT = "item.mark.group.width", "item.mark.group.height"
_SHAPES = {"ring": "circle", "triangle": "triangle-up", "left": "triangle-left", "right": "triangle-right"}

Rows = list[dict[str, Any]]


def specification(panels: Sequence[Plot], theme: Theme, columns: int = 2) -> dict[str, Any]:
    """Vega-Lite for one panel, or for several in a grid."""
    datasets: dict[str, Rows] = {}
    # In a grid, Vega-Lite prefixes the names of each panel's scales in this way.
    prefixes = [f"concat_{position}_" for position in range(len(panels))] if len(panels) > 1 else [""]
    charts = [_Panel(plot, theme, datasets, prefix).chart() for plot, prefix in zip(panels, prefixes, strict=True)]
    chart = charts[0] if len(charts) == 1 else {"concat": charts, "columns": columns}
    if charts[1:] and any(sum(plot.beside) for plot in panels):
        chart["align"] = "none"  # or every panel would be indented by the widest column of names
    if any(name.startswith("live-") for name in datasets):
        chart["usermeta"] = _for_pointing(panels[0])
    return {"$schema": _SCHEMA, **chart, "padding": 4, "config": theme.config(), "datasets": datasets}


def _for_pointing(plot: Plot) -> dict[str, Any]:
    """What an explorer needs to put a point of a curve into words."""
    axes = {
        name: {
            "title": axis.title,
            "scale": axis.scale,
            "names": [*zip(axis.ticks or (), axis.names or (), strict=False)],
        }
        for name, axis in (("x", plot.x), ("y", plot.y))
    }
    return {**axes, "labels": [layer.label for layer in plot.layers]}


class _Panel:
    def __init__(self, plot: Plot, theme: Theme, datasets: dict[str, Rows], prefix: str) -> None:
        self._plot, self._theme, self._datasets, self._prefix = plot, theme, datasets, prefix
        self._scales = {"x": scale_of(plot, "x"), "y": scale_of(plot, "y")}
        self._undescribed = {"x", "y"}

    def chart(self) -> Any:
        plot, size = self._plot, self._theme.font_size
        layers = [self._marks(layer) for layer in plot.layers]
        labels = place_labels(plot, self._scales["x"], self._scales["y"], size)
        layers += [self._swatch(label) for label in labels if label.in_key]
        layers += [self._riding_label(label) for label in labels if label.rides_at is not None]
        if still := [label for label in labels if label.rides_at is None]:
            layers.append(self._label_text(still))
        room = plot.width + (sum(plot.beside) or 50)
        title = {"title": lettering.wrapped(lettering.capitalized(plot.title), size + 2, room)} if plot.title else {}
        return {"layer": layers, "width": plot.width, "height": plot.height, **title}

    def _unit(self, rows: Rows, mark: dict[str, Any], encoding: dict[str, Any], live: str = "") -> Any:
        name = f"live-{self._prefix}{live}" if live else f"data-{len(self._datasets)}"
        self._datasets[name] = rows
        return {"data": {"name": name}, "mark": mark, "encoding": encoding}

    def _marks(self, layer: Layer) -> Any:
        rows = [dict(zip(layer.data, values, strict=False)) for values in zip(*layer.data.values(), strict=False)]
        encoding: dict[str, Any] = {column: self._position(column) for column in layer.data if column[0] in "xy"}
        mark = self._mark(layer)
        if layer.mark == "text":
            encoding["text"] = {"field": "text"}
            rows = [{**row, "text": lettering.printable(row["text"])} for row in rows]
            lines = "(length(split(datum.text, '\\n')) - 1)"
            mark["dy"] = {"expr": f"{layer.offset[1]} - {lines} * {mark['lineHeight'] / 2}"}
            if "bold" in layer.data:
                mark["fontWeight"] = {"expr": "datum.bold ? 600 : 'normal'"}
        elif any(scale.axis.domain for scale in self._scales.values()):
            mark["clip"] = True
        return self._unit(rows, mark, encoding, layer.live)

    def _mark(self, layer: Layer) -> dict[str, Any]:
        colour = self._theme.inks[layer.ink]
        stroke = {"stroke": colour, "opacity": layer.opacity}
        if layer.dash != "solid":
            stroke["strokeDash"] = DASHES[layer.dash]
        match layer.mark:
            case "line":
                return dict(stroke, type="line", strokeWidth=2 * layer.weight, strokeJoin="round", order=False)
            case "band":
                return {"type": "area", "fill": colour, "opacity": layer.opacity, "orient": "vertical", "order": False}
            case "boxes":
                outline = {**stroke, "opacity": 1, "strokeWidth": layer.weight} if layer.outlined else {}
                return {"type": "rect", "fill": colour, "fillOpacity": layer.opacity, **outline}
            case "points":
                hollow = layer.outlined or layer.shape == "ring"
                shape = {"shape": _SHAPES.get(layer.shape, layer.shape), "size": 42 * layer.weight, "strokeWidth": 1.3}
                return {"type": "point", "color": colour, "filled": not hollow, "opacity": layer.opacity, **shape}
            case "text":
                size = self._theme.font_size * layer.weight
                placing = {"align": layer.align, "dx": layer.offset[0], "lineHeight": size + 3}
                return {**_TEXT, **placing, "fill": colour, "fontSize": size}
        return {"type": "rule", **stroke, "strokeWidth": (1.5 if layer.mark == "segments" else 1) * layer.weight}

    def _position(self, column: str) -> Any:
        if column not in self._scales:
            return {"field": column}
        scale, position = self._scales[column], {"field": column, "type": "quantitative", "stack": None}
        # Layers share their scales and axes, so the first describes them for all.
        if column not in self._undescribed:
            return position
        self._undescribed.remove(column)
        axis = axis_definition(scale, self._theme.font_size)
        return {**position, "scale": scale_definition(scale), "axis": axis}

    def _swatch(self, label: Label) -> Any:
        left, right, below = label.x - SWATCH - 5, label.x - 5, label.y - self._plot.height
        mark = {key: value for key, value in self._mark(label.layer).items() if key not in ("orient", "order")}
        if label.layer.mark == "points":
            mark |= {"size": 42, "opacity": max(label.layer.opacity, 0.7)}
            place = {"x": right - 5, "y": _below(below)}
        else:
            mark["type"], half = ("rect", 5) if label.layer.mark in ("band", "boxes") else ("rule", 0)
            place = {"x": left, "x2": right, "y": _below(below - half), "y2": _below(below + half)}
        return self._unit([{}], mark, {channel: {"value": pixels} for channel, pixels in place.items()})

    def _riding_label(self, label: Label) -> Any:
        """It keeps its share of the way along the curve, and stays inside the panel."""
        one_point: list[dict[str, Any]] = [
            {"filter": "isValid(datum.y)"},
            {"window": [{"op": "row_number", "as": "row"}, {"op": "count", "as": "rows"}], "frame": [None, None]},
            {"filter": f"datum.row == 1 + round({label.rides_at:.4f} * (datum.rows - 1))"},
            {"calculate": repr(label.layer.live), "as": "curve"},  # by which the explorer moves it out of the way
        ]
        size, scale = self._theme.font_size, f"scale('{self._prefix}"
        right, bottom = self._plot.width - lettering.width(label.text, size), self._plot.height - size / 2
        place = {
            "x": {"expr": f"clamp({scale}x', datum.x) + {label.x:.1f}, 0, {right:.0f})"},
            "y": {"expr": f"clamp({scale}y', datum.y) + {label.y:.1f}, {size / 2}, {bottom})"},
        }
        mark = {**_TEXT, **place, "fontSize": size, "fill": self._label_ink(label), "text": label.text}
        return {"data": {"name": f"live-{self._prefix}{label.layer.live}"}, "transform": one_point, "mark": mark}

    def _label_ink(self, label: Label) -> str:
        return self._theme.inks["ink" if label.in_key else "muted" if label.layer.ink == "faint" else label.layer.ink]

    def _label_text(self, labels: list[Label]) -> Any:
        rows = [
            {"left": round(label.x, 1), "middle": round(label.y, 1), "text": label.text}
            | {"ink": self._label_ink(label), "in_key": label.in_key}
            for label in labels
        ]
        width, height, in_key = self._plot.width, self._plot.height, "datum.in_key"
        place = {
            "x": {"expr": f"datum.left * ({in_key} ? 1 : {_WIDTH} / {width})"},
            "y": {"expr": f"{in_key} ? datum.middle - {height} + {_HEIGHT} : datum.middle * ({_HEIGHT} / {height})"},
        }
        mark = {**_TEXT, **place, "fontSize": self._theme.font_size, "fill": {"expr": "datum.ink"}}
        return self._unit(rows, mark, {"text": {"field": "text"}})


def _below(pixels: float) -> dict[str, str]:
    return {"expr": f"{_HEIGHT} + {pixels:g}"}
