"""From cells to columns. No cell is refused here: what is in doubt stays a word, with the reason."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import polars as pl
from numpy.typing import NDArray

from statreport.data.column import Column, Vocabulary, no_numbers
from statreport.data.grid import EXACT_INTEGERS, Cells, Grid
from statreport.data.labels import MOST_LEVELS
from statreport.data.numerals import Numerals, decimal_mark, marks_shown, read_numerals
from statreport.data.spelling import INVISIBLE, MISSING, Kind, fold
from statreport.spec.data import DataSpec

_SPACE = " \t\r\n\f\v\u00a0\u2009\u202f\u3000" + INVISIBLE
_SAMPLE = 10_000


@dataclass(frozen=True)
class _Texts:
    """A column's text cells. Each is `entries[positions[i]]`, or is empty where the position is -1."""

    entries: pl.Series
    positions: NDArray[np.int32]
    numerals: Numerals


def parse_columns(grid: Grid, source: DataSpec) -> dict[str, Column]:
    """Empties `grid.cells` as it goes, so that the data are not held twice."""
    texts = {name: _texts_of(parts) for name, parts in grid.cells.items()}
    in_used = marks_shown(text.numerals for text in texts.values())
    in_unused = cache(lambda: _marks_in_unused(grid))
    missing = MISSING - set(map(fold, source.replace))
    columns = {}
    for name, parts in grid.cells.items():
        text = texts.pop(name)
        mark = source.decimal or decimal_mark(text.numerals, in_used, in_unused, grid.reading.separator)
        entries = _read_entries(text, mark, missing, any(part.numbers is not None for part in parts))
        columns[name] = replace(_spread(entries, text.positions, parts), value_labels=grid.value_labels.get(name, {}))
    return columns


def _texts_of(parts: list[Cells]) -> _Texts:
    text = pl.concat([pl.Series(dtype=pl.String), *(part.text for part in parts if part.text is not None)])
    repetitive = len(text) > _SAMPLE and text.gather_every(len(text) // _SAMPLE).n_unique() < 0.9 * _SAMPLE
    if repetitive:
        entries, positions = _encoded(text)
    else:
        entries, positions = text.fill_null(""), np.arange(len(text), dtype=np.int32)
    entries = entries.str.strip_chars(_SPACE)
    return _Texts(entries, positions, read_numerals(entries))


def _encoded(text: pl.Series) -> tuple[pl.Series, NDArray[np.int32]]:
    """The distinct texts, and the position of each cell among them."""
    distinct = text.unique().drop_nulls().sort()
    return distinct, text.cast(pl.Enum(distinct)).to_physical().cast(pl.Int32).fill_null(-1).to_numpy()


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


def _read_entries(text: _Texts, mark: str | None, missing: frozenset[str], beside_numbers: bool) -> Column:
    """The entries as a column of their own."""
    read = text.numerals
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
        folded = text.entries.gather(others).str.normalize("NFKC").str.to_lowercase()
        kinds[others] = np.where(folded.is_in(list(missing)).to_numpy(), -1, Kind.TEXT)
    codes, words = _vocabulary(text.entries, kinds, values)
    values[(kinds >= 0) & (kinds != Kind.LONG_INTEGER)] = np.nan
    return Column(
        values,
        codes,
        words,
        spellings=_spellings(text.entries, values),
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
    texts, positions = _encoded(entries.gather(kept))
    codes, example = np.full(len(kinds), -1, np.int32), np.empty(len(texts), np.intp)
    codes[kept], example[positions] = positions, kept
    return codes, Vocabulary(texts, kinds[example], values[example])


def _spellings(entries: pl.Series, values: NDArray[np.float64]) -> dict[float, str]:
    special = (entries.str.contains("^0[0-9]+$|%$").to_numpy() & ~np.isnan(values)).nonzero()[0][: 10 * MOST_LEVELS]
    pairs = zip(values[special].tolist(), entries.gather(special).to_list(), strict=True)
    return dict(sorted(pairs))


def _spread(entries: Column, positions: NDArray[np.int32], parts: list[Cells]) -> Column:
    """Puts the stored numbers and the entries into their rows."""
    height = sum(map(len, parts))
    has_numbers = any(part.numbers is not None for part in parts) or not np.isnan(entries.values).all()
    if len(parts) == 1 and parts[0].text is None and (numbers := parts[0].numbers) is not None:
        parts.clear()
        return Column(numbers.cast(pl.Float64).to_numpy())
    values = np.empty(height) if has_numbers else no_numbers(height)
    codes = None if entries.codes is None else np.full(height, -1, np.int32)
    # A position of -1 finds the added entry.
    entry_values = np.append(entries.values, np.nan)
    entry_codes = None if entries.codes is None else np.append(entries.codes, np.int32(-1))
    row = used = 0
    while parts:
        part = parts.pop(0)
        rows, row = slice(row, row + len(part)), row + len(part)
        if part.numbers is not None:
            values[rows] = part.numbers.to_numpy()
        if part.text is not None:
            found, used = positions[used : used + len(part)], used + len(part)
            if has_numbers:
                read = entry_values[found]
                values[rows] = read if part.numbers is None else np.where(np.isnan(read), values[rows], read)
            if codes is not None and entry_codes is not None:
                codes[rows] = entry_codes[found]
    return replace(entries, values=values, codes=codes)
