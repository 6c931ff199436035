"""Keeps track of a delimited file's rows as its blocks go by: their lines, and those that need a closer look."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from statreport.data.grid import LAST_ROWS, after_gaps
from statreport.data.origin import Lines
from statreport.data.readers.records import Records
from statreport.data.readers.shape import Shape
from statreport.data.summary_words import CLEAR_WORDS
from statreport.errors import Refusal

_MOST_SUSPECTS = 100  # of each kind in one block
_MOST_MISFITS = 1000
_ANY_CASE = 0x202020
_SUMMARY_OPENINGS = np.array([int.from_bytes(word.encode()[:3], "little") | _ANY_CASE for word in CLEAR_WORDS])
_OPENS_SUMMARY = np.isin(np.arange(256) | 0x20, _SUMMARY_OPENINGS & 0xFF)


@dataclass
class Ledger:
    file: str
    lines_seen: int = 0
    lines_held: int = 0  # of a record that goes on in the next block
    height: int = 0
    lines: list[Lines] = field(default_factory=list)
    whole_rows: dict[int, list[str]] = field(default_factory=dict)
    last_rows: dict[int, list[str]] = field(default_factory=dict)
    after_blank: list[int] = field(default_factory=list)
    misfits: dict[int, Refusal] = field(default_factory=dict)

    def enter(
        self, records: Records, rows: NDArray[np.intp], shape: Shape, cells: list[list[str]] | None = None
    ) -> None:
        """`rows` are the records that are not blank, and `cells` theirs if they have been split already."""
        lines = records.lines[rows] + (self.lines_seen + 1)
        for record in shape.swallowing(records):
            problem = "A quote on this line is closed only on a later one, which makes one cell of the rows between."
            remedy = "Remove the stray quotes or, if the cell is meant, its line breaks."
            raise Refusal(problem, remedy, file=self.file, line=self.lines_seen + int(records.lines[record]) + 1)
        misfits = shape.misfits(records, rows)[: _MOST_MISFITS + 1].tolist()
        for i in misfits:
            complaint = shape.complaint(int(records.fields[rows[i]]), records.separator)
            self.misfits[self.height + i] = Refusal(*complaint, file=self.file, line=int(lines[i]))
        if len(self.misfits) > _MOST_MISFITS:
            raise self.misfits[min(self.misfits)]
        after_blank = after_gaps(rows)[:_MOST_SUSPECTS] if len(rows) < len(records) else []
        self.after_blank += [self.height + i for i in after_blank]
        if cells is None:
            suspects = {*misfits, *after_blank, *(i + 1 for i in after_blank), *_labelled(records, rows)} - {len(rows)}
            self.whole_rows |= {self.height + i: records.cells(rows[i]) for i in suspects}
            last = {self.height + i: records.cells(rows[i]) for i in range(len(rows))[-LAST_ROWS:]}
            self.last_rows = dict([*self.last_rows.items(), *last.items()][-LAST_ROWS:])
        else:
            self.whole_rows |= dict(enumerate(cells, self.height))
        self.lines.append(Lines.of(lines, self.height))
        self.lines_seen += len(records.line_ends)
        self.height += len(rows)

    def refuse_short_end(self, shape: Shape) -> None:
        """A last line with no end and fewer fields than every row before it was cut, perhaps within a number."""
        rows = self.whole_rows | self.last_rows
        last = self.height - 1
        if last > 0 and len(rows[last]) < min(shape.named, *(len(cells) for row, cells in rows.items() if row != last)):
            complaint = shape.complaint(len(rows[last]), "")
            self.misfits[last] = Refusal(*complaint, file=self.file, line=Lines.joined(self.lines).at(last))


def _labelled(records: Records, rows: NDArray[np.intp]) -> list[int]:
    """The rows whose first three letters are those of a word such as Total."""
    starts = records.starts if len(rows) == len(records) else records.starts[rows]
    if b'"' in records.content:
        starts = starts + (records.octets.take(starts) == ord('"'))
    found = np.flatnonzero(_OPENS_SUMMARY.take(records.octets.take(starts)))
    letters = (records.octets.take(starts[found] + i, mode="clip").astype(np.int64) << 8 * i for i in range(3))
    return list(found[np.isin(sum(letters) | _ANY_CASE, _SUMMARY_OPENINGS)][:_MOST_SUSPECTS].tolist())
