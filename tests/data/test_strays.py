import numpy as np
import pytest

ROWS = [(31, 120), (45, 135), (52, 128), (38, 117), (60, 151), (47, 140)]  # totals 273 and 791
NUMBERED = "id,age,bp\n" + "".join(f"{i},{age},{bp}\n" for i, (age, bp) in enumerate(ROWS, 1))
NAMED = "id,age,bp\n" + "".join(f"P{i},{age},{bp}\n" for i, (age, bp) in enumerate(ROWS, 1))
BARE = "age,bp\n" + "".join(f"{age},{bp}\n" for age, bp in ROWS)


def below_header(table, row):
    return table.replace("\n", f"\n{row}\n", 1)


@pytest.mark.parametrize(
    ("text", "reason", "lines"),
    [
        (NUMBERED + "Total,273,791\n", "summary", (8,)),
        (NUMBERED + "Total,999,999\n", "summary", (8,)),
        (NUMBERED + "Σ,273,791\n", "summary", (8,)),
        (NUMBERED + "Everyone,45.5,131.8\n", "summary", (8,)),
        (NAMED + "合　計,273,791\n", "summary", (8,)),
        (NAMED + "Mittelwert:,45.5,132\nSD,10.2,12.8\nn,6,6\n", "summary", (8, 9, 10)),
        (NAMED + "Total (n = 6),45.5,791\n", "summary", (8,)),
        (NAMED + ",273,791\n,45.5,131.83\n", "summary", (8, 9)),
        (BARE + "\n273,791\n", "summary", (9,)),
        (BARE + "Summe,791\n", "summary", (8,)),
        (below_header(NAMED, "総数,273,791"), "summary", (2,)),
        (NAMED.replace("P4", "A Total,128,383\nP4") + "B Total,145,408\nGrand Total,273,791\n", "summary", (5, 9, 10)),
        (NAMED.replace("P3", "Mean,38,128\nP3") + "Mean,49,134\n", "summary", (4, 9)),
        (NAMED.replace("P4", "ID,Age,BP\nP4"), "header", (5,)),
        (below_header(NAMED, ",(years),mmHg"), "units", (2,)),
        (BARE + "\nSource: clinic records, 2024 edition\nchecked\n", "note", (9, 10)),
        (NAMED + "* measured while seated,,\n", "note", (8,)),
        (below_header(NAMED, "--,---,--"), "units", (2,)),
        (below_header(NAMED, "記入例,50,120"), "note", (2,)),
        (NUMBERED + "Q1,39.75,122\nQ3,50.75,138.75\n", "summary", (8, 9)),
        (
            NUMBERED + "count,6,6\nmin,31,117\n25%,39.75,122\n50%,46,131.5\n75%,50.75,138.75\n",
            "summary",
            (8, 9, 10, 11, 12),
        ),
        (NAMED.replace("P4", "# second ward\nP4"), "note", (5,)),
    ],
)
def test_a_row_that_is_not_data_is_left_out_and_accounted_for(read, text, reason, lines):
    table = read(text)
    assert list(zip(table.numbers("age"), table.numbers("bp"), strict=True)) == ROWS
    assert [(rows.reason, rows.lines) for rows in table.account.left_out] == [(reason, lines)]
    assert table.account.rows == len(ROWS) + len(lines)


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (BARE + "273,791\n", 8, "total or a mean"),
        (BARE + "45.5,131.83\n", 8, "total or a mean"),
        (NAMED + "P1,273,791\n", 8, "total or a mean"),
        (NAMED + "Total,270,700\n", 8, "total or a mean"),
        (below_header(NUMBERED, "番号,年齢,血圧"), 2, "second row of the header"),
        (NAMED + "\nid,age,bp\nP1,32,118\n", 9, "second table"),
        (NAMED + "Follow-up,,\nid,age,bp\nP1,32,118\n", 9, "second table"),
        (NAMED + "\nward,beds,\nA,30,12\n", 9, "second table"),
    ],
)
def test_a_row_in_doubt_is_refused(read, refusal, text, line, says):
    refused = refusal(read, text)
    assert refused.line == line
    assert says in refused.problem


@pytest.mark.parametrize(
    "text",
    [
        "operation,age,bp\ntotal,31,120\npartial,45,135\nsubtotal,52,128\npartial,50,130\ntotal,60,151\n",
        "rating,age,bp\ngood,40,120\naverage,50,140\npoor,60,130\ngood,50,130\naverage,50,130\n",
        NAMED + "Max,60,151\n",
        NAMED + "P7,,\n",
        BARE + "45,132\n",
        "id,age,bp\n1,2,0\n2,3,1\n3,4,1\n4,3,0\n5,3,1\n,3,1\n",
    ],
)
def test_a_row_that_only_resembles_a_summary_is_data(read, text):
    assert len(read(text)) == text.count("\n") - 1


@pytest.mark.parametrize("last", ["#DIV/0!,#REF!", "***,", "pending,"])
def test_a_bad_last_row_does_not_pass_for_a_note(read, refusal, last):
    assert refusal(read(f"{BARE}{last}\n").numbers, "age").line == 8


def test_a_label_may_be_its_column_s_name(read):
    assert len(read("case,id\ncase,1\ncontrol,2\n", ["case"])) == 2


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize(
    "strays",
    [
        "Subtotal,,1974,7485",
        ",Total,1974,7485",
        "9,Zwischensumme,1974,7485",
        "A 集計,,1974,7485",
        "計,,1974,7485",
        '"","",1974,7485',
        ",Mean,32.9,124.75",
        "Mean,,32.9,124.75\nSD,,2.0,3.2",
        "# second ward,,,",
    ],
)
def test_a_subtotal_is_found_however_deep_it_lies(read, request, large, strays):
    if large:
        request.getfixturevalue("small_blocks")
    rows = "".join(f"{i},A,{30 + i % 7},{120 + i % 11}\n" for i in range(60))
    table = read(f"id,ward,age,bp\n{rows}{strays}\n{rows}")
    assert (len(table), table.account.left_out[0].lines[0]) == (120, 62)


def test_subtotals_past_the_limit_are_refused(read, refusal):
    assert "too many" in refusal(read, "id,age,bp\n" + "1,30,120\n2,40,130\nTotal,70,250\n" * 300).problem


def test_the_spec_settles_a_row_in_doubt(read, refusal):
    text = "op,age,bp\ndistal,31,120\nproximal,45,135\n\ndistal,52,128\ntotal,60,151\n"
    assert "skip_lines: [6]" in refusal(read, text).remedy
    assert read(text, keep_lines=6).numbers("age").tolist() == [31, 45, 52, 60]
    skipped = read(text, skip_lines=6)
    assert (len(skipped), skipped.account.left_out[0].reason) == (3, "listed")
    assert [refusal(read, text, skip_lines=line).key for line in (1, 4, 7)] == [("skip_lines",)] * 3


def test_the_spec_overrules_a_total_and_a_line_of_the_wrong_length(read):
    assert len(read(NUMBERED + "Total,60,151\n", keep_lines=8)) == 7
    assert len(read(NUMBERED + "EOF\n", skip_lines=8)) == 6


@pytest.mark.parametrize("line_end", ["\n", "\n\n"])
def test_no_row_of_small_random_studies_is_taken_for_a_summary(read, line_end):
    random = np.random.default_rng(5)
    for _ in range(60):
        size = random.integers(5, 16)
        first = np.where(random.random(size) < 0.15, "", "7")
        rows = zip(first, random.poisson(2, size), random.integers(0, 2, size), strict=True)
        assert len(read(line_end.join(["id,age,bp", *(f"{a},{b},{c}" for a, b, c in rows)]))) == size
