import numpy as np
import pytest

from statreport.stats.thinning import binned, thinned

X, Y = np.random.default_rng(0).normal(size=(2, 100_000))


def test_few_rows_are_all_drawn():
    cloud = thinned(X[:50], Y[:50], 50)
    assert not cloud.thinned
    assert set(zip(cloud.x, cloud.y, strict=True)) == set(zip(X[:50], Y[:50], strict=True))


def test_thinning_keeps_a_lone_point_that_is_extreme_on_neither_axis():
    cloud = thinned(np.append(X, 2), np.append(X + Y / 10, -2), 300)
    assert cloud.thinned
    assert len(cloud.x) < 400
    assert np.hypot(cloud.x - 2, cloud.y + 2).min() < 0.02


def test_the_order_of_the_rows_does_not_matter():
    first, second = thinned(X, Y, 300), thinned(X[::-1], Y[::-1], 300)
    assert (first.x.tolist(), first.y.tolist()) == (second.x.tolist(), second.y.tolist())


def test_bins_hold_at_least_five_rows():
    x = np.arange(13.0)
    cloud = binned(x, 2 * x)
    assert (cloud.x.tolist(), cloud.y.tolist()) == ([2, 8.5], [4, 17])
    assert cloud.spread == pytest.approx([2 * x[:5].std(ddof=1), 2 * x[5:].std(ddof=1)])
    assert len(binned(x[:4], x[:4]).x) == 0
