import re
import sys

import altair
import jsonschema
import numpy as np
import pytest

from statreport.building.templates import read_theme
from statreport.charts import drawing, marks, vega_lite
from statreport.charts.drawing import Drawer, drawer
from statreport.charts.forest import ForestRow, forest
from statreport.charts.labels import place_labels
from statreport.charts.plot import Axis, Plot
from statreport.charts.scales import scale_of
from statreport.charts.svg import ID_PREFIX
from statreport.errors import DrawingFailed
from statreport.results import Ratio
from statreport.system.resources import TEMPLATES

THEME = read_theme([TEMPLATES])
X = np.linspace(0, 1, 50)
HOSTILE = "a.b[0] '\"</text><script>\\ & \x07"


def svg_of(plot):
    return drawer().panel(plot, THEME).result()[0]


def labels_of(plot):
    return place_labels(plot, scale_of(plot, "x"), scale_of(plot, "y"), 12)


def test_every_kind_of_layer_makes_valid_vega_lite():
    layers = (
        marks.band(X, X, X + 1, label="band"),
        marks.line(X, X, label="line", dash="dashed", live="moving"),
        marks.points(X, X, shape="ring", label="points"),
        marks.boxes(0, 0, 1, 1, outlined=True),
        marks.segments(0, 0, 1, 1),
        marks.horizontal(0.5),
        marks.vertical(0.5),
        marks.text(0, 0, ["words"]),
    )
    plots = [Plot(Axis("x", (0, 1), "percent"), Axis("y", scale=scale), layers, "title") for scale in ("log", "powers")]
    jsonschema.Draft7Validator(altair.load_schema()).validate(vega_lite.specification(plots, THEME))


def test_a_line_keeps_the_order_of_its_points():
    drawn = svg_of(Plot(Axis(scale="hidden"), Axis(scale="hidden"), (marks.line([1, 0, 0], [1, 1, 0]),), "", 100, 100))
    assert 'd="M100,0L0,0L0,100"' in drawn


def test_users_text_stays_text_in_titles_labels_and_ticks():
    x = Axis(HOSTILE, (-1, 1), ticks=(0,), names=(HOSTILE,))
    drawn = svg_of(Plot(x, Axis(), (marks.line(X, X, label=HOSTILE), marks.text(0, 0, [HOSTILE])), HOSTILE))
    assert "<script" not in drawn
    assert drawn.count("&lt;/text&gt;&lt;script&gt;") == 5


def test_a_point_costs_a_few_bytes_and_none_is_lost():
    random = np.random.default_rng(1)
    drawn = svg_of(Plot(Axis(), Axis(), (marks.points(*random.normal(size=(2, 2000))),)))
    assert len(re.search(r'points="([^"]*)"', drawn)[1].split()) == 2000
    assert len(drawn) < 30_000


def test_values_far_from_zero_keep_the_digits_that_tell_them_apart():
    assert marks.points([1700000001, 1700000002.5], 0).data["x"] == [1700000001, 1700000002.5]


def test_labels_sit_beside_their_own_curves():
    plot = Plot(Axis(), Axis(domain=(0, 1)), (marks.line(X, 0.8, label="High"), marks.line(X, 0.2, label="Low")))
    high, low = labels_of(plot)
    assert not high.in_key and abs(high.y - 0.2 * plot.height) < 20
    assert not low.in_key and abs(low.y - 0.8 * plot.height) < 20


def test_a_label_with_no_room_goes_to_the_key():
    (label,) = labels_of(Plot(Axis(), Axis(), (marks.line(X, X, label="A very long name " * 4),)))
    assert label.in_key


@pytest.mark.parametrize("ends", [(2, np.inf), (0, 0.5), (1e-200, 1e200), (np.nan, np.nan)])
def test_a_forest_plot_takes_any_interval(ends):
    assert "Smoking" in svg_of(forest([ForestRow("Smoking", Ratio(ends[0], *ends))], "Odds ratio", 1))


def test_an_image_has_the_width_asked_for():
    png = drawer().image([Plot(Axis(), Axis(), (marks.line(X, X),))], THEME, "png", inches=2, dpi=300).result()
    assert int.from_bytes(png[16:20]) == 600


def test_a_private_character_is_kept_and_no_text_passes_for_an_id():
    drawn = svg_of(Plot(Axis(), Axis(), (marks.line(X, X),), f"\ue000田{ID_PREFIX}"))
    assert "\ue000田" in drawn
    assert ID_PREFIX not in drawn


def test_charts_are_drawn_even_if_their_worker_dies():
    plot = Plot(Axis(), Axis(), (marks.line(X, X),))
    ordered = [drawer().panel(plot, THEME) for _ in range(8)]
    for worker in list(drawer()._workers):
        worker.process.kill()
    assert {future.result(60)[0] for future in ordered} == {svg_of(plot)}


@pytest.mark.parametrize("first", ["", "print(flush=True); sys.stdin.buffer.read(1); "], ids=["asleep", "at work"])
def test_workers_that_keep_dying_are_reported_with_their_last_words(first, monkeypatch):
    dying = f"import sys; {first}sys.exit('no engine')"
    monkeypatch.setattr(drawing, "own_module", lambda _: {"args": [sys.executable, "-c", dying]})
    own = Drawer()
    for waiting in (4, 1):
        for job in [own.runtime() for _ in range(waiting)]:
            with pytest.raises(DrawingFailed, match="no engine"):
                job.result(60)


def test_a_subscript_in_an_image_is_set_in_the_labels_own_font():
    image = drawer().image([Plot(Axis("FEV₁"), Axis(), (marks.line(X, X),))], THEME, "svg").result()
    assert b'FEV<tspan baseline-shift="sub" font-size="70%">1</tspan>' in image
