"""What a report says of a validated model, and of an event that need not be death."""

from pathlib import Path

import pytest
import yaml

from statreport.document.blocks import Paragraph, Section, plain
from statreport.pipeline import analyse

LIVER = Path(__file__).parents[2] / "specs" / "data" / "liver.csv"
OUTCOME = {"outcome": "status", "positive": "died", "negative": ["alive", "transplant"]}
LOGISTIC = {"type": "logistic", **OUTCOME, "predictors": ["age", "albumin"]}
COX = LOGISTIC | {"type": "cox", "time": "days"}
HELD_OUT = {"validate_on": {"where": {"arm": ["not randomised"]}}}


def paragraphs(blocks):
    for block in blocks:
        if isinstance(block, Section):
            yield from paragraphs(block.blocks)
        elif isinstance(block, Paragraph):
            yield plain(block.text)


@pytest.fixture
def said(tmp_path):
    def read(*analyses, lang="en"):
        spec = {"lang": lang, "data": {"path": str(LIVER)}, "analyses": list(analyses)}
        (tmp_path / "spec.yaml").write_text(yaml.safe_dump(spec), "utf-8")
        return list(paragraphs(analyse(tmp_path / "spec.yaml").document.blocks))

    return read


@pytest.mark.parametrize("model", [LOGISTIC, COX])
@pytest.mark.parametrize("validation", [HELD_OUT, {"validate": {"bootstrap": 50}}])
def test_a_validated_model_leads_with_its_performance(said, model, validation):
    lead = said(model | validation)[0]
    assert lead.startswith("A model based on age and albumin predicted")
    assert " ratio" not in lead.partition("The hazard ratio appeared to change")[0]


@pytest.mark.parametrize("model", [LOGISTIC, COX])
def test_a_focus_still_leads(said, model):
    assert "ratio" in said(model | HELD_OUT | {"focus": "albumin"})[0]


def test_shared_validation_rows_are_named_by_each_model_and_accounted_for_once(said):
    text = said(LOGISTIC | HELD_OUT, COX | HELD_OUT)
    named = "The validation data were the patients whose arm was not randomised. "
    named += "They were left out of the development data."
    assert sum(named in paragraph for paragraph in text) == 4  # under each lead, and in each account of methods
    assert sum(paragraph.startswith("The validation data come from") for paragraph in text) == 1


def test_different_validation_rows_have_an_account_each(said):
    text = said(LOGISTIC | HELD_OUT, COX | {"validate_on": {"where": {"arm": ["placebo"]}}})
    assert sum(paragraph.startswith("The validation data come from") for paragraph in text) == 2


def test_a_validation_file_is_named(said, tmp_path):
    (tmp_path / "later.csv").write_text(
        "status,age,albumin\n"
        + "".join(f"{'died' if i % 3 else 'alive'},{40.25 + i},{3 + i % 7 / 10}\n" for i in range(40))
    )
    assert "The validation data were the patients in later.csv." in said(LOGISTIC | {"validate_on": "later.csv"})


@pytest.mark.parametrize(("lang", "word"), [("en", "surviv"), ("ja", "生存")])
@pytest.mark.parametrize("at", [[], [1000]])
def test_curves_name_the_event_and_speak_of_survival_only_if_it_is_death(said, lang, word, at):
    curves = {"type": "survival", **OUTCOME, "time": "days", "by": "sex", "at": at}
    assert word in said(curves, lang=lang)[0]
    text = said(curves | {"positive": "transplant", "negative": ["alive", "died"]}, lang=lang)
    assert "transplant" in text[0]
    assert word not in " ".join(text).lower()
