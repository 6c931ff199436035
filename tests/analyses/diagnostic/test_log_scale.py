"""A skewed marker is drawn and fitted on the log scale. log_scale.R made the expected values."""

import json
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from statreport.document.blocks import Figure, blocks_in
from statreport.errors import Refusal
from statreport.results import as_json

HERE = Path(__file__).parent
TROPONIN = HERE.parents[2] / "specs" / "troponin.yaml"


def skewed(n=400, seed=3):
    rng = np.random.default_rng(seed)
    y = rng.random(n) < 0.4
    return {"x": np.exp(rng.normal(2 + 2.5 * y, 1.6)).round(4), "y": y.astype(int)}


def limited(columns, low=3, high=1000):
    return columns | {"x": [f"<{low}" if x < low else f">{high}" if x > high else str(x) for x in columns["x"]]}


def marker_in(built):
    return built.results["test"].markers[0]


def figure(built, ending):
    return next(found for found in blocks_in(built.document.blocks, Figure) if found.id.endswith(ending))


def test_the_fit_on_the_log_scale_matches_glm(study):
    expected = json.loads((HERE / "log_scale.json").read_text("utf-8"))
    marker = study(TROPONIN).results["accuracy"].markers[0]
    fit, line = marker.log_scale, marker.log_scale.logistic_line
    assert (marker.scale, fit.n, fit.n_left_out, fit.shape) == ("log", expected["n"], 900 - expected["n"], "straight")
    assert (line.intercept, line.slope) == approx((expected["intercept"], expected["slope"]), rel=1e-7)
    assert [line.odds_ratio.estimate, line.odds_ratio.low, line.odds_ratio.high] == approx(expected["odds_ratio"])
    # The flexible fit has a tenth of a row added, which R's has not.
    assert fit.bend_p == approx(expected["bend_p"], abs=0.002)
    drawn = marker.curves.line
    assert drawn.estimate == approx(expected["intercept"] + expected["slope"] * np.log(drawn.x), abs=1e-6)


def test_the_scale_changes_no_other_result(diagnose):
    logged, linear = (as_json(marker_in(diagnose(skewed(), scale=scale))) for scale in ("auto", "linear"))
    assert (logged["scale"], linear["scale"]) == ("log", "linear")
    assert logged | {"scale": "linear", "log_scale": None} == linear


def test_only_a_skewed_marker_takes_the_log_scale_unasked(diagnose, groups):
    normal = groups()
    columns = {"y": normal["y"], "x": normal["x"], "shifted": normal["x"] + 4, "asked": normal["x"] + 5}
    built = diagnose(columns, markers=["x", "shifted", {"column": "asked", "scale": "log"}])
    assert [marker.scale for marker in built.results["test"].markers] == ["linear", "linear", "log"]


@pytest.mark.parametrize(("x", "cause"), [([-1, 2, 3, 4], "negative values"), ([0, 0, 0, ">5"], "no measured value")])
def test_a_log_scale_is_refused_where_there_is_none(diagnose, x, cause):
    with pytest.raises(Refusal, match=cause):
        diagnose({"x": list(map(str, x)), "y": [0, 1, 0, 1]}, scale="log")


@pytest.mark.parametrize("direction", ["higher", "lower"])
@pytest.mark.parametrize("keys", [{}, {"patient": "id"}, {"time": "t", "horizon": 5}])
def test_readings_beyond_limits_stand_apart_and_are_left_out_of_the_fit(diagnose, direction, keys):
    """Nobody is censored before the horizon, so every path must find the line of the measured rows alone."""
    columns = skewed()
    x, y = columns["x"], columns["y"]
    inside, more = (x >= 3) & (x <= 1000), {"id": np.arange(400) // 2, "t": np.where(y, 1, 9)}
    built = diagnose(limited(columns) | more, markers=[{"column": "x", "direction": direction}], **keys)
    marker, plain = marker_in(built), marker_in(diagnose({"x": np.log(x[inside]), "y": y[inside]}))
    line, expected = marker.log_scale.logistic_line, plain.logistic_line
    assert (line.intercept, line.slope) == approx((expected.intercept, expected.slope), rel=1e-6)
    assert np.log2(line.odds_ratio.high) - line.slope == approx(
        np.log(expected.odds_ratio.high) / expected.per - expected.slope, rel=0.25
    )
    assert (marker.log_scale.n, marker.log_scale.n_left_out) == (inside.sum(), (~inside).sum())

    histogram, seen = marker.curves.histogram, marker.curves.observed
    for bar, rows in zip(histogram.apart, (x < 3, x > 1000), strict=True):
        assert (bar.positive, bar.negative) == approx((rows[y == 1].mean(), rows[y == 0].mean()))
        assert seen.estimate[seen.x == bar.middle] == approx([y[rows].mean()])
    assert histogram.positive.sum() == approx(inside[y == 1].mean())
    axis = figure(built, "distribution").panels[0].x
    assert (axis.scale, axis.names[0], axis.names[-1]) == ("log", "<3", ">1000")
    assert marker.start.positions.slider[:2] == (3, 1000)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_whole_group_may_lie_at_zero(diagnose, lang):
    columns = skewed()
    marker = marker_in(diagnose(columns | {"x": columns["x"] * columns["y"]}, {"lang": lang, "explain": True}))
    histogram = marker.curves.histogram
    [zeros] = histogram.apart
    assert (zeros.name, zeros.negative, marker.log_scale.shape) == ("0", 1, "separated")
    assert [histogram.drawn_at(x) for x in (0, 1e-9, 14, 1e9)] == [
        zeros.middle,
        histogram.ends[0],
        14,
        histogram.ends[1],
    ]


@pytest.mark.parametrize("scale", ["log", "linear"])
@pytest.mark.parametrize("direction", ["higher", "lower"])
def test_numbers_that_people_type_have_their_own_counts(diagnose, scale, direction):
    columns, sign = skewed(6000), 1 if direction == "higher" else -1
    built = diagnose(columns, markers=[{"column": "x", "direction": direction}], scale=scale)
    positions = marker_in(built).start.positions
    assert not positions.complete
    assert len(positions.thresholds) < 8000
    for typed in (0.5, 14, 26.2, 1800):
        [at] = np.flatnonzero(positions.thresholds == sign * typed)
        called = columns["y"][sign * columns["x"] >= sign * typed]
        assert (positions.tp[at], positions.fp[at]) == (called.sum(), len(called) - called.sum())


@pytest.mark.parametrize("scale", ["log", "linear"])
def test_without_points_the_thresholds_are_as_coarse_as_the_bars(diagnose, scale):
    marker = marker_in(diagnose(skewed(), {"points": False}, scale=scale, cutoffs=[{"value": 14}]))
    assert set(marker.start.positions.thresholds) == {14, *marker.curves.histogram.edges}


def test_many_markers_all_have_a_curve_and_the_best_an_explorer(diagnose, groups):
    means = dict(zip("abcdef", (0, 0.5, 3, 1, 1.5, 2), strict=True))
    built = diagnose({name: groups(mean=m)["x"] for name, m in means.items()} | groups(), markers=list(means))
    labels = [[layer.label[0] for layer in panel.layers if layer.label] for panel in figure(built, "roc").panels]
    assert labels == [list("cfed"), list("ba")]
    assert [marker.name for marker in built.results["test"].markers if marker.start] == ["a", "c"]


def test_a_two_sided_rule_that_is_a_single_cutoff_is_not_offered(diagnose):
    """The risk falls from 25% to 2% and rises to 95%. Adding the lowest value would lower Youden's index."""
    counts = [50, 150, 4, 196, 380, 20]
    built = diagnose({"x": np.repeat([1, 1, 2, 2, 3, 3], counts), "y": np.repeat([1, 0] * 3, counts)})
    assert marker_in(built).non_monotone
    assert marker_in(built).two_sided is None
    assert "non_monotone" in [finding.code for finding in built.findings]
    assert "cutoffs: [two_sided]" not in repr(built.document)
