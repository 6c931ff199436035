"""What every reader gives: the cells of the wanted columns, not yet understood."""

from dataclasses import dataclass, field

import polars as pl

from statreport.data.account import Reading
from statreport.data.origin import Lines
from statreport.errors import Refusal

# Above this, a float no longer tells one integer from the next, so two long ids could pass for one.
EXACT_INTEGERS = 2**53
# Rows at the top and the foot of a table that are looked at in full.
FIRST_ROWS, LAST_ROWS = 2000, 30

ValueLabels = dict[float | str, str]


@dataclass(frozen=True)
class Cells:
    """A run of one column's cells. Each is in `numbers` if its value is beyond doubt, or else in `text`."""

    numbers: pl.Series | None = None
    text: pl.Series | None = None

    def __len__(self) -> int:
        return max(len(part) for part in (self.numbers, self.text) if part is not None)


@dataclass(frozen=True)
class Grid:
    reading: Reading
    sha256: str
    header: list[str]
    positions: dict[str, int]  # of each wanted column in the header
    cells: dict[str, list[Cells]]
    # Whole rows, unused columns included: the first, the last, and any that may not be data.
    whole_rows: dict[int, list[str]] = field(default_factory=dict)
    lines: Lines = field(default_factory=Lines)
    after_blank: frozenset[int] = frozenset()
    misfits: dict[int, Refusal] = field(default_factory=dict)  # rows of the wrong length, refused if they are data
    value_labels: dict[str, ValueLabels] = field(default_factory=dict)


def cells_of(series: pl.Series) -> Cells:
    """The cells of a typed column."""
    kind = series.dtype
    if kind.is_integer():
        ends = (series.min(), series.max())
        if any(isinstance(end, int) and abs(end) >= EXACT_INTEGERS for end in ends):
            return Cells(text=series.cast(pl.String))
        return Cells(series)
    if kind == pl.Float64:
        return Cells(series)
    if kind.is_numeric():
        # By way of its digits, a single-precision 0.7 is 0.7 and not 0.699999988, which a cutoff of 0.7 would miss.
        digits = pl.first().cast(pl.String).cast(pl.Float64)
        return Cells(series.to_frame().lazy().select(digits).collect(engine="streaming").to_series())
    return Cells(text=series.dt.to_string("iso") if kind == pl.Duration else series.cast(pl.String))


def outer_rows(height: int) -> list[int]:
    return [*range(min(height, FIRST_ROWS)), *range(max(FIRST_ROWS, height - LAST_ROWS), height)]


def whole_rows_of(text: pl.DataFrame, rows: list[int]) -> dict[int, list[str]]:
    return {row: [cell or "" for cell in cells] for row, cells in zip(rows, text[rows].rows(), strict=True)}
