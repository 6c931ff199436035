"""What linear and logistic models both say, on invented data: few patients, codes, two groups and tied values."""

import math

import numpy as np
import pytest

from statreport.document.blocks import Bullets, Figure, Paragraph, Table, plain, walk

ROWS = np.arange(240)
RANDOM = np.random.default_rng(3)
X, NOISE = RANDOM.normal(size=(2, 240)).round(2)
DATA = {
    "id": ROWS // 4,
    "x": X,
    "y": (X + NOISE).round(2),
    "ill": 1 * (X + 2 * NOISE > 0),
    "smoke": ROWS % 2,
    "race": 1 + ROWS % 3,
    "three": 1 * (ROWS < 12),
    "two": 1 * (ROWS < 8),
    "one": 1 * (ROWS < 4),
    "site": np.where(ROWS % 5, "large", "small"),
    "pack_years": np.where(ROWS < 150, 0, ROWS - 149),
}
both = pytest.mark.parametrize("kind", ["regression", "logistic"])


@pytest.fixture
def model(study):
    def run(kind, predictors, lang="en", rows=slice(None), **keys):
        analysis = {
            "id": "m",
            "type": kind,
            "outcome": "y" if kind == "regression" else "ill",
            "predictors": predictors,
        }
        data = {"columns": {name: values[rows].tolist() for name, values in DATA.items()}}
        return study({"lang": lang, "data": data, "analyses": [analysis | keys]})

    return run


def said(found):
    def parts(block):
        match block:
            case Paragraph():
                return [block.text]
            case Bullets():
                return block.items
            case Figure():
                return [block.caption]
            case Table():
                return [block.note, *(cell for row in block.rows for cell in row.cells)]
        return []

    return " ".join(plain(text) for block in walk(found.document.blocks) for text in parts(block)).replace(
        "\u00a0", " "
    )


@both
def test_the_methods_name_what_was_corrected(model, kind):
    found = model(kind, ["three", "smoke"], patient="id")
    assert [c.small_sample for c in found.results["m"].coefficients] == [False, True, False]
    assert "CR2" in said(found) and "correction applied to three," in said(found)
    assert "CR2" not in said(model(kind, ["smoke", {"column": "race", "categorical": False}], patient="id"))


@both
@pytest.mark.parametrize("column", ["one", "two"])
@pytest.mark.parametrize(("lang", "reason"), [("en", "too few independent"), ("ja", "が少ないため")])
def test_what_one_or_two_patients_decide_is_withheld(model, kind, column, lang, reason):
    found = model(kind, [column, "x"], lang, patient="id")
    _, rare, other = found.results["m"].coefficients
    assert all(map(math.isnan, (rare.low, rare.high, rare.p))) and other.p < 0.05
    assert reason in said(found) and "p = —" not in said(found)


def test_a_rare_predictor_does_not_hide_a_clear_one(model):
    found = model("logistic", ["three", "x", "smoke"], patient="id")
    assert found.results["m"].terms[1].p < 0.001 and "no clear evidence" not in said(found)


def test_tests_of_residuals_are_not_shown_for_repeated_patients(model):
    assert "Breusch–Pagan, p" in said(model("regression", ["x"]))
    assert not {"Breusch–Pagan,", "(RESET,"} & set(
        said(model("regression", ["x"], patient="id")).replace("(B", "B").split()
    )


@both
@pytest.mark.parametrize("categorical", [None, True, False])
def test_codes_are_queried_until_the_spec_says_what_they_are(model, kind, categorical):
    declared = {} if categorical is None else {"categorical": categorical}
    found = model(kind, ["x", "smoke", {"column": "race", **declared}])
    assert [f.code for f in found.findings].count("coded_category") == (categorical is None)


@both
@pytest.mark.parametrize("others", [[], [{"column": "x", "per": 2}]])
def test_zero_and_one_read_as_two_groups(model, kind, others):
    found = model(kind, ["smoke", *others], by="site")
    assert found.results["m"].coefficients[1].name == "smoke"
    assert "smoke (1 vs 0)" in said(found)
    assert "per unit" not in said(found) and "fitted line" not in said(found)


def test_apparent_areas_of_subgroups_are_not_tested(model):
    found = model("logistic", ["x", "smoke"], by="site")
    *ratios, area = found.as_json()["analyses"]["m"]["subgroups"]["estimates"]
    assert all(ratio["heterogeneity"] for ratio in ratios)
    assert (area["heterogeneity"], area["pairs"], len(area["subgroups"])) == (None, [], 2)
    assert "Apparent AUCs were not tested" in said(found)


def test_the_methods_count_the_refits_by_firths_method(model):
    found = model("logistic", ["x", "one"], rows=slice(40), validate={"bootstrap": 40})
    count = found.results["m"].optimism.n_separated
    assert count and f"Of the 40 refits, {count} used Firth’s method" in said(found)


@both
def test_a_spline_of_many_zeros_is_fitted(model, kind):
    found = model(kind, [{"column": "pack_years", "spline": 4}])
    assert "knots at 1, 6.4, 46 and 86" in said(found)  # Hmisc::rcspline.eval(c(rep(0, 150), 1:90), nk = 4)
