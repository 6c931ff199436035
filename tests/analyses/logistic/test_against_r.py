import json
from pathlib import Path

import pytest
from scipy import special

R, LOGISTF = (json.loads((Path(__file__).parent / name).read_text()) for name in ("reference.json", "profile.json"))
PLAIN = ["age", {"column": "dose", "transform": "log"}, "site"]
FULL = [{"column": "age", "spline": 4}, "dose", "site", {"interaction": ["dose", "site"]}]


def each(items, name):
    return [getattr(item, name) for item in items]


def close(values, rel=1e-9):
    return pytest.approx(values, rel=rel)


def test_a_spline_and_an_interaction_match_glm_rms_and_car(fitted, clinic):
    result = fitted(clinic, FULL, predict=[{"age": 70, "dose": 3, "site": "c"}])
    assert each(result.coefficients, "estimate") == close(R["full"]["estimate"])
    assert each(result.coefficients, "se") == close(R["full"]["se"])
    assert each(result.terms, "statistic") == close(R["full"]["chi_squared"])
    assert list(vars(result.predictions[0].risk).values()) == close(R["full"]["risk"])
    assert (result.deviance, result.max_cooks_distance) == close((R["full"]["deviance"], R["full"]["cooks_distance"]))


def test_measures_of_fit_match_lrm(fitted, clinic):
    result = fitted(clinic, PLAIN)
    assert result.r_squared.nagelkerke == close(R["plain"]["nagelkerke"])
    assert result.model_test.statistic == close(R["plain"]["model_statistic"])


def test_repeated_patients_get_the_errors_of_sandwich_and_a_t_interval(fitted, clinic):
    result = fitted(clinic, PLAIN, patient="id")
    age = result.coefficients[1]
    assert each(result.coefficients, "se") == close(R["plain"]["robust_se"])
    assert age.high == close(age.estimate + special.stdtrit(119, 0.975) * age.se)


def test_corrected_performance_matches_rms_within_the_error_of_resampling(fitted, clinic):
    found, expected = fitted(clinic, PLAIN, validate={"bootstrap": 4000}).optimism, R["plain"]["corrected"]
    assert found.auc.corrected == pytest.approx(expected["auc"], abs=0.002)
    assert found.brier.corrected == pytest.approx(expected["brier"], abs=0.0008)
    assert found.calibration_slope.corrected == pytest.approx(expected["slope"], abs=0.012)


def test_separated_data_match_brglm2_and_the_profiles_of_logistf(fitted, clinic):
    result = fitted(clinic, ["age", "sign", "site"])
    assert (result.method, result.separated_by) == ("firth", (("sign",),))
    assert each(result.coefficients, "estimate") == close(R["firth"]["estimate"])
    assert each(result.coefficients, "se") == close(R["firth"]["se"])
    assert result.deviance == close(R["firth"]["deviance"])
    for name in ("low", "high", "p"):
        assert each(result.coefficients, name) == close(LOGISTF[name], 1e-6)
    assert result.terms[2].p == close(LOGISTF["site_p"], 1e-6)


@pytest.mark.parametrize("patient", [{}, {"patient": "id"}])
def test_the_validation_of_given_risks_matches_glm(study, patient):
    analysis = {"id": "v", "type": "validation", "outcome": "ill", "probability": "risk", **patient}
    result = study({"data": str(Path(__file__).parent / "clinic.csv"), "analyses": [analysis]}).results["v"]
    expected, both = R["validation"], (result.calibration_intercept, result.calibration_slope)
    assert (result.auc.estimate, result.brier) == close((expected["auc"], expected["brier"]))
    assert each(both, "estimate") == close([expected["intercept"][0], expected["slope"][0]])
    assert each(both, "se") == close(
        expected["robust_se"] if patient else [expected["intercept"][1], expected["slope"][1]]
    )
