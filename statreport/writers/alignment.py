"""Lines up the decimal points of a column of right-aligned numbers, which CSS cannot do by itself."""

import re

from statreport.document import Table, plain

_WHOLE_PART = re.compile(r"[<>≥≤]?\s?[−+]?\d[\d,]*")
# In widths of a digit.
_WIDTHS = {**dict.fromkeys(".,  ", 0.5), **dict.fromkeys("()", 0.6), "%": 1.6, **dict.fromkeys("（）〜", 1.8)}
_MOST_PADDING = 9


def paddings(table: Table) -> list[list[float]]:
    """For each cell, the room to leave on its right, in widths of a digit."""
    columns = []
    for position, numeric in enumerate(table.numeric):
        tails = [_tail(plain(row.cells[position])) if numeric else None for row in table.rows]
        widest = max((tail for tail in tails if tail is not None), default=0)
        rooms = [0 if tail is None else round(widest - tail, 1) for tail in tails]
        columns.append(rooms if max(rooms, default=0) <= _MOST_PADDING else [0] * len(rooms))
    return [list(row) for row in zip(*columns, strict=True)]


def _tail(text: str) -> float | None:
    whole = _WHOLE_PART.match(text)
    return sum(_WIDTHS.get(character, 1) for character in text[whole.end() :]) if whole else None
