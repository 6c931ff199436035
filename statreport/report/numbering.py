"""Numbers the figures and tables in reading order, and writes those numbers into the references to them."""

from collections import Counter
from dataclasses import fields, is_dataclass, replace
from typing import Any

from statreport.charts.plot import Plot
from statreport.document import Document, Figure, Section, Span, Table, plain, walk
from statreport.wording import Words


def numbered(document: Document, words: Words) -> Document:
    counts: Counter[str] = Counter()
    labels: dict[str, str] = {}
    for block in walk(document.blocks):
        if isinstance(block, Figure | Table | Section):
            kind = type(block).__name__.lower()
            counts[kind] += 1
            labels[block.id] = (
                plain(block.title)
                if isinstance(block, Section)
                else words.plain(f"label.{kind}", number=str(counts[kind]))
            )
    return replace(document, summary=_labelled(document.summary, labels), blocks=_labelled(document.blocks, labels))


def _labelled(item: Any, labels: dict[str, str]) -> Any:
    if isinstance(item, Span):
        return replace(item, text=item.text or labels[item.target]) if item.kind == "ref" else item
    if isinstance(item, tuple):
        return tuple(_labelled(part, labels) for part in item)
    if not is_dataclass(item) or isinstance(item, (Plot, type)):
        return item
    parts = {field.name: _labelled(getattr(item, field.name), labels) for field in fields(item)}
    return replace(item, **parts | ({"label": labels[item.id]} if isinstance(item, Figure | Table) else {}))
