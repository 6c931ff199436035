"""Keeps a site up to date with its specs, their data and their templates."""

import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from statreport import terminal
from statreport.building import Attempt, build_all, find_specs
from statreport.cache import content_hash
from statreport.errors import Refusal, Refused
from statreport.site import Site
from statreport.spec.load import read_spec

# The few files are polled. Unlike a watcher's events, that misses nothing saved during a build, follows links and
# folders that do not exist yet, and works on the network drives where hospitals keep their data.
_PAUSE_SECONDS = 0.03

Stamps = dict[Path, object]


@dataclass(frozen=True)
class _Watched:
    stamps: Stamps  # of the spec and all that it reads, from just before its last build
    problem: str


class Watcher:
    def __init__(self, places: Sequence[Path], output: Path, templates: Path | None) -> None:
        self._places, self._output, self._templates = places, output, templates
        self._watched: dict[Path, _Watched] = {}
        self._missing: dict[Path, str] = {}
        self._index_problem = ""

    def problems(self) -> list[tuple[str, str]]:
        """What stands in the way now, each with the name of the page that it concerns."""
        found = self._missing | {spec: watched.problem for spec, watched in self._watched.items()}
        found[Path("index")] = self._index_problem
        return [(f"{spec.stem}.html", problem) for spec, problem in found.items() if problem]

    def rounds(self) -> Iterator[list[Attempt]]:
        """Builds everything, and then for ever what has changed."""
        earlier, settled = self._survey(), None
        while True:
            # A file that is still being written is left until it holds still.
            if (now := self._survey()) == earlier and now != settled:
                yield self.refresh()
                settled = self._expected()
            earlier = now
            time.sleep(_PAUSE_SECONDS)

    def refresh(self) -> list[Attempt]:
        """Builds the specs that are new, or for which any file has changed."""
        found = list(find_specs(self._places))
        specs = [spec for spec in found if isinstance(spec, Path)]
        missing = [place for place in found if isinstance(place, Refused)]
        self._missing = {Path(place.refusals[0].file or ""): str(place) for place in missing}
        self._watched = {spec: self._watched[spec] for spec in specs if spec in self._watched}
        site = Site(self._output)
        attempts = [*missing, *(self._build(spec, site) for spec in specs if self._is_stale(spec))]
        if any(not isinstance(attempt, Refused) for attempt in attempts):
            refused = self._write_index(site)
            self._index_problem = str(refused or "")
            attempts += [refused] if refused else []
        return attempts

    def _survey(self) -> dict[Path, Stamps]:
        specs = [spec for spec in find_specs(self._places) if isinstance(spec, Path)]
        return {spec: _stamps(self._watched[spec].stamps if spec in self._watched else [spec]) for spec in specs}

    def _expected(self) -> dict[Path, Stamps]:
        return {spec: watched.stamps for spec, watched in self._watched.items()}

    def _is_stale(self, spec: Path) -> bool:
        return spec not in self._watched or _stamps(self._watched[spec].stamps) != self._watched[spec].stamps

    def _build(self, spec: Path, site: Site) -> Attempt:
        stamps = _stamps([spec])
        try:
            stamps |= _stamps(self._read_by(spec))
            # Computing afresh at the start also warms the process for the first save.
            (attempt,) = build_all([spec], site, templates=self._templates, reuse=False)
        except Exception as error:
            attempt = _as_bug(error, spec)
        self._watched[spec] = _Watched(stamps, str(attempt) if isinstance(attempt, Refused) else "")
        return attempt

    def _write_index(self, site: Site) -> Refused | None:
        try:
            site.write_index(self._templates)
        except Refusal as refusal:
            return Refused([refusal])
        except Exception as error:
            return _as_bug(error, site.index)
        return None

    def _read_by(self, spec: Path) -> list[Path]:
        """Taken from the spec, not from a build, because mending a refused data file must also count."""
        try:
            read = read_spec(spec)
        except Refused:
            return []
        templates = spec.parent / read.report.templates if read.report.templates else self._templates
        data = [spec.parent / source.spec.path for source in read.sources().values() if source.spec.path]
        return [*data, templates] if templates else data


def _as_bug(error: Exception, file: Path) -> Refused:
    terminal.complain(traceback.format_exc())
    problem = f"statreport failed with {type(error).__name__}: {error}."
    return Refused([Refusal(problem, "Please report this, with the traceback in the terminal.", file=str(file))])


def _stamps(paths: Stamps | Sequence[Path]) -> Stamps:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> object:
    """The inode and its time of change tell a save that kept the file's size and date."""
    with suppress(OSError, ValueError):
        status = path.stat()
        if path.is_dir():
            return content_hash(path)
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return None
