"""Survival curves against arithmetic done by hand and against R. All data are invented."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from statreport.analyses.survival.timeline import timeline
from statreport.document.blocks import Figure, Paragraph, blocks_in, plain
from statreport.errors import Refusal
from statreport.results import as_json, as_reported
from tests.simulations.harness import simulate
from tests.simulations.survival import SETTINGS

STUDIES = json.loads(Path(__file__).with_name("curves.json").read_text())
COMPETING = {"outcome": "status", "positive": 1, "competing": 2, "negative": 0}


@pytest.fixture
def curves(study):
    def run(columns, top=(), **keys):
        analysis = {"id": "it", "type": "survival", "time": "time", "outcome": "died", **keys}
        return study({"data": {"columns": columns}, "analyses": [analysis], "explain": True, **dict(top)})

    return run


def results(found):
    return found.as_json()["analyses"]["it"]


def readings(found):
    return [(at["n_at_risk"], at["survival"]["estimate"]) for at in results(found)["groups"][0]["at"]]


def three(value):
    return [value[end] for end in ("estimate", "low", "high")]


def prose(found):
    return " ".join(plain(block.text) for block in blocks_in(found.document.blocks, Paragraph))


def layers(found):
    return blocks_in(found.document.blocks, Figure)[0].panels[0].layers


def codes(found):
    return {finding["code"] for finding in found.as_json()["findings"]}


def test_someone_censored_at_an_event_was_at_risk_for_it(curves):
    found = curves({"time": [2, 2, 2, 5, 7], "died": [1, 1, 0, 1, 0]}, at=[2, 5, 8], restricted_to=6)
    assert readings(found) == [(5, approx(3 / 5)), (2, approx(3 / 10)), (0, None)]
    mean = results(found)["groups"][0]["restricted_mean"]
    assert (mean["estimate"], mean["se"]) == approx((2 + 1.8 + 0.3, math.sqrt(2.1**2 * 2 / 15 + 0.3**2 / 2)))


def test_an_event_at_time_zero_is_a_step(curves):
    found = curves({"time": [0, 0, 3, 4], "died": [1, 0, 1, 1]}, at=[0, 3, 9])
    assert readings(found) == [(4, 3 / 4), (2, 3 / 8), (0, 0)]


def test_a_row_is_not_at_risk_at_its_entry(curves):
    columns = {"entry": [0, 0, 2, 3], "time": [2, 5, 4, 6], "died": [1, 0, 1, 0]}
    found = curves(columns, entry="entry", at=[2, 3, 4])
    assert readings(found) == [(2, 1 / 2), (2, 1 / 2), (3, approx(1 / 3))]
    assert "few_at_start" in codes(found)
    assert next(layer.data["text"] for layer in layers(found)[::-1])[0] == "2"


def test_times_that_differ_by_rounding_are_tied(curves):
    assert readings(curves({"time": [0.1 + 0.2, 0.3, 1], "died": [1, 0, 0]}, at=0.3)) == [(3, approx(2 / 3))]


def test_the_median_is_the_middle_of_a_stretch_at_one_half(curves):
    assert results(curves({"time": [2, 4, 6, 8], "died": [1] * 4}))["groups"][0]["median"]["estimate"] == 5


@pytest.mark.parametrize("r", STUDIES)
def test_random_studies_agree_with_r(r, curves):
    keys = {"by": "arm", "at": [4, 9]}
    usual, late, rivals = (
        results(curves(r["columns"], **keys, **more)) for more in ({"restricted_to": 9}, {"entry": "entry"}, COMPETING)
    )
    assert usual["median_follow_up"] == approx(r["follow_up"])
    assert [test["statistic"] for test in (usual["log_rank"], late["log_rank"], rivals["gray"])] == approx(
        [r["log_rank"], r["late_log_rank"], r["gray"]]
    )
    for place, expected in enumerate(r["groups"]):
        group = usual["groups"][place]
        assert three(group["median"]) == approx(expected["median"])
        assert [group["restricted_mean"][name] for name in ("estimate", "se")] == approx(expected["mean"])
        for found, name, key in (
            (usual, "survival", "survival"),
            (late, "survival", "late"),
            (rivals, "incidence", "incidence"),
        ):
            values = [three(at[name]) for at in found["groups"][place]["at"]]
            assert values == [approx(list(column)) for column in zip(*expected[key], strict=True)]
    assert rivals["groups"][0]["median"] is rivals["log_rank"] is None


@pytest.mark.parametrize(
    ("rows", "keys", "problem", "line"),
    [
        ("0,3,1\n0,-1,0", {}, "negative", 3),
        ("0,3,1\n1,4,0\n5,5,1", {"entry": "entry"}, "never at risk", 4),
        ("0,3,1\n0,4,2", {}, "positive", None),
        ("0,3,0\n0,4,1\n0,5,2", {"positive": 2}, "negative", None),
        ("0,3,0\n0,4,1\n0,5,2\n0,6,3", {"positive": 2, "negative": 0, "competing": 1}, "3", 5),
        ("0,3,0\n0,4,1\n0,5,2", {**COMPETING, "outcome": "died", "restricted_to": 4}, "restricted mean", None),
    ],
)
def test_an_unsound_outcome_is_refused(rows, keys, problem, line, study, tmp_path):
    (tmp_path / "rows.csv").write_text(f"entry,time,died\n{rows}\n")
    with pytest.raises(Refusal) as caught:
        study({"data": "rows.csv", "analyses": [{"type": "survival", "time": "time", "outcome": "died", **keys}]})
    assert problem in caught.value.problem + caught.value.remedy
    assert line is None or caught.value.line == line


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("points", [True, False])
@pytest.mark.parametrize(
    "columns",
    [
        {"time": [1, 2, 3], "died": [0, 0, 0], "arm": ["a", "a", "b"]},
        {"time": [0, 0], "died": [1, 1], "arm": ["a", "b"]},
        {"time": [4], "died": [1], "arm": ["a"]},
    ],
)
def test_degenerate_studies_get_a_report_and_no_p_value(columns, points, lang, curves):
    found = curves(columns, {"lang": lang, "points": points}, by="arm", at=[0, 2], restricted_to=2)
    assert "few_events" in codes(found)
    assert "p\u00a0=" not in prose(found) and "nan" not in prose(found)


def test_only_the_json_carries_a_curve_beyond_its_follow_up(curves):
    found = curves({"time": [1, 3, 2, 9], "died": [1, 0, 1, 0], "arm": list("aabb")}, by="arm", restricted_to=5, at=4)
    means = [group["restricted_mean"] for group in results(found)["groups"]]
    assert [(mean["estimate"], mean["is_extrapolated"]) for mean in means] == [(3, True), (3.5, False)]
    assert results(found)["comparisons"][0]["p"] is None
    shown = as_json(as_reported(found.results["it"]))
    assert [group["restricted_mean"]["estimate"] for group in shown["groups"]] == [None, 3.5]
    assert shown["comparisons"][0]["restricted_mean_difference"]["estimate"] is None
    assert {"short_follow_up", "few_at_risk"} <= codes(found)


def test_twenty_groups_are_compared(curves):
    found = curves({"time": list(range(1, 101)), "died": [1] * 100, "site": list(range(20)) * 5}, by="site")
    assert results(found)["log_rank"]["df"] == 19


def test_a_small_study_is_tested_by_permutation(curves):
    """Of the 20 ways to split six rows in half, two part them as far."""
    found = curves({"time": [1, 2, 3, 4, 5, 6], "died": [1] * 6, "arm": list("aaabbb")}, by="arm")
    test = results(found)["log_rank"]
    assert test["p"] < 0.03 and test["p_permutation"] == approx(2 / 20, abs=0.01)
    assert "p\u00a0=\u00a00.02" not in prose(found) and "permutations" in prose(found)


def test_grays_test_of_tiny_groups_stays_in_the_json(curves):
    found = curves(
        {"time": [1, 2, 3, 4, 5, 6], "status": [1, 2, 1, 0, 1, 2], "arm": list("aaabbb")}, by="arm", **COMPETING
    )
    assert results(found)["gray"]["p"] > 0 and "No p-value was calculated" in prose(found)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_late_entry_with_competing_events_has_curves_but_no_test(lang, curves):
    found = curves(STUDIES[0]["columns"], {"lang": lang}, by="arm", entry="entry", **COMPETING)
    assert results(found)["gray"] is None and "Gray" in prose(found)


def test_without_points_nobodys_time_is_shown(curves):
    columns = STUDIES[2]["columns"]
    shown, hidden = (curves(columns, {"points": points}, by="arm") for points in (True, False))

    def own_times(found):
        drawn = {x for layer in layers(found) for x in layer.data["x"]}
        medians = {time for group in results(found)["groups"] for time in three(group["median"])}
        return [len(times.intersection(columns["time"])) for times in (drawn, medians)]

    assert min(own_times(shown)) > 0 and own_times(hidden) == [0, 0]
    grain = results(hidden)["times_rounded_to"]
    for exact, coarse in zip(results(shown)["groups"], results(hidden)["groups"], strict=True):
        assert abs(exact["median"]["estimate"] - coarse["median"]["estimate"]) <= grain / 2
        assert coarse["median"]["low"] <= exact["median"]["low"]


@pytest.mark.parametrize(
    ("unit", "last", "step"),
    [("months", 70, 12), ("か月", 40, 6), ("days", 50, 7), ("日", 2000, 365), ("years", 6.5, 1), ("", 0.3, 0.05)],
)
def test_ticks_fall_at_natural_steps(unit, last, step):
    assert timeline(0, np.array([last]), unit, 8, True).ticks[:3].tolist() == [0, step, 2 * step]


def test_curves_that_cross_are_raised_and_curves_that_part_are_not(curves):
    shares = (np.arange(150) + 0.5) / 150
    for other, crosses in ((3 + 4 * shares, True), (5 * shares, False)):
        columns = {"time": [*(10 * shares).tolist(), *other.tolist()], "died": [1] * 300, "arm": sorted("ab" * 150)}
        assert ("crossing_curves" in codes(curves(columns, by="arm"))) == crosses


def test_the_lesson_brackets_the_risk_with_its_two_shortcuts(curves):
    text = prose(found := curves({"time": [1, 2, 3, 4, 5], "died": [1, 0, 1, 0, 0]}))
    shortcuts = found.results["it"].working.shortcuts
    assert (shortcuts.ignoring, shortcuts.right, shortcuts.dropping) == approx((2 / 5, 1 - 4 / 5 * 2 / 3, 2 / 3))
    assert "46.7%" in text


def test_a_small_group_beside_a_large_one_keeps_the_level():
    (setting,) = (each for each in SETTINGS if each.name == "5 + 100 rows, heavy censoring")
    assert all(rate.is_sound for rate in simulate(setting, 100))
