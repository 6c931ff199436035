"""In a browser, the explorer gives what a build with the same values would give."""

import numpy as np
import pytest

import statreport
from statreport.analyses.mixture import curves
from statreport.document.blocks import Explorer, Paragraph, blocks_in, plain

NORMAL = {"negative": {"mean": 1, "sd": 0.3}, "positive": {"mean": 2, "sd": 0.8}, "prevalence": 0.6, "cutoff": 1.4}
SKEWED = {
    "negative": {"distribution": "lognormal", "mean": 8, "sd": 6},
    "positive": {"distribution": "lognormal", "mean": 120, "sd": 300},
    "prevalence": 0.15,
    "cutoff": 14,
    "scale": "log",
}
GAMMA = {
    "negative": {"distribution": "gamma", "mean": 2, "sd": 1},
    "positive": {"distribution": "gamma", "mean": 5, "sd": 2},
    "prevalence": 0.3,
    "cutoff": 3,
    "scale": "linear",
}
PARTS = {
    "negative": {"mean": 15, "sd": 2.5},
    "positive": {
        "parts": [{"share": 0.6, "mean": 7, "sd": 2}, {"share": 0.4, "mean": 32, "sd": 8, "distribution": "gamma"}]
    },
    "prevalence": 0.2,
    "cutoff": 22,
}
# Through every shape of the logit, a falling one among them, and out to ratios beyond a float.
JOURNEYS = {
    "normal": (
        NORMAL,
        {"cutoff": 0.5}, {"prevalence": 99}, {"positive_mean": 3.25}, {"negative_sd": 0.8}, {"negative_mean": 3.25},
        {"positive_sd": 0.01}, {"positive_mean": -1}, {"prevalence": 1},
    ),
    "floor": (NORMAL | {"density_floor": 0.001}, {"positive_mean": 3}),
    "skewed": (SKEWED, {"cutoff": 52}, {"positive_sd": 90}, {"negative_mean": 30}, {"cutoff": 0.2}),
    "gamma": (GAMMA, {"positive_sd": 2.5}, {"negative_sd": 3}, {"prevalence": 2}, {"cutoff": 0.01}),
    "jump": (GAMMA | {"positive": {"mean": 5, "sd": 3}}, {"negative_sd": 2}),
    "parts": (
        PARTS, {"positive_1_share": 25}, {"positive_1_mean": 15}, {"positive_1_sd": 2.5}, {"positive_2_mean": 20},
    ),
}  # fmt: skip


def moved(analysis, key, value):
    """The keys of a spec that has this value of a control."""
    if key in ("cutoff", "prevalence"):
        return analysis | {key: value / 100 if key == "prevalence" else value}
    side, *number, name = key.split("_")
    if not number:
        return analysis | {side: analysis[side] | {name: value}}
    parts = [dict(part) for part in analysis[side]["parts"]]
    parts[int(number[0]) - 1][name] = value / 100 if name == "share" else value
    parts[-1]["share"] = 1 - parts[0]["share"]
    return analysis | {side: {"parts": parts}}


@pytest.fixture
def open_scenario(write_spec, tmp_path, open_page):
    def opened(analysis):
        statreport.build(write_spec({"analyses": [{"type": "mixture", **analysis}]}, "start"), output=tmp_path / "site")
        return open_page(tmp_path / "site" / "start.html")

    return opened


@pytest.mark.parametrize("name", JOURNEYS)
def test_the_page_says_and_draws_what_a_build_would(name, open_scenario, study):
    analysis, *moves = JOURNEYS[name]
    page = open_scenario(analysis)
    page.evaluate(
        """() => {
          const model = statreport.models.mixture, show = statreport.show;
          const controls = document.querySelector(".sr-controls");
          const read = (box) => [box.dataset.control, parseFloat(box.value)];
          globalThis.drawn = () => model(Object.fromEntries([...controls.querySelectorAll("[data-control]")].map(read)),
            JSON.parse(controls.dataset.constants), show).data;
        }"""
    )
    for [(key, value)] in map(dict.items, moves):
        analysis = moved(analysis, key, value)
        page.fill(f"[data-control={key}]", str(value))
        built = study({"analyses": [{"type": "mixture", **analysis}]})
        [explorer], result = blocks_in(built.document.blocks, Explorer), built.results["mixture"]
        cells = (cell for row in explorer.blocks[-1].blocks[0].rows for cell in row.cells)
        expected = {span.target: span.text for cell in cells for span in cell if span.kind == "live"}
        if min(result.auc, 1 - result.auc) < 1e-9:
            expected["line"] = "—"  # the grid does not reach the tails that it rests on
        shown = page.eval_on_selector_all(
            ".sr-table [data-live]", "all => all.map((s) => [s.dataset.live, s.textContent])"
        )
        assert dict(shown) == expected, key
        told = [plain(block.text) for block in blocks_in(built.document.blocks, Paragraph)[:2]]
        assert page.locator("p[data-follows]:not(.sr-original)").all_text_contents() == told

        data = page.evaluate("drawn()")
        x = np.array(data["x-logit"]["x"])
        assert x[[0, -1]] == pytest.approx(result.plotted_range, rel=0.01)
        logits, (share, fpr) = np.array(data["x-logit"]["y"]), (result.prevalence, data["cutoff_fpr-cutoff_tpr"]["x"])
        known = np.isfinite(logits)
        assert known.any() and logits[known] == pytest.approx(result.groups.logit(x[known]), rel=1e-6, abs=1e-6)
        density = share * result.positive.density(x) * curves.per_unit_drawn(x, is_log=result.scale == "log")
        assert np.nan_to_num(data["x-density_positive"]["y"]) == pytest.approx(density, abs=2e-3 * density.max())
        assert fpr == pytest.approx([1 - result.cutoff.specificity], abs=1e-7)
        assert set(data) == {layer.live for panel in explorer.blocks[1].panels for layer in panel.layers if layer.live}


def test_a_skewed_spread_stays_possible_and_the_box_says_so(open_scenario):
    page = open_scenario(GAMMA)
    page.fill("[data-control=negative_sd]", "50")
    page.press("[data-control=negative_sd]", "Enter")
    assert page.input_value("[data-control=negative_sd]") == "10"
    assert "the nearest possible value, 10, is in use" in page.locator(".sr-status").text_content()


STUDIES = """([size, count]) => {
  const described = [[{ kind: "normal", mean: 0, sd: 1, share: 1 }], [{ kind: "normal", mean: 1, sd: 1, share: 1 }]];
  const grid = statreport.grid.of(described, 0.5);
  return Array.from({ length: count }, (_, i) => statreport.study.draw(grid, 0.3, size, i + 1, (x) => x));
}"""


def test_a_drawn_study_is_analysed_as_the_engine_would_and_strays_as_theory_says(open_scenario, study):
    page = open_scenario(NORMAL)
    for drawn in page.evaluate(STUDIES, [80, 2]):
        columns = {
            "x": [one["x"] for one in drawn["patients"]],
            "y": [int(one["isPositive"]) for one in drawn["patients"]],
        }
        analysis = {"id": "test", "type": "diagnostic", "outcome": "y", "markers": ["x"]}
        [marker] = study({"data": {"columns": columns}, "analyses": [analysis]}).results["test"].markers
        assert (drawn["auc"], drawn["cutoff"]) == pytest.approx((marker.auc.estimate, marker.cutoffs[0].threshold))
        assert drawn["line"] == pytest.approx({key: getattr(marker.logistic_line, key) for key in drawn["line"]})
        assert np.trapezoid(drawn["tpr"], drawn["fpr"]) == pytest.approx(drawn["auc"])

    areas, positives = np.array(
        page.evaluate(f"(it) => ({STUDIES})(it).map((s) => [s.auc, s.positives])", [100, 5000])
    ).T
    # Φ(1/√2) = 0.760, and 30 + 70 give it a standard error of 0.053. The count is binomial.
    assert (areas.mean(), areas.std()) == pytest.approx((0.760, 0.053), abs=0.003)
    assert (positives.mean(), positives.std()) == pytest.approx((30, 21**0.5), abs=0.25)
    assert abs(np.corrcoef(areas[1:], areas[:-1])[0, 1]) < 0.05
