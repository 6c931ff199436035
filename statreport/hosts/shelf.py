"""The reports of one build of a site. Each spec is computed once, however many pages ask for it."""

import base64
import json
import os
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Literal

from statreport import cache, digest
from statreport.charts.drawing import drawer
from statreport.charts.plot import HALF
from statreport.document import Figure, walk
from statreport.drawn import Drawings, drawing_key
from statreport.errors import Refusal, Refused, refusals_of
from statreport.values import look_up

ImageKind = Literal["svg", "png", "pdf"]


class Report:
    def __init__(self, spec: Path, found: digest.Digest) -> None:
        self.study = found.study(spec)
        self.words = digest.words_of(self.study)
        self._values = found.values
        self._images: dict[str, dict[str, str]] = {}

    def value(self, address: str) -> str:
        return look_up(self._values, address)

    @cached_property
    def ordered(self) -> Drawings:
        """Drawing starts when this is first asked for."""
        return Drawings(self.study)

    @cached_property
    def drawings(self) -> Drawings:
        self.ordered.keep()
        return self.ordered

    def images(self, ids: Iterable[str], kind: ImageKind) -> dict[str, bytes]:
        """These figures as files, by id."""
        spec, theme = self.study.path, self.study.theme
        figures = {block.id: block.panels for block in walk(self.study.document.blocks) if isinstance(block, Figure)}
        keys = {name: drawing_key(panels, theme) for name, panels in figures.items()}
        if kind not in self._images:
            kept = cache.recall(spec, kind) or {}
            self._images[kind] = {key: kept[key] for key in keys.values() if key in kept}
        known, wanted = self._images[kind], list(ids)
        ordered = {
            keys[name]: drawer().image(panels, theme, kind, columns=1 if max(p.width for p in panels) > HALF else 2)
            for name in wanted
            if keys[name] not in known and (panels := figures[name])
        }
        if ordered:
            known.update({key: base64.b64encode(image.result()).decode() for key, image in ordered.items()})
            cache.remember(spec, kind, known, {})
        return {name: base64.b64decode(known[keys[name]]) for name in wanted}


class Shelf:
    def __init__(self) -> None:
        self._reports: dict[Path, Report | Refused] = {}
        self._owner = os.getpid()

    def report(self, spec: Path) -> Report:
        if spec not in self._reports:
            try:
                self._reports[spec] = Report(spec, digest.recalled(spec) or self._computed(spec))
            except (Refusal, Refused) as error:
                self._reports[spec] = Refused(refusals_of(error))
        if isinstance(found := self._reports[spec], Refused):
            raise found
        return found

    def stock(self, specs: Iterable[Path], *, draw: bool) -> None:
        """Computes ahead, so that one report is drawn while the next is computed. Refusals wait until asked for."""
        for spec in filter(os.path.isfile, specs):
            with suppress(Refused):
                if draw and spec not in self._reports and not (spec.parent / cache.FOLDER).is_dir():
                    drawer().start()
                report = self.report(spec)
                if draw:
                    _ = report.ordered

    def sources(self) -> set[Path]:
        """Every spec that was asked for, and every file and folder that went into one."""
        reports = (report for report in self._reports.values() if isinstance(report, Report))
        return {*self._reports, *(path for report in reports for path in report.study.sources)}

    def _computed(self, spec: Path) -> digest.Digest:
        found: digest.Digest = digest.unpacked(digest.computed(spec) if os.getpid() == self._owner else _apart(spec))
        return found


def _apart(spec: Path) -> object:
    """A forked process cannot compute: the threads that read data did not survive the fork."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-P", "-m", "statreport.digest", str(spec)]
    answer = json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)
    if "refusals" in answer:
        raise Refused([Refusal(message, "") for message in answer["refusals"]])
    return answer["digest"]


def spec_path(name: str, page: Path, root: Path) -> Path:
    """A name is relative to the page or, with a leading slash, to the top of the project."""
    path = root / name.lstrip("/") if name.startswith("/") else page.parent / name
    return Path(os.path.normpath(path.absolute()))


@contextmanager
def on_page(page: str, line: int) -> Iterator[None]:
    """Puts the page's place before each refusal."""
    try:
        yield
    except (Refusal, Refused) as error:
        raise Refused([Refusal(str(refusal), "", file=page, line=line) for refusal in refusals_of(error)]) from None
