"""The one way through: spec → data → results → Document."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from statreport.analyses import TYPES, analysis_of
from statreport.building.templates import blamed_on_templates, override_hashes, read_theme
from statreport.document.blocks import plain
from statreport.document.catalogues import catalogues_in
from statreport.engine.analysis import Chapter, Inputs
from statreport.engine.patients import patient_column
from statreport.engine.plugins import blamed_on_package, plugin_of
from statreport.engine.run import AnalysisRun, run_analysis
from statreport.errors import Refusal, naming_source, quoted, suggestion
from statreport.messages import language_of, speaking, tr
from statreport.report.assemble import assemble
from statreport.report.naming import words_for
from statreport.report.provenance import conditions_in_words, notes_on
from statreport.report.study import Study
from statreport.review.data_checks import FINDING_CODES
from statreport.spec.base import AnalysisSpec, DataAnalysisSpec
from statreport.spec.load import SpecFile, labels_of, read_spec
from statreport.system.resources import template_folders

if TYPE_CHECKING:
    from statreport.building.drawings import Orders
    from statreport.data.account import Account
    from statreport.data.table import Table


def analyse(
    path: Path,
    frame: object | None = None,
    templates: Path | None = None,
    with_rows: bool = False,
    orders: "Orders | None" = None,
) -> Study:
    """Everything but drawing. `frame` stands in for the spec's data file. Raises Refusal with every mistake found.

    With `orders`, the figures of each analysis are drawn while the next is computed.
    """
    with speaking(asked := language_of(path)):
        spec = read_spec(path, has_frame=frame is not None)
    if orders and not spec.mistakes:
        orders.prepare(spec)
    with speaking(asked if spec.mistakes else spec.report.lang):
        return _study(spec, frame, templates, with_rows, orders)


def _study(
    spec: SpecFile, frame: object | None, templates: Path | None, with_rows: bool, orders: "Orders | None"
) -> Study:
    path, report, mistakes = spec.path, spec.report, list(spec.mistakes)
    override = path.parent / report.templates if report.templates else templates
    with _collecting(mistakes), spec.placing("templates"):
        overrides = override_hashes(override)
    for position, analysis in spec.analyses.items():
        with _collecting(mistakes), spec.placing("analyses", position):
            _check_accepted(analysis)
    tables = _tables(spec, frame, mistakes)
    _refuse_for(mistakes)

    folders = template_folders(override)
    words = words_for(spec, tables, catalogues_in(folders))
    with spec.placing("templates"), blamed_on_templates(folders):
        theme = read_theme(folders)
    runs: list[AnalysisRun] = []
    chapters: list[Chapter] = []
    for position, analysis in spec.analyses.items():
        with _collecting(mistakes), spec.placing("analyses", position), blamed_on_package(analysis.type):
            runs.append(run_analysis(analysis, _inputs(spec, analysis, tables), words, runs))
            if not mistakes:
                with blamed_on_templates(folders):
                    chapters.append(runs[-1].chapter())
                if orders:
                    orders.place(chapters[-1].body, theme)
    _refuse_for(mistakes)

    accounts = {name: _account(spec, name, table.account, runs) for name, table in tables.items()}
    files = {
        path.parent / s.spec.path: accounts[name].sha256
        for name, s in spec.sources().items()
        if s.spec.path and accounts[name].file
    }
    for kind in {run.spec.type for run in runs}.difference(TYPES):
        files |= plugin_of(kind).sources
    with spec.placing("templates"), blamed_on_templates(folders):
        document, findings = assemble(spec, runs, chapters, accounts, words)
        told = replace(words, names=("data",))
        notes = tuple(dict.fromkeys(map(plain, notes_on(accounts, told))))
        notes += tuple(
            told.plain("data.imputed", id=run.spec.id, count=count, source=key)
            for run in runs
            for key in run.tables
            if (count := run.n_imputed(key))
        )
    return Study(
        path=path,
        confidence=report.confidence,
        results={run.spec.id: run.result for run in runs},
        subgroups={run.spec.id: run.subgroups for run in runs if run.subgroups},
        findings=findings,
        data=accounts,
        notes=notes,
        conditions=tuple(conditions_in_words(report.data.where, spec.codebook, told)) if report.data else (),
        document=document,
        words=words,
        theme=theme,
        template_folders=folders,
        sources={path: spec.sha256, **files, **overrides},
        runs=tuple(runs) if with_rows else (),
    )


def run_alone(spec: SpecFile, position: int, analysis: AnalysisSpec) -> AnalysisRun:
    """Runs an analysis in the place of one of the spec's, on the same rows, for its result and not for a report."""
    mistakes: list[Refusal] = []
    tables = _tables(spec, None, mistakes)
    _refuse_for(mistakes)
    with spec.placing("analyses", position), blamed_on_package(analysis.type):
        inputs = replace(_inputs(spec, analysis, tables), points=True, explain=False)
        return run_analysis(analysis, inputs, words_for(spec, tables, catalogues_in(template_folders(None))))


def _inputs(spec: SpecFile, analysis: AnalysisSpec, tables: dict[str, "Table"]) -> Inputs:
    report, keys = spec.report, ("data", *analysis.other_data()) if analysis.columns() else ()
    levels, patient = labels_of(analysis), patient_column(analysis)
    own = {key: tables[spec.source_name(analysis, key)].for_analysis(levels, patient) for key in keys}
    if isinstance(analysis, DataAnalysisSpec) and analysis.where and report.data and own:
        from statreport.variables.load import narrowed

        own["data"] = narrowed(own["data"], analysis.where, report.data)
    explain = report.explain if analysis.explain is None else analysis.explain
    return Inputs(report.confidence, report.points, own, explain, spec.codebook)


def _tables(spec: SpecFile, frame: object | None, mistakes: list[Refusal]) -> dict[str, "Table"]:
    tables: dict[str, Table] = {}
    for name, source in spec.sources().items():
        # Imported here because a scenario reads no data, and polars is slow to import.
        from statreport.variables.load import load_source

        if mistakes and name != "data" and source.is_main_data:
            continue  # the main data's mistakes would be told twice
        with _collecting(mistakes), spec.placing(*source.key), naming_source(str(source.key[-1])):
            own_frame, main = frame if source.is_main_data else None, tables.get("data")
            tables[name] = load_source(source, spec.path.parent, spec.codebook, spec.report.lang, own_frame, main)
    return tables


def _account(spec: SpecFile, name: str, account: "Account", runs: Sequence[AnalysisRun]) -> "Account":
    """Without a word for missing that every analysis of its column took for a level."""
    seen = [(r.columns, own) for r in runs for key, own in r.accounts.items() if spec.source_name(r.spec, key) == name]
    used = {column for columns, _ in seen for column in columns}
    told = {change for columns, own in seen for change in own.recoded if change.column in columns}
    return replace(account, recoded=tuple(c for c in account.recoded if c in told or c.column not in used))


def _check_accepted(analysis: AnalysisSpec) -> None:
    codes = (*analysis_of(analysis.type).finding_codes, *FINDING_CODES)
    unknown = [code for code in analysis.accept if code not in codes]
    if unknown:
        raise Refusal.together(
            [
                Refusal(tr("No finding has the code {code}.", code=quoted(c)), suggestion(c, codes), key=("accept", c))
                for c in unknown
            ]
        )


@contextmanager
def _collecting(mistakes: list[Refusal]) -> Iterator[None]:
    try:
        yield
    except Refusal as refused:
        mistakes += refused.refusals


def _refuse_for(mistakes: list[Refusal]) -> None:
    if mistakes:
        raise Refusal.together(sorted(mistakes, key=lambda mistake: (mistake.file or "", mistake.line or 0)))
