from itertools import combinations

import numpy as np
import pytest

from statreport.stats.separation import fit_if_overlapping, is_separated, separating_terms


def with_intercept(*columns):
    return np.column_stack([np.ones(len(columns[0])), *columns])


def separated_in_integers(matrix, outcome):
    """If any plane separates three independent columns, one through two of the rows does."""
    signed = np.where(outcome[:, None], matrix, -matrix).astype(int)
    margins = (signed @ np.cross(first, second) for first, second in combinations(signed, 2))
    return any(m.any() and (m.min() >= 0 or m.max() <= 0) for m in margins)


def test_the_verdict_is_that_of_exact_arithmetic():
    rng, verdicts = np.random.default_rng(3), []
    while len(verdicts) < 100:
        matrix = with_intercept(*rng.integers(0, 4, (2, 12)))
        outcome = rng.logistic(size=12) < 1.3 * (matrix[:, 1] - matrix[:, 2])
        verdicts.append(separated_in_integers(matrix, outcome))
        in_decimals = matrix * [1, 0.1, 0.3] + [0, 0.7, 0]
        assert is_separated(in_decimals, outcome) == verdicts[-1]
        assert (fit_if_overlapping(in_decimals, outcome) is None) == verdicts[-1]
    assert 25 < sum(verdicts) < 75


@pytest.mark.parametrize(("overlap", "separated"), [(1e-9, False), (0, True), (-1e-9, True)])
def test_the_least_overlap_is_overlap(overlap, separated):
    matrix = with_intercept([1, 2, 3 + overlap, 3, 4, 5])
    assert (fit_if_overlapping(matrix, np.arange(6) > 2) is None) == separated


def test_a_few_contrary_rows_among_many_are_found():
    a, b = np.random.default_rng(1).normal(size=(2, 30_001))
    outcome = a + b > 0
    assert is_separated(with_intercept(a, b), outcome)
    outcome[1] = not outcome[1]
    assert not is_separated(with_intercept(a, b), outcome)


def test_rows_of_no_weight_do_not_count_and_shares_count_on_both_sides():
    matrix = with_intercept([1, 2, 3, 4])
    assert is_separated(matrix, np.array([0, 1, 0, 1]), np.array([1, 1, 0, 1]))
    assert not is_separated(matrix, np.array([0, 0.5, 0.5, 1]))


def test_the_terms_named_are_the_ones_that_separate():
    rng = np.random.default_rng(2)
    a, noise, b, other = rng.normal(size=(4, 200))
    terms = [[1], [2], [3], [4]]
    assert separating_terms(with_intercept(a, noise, b, other), a > b, terms) == [(0, 2)]
    outcome, level = other + noise > 0, rng.integers(0, 3, 200)
    outcome[level == 0] = False
    matrix = with_intercept(a, level == 1, level == 2, b)
    assert separating_terms(matrix, outcome, [[1], [2, 3], [4]]) == [(1,)]
