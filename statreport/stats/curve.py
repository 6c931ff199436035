"""The empirical ROC curve as counts. Everything that depends only on a marker's ranks is computed from it."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statreport.stats.distributions import Floats
from statreport.stats.ranking import ascending, chunks
from statreport.stats.resampling import SEED, Counts, bootstrap_weights

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Curve:
    """`tp[i]` positive and `fp[i]` negative rows have a value of at least `values[i]`. Both end with a further 0.

    The `values` are distinct and ascending; a position among them is a level. In a block of resamples, `tp` and
    `fp` have a row for each.
    """

    values: Floats
    tp: Counts
    fp: Counts

    @property
    def n_positive(self) -> int:
        return int(self.tp[0])

    @property
    def n_negative(self) -> int:
        return int(self.fp[0])

    @property
    def positives(self) -> Counts:
        """At each level."""
        return self.tp[..., :-1] - self.tp[..., 1:]

    @property
    def negatives(self) -> Counts:
        return self.fp[..., :-1] - self.fp[..., 1:]

    def pieces(self) -> Iterator["Curve"]:
        """Consecutive stretches, over which sums can be taken in little memory."""
        for part in chunks(len(self.values)):
            ends = slice(part.start, part.stop + 1)
            yield Curve(self.values[part], self.tp[..., ends], self.fp[..., ends])

    def merged(self, edges: Counts) -> "Curve":
        """With the levels from each edge up to the next as one. The edges run from 0 to `len(values)`."""
        return Curve(self.values[edges[:-1]], self.tp[..., edges], self.fp[..., edges])

    def level_after(self, rows: ArrayLike) -> Counts:
        """The first level that has at least so many rows below it."""
        wanted = self.n_positive + self.n_negative - np.asarray(rows)
        low, high = np.zeros(wanted.shape, int), np.full(wanted.shape, len(self.values))
        for _ in range(len(self.values).bit_length()):
            middle = (low + high) // 2
            reached = self.tp[middle] + self.fp[middle] <= wanted
            low, high = np.where(reached, low, np.minimum(middle + 1, high)), np.where(reached, middle, high)
        return high

    def even_edges(self, bins: int) -> Counts:
        """Edges of at most so many bins with about equally many rows. Tied rows stay together."""
        return np.unique(self.level_after(np.linspace(0, self.n_positive + self.n_negative, bins + 1).round()))


@dataclass(frozen=True)
class Ranking:
    """A curve that remembers each row's level, for pairing it with another and for resampling patients."""

    curve: Curve
    levels: Counts
    is_positive: Flags

    def subset(self, keep: Flags) -> "Ranking":
        """Of some rows. Levels that none of them has stay, empty."""
        levels, is_positive, values = self.levels[keep], self.is_positive[keep], self.curve.values
        tp, fp = (_from_top(np.bincount(levels[rows], minlength=len(values))) for rows in (is_positive, ~is_positive))
        return Ranking(Curve(values, tp, fp), levels, is_positive)


def curve_of(values: Floats, is_positive: Flags) -> Curve:
    """Higher values mean positive."""
    return _sorted(values, is_positive)[0]


def ranking_of(values: Floats, is_positive: Flags) -> Ranking:
    curve, order, opens = _sorted(values, is_positive)
    levels, sorted_levels = np.empty(len(order), np.int32), np.cumsum(opens[:-1], dtype=np.int32)
    sorted_levels -= 1
    levels[order] = sorted_levels
    return Ranking(curve, levels, is_positive)


def weighted_curve(values: Floats, is_positive: Flags, weights: Counts) -> Curve:
    """With each row counted `weights` times: one resample, or a block of them."""
    order, ordered = ascending(values)
    edges, counts, hits = _openings(ordered), weights[..., order], is_positive[order]
    return Curve(ordered[edges[:-1]], _from_top(counts * hits)[..., edges], _from_top(counts * ~hits)[..., edges])


def resampled_rows(curve: Curve, resamples: int, seed: int = SEED) -> Iterator[Curve]:
    """Blocks of resamples, in which each group keeps its size."""
    m, n = curve.n_positive, curve.n_negative
    for weights in bootstrap_weights([m, n], resamples, seed):
        # With a group's rows in descending order, those at or above a level are the first tp or fp of them.
        tp, fp = _running(weights[:, :m]).take(curve.tp, axis=1), _running(weights[:, m:]).take(curve.fp, axis=1)
        yield Curve(curve.values, tp, fp)


def resampled_patients(ranking: Ranking, patients: Counts, resamples: int, seed: int = SEED) -> Iterator[Curve]:
    """Blocks of resamples of whole patients, in which a group's size varies and may be 0.

    Rankings of the same rows get the same resamples.
    """
    curve, order = ranking.curve, np.argsort(-ranking.levels)
    hits, owners = ranking.is_positive[order], patients[order]
    groups = ((owners[hits], curve.tp), (owners[~hits], curve.fp))
    for weights in bootstrap_weights([int(patients.max()) + 1], resamples, seed, len(patients)):
        tp, fp = (_running(weights.take(rows, axis=1)).take(counts, axis=1) for rows, counts in groups)
        yield Curve(curve.values, tp, fp)


def _sorted(values: Floats, is_positive: Flags) -> tuple[Curve, Counts, Flags]:
    order, ordered = ascending(values)
    opens, hits = _openings(ordered), is_positive.take(order)
    tp, fp = _from_top(hits), _from_top(~hits)
    curve = Curve(ordered, tp, fp) if opens.all() else Curve(ordered[opens[:-1]], tp[opens], fp[opens])
    return curve, order, opens


def _openings(ordered: Floats) -> Flags:
    """Marks the first row of each level, and the end."""
    return np.concatenate([[True], ordered[1:] != ordered[:-1], [True]])


def _running(counts: Counts | Flags) -> Counts:
    sums = np.zeros((*counts.shape[:-1], counts.shape[-1] + 1), np.int32)
    sums[..., 1:] = counts
    return np.cumsum(sums, axis=-1, out=sums)


def _from_top(counts: Counts | Flags) -> Counts:
    sums = _running(counts)
    return np.subtract(sums[..., -1:].copy(), sums, out=sums)
