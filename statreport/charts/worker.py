"""The process that draws. vl-convert holds the GIL, is slow to wake and deadlocks after a fork, so it lives apart.

It writes one byte when it is awake. It then reads pickled (function name, arguments) from its parent, and answers
each with (result, traceback).
"""

import base64
import json
import pickle
import sys
import traceback
import zlib
from collections.abc import Callable
from typing import Any

import vl_convert

from statreport.charts import svg

# A fixed version, and no address from which a chart could load anything.
_VERSION = "6.4"
_OPTIONS: dict[str, Any] = {"vl_version": _VERSION, "allowed_base_urls": []}
# The parts of Vega that our charts use, as vl-convert names them. The whole would make a page 70 kB larger.
_RUNTIME = """
import { View } from "/npm/vega-view@6.1.0/+esm";
import { parse } from "/npm/vega-parser@7.1.0/+esm";
import { transforms } from "/npm/vega-dataflow@6.1.0/+esm";
import * as ofData from "/npm/vega-transforms@5.1.0/+esm";
import * as ofViews from "/npm/vega-view-transforms@5.1.0/+esm";
import * as ofMarks from "/npm/vega-encode@5.1.0/+esm";
Object.assign(transforms, ofData, ofViews, ofMarks);
statreport.vega = { View, parse };
"""


def panel(chart: dict[str, Any]) -> tuple[str, str]:
    """Its SVG for a page and, if it is live, the packed chart for an explorer to redraw."""
    # The page's own font is used in the end, and measuring text takes half as long with one family as with a list.
    chart["config"]["font"] = chart["config"]["font"].partition(",")[0]
    if not any(name.startswith("live-") for name in chart["datasets"]):
        return svg.compact(vl_convert.vegalite_to_svg(chart, **_OPTIONS)), ""
    # Compiled to Vega here, which spares the page the compiler: a third of the runtime.
    compiled = vl_convert.vegalite_to_vega(chart, vl_version=_VERSION)
    drawn = svg.compact(vl_convert.vega_to_svg(compiled, allowed_base_urls=[]))
    for data in compiled["data"]:
        if data["name"].startswith("live-"):
            data["values"] = []  # the explorer computes them
    for mark in compiled["marks"]:
        mark["aria"] = False  # the figure has a text alternative of its own
    del compiled["$schema"], compiled["background"]
    return drawn, _packed(json.dumps(compiled, ensure_ascii=False, separators=(",", ":")))


def image(chart: dict[str, Any], kind: str, inches: float | None, dpi: int) -> bytes:
    """A whole figure as an "svg", "png" or "pdf" file, `inches` wide or at its natural size."""
    return images(chart, [kind], inches, dpi)[kind]


def images(chart: dict[str, Any], kinds: list[str], inches: float | None, dpi: int = 200) -> dict[str, bytes]:
    drawn = vl_convert.vegalite_to_svg(chart, **_OPTIONS)
    return {kind: _converted(drawn, kind, inches, dpi) for kind in kinds}


def _converted(drawn: str, kind: str, inches: float | None, dpi: int) -> bytes:
    # vl-convert takes a pixel to be 1/72 inch, and browsers 1/96.
    sized = svg.resized(svg.with_plain_scripts(svg.with_japanese_fonts(drawn)), inches, 96 if kind == "svg" else 72)
    if kind == "png":
        return vl_convert.svg_to_png(sized, ppi=dpi)
    return vl_convert.svg_to_pdf(sized) if kind == "pdf" else sized.encode()


def runtime() -> str:
    """The script with which a browser draws the same charts, packed."""
    return _packed(vl_convert.javascript_bundle(_RUNTIME, vl_version=_VERSION))


def _packed(text: str) -> str:
    """Compressed and in base 64, as scripts/charts.js unpacks it."""
    return base64.b64encode(zlib.compress(text.encode(), level=9)).decode()


def _rehearse() -> None:
    """The engine is slow the first time it meets each kind of mark, so it meets them while the parent computes."""
    position = {name: {"field": name, "type": "quantitative"} for name in "xy"}
    layers = [{"mark": mark, "encoding": position} for mark in ("line", "area", "point", "rule", "rect", "text")]
    rows = [{"x": step, "y": step % 7} for step in range(30)]
    chart = {"$schema": "", "title": "A", "data": {"name": "live-a"}, "layer": layers, "datasets": {"live-a": rows}}
    panel({**chart, "config": {"font": "sans-serif"}})


def serve() -> None:
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    jobs: dict[str, Callable[..., object]] = {"panel": panel, "image": image, "images": images, "runtime": runtime}
    _rehearse()
    answers.write(b"\n")
    answers.flush()
    while True:  # until the parent goes, and the read fails
        name, arguments = pickle.load(requests)
        try:
            answer = jobs[name](*arguments), ""
        except Exception:
            answer = None, traceback.format_exc()
        pickle.dump(answer, answers)
        answers.flush()


if __name__ == "__main__":
    serve()
