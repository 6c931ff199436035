import csv
import io
import re
from pathlib import Path

import numpy as np
import pytest
import xlsxwriter
import yaml

from statreport.authoring.examples import example_names
from statreport.pipeline import analyse
from statreport.resources import EXAMPLES
from statreport.spec.load import read_spec

ROWS = 60


def patients(**changed):
    """Invented."""
    random = np.random.default_rng(1)
    ill = np.arange(ROWS) % 3 == 0
    columns = {
        "PatientID": 1000 + 7 * random.permutation(ROWS),
        "seen": [f"2024-03-{day % 28 + 1:02}" for day in range(ROWS)],
        "sex": random.choice(["F", "M"], ROWS),
        "age": random.integers(30, 80, ROWS),
        "outcome": np.where(ill, "Poor", "Good"),
        "crp": random.normal(5 + 2 * ill).round(2),
        "site": ["North"] * ROWS,
        "story": [f"Seen by doctor {number} today" for number in range(ROWS)],
    }
    return {name: list(map(str, values)) for name, values in (columns | changed).items() if values is not None}


def as_text(columns, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator="\n").writerows(
        [columns, *zip(*columns.values(), strict=True)]
    )
    return text.getvalue()


@pytest.fixture
def new(command):
    """The analyses of the spec that is written, once it has been seen to work."""

    def run(content, *options, name="data.csv"):
        if content is not None:
            Path(name).write_bytes(content if isinstance(content, bytes) else as_text(content).encode())
        ran = command("new", name, *options)
        assert (ran.status, ran.err) == (0, "")
        (spec,) = Path("specs").glob("*.yaml")
        analyse(spec)
        return yaml.load(spec.read_text("utf-8"), yaml.BaseLoader)["analyses"]

    return run


def test_a_newcomer_gets_from_a_file_to_a_report_in_two_commands(command):
    Path("trial.csv").write_text(as_text(patients()))
    assert 'Guessed that "Poor" means yes' in command("new", "trial.csv").out
    assert command("build").status == 0
    assert Path("site/trial.html").exists()


def test_ids_dates_constants_and_free_text_are_left_out(new):
    assert new(patients()) == [
        {
            "type": "diagnostic",
            "outcome": "outcome",
            "positive": "Poor",
            "markers": ["crp"],
            "validate": {"bootstrap": "1000"},
        },
        {"type": "describe", "columns": ["sex", "age", "crp"], "by": "outcome"},
    ]
    assert "doctor" not in Path("specs/data.yaml").read_text()


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("outcome", ["outcome", "crp"])
def test_the_lines_that_are_commented_out_work(new, lang, outcome):
    new(patients(PatientID=np.arange(ROWS) // 2), "--lang", lang, "--outcome", outcome)
    spec = Path("specs/data.yaml")
    text, switched = re.subn(r"(?m)^( *)# ([a-z]+: )", r"\1\2", spec.read_text("utf-8"))
    spec.write_text(text, "utf-8")
    assert switched >= 5 and "\n    patient: PatientID" in text
    assert analyse(spec).document.lang == lang


@pytest.mark.parametrize(("options", "marks"), [((), 2), (("--outcome", "OUTCOME", "--positive", "Good"), 0)])
def test_only_guesses_are_marked(new, options, marks):
    assert new(patients(), *options)[0]["positive"] == ("Good" if options else "Poor")
    assert Path("specs/data.yaml").read_text().count("CHECK") == marks


def test_an_outcome_may_be_spelt_in_several_cases(new):
    assert new(patients(outcome=["no", "Yes", "NO", "yes"] * (ROWS // 4)))[0]["positive"].lower() == "yes"


def test_zero_and_one_need_no_positive_label(new):
    assert "positive" not in new(patients(outcome=np.arange(ROWS) % 2))[0]


def test_without_a_yes_or_no_column_a_measurement_is_explained(new):
    assert new(patients(outcome=None))[0] == {"type": "regression", "outcome": "crp", "predictors": ["age", "sex"]}


def test_a_lone_column_is_described(new):
    assert new({"height": ["150.5", "162", "171.5"]}) == [{"type": "describe", "columns": ["height"]}]


def test_a_word_for_not_measured_is_declared_missing(new):
    assert new(patients(crp=["k.A.", *patients()["crp"][1:]]))[0]["markers"] == ["crp"]
    assert read_spec(Path("specs/data.yaml")).report.data.missing == {"crp": ("k.A.",)}


def test_a_legend_in_the_outcome_s_name_says_which_code_means_yes(new):
    died = {"Died (1=yes, 2=no)": np.where(np.arange(ROWS) % 3, 1, 2)}
    assert new(patients(outcome=None, **died))[0]["positive"] == "1"


def test_a_column_with_a_stray_word_is_left_out_with_the_reason(new):
    assert new(patients(crp=["1.5", "haemolysed", *np.linspace(1, 2, ROWS - 2)]))[0]["markers"] == ["age"]
    assert '"haemolysed", which is not a number' in Path("specs/data.yaml").read_text()


@pytest.mark.parametrize("name", ["a: b #c", "null", "[x], {y}", '5" \\ {{ 1 }}', "*µg/L*", "- 1", "two\nlines"])
def test_an_odd_name_is_quoted(new, name):
    columns = patients(crp=None) | {name: patients()["crp"]}
    assert new(columns)[0]["markers"] == [name.replace("\n", " ")]


def test_a_german_export_with_title_rows_is_understood(new):
    crp = [value.replace(".", ",") for value in patients()["crp"]]
    columns = {"Größe": crp[::-1], "Befund": ["positiv", "negativ"] * (ROWS // 2), "CRP": crp}
    found = new(f"Studie A, Stand 2024\n\n{as_text(columns, ';')}".encode("cp1252"))[0]
    assert (found["positive"], found["markers"]) == ("positiv", ["Größe", "CRP"])


def test_a_japanese_export_is_understood(new):
    columns = {"患者番号": patients()["PatientID"], "判定": ["陰性", "陽性"] * (ROWS // 2), "検査値": patients()["crp"]}
    found = new(as_text(columns).encode("cp932"), "--lang", "ja")[0]
    assert (found["positive"], found["markers"]) == ("陽性", ["検査値"])


def test_a_workbook_with_like_sheets_asks_which(command, new):
    with xlsxwriter.Workbook("data.xlsx", {"strings_to_numbers": True}) as book:
        for sheet in map(book.add_worksheet, ("2023", "2024")):
            sheet.write_row(0, 0, ["Our cohort", "March"])
            for position, (name, values) in enumerate(patients().items()):
                sheet.write_column(2, position, [name, *values])
    assert "--sheet" in command("new", "data.xlsx").err
    assert new(None, "--sheet", "2024", name="data.xlsx")[0]["markers"] == ["crp"]


@pytest.mark.parametrize("name", ["index.csv", "_draft.csv"])
def test_the_spec_gets_a_name_that_build_accepts(command, new, name):
    new({"height": ["150.5", "162", "171.5"]}, name=name)
    assert command("build").status == 0


@pytest.mark.parametrize("content", [None, "", "a,b\n", "id\n1\n2\n3\n"])
def test_a_file_with_nothing_to_analyse_is_refused(command, content):
    if content is not None:
        Path("data.csv").write_text(content)
    assert (command("new", "data.csv").status, Path("specs").exists()) == (2, False)


@pytest.mark.parametrize("name", example_names())
def test_an_example_comes_with_its_data_and_their_credit(command, name):
    assert command("new", "--example", name, "-o", "mine").status == 0
    for source in read_spec(Path("mine", f"{name}.yaml")).sources().values():
        for path in (
            (EXAMPLES / source.spec.path).parent.glob(f"{Path(source.spec.path).stem}.*") if source.spec.path else ()
        ):
            assert ("mine" / path.relative_to(EXAMPLES)).read_bytes() == path.read_bytes()


def test_an_example_is_found_by_its_language_or_a_near_name(command):
    assert "specs/equal-spread-ja.yaml" in command("new", "--example", "equal-spread", "--lang", "ja").out
    assert 'Did you mean "equal-spread"?' in command("new", "--example", "equal-sprea").err


def test_nothing_is_overwritten(command):
    name = next(name for name in example_names() if "data/" in (EXAMPLES / f"{name}.yaml").read_text("utf-8"))
    data = Path("specs", read_spec(EXAMPLES / f"{name}.yaml").report.data.path)
    data.parent.mkdir(parents=True)
    for path in (data, Path("specs/equal-spread.yaml"), Path("specs/trial.yaml")):
        path.write_text("mine")
    Path("trial.csv").write_text(as_text(patients()))
    for words in (["trial.csv"], ["--example", "equal-spread"], ["--example", name]):
        assert command("new", *words).status == 2
    assert [path.read_text() for path in Path("specs").rglob("*.*")] == ["mine"] * 3
