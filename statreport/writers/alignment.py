"""Lines up the decimal points of a column of right-aligned numbers, which CSS cannot do by itself."""

import re

from statreport.document import Table, Text, plain

_WHOLE_PART = re.compile(r"[<>≥≤]?\s?[−+]?\d[\d,]*")
# In widths of a digit.
_WIDTHS = {**dict.fromkeys(".,  ", 0.5), **dict.fromkeys("()", 0.6), "%": 1.6}
_MOST_PADDING = 12


def paddings(table: Table) -> list[list[float]]:
    """For each cell, the room to leave on its right, in widths of a digit."""
    columns = []
    for position, numeric in enumerate(table.numeric):
        texts = [plain(row.cells[position]) if numeric else "" for row in table.rows]
        tails = list(map(_tail, texts))
        widest = max((tail for tail in tails if tail is not None), default=0)
        if any(widest - tail > _MOST_PADDING for tail in tails if tail is not None):
            widest = 0
        # A word among numbers is centred on their decimal point.
        reaches = [_width(text) / 2 if tail is None else tail for text, tail in zip(texts, tails, strict=True)]
        columns.append(
            [max(0, round(widest - reach, 1)) if text else 0 for text, reach in zip(texts, reaches, strict=True)]
        )
    return [list(row) for row in zip(*columns, strict=True)]


def _tail(text: str) -> float | None:
    whole = _WHOLE_PART.match(text)
    return _width(text[whole.end() :]) if whole else None


def _width(text: str) -> float:
    return sum(_WIDTHS.get(character, 1.8 if ord(character) > 0x2E80 else 1) for character in text)


def bracketed(cell: Text) -> tuple[str, ...]:
    """A number and the bracket after it, which a narrow screen sets on two lines. Empty for any other cell."""
    found = len(cell) == 1 and cell[0].kind == "text" and re.fullmatch(r"([^(（]+?)( \(.+\)|（.+）)", cell[0].text)
    return found.groups() if found else ()
