"""Tests of whether groups share one curve: the log-rank test, and Gray's for a cumulative incidence.

Each takes the groups as subsets of one `FollowUp`.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from statreport.results import PValue, Significance
from statreport.stats.arrays import Counts, Floats, chunks
from statreport.stats.distributions import chi_squared_p
from statreport.stats.follow_up import CENSORED, FollowUp, LifeTable, just_before, shares
from statreport.system.threads import each

PERMUTATIONS, _MOST_ROWS_PERMUTED = 9999, 1000
_UNTESTED = PValue(math.nan)
_FEWEST_ROWS, _FEWEST_IF_UNEQUAL, _FEWEST_EVENTS = 10, 20, 5


@dataclass(frozen=True)
class CurveTest(Significance):
    df: int
    is_dependable: bool  # whether the report shows it
    p_permutation: PValue = _UNTESTED  # only where χ² is in doubt

    def as_reported(self) -> "CurveTest":
        if not self.is_dependable:
            return replace(self, statistic=math.nan, p=_UNTESTED)
        return replace(self, p=PValue(np.fmax(self.p, self.p_permutation)))


def log_rank(groups: Sequence[FollowUp], permutations: int = PERMUTATIONS) -> CurveTest:
    """Where χ² is in doubt, a small study is also tested by permutation."""
    tables = _at_events(groups)
    total, events = (np.sum([getattr(t, name) for t in tables], axis=0) for name in ("at_risk", "events"))
    portions = np.array([shares(table.at_risk, total) for table in tables])
    spread = events * shares(total - events, total - 1)
    covariance = np.diag(portions @ spread) - (portions * spread) @ portions.T
    test = _chi_squared(groups, portions @ events, covariance)
    if test.is_dependable or not test.df or sum(map(len, groups)) > _MOST_ROWS_PERMUTED:
        return test
    # The pooled cumulative hazard at each of the rows' times.
    lines = np.searchsorted(tables[0].times, groups[0].times, "right")
    hazard = shares(events, total).cumsum()[lines - 1]
    scores = [g.is_event - hazard[g.end] + (0 if g.entry is None else hazard[g.entry]) for g in groups]
    return replace(test, is_dependable=True, p_permutation=_permutation_p(scores, permutations))


def _permutation_p(scores: Sequence[Floats], permutations: int) -> PValue:
    """Peto and Peto's (1972) test: each row's events minus its expected events are dealt to the groups at random."""
    sizes = np.array([len(group) for group in scores])
    deals = np.tile(np.concatenate([np.sort(group) for group in scores]), (permutations + 1, 1))
    np.random.default_rng(1).permuted(deals[1:], axis=1, out=deals[1:])
    statistics = (np.add.reduceat(deals, sizes.cumsum() - sizes, axis=1) ** 2 / sizes).sum(axis=1)
    return PValue(np.mean(statistics >= statistics[0] * (1 - 1e-9)))


def _at_events(groups: Sequence[FollowUp]) -> list[LifeTable]:
    """The groups' tables, with a line for the start and one for each time when anybody has an event of any kind."""
    has_event = np.zeros(len(groups[0].times), bool)
    for group in groups:
        has_event[group.end[group.status != CENSORED]] = True
    times, lines = np.append(-np.inf, groups[0].times[has_event]), has_event.cumsum()
    moved = (FollowUp(times, lines[g.end], g.status, None if g.entry is None else lines[g.entry]) for g in groups)
    return [group.life_table() for group in moved]


def gray(groups: Sequence[FollowUp]) -> CurveTest:
    """Gray's (1988) test with equal weights, and with cmprsk's corrections for ties. Nobody may enter late."""
    tables = _at_events(groups)
    events = np.sum([table.events for table in tables], axis=0)
    # How many of each group would still be followed, had nobody had an event.
    followed = np.array([shares(table.at_risk, just_before(table.survival)) for table in tables])
    all_followed = followed.sum(axis=0)
    without_event = followed * [1 - just_before(table.incidence, 0) for table in tables]
    expected = without_event @ shares(events, without_event.sum(axis=0))
    rise = shares(events, all_followed)  # of the incidence that the groups share under the null hypothesis
    spared = 1 - rise.cumsum()
    hazard = np.divide(rise, spared + rise, out=np.zeros(len(rise)), where=spared + rise != 0)

    def part_of(group: int) -> Floats:
        table, portion = tables[group], shares(followed[group], all_followed)
        before, ratio = just_before(table.survival), shares(spared, table.survival)
        of_events = (1 - shares(events - 1, all_followed * before - 1)) * shares(rise, followed[group])
        of_competing = shares(table.competing, followed[group] ** 2)
        of_competing *= (1 - shares(table.competing - 1, table.at_risk - 1)) * ratio**2
        covariance, beyond = np.zeros((len(tables), len(tables))), np.zeros((len(tables), 1))
        for lines in reversed(chunks(len(rise), len(tables))):
            direct = followed[:, lines] * -portion[lines]
            direct[group] += followed[group, lines]
            running = (direct * hazard[lines]).cumsum(axis=1)
            beyond = beyond + running[:, -1:]
            later, own = beyond - running, np.flatnonzero(of_competing[lines])
            influence = direct + (1 - ratio[lines]) * later
            covariance += (influence * of_events[lines]) @ influence.T
            covariance += (later[:, own] * of_competing[lines][own]) @ later[:, own].T
        return covariance

    parts = each(part_of, range(len(tables)), len(rise), "Comparing the groups")
    return _chi_squared(groups, expected, np.sum(parts, axis=0))


def _chi_squared(groups: Sequence[FollowUp], expected: Floats, covariance: Floats) -> CurveTest:
    """A group that was never at risk at an event adds no degree of freedom."""
    observed, sizes = np.array([(group.is_event.sum(), len(group)) for group in groups]).T
    variances, directions = np.linalg.eigh(covariance)
    varies = variances > 1e-11 * max(variances[-1], 1)
    if not (df := int(varies.sum())):
        return CurveTest(math.nan, _UNTESTED, 0, False)
    statistic = float((((observed - expected) @ directions[:, varies]) ** 2 / variances[varies]).sum())
    return CurveTest(statistic, chi_squared_p(statistic, df), df, not _is_skewed(observed, expected, sizes))


def _is_skewed(observed: Counts, expected: Floats, sizes: Counts) -> bool:
    """χ² rejects too often where a group is small, above all beside larger ones or among several."""
    is_minor = (sizes < sizes.mean() / 2) | (len(sizes) > 2)
    few_rows = sizes < np.where(is_minor, _FEWEST_IF_UNEQUAL, _FEWEST_ROWS)
    few_events = (np.maximum(observed, expected) < _FEWEST_EVENTS) & (expected < expected.mean() / 2)
    return bool((few_rows | few_events).any())
