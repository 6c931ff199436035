import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from statreport.document import formatting
from statreport.document.formatting import parts, scalar
from statreport.results import Area, Estimate, Exact, Proportion, PValue, Ratio, Score, Share
from statreport.system.resources import TEMPLATES


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (1.31592, "1.32"),
        (-0.04567, "−0.0457"),
        (-0.0, "0"),
        (999.6, "1,000"),
        (1234567.8, "1,234,568"),
        (2.5e-7, "2.50 × 10⁻⁷"),
        (1e25, "1.00 × 10²⁵"),
        (math.inf, "∞"),
        (math.nan, "—"),
        (12000, "12,000"),
        (PValue(0), "< 0.001"),
        (PValue(0.00099), "< 0.001"),
        (PValue(0.0321), "0.032"),
        (PValue(0.04996), "0.0499"),
        (PValue(0.456), "0.46"),
        (PValue(1), "> 0.99"),
        (PValue(math.nan), "—"),
        (Share(1 / 16), "6.3%"),
        (Share(1), "100%"),
        (Share(0.99996), "99.996%"),
        (Share(1e-9), "< 0.001%"),
        (Score(0.91966), "0.920"),
        (Score(0.99996), "0.99996"),
        (Score(-1e-9), "0.000"),
        (9.995, "10.0"),
        (1.125e10, "1.13 × 10¹⁰"),
        (9.9996e-5, "0.000100"),
        (Share(0.99999), "99.999%"),
        (Score(0.9995), "0.9995"),
        (Score(0.99995), "0.99995"),
        (Score(0.9999995), "> 0.999999"),
        (Score(-0.9998), "−0.9998"),
        (PValue(0.05), "0.050"),
        (Exact(0.205), "0.205"),
        (Exact(0.1 + 0.2), "0.3"),
        (Exact(1700000003), "1,700,000,003"),
    ],
)
def test_a_number_is_shown_as_its_type_says(value, shown):
    assert scalar(value).replace("\u00a0", " ") == shown


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Estimate(1.3159, 0.927, 1.7049), ("1.32", "0.93", "1.70")),
        (Estimate(1000.004, 1000.001, 1000.007), ("1,000.0040", "1,000.0010", "1,000.0070")),
        (Estimate(0.4, 0.0002, 0.8), ("0.400", "0.0002", "0.800")),
        (Ratio(1.2, 0.9, 1.6), ("1.20", "0.90", "1.60")),
        (Ratio(1.0003, 1.0001, 1.0005), ("1.0003", "1.0001", "1.0005")),
        (Ratio(2, 1.003, 4), ("2.00", "1.003", "4.00")),
        (Ratio(math.inf, 2.3, math.inf), ("∞", "2.30", "∞")),
        (Proportion(0.5, 0.49991, 0.50009), ("50.00%", "49.99%", "50.01%")),
        (Proportion(0.977, 0.934, 0.9921), ("97.7%", "93.4%", "99.2%")),
        (Proportion(0.9975, 0.9961, 0.9984), ("99.75%", "99.61%", "99.84%")),
        (Proportion(0.99, 0.95, 0.9997), ("99.0%", "95.0%", "99.97%")),
        (Ratio(0.8, 0.64, 0.995), ("0.80", "0.64", "0.995")),
        (Ratio(2, 1.00002, 4), ("2.00", "1.00002", "4.00")),
        (Area(0.9998, 0.9995, 0.99997), ("0.9998", "0.9995", "0.99997")),
        (Area(0.7314, 0.62, 0.82), ("0.731", "0.620", "0.820")),
    ],
)
def test_an_interval_has_the_digits_that_tell_its_ends_apart(value, shown):
    assert parts(value) == shown


@given(st.lists(st.floats(), min_size=3, max_size=3), st.sampled_from([Estimate, Ratio]))
def test_no_interval_fails_or_shows_a_negative_zero(numbers, kind):
    low, estimate, high = sorted(numbers)
    assert not any(re.fullmatch(r"−0(\.0*)?", text) for text in parts(kind(estimate, low, high)))


def test_an_explorer_writes_numbers_as_the_report_does(browser):
    edges = [float(f"{m}e{p}") for m in (0, 1, 1.125, 5, 6.25, 9.95, 9.995, 9.9995, 9.99995) for p in range(-12, 13)]
    values = [*edges, *(-edge for edge in edges), *(1 - edge for edge in edges), math.inf, math.nan]
    with browser.new_page() as page:
        for name in ("start", "show"):
            page.add_script_tag(path=TEMPLATES / f"scripts/{name}.js")
        for name in ("number", "percent", "score", "exact"):
            shown = page.evaluate("([name, all]) => all.map((x) => statreport.show[name](x))", [name, values])
            assert shown == list(map(getattr(formatting, name), values))
        intervals = [[12.5, low, 25.0] for low in (-3.0, -0.004, 0.0, 1e-7, 0.04, 12.4)]
        shown = page.evaluate("(all) => all.map(statreport.show.amounts)", intervals)
        assert shown == [list(parts(Estimate(*three))) for three in intervals]
