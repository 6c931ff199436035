"""Builds specs into a site. While one report is being drawn, the next is being computed."""

import json
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from statreport import cache
from statreport.errors import Refusal, Refused, refusals_of
from statreport.site import Output, Site

if TYPE_CHECKING:
    from statreport.study import Study

_SUFFIXES = (".yaml", ".yml")
_SPECS_AHEAD = 6


@dataclass(frozen=True)
class Built:
    """`study` is None when the report came from the cache."""

    spec: Path
    output: Output
    study: "Study | None"

    @property
    def findings(self) -> list[dict[str, Any]]:
        return list(json.loads(self.output.json)["findings"])


Attempt = Built | Refused


def find_specs(places: Iterable[Path]) -> Iterator[Path | Refused]:
    """A folder stands for its YAML files, except those whose names start with a dot or an underscore."""
    seen = set()
    for place in places:
        found = [place]
        if place.is_dir():
            found = sorted(
                p for p in place.iterdir() if p.suffix.lower() in _SUFFIXES and p.name[0] not in "._" and p.is_file()
            )
        if not found or not place.exists():
            problem = "There is no such spec or folder." if found else "This folder holds no .yaml file."
            yield Refused([Refusal(problem, "Name a spec, or make one with `statreport new`.", file=str(place))])
            continue
        for spec in found:
            if (identity := (spec.name, spec.resolve())) not in seen:
                seen.add(identity)
                yield spec


def build_all(
    specs: Iterable[Path | Refused],
    site: Site | None,
    *,
    frame: object | None = None,
    templates: Path | None = None,
    reuse: bool = True,
) -> Iterator[Attempt]:
    """In the order given. With no site nothing is written. Without `reuse` every result is computed.

    A bug is raised only once the other specs are built.
    """
    bugs: list[Exception] = []
    pending: deque[Callable[[], Built] | Refused] = deque()
    for spec in specs:
        try:
            pending.append(spec if isinstance(spec, Refused) else _begin(spec, site, frame, templates, reuse))
        except (Refusal, Refused) as error:
            pending.append(Refused(refusals_of(error)))
        except Exception as bug:
            bug.add_note(f"This is a bug in statreport, met while building {spec}.")
            bugs.append(bug)
        if len(pending) > _SPECS_AHEAD:
            yield _finish(pending.popleft(), site)
    while pending:
        yield _finish(pending.popleft(), site)
    if bugs:
        raise bugs[0]


def _begin(
    spec: Path, site: Site | None, frame: object | None, templates: Path | None, reuse: bool
) -> Callable[[], Built]:
    if site:
        site.claim(spec)
    options = str(templates and templates.absolute())
    if reuse and frame is None and (known := cache.recall(spec, "page", options)):
        return lambda: Built(spec, Output(*known), None)

    # The slow imports come after the worker has started, so that the two overlap.
    from statreport.charts.drawing import drawer

    drawer().start()
    from statreport.drawn import Drawings
    from statreport.pipeline import analyse

    study = analyse(spec, frame, templates)
    drawings = Drawings(study)

    def finish() -> Built:
        from statreport.writers.html import HtmlWriter

        page = HtmlWriter(study.template_folders, study.theme, study.document, drawings).page()
        drawings.keep()
        output = Output(page, study.json_text())
        if frame is None:
            cache.remember(spec, "page", output, study.sources, options)
        return Built(spec, output, study)

    return finish


def _finish(begun: Callable[[], Built] | Refused, site: Site | None) -> Attempt:
    if isinstance(begun, Refused):
        return begun
    try:
        built = begun()
        if site:
            site.write(built.spec, built.output)
    except Refusal as refusal:
        return Refused([refusal])
    return built
