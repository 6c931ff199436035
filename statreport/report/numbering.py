"""Numbers the figures and tables in reading order, and writes those numbers into the references to them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from statreport.charts.plot import Plot
from statreport.document import Block, Figure, Section, Span, Table, plain, walk
from statreport.wording import Words


def numbered(blocks: Sequence[Block], words: Words) -> tuple[Block, ...]:
    counts: Counter[str] = Counter()
    labels: dict[str, str] = {}
    for block in walk(blocks):
        if isinstance(block, Figure | Table | Section):
            kind = type(block).__name__.lower()
            counts[kind] += 1
            labels[block.id] = (
                plain(block.title)
                if isinstance(block, Section)
                else words.plain(f"label.{kind}", number=str(counts[kind]))
            )
    result: tuple[Block, ...] = _labelled(tuple(blocks), labels)
    return result


def _labelled(item: Any, labels: dict[str, str]) -> Any:
    if isinstance(item, Span):
        return replace(item, text=item.text or labels[item.target]) if item.kind == "ref" else item
    if isinstance(item, tuple):
        return tuple(_labelled(part, labels) for part in item)
    if not is_dataclass(item) or isinstance(item, (Plot, type)):
        return item
    parts = {field.name: _labelled(getattr(item, field.name), labels) for field in fields(item)}
    return replace(item, **parts | ({"label": labels[item.id]} if isinstance(item, Figure | Table) else {}))
