"""Validation data, and the checks that look across sources and analyses. The data are invented."""

import numpy as np
import polars as pl
import pytest

from statreport.document.blocks import plain
from statreport.errors import Refusal

MODEL = {"id": "m", "type": "logistic", "outcome": "ill", "predictors": ["x"]}


def cohort(seed, n=120, first_id=0):
    random = np.random.default_rng(seed)
    x = random.normal(size=n).round(3)
    ill = (random.random(n) < 1 / (1 + np.exp(-x))).astype(int)
    return pl.DataFrame({"id": np.arange(n) + first_id, "x": x, "ill": ill, "part": ["a", "a", "b"] * (n // 3)})


@pytest.fixture
def validated(tmp_path, study):
    def validated(validate_on, files=(), data=(), **keys):
        for name, frame in {"main.csv": cohort(1), **dict(files)}.items():
            frame.write_csv(tmp_path / name)
        return study(
            {"data": {"path": "main.csv", **dict(data)}, "analyses": [MODEL | {"validate_on": validate_on} | keys]}
        )

    return validated


def test_rows_held_out_are_the_same_as_two_files(validated):
    held = validated({"where": {"part": "b"}})
    parts = cohort(1).partition_by("part")
    apart = validated("b.csv", {"main.csv": parts[0], "b.csv": parts[1]})
    assert held.as_json()["analyses"] == apart.as_json()["analyses"]
    assert (held.results["m"].n, held.results["m"].n_dropped, held.results["m"].external.n) == (80, 0, 40)


@pytest.mark.parametrize(
    ("validate_on", "files", "says"),
    [
        ("main.csv", {}, "120 of the 120 rows"),
        ({"path": "main.csv", "where": {"part": "b"}}, {}, "40 of the 40 rows"),
        ("copy.csv", {"copy.csv": cohort(1)}, "120 of the 120 rows"),
        ("copy.csv", {"copy.csv": cohort(1).sort("x").drop("id")}, "value for value"),
        ("copy.csv", {"copy.csv": cohort(1).head(60)}, "value for value"),
        ("copy.csv", {"copy.csv": pl.concat([cohort(2), cohort(1)])}, "value for value"),
        ({"where": {"part": ["a", "b"]}}, {}, "leaves none"),
        ("other.csv", {"other.csv": cohort(2).drop("x")}, 'In validate_on: The data have no column "x"'),
        ("other.csv", {"other.csv": cohort(2).with_columns(ill=1)}, "In validate_on"),
    ],
)
def test_data_that_cannot_validate_are_refused(validated, validate_on, files, says):
    with pytest.raises(Refusal, match=says):
        validated(validate_on, files)


def test_one_file_may_be_split_by_two_conditions(validated):
    found = validated({"path": "main.csv", "where": {"part": "b"}}, data={"where": {"part": "a"}}).results["m"]
    assert (found.n, found.external.n) == (80, 40)


def test_coarse_rows_that_recur_by_chance_are_no_copy(validated):
    main, other = (cohort(seed).with_columns(pl.col("x").round()) for seed in (1, 2))
    assert validated("other.csv", {"main.csv": main, "other.csv": other}).results["m"].external.n == 120


def test_a_patient_in_both_sets_is_refused_in_one_file_and_raised_across_two(validated):
    with pytest.raises(Refusal, match="40 patients have rows both"):
        validated({"where": {"part": "b"}}, {"main.csv": cohort(1).with_columns(pl.col("id") // 3)}, patient="id")
    for first_id, raised in ((110, ["10 values of id"]), (120, [])):
        findings = validated("other.csv", {"other.csv": cohort(2, first_id=first_id)}, patient="id").findings
        assert [f.message[:15] for f in findings if f.code == "shared_patients"] == raised


def test_other_data_inherit_the_codes_and_get_the_checks(validated):
    other = cohort(2).with_columns(x=pl.when(pl.col("part") == "b").then(999).otherwise("x"))
    found = validated("other.csv", {"other.csv": other}, {"missing": [999]})
    assert found.results["m"].external.n == 80
    [dropped] = [finding.message for finding in found.findings if finding.code == "many_dropped"]
    assert dropped.startswith("In the validation data: 40 of 120 patients")
    assert found.notes == ("In the validation data (other.csv): 999 was read as missing in x (40 values).",)
    own = validated({"path": "other.csv", "missing": []}, {"other.csv": other}, {"missing": [999]})
    assert "under validate_on" in next(f.message for f in own.findings if f.code == "missing_code")


def test_a_number_is_replaced_by_column(study):
    data = {"columns": {"stage": [1, 2, 3, 3], "nodes": [3, 0, 5, 4]}}
    spec = {"analyses": [{"id": "t", "type": "describe", "columns": ["stage", "nodes"]}]}
    with pytest.raises(Refusal, match=r"several columns.*variables: \{stage: \{replace: \{3: 2\}\}\}"):
        study(spec | {"data": data | {"replace": {3: 2}}})
    found = study(spec | {"data": data, "variables": {"Stage": {"replace": {3: 2}}}}).results["t"]
    assert [column.overall.mean for column in found.columns] == [1.75, 3]
    with pytest.raises(Refusal, match='Did you mean "stage"'):
        study(spec | {"data": data, "variables": {"stagee": {"replace": {3: 2}}}})


@pytest.mark.parametrize(("gaps", "raised"), [(0, []), (3, ["big"])])
def test_models_of_one_outcome_on_different_rows_are_raised(study, gaps, raised):
    columns = cohort(1).to_dict(as_series=False) | {"z": [None] * gaps + cohort(2)["x"].to_list()[gaps:]}
    found = study({"data": {"columns": columns}, "analyses": [MODEL, MODEL | {"id": "big", "predictors": ["x", "z"]}]})
    assert [f.analysis for f in found.findings if f.code == "different_rows"] == raised


def test_table_one_says_who_is_in_no_group(study):
    columns = {"arm": ["a", "a", "b", "b", None], "age": [50, 60, 70, 80, 90]}
    found = study({"data": {"columns": columns}, "analyses": [{"type": "describe", "columns": "age", "by": "arm"}]})
    assert "; arm was missing for 1. " in plain(found.document.summary)
    assert "No other value was missing" in plain(found.document.summary)
