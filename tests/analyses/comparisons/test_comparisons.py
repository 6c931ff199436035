import json
from pathlib import Path

import pytest

from statreport.document.blocks import Figure, Table, parts_in, plain
from statreport.errors import Refusal

HERE = Path(__file__).parent
R = json.loads((HERE / "reference.json").read_text())
MODELS = {
    "linear": {"type": "regression", "outcome": "years"},
    "hc3": {"type": "regression", "outcome": "years", "standard_errors": "hc3"},
    "logistic": {"type": "logistic", "outcome": "fell", "positive": "yes"},
    "patients": {"type": "logistic", "outcome": "fell", "positive": "yes", "patient": "id"},
    "rates": {"type": "poisson", "outcome": "falls", "exposure": "years"},
    "risks": {"type": "poisson", "outcome": "fell", "positive": "yes"},
}
# 2 of 10 unexposed and 6 of 10 exposed have the outcome. The last two rows lack x.
SMALL = {
    "y": [1, 1, *[0] * 8, *[1] * 6, *[0] * 4, 1, 1],
    "exposed": ["no"] * 10 + ["yes"] * 10 + ["no"] * 2,
    "x": [3, 9, 1, 4, 7, 2, 8, 5, 6, 10, 2, 4, 9, 7, 1, 6, 3, 8, 5, 10, None, None],
}


@pytest.fixture
def model(study):
    def run(name, data=None, spec=None, **keys):
        analysis = {"id": "it", "predictors": ["age", "arm", "site"], **MODELS[name], **keys}
        source = {"columns": data} if data else str(HERE.parent / "poisson" / "visits.csv")
        return study({"data": source, "analyses": [analysis], **(spec or {})})

    return run


def part(done, kind, name):
    return next(b for b in parts_in(done.document.blocks) if isinstance(b, kind) and b.id == f"it-{name}")


def lead(done):
    return plain(done.document.blocks[0].blocks[0].text)


@pytest.mark.parametrize("name", MODELS)
def test_unadjusted_estimates_and_the_test_of_added_terms_are_those_of_r(model, name):
    result = model(name, unadjusted=True, base="age").results["it"]
    assert [c.name for c in result.unadjusted] == ["age", "arm=b", "arm=c", "site=south"]
    for key in ("estimate", "se"):
        assert [getattr(c, key) for c in result.unadjusted] == pytest.approx(R[name][key], rel=1e-6)
    test = result.added_value.test
    assert [test.statistic, test.p, test.df] == pytest.approx([*R[name]["test"], 3], rel=1e-6)


def test_the_table_counts_each_level_in_the_rows_of_the_adjusted_model(model):
    done = model("logistic", SMALL, outcome="y", positive=1, predictors=["exposed", "x"], unadjusted=True)
    rows = [[plain(cell) for cell in row.cells] for row in part(done, Table, "coefficients").rows]
    assert rows[1][:4] == ["no", "10", "2", "reference"]
    assert rows[2][:3] == ["yes", "10", "6"]
    assert rows[2][3].startswith("6.00 (0.81–44.")  # (6/4) / (2/8), with Woolf's interval
    assert "exposed (yes vs no): unadjusted 6.00" in part(done, Figure, "forest").alt


def test_an_interaction_has_no_unadjusted_estimate(model):
    predictors = ["age", "site", {"interaction": ["age", "site"]}]
    done = model("linear", predictors=predictors, unadjusted=True, base="age")
    assert [c.name for c in done.results["it"].unadjusted] == ["age", "site=south"]
    assert done.results["it"].added_value.test.name == "site + age:site"


def test_with_few_events_the_report_tests_added_terms_by_firths_ratio(model):
    done = model("logistic", SMALL, outcome="y", positive=1, predictors=["x", "exposed"], base="x")
    firth = model("logistic", SMALL, outcome="y", positive=1, predictors=["x", "exposed"], method="firth")
    added = done.results["it"].added_value
    assert added.small_sample.p == pytest.approx(firth.results["it"].coefficients[-1].p)
    assert added.test.p < added.small_sample.p


@pytest.mark.parametrize("name", ["linear", "logistic", "rates"])
def test_the_headline_is_about_the_focus_or_the_added_terms(model, name):
    assert "for site (south vs north)" in lead(model(name, focus="site"))
    assert "dding site " in (added := lead(model(name, base=["age", "arm"])))
    assert "for site (south vs north)" in added
    curved = lead(model(name, predictors=["site", {"column": "age", "spline": 3}], focus="age"))
    assert "association between age and" in curved
    assert "site" not in curved.split(".")[0]


def test_a_level_to_predict_at_may_be_given_by_its_code(model):
    spec = {
        "lang": "ja",
        "variables": {"group": {"cut": "age", "at": [60]}, "arm": {"levels": {"a": "A群", "b": "B群", "c": "C群"}}},
    }
    done = model("linear", spec=spec, predictors=["group", "arm"], predict={"group": "< 60", "arm": "b"})
    assert done.results["it"].predictions[0].at == {"group": "60未満", "arm": "B群"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"base": ["age", "sex"]}, '"sex" is not among the predictors'),
        ({"focus": "aeg"}, '"aeg" is not among the predictors'),
        ({"base": ["age", "arm", "site"]}, "nothing is added"),
        ({"predictors": ["age", {"interaction": ["age", "site"]}], "base": "site"}, "only in an interaction"),
        ({"intercept": False, "base": "site"}, "the base model must have it"),
    ],
)
def test_a_base_model_must_be_a_part_of_the_model(model, keys, message):
    with pytest.raises(Refusal, match=message):
        model("linear", **keys)
