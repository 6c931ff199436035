import math
import re

import pytest
from pytest import approx

from statreport.document.blocks import Figure, Paragraph, Table, blocks_in, plain
from statreport.errors import Refusal

LEVELS = ["none", "mild", "severe"]
COLUMNS = {
    "arm": ["a"] * 6 + ["b"] * 6,
    "site": ["x"] * 5 + ["y"] * 5 + ["z"] * 2,
    "alone": ["p"] * 11 + ["q"],
    "many": list("ABCDEF") * 2,
    "pain": [6.1, 7.4, 5.2, 8.3, 6.9, 4.4, 3.1, 5.6, 2.2, 4.9, 3.7, 4.0],
    "later": [6.2, 7.5, 5.3, 8.4, 7.0, 4.5, 3.2, 5.7, 2.3, 5.0, 3.8, 4.1],
    "gappy": [None] * 5 + [1.5, 2, 3, 4, 6, 7, 9],
    "skewed": [1, 1.1, 1.2, 1.3, 1.4, 90, 1, 2, 3, 4, 5, 6],
    "flat": [5] * 12,
    "relapse": [1, 1, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0],
    "never": [0] * 12,
    "grade": ["severe"] * 3 + ["mild"] * 3 + ["mild"] * 2 + ["none"] * 4,
    "regrade": ["mild"] * 3 + ["none"] * 9,
    "id": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 3],
}
VARIABLES = {"pain": {"unit": "cm"}, "grade": {"levels": LEVELS}, "regrade": {"levels": LEVELS}}
DESIGNS = [
    *({"outcome": y, "by": by} for y in ("pain", "flat", "relapse") for by in ("arm", "site", "alone", "many")),
    {"outcome": "pain", "by": "site", "summary": "median"},
    {"outcome": "grade", "by": "site", "ordered": True},
    {"paired": ["pain", "later"]},
    {"paired": ["pain", "skewed"], "summary": "median"},
    {"paired": ["never", "relapse"]},
    {"paired": ["grade", "regrade"], "ordered": True},
]


@pytest.fixture
def compare(study):
    def run(keys, variables=VARIABLES, columns=COLUMNS, **top):
        analysis = {"id": "it", "type": "compare", **keys}
        return study({"data": {"columns": columns}, "variables": variables, "analyses": [analysis], **top})

    return run


def results(done):
    return done.as_json()["analyses"]["it"]


def codes(done):
    return {finding["code"] for finding in done.as_json()["findings"]}


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("keys", DESIGNS, ids=str)
def test_no_sentence_has_a_hole_in_it(keys, lang, compare):
    done = compare(keys, lang=lang, explain=True, points=lang == "en")
    text = " ".join(plain(block.text) for block in blocks_in(done.document.blocks, Paragraph))
    assert not re.search(r"\bnan\b|None|—| [.,]", text)
    assert (text.count("("), text.count("（")) == (text.count(")"), text.count("）"))


def test_the_lead_gives_the_difference_from_the_reference_in_its_unit(compare):
    done = compare({"outcome": "pain", "by": "arm", "reference": "b"})
    assert (
        "higher in the “a” group than in the “b” group, with a difference of 2.47 cm (95% CI"
        in done.as_json()["summary"]
    )
    assert results(done)["comparisons"][0]["mean_difference"]["estimate"] == approx((38.3 - 23.5) / 6)


def test_each_kind_of_test_is_adjusted_by_holms_method(compare):
    found = results(compare({"outcome": "pain", "by": "site"}))["comparisons"]
    for tests in (found, [it["mean_difference"] for it in found], [it["shift"] for it in found]):
        low, high = sorted(tests, key=lambda test: test["p"])
        assert [low["p_holm"], high["p_holm"]] == approx([2 * low["p"], max(2 * low["p"], high["p"])])


def test_welchs_interval_for_a_group_of_two_is_in_the_json_alone(compare):
    done = compare({"outcome": "pain", "by": "site"})
    assert results(done)["comparisons"][1]["mean_difference"]["low"] < 0
    table = next(table for table in blocks_in(done.document.blocks, Table) if table.id == "it-comparisons")
    assert [plain(cell) for cell in table.rows[4].cells[1:]] == ["−2.93", "—", "—"]
    assert "tiny_groups" in codes(done)


def test_changes_that_differ_only_by_rounding_are_tied(compare):
    done = compare({"paired": ["pain", "later"]})
    found = results(done)["comparisons"][0]
    assert found["mean_difference"]["p"] is None and "no_spread" in codes(done)
    # Twelve tied ranks of 6.5: V = 78 against a mean of 39, with variance 12 × 6.5² / 4.
    assert found["shift"]["p"] == approx(math.erfc(38.5 / math.sqrt(2 * 126.75)))


def test_a_scale_follows_its_levels_and_not_the_alphabet(compare):
    found = results(compare({"outcome": "grade", "by": "arm", "ordered": True}))
    assert [group["counts"] for group in found["groups"]] == [[0, 3, 3], [4, 2, 0]]
    # Of 36 pairs, b is never higher and ties in 6.
    assert found["comparisons"][0]["superiority"]["estimate"] == approx(3 / 36)


def test_a_level_that_one_column_lacks_keeps_its_step(compare):
    found = results(compare({"paired": ["grade", "regrade"], "ordered": True}))
    assert found["changes"] == {"n_higher": 0, "n_lower": 8, "n_same": 4, "summary": None}


def test_nobody_need_be_positive_before(compare):
    found = results(compare({"paired": ["never", "relapse"], "positive": 1}))["comparisons"][0]
    assert (found["risk_difference"]["estimate"], found["p"]) == approx((4 / 12, 2 / 2**4))


def test_skew_is_raised_only_against_a_mean_and_a_lost_group_is_named(compare):
    assert codes(compare({"outcome": "pain", "by": "arm"})) == set()
    assert codes(compare({"outcome": "skewed", "by": "arm"})) == {"skewed_mean"}
    assert codes(compare({"outcome": "skewed", "by": "arm", "summary": "median"})) == set()
    assert results(compare({"outcome": "gappy", "by": "site"}))["empty_groups"] == ["x"]


def test_many_rows_are_thinned_to_points_that_keep_the_extremes(compare):
    done = compare({"outcome": "y", "by": "g"}, {}, {"y": list(range(2000)), "g": ["a", "b"] * 1000})
    points = blocks_in(done.document.blocks, Figure)[0].panels[0].layers[0].data["x"]
    assert (len(points), points[0], points[-1]) == (300, 0, 1998)


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"outcome": "pain"}, "does not say what to compare"),
        ({"paired": ["pain"]}, "two different columns"),
        ({"paired": ["pain", "later"], "by": "arm"}, "cannot be used with paired"),
        ({"outcome": "pain", "by": "flat"}, "only one group"),
        ({"outcome": "grade", "by": "arm"}, "3 categories"),
        ({"outcome": "site", "by": "arm", "ordered": True}, "in an order"),
        ({"outcome": "pain", "by": "arm", "patient": "id"}, "one row for each"),
    ],
)
def test_what_cannot_be_compared_is_refused(keys, problem, compare):
    with pytest.raises(Refusal, match=problem):
        compare(keys)
