"""What a template asks of the data. Each request puts a column into data.csv, and gives the R code that reads it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import polars as pl

from statreport.analyses.compare.outcome import outcome_of
from statreport.analyses.correlation.compute import series_of
from statreport.analyses.describe.summaries import bound_of
from statreport.checking.literals import Code, call, literal, numeral
from statreport.checking.sheet import SharedData, cell_text
from statreport.data.table import Table
from statreport.engine.analysis import Inputs
from statreport.models.new_rows import other_rows
from statreport.stats.arrays import Floats, Numbers
from statreport.stats.design import Layout

_ROWS = Code("rows")  # the script's name for them
_SIGNS = {"≤": "<=", "≥": ">="}


@dataclass(frozen=True)
class AnalysedRows:
    """The rows of one analysis in one source of data, read as the analysis read them."""

    sheet: SharedData
    table: Table
    file: int
    analysis: str
    role: str  # "analysed" or "validation"
    inputs: Inputs
    subgroup: tuple[str, str] | None = None  # the column, and the level

    @cached_property
    def _places(self) -> pl.DataFrame:
        rows = self.table.file_rows  # in order, so the copies of a row are together
        return pl.DataFrame({"file": self.file, "row": rows, "copy": np.arange(len(rows)) - rows.searchsorted(rows)})

    def select(self) -> Code:
        """Marks the rows, which must come before any of their columns is asked for."""
        marks = self._add(f"used in {self.analysis}", pl.lit(self.role))
        where = {}
        if self.subgroup:
            by, level = self.subgroup[0], cell_text(self.subgroup[1])
            where = {"by": self._add(by, pl.lit(level)), "level": level}
        return Code(f"rows <- {call('rows_of', marks, self.role, **where)}")

    def having(self, columns: Sequence[str], at_least: int = 1) -> Self:
        """Those with a value in so many of the columns."""
        found = np.sum([self.table.present(name) for name in columns], axis=0)
        return replace(self, table=self.table.subset(found >= at_least))

    def numbers(self, column: str) -> Code:
        """A reading beyond a limit is written as such: <3."""
        ranked = self.table.ranked(column)
        bounds = {value: bound_of(value, text) for value, text in ranked.beyond_limits.items()}
        limits = {value: _SIGNS.get(bound.sign, bound.sign) + numeral(bound.limit) for value, bound in bounds.items()}
        return self._numbers(column, ranked.values, limits)

    def probabilities(self, column: str) -> Code:
        return self._numbers(column, self.table.probabilities(column))

    def categories(self, column: str, order: Sequence[str] = (), declared: Sequence[str] = ()) -> Code:
        """A factor, with its levels in the given `order`."""
        found = self.table.categories(column, declared)
        return self._factor(column, found.codes, found.levels, order or found.levels)

    def serials(self, column: str) -> Code:
        """Serial numbers in place of ids."""
        codes, keys = self.table.identifiers(column).tolist(), self.table.hashes(column, as_written=True).tolist()
        # Hashes give a patient one number in every analysis, but cannot tell apart ids that differ only in case.
        is_faithful = len(set(codes)) == len(set(keys)) == len(set(zip(codes, keys, strict=True)))
        own = keys if is_faithful else [(self.analysis, self.role, code) for code in codes]
        return self._numbers(f"{column} (serial number)", np.array(self.sheet.serials(column, own), float))

    def yes_no(self, spec: Any) -> Code:
        """1 for the positive outcome, and otherwise 0."""
        found = self.table.yes_no(spec.outcome, spec.positive, spec.negative)
        return self._coded(spec.outcome, found.is_positive, (found.negative, found.positive))

    def status(self, spec: Any) -> Code:
        """0 for censored, 1 for the event and 2 for a competing one."""
        event, rival, censored = self.table.endings(spec.outcome, spec.positive, spec.competing, spec.negative)
        names = censored[1] or "censored", event[1] or "event", rival[1] or "competing"
        return self._coded(spec.outcome, event[0] + 2 * rival[0], names[: 2 + bool(spec.competing)])

    def predictors(self, spec: Any, layout: Layout) -> list[Code]:
        """In the order of the layout's variables."""
        observed = other_rows(spec, layout, self.table)
        return [
            self._factor(name, observed[name], variable.levels, variable.levels)
            if variable.levels
            else self._numbers(name, np.asarray(observed[name], float))
            for name, variable in layout.variables.items()
        ]

    def compared(self, spec: Any) -> list[Code]:
        """The one or two columns of `compare`, as numbers, steps of a scale from 0, or 0 and 1."""
        found = outcome_of(spec, self.table)
        columns = zip(spec.measured, found.columns, strict=True)
        if found.kind == "numbers":
            return [self._numbers(name, values) for name, values in columns]
        positive = str(found.positive)
        names = found.scale or ({"1": "0"}.get(positive, f"not {positive}"), positive)
        return [self._coded(name, values, names) for name, values in columns]

    def correlated(self, column: str) -> Code:
        series = series_of(column, replace(self.inputs, tables={"data": self.table}), None)
        return self._numbers(column, series.values) if series.is_scale else self.numbers(column)

    def _numbers(self, column: str, values: Floats, limits: dict[float, str] | None = None) -> Code:
        numbers = pl.Series(values + 0.0, nan_to_null=True)
        cells = numbers.cast(pl.String).str.strip_suffix(".0")  # the shortest digits that give the number back
        if limits:
            cells = numbers.replace_strict(limits, default=cells)
        return call("number", self._read(column, cells.fill_null("")))

    def _factor(self, column: str, codes: Numbers, levels: Sequence[str], order: Sequence[str]) -> Code:
        texts = [*map(cell_text, levels), ""]
        return call("factor", self._read(column, _at(texts, codes)), list(map(cell_text, order)))

    def _coded(self, column: str, codes: Numbers, names: Sequence[str]) -> Code:
        texts = list(map(cell_text, names))
        return Code(f"{call('match', self._read(column, _at(texts, codes)), texts)} - 1")

    def _read(self, column: str, cells: pl.Series) -> Code:
        return Code(f"{_ROWS}[[{literal(self._add(column, cells))}]]")

    def _add(self, column: str, cells: pl.Series | pl.Expr) -> str:
        return self.sheet.add(column, self._places.with_columns(cell=cells))


def _at(texts: Sequence[str], codes: Numbers) -> pl.Series:
    """A code of -1 gives the last."""
    return pl.Series(texts, dtype=pl.String).gather(codes.astype(np.int64))
