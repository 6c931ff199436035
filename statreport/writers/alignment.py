"""Lines up the decimal points of a column of right-aligned numbers, which CSS cannot do by itself."""

import math
import re

from markupsafe import Markup, escape

from statreport.charts.lettering import INTERVAL, Metrics
from statreport.document.blocks import Table, Text, plain

_WHOLE_PART = re.compile(r"[<>≥≤]?\s?[−+]?\d[\d,]*")
# In widths of a digit.
_DIGITS = Metrics(wide=1.8, special={**dict.fromkeys(".,  ", 0.5), **dict.fromkeys("()", 0.6), "%": 1.6})
_MOST_PADDING = 12
_ROOM_FOR_NUMBERS, _GUTTER = 76, 2.2  # across the page, beside the names of the rows; and between two columns


def paddings(table: Table) -> list[list[float]]:
    """For each cell, the header's first, the room to leave on its right, in widths of a digit."""
    rows = [table.header, *(row.cells for row in table.rows)]
    columns = [
        _column_paddings(*(plain(cells[position]) if numeric else "" for cells in rows))
        for position, numeric in enumerate(table.numeric)
    ]
    return [[max(0, round(room, 1)) for room in row] for row in zip(*columns, strict=True)]


def is_crowded(table: Table) -> bool:
    """Whether its numbers are too wide for the page unless they are set closer, with their brackets below them."""
    columns = (position for position, numeric in enumerate(table.numeric) if numeric)
    widths = (max(_width(plain(row.cells[position])) for row in table.rows) for position in columns)
    return sum(width + _GUTTER for width in widths) > _ROOM_FOR_NUMBERS


def _column_paddings(title: str, *texts: str) -> list[float]:
    """Pads one column. A word among numbers is centred on their decimal point, and a short title over them all."""
    tails = [tail for tail in map(_width_after_point, texts) if tail is not None]
    point = max(tails) if tails and max(tails) - min(tails) <= _MOST_PADDING else 0
    after_points = [_width(text) / 2 if (tail := _width_after_point(text)) is None else tail for text in texts]
    padding = [max(0, point - after) if text else 0 for text, after in zip(texts, after_points, strict=True)]
    whole = max((room + _width(text) for room, text in zip(padding, texts, strict=True)), default=0)
    return [(whole - _width(title)) / 2 if title and any(padding) else 0, *padding]


def _width_after_point(text: str) -> float | None:
    whole = _WHOLE_PART.match(text)
    return _width(text[whole.end() :]) if whole else None


def _width(text: str) -> float:
    return math.fsum(_DIGITS.widths(text))


def unbroken(text: str) -> Markup:
    """Writes text as HTML in which no line breaks inside an interval. It adds no character that a reader could copy."""
    pieces = re.split(f"({INTERVAL.pattern})", text)
    whole = Markup('<span class="sr-whole">{}</span>')
    return Markup().join(whole.format(piece) if at % 2 else escape(piece) for at, piece in enumerate(pieces))


def bracketed(cell: Text) -> tuple[str, ...]:
    """A number and the bracket after it, which a narrow screen sets on two lines. Empty for any other cell."""
    found = len(cell) == 1 and cell[0].kind == "text" and re.fullmatch(r"([^(（]+?)( \(.+\)|（.+）)", cell[0].text)
    return found.groups() if found else ()
