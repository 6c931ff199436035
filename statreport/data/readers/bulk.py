"""Hands the blocks after the first to polars, which parses numbers far faster than it makes text of them."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from statreport.data.grid import Cells, cells_of
from statreport.data.numerals import read_numerals
from statreport.data.readers.records import Records
from statreport.spec.data import DataSpec


class BulkReader:
    """A column is parsed as numbers only in a form that its first block has shown to be safe. No cell is lost: one
    that does not have that form comes back as text."""

    def __init__(self, first: Mapping[int, Cells], source: DataSpec) -> None:
        self._first, self._source = first, source
        self._all_parsed = True

    def read(self, records: Records, rows: NDArray[np.intp]) -> dict[int, Cells]:
        if self._all_parsed:
            try:
                return {i: cells_of(series) for i, series in self._parse(records, rows, self._types).items()}
            except pl.exceptions.ComputeError:
                self._all_parsed = False
        texts = self._parse(records, rows, dict.fromkeys(self._types, pl.String()))
        return {i: _split(text, self._types[i]) for i, text in texts.items()}

    @cached_property
    def _types(self) -> dict[int, pl.DataType]:
        return {
            i: _type_of(cells.text, self._source.decimal) for i, cells in self._first.items() if cells.text is not None
        }

    def _parse(self, records: Records, rows: NDArray[np.intp], types: dict[int, pl.DataType]) -> dict[int, pl.Series]:
        frame = pl.scan_csv(
            # The added line stops polars from taking a first cell such as x^2 for the start of a zlib stream.
            b"\n" + records.content,
            has_header=False,
            separator=records.separator,
            quote_char='"' if b'"' in records.content else None,
            schema={str(i): types.get(i, pl.String()) for i in range(max(types) + 1)},
            null_values=None if self._source.replace else "NA",
            truncate_ragged_lines=True,
            missing_columns="insert",
            extra_columns="ignore",
        )
        parsed = frame.select(map(str, types)).collect().slice(1)
        assert parsed.height == len(records)
        kept = parsed if len(rows) == len(records) else parsed[rows]
        return {i: kept[str(i)].alias("") for i in types}


def _type_of(text: pl.Series, decimal: str | None) -> pl.DataType:
    """Float only once a decimal point is proven, since 1.106 could be thousands."""
    filled = text.drop_nulls().str.strip_chars()
    read = read_numerals(filled)
    plain = filled.cast(pl.Float64, strict=False).count()
    if (
        2 * plain <= (filled != "").sum()
        or read.votes[","]
        or read.percent.any()
        or filled.str.contains("^0[0-9]").any()
    ):
        return pl.String()
    if decimal == "." or (decimal is None and read.votes["."]):
        return pl.Float64()
    return pl.Int64() if filled.cast(pl.Int64, strict=False).count() == plain else pl.String()


def _split(text: pl.Series, kind: pl.DataType) -> Cells:
    numbers = text.cast(kind, strict=False)
    cells = cells_of(numbers)
    if numbers.null_count() == text.null_count():
        return cells
    return Cells(text=text) if cells.numbers is None else Cells(numbers, text.set(numbers.is_not_null(), None))
