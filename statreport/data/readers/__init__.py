"""One reader for each kind of file. The kind is told from the first bytes, since a file's name often misleads."""

import hashlib
import re
from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from statreport.data.grid import Grid
from statreport.data.header import NotInHeader
from statreport.data.readers.delimited import read_delimited
from statreport.data.readers.frames import read_parquet
from statreport.data.readers.labelled import read_labelled
from statreport.data.readers.workbook import read_workbook
from statreport.errors import Refusal, nearest, quoted, suggestion
from statreport.messages import system_reason, tr
from statreport.spec.data import DataSpec
from statreport.system.progress import steps

_Reader = Callable[[Path, DataSpec, Sequence[str]], Grid]
_OLD_STATA = tuple(bytes([version, byte_order, 1]) for version in range(104, 116) for byte_order in (1, 2))
_PORTABLE = ("ASCII SPSS PORT".encode("cp500"), b"ASCII SPSS PORT", b"0" * 16)
_READERS: dict[tuple[bytes, ...], tuple[str, _Reader]] = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): ("workbook", read_workbook),
    (b"PAR1\x15", b"PAR1\x00"): ("Parquet", read_parquet),
    (b"$FL2", b"$FL3"): ("SPSS", partial(read_labelled, "spss", "sav")),
    _PORTABLE: ("SPSS", partial(read_labelled, "spss", "por")),
    (b"<stata_dta>", *_OLD_STATA): ("Stata", partial(read_labelled, "stata", "dta")),
    (bytes(12) + b"\xc2\xea\x81\x60",): ("SAS", partial(read_labelled, "sas", "sas7bdat")),
    (b"HEADER RECORD***",): ("SAS", partial(read_labelled, "sas", "xport")),
}


def read_file(
    path: Path, source: DataSpec, wanted: Sequence[str], as_text: Collection[str] = (), lang: str = "en"
) -> Grid:
    try:
        if not path.is_file():
            raise _not_a_file(path, source)
        before = _version(path)
        with path.open("rb") as file, ThreadPoolExecutor(1) as pool:
            start, text = file.peek(), ("text", partial(read_delimited, as_text=as_text, lang=lang))
            kind, reader = next((known for marks, known in _READERS.items() if start.startswith(marks)), text)
            if source.sheet is not None and reader is not read_workbook:
                problem = tr("{name} is not a workbook, so it has no sheets.", name=quoted(path.name))
                raise Refusal(problem, tr("Remove sheet."), key=("sheet",))
            digest = pool.submit(hashlib.file_digest, file, "sha256")
            try:
                [grid] = [reader(one, source, wanted) for one in steps([path], "Reading")]
                grid = replace(grid, sha256=digest.result().hexdigest())
            # The libraries written in Rust report some damage as a panic, which is not an Exception.
            except BaseException as error:
                if kind == "text" or isinstance(error, Refusal | KeyboardInterrupt | SystemExit | MemoryError):
                    raise
                problem = tr(
                    "{name} cannot be read as {kind}: {error}.",
                    name=quoted(path.name),
                    kind=_described(kind),
                    error=quoted(error, 100),
                )
                remedy = tr("It may be cut short, damaged or locked with a password; save it again.")
                raise Refusal(problem, remedy) from error
        if _version(path) != before:
            raise Refusal(
                tr("{name} changed while it was being read.", name=quoted(path.name)),
                tr("Build again once it is saved."),
            )
    except OSError as error:
        reason = system_reason(error) if error.strerror else tr("it is damaged")
        problem = tr("{name} cannot be read ({reason}).", name=quoted(path.name), reason=reason)
        raise Refusal(problem, tr("Check that you may read it and that no program has locked it.")) from None
    return grid


def column_names(path: Path, source: DataSpec, lang: str = "en") -> list[str]:
    """Asked for a column that no file has, a reader takes the likeliest header and goes no further."""
    try:
        return read_file(path, source, ["\0"], lang=lang).header
    except NotInHeader as header:
        return list(header.names)


def _described(kind: str) -> str:
    files = {"SPSS": tr("an SPSS file"), "Stata": tr("a Stata file"), "SAS": tr("a SAS file")}
    return tr("a workbook") if kind == "workbook" else files.get(kind, kind)


def _version(path: Path) -> tuple[int, ...]:
    status = path.stat()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _not_a_file(path: Path, source: DataSpec) -> Refusal:
    name = quoted(source.path, 200)
    if path.exists():
        return Refusal(tr("{name} is not a file.", name=name), tr("Name the data file itself."))
    if re.match(r"\w+:/|~", source.path or ""):
        return Refusal(
            tr("There is no data file {name}.", name=name), tr("Copy it beside the spec, and give its name alone.")
        )
    beside = [other.name for other in path.parent.iterdir() if other.suffix != ".yaml"] if path.parent.is_dir() else []
    wanted = next((other for other in beside if Path(other).stem == path.stem), path.name)
    remedy = (
        suggestion(wanted, beside)
        if nearest(wanted, beside)
        else tr("Give its path from the folder that the spec is in.")
    )
    return Refusal(tr("There is no data file {name}.", name=name), remedy)
