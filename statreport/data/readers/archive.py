"""What the workbook library does not tell of a zipped workbook: its unpacked size, and its error cells."""

import re
from functools import cached_property
from io import BytesIO

from statreport.errors import Refusal, quoted

MOST_UNPACKED_BYTES = 1_000_000_000
MOST_CELLS = 100_000_000

_DIMENSION = rb'<(?:\w+:)?dimension ref="[A-Z]+\d+:([A-Z]+)(\d+)"'
_FILLED_CELL = rb'c r="([A-Z]+)(\d+)"[^<>]*(?<!/)>'
_XLSX_ERROR = b' t="e"'
_ODS_ERROR = rb"<table:table-cell ([^<>]*table:formula=[^<>]*)>(?=\s*<text:p>(?:#[A-Z]|Err:\d))"
_ODS_VALUE = rb'(?:office|calcext):(?:value-type|string-value|value)="[^"]*"'
_SMALLER = "Save the table alone in a new workbook, or as CSV or Parquet."


class Archive:
    """Knows nothing of a workbook that is not zipped, and not the extent of a sheet that is not xlsx."""

    def __init__(self, name: str, content: bytes) -> None:
        import zipfile

        self._content = content
        self._zip = zipfile.ZipFile(BytesIO(content)) if content.startswith(b"PK") else None
        size = sum(member.file_size for member in self._zip.infolist()) if self._zip else 0
        if size > MOST_UNPACKED_BYTES:
            problem = (
                f"{quoted(name)} unpacks to {size // 10**6:,} MB; the limit is {MOST_UNPACKED_BYTES // 10**6:,} MB."
            )
            raise Refusal(problem, _SMALLER)

    def refuse_vast_sheet(self, sheet: str) -> None:
        """The library sets memory aside for the whole rectangle, however few of its cells are filled."""
        stated = re.search(_DIMENSION, self._xml(sheet, 4096))
        if stated and (_column(stated[1]) + 1) * int(stated[2]) <= MOST_CELLS:
            return
        letters, last_row = set(), 0
        for cell in re.finditer(_FILLED_CELL, self._xml(sheet)):
            letters.add(cell[1])
            last_row = max(last_row, int(cell[2]))
        if (cells := (max(map(_column, letters), default=0) + 1) * last_row) > MOST_CELLS:
            raise Refusal(f"Sheet {quoted(sheet)} spans {cells:,} cells; the limit is {MOST_CELLS:,}.", _SMALLER)

    def with_errors_as_text(self) -> bytes:
        """The library reads #DIV/0! as an empty cell, or even as 0. As text, it is refused as it is in a CSV file."""
        import zipfile

        if self._zip is None:
            return self._content
        sheets = {*self._members.values(), "content.xml"}.intersection(self._zip.namelist())
        mended = {name: text for name in sheets if (text := _errors_as_text(self._zip.read(name)))}
        if not mended:
            return self._content
        copy = BytesIO()
        with zipfile.ZipFile(copy, "w") as archive:
            for name in self._zip.namelist():
                archive.writestr(name, mended.get(name) or self._zip.read(name))
        return copy.getvalue()

    def _xml(self, sheet: str, size: int = -1) -> bytes:
        if self._zip is None or sheet not in self._members:
            return b""
        with self._zip.open(self._members[sheet]) as member:
            return member.read(size)

    @cached_property
    def _members(self) -> dict[str, str]:
        from xml.etree.ElementTree import fromstring

        if self._zip is None or "xl/workbook.xml" not in self._zip.namelist():
            return {}
        links = fromstring(self._zip.read("xl/_rels/workbook.xml.rels"))
        targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
        return {
            sheet.attrib["name"]: targets[link][1:] if targets[link].startswith("/") else f"xl/{targets[link]}"
            for sheet in fromstring(self._zip.read("xl/workbook.xml")).iterfind(".//{*}sheet")
            for key, link in sheet.attrib.items()
            if key.endswith("}id") and link in targets
        }


def _errors_as_text(xml: bytes) -> bytes | None:
    """None if the sheet has no error."""
    if _XLSX_ERROR in xml:
        return re.sub(rb"(<[^<>]+)" + _XLSX_ERROR, rb'\1 t="str"', xml)
    if b"table:formula=" not in xml:
        return None
    opening = b'<table:table-cell office:value-type="string" %b>'
    mended, count = re.subn(_ODS_ERROR, lambda cell: opening % re.sub(_ODS_VALUE, b"", cell[1]), xml)
    return mended if count else None


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1
