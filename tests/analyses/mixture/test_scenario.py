import json
import math
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statreport.analyses.mixture.best_line import best_line
from statreport.analyses.mixture.distributions import Normal
from statreport.analyses.mixture.groups import NormalGroups
from statreport.analyses.mixture.scenario import scenario
from statreport.document.blocks import Explorer, Figure, Paragraph, Section, Table, plain, walk
from statreport.errors import Refusal
from statreport.results import as_json
from statreport.system.resources import EXAMPLES

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())


def groups(m0, s0, m1, s1, prevalence):
    return NormalGroups(Normal(m0, s0), Normal(m1, s1), prevalence)


def results(*values, at=(), cutoff=None, floor=None):
    return scenario(groups(*values), at, cutoff, floor)


def analysis(m0, s0, m1, s1, prevalence, **keys):
    given = {"negative": {"mean": m0, "sd": s0}, "positive": {"mean": m1, "sd": s1}, "prevalence": prevalence}
    return {"type": "mixture", **given, **keys}


def blocks(done, kind):
    return [block for block in walk(done.document.blocks) if isinstance(block, kind)]


def prose(done):
    return " ".join(plain(paragraph.text) for paragraph in blocks(done, Paragraph))


@pytest.mark.parametrize("name", REFERENCE)
def test_hard_scenarios_agree_with_forty_digit_arithmetic(name):
    *values, x = REFERENCE[name]["given"]
    found = as_json(results(*values, cutoff=x))
    for key, expected in REFERENCE[name]["expected"].items():
        got = {part: float(found[key][part]) for part in expected} if isinstance(expected, dict) else found[key]
        assert got == pytest.approx(expected, rel=1e-10, abs=1e-300), key


def test_equal_spreads_give_a_straight_logit_that_is_its_own_best_line():
    found = results(1, 0.5, 3, 0.5, 0.5)
    assert (found.shape, found.turning_point, found.crossings) == ("straight", None, (2,))
    assert vars(found.logit) == {"intercept": -16, "linear": 8, "quadratic": 0}
    assert vars(found.best_line) == {"intercept": -16, "slope": 8}


def test_identical_groups_leave_the_prior_unchanged():
    found = results(5, 2, 5, 2, 0.2)
    assert (found.shape, found.auc, found.crossings, found.best_line.slope) == ("flat", 0.5, (), 0)
    assert found.cutoff.posterior == pytest.approx(0.2)


def test_ratios_far_in_the_tails_keep_their_digits():
    [point] = results(0, 1, 1, 1, 0.5, at=[50]).points
    assert point.likelihood_ratio == pytest.approx(math.exp(49.5), rel=1e-13)
    # R: exp(pnorm(-49, log = TRUE) - pnorm(-50, log = TRUE))
    assert point.lr_positive == pytest.approx(3.20880724998966e21, rel=1e-11)


def test_the_two_sided_rule_counts_both_tails_of_the_wider_group():
    # Weighted 1 to 2 exp(−1.5), the densities of N(0, 1) and N(0, 2²) cross at ±2.
    share = 1 / (1 + math.exp(1.5) / 2)
    for found, outside in ((results(0, 1, 0, 2, share), True), (results(0, 2, 0, 1, 1 - share), False)):
        assert found.crossings == pytest.approx((-2, 2))
        assert found.two_sided.outside is outside
        rates = sorted((found.two_sided.sensitivity, found.two_sided.specificity))
        assert rates == pytest.approx([0.3173105078629141, 0.9544997361036416])


scenarios = st.tuples(
    st.floats(-50, 50), st.floats(0.05, 20), st.floats(-50, 50), st.floats(0.05, 20), st.floats(1e-6, 1 - 1e-6)
)


@given(scenarios)
def test_swapping_the_groups_negates_the_best_line(values):
    m0, s0, m1, s1, prevalence = values
    line, swapped = best_line(groups(*values)), best_line(groups(m1, s1, m0, s0, 1 - prevalence))
    assert [-swapped.intercept, -swapped.slope] == pytest.approx([line.intercept, line.slope], rel=1e-6, abs=1e-8)


@given(scenarios)
def test_the_default_range_shows_every_turn_and_crossing_where_a_group_has_mass(values):
    found = results(*values)
    low, high = found.plotted_range
    for x in (found.turning_point, *found.crossings):
        if x is not None and min(abs(found.negative.z(x)), abs(found.positive.z(x))) < 4.4:
            assert low < x < high


def test_a_density_floor_sets_the_range():
    floor = 0.5 * math.exp(-2) / math.sqrt(2 * math.pi)
    assert results(0, 1, 1, 1, 0.5, floor=floor).plotted_range == pytest.approx((-2, 3))


@pytest.mark.parametrize(
    ("values", "says"),
    [
        ((5, 2, 5, 2, 0.3), "says nothing about"),
        ((1, 0.5, 3, 0.5, 0.7), "logistic regression is exactly right"),
        ((3, 0.5, 1, 0.5, 0.7), "below ½ because the positive group has the lower mean"),
        ((1, 0.5, 3, 0.8, 0.7), "one cutoff still serves"),
        ((1, 0.3, 2, 0.8, 0.6), "Both tails point to the positive group"),
        ((1, 0.8, 2, 0.3, 0.6), "Both tails point to the negative group"),
        ((1, 0.3, 2, 0.8, 0.99), "the positive group is always the more probable"),
        ((0, 1, 1, 1, 1e-6), "The panels do not reach as far as 14.32"),
    ],
)
def test_the_report_states_which_case_holds(study, values, says):
    assert says in prose(study({"analyses": [analysis(*values)]}))


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_hard_scenario_gets_a_lesson_and_each_block_an_id_of_its_own(study, lang):
    extreme = [(5, 2, 5, 2, 0.5), (0, 1, 1e9, 1, 1e-300), (0, 1e-6, 0, 1e5, 0.5), (1e40, 1e35, -1e40, 1e36, 0.01)]
    every = [case["given"][:5] for case in REFERENCE.values()] + extreme
    done = study({"lang": lang, "explain": True, "analyses": [analysis(*values, at=[1e50]) for values in every]})
    ids = [block.id for block in blocks(done, Figure | Table | Section | Explorer)]
    assert len(ids) == len(set(ids))
    assert sum(name.endswith("-lesson") for name in ids) == len(every)
    assert "—" not in prose(done)  # how an undefined number is printed


def test_the_spec_names_the_groups_and_sets_the_cutoff(study):
    keys = {"names": {"positive": "septic"}, "cutoff": 2, "measurement": "Lactate"}
    done = study({"analyses": [analysis(1, 0.3, 2, 0.8, 0.6, **keys)]})
    [figure] = blocks(done, Figure)
    assert "Both tails point to the septic group" in prose(done)
    assert done.results["mixture"].cutoff.sensitivity == 0.5
    assert [panel.x.title for panel in figure.panels] == [*["Lactate"] * 4, "1 − specificity"]


def test_several_scenarios_are_set_side_by_side(study):
    table = blocks(study(EXAMPLES / "scenarios.yaml"), Table)[-1]
    assert [[plain(row.cells[i]) for i in (0, 3, 4)] for row in table.rows] == [
        ["Screening", "2%", "0.921"],
        ["Clinic", "40%", "0.921"],
        ["Varied disease", "40%", "0.814"],
    ]


@pytest.mark.parametrize(
    ("keys", "says"),
    [
        ({"prevalence": None}, "lacks prevalence"),
        ({"column": "x"}, "negative cannot be given"),
        ({"by": "sex"}, "no data to divide"),
        ({"density_floor": 5}, "nothing would be drawn"),
        ({"positive": {"mean": 1e15, "sd": 1e4}}, "too small to compute with"),
    ],
)
def test_an_impossible_scenario_is_refused(study, keys, says):
    given = {key: value for key, value in {**analysis(0, 1, 1, 1, 0.5), **keys}.items() if value is not None}
    with pytest.raises(Refusal, match=says):
        study({"analyses": [given]})


@pytest.mark.parametrize(
    ("statement", "slow"),
    [
        ("from statreport.pipeline import analyse; analyse(pathlib.Path(sys.argv[1]))", "polars"),
        ("import statreport.analyses.mixture", "scipy"),
    ],
)
def test_a_scenario_does_not_wait_for_libraries_that_only_data_need(statement, slow):
    script = f"import pathlib, sys; {statement}; print(*sys.modules)"
    command = [sys.executable, "-c", script, str(EXAMPLES / "two-sided.yaml")]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert "statreport.analyses.mixture" in loaded
    assert slow not in loaded


@pytest.mark.parametrize(("keys", "highest"), [({}, 4), ({"density_floor": 1e-3}, 69.8 / math.log(10))])
def test_the_odds_stop_short_of_flattening_a_turn_unless_the_spec_sets_the_range(study, keys, highest):
    # At that floor the range ends at 4.701, where the logit is 1.855 − 7.986 x + 4.774 x² = 69.8.
    done = study({"analyses": [analysis(1, 0.3, 2, 0.8, 0.6, **keys)]})
    figure = next(block for block in walk(done.document.blocks) if isinstance(block, Figure))
    odds = next(layer for layer in figure.panels[2].layers if layer.live == "x-odds")
    # The curve ends at its last point within the limit.
    assert highest - 0.4 < max(y for y in odds.data["y"] if y is not None) <= highest + 0.05
