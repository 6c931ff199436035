"""A Plot as an Altair chart. Users' text only ever enters as data or as a title, never as a field's name."""

from collections.abc import Sequence
from typing import Any

import altair as alt

from statreport.charts import axes, lettering
from statreport.charts.labels import SWATCH, Label, place_labels
from statreport.charts.plot import Layer, Plot
from statreport.charts.scales import scale_of
from statreport.charts.theme import DASHES, Theme

_CHANNELS = {"x": alt.X, "y": alt.Y, "x2": alt.X2, "y2": alt.Y2}
_SHAPES = {"ring": "circle", "triangle": "triangle-up"}

Rows = list[dict[str, Any]]


# Checking every object against the schema as it is made takes longer than drawing it. A test checks whole charts.
@alt.utils.schemapi.debug_mode(False)
def specification(panels: Sequence[Plot], theme: Theme, columns: int = 2) -> dict[str, Any]:
    """Vega-Lite for one panel, or for several in a grid."""
    datasets: dict[str, Rows] = {}
    # In a grid, Vega-Lite prefixes the names of each panel's scales in this way.
    prefixes = [f"concat_{position}_" for position in range(len(panels))] if len(panels) > 1 else [""]
    charts = [_Panel(plot, theme, datasets, prefix).chart() for plot, prefix in zip(panels, prefixes, strict=True)]
    chart = charts[0] if len(charts) == 1 else alt.TopLevelConcatSpec(concat=charts, columns=columns)
    drawn: dict[str, Any] = chart.to_dict(validate=False)
    # Attached last, because Altair would copy every row several times over.
    return {"$schema": alt.SCHEMA_URL, **drawn, "padding": 4, "config": theme.config(), "datasets": datasets}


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
        title: Any = lettering.wrapped(plot.title, size + 2, plot.width + 50) if plot.title else alt.Undefined
        return alt.LayerSpec(layer=layers, width=plot.width, height=plot.height, title=title)

    def _unit(self, rows: Rows, mark: dict[str, Any], encoding: dict[str, Any], live: str = "") -> Any:
        name = f"live-{self._prefix}{live}" if live else f"data-{len(self._datasets)}"
        self._datasets[name] = rows
        return alt.UnitSpec(data={"name": name}, mark=mark, encoding=encoding)

    def _marks(self, layer: Layer) -> Any:
        rows = [dict(zip(layer.data, values, strict=False)) for values in zip(*layer.data.values(), strict=False)]
        encoding: dict[str, Any] = {column: self._position(column) for column in layer.data if column != "text"}
        mark = self._mark(layer)
        if layer.mark == "text":
            encoding["text"] = {"field": "text"}
            rows = [{**row, "text": lettering.printable(row["text"])} for row in rows]
            lines = "(length(split(datum.text, '\\n')) - 1)"
            mark["dy"] = {"expr": f"{layer.offset[1]} - {lines} * {mark['lineHeight'] / 2}"}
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
                return {
                    "type": "line",
                    **stroke,
                    "strokeWidth": 2 * layer.weight,
                    "strokeJoin": "round",
                    "order": False,
                }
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
                lines = {"lineBreak": "\n", "lineHeight": size + 3, "baseline": "middle"}
                return {
                    "type": "text",
                    "fill": colour,
                    "fontSize": size,
                    "align": layer.align,
                    "dx": layer.offset[0],
                    **lines,
                }
        return {"type": "rule", **stroke, "strokeWidth": (1.5 if layer.mark == "segments" else 1) * layer.weight}

    def _position(self, column: str) -> Any:
        if column not in self._scales:
            return _CHANNELS[column](field=column)
        described: dict[str, Any] = {}
        scale = self._scales[column]
        # Layers share their scales and axes, so the first describes them for all.
        if column in self._undescribed:
            self._undescribed.remove(column)
            described = {
                "scale": axes.scale_definition(scale),
                "axis": axes.axis_definition(scale, self._theme.font_size),
            }
        return _CHANNELS[column](field=column, type="quantitative", stack=None, **described)

    def _swatch(self, label: Label) -> Any:
        left, right = label.x - SWATCH - 5, label.x - 5
        mark = {key: value for key, value in self._mark(label.layer).items() if key not in ("orient", "order")}
        if label.layer.mark == "points":
            mark |= {"size": 42, "opacity": max(label.layer.opacity, 0.7)}
            place = {"x": right - 5, "y": label.y}
        else:
            mark["type"], reach = ("rect", 5) if label.layer.mark in ("band", "boxes") else ("rule", 0)
            place = {"x": left, "x2": right, "y": label.y - reach, "y2": label.y + reach}
        return self._unit([{}], mark, {channel: alt.value(pixels) for channel, pixels in place.items()})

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
        mark = {**self._label_mark(), **place, "fill": self._label_ink(label), "text": label.text}
        return alt.UnitSpec(data={"name": f"live-{self._prefix}{label.layer.live}"}, transform=one_point, mark=mark)

    def _label_ink(self, label: Label) -> str:
        return self._theme.inks["ink" if label.in_key else "muted" if label.layer.ink == "faint" else label.layer.ink]

    def _label_mark(self) -> dict[str, Any]:
        return {
            "type": "text",
            "align": "left",
            "baseline": "middle",
            "lineBreak": "\n",
            "fontSize": self._theme.font_size,
        }

    def _label_text(self, labels: list[Label]) -> Any:
        rows = [
            {"left": round(label.x, 1), "middle": round(label.y, 1), "text": label.text, "ink": self._label_ink(label)}
            for label in labels
        ]
        place = {name: {"expr": f"datum.{field}"} for name, field in (("x", "left"), ("y", "middle"), ("fill", "ink"))}
        return self._unit(rows, self._label_mark() | place, {"text": {"field": "text"}})
