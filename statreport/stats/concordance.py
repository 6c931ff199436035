"""Harrell's concordance and its jackknife standard error, in n log n steps."""

import math
from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from statreport.stats.arrays import Counts, Flags, Floats, stable_order
from statreport.stats.inversions import lower_before
from statreport.stats.risk_sets import RiskSets
from statreport.system.threads import both


def concordance(sets: RiskSets, scores: Floats, patients: Counts | None = None) -> tuple[float, float]:
    """The share of comparable pairs in which the row with the earlier event has the higher score, and its error.

    A tie of scores counts half, and two events at the same time are no pair. Rows are in the order of the data.
    """
    pairs = np.append(0, np.bincount(sets.event_sets).cumsum())
    pairs = pairs[sets.outlasted] - pairs[sets.first]
    pairs[sets.events] += _outlasting(sets)
    if not (total := int(pairs.sum())):
        return math.nan, math.nan
    line = _line_of(sets, scores[sets.order])
    as_event, as_other = both(lambda: _wins_as_event(line), lambda: _wins_as_other(line), len(scores), "Ranking")
    wins = np.bincount(line.rows, as_event + as_other, len(scores))
    share = float(wins.sum()) / total
    influence = 2 * (wins - share * pairs) / total
    return share, float(np.linalg.norm(influence if patients is None else np.bincount(patients[sets.order], influence)))


def excess_concordance(sets: RiskSets, scores: Floats, counts: Counts) -> float:
    """The concordance in a resample, which has each row so many times, less that in the data."""
    line, counts = _line_of(sets, scores[sets.order]), counts[sets.order]
    drawn = line[np.repeat(np.arange(len(line.rows)), counts[line.rows])]
    pairs = float(_outlasting(sets, counts) @ counts[sets.events])
    if not pairs or not (all_pairs := float(_outlasting(sets).sum())):
        return math.nan
    return float(_wins_as_event(drawn).sum() / pairs - _wins_as_event(line).sum() / all_pairs)


def _outlasting(sets: RiskSets, counts: Counts | None = None) -> Counts:
    """For each event, the rows at risk then that do not have their own event at the same time."""
    size = len(sets) + 1
    changes = np.bincount(sets.first, counts, size) - np.bincount(sets.outlasted, counts, size)
    return np.asarray(changes.cumsum()[sets.event_sets])


@dataclass(frozen=True)
class _Line:
    """Rows by stratum, score and key. An event makes a pair with each row of its stratum that has a higher key.

    A row that enters late has a second place, which takes back its pairs with the events before its entry.
    """

    rows: Counts
    ranks: Counts  # of the stratum and score
    keys: Counts  # the first set that the row does not outlast, or the one at which it enters
    is_event: Flags
    is_entry: Flags

    def __getitem__(self, places: Counts) -> "_Line":
        return _Line(**{part.name: getattr(self, part.name)[places] for part in fields(self)})

    @cached_property
    def tied(self) -> Counts:
        """The places that share their score with one of another key."""
        is_mixed = np.zeros(self.ranks[-1] + 1, bool)
        is_mixed[self.ranks[1:][(self.ranks[1:] == self.ranks[:-1]) & (self.keys[1:] != self.keys[:-1])]] = True
        return np.flatnonzero(is_mixed[self.ranks])


def _line_of(sets: RiskSets, scores: Floats) -> _Line:
    rows = np.argsort(scores)
    if is_stratified := bool(sets.opening[-1]):
        rows = rows[stable_order(sets.opening[rows])]
    is_new = np.diff(scores[rows]) != 0
    if is_stratified:
        is_new |= np.diff(sets.opening) != 0
    ranks, keys = np.append(0, is_new.cumsum()), sets.outlasted[rows].astype(np.int32)
    line = _Line(rows, ranks, keys, sets.rows.is_event[rows], np.zeros(len(rows), bool))
    if sets.rows.entry is not None:
        late = np.flatnonzero((sets.first > sets.opening)[rows])
        line = line[np.append(np.arange(len(rows)), late)]
        added = slice(len(rows), None)
        line.keys[added], line.is_event[added], line.is_entry[added] = sets.first[rows[late]], False, True
    elif is_new.all():
        return line
    return line[np.argsort(line.ranks * (len(sets) + 1) + line.keys, kind="stable")]


def _wins_as_event(line: _Line) -> Floats:
    """For each event, the rows that outlast it with a lower score, and half of those with the same."""
    falling = line.keys.max() - line.keys
    wins = lower_before(falling, ~line.is_entry).astype(float)
    if line.is_entry.any():
        wins -= lower_before(falling, line.is_entry)
    if len(tied := line.tied):
        wins[tied] += _among_ties(line, tied[::-1], 1 - 2 * line.is_entry[tied[::-1]])[::-1] / 2
    return np.asarray(wins * line.is_event)


def _wins_as_other(line: _Line) -> Floats:
    """For each row, the events that it outlasts which have a higher score, and half of those with the same."""
    wins = lower_before(line.keys[::-1], line.is_event[::-1])[::-1].astype(float)
    if len(tied := line.tied):
        wins[tied] += _among_ties(line, tied, line.is_event[tied]) / 2
    wins[line.is_entry] *= -1
    return np.asarray(wins)


def _among_ties(line: _Line, places: Counts, weights: Counts | Flags) -> Counts:
    """At each of the places, the weights of the earlier ones that have the same score and another key."""
    before, steps = weights.cumsum() - weights, np.arange(len(places))
    new_score = np.diff(line.ranks[places], prepend=-1) != 0
    new_key = new_score | (np.diff(line.keys[places], prepend=-1) != 0)
    return np.asarray(before[np.maximum.accumulate(steps * new_key)] - before[np.maximum.accumulate(steps * new_score)])
