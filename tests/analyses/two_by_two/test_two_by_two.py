import math

import pytest
from pytest import approx

import statreport
from statreport.document.blocks import Figure, Formula, Paragraph, plain, walk
from statreport.errors import Refusal

COUNTS = {"tp": 36, "fn": 4, "fp": 16, "tn": 64}


def spec(report=None, **keys):
    return {**(report or {}), "analyses": [{"id": "test", "type": "two_by_two", **COUNTS, **keys}]}


def test_predictive_values_follow_bayes_rule(study):
    own, rare = study(spec()).results["test"], study(spec(prevalence=0.01)).results["test"]
    assert (own.ppv.estimate, own.npv.estimate) == approx((36 / 52, 64 / 68))
    assert (rare.ppv.estimate, rare.npv.estimate) == approx((9 / 207, 792 / 793))
    assert vars(rare.per_thousand) == approx({"tp": 9, "fn": 1, "fp": 198, "tn": 792})
    assert [at.ppv for at in own.predictive_values if at.prevalence == 0.01] == [rare.ppv]


def test_an_empty_cell_gives_an_endless_ratio_with_a_finite_lower_end(study):
    result = study(spec(fp=0, prevalence=0.1)).results["test"]
    assert result.lr_positive.estimate == math.inf and 1 < result.lr_positive.low < math.inf
    assert result.ppv.estimate == 1 and result.ppv.low < 1


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("empty", [("tp", "fp"), ("fn", "tn"), ("fp", "fn"), ("tp", "tn")])
def test_empty_cells_leave_no_hole_in_a_sentence(study, lang, empty):
    found = study(spec({"lang": lang, "explain": True}, **dict.fromkeys(empty, 0)))
    assert not any("—" in plain(block.text) for block in walk(found.document.blocks) if isinstance(block, Paragraph))


def test_a_table_without_one_of_the_groups_is_refused(study):
    with pytest.raises(Refusal, match="nobody has the condition"):
        study(spec(tp=0, fn=0))


def test_equal_groups_are_raised_until_a_prevalence_is_stated(study):
    assert [finding.code for finding in study(spec(tn=24)).findings] == ["study_prevalence"]
    assert study(spec(tn=24, prevalence=0.2)).findings == study(spec()).findings == ()


def test_the_lesson_is_worked_with_the_counts(study):
    blocks = walk(study(spec({"explain": True})).document.blocks)
    assert r"\mathrm{Se}=\frac{36}{36+4}=0.900" in [b.latex.replace(" ", "") for b in blocks if isinstance(b, Formula)]


def test_a_reader_can_type_a_prevalence(write_spec, open_page, tmp_path):
    statreport.build(write_spec(spec()), output=tmp_path / "site")
    page = open_page(tmp_path / "site" / "study.html")
    page.fill("[data-control=prevalence]", "1")
    shown = [page.locator(f"[data-live={key}]").first.text_content() for key in ("ppv", "expected_tp", "expected_fp")]
    assert shown == ["4.3%", "9", "198"]


@pytest.mark.parametrize("prevalence", [0.0001, 0.3])
def test_the_nomograms_lines_cross_its_middle_scale_and_stop_short_of_its_headings(study, prevalence):
    counts = {"type": "two_by_two", "tp": 90, "fp": 20, "fn": 10, "tn": 80, "prevalence": prevalence}
    [figure] = [block for block in walk(study({"analyses": [counts]}).document.blocks) if isinstance(block, Figure)]
    line = next(layer.data for layer in figure.panels[1].layers if layer.live == "after_positive")
    drawn = {x: y for x, y in zip(line["x"], line["y"], strict=True) if y is not None}
    assert drawn[0] == pytest.approx(math.log(4.5) / 2, abs=1e-3)
    assert {0.1, 0.2, 0.3, 0.4} <= set(drawn) and max(map(abs, drawn.values())) < 8
