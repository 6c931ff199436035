"""Divides a report between a manuscript, which has what a paper prints, and a supplement, which has the rest."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from statreport.document.blocks import (
    Block,
    Callout,
    Figure,
    Paragraph,
    Section,
    Span,
    Table,
    Text,
    blocks_in,
    numbered_in,
    plain,
    rewritten,
)
from statreport.document.numbering import labelled
from statreport.document.wording import Words
from statreport.publishing.mentions import Mentions, labels_of
from statreport.publishing.sentences import joined, sentences_of
from statreport.report.study import Study
from statreport.version import VERSION
from statreport.writers.printed import for_paper

_SHORT_PARAGRAPH = 250  # characters; in the Methods, the next paragraph of its analysis runs on


class Paper:
    """The blocks of both files. `parts` are the main tables and figures, in the order of their numbers."""

    def __init__(self, study: Study) -> None:
        self.words = words = replace(study.words, names=("manuscript",))
        self._study, document = study, study.document
        moved = (s for s in blocks_in(document.blocks, Section) if s.role in ("methods", "results"))
        headings = {section.id: words.plain(f"heading.{section.role}") for section in moved}
        self._blocks = _printable(labelled(document.blocks, headings), replace(words, names=("hosts",)))
        counted = numbered_in(self._blocks)
        self.parts = [counted[name] for name in document.main]
        self.supplementary = [part for name, part in counted.items() if name not in document.main]
        self._analyses = [b for b in self._blocks if isinstance(b, Section) and b.role == "analysis"]

    def text(self) -> tuple[Section, Section]:
        """The Methods and the Results."""
        return self.headed("methods", self._methods()), self.headed("results", self._results())

    def credits(self) -> list[Block]:
        credits = dict.fromkeys(account.credit for account in self._study.data.values() if account.credit)
        return [Paragraph(self.words.text("credit", credit=credit), "note") for credit in credits]

    def supplement(self) -> tuple[Block, ...]:
        own = (b for b in self._blocks if not _is_authors(b))
        return tuple(self._left_over(own, [*self.parts, *(b for a in self._analyses for b in _told(a))]))

    def headed(self, name: str, blocks: Iterable[Block]) -> Section:
        return Section(name, self.words.text(f"heading.{name}"), tuple(blocks))

    def _methods(self) -> Iterator[Block]:
        said: set[str] = set()
        for analysis in self._analyses:
            blocks = _with_role(analysis, "methods")
            # Which patients an analysis took is said of each, even in the same words.
            said -= set(map(plain, _limits(analysis, blocks)))
            yield from self._without(said, blocks)
            said |= set(map(plain, _sentences(blocks)))
        yield from self.words.blocks("software", version=VERSION)

    def _without(self, said: set[str], blocks: Sequence[Block]) -> list[Block]:
        kept: list[Block] = []
        for block in blocks:
            if not isinstance(block, Paragraph):
                kept.append(block)
            elif new := [sentence for sentence in sentences_of(block.text) if plain(sentence) not in said]:
                if kept and isinstance(last := kept[-1], Paragraph) and len(plain(last.text)) < _SHORT_PARAGRAPH:
                    new, kept = [last.text, *new], kept[:-1]
                kept.append(Paragraph(joined(new, self.words.space)))
        return kept

    def _results(self) -> Iterator[Block]:
        mentions = Mentions(self.parts, self.words)
        yield from self._account(mentions)
        kinds = [type(result) for result in self._study.results.values()]
        # Without headings, a reader could not tell two analyses of one kind apart.
        are_headed = len(set(kinds)) < len(kinds)
        for block in self._blocks:
            if _is_authors(block):
                yield block
            elif isinstance(block, Section) and block.role != "sources":
                blocks = self._of_analysis(block, mentions) if block.role else mentions.citing([], numbered_in([block]))
                yield from [replace(block, blocks=tuple(blocks))] if are_headed and blocks else blocks
        yield from mentions.citing([], [part.id for part in self.parts])
        if self.supplementary:
            yield from self.words.blocks("more", labels=labels_of(self.supplementary, self.words))

    def _account(self, mentions: Mentions) -> list[Block]:
        """Who was included and who excluded, unless all were analysed."""
        account = self._study.data.get("data")
        if account is None or not (account.outside_where or account.excluded):
            return []
        eligible = account.kept + sum(rule.count for rule in account.excluded)
        facts = {"total": eligible + account.outside_where, "eligible": eligible, "conditions": self._study.conditions}
        diagrams = [figure.id for figure in blocks_in(self._blocks[-1:], Figure) if mentions.is_next(figure.id)]
        return mentions.citing(self.words.blocks("account", account=account, **facts), diagrams)

    def _of_analysis(self, analysis: Section, mentions: Mentions) -> list[Block]:
        told = list(rewritten(tuple(_told(analysis)), _unemphasised))
        if (limits := _limits(analysis, _with_role(analysis, "methods")[:1])) and isinstance(told[0], Paragraph):
            told[0] = Paragraph(joined([*limits, told[0].text], self.words.space))
        flows = [b for b in analysis.blocks if isinstance(b, Section) and b.id == f"{analysis.id}-participants"]
        blocks = mentions.citing(told, numbered_in(b for b in analysis.blocks if b not in flows))
        if diagrams := [figure for figure in blocks_in(flows, Figure) if mentions.is_next(figure.id)]:
            place = (Span(diagrams[0].label, "ref", diagrams[0].id),)
            blocks += mentions.citing(self.words.blocks("flow", place=place), [diagrams[0].id])
        return [*blocks, *(b for b in analysis.blocks if isinstance(b, Callout) and b.tone == "warning")]

    def _left_over(self, blocks: Iterable[Block], taken: Sequence[Block]) -> Iterator[Block]:
        for block in blocks:
            if isinstance(block, Section):
                if block.role not in ("methods", "results") and (inner := tuple(self._left_over(block.blocks, taken))):
                    yield replace(block, blocks=inner)
            elif not (any(block is own for own in taken) or (isinstance(block, Callout) and block.tone == "warning")):
                yield block


def _printable(blocks: Iterable[Block], words: Words) -> tuple[Block, ...]:
    kept = (
        b for b in for_paper(blocks, words) if not (isinstance(b, Paragraph) and (b.role == "pointer" or not b.text))
    )
    return tuple(replace(b, blocks=_printable(b.blocks, words)) if isinstance(b, Section) else b for b in kept)


def _is_authors(block: Block) -> bool:
    """Whether a block outside the analyses is the author's text. The only note there is the report's description."""
    if isinstance(block, Section):
        return block.role == "authors"
    return not (isinstance(block, Paragraph) and block.role == "note")


def _with_role(analysis: Section, role: str) -> list[Block]:
    sections = (section for section in blocks_in(analysis.blocks, Section) if section.role == role)
    return [block for section in sections for block in section.blocks if not isinstance(block, Table | Figure)]


def _told(analysis: Section) -> list[Block]:
    """What the Results say of an analysis. A scenario has no wording for a paper, and gives its setting and lead."""
    lead, *others = analysis.blocks
    setting = (block for block in others if isinstance(block, Paragraph) and block.follows and block.role == "body")
    return _with_role(analysis, "results") or [*setting, lead]


def _limits(analysis: Section, methods: Iterable[Block]) -> list[Text]:
    """The sentences on which rows an analysis took, which are those that its opening note shares with `methods`."""
    noted = _sentences(block for block in analysis.blocks if isinstance(block, Paragraph) and block.role == "note")
    stated = set(map(plain, _sentences(methods)))
    return [sentence for sentence in noted if plain(sentence) in stated]


def _sentences(blocks: Iterable[Block]) -> list[Text]:
    return [sentence for block in blocks if isinstance(block, Paragraph) for sentence in sentences_of(block.text)]


def _unemphasised(item: Block | Span) -> Block | Span:
    return Span(item.text) if isinstance(item, Span) and item.kind == "strong" else item
