"""Times to an event, sorted once, and the counts at each time from which every curve is made."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from statreport.stats.arrays import Counts, Flags, Floats, Numbers

CENSORED, EVENT, COMPETING = range(3)
ROUNDING = 1e-8  # times that differ by less than this share are tied


@dataclass(frozen=True)
class FollowUp:
    """A row is at risk after its entry, up to and including its end. Both are positions in `times`."""

    times: Floats  # increasing
    end: Counts
    status: Counts
    entry: Counts | None = None  # None when everybody is at risk from the start, time 0 included

    def __len__(self) -> int:
        return len(self.end)

    def __getitem__(self, rows: Numbers | slice) -> "FollowUp":
        entry = None if self.entry is None else self.entry[rows]
        return replace(self, end=self.end[rows], status=self.status[rows], entry=entry)

    @property
    def is_event(self) -> Flags:
        return np.asarray(self.status == EVENT)

    def reached(self, time: float) -> int:
        """How many of the `times` are no later than this one."""
        return int(np.searchsorted(self.times, time * (1 + ROUNDING), "right"))

    @cached_property
    def table(self) -> "LifeTable":
        """The life table, kept for work that comes back to it."""
        return self.life_table()

    def life_table(self) -> "LifeTable":
        size = len(self.times)
        ended = np.bincount(self.status.astype(np.intp) * size + self.end, minlength=3 * size).reshape(3, size)
        at_risk = ended.sum(axis=0)[::-1].cumsum()[::-1]
        if self.entry is not None:
            at_risk = at_risk - np.bincount(self.entry, minlength=size)[::-1].cumsum()[::-1]
        return LifeTable(self.times, at_risk, *ended)


def follow_up(time: Floats, status: Counts, entry: Floats | None = None) -> FollowUp:
    distinct, positions = _distinct(time if entry is None else np.concatenate([time, entry]))
    is_new = np.append(True, np.diff(distinct) > ROUNDING * distinct[1:])
    if not is_new.all():
        distinct, positions = distinct[is_new], (is_new.cumsum() - 1)[positions]
    return FollowUp(distinct, positions[: len(time)], status, None if entry is None else positions[len(time) :])


def _distinct(times: Floats) -> tuple[Floats, Counts]:
    """The distinct times and each one's position among them. Whole days are tallied, which needs no sort."""
    if np.all((times >= 0) & (times < len(times))) and np.all((days := times.astype(np.intp)) == times):
        occurs = np.bincount(days) > 0
        return np.flatnonzero(occurs).astype(float), (occurs.cumsum() - 1).take(days)
    return np.unique(times, return_inverse=True)


@dataclass(frozen=True)
class LifeTable:
    """Each array has a value for each time. The curves hold just after that time."""

    times: Floats
    at_risk: Numbers
    censored: Numbers
    events: Numbers
    competing: Numbers

    @cached_property
    def survival(self) -> Floats:
        """Kaplan and Meier's estimate of being free of every kind of event."""
        return product_limit(self.events + self.competing, self.at_risk)

    @property
    def incidence(self) -> Floats:
        """Aalen and Johansen's estimate of the risk of the event. With no competing event it is 1 − `survival`."""
        return np.cumsum(just_before(self.survival) * shares(self.events, self.at_risk))

    @property
    def cumulative_hazard(self) -> Floats:
        """Nelson and Aalen's estimate."""
        return np.cumsum(shares(self.events, self.at_risk))

    @cached_property
    def uncensored(self) -> Floats:
        """The chance of not yet being censored. In a tie, events come before censorings."""
        return product_limit(self.censored, self.at_risk - self.events - self.competing)


def shares(counts: Numbers, totals: Numbers) -> Floats:
    """Zero where nobody is at risk."""
    return np.divide(counts, totals, out=np.zeros(len(counts)), where=totals > 0)


def product_limit(events: Numbers, at_risk: Numbers) -> Floats:
    return np.cumprod(1 - shares(events, at_risk), dtype=float)


def just_before(curve: Floats, start: float = 1.0) -> Floats:
    """The curve just before each time."""
    return np.append(start, curve[:-1])


def value_at(curve: Floats, reached: int, start: float = 1.0) -> float:
    return float(curve[reached - 1]) if reached else start


def horizon_weights(rows: FollowUp, horizon: float) -> tuple[Flags, Floats]:
    """Who has the event by the horizon, and each row's inverse chance of that being known.

    A row that is censored by the horizon has no weight. One with a competing event by then is a non-case.
    """
    uncensored, reached = rows.table.uncensored, rows.reached(horizon)
    has_ended = rows.end < reached
    chance = np.where(has_ended, just_before(uncensored)[rows.end], value_at(uncensored, reached))
    return has_ended & rows.is_event, shares(~has_ended | (rows.status != CENSORED), chance)
