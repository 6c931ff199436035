import math

import mpmath
import numpy as np
import pytest
from scipy.special import expit

from statreport.stats.logistic import fit_logistic

X = np.arange(1.0, 9.0)
Y = np.array([0, 1, 0, 0, 1, 0, 1, 1], bool)


def with_intercept(*columns):
    return np.column_stack([np.ones(len(columns[0])), *columns])


def exact_line():
    with mpmath.workdps(40):
        errors = lambda a, b: [int(y) - 1 / (1 + mpmath.exp(-a - b * int(x))) for x, y in zip(X, Y, strict=True)]  # noqa: E731
        root = mpmath.findroot(lambda a, b: (sum(errors(a, b)), mpmath.fdot(errors(a, b), X.tolist())), (0, 0))
        return [float(value) for value in root]


def test_estimates_are_right_to_the_last_digits():
    assert fit_logistic(with_intercept(X), Y).coefficients == pytest.approx(exact_line(), rel=1e-14)


def test_grouped_counts_give_the_log_odds_ratio_and_woolfs_error():
    fit = fit_logistic(with_intercept([0, 1]), np.array([3 / 10, 8 / 12]), np.array([10, 12]))
    assert fit.coefficients[1] == pytest.approx(math.log(8 / 4 / (3 / 7)), rel=1e-13)
    assert fit.standard_errors[1] == pytest.approx(math.sqrt(1 / 3 + 1 / 7 + 1 / 8 + 1 / 4), rel=1e-12)


def test_an_offset_is_taken_off_the_coefficients():
    fit = fit_logistic(with_intercept(X), Y, offset=20 + 3 * X)
    assert fit.coefficients + np.array([20, 3]) == pytest.approx(exact_line(), rel=1e-12)


@pytest.mark.parametrize(("shift", "unit"), [(1.7e9, 1), (0, 1e-12), (0, 1e12)])
def test_origin_and_units_cost_no_digits(shift, unit):
    plain, moved = (fit_logistic(with_intercept(x), Y) for x in (X, X * unit + shift))
    assert moved.coefficients[1] * unit == pytest.approx(plain.coefficients[1], rel=1e-13)
    assert moved.standard_errors[1] * unit == pytest.approx(plain.standard_errors[1], rel=1e-12)


@pytest.mark.parametrize("far", [1e3, 1e12])
def test_a_far_point_on_the_expected_side_changes_nothing(far):
    fit = fit_logistic(with_intercept(np.append(X, far)), np.append(Y, True))
    assert fit.overlaps
    assert fit.coefficients == pytest.approx(exact_line(), rel=1e-12)


def test_many_rows_reach_the_fit_of_their_counts():
    rng = np.random.default_rng(1)
    x = rng.integers(0, 8, 300_000)
    y = rng.random(len(x)) < expit(0.4 * x - 2)
    counts = np.bincount(x)
    whole, grouped = (
        fit_logistic(with_intercept(x), y),
        fit_logistic(with_intercept(X - 1), np.bincount(x, y) / counts, counts),
    )
    assert whole.coefficients == pytest.approx(grouped.coefficients, rel=1e-11)
    assert whole.standard_errors == pytest.approx(grouped.standard_errors, rel=1e-7)
    assert whole.deviance == pytest.approx(grouped.deviance, rel=1e-12)
