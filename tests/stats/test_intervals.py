import pytest
from pytest import approx

from statreport.stats.intervals import koopman, newcombe, newcombe_variance, wilson


# R's prop.test(count, total, correct = FALSE)$conf.int
@pytest.mark.parametrize(
    ("count", "total", "ends"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_matches_r(count, total, ends):
    found = wilson(count, total, 0.95)
    assert (found.low, found.high) == approx(ends, abs=5e-5)


def test_wilson_reaches_exactly_zero_and_one():
    assert (wilson(0, 7, 0.95).low, wilson(7, 7, 0.95).high) == (0, 1)


def test_koopman_matches_r():
    """The ends are the roots of the score statistic, found with R's uniroot."""
    found = koopman(36 / 40, 40, 16 / 80, 80, 0.95)
    assert (found.estimate, found.low, found.high) == approx((4.5, 2.9395692, 7.1522234))


def test_koopman_keeps_its_digits_when_nearly_everyone_tests_positive():
    """The end is the root of the score statistic, found in 60-digit arithmetic."""
    assert koopman(1, 17, 1_000_000 / 1_000_002, 1_000_002, 0.95).high == approx(1.000007293, abs=1e-9)


@pytest.mark.parametrize("area", [0.2, 0.5, 0.97])
def test_newcombes_ends_lie_z_of_their_own_standard_errors_away(area):
    found = newcombe(area, 5, 500, 0.95)
    distances = [(end - area) / newcombe_variance(end, 5, 500) ** 0.5 for end in (found.low, found.high)]
    assert distances == approx([-1.959964, 1.959964])
