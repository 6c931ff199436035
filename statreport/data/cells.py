"""Gathers one column's cells as a reader comes by them, in little more memory than their values need."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

# From here on, a float no longer tells one integer from the next, so two long ids could pass for one.
EXACT_INTEGERS = 2**53
_SAMPLE = 2000


@dataclass(frozen=True)
class TextRun:
    """The text in some rows: `entries[positions]`, or the entries themselves if few of them repeat."""

    rows: slice
    entries: pl.Series
    positions: NDArray[np.unsignedinteger] | None


class Cells:
    """A cell is a number if its value is beyond doubt, and is otherwise text, still to be understood."""

    def __init__(self) -> None:
        self.height = 0
        self.has_numbers = False
        self._numbers = np.empty(0)
        self._runs: list[TextRun] = []
        self._days: list[pl.Series] = []  # the latest rows, while they are all dates

    @property
    def runs(self) -> list[TextRun]:
        if self._days:
            days, self._days = pl.concat(self._days), []
            self._runs.append(TextRun(slice(self.height - len(days), self.height), *_encoded_days(days)))
        return self._runs

    @property
    def numbers(self) -> NDArray[np.float64]:
        """NaN where there is text or nothing. Nothing may be added once this has been asked for."""
        if not self.has_numbers:
            self._numbers = np.full(self.height, np.nan)
        return self._numbers[: self.height]

    def add(self, numbers: pl.Series | None = None, text: pl.Series | None = None) -> Self:
        """The next rows. Given both, each cell is null in at least one."""
        if numbers is None and text is not None and not self.has_numbers and (days := _as_days(text)) is not None:
            return self._add_days(days)
        runs, count = self.runs, max(len(part) for part in (numbers, text) if part is not None)
        rows = slice(self.height, self.height + count)
        if text is not None:
            runs.append(_run_of(rows, text.fill_null("")))
        if numbers is not None or self.has_numbers:
            if not self.has_numbers:
                self._numbers, self.has_numbers = np.full(rows.stop, np.nan), True
            elif rows.stop > len(self._numbers):
                # The spare room takes no memory until it is written to.
                filled, self._numbers = self._numbers[: rows.start], np.empty(2 * rows.stop)
                self._numbers[: rows.start] = filled
            self._numbers[rows] = np.nan if numbers is None else numbers.to_numpy()
        self.height = rows.stop
        return self

    def add_typed(self, series: pl.Series) -> Self:
        kind = series.dtype
        is_midnight = kind == pl.Datetime and (series.dt.time().to_physical() == 0).all()
        if (kind == pl.Date or is_midnight) and not self.has_numbers:
            return self._add_days(series.dt.date())
        if not kind.is_numeric() or (not kind.is_float() and has_long_integers(series)):
            return self.add(text=series.dt.to_string("iso") if kind == pl.Duration else series.cast(pl.String))
        # By way of its digits, a single-precision 0.7 is 0.7 and not 0.699999988, which a cutoff of 0.7 would miss.
        digits = series if kind == pl.Float64 or kind.is_integer() else series.cast(pl.String)
        return self.add(digits.cast(pl.Float64))

    def _add_days(self, days: pl.Series) -> Self:
        """Dates wait as whole numbers: for 10 million rows, that is three times as quick as sorting out their text."""
        self._days.append(days)
        self.height += len(days)
        return self

    def without_text_in(self, rows: Collection[int]) -> Self:
        """Rows that are not data must have no say in how the others are read."""
        ignored = np.fromiter(rows, np.intp)
        for i, run in enumerate(self.runs):
            if len(own := ignored[(run.rows.start <= ignored) & (ignored < run.rows.stop)]):
                text = run.entries.clone() if run.positions is None else run.entries.gather(run.positions)
                self.runs[i] = _run_of(run.rows, text.scatter(np.sort(own) - run.rows.start, ""))
        return self


def has_long_integers(series: pl.Series) -> bool:
    ends: tuple[object, object] = (series.min(), series.max())
    return any(end is not None and abs(float(str(end))) >= EXACT_INTEGERS for end in ends)


def encoded(text: pl.Series) -> tuple[pl.Series, NDArray[np.unsignedinteger]]:
    """The distinct texts, and the position of each cell among them."""
    distinct = text.unique(maintain_order=True)
    return distinct, text.cast(pl.Enum(distinct)).to_physical().to_numpy(writable=True)


def _as_days(text: pl.Series) -> pl.Series | None:
    """None unless there are many cells, and each is empty or a date written as 2020-01-05."""
    for part in (text.head(_SAMPLE), text) if len(text) > _SAMPLE else ():
        days = part.str.to_date("%Y-%m-%d", strict=False, cache=False)
        if not 0 < 10 * days.count() == part.str.len_bytes().cast(pl.Int64).sum():
            return None
    return days if len(text) > _SAMPLE else None


def _encoded_days(days: pl.Series) -> tuple[pl.Series, NDArray[np.unsignedinteger]]:
    """As `encoded` would give for their text, with an empty one first for the gaps."""
    distinct = days.drop_nulls().unique().sort()
    numbers = distinct.to_physical().to_numpy()
    before = int(numbers.min(initial=0)) - 1
    positions = np.zeros(numbers.max(initial=0) - before + 1, np.uint32)
    positions[numbers - before] = np.arange(1, len(numbers) + 1)
    entries = pl.concat([pl.Series(days.name, [""]), distinct.cast(pl.String)])
    return entries, positions[(days.to_physical() - before).fill_null(0).to_numpy()]


def _run_of(rows: slice, text: pl.Series) -> TextRun:
    if len(text) > _SAMPLE and text.head(_SAMPLE).n_unique() < 0.9 * _SAMPLE:
        return TextRun(rows, *encoded(text))
    return TextRun(rows, text, None)
