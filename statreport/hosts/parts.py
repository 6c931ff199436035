"""Chooses a part of a report, gives it anchors and numbers on a host's page, and makes the files that it needs."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple, TypeGuard

from statreport.charts.drawing import ImageKind
from statreport.document.blocks import (
    Block,
    Explorer,
    Figure,
    Paragraph,
    Part,
    Section,
    Span,
    blocks_in,
    numbered_in,
    parts_in,
    rewritten,
    spliced,
)
from statreport.document.numbering import labelled, next_labels, renamed, unused_name
from statreport.document.parts import part_named
from statreport.hosts.reports import HostedReport
from statreport.messages import speaking
from statreport.system.files import replace_files
from statreport.writers.hosted import HostedWriter

IMAGE_NAMES = f"figure-{'[0-9a-f]' * 16}.*"  # matches what `image_files` writes
_WHOLE = ""  # the id of the section that holds a whole report


@dataclass(frozen=True)
class Choice:
    """The part of a report to show. `name` replaces its anchor, and without `heading` its heading is left out."""

    part: str = _WHOLE
    name: str = ""
    heading: bool = True

    @classmethod
    def of(cls, options: Mapping[str, str]) -> "Choice":
        return cls(options.get("part", _WHOLE), options.get("name", ""), options.get("heading") != "false")


@dataclass(frozen=True)
class Placed:
    """Blocks whose ids are anchors of the page. `origins` gives the id that each has in its report."""

    blocks: tuple[Block, ...]
    origins: dict[str, str]


class Page:
    """Keeps the anchors of one page apart, and numbers its figures and tables in reading order."""

    def __init__(self) -> None:
        self.anchors: set[str] = set()
        self._counts: Counter[str] = Counter()

    def place(self, report: HostedReport, choice: Choice) -> Placed:
        with speaking(report.document.lang):
            chosen = _chosen(report, choice.part)
        blocks = chosen.blocks if isinstance(chosen, Section) and not choice.heading else (chosen,)
        prefix = _slug(choice.name or report.path.stem)
        anchors = {}
        for part in parts_in(blocks):
            is_named = part.id == _WHOLE or (part is chosen and choice.name)
            anchors[part.id] = self.anchor(prefix if is_named else f"{prefix}-{_slug(part.id)}", part)
        numbered = numbered_in(report.document.blocks)

        def unlinked(item: Block | Span) -> Block | Span:
            if isinstance(item, Span) and item.kind == "ref" and item.target not in anchors:
                # Its number would point at something else on this page.
                return Span(report.words.plain("elsewhere", label=item.text) if item.target in numbered else item.text)
            return item

        blocks = renamed(rewritten(blocks, unlinked), anchors)
        origins = {anchor: origin for origin, anchor in anchors.items()}
        return Placed(labelled(blocks, next_labels(blocks, report.words, self._counts)), origins)

    def anchor(self, wanted: str, part: Part) -> str:
        self.anchors.add(anchor := unused_name(wanted, self.anchors))
        return anchor


def image_files(report: HostedReport, placed: Placed, kind: ImageKind, folder: Path) -> dict[str, Path]:
    """Writes each figure to a file named after its content, and gives the files by anchor."""
    anchors = {placed.origins[part.id]: part.id for part in blocks_in(placed.blocks, Figure)}
    images = report.images(kind).of(anchors)
    paths = {name: folder / f"figure-{sha256(image).hexdigest()[:16]}.{kind}" for name, image in images.items()}
    replace_files({paths[name]: image for name, image in images.items()})
    return {anchors[name]: path for name, path in paths.items()}


def _chosen(report: HostedReport, name: str) -> Part:
    """Finds a part by its id, or by the end of its id if no other has the same."""
    document = report.document
    if name == _WHOLE:
        return Section(_WHOLE, (Span(document.title),), document.blocks)
    parts = {part.id: part for part in parts_in(document.blocks)}
    chosen = part_named(name, list(parts.values()), report.path.name)
    if not isinstance(chosen, Section):
        return chosen
    own = {part.id for part in parts_in([chosen])}

    def put_back(block: Block) -> list[Block]:
        """A section is shown whole, with what the report had moved out of it."""
        moved = (span.target for span in block.text if span.kind == "ref") if _is_pointer(block) else ()
        return [parts[name] for name in moved if name not in own] or [block]

    # Whoever asks for a section wants to see it.
    return replace(chosen, blocks=spliced(chosen.blocks, put_back), folded=False)


def _is_pointer(block: Block) -> TypeGuard[Paragraph]:
    return isinstance(block, Paragraph) and block.role == "pointer"


def _slug(name: str) -> str:
    return re.sub(r"[^\w-]+", "-", name.lower()).strip("-") or "report"


class Asset(NamedTuple):
    """A style sheet or script, named after its content so that reports share it and no browser keeps an old one."""

    name: str
    content: str


def writer_of(report: HostedReport, placed: Placed) -> HostedWriter:
    """The writer of a placed report. A figure outside its explorer does without the chart that would redraw it."""
    live = {block.id for explorer in blocks_in(placed.blocks, Explorer) for block in blocks_in(explorer.blocks, Figure)}
    drawings = {
        figure.id: [
            (svg, chart if figure.id in live else "") for svg, chart in report.drawings[placed.origins[figure.id]]
        ]
        for figure in blocks_in(placed.blocks, Figure)
    }
    return HostedWriter(report.folders, report.theme, report.document, drawings, report.words.plain("details"))


def assets_of(writer: HostedWriter, blocks: Iterable[Block]) -> list[Asset]:
    always = [_asset(writer.host_styles(), "css"), _asset(writer.scripts(()), "js")]
    return [*always, _asset(writer.all_scripts(), "js")] if blocks_in(blocks, Explorer) else always


@cache
def _asset(content: str, suffix: str) -> Asset:
    return Asset(f"statreport-{sha256(content.encode()).hexdigest()[:10]}.{suffix}", str(content))
