"""Groups that are not both normal."""

import json
import math
import re
from pathlib import Path

import pytest

from statreport.analyses.mixture.distributions import Gamma
from statreport.document.blocks import Figure, Formula, Paragraph, blocks_in, plain
from statreport.errors import Refusal

REFERENCE = json.loads(Path(__file__).with_name("any_groups.json").read_text())


def group(distribution, mean, sd, **more):
    return {"distribution": distribution, "mean": mean, "sd": sd, **more}


def in_parts(*parts):
    return {"parts": [group(*part, share=share) for share, *part in parts]}


@pytest.fixture
def scenario(study):
    def run(negative, positive, prevalence=0.3, report=None, **keys):
        analysis = {"type": "mixture", "negative": negative, "positive": positive, "prevalence": prevalence, **keys}
        return study({**(report or {}), "analyses": [analysis]})

    return run


def prose(done):
    return " ".join(plain(block.text) for block in blocks_in(done.document.blocks, Paragraph))


GIVEN = {
    "lognormal": (group("lognormal", 10, 9), group("lognormal", 200, 400), 0.1, 20),
    "gamma": (group("gamma", 1, 1.4), group("gamma", 6, 3), 0.4, 2),
    "parts": (group("normal", 16, 2.5), in_parts((0.55, "normal", 8, 2), (0.45, "lognormal", 30, 5)), 0.3, 22),
}


@pytest.mark.parametrize("name", GIVEN)
def test_results_agree_with_r(scenario, name):
    *given, cutoff = GIVEN[name]
    found = scenario(*given, cutoff=cutoff, scale="log" if name == "gamma" else "auto").as_json()["analyses"]["mixture"]
    assert found["logit"] is found["turning_point"] is None
    for key, expected in REFERENCE[name].items():
        got = {part: found[key][part] for part in expected} if isinstance(expected, dict) else found[key]
        assert got == pytest.approx(expected, rel=1e-7), key


def test_gamma_tails_keep_their_digits_past_the_range_of_a_float():
    # With shape 4 and y = 2x, the upper tail is e^−y (1 + y + y²/2 + y³/6), and the lower one starts as y⁴/24.
    upper = -1800 + math.log(1 + 1800 + 1800**2 / 2 + 1800**3 / 6)
    assert Gamma(2, 1).log_tail(900, upper=True) == pytest.approx(upper, rel=1e-13)
    assert Gamma(2, 1).log_tail(1e-90, upper=False) == pytest.approx(4 * math.log(2e-90) - math.log(24), rel=1e-13)


@pytest.mark.parametrize(
    ("negative", "positive", "scale", "shape", "formula"),
    [
        # Equal spreads of the logs, s² = ln 2: the slope is ln 50 / ln 2.
        (group("lognormal", 2, 2), group("lognormal", 100, 100), "log", "straight", r"5.644\,\ln x"),
        # Equal shapes: the slope is the difference of the rates, 2 − 1.
        (group("gamma", 2, 1), group("gamma", 4, 2), "linear", "straight", "+ 1 x"),
        (group("gamma", 2, 1), group("gamma", 5, 2), "linear", "curved", r"0.75 x + 2.25\,\ln x"),
        (group("gamma", 2, 1), group("gamma", 2, 1), "linear", "flat", "= -0.8473"),
    ],
)
def test_the_shape_is_judged_on_the_scale_that_is_drawn(scenario, negative, positive, scale, shape, formula):
    done = scenario(negative, positive, report={"explain": True})
    result, figure = done.results["mixture"], blocks_in(done.document.blocks, Figure)[0]
    assert (result.scale, result.shape, figure.panels[0].x.scale, result.turning_points) == (scale, shape, scale, ())
    assert any(block.latex.endswith(formula) for block in blocks_in(done.document.blocks, Formula))


def test_a_part_that_equals_the_other_group_makes_no_turn_out_of_rounding(scenario):
    found = scenario(group("normal", 0, 1), in_parts((0.5, "normal", 0, 1), (0.5, "normal", 9, 1))).results["mixture"]
    assert (found.turning_points, found.shape, found.auc) == ((), "curved", pytest.approx(0.75))


def test_a_lone_normal_part_is_a_normal_group(scenario):
    found = scenario(group("normal", 1, 0.3), in_parts((1, "normal", 2, 0.8))).results["mixture"]
    assert found.turning_points == (found.turning_point,) == pytest.approx((0.46 / 0.55,))


def test_a_two_sided_rule_is_offered_only_where_it_differs_from_one_cutoff(scenario):
    normal = group("normal", 1, 0.3), group("normal", 2, 0.8)
    assert "Calling everyone outside" in prose(scenario(*normal, 0.6))
    rare = scenario(*normal, 1e-5)
    assert len(rare.results["mixture"].crossings) == 2 and "Calling everyone" not in prose(rare)


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("negative", "positive"),
    [
        (group("normal", 1, 2), group("lognormal", 5, 2)),
        (group("gamma", 1, 5), group("lognormal", 1, 100)),
        (group("lognormal", 1, 0.01), group("gamma", 1000, 10)),
        (in_parts(*((0.2, "normal", 10 * at, 1) for at in range(5))), group("gamma", 20, 15)),
    ],
)
def test_awkward_groups_get_a_whole_lesson(scenario, negative, positive, lang):
    done = scenario(negative, positive, report={"lang": lang, "explain": True}, at=[-1, 0, 1e9])
    assert "—" not in prose(done) and "nan" not in prose(done)
    assert done.results["mixture"].points[0].sensitivity > 0.99


@pytest.mark.parametrize(
    ("positive", "keys", "says"),
    [
        (group("lognormal", -1, 1), {}, "only positive values"),
        (group("gamma", 1, 9), {}, "from 0.001 to 5 times its mean"),
        (in_parts((0.5, "normal", 1, 1), (0.4, "normal", 2, 1)), {}, "add up to 0.9"),
        (in_parts((1, "normal", 1, 1)) | {"mean": 2}, {}, "cannot have mean too"),
        ({"mean": 2}, {}, "lacks sd"),
        (group("normal", 5, 1), {"scale": "log"}, "drawn on a linear scale"),
        (group("gamma", 5, 1), {"scale": "log"}, "no place for the values below zero"),
    ],
)
def test_impossible_groups_are_refused(scenario, positive, keys, says):
    with pytest.raises(Refusal, match=says):
        scenario(group("normal", 1, 1), positive, **keys)


def test_a_straight_logit_is_its_own_best_line_however_far_apart_the_groups_are(scenario):
    done = scenario(group("lognormal", 1, 0.1), group("lognormal", 1000, 100), 0.5, scale="log")
    line, variance = done.results["mixture"].best_log_line, math.log(1.01)
    slope = math.log(1000) / variance
    assert (line.intercept, line.slope) == pytest.approx((-slope * (math.log(1000) - variance) / 2, slope))


def test_a_turn_at_zero_is_exactly_zero(scenario):
    done = scenario(group("normal", 0, 1), in_parts((0.5, "normal", -3, 1), (0.5, "normal", 3, 1)))
    assert done.results["mixture"].turning_points == (0,)
    assert done.results["mixture"].best_line.slope == 0


def test_an_exponential_group_has_a_density_at_zero(scenario):
    found = scenario(group("gamma", 2, 2), group("gamma", 6, 6), at=[0]).results["mixture"]
    assert found.points[0].likelihood_ratio == pytest.approx(2 / 6)


def test_a_two_sided_rule_is_never_rounded_to_certainty(scenario):
    done = scenario(group("normal", 0, 1), in_parts((0.5, "normal", -100, 1), (0.5, "normal", 100, 1)))
    assert 0.999 < done.results["mixture"].two_sided.sensitivity < 1


def test_a_jump_at_zero_against_the_course_of_the_logit_is_a_turn(scenario):
    # Φ(−5/3) = 4.8% of the positive group lie below zero, and the logit rises from there to x = 14.
    done = scenario(group("gamma", 1, 1), group("normal", 5, 3))
    assert (done.results["mixture"].shape, done.results["mixture"].crossings[0]) == ("turning", 0)
    assert "The more probable group changes at 0 and" in prose(done)
    assert "Only the positive group has values below zero (4.8% of it)" in prose(done)
    assert scenario(group("normal", 1, 1), group("gamma", 8, 3)).results["mixture"].shape == "curved"


@pytest.mark.parametrize(
    ("negative", "positive", "prevalence"),
    [
        (group("lognormal", 140, 3), group("lognormal", 128, 6), 0.5),  # the upper crossing is in a far tail
        (group("lognormal", 1, 100), group("lognormal", 50, 1000), 0.5),  # the spreads dwarf the crossing
    ],
)
def test_the_default_cutoff_is_at_the_crossing_between_the_groups(scenario, negative, positive, prevalence):
    found = scenario(negative, positive, prevalence).results["mixture"]
    assert found.cutoff.x == pytest.approx(found.crossings[0], rel=0.05)


def test_the_printed_logit_has_the_digits_to_be_worked_out(scenario):
    done = scenario(group("lognormal", 100, 11), group("lognormal", 130, 40), report={"explain": True}, cutoff=120)
    (formula,) = (block.latex for block in blocks_in(done.document.blocks, Formula) if "(\\ln x)^2" in block.latex)
    terms = [float(term.replace(" ", "")) for term in re.findall(r"[-+]? ?\d+\.\d+", formula)]
    worked = sum(term * math.log(120) ** power for power, term in enumerate(terms))
    assert worked == pytest.approx(done.results["mixture"].cutoff.logit, abs=0.02)
