"""A workbook's sheets as text, with their stored numbers, from the library that suits its format."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from io import StringIO
from typing import Any, Literal

import polars as pl

from statreport.data.readers.archive import Archive, as_percent, shows_percent

# Cells whose text says more than their value: truth values, codes such as 010, and long ids.
_MORE_THAN_A_VALUE = "^(?:true|false|0[0-9]+|[0-9]{16,})$"


@dataclass(frozen=True)
class Sheet:
    visible: bool
    text: pl.DataFrame  # from the sheet's first row
    numbers: Callable[[Sequence[int]], list[pl.Series]]  # of some columns; null where the text is to be read


def sheets_of(name: str, content: bytes, decimal: str | None) -> dict[str, Callable[[], Sheet]]:
    """Each is read when it is called for."""
    if content.startswith(b"PK"):
        import fastexcel

        archive = Archive(name, content)
        book = fastexcel.read_excel(archive.as_shown())
        return {sheet: partial(_zipped_sheet, book, archive, sheet, decimal) for sheet in book.sheet_names}
    # Only this library tells an old workbook's errors and formats.
    import xlrd  # type: ignore[import-untyped]

    old = xlrd.open_workbook(file_contents=content, formatting_info=True, logfile=StringIO())
    return {sheet.name: partial(_old_sheet, sheet) for sheet in old.sheets()}


def _zipped_sheet(book: Any, archive: Archive, name: str, decimal: str | None) -> Sheet:
    def load(kind: Literal["string", "float", "boolean"]) -> Any:
        return book.load_sheet(name, header_row=None, skip_rows=0, dtypes=kind)

    def numbers(positions: Sequence[int]) -> list[pl.Series]:
        """They need a reading of their own, because the library's text keeps only nine decimals of them."""
        texts = text[:, positions].get_columns()
        unsure = [words.str.contains(_MORE_THAN_A_VALUE).fill_null(True) for words in texts]
        if decimal == "," or any(words.str.contains("^[-0-9. ]+,[0-9]+$").any() for words in texts):
            # The text 1.106 may then be thousands. Only a true number can be read as a truth value.
            truths = load("boolean").to_polars()[:, positions]
            unsure = [mask | truth.is_null() for mask, truth in zip(unsure, truths, strict=True)]
        stored = load("float").to_polars()[:, positions]
        return [column.set(mask, None) for column, mask in zip(stored, unsure, strict=True)]

    archive.refuse_vast_sheet(name)
    loaded = load("string")
    text = loaded.to_polars() if loaded.width else pl.DataFrame()
    return Sheet(loaded.visible == "visible", text, numbers)


def _old_sheet(sheet: Any) -> Sheet:
    import xlrd

    book = sheet.book
    formats = (book.format_map.get(style.format_key) for style in book.xf_list)
    is_percent = [bool(form) and shows_percent(form.format_str or "") for form in formats]

    def shown(cell: Any) -> float | str:
        match cell.ctype:
            case xlrd.XL_CELL_NUMBER:
                return as_percent(cell.value) if is_percent[cell.xf_index] else float(cell.value)
            case xlrd.XL_CELL_DATE if 0 <= cell.value < 2_958_466:  # the year 10000
                return str(xlrd.xldate_as_datetime(cell.value, book.datemode))
            case xlrd.XL_CELL_DATE:
                return "########"
            case xlrd.XL_CELL_BOOLEAN:
                return "true" if cell.value else "false"
            case xlrd.XL_CELL_ERROR:
                return str(xlrd.error_text_from_code[cell.value])
        return str(cell.value)

    def numbers(positions: Sequence[int]) -> list[pl.Series]:
        stored = ([cell if isinstance(cell, float) else None for cell in columns[i]] for i in positions)
        return [pl.Series(column, dtype=pl.Float64) for column in stored]

    columns = [list(map(shown, sheet.col(i))) for i in range(sheet.ncols)]
    texts = ([cell if isinstance(cell, str) else repr(cell).removesuffix(".0") for cell in cells] for cells in columns)
    # As in the other formats, the table starts at the first column that holds something.
    series = [pl.Series(str(i), cells, pl.String) for i, cells in enumerate(texts)]
    first = next((i for i, column in enumerate(series) if (column != "").any()), len(series))
    columns = columns[first:]
    return Sheet(not sheet.visibility, pl.DataFrame(series[first:]), numbers)
