import json
import math
from pathlib import Path

import pytest

from statreport.document.blocks import Table, plain, walk
from statreport.errors import Refusal

HERE = Path(__file__).parent
FROM_R = json.loads((HERE / "expected.json").read_text())


@pytest.fixture
def describe(study):
    def run(data, columns=None, lang="en", **keys):
        # The file's first two patients have no arm, which at the head of a table is asked about.
        source = {"path": str(HERE / "patients.csv"), "keep_lines": "2-3"} if data is None else {"columns": data}
        columns = columns or [name for name in data or FROM_R if name != keys.get("by")]
        return study({"lang": lang, "data": source, "analyses": [{"type": "describe", "columns": columns, **keys}]})

    return run


def lines(done):
    table = next(block for block in walk(done.document.blocks) if isinstance(block, Table))
    return [[plain(cell) for cell in row.cells] for row in table.rows]


def test_summaries_and_standardised_differences_agree_with_r(describe):
    for column in describe(None, by="arm").results["describe"].columns:
        expected = FROM_R[column.name]
        for found, summary in zip((column.overall, *column.groups), expected["summaries"], strict=True):
            numeric = column.kind == "numeric"
            got = {key: getattr(found, key) for key in summary} if numeric else [level.count for level in found.levels]
            assert got == pytest.approx(summary, rel=1e-13)
        assert column.standardised_difference == pytest.approx(expected["difference"], rel=1e-13)


def test_a_gap_in_one_column_drops_no_row_from_another(describe):
    found = describe(None, by="arm").results["describe"]
    assert (found.n, found.n_dropped, found.n_complete, found.n_ungrouped) == (90, 0, 86, 2)
    assert [column.overall.n for column in found.columns] == [90, 87, 88, 90]


def test_the_table_shows_each_kind_of_column_with_its_gaps(describe):
    data = {"arm": list("aaabbb"), "age": [40, 50, 60, 55, 65, None], "sex": ["F", "M", "F", "M", "M", "F"]}
    assert lines(describe(data, by="arm")) == [
        ["Age", "", "", "", "1.15"],
        ["Mean\u00a0(SD)", "54.0 (9.6)", "50.0 (10.0)", "60.0 (7.1)", ""],
        ["Median\u00a0(IQR)", "55 (50–60)", "50 (45–55)", "60 (58–63)", ""],
        ["Missing", "1 (16.7%)", "0 (0%)", "1 (33.3%)", ""],
        ["Sex", "", "", "", "0.71"],
        ["F", "3 (50.0%)", "2 (66.7%)", "1 (33.3%)", ""],
        ["M", "3 (50.0%)", "1 (33.3%)", "2 (66.7%)", ""],
    ]


@pytest.mark.parametrize(
    ("column", "names"),
    [
        ({"column": "grade", "summary": "mean"}, ["Grade, mean\u00a0(SD)"]),
        ({"column": "grade", "summary": "median"}, ["Grade, median\u00a0(IQR)"]),
        ({"column": "grade", "categorical": True}, ["Grade", "1", "2", "10"]),
        ({"column": "grade", "levels": [10, 2, 1]}, ["Grade", "10", "2", "1"]),
        ("smoker", ["Smoker"]),
        ({"column": "smoker", "summary": "mean"}, ["Smoker, mean\u00a0(SD)"]),
    ],
)
def test_the_spec_chooses_how_a_column_is_summarised(describe, column, names):
    done = describe({"grade": [1, 10, 2, 2], "smoker": [0, 1, 1, 0]}, [column])
    assert [line[0] for line in lines(done)] == names


@pytest.mark.parametrize(
    ("values", "shown"),
    [
        ([1e-12, 2e-12, 3e-12], "2.00 × 10⁻¹² (1.00 × 10⁻¹²)"),
        ([1e12 + 1, 1e12 + 2, 1e12 + 3], "1,000,000,000,002 (1)"),
        ([1e300, 2e300, 3e300], "2.00 × 10³⁰⁰ (1.00 × 10³⁰⁰)"),
        ([2.5, 2.5, 2.5], "2.5 (0)"),
        ([7], "7 (—)"),
    ],
)
def test_means_keep_their_digits_at_any_scale(describe, values, shown):
    assert lines(describe({"x": values}))[1][1].replace("\u00a0", " ") == shown


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_groups_that_are_constant_or_empty_get_no_invented_difference(describe, lang):
    data = {"arm": list("aabb"), "same": [5] * 4, "apart": list("xxyy"), "absent": [2, 3, None, None]}
    done = describe(data, lang=lang, by="arm")
    same, apart, absent = (column.standardised_difference for column in done.results["describe"].columns)
    assert (same, apart, math.isnan(absent)) == (0, math.inf, True)
    assert lines(done)[-2][-2] == "—"


@pytest.mark.parametrize(
    ("columns", "keys", "says"),
    [
        (["id"], {}, "too many to count"),
        (["x"], {"by": "x"}, "at most 50 abreast"),
        ([{"column": "x", "summary": "mean", "categorical": True}], {}, "cannot also have a mean"),
    ],
)
def test_a_table_that_cannot_be_read_is_refused(describe, columns, keys, says):
    with pytest.raises(Refusal, match=says):
        describe({"id": [f"p{i}" for i in range(101)] * 5, "x": list(range(101)) * 5}, columns, **keys)


@pytest.mark.parametrize(
    ("values", "shown"),
    [
        (["<0.01", 1, 2, 3, ">100"], "2 (1–3)"),
        (["<0.01", "<0.01", 2, ">100", ">100"], "2 (<0.01 to >100)"),
        (["<0.01"] * 4 + [5], "<0.01 (<0.01 to <0.01)"),
        (["<1", 2, 3, 4], "2.5 (<1.75 to 3.3)"),
        (["<0", "<0", 1, 2, 3], "1 (<0 to 2)"),
        (["≤1", "≤1", 2, "9以上", "9以上"], "2 (≤1 to ≥9)"),
        (["<1", ">2"], "— (— to —)"),
    ],
)
def test_limits_are_ranked_and_a_quartile_that_rests_on_one_is_a_bound(describe, values, shown):
    beyond = sum(isinstance(value, str) for value in values)
    done = describe({"crp": values}, [{"column": "crp", "summary": "median"}])
    assert lines(done) == [["crp, median\u00a0(IQR)", shown], ["Beyond a limit", str(beyond)]]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_limits_leave_the_mean_and_the_standardised_difference_unknown(describe, lang):
    data = {"crp": ["<0.01", 1, 2, 3, 5, 6, 9, 9, 8], "arm": list("aaabbbccc")}
    (crp,) = describe(data, by="arm", lang=lang).results["describe"].columns
    assert math.isnan(crp.overall.mean)
    assert math.isnan(crp.standardised_difference)
    with pytest.raises(Refusal, match="where its size is needed"):
        describe(data, [{"column": "crp", "summary": "mean"}])


def table_of(done):
    return next(block for block in walk(done.document.blocks) if isinstance(block, Table))


@pytest.mark.parametrize(
    ("values", "keys", "shown"),
    [
        ([1, 0, 0, 0], {}, [["x", "1 (25.0%)"]]),
        ([0, 0, 0, 0], {}, [["x", "0 (0%)"]]),
        (["Yes", "No", "No", None], {}, [["x", "1 (33.3%)"], ["Missing", "1 (25.0%)"]]),
        (["あり", "なし", "なし", "なし"], {"digits": 0}, [["x: あり", "1 (25%)"]]),
        ([1, 0, 0, 0], {"show": 0}, [["x: 0", "3 (75.0%)"]]),
        (["F", "M", "M", "M"], {"show": "M"}, [["x: M", "3 (75.0%)"]]),
        ([1, 0, 0, 0], {"show": "all"}, [["x", ""], ["0", "3 (75.0%)"], ["1", "1 (25.0%)"]]),
    ],
)
def test_a_yes_or_no_has_one_line_and_keeps_its_levels_in_the_results(describe, values, keys, shown):
    done = describe({"x": values}, [{"column": "x", **keys}])
    assert lines(done) == shown
    assert len(done.results["describe"].columns[0].overall.levels) == len(set(values) - {None})


@pytest.mark.parametrize(
    ("values", "digits", "mean", "median"),
    [
        ([3.0, 3.3, 3.5, 3.7, 4.1], None, "3.52 (0.41)", "3.5 (3.3–3.7)"),
        ([2020, 2020, 2021, 2022, 2023, 2023], None, "2021.5 (1.4)", "2021.5 (2020.3–2022.8)"),
        ([70 / 1.75**2, 55 / 1.6**2, 90 / 1.82**2], None, "23.8 (3.0)", "22.9 (22.2–25.0)"),
        ([41, 52, 60, 77], None, "57.5 (15.2)", "56 (49–64)"),
        ([41, 52, 60, 77], 2, "57.50 (15.15)", "56.00 (49.25–64.25)"),
    ],
)
def test_digits_follow_the_data_unless_the_spec_sets_them(describe, values, digits, mean, median):
    keys = {} if digits is None else {"digits": digits}
    assert [line[1] for line in lines(describe({"x": values}, **keys))[1:]] == [mean, median]


def test_percentages_by_row_are_of_the_rows_in_a_group_and_bare_codes_name_their_column(describe):
    done = describe({"arm": [0, 0, 0, 1, 1, None], "x": [1, 1, 1, 1, 0, 1]}, by="arm", percent="row")
    assert lines(done)[0][:4] == ["x", "5 (83.3%)", "3 (75.0%)", "1 (25.0%)"]
    assert [plain(cell).split()[:2] for cell in table_of(done).header[2:4]] == [["Arm:", "0"], ["Arm:", "1"]]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_tests_agree_with_r_and_each_is_named_by_its_sign(describe, lang):
    done = describe(
        None, [{"column": "age", "summary": "mean"}, "crp", "stage", "smoker", "arm"], lang, by="arm", tests=True
    )
    *tested, arm = done.results["describe"].columns
    assert [column.test.p for column in tested] == pytest.approx([c["p"] for c in FROM_R.values()], rel=1e-8)
    assert arm.test is None
    assert [line[-1][-1] for line in lines(done) if line[-1]][:2] == ["†", "‡"]
    assert "†Welch" in plain(table_of(done).note) and "‡Kruskal" in plain(table_of(done).note)


def test_a_characteristic_that_cannot_be_tested_has_no_p_value(describe):
    done = describe(
        {"arm": list("aabb"), "same": [5] * 4, "no": [0] * 4, "half": [2, 3, None, None]}, by="arm", tests=True
    )
    assert [line[-1] for line in lines(done) if line[-1]] == ["—"] * 3
    assert "test" not in plain(table_of(done).note)
