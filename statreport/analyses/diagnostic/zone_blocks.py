"""The table and the figure of a marker's zones."""

from typing import Any

from statreport.analyses.diagnostic import tables
from statreport.analyses.diagnostic.marker import Marker
from statreport.analyses.diagnostic.phrases import band_text
from statreport.analyses.diagnostic.zones import Zones
from statreport.charts.forest import ForestRow, forest
from statreport.charts.plot import Plot
from statreport.document.blocks import Block, Row
from statreport.document.wording import Words

_MEASURES = {
    "n_positive": "external.n_positive",
    "n_negative": "external.n_negative",
    "share": "zones.axis.share",
    "risk": "zones.axis.risk",
    "likelihood_ratio": "zones.likelihood_ratio",
}


def zone_blocks(marker: Marker, words: Words) -> list[Block]:
    """Where there are validation data, they stand beside the development data."""
    assert marker.zones
    if not marker.zones.ranges:
        return words.blocks("zones.none")
    sets = {"development": marker.zones}
    if marker.external and marker.external.zones:
        sets["validation"] = marker.external.zones
    rows: list[Row] = []
    for name, zones in sets.items():
        lines = _lines(zones, words)
        rows += tables.group(words.text(f"column.{name}"), lines, words) if marker.external else map(words.row, lines)
    zones = sets.get("validation", marker.zones)
    titles = [
        words.text("zones.titled", name=name, band=band_text(band, marker, words, with_unit=True))
        for name, band in zones.by_name.items()
    ]
    panels = [_panel(zones, measure, words) for measure in ("share", "risk")]
    return [
        *words.blocks("zones.definition"),
        words.table("zones-table", ["measure", *titles], rows),
        words.figure("zones-figure", panels, zones=zones),
    ]


def _lines(zones: Zones, words: Words) -> list[list[Any]]:
    """A line for each measure, and a column for each zone."""
    bands = zones.by_name.values()
    return [[words.text(key), *(getattr(band, name) for band in bands)] for name, key in _MEASURES.items()]


def _panel(zones: Zones, measure: str, words: Words) -> Plot:
    values = {words.plain(f"zones.name.{name}"): getattr(band, measure) for name, band in zones.by_name.items()}
    rows = [ForestRow(name, value, words.brief(value)) for name, value in values.items()]
    axis, title = words.plain(f"zones.axis.{measure}"), words.plain(f"zones.panel.{measure}")
    return forest(rows, axis, title=title, heads=words.heads("zone"))
