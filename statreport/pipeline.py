"""The one way through: spec → data → results → Document."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from statreport.analyses import analysis_of
from statreport.analyses.base import Inputs
from statreport.data.spelling import fold
from statreport.errors import Refusal, Refused, quoted, suggestion
from statreport.outcome import Outcome, run_analysis
from statreport.report.assemble import assemble
from statreport.report.data_checks import FINDING_CODES
from statreport.resources import template_folders
from statreport.spec.base import AnalysisSpec
from statreport.spec.load import SpecFile, read_spec
from statreport.study import Study
from statreport.templating import blamed_on_templates, override_hashes, read_theme
from statreport.wording import Words, catalogues_in

if TYPE_CHECKING:
    from statreport.data.table import Table


def analyse(path: Path, frame: object | None = None, templates: Path | None = None) -> Study:
    """Everything but drawing. `frame` stands in for the spec's data file. Raises Refused with every mistake found."""
    spec = read_spec(path, has_frame=frame is not None)
    report, mistakes = spec.report, list(spec.mistakes)
    override = path.parent / report.templates if report.templates else templates
    with _collecting(mistakes), spec.placing("templates"):
        overrides = override_hashes(override)
    for position, analysis in spec.analyses.items():
        with _collecting(mistakes), spec.placing("analyses", position):
            _check_accepted(analysis)
    tables = _tables(spec, frame, mistakes)
    _refuse_for(mistakes)

    folders = template_folders(override)
    words = Words(
        report.lang, report.confidence, report.explain, report.points, _labels(spec), catalogues=catalogues_in(folders)
    )
    outcomes: list[Outcome] = []
    for position, analysis in spec.analyses.items():
        keys = ("data", *analysis.other_data()) if analysis.columns() else ()
        own = {key: tables[spec.source_name(analysis, key)] for key in keys}
        inputs = Inputs(report.confidence, report.points, own, report.explain)
        with _collecting(mistakes), spec.placing("analyses", position):
            outcomes.append(run_analysis(analysis, inputs, words))
    _refuse_for(mistakes)

    accounts = {name: table.account for name, table in tables.items()}
    files = {
        path.parent / s.spec.path: accounts[name].sha256
        for name, s in spec.sources().items()
        if s.spec.path and accounts[name].file
    }
    with spec.placing("templates"), blamed_on_templates(folders):
        document, findings = assemble(spec, outcomes, accounts, words)
        theme = read_theme(folders)
    return Study(
        path=path,
        confidence=report.confidence,
        results={outcome.spec.id: outcome.result for outcome in outcomes},
        subgroups={outcome.spec.id: outcome.subgroups for outcome in outcomes if outcome.subgroups},
        findings=findings,
        data=accounts,
        document=document,
        theme=theme,
        template_folders=folders,
        sources={path: spec.sha256, **files, **overrides},
    )


def _tables(spec: SpecFile, frame: object | None, mistakes: list[Refusal]) -> dict[str, "Table"]:
    tables = {}
    for name, source in spec.sources().items():
        # Imported here because a scenario reads no data, and polars is slow to import.
        from statreport.data.load import load

        with _collecting(mistakes), spec.placing(*source.key):
            given = frame if name == "data" else None
            tables[name] = load(source.spec, spec.path.parent, source.columns, given, source_key=str(source.key[-1]))
    return tables


def _labels(spec: SpecFile) -> dict[str, str]:
    """A label finds its column as a column's name does, whatever its case, width and outer spaces."""
    given = spec.report.labels
    loosely = {fold(name): label for name, label in given.items()}
    used = {name for source in spec.sources().values() for name in source.columns}
    # Of two columns that differ only in case, the one without a label must not take the other's.
    taken = {fold(name) for name in used & given.keys()}
    return {name: loosely[fold(name)] for name in used if fold(name) in loosely.keys() - taken} | given


def _check_accepted(analysis: AnalysisSpec) -> None:
    codes = (*analysis_of(analysis.type).finding_codes, *FINDING_CODES)
    unknown = [code for code in analysis.accept if code not in codes]
    if unknown:
        raise Refused(
            [Refusal(f"No finding has the code {quoted(c)}.", suggestion(c, codes), key=("accept", c)) for c in unknown]
        )


@contextmanager
def _collecting(mistakes: list[Refusal]) -> Iterator[None]:
    try:
        yield
    except Refused as refused:
        mistakes += refused.refusals


def _refuse_for(mistakes: list[Refusal]) -> None:
    if mistakes:
        raise Refused(sorted(mistakes, key=lambda mistake: (mistake.file or "", mistake.line or 0)))
