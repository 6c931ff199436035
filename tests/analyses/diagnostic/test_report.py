import re

import numpy as np
import pytest

from statreport.document.blocks import Explorer, Figure, Formula, Paragraph, Section, Table, plain, walk

AWKWARD = {
    "two rows": {"x": [1, 2], "y": [0, 1]},
    "constant": {"x": [3] * 5, "y": [0, 0, 0, 1, 1]},
    "one case": {"x": [1, 2, 4, 5, 3], "y": [0, 0, 0, 0, 1]},
    "yes or no": {"x": [0, 0, 1, 0, 1, 1], "y": [0, 0, 0, 1, 1, 1]},
    "backwards": {"x": [4, 5, 6, 1, 2, 3], "y": [0, 0, 0, 1, 1, 1]},
}


def blocks(found, kind):
    return [block for block in walk(found.document.blocks) if isinstance(block, kind)]


def prose(found):
    return " ".join(plain(block.text) for block in blocks(found, Paragraph))


def with_markers(columns, count):
    rng = np.random.default_rng(0)
    return {"y": columns["y"], **{f"m{i}": (columns["x"] + rng.normal(size=200)).round(2) for i in range(count)}}


def test_one_marker_gets_the_five_views(diagnose, groups):
    titles = [panel.title[4:] for panel in blocks(diagnose(groups()), Figure)[1].panels]
    assert titles[:5] == ["Distribution by group", "Probability", "Odds", "Logit", "ROC curve"]


@pytest.mark.parametrize(("count", "most_panels", "most_rows"), [(2, 10, 12), (25, 34, 25)])
def test_the_page_stays_bounded_as_markers_are_added(diagnose, groups, count, most_panels, most_rows):
    found = diagnose(with_markers(groups(), count), markers=[f"m{i}" for i in range(count)])
    assert sum(len(figure.panels) for figure in blocks(found, Figure)) <= most_panels
    assert max(len(table.rows) for table in blocks(found, Table)) <= most_rows
    assert len(found.results["test"].comparisons) == count * (count - 1) // 2


@pytest.mark.parametrize(
    ("mean", "said"),
    [
        (0, "the interval includes 0.5"),
        (-2, "those with the condition tended to have lower values"),
        (2, "chosen from these data"),
    ],
)
def test_the_lead_follows_the_result(diagnose, groups, mean, said):
    assert said in plain(diagnose(groups(mean=mean)).document.summary)


def test_the_lead_does_not_offer_a_cutoff_that_calls_everyone_positive(diagnose):
    assert "No single cutoff did better" in plain(diagnose(AWKWARD["backwards"]).document.summary)


def test_the_lead_counts_the_rows_with_both_markers_only_when_some_lack_one(diagnose, groups):
    columns, markers = with_markers(groups(), 2), ["m0", "m1"]
    assert "both were measured" not in plain(diagnose(columns, markers=markers).document.summary)
    lead = plain(diagnose({**columns, "m1": [None, *columns["m1"][1:]]}, markers=markers).document.summary)
    assert "up to 60 patients with the condition (y = 1)" in lead and "both were measured (n = 199)" in lead


def test_each_of_many_markers_shows_its_four_counts(diagnose, groups):
    found = diagnose(with_markers(groups(), 4), markers=["m0", "m1", "m2", "m3"])
    [table] = [table for table in blocks(found, Table) if table.id == "test-marker-4-accuracy"]
    shown, cutoff = dict(map(plain, row.cells) for row in table.rows), found.results["test"].markers[3].cutoffs[0]
    names = ("True positives", "False negatives", "True negatives", "False positives")
    assert [int(shown[name]) for name in names] == [cutoff.tp, cutoff.fn, cutoff.tn, cutoff.fp]
    assert "a movable cutoff and counts per 1,000 people are given for m0, " in prose(found)


def test_a_straight_logit_in_a_small_group_is_not_offered_as_reassurance(diagnose, groups):
    assert "could easily be missed" in prose(diagnose({"x": [1, 2, 3, 4], "y": [0, 1, 0, 1]}))
    assert "no reason to use more than one cutoff" in prose(diagnose(groups()))


def test_the_methods_say_what_was_taken_as_independent(diagnose, groups):
    columns = {**groups(), "id": np.arange(200) // 2}
    assert "Observations were assumed to be independent." in prose(diagnose(columns))
    assert "whole patients were resampled 2,000 times" in prose(diagnose(columns, patient="id"))


def test_the_lesson_counts_the_pairs_of_these_data(diagnose):
    columns = {"x": [1, 2, 4, 2, 3, 5, 6], "y": [0, 0, 0, 1, 1, 1, 1]}
    formulas = [formula.latex.replace(" ", "") for formula in blocks(diagnose(columns, {"explain": True}), Formula)]
    assert r"\mathrm{AUC}=\frac{9.5}{4\times3}=0.792" in formulas
    assert blocks(diagnose(columns), Formula) == []


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("columns", AWKWARD.values(), ids=AWKWARD)
def test_awkward_data_give_sentences_with_no_hole(diagnose, columns, lang):
    keys = {"cutoffs": ["youden", "two_sided", {"specificity": 1}], "bands": [2], "validate": {"bootstrap": 20}}
    assert not re.search("nan|None|—", prose(diagnose(columns, {"lang": lang, "explain": True}, **keys)))


def test_markers_with_no_row_in_common_are_not_compared(diagnose):
    columns = {"a": [1, 2, 3, 4, *[None] * 4], "b": [*[None] * 4, 1, 2, 3, 4], "y": [0, 1] * 4}
    [pair] = diagnose(columns, markers=["a", "b"]).as_json()["analyses"]["test"]["comparisons"]
    assert (pair["n"], pair["p"], pair["difference"]["estimate"]) == (0, None, None)


def test_without_points_the_only_observed_values_are_the_cutoffs(diagnose, groups):
    columns = {**groups(), "x": groups()["x"] + 1e-7}
    found = diagnose(columns, {"points": False})
    [explorer], [cutoff] = blocks(found, Explorer), found.results["test"].markers[0].cutoffs
    assert set(explorer.constants["thresholds"]) & set(columns["x"]) == {cutoff.threshold}
    assert len(explorer.constants["thresholds"]) < 40
    [explorer] = blocks(diagnose(columns, {"points": False}, cutoffs=["two_sided"]), Explorer)
    assert not set(explorer.constants["thresholds"]) & set(columns["x"])


def paper(study, role):
    sections = [block for block in walk(study.document.blocks) if isinstance(block, Section) and block.role == role]
    return " ".join(plain(block.text) for block in walk(sections) if isinstance(block, Paragraph))


def test_the_results_count_the_patients_once_unless_the_markers_differ_in_them(diagnose, groups):
    columns = {**groups(), "z": groups(seed=2)["x"].tolist()}
    assert paper(diagnose(columns, markers=["x", "z"]), "results").count("included 200 patients") == 1
    columns["z"][0] = None
    results = paper(diagnose(columns, markers=["x", "z"]), "results")
    assert "analysis of x included 200 patients" in results and "analysis of z included 199 patients" in results


def test_the_methods_leave_the_tests_of_shape_to_the_part_that_reports_them(diagnose, groups):
    study = diagnose(groups())
    methods = paper(study, "methods")
    assert "DeLong" in methods and "Simes" not in methods and "permutation" not in methods
    assert "Simes" in prose(study) and "permutation" in prose(study)
