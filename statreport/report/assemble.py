"""Puts the chapters of a spec's analyses together as one Document, in the same order for every kind."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from statreport.document.blocks import Block, Callout, Document, KeyNumbers, Paragraph, Section, Span, Text
from statreport.document.numbering import numbered
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter
from statreport.engine.plugins import blamed_on_package
from statreport.engine.run import AnalysisRun
from statreport.report.checklist import checklist_section
from statreport.report.findings import worded
from statreport.report.participants import participants_section
from statreport.report.provenance import (
    RowsUsed,
    conditions_in_words,
    data_blocks,
    definitions_table,
    notes_on,
    validation_source,
)
from statreport.report.study import Remark
from statreport.results import as_reported
from statreport.spec.base import DataAnalysisSpec
from statreport.spec.load import SpecFile
from statreport.spec.variables import Codebook
from statreport.version import VERSION

if TYPE_CHECKING:
    from statreport.data.account import Account

_PHRASES = ("contents", "reset", "explorer", "formula")


def assemble(
    spec: SpecFile, runs: Sequence[AnalysisRun], accounts: Mapping[str, "Account"], words: Words
) -> tuple[Document, tuple[Remark, ...]]:
    blocks: list[Block] = [Paragraph((Span(spec.report.description),), "note")] if spec.report.description else []
    remarks: list[Remark] = []
    chapters = []
    for position, run in zip(spec.analyses, runs, strict=True):
        with spec.placing("analyses", position), blamed_on_package(run.spec.type):
            chapters.append(chapter := _chapter(run))
            reviewed = [worded(finding, run.spec, run.words) for finding in run.findings]
            remarks += [remark for _, remark in reviewed]
            blocks.append(
                _with_checklist(_section(run, chapter, [box for box, _ in reviewed], spec.codebook), run, spec)
            )
            blocks += _side_by_side(run, runs)
    titles = [chapter.title for chapter in chapters]
    blocks.append(_sources(spec, runs, titles, accounts, replace(words, names=("data",))))
    phrases = {name: words.plain(f"phrase.{name}") for name in _PHRASES}
    document = Document(spec.report.title or spec.path.stem, words.lang, chapters[0].lead, tuple(blocks), phrases)
    return numbered(document, words), tuple(remarks)


def _chapter(run: AnalysisRun) -> Chapter:
    chapter = run.analysis.report(run.spec, as_reported(run.result), run.words)
    return replace(chapter, title=(Span(run.spec.title),)) if run.spec.title else chapter


def _section(run: AnalysisRun, chapter: Chapter, findings: Sequence[Callout], codebook: Codebook) -> Section:
    words = run.words
    blocks: list[Block] = [Paragraph(chapter.lead, "lead", chapter.follows)]
    if chapter.key_numbers:
        blocks.append(KeyNumbers(tuple(chapter.key_numbers), chapter.follows))
    narrowed: list[Text] = []
    if isinstance(run.spec, DataAnalysisSpec) and run.spec.where and run.tables:
        conditions = conditions_in_words(run.spec.where, codebook, words)
        narrowed = [words.text("data.narrowed", conditions=conditions, has_other=bool(run.spec.other_data()))]
    validated = validation_source(run.spec.other_data().get("validate_on"), run.accounts, codebook, words)
    if notes := [*narrowed, *validated, *notes_on(run.accounts, words, run.columns)]:
        blocks.append(Paragraph(words.text("data.notes", notes=notes), "note"))
    blocks += [*findings, *chapter.body]
    methods = [*map(Paragraph, narrowed), *chapter.methods, *map(Paragraph, validated)]
    if run.subgroups:
        # Imported here, so that a scenario does not wait for SciPy.
        from statreport.report.subgroups import subgroup_methods, subgroups_section

        blocks.append(subgroups_section(run.subgroups, words))
        methods += subgroup_methods(run.subgroups, words)
    if chapter.lesson:
        blocks.append(words.section("lesson", chapter.lesson))
    blocks.append(words.section("methods", methods))
    if chapter.results:
        blocks.append(words.section("paper", chapter.results, folded=True))
    return Section(run.spec.id, chapter.title, tuple(blocks))


def _with_checklist(section: Section, run: AnalysisRun, spec: SpecFile) -> Section:
    """Adds the checklist that the analysis asks for, and before it the flow of participants if there are data."""
    checklist = run.analysis.checklist(run.spec, run.result)
    if checklist is None:
        return section
    words, blocks = replace(run.words, names=("checklist",)).given(spec=run.spec), section.blocks
    if checklist.participants:
        blocks += (participants_section(checklist.participants, run.accounts, words),)
    others = {other.purpose(): other.id for other in reversed(spec.analyses.values())}
    return replace(section, blocks=(*blocks, checklist_section(checklist, blocks, words, others)))


def _side_by_side(run: AnalysisRun, runs: Sequence[AnalysisRun]) -> Iterator[Section]:
    kin = [other for other in runs if other.spec.type == run.spec.type]
    if run.analysis.side_by_side and len(kin) > 1 and run is kin[-1]:
        words = replace(run.words, anchor=f"all-{run.spec.type}")
        if blocks := run.analysis.side_by_side([(other.spec, as_reported(other.result)) for other in kin], words):
            yield words.section("side-by-side", blocks)


def _alike(spec: SpecFile, accounts: Mapping[str, "Account"]) -> list[list[str]]:
    """The names of the sources, in groups that hold the same rows for the same purpose and so need one account."""
    traits = {
        name: (name == "data", source.spec.where, replace(accounts[name], recoded=()))
        for name, source in spec.sources().items()
    }
    groups = {name: [other for other in traits if traits[other] == own] for name, own in traits.items()}
    return [group for name, group in groups.items() if name == group[0]]


def _sources(
    spec: SpecFile,
    runs: Sequence[AnalysisRun],
    titles: Sequence[Text],
    accounts: Mapping[str, "Account"],
    words: Words,
) -> Section:
    blocks: list[Block] = []
    for names in _alike(spec, accounts):
        name, source = names[0], spec.sources()[names[0]]
        recoded = dict.fromkeys(change for each in names for change in accounts[each].recoded)
        account = replace(accounts[name], recoded=tuple(recoded))
        uses = [
            RowsUsed(
                words.text("sources.use", title=title, part=part),
                used - weightless,
                run.accounts[key].kept - used,
                weightless,
                run.accounts[key].held_out,
                run.accounts[key].outside_own_where,
                run.n_imputed(key),
            )
            for run, title in zip(runs, titles, strict=True)
            for key, row_sets in run.rows_used.items()
            if spec.source_name(run.spec, key) in names
            for part, used in row_sets.items()
            for weightless in [run.analysis.n_zero_weight(run.result)]
        ]
        own_words = words.within(name.replace(".", "-"))
        blocks += data_blocks(source.spec, account, uses, spec.codebook, own_words, is_other=name != "data")
    if accounts:
        named = (name for source in spec.sources().values() for name in (*source.columns, *source.spec.row_columns()))
        used = set(map(spec.codebook.key_of, spec.codebook.with_sources(named)))
        blocks += definitions_table(spec.codebook, used, accounts["data"], words.within("data"))
    blocks += words.blocks("sources.software", version=VERSION, file=spec.path.name, sha256=spec.sha256)
    return Section("data", words.text("section.sources", has_data=bool(accounts)), tuple(blocks))
