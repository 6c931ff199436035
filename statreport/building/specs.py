"""Builds specs into a site. While one report is being drawn, the next is being computed."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from statreport.building import cache
from statreport.building.origins import SPEC_SUFFIXES
from statreport.building.site import Output, Site
from statreport.errors import Refusal
from statreport.messages import language_of, speaking, system_reason, tr

if TYPE_CHECKING:
    from statreport.report.study import Study

_SPECS_AHEAD = 6


@dataclass(frozen=True)
class Built:
    """A finished report. `study` is None when it came from the cache."""

    spec: Path
    output: Output
    study: "Study | None"


Attempt = Built | Refusal


def find_specs(places: Iterable[Path]) -> Iterator[Path | Refusal]:
    """Yields each spec once. A folder stands for its YAML files, except those that start with a dot or underscore."""
    seen = set()
    for place in places:
        found, problem = [], tr("This folder holds no .yaml file.")
        try:
            found = _specs_at(place)
        except FileNotFoundError:
            problem = tr("There is no such spec or folder.")
        except OSError as error:
            problem = tr("This cannot be read: {reason}.", reason=system_reason(error))
        if not found:
            yield Refusal(problem, tr("Name a spec, or make one with `statreport new`."), file=str(place))
        for spec in found:
            if (identity := (spec.name, os.path.realpath(spec))) not in seen:
                seen.add(identity)
                yield spec


def _specs_at(place: Path) -> list[Path]:
    try:
        listed = sorted(place.iterdir())
    except NotADirectoryError:
        return [place]
    # A link that leads nowhere is kept, to be refused: passing over it would leave its old report standing.
    return [p for p in listed if p.suffix.lower() in SPEC_SUFFIXES and p.name[0] not in "._" and not p.is_dir()]


def build_all(
    specs: Iterable[Path | Refusal],
    site: Site | None,
    *,
    frame: object | None = None,
    templates: Path | None = None,
    reuse: bool = True,
) -> Iterator[Attempt]:
    """Builds specs in order. With no site nothing is written. Without `reuse` every result is computed.

    A bug is raised only once the other specs are built.
    """
    bugs: list[Exception] = []
    pending: deque[tuple[Path | Refusal, Callable[[], Built] | Exception]] = deque()

    def finished(leaving: int) -> Iterator[Attempt]:
        while len(pending) > leaving:
            spec, finish = pending.popleft()
            try:
                if isinstance(finish, Exception):
                    raise finish
                built = finish()
                if site:
                    with speaking(language_of(built.spec)):
                        site.write(built.spec, built.output)
                yield built
            except Refusal as refusal:
                yield refusal
            except Exception as bug:
                bug.add_note(f"This is a bug in statreport, met while building {spec}.")
                bugs.append(bug)

    for spec in specs:
        try:
            pending.append((spec, spec if isinstance(spec, Refusal) else _begin(spec, site, frame, templates, reuse)))
        except Exception as error:  # it waits for its turn
            pending.append((spec, error))
        yield from finished(leaving=_SPECS_AHEAD)
    yield from finished(leaving=0)
    if bugs:
        raise bugs[0]


def start_drawing() -> None:
    """Starts a worker that draws. Call it before the slow imports, so that the two overlap."""
    from statreport.charts.drawing import drawer

    drawer().start()


def _begin(spec: Path, site: Site | None, frame: object, templates: Path | None, reuse: bool) -> Callable[[], Built]:
    """Computes a report and starts drawing it. The function returned waits for the charts and makes the page."""
    if site:
        with speaking(language_of(spec)):
            site.claim(spec)
    index = site.index.name if site else ""
    options = f"{templates and templates.absolute()} {index}"
    if reuse and frame is None and (known := cache.recall(spec, "page", options)):
        return lambda: Built(spec, Output(*known), None)

    start_drawing()
    from statreport.building.drawings import Drawings, Orders
    from statreport.pipeline import analyse

    orders = Orders(spec)
    study = analyse(spec, frame, templates, orders=orders)
    drawings = Drawings(orders, study.document, study.theme)

    def finish() -> Built:
        from statreport.writers.html import HtmlWriter

        writer = HtmlWriter(study.template_folders, study.theme, study.document, drawings)
        results = study.json_text()  # while the charts are still being drawn
        output = Output(writer.page(index), results)
        if frame is None:
            drawings.keep()
            cache.remember(spec, "page", output, study.sources | writer.included(), options)
        return Built(spec, output, study)

    return finish
