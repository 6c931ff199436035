"""What a model's report says when its keys are used together, on the invented data of nomogram.R."""

import html
import re

import pytest

import statreport


@pytest.fixture
def built(model_spec):
    return lambda *arguments, **keys: statreport.build(model_spec(*arguments, **keys), output=None)


def text_of(build):
    return " ".join(html.unescape(re.sub(r"(?s)<(script|style|svg)\b.*?</\1>|<[^>]+>", "", build.html)).split())


@pytest.mark.parametrize("prevalence", [0.05, 0.1, 0.3])
def test_treating_all_gains_nothing_at_a_threshold_equal_to_the_stated_prevalence(study, model_spec, prevalence):
    found = study(model_spec(["age", "bili"], prevalence=prevalence, thresholds=[prevalence])).results["m"].performance
    assert found.net_benefit[0].treat_all == 0
    assert (found.prevalence, found.null_brier) == (prevalence, prevalence * (1 - prevalence))


def test_case_control_data_need_not_estimate_the_overall_risk(study, model_spec):
    def said(**keys):
        data = {"columns": {"x": [0] * 60 + [1] * 60, "died": [1] * 10 + [0] * 60 + [1] * 50}}
        done = study(model_spec(["x"], {"data": data}, thresholds=[0.2], **keys))
        return [finding.message for finding in done.findings if finding.code == "few_events"]

    assert "ask for 385 patients" in said()[0]  # 1.96² × 0.5 × 0.5 / 0.05²
    assert said(prevalence=0.1) == []


@pytest.mark.parametrize("keys", [{"focus": "stage"}, {"base": ["age"]}])
def test_one_level_does_not_stand_for_a_category_in_the_lead(built, keys):
    assert "For stage, the adjusted" not in text_of(built(["age", "stage"], **keys))


def test_a_category_of_two_levels_leads_with_its_ratio(built):
    assert re.search(
        r"The adjusted odds ratio was [^a-z]+ for male sex \(vs female\)", text_of(built(["age", "sex"], focus="sex"))
    )


def test_without_an_intercept_the_levels_are_not_called_differences(built):
    keys = {"type": "regression", "outcome": "pressure", "intercept": False}
    assert "is given as means, not differences" in text_of(built(["stage", "sex", "age"], unadjusted=True, **keys))
    with pytest.raises(statreport.Refused, match="would not compare its levels"):
        built(["stage", "sex"], focus="stage", **keys)
    assert built(["stage", "sex"], focus="sex", **keys).analyses["m"].focus_test.df == 1


@pytest.mark.parametrize(
    ("lang", "sentences"),
    [
        ("en", ["1 patient with no value of the outcome.", "with no missing value was fitted once, without pooling"]),
        ("ja", ["目的変数が欠測の1例は除外した。", "補完と統合を要しなかった"]),
    ],
)
def test_the_methods_say_what_was_left_out_and_what_was_pooled(built, lang, sentences):
    columns = {
        "died": [row % 3 % 2 if row != 9 else None for row in range(60)],
        "x": [row * 7 % 11 for row in range(60)],
        "z": [row * 5 % 13 if row % 10 != 4 else None for row in range(60)],
    }
    said = text_of(
        built(["x", "z"], {"data": {"columns": columns}, "lang": lang}, unadjusted=True, impute={"copies": 5})
    )
    assert [sentence for sentence in sentences if sentence not in said] == []


def test_the_methods_do_not_deny_imputing_where_only_the_validation_data_have_gaps(built):
    ages = [40 + row if row % 8 != 3 else None for row in range(40)]
    other = {"columns": {"died": [row % 3 % 2 for row in range(40)], "age": ages}}
    said = text_of(built(["age"], impute={"copies": 5}, validate_on=other))
    assert "was fitted to, so none was imputed there." in said and "in the validation data were imputed" in said


def test_predict_speaks_the_language_of_the_spec(model_spec, command, tmp_path, caplog):
    spec = model_spec(["age", "bili"], {"lang": "ja"})
    (tmp_path / "new.csv").write_text("age,bili\n50,1\n60,\n55,2\n")
    ran = command("predict", spec, "new.csv", "-o", "out.csv")
    assert "out.csvに書き出しました" in ran.out and "3行のうち2行の予測値を求めました。" in ran.out
    statreport.predict(spec, tmp_path / "new.csv")
    assert "1行は予測できませんでした。" in caplog.text
