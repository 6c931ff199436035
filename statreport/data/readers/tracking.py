"""Keeps track of a delimited file's rows as its blocks go by: their lines, and those that need a closer look."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np
import polars as pl
from numpy.typing import NDArray

from statreport.data.grid import FIRST_ROWS, LAST_ROWS, after_gaps
from statreport.data.origin import Lines
from statreport.data.readers.records import BadLine, Records
from statreport.data.readers.shape import Shape
from statreport.data.summary_words import any_of, labelled_rows, signs_of_non_data
from statreport.errors import Refusal
from statreport.messages import tr

_MOST_MISFITS = 1000


@dataclass
class RowTracker:
    file: str
    lines_seen: int = 0
    height: int = 0
    lines: list[Lines] = field(default_factory=list)
    inspected: dict[int, list[str]] = field(default_factory=dict)
    last: deque[tuple[int, Records, int]] = field(default_factory=lambda: deque(maxlen=LAST_ROWS))
    after_blank: list[int] = field(default_factory=list)
    misfits: dict[int, Refusal] = field(default_factory=dict)

    def enter(self, records: Records, rows: NDArray[np.intp], shape: Shape) -> None:
        """`rows` are the records that are not blank."""
        lines = records.lines[rows] + (self.lines_seen + 1)
        for record in shape.swallowing(records):
            problem = tr(
                "A quote on this line is closed only on a later one, which makes one cell of the rows between."
            )
            remedy = tr("Remove the stray quotes or, if the cell is meant, its line breaks.")
            raise BadLine(problem, remedy, int(records.lines[record]))
        misfits = shape.misfits(records, rows)[: _MOST_MISFITS + 1].tolist()
        for i in misfits:
            fields = int(records.fields[rows[i]])
            self.misfits[self.height + i] = shape.complaint(fields, records.separator, self.file, int(lines[i]))
        if len(self.misfits) > _MOST_MISFITS:
            raise self.misfits[min(self.misfits)]
        after_blank = after_gaps(rows) if len(rows) < len(records) else []
        self.after_blank += [self.height + i for i in after_blank]
        first, marked = range(min(len(rows), FIRST_ROWS - self.height)), _marked(records, rows, shape.header)
        suspects = {*first, *misfits, *after_blank, *(i + 1 for i in after_blank), *marked} - {len(rows)}
        self.inspected |= {self.height + i: records.cells(rows[i]) for i in suspects}
        self.last.extend((self.height + i, records, rows[i]) for i in range(len(rows))[-LAST_ROWS:])
        self.lines.append(Lines.of(lines, self.height))
        self.lines_seen += len(records.line_ends)
        self.height += len(rows)

    def whole_rows(self) -> dict[int, list[str]]:
        return self.inspected | {row: records.cells(record) for row, records, record in self.last}

    def refuse_short_end(self, shape: Shape, rows: dict[int, list[str]]) -> None:
        """A last line with no end and fewer fields than every row before it was cut, perhaps within a number."""
        last = self.height - 1
        if last > 0 and len(rows[last]) < min(shape.named, *(len(cells) for row, cells in rows.items() if row != last)):
            line = Lines.joined(self.lines).at(last)
            self.misfits[last] = shape.complaint(len(rows[last]), "", self.file, line)


def _marked(records: Records, rows: NDArray[np.intp], header: list[str]) -> list[int]:
    """The rows that may be totals or repeat the header."""
    signs = signs_of_non_data(header)
    # Digits come before letters, so in a block of numbers alone no word need be sought.
    if records.octets.max() < min(max(sign.encode(), default=0) for sign in signs):
        return []
    text = pl.Series([records.content]).cast(pl.String)
    if not text.str.contains(any_of(signs)).item():
        return []
    return labelled_rows([text.str.split("\n").item().gather(records.lines[rows])], header, records.separator)
