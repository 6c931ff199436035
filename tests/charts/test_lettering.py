import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statreport.charts.lettering import capitalized, wrapped
from statreport.writers.alignment import unbroken


@pytest.mark.parametrize(
    ("text", "room", "lines"),
    [
        ("年齢と血圧。回帰", 50, ["年齢と", "血圧。回帰"]),
        ("血清クレアチニン", 70, ["血清", "クレアチニン"]),
        ("収縮期血圧（10 mmHgあたり）", 130, ["収縮期血圧", "（10 mmHgあたり）"]),
        ("Odds ratio (95% CI)", 80, ["Odds ratio", "(95% CI)"]),
        ("Albumin, per 1 g/dL", 80, ["Albumin, per", "1 g/dL"]),
        ("Hypercholesterolaemia present", 50, ["Hypercholesterolaemia", "present"]),
        ("angiotensin-converting", 70, ["angiotensin-", "converting"]),
        ("over 1,234,567.89", 30, ["over", "1,234,567.89"]),
        ("from −1.50 to −0.50", 40, ["from", "−1.50 to −0.50"]),
    ],
)
def test_lines_break_between_words(text, room, lines):
    assert wrapped(text, 10, room) == lines


@given(st.text("ab 1.-()（）血圧のコー、%", max_size=60), st.integers(20, 200))
def test_wrapping_loses_no_character(text, room):
    assert "".join(wrapped(text, 10, room, 99)).replace(" ", "") == text.replace(" ", "")


def test_a_name_that_is_cut_short_keeps_whole_words_from_both_its_ends():
    assert wrapped("systolic pressure at the visit in year 12", 10, 120, 1) == ["systolic … year 12"]


@pytest.mark.parametrize("label", ["pH", "eGFR (mL/min)", "hs-CRP", "p53", "kg", "x", "log(age)", "t-tau", "mmol/l"])
def test_a_symbol_keeps_its_case(label):
    assert capitalized(label) == label


def test_a_plain_word_gets_a_capital():
    labels = "age (years)", "follow-up", "(b) mother's weight", "sex: male", "no"
    assert list(map(capitalized, labels)) == ["Age (years)", "Follow-up", "(b) Mother's weight", "Sex: male", "No"]


@pytest.mark.parametrize(
    ("text", "whole"),
    [
        ("1.32 (95% CI 0.93–1.70).", ["95% CI", "0.93–1.70"]),
        ("<b> −1.00 (−1,200 to −0.50), in 3 to be seen", ["−1,200 to −0.50"]),
        ("82.0%（97.5%信頼区間 71.0%〜90.1%）", ["97.5%信頼区間", "71.0%〜90.1%"]),
        ("(1.20\u00a0×\u00a010⁻⁵ to ∞)", ["1.20\u00a0×\u00a010⁻⁵ to ∞"]),
    ],
)
def test_a_page_keeps_an_interval_whole_and_adds_no_character(text, whole):
    written = str(unbroken(text))
    assert re.findall('<span class="sr-whole">(.*?)</span>', written) == whole
    assert html.unescape(re.sub("<.*?>", "", written)) == text
