"""The empirical ROC curve as counts or weights, from which everything that depends only on ranks is computed."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statreport.stats.arrays import Counts, Flags, Floats, Numbers, chunks

Total = Any  # an int of counts, and a float of real weights


@dataclass(frozen=True)
class Curve:
    """`tp[i]` positive and `fp[i]` negative rows have a value of at least `values[i]`. Both end with a further 0.

    The `values` are distinct and ascending; a position among them is a level. In a block of resamples, `tp` and
    `fp` have a row for each. With real weights, every number of rows is a sum of their weights.
    """

    values: Floats
    tp: Numbers
    fp: Numbers

    @property
    def n_positive(self) -> Total:
        return self.tp[0].item()

    @property
    def n_negative(self) -> Total:
        return self.fp[0].item()

    @property
    def n_rows(self) -> Total:
        return self.n_positive + self.n_negative

    @property
    def positives(self) -> Numbers:
        """The positive rows at each level."""
        return self.tp[..., :-1] - self.tp[..., 1:]

    @property
    def negatives(self) -> Numbers:
        return self.fp[..., :-1] - self.fp[..., 1:]

    @property
    def rows(self) -> Numbers:
        return self.positives + self.negatives

    def pieces(self) -> Iterator["Curve"]:
        """Splits the curve into stretches, over which sums can be taken in little memory."""
        for part in chunks(len(self.values)):
            ends = slice(part.start, part.stop + 1)
            yield Curve(self.values[part], self.tp[..., ends], self.fp[..., ends])

    def merged(self, edges: Counts) -> "Curve":
        """Merges the levels from each edge up to the next. The edges run from 0 to `len(values)`."""
        return Curve(self.values[edges[:-1]], self.tp[..., edges], self.fp[..., edges])

    def between(self, start: int, stop: int) -> "Curve":
        """The curve of the rows at the levels from `start` up to `stop`."""
        tp, fp = (counts[..., start : stop + 1] - counts[..., stop : stop + 1] for counts in (self.tp, self.fp))
        return Curve(self.values[start:stop], tp, fp)

    def mirrored(self) -> "Curve":
        """The curve of the values with their signs changed."""
        tp, fp = (counts[..., :1] - counts[..., ::-1] for counts in (self.tp, self.fp))
        return Curve(-self.values[::-1], tp, fp)

    def level_after(self, rows: ArrayLike) -> Counts:
        """The first level that has at least so many rows below it."""
        wanted = self.n_rows - np.asarray(rows)
        low, high = np.zeros(wanted.shape, int), np.full(wanted.shape, len(self.values))
        for _ in range(len(self.values).bit_length()):
            middle = (low + high) // 2
            reached = self.tp[middle] + self.fp[middle] <= wanted
            low, high = np.where(reached, low, np.minimum(middle + 1, high)), np.where(reached, middle, high)
        return high

    def quantiles(self, shares: ArrayLike) -> Floats:
        """The least values that have these shares of the rows at or below them."""
        rows = np.multiply(shares, self.n_rows)
        levels: Counts = np.maximum(self.level_after(rows if self.tp.dtype.kind == "f" else np.ceil(rows)), 1) - 1
        return self.values[levels]

    def bulk(self) -> tuple[float, float]:
        """The least 5% point and the greatest 95% point of the groups that have any rows."""
        present = (counts for counts in (self.tp, self.fp) if counts[0] > 0)
        groups = (Curve(self.values, counts, np.broadcast_to(0, counts.shape)) for counts in present)
        ends = np.array([group.quantiles([0.05, 0.95]) for group in groups])
        return float(ends.min()), float(ends.max())

    def nearest_level(self, rows: ArrayLike) -> Counts:
        """The level that has most nearly so many rows below it."""
        after = self.level_after(rows)
        before = np.maximum(after - 1, 0)
        over, under = (np.abs(self.n_rows - self.tp[at] - self.fp[at] - np.asarray(rows)) for at in (after, before))
        return np.where(under < over, before, after)

    def edges_at(self, rows: ArrayLike) -> Counts:
        """Edges that split the rows near these counts from the bottom. Tied rows stay together."""
        return np.union1d([0, len(self.values)], self.nearest_level(rows))

    def even_edges(self, bins: int) -> Counts:
        """Edges of at most so many bins with about equally many rows."""
        return self.edges_at(np.linspace(0, self.n_rows, bins + 1))


@dataclass(frozen=True)
class Ranking:
    """A curve that remembers each row's level, for pairing it with another and for resampling patients."""

    curve: Curve
    levels: Counts
    is_positive: Flags


def curve_of(values: Floats, is_positive: Flags) -> Curve:
    """The curve of a marker whose higher values mean positive."""
    return _sorted(values, is_positive)[0]


def ranking_of(values: Floats, is_positive: Flags) -> Ranking:
    curve, order, opens = _sorted(values, is_positive)
    levels, last = np.empty(len(order), np.int32), -1
    for part in chunks(len(order)):
        levels[order[part]] = ascent = running_sums(opens[part])[1:] + last
        last = ascent[-1]
    return Ranking(curve, levels, is_positive)


def weighted_curve(values: Floats, is_positive: Flags, weights: Numbers) -> Curve:
    """The curve of rows with whole or real weights, or a block of curves for a block of weights.

    A row of weight 0 keeps its level, so that the curves of the same rows can be set side by side.
    """
    order, ordered = ascending(values)
    edges, counts, hits = np.flatnonzero(_openings(ordered)), weights.take(order, axis=-1), is_positive[order]
    tp, fp = (sums_from_top(counts * group).take(edges, axis=-1) for group in (hits, ~hits))
    return Curve(ordered[edges[:-1]], tp, fp)


def _sorted(values: Floats, is_positive: Flags) -> tuple[Curve, Counts, Flags]:
    order, ordered = ascending(values)
    opens, done, remaining = _openings(ordered), 0, np.count_nonzero(is_positive)
    tp, fp = np.zeros((2, np.count_nonzero(opens)), np.int32)
    for part in chunks(len(order)):
        starts, passed = np.flatnonzero(opens[part]), running_sums(is_positive.take(order[part]))
        levels = slice(done, done + len(starts))
        ordered[levels], tp[levels] = ordered[part].take(starts), remaining - passed.take(starts)
        fp[levels] = len(order) - part.start - starts - tp[levels]
        done, remaining = levels.stop, remaining - passed[-1]
    ordered.resize(done, refcheck=False)
    return Curve(ordered, tp, fp), order, opens


def _openings(ordered: Floats) -> Flags:
    """Marks the first row of each level, and the end."""
    return np.concatenate([[True], ordered[1:] != ordered[:-1], [True]])


def running_sums(counts: Numbers) -> Counts:
    """Cumulates counts along the last axis, starting with 0."""
    sums = np.zeros((*counts.shape[:-1], counts.shape[-1] + 1), np.int32)
    sums[..., 1:] = counts
    return np.cumsum(sums, axis=-1, out=sums)


def sums_from_top(counts: Numbers) -> Numbers:
    """Cumulates counts or real weights backwards along the last axis, ending with 0."""
    if counts.dtype.kind == "f":
        # Subtracting from the total would cost the small sums their digits.
        return np.cumulative_sum(counts[..., ::-1], axis=-1, dtype=float, include_initial=True)[..., ::-1]
    sums = running_sums(counts)
    return np.subtract(sums[..., -1:].copy(), sums, out=sums)


def ascending(values: Floats) -> tuple[NDArray[np.int64], Floats]:
    """The rows in ascending order of their values, and those values. None may be NaN.

    Each row's number replaces its value's last bits, so a plain sort carries it: three times faster than `np.argsort`.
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
    ordered = np.sort(values)  # quicker than fetching them in that order
    if (alike[1:-1] & (ordered[1:] != ordered[:-1])).any():
        # Values that differ only in the bits given up are still in the order of their rows.
        unsettled = np.flatnonzero(alike[1:] | alike[:-1])
        rows = order[unsettled]
        order[unsettled] = rows[np.argsort(values[rows], kind="stable")]
    return order, ordered
