"""From cells to columns. No cell is refused here: what is in doubt stays a word, with the reason."""

from dataclasses import replace
from functools import cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from statreport.data.cells import EXACT_INTEGERS, Cells, encoded
from statreport.data.column import Column, Vocabulary, no_numbers
from statreport.data.grid import Grid
from statreport.data.labels import MOST_LEVELS
from statreport.data.numerals import Numerals, decimal_mark, marks_shown, read_numerals
from statreport.data.spelling import INVISIBLE, MISSING, Kind, fold
from statreport.spec.data import DataSpec

_SPACE = " \t\r\n\f\v\u00a0\u2009\u202f\u3000" + INVISIBLE


def parse_columns(grid: Grid, source: DataSpec) -> dict[str, Column]:
    """Empties `grid.cells` as it goes, so that the data are not held twice."""
    texts = {name: _entries_of(cells) for name, cells in grid.cells.items()}
    numerals = {name: read_numerals(entries) for name, entries in texts.items()}
    in_used, in_unused = marks_shown(numerals.values()), cache(lambda: _marks_in_unused(grid))
    missing = MISSING - set(map(fold, source.replace))
    columns = {}
    for name in list(grid.cells):
        cells, read = grid.cells.pop(name), numerals.pop(name)
        mark = source.decimal or decimal_mark(read, in_used, in_unused, grid.reading.separator)
        beside_numbers = bool(cells.has_numbers and read.percent.any() and (np.abs(cells.numbers) > 0).any())
        entries = _read_entries(texts.pop(name), read, mark, missing, beside_numbers)
        columns[name] = replace(_spread(entries, cells), value_labels=grid.value_labels.get(name, {}))
    return columns


def _entries_of(cells: Cells) -> pl.Series:
    entries = pl.concat([pl.Series(dtype=pl.String), *(run.entries.alias("") for run in cells.runs)])
    return entries.str.strip_chars(_SPACE)


def _marks_in_unused(grid: Grid) -> set[str]:
    """Only a column that is mostly numbers has a say."""
    rows = grid.whole_rows.values()
    columns = []
    for position in set(range(len(grid.header))) - set(grid.positions.values()):
        cells = [cell for row in rows if position < len(row) and (cell := row[position].strip())]
        read = read_numerals(pl.Series(cells, dtype=pl.String))
        if 2 * np.count_nonzero(np.isnan(read.with_point) & np.isnan(read.with_comma)) < len(cells):
            columns.append(read)
    return marks_shown(columns)


def _read_entries(
    texts: pl.Series, read: Numerals, mark: str | None, missing: frozenset[str], beside_numbers: bool
) -> Column:
    """The entries as a column of their own."""
    values = (read.with_comma if mark == "," else read.with_point).copy()
    kinds = np.full(len(values), -1, np.int8)
    kinds[np.abs(values) >= EXACT_INTEGERS] = Kind.LONG_INTEGER
    kinds[read.side < 0], kinds[read.side > 0] = Kind.BELOW, Kind.ABOVE
    odd_percent = _odd_percent(read, values, beside_numbers)
    kinds[odd_percent] = Kind.ODD_PERCENT
    if mark is None:
        kinds[read.ambiguous] = Kind.EITHER_MARK
    kinds[np.isnan(values)] = Kind.OTHER_MARK
    if len(others := np.flatnonzero(np.isnan(read.with_point) & np.isnan(read.with_comma))):
        folded = texts.gather(others).str.normalize("NFKC").str.to_lowercase()
        kinds[others] = np.where(folded.is_in(list(missing)).to_numpy(), -1, Kind.TEXT)
    codes, words = _vocabulary(texts, kinds, values)
    values[(kinds >= 0) & (kinds != Kind.LONG_INTEGER)] = np.nan
    return Column(
        values,
        codes,
        words,
        spellings=_spellings(texts, values),
        mark=mark if any(read.votes.values()) or read.ambiguous.any() else None,
        grouped=mark is not None and read.grouped_under(mark),
        percent=bool(np.any(read.percent & ~odd_percent)),
    )


def _odd_percent(read: Numerals, values: NDArray[np.float64], beside_numbers: bool) -> NDArray[np.bool_]:
    """Beside 35%, a bare 0.4 may be 40% or 0.4%. Whichever spelling is rarer is in doubt."""
    if not read.percent.any():
        return read.percent
    bare = ~read.percent & (np.abs(values) > 0)
    return read.percent if beside_numbers or bare.sum() > read.percent.sum() else bare


def _vocabulary(
    entries: pl.Series, kinds: NDArray[np.int8], values: NDArray[np.float64]
) -> tuple[NDArray[np.int32] | None, Vocabulary]:
    kept = np.flatnonzero(kinds >= 0)
    if not len(kept):
        return None, Vocabulary()
    texts, positions = encoded(entries.gather(kept))
    codes, example = np.full(len(kinds), -1, np.int32), np.empty(len(texts), np.intp)
    codes[kept], example[positions] = positions, kept
    return codes, Vocabulary(texts, kinds[example], values[example])


def _spellings(entries: pl.Series, values: NDArray[np.float64]) -> dict[float, str]:
    special = (entries.str.contains("^0[0-9]+$|^[^e]*%$").to_numpy() & ~np.isnan(values)).nonzero()[0][
        : 10 * MOST_LEVELS
    ]
    pairs = zip(values[special].tolist(), entries.gather(special).to_list(), strict=True)
    return dict(sorted(pairs))


def _spread(entries: Column, cells: Cells) -> Column:
    """Puts the entries into their rows, among the stored numbers."""
    has_numbers = cells.has_numbers or not np.isnan(entries.values).all()
    values = cells.numbers if has_numbers else no_numbers(cells.height)
    codes = None if entries.codes is None else np.full(cells.height, -1, np.int32)
    start = 0
    for run in cells.runs:
        own, start = slice(start, start + len(run.entries)), start + len(run.entries)
        positions = slice(None) if run.positions is None else run.positions
        if has_numbers:
            np.copyto(values[run.rows], entries.values[own][positions], where=np.isnan(values[run.rows]))
        if codes is not None and entries.codes is not None:
            codes[run.rows] = entries.codes[own][positions]
    return replace(entries, values=values, codes=codes)
