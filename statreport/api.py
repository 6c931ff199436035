"""statreport from Python."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from statreport.building.site import Site
from statreport.building.specs import Built, build_all, find_specs
from statreport.errors import Refusal
from statreport.messages import language_of, speaking
from statreport.results import as_published
from statreport.system.processes import seldom_collecting

if TYPE_CHECKING:
    import polars as pl

    from statreport.charts.altair_charts import Charts
    from statreport.report.study import Remark

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class Report:
    """`analyses` and `subgroups` hold frozen results by id, with the names and numbers that the JSON has."""

    name: str
    page: Path | None
    analyses: dict[str, Any] = field(repr=False)
    subgroups: dict[str, Any] = field(repr=False)
    findings: "tuple[Remark, ...]"
    html: str = field(repr=False)
    json: str = field(repr=False)
    charts: "Charts" = field(repr=False, compare=False)  # Altair charts by the figure's id, made when looked up


@dataclass(frozen=True)
class Build:
    """The reports by name. When there is only one, its `analyses`, `findings`, `charts` and `html` are here too."""

    reports: dict[str, Report]

    def __getitem__(self, name: str) -> Report:
        return self.reports[name]

    @property
    def analyses(self) -> dict[str, Any]:
        return self._only().analyses

    @property
    def findings(self) -> "tuple[Remark, ...]":
        return self._only().findings

    @property
    def charts(self) -> "Charts":
        return self._only().charts

    @property
    def html(self) -> str:
        return self._only().html

    def _only(self) -> Report:
        if len(self.reports) != 1:
            raise ValueError(f"There are {len(self.reports)} reports; pick one by its name: {', '.join(self.reports)}.")
        return next(iter(self.reports.values()))

    def _repr_html_(self) -> str:
        return "".join(map(_in_a_notebook, self.reports.values()))


def build(
    *specs: StrPath, output: StrPath | None = "site", data: object | None = None, templates: StrPath | None = None
) -> Build:
    """Builds specs, or folders of them (by default specs/), as `statreport build` does.

    With `output=None` no report is written. `data` is a pandas or polars frame that stands in for the spec's file.
    Raises Refused, with every mistake, once the sound specs are built.
    """
    site = None if output is None else Site(Path(output))
    override = None if templates is None else Path(templates)
    places = [Path(place) for place in specs or ["specs"]]
    orphans = list(site.origins.withdraw(places)) if site else []
    for orphan in orphans:
        if not isinstance(orphan, Refusal):
            logging.getLogger("statreport").warning("%s", orphan)
    with seldom_collecting():
        attempts = [*orphans, *build_all(find_specs(places), site, frame=data, templates=override, reuse=False)]
    refusals: list[Refusal] = [
        refusal for attempt in attempts if isinstance(attempt, Refusal) for refusal in attempt.refusals
    ]
    reports = [_report(attempt, site) for attempt in attempts if isinstance(attempt, Built)]
    try:
        if site and (reports or orphans):
            site.write_index(override)
    except Refusal as refusal:
        refusals.append(refusal)
    if refusals:
        raise Refusal.together(refusals)
    return Build({report.name: report for report in reports})


def predict(
    spec: StrPath,
    data: object,
    *,
    output: StrPath | None = None,
    analysis: str | None = None,
    keep: str | Sequence[str] = (),
    all_intervals: bool = False,
) -> "pl.DataFrame":
    """Applies a spec's model to each row of `data`, a file or a pandas or polars frame, as `statreport predict` does.

    Gives the rows, and also writes them if `output` names a new .csv file. Raises Refused.
    """
    from statreport import predicting
    from statreport.spec.data import DataSpec

    file, frame = (str(Path(data)), None) if isinstance(data, str | PathLike) else (None, data)
    source = DataSpec.model_construct(path=file)
    path, kept = None if output is None else Path(output), [keep] if isinstance(keep, str) else keep
    request = predicting.PredictionRequest(Path(spec), source, frame, path, analysis, kept, all_intervals)
    found = predicting.predict(request)
    with speaking(language_of(request.spec)):
        cautions = found.summary()[1:]
    for caution in cautions:
        logging.getLogger("statreport").warning("%s", caution)
    return found.rows


def _report(built: Built, site: Site | None) -> Report:
    from statreport.building.drawings import panels_of
    from statreport.charts.altair_charts import Charts

    assert built.study
    charts = Charts(panels_of(built.study.document), built.study.theme)
    page = site.page_of(built.spec) if site else None
    analyses, subgroups = as_published((built.study.results, built.study.subgroups))
    return Report(built.spec.stem, page, analyses, subgroups, built.study.findings, *built.output, charts)


def _in_a_notebook(report: Report) -> str:
    """A frame keeps the page's styles and the notebook's apart."""
    fit = "this.style.height = this.contentDocument.documentElement.scrollHeight + 'px'"
    # Links within a page that has no address of its own would otherwise load the notebook into the frame.
    head = '<head><base href="about:srcdoc"><style>.to-index { display: none }</style>'
    page = escape(report.html.replace("<head>", head, 1))
    style = "width:100%;height:80vh;border:0"
    return f'<iframe title="{escape(report.name)}" srcdoc="{page}" style="{style}" onload="{fit}"></iframe>'
