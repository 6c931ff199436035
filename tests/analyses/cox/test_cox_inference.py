import json
import math
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from statreport.document.blocks import Paragraph, blocks_in, plain
from statreport.errors import Refusal
from statreport.results import as_json
from statreport.stats.concordance import concordance
from statreport.stats.follow_up import follow_up
from statreport.stats.pooling import pooled_chi_squared
from statreport.stats.risk_sets import risk_sets

STUDIES = json.loads((Path(__file__).parent / "reference.json").read_text())
DATA = STUDIES[2]["data"]
FINE_GRAY = {"outcome": "how", "positive": "relapse", "competing": "died", "negative": "alive", "method": "fine_gray"}
MODELS = {
    "efron": {"predictors": ["x", "arm"]},
    "breslow": {"predictors": ["x", "arm"], "strata": "site", "ties": "breslow"},
    "entry": {"predictors": ["x", "arm"], "strata": "site", "entry": "start"},
    "patients": {"predictors": ["x", "arm"], "patient": "id"},
    "spline": {"predictors": [{"column": "x", "spline": 4}, "z"]},
    "interaction": {"predictors": ["z", "arm", {"interaction": ["z", "arm"]}]},
    "far_from_zero": {"predictors": ["x", "arm", {"interaction": ["x", "arm"]}], "strata": "site"},
    "fine_gray": {"predictors": ["x", "z"], **FINE_GRAY},
}
INFINITE = {"infinite": {"entry": "start"}, "infinite_patients": {"patient": "id"}, "infinite_fine_gray": FINE_GRAY}


@pytest.mark.parametrize(("seed", "name"), list(product(range(3), MODELS)))
def test_random_studies_agree_with_r(cox, seed, name):
    result, r = cox(STUDIES[seed]["data"], **MODELS[name]).results["cox"], STUDIES[seed]["models"][name]
    checked = result.proportional_hazards
    found = {
        "estimate": [c.estimate for c in result.coefficients],
        "se": [c.se for c in result.coefficients],
        "log_likelihood": result.log_likelihood,
        "concordance": result.concordance.estimate,
        "concordance_se": result.concordance.se,
        "zph": [*(term.statistic for term in checked.terms), checked.statistic],
    }
    for key, expected in r.items():
        assert found[key] == pytest.approx(expected, rel=1e-5), key


def test_fine_and_grays_model_agrees_with_r_when_rows_are_censored_at_time_zero(cox):
    data, r = DATA | {"time": [time // 54 for time in DATA["time"]]}, STUDIES[2]["models"]["fine_gray_from_zero"]
    found = cox(data, **MODELS["fine_gray"]).results["cox"].coefficients
    assert [c.estimate for c in found] + [c.se for c in found] == pytest.approx(r["estimate"] + r["se"], rel=1e-6)


@pytest.mark.parametrize(("seed", "name"), list(product(range(3), INFINITE)))
def test_beside_an_infinite_coefficient_the_others_keep_the_limits_that_r_approaches(cox, seed, name):
    result = cox(STUDIES[seed]["data"], predictors=["x", "spared"], **INFINITE[name]).results["cox"]
    r, (finite, infinite) = STUDIES[seed]["models"][name], as_json(result)["coefficients"]
    assert [finite["estimate"], finite["se"]] == pytest.approx([r["estimate"][0], r["se"][0]], rel=1e-5)
    assert result.infinite == ("spared",)
    assert {infinite[key] for key in ("estimate", "se", "p", "low", "high")} == {None}
    assert set(infinite["hazard_ratio"].values()) == {None}


@pytest.mark.parametrize(
    ("data", "keys", "ratio"),
    [
        # With r = e^b the likelihood is r / (r + 2)², or by Efron's method r / ((r + 2)(r + 3) / 2).
        ({"time": [1, 1, 2], "event": [1, 1, 0], "x": [1, 0, 0]}, {"ties": "breslow"}, 2),
        ({"time": [1, 1, 2], "event": [1, 1, 0], "x": [1, 0, 0]}, {}, math.sqrt(6)),
        # Everybody is at risk at time 0: r / (2r + 1) × 1 / (r + 1).
        ({"time": [0, 1, 2], "event": [1, 1, 0], "x": [1, 0, 1]}, {}, math.sqrt(1 / 2)),
        # Who enters at the time of an event was not at risk for it: r / (r + 1) × 1 / (2r + 1).
        ({"time": [1, 2, 3, 3], "event": [1, 1, 0, 0], "x": [1, 0, 1, 1], "s": [0, 0, 1, 1]}, {"entry": "s"}, 0.5**0.5),
    ],
)
def test_cases_worked_by_hand(cox, data, keys, ratio):
    assert cox(data, **keys).results["cox"].coefficients[0].hazard_ratio.estimate == pytest.approx(ratio)


def test_concordance_is_a_count_of_pairs():
    random = np.random.default_rng(1)
    for _ in range(20):
        time, event, score, stratum = (random.integers(top, size=40) for top in (8, 2, 6, 2))
        start = random.integers(time + 1) - 0.0
        sets = risk_sets(follow_up(time + 1.0, event, start), stratum)
        later = (time > time[:, None]) | ((time == time[:, None]) & (event == 0))
        pairs = (event[:, None] == 1) & later & (start <= time[:, None]) & (stratum == stratum[:, None])
        expected = (np.sign(score[:, None] - score)[pairs].mean() + 1) / 2
        assert concordance(sets, score)[0] == pytest.approx(expected)


@pytest.mark.parametrize(
    ("columns", "infinite"),
    [
        ({"x": -np.arange(60.0)}, ("x",)),  # it orders all the times
        ({"x": np.arange(60) == 0, "z": np.arange(60) % 7}, ("x",)),  # one long step reaches a score of zero
        ({"x": np.arange(60) % 7 + (np.arange(60) < 9), "z": np.arange(60) % 7}, ("x", "z")),  # only their difference
        ({"x": np.arange(60) < 9, "w": np.arange(60) > 50, "z": np.arange(60) % 7}, ("x", "w")),
        ({"x": -np.array([1, 0, *range(2, 60)])}, ()),  # one pair is out of order
    ],
)
def test_infinite_coefficients_are_found_from_the_data(cox, columns, infinite):
    data = {"time": list(range(60)), "event": [1] * 60} | {k: v.astype(float).tolist() for k, v in columns.items()}
    assert cox(data, predictors=list(columns)).results["cox"].infinite == infinite


def test_a_competing_event_after_the_last_event_keeps_a_coefficient_finite(cox):
    # Only the row that died lies below the second event.
    data = {"x": [-1, 1, 0, 1], "time": [1, 2, 3, 4], "how": ["relapse", "relapse", "died", "alive"]}
    data = {name: [*values, values[3]] for name, values in data.items()} | {"spared": [0, 0, 0, 0, 1]}
    assert cox(data, predictors=["x", "spared"], **FINE_GRAY).results["cox"].infinite == ("spared",)


@pytest.mark.parametrize("keys", [{}, {"entry": "start"}, {"patient": "id"}])
def test_a_far_outlier_who_has_the_event_at_once_changes_nothing(cox, keys):
    at = 20.5 if "entry" in keys else 0.5
    added = {"x": 1e5, "time": at, "start": at - 0.1, "event": 1, "id": 999}
    data = {name: [*DATA[name], value] for name, value in added.items()}
    [with_it], [without] = (cox(own, **keys).results["cox"].coefficients for own in (data, DATA))
    assert [with_it.estimate, with_it.se] == pytest.approx([without.estimate, without.se], rel=1e-5)


def test_pieces_of_one_follow_up_keep_the_standard_test_of_proportional_hazards(cox):
    n, half = len(DATA["x"]), [time / 2 for time in DATA["time"]]
    pieces = {"id": [*range(n)] * 2, "x": DATA["x"] * 2, "start": [0] * n + half, "time": half + DATA["time"]}
    split = cox({**pieces, "event": [0] * n + DATA["event"]}, entry="start", patient="id").results["cox"]
    assert split.proportional_hazards.reported is None
    assert split.proportional_hazards.p == pytest.approx(cox(DATA).results["cox"].proportional_hazards.p)


def test_repeating_every_row_leaves_the_robust_test_as_it_was(cox):
    once, twice = (
        cox({name: values * k for name, values in DATA.items()}, patient="id", ties="breslow").results["cox"]
        for k in (1, 2)
    )
    assert twice.proportional_hazards.reported.p == pytest.approx(once.proportional_hazards.reported.p)
    assert twice.proportional_hazards.statistic == pytest.approx(2 * once.proportional_hazards.statistic)


def test_the_rule_d2_by_hand():
    # The roots 2, 3 and 4 have a variance of 1, so r = 4/3.
    test = pooled_chi_squared([4, 9, 16], 3)
    assert [test.statistic, test.df_denominator] == pytest.approx([(29 / 9 - 8 / 3) / (7 / 3), 2 / 3 * (7 / 4) ** 2])


@pytest.mark.parametrize(
    ("changed", "keys", "message"),
    [
        ({}, {"predictors": ["x", "spared"], "horizon": 20}, "runs to zero or infinity"),
        ({"x": [int(site == "n") for site in DATA["site"]]}, {"strata": "site"}, "does not vary among those at risk"),
        ({"time": [-1, *DATA["time"][1:]]}, {}, "is negative here"),
        ({"start": DATA["time"]}, {"entry": "start"}, "never at risk"),
        ({}, {"method": "fine_gray"}, "needs competing events"),
    ],
)
def test_refusals(cox, changed, keys, message):
    with pytest.raises(Refusal, match=message):
        cox(DATA | changed, **keys)


@pytest.mark.parametrize(("lang", "ratio"), [("en", "likelihood-ratio"), ("ja", "尤度比")])
def test_many_coefficients_on_few_events_are_tested_by_walds_method(cox, lang, ratio):
    keys = {"predictors": ["x", "z", "arm", "site"], "base": "x"}
    few, many = (cox(STUDIES[seed]["data"], {"lang": lang}, **keys) for seed in (0, 2))
    added, r = few.results["cox"].added_value, STUDIES[0]["models"]["added"]
    assert [added.test.statistic, added.small_sample.statistic] == pytest.approx([r["ratio"], r["wald"]], rel=1e-6)
    assert many.results["cox"].added_value.small_sample is None
    said = [" ".join(plain(block.text) for block in blocks_in(s.document.blocks, Paragraph)) for s in (few, many)]
    assert [ratio in text for text in said] == [False, True]
