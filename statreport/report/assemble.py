"""Puts the chapters of a spec's analyses together as one Document, in the same order for every kind."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from statreport.document.blocks import (
    Block,
    Document,
    Figure,
    KeyNumbers,
    Paragraph,
    Part,
    Section,
    Span,
    Text,
    blocks_in,
    numbered_in,
    parts_in,
)
from statreport.document.numbering import numbered, with_distinct_ids
from statreport.document.parts import part_named
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter
from statreport.engine.plugins import blamed_on_package
from statreport.engine.run import AnalysisRun
from statreport.errors import Refusal
from statreport.report.checklist import checklist_section
from statreport.report.findings import worded
from statreport.report.folding import arranged, printed_in
from statreport.report.participants import participants_section
from statreport.report.provenance import conditions_in_words, notes_on, validation_source
from statreport.report.sources import sources_section
from statreport.report.study import Remark
from statreport.results import as_reported
from statreport.spec.base import DataAnalysisSpec
from statreport.spec.load import SpecFile
from statreport.spec.variables import Codebook

if TYPE_CHECKING:
    from statreport.data.account import Account

_PHRASES = (
    *("contents", "reset", "explorer", "formula", "index", "top", "open_all", "close_all"),
    *("svg", "png", "copy", "copied", "failed"),
)


def assemble(
    spec: SpecFile,
    runs: Sequence[AnalysisRun],
    chapters: Sequence[Chapter],
    accounts: Mapping[str, "Account"],
    words: Words,
) -> tuple[Document, tuple[Remark, ...]]:
    placed: dict[int, list[Block]] = {}
    remarks: list[Remark] = []
    named: list[str] = []
    taught: dict[tuple[str, str], str] = {}
    for position, run, whole in zip(spec.analyses, runs, chapters, strict=True):
        with spec.placing("analyses", position), blamed_on_package(run.spec.type):
            chapter = _taught_once(whole, run, taught)
            reviewed = [worded(finding, run.spec, run.words) for finding in run.findings]
            remarks += [remark for _, remark in reviewed]
            opening = [*_opening(run, chapter, spec.codebook), *(box for box, _ in reviewed)]
            body = _with_checklist(_body(run, chapter, spec.codebook), run, spec)
            shown = _shown(run, chapter, body, spec.report.show)
            named += numbered_in(body) if shown is None else shown
            body = body if shown is None else arranged(body, shown, run.words)
            section = Section(run.spec.id, chapter.title, (*opening, *body), role="analysis")
            placed[position] = [section, *_side_by_side(run, runs)]
    titles = [chapter.title for chapter in chapters]
    sources = sources_section(spec, runs, titles, accounts, replace(words, names=("data",)))
    if spec.texts or any(run.spec.captions for run in runs):
        # Imported here, so that a spec without Markdown does not wait for its parser.
        from statreport.report.authorship import with_authors_words

        placed = with_authors_words(placed, sources, spec, runs, accounts, words)
    description = [Paragraph((Span(spec.report.description),), "note")] if spec.report.description else []
    blocks = with_distinct_ids([*description, *(block for at in sorted(placed) for block in placed[at]), sources])
    if spec.report.show == "all":
        main = [*printed_in(blocks, [*named, *numbered_in(blocks[-1:])])]
    elif any(run.words.id("participants") in named for run in runs):
        main = [*printed_in(blocks, named)]  # a checklist's flow of participants already counts the exclusions
    else:
        main = [*_exclusions(blocks[-1]), *printed_in(blocks, named)]
    phrases = {name: words.plain(f"phrase.{name}") for name in _PHRASES}
    title = spec.report.title or spec.path.stem
    return numbered(Document(title, words.lang, chapters[0].lead, blocks, phrases, tuple(main)), words), tuple(remarks)


def _taught_once(chapter: Chapter, run: AnalysisRun, taught: dict[tuple[str, str], str]) -> Chapter:
    """`taught` has the ids of the lessons so far. A later one on their topic refers back, unless it was asked for."""
    own = run.words.id("lesson")
    first = taught.setdefault((run.spec.type, chapter.topic), own) if chapter.lesson else own
    if first == own or run.spec.explain:
        return chapter
    return replace(chapter, lesson=run.words.blocks("folding.taught", place=(Span("", "ref", first),)))


def _opening(run: AnalysisRun, chapter: Chapter, codebook: Codebook) -> Iterator[Block]:
    yield Paragraph(chapter.lead, "lead", chapter.follows)
    if chapter.key_numbers:
        yield KeyNumbers(tuple(chapter.key_numbers), chapter.follows)
    narrowed, validated = _rows_taken(run, codebook)
    if notes := [*narrowed, *validated, *notes_on(run.accounts, run.words, run.columns)]:
        yield Paragraph(run.words.text("data.notes", notes=notes), "note")


def _rows_taken(run: AnalysisRun, codebook: Codebook) -> tuple[list[Text], list[Text]]:
    """Sentences on the analysis's own `where`, and on where its validation data come from."""
    words, narrowed = run.words, []
    if isinstance(run.spec, DataAnalysisSpec) and run.spec.where and run.tables:
        conditions = conditions_in_words(run.spec.where, codebook, words)
        narrowed = [words.text("data.narrowed", conditions=conditions, has_other=bool(run.spec.other_data()))]
    return narrowed, list(validation_source(run.spec.other_data().get("validate_on"), run.accounts, codebook, words))


def _body(run: AnalysisRun, chapter: Chapter, codebook: Codebook) -> list[Block]:
    words, blocks, (narrowed, validated) = run.words, list(chapter.body), _rows_taken(run, codebook)
    methods = [*map(Paragraph, narrowed), *chapter.methods, *map(Paragraph, validated)]
    results = list(chapter.results)
    if run.subgroups:
        # Imported here, so that a scenario does not wait for SciPy.
        from statreport.report.subgroups import subgroup_methods, subgroup_results, subgroups_section

        blocks.append(subgroups_section(run.subgroups, words))
        methods += subgroup_methods(run.subgroups, words)
        results += subgroup_results(run.subgroups, words)
    if chapter.lesson:
        blocks.append(replace(words.section("lesson", chapter.lesson), role="lesson"))
    blocks.append(replace(words.section("methods", methods), role="methods"))
    if results:
        blocks.append(replace(words.section("paper", results, folded=True), role="results"))
    return blocks


def _with_checklist(blocks: list[Block], run: AnalysisRun, spec: SpecFile) -> list[Block]:
    """Adds the checklist that the analysis asks for, and before it the flow of participants if there are data."""
    checklist = run.analysis.checklist(run.spec, run.result)
    if checklist is None:
        return blocks
    words = replace(run.words, names=("checklist",)).given(spec=run.spec)
    if checklist.participants:
        blocks = [*blocks, participants_section(checklist.participants, run.accounts, words)]
    others = {other.purpose(): other.id for other in reversed(spec.analyses.values())}
    return [*blocks, replace(checklist_section(checklist, blocks, words, others), role="checklist")]


def _shown(run: AnalysisRun, chapter: Chapter, body: Sequence[Block], by_default: str) -> list[str] | None:
    """The ids of the parts that stand open, or None if nothing is to be folded."""
    parts, show = parts_in(body), run.spec.show
    if show == ("all",) or (show is None and by_default == "all"):
        return None
    if show is not None:
        try:
            return [part_named(name, parts, run.spec.id).id for name in show]
        except Refusal as unknown:
            raise Refusal(unknown.problem, unknown.remedy, key=("show",)) from None
    own = [part.id for part in chapter.body if isinstance(part, Part)]
    main = own if chapter.main is None else map(run.words.id, chapter.main)
    wanted = [run.words.id("participants"), *main, run.words.id("subgroups")]
    return [name for name in wanted if name in {part.id for part in parts}]


def _exclusions(sources: Block) -> list[str]:
    """The diagram of who was excluded is folded away with the data, but a paper prints it, and first."""
    return [figure.id for figure in blocks_in([sources], Figure)][:1]


def _side_by_side(run: AnalysisRun, runs: Sequence[AnalysisRun]) -> Iterator[Section]:
    kin = [other for other in runs if other.spec.type == run.spec.type]
    if run.analysis.side_by_side and len(kin) > 1 and run is kin[-1]:
        words = replace(run.words, anchor=f"all-{run.spec.type}")
        if blocks := run.analysis.side_by_side([(other.spec, as_reported(other.result)) for other in kin], words):
            yield words.section("side-by-side", blocks)
