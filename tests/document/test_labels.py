from dataclasses import replace

import pytest

from statreport.document.catalogues import SHIPPED
from statreport.document.labels import name_and_unit
from statreport.document.wording import Words
from statreport.evaluation.groups import GroupNames, group_phrases, groups_of, standing_alone
from statreport.report.naming import words_for
from statreport.spec.load import read_spec


@pytest.fixture
def words_of(tmp_path):
    def make(labels, more=""):
        spec = tmp_path / "spec.yaml"
        spec.write_text(f"data: d.csv\nlabels: {labels}\n{more}\nanalyses: [{{type: describe, columns: [x]}}]", "utf-8")
        return words_for(read_spec(spec), {}, SHIPPED)

    return make


@pytest.mark.parametrize("unit", ["lb", "years", "mg/dL", "kg/m²", "%", "mL/min/1.73 m²", "×10⁹/L", "/µL", "歳", "℃"])
def test_a_unit_is_parted_from_its_label(unit):
    assert name_and_unit(f"Value ({unit})") == name_and_unit(f"Value（{unit}）") == ("Value", unit)


@pytest.mark.parametrize("aside", ["CRP", "0/1", "30 days", "L", "log mg/dL", "per 10 years", "M/F", "術前", "1000"])
def test_other_brackets_stay_in_the_label(aside):
    assert name_and_unit(f"Value ({aside})") == (f"Value ({aside})", "")


def test_sentences_take_the_unit_and_axes_keep_it(words_of):
    words = words_of({"x": "Mother's weight (lb)"})
    assert (words.per(10, "x"), words.with_unit("x")) == ("per 10 lb", "Mother's weight (lb)")


def test_a_unit_stays_where_it_tells_labels_apart_or_the_column_has_another(words_of):
    assert words_of({"x": "Weight (kg)", "y": "Weight (lb)"}).label("x") == "Weight (kg)"
    assert words_of({"x": "Dose (mg)"}, "variables: {x: {unit: tablets}}").label("x") == "Dose (mg)"


KEPT = ["CRP", "pH", "eGFR", "hs-CRP", "bmi", "Glasgow Coma Scale", "Apgar score", "Crohn's disease", "Heart Score"]


@pytest.mark.parametrize(
    ("label", "opening", "inside"),
    [
        ("Mother's weight (lb)", "Mother's weight", "mother's weight"),
        ("Serum CRP", "Serum CRP", "serum CRP"),
        ("Hypertension", "Hypertension", "hypertension"),
        ("copeptin", "Copeptin", "copeptin"),
        *((label, label, label) for label in KEPT),
    ],
)
def test_a_label_takes_the_case_of_its_place(words_of, label, opening, inside):
    words = words_of({"x": label})
    pair = words.text("list.last", before=words.label("x"), item=words.label("x"))
    assert words.plain("list.next", before=pair, item=pair) == f"{opening} and {inside}, {inside} and {inside}"
    assert words.group(words.label("x")) == f"the “{opening}” group"


def test_a_level_that_starts_with_its_label_keeps_its_spelling(words_of):
    assert words_of({"x": "Stage"}).plain("list.last", before="Stage I", item="Stage II") == "Stage I and Stage II"


def test_japanese_groups():
    names = ["死亡", "女性", "男", "対照群", "喫煙者", "病期 = 2"]
    assert list(map(Words("ja").group, names)) == ["死亡群", "女性", "男性", "対照群", "喫煙者", "病期が2の群"]


def test_a_japanese_event_is_bracketed_only_where_it_is_no_noun():
    names = ["冠動脈疾患あり", "死亡", "異常なし", "転帰 = 2", "「転帰 = 2」"]
    assert list(map(Words("ja").event, names)) == ["冠動脈疾患", "死亡", "「異常なし」", "「転帰 = 2」", "「転帰 = 2」"]


def test_japanese_groups_with_and_without_are_divided_by_presence():
    words = Words("ja", labels={"dm": "糖尿病"})
    assert words.plain("grouping", column="dm", names=["糖尿病なし群", "糖尿病あり群"]) == "糖尿病の有無"
    assert words.plain("grouping", column="dm", names=["1型群", "2型群"]) == "糖尿病"


def test_a_bare_outcome_is_named_in_japanese():
    words = replace(Words("ja"), labels={"mi": "心筋梗塞の有無", "end": "転帰", "sex": "性別"})
    assert groups_of("mi", "1", "0", words) == GroupNames("心筋梗塞あり", "心筋梗塞なし")
    assert groups_of("end", "yes", "no", words) == GroupNames("イベントあり", "イベントなし")
    assert standing_alone("mi", ["no", "yes"], words) == ["心筋梗塞なし", "心筋梗塞あり"]
    assert standing_alone("sex", ["0", "1"], words) == ["性別 = 0", "性別 = 1"]


def test_yes_and_no_are_with_and_without_what_the_column_names(words_of):
    words = words_of({"x": "Diabetes", "s": "Smoker", "t": "Treatment"}).naming_rows("patients")
    assert group_phrases("x", ["0", "1"], words) == ["patients without diabetes", "patients with diabetes"]
    assert groups_of("x", "yes", "no", words) == GroupNames("Diabetes", "No diabetes")
    assert group_phrases("s", ["no", "yes"], words)[1] == "the “Smoker = yes” group"
    assert group_phrases("t", ["0", "1"], words)[1] == "the “Treatment = 1” group"
    assert group_phrases("x", ["1", "2"], words)[0] == "the “Diabetes = 1” group"
