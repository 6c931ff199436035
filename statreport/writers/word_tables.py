"""A table in Word, with the three rules of a journal and columns that fit the page."""

from itertools import pairwise
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt

from statreport.charts import lettering
from statreport.document.blocks import Table
from statreport.writers.printed import Cell, grid
from statreport.writers.runs import unstyled
from statreport.writers.word_styles import TABLE_POINTS, element, write

_CELL_PADDING_POINTS = 12
_TIMES_WIDTH = 0.9  # of the sans-serif type that `lettering` measures
_HEAVY_RULE, _LIGHT_RULE = 8, 4  # in eighths of a point
_MOST_ROWS_ON_ONE_PAGE, _MOST_STRETCH = 25, 1.5
_WRAPPED_EMS = 7  # the least that a column of longer words or phrases is given


def add_table(file: Any, table: Table, room: float) -> None:
    """Adds a table at most `room` points wide, with rules only above, below, under the header and over a total."""
    rows, roles = grid(table), ["header", *(row.role for row in table.rows)]
    written = file.add_table(len(rows), len(table.header))
    written.autofit = False
    widths, style = _widths(rows, room), file.styles["Table Text"].style_id
    for column, width in zip(written.columns, widths, strict=True):
        column.width = Pt(width)
    for position, (row, role, line) in enumerate(zip(rows, roles, written.rows, strict=True)):
        is_header, is_last = position == 0, position == len(rows) - 1
        line._tr.get_or_add_trPr().extend(map(element, ("cantSplit", "tblHeader") if is_header else ("cantSplit",)))
        above = _HEAVY_RULE if is_header else _LIGHT_RULE if position == 1 or role == "total" else 0
        below = _HEAVY_RULE if is_last else _LIGHT_RULE if is_header else 0
        is_kept = len(rows) <= _MOST_ROWS_ON_ONE_PAGE or role in ("header", "heading")
        for cell, place, width in zip(row, line.cells, widths, strict=True):
            place.width = Pt(width)
            _rule(place, top=above, bottom=below)
            paragraph = place.paragraphs[0]
            paragraph._p.style = style  # by its id, since python-docx searches all styles for each name
            write(paragraph, cell.text, bold=is_header)
            layout = paragraph.paragraph_format
            layout.keep_with_next = is_kept
            if cell.numeric:
                # A decimal tab would look for the decimal mark of the reader's own system, which may be a comma.
                layout.alignment, layout.right_indent = WD_ALIGN_PARAGRAPH.RIGHT, Pt(cell.padding * TABLE_POINTS)


def least_width(table: Table) -> float:
    """The points that a table needs if its words wrap and its numbers do not."""
    return sum(least for least, _, _ in _needs(grid(table)))


def _needs(rows: list[list[Cell]]) -> list[tuple[float, float, float]]:
    """The least width of each column, the width at which only its header wraps, and that at which nothing does."""
    needs = []
    for header, *cells in zip(*rows, strict=True):
        whole = [_ems(unstyled(cell.text)) + cell.padding for cell in (header, *cells)]
        words = [_ems(word) for cell in (header, *cells) for word in unstyled(cell.text).split(" ")]
        body = max(whole[1:], default=0)
        least = max(body if header.numeric else min(body, _WRAPPED_EMS), min(max(words), _WRAPPED_EMS))
        needs.append((_points(least), _points(max(least, body)), _points(max(least, *whole))))
    return needs


def _ems(text: str) -> float:
    return lettering.width(text, _TIMES_WIDTH if max(text, default="") < "\u2e80" else 1)


def _points(ems: float) -> float:
    return _CELL_PADDING_POINTS + TABLE_POINTS * ems


def _widths(rows: list[list[Cell]], room: float) -> list[float]:
    """The columns' widths in points. Where room is short, headers wrap first, then words, and numbers last."""
    stages = [[0.0] * len(rows[0]), *map(list, zip(*_needs(rows), strict=True))]
    for narrow, wide in pairwise(stages):
        if sum(wide) > room:
            share = (room - sum(narrow)) / (sum(wide) - sum(narrow))
            return [low + share * (high - low) for low, high in zip(narrow, wide, strict=True)]
    return [width * min(room / sum(stages[-1]), _MOST_STRETCH) for width in stages[-1]]


def _rule(cell: Any, **sides: int) -> None:
    if any(sides.values()):
        borders = element("tcBorders")
        borders.extend(
            element(side, val="single", sz=str(size), color="000000") for side, size in sides.items() if size
        )
        cell._tc.get_or_add_tcPr().append(borders)
