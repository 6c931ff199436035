import math
import statistics

import numpy as np
import pytest

from statreport.errors import Refusal
from statreport.models import imputation
from statreport.results import as_json
from statreport.stats.imputation import imputations
from statreport.stats.imputation_draws import donors
from statreport.stats.terms import Feature, Variable
from tests.simulations.imputation import SCENARIOS, measure

CROSSED = [{"column": "marker", "spline": 3}, "stage", "smoker", {"interaction": ["stage", "smoker"]}]


def estimates(found):
    return [value for c in found.results["fit"].coefficients for value in (c.estimate, c.se)]


@pytest.mark.parametrize("model, keys", [("linear", {}), ("linear", {"predictors": CROSSED}), ("rates", {})])
def test_the_seed_fixes_the_result_and_the_order_of_the_rows_does_not(imputed, columns, model, keys):
    first = estimates(imputed(model, **keys))
    assert estimates(imputed(model, impute={"copies": 6, "seed": 2}, **keys)) != pytest.approx(first, rel=1e-3)
    order = np.random.default_rng(0).permutation(len(columns["id"]))
    columns.update({name: [values[row] for row in order] for name, values in columns.items()})
    assert estimates(imputed(model, **keys)) == pytest.approx(first, rel=1e-7)


@pytest.mark.parametrize(
    "model, keys",
    [
        ("linear", {"predictors": "marker"}),
        ("linear", {"predictors": "stage"}),
        ("linear", {"predictors": ["stage", "marker"], "intercept": False}),
        ("linear", {"predictors": ["age", {"interaction": ["age", "marker"]}]}),
        ("linear", {"predictors": CROSSED, "standard_errors": "hc3"}),
        ("weighted", {"predictors": ["stage", "smoker"], "intercept": False}),
        ("logistic", {"predictors": CROSSED}),
        ("rates", {"predictors": [{"column": "marker", "transform": "sqrt"}, "stage"]}),
        ("risks", {}),
    ],
)
def test_every_form_keeps_its_rows_and_agrees_with_its_complete_cases(imputed, columns, model, keys):
    result = imputed(model, **keys).results["fit"]
    assert result.n == 160 - (columns["score"].count(None) if model in ("linear", "weighted") else 0)
    complete = result.imputation.complete_cases
    assert complete.n == result.n - result.imputation.n_incomplete < result.n
    assert complete.knots == result.knots
    for pooled, alone in zip(result.coefficients, complete.coefficients, strict=True):
        assert abs(pooled.estimate - alone.estimate) < 2 * alone.se and 0 < pooled.fmi < 1


@pytest.mark.parametrize("kind", ["measurement", "count", "event"])
@pytest.mark.parametrize("power", [1, 2])
def test_only_gaps_change_and_matching_takes_observed_values(kind, power):
    random = np.random.default_rng(1)
    x, rare = random.exponential(size=80), np.array([0] * 50 + [1] * 19 + [2] + [-1] * 10)
    x[::4], outcome = np.nan, 1.0 * (rare == 1)  # the levels predict it without error
    products = [(Feature("x"),) * (k + 1) for k in range(power)] + [(Feature("g", "level", k),) for k in (1, 2)]
    variables = {"x": Variable(), "g": Variable(("a", "b", "c"))}
    copies = list(imputations({"x": x, "g": rare}, variables, products, [outcome], kind, 10, 1))
    for copy in copies:
        assert (copy["x"] == x)[~np.isnan(x)].all() and (copy["x"] >= 0).all()
        assert np.isin(copy["x"], x).all() == (power == 1 and kind != "count")
        assert (copy["g"][:70] == rare[:70]).all()
    assert np.mean([copy["g"][70:] == 0 for copy in copies]) > 0.7


def test_the_copies_are_the_same_on_one_thread_and_on_two(monkeypatch):
    random = np.random.default_rng(2)
    x, g, outcome = random.normal(size=300), random.integers(2, size=300), 1.0 * random.integers(2, size=300)
    x[::4], g[::7] = np.nan, -1
    variables, products = {"x": Variable(), "g": Variable(("a", "b"))}, [(Feature("x"),), (Feature("g", "level", 1),)]
    alone = imputations({"x": x, "g": g}, variables, products, [outcome], "event", 6, 1)
    monkeypatch.setattr("statreport.system.threads._FEWEST_ROWS", 0)
    np.testing.assert_equal(imputations({"x": x, "g": g}, variables, products, [outcome], "event", 6, 1), alone)


def test_a_donor_is_one_of_the_five_nearest():
    random = np.random.default_rng(0)
    means = random.normal(size=40)
    for wanted in (-9, 0.1, 0.7, 9):
        assert set(donors(means, np.full(200, wanted), random)) == set(np.argsort(abs(means - wanted))[:5])


def test_without_gaps_the_result_is_the_ordinary_one(imputed):
    plain, asked = (imputed(predictors=["age", "site"], impute=impute) for impute in (False, True))
    assert estimates(asked) == estimates(plain)
    assert asked.results["fit"].imputation.gaps == () and asked.results["fit"].sums_of_squares


def test_a_further_column_with_gaps_of_its_own_recovers_information(imputed, columns):
    columns["earlier"] = [math.log(float(value)) if value else None for value in columns["earlier"]]
    without, helped = (imputed(impute={"copies": 40, "using": using}).results["fit"] for using in ([], ["earlier"]))
    assert helped.n == without.n and helped.coefficients[2].fmi < 0.75 * without.coefficients[2].fmi


@pytest.mark.parametrize("values", [["x"] * 160, [3] + [None] * 159])
def test_a_further_column_that_never_varies_changes_nothing(imputed, columns, values):
    columns["flat"] = values
    assert estimates(imputed(impute={"copies": 6, "using": "flat"})) == estimates(imputed())


@pytest.mark.parametrize(
    "keys, message",
    [
        ({"impute": {"using": "id"}}, "160 different values"),
        ({"impute": {"using": "ward"}}, "51 different labels"),
        ({"impute": {"using": "few"}}, "Too few rows have a value of .few."),
        ({"predictors": ["age", "stage", "few"]}, "Too few rows have a value of .few."),
        ({"predictors": ["age", "empty"]}, "empty"),
        ({"patient": "site"}, "several rows"),
    ],
)
def test_what_cannot_be_imputed_is_refused(imputed, columns, keys, message):
    columns.update(few=[1, 2, 3] + [None] * 157, empty=[None] * 160, ward=[f"w{row % 51}" for row in range(160)])
    with pytest.raises(Refusal, match=message):
        imputed(**keys)


def test_the_limit_counts_the_levels_of_further_columns(imputed, columns, monkeypatch):
    columns["ward"] = [f"w{row % 11}" for row in range(160)]
    monkeypatch.setattr(imputation, "MOST_CELLS", 10_000)
    with pytest.raises(Refusal, match=f"{158 * (5 + 10) * 6:,}"):
        imputed(impute={"copies": 6, "using": "ward"})


def test_each_subgroup_is_imputed_as_if_it_were_alone(imputed):
    found = imputed(by="site").subgroups["fit"]
    alone = [imputed(where={"site": [name]}).results["fit"].coefficients[1] for name in ("north", "south")]
    assert [level.results.coefficients[1] for level in found.levels] == alone
    z = (alone[0].estimate - alone[1].estimate) / math.hypot(alone[0].se, alone[1].se)
    assert found.estimates[0].pairs[0].statistic == pytest.approx(z)


def test_the_json_describes_the_gaps(imputed, columns):
    rows = [row for row, score in enumerate(columns["score"]) if score]
    known = [float(columns["marker"][row]) for row in rows if columns["marker"][row]]
    stages = [columns["stage"][row] for row in rows if columns["stage"][row]]
    marker, stage = as_json(imputed().results["fit"])["imputation"]["gaps"]
    assert (marker["n_missing"], marker["method"], stage["method"]) == (len(rows) - len(known), "matching", "logistic")
    assert marker["observed"] == pytest.approx({"mean": np.mean(known), "sd": statistics.stdev(known), "levels": None})
    assert stage["observed"]["levels"]["II"] == pytest.approx(stages.count("II") / len(stages))


@pytest.mark.parametrize(
    "name",
    ["Linear, 1,000, a number", "Linear, 300, a number in an interaction", "Rates, 300, counts near 20, a number"],
)
def test_pooled_estimates_are_unbiased_and_their_intervals_cover(name):
    """The bounds allow for so few studies. Matching alone is biased by 0.9 and 1.5 in the last two."""
    found = measure(next(scenario for scenario in SCENARIOS if scenario.name == name), 60)
    assert max(map(abs, found.bias.values())) < 0.3 and min(found.coverage.values()) > 0.85
