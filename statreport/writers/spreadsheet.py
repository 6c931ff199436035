"""A table as CSV that a spreadsheet reads as it was meant: numbers as numbers, and text never as a formula."""

import csv
import io
import re
import unicodedata
from typing import TYPE_CHECKING, BinaryIO

from statreport.document.blocks import Table
from statreport.writers.runs import unstyled

if TYPE_CHECKING:
    import polars as pl

_ROWS_AT_ONCE = 100_000
_NUMBER = re.compile(r"[-−]?(0|[1-9]\d{0,2}(,\d{3})+|[1-9]\d*)(\.\d+)?(%|\s×\s10⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+)?")
# Where commas are decimal marks, Excel starts a new cell at a semicolon, even inside quotes.
_FORMULA = re.compile(r"""(?:^|(?<=[;\r\n]))(?=[\s"]*[-=+@－＝＋＠])""")
# A spreadsheet would turn these into a date or a time, or drop their zeros.
_MISREAD = re.compile(r"\s*(\d{1,4}([-/:]\d{1,4}){1,2}|0\d+)")


def as_csv(table: Table) -> bytes:
    """Writes a table as UTF-8, with the byte order mark without which Excel misreads Japanese."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_guarded(unstyled(cell)) for cell in table.header)
    for row in table.rows:
        name, *values = (unstyled(cell) for cell in row.cells)
        writer.writerow(map(_guarded, [f"  {name}" if row.role == "indented" else name, *values]))
    return text.getvalue().encode("utf-8-sig")


def write_rows(rows: "pl.DataFrame", file: BinaryIO) -> None:
    """Writes rows of data likewise. Ids and dates stay as they are, so that they still match their source."""
    import polars as pl

    def defused(text: pl.Series) -> pl.Series:
        risky = text.str.contains(r"""(^|[;\r\n])[\s"]*[-=+@－＝＋＠]""") & ~text.str.contains(r"^-[0-9][0-9.,]*$")
        return text.replace({cell: _FORMULA.sub("'", cell) for cell in text.filter(risky).unique()})

    safe = rows.with_columns(defused(column) for column in rows if column.dtype == pl.String)
    header = io.StringIO()
    csv.writer(header, lineterminator="\n").writerow(_FORMULA.sub("'", name) for name in safe.columns)
    file.write(header.getvalue().encode("utf-8-sig"))
    for part in safe.iter_slices(_ROWS_AT_ONCE):
        file.write(part.write_csv(include_header=False).encode())


def as_text(cell: str) -> str:
    """Puts an apostrophe before whatever a spreadsheet would take for a formula."""
    return cell if _NUMBER.fullmatch(cell) else _FORMULA.sub("'", cell)


def _guarded(cell: str) -> str:
    if _NUMBER.fullmatch(cell):
        return unicodedata.normalize("NFKC", re.sub(r"\s×\s10", "E", cell)).replace("−", "-").replace(",", "")
    return f"'{cell}" if _MISREAD.fullmatch(cell) else _FORMULA.sub("'", cell.replace("\u00a0", " "))
