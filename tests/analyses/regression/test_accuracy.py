"""Ill-conditioned data against arithmetic in 150 digits, and what must not change the results."""

import math

import mpmath
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

RANDOM = np.random.default_rng(3)
TERMS = [{"column": "x", "spline": 3}, "z", "group", {"interaction": ["z", "group"]}]
with_fixtures = settings(max_examples=6, suppress_health_check=[HealthCheck.function_scoped_fixture])


def exactly(x, y, powers, at):
    """Coefficients, classical and HC3 errors, a prediction and Cook's distance, from the decimals as written."""
    with mpmath.workdps(150):
        x, y = (mpmath.matrix([mpmath.mpf(repr(value)) for value in column.tolist()]) for column in (x, y))
        design = mpmath.matrix([[value**power for power in powers] for value in x])
        inverse = (design.T * design) ** -1
        solver = inverse * design.T
        b, rows, width = solver * y, range(len(x)), len(powers)
        e, h = y - design * b, [(design[i, :] * solver[:, i])[0] for i in rows]
        variance, new = (e.T * e)[0] / (len(x) - width), mpmath.matrix([[mpmath.mpf(repr(at)) ** k for k in powers]])
        found = {
            "estimate": b,
            "classical": [mpmath.sqrt(variance * inverse[j, j]) for j in range(width)],
            "hc3": [mpmath.norm([solver[j, i] * e[i] / (1 - h[i]) for i in rows]) for j in range(width)],
            "others": [(new * b)[0], max(e[i] ** 2 * h[i] / (1 - h[i]) ** 2 for i in rows) / variance / width],
        }
        return {key: list(map(float, values)) for key, values in found.items()}


@pytest.mark.parametrize("errors", ["classical", "hc3"])
@pytest.mark.parametrize(
    ("x", "degree", "intercept"),
    [
        (RANDOM.uniform(-9, -3, 40).round(9), 10, True),
        ((1.7e9 + RANDOM.uniform(0, 60, 30)).round(3), 3, True),
        (RANDOM.uniform(1000, 1010, 30).round(2), 4, False),
        (RANDOM.lognormal(0, 1, 40).round(4), 6, True),
    ],
    ids=["tenth degree", "timestamps", "no intercept", "skewed"],
)
def test_ill_conditioned_powers_keep_twelve_digits(regress, x, degree, intercept, errors):
    y, at = (np.sin(x) + np.random.default_rng(0).normal(size=len(x)) / 100).round(4), float(x[0])
    expected = exactly(x, y, range(not intercept, degree + 1), at)
    keys = {"intercept": intercept, "standard_errors": errors, "predict": [{"x": at}]}
    fit = regress({"x": x, "y": y}, [{"column": "x", "degree": degree}], **keys).results["fit"]
    assert [c.estimate for c in fit.coefficients] == pytest.approx(expected["estimate"], rel=1e-12, abs=0)
    # HC3 and Cook's distance divide by 1 − leverage, which is tiny at the far end of such curves.
    digits = 1e-12 if errors == "classical" else 1e-9
    assert [c.se for c in fit.coefficients] == pytest.approx(expected[errors], rel=digits, abs=0)
    assert fit.predictions[0].mean.estimate == pytest.approx(expected["others"][0], rel=1e-12, abs=0)
    assert fit.diagnostics.max_cooks_distance == pytest.approx(expected["others"][1], rel=1e-8)


@pytest.mark.parametrize("n", [6, 30_000])
def test_an_exact_fit_has_exact_coefficients_and_no_tests(regress, n):
    x = np.arange(n)
    found = regress({"x": x, "y": (0.3 + 0.1 * x).round(1)}, [{"column": "x", "degree": 2}])
    fit = found.as_json()["analyses"]["fit"]
    assert [(c["estimate"], c["se"], c["p"]) for c in fit["coefficients"]] == [(b, 0, None) for b in (0.3, 0.1, 0)]
    assert (fit["r_squared"], fit["sigma"], fit["f_test"]["p"]) == (1, 0, None)
    assert fit["diagnostics"]["max_cooks_distance"] is None


def test_a_constant_outcome_has_no_r_squared(regress, text_of):
    found = regress({"x": [1, 2, 3, 7], "y": [0.1] * 4}, report={"explain": True})
    fit = found.results["fit"]
    assert math.isnan(fit.r_squared)
    assert [c.estimate for c in fit.coefficients] == [0.1, 0]
    assert "In all 4 observations y was 0.1" in text_of(found)


def test_a_slope_of_zero_is_not_reported_as_noise(regress):
    fit = regress({"x": [0.1, 0.2, 0.3, 0.4], "y": [0.7, 0.1, 0.1, 0.7]}).results["fit"]
    assert (fit.coefficients[1].estimate, fit.r_squared, fit.coefficients[1].p) == (0, 0, 1)


def test_many_rows_agree_with_the_few_that_they_repeat(regress, sound):
    few = sound(50)
    small, large = (regress({k: np.tile(v, times) for k, v in few.items()}, ["x", "z"]) for times in (1, 600))
    small, large = small.results["fit"], large.results["fit"]
    assert [c.estimate for c in large.coefficients] == pytest.approx([c.estimate for c in small.coefficients], 1e-12)
    assert large.diagnostics.breusch_pagan.statistic == pytest.approx(600 * small.diagnostics.breusch_pagan.statistic)
    assert large.diagnostics.skewness == pytest.approx(small.diagnostics.skewness)


def unit_free(fit):
    checks = fit.diagnostics
    tests = [fit.f_test, checks.breusch_pagan, checks.reset, *fit.terms]
    return [fit.r_squared, checks.max_cooks_distance, *(test.p for test in tests), fit.terms[0].variance_inflation]


@with_fixtures
@given(seed=st.integers(0, 999), keys=st.sampled_from([{}, {"standard_errors": "hc3"}, {"patient": "id"}]))
def test_the_order_of_the_rows_changes_nothing(regress, sound, seed, keys):
    columns, order = sound(500, seed) | {"id": np.arange(500) // 4}, np.random.default_rng(seed).permutation(500)
    first = regress(columns, TERMS, **keys).results["fit"]
    second = regress({name: values[order] for name, values in columns.items()}, TERMS, **keys).results["fit"]
    assert unit_free(second) == pytest.approx(unit_free(first), rel=1e-10, abs=0)
    for one, other in zip(first.coefficients, second.coefficients, strict=True):
        assert (other.estimate, other.se) == pytest.approx((one.estimate, one.se), rel=1e-12)
    assert second.diagnostics.detail.clouds.residual.y == pytest.approx(first.diagnostics.detail.clouds.residual.y)


@with_fixtures
@given(
    x_unit=st.sampled_from([1e-12, 2.54, 1e12]), y_unit=st.sampled_from([1e-12, -3, 1e12]), zero=st.integers(0, 9999)
)
def test_units_scale_the_slope_and_leave_the_tests(regress, sound, x_unit, y_unit, zero):
    columns = sound(60)
    converted = columns | {"x": (columns["x"] + zero) * x_unit, "z": columns["z"] + zero, "y": columns["y"] * y_unit}
    first, second = (regress(rows, TERMS).results["fit"] for rows in (columns, converted))
    assert unit_free(second) == pytest.approx(unit_free(first), rel=1e-6, abs=0)
    assert second.coefficients[1].estimate == pytest.approx(first.coefficients[1].estimate * y_unit / x_unit, 1e-9, 0)
    assert second.sigma == pytest.approx(first.sigma * abs(y_unit), rel=1e-9, abs=0)


def test_another_reference_level_flips_the_difference(regress):
    columns = {"x": list("aabbb"), "y": [1, 3, 4, 6, 8]}
    for reference, name, difference in [("a", "x=b", 4), ("b", "x=a", -4)]:
        slope = regress(columns, [{"column": "x", "reference": reference}]).results["fit"].coefficients[1]
        assert (slope.name, slope.estimate) == (name, difference)


def test_a_row_of_weight_zero_is_left_out(regress):
    fit = regress({"x": [1, 2, 3, 4], "y": [2, 4, 5, 99], "w": [1, 1, 1, 0]}, weights="w").results["fit"]
    assert (fit.n, fit.n_zero_weight, fit.df_residual, fit.coefficients[1].estimate) == (3, 1, 1, 1.5)


@pytest.mark.parametrize(("far", "keys"), [(1e9, {"patient": "id"}), (1e6, {"standard_errors": "hc3"})])
def test_a_far_point_leaves_robust_joint_tests_their_digits(regress, sound, far, keys, monkeypatch):
    # The test of a slope that one patient decides would otherwise be withheld.
    monkeypatch.setattr("statreport.analyses.regression.fit.FEWEST_EFFECTIVE_PATIENTS", 0)
    data = {**sound(), "id": np.arange(200) // 2}
    data["z"][0] = far
    fit = regress(data, ["x", "z"], **keys).results["fit"]
    squared_t = [(c.estimate / c.se) ** 2 for c in fit.coefficients[1:]]
    assert [term.statistic for term in fit.terms] == pytest.approx(squared_t, rel=1e-7)


def test_no_more_patients_than_slopes_leave_the_model_untested(regress, sound):
    fit = regress({**sound(), "id": np.arange(200) % 4}, ["x", "z", "group"], patient="id").results["fit"]
    assert math.isnan(fit.f_test.p) and all(term.p > 0 for term in fit.terms if term.df == 1)
