"""The picture of a report in the index. It is cut from the page, so it shows nothing that the page does not."""

import base64
import re

_CHOSEN = re.compile(rb'<meta name="statreport-picture" content="([^"]*)">')
_FIGURE = b'<figure class="sr-figure" id="'
_OPENING = b'<svg xmlns="http://www.w3.org/2000/svg" font-family="Arial, sans-serif" style="background:#fff" '
_RULED_TABLE = b'<svg viewBox="0 0 80 60"><path d="M18 16h44m-44 9h44m-44 7h44m-44 7h44m-44 7h44" stroke="#ccc"/></svg>'


def picture_in(page: bytes) -> str:
    """The first panel of the figure that the page names, or else of its first figure, as an image's address."""
    chosen = _CHOSEN.search(page, 0, page.find(b"</head>"))
    figure = page.find(_FIGURE + chosen[1] + b'"' if chosen else _FIGURE)
    start = page.find(b"<svg ", figure)
    end = page.find(b"</svg>", start)
    panel = page[start : end + len(b"</svg>")] if -1 < figure < start < end else b""
    return f"data:image/svg+xml;base64,{base64.b64encode(as_image(panel)).decode()}"


def as_image(panel: bytes) -> bytes:
    """A panel as an image of its own, whose ids cannot collide with another's. With no panel it is a neutral sign."""
    return (panel or _RULED_TABLE).replace(b"<svg ", _OPENING, 1)
