"""A report opens with what a paper would print, and the author can choose, caption and add to that."""

import numpy as np
import pytest

from statreport.document.blocks import (
    Bullets,
    Figure,
    Paragraph,
    Section,
    Span,
    Table,
    blocks_in,
    numbered_in,
    parts_in,
    plain,
)
from statreport.errors import Refusal
from statreport.hosts.parts import Choice, Page
from statreport.hosts.reports import HostedReports
from statreport.system.resources import EXAMPLES

RNG = np.random.default_rng(1)
AGE, SMOKES = RNG.normal(60, 10, 150).round(), RNG.integers(0, 2, 150)
COLUMNS = {
    "age": AGE.tolist(),
    "smokes": SMOKES.tolist(),
    "weight": (50 + AGE / 3 + RNG.normal(0, 5, 150)).round(1).tolist(),
    "ill": (RNG.random(150) < 0.25 + 0.3 * SMOKES).astype(int).tolist(),
}
ODDS = {"id": "odds", "type": "logistic", "outcome": "ill", "predictors": ["smokes", "age"]}
LINE = {"id": "line", "type": "regression", "outcome": "weight", "predictors": ["age"]}
TEST = {"id": "test", "type": "two_by_two", "tp": 40, "fp": 10, "fn": 5, "tn": 45, "prevalence": 0.1}


def spec(*analyses, **report):
    return {**report, "data": {"columns": COLUMNS}, "analyses": list(analyses)}


def labels(done, main=True):
    document = done.document
    return {id: block.label for id, block in numbered_in(document.blocks).items() if (id in document.main) == main}


def open_ids(section):
    return [part.id for part in section.blocks if hasattr(part, "id") and not getattr(part, "folded", False)]


def test_an_odds_ratio_stands_without_the_figures_of_a_prediction_model(study):
    done = study(spec(ODDS))
    assert labels(done) == {"odds-coefficients": "Table 1", "odds-forest": "Figure 1"}
    assert open_ids(done.document.blocks[0]) == list(labels(done))
    assert labels(done, main=False)["odds-roc"] == "Figure S1"
    assert "odds-calibration" in labels(study(spec(ODDS | {"validate": {"bootstrap": 20}})))


@pytest.mark.parametrize("name", ["added-value", "breast-cancer", "troponin", "nuclei", "survival-trial"])
def test_folding_loses_no_part_and_no_sentence(study, write_spec, name):
    text = (EXAMPLES / f"{name}.yaml").read_text("utf-8").replace("data/", f"{EXAMPLES}/data/")
    short, whole = (study(write_spec(text + more, name)).document for more in ("", "show: all\n"))
    ids = [part.id for part in parts_in(short.blocks) if not part.id.endswith("-details")]
    assert sorted(ids) == sorted(part.id for part in parts_in(whole.blocks))

    def sentences(document):
        paragraphs = (
            one for one in blocks_in(document.blocks[:-1], Paragraph) if one.role not in ("pointer", "original")
        )
        return sorted("".join(span.text for span in one.text if span.kind != "ref") for one in paragraphs)

    assert sentences(short) == sentences(whole)
    assert set(whole.main) == set(numbered_in(whole.blocks)) > set(short.main)


def test_show_chooses_and_orders_the_parts(study):
    done = study(spec(ODDS | {"show": ["calibration", "odds-coefficients", "methods"]}, LINE | {"show": "all"}))
    odds, line, _ = done.document.blocks
    assert open_ids(odds) == ["odds-calibration", "odds-coefficients", "odds-methods"]
    assert (labels(done)["odds-calibration"], labels(done)["line-residuals"]) == ("Figure 1", "Figure 3")
    assert "line-checks" in open_ids(line)


def test_a_host_gets_a_section_whole_although_the_report_moved_a_figure_out_of_it(write_spec):
    report = HostedReports().report(write_spec(spec(ODDS | {"show": "calibration"})))
    for part in ("judging", "odds"):
        placed = Page().place(report, Choice(part))
        assert [placed.origins[one.id] for one in blocks_in(placed.blocks, Figure)].count("odds-calibration") == 1


def test_a_lesson_is_taught_once_unless_it_is_asked_for_again(study):
    again = LINE | {"id": "again", "outcome": "age", "predictors": ["weight"]}
    for keys, times in (({}, 1), ({"explain": True}, 2)):
        sections = blocks_in(study(spec(LINE, again | keys, explain=True)).document.blocks, Section)
        assert sum(section.id.endswith("on_solution") for section in sections) == times
    [note] = next(
        s for s in blocks_in(study(spec(LINE, again, explain=True)).document.blocks, Section) if s.id == "again-lesson"
    ).blocks
    assert Span("How it works", "ref", "line-lesson") in note.text


def test_the_author_writes_between_analyses_with_the_reports_own_values(study):
    text = """Older patients were **heavier by {{< stat line.coefficients.age.estimate >}}**
kg a year ([](#line-scatter)); see [the protocol](https://example.org/a) and <b>this</b>.

## Smoking

1. n = {{< stat study.yaml odds.n >}}
2. `code`
"""
    captions = {"forest": "Odds ratios in *{{< stat odds.n >}}* patients."}
    done = study(spec(LINE, {"text": text}, ODDS | {"captions": captions}))
    _, paragraph, section, *_ = done.document.blocks
    slope = np.polyfit(AGE, COLUMNS["weight"], 1)[0]
    assert (
        plain(paragraph.text)
        == f"Older patients were heavier by {slope:.3f} kg a year (Figure 1); see the protocol and <b>this</b>."
    )
    assert Span("the protocol", "link", "https://example.org/a") in paragraph.text
    assert (plain(section.title), section.blocks) == (
        "Smoking",
        (Bullets(((Span("n = 150"),), (Span("code", "code"),)), True),),
    )
    assert numbered_in(done.document.blocks)["odds-forest"].caption[1] == Span("150", "emphasis")
    assert list(done.results) == ["line", "odds"]


def test_an_analysis_own_show_decides_what_it_sends_to_the_manuscript(study):
    done = study(spec(ODDS | {"show": ["forest"]}, LINE, show="all"))
    assert [id for id in done.document.main if id.startswith("odds-")] == ["odds-forest"]
    assert "test-per-thousand" in study({"analyses": [TEST | {"show": "all"}]}).document.main


def test_a_link_to_an_explorer_names_its_first_figure(study):
    done = study({"analyses": [TEST, {"text": "[](#test-explorer)"}]})
    label = numbered_in(done.document.blocks)["test-prevalence"].label
    assert done.document.blocks[1] == Paragraph((Span(label, "ref", "test-prevalence"),))


def test_the_authors_heading_leaves_an_analysis_its_id(study):
    heading, analysis, _ = study(spec({"text": "# Aim\n[](#text-1-1)"}, LINE | {"id": "text-1-1"})).document.blocks
    assert (heading.id, analysis.id, heading.blocks[0].text[0].target) == ("text-1-2", "text-1-1", "text-1-1")


def test_a_list_keeps_the_authors_numbers(study):
    *_, first, _, third, _ = study(spec(LINE, {"text": "1. a\n\n   b\n2. c\n\nd\n\n3. e"})).document.blocks
    assert [*map(plain, first.items), plain(third.text)] == ["a b", "c", "3. e"]


def test_a_quoted_value_is_never_read_as_markdown(study):
    data = {"columns": {"*a* [b](#c)": [1, 2, 3, 5], "y": [2, 1, 4, 4]}}
    line = {"id": "line", "type": "regression", "outcome": "y", "predictors": ["*a* [b](#c)"]}
    done = study({"data": data, "analyses": [{"text": "{{< stat line.coefficients[1].name >}}"}, line]})
    assert done.document.blocks[0] == Paragraph((Span("*a* [b](#c)"),))
    assert blocks_in(done.document.blocks, Table)


@pytest.mark.parametrize(
    ("items", "says"),
    [
        ([ODDS | {"show": ["forrest"]}], 'Did you mean "odds-forest"'),
        ([ODDS | {"captions": {"methods": "x"}}], 'no part "methods"'),
        ([ODDS | {"captions": {"forest": "a\n\nb"}}], "one paragraph"),
        ([ODDS, {"text": "{{< stat odds.nn >}}"}], 'no value "nn"'),
        ([ODDS, {"text": "[](#nowhere)"}], 'no part "nowhere"'),
        ([ODDS, {"text": "[a](../secret.html)"}], "cannot lead to"),
        ([ODDS, {"text": "![a](https://example.org/a.png)"}], "a table or a picture"),
        ([ODDS, {"text": "1. a\n   - b\n2. c"}], "only sentences"),
        ([ODDS, {"text": "- a\n  ```\n  lost\n  ```"}], "only sentences"),
        ([{"text": "Alone."}], "no analysis"),
    ],
)
def test_a_slip_is_refused_with_its_line(study, items, says):
    with pytest.raises(Refusal, match=says) as refused:
        study(spec(*items))
    assert refused.value.refusals[0].line == 1
