"""The picture of a report in the index. It is cut from the report's page, so it shows nothing that the page does not."""

import base64
import re

_CHOSEN = re.compile(rb'<meta name="statreport-picture" content="([^"]*)">')
_FIGURE = b'<figure class="sr-figure" id="'


def picture_in(page: bytes) -> str:
    """The first panel of the figure that the page names, or else of its first, as a data address. "" if it has none."""
    chosen = _CHOSEN.search(page, 0, max(page.find(b"</head>"), 0))
    figure = page.find(_FIGURE + chosen[1] + b'"' if chosen else _FIGURE)
    start = page.find(b"<svg ", figure)
    end = page.find(b"</svg>", start)
    return as_address(page[start : end + len(b"</svg>")]) if -1 < figure < start < end else ""


def as_address(panel: bytes) -> str:
    """A panel as an image of its own, whose ids cannot collide with another's."""
    opening = b'<svg xmlns="http://www.w3.org/2000/svg" font-family="Helvetica Neue, Arial, sans-serif" '
    return "data:image/svg+xml;base64," + base64.b64encode(panel.replace(b"<svg ", opening, 1)).decode()
