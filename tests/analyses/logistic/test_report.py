import json
import re
from pathlib import Path

import numpy as np
import pytest
from scipy.special import expit

from statreport.document.blocks import Figure, Paragraph, plain, walk
from statreport.errors import Refusal
from statreport.results import as_json
from statreport.system.progress import watcher

FULL = [{"column": "age", "spline": 4}, "dose", "site", {"interaction": ["dose", "site"]}]


def blocks_of(study):
    return {block.id: block for block in walk(study.document.blocks) if hasattr(block, "id")}


def prose_of(study):
    return " ".join(plain(block.text) for block in walk(study.document.blocks) if isinstance(block, Paragraph))


def numbers_in(text):
    return [float(found.replace("−", "-")) for found in re.findall(r"−?\d+(?:\.\d+)?", text)]


def test_the_printed_equation_gives_back_the_risks_of_r(analysed, clinic):
    study = analysed(clinic, FULL)
    printed = [numbers_in(plain(row.cells[1]))[0] for row in blocks_of(study)["m-equation"].rows]
    k = numbers_in(re.search(r"The knots of age are (.*?)\. ", prose_of(study))[1])
    age, dose, site = (clinic[name][:5] for name in ("age", "dose", "site"))
    cubes = [np.maximum(age - knot, 0) ** 3 for knot in k]
    a = [(k[3] - knot) / (k[3] - k[2]) for knot in k]
    curved = [(cubes[j] - a[j] * cubes[2] + (a[j] - 1) * cubes[3]) / (k[3] - k[0]) ** 2 for j in (0, 1)]
    terms = [np.ones(5), age, *curved, dose, site == "b", site == "c", dose * (site == "b"), dose * (site == "c")]
    expected = json.loads((Path(__file__).parent / "reference.json").read_text())["full"]["fitted"]
    assert expit(np.array(printed) @ terms) == pytest.approx(expected, abs=1e-4)


def test_the_equation_of_a_timestamp_has_the_digits_that_it_needs(analysed, clinic):
    study = analysed({**clinic, "age": clinic["age"] + 1.7e9}, ["age"], predict=[{"age": 1.7e9 + 50}])
    rows = blocks_of(study)["m-equation"].rows
    intercept, slope = (numbers_in(plain(row.cells[1]).replace(",", ""))[0] for row in rows)
    risk = study.results["m"].predictions[0].risk.estimate
    assert expit(intercept + slope * (1.7e9 + 50)) == pytest.approx(risk, abs=1e-4)


def test_one_numeric_predictor_gets_six_panels_and_a_cutoff_that_owns_up(analysed, clinic):
    study = analysed(clinic, ["age"])
    assert [len(block.panels) for block in blocks_of(study).values() if isinstance(block, Figure)] == [6]
    assert "chosen from these same data" in prose_of(study)
    assert "Performance was apparent" in prose_of(study)
    assert "Observations were assumed to be independent" in prose_of(study)


def test_a_validated_model_has_every_block_that_a_checklist_points_to(analysed, clinic, lookalikes):
    study = analysed(clinic, FULL, validate={"bootstrap": 20}, validate_on=lookalikes)
    names = ("coefficients", "equation", "performance", "calibration", "decision", "roc", "external", "optimism")
    assert {f"m-{name}" for name in names} <= blocks_of(study).keys()


@pytest.mark.parametrize(
    ("values", "says"),
    [
        (lambda c: c["age"], "increased with"),
        (lambda c: -c["age"], "decreased with"),
        (lambda c: c["id"] % 5, "no clear evidence"),
    ],
)
def test_the_lead_follows_the_interval(analysed, clinic, values, says):
    assert says in plain(analysed({**clinic, "x": values(clinic)}, ["x"]).document.summary)


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("predictors", [["age"], ["site"], [{"column": "age", "spline": 3}], ["age", "sign"]])
def test_the_lesson_works_out_a_risk_that_the_model_predicts(analysed, fitted, clinic, lang, predictors):
    study = analysed(clinic, predictors, top={"lang": lang, "explain": True})
    opening = plain(blocks_of(study)["m-patient"].blocks[0].text)
    patient = dict(re.findall(r"(age|site|sign) = ([a-c]|[\d.]*\d)", opening))
    logit = numbers_in(plain(blocks_of(study)["m-worked"].rows[-1].cells[-1]))[0]
    assert expit(logit) == pytest.approx(
        fitted(clinic, predictors, predict=[patient]).predictions[0].risk.estimate, 1e-3
    )


def test_subgroups_are_compared_by_odds_ratio_and_area(analysed, clinic):
    rows = blocks_of(analysed(clinic, ["age"], by="site"))["m-subgroups-estimates"].rows
    assert "Odds ratio for age" in [plain(row.cells[0]) for row in rows]


def test_the_json_holds_no_rows(fitted, clinic, lookalikes):
    def values_published(rows):
        own, other = ({name: values[:rows] for name, values in data.items()} for data in (clinic, lookalikes))
        return json.dumps(as_json(fitted(own, ["age"], validate_on=other))).count(",")

    assert values_published(120) == values_published(240) < 240


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("ill", [[0, 1, 0], [0, 0, 1]])
def test_three_rows_give_a_whole_report(analysed, lang, ill):
    data, other = ({"x": x, "ill": ill} for x in ([1, 2, 3], [1.5, 2.5, 3.5]))
    study = analysed(data, ["x"], top={"lang": lang, "explain": True}, validate={"bootstrap": 20}, validate_on=other)
    assert study.results["m"].method == ("firth" if ill[2] else "ml")
    assert "—" not in prose_of(study)  # how an undefined number is printed


def test_a_level_that_the_model_never_met_is_refused(analysed, clinic):
    other = {**clinic, "site": np.where(clinic["site"] == "b", "z", clinic["site"])}
    with pytest.raises(Refusal, match='without the level "z"'):
        analysed(clinic, ["site"], validate_on=other)


def test_firths_method_has_a_limit(analysed):
    wards = [f"w{i}" for i in range(160)]
    with pytest.raises(Refusal, match="limit is 150"):
        analysed({"ward": wards * 2, "ill": np.arange(320) % 2}, [{"column": "ward", "levels": wards}])


def test_a_predictor_has_one_odds_ratio_in_the_table_and_the_forest_plot(analysed, clinic):
    data = {**clinic, "dose": clinic["dose"] + 1}
    blocks = blocks_of(analysed(data, ["age", {"column": "dose", "transform": "log"}]))
    rows = [f"{plain(row.cells[0])}: {plain(row.cells[1])}" for row in blocks["m-coefficients"].rows]
    assert len(rows) == 2 and all(row in blocks["m-forest"].alt for row in rows)


def test_a_level_for_each_patient_has_no_robust_error(fitted, clinic):
    with pytest.raises(Refusal, match="single patients"):
        fitted(clinic, ["site"], patient="site")


def test_an_absurd_value_in_other_data_is_refused(fitted, clinic):
    other = {**clinic, "age": np.append(1e200, clinic["age"][1:])}
    with pytest.raises(Refusal, match="too far"):
        fitted(clinic, [{"column": "age", "degree": 2}], validate_on=other)


def test_each_long_part_of_firths_method_shows_its_progress(fitted, clinic):
    counts = {}
    token = watcher.set(lambda items, task: counts.update({task: len(items)}) or items)
    try:
        fitted(clinic, ["age", "site"], method="firth", predict=[{"age": 60, "site": str(clinic["site"][0])}])
    finally:
        watcher.reset(token)
    width = 1 + len(set(clinic["site"]))
    assert counts == {"Finding intervals": width, "Testing terms": 2, "Predicting": 1, "Checking the straight lines": 1}
