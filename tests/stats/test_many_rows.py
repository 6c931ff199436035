"""Work that is split into chunks or threads, against SciPy and direct arithmetic on all the rows at once."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from statreport.stats.arrays import CHUNK
from statreport.stats.curve import ranking_of
from statreport.stats.ranks import dense_ranks, midranks_among, twice_below
from statreport.stats.shift import shift_between


@pytest.mark.parametrize("decimals", [0, 4, 17])
def test_a_ranking_runs_on_from_chunk_to_chunk(decimals):
    random = np.random.default_rng(decimals)
    values, is_positive = random.normal(size=3 * CHUNK + 1).round(decimals), random.random(3 * CHUNK + 1) < 0.3
    distinct, levels = np.unique(values, return_inverse=True)
    found = ranking_of(values, is_positive)
    assert np.array_equal(found.curve.values, distinct) and np.array_equal(found.levels, levels)
    for counts, rows in ((found.curve.tp, is_positive), (found.curve.fp, ~is_positive)):
        assert np.array_equal(counts[:-1], rows.sum() - np.sort(values[rows]).searchsorted(distinct))
        assert counts[-1] == 0


def test_some_rows_are_ranked_without_sorting_again():
    random = np.random.default_rng(1)
    values, rows = random.normal(size=500).round(1), random.random(500) < 0.4
    assert np.array_equal(midranks_among(dense_ranks(values)[rows]), stats.rankdata(values[rows]))


def test_ties_count_half_towards_a_placement():
    own, other = np.array([-1.0, 2, 2, 3, 5, 9]), np.array([2.0, 2, 2, 4, 5])
    assert twice_below(own, other).tolist() == [0, 3, 3, 6, 9, 10]


def test_the_shift_of_large_groups_is_known_by_symmetry():
    values = np.random.default_rng(2).normal(size=150_000)
    found = shift_between(values + 3, values, 0.95)
    assert found.estimate == approx(3, abs=1e-12)
    assert found.low < 3 and found.high - 3 == approx(3 - found.low, abs=1e-12)
