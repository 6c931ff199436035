"""`by`. The data are invented, and the expected values come from R, by the calls in the comments."""

import numpy as np
import pytest

from statreport.analyses import regression
from statreport.document.blocks import Figure, Paragraph, Table, plain, walk
from statreport.document.wording import Words
from statreport.engine.analysis import Analysis
from statreport.errors import Refusal
from statreport.stats.heterogeneity import heterogeneity
from statreport.stats.shares import equal_shares

X = [1, 2, 3, 4, 5, 6]
ROWS = {
    "x": X * 2,
    "y": [2, 4, 5, 4, 6, 9, 7, 5, 6, 3, 4, 1],
    "ill": [0, 0, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0],
    "site": ["a"] * 6 + ["b"] * 6,
    "id": [1, 2, 3, 4, 5, 6] * 2,
}
LINE = {"id": "it", "type": "regression", "outcome": "y", "predictors": ["x"], "by": "site"}
MARKER = {"id": "it", "type": "diagnostic", "outcome": "ill", "markers": ["x"], "by": "site"}


def spec(analysis, lang="en", **columns):
    return {"lang": lang, "data": {"columns": ROWS | columns}, "analyses": [analysis]}


def test_welchs_correction_agrees_with_a_one_way_analysis():
    # oneway.test(c(1, 2, 3, 2, 4, 6, 5, 8, 11) ~ gl(3, 3))
    test = heterogeneity([2, 4, 8], [sd / 3**0.5 for sd in (1, 2, 3)], [2, 2, 2])
    assert test.p == pytest.approx(0.0976533512053, rel=1e-9)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_slopes_are_fitted_in_each_subgroup_and_compared(study, lang):
    found = study(spec(LINE, lang))
    (slope,) = found.subgroups["it"].estimates
    # lm(y ~ x) in each site; the difference over its standard error, on Welch's degrees of freedom.
    assert [member.value.estimate for member in slope.subgroups] == pytest.approx([8 / 7, -36 / 35])
    assert (slope.pairs[0].p, slope.heterogeneity.p) == pytest.approx((0.00042770915315,) * 2, rel=1e-9)
    assert "it-subgroups-forest" in [block.id for block in walk(found.document.blocks) if isinstance(block, Figure)]
    assert found.as_json()["analyses"]["it"]["subgroups"]["levels"][1]["results"]["n"] == 6


def test_two_areas_are_compared_on_the_logit_scale(study):
    # The areas are 8/9 and 5/9. DeLong's variances are 2/81 and 8/81; Newcombe's for 8/9 in 3 + 3 is smaller.
    [area] = study(spec(MARKER)).subgroups["it"].estimates
    z = np.log(8 / (5 / 4)) / np.sqrt(2 / 81 / (8 / 81) ** 2 + 8 / 81 / (20 / 81) ** 2)
    assert (area.pairs[0].statistic, area.heterogeneity.statistic) == pytest.approx((z, z * z))


def test_subgroups_that_share_patients_are_not_tested_against_each_other(study):
    found = study(spec({**LINE, "patient": "id"})).subgroups["it"]
    assert (found.independent, found.estimates[0].heterogeneity) == (False, None)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_subgroup_that_cannot_be_analysed_is_named_and_spares_the_others(study, lang):
    found = study(spec(MARKER, lang, site=["a"] * 6 + ["b"] * 4 + ["c", None])).subgroups["it"]
    assert [(level.name, level.results is None) for level in found.levels] == [("a", False), ("b", False), ("c", True)]
    assert found.n_dropped == 1


def test_a_predictor_cannot_also_split_the_rows(study):
    with pytest.raises(Refusal, match="cannot also split the rows"):
        study(spec({**LINE, "by": "x"}))


def block(done, kind, name):
    return next(b for b in walk(done.document.blocks) if isinstance(b, kind) and b.id == f"it-{name}")


def paragraphs(done):
    return " ".join(plain(b.text) for b in walk(done.document.blocks) if isinstance(b, Paragraph))


def invented(n, subgroups):
    """Every subgroup is drawn from one population."""
    random = np.random.default_rng(4)
    ill = np.arange(n) // subgroups % 3 == 0
    x = (2 * ill + random.normal(size=n)).round(3)
    columns = {
        "ill": ill.astype(int),
        "x": x,
        "risk": (1 / (1 + np.exp(2 - x))).round(4),
        "site": np.arange(n) % subgroups,
    }
    return {"columns": {name: values.tolist() for name, values in columns.items()}}


def test_many_areas_are_compared_on_the_logit_scale(study):
    found = study({"data": invented(9000, 30), "analyses": [MARKER]}).subgroups["it"]
    areas, errors = np.array([(m.value.estimate, m.value.se) for m in found.estimates[0].subgroups]).T
    logits, weights = np.log(areas / (1 - areas)), (areas * (1 - areas) / errors) ** 2
    q = weights @ (logits - np.average(logits, weights=weights)) ** 2
    assert found.estimates[0].heterogeneity.statistic == pytest.approx(q)


def test_calibration_slopes_are_subtracted_although_their_ideal_is_one(study):
    judged = {"id": "it", "type": "validation", "outcome": "ill", "probability": "risk", "by": "site"}
    table = block(study({"data": invented(300, 2), "analyses": [judged]}), Table, "subgroups-pairs")
    assert [plain(row.cells[0]) for row in table.rows if row.role != "heading"] == ["0 − 1"] * 3


def test_no_difference_is_claimed_only_for_what_was_tested(study):
    text = paragraphs(study(spec({**MARKER, "cutoffs": [{"value": 3}]}, ill=[0, 0, 0, 1, 1, 1] * 2)))
    assert "do not show a difference between the subgroups in “Sensitivity" in text
    assert "No test was made of “AUC of x”." in text


def test_accuracy_at_a_chosen_cutoff_is_not_compared_and_the_methods_say_so(study):
    done = study(spec(MARKER))
    assert [estimate.name for estimate in done.subgroups["it"].estimates] == ["AUC of x"]
    assert "chosen from the data was not compared between subgroups" in paragraphs(done)


@pytest.mark.parametrize(("lang", "named"), [("en", "Fisher’s exact test"), ("ja", "Fisherの正確検定")])
def test_sensitivities_are_compared_by_fishers_test(study, lang, named):
    columns = {"site": list("aaaabbbb"), "ill": [1, 1, 0, 0] * 2, "x": [1, 0] * 4, "n": [56, 14, 9, 41, 48, 32, 9, 41]}
    analysis = {**MARKER, "cutoffs": [{"value": 1}]}
    done = study({"lang": lang, "data": {"columns": columns, "frequency": "n"}, "analyses": [analysis]})
    _, sensitivity, specificity = done.subgroups["it"].estimates
    # fisher.test(matrix(c(56, 14, 48, 32), 2))
    assert (sensitivity.heterogeneity.p, specificity.heterogeneity.p) == pytest.approx((0.01252113, 1))
    # Newcombe's (1998) worked example of 56/70 − 48/80, by his method 10.
    difference = sensitivity.pairs[0].difference
    assert (difference.low, difference.high) == pytest.approx((0.0524, 0.3339), abs=5e-5)
    assert named in paragraphs(done)


def test_three_shares_are_compared_by_pearsons_test_or_fishers():
    # prop.test(c(15, 30, 22), c(40, 50, 45))
    # fisher.test(rbind(c(1, 5, 9), c(4, 2, 1)))
    assert equal_shares([(15, 40), (30, 50), (22, 45)]).p == pytest.approx(0.1046084)
    assert equal_shares([(1, 5), (5, 7), (9, 10)]).p == pytest.approx(0.03396191012)


def test_a_subgroup_without_an_estimate_keeps_its_line_and_the_reason_is_given(study):
    done = study(spec(MARKER, site=["a"] * 6 + ["b"] * 5 + ["c"]))
    assert [plain(cell) for cell in block(done, Table, "subgroups-estimates").rows[-1].cells] == ["c", "1", "—", ""]
    assert f"The subgroup c could not be analysed: {done.subgroups['it'].levels[2].refused}" in paragraphs(done)


def three_sites(kind, predictors, lang="en", **keys):
    """Site c has nobody in the arm p."""
    random = np.random.default_rng(2)
    site, arm = np.repeat(list("abc"), 120), np.tile(list("pqr"), 120)
    arm[(site == "c") & (arm == "p")] = "q"
    dose = random.normal(5000, 1500, 360).round()
    signal = dose / 2000 + random.normal(size=360)
    y = signal.round(3) if kind == "regression" else (signal > 2.5).astype(int)
    columns = {name: values.tolist() for name, values in {"site": site, "arm": arm, "dose": dose, "y": y}.items()}
    analysis = {"id": "it", "type": kind, "outcome": "y", "predictors": predictors, "by": "site", **keys}
    return {"lang": lang, "data": {"columns": columns}, "analyses": [analysis]}


MODELS = pytest.mark.parametrize("kind", ["regression", "logistic"])
ARMS = ["arm", {"column": "arm", "reference": "p"}, {"column": "arm", "levels": ["p", "q", "r"]}]


@MODELS
@pytest.mark.parametrize("arms", ["p", "pr"])
def test_a_prediction_at_a_level_that_a_subgroup_lacks_costs_it_that_prediction_alone(study, kind, arms):
    asked = [{"dose": 5000, "arm": arm} for arm in arms]
    a, _, c = study(three_sites(kind, ["dose", "arm"], predict=asked)).subgroups["it"].levels
    assert [row.at["arm"] for row in a.results.predictions] == list(arms)
    assert [row and row.at["arm"] for row in c.results.predictions] == [None, "r"][: len(arms)]


@MODELS
@pytest.mark.parametrize("arm", ARMS)
def test_a_subgroup_without_the_reference_level_keeps_its_other_estimates_and_is_named(study, kind, arm):
    done = study(three_sites(kind, ["dose", arm]))
    dose, q, r, *_ = done.subgroups["it"].estimates
    assert [len(estimate.subgroups) for estimate in (dose, q, r)] == [3, 2, 2]
    assert (
        f"The subgroup c is left out of the comparison of “{q.name}” and “{r.name}”, and of any test of it, "
        f"for lack of {'patients' if kind == 'logistic' else 'observations'} "
        "with that level or with the reference level."
    ) in paragraphs(done)


def test_the_japanese_report_names_it_too(study):
    assert "cは、該当する水準または基準水準のデータがない" in paragraphs(
        study(three_sites("regression", ["arm"], "ja"))
    )


@MODELS
def test_subgroups_are_compared_in_the_step_of_the_main_table(study, kind):
    done = study(three_sites(kind, ["dose"]))
    found = done.subgroups["it"]
    label, shown, *_ = map(plain, block(done, Table, "coefficients").rows[-1].cells)
    assert label == "Dose, per 1,000"
    assert found.estimates[0].name.endswith("for dose, per 1,000")
    assert float(shown.split()[0]) == pytest.approx(found.estimates[0].overall.estimate, rel=0.005)
    slopes = np.array([1000 * level.results.coefficients[1].estimate for level in found.levels])
    expected = slopes if kind == "regression" else np.exp(slopes)
    assert [member.value.estimate for member in found.estimates[0].subgroups] == pytest.approx(expected)


def test_a_slopes_panel_says_what_it_estimates(study):
    assert block(study(spec(LINE)), Figure, "subgroups-forest").panels[0].title == "Difference in y for x, per unit"


def test_an_analysis_that_names_nothing_to_compare_is_still_repeated_in_each_subgroup(study, monkeypatch):
    full = regression.ANALYSIS
    bare = Analysis(full.spec, full.run, full.report, shared_wording=full.shared_wording)
    monkeypatch.setattr(regression, "ANALYSIS", bare)
    done = study(spec(LINE))
    assert [level.results.n for level in done.subgroups["it"].levels] == [6, 6]
    assert "no single estimate to set side by side" in paragraphs(done)


def test_the_results_paragraph_gives_each_subgroup_and_the_test_between_them(study):
    done = study(three_sites("regression", ["dose"]))
    (dose,) = done.subgroups["it"].estimates
    shown = [Words().full(member.value) for member in dose.subgroups]
    said = f"was {shown[0]} in the “a” group, {shown[1]} in the “b” group and {shown[2]} in the “c” group (p"
    assert said in paragraphs(done)
