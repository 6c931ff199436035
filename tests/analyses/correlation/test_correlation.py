import json
import math
from pathlib import Path

import numpy as np
import pytest

from statreport.document.blocks import Figure, Paragraph, Table, blocks_in, plain
from statreport.errors import Refusal

HERE = Path(__file__).parent
FROM_R = json.loads((HERE / "expected.json").read_text())
RISING, MIXED = list(range(1, 13)), [2, 1, 4, 3, 7, 5, 6, 10, 8, 12, 9, 11]


@pytest.fixture(params=["en", "ja"])
def correlate(study, request):
    def run(data=None, columns=None, top=(), **keys):
        source = {"columns": data} if data else str(HERE / "invented.csv")
        names = columns or [name for name in data or ("age", "sbp", "crp", "fan") if name != keys.get("by")]
        analysis = {"id": "it", "type": "correlation", "columns": names, **keys}
        return study({"lang": request.param, "explain": True, "data": source, "analyses": [analysis], **dict(top)})

    return run


def lines(done, name="coefficients"):
    table = next(table for table in blocks_in(done.document.blocks, Table) if table.id == f"it-{name}")
    return [[plain(cell) for cell in row.cells] for row in table.rows]


def test_each_pair_agrees_with_r_on_the_rows_that_have_both(correlate):
    for pair, expected in zip(correlate().results["it"].pairs, FROM_R, strict=True):
        r, rho = pair.pearson, pair.spearman
        assert pair.n == expected["n"]
        assert [r.estimate, r.low, r.high, r.p] == pytest.approx(expected["pearson"], rel=1e-10)
        assert [rho.estimate, rho.p] == pytest.approx(expected["spearman"], rel=1e-10)


def test_spearmans_interval_is_bonett_and_wrights(correlate):
    """Whatever the data, its half-width as Fisher's z is 1.96 √((1 + ρ²/2) / (n − 3))."""
    rho = correlate({"x": RISING, "y": MIXED}).results["it"].pairs[0].spearman
    exact = 1 - 6 * sum((x - y) ** 2 for x, y in zip(RISING, MIXED, strict=True)) / 1716
    assert rho.estimate == pytest.approx(exact)
    reach = 1.959963984540054 * math.sqrt((1 + exact**2 / 2) / 9)
    assert np.arctanh([rho.low, rho.high]) == pytest.approx([math.atanh(exact) - reach, math.atanh(exact) + reach])


def test_a_fan_of_points_gets_the_jackknifes_interval(correlate):
    done = correlate(columns=["age", "fan"])
    reported = done.results["it"].pairs[0].pearson.reported
    assert [reported.low, reported.high, reported.p] == pytest.approx(FROM_R[2]["jackknife"], rel=1e-9)
    assert f"{reported.high:.3f}" in lines(done)[0][2] and lines(done)[0][3].endswith("†")


def test_skewed_data_lead_with_ranks_and_show_no_interval_for_pearsons(correlate):
    done = correlate(columns=["age", "crp"])
    assert done.results["it"].method == "spearman"
    assert lines(done)[0][2:4] == [f"{FROM_R[1]['pearson'][0]:.3f}", "—"]
    lead = next(plain(p.text) for p in blocks_in(done.document.blocks, Paragraph) if p.role == "lead")
    assert f"{FROM_R[1]['spearman'][0]:.3f}" in lead


def test_the_matrix_is_the_lower_triangle(correlate):
    r = [f"{pair['pearson'][0]:.2f}".replace("-", "−") for pair in FROM_R]
    done = correlate(method="pearson")
    age = {"en": "1. Age", "ja": "1. age"}[done.document.lang]
    assert lines(done, "matrix") == [
        [age, "", "", ""], ["2. sbp", r[0], "", ""], ["3. crp", r[1], r[3], ""], ["4. fan", r[2], r[4], r[5]],
    ]  # fmt: skip


@pytest.mark.parametrize(("unit", "origin"), [(1e-200, 0), (1e200, 0), (1, 1e12)])
def test_neither_unit_nor_origin_matters(correlate, unit, origin):
    (pair,) = correlate({"x": [unit * x + origin for x in RISING], "y": MIXED}).results["it"].pairs
    assert pair.pearson.estimate == pytest.approx(np.corrcoef(RISING, MIXED)[0, 1], rel=1e-12)


@pytest.mark.parametrize(("y", "shown"), [([1, 3, 2], "0.500"), ([-2 * x for x in RISING], "−1.000")])
def test_three_rows_or_a_perfect_line_get_no_interval(correlate, y, shown):
    assert lines(correlate({"x": RISING[: len(y)], "y": y}))[0][2:] == [shown, "—"] * 2


def test_a_constant_column_costs_only_its_own_pairs(correlate):
    done = correlate({"same": [0.1] * 12, "x": RISING, "y": MIXED})
    assert [line[2] == "—" for line in lines(done)] == [True, True, False]


def test_limits_are_ranked_and_give_no_pearsons(correlate):
    data = {"x": ["<3", "<3", *RISING[2:]], "y": MIXED}
    (pair,) = correlate(data).results["it"].pairs
    assert pair.spearman.estimate == pytest.approx(np.corrcoef([1.5, 1.5, *RISING[2:]], MIXED)[0, 1])
    assert math.isnan(pair.pearson.estimate)
    with pytest.raises(Refusal, match="where its size is needed"):
        correlate(data, top={"lang": "en"}, method="pearson")


def test_levels_are_scored_in_the_order_of_the_spec(correlate):
    scale = {"variables": {"pain": {"levels": ["never", "mild", "moderate", "severe"]}}}
    found = correlate({"pain": ["never", "mild", "severe"] * 4, "y": MIXED}, top=scale).results["it"]
    assert found.pairs[0].pearson.estimate == pytest.approx(np.corrcoef([1, 2, 4] * 4, MIXED)[0, 1])
    assert found.method == "spearman"


def test_subgroups_are_compared_by_fishers_z(correlate):
    done = correlate({"x": RISING * 2, "y": MIXED + MIXED[::-1], "arm": ["a"] * 12 + ["b"] * 12}, by="arm")
    z = 2 * math.atanh(np.corrcoef(RISING, MIXED)[0, 1]) / math.sqrt(2 / 9)
    assert done.subgroups["it"].estimates[0].heterogeneity.p == pytest.approx(math.erfc(z / math.sqrt(2)))


def test_many_rows_are_thinned(correlate):
    x, y = np.random.default_rng(1).normal(size=(2, 3000)).round(3).tolist()
    figure = blocks_in(correlate({"x": x, "y": y}).document.blocks, Figure)[0]
    assert 1000 <= len(figure.panels[0].layers[0].data["x"]) < 1300


@pytest.mark.parametrize(
    ("data", "columns", "says"),
    [
        ({"x": RISING}, None, "at least two columns"),
        ({"x": RISING}, ["x", "x"], "listed twice"),
        ({"x": RISING, "y": [4] * 12}, None, "y.* has the same value"),
        ({"x": [1, 2, 3], "y": [1, 2, None]}, None, "at least 3 rows"),
        ({"x": RISING, "y": list("ab") * 6}, None, "holds text"),
        ({f"x{i}": RISING for i in range(31)}, None, "30"),
    ],
)
def test_what_has_no_correlation_is_refused(correlate, data, columns, says):
    with pytest.raises(Refusal, match=says):
        correlate(data, columns, {"lang": "en"})
