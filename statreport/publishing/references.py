"""Numbers the sources of methods in the order in which a file cites them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from statreport.document.blocks import Block, KeyNumber, Row, Span, Text
from statreport.document.prose import read_catalogue
from statreport.document.wording import Words
from statreport.errors import Refusal, quoted
from statreport.messages import tr


def read_references(folders: Sequence[Path]) -> dict[str, str]:
    """The entries by key. One in an earlier folder wins."""
    paths = (folder / "references.yaml" for folder in reversed(folders))
    return {key: entry for path in paths if path.exists() for key, entry in read_catalogue(path).items()}


class Bibliography:
    def __init__(self, entries: Mapping[str, str], words: Words) -> None:
        self._entries, self._words = entries, words
        self._numbers: dict[str, int] = {}

    def citing(self, piece: Any) -> Any:
        """A copy of any piece of a document, with numbers in place of its `cite` spans."""
        if isinstance(piece, Block | Row | KeyNumber):
            return replace(piece, **{name: self.citing(part) for name, part in vars(piece).items()})
        if not isinstance(piece, tuple):
            return piece
        runs = groupby(piece, lambda part: isinstance(part, Span) and part.kind == "cite")
        return tuple(new for cites, run in runs for new in (self._cited([*run]) if cites else map(self.citing, run)))

    def listed(self) -> list[Text]:
        """The entries cited so far."""
        return [(Span(self._entries[key]),) for key in self._numbers]

    def _cited(self, spans: Sequence[Span]) -> Text:
        for span in spans:
            if span.target not in self._entries:
                problem = tr("A sentence cites {key}, which is not among the references.", key=quoted(span.target))
                raise Refusal(problem, tr("Add it to references.yaml in the templates folder."))
        numbers = {self._numbers.setdefault(span.target, len(self._numbers) + 1) for span in spans}
        space = self._words.space and "\u00a0"
        return (Span(space + self._words.plain("citation", numbers=sorted(numbers))),)
