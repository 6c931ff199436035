"""A few seeded studies each. tests/simulations/diagnostic.py measures the rates closely."""

import numpy as np
import pytest

from statreport.stats.curve import curve_of
from statreport.stats.turning import turn_of, turning_edges

Y = np.arange(200) < 100


def share_turning(values):
    return np.mean([turn_of(curve_of(values(np.random.default_rng(seed)), Y)) is not None for seed in range(40)])


@pytest.mark.parametrize(
    "values",
    [lambda r: r.normal(size=200), lambda r: r.lognormal(1.0 * Y), lambda r: 1.0 * r.binomial(4, 0.4 + 0.1 * Y)],
)
def test_a_risk_that_runs_one_way_is_seldom_said_to_turn(values):
    assert share_turning(values) <= 0.05


@pytest.mark.parametrize("wider", [Y, ~Y])
def test_a_valley_or_a_peak_is_usually_found(wider):
    assert share_turning(lambda rng: rng.normal(0.5 * wider, 1 + 1.5 * wider)) >= 0.8


def test_merging_levels_between_its_edges_changes_nothing():
    curve = curve_of(np.random.default_rng(0).normal(0, 1 + 2 * Y), Y)
    assert turn_of(curve.merged(turning_edges(curve))) == turn_of(curve) is not None
