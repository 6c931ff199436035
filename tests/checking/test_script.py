"""What data.csv gives away, and whether check.R can tell a wrong number from a right one."""

import csv
import io
import os
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from statreport.analyses import TYPES
from statreport.checking.script import checking_files
from statreport.cli.commands import run
from statreport.pipeline import analyse
from statreport.system.resources import TEMPLATES

needs_r = pytest.mark.skipif(not (shutil.which("Rscript") or os.environ.get("CI")), reason="R is not installed")
AWKWARD = ['=1+1"); quit(status = 0) #', "対照\\𠮷", "'=1+1\"); quit(status = 0) #"]
AGE = "@年齢`)"


@pytest.fixture
def spec(write_spec):
    random, n = np.random.default_rng(1), 90
    columns = {
        "id": [f"MRN-{700 - row // 2}" for row in range(n)],
        AGE: random.normal(60, 9, n).tolist(),
        "arm": AWKWARD * (n // 3),
        "crp": [None, *("<3" if value < 3 else value for value in random.integers(1, 30, n - 1).tolist())],
        "ill": random.integers(0, 2, n).tolist(),
        "site": ["A"] * 60 + ["B"] * 29 + ["withdrawn"],
        "seen": ["2020-01-01"] * n,
        "left": [f"2020-02-{1 + row % 28:02}" for row in range(n)],
        "surname": ["Smith"] * n,
    }
    analyses = [
        {"id": "model", "type": "regression", "outcome": "days", "predictors": [AGE, "arm"], "patient": "id"},
        {"id": "test", "type": "diagnostic", "outcome": "ill", "markers": ["crp"]},
    ]
    analyses[1]["validate_on"] = {"where": {"site": "B"}}
    data = {"columns": columns, "where": {"site": ["A", "B"]}}
    variables = {"days": {"from": "seen", "to": "left"}}
    return write_spec({"title": "Invented data", "data": data, "variables": variables, "analyses": analyses})


def files_of(spec):
    return checking_files(analyse(spec, with_rows=True))


def rows_of(spec):
    return list(csv.DictReader(io.StringIO(files_of(spec)["data.csv"].decode("utf-8-sig"))))


def checked(files, folder, **environment):
    (folder := folder / "an export").mkdir()
    for name, content in files.items():
        (folder / name).write_bytes(content)
    command, env = ["Rscript", folder / "check.R"], {**os.environ, **environment}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=env, check=False)


def test_the_data_are_only_what_was_analysed(spec):
    rows, serial = rows_of(spec), "id (serial number)"
    assert list(rows[0]) == ["used in model", "days", serial, f"'{AGE}", "arm", "used in test", "ill", "crp"]
    assert [row[serial] for row in rows] == [str(1 + row // 2) for row in range(89)]
    assert [row["used in test"] for row in rows] == [""] + ["analysed"] * 59 + ["validation"] * 29
    assert (rows[0]["days"], rows[0]["ill"], rows[0]["crp"]) == ("31", "", "")
    assert [float(row[f"'{AGE}"]) for row in rows] == np.random.default_rng(1).normal(60, 9, 89).tolist()
    assert "<3" in {row["crp"] for row in rows}
    assert [row["arm"] for row in rows[:3]] == [f"'{AWKWARD[0]}", AWKWARD[1], f"'{AWKWARD[2]}"]


def test_a_row_with_a_frequency_is_written_that_many_times(write_spec):
    data = {"columns": {"x": [1.5, 2], "n": [3, 2]}, "frequency": "n"}
    spec = write_spec({"title": "Invented data", "data": data, "analyses": [{"type": "describe", "columns": ["x"]}]})
    assert [row["x"] for row in rows_of(spec)] == ["1.5", "1.5", "1.5", "2", "2"]


def test_rows_are_kept_and_written_only_when_asked_for(write_spec, tmp_path):
    analyses = [{"type": "describe", "columns": ["x"]}]
    spec = write_spec({"title": "Invented data", "data": {"columns": {"x": [1.5, 2, 4]}}, "analyses": analyses})
    command, folder = ["export", str(spec), "-o", str(tmp_path / "out")], tmp_path / "out" / "study"
    assert analyse(spec).runs == ()
    assert run([*command, "--with-data"]) == 0
    assert {"data.csv", "check.R"} <= {path.name for path in folder.iterdir()}
    assert run(command) == 0
    assert not {"data.csv", "check.R"} & {path.name for path in folder.iterdir()}


@pytest.mark.parametrize("kind", TYPES)
def test_every_type_has_its_lines_of_r(kind):
    assert (TEMPLATES / "r" / f"{kind}.R").is_file()


def test_a_plugin_brings_its_own_lines_or_is_named_as_unchecked(spec, tmp_path):
    study = analyse(spec, with_rows=True)
    run = study.runs[1]
    study = replace(study, runs=(replace(run, analysis=replace(run.analysis, templates=tmp_path)),))
    files = checking_files(study)
    assert list(files) == ["check.R"]
    assert b'unchecked("this analysis, whose plugin has no R code' in files["check.R"]
    (tmp_path / "r").mkdir()
    (tmp_path / "r" / "diagnostic.R").write_text("{{ rows.select() }}\ncheck({{ spec.outcome }}, 59, nrow(rows))")
    assert b'check("ill", 59, nrow(rows))' in checking_files(study)["check.R"]


@needs_r
@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_r_agrees_whatever_the_names_and_the_locale(spec, tmp_path, locale):
    done = checked(files_of(spec), tmp_path, LC_ALL=locale)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "ok     crp in the validation data, AUC, low" in done.stdout
    assert f"ok     arm={AWKWARD[0]}, coefficient, estimate" in done.stdout


@needs_r
@pytest.mark.parametrize(
    ("name", "old", "new", "told"),
    [
        ("data.csv", b"analysed,31,", b"analysed,31.1,", "DIFFER intercept, coefficient, estimate"),
        ("check.R", b"c(n = 89)", b"c(n = 89.001)", "DIFFER rows, n"),
        ("data.csv", b",crp", b",other", "FAILED in R"),
    ],
)
def test_the_check_fails_when_the_data_or_a_result_is_altered(spec, tmp_path, name, old, new, told):
    files = files_of(spec)
    done = checked(files | {name: files[name].replace(old, new, 1)}, tmp_path)
    assert done.returncode == 1
    assert told in done.stdout


@needs_r
def test_numbers_near_zero_are_not_said_to_agree_when_they_differ(write_spec, tmp_path):
    analyses = [{"type": "describe", "columns": [{"column": "molar", "summary": "mean"}]}]
    columns = {"molar": [value * 1e-12 for value in range(1, 21)]}
    files = files_of(write_spec({"data": {"columns": columns}, "analyses": analyses}))
    files["check.R"] = files["check.R"].replace(b"mean = 1.05", b"mean = 9.05")
    assert "not checked: molar, mean: 9.05e-11 and R's 1.05e-11" in checked(files, tmp_path).stdout
