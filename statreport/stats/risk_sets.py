"""Who is at risk at each event: sums over those rows, in time that grows with the rows and not with their pairs."""

from dataclasses import dataclass, field, fields
from functools import cached_property

import numpy as np

from statreport.stats.arrays import Counts, Floats, Tally, stable_order
from statreport.stats.follow_up import CENSORED, COMPETING, FollowUp, just_before, product_limit
from statreport.stats.spans import over_spans, within_spans


@dataclass(frozen=True)
class RiskSets:
    """There is a set for each time with an event in each stratum, in that order.

    Rows are taken in their `order`: by stratum and end, with the events first in a tie.
    """

    order: Counts
    rows: FollowUp
    first: Counts  # each row is in the sets from this one
    last: Counts  # up to but not including this one
    opening: Counts  # the first set of each row's stratum
    events: Counts  # the rows that have one
    times: Counts  # of each set, as positions in the rows' times
    strata: Counts  # of each set
    by_halving: bool = field(default=False, kw_only=True)  # slower, but keeps its digits when rows enter late

    def __len__(self) -> int:
        return len(self.times)

    @cached_property
    def event_sets(self) -> Counts:
        return np.asarray(self.last[self.events] - 1)

    @cached_property
    def outlasted(self) -> Counts:
        """As `last`, but without the set of a row's own event."""
        return np.asarray(self.last - self.rows.is_event)

    @cached_property
    def of_events(self) -> Tally:
        return Tally(self.event_sets, len(self))

    @cached_property
    def tied_before(self) -> Floats:
        """For each event, the share of the events of its set that stand before it."""
        own = self.event_sets
        counts = np.bincount(own)
        return np.asarray((np.arange(len(own)) - (counts.cumsum() - counts)[own]) / counts[own])

    @cached_property
    def _exits(self) -> Tally:
        """One bin for the rows that are in no set; then for each set, its events and the others that it is last for."""
        return Tally((self.last + self.outlasted) * (self.last > self.first), 2 * len(self) + 1)

    @cached_property
    def _entries(self) -> Tally:
        """Each row's first set if it enters late, or else 0."""
        return Tally(self.first * ((self.first > self.opening) & (self.last > self.first)), len(self) + 1)

    def sums(self, values: Floats) -> tuple[Floats, Floats]:
        """For each set, the sum of its rows' values, and that of the rows whose event it is."""
        exits = self._exits.sums(values)
        of_events = exits[1::2]
        if self.by_halving:
            return over_spans(np.add, self.first, self.last, values, len(self)), of_events
        leaving = of_events + exits[2::2]
        if self.rows.entry is not None:
            leaving -= self._entries.sums(values)[1:]
        return running_sums(leaving[::-1], self.strata[::-1])[::-1], of_events

    def totals(self, values: Floats, spared: Floats | float = 0.0) -> Floats:
        """For each row, the sum of the values of the sets that it is in, less what is `spared` in that of its event."""
        table = np.zeros(2 * len(self) + 1)
        if not self.by_halving:
            table[2::2] = running_sums(values, self.strata)
        np.subtract(table[2::2], spared, out=table[1::2])
        found = table.take(self._exits.codes)
        if self.by_halving:
            found += within_spans(self.first, self.last, values)
        elif self.rows.entry is not None:
            found -= table[::2][self._entries.codes]
        return found

    def highest(self, values: Floats) -> Counts:
        """For each set, the row with the highest value."""
        order, ranks = np.argsort(values), np.empty(len(values))
        ranks[order] = np.arange(len(values))
        return order[over_spans(np.maximum, self.first, self._leaving(), ranks, len(self)).astype(np.int64)]

    def _leaving(self) -> Counts:
        return self.last


def risk_sets(rows: FollowUp, strata: Counts | None = None) -> RiskSets:
    size = len(rows.times)
    offsets = np.zeros(len(rows), np.int64) if strata is None else strata.astype(np.int64) * size
    order = stable_order(2 * (offsets + rows.end) + ~rows.is_event)
    rows, offsets = rows[order], offsets if strata is None else offsets[order]
    ends, is_event = offsets + rows.end, rows.is_event
    opens_set = is_event & np.append(True, ends[1:] != ends[:-1])
    keys, last, opening = ends[opens_set], opens_set.cumsum(), offsets
    if strata is not None:
        opening = np.maximum.accumulate((last - opens_set) * np.append(False, offsets[1:] != offsets[:-1]))
    if rows.entry is None:
        first = opening
    elif strata is None:  # a table is faster than a search in no order
        first = np.bincount(keys, minlength=size).cumsum()[rows.entry]
    else:
        first = np.searchsorted(keys, offsets + rows.entry, "right")
    return RiskSets(order, rows, first, last, opening, np.flatnonzero(is_event), keys % size, keys // size)


def running_sums(values: Floats, strata: Counts) -> Floats:
    """Cumulative sums that start again in each stratum, so that none loses digits to another."""
    if not len(values) or strata[0] == strata[-1]:
        return values.cumsum()
    starts = np.append(0, np.flatnonzero(strata[1:] != strata[:-1]) + 1)
    if len(starts) ** 2 < len(values):
        return np.concatenate([part.cumsum() for part in np.split(values, starts[1:])])
    sizes, sums = np.diff(starts, append=len(values)), np.empty(len(values))
    for size in np.unique(sizes):
        places = starts[sizes == size, None] + np.arange(size)
        sums[places] = values[places].cumsum(axis=1)
    return sums


@dataclass(frozen=True)
class SubdistributionSets(RiskSets):
    """Fine and Gray's (1999): a row stays after a competing event, with its chance of still being uncensored."""

    uncensored: Floats  # just before each set's time
    staying: Floats  # for a row with a competing event, the inverse of that chance at its own time; otherwise 0

    def sums(self, values: Floats) -> tuple[Floats, Floats]:
        followed, of_events = super().sums(values)
        return followed + self._stayed(values), of_events

    def totals(self, values: Floats, spared: Floats | float = 0.0) -> Floats:
        return super().totals(values, spared) + self.staying * self._later(values)[self.last]

    def censoring_scores(self, risks: Floats, column: Floats, hazard: Floats, mean_hazard: Floats) -> Floats:
        """What each row adds to a column's score by its part in estimating the chance of censoring.

        `mean_hazard` is each set's `hazard` times its mean of the column.
        """
        table, size = self.rows.table, len(self.rows.times)
        # A row that stays and a later set count from the row's time until the set's.
        of_rows = self.staying * risks * (column * self._later(hazard)[self.last] - self._later(mean_hazard)[self.last])
        of_sets = self._stayed(risks * column) * hazard - self._stayed(risks) * mean_hazard
        changes = np.bincount(self.rows.end, of_rows, size) - np.bincount(self.times, of_sets, size)
        at_risk = np.maximum(table.at_risk, 1)
        pull = just_before(changes.cumsum(), 0.0) / at_risk
        expected = np.cumsum(pull * table.censored / at_risk)
        return np.asarray((self.rows.status == CENSORED) * pull[self.rows.end] - expected[self.rows.end])

    def _leaving(self) -> Counts:
        closing = np.append(np.searchsorted(self.strata, self.strata, "right"), len(self))
        return np.where(self.staying > 0, closing[self.last], self.last)

    @cached_property
    def _lasts(self) -> Tally:
        return Tally(self.last, len(self) + 1)

    def _stayed(self, values: Floats) -> Floats:
        """For each set, the weighted sum over the rows that have had a competing event."""
        joining = self._lasts.sums(values * self.staying)[:-1]
        return self.uncensored * running_sums(joining, self.strata)

    def _later(self, values: Floats) -> Floats:
        """The weighted sum over each set and those after it, and then 0."""
        return np.append(running_sums((self.uncensored * values)[::-1], self.strata[::-1])[::-1], 0.0)


def subdistribution_sets(rows: FollowUp, strata: Counts | None = None) -> SubdistributionSets:
    """For rows that are all at risk from the start. The strata share one chance of censoring."""
    sets, table = risk_sets(rows, strata), rows.life_table()
    after = product_limit(table.censored, table.at_risk)
    uncensored = just_before(after)
    if rows.times[0] == 0 < after[0]:  # as in R's crr, those censored at time 0 were never followed
        uncensored[0] = after[0]
    staying = (sets.rows.status == COMPETING) / uncensored[sets.rows.end]
    if strata is not None:
        staying *= np.append(sets.strata, -1)[sets.last] == strata[sets.order]
    plain = {item.name: getattr(sets, item.name) for item in fields(sets)}
    return SubdistributionSets(**plain, uncensored=uncensored[sets.times], staying=staying)
