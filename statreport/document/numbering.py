"""Gives each block an id of its own, numbers the figures and tables, and writes the numbers into the references."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, count

from statreport.document.blocks import (
    Block,
    Document,
    Explorer,
    Figure,
    KeyNumbers,
    Paragraph,
    Part,
    Piece,
    Section,
    Span,
    Table,
    blocks_in,
    numbered_in,
    parts_in,
    plain,
    rewritten,
)
from statreport.document.wording import Words


def numbered(document: Document, words: Words) -> Document:
    """The document with its labels. Its ids must be distinct already."""
    blocks = document.blocks
    labels = {section.id: plain(section.title) for section in blocks_in(blocks, Section)}
    counted = numbered_in(blocks)
    labels |= next_labels((counted[name] for name in document.main), words, Counter())
    labels |= next_labels((counted[name] for name in counted if name not in document.main), words, Counter(), "S")
    return replace(document, summary=labelled(document.summary, labels), blocks=labelled(blocks, labels))


def with_distinct_ids(blocks: Iterable[Block]) -> tuple[Block, ...]:
    return tuple(_renaming_repeats(_told_apart(tuple(blocks))))


def next_labels(blocks: Iterable[Block], words: Words, counts: Counter[str], series: str = "") -> dict[str, str]:
    """Labels such as "Table 2" for the figures and tables, by id. They go on from `counts`, which is updated."""
    labels = {}
    for name, block in numbered_in(blocks).items():
        counts[kind := type(block).__name__.lower()] += 1
        labels[name] = words.plain(f"label.{kind}", number=f"{series}{counts[kind]}")
    return labels


def labelled(piece: Piece, labels: Mapping[str, str]) -> Piece:
    """A copy with these labels, by id, on figures, tables and references. A reference must not be left blank."""

    def label(item: Block | Span) -> Block | Span:
        if isinstance(item, Figure | Table):
            return replace(item, label=labels.get(item.id, item.label))
        if isinstance(item, Span) and item.kind == "ref" and (item.target in labels or not item.text):
            return replace(item, text=labels[item.target])
        return item

    return rewritten(piece, label)


def renamed(piece: Piece, ids: Mapping[str, str]) -> Piece:
    """A copy with new ids, by the old ones, on blocks and in the references to them."""

    def rename(item: Block | Span) -> Block | Span:
        if isinstance(item, Part):
            return replace(item, id=ids.get(item.id, item.id))
        if isinstance(item, Paragraph | KeyNumbers):
            return replace(item, follows=ids.get(item.follows, item.follows))
        if isinstance(item, Span) and item.kind == "ref":
            return replace(item, target=ids.get(item.target, item.target))
        return item

    return rewritten(piece, rename)


def unused_name(wanted: str, taken: Container[str]) -> str:
    """The first of wanted, wanted-2, wanted-3 and so on that is not taken."""
    return next(name for name in chain([wanted], (f"{wanted}-{copy}" for copy in count(2))) if name not in taken)


def _told_apart(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """Renames a section that has the id of a table or figure, since references mean the table or figure."""
    counted = numbered_in(blocks)

    def rename(item: Block | Span) -> Block | Span:
        if isinstance(item, Section | Explorer) and item.id in counted:
            return replace(item, id=f"{item.id}-{type(item).__name__.lower()}")
        return item

    return rewritten(blocks, rename)


def _renaming_repeats(parts: tuple[Block, ...]) -> Iterator[Block]:
    """Renames the later of two blocks with one id, as analyses named `fit` and `fit-methods` would have."""
    taken: set[str] = set()
    for part in parts:
        own = {inner.id for inner in parts_in([part])}
        ids = {name: unused_name(name, taken | own) for name in own & taken}
        taken |= own | set(ids.values())
        yield renamed(part, ids) if ids else part
