"""Excel and OpenDocument workbooks."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np
import polars as pl

from statreport.data.account import Reading
from statreport.data.cells import Cells
from statreport.data.grid import FIRST_ROWS, Grid, after_gaps, outer_rows, whole_rows_of
from statreport.data.header import MOST_ROWS_ABOVE_HEADER, Header, find_header, locate
from statreport.data.origin import Lines
from statreport.data.readers.archive import Archive
from statreport.data.readers.damage import refusing_damage
from statreport.data.spelling import fold
from statreport.data.summary_words import CLEAR_WORDS
from statreport.errors import Refusal, quoted, suggestion
from statreport.spec.data import DataSpec

if TYPE_CHECKING:
    from fastexcel import ExcelReader

# Cells whose text says more than their value: truth values, codes such as 010, and long ids.
_MORE_THAN_A_VALUE = "^(?:true|false|0[0-9]+|[0-9]{16,})$"
_LABEL_COLUMNS = 3


@dataclass(frozen=True)
class _Sheet:
    name: str
    visible: bool
    text: pl.DataFrame  # from the sheet's first row
    header: Header


def read_workbook(path: Path, source: DataSpec, wanted: Sequence[str]) -> Grid:
    import fastexcel

    content = path.read_bytes()
    with refusing_damage(path, "a workbook"):
        archive = Archive(path.name, content)
        book = fastexcel.read_excel(archive.with_errors_as_text())
        sheet = _choose([_sheet(book, archive, name, wanted) for name in _names(book, source.sheet)], wanted)
        header_line = sheet.header.row + 1
        positions = locate(sheet.header.names, wanted, str(path), header_line)
        text = sheet.text
        filled = text.select(pl.any_horizontal(pl.all().str.strip_chars() != "")).to_series().fill_null(False)
        rows = np.flatnonzero(filled.to_numpy()[header_line:]) + header_line
        cells = _cells(book, sheet, sorted(set(positions.values())), source.decimal)
    body = text[rows]
    after_blank = after_gaps(rows)
    return Grid(
        Reading("workbook", sheet=sheet.name, header_line=header_line),
        hashlib.sha256(content).hexdigest(),
        sheet.header.names,
        positions,
        {name: Cells().add(*(part.gather(rows) for part in cells[position])) for name, position in positions.items()},
        whole_rows_of(body, _rows_to_inspect(body, after_blank[:FIRST_ROWS])),
        Lines.of(rows + 1),
        frozenset(after_blank),
    )


def _names(book: "ExcelReader", stated: str | None) -> list[str]:
    names = book.sheet_names
    if stated is None:
        return names
    if found := [name for name in names if name == stated] or [name for name in names if fold(name) == fold(stated)]:
        return found
    raise Refusal(f"The workbook has no sheet {quoted(stated)}.", suggestion(stated, names), key=("sheet",))


def _sheet(book: "ExcelReader", archive: Archive, name: str, wanted: Sequence[str]) -> _Sheet:
    archive.refuse_vast_sheet(name)
    loaded = book.load_sheet(name, header_row=None, skip_rows=0, dtypes="string")
    text = loaded.to_polars() if loaded.width else pl.DataFrame()
    top = ([cell or "" for cell in row] for row in text.head(MOST_ROWS_ABOVE_HEADER + 1).iter_rows())
    return _Sheet(name, loaded.visible == "visible", text, find_header(top, wanted))


def _choose(sheets: list[_Sheet], wanted: Sequence[str]) -> _Sheet:
    """The only sheet with all the names and some rows or, for the sake of the refusal, the one that comes nearest."""
    whole = [s for s in sheets if s.header.found == len(wanted) and s.text.height > s.header.row + 1]
    whole = [sheet for sheet in whole if sheet.visible] or whole
    if len(whole) > 1:
        names = ", ".join(quoted(sheet.name) for sheet in whole[:12])
        remedy = f"Under data, name one, as in {{path: …, sheet: {quoted(whole[0].name)}}}."
        raise Refusal(f"Several sheets have these columns: {names}.", remedy, key=("sheet",))
    return whole[0] if whole else max(sheets, key=lambda sheet: (sheet.header.found, sheet.header.filled))


def _cells(
    book: "ExcelReader", sheet: _Sheet, positions: list[int], decimal: str | None
) -> dict[int, tuple[pl.Series, pl.Series]]:
    """Numbers need a reading of their own, because the library's text keeps only nine decimals of them."""

    def read_as(kind: Literal["float", "boolean"]) -> list[pl.Series]:
        return (
            book.load_sheet(sheet.name, header_row=None, skip_rows=0, dtypes=kind)
            .to_polars()[:, positions]
            .get_columns()
        )

    texts, numbers = sheet.text[:, positions].get_columns(), read_as("float")
    stored = [
        number.is_not_null() & ~words.str.contains(_MORE_THAN_A_VALUE)
        for number, words in zip(numbers, texts, strict=True)
    ]
    if decimal == "," or any(words.str.contains("^[-0-9. ]+,[0-9]+$").any() for words in texts):
        # The text 1.106 may then be thousands. Only a true number can be read as a truth value.
        stored = [mask & truth.is_not_null() for mask, truth in zip(stored, read_as("boolean"), strict=True)]
    return {
        position: (number.set(~mask, None), words.set(mask, None).str.strip_suffix(" 00:00:00"))
        for position, number, words, mask in zip(positions, numbers, texts, stored, strict=True)
    }


def _rows_to_inspect(body: pl.DataFrame, after_blank: list[int]) -> list[int]:
    rows = {*outer_rows(body.height), *after_blank, *(row + 1 for row in after_blank if row + 1 < body.height)}
    for column in body.get_columns()[:_LABEL_COLUMNS] if body.height > FIRST_ROWS else ():
        labelled = column.str.contains_any(CLEAR_WORDS, ascii_case_insensitive=True)
        rows.update(labelled.arg_true().head(FIRST_ROWS))
    return sorted(rows)
