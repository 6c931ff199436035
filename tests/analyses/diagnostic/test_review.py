import numpy as np
import pytest

SOUND = {"validate": {"bootstrap": 50}}


def codes(found):
    return [finding.code for finding in found.findings]


@pytest.mark.parametrize("keys", [SOUND, {"cutoffs": [{"value": 0.6}]}, {**SOUND, "patient": "id"}])
def test_a_sound_study_has_no_finding(diagnose, groups, keys):
    assert codes(diagnose({**groups(), "id": np.arange(200) // 2}, **keys)) == []


def test_an_area_under_one_half_is_raised_until_the_direction_is_stated(diagnose, groups):
    [finding] = diagnose(groups(mean=-1.2), **SOUND).findings
    assert finding.code == "area_below_half" and "{column: x, direction: lower}" in finding.message
    assert codes(diagnose(groups(mean=-1.2), markers=[{"column": "x", "direction": "lower"}], **SOUND)) == []


def test_a_turning_risk_is_raised_with_a_two_sided_rule_that_settles_it(diagnose, groups):
    turning = groups(90, 140, mean=0, sd=3)
    found = diagnose(turning, **SOUND)
    [marker] = found.results["test"].markers
    assert codes(found) == ["non_monotone"] and marker.two_sided.positive_when.outside
    assert marker.turn.fall.at < 0 < marker.turn.rise.at
    assert codes(diagnose(turning, cutoffs=["two_sided"], **SOUND)) == []


def test_a_skewed_marker_is_curved_but_does_not_turn(diagnose, groups):
    normal = groups(300, 500)
    found = diagnose({**normal, "x": np.exp(normal["x"])}, **SOUND)
    [marker] = found.results["test"].markers
    assert marker.logit_curvature.p < 0.05 and marker.shape == "curved" and codes(found) == []


def test_one_patient_with_many_visits_does_not_make_a_turn(diagnose, groups):
    rising = groups(mean=2)
    columns = {
        "x": np.append(rising["x"], [-4] * 15),
        "y": np.append(rising["y"], [1] * 15),
        "id": np.minimum(np.arange(215), 200),
    }
    assert "non_monotone" in codes(diagnose(columns, **SOUND))
    assert "non_monotone" not in codes(diagnose(columns, patient="id", **SOUND))


def test_a_cutoff_judged_where_it_was_chosen_is_raised_unless_the_study_is_huge(diagnose, groups):
    [finding] = diagnose(groups()).findings
    assert finding.code == "optimistic_cutoff" and "60 in the smaller group" in finding.message
    assert codes(diagnose(groups(5000, 6000))) == []


def test_a_yes_or_no_marker_has_no_cutoff_to_be_optimistic_about(diagnose, groups):
    assert codes(diagnose({**groups(), "x": (groups()["x"] > 0.5).astype(int)})) == []


def test_equal_groups_are_raised_until_a_prevalence_is_stated(diagnose, groups):
    assert codes(diagnose(groups(80, 80), **SOUND)) == ["study_prevalence"]
    assert codes(diagnose(groups(80, 80), prevalence=0.1, **SOUND)) == []


def test_few_patients_are_raised(diagnose, groups):
    assert codes(diagnose({**groups(), "id": np.arange(200) // 10}, patient="id", **SOUND)) == ["few_patients"]
