"""The colours and type of every chart, from templates/theme.yaml."""

from dataclasses import dataclass, replace
from typing import Any

DASHES = {"solid": [1, 0], "dashed": [6, 4], "dotted": [1.5, 3.5], "dash-dot": [8, 3, 1.5, 3]}

# Evenly spaced, so that roles which differ in hue still differ in print.
_GREYS = {"negative": "#858585", "positive": "#141414", "fit": "#303030", "accent": "#4d4d4d", "second": "#696969"}


@dataclass(frozen=True)
class Theme:
    inks: dict[str, str]
    font: str
    font_size: float

    def in_grey(self) -> "Theme":
        neutral = {"ink": "#1f1f1f", "muted": "#6b6b6b", "faint": "#bfbfbf", "grid": "#ebebeb", "third": "#9c9c9c"}
        return replace(self, inks=neutral | _GREYS)

    def config(self) -> dict[str, Any]:
        """For Vega-Lite."""
        size, ink, muted = self.font_size, self.inks["ink"], self.inks["muted"]
        return {
            "font": self.font,
            "aria": False,  # each figure has a text alternative of its own
            "view": {"stroke": None},
            "axis": {
                "domain": False,
                "ticks": False,
                "domainColor": muted,
                "tickColor": muted,
                "tickSize": 4,
                "gridColor": self.inks["grid"],
                "labelColor": muted,
                "labelFontSize": size,
                "labelPadding": 5,
                "labelLimit": 0,  # a limit makes Vega measure each label again, which is most of its time
                # Labels at the ends turn inwards, so that panels side by side have the same size.
                "labelFlush": 7,
                "labelFlushOffset": 4,
                "titleColor": ink,
                "titleFontSize": size,
                "titleFontWeight": "normal",
                "titlePadding": 6,
            },
            "axisX": {"labelOverlap": "parity", "labelSeparation": 6},
            "axisY": {"labelOverlap": False, "minExtent": 37},
            "title": {"color": ink, "fontSize": size + 1, "fontWeight": 600, "anchor": "start", "offset": 8},
            "concat": {"spacing": 24},
        }
