"""Cuts text into sentences, so that one can be dropped or given a citation."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from statreport.document.blocks import Span, Text

# A short capitalised word before a stop may be a name's abbreviation, as in St. Mary, and then ends no sentence.
_MARK = re.compile(
    r"(?P<abbreviation>\b(?:[A-Z][a-z]{0,3}|vs|al|e\.g|i\.e|approx)\.)|(?P<opening>[(（“「])|(?P<closing>[)）”」])"
    r"|(?P<end>\. +(?=[A-Z])|。 *)"
)


def sentences_of(text: Text) -> list[Text]:
    """The sentences, without the spaces between them. A stop inside brackets, quotes, code or a formula ends none."""
    characters = [(character, at) for at, span in enumerate(text) for character in span.text or [""]]
    visible = "".join("_" if text[at].kind in ("code", "math") else character or "_" for character, at in characters)
    ends = [*_ends(visible), len(visible)]
    pieces = (
        characters[start : start + len(visible[start:end].rstrip())]
        for start, end in zip([0, *ends], ends, strict=False)
    )
    return [
        tuple(replace(text[at], text="".join(c for c, _ in run)) for at, run in groupby(piece, lambda pair: pair[1]))
        for piece in pieces
        if piece
    ]


def joined(sentences: Iterable[Text], space: str) -> Text:
    return tuple(span for sentence in sentences for span in (Span(space), *sentence))[1:]


def _ends(text: str) -> Iterator[int]:
    depth = 0
    for mark in _MARK.finditer(text):
        depth = max(0, depth + (mark.lastgroup == "opening") - (mark.lastgroup == "closing"))
        if mark.lastgroup == "end" and not depth:
            yield mark.end()
