"""What the writers of printed outputs share."""

from collections.abc import Iterable, Iterator
from unicodedata import east_asian_width

from statreport.document import Block, Bullets, Explorer, KeyNumbers, Row, Span, Table, Text
from statreport.wording import Words
from statreport.writers.runs import unstyled

_INDENT = Span("\u00a0" * 3)
_WIDEST_COLUMN = 36  # in characters; a longer cell wraps


def still(blocks: Iterable[Block], words: Words) -> Iterator[Block]:
    """On paper an explorer is its blocks alone, and key numbers are a list."""
    for block in blocks:
        if isinstance(block, Explorer):
            yield from still(block.blocks, words)
        elif isinstance(block, KeyNumbers):
            yield Bullets(tuple(words.text("key_number", item=item) for item in block.items))
        else:
            yield block


def styled_cells(row: Row) -> tuple[Text, ...]:
    """The role of a row, told by the type of its first cell."""
    first, *others = row.cells
    if row.role == "heading":
        first = tuple(Span(span.text, "strong") if span.kind in ("text", "live") else span for span in first)
    return ((_INDENT, *first) if row.role == "indented" else first, *others)


def column_widths(table: Table) -> list[int]:
    """In characters. A header may wrap between words, and a number never does."""
    widths = []
    for position, header in enumerate(table.header):
        cells = [unstyled(styled_cells(row)[position]) for row in table.rows]
        widths.append(4 + min(_WIDEST_COLUMN, max(map(_width, [*cells, *unstyled(header).split()]), default=0)))
    return widths


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
