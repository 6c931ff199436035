import json

import pytest

from statreport.document.blocks import Figure, Paragraph, Table, plain, walk


def parts(found):
    return {block.id: block for block in walk(found.document.blocks) if isinstance(block, Table | Figure)}


def prose(found):
    return " ".join(plain(block.text) for block in walk(found.document.blocks) if isinstance(block, Paragraph))


def codes(found):
    return {finding.code: finding.message for finding in found.findings}


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("model", ["linear", "logistic", "rates", "risks"])
def test_every_family_accounts_for_its_gaps_and_says_nothing_of_complete_data(imputed, columns, model, lang):
    columns["ill"][0] = columns["visits"][0] = None
    found = imputed(model, {"lang": lang, "explain": True})
    assert {"fit-missing", "fit-imputed", "fit-complete-cases"} <= parts(found).keys()
    assert "Barnard–Rubin" in prose(found)
    for false in (
        "with no missing value",
        "residual degrees of freedom",
        "F test",
        " 欠測のない",
        "残差自由度",
        "F検定",
    ):
        assert false not in prose(found)


def test_the_rows_imputed_are_counted_without_those_of_no_weight(imputed, columns):
    columns["w"][columns["marker"].index(None)] = 0
    rows = zip(*(columns[name] for name in ("score", "w", "marker", "stage")), strict=True)
    count = sum(bool(score and weight) and None in predictors for score, weight, *predictors in rows)
    found = imputed("weighted")
    assert found.notes == (f"fit: values were imputed in {count} rows.",)
    assert f"Values were imputed in {count} observations" in prose(found).replace("\u00a0", " ")
    [account] = (table for name, table in parts(found).items() if name.endswith("row_account"))
    assert list(map(plain, account.rows[-1].cells)) == ["Of those, with an imputed value", str(count)]


def test_a_regression_shows_no_imputed_value_as_data(imputed):
    found = imputed(report={"explain": True}, predictors="marker")
    figures = [name for name, part in parts(found).items() if isinstance(part, Figure)]
    assert figures == ["fit-imputed", "fit-residuals"] and "fit-anova" not in parts(found)
    assert "first imputed data set" in plain(parts(found)["fit-residuals"].caption)
    result = json.loads(found.json_text())["analyses"]["fit"]
    assert result["sums_of_squares"] is result["df_tests"] is result["terms"][0]["sum_of_squares"] is None


def test_the_figure_does_not_give_an_extreme_value_away(imputed, columns):
    columns["marker"][0] = 987.6
    histogram = parts(imputed(report={"points": False}))["fit-imputed"].panels[0]
    assert max(x for layer in histogram.layers for x in layer.data["x"]) < 10


def test_a_level_that_no_complete_row_has_leaves_the_comparison_out(imputed, columns):
    columns["marker"] = [None if s == "I" else m for m, s in zip(columns["marker"], columns["stage"], strict=True)]
    table = parts(imputed())["fit-complete-cases"]
    assert len(table.header) == 3 and "could not be fitted" in plain(table.note)


def test_the_reviewer_asks_for_copies_and_doubts_a_column_that_is_mostly_imputed(imputed, columns):
    assert "few_copies" in codes(imputed())
    assert not codes(imputed(impute=True))
    columns["marker"][:80] = [None] * 80
    assert "marker" in codes(imputed())["mostly_imputed"]


def test_imputing_is_advised_only_where_it_would_keep_the_rows(imputed, columns):
    assert "impute: true" in codes(imputed(impute=False))["many_dropped"]
    assert "impute" not in codes(imputed(impute=False, patient="id"))["many_dropped"]
    columns["score"][:60] = [None] * 60
    assert "impute" not in codes(imputed())["many_dropped"]
