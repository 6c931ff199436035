"""The columns that a spec uses, typed on demand. This is all that an analysis sees of the data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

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


class Table(Protocol):
    """Columns are asked for by the name that the spec uses. Every method may raise a Refusal that has its place."""

    def __len__(self) -> int: ...
    def present(self, column: str) -> NDArray[np.bool_]: ...
    def complete(self, columns: Iterable[str]) -> "Table":
        """The rows that have all of these columns. Refuses when there is none."""

    def subset(self, keep: NDArray[np.bool_]) -> "Table": ...
    def is_numeric(self, column: str) -> bool:
        """Whether at least half of the whole column's values are numbers."""

    def numbers(self, column: str) -> NDArray[np.float64]:
        """Read-only; NaN where missing."""

    def ranked(self, column: str) -> Ranked: ...
    def yes_no(self, column: str, positive: Sequence[str], negative: Sequence[str]) -> YesNo:
        """Refuses rows that are all of one group."""

    def categories(self, column: str, levels: Sequence[str] = (), reference: str | None = None) -> Categories:
        """A `reference` is moved to the front."""

    def identifiers(self, column: str) -> NDArray[np.int64]:
        """Codes from 0, in the sorted order of the ids, so that they do not depend on the order of the rows."""

    def line_of(self, row: int) -> int:
        """The line of the file (or the position in inline columns) that a row came from."""

    def refusal_at(self, row: int, problem: str, remedy: str, column: str) -> Refusal: ...
