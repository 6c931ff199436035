"""What the report shows where skewness or unequal spreads mislead the standard tests. SciPy is the judge."""

import math

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from statreport.document.blocks import Table, blocks_in, plain
from statreport.stats import group_tests
from statreport.stats.correlation import correlation_of, standard_scores
from statreport.stats.shift import shift_between, uneven_shift
from statreport.stats.unequal_spread import brunner_munzel


def normal(n, mean=0.0, sd=1.0):
    """Evenly spaced quantiles, which have the shape without the luck."""
    return mean + sd * stats.norm.ppf((np.arange(n) + 0.5) / n)


WIDE, NARROW = normal(10, 1.5, 3), normal(80)


@pytest.fixture(params=["en", "ja"])
def both(study, request):
    """Gives the JSON of a comparison, with the p-value and note that it and Table 1 show."""

    def run(groups, summary):
        columns = {"y": np.concatenate(groups).tolist(), "g": np.repeat(["a", "b"], list(map(len, groups))).tolist()}
        analyses = [
            {"type": "compare", "outcome": "y", "by": "g", "summary": summary},
            {"type": "describe", "columns": [{"column": "y", "summary": summary}], "by": "g", "tests": True},
        ]
        done = study({"lang": request.param, "data": {"columns": columns}, "analyses": analyses})
        compared, _, described = blocks_in(done.document.blocks, Table)
        shown = [plain(row.cells[-1]) for row in (compared.rows[1], described.rows[0])]
        return done.as_json()["analyses"]["compare"]["comparisons"][0], shown, plain(described.note)

    return run


@pytest.mark.parametrize("decimals", [0, 6])
def test_brunner_and_munzels_test_agrees_with_scipy(decimals):
    x, y = WIDE.round(decimals), NARROW.round(decimals)
    assert brunner_munzel(x, y).p == approx(stats.brunnermunzel(x, y).pvalue)


def test_groups_wholly_apart_still_get_a_test_and_the_same_interval_moved():
    near, far = uneven_shift(WIDE, NARROW, 0.95), uneven_shift(WIDE + 100, NARROW, 0.95)
    standard = shift_between(WIDE, NARROW, 0.95)
    assert near.low < standard.low < standard.high < near.high
    assert (far.low, far.high) == approx((near.low + 100, near.high + 100)) and 0 <= far.p < 0.001


def test_a_small_wide_group_is_tested_by_brunner_and_munzel_in_both_tables(both):
    found, shown, note = both([NARROW, WIDE], "median")
    assert found["p"] == approx(stats.mannwhitneyu(WIDE, NARROW).pvalue)
    p = f"{stats.brunnermunzel(WIDE, NARROW).pvalue:.2f}"
    assert shown == [f"{p}†", p] and "Brunner–Munzel" in note


@pytest.mark.parametrize(
    ("groups", "basis"), [([np.exp(NARROW), np.exp(normal(8, 1))], "skewed"), ([NARROW, normal(3, 1)], "few")]
)
def test_both_tables_withhold_welchs_test_alike(both, groups, basis):
    found, shown, _ = both(groups, "mean")
    assert found["p"] == approx(stats.ttest_ind(*groups, equal_var=False).pvalue)
    assert (found["means_basis"], shown) == (basis, ["—", "—"])


@pytest.mark.parametrize("summary", ["mean", "median"])
@pytest.mark.parametrize(
    "groups", [[NARROW, normal(8, 1)], [np.exp(normal(30)), np.exp(normal(30, 0.1))], [normal(4), normal(4, 1, 3)]]
)
def test_ordinary_groups_keep_the_standard_tests(both, groups, summary):
    found, shown, _ = both(groups, summary)
    assert found["reported"] is None and [float(p) for p in shown] == approx([found["p"]] * 2, abs=0.005)


def test_several_uneven_groups_get_welchs_analysis_of_their_ranks():
    groups = [WIDE, NARROW, normal(40, 0.2)]
    found = group_tests.test_of_ranks(groups)
    ranks = np.split(stats.rankdata(np.concatenate(groups)), [10, 90])
    assert found.p == approx(stats.kruskal(*groups).pvalue)
    assert found.as_reported().p == approx(stats.f_oneway(*ranks, equal_var=False).pvalue)


@pytest.mark.parametrize(("groups", "basis"), [([WIDE[::2], normal(15)], "few_uneven"), ([WIDE[:1], NARROW], "few")])
def test_a_group_too_small_for_a_sounder_rank_test_gets_none(groups, basis):
    shown = group_tests.test_of_ranks(groups).as_reported()
    assert shown.basis == basis and math.isnan(shown.p)


@pytest.mark.parametrize("n", [30, 100])
def test_normal_data_seldom_lose_fishers_interval(n):
    samples = np.random.default_rng(n).normal(size=(500, 2, n))
    bases = [correlation_of(standard_scores(x), standard_scores(x + y), 0.95, False).basis for x, y in samples]
    assert bases.count("jackknife") < 0.12 * len(bases)
