"""What the writers of printed outputs share."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from statreport.charts.lettering import Metrics
from statreport.document.blocks import Block, Bullets, Explorer, KeyNumbers, Paragraph, Row, Span, Table, Text
from statreport.document.wording import Words
from statreport.writers.alignment import paddings
from statreport.writers.runs import unstyled

_INDENT = Span("\u00a0" * 3)
_DIGIT_EMS = 0.5
_LONG_HASH = re.compile("[0-9a-f]{32,}")
ROWS_ON_A_PAGE = 20  # a longer table may run on to the next
_WIDEST_COLUMN = 36  # in characters; a longer cell wraps


def for_paper(blocks: Iterable[Block], words: Words) -> Iterator[Block]:
    """Replaces each explorer with its blocks, and key numbers with a list. Nothing moves on paper."""
    for block in blocks:
        if isinstance(block, Explorer):
            yield from for_paper(block.blocks, words)
        elif isinstance(block, KeyNumbers):
            yield Bullets(tuple(words.text("key_number", item=item) for item in block.items))
        elif not (isinstance(block, Paragraph) and block.role == "original"):
            yield block


class Cell(NamedTuple):
    text: Text
    numeric: bool
    padding: float  # to leave on its right, in ems, so that decimal points line up


def grid(table: Table) -> list[list[Cell]]:
    """A table's cells, row by row, with the header first."""
    texts = [table.header, *map(_styled, table.rows)]
    rooms = paddings(table)
    return [
        [Cell(text, numeric, room * _DIGIT_EMS) for text, numeric, room in zip(row, table.numeric, own, strict=True)]
        for row, own in zip(texts, rooms, strict=True)
    ]


def _styled(row: Row) -> tuple[Text, ...]:
    """A row's cells, the first made bold or indented to show the row's role."""
    first, *others = row.cells
    if row.role == "heading":
        first = tuple(Span(span.text, "strong") if span.kind in ("text", "live") else span for span in first)
    return ((_INDENT, *first) if row.role == "indented" else first, *others)


def column_widths(table: Table) -> list[int]:
    """The width of each column in characters. A header may wrap between words, and a number never does."""
    widths = []
    for header, *cells in zip(*grid(table), strict=True):
        wanted = [_width(unstyled(cell.text)) + round(cell.padding / _DIGIT_EMS) for cell in cells]
        widths.append(4 + min(_WIDEST_COLUMN, max([0, *wanted, *map(_width, unstyled(header.text).split())])))
    return widths


def breakable(text: str) -> list[str]:
    """The text cut where a line may break inside a long hash, which would otherwise run past the margin."""
    cuts = [cut for run in _LONG_HASH.finditer(text) for cut in range(run.start() + 8, run.end(), 8)]
    return [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]


def _width(text: str) -> int:
    return round(sum(Metrics(wide=2).widths(text)))
