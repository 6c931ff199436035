"""Forest plots as a browser lays them out, and the square panels."""

import math

import pytest

from statreport.building.drawings import panels_of
from statreport.building.templates import read_theme
from statreport.charts.drawing import drawer
from statreport.charts.forest import ForestRow, forest
from statreport.charts.svg import ID_PREFIX
from statreport.pipeline import analyse
from statreport.publishing.layout import COLUMNS_MM, POINTS_PER_MM, laid_out
from statreport.results import Ratio
from statreport.system.resources import EXAMPLES, TEMPLATES

THEME = read_theme([TEMPLATES])
ROWS = [
    ForestRow("high-sensitivity cardiac troponin T on admission, per doubling", Ratio(2, 1.5, 3), "2.00 (1.50–3.00)"),
    ForestRow("アンジオテンシン変換酵素阻害薬：あり（基準：なし）", Ratio(0.5, 0.2, 1.2), "0.50（0.20〜1.20）"),
    ForestRow("eGFR", Ratio(4, 1.1, math.inf), "4.00 (1.10–∞)"),
    ForestRow("All", Ratio(1.2, 1e-6, 1.4), "1.20 (1.00\u00a0×\u00a010⁻⁶ to 1.40)", summary=True),
]
PLOT = forest(ROWS, "Odds ratio", 1, heads=("Variable", "Odds ratio (95% CI)"))
BOXES = """(found) => found.map((element) => {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return { left, right, top, bottom, text: element.textContent };
})"""


@pytest.mark.parametrize("millimetres", [None, *COLUMNS_MM.values()])
def test_words_stand_beside_the_plot_and_are_legible(millimetres, open_page, tmp_path):
    plot = laid_out([PLOT], millimetres, 12).panels[0] if millimetres else PLOT
    svg = drawer().panel(plot, THEME).result()[0].replace(ID_PREFIX, "a")
    file = tmp_path / "forest.html"
    file.write_text(f'<meta charset="utf-8"><body style="font-family: {THEME.font}">{svg}', "utf-8")
    page = open_page(file)
    lines, texts = (page.eval_on_selector_all(tag, BOXES) for tag in ("line", "text"))
    axis = max(lines, key=lambda line: line["right"] - line["left"])
    beside = [text for text in texts if text["top"] < axis["top"]]
    assert len(beside) == 2 * (1 + len(ROWS))
    assert all(text["right"] < axis["left"] or text["left"] > axis["right"] for text in beside)
    assert not any("…" in text["text"] for text in texts)
    assert "1" in [text["text"] for text in texts]
    width = float(page.get_attribute("svg", "width"))
    if millimetres:
        assert 7 <= 12 * millimetres * POINTS_PER_MM / width <= 9
    else:  # on a phone of 375 pixels
        assert 12 * 343 / width >= 8.5


def test_the_null_line_is_whole_and_only_a_cut_interval_has_an_arrowhead():
    assert [layer.data for layer in PLOT.layers if layer.mark == "vertical"] == [{"x": [1]}]
    levels = next(layer.data["y"] for layer in PLOT.layers if layer.mark == "segments")
    arrows = {layer.shape: layer.data["y"] for layer in PLOT.layers if layer.shape in ("left", "right")}
    assert arrows == {"right": [levels[2]], "left": [levels[3]]}


def test_roc_and_calibration_panels_are_square_and_compared_curves_carry_their_auc():
    study = analyse(EXAMPLES / "added-value.yaml")
    figures = panels_of(study.document)
    for name in ("model-roc", "model-calibration", "marker-external-roc"):
        assert all(panel.width == panel.height >= 270 for panel in figures[name])
    auc = study.as_json()["analyses"]["marker"]["markers"][0]["auc"]["estimate"]
    assert f"Development (AUC {auc:.3f})" in [layer.label for layer in figures["marker-external-roc"][0].layers]
    assert all(sum("(AUC 0." in layer.label for layer in panel.layers) == 2 for panel in figures["model-roc"])
