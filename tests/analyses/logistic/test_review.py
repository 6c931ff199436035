import numpy as np
import pytest


def cohort(seed, logit=lambda a, b: a + 0.5 * b, n=500):
    """Invented patients whose true logit is known."""
    rng = np.random.default_rng(seed)
    a, b = rng.normal(size=(2, n))
    return {"a": a, "b": b, "ill": (rng.logistic(size=n) < logit(a, b)).astype(int)}


@pytest.fixture
def codes(analysed):
    return lambda *arguments, **keys: [finding.code for finding in analysed(*arguments, **keys).findings]


@pytest.mark.parametrize("predictors", [["a"], ["a", "b"]])
def test_a_sound_study_gets_no_finding(codes, predictors):
    keys = {"validate": {"bootstrap": 50}, "validate_on": cohort(2), "predict": [dict.fromkeys(predictors, 0)]}
    assert codes(cohort(1), predictors, **keys) == []


def test_separation_names_the_predictor_and_firths_method_settles_it(analysed, codes, clinic):
    [finding] = analysed(clinic, ["age", "sign"]).findings
    assert finding.code == "separation"
    assert "by sign." in finding.message
    assert codes(clinic, ["age", "sign"], method="firth") == []


def test_few_events_per_parameter(codes):
    assert "few_events" in codes(cohort(1, lambda a, b: a - 4), ["a", "b"])


def test_noise_with_enough_events_is_still_overfitted(codes):
    assert codes(cohort(1, lambda a, b: 0 * a), ["a", "b"], validate={"bootstrap": 200}) == ["overfitting"]


def test_a_far_point_on_the_wrong_side_is_influential(analysed):
    data = cohort(1)
    data["b"][6], data["ill"][6] = 40, 0
    [finding] = analysed(data, ["a", "b"]).findings
    assert finding.code == "influential_row"
    assert "line 7 " in finding.message


def test_a_prediction_outside_the_data_is_extrapolation(codes):
    assert codes(cohort(1), ["a"], predict=[{"a": 9}]) == ["extrapolation"]


def test_few_patients(codes):
    assert "few_patients" in codes({**cohort(1), "id": np.arange(500) % 15}, ["a"], patient="id")


@pytest.mark.parametrize("others", [[], ["b"]])
def test_a_straight_line_through_a_u_is_raised_and_a_spline_settles_it(codes, others):
    data = cohort(1, lambda a, b: a * a + 0.5 * b - 1)
    assert codes(data, ["a", *others]) == ["non_monotone"]
    assert codes(data, [{"column": "a", "spline": 4}, *others]) == []


@pytest.mark.parametrize(
    "logit", [lambda a, b: b, lambda a, b: 3 * np.maximum(a, 0) + b - 2, lambda a, b: np.exp(a) - 2]
)
def test_a_logit_that_is_flat_or_only_bends_does_not_turn(fitted, logit):
    assert [fitted(cohort(seed, logit, 1500), ["a", "b"]).non_monotone for seed in range(3)] == [()] * 3


def test_validation_data_with_other_risks_show_miscalibration(codes):
    assert codes(cohort(1), ["a", "b"], validate_on=cohort(2, lambda a, b: a + 0.5 * b - 1)) == ["miscalibration"]
