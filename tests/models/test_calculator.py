"""The page's predictions are held to those of the engine, which is given the same values under `predict`."""

import json
from dataclasses import astuple, replace

import numpy as np
import polars as pl
import pytest
from scipy import stats

import statreport
from statreport.document import formatting
from statreport.document.blocks import Explorer, blocks_in, plain
from statreport.document.wording import Words
from statreport.models.serialised import serialised
from statreport.system.resources import TEMPLATES
from statreport.writers.printed import for_paper

EVERY_TERM = [
    "age",
    "sex",
    {"interaction": ["age", "sex"]},
    {"column": "bili", "transform": "log"},
    {"column": "bmi", "spline": 4},
    {"interaction": [{"column": "bmi", "spline": 4}, "diabetes"]},
    {"column": "dose", "transform": "sqrt"},
    {"column": "year", "degree": 3},
    "stage",
    "diabetes",
]
NAMES = ("age", "sex", "bili", "bmi", "diabetes", "dose", "year", "stage")
PATIENTS = [
    dict(zip(NAMES, values, strict=True))
    for values in [
        (55, "Female", 1.2, 24.5, 0, 3, 2010, "I"),
        (71.5, "Male", 6, 31, 1, 0, 2018.5, "III"),
        (104, "Male", 0.05, 38, 0, 12, 2022, "II"),
        (90, "Female", 16, 16, 1, 0, 2000.5, "II"),
    ]
]
LINEAR = {"type": "regression", "outcome": "pressure"}
FAMILIES = {
    "linear": LINEAR,
    "logistic": {},
    "poisson": {"type": "poisson", "outcome": "visits", "exposure": "time"},
    "imputed linear": LINEAR | {"impute": {"copies": 5}},
    "imputed logistic": {"impute": {"copies": 5}},
    "imputed poisson": {"type": "poisson", "outcome": "visits", "impute": {"copies": 5}},
}
EVALUATE = "([equation, row]) => statreport.equation.predict(equation, row)"


@pytest.fixture
def scripts(open_page, tmp_path):
    """A page with only the evaluator."""
    (tmp_path / "blank.html").write_text(
        "<!doctype html><link rel=icon href=data:,><script>var statreport = {}</script>"
    )
    page = open_page(tmp_path / "blank.html")
    page.add_script_tag(path=TEMPLATES / "scripts" / "equation.js")
    return page


@pytest.fixture
def calculator(open_page, tmp_path):
    def build(path):
        built = statreport.build(path, output=tmp_path / "site")
        return open_page(built["study"].page, "#m-calculator").locator("#m-calculator"), built.analyses["m"].model

    return build


def enter(form, patient):
    for field, value in zip(form.locator("input, select").all(), patient.values(), strict=True):
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(label=str(value))
        else:
            field.fill(str(value))


def readouts(form):
    return dict(form.locator("[data-live]").evaluate_all("all => all.map(e => [e.dataset.live, e.textContent])"))


def row_of(model, patient):
    variables = model.layout.variables
    return [v.levels.index(patient[name]) if v.levels else patient[name] for name, v in variables.items()]


def explorers(found):
    return blocks_in(found.document.blocks, Explorer)


@pytest.mark.parametrize("family", FAMILIES)
def test_the_page_gives_what_predict_gives(family, model_spec, calculator, tmp_path):
    path = model_spec(EVERY_TERM, {"confidence": 0.9}, predict=PATIENTS, **FAMILIES[family])
    if "imputed" in family:
        data = pl.read_csv(tmp_path / "using.csv")
        data.with_columns(bili="gappy").write_csv(tmp_path / "using.csv")
    form, model = calculator(path)
    equation = json.loads(form.locator(".sr-controls").get_attribute("data-constants"))["equation"]
    assert ("pooled" in equation["interval"]) == ("imputed" in family)
    assert [row.extrapolated for row in model.shown.predictions[::2]] == [False, True]
    for patient, expected in zip(PATIENTS, model.shown.predictions, strict=True):
        value, *individual = expected.values.values()
        found = form.page.evaluate(EVALUATE, [equation, row_of(model, patient)])
        assert found["value"] == pytest.approx(astuple(value), rel=1e-8)
        enter(form, patient)
        shown = readouts(form)
        assert (shown["estimate"], shown["bounds"]) == (formatting.parts(value).estimate, Words().bounds(value))
        for one in individual:
            assert found["individual"] == pytest.approx(astuple(one), rel=1e-8)
            assert shown["individual"] == Words().bounds(one)
        assert form.locator(".sr-callout").is_visible() == expected.extrapolated


def test_the_complementary_log_log_link_is_evaluated_alike(model_spec, study, scripts):
    model = study(model_spec(["age", "sex"], calculator=True)).results["m"].model
    use = replace(model.use, equation=replace(model.equation, link="cloglog"))
    expected = use.equation.intervals({"age": np.array([70.0]), "sex": np.array([1])}, 0.95)["risk"][:, 0]
    assert scripts.evaluate(EVALUATE, [serialised(use, 0.95), [70, 1]])["value"] == pytest.approx(expected, rel=1e-10)


@pytest.mark.parametrize("confidence", [0.5, 0.95, 0.9999])
def test_the_quantile_of_t_is_scipys(scripts, confidence):
    dfs, share = [0.4, 1, 2.7, 30, 400, 4999, 5001, 1e9], (1 + confidence) / 2
    interval = {"confidence": confidence, "z": stats.norm.ppf(share)}
    found = scripts.evaluate("([at, dfs]) => dfs.map(df => statreport.equation.criticalValue(at, df))", [interval, dfs])
    assert found == pytest.approx(stats.t.ppf(share, dfs), rel=1e-7)


def test_it_explains_warns_and_resets(model_spec, calculator):
    label = '<img src=x onerror="alert(1)"> $&'
    top = {"variables": {"age": {"label": label, "unit": "years"}}}
    form, model = calculator(model_spec(EVERY_TERM[:4], top, calculator=True))
    at_first, slopes = readouts(form), {c.name: c.estimate for c in model.shown.coefficients}
    age, bili = form.get_by_label(f"{label} (years)"), form.get_by_label("bili")
    start, sex = float(age.input_value()), form.get_by_label("sex").input_value()
    bili.fill(str(2 * float(bili.input_value())))
    age.fill(str(start + 30))
    of_age = 30 * (slopes["age"] + slopes["age:sex=Male"] * int(sex))
    assert form.locator(".sr-shares li").all_text_contents() == [
        f"{label} and sex together, since they interact×\u00a0{formatting.number(np.exp(of_age))}",
        f"bili×\u00a0{formatting.number(2 ** slopes['log(bili)'])}",
    ]
    for text, message in (("0", "must be above 0"), ("", "Enter a number for bili")):
        bili.fill(text)
        assert message in form.locator(".sr-callout").inner_text()
        assert readouts(form)["estimate"] == "—" and bili.get_attribute("aria-invalid") == "true"
    form.get_by_role("status").filter(has_text="Enter a number for bili").wait_for(state="attached")
    form.get_by_role("button").press("Enter")
    assert readouts(form) == at_first and not form.locator(".sr-callout").is_visible()
    assert form.locator("img").count() == 0
    form.page.set_viewport_size({"width": 320, "height": 600})
    assert form.page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize("keys", [{"method": "firth"}, {"patient": "pair"}])
def test_an_interval_that_needs_the_data_is_not_replaced_by_another(keys, model_spec, calculator):
    patient = {"age": 70, "bili": 9}
    form, model = calculator(model_spec(list(patient), predict=[patient], **keys))
    enter(form, patient)
    assert set(readouts(form)) == {"estimate", "setting"}
    assert readouts(form)["estimate"] == formatting.percent(model.shown.predictions[0].values["risk"].estimate)
    assert "statreport predict" in form.inner_text()


def test_on_paper_it_gives_the_typical_patients_prediction(model_spec, study):
    found = study(model_spec(["age", "sex"], calculator=True))
    typical = found.results["m"].model.use.typical
    at = {"age": typical["age"], "sex": ("Female", "Male")[int(typical["sex"])]}
    risk = study(model_spec(["age", "sex"], predict=[at])).results["m"].model.shown.predictions[0].values["risk"]
    bullets, note = for_paper(explorers(found), Words(names=("hosts",)))
    assert formatting.parts(risk).estimate in plain(bullets.items[0]) and Words().bounds(risk) in plain(
        bullets.items[0]
    )
    assert plain(note.text) == f"The prediction is for Age = {at['age']:g}, Sex = {at['sex']}."


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ({}, 0),
        ({"calculator": True}, 1),
        ({"thresholds": [0.2]}, 1),
        ({"validate": {"bootstrap": 20}}, 1),
        ({"thresholds": [0.2], "calculator": False}, 0),
    ],
)
def test_a_prediction_model_has_one_by_default(keys, count, model_spec, study):
    assert len(explorers(study(model_spec(["age", "sex"], **keys)))) == count


@pytest.mark.parametrize("points", [True, False])
def test_without_points_the_extremes_stay_out_of_the_page(points, model_spec, study):
    found = study(model_spec(["bili", "bmi"], {"points": points}, calculator=True))
    assert [extreme in repr(found.document) for extreme in ("16.053", "34.992")] == [points] * 2
