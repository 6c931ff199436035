import re

import numpy as np
import pytest

from statreport.document.blocks import Explorer, Figure, walk

TERMS = [{"column": "x", "spline": 4}, "z", "group", {"interaction": ["z", "group"]}]


def figures(found):
    return {block.id: block for block in walk(found.document.blocks) if isinstance(block, Figure)}


@pytest.mark.parametrize(
    ("y", "sentence"),
    [
        ([1, 2, 4, 4, 5, 7], "y was positively associated with x."),
        ([7, 5, 4, 4, 2, 1], "y was negatively associated with x."),
        ([3, 1, 4, 1, 5, 2], "There was no clear evidence that y was associated with x."),
        ([2, 4, 6, 8, 10, 12], "The model fitted all 6 observations exactly."),
    ],
)
def test_the_lead_follows_the_data(regress, text_of, y, sentence):
    assert sentence in text_of(regress({"x": range(1, 7), "y": y}))


def test_per_scales_what_is_shown_and_not_the_results(regress, text_of):
    found = regress({"x": [1, 2, 3, 4, 5], "y": [2, 4, 5, 4, 6]}, [{"column": "x", "per": 10}])
    assert found.results["fit"].coefficients[1].estimate == 0.8
    assert "x, per 10 | 8.0 (" in text_of(found)


def test_a_minute_slope_is_shown_per_a_power_of_ten(regress, text_of):
    assert "x, per 1,000,000 | 0.80 (" in text_of(regress({"x": np.arange(1, 6) * 1e6, "y": [2, 4, 5, 4, 6]}))


def test_a_spline_is_tested_and_drawn_but_its_coefficients_are_not_shown(regress, sound, text_of):
    found = regress(sound(), TERMS)
    assert [c.name for c in found.results["fit"].coefficients[:4]] == ["intercept", "x", "x'", "x''"]
    assert re.search(r"x, spline \| see Figure 1 \|  \| < 0.001", text_of(found))
    assert "x′" not in text_of(found)
    assert [panel.title for panel in figures(found)["fit-effects"].panels] == ["(a) x", "(b) z"]


def test_an_effect_curve_is_the_prediction_with_the_others_held(regress, sound):
    effects = regress(sound(), TERMS).results["fit"].effects
    along_x, curve = effects.panels[0], effects.panels[0].curves[0]
    at = {"x": along_x.x[7], "z": effects.held["z"], "group": "abc"[int(effects.held["group"])]}
    mean = regress(sound(), TERMS, predict=[at]).results["fit"].predictions[0].mean
    assert (curve.estimate[7], curve.low[7]) == pytest.approx((mean.estimate, mean.low))


@pytest.mark.parametrize(
    ("keys", "sentence"),
    [
        ({}, "Observations were assumed to be independent."),
        ({"patient": "own"}, "Each patient contributed one observation"),
        ({"patient": "eyes"}, "The 200 observations came from 100 patients, so standard errors were cluster-robust"),
        ({"intercept": False}, "R² was therefore uncentred"),
    ],
)
def test_the_methods_say_what_was_assumed(regress, sound, text_of, keys, sentence):
    assert sentence in text_of(regress(sound() | {"own": range(200), "eyes": np.arange(200) // 2}, **keys))


def test_many_rows_are_thinned_with_the_outlier_kept_and_there_is_no_explorer(regress, sound, text_of):
    columns = sound(6000)
    columns["y"][17] = 40
    found = regress(columns)
    [dots] = [layer for layer in figures(found)["fit-scatter"].panels[0].layers if layer.mark == "points"]
    assert len(dots.data["y"]) < 1200
    assert max(dots.data["y"]) == 40
    assert "the statistics use every observation" in text_of(found)
    assert not any(isinstance(block, Explorer) for block in walk(found.document.blocks))


@pytest.mark.parametrize("predictors", [["x"], TERMS])
def test_without_points_only_bins_are_drawn(regress, sound, predictors):
    columns = sound()
    found = regress(columns, predictors, report={"points": False, "explain": True})
    layers = [layer for figure in figures(found).values() for panel in figure.panels for layer in panel.layers]
    assert max(len(layer.data["x"]) for layer in layers if layer.mark in ("points", "segments")) <= 12
    [explorer] = [block for block in walk(found.document.blocks) if isinstance(block, Explorer)]
    assert not set(explorer.constants["y"]) & set(columns["y"])
    assert not set(explorer.constants["ends"]) & set(columns["x"])


def test_subgroups_compare_the_slope_per_the_given_step(regress, sound):
    columns, predictors = sound(), [{"column": "x", "per": 10}]
    [slope] = regress(columns, predictors, by="group").subgroups["fit"].estimates
    in_a = columns["group"] == "a"
    assert slope.name == "Difference in y for x, per 10"
    assert slope.subgroups[0].value.estimate == pytest.approx(
        10 * np.polyfit(columns["x"][in_a], columns["y"][in_a], 1)[0]
    )


def test_without_points_an_interaction_is_not_split_at_an_individuals_value(regress, sound):
    data = {**sound(), "z": np.append([3.3, 5.5, 987.65], np.zeros(197))}
    found = regress(data, ["x", "z", {"interaction": ["x", "z"]}], report={"points": False})
    [panel] = found.results["fit"].effects.panels
    assert len(panel.curves) == 2 and not {3.3, 5.5, 987.65} & set(panel.curves)
