"""Puts the author's own captions and text into a report."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from statreport.document.blocks import Block, Section, Text, numbered_in, parts_in, spliced
from statreport.document.parts import part_named
from statreport.document.wording import Words
from statreport.engine.run import AnalysisRun
from statreport.report.authors_text import AuthorsText
from statreport.report.values import Value, look_up, values_of
from statreport.results import as_json
from statreport.spec.load import SpecFile

if TYPE_CHECKING:
    from statreport.data.account import Account


def with_authors_words(
    placed: Mapping[int, list[Block]],
    sources: Section,
    spec: SpecFile,
    runs: Sequence[AnalysisRun],
    accounts: Mapping[str, "Account"],
    words: Words,
) -> dict[int, list[Block]]:
    """`placed` has the blocks of each analysis, by its position in the spec."""

    @cache
    def values() -> Value:
        subgroups = {run.spec.id: run.subgroups for run in runs if run.subgroups}
        return values_of({run.spec.id: run.result for run in runs}, subgroups, {"data": as_json(dict(accounts))}, words)

    parts = parts_in([*(block for blocks in placed.values() for block in blocks), sources])
    author = AuthorsText(spec.path.name, lambda address: look_up(values(), address), parts, words.space)
    written = dict(placed)
    for position, analysis in spec.analyses.items():
        captions: dict[str, Text] = {}
        for name, markdown in analysis.captions.items():
            with spec.placing("analyses", position, "captions", name):
                counted = list(numbered_in(placed[position]).values())
                captions[part_named(name, counted, analysis.id).id] = author.line(markdown)
        written[position] = _captioned(placed[position], captions)
    for number, (position, markdown) in enumerate(spec.texts.items(), 1):
        with spec.placing("analyses", position, "text"):
            written[position] = author.blocks(markdown, f"text-{number}")
    return written


def _captioned(blocks: Sequence[Block], captions: Mapping[str, Text]) -> list[Block]:
    own = {id: replace(block, caption=captions[id]) for id, block in numbered_in(blocks).items() if id in captions}
    return list(spliced(blocks, lambda block: [own.get(getattr(block, "id", ""), block)]))
