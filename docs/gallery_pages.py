"""Writes the gallery: a page for each example, and the list of them by language, with a picture and a line for each."""

from pathlib import Path

from statreport.building.pictures import as_image
from statreport.charts.svg import ID_PREFIX
from statreport.document.blocks import plain
from statreport.hosts.reports import HostedReport, HostedReports
from statreport.system.resources import EXAMPLES
from statreport.writers.html import pictured_in
from statreport.writers.markdown import escaped

PAGE = ".. statreport:: {spec}\n\n.. literalinclude:: {spec}\n   :language: yaml\n   :caption: {name}\n"
ROW = """\
* - ```{{image}} /generated/gallery/{name}.svg
    :alt: {name}
    :width: 100%
    :class: no-scaled-link
    ```
  - [**{title}**](/generated/gallery/{name}.rst) `{name}`

    {summary}
"""
GROUP = """\
## {language}

````{{list-table}}
:widths: 1 3

{rows}````

```{{toctree}}
:hidden:

{pages}
```
"""


def write_gallery(generated: Path) -> None:
    """The reports and their drawings are cached, so the pages that show them do not make them again."""
    folder = generated / "gallery"
    folder.mkdir(parents=True, exist_ok=True)
    specs, reports = sorted(EXAMPLES.glob("*.yaml")), HostedReports()
    reports.prefetch(specs, draw=True)
    languages: dict[str, list[HostedReport]] = {}
    for report in map(reports.report, specs):
        name, figure = report.path.name, pictured_in(report.document)
        panel = report.drawings[figure.id][0][0].replace(ID_PREFIX, "") if figure else ""
        (folder / name).with_suffix(".svg").write_bytes(as_image(panel.encode()))
        (folder / name).with_suffix(".rst").write_text(PAGE.format(spec=f"../../../specs/{name}", name=name), "utf-8")
        languages.setdefault(report.words.plain("phrase.language"), []).append(report)
    (generated / "examples.md").write_text("\n".join(_group(*group) for group in sorted(languages.items())), "utf-8")


def _group(language: str, reports: list[HostedReport]) -> str:
    rows = (
        ROW.format(name=one.path.stem, title=escaped(one.document.title), summary=escaped(plain(one.document.summary)))
        for one in reports
    )
    pages = (f"/generated/gallery/{report.path.stem}" for report in reports)
    return GROUP.format(language=language, rows="".join(rows), pages="\n".join(pages))
