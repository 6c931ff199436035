"""The columns that a spec uses, typed on demand. This is all that an analysis sees of the data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statreport.data.account import Account
from statreport.errors import Refusal


@dataclass(frozen=True)
class YesNo:
    is_positive: NDArray[np.bool_]  # False where missing: take `complete` rows first
    positive: str  # the labels as the report names them
    negative: str


@dataclass(frozen=True)
class Categories:
    codes: NDArray[np.int32]  # positions in `levels`; -1 where missing
    levels: tuple[str, ...]  # those that occur in these rows: sorted, or in the order listed


@dataclass(frozen=True)
class Ranked:
    """A marker, in which `<0.01` is the float just under 0.01 and `>100` the one just over 100. NaN where missing."""

    values: NDArray[np.float64]
    beyond_limits: dict[float, str]  # each such float, with its text


class Table:
    def __init__(self, cells: dict[str, Any], rows: Any, file: str | None, account: Account) -> None:
        self._cells, self._rows, self._file, self.account = cells, rows, file, account

    def __len__(self) -> int:
        return len(self._rows)

    def _text(self, column: str) -> Any:
        return self._cells[column].gather(self._rows)

    def present(self, column: str) -> NDArray[np.bool_]:
        return self._text(column).is_not_null().to_numpy()

    def complete(self, columns: Iterable[str]) -> "Table":
        keep = np.ones(len(self), bool)
        for column in columns:
            keep &= self.present(column)
        if not keep.any():
            raise Refusal("No row has all the columns.", "Check the data.")
        return self.subset(keep)

    def subset(self, keep: NDArray[np.bool_]) -> "Table":
        return Table(self._cells, self._rows[keep], self._file, self.account)

    def is_numeric(self, column: str) -> bool:
        return 2 * self._cells[column].cast(float, strict=False).count() >= self._cells[column].count()

    def numbers(self, column: str) -> NDArray[np.float64]:
        values = self._text(column).cast(float, strict=False).to_numpy()
        for row in np.flatnonzero(self.present(column) & ~np.isfinite(values)):
            raise self.refusal_at(row, f"{column} holds {self._text(column)[int(row)]}.", "Mend it.", column)
        return values

    def ranked(self, column: str) -> Ranked:
        return Ranked(self.numbers(column), {})

    def yes_no(self, column: str, positive: Sequence[str], negative: Sequence[str]) -> YesNo:
        found = self.categories(column)
        wanted = [label.lower() for label in positive or ("1", "true")]
        yes = [level.lower() in wanted for level in found.levels]
        if all(yes) or not any(yes):
            raise Refusal(f"{column} has one group.", "Give positive.", column=column)
        names = [" / ".join(x for x, y in zip(found.levels, yes) if y == side) for side in (True, False)]
        return YesNo(np.array([*yes, False])[found.codes], *names)

    def categories(self, column: str, levels: Sequence[str] = (), reference: str | None = None) -> Categories:
        text = self._text(column)
        seen = text.drop_nulls().unique().to_list()
        order = [x for x in levels if x in seen] or sorted(seen, key=float if self.is_numeric(column) else str)
        order.sort(key=lambda level: level != reference)
        codes = text.replace_strict(order, range(len(order)), default=-1).to_numpy().astype(np.int32)
        return Categories(codes, tuple(order))

    def identifiers(self, column: str) -> NDArray[np.int64]:
        return self.categories(column).codes.astype(np.int64)

    def line_of(self, row: int) -> int:
        return int(self._rows[row]) + 2

    def refusal_at(self, row: int, problem: str, remedy: str, column: str) -> Refusal:
        return Refusal(problem, remedy, column=column, file=self._file, line=self.line_of(row))
