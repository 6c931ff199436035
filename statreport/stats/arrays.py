"""The kinds of array that the numerical code passes around, and how long ones are taken apart. It needs no SciPy."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Counts = NDArray[np.signedinteger]
Flags = NDArray[np.bool_]
Numbers = NDArray[Any]

CHUNK = 1 << 16
_FEWEST_ROWS = 2048
_LONG_RUN = 8

# Once glibc has freed a block this large, it reuses the memory of smaller ones, and no longer asks the system for
# fresh pages for each temporary array. That can be a third of the time of a bootstrap. The block is never touched.
np.empty(16 << 20, np.uint8)


def chunks(rows: int, width: int = 1) -> list[slice]:
    """Work done a chunk at a time stays in the processor's cache, and needs no long temporary array."""
    step = max(_FEWEST_ROWS, CHUNK // width)
    return [slice(start, min(start + step, rows)) for start in range(0, rows, step)]


def sums_by(codes: Counts, values: Floats, size: int = 0) -> Floats:
    """The sum of the values that have each code."""
    return np.asarray(np.bincount(codes, values, size), dtype=float)


def crossed(outer: Counts, inner: Counts) -> Counts:
    """A code from 0 for each combination of two codes that occurs, in the order of the `outer` and then the `inner`."""
    return np.unique(outer * (inner.max() + 1) + inner, return_inverse=True)[1]


def stable_order(codes: Counts) -> Counts:
    """The order of codes from 0, with equal ones as they stand. NumPy sorts 16 bits at a time in linear time."""
    order = np.argsort(codes.astype(np.uint16), kind="stable")
    for shift in range(16, int(codes.max(initial=0)).bit_length(), 16):
        order = order[np.argsort((codes >> shift).astype(np.uint16)[order], kind="stable")]
    return order


class Tally:
    """Adds up values by the same codes again and again, which is several times faster where equal codes run on."""

    def __init__(self, codes: Counts, size: int) -> None:
        self.codes, self._size = codes, size
        changes = codes[1:] != codes[:-1]
        has_runs = (np.count_nonzero(changes) + 1) * _LONG_RUN < len(codes)
        self._starts = np.append(0, np.flatnonzero(changes) + 1) if has_runs else None

    def sums(self, values: Floats) -> Floats:
        if self._starts is None:
            return sums_by(self.codes, values, self._size)
        return sums_by(self.codes[self._starts], np.add.reduceat(values, self._starts), self._size)
