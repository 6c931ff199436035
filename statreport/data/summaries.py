"""Finds rows of totals and means, by their label and by doing the sums.

Neither is enough alone: "total" is also a kind of gastrectomy, and a patient may be of exactly the mean age.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from statreport.data.column import Column
from statreport.data.grid import Grid
from statreport.data.spelling import is_word, numeral
from statreport.data.summary_sums import decimals, exceeds, statistics_equal_to
from statreport.data.summary_words import Strength, summary_strength

_FOOT = 8  # rows at the end, where summaries are expected
_NEIGHBOURS = 200
_MOST_CHECKED = 2000
_FEWEST_UNLABELLED = 4  # among fewer rows, one is the sum of the others too easily by chance
_Values = NDArray[np.float64]


@dataclass(frozen=True)
class _Label:
    position: int
    text: str
    strength: Strength
    leads: bool  # no cell before it is filled


@dataclass
class Summaries:
    """After `search`, `certain` holds the rows to leave out and `doubtful` those that only the user can judge."""

    grid: Grid
    columns: Mapping[str, Column]
    skipped: Collection[int]  # rows already known not to be data
    certain: set[int] = field(default_factory=set)
    doubtful: set[int] = field(default_factory=set)

    def search(self) -> None:
        labels = self._labels()
        unnamed = [row for row, cells in self._rows.items() if not cells[0].strip()]
        suspects = {*labels, *(unnamed if 4 * len(unnamed) <= len(self._rows) else ())}
        for row in sorted({*sorted(suspects)[:_MOST_CHECKED], *self._foot, *list(self._rows)[:1]}):
            self._judge(row, labels.get(row))
        self._spare_ordinary_labels(labels)

    @cached_property
    def _rows(self) -> dict[int, list[str]]:
        return {row: cells for row, cells in sorted(self.grid.whole_rows.items()) if row not in self.skipped}

    @cached_property
    def _foot(self) -> list[int]:
        return list(self._rows)[-_FOOT:]

    def _labels(self) -> dict[int, _Label]:
        texts = (
            cell for cell in set(chain.from_iterable(self._rows.values())) if not cell[-1:].isdigit() or " " in cell
        )
        strengths = {cell: strength for cell in texts if (strength := summary_strength(cell))}
        labels = {}
        for row, cells in self._rows.items() if strengths else ():
            position = next((i for i, cell in enumerate(cells) if cell in strengths), None)
            if position is not None:
                leads = not "".join(cells[:position]).strip()
                label = _Label(position, cells[position], strengths[cells[position]], leads)
                if row in self._foot or label.strength is not Strength.WEAK:
                    labels[row] = label
        return labels

    def _judge(self, row: int, label: _Label | None) -> None:
        at_foot = row in self._foot
        closes = at_foot and row - 1 in self.certain
        if label and label.leads and self._is_out_of_place(label.position, at_foot):
            self.certain.add(row)
        elif label and label.strength is not Strength.WEAK:
            self._judge_labelled(row, label, closes)
        elif closes and label and label.leads and self._occurrences(label) == 1:
            self.certain.add(row)
        elif self._agrees(row, "sum", _FEWEST_UNLABELLED):
            if label or self._stands_apart(row):
                self.certain.add(row)
            elif not self._has_ordinary_label(row):
                self.doubtful.add(row)
        elif at_foot and self._stands_apart(row):
            if self._agrees(row, "any" if closes else "mean", _FEWEST_UNLABELLED):
                self.certain.add(row)
        elif at_foot and self._is_finer(row) and self._agrees(row, "mean", _FEWEST_UNLABELLED):
            self.doubtful.add(row)

    def _judge_labelled(self, row: int, label: _Label, closes: bool) -> None:
        once = self._occurrences(label) == 1
        expected = label.leads and once and row in self._foot
        may_be_mean = expected or self._stands_apart(row) or self._is_finer(row)
        if (closes and expected) or self._agrees(row, "sum", 2) or (may_be_mean and self._agrees(row, "mean", 2)):
            self.certain.add(row)
        elif label.strength is Strength.CLEAR and once and (label.leads or self._stands_apart(row)):
            others = self._others(label.position)
            if row == self._foot[-1] or self._stands_apart(row) or len(set(others)) == len(others):
                self.doubtful.add(row)

    def _spare_ordinary_labels(self, labels: dict[int, _Label]) -> None:
        """A label that heads rows of data too is a category, unless it mostly heads totals."""
        every = Counter((label.position, label.text) for label in labels.values())
        summed = Counter((label.position, label.text) for row, label in labels.items() if row in self.certain)
        for row, label in labels.items():
            place = (label.position, label.text)
            if 2 * summed[place] > every[place] and row not in self.certain:
                self.doubtful.add(row)
            elif 2 * summed[place] <= every[place] and row in self.certain:
                self.certain.remove(row)
                if row == self._foot[-1]:
                    self.doubtful.add(row)

    def _others(self, position: int) -> list[str]:
        return [cells[position] for cells in self._rows.values() if position < len(cells)]

    def _occurrences(self, label: _Label) -> int:
        return self._others(label.position).count(label.text)

    def _is_out_of_place(self, position: int, at_foot: bool) -> bool:
        """Whether the column otherwise holds numbers or, at the foot, nothing."""
        others = [cell for cell in self._others(position)[:50] if cell.strip() and not summary_strength(cell)]
        if not others:
            return at_foot and 2 * sum(not cell.strip() for cell in self._others(position)) > len(self._rows)
        return sum(numeral(cell) is not None for cell in others) > 0.8 * len(others)

    def _stands_apart(self, row: int) -> bool:
        """After a blank line, or without the name or number that the other rows start with."""
        first = self._rows[row][0].strip()
        if row in self.grid.after_blank:
            return True
        if first:
            return is_word(first) and self._is_out_of_place(0, at_foot=False)
        return 4 * sum(not cell.strip() for cell in self._others(0)) <= len(self._rows)

    def _has_ordinary_label(self, row: int) -> bool:
        return any(is_word(cell) and self._others(i).count(cell) > 1 for i, cell in enumerate(self._rows[row]))

    def _is_finer(self, row: int) -> bool:
        """Whether the row has more decimals than those before it, as a computed mean has."""
        for values in self._numbers(row):
            before = values[max(0, row - 50) : row]
            before, coarse = before[np.isfinite(before)], decimals(values[row]) - 1
            if 0 <= coarse < 15 and len(before) and all(decimals(value) <= coarse for value in before):
                return True
        return False

    def _numbers(self, row: int) -> list[_Values]:
        return [column.values for column in self.columns.values() if np.isfinite(column.values[row])]

    def _agrees(self, row: int, statistic: Literal["sum", "mean", "any"], fewest: int) -> bool:
        """Whether each of the row's numbers sums up the same other rows, and at least one is this statistic."""
        numbers = self._numbers(row)
        for start, stop in self._spans(row):
            # A quick look spares almost every row the sums.
            nearest = max(start, stop - _NEIGHBOURS)
            if statistic == "sum" and not any(exceeds(each[row], self._body(each, nearest, stop)) for each in numbers):
                continue
            found = [
                statistics_equal_to(each[row], self._body(each, start, stop), fewest, statistic == "any")
                for each in numbers
            ]
            if found and all(found) and (statistic == "any" or any(statistic in names for names in found)):
                return True
        return False

    def _body(self, values: _Values, start: int, stop: int) -> _Values:
        keep = np.isfinite(values[start:stop])
        keep[[other - start for other in chain(self.certain, self.skipped) if start <= other < stop]] = False
        return values[start:stop][keep]

    def _spans(self, row: int) -> Iterator[tuple[int, int]]:
        """The rows that it may sum up: its own section, all above it, or for the first row all below."""
        if row == next(iter(self._rows)):
            yield row + 1, len(next(iter(self.columns.values())))
            return
        stop = row
        while stop - 1 in self.certain:
            stop -= 1
        after_summary = max((other + 1 for other in self.certain if other < stop), default=0)
        after_blank = max((other for other in self.grid.after_blank if other < stop), default=0)
        yield from ((start, stop) for start in sorted({after_summary, after_blank, 0}, reverse=True))
