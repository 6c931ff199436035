"""Has a manuscript's text cite each of its tables and figures, in the order of their numbers."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from statreport.document.blocks import Block, Figure, Paragraph, Span, Table, Text, plain
from statreport.document.wording import Words
from statreport.publishing.sentences import joined, sentences_of

_MOST_LISTED = 3  # of one kind; more are given as a range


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
        """The blocks, citing these parts: where they name them already, or else after their first interval."""
        level = self._words.plain("interval_mark")
        cut = {at: sentences_of(block.text) for at, block in enumerate(blocks) if isinstance(block, Paragraph)}
        place = None
        sentences = [(at, position, sentence) for at in cut for position, sentence in enumerate(cut[at])]
        for at, position, sentence in sentences:
            if not self._take_in_order(sentence):
                break
            place = at, position
            if level in plain(sentence).replace("\u00a0", " "):
                break
        if not (due := self._up_to(ids)):
            return list(blocks)
        self._waiting = [part for part in self._waiting if part not in due]
        labels = labels_of(due, self._words)
        if place is None:
            return [*self._words.blocks("shown", labels=labels), *blocks]
        at, position = place
        cut[at][position] = self._with_labels(cut[at][position], labels)
        return [*blocks[:at], Paragraph(joined(cut[at], self._words.space)), *blocks[at + 1 :]]

    def _take_in_order(self, sentence: Text) -> bool:
        """Ticks off what a sentence cites, unless it cites a part before its turn."""
        for span in sentence:
            if span.kind == "ref" and (due := self._up_to({span.target})):
                if len(due) > 1:
                    return False
                self._waiting.remove(due[0])
        return True

    def _up_to(self, ids: Collection[str]) -> list[Table | Figure]:
        """The waiting parts with these ids, and those of their kind with a lower number."""
        last = {type(part): at for at, part in enumerate(self._waiting) if part.id in ids}
        return [part for at, part in enumerate(self._waiting) if at <= last.get(type(part), -1)]

    def _with_labels(self, sentence: Text, labels: list[str]) -> Text:
        *start, last = sentence
        words = last.text.rstrip(".。:：")
        cited = self._words.space + self._words.plain("see", labels=labels)
        return (*start, replace(last, text=words), Span(cited + last.text[len(words) :]))
