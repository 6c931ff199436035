"""data.csv: the cells that analyses have asked for, and no others."""

import re
from collections.abc import Hashable, Iterable
from functools import reduce
from itertools import count

import polars as pl

from statreport.writers.spreadsheet import as_text

# Which file, counting from 0 in the order met, which of its rows, and which copy of a row that has a frequency.
PLACE = ("file", "row", "copy")


class SharedData:
    """Analyses share a column where they read it alike. One that reads it otherwise gets a column of its own."""

    def __init__(self) -> None:
        self._columns: dict[str, pl.DataFrame] = {}
        self._readings: dict[str, list[str]] = {}
        self._numbers: dict[str, dict[Hashable, int]] = {}

    def add(self, name: str, cells: pl.DataFrame) -> str:
        """Stores each `cell` of a variable at its PLACE, and gives the heading of the column that holds them."""
        readings = self._readings.setdefault(name, [])
        for heading in readings:
            both = _aligned(self._columns[heading], cells.rename({"cell": "new"}))
            if (both["cell"] == both["new"]).all():
                self._columns[heading] = both.select(*PLACE, pl.coalesce("cell", "new"))
                return heading
        headings = (cell_text(name if n == 1 else f"{name} ({n})") for n in count(1))
        readings.append(heading := next(free for free in headings if free not in self._columns))
        self._columns[heading] = cells
        return heading

    def serials(self, series: str, keys: Iterable[Hashable]) -> list[int]:
        """Numbers the keys from 1, in the order in which they first appear."""
        known = self._numbers.setdefault(series, {})
        return [known.setdefault(key, len(known) + 1) for key in keys]

    def as_csv(self) -> bytes:
        """Empty if no analysis has data. The mark at its start tells Excel that it is UTF-8."""
        if not self._columns:
            return b""
        numbered = (column.rename({"cell": str(i)}) for i, column in enumerate(self._columns.values()))
        rows = reduce(_aligned, numbered).sort(PLACE).drop(PLACE).select(pl.all().replace("", None))
        rows.columns = list(self._columns)
        return rows.write_csv(line_terminator="\r\n").encode("utf-8-sig")


def _aligned(first: pl.DataFrame, second: pl.DataFrame) -> pl.DataFrame:
    """Side by side, with a row for each place that either has. Most columns have the same, and need no join."""
    if first.select(PLACE).equals(second.select(PLACE)):
        return first.hstack(second.drop(PLACE))
    return first.join(second, on=PLACE, how="full", coalesce=True, maintain_order="left_right")


def cell_text(text: str) -> str:
    """Text that no spreadsheet takes for a formula, and that R reads back as it is. Different texts stay different."""
    plain = text.replace("\0", "\ufffd").replace("\r\n", "\n").replace("\r", "\n")
    return as_text(re.sub(r"(?:^|(?<=[;\n]))'", "''", plain))
