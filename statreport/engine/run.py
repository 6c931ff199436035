"""Runs one analysis of a spec on its data, and has the result reviewed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from statreport.analyses import analysis_of
from statreport.data.account import Account
from statreport.document.blocks import Span
from statreport.document.wording import Words
from statreport.engine.analysis import Analysis, Chapter, Finding, Inputs
from statreport.engine.patients import check_one_row_each, patient_column
from statreport.errors import Refusal, quoted
from statreport.messages import tr
from statreport.results import as_reported
from statreport.review.data_checks import check_data
from statreport.review.overlap import check_overlap, check_same_rows, held_out
from statreport.spec.base import AnalysisSpec, DataAnalysisSpec
from statreport.spec.load import columns_of

if TYPE_CHECKING:
    from statreport.data.table import Table
    from statreport.engine.subgroups import Subgroups


@dataclass(frozen=True)
class AnalysisRun:
    spec: AnalysisSpec
    analysis: Analysis[Any, Any]
    words: Words
    result: Any
    subgroups: "Subgroups | None"
    findings: tuple[Finding, ...]
    rows_used: dict[str, dict[str, int]]  # by the key of the data source, then by the name of the set of rows
    columns: tuple[str, ...]  # all that it reads, and those that they are worked out from
    inputs: Inputs

    @property
    def tables(self) -> Mapping[str, "Table"]:
        return self.inputs.tables

    @property
    def accounts(self) -> dict[str, Account]:
        return {key: table.account for key, table in self.tables.items()}

    def chapter(self) -> Chapter:
        """Its result in words and pictures."""
        chapter = self.analysis.report(self.spec, as_reported(self.result), self.words)
        return replace(chapter, title=(Span(self.spec.title),)) if self.spec.title else chapter

    def n_imputed(self, key: str) -> int:
        """Of the rows that it used from one source, those with a gap in a column that can be imputed."""
        if not (columns := self.spec.imputable_columns()):
            return 0
        rows = self.analysis.counted_rows(self.spec, self.tables[key].complete(self.spec.row_sets()[""]))
        return len(rows) - len(rows.complete(columns))


def _row_kind(spec: AnalysisSpec) -> Literal["patients", "observations", "repeated"]:
    if getattr(spec, "patient", None) and spec.type != "compare":  # which refuses a patient who repeats
        return "repeated"
    of_patients = ("describe", "compare", "diagnostic", "logistic", "validation", "survival", "cox")
    return "patients" if spec.type in of_patients else "observations"


def run_analysis(spec: AnalysisSpec, inputs: Inputs, words: Words, earlier: Sequence[AnalysisRun] = ()) -> AnalysisRun:
    analysis = analysis_of(spec.type)
    words = replace(words, names=(spec.type, *analysis.shared_wording, "data"), anchor=spec.id, explain=inputs.explain)
    words = replace(words, row_kind=_row_kind(spec))
    if analysis.templates:
        words = replace(words, catalogues=words.catalogues.including(analysis.templates))
        if not words.catalogues.entries(spec.type, words.lang):
            problem = tr(
                "The package that adds the type {type} has no wording in {lang}.",
                type=quoted(spec.type),
                lang=quoted(words.lang),
            )
            remedy = tr(
                "Choose another lang, or write prose/{type}.{lang}.yaml in a templates folder.",
                type=spec.type,
                lang=words.lang,
            )
            raise Refusal(problem, remedy, key=("type",))
    findings: list[Finding] = []
    for key, source in spec.other_data().items():
        other = inputs.tables[key]
        if source.is_part_of_main:
            inputs = replace(inputs, tables={**inputs.tables, "data": held_out(inputs.table, other)})
        findings += check_overlap(inputs.table, other, list(spec.columns()), patient_column(spec))
    result = analysis.run(spec, inputs)
    for key, table in inputs.tables.items():
        if words.rows_are_people:
            check_one_row_each(spec, table, words.noun("rows"))
        findings += (replace(finding, source=key) for finding in check_data(table, spec, inputs.codebook))
    if inputs.tables:
        findings += check_same_rows(spec, inputs.table, [(o.spec, o.tables["data"]) for o in earlier if o.tables])
    findings += analysis.review(spec, result)
    subgroups = None
    if isinstance(spec, DataAnalysisSpec) and spec.by and analysis.comparables:
        # Imported here, so that a scenario does not wait for SciPy.
        from statreport.engine.subgroups import by_subgroup

        subgroups = by_subgroup(analysis, spec, result, inputs, words)
        findings += _subgroup_findings(analysis, spec, subgroups, {finding.code for finding in findings})
    rows_used = {
        key: {name: len(table.complete(columns)) for name, columns in spec.row_sets().items()}
        for key, table in inputs.tables.items()
    }
    columns = tuple(inputs.codebook.with_sources(columns_of(spec)))
    return AnalysisRun(spec, analysis, words, result, subgroups, tuple(findings), rows_used, columns, inputs)


def _subgroup_findings(
    analysis: Analysis[Any, Any], spec: AnalysisSpec, found: "Subgroups", raised: set[str]
) -> list[Finding]:
    """Only what the whole did not show already, and each kind once."""
    first: dict[str, Finding] = {}
    where: dict[str, dict[str, None]] = {}
    for level in found.levels:
        for finding in analysis.review(spec, level.results) if level.results is not None else ():
            if finding.code not in raised:
                first.setdefault(finding.code, finding)
                where.setdefault(finding.code, {})[level.name] = None
    return [replace(finding, subgroups=tuple(where[code])) for code, finding in first.items()]
