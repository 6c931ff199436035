"""The page's numbers are held to those of the engine, which is run again with the reader's values."""

import math
from pathlib import Path

import numpy as np
import pytest
import yaml

import statreport
from statreport.document import formatting
from statreport.document.wording import Words

EXAMPLE = Path(__file__).parents[3] / "specs" / "breast-cancer.yaml"


@pytest.fixture
def explore(open_page, tmp_path):
    def first_explorer(path):
        statreport.build(path, output=tmp_path / "site")
        page = open_page(tmp_path / "site" / f"{path.stem}.html")
        page.get_by_role("button", name="Open all sections").click()
        return page.locator(".sr-explorer").first

    return first_explorer


def control(explorer, key):
    return explorer.locator(f"[data-control={key}]")


def readouts(explorer):
    return dict(explorer.locator("[data-live]").evaluate_all("all => all.map(e => [e.dataset.live, e.textContent])"))


def assert_shows(explorer, cutoff):
    """Every number, and every interval beside the controls, reads as in a report built with these values."""
    expected = {name: formatting.scalar(getattr(cutoff, name)) for name in ("tp", "fp", "fn", "tn")}
    expected |= {name: formatting.parts(value).estimate for name, value in cutoff.accuracy.measures.items()}
    for name in ("sensitivity", "specificity", "ppv", "npv"):
        value = getattr(cutoff, name)
        expected[f"{name}_detail"] = "" if math.isnan(value.low) else f"95% CI {Words().bounds(value)}"
    shown = readouts(explorer)
    assert {name: shown[name] for name in expected} == expected
    assert float(shown["prevalence"].rstrip("%")) == pytest.approx(100 * cutoff.prevalence, abs=0.05)
    assert float(shown["expected_fp"]) == pytest.approx(cutoff.per_thousand.fp, abs=0.5)


def test_the_example_follows_typing_and_dragging(explore, study):
    def engine(value, **keys):
        spec = yaml.safe_load(EXAMPLE.read_text("utf-8"))
        analysis = {"id": "test", "type": "diagnostic", "outcome": "diagnosis", "positive": "malignant", **keys}
        spec["data"]["path"] = str(EXAMPLE.parent / spec["data"]["path"])
        spec["analyses"] = [{**analysis, "markers": ["radius"], "cutoffs": [{"value": value}]}]
        return study(spec).results["test"].markers[0].cutoffs[0]

    explorer = explore(EXAMPLE)
    printed = readouts(explorer)
    control(explorer, "cutoff").fill("13.456")
    assert_shows(explorer, engine(13.456))
    control(explorer, "prevalence").fill("0.05%")
    assert_shows(explorer, engine(13.456, prevalence=0.0005))

    page, panel = explorer.page, explorer.locator("[data-drags=cutoff]").first
    page.wait_for_selector(".sr-explorer[data-ready]")
    panel.scroll_into_view_if_needed()
    box, drawn = panel.bounding_box(), panel.inner_html()
    page.mouse.move(box["x"] + 0.5 * box["width"], box["y"] + 0.6 * box["height"])
    page.mouse.down()
    page.mouse.move(box["x"] + 0.7 * box["width"], box["y"] + 0.6 * box["height"], steps=3)
    page.mouse.up()
    dragged = float(control(explorer, "cutoff").input_value())
    assert 18 < dragged < 24 and panel.inner_html() != drawn
    assert_shows(explorer, engine(dragged, prevalence=0.0005))

    explorer.locator(".sr-controls button").last.click()
    assert readouts(explorer) == printed


def test_captions_round_as_the_tables_do_however_narrow_the_intervals(explore, write_spec, study):
    counts = {"id": "test", "type": "two_by_two", "tp": 714_321, "fn": 285_679, "fp": 1234, "tn": 998_766}
    path = write_spec({"analyses": [counts]})
    explorer, test = explore(path), study(path).results["test"]
    in_tables = {name: formatting.parts(getattr(test, name)).estimate for name in ("lr_positive", "lr_negative", "npv")}
    assert in_tables.items() <= readouts(explorer).items()
    control(explorer, "prevalence").fill("10")
    shown = readouts(explorer)
    # 0.9 × 0.998766 / (0.9 × 0.998766 + 0.1 × 0.285679), to the digits that its interval calls for
    assert (shown["lr_negative"], shown["npv"]) == (in_tables["lr_negative"], "96.92%")


def test_the_cutoff_stops_at_the_limits_of_the_assay(explore, write_spec, spec_of):
    columns = {"x": ["<0.5", "<0.5", 0.5, 2, "<0.5", 1, 4, ">4"], "y": [0] * 4 + [1] * 4}
    explorer = explore(write_spec(spec_of(columns)))
    for typed, expected in (("0", ["0.5", "3", "2"]), ("9", ["4", "2", "0"])):
        control(explorer, "cutoff").fill(typed)
        assert [readouts(explorer)[name] for name in ("cutoff", "tp", "fp")] == expected


def test_on_many_rows_the_counts_are_exact_at_the_cutoff_shown(explore, write_spec, spec_of, diagnose, groups):
    columns, lower = groups(1500, 2500, mean=-1), [{"column": "x", "direction": "lower"}]
    explorer = explore(write_spec(spec_of(columns, markers=lower), "large"))
    for typed in (-0.4321, 1.2, -3):
        control(explorer, "cutoff").fill(str(typed))
        shown = float(readouts(explorer)["cutoff"].replace("−", "-"))
        assert shown == pytest.approx(typed, abs=0.02)
        assert_shows(
            explorer, diagnose(columns, markers=lower, cutoffs=[{"value": shown}]).results["test"].markers[0].cutoffs[0]
        )


@pytest.mark.parametrize("keys", [{}, {"prevalence": 0.02}])
def test_intervals_are_the_engines_at_every_cutoff_of_a_small_study(explore, write_spec, spec_of, diagnose, keys):
    columns = {"x": list(range(1, 15)), "y": [0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1]}
    cutoffs = [{"value": value} for value in range(1, 16)]
    explorer = explore(write_spec(spec_of(columns, cutoffs=[{"value": 7}], **keys), "small"))
    for cutoff in diagnose(columns, cutoffs=cutoffs, **keys).results["test"].markers[0].cutoffs:
        control(explorer, "cutoff").fill(str(cutoff.threshold))
        assert_shows(explorer, cutoff)


def test_a_skewed_marker_of_many_values_has_exact_counts_and_a_slider_of_small_steps(explore, write_spec, spec_of):
    rng = np.random.default_rng(1)
    y = rng.random(6000) < 0.2
    x = np.exp(rng.normal(np.where(y, 4.5, 1.8), np.where(y, 1.8, 0.8))).round(4)
    explorer = explore(write_spec(spec_of({"x": x, "y": y.astype(int)})))
    control(explorer, "cutoff").fill("14")
    assert [readouts(explorer)[name] for name in ("cutoff", "tp")] == ["14", f"{(x[y] >= 14).sum():,}"]
    assert explorer.locator(".sr-status").text_content() == ""
    control(explorer, "cutoff").fill("14.0123")
    control(explorer, "cutoff").blur()
    assert (control(explorer, "cutoff").input_value(), readouts(explorer)["cutoff"]) == ("14", "14")
    assert "14.0123 cannot be used" in explorer.locator(".sr-status").text_content()

    sweep = """(explorer) => {
      const slider = explorer.querySelector("[data-slider=cutoff]");
      return Array.from({ length: 101 }, (_, i) => {
        slider.value = +slider.min + (i / 100) * (slider.max - slider.min);
        slider.dispatchEvent(new Event("input"));
        return parseFloat(explorer.querySelector("[data-live=specificity]").textContent.replace(">", ""));
      });
    }"""
    specificities = explorer.evaluate(sweep)
    assert specificities[0] < 1 and specificities[-1] == 100 and np.diff(specificities).max() < 10


def test_the_finding_follows_the_cutoff_but_not_the_prevalence(explore, write_spec, spec_of, groups):
    explorer = explore(write_spec(spec_of(groups())))
    lead, keys = (explorer.page.locator(f"{name}[data-follows]") for name in (".sr-lead", ".sr-keys"))
    printed = lead.text_content(), keys.text_content()
    control(explorer, "prevalence").fill("5")
    assert (lead.text_content(), keys.text_content()) == printed
    control(explorer, "cutoff").fill("2")
    shown = readouts(explorer)
    assert f"(positive when ≥\u00a02), sensitivity is {shown['sensitivity']} and" in lead.text_content()
    assert "≥\u00a02set with the controls" in keys.text_content() and shown["specificity_detail"] in keys.text_content()


def test_repeated_patients_get_no_interval_that_takes_them_for_independent(explore, write_spec, spec_of, groups):
    columns = groups() | {"who": np.arange(200) // 2}
    explorer = explore(write_spec(spec_of(columns, patient="who")))
    assert readouts(explorer)["sensitivity_detail"].startswith("95% CI")
    control(explorer, "cutoff").fill("2")
    assert readouts(explorer)["sensitivity_detail"] == ""
    assert "repeated patients" in explorer.locator(".sr-status").text_content()


def test_the_box_and_the_caption_round_a_prevalence_alike(explore, write_spec):
    explorer = explore(write_spec({"analyses": [{"type": "two_by_two", "tp": 100, "fn": 21, "fp": 29, "tn": 250}]}))
    assert control(explorer, "prevalence").input_value() == readouts(explorer)["prevalence"] == "30.3%"  # 121 / 400
    control(explorer, "prevalence").fill("50%")
    # (100/121) / (100/121 + 29/279)
    assert "At a prevalence of 50%, 88.8% of those" in explorer.page.locator(".sr-lead").text_content()
