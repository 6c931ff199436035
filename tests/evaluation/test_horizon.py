import json
import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from statreport.document.blocks import Paragraph, Table, blocks_in, plain
from statreport.errors import Refusal

STUDIES = json.loads((Path(__file__).parent / "horizon.json").read_text())
EVENTS = [{}, {"positive": 1, "competing": 2, "negative": 0}]
TIMED = {"outcome": "status", "time": "time", "horizon": 6}
# One is censored at 2, after the event there, and one at 4. The chance of being uncensored is 1, 4/5 and 8/15.
TINY = {"time": [1, 2, 2, 3, 4, 5, 6], "status": [1, 1, 0, 1, 0, 0, 1], "x": [0.9, 0.5, 0.7, 0.2, 0.6, 0.5, 0.1]}
EVERYTHING = {
    "cutoffs": ["youden", "two_sided", {"value": 0}, {"specificity": 0.8}, {"sensitivity": 0.9}, {"cost_ratio": 2}],
    "bands": [-1, 1],
    "zones": {"rule_out": {"sensitivity": 0.9}, "rule_in": {"specificity": 0.9}},
    "partial_auc": {"specificity": [0.7, 1]},
    "validate": {"bootstrap": 200},
}


@pytest.fixture
def run(study):
    def analysed(columns, kind, top=None, **keys):
        return study({"data": {"columns": columns}, "analyses": [{"id": "it", "type": kind, **keys}], **(top or {})})

    return analysed


def results(done):
    return done.as_json()["analyses"]["it"]


def test_a_tiny_marker_worked_by_hand(run):
    """The cases weigh 1, 1 and 5/4, and each non-case 15/8."""
    done = run(TINY, "diagnostic", **TIMED | {"horizon": 4}, markers="x", cutoffs={"value": 0.5}, bands=0.5)
    (marker,) = results(done)["markers"]
    assert marker["horizon"] == {"time": 4, "n_cases": 3, "n_followed": 2, "n_competing": 0, "n_censored": 2}
    assert (marker["n"], marker["n_positive"], marker["n_negative"]) == (7, 3, 2)
    assert marker["auc"]["estimate"] == approx((1 + 0.75 + 1.25 * 0.5) / 3.25)
    (cutoff,) = marker["cutoffs"]
    found = [cutoff[name]["estimate"] for name in ("sensitivity", "specificity", "ppv", "npv")]
    assert found == approx([2 / 3.25, 0.5, 2 / 3.875, 1.875 / 3.125])
    assert not {"tp", "fp", "fn", "tn"} & set(cutoff)
    assert [(band["n_positive"], band["n_negative"]) for band in marker["bands"]] == [(1, 1), (2, 1)]
    assert "few_at_horizon" in {finding["code"] for finding in done.as_json()["findings"]}


def test_tiny_risks_worked_by_hand(run):
    found = results(run(TINY, "validation", **TIMED | {"horizon": 4}, probability="x", thresholds=0.4))
    assert found["brier"] == approx((0.01 + 0.25 + 1.25 * 0.64 + 1.875 * 0.26) / 7)
    assert found["observed_risk"]["estimate"] == approx(1 - 6 / 7 * 5 / 6 * 3 / 4)
    assert found["mean_risk"] == approx(0.5)
    assert found["net_benefit"][0]["model"] == approx((2 - 1.875 * 0.4 / 0.6) / 7)


@pytest.mark.parametrize(("known", "events"), list(zip(STUDIES, EVENTS, strict=True)))
def test_agrees_with_r(known, events, run):
    found = results(run(known["columns"], "diagnostic", **TIMED, **events, markers=["a", "b"]))
    assert [marker["auc"]["estimate"] for marker in found["markers"]] == approx(known["auc"])
    assert [marker["auc"]["se"] for marker in found["markers"]] == approx(known["se"])
    (pair,) = found["comparisons"]
    assert [-pair["difference"]["estimate"], pair["se"], pair["p"]] == approx(list(known["contrast"].values()))
    risks = results(run(known["columns"], "validation", **TIMED, **events, probability="risk"))
    assert risks["brier"] == approx(known["brier"])
    assert [risks["observed_risk"][end] for end in ("estimate", "low", "high")] == approx(known["observed"])
    assert [at["auc"]["se"] for at in risks["over_time"] if at["time"] == 6] == approx(known["se"][:1])


def test_without_censoring_the_results_are_the_ordinary_ones(run):
    columns = STUDIES[0]["columns"]
    columns = columns | {"status": [1] * 150, "early": [int(time <= 6) for time in columns["time"]]}
    keys = {"markers": "a", "cutoffs": EVERYTHING["cutoffs"], "bands": [-1, 1]}
    timed, usual = (
        results(run(columns, "diagnostic", **keys, **of))["markers"][0] for of in (TIMED, {"outcome": "early"})
    )
    assert timed["auc"]["estimate"] == approx(usual["auc"]["estimate"])
    assert timed["logistic_line"]["slope"] == approx(usual["logistic_line"]["slope"], rel=1e-4)
    for own, other in zip(timed["cutoffs"], usual["cutoffs"], strict=True):
        assert own["positive_when"] == other["positive_when"]
        for name in ("sensitivity", "specificity", "ppv", "npv", "lr_positive", "lr_negative"):
            assert own[name].pop("reported", {}) == approx(other[name].pop("reported", {}))
            assert own[name] == approx(other[name])
    timed, usual = (
        results(run(columns, "validation", probability="risk", **of)) for of in (TIMED, {"outcome": "early"})
    )
    assert timed["brier"] == approx(usual["brier"])
    assert timed["calibration_slope"]["estimate"] == approx(usual["calibration_slope"]["estimate"])


def test_repeating_each_patient_adds_no_precision(run):
    twice = {name: values * 2 for name, values in (STUDIES[0]["columns"] | {"id": list(range(150))}).items()}
    (marker,) = results(run(twice, "diagnostic", **TIMED, markers="a", patient="id"))["markers"]
    assert (marker["auc"]["estimate"], marker["auc"]["se"]) == approx((STUDIES[0]["auc"][0], STUDIES[0]["se"][0]))


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("diagnostic", {"markers": "a", "checklist": "stard", "patient": "id", "by": "site", **EVERYTHING}),
        ("diagnostic", {"markers": ["a", "gappy"], "validate_on": {"where": {"site": ["y"]}}, **EVERYTHING}),
        ("diagnostic", {"markers": ["a", "b", "flat", {"column": "risk", "direction": "lower"}], "prevalence": 0.1}),
        (
            "validation",
            {"probability": "risk", "thresholds": 0.3, "patient": "id", "by": "site", "checklist": "tripod"},
        ),
    ],
)
def test_no_weight_passes_for_a_count_and_no_sentence_has_a_hole(kind, keys, lang, run):
    columns = STUDIES[1]["columns"] | {"id": (np.arange(150) // 2).tolist(), "site": ["x"] * 76 + ["y"] * 74}
    columns |= {"gappy": [None] * 20 + columns["b"][20:], "flat": [1] * 150}
    top = {"lang": lang, "explain": True, "points": lang == "en"}
    blocks = run(columns, kind, top, **TIMED, **EVENTS[1], **keys).document.blocks
    text = " ".join(plain(block.text) for block in blocks_in(blocks, Paragraph))
    assert not re.search(r"\bnan\b|None|DeLong| [.,]|classified correctly", text)
    assert ("probability of censoring weighting" if lang == "en" else "IPCW") in text
    cells = {plain(row.cells[0]) for table in blocks_in(blocks, Table) for row in table.rows}
    assert not cells & {"True positives", "真陽性"}


@pytest.mark.parametrize(("kind", "judged"), [("diagnostic", {"markers": "x"}), ("validation", {"probability": "x"})])
@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"time": "time"}, "Add horizon"),
        ({"horizon": 4}, "Name that column under time"),
        ({"positive": 1, "competing": 0}, "Name that column under time"),
        ({"time": "time", "horizon": 6}, "Nobody was followed beyond"),
        ({"time": "time", "horizon": 0.5}, "Nobody had the event"),
        ({"time": "x", "horizon": 0.5}, "already used"),
    ],
)
def test_refusals(kind, judged, keys, message, run):
    with pytest.raises(Refusal, match=message):
        run(TINY, kind, outcome="status", **judged, **keys)
