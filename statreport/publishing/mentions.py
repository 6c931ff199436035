"""Has a manuscript's text cite each of its tables and figures, in the order of their numbers."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from math import inf

from statreport.document.blocks import Block, Figure, Paragraph, Span, Table, Text, blocks_in, plain
from statreport.document.wording import Words
from statreport.publishing.sentences import joined, sentences_of

_MOST_LISTED = 3  # of one kind; more are given as a range
_DECIMAL, _SEVERAL = re.compile(r"(?<![<>]\s)\b\d+\.\d+"), 2


def labels_of(parts: Sequence[Table | Figure], words: Words) -> list[str]:
    """Names parts whose numbers follow each other, tables first."""
    labels = []
    for kind in (Table, Figure):
        own = [part.label for part in parts if isinstance(part, kind)]
        labels += own if len(own) <= _MOST_LISTED else [words.plain("range", first=own[0], last=own[-1])]
    return labels


class Mentions:
    """Keeps the main tables and figures that the text has yet to cite."""

    def __init__(self, parts: Iterable[Table | Figure], words: Words) -> None:
        self._waiting, self._words = list(parts), words

    def is_next(self, id: str) -> bool:
        return [part.id for part in self._up_to({id})] == [id]

    def citing(self, blocks: Sequence[Block], ids: Collection[str]) -> list[Block]:
        """The blocks, citing these parts. A sentence of their own comes first for any that can go in no other."""
        due = self._up_to(ids)
        self._waiting = [part for part in self._waiting if part not in due]
        cut = {at: sentences_of(block.text) for at, block in enumerate(blocks) if isinstance(block, Paragraph)}
        homes = [(at, position) for at in cut for position in range(len(cut[at]))]
        sentences = [cut[at][position] for at, position in homes]
        fitting = self._fitting(due, sentences)
        added = _placed(blocks_in(due, Table), sentences, fitting) | _placed(blocks_in(due, Figure), sentences, fitting)
        opening: list[Block] = []
        for number in set(added.values()):
            labels = labels_of([part for part in due if added.get(part.id) == number], self._words)
            if number < 0:
                opening = self._words.blocks("shown", labels=labels)
            else:
                at, position = homes[number]
                cut[at][position] = self._with_labels(sentences[number], labels)
        space = self._words.space
        return [*opening, *(Paragraph(joined(cut[at], space)) if at in cut else b for at, b in enumerate(blocks))]

    def _fitting(self, parts: Sequence[Table | Figure], sentences: Sequence[Text]) -> dict[str, int]:
        """For each part, the first sentence that quotes several of its numbers, or else that of the part before it.

        The first part falls back on the first sentence with an interval, or on the last.
        """
        texts, mark = list(map(plain, sentences)), self._words.plain("interval_mark").split()
        place = next((n for n, text in enumerate(texts) if all(word in text for word in mark)), len(texts) - 1)
        fitting = {}
        for part in parts:
            cells = (plain(cell) for row in part.rows for cell in row.cells) if isinstance(part, Table) else [part.alt]
            own = set(_DECIMAL.findall(" ".join(cells)))
            quoting = (n for n, text in enumerate(texts) if len(own.intersection(_DECIMAL.findall(text))) >= _SEVERAL)
            fitting[part.id] = place = next(quoting, place)
        return fitting

    def _up_to(self, ids: Collection[str]) -> list[Table | Figure]:
        """The waiting parts with these ids, and those of their kind with a lower number."""
        last = {type(part): at for at, part in enumerate(self._waiting) if part.id in ids}
        return [part for at, part in enumerate(self._waiting) if at <= last.get(type(part), -1)]

    def _with_labels(self, sentence: Text, labels: list[str]) -> Text:
        *start, last = sentence
        words = last.text.rstrip(".。:：")
        cited = self._words.space + self._words.plain("see", labels=labels)
        return (*start, replace(last, text=words), Span(cited + last.text[len(words) :]))


def _placed(parts: Sequence[Table | Figure], sentences: Sequence[Text], fitting: Mapping[str, int]) -> dict[str, int]:
    """The sentence that is to end with each part of one kind, or -1. A part that is named in its turn has none."""
    added = {}
    latest = (len(sentences) - 1, inf)  # a place is a sentence and a span in it, or its end
    for part in reversed(parts):
        places = ((n, at) for n, text in enumerate(sentences) for at, s in enumerate(text) if s.target == part.id)
        named = next(places, None)
        if named and named < latest:
            latest = named
        else:
            added[part.id] = min(fitting[part.id], latest[0] - (latest[1] < inf))
            latest = (added[part.id], inf)
    return added
