"""Puts first the parts of an analysis that a paper would print, and folds the rest away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from statreport.document.blocks import (
    Block,
    Explorer,
    Figure,
    Paragraph,
    Part,
    Section,
    Span,
    Table,
    blocks_in,
    numbered_in,
    parts_in,
    spliced,
)
from statreport.document.wording import Words


def arranged(blocks: Sequence[Block], shown: Sequence[str], words: Words) -> list[Block]:
    """The parts with the ids `shown` in that order, then any lesson, and then the other blocks in folds.

    A part that is taken out of a section leaves a pointer there. Prose outside any section goes with the part after it.
    """
    movable = _movable(blocks, shown)
    groups = _with_their_prose(blocks)
    opened: list[Block] = []
    for part in movable.values():
        own = groups.pop(part.id, None) or [*_original_note(blocks, part), part]
        opened += [
            replace(b, folded=False) if isinstance(b, Section) else b for b in own if b not in opened or b is part
        ]

    def pointer(block: Block) -> list[Block]:
        if isinstance(block, Part) and block.id in movable:
            is_counted = isinstance(block, Table | Figure)
            place = Span("" if is_counted else words.plain("folding.above"), "ref", block.id)
            return [Paragraph(words.text("folding.see", place=(place,), is_counted=is_counted), "pointer")]
        return [block]

    rest = spliced((block for group in groups.values() for block in group), pointer)
    sections = [block for block in rest if isinstance(block, Section)]
    loose = [block for block in rest if not isinstance(block, Section)]
    if not parts_in(loose):
        opened, loose = [*opened, *loose], []
    folds = [*([words.section("details", loose)] if loose else []), *(s for s in sections if s.role != "lesson")]
    return [*opened, *(s for s in sections if s.role == "lesson"), *(replace(s, folded=True) for s in folds)]


def printed_in(blocks: Sequence[Block], named: Sequence[str]) -> Iterator[str]:
    """The ids of the tables and figures that stand open. In an explorer, lesson or fold only the `named` count."""
    for block in blocks:
        if isinstance(block, Table | Figure):
            yield block.id
        elif isinstance(block, Section) and not block.folded and block.role != "lesson":
            yield from printed_in(block.blocks, named)
        else:
            yield from (name for name in numbered_in([block]) if name in named)


def _movable(blocks: Sequence[Block], shown: Sequence[str]) -> dict[str, Part]:
    """The parts to move, by id. An explorer moves whole, and so does a section that would be left empty."""
    wholes = {part.id: part for part in parts_in(blocks)}
    for section in blocks_in(blocks, Section):
        if len(section.blocks) == 1 and isinstance(only := section.blocks[0], Part):
            wholes[only.id] = section
    for explorer in blocks_in(blocks, Explorer):
        wholes |= dict.fromkeys((part.id for part in parts_in(explorer.blocks)), wholes[explorer.id])
    chosen = {wholes[name].id: wholes[name] for name in shown}
    inner = {inside.id for part in chosen.values() for inside in parts_in([part])[1:]}
    return {name: part for name, part in chosen.items() if name not in inner}


def _with_their_prose(blocks: Sequence[Block]) -> dict[str, list[Block]]:
    """Each outermost part by its id, with the prose that leads up to it. The last also has any prose that is left."""
    groups: dict[str, list[Block]] = {}
    prose: list[Block] = []
    last = ""
    for block in blocks:
        if isinstance(block, Section):
            groups[block.id] = [block]
        elif isinstance(block, Part):
            groups[block.id], prose, last = [*prose, block], [], block.id
        else:
            prose.append(block)
    return groups | {last: [*groups.get(last, ()), *prose]}


def _original_note(blocks: Sequence[Block], part: Part) -> list[Block]:
    """The note that a part stands under in its section, if it cannot follow an explorer."""
    home = next(section for section in blocks_in(blocks, Section) if any(block is part for block in section.blocks))
    notes = (block for block in home.blocks if isinstance(block, Paragraph) and block.role == "original")
    return [] if isinstance(part, Explorer | Section) else list(notes)
