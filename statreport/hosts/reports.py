"""The reports of one build of a site. Each spec is computed once, however many pages ask for it."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property, partial
from pathlib import Path

from statreport.building.cache import FOLDER
from statreport.building.digest import Digest, digest_of
from statreport.building.drawings import Drawings, Images, Orders
from statreport.charts.drawing import drawer
from statreport.document.catalogues import catalogues_in
from statreport.document.wording import Words
from statreport.errors import Refusal
from statreport.messages import speaking
from statreport.report.values import look_up
from statreport.system.resources import template_folders


class HostedReport:
    """A computed report, with its paths resolved from the spec that a page named."""

    def __init__(self, spec: Path, digest: Digest) -> None:
        self.path, self.document, self.theme, self._values = spec, digest.document, digest.theme, digest.values
        self.folders = template_folders(spec.parent / digest.templates if digest.templates else None)
        self.sources = {spec.parent / name: known for name, known in digest.sources.items()}
        self.words = Words(self.document.lang, names=("hosts",), catalogues=catalogues_in(self.folders))
        self.images = cache(partial(Images, spec, self.document, self.theme))

    def value(self, address: str) -> str:
        with speaking(self.document.lang):
            return look_up(self._values, address)

    @cached_property
    def started_drawings(self) -> Drawings:
        """The report's drawings, which start when this is first asked for and may not be finished."""
        return Drawings(Orders(self.path), self.document, self.theme)

    @cached_property
    def drawings(self) -> Drawings:
        self.started_drawings.keep()
        return self.started_drawings


class HostedReports:
    def __init__(self) -> None:
        self._reports: dict[Path, HostedReport | Refusal] = {}
        self._owner = os.getpid()

    def report(self, spec: Path) -> HostedReport:
        if spec not in self._reports:
            try:
                self._reports[spec] = HostedReport(spec, digest_of(spec, forked=os.getpid() != self._owner))
            except Refusal as error:
                self._reports[spec] = error
        if isinstance(found := self._reports[spec], Refusal):
            raise found
        return found

    def prefetch(self, specs: Iterable[Path], *, draw: bool) -> None:
        """Computes ahead, so that one report is drawn while the next is computed. Refusals wait until asked for."""
        for spec in filter(os.path.isfile, specs):
            with suppress(Refusal):
                if draw and spec not in self._reports and not (spec.parent / FOLDER).is_dir():
                    drawer().start()
                report = self.report(spec)
                if draw:
                    _ = report.started_drawings

    def sources(self) -> set[Path]:
        """Every spec that was asked for, and every file and folder that went into one."""
        return {*self._reports, *self.hashes()}

    def hashes(self) -> dict[Path, str]:
        """The hash of every file and folder that went into a report, as it was read."""
        reports = (report for report in self._reports.values() if isinstance(report, HostedReport))
        return {path: known for report in reports for path, known in report.sources.items()}


def spec_path(name: str, page: Path, root: Path) -> Path:
    """Resolves a spec's name from the page or, with a leading slash, from the top of the project."""
    path = root / name.lstrip("/") if name.startswith("/") else page.parent / name
    return Path(os.path.normpath(path.absolute()))


@contextmanager
def on_page(page: str, line: int) -> Iterator[None]:
    """Puts the page's place before each refusal."""
    try:
        yield
    except Refusal as error:
        raise Refusal.together(Refusal(str(one), "", file=page, line=line) for one in error.refusals) from None
