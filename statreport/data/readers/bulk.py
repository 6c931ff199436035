"""Hands the blocks after the first to polars, which parses numbers far faster than it makes text of them."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray

from statreport.data.cells import Cells, has_long_integers
from statreport.data.numerals import read_numerals
from statreport.data.readers.records import Records
from statreport.spec.data import DataSpec


class BulkReader:
    """A column is parsed as numbers only in a form that its first rows have shown to be safe. No cell is lost: one
    that does not have that form is kept as text."""

    def __init__(self, top: list[list[str]], positions: Mapping[str, int], source: DataSpec) -> None:
        self._positions, self._source = positions, source
        self._top = {
            i: pl.Series([row[i] if i < len(row) else "" for row in top], dtype=pl.String) for i in positions.values()
        }
        self.cells = {name: Cells().add(text=self._top[i]) for name, i in positions.items()}
        self._all_parsed = True

    def read(self, records: Records, rows: NDArray[np.intp]) -> None:
        if self._all_parsed:
            try:
                parsed = self._parse(records, rows, self._types)
            except pl.exceptions.ComputeError:
                self._all_parsed = False
        if not self._all_parsed:
            parsed = self._parse(records, rows, dict.fromkeys(self._types, pl.String()))
        for name, i in self._positions.items():
            _add(self.cells[name], parsed[i], self._types[i])

    @cached_property
    def _types(self) -> dict[int, pl.DataType]:
        return {i: _type_of(text, self._source.decimal) for i, text in self._top.items()}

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
    filled = text.str.strip_chars()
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


def _add(cells: Cells, parsed: pl.Series, kind: pl.DataType) -> None:
    typed = parsed.cast(kind, strict=False)
    if typed.null_count() == parsed.null_count():
        cells.add_typed(typed)
    elif kind.is_integer() and has_long_integers(typed):
        cells.add(text=parsed)
    else:
        cells.add(typed.cast(pl.Float64), parsed.set(typed.is_not_null(), None))
