import re
from dataclasses import replace

import pytest

from statreport.data.account import Account, LeftOut, Reading, Recoded
from statreport.document.blocks import Paragraph, Span, Table, plain
from statreport.document.wording import Words
from statreport.report.provenance import RowsUsed, data_blocks
from statreport.spec.data import DataSpec
from statreport.spec.variables import Codebook

CLEAN = Account("clinic.csv", "12ab", Reading("text", "ascii", ",", header_line=1), 40)
MESSY = Account(
    "clinic.csv",
    "12ab",
    Reading("text", "cp932", ";", header_line=3),
    rows=40,
    left_out=(LeftOut("summary", 2, (20, 43)),),
    outside_where=8,
    decimal=",",
    grouped_columns=("cost",),
    percent_columns=("risk",),
    recoded=(Recoded("bp", "999", None, 1), Recoded("crp", "<0.01", "0.005", 3)),
    credit="Invented <b>data</b>",
)
WHERE = DataSpec(where={"sex": ["F", "X"], "age": {"min": 40, "max": 65.5}})


def told(account, source=WHERE, lang="en", used=25):
    uses = [RowsUsed((Span("Model"),), used, account.kept - used)]
    blocks = data_blocks(source, account, uses, Codebook({}), Words(lang, names=("data",), labels={"bp": "Pressure"}))
    rows = [tuple(map(plain, row.cells)) for block in blocks if isinstance(block, Table) for row in block.rows]
    return "\n".join(plain(block.text) for block in blocks if isinstance(block, Paragraph)), rows


@pytest.mark.parametrize(("lang", "start"), [("en", "The validation data come from"), ("ja", "検証データは")])
def test_validation_data_are_named_as_such(lang, start):
    first, *_ = data_blocks(DataSpec(), CLEAN, [], Codebook({}), Words(lang, names=("data",)), is_other=True)
    assert plain(first.text).startswith(start)


def test_a_clean_file_takes_two_sentences():
    assert told(CLEAN, DataSpec(), used=40) == (
        "The data come from clinic.csv (SHA-256 12ab), read as comma-separated text.\nAll 40 rows were used.",
        [],
    )


@pytest.mark.parametrize(
    "sentence",
    [
        "read as semicolon-separated text in Shift_JIS, with the header on line 3.",
        "Numbers were read with a decimal comma.",
        "Lines 20 and 43 held a summary of the rows above and were left out.",
        "999 was read as missing in Pressure (1 value).",
        "<0.01 was read as 0.005 in crp (3 values).",
        "Only rows whose sex was F or X and age was from 40 to 65.5 were kept.",
        "Source: Invented <b>data</b>",
    ],
)
def test_whatever_was_done_to_the_data_is_said(sentence):
    assert sentence in told(MESSY)[0]


def test_the_table_accounts_for_every_row():
    assert [count for _, count in told(MESSY)[1]] == ["40", "2", "8", "30", "", "5", "25"]


@pytest.mark.parametrize("kind", ["text", "workbook", "parquet", "spss", "stata", "inline", "frame"])
def test_every_kind_of_source_is_told_in_japanese_without_stray_spaces(kind):
    file = None if kind in ("inline", "frame") else "clinic.csv"
    account = replace(MESSY, file=file, reading=replace(MESSY.reading, format=kind, sheet="一覧"))
    text, _ = told(account, lang="ja")
    assert "sexが「F」または「X」、かつageが40以上65.5以下である行だけを対象とした。" in text
    assert not re.search(r"[ぁ-ん一-龥] | [ぁ-ん一-龥]", text)
