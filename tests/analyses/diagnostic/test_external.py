"""Cutoffs on validation data, against exact counts and against the same cutoffs given as values."""

import csv
from pathlib import Path

import numpy as np
import pytest

from statreport.document.blocks import Figure, plain, walk
from statreport.errors import Refusal
from statreport.results import as_json

ROWS = list(csv.DictReader((Path(__file__).parent / "invented.csv").read_text("utf-8").splitlines()))
SOUTH = {"where": {"site": ["south"]}}
MEASURES = ("tp", "fp", "fn", "tn", "sensitivity", "specificity", "ppv", "npv", "lr_positive", "lr_negative")


def marker_in(done):
    return done.results["test"].markers[0]


def codes(done):
    return {finding.code for finding in done.findings}


def other(columns):
    return {"columns": {name: list(np.asarray(values).tolist()) for name, values in columns.items()}}


@pytest.mark.parametrize("patient", [{}, {"patient": "patient"}])
@pytest.mark.parametrize(("column", "sign"), [("enzyme", 1), ("reserve", -1)])
def test_thresholds_are_found_in_one_part_and_counted_in_the_other(invented, column, sign, patient):
    keys = {"markers": [{"column": column, "direction": "higher" if sign == 1 else "lower"}], **patient}
    rules = ["youden", {"sensitivity": 0.9}, {"cost_ratio": 3}]
    marker = marker_in(invented(cutoffs=rules, validate_on=SOUTH, **keys))
    alone = marker_in(invented(cutoffs=rules, where={"site": ["north"]}, **keys))
    assert as_json(marker.cutoffs) == as_json(alone.cutoffs)
    south = [row for row in ROWS if row["site"] == "south" and row[column]]
    ill, well = (np.array([sign * float(r[column]) for r in south if r["ill"] == y]) for y in "10")
    assert marker.external.auc.estimate == pytest.approx((np.sign(ill[:, None] - well).mean() + 1) / 2)
    for found, judged in zip(marker.cutoffs, marker.external.cutoffs, strict=True):
        at = sign * found.threshold
        assert (judged.threshold, judged.tp, judged.tn) == (found.threshold, sum(ill >= at), sum(well < at))
    given = marker_in(invented(cutoffs=[{"value": c.threshold} for c in marker.cutoffs], **SOUTH, **keys))
    assert as_json(marker.external.auc) == as_json(given.auc)
    for judged, ordinary in zip(as_json(marker.external.cutoffs), as_json(given.cutoffs), strict=True):
        assert [judged[name] for name in MEASURES] == [ordinary[name] for name in MEASURES]


@pytest.mark.parametrize("sd", [3, 0.3])
def test_a_two_sided_rule_keeps_both_its_ends(diagnose, groups, sd):
    new = groups(mean=0, sd=sd, seed=2)
    marker = marker_in(diagnose(groups(mean=0, sd=sd), cutoffs=["two_sided"], validate_on=other(new)))
    rule, x = marker.cutoffs[0].positive_when, new["x"]
    assert rule.outside == (sd > 1)
    called = (x <= rule.low) | (x >= rule.high) if rule.outside else (x >= rule.low) & (x <= rule.high)
    judged = marker.external.cutoffs[0]
    assert (judged.tp, judged.fp) == (called[:60].sum(), called[60:].sum())


@pytest.mark.parametrize(
    ("x", "direction", "rule", "new", "counts"),
    [
        ([">100", ">100", 5, 100], "higher", "youden", [100, 150, ">200", 3], (1, 1)),
        (["<0.01", "<0.01", 0.01, 4], "lower", "youden", [0.01, 0.004, "<0.001", 3], (1, 1)),
        (["<0.01", 3, "<0.01", 4], "higher", {"sensitivity": 1}, [0.004, "<0.001", 0.002, 3], (2, 2)),
    ],
)
def test_a_threshold_at_a_limit_keeps_its_meaning(diagnose, x, direction, rule, new, counts):
    y, markers = [1, 1, 0, 0], [{"column": "x", "direction": direction}]
    done = diagnose({"x": x, "y": y}, markers=markers, cutoffs=[rule], validate_on={"columns": {"x": new, "y": y}})
    judged = marker_in(done).external.cutoffs[0]
    assert (judged.tp, judged.fp) == counts


def test_a_threshold_that_the_other_assay_cannot_judge_is_refused(diagnose):
    y = [1, 1, 0, 0]
    with pytest.raises(Refusal, match=r"In validate_on: .* readings of <5, which may lie on either side of 3"):
        diagnose({"x": [3, 4, 1, 2], "y": y}, validate_on={"columns": {"x": [7, 8, "<5", 6], "y": y}})


def test_a_cutoff_that_was_not_reached_keeps_its_place(diagnose):
    y, rules = [1, 1, 0, 0], [{"specificity": 1}, {"value": 2}]
    done = diagnose({"x": [1, 2, 3, 4], "y": y}, cutoffs=rules, validate_on={"columns": {"x": [5, 6, 1, 0], "y": y}})
    assert [cutoff.threshold for cutoff in marker_in(done).external.cutoffs] == [None, 2]


def test_findings_of_a_validation(diagnose, groups):
    main = groups() | {"site": ["a", "b"] * 100}
    assert codes(diagnose(main)) == {"optimistic_cutoff"}
    assert codes(diagnose(main, by="site", validate_on=other(groups(50, seed=2) | {"site": ["a"] * 190}))) == set()
    assert codes(diagnose(main, validate_on=other(groups(49, seed=2)))) == {"small_validation"}
    assert codes(diagnose(main, validate_on=other(groups(mean=-1, seed=2)))) == {"area_below_half"}


def test_the_headline_is_about_the_validation(invented):
    done = invented(validate_on=SOUTH)
    area = f"{marker_in(done).external.auc.estimate:.3f}"
    numbers = next(block for block in walk(done.document.blocks) if type(block).__name__ == "KeyNumbers")
    assert (plain(numbers.items[0].label), plain(numbers.items[0].value)) == ("AUC in validation", area)


def test_the_flow_has_each_set_and_names_markers_whose_counts_differ(invented):
    def titles(markers):
        blocks = walk(invented(markers=markers, validate_on=SOUTH, checklist="stard").document.blocks)
        [flow] = [block for block in blocks if isinstance(block, Figure) and block.id == "test-flow"]
        return [panel.title[4:] for panel in flow.panels]

    assert titles(["enzyme", "grade"]) == ["Development", "Validation"]
    assert titles(["enzyme", "reserve"]) == ["Development: enzyme", "Development: reserve", "Validation"]
