import json
from pathlib import Path

import numpy as np
import pytest

from statreport.document.blocks import parts_in, plain
from statreport.results import as_json

DATA = json.loads((Path(__file__).parent / "reference.json").read_text())[2]["data"]
GAPS = DATA | {"x": [None if row % 5 == 0 else x for row, x in enumerate(DATA["x"])]}
COMPETING = {"outcome": "how", "positive": "relapse", "competing": "died", "negative": "alive"}


def parts_of(done):
    return {part.id.removeprefix("cox-"): part for part in parts_in(done.document.blocks)}


def codes_of(done):
    return {finding.code for finding in done.findings}


@pytest.mark.parametrize(
    ("lang", "method", "name"),
    [
        ("en", "cox", "cause-specific hazard ratio was"),
        ("en", "fine_gray", "subdistribution hazard ratio was"),
        ("ja", "cox", "あたりの調整原因別ハザード比"),
        ("ja", "fine_gray", "あたりの調整部分分布ハザード比"),
    ],
)
def test_the_ratio_is_called_what_it_is(cox, lang, method, name):
    done = cox(DATA, {"lang": lang, "explain": True}, **COMPETING, method=method, predictors=["x", "arm"], by="site")
    assert name in plain(done.document.summary) and "relapse" in plain(done.document.summary)
    assert {"coefficients", "forest", "schoenfeld", "proportion", "subgroups-forest"} <= parts_of(done).keys()


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("more", [{}, {"by": "site"}, {"impute": {"copies": 5}}, {"base": "x"}, {"focus": "spared"}])
def test_an_infinite_coefficient_has_no_number_anywhere(cox, lang, more):
    done = cox(GAPS, {"lang": lang}, predictors=["spared", "x"], unadjusted=True, **more)
    result = done.results["cox"]
    assert "infinite_coefficient" in codes_of(done)
    assert np.isnan([result.coefficients[0].estimate, result.unadjusted[0].estimate]).all()
    assert np.isfinite([result.coefficients[1].low, result.unadjusted[1].low]).all()
    assert "—" not in plain(done.document.summary)
    assert "intercept" not in json.dumps(as_json(result)).lower()


def test_an_effect_that_reverses_is_found_and_drawn(cox):
    random, x = np.random.default_rng(2), np.arange(600) % 2
    early, late = (random.exponential(size=600) / np.exp(sign * x) for sign in (1, -1))
    done = cox({"x": x.tolist(), "time": np.where(early < 0.4, early, 0.4 + late).tolist(), "event": [1] * 600})
    [trend] = done.results["cox"].proportional_hazards.trends
    assert "non_proportional_hazards" in codes_of(done)
    assert trend.curve.low[0] > 0 > np.interp(1.5, trend.times, trend.curve.high)


def test_without_points_no_residual_is_drawn(cox):
    def marks(points):
        return {layer.mark for layer in parts_of(cox(DATA, {"points": points}))["schoenfeld"].panels[0].layers}

    assert marks(True) - marks(False) == {"points"}


def test_events_at_one_time_cannot_test_proportion(cox):
    done = cox(DATA | {"time": [2 - event for event in DATA["event"]]})
    assert np.isnan(done.results["cox"].proportional_hazards.p)
    assert "non_proportional_hazards" not in codes_of(done)


def test_few_events_are_raised(cox):
    assert "few_events" in codes_of(cox({name: values[:15] for name, values in DATA.items()}, predictors=["x", "z"]))
    assert "few_events" not in codes_of(cox(DATA))


def test_with_few_events_the_report_widens_a_robust_interval_and_the_json_does_not(cox):
    model = cox({name: values[:40] for name, values in DATA.items()}, patient="id").results["cox"].model
    [standard], [shown] = model.inference.coefficients, model.shown.coefficients
    assert standard.high - standard.estimate == pytest.approx(1.959964 * standard.se)
    assert shown.low < standard.low < standard.high < shown.high


def test_rows_of_repeated_patients_are_not_counted_as_cases(cox):
    done = cox(DATA, {"lang": "ja"}, patient="id", unadjusted=True)
    assert "150件" in plain(parts_of(done)["coefficients"].caption)
