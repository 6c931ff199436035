"""data.csv: the cells that analyses have asked for, and no others."""

import csv
import io
import re
from collections.abc import Hashable, Iterable, Mapping
from itertools import count

from statreport.writers.spreadsheet import as_text

# Which file, counting from 0 in the order met, which of its rows, and which copy of a row that has a frequency.
Place = tuple[int, int, int]


class SharedData:
    """Analyses share a column where they read it alike. One that reads it otherwise gets a column of its own."""

    def __init__(self) -> None:
        self._columns: dict[str, dict[Place, str]] = {}
        self._readings: dict[str, list[str]] = {}
        self._numbers: dict[str, dict[Hashable, int]] = {}

    def add(self, name: str, cells: Mapping[Place, str]) -> str:
        """Stores the cells of a variable, and gives the heading of the column that holds them."""
        readings = self._readings.setdefault(name, [])
        for heading in readings:
            column = self._columns[heading]
            if all(column.get(place, cell) == cell for place, cell in cells.items()):
                column.update(cells)
                return heading
        headings = (cell_text(name if n == 1 else f"{name} ({n})") for n in count(1))
        readings.append(heading := next(free for free in headings if free not in self._columns))
        self._columns[heading] = dict(cells)
        return heading

    def serials(self, series: str, keys: Iterable[Hashable]) -> list[int]:
        """Numbers the keys from 1, in the order in which they first appear."""
        known = self._numbers.setdefault(series, {})
        return [known.setdefault(key, len(known) + 1) for key in keys]

    def as_csv(self) -> bytes:
        """Empty if no analysis has data. The mark at its start tells Excel that it is UTF-8."""
        if not self._columns:
            return b""
        text, columns = io.StringIO(), list(self._columns.values())
        writer = csv.writer(text)
        writer.writerow(self._columns)
        writer.writerows([column.get(place, "") for column in columns] for place in sorted(set().union(*columns)))
        return text.getvalue().encode("utf-8-sig")


def cell_text(text: str) -> str:
    """Text that no spreadsheet takes for a formula, and that R reads back as it is. Different texts stay different."""
    plain = text.replace("\0", "\ufffd").replace("\r\n", "\n").replace("\r", "\n")
    return as_text(re.sub(r"(?:^|(?<=[;\n]))'", "''", plain))
