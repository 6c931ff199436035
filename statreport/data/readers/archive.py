"""What the workbook library does not tell of a zipped workbook: its unpacked size, errors and percentages."""

import re
from collections.abc import Collection
from decimal import Decimal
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
_XLSX_STYLED = (
    rb'(<(?:\w+:)?c [^<>]*?\bs="(?:%b)"[^<>]*)(?<!/)>((?:<(?:\w+:)?f\b[^<>]*>(?:[^<]*</[\w:]+>)?)?<(?:\w+:)?v>)([^<]+)'
)
_ODS_PERCENTAGE = rb'<table:table-cell ([^<>]*office:value-type="percentage"[^<>]*)'
_ODS_TEXT = b'<table:table-cell office:value-type="string" '
_BUILT_IN_PERCENT: dict[str | None, str] = {"9": "0%", "10": "0.00%"}
_SMALLER = "Save the table alone in a new workbook, or as CSV or Parquet."


class Archive:
    """The extent of a sheet is known only in xlsx."""

    def __init__(self, name: str, content: bytes) -> None:
        import zipfile

        self._content = content
        self._zip = zipfile.ZipFile(BytesIO(content))
        size = sum(member.file_size for member in self._zip.infolist())
        if size > MOST_UNPACKED_BYTES:
            problem = (
                f"{quoted(name)} unpacks to {size // 10**6:,} MB; the limit is {MOST_UNPACKED_BYTES // 10**6:,} MB."
            )
            raise Refusal(problem, _SMALLER)
        if not any(member.startswith(("xl/", "content.xml")) for member in self._zip.namelist()):
            raise Refusal(f"{quoted(name)} is a zip archive, not a workbook.", "Unpack it, and name the table's file.")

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

    def as_shown(self) -> bytes:
        """The library reads #DIV/0! as an empty cell or as 0, and 35% as 0.35. As text, they are read as in CSV."""
        import zipfile

        sheets = {*self._members.values(), "content.xml"}.intersection(self._zip.namelist())
        styles = self._percent_styles()
        originals = ((name, self._zip.read(name)) for name in sheets)
        mended = {name: text for name, xml in originals if (text := _as_shown(xml, styles)) != xml}
        if not mended:
            return self._content
        copy = BytesIO()
        with zipfile.ZipFile(copy, "w") as archive:
            for name in self._zip.namelist():
                archive.writestr(name, mended.get(name) or self._zip.read(name))
        return copy.getvalue()

    def _percent_styles(self) -> list[int]:
        from xml.etree.ElementTree import fromstring

        if "xl/styles.xml" not in self._zip.namelist():
            return []
        styles = fromstring(self._zip.read("xl/styles.xml"))
        own = {form.get("numFmtId"): form.get("formatCode", "") for form in styles.iterfind("{*}numFmts/*")}
        codes = ((_BUILT_IN_PERCENT | own).get(style.get("numFmtId"), "") for style in styles.iterfind("{*}cellXfs/*"))
        return [number for number, code in enumerate(codes) if shows_percent(code)]

    def _xml(self, sheet: str, size: int = -1) -> bytes:
        if sheet not in self._members:
            return b""
        with self._zip.open(self._members[sheet]) as member:
            return member.read(size)

    @cached_property
    def _members(self) -> dict[str, str]:
        from xml.etree.ElementTree import fromstring

        if "xl/workbook.xml" not in self._zip.namelist():
            return {}
        links = fromstring(self._zip.read("xl/_rels/workbook.xml.rels"))
        targets = {link.attrib["Id"]: link.attrib["Target"] for link in links}
        return {
            sheet.attrib["name"]: targets[link][1:] if targets[link].startswith("/") else f"xl/{targets[link]}"
            for sheet in fromstring(self._zip.read("xl/workbook.xml")).iterfind(".//{*}sheet")
            for key, link in sheet.attrib.items()
            if key.endswith("}id") and link in targets
        }


def shows_percent(number_format: str) -> bool:
    """A sign in quotes or after a backslash is only printed, and does not multiply by 100."""
    return "%" in re.sub(r'"[^"]*"|[\\_*].', "", number_format)


def as_percent(fraction: float) -> str:
    """With an exponent in place of a decimal mark, it reads the same whichever mark the sheet's text has."""
    percent = Decimal(repr(fraction)).scaleb(2)
    places = max(0, -int(percent.normalize().as_tuple().exponent))
    return f"{int(percent.scaleb(places))}{f'e-{places}' if places else ''}%"


def _as_shown(xml: bytes, percent_styles: Collection[int]) -> bytes:
    if _XLSX_ERROR in xml:
        xml = re.sub(rb"(<[^<>]+)" + _XLSX_ERROR, rb'\1 t="str"', xml)
    if percent_styles:
        xml = re.sub(_XLSX_STYLED % b"|".join(b"%d" % style for style in percent_styles), _xlsx_percentage, xml)
    if b"opendocument" in xml[:4096]:
        xml = re.sub(_ODS_ERROR, lambda cell: _ODS_TEXT + re.sub(_ODS_VALUE, b"", cell[1]) + b">", xml)
        xml = re.sub(_ODS_PERCENTAGE, _ods_percentage, xml)
    return xml


def _xlsx_percentage(cell: re.Match[bytes]) -> bytes:
    opening = cell[1].replace(b' t="n"', b"")
    return (
        cell[0] if b' t="' in opening else b'%b t="str">%b%b' % (opening, cell[2], as_percent(float(cell[3])).encode())
    )


def _ods_percentage(cell: re.Match[bytes]) -> bytes:
    value = re.search(rb'office:value="([^"]+)"', cell[1])
    if not value:
        return cell[0]
    text = as_percent(float(value[1])).encode()
    return b'%boffice:string-value="%b" %b' % (_ODS_TEXT, text, re.sub(_ODS_VALUE, b"", cell[1]))


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1
