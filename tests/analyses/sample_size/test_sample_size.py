"""The expected sizes come from expected.R."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statreport.analyses.sample_size.compute import run
from statreport.analyses.sample_size.spec import SampleSizeSpec
from statreport.document.blocks import plain
from statreport.engine.analysis import Inputs
from statreport.errors import Refusal


def plan(confidence=0.95, **keys):
    return run(SampleSizeSpec(type="sample_size", **keys), Inputs(confidence, True, {}))


@pytest.mark.parametrize(
    ("keys", "sizes"),
    [
        ({"sensitivity": 0.9, "width": 0.1}, (141, 141, 0)),
        ({"specificity": 0.85, "width": 0.1}, (196, 0, 196)),
        ({"sensitivity": 0.9, "specificity": 0.85, "width": 0.1}, (337, 141, 196)),
        ({"sensitivity": 0.9, "width": 0.1, "confidence": 0.9}, (100, 100, 0)),
        ({"sensitivity": 0.9, "width": 0.1, "prevalence": 0.03}, (4700, 141, 4559)),
        ({"specificity": 0.85, "width": 0.1, "prevalence": 0.3}, (280, 84, 196)),
        ({"auc": 0.8, "width": 0.1, "prevalence": 0.3}, (360, 108, 252)),
        ({"auc": 0.93, "width": 0.1, "prevalence": 0.35}, (138, 48, 90)),
        ({"auc": 0.8, "width": 0.2}, (78, 39, 39)),
    ],
)
def test_the_size_is_the_smallest_that_gives_the_width(keys, sizes):
    found = plan(**keys)
    assert (found.n, found.n_positive, found.n_negative) == sizes


def test_a_study_that_turns_out_as_planned_reports_the_planned_interval(study):
    planned = {"type": "sample_size", "sensitivity": 0.9, "width": 0.1}
    counts = {"type": "two_by_two", "tp": 90, "fn": 10, "fp": 20, "tn": 80}
    results = study({"confidence": 0.9, "analyses": [planned, counts]}).results
    assert results["sample_size"].targets[0].interval == results["two_by_two"].sensitivity


shares = st.floats(0.001, 0.999)


@given(shares, shares, shares, st.none() | st.floats(1e-9, 0.999), st.floats(0.0001, 0.99))
def test_the_whole_study_meets_every_target(sensitivity, specificity, auc, prevalence, width):
    found = plan(sensitivity=sensitivity, specificity=specificity, auc=auc, prevalence=prevalence, width=width)
    assert all(target.interval.high - target.interval.low <= width * (1 + 1e-9) for target in found.targets)
    assert found.n == found.n_positive + found.n_negative


@pytest.mark.parametrize(
    ("lang", "keys", "says"),
    [
        (
            "en",
            {"prevalence": 0.35, "auc": 0.93},
            "403 patients, of whom about 141 would have the condition. It is sens",
        ),
        ("en", {"specificity": 0.85}, "337 patients, 141 with the condition and 196 without."),
        ("en", {}, "141 patients with the condition."),
        ("ja", {"prevalence": 0.35, "auc": 0.93}, "403例（うち疾患あり約141例）が必要"),
    ],
)
def test_the_report_opens_with_the_patients_needed(study, lang, keys, says):
    done = study({"lang": lang, "analyses": [{"type": "sample_size", "sensitivity": 0.9, "width": 0.1, **keys}]})
    assert says in plain(done.document.summary)


def test_a_plan_with_nothing_to_estimate_is_refused(study):
    with pytest.raises(Refusal, match="Give sensitivity, specificity or auc"):
        study({"analyses": [{"type": "sample_size", "width": 0.1}]})
