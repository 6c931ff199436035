"""Sorting a long column, three times faster than `np.argsort` does it."""

import numpy as np
from numpy.typing import NDArray

from statreport.stats.arrays import Floats, chunks


def ascending(values: Floats) -> tuple[NDArray[np.int64], Floats]:
    """The rows in ascending order of their values, and those values. None may be NaN.

    Each row's number replaces the last bits of its value, so that a plain sort carries it along.
    """
    row_bits = (1 << len(values).bit_length()) - 1
    keys = np.empty(len(values), np.int64)
    for part in chunks(len(values)):
        bits = values[part].view(np.int64)
        # Read as integers, negative floats run backwards.
        keys[part] = (bits ^ (bits >> 63 & np.iinfo(np.int64).max)) & ~row_bits | np.arange(part.start, part.stop)
    keys.sort()
    alike = np.zeros(len(values) + 1, bool)
    for part in chunks(len(values) - 1):
        alike[1:][part] = (keys[part] ^ keys[1:][part]).view(np.uint64) <= row_bits
    order = np.bitwise_and(keys, row_bits, out=keys)
    ordered = values.take(order)
    if (ordered[1:] < ordered[:-1]).any():
        # Values that differ only in the bits given up are still in the order of their rows.
        unsettled = np.flatnonzero(alike[1:] | alike[:-1])
        settled = unsettled[np.argsort(ordered[unsettled], kind="stable")]
        order[unsettled], ordered[unsettled] = order[settled], ordered[settled]
    return order, ordered
