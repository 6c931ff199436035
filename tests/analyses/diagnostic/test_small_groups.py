"""Where a standard interval or test fails in small groups, the report widens or withholds it."""

import numpy as np
import pytest
from pytest import approx

from statreport.document.blocks import Paragraph, Table, plain, walk
from statreport.results import as_json
from statreport.stats.accuracy import accuracy_of, allowing_for_search
from tests.simulations.harness import simulate
from tests.simulations.markers import SETTINGS


def text_of(done):
    blocks = list(walk(done.document.blocks))
    cells = [cell for b in blocks if isinstance(b, Table) for row in b.rows for cell in (*row.cells, b.note)]
    return " ".join(map(plain, [*(b.text for b in blocks if isinstance(b, Paragraph)), *cells]))


@pytest.mark.parametrize(
    ("name", "repeats"),
    [
        ("15 + 45 against 150 + 450, area 0.95, spread 1", 300),
        ("20 + 200 against 150 + 450, area 0.95, spread 2", 300),
        ("15 + 100, sensitivity 0.99, specificity 0.9", 400),
        ("15 + 150, area 0.99 and 0.95, spread 1", 200),
        ("10 + 10, area 0.99, spread 1, specificity from 0.9", 40),
        ("15 + 15, area 0.6", 150),
        ("100 + 1000, area 0.99, spread 2", 200),
        ("50 + 500, area 0.97 and 0.97, spread 3", 200),
        ("200 + 200, area 0.5, spread 1.1, `two_sided`", 60),
        ("40 + 1000, area 0.8, spread 1, cost ratio 1", 60),
        ("5 + 10 patients, area 0.8", 200),
        ("5 + 10 patients, area 0.7", 80),
    ],
)
def test_levels_and_coverage_hold_where_the_standard_methods_fail(name, repeats):
    [setting] = [setting for setting in SETTINGS if setting.name == name]
    assert [rate for rate in simulate(setting, repeats) if not rate.is_sound] == []


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_partial_area_under_separation_has_an_interval(diagnose, groups, lang):
    done = diagnose(groups(10, 20, mean=20), {"lang": lang}, partial_auc={"specificity": [0.9, 1]})
    found = done.results["test"].markers[0].partial_auc
    assert found.low < 0.08
    assert "0.100–0.100" not in text_of(done)
    kept = as_json(found)
    assert (kept["low"], kept["high"], kept["reported"]["low"]) == approx((0.1, 0.1, found.low))


def test_one_miss_is_reported_with_a_poisson_bound_and_the_json_keeps_wilsons():
    found = accuracy_of(14, 10, 1, 90, 0.95, prevalence=0.1)
    assert found.sensitivity.high == approx(1 + np.log(0.95) / 15)
    # prop.test(14, 15, correct = FALSE)
    assert as_json(found.sensitivity)["high"] == approx(0.98813, abs=1e-5)
    assert as_json(found.npv)["high"] < as_json(found.npv)["reported"]["high"]
    assert "reported" not in as_json(found.specificity)


@pytest.mark.parametrize(
    ("search", "z"),
    # In R: sqrt(qchisq(0.95, 3)), qnorm(0.025 / 99) and qnorm(0.025 / choose(100, 2))
    [("youden", 2.795483), ("cost_ratio", 3.478063), ("two_sided", 4.415000)],
)
def test_a_search_gets_scheffes_or_bonferronis_limits(search, z):
    """Wilson's interval for n out of n starts at n / (n + z²)."""
    found = allowing_for_search(accuracy_of(20, 10, 0, 70, 0.95), search, 100, 0.95)
    assert found.sensitivity.low == approx(20 / (20 + z * z), rel=1e-6)
    assert as_json(found.sensitivity)["low"] == approx(20 / (20 + 1.959964**2))


def test_only_a_search_widens_the_intervals_and_the_correction_moves_them(diagnose, groups):
    done = diagnose(groups(), cutoffs=["youden", {"value": 0.5}], validate={"bootstrap": 200})
    chosen, given = done.results["test"].markers[0].cutoffs
    assert (chosen.sensitivity.is_widened, given.sensitivity.is_widened) == (True, False)
    optimism = chosen.sensitivity.estimate - chosen.validation.sensitivity.estimate
    assert chosen.validation.sensitivity.low == approx(chosen.sensitivity.low - optimism)
    assert "Scheffé’s method" in text_of(done)
    assert "Bonferroni" not in text_of(done)


def test_an_area_with_few_misranked_is_widened_and_not_tested_even_in_large_groups(diagnose, groups):
    done = diagnose(groups(100, 300, mean=3.5) | {"z": groups(100, 300, seed=2)["x"]}, markers=["x", "z"])
    found = done.as_json()["analyses"]["test"]
    high, modest = (marker["auc"] for marker in found["markers"])
    assert high["reported"]["low"] < high["low"]
    assert (high["se"] > 0, "reported" in modest, found["comparisons"][0]["is_tested"]) == (True, False, False)
    assert "fewer than five of the smaller group were misranked" in text_of(done)


@pytest.mark.parametrize(("lang", "reason"), [("en", "no p-value is given"), ("ja", "p値を省略した")])
def test_markers_are_not_tested_against_each_other_in_a_small_group(diagnose, groups, lang, reason):
    done = diagnose(groups(12, 80) | {"z": groups(12, 80, seed=2)["x"]}, {"lang": lang}, markers=["x", "z"])
    [table] = [b for b in walk(done.document.blocks) if isinstance(b, Table) and b.id == "test-comparisons"]
    assert plain(table.rows[0].cells[-1]) == "—"
    assert reason in plain(table.note)
    assert 0 < done.as_json()["analyses"]["test"]["comparisons"][0]["p"] < 1
