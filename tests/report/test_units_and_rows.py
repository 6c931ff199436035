"""Units, levels' labels and the word for a row reach every sentence, table and axis of the models' reports."""

import dataclasses
import re

import numpy as np
import pytest

from statreport.document.blocks import Span, plain
from statreport.document.wording import Words
from statreport.errors import Refusal

FORBIDDEN = {
    "en": r"\b[Rr]ows?\b(?<!term’s own row)|\b[Oo]bservations?\b|per unit|one unit|\d units",
    "ja": r"(?<![平移進])(?<!見出し)行(?![目っわ])|観測値|観測数|\d単位|\d例",
}
EXPECTED = {
    "en": [
        r"The slope was [\d.]+ mmHg per year \(95% CI",
        r"Slope per year\n[\d.]+ mmHg\n",
        r"residual standard deviation was [\d.]+ mmHg",
        r"\nAge \(years\)\n",
        r"\nResidual \(mmHg\)\n",
        r"age = 1 year,",
        r"Age, per 10 years",
        r"HbA1c, per percentage point",
        r"[\d.]+ percentage points per 1 mg/dL",
        r"Difference in HbA1c \(percentage points\)",
        r"knots at [\d., ]+ and [\d.]+ mg/dL",
        r"age ≥ \d+ years",
        r"Events per person-year \(95% CI\)",
        r"was \d+ person-years",
        r"with means of [\d.]+ mm and [\d.]+ mm",
        r"\nLength \(mm\)\n",
        r"Eyes with progression",
        r"In the subgroup diabetes = (Yes|No)",
        r"Sex \(Female vs Male\)",
        r"eyes came from \d+ patients",
        r"whose age was at least 20 years",
        r"Many eyes were dropped",
        r"All eyes\n",
    ],
    "ja": [
        r"年齢1歳あたり[\d.]+ mmHg（95%信頼区間",
        r"残差標準偏差は[\d.]+ mmHgであった",
        r"\n年齢（歳）\n",
        r"年齢（10歳あたり）",
        r"HbA1c（1ポイントあたり）",
        r"1 mg/dLあたり−?[\d.]+ポイント",
        r"年齢 ≥ \d+歳",
        r"1人年あたりの発生数",
        r"進行ありの眼数",
        r"サブグループ「糖尿病 = (あり|なし)」",
        r"性別：女性（基準：男性）",
        r"\d+眼は患者\d+人から",
        r"年齢が20歳以上",
    ],
}
# A column's English and Japanese label, and then its units.
NAMES = {
    "age": ("Age", "年齢", "years", "歳"),
    "iop": ("Pressure", "眼圧", "mmHg", "mmHg"),
    "a1c": ("HbA1c", "HbA1c", "%", "%"),
    "ldl": ("LDL", "LDL", "mg/dL", "mg/dL"),
    "time": ("Follow-up", "追跡期間", "person-years", "人年"),
    "length": ("Length", "眼軸長", "mm", "mm"),
}
LEVELS = {
    "worse": ("Progression", "進行", {0: "No", 1: "Yes"}, {0: "なし", 1: "あり"}),
    "diabetes": ("Diabetes", "糖尿病", {0: "No", 1: "Yes"}, {0: "なし", 1: "あり"}),
    "sex": ("Sex", "性別", {1: "Male", 2: "Female"}, {1: "男性", 2: "女性"}),
}
SEVERAL = [{"column": "age", "per": 10}, "a1c", "sex", {"column": "ldl", "spline": 3}]
WORSE = {"outcome": "worse", "positive": 1}
ANALYSES = [
    {"type": "regression", "outcome": "iop", "predictors": ["age"], "predict": [{"age": 1}], "by": "sex"},
    {"type": "regression", "outcome": "iop", "predictors": SEVERAL, "patient": "id"},
    {"type": "regression", "outcome": "a1c", "predictors": ["ldl", "age"], "standard_errors": "hc3"},
    {"type": "logistic", **WORSE, "predictors": ["age"], "by": "diabetes"},
    {"type": "logistic", **WORSE, "predictors": SEVERAL, "validate": {"bootstrap": 100}, "checklist": "tripod"},
    {"type": "poisson", "outcome": "bleeds", "predictors": ["age"], "exposure": "time", "predict": [{"age": 50}]},
    {"type": "poisson", **WORSE, "predictors": ["age", "sex"], "patient": "id"},
    {"type": "validation", **WORSE, "probability": "risk", "patient": "id", "checklist": "tripod"},
    {"type": "mixture", "column": "length"},
]


def invented_eyes(n=200):
    rng = np.random.default_rng(1)
    age = rng.integers(18, 80, n)
    risk = 1 / (1 + np.exp((50 - age) / 15))
    columns = {
        "id": np.arange(n) // 2,
        "row_id": np.arange(n),
        "age": age,
        "iop": 10 + 0.1 * age + rng.normal(0, 2, n),
        "a1c": rng.normal(6, 1, n),
        "ldl": rng.normal(120, 25, n),
        "time": rng.integers(1, 5, n),
        "length": rng.normal(23, 0.5, n) + 4 * (np.arange(n) % 3 == 0),
        "sex": rng.integers(1, 3, n),
        "diabetes": 1 * (np.arange(n) < 16),
        "worse": rng.binomial(1, risk),
        "bleeds": rng.poisson(2, n),
        "risk": risk,
    }
    written = {name: values.round(3).tolist() for name, values in columns.items()}
    return written | {"ldl": [None] * 40 + written["ldl"][40:]}


def spec_of(lang, rows, analyses):
    ja = lang == "ja"
    variables = {name: {"label": words[ja], "unit": words[2 + ja]} for name, words in NAMES.items()}
    variables |= {name: {"label": words[ja], "levels": words[2 + ja]} for name, words in LEVELS.items()}
    data = {"columns": invented_eyes(), "where": {"age": {"min": 20}}}
    return {"lang": lang, "rows": rows, "explain": True, "data": data, "variables": variables, "analyses": analyses}


def texts(part):
    """Every sentence, cell, axis and legend."""
    if isinstance(part, tuple) and part and all(isinstance(item, Span) for item in part):
        yield plain(part)
    elif isinstance(part, str):
        yield part
    elif isinstance(part, tuple | list):
        for item in part:
            yield from texts(item)
    elif isinstance(part, dict):
        yield from texts(list(part.values()))
    elif isinstance(part, np.ndarray):
        yield from texts(part.tolist())
    elif dataclasses.is_dataclass(part):
        yield from texts([getattr(part, field.name) for field in dataclasses.fields(part) if field.name != "id"])


def read(found):
    return "\n".join(texts(found.document.blocks))


@pytest.mark.parametrize(("lang", "rows"), [("en", "eyes"), ("ja", "眼")])
def test_every_model_speaks_in_the_units_and_of_the_rows_of_the_spec(study, lang, rows):
    text = read(study(spec_of(lang, rows, ANALYSES)))
    assert [line for line in text.split("\n") if re.search(FORBIDDEN[lang], line)] == []
    assert [phrase for phrase in EXPECTED[lang] if not re.search(phrase, text)] == []


@pytest.mark.parametrize(("lang", "rows"), [("en", "patients"), ("en", "Older people"), ("ja", "例"), ("ja", "人")])
def test_repeated_rows_cannot_be_called_people(study, lang, rows):
    with pytest.raises(Refusal, match={"en": "would be counted more than once", "ja": "重複して数えられ"}[lang]):
        study(spec_of(lang, rows, [ANALYSES[0] | {"patient": "id"}]))


def test_patients_who_have_one_row_each_are_counted_once(study):
    text = read(study(spec_of("en", "patients", [ANALYSES[0] | {"patient": "row_id"}])))
    assert "No patient was included more than once" in text
    assert not re.search(r"from \d+ patients|contributed one patient", text)


@pytest.mark.parametrize(
    ("lang", "unit", "one", "many", "per_one", "per_ten"),
    [
        ("en", "", "1", "2.50", "per unit", "per 10 units"),
        ("en", "pack-years", "1 pack-year", "2.50 pack-years", "per pack-year", "per 10 pack-years"),
        ("en", "kg/m²", "1 kg/m²", "2.50 kg/m²", "per 1 kg/m²", "per 10 kg/m²"),
        ("en", "ms", "1 ms", "2.50 ms", "per 1 ms", "per 10 ms"),
        ("en", "beats/min", "1 beat/min", "2.50 beats/min", "per 1 beat/min", "per 10 beats/min"),
        ("en", "%", "1%", "2.50%", "per percentage point", "per 10 percentage points"),
        ("en", "10⁹/L", "1 × 10⁹/L", "2.50 × 10⁹/L", "per 10⁹/L", "per 10 × 10⁹/L"),
        ("ja", "", "1", "2.50", "1単位あたり", "10単位あたり"),
        ("ja", "歳", "1歳", "2.50歳", "1歳あたり", "10歳あたり"),
        ("ja", "µg/L", "1 µg/L", "2.50 µg/L", "1 µg/Lあたり", "10 µg/Lあたり"),
        ("ja", "years", "1 year", "2.50 years", "1 yearあたり", "10 yearsあたり"),
    ],
)
def test_a_unit_beside_a_number(lang, unit, one, many, per_one, per_ten):
    words = Words(lang, units={"x": unit})
    assert (words.amount(1, "x"), words.amount(2.5, "x"), words.amount("High", "x")) == (one, many, "High")
    assert (words.per(1, "x"), words.per(10, "x")) == (per_one, per_ten)
