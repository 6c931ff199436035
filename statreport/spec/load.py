"""A spec file as validated models, which can say the line of any key."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path

from statreport.analyses import TYPES, analysis_of, installed_types
from statreport.errors import KeyPath, Refusal, quoted, suggestion
from statreport.messages import MOST_SPEC_BYTES, system_reason, tr
from statreport.spec import yaml_text
from statreport.spec.base import AnalysisSpec, DataAnalysisSpec, TextSpec, YesNoSpec
from statreport.spec.data import DataSpec
from statreport.spec.report import MOST_ANALYSES, ReportSpec
from statreport.spec.usual_names import type_remedy
from statreport.spec.validation import validated
from statreport.spec.variables import Codebook
from statreport.spec.yaml_text import Node


@dataclass(frozen=True)
class Source:
    """Data that a spec names: at which key, and the columns that are wanted from them."""

    spec: DataSpec
    key: KeyPath
    columns: tuple[str, ...]
    as_text: frozenset[str]  # those that serve as ids or labels
    is_main_data: bool = True  # all of them, or rows taken from them


@dataclass(frozen=True)
class SpecFile:
    """With `mistakes`, the models hold what could be understood, so that the data's mistakes can be told too."""

    path: Path
    sha256: str
    report: ReportSpec
    analyses: dict[int, AnalysisSpec]  # by position in the spec
    texts: dict[int, str]  # the author's own, by position too
    root: Node
    mistakes: tuple[Refusal, ...]

    @cached_property
    def codebook(self) -> Codebook:
        return Codebook(self.report.variables)

    def sources(self) -> dict[str, Source]:
        """The spec's own `data` if anything reads it, and then each analysis's other data."""
        wanted = tuple({name: None for analysis in self.analyses.values() for name in columns_of(analysis)})
        as_text = frozenset(name for analysis in self.analyses.values() for name in labels_of(analysis))
        as_text |= {name for a in self.analyses.values() if isinstance(a, DataAnalysisSpec) for name in a.where}
        found = {"data": Source(self.report.data, ("data",), wanted, as_text)} if self.report.data and wanted else {}
        for position, analysis in self.analyses.items():
            for key, other in analysis.other_data().items():
                columns, place = tuple(analysis.columns()), ("analyses", position, key)
                read = (
                    other.inheriting(self.report.data, self.codebook.with_sources(columns))
                    if self.report.data
                    else other
                )
                found[self.source_name(analysis, key)] = Source(read, place, columns, as_text, other.is_part_of_main)
        return found

    @staticmethod
    def source_name(analysis: AnalysisSpec, key: str) -> str:
        return key if key == "data" else f"{analysis.id}.{key}"

    def placed(self, refusal: Refusal, within: KeyPath = ()) -> Refusal:
        """Gives a refusal that has no file yet the line of its key or column."""
        if refusal.file is None:
            refusal.file = str(self.path)
            refusal.line = refusal.line or self.root.follow(self._key_of(refusal, within))[1].line
        return refusal

    @contextmanager
    def placing(self, *within: str | int) -> Iterator[None]:
        try:
            yield
        except Refusal as error:
            raise Refusal.together([self.placed(refusal, within) for refusal in error.refusals]) from None

    def _key_of(self, refusal: Refusal, within: KeyPath) -> KeyPath:
        if refusal.key[:1] in (("data",), ("variables",)):
            return refusal.key
        if refusal.column is not None and not refusal.key and within[2:] == ():
            for position, analysis in self.analyses.items():
                if (key := columns_of(analysis).get(refusal.column)) and within in (("data",), ("analyses", position)):
                    return ("analyses", position, *key)
        return (*within, *refusal.key)


def columns_of(analysis: AnalysisSpec) -> dict[str, KeyPath]:
    """All that an analysis reads, with those that choose and split its rows."""
    if not isinstance(analysis, DataAnalysisSpec):
        return analysis.columns()
    chosen: dict[str, KeyPath] = {name: ("where", name) for name in analysis.where}
    return chosen | analysis.columns() | ({analysis.by: ("by",)} if analysis.by else {})


def labels_of(analysis: AnalysisSpec) -> dict[str, tuple[str, ...]]:
    """The columns that an analysis takes as ids or labels, each with the labels that it names."""
    plain = (name for key in ("by", "patient") if (name := getattr(analysis, key, None)))
    outcome = {analysis.outcome: analysis.positive + analysis.negative} if isinstance(analysis, YesNoSpec) else {}
    return dict.fromkeys(plain, ()) | analysis.categories() | outcome


def read_spec(path: Path, has_frame: bool = False) -> SpecFile:
    try:
        content = _content(path)
        root, mistakes = yaml_text.parse(content)
        if not isinstance(root.value, dict):
            raise Refusal(tr("This is not a spec."), tr("Write keys such as `title:` and `analyses:`."), line=root.line)
        if "type" in root.children and "analyses" not in root.children:
            remedy = tr("Put `analyses:` above it, and write it as `- type:` with its other keys under `type`.")
            raise Refusal(tr("An analysis cannot stand at the top level."), remedy, line=root.children["type"].line)
    except Refusal as refusal:
        refusal.file = str(path)
        raise refusal from None
    report, found = validated(ReportSpec, root)
    mistakes += found
    listed = root.children.get("analyses")
    nodes = list(listed.children.values())[:MOST_ANALYSES] if listed and isinstance(listed.value, list) else []
    analyses, texts = _with_ids(_analyses(nodes, mistakes), nodes, mistakes), _texts(nodes, mistakes)
    if nodes and all(map(_is_text, nodes)):
        problem = tr("This spec has text, but no analysis.")
        mistakes.append(Refusal(problem, tr("Add an item that has a type."), line=nodes[0].line))
    if report and report.data is None and has_frame:
        report = report.model_copy(update={"data": DataSpec.model_construct()})
    reading = [position for position, analysis in analyses.items() if analysis.columns()]
    if report and report.data is None and reading and not found:
        problem, line = tr("This analysis reads data, but the spec names none."), nodes[reading[0]].line
        mistakes.append(Refusal(problem, tr("Add a line such as `data: study.csv` at the top level."), line=line))
    for mistake in mistakes:
        mistake.file = str(path)
    mistakes.sort(key=lambda mistake: mistake.line or 0)
    if report is None or any(mistake.key[:1] in (("data",), ("variables",)) for mistake in mistakes):
        raise Refusal.together(mistakes)
    return SpecFile(path, hashlib.sha256(content).hexdigest(), report, analyses, texts, root, tuple(mistakes))


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_SPEC_BYTES + 1)
    except OSError as error:
        raise Refusal(
            tr("The spec cannot be read: {reason}.", reason=system_reason(error)), tr("Check its path.")
        ) from None
    if len(content) > MOST_SPEC_BYTES:
        raise Refusal(
            tr("The spec is past the limit of {size} MB.", size=MOST_SPEC_BYTES // 10**6),
            tr("Keep the data in a file."),
        )
    return content


def _analyses(nodes: list[Node], mistakes: list[Refusal]) -> list[AnalysisSpec | None]:
    analyses: list[AnalysisSpec | None] = []
    for node, following in zip(nodes, [*nodes[1:], None], strict=False):
        analysis = None
        found: list[Refusal] = []
        if (kind := node.children.get("type")) and (kind.value in TYPES or kind.value in installed_types()):
            try:
                analysis, found = validated(analysis_of(kind.value).spec, node)
            except Refusal as broken:
                mistakes.append(Refusal(broken.problem, broken.remedy, line=kind.line))
        elif not _is_text(node):
            mistakes.append(_without_type(node, is_first=not analyses))
        # After a hyphen too many, this analysis lacks the keys that the next one has.
        strayed = following.children if following and "type" not in following.children else None
        mistakes += [m for m in found if not (strayed and m.key[:1] and m.key[0] not in node.children)]
        analyses.append(analysis)
    return analyses


def _is_text(node: Node) -> bool:
    return "text" in node.children and "type" not in node.children


def _texts(nodes: list[Node], mistakes: list[Refusal]) -> dict[int, str]:
    checked = {position: validated(TextSpec, node) for position, node in enumerate(nodes) if _is_text(node)}
    mistakes += [mistake for _, found in checked.values() for mistake in found]
    return {position: spec.text for position, (spec, _) in checked.items() if spec}


def _without_type(node: Node, is_first: bool) -> Refusal:
    kinds = installed_types()
    if kind := node.children.get("type"):
        name = kind.value if isinstance(kind.value, str) else ""
        problem = tr("The type {name} is unknown.", name=quoted(name)) if name else tr('"type" must be one word.')
        return Refusal(problem, type_remedy(name, kinds), line=kind.line)
    remedy = suggestion("", kinds)
    if named := [name for name in (*node.children, node.value) if name in kinds]:
        remedy = tr("Write `- type: {named}`, and put its other keys under `type`.", named=named[0])
    elif len(node.children) == 1 and not is_first:
        remedy = tr("If this key belongs to the analysis above, put a space in place of its hyphen.")
    return Refusal(tr('This analysis has no "type".'), remedy, line=node.line)


def _with_ids(
    analyses: list[AnalysisSpec | None], nodes: list[Node], mistakes: list[Refusal]
) -> dict[int, AnalysisSpec]:
    given = {analysis.id for analysis in analyses if analysis}
    named: dict[int, AnalysisSpec] = {}
    for position, analysis in enumerate(analyses):
        if analysis is None:
            continue
        taken = {earlier.id for earlier in named.values()}
        if analysis.id in taken:
            line = nodes[position].children["id"].line
            mistakes.append(
                Refusal(tr("The id {id} is used twice.", id=quoted(analysis.id)), tr("Rename one of them."), line=line)
            )
        defaults = (analysis.type if number == 1 else f"{analysis.type}-{number}" for number in count(1))
        name = analysis.id or next(default for default in defaults if default not in taken | given)
        named[position] = analysis.model_copy(update={"id": name})
    return named
