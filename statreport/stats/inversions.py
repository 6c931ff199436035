"""Counts, at each place of a sequence, the earlier places that have a lower key, in n log n steps."""

import math

import numpy as np

from statreport.stats.arrays import Counts, Flags, Numbers, stable_order

_WORD, _MOST_BITS = 64, 6  # places to a machine word, and bits of a key to a pass
_OWN_BIT = np.uint64(1) << np.arange(_WORD, dtype=np.uint64)


def lower_before(keys: Counts, counted: Flags) -> Counts:
    """At each place, how many earlier places are `counted` and have a lower key. No key is negative.

    A pair is counted at the first digit in which its keys differ. Sorting the places by the digits so far keeps
    those that agree together, and in their order.
    """
    bits = int(keys.max()).bit_length() or 1
    width = math.ceil(bits / math.ceil(bits / _MOST_BITS))
    padding = np.zeros(-len(keys) % _WORD, bool)
    padded, counted = np.concatenate([keys, padding], dtype=np.int32), np.concatenate([counted, padding])
    tally = np.bincount(padded, counted, 1 << width * math.ceil(bits / width)).astype(np.int32)
    found, surplus = np.zeros(len(padded), np.int32), np.zeros(1, np.int32)
    for shift in reversed(range(0, bits, width)):
        digits = (padded >> shift).astype(np.uint8) & (1 << width) - 1
        if shift + width < bits:
            order = stable_order(padded >> shift + width)
            np.add.at(found, order, _lower_digits_before(digits.take(order), counted.take(order), 1 << width))
        else:
            found += _lower_digits_before(digits, counted, 1 << width)
        # That count ran on through the keys whose earlier digits are lower.
        table = tally.reshape(len(surplus), 1 << width, -1).sum(axis=2)
        lower = table.cumsum(axis=1) - table
        surplus = (surplus[:, None] + lower.cumsum(axis=0) - lower).ravel()
    return np.asarray(found[: len(keys)] - surplus.take(keys))


def _lower_digits_before(digits: Numbers, counted: Flags, base: int) -> Counts:
    """The places are the bits of words, so that one instruction counts among 64 of them."""
    words = len(digits) // _WORD
    cells = digits.reshape(words, _WORD) + np.arange(0, words * base, base)[:, None]
    having = np.zeros((words, base), np.uint64)
    np.add.at(having.ravel(), cells.ravel(), (counted.reshape(words, _WORD) * _OWN_BIT).ravel())
    lower = having.cumsum(axis=1)
    lower -= having
    in_word = np.bitwise_count(lower)
    in_earlier_words = in_word.cumsum(axis=0, dtype=np.int32) - in_word
    return np.ravel(in_earlier_words.take(cells) + np.bitwise_count(lower.take(cells) & _OWN_BIT - np.uint64(1)))
