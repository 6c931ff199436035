import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from statreport.errors import Refusal
from statreport.spec.load import read_spec

SOUND = """\
title: A line
data:
  columns:
    age: [29, 31, 35, 39, 40]
    pressure: [106, 113, 110, 124, 130]
    ill: [no, no, yes, no, yes]
analyses:
  - type: regression
    outcome: pressure
    predictors: [age]
  - type: diagnostic
    outcome: ill
    positive: yes
    markers: [{column: age, cutoffs: [youden, {value: 35}]}]
  - type: mixture
    negative: {mean: 0, sd: 1}
    positive: {mean: 1e-3, sd: 1}
    prevalence: 0.3
"""


def messages(study, text):
    with pytest.raises(Refusal) as refused:
        study(text)
    return [line.rpartition("study.yaml:")[2] for line in str(refused.value).splitlines()]


def test_scalars_take_the_type_of_their_field(write_spec):
    analyses = read_spec(write_spec(SOUND.replace("positive: yes", "positive: [010, on]"))).analyses
    assert analyses[1].positive == ("010", "on")
    assert analyses[2].positive.mean == 0.001


def test_ids_default_to_the_type_and_step_around_given_ones(write_spec):
    one = {"type": "two_by_two", "tp": 1, "fp": 1, "fn": 1, "tn": 1}
    spec = read_spec(write_spec({"analyses": [one, {**one, "id": "two_by_two-2"}, one]}))
    assert [analysis.id for analysis in spec.analyses.values()] == ["two_by_two", "two_by_two-2", "two_by_two-3"]


def test_an_anchor_can_be_merged_into_another_analysis(write_spec):
    text = "analyses:\n  - &first {type: two_by_two, tp: 9, fp: 1, fn: 1, tn: 9}\n  - {<<: *first, tp: 5}\n"
    assert [(a.tp, a.tn) for a in read_spec(write_spec(text)).analyses.values()] == [(9, 9), (5, 9)]


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("title:", "titel:", '1: The key "titel" is unknown here. Did you mean "title"?'),
        ("outcome: pressure", "outcom: pressure", '9: The key "outcom" is unknown here. Did you mean "outcome"?'),
        ("mean: 0, sd", "mean: 0, SD", '16: The key "SD" is unknown here. Did you mean "sd"?'),
        ("type: regression", "type: regresion", '8: The type "regresion" is unknown. Did you mean "regression"?'),
        ("0.3", "30", '18: "prevalence" is "30", but must be below 1. Write a share as a fraction: 0.3 for 30%.'),
        ("0.3", "0,3", '18: "prevalence" is "0,3". Write 0.3.'),
        ("title: A line", "lang: jp", '1: "lang" is "jp". Choose from "en", "ja".'),
        ("title: A line", "title: a\ntitle: b", '2: The key "title" is repeated; it is already on line 1. Keep one'),
        ("A line", "!!python/name:os.getcwd", "1: A spec takes no YAML tags"),
        ("[age]", "[age", "10: This is not valid YAML"),
        ("    outcome: ill", "\toutcome: ill", "12: This is not valid YAML"),
        ("[age]", "[age]\n    accept: {extrapolaton: meant}", '11: No finding has the code "extrapolaton". Did you'),
        ("title: A line", "title：A line", "1: This is not valid YAML. This line has a full-width colon"),
        ("    outcome: ill", "\u3000outcome: ill", "12: This is not valid YAML. This line is indented with"),
        ("A line", "Age: a line", "1: This is not valid YAML. This value holds a colon"),
        ("outcome: ill", "outcome:ill", "12: This is not valid YAML. There is no space after the colon"),
        ("title: A line", "confidence: 95%", '1: "confidence" is "95%". Write a share as a fraction: 0.95 for 95%.'),
        ("title: A line", "outcome: ill", '1: The key "outcome" is unknown here. It belongs in an analysis'),
        ("title: A line", "sheet: Main", '1: The key "sheet" is unknown here. It belongs under data'),
        ("[age]", "[age]\n    points: false", '11: The key "points" is unknown here. It belongs at the top level'),
        ("[age]", "age + ill", '10: The data have no column "age + ill". Write a list: [age, ill].'),
        (
            "outcome: pressure\n    predictors: [age]",
            "formula: pressure ~ age",
            '9: The key "formula" is unknown here. A',
        ),
        (
            "    predictors",
            "  - predictors",
            '10: This analysis has no "type". If this key belongs to the analysis above',
        ),
        ("data:", 'data:\n  replace: {"<0.01": 0,005}', '3: "005" is a key without a value.'),
        ("data:", "data:\n  missing: 99, 999", '3: "99, 999" would be one code.'),
        ("title: A line", "templates: absent", "1: There is no templates folder"),
    ],
)
def test_a_mistake_is_told_once_with_its_line_and_fix(study, old, new, told):
    (message,) = messages(study, SOUND.replace(old, new))
    assert message.startswith(told)


def test_all_mistakes_are_told_at_once(study):
    text = SOUND.replace("title:", "titel:").replace("outcome: pressure", "outcome: presure").replace("0.3", "3")
    assert [message.split(":")[0] for message in messages(study, text)] == ["1", "9", "18"]


def test_a_bad_value_does_not_hide_a_misspelt_column(study):
    text = SOUND.replace("title: A line", "confidence: 95").replace("[age]", "[aeg]\n    intercept: maybe")
    assert [message.split(":")[0] for message in messages(study, text)] == ["1", "10", "11"]


def test_a_path_may_be_written_with_backslashes(write_spec):
    text = "data: data\\a.csv\nanalyses:\n  - {type: regression, outcome: y, predictors: [x]}\n"
    assert read_spec(write_spec(text)).report.data.path == "data/a.csv"


def test_an_analysis_of_data_needs_data(study):
    (message,) = messages(study, "analyses:\n  - {type: regression, outcome: y, predictors: [x]}\n")
    assert message.startswith("2: This analysis reads data")


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.integers(0, len(SOUND)),
    st.integers(0, 12),
    st.sampled_from(["", "~", "[]", "{}", "-1", "0", "1e999", "nan", "*a", "&a ", "\n", ": ", "- ", "'", "\0", "é"]),
)
def test_a_damaged_spec_is_built_or_refused_with_a_place(study, start, length, inserted):
    try:
        assert study(SOUND[:start] + inserted + SOUND[start + length :]).results
    except Refusal as refused:
        assert all(refusal.file and refusal.remedy for refusal in refused.refusals)


EXPLOSIVE = {
    "aliases": "a0: &a0 [x, x]\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(15)),
    "nesting": "title: " + "[" * 100_000,
    "size": "title: " + "x" * 6_000_000,
    "resamples": SOUND.replace("positive: yes", "positive: yes\n    validate: {bootstrap: 1000000000}"),
}


@pytest.mark.parametrize("kind", EXPLOSIVE)
def test_a_spec_past_a_limit_is_refused_under_a_cap_on_memory_and_time(write_spec, kind):
    resource = pytest.importorskip("resource")

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    command = [sys.executable, "-m", "statreport", "check", write_spec(EXPLOSIVE[kind])]
    run = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)
    assert run.returncode == 2
    assert "limit" in run.stderr or "at most 100,000" in run.stderr
