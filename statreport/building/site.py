"""The output folder. It may hold the user's own files, and none of those is ever replaced."""

import errno
import hashlib
import json
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from statreport.building import cache
from statreport.building.origins import RECORDS, Origins
from statreport.building.pictures import picture_in
from statreport.errors import Refusal, quoted
from statreport.messages import sentences, system_reason, tr
from statreport.system.files import PartlyReplaced, remove_old_drafts, replace_files

_PAGE_MARK = b'<meta name="generator" content="statreport '
_INDEX_MARK = _PAGE_MARK + b'index">'
_RESULTS_MARK = b'\n "generator": "statreport '


class Output(NamedTuple):
    """A report's two files."""

    html: str
    json: str


class Entry(NamedTuple):
    page: str
    results: str
    title: str
    lang: str
    summary: str
    picture: str  # the address of an image


class Site:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.index = folder / "index.html"
        self.origins = Origins(folder)
        self._claimed: dict[str, Path] = {}

    def page_of(self, spec: Path) -> Path:
        return self.folder / f"{spec.stem}.html"

    def claim(self, spec: Path) -> None:
        """Refuses a spec whose files would take the place of others. Names that differ only in case count as one."""
        name, page = spec.stem.casefold(), self.page_of(spec)
        if name == "index":
            raise Refusal(tr("index.html is the list of reports."), tr("Give this spec another name."), file=str(spec))
        if (first := self._claimed.setdefault(name, spec)) != spec:
            raise Refusal(
                tr("{first} has the same name, so both would be {page}.", first=first, page=page),
                tr("Rename one of them."),
                file=str(spec),
            )
        for path, mark in ((page, _PAGE_MARK), (page.with_suffix(".json"), _RESULTS_MARK)):
            if _is_foreign(path, mark):
                problem = tr("{path} was not written by statreport, so it is not replaced.", path=path)
                raise Refusal(problem, tr("Move it, rename the spec, or choose another --output."), file=str(spec))
        if os.path.lexists(page) and self.origins.is_from_another(spec):
            problem = tr("{page} was built from a different spec called {stem}.", page=page, stem=quoted(spec.stem))
            raise Refusal(
                problem, tr("Rename this spec, or delete that report if it is no longer wanted."), file=str(spec)
            )

    def write(self, spec: Path, output: Output) -> None:
        page = self.page_of(spec)
        # The page goes first, since it is the likeliest to be held open.
        contents = {
            page: _marked(output.html, _PAGE_MARK + b'report">'),
            page.with_suffix(".json"): _in_utf8(output.json),
        }
        record = self.origins.record(spec, json.loads(output.json)["spec"]["sha256"], contents.values())
        _replace(contents | record, spec, is_index=False)

    def write_index(self, templates: Path | None) -> bool:
        """Lists every report in the folder. False when index.html is the user's own, and so is left alone."""
        if _is_foreign(self.index, _INDEX_MARK):
            return False
        remove_old_drafts(self.folder, self.folder / RECORDS)
        listed: list[Entry] | None = None
        # Another build may add a report meanwhile; whichever finishes last must list them all.
        while (entries := self._entries()) != listed:
            listed = entries
            # A user's templates may include any file, so with them the index is always made anew.
            inputs = ascii((entries, cache.program_hash() if templates is None else None))
            record = self.folder / RECORDS / "index"
            if templates or _content(record) != _stamp(inputs, _content(self.index)):
                # Imported here so that a build with nothing to do does not pay for templates.
                from statreport.writers.html import index_page

                page = _marked(index_page(entries, templates), _INDEX_MARK)
                _replace({self.index: page, record: _stamp(inputs, page)}, self.index, is_index=True)
        return True

    def _entries(self) -> list[Entry]:
        entries = []
        for results in sorted(self.folder.glob("*.json"), key=lambda path: path.stem):
            page = results.with_suffix(".html")
            with suppress(OSError, ValueError, KeyError):
                if page.exists() and not _is_foreign(results, _RESULTS_MARK):
                    found = json.loads(results.read_bytes())
                    told = found["title"], found["lang"], found["summary"]
                    entries.append(Entry(page.name, results.name, *told, picture_in(_content(page))))
        return entries


def _replace(contents: dict[Path, bytes], blamed: Path, *, is_index: bool) -> None:
    try:
        replace_files(contents)
    except OSError as error:
        named = Path(error.filename2 or error.filename or "")
        path = named if named in contents else next(iter(contents))
        reason = tr("a file stands in the way") if isinstance(error, FileExistsError) else system_reason(error)
        problem = tr("{path} could not be written: {reason}.", path=path, reason=reason)
        if any(map(os.path.lexists, contents)):
            problem = sentences(problem, _what_is_left(is_index, isinstance(error, PartlyReplaced)))
        remedy = {
            errno.EACCES: tr(
                "If another program has it open, close it and build again. Otherwise choose another --output."
            ),
            errno.ENOSPC: tr("Make room there, or choose another --output."),
            errno.ENAMETOOLONG: tr("Shorten the name, or choose another --output."),
        }.get(error.errno or 0, tr("Choose another --output."))
        raise Refusal(problem, remedy, file=str(blamed)) from None


def _what_is_left(is_index: bool, is_partly_replaced: bool) -> str:
    if not is_partly_replaced:
        return tr("The list of reports is unchanged.") if is_index else tr("The report is unchanged.")
    if is_index:
        return tr("The list of reports is only partly replaced, so do not use it.")
    return tr("The report is only partly replaced, so do not use it.")


def _is_foreign(path: Path, mark: bytes) -> bool:
    if not os.path.lexists(path):
        return False
    try:
        with path.open("rb") as file:
            return path.is_symlink() or mark not in file.read(400).replace(b"\r", b"")
    except OSError:
        return True


def _marked(page: str, mark: bytes) -> bytes:
    """Encodes a page, and adds the mark by which we know our own files if a user's template left it out."""
    content = _in_utf8(page)
    known_by = mark if mark == _INDEX_MARK else _PAGE_MARK
    return content if known_by in content[:400] else b"<!-- %b -->\n%b" % (mark, content)


def _in_utf8(text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:  # a file's name that the locale could not read, which is most likely UTF-8
        mended = re.sub("[\udc80-\udcff]+", lambda name: os.fsencode(name[0]).decode(errors="replace"), text)
        return mended.encode(errors="replace")


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _stamp(inputs: str, page: bytes) -> bytes:
    return hashlib.sha256(inputs.encode() + page).hexdigest().encode()
