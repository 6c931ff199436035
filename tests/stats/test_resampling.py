import numpy as np
import pytest
from pytest import approx

from statreport.stats.curve import curve_of
from statreport.stats.resampling import bootstrap_weights, repeated
from statreport.stats.roc import area_of, delong_se
from statreport.stats.sample import Sample, sample_of


def test_each_stratum_keeps_its_size_however_the_blocks_are_cut():
    whole, cut = (np.vstack(list(bootstrap_weights([3, 8], 50, rows=rows))) for rows in (0, 30_000))
    assert (whole[:, :3].sum(axis=1) == 3).all() and (whole[:, 3:].sum(axis=1) == 8).all()
    assert np.array_equal(whole, cut)


def test_patients_matter_only_when_they_repeat():
    assert repeated(np.array([4, 0, 9])) is None
    assert repeated(np.array([4, 0, 9, 4])).tolist() == [1, 0, 2, 1]


def test_a_patients_rows_are_drawn_together():
    sample = sample_of(np.arange(6.0), np.arange(6) % 2 == 0, np.array([0, 1, 2, 0, 1, 2]))
    rows = next(sample.resamples(30)).rows
    assert np.array_equal(rows[:, :3], rows[:, 3:]) and rows.max() > 1


@pytest.mark.parametrize("decimals", [0, 6])
def test_resampled_areas_vary_as_delong_says_with_or_without_ties(decimals):
    y = np.arange(600) < 200
    curve = curve_of((np.random.default_rng(0).normal(size=600) + y).round(decimals), y)
    assert Sample(curve).draws_of(area_of).std() == approx(delong_se(curve, float(area_of(curve))), rel=0.05)
