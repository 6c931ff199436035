import pytest

from statreport.document.blocks import Figure, Paragraph, Table, plain, walk

COLUMNS = {
    "age": [15, 17, None, 30, 40, 50, 60, 70, 80, 45, 55, 65],
    "sex": [1, 2] * 6,
    "kg": [50, 55, 60, 65, 70, 75, 80, 85, 90, 999, 62, 71],
    "ill": [0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0],
    "site": [*"aaaaaaaaaaab"],
}
VARIABLES = {
    "sex": {"label": "Sex", "levels": {1: "Male", 2: "Female"}},
    "age": {"label": "Age", "unit": "years"},
    "half": {"formula": "kg / 2", "unit": "kg"},
    "group": {"cut": "age", "at": "median"},
    "idle": {"formula": "1 / (age - 40)"},
}
DATA = {
    "columns": COLUMNS,
    "where": {"site": "a"},
    "exclude": [{"when": "age < 18", "reason": "Under 18"}, "age < 16 or age > 75"],
}


def cells(done, name):
    table = next(block for block in walk(done.document.blocks) if isinstance(block, Table) and block.id == name)
    return [[plain(cell) for cell in row.cells] for row in table.rows]


def run(study, *analyses, lang="en"):
    return study({"lang": lang, "data": DATA, "variables": VARIABLES, "analyses": list(analyses)})


def test_rules_apply_in_order_and_each_is_counted(study):
    women = {"type": "describe", "columns": ["age"], "where": {"sex": 2}}
    done = run(study, {"type": "describe", "columns": ["age"]}, women)
    assert [result.n for result in done.results.values()] == [8, 4]
    counts = dict(cells(done, "data-row_account")[:5])
    assert list(counts.values()) == ["12", "1", "2", "1", "8"]
    assert "Excluded: Under 18" in counts
    said = [plain(block.text) for block in walk(done.document.blocks) if isinstance(block, Paragraph)]
    assert said.count("The analysis was restricted to patients whose sex was Female.") == 2


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_the_flow_diagram_has_each_reason(study, lang):
    done = run(study, {"type": "logistic", "outcome": "ill", "predictors": "age", "checklist": "tripod"}, lang=lang)
    figures = {block.id: block for block in walk(done.document.blocks) if isinstance(block, Figure)}
    for name in ("logistic-flow", "data-exclusions"):
        boxes = figures[name].panels[0].layers[-1].data["text"]
        assert ["".join(filter(str.isdigit, box.split("\n")[-1])) for box in boxes[:5]] == ["12", "1", "2", "1", "8"]
        assert boxes[2].startswith("Under 18")


def test_the_variables_in_use_are_defined(study):
    done = run(study, {"type": "describe", "columns": ["half", "group", "sex"]})
    assert cells(done, "data-variables") == [
        ["Sex", "sex, where 1 is Male, 2 is Female"],
        ["half (kg)", "half = kg / 2"],
        ["Group", "Age (years) cut at its median, 50; a value on an edge is in the upper group"],
    ]


def test_a_code_for_missing_is_noticed_behind_a_formula(study):
    [finding] = run(study, {"type": "describe", "columns": ["half"]}).findings
    assert (finding.code, "kg" in finding.message) == ("missing_code", True)


def test_other_data_get_the_same_variables_rules_and_edges(study):
    other = {"age": [10, 90, 61, 62, 63, 64, 20, 21], "ill": [0, 0, 1, 0, 1, 1, 0, 1]}
    model = {"type": "logistic", "outcome": "ill", "predictors": "group", "validate_on": {"columns": other}}
    done = run(study, model)
    assert done.results["logistic"].external.n == 6
    assert done.data["logistic.validate_on"].edges == {"group": (50,)}
    # Of those fitted, 2 of 3 under 50 are ill and 2 of 4 over; the other data have two and four such patients.
    assert done.results["logistic"].external.mean_risk == pytest.approx((2 * 2 / 3 + 4 * 2 / 4) / 6)
