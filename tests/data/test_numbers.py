import numpy as np
import pytest


@pytest.fixture
def column(read):
    """A table of the one column x, beside an unused one."""

    def column(cells, other="a", separator="\t", **keys):
        return read(
            "".join(f"{a}{separator}{b}\n" for a, b in [("x", "y"), *((c, other) for c in cells)]), ["x"], **keys
        )

    return column


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,5", "1,106", "2"], [1.5, 1.106, 2]),
        (["1.5", "1,106", "1,234,567.5"], [1.5, 1106, 1234567.5]),
        (["1,5", "1.106", "1.234.567,5"], [1.5, 1106, 1234567.5]),
        (["0,106", "1,106"], [0.106, 1.106]),
        (["1.106", "2.250"], [1.106, 2.25]),
        (["1 106", "1'106.5", "1\u202f106", "1,23,456"], [1106, 1106.5, 1106, 123456]),
        (["−１２．５", "–3", "+4", "1e-3", "\u00a07\u3000", "'8"], [-12.5, -3, 4, 0.001, 7, 8]),
        (["35%", "7.5 %", "0"], [35, 7.5, 0]),
        (["1", "", "na", "N/A", "#n/a", "NAN", "Null", "."], [1, *[np.nan] * 7]),
    ],
)
def test_numbers_are_read_as_people_write_them(column, cells, values):
    np.testing.assert_equal(column(cells).numbers("x"), values)


@pytest.mark.parametrize(
    ("cells", "other", "separator", "first"),
    [
        (["1,106", "2,250"], "0,5", "\t", 1.106),
        (["1,106", "2,250"], "0.5", "\t", 1106),
        (["1.106", "2.250"], "0,5", ";", 1106),
        (["1.106", "2.250"], "0.5", ";", 1.106),
        (["1.106", "2.250"], '"1,2"', ",", 1.106),
    ],
)
def test_the_rest_of_the_file_settles_a_doubtful_mark(column, cells, other, separator, first):
    assert column(cells, other, separator).numbers("x")[0] == first


@pytest.mark.parametrize(
    ("cells", "separator"), [(["1,106", "2,250"], "\t"), (["1.106", "2.250"], ";"), (["1.106", "987"], "\t")]
)
def test_a_mark_that_nothing_settles_needs_decimal(column, refusal, cells, separator):
    assert "decimal" in refusal(column(cells, separator=separator).numbers, "x").remedy
    read = {mark: column(cells, separator=separator, decimal=mark).numbers("x")[0] for mark in ".,"}
    assert sorted(read.values()) == [1.106, 1106]


@pytest.mark.parametrize(
    "stray", ["2,5", "10³", "2024-03-01", "1.2.3", "#DIV/0!", "None", "1 2", "35%", "inf", "1e999"]
)
def test_a_stray_among_numbers_is_refused_at_its_line(column, refusal, stray):
    table = column(["1.5", "0.4", stray, "3.5"])
    refused = refusal(table.numbers, "x")
    assert table.is_numeric("x")
    assert refused.line == 4
    assert stray in refused.problem


def test_a_stray_is_refused_even_in_a_row_that_is_dropped(read, refusal):
    table = read("age,bp\n31,120\npending,\n45,135\n").complete(["age", "bp"])
    assert refusal(table.numbers, "age").line == 3


def test_a_stated_mark_refuses_the_other(column, refusal):
    assert refusal(column(["1", "2.5"], decimal=",").numbers, "x").line == 3


def test_percentages_are_probabilities_when_one_is_asked_for(column):
    table = column(["35%", "0.7%", "57%"])
    assert table.probabilities("x").tolist() == [0.35, 0.007, 0.57]
    assert table.account.percent_columns == ("x",)
    assert column(["0.35"]).probabilities("x").tolist() == [0.35]


def test_limits_rank_just_beyond_the_measured_values(column):
    ranked = column(["<0.01", "0.01", "100", "＞ 100", "0.01未満"]).ranked("x")
    under, over = np.nextafter(0.01, 0), np.nextafter(100, 200)
    assert ranked.values.tolist() == [under, 0.01, 100, over, under]
    assert ranked.beyond_limits[over] == "＞ 100"


@pytest.mark.parametrize("cells", [["<0.01", "0.5", "0.004"], [">100", "50", "120"]])
def test_a_measured_value_beyond_a_limit_is_refused(column, refusal, cells):
    assert refusal(column(cells).ranked, "x").line == 4


def test_a_limit_has_no_size_until_replace_gives_one(column, refusal):
    cells = ["0.5", "<0.01", "< 0.01"]
    assert 'replace: {"<0.01": 0.005}' in refusal(column(cells).numbers, "x").remedy
    table = column(cells, replace={"<0.01": "0.005"})
    assert (table.numbers("x").tolist(), table.ranked("x").beyond_limits) == ([0.5, 0.005, 0.005], {})


@pytest.mark.parametrize(
    ("cells", "numeric"),
    [(["1", "a"], True), (["1", "a", "b"], False), (["<1", "<1", "2"], True), (["<40", "≥40"], False)],
)
def test_a_column_is_numeric_when_half_of_it_is(column, cells, numeric):
    assert column(cells).is_numeric("x") is numeric
