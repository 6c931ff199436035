"""Makes Vega's SVG fit for a page: several times smaller, in the page's font, and with ids that cannot collide."""

import re
import unicodedata
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

# Stands where a writer puts the prefix that makes ids unique on its page. No text holds it, as it is not a character.
ID_PREFIX = "\ufdd0"

_UNNEEDED = {"class", "role", "pointer-events", "font-family", "version", "stroke-miterlimit"}
_DEFAULTS = {("opacity", "1"), ("transform", "translate(0,0)"), ("stroke-width", "1"), ("font-weight", "normal")}
_INHERITED = ("fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray", "font-size", "text-anchor")
_JAPANESE = re.compile("[\u3000-\u9fff\uff00-\uffef]")
_JAPANESE_FAMILY = re.compile("JP|Hiragino|Yu Gothic|Mincho|Meiryo")
_LONG_NUMBER = re.compile(r"-?\d+\.\d{2,}(?:e-?\d+)?")


def compact(svg: str) -> str:
    root = fromstring(re.sub(r' xmlns(?::xlink)?="[^"]*"', "", svg, count=2))
    # Vega counts clip paths through the life of the process, which would make the bytes depend on earlier charts.
    ids = {clip.attrib["id"]: f"{ID_PREFIX}c{number}" for number, clip in enumerate(root.iter("clipPath"))}
    for number, group in enumerate([g for g in root.iter("g") if "mark-symbol" in g.get("class", "") and len(g) > 8]):
        _as_markers(group, f"{ID_PREFIX}m{number}")
    root[:] = [child for child in root if child.tag != "rect"]  # the background is the page's
    _tidy(root, ids)
    return tostring(root, encoding="unicode").replace(" />", "/>")


def _as_markers(group: Element, name: str) -> None:
    """One invisible line with a marker at each corner takes a tenth of the bytes of a path for each point."""
    places = [point.attrib.pop("transform")[len("translate(") : -1] for point in group]
    symbol = group[0]
    group[:] = []
    SubElement(group, "marker", id=name, overflow="visible", markerUnits="userSpaceOnUse").append(symbol)
    markers = {f"marker-{end}": f"url(#{name})" for end in ("start", "mid", "end")}
    SubElement(group, "polyline", markers, points=" ".join(places))


def _tidy(element: Element, ids: dict[str, str]) -> None:
    kept: list[Element] = []
    for child in element:
        if child.get("class") in ("background", "foreground") or child.get("opacity") == "0":
            continue
        _tidy(child, ids)
        if child.tag == "g" and not child.attrib:
            kept.extend(child)
        elif child.tag not in ("g", "defs") or len(child):
            kept.append(child)
    element[:] = kept
    element.attrib = dict(filter(None, (_attribute(name, value, ids) for name, value in element.attrib.items())))
    if element.tag == "g" and len(kept) > 1:
        for name in _INHERITED:
            if len(shared := {child.get(name) for child in kept}) == 1 and None not in shared:
                for child in kept:
                    element.set(name, child.attrib.pop(name))


def _attribute(name: str, value: str, ids: dict[str, str]) -> tuple[str, str] | None:
    if name in ("d", "transform", "points", "x2", "y2"):
        value = _LONG_NUMBER.sub(lambda number: f"{round(float(number[0]), 1):.12g}", value)
    elif name == "id":
        value = ids.get(value, value)
    elif name == "clip-path":
        value = f"url(#{ids[value[len('url(#') : -1]]})"
    return None if name in _UNNEEDED or name.startswith("aria-") or (name, value) in _DEFAULTS else (name, value)


def with_japanese_fonts(svg: str) -> str:
    """Unlike a browser, the renderer takes a missing character from any font at all, Chinese and serif ones too."""

    def reordered(found: re.Match[str]) -> str:
        families = sorted(found[2].split(", "), key=lambda family: not _JAPANESE_FAMILY.search(family))
        return f"{found[1]}{', '.join(families)}{found[3]}" if _JAPANESE.search(found[3]) else found[0]

    return re.sub(r'(<text [^>]*?font-family=")([^"]*)(".*?</text>)', reordered, svg)


def with_plain_scripts(svg: str) -> str:
    """Arial lacks most raised and lowered digits, and the renderer then sets the whole label in another font."""

    def shifted(run: re.Match[str]) -> str:
        digits = unicodedata.normalize("NFKC", run[0])
        return f'<tspan baseline-shift="{run.lastgroup}" font-size="70%">{digits}</tspan>'

    return re.sub("(?:(?P<super>[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻]+)|(?P<sub>[₀₁₂₃₄₅₆₇₈₉₊₋]+))(?=[^<>]*<)", shifted, svg)


def resized(svg: str, inches: float | None, pixels_per_inch: int) -> str:
    """The same drawing, `inches` wide. With None it is as large as on a page."""

    def size(found: re.Match[str]) -> str:
        width, height = float(found[1]), float(found[2])
        factor = pixels_per_inch * (inches / width if inches else 1 / 96)
        return f'width="{width * factor:.2f}" height="{height * factor:.2f}"'

    return re.sub(r'width="([\d.]+)" height="([\d.]+)"', size, svg, count=1)
