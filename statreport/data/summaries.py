"""Finds rows of totals and means, by their label and by doing the sums.

Neither is enough alone: "total" is also a kind of gastrectomy, and a patient may be of exactly the mean age.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

import numpy as np

from statreport.data.column import Column
from statreport.data.grid import Grid
from statreport.data.spelling import is_word, numeral
from statreport.data.summary_sums import Figure, Test, are_any_summary, are_means, are_totals
from statreport.data.summary_words import Strength, summary_strength

_FOOT = 8  # rows at the end, where summaries are expected
_NEIGHBOURS = 200
_MOST_CHECKED = 2000
_FEWEST_IDS = 5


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
    skipped: Collection[int]  # rows known not to be data
    kept: Collection[int]  # and those known to be
    certain: set[int] = field(default_factory=set)
    doubtful: set[int] = field(default_factory=set)
    _by_position: dict[int, list[str]] = field(default_factory=dict)

    def search(self) -> None:
        labels = self._labels()
        # A common label, such as a total gastrectomy, must not use up the checks that a rare one needs.
        counts = Counter(label.text for label in labels.values())
        rarest = sorted(labels, key=lambda row: counts[labels[row].text])[:_MOST_CHECKED]
        suspects = {*rarest, *sorted(self._unnamed)[:_MOST_CHECKED], *self._foot, *list(self._rows)[:1]}
        for row in sorted(suspects.difference(self.kept)):
            self._judge(row, labels.get(row), all(other in labels for other in self._foot if other > row))
        self._spare_ordinary_labels(labels)

    @cached_property
    def _rows(self) -> dict[int, list[str]]:
        return {row: cells for row, cells in sorted(self.grid.whole_rows.items()) if row not in self.skipped}

    @cached_property
    def _foot(self) -> list[int]:
        return list(self._rows)[-_FOOT:]

    @cached_property
    def _unnamed(self) -> set[int]:
        """The rows whose first cell is empty, if that is unusual."""
        unnamed = {row for row, cells in self._rows.items() if not cells[0].strip()}
        return unnamed if 3 * len(unnamed) <= len(self._rows) else set()

    def _labels(self) -> dict[int, _Label]:
        texts = (
            cell
            for cell in set(chain.from_iterable(self._rows.values()))
            if not cell[-1:].isdigit() or " " in cell or len(cell) == 2
        )
        strengths = {cell: strength for cell in texts if (strength := summary_strength(cell))}
        labels = {}
        for row, cells in self._rows.items() if strengths else ():
            position = next((i for i, cell in enumerate(cells) if cell in strengths), None)
            if position is not None:
                leads = not "".join(cells[:position]).strip()
                label = _Label(position, cells[position], strengths[cells[position]], leads)
                if row in self._foot or row - 1 in labels or label.strength is not Strength.WEAK:
                    labels[row] = label
        return labels

    def _judge(self, row: int, label: _Label | None, only_labels_follow: bool) -> None:
        closes = row in self._foot and row - 1 in self.certain
        if label is None:
            self._judge_unlabelled(row, closes)
            return
        strong, clear = label.strength is not Strength.WEAK, label.strength is Strength.CLEAR
        once = self._others(label.position).count(label.text) == 1
        out_of_place = label.leads and self._is_out_of_place(label.position, clear and row in self._foot)
        expected = label.leads and once and row in self._foot
        apart = self._stands_apart(row) or (clear and label.leads and self._holds_ids(label.position))
        follows = row - 1 in self.certain and label.leads and (out_of_place or self._holds_ids(label.position))
        if (
            (out_of_place and (strong or (only_labels_follow and row in self._foot)))
            or follows
            or (closes and expected)
        ):
            self.certain.add(row)
        elif not strong:
            self._judge_unlabelled(row, closes)
        elif self._agrees(row, are_totals, True) or (
            (once or apart or self._is_finer(row)) and self._agrees(row, are_means, expected or apart)
        ):
            self.certain.add(row)
        elif clear and ((apart and (once or label.leads)) or (expected and row == self._foot[-1])):
            self.doubtful.add(row)

    def _judge_unlabelled(self, row: int, closes: bool) -> None:
        apart = self._stands_apart(row)
        may_be_mean = row in self._foot and (apart or self._is_finer(row))
        is_total = self._agrees(row, are_totals)
        if is_total or (may_be_mean and self._agrees(row, are_any_summary if closes else are_means)):
            if apart or closes:
                self.certain.add(row)
            elif (
                is_total
                and row != self._foot[-1]
                and not any(figure.exceeds_all for figure in self._figures(row, 0, self._foot[-1] + 1, without=row))
            ):
                return  # the sum of the few rows before it by chance, since later rows are as large
            elif (is_total and len(self._near(row, 0, row)) > 1) or not self._has_ordinary_label(row):
                self.doubtful.add(row)

    def _spare_ordinary_labels(self, labels: dict[int, _Label]) -> None:
        """A label that heads rows of data too is a category, unless it mostly heads totals."""
        labels = {row: label for row, label in labels.items() if label.strength is not Strength.WEAK}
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
        if position not in self._by_position:
            self._by_position[position] = [cells[position] for cells in self._rows.values() if position < len(cells)]
        return self._by_position[position]

    def _is_out_of_place(self, position: int, or_empty: bool) -> bool:
        """Whether the column otherwise holds numbers, or if allowed nothing."""
        others = [cell for cell in self._others(position)[:50] if cell.strip() and not summary_strength(cell)]
        if not others:
            return or_empty and 2 * sum(not cell.strip() for cell in self._others(position)) > len(self._rows)
        return sum(numeral(cell) is not None for cell in others) > 0.8 * len(others)

    def _holds_ids(self, position: int) -> bool:
        others = [cell for cell in self._others(position)[:50] if not summary_strength(cell)]
        return len(set(others)) == len(others) >= _FEWEST_IDS

    def _stands_apart(self, row: int) -> bool:
        """After a blank line, or without the name or number that the other rows start with."""
        first = self._rows[row][0].strip()
        if row in self.grid.after_blank:
            return True
        if first:
            return is_word(first) and self._is_out_of_place(0, or_empty=False)
        return row in self._unnamed

    def _is_finer(self, row: int) -> bool:
        return any(figure.is_finer for figure in self._near(row, 0, row))

    def _has_ordinary_label(self, row: int) -> bool:
        return any(is_word(cell) and self._others(i).count(cell) > 1 for i, cell in enumerate(self._rows[row]))

    def _agrees(self, row: int, test: Test, labelled: bool = False) -> bool:
        for start, stop in self._spans(row):
            # A quick look spares almost every row the sums.
            if test is are_totals and not any(figure.may_be_sum_of_more for figure in self._near(row, start, stop)):
                continue
            with np.errstate(over="ignore", invalid="ignore"):
                if test(self._figures(row, start, stop), labelled):
                    return True
        return False

    def _near(self, row: int, start: int, stop: int) -> list[Figure]:
        if row < start:
            return self._figures(row, start, min(stop, start + _NEIGHBOURS))
        return self._figures(row, max(start, stop - _NEIGHBOURS), stop)

    def _figures(self, row: int, start: int, stop: int, without: int = -1) -> list[Figure]:
        is_data = np.ones(stop - start, np.bool_)
        is_data[[other - start for other in chain(self.certain, self.skipped, [without]) if start <= other < stop]] = (
            False
        )
        figures = []
        for column in self.columns.values():
            if np.isfinite(column.values[row]):
                body = column.values[start:stop]
                keep = is_data & np.isfinite(body)
                figures.append(Figure(column.values[row], body if keep.all() else body[keep]))
        return figures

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
