"""Concordance, its error and its resamples against a count of every pair."""

import numpy as np
import pytest

from statreport.stats.concordance import concordance, excess_concordance
from statreport.stats.follow_up import follow_up
from statreport.stats.inversions import lower_before
from statreport.stats.risk_sets import risk_sets


@pytest.mark.parametrize("top", [1, 2, 64, 65, 5000, 300_000, 3_000_000])
def test_earlier_lower_keys_are_counted(top):
    random = np.random.default_rng(top)
    keys, counted = random.integers(top, size=333), random.random(333) < 0.7
    assert (lower_before(keys, counted) == np.tril((keys < keys[:, None]) & counted).sum(axis=1)).all()


@pytest.mark.parametrize("enters_late", [False, True])
@pytest.mark.parametrize("strata", [1, 40])
@pytest.mark.parametrize("scores", [4, 10**6])
@pytest.mark.parametrize("times", [3, 1000])
def test_the_error_and_a_resample_follow_from_the_pairs(times, scores, strata, enters_late):
    random, n = np.random.default_rng(1), 300
    time, event, score, stratum = (random.integers(top, size=n) for top in (times, 2, scores, strata))
    start = random.integers(time + 1) * float(enters_late)
    sets = risk_sets(follow_up(time + 1.0, event, start if enters_late else None), stratum)
    later = (time > time[:, None]) | ((time == time[:, None]) & (event == 0))
    pairs = (event[:, None] == 1) & later & (start <= time[:, None]) & (stratum == stratum[:, None])
    wins = pairs * (np.sign(score[:, None] - score) + 1) / 2
    share = wins.sum() / pairs.sum()
    parts = (wins - share * pairs) / pairs.sum()
    assert concordance(sets, score * 1.0) == pytest.approx((share, np.linalg.norm((parts + parts.T).sum(axis=0))))
    counts = np.bincount(random.integers(n, size=n), minlength=n)
    in_resample = counts @ wins @ counts / (counts @ pairs @ counts)
    assert excess_concordance(sets, score * 1.0, counts) == pytest.approx(in_resample - share)
