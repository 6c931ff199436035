import math

import mpmath
import numpy as np
import pytest
from scipy import optimize, special

from statreport.stats.firth import fit_firth
from statreport.stats.logistic import fit_logistic

# A 2×2 table with an empty cell: 2 of 9 unexposed and 5 of 5 exposed.
EVENTS, SIZES = np.array([2, 5]), np.array([9, 5])
MATRIX = np.array([[1.0, 0.0], [1.0, 1.0]])


def profile(slope):
    """In a 2×2 table, the penalty adds a half to every cell."""

    def height(intercept):
        cells = zip((intercept, intercept + slope), EVENTS.tolist(), SIZES.tolist(), strict=True)
        return sum((k + 0.5) * logit - (n + 1) * mpmath.log1p(mpmath.exp(logit)) for logit, k, n in cells)

    return height(mpmath.findroot(lambda intercept: mpmath.diff(height, intercept), (-12, 3), solver="anderson"))


def test_a_table_with_an_empty_cell_gets_a_half_in_every_cell():
    fit = fit_firth(MATRIX, EVENTS / SIZES, SIZES)
    assert fit.coefficients == pytest.approx([math.log(2.5 / 7.5), math.log(5.5 / 0.5 * 7.5 / 2.5)], rel=1e-11)


def test_intervals_and_tests_follow_the_profile():
    fit = fit_firth(MATRIX, EVENTS / SIZES, SIZES)
    slope, (below, above) = float(fit.coefficients[1]), fit.margins(np.array([0.0, 1.0]), 1.96)
    with mpmath.workdps(30):
        falls = [float(2 * (profile(slope) - profile(value))) for value in (slope - below, slope + above, 0)]
    assert falls == pytest.approx([1.96**2, 1.96**2, fit.likelihood_ratio(np.array([[0.0, 1.0]]))], rel=1e-9)
    assert above > 1.5 * below


def test_a_far_point_does_not_trap_the_fit_on_a_lower_peak():
    rng = np.random.default_rng(1)
    x = np.append(rng.normal(size=400), 1e6)
    matrix, outcome = np.column_stack([np.ones(401), x]), rng.logistic(size=401) < 2 * x
    fit = fit_firth(matrix, outcome)
    assert fit.coefficients[1] == pytest.approx(fit_logistic(matrix, outcome).coefficients[1], rel=0.03)
    assert fit.likelihood_ratio(np.array([[0.0, 1.0]])) > 100


def test_rows_that_are_fitted_exactly_can_be_skipped():
    x = np.linspace(-1, 1, 4000)
    matrix = np.column_stack([np.ones(4000), x])
    # With weights, every row is summed.
    skipping, summing = (fit_firth(matrix, x > 0.3, weights) for weights in (None, np.ones(4000)))
    assert np.abs(matrix @ skipping.coefficients).max() > 1000
    assert skipping.coefficients == pytest.approx(summing.coefficients, rel=1e-9)
    assert skipping.margins(np.array([0.0, 1.0]), 2) == pytest.approx(summing.margins(np.array([0.0, 1.0]), 2))


def test_an_interval_follows_the_highest_of_several_ridges():
    a, b = [-0.7, 0, -0.1, -0.1, 0.4, 0, 0.7, 0.3], [3.5, 0, -0.3, -0.4, 0, -2.4, -1.2, 0.4]
    matrix, outcome = np.column_stack([np.ones(8), a, b]), np.array([1, 1, 1, 1, 0, 0, 0, 1])
    fit = fit_firth(matrix, outcome)

    def heights(coefficients):
        logits = coefficients @ matrix.T
        information = np.einsum("gi,ij,ik->gjk", 1 / (2 + 2 * np.cosh(logits)), matrix, matrix)
        return (outcome * logits - np.logaddexp(0, logits)).sum(axis=1) + np.linalg.slogdet(information)[1] / 2

    # The lower ridge would end the interval at little over half this distance.
    end = fit.coefficients[2] + fit.margins(np.array([0.0, 0.0, 1.0]), 1.96)[1]
    grid = np.insert(np.mgrid[-5:15:0.1, -30:30:0.1].reshape(2, -1).T, 2, end, axis=1)
    assert 2 * (heights(fit.coefficients[None])[0] - heights(grid).max()) == pytest.approx(1.96**2, abs=0.02)


def test_a_large_sample_gets_the_right_limits_in_a_few_passes_over_the_rows(monkeypatch):
    z, sizes = 1.959964, np.array([9000, 5000])
    rows, outcome = np.repeat(MATRIX, sizes, axis=0), np.concatenate([np.arange(n) < 2000 for n in sizes])
    fit, passes = fit_firth(rows, outcome), []
    at = type(fit.surface).at
    monkeypatch.setattr(type(fit.surface), "at", lambda *arguments: passes.append(1) or at(*arguments))
    below, above = fit.margins(np.array([0.0, 1.0]), z)
    assert len(passes) <= 8

    def height(slope):
        def at_intercept(a):
            cells = zip((a, a + slope), sizes.tolist(), strict=True)
            return sum(2000.5 * logit - (n + 1) * mpmath.log1p(mpmath.exp(logit)) for logit, n in cells)

        return at_intercept(mpmath.findroot(lambda a: mpmath.diff(at_intercept, a), -1.2))

    slope = float(fit.coefficients[1])
    falls = [float(2 * (height(slope) - height(end))) for end in (slope - below, slope + above)]
    assert falls == pytest.approx([z * z] * 2, rel=1e-6)


@pytest.mark.parametrize("without_events", [0, 7])
def test_many_sites_get_the_limits_and_tests_of_their_tables_with_a_half_in_every_cell(without_events):
    """With a coefficient for each site, the other sites have no bearing on the comparison of two."""
    sizes = np.append(9, np.full(39, 5))
    events = np.where(np.arange(40) == without_events, 0, 2)
    matrix = np.repeat(np.column_stack([np.ones(40), np.eye(40)[:, 1:]]), sizes, axis=0)
    fit = fit_firth(matrix, np.concatenate([np.arange(n) < k for n, k in zip(sizes, events, strict=True)]))
    pair, contrast = fit_firth(MATRIX, (events / sizes)[[0, 7]], sizes[[0, 7]]), np.eye(40)[7]
    assert fit.surface.is_sparse
    assert not pair.surface.is_sparse
    assert fit.coefficients[[0, 7]] == pytest.approx(pair.coefficients, rel=1e-10)
    assert fit.margins(contrast, 1.96) == pytest.approx(pair.margins(np.array([0.0, 1.0]), 1.96), rel=1e-7)
    assert fit.likelihood_ratio(contrast[None]) == pytest.approx(pair.likelihood_ratio(np.array([[0.0, 1.0]])))


def test_a_limit_is_not_cut_short_by_a_step_onto_a_lower_ridge():
    """Far points give this surface two ridges. The higher one is followed here by a plain search."""
    r = np.random.default_rng(249)
    n, width = int(r.choice([8, 15, 30, 80, 300])), int(r.integers(1, 5))
    x = r.lognormal(0, 2, size=(n, width))
    outcome = r.random(n) < 1 / (1 + np.exp(np.clip(1 - x @ r.normal(size=width) * r.choice([0.3, 2, 20]), -50, 50)))
    matrix = np.column_stack([np.ones(n), x])
    fit = fit_firth(matrix, outcome)

    def depth(coefficients):
        logits = matrix @ coefficients
        information = matrix.T * (special.expit(logits) * special.expit(-logits)) @ matrix
        return 2 * np.sum(np.logaddexp(0, logits) - outcome * logits) - np.linalg.slogdet(information)[1]

    limit = fit.coefficients[0] - fit.margins(np.eye(5)[0], 1.96)[0]
    ridge = optimize.minimize(lambda rest: depth([limit, *rest]), [0.7, 0.05, -0.18, -1.4], method="Nelder-Mead")
    assert ridge.fun - depth(fit.coefficients) == pytest.approx(1.96**2, abs=1e-3)
