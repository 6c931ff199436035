"""A report's figures as Altair charts, for Python users to restyle and save."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from statreport.charts.plot import Plot, columns_for
from statreport.charts.theme import Theme
from statreport.charts.vega_lite import specification

if TYPE_CHECKING:
    import altair as alt


class Charts(Mapping[str, "alt.LayerChart | alt.ConcatChart"]):
    """By the figure's id. Each look-up makes a new chart, so that changing one changes no other."""

    def __init__(self, figures: Mapping[str, tuple[Plot, ...]], theme: Theme) -> None:
        self._figures, self._theme = figures, theme

    def __getitem__(self, figure: str) -> "alt.LayerChart | alt.ConcatChart":
        import altair as alt

        # No explorer drives these, so nothing in them is live.
        panels = [replace(p, layers=tuple(replace(a, live="") for a in p.layers)) for p in self._figures[figure]]
        whole = specification(panels, self._theme, columns_for(panels))
        charts = []
        for panel in whole.get("concat", [whole]):
            layers = [alt.Chart.from_dict(layer, validate=False) for layer in panel["layer"]]
            for layer, described in zip(layers, panel["layer"], strict=True):
                layer.data = {"values": whole["datasets"][described["data"]["name"]]}
            charts.append(
                alt.layer(*layers, **{key: panel[key] for key in ("width", "height", "title") if key in panel})
            )
        grid = {key: whole[key] for key in ("columns", "align") if key in whole}
        chart = alt.concat(*charts, **grid) if "concat" in whole else charts[0]
        styled: alt.LayerChart | alt.ConcatChart = chart.configure(**whole["config"], padding=whole["padding"])
        return styled

    def __iter__(self) -> Iterator[str]:
        return iter(self._figures)

    def __len__(self) -> int:
        return len(self._figures)

    def __repr__(self) -> str:
        return f"Charts({list(self)})"
