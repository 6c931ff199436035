"""Fewer points to draw for many rows. The choice depends on the values alone, never on the order of the rows."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from statreport.stats.arrays import Floats, chunks

FEWEST_PER_BIN = 5  # a summary of fewer rows would come close to showing them
_MOST_BINS = 12
_CELLS = 512  # along each axis: finer than the pixels of a panel
_BLOCK = 32  # cells; about the distance at which a point stands alone

Values = NDArray[np.floating[Any]]


@dataclass(frozen=True)
class Cloud:
    x: Floats
    y: Floats
    thinned: bool = False
    spread: Floats | None = None  # for bins in place of rows: the standard deviation of y in each

    def rescaled(self, x_scale: float = 1.0, y_scale: float = 1.0, x_shift: float = 0.0) -> "Cloud":
        spread = None if self.spread is None else self.spread * y_scale
        return Cloud(self.x * x_scale + x_shift, self.y * y_scale, self.thinned, spread)


def thinned(x: Values, y: Values, most: int) -> Cloud:
    """Every row, or a sample of about `most` to which the extremes and all points that stand alone are added."""
    if len(x) <= most:
        order = np.lexsort((y, x))
        return Cloud(x[order].astype(float), y[order].astype(float))
    across, up = _Grid.over(x), _Grid.over(y)
    counts = np.zeros(_CELLS**2, dtype=np.int64)
    for rows in chunks(len(x)):
        np.add.at(counts, across.cells(x[rows]) * _CELLS + up.cells(y[rows]), 1)
    occupied = np.flatnonzero(counts)
    # A cell's first row to arrive in a random order does so after an exponential wait (Efraimidis and Spirakis 2006).
    waits = np.random.default_rng(0).standard_exponential(len(counts))[occupied] / counts[occupied]
    columns, levels = np.divmod(occupied[np.argsort(waits)], _CELLS)
    first_in_block = np.unique(columns // _BLOCK * _CELLS + levels // _BLOCK, return_index=True)[1]
    extremes = [columns.argmin(), columns.argmax(), levels.argmin(), levels.argmax()]
    chosen = np.unique(np.concatenate([np.arange(min(most, len(columns))), first_in_block, extremes]))
    return Cloud(across.values(columns[chosen]), up.values(levels[chosen]), thinned=True)


def binned(x: Values, y: Values) -> Cloud:
    """The means of x and y in bins of x with about equal counts. No bin is smaller than FEWEST_PER_BIN."""
    wanted = max(FEWEST_PER_BIN, math.ceil(len(x) / _MOST_BINS))
    if len(x) < wanted:
        return Cloud(np.empty(0), np.empty(0), spread=np.empty(0))
    grid, centre = _Grid.over(x, _CELLS * 16), float(y.mean(dtype=float))
    sums = np.zeros((4, _CELLS * 16))
    for rows in chunks(len(x)):
        cells, rise = grid.cells(x[rows]), y[rows].astype(float) - centre
        sums += [np.bincount(cells, part, sums.shape[1]) for part in (None, x[rows], rise, rise**2)]
    reached, starts = np.cumsum(sums[0]), [0]
    while True:
        last = int(np.searchsorted(reached, (reached[starts[-1] - 1] if starts[-1] else 0) + wanted))
        if last >= len(reached) or len(x) - reached[last] < max(FEWEST_PER_BIN, wanted / 2):
            break
        starts.append(last + 1)
    count, x_sum, y_sum, squares = np.add.reduceat(sums, starts, axis=1)
    spread = np.sqrt(np.maximum(squares - y_sum**2 / count, 0) / (count - 1))
    return Cloud(x_sum / count, centre + y_sum / count, spread=spread)


@dataclass(frozen=True)
class _Grid:
    low: float
    step: float

    @staticmethod
    def over(values: Values, cells: int = _CELLS) -> "_Grid":
        low, high = float(values.min()), float(values.max())
        return _Grid(low, (high - low) / (cells - 1) or 1.0)

    def cells(self, values: Values) -> NDArray[np.int32]:
        return np.rint(np.subtract(values, self.low, dtype=float) / self.step).astype(np.int32)

    def values(self, cells: NDArray[np.integer[Any]]) -> Floats:
        return np.asarray(self.low + cells * self.step, dtype=float)
