"""Units, levels' labels and the rows' noun in the wording."""

import re
from pathlib import Path

import pytest

from statreport.document.blocks import Explorer, Figure, Paragraph, Table, plain, walk

DATA = str(Path(__file__).parent / "invented.csv")


@pytest.fixture
def text_of(study):
    """The words of the chapter, up to the account of the data."""

    def text(lang, unit="ng/L", rows="eyes", **keys):
        variables = {"enzyme": {"label": "Troponin", "unit": unit}, "ill": {"levels": {0: "Well", 1: "Infarct"}}}
        analysis = {"id": "test", "type": "diagnostic", "outcome": "ill", "positive": 1, "markers": ["enzyme"]}
        analysis |= {"cutoffs": [{"value": 14}, {"between": [3, 9]}, {"outside": [1, 9]}], "bands": [2, 5], **keys}
        spec = {"lang": lang, "rows": rows, "explain": True, "variables": variables, "data": DATA}
        found = []
        for block in walk(study({**spec, "analyses": [analysis]}).document.blocks):
            if getattr(block, "id", "") == "sources":
                break
            match block:
                case Paragraph():
                    found.append(plain(block.text))
                case Table():
                    found += map(plain, (block.caption, block.note, *block.header))
                case Figure():
                    found += [plain(block.caption), block.alt]
                case Explorer():
                    found += [plain(block.hint), *(control.label for control in block.controls)]
        return "\n".join(found).replace("\u00a0", " ")

    return text


@pytest.mark.parametrize(
    ("lang", "unit", "phrases"),
    [
        ("en", "ng/L", ["≥ 14 ng/L", "3 to 9 ng/L", "≤ 1 ng/L or ≥ 9 ng/L", "per 1 ng/L", "Cutoff (ng/L)"]),
        ("en", "ng/L", ["Troponin (ng/L)\nInfarct\nWell", "A cutoff of 14 ng/L", "At a value of 14 ng/L"]),
        ("en", "days", ["≤ 1 day or ≥ 9 days"]),
        ("en", "%", ["≥ 14%"]),
        ("ja", "ng/L", ["14 ng/L以上", "Troponin（ng/L）", "カットオフ値（ng/L）", "1 ng/L増えるごと"]),
        ("ja", "歳", ["14歳以上"]),
    ],
)
def test_values_have_their_unit(text_of, lang, unit, phrases):
    text = text_of(lang, unit)
    assert [phrase for phrase in phrases if phrase not in text] == []


@pytest.mark.parametrize("keys", [{}, {"patient": "patient", "markers": ["enzyme", "grade"]}])
def test_rows_are_called_what_the_spec_calls_them(text_of, keys):
    keys = {**keys, "validate_on": {"where": {"site": ["south"]}}}
    english = text_of("en", **keys).replace("Along the rows", "")
    assert "eyes with the condition (Infarct)" in english
    assert not re.findall(r"(?i).{20}\b(?:rows?|observations?|measurements|people)\b", english)
    japanese = text_of("ja", rows="眼", **keys)
    assert re.search(r"Infarct群\d+眼", japanese)
    assert not re.findall(r".{9}(?:\d[行件]|(?:各|複数の|患者の)観測値|すべての行)", japanese)
