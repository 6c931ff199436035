import math

import pytest

from statreport.document.blocks import Paragraph, Table, plain, walk
from statreport.document.wording import Words
from statreport.errors import Refusal
from statreport.report.values import look_up, worded

LIMITS = {"x": ["<0.01", "<0.01", 0.02, 0.05, 100, 0.03, ">100", ">100", ">100"], "y": [0] * 5 + [1] * 4}


def cutoffs(found):
    return found.results["test"].markers[0].cutoffs


def test_each_cutoff_says_where_it_came_from(diagnose, groups):
    given, chosen = cutoffs(diagnose(groups(), cutoffs=[{"value": 0.5}, "youden"], validate={"bootstrap": 50}))
    assert (given.origin, given.threshold, given.validation) == ("given", 0.5, None)
    assert (chosen.origin, chosen.validation.resamples) == ("chosen", 50)


def test_equally_good_thresholds_are_listed_after_the_most_sensitive(diagnose):
    [cutoff] = cutoffs(diagnose({"x": [10, 20, 30, 40, 50, 60], "y": [0, 1, 0, 1, 0, 1]}))
    assert (cutoff.threshold, cutoff.tied_with) == (20, (40, 60))


def test_a_specificity_that_no_value_reaches_has_no_threshold(diagnose):
    found = diagnose({"x": [1, 2, 9, 3, 4], "y": [0, 0, 0, 1, 1]}, cutoffs=[{"specificity": 0.9}])
    assert found.as_json()["analyses"]["test"]["markers"][0]["cutoffs"][0]["threshold"] is None
    assert any(
        "reached a specificity of 90%" in plain(b.text) for b in walk(found.document.blocks) if isinstance(b, Paragraph)
    )


@pytest.mark.parametrize(
    ("y", "outside", "ends"), [([1, 1, 0, 0, 0, 1], True, (2, 6)), ([0, 0, 1, 1, 1, 0], False, (3, 5))]
)
def test_a_two_sided_rule_finds_the_tails_or_the_middle(diagnose, y, outside, ends):
    given = {"outside" if outside else "between": list(ends)}
    for cutoff in cutoffs(diagnose({"x": [1, 2, 3, 4, 5, 6], "y": y}, cutoffs=["two_sided", given])):
        region = cutoff.positive_when
        assert (region.low, region.high, region.outside, cutoff.tp, cutoff.fp) == (*ends, outside, 3, 0)


def test_a_threshold_beyond_the_assays_limit_is_shown_as_its_text(diagnose):
    found = diagnose(LIMITS, cutoffs=["youden", {"sensitivity": 1}], validate={"bootstrap": 200})
    best = cutoffs(found)[0]
    assert (best.limit, best.tp, best.fp) == (">100", 3, 0)
    [table] = [b for b in walk(found.document.blocks) if isinstance(b, Table) and b.id == "test-accuracy"]
    assert plain(table.header[1]) == ">100 (Youden’s index)"
    assert (
        look_up(worded({"analyses": found.results}, Words(names=("hosts",))), "test.markers.x.cutoffs[0].threshold")
        == ">100"
    )
    everything = found.json_text() + repr(found.document)
    assert repr(math.nextafter(0.01, 0)) not in everything and repr(math.nextafter(100, 101)) not in everything


def test_a_large_study_is_validated_as_if_every_threshold_were_searched(diagnose, groups, monkeypatch):
    columns, keys = groups(3000, 4000), {"cutoffs": ["youden", {"sensitivity": 0.9}], "validate": {"bootstrap": 400}}
    exact = cutoffs(diagnose(columns, **keys))
    monkeypatch.setattr("statreport.stats.sample.LARGE_FROM", 0)
    for thinned, full in zip(cutoffs(diagnose(columns, **keys)), exact, strict=True):
        assert thinned.threshold == full.threshold
        for name in ("sensitivity", "specificity"):
            corrected = [getattr(cutoff.validation, name).estimate for cutoff in (thinned, full)]
            assert corrected[0] == pytest.approx(corrected[1], abs=0.0005)
        assert vars(thinned.validation.threshold) == pytest.approx(vars(full.validation.threshold), abs=0.01)


def test_readings_without_a_size_get_no_fitted_logit(diagnose):
    [marker] = diagnose(LIMITS).results["test"].markers
    assert (marker.shape, marker.logit_curvature, marker.logistic_line) == ("limited", None, None)


@pytest.mark.parametrize("y", [[0, 0, 0, 1, 1, 1], [1, 0, 0, 0, 1, 1]])
def test_curvature_is_undefined_when_a_line_or_a_parabola_separates(diagnose, y):
    assert diagnose({"x": [1, 2, 3, 4, 5, 6], "y": y}).results["test"].markers[0].logit_curvature is None


@pytest.mark.parametrize(
    ("columns", "keys", "said"),
    [
        (LIMITS, {"cutoffs": [{"value": 0.005}]}, "<0.01, which may lie on either side"),
        (LIMITS, {"bands": [1, 150]}, ">100, which may lie on either side"),
        (LIMITS, {"cutoffs": [{"value": 1, "sensitivity": 0.9}]}, "exactly one rule"),
        (LIMITS, {"cutoffs": ["yoden"]}, "youden"),
        (LIMITS, {"bands": [1, 1]}, "listed twice"),
        (LIMITS, {"markers": ["x", "x"]}, "already used"),
        ({"x": [1, 2, None], "y": [0, 0, 1]}, {}, 'has no value where "y" is "1"'),
        ({"x": [1, 2], "y": [0, 1], "id": [7, 7]}, {"patient": "id"}, "patients cannot be compared"),
    ],
)
def test_what_cannot_be_judged_is_refused(diagnose, columns, keys, said):
    with pytest.raises(Refusal, match=said):
        diagnose(columns, **keys)
