import polars
import pytest

import statreport

LINE = {"analyses": [{"id": "fit", "type": "regression", "outcome": "y", "predictors": ["x"]}]}
COLUMNS = {"x": [1, 2, 3, 4], "y": [1, 3, 2, 6]}


def test_build_writes_the_site_and_returns_typed_results(write_spec, tmp_path):
    built = statreport.build(write_spec({**LINE, "data": {"columns": COLUMNS}}), output=tmp_path / "out")
    assert built.analyses["fit"].coefficients[1].estimate == pytest.approx(7 / 5)
    assert built["study"].page.read_text("utf-8") == built.html
    assert (tmp_path / "out" / "index.html").exists()


def test_a_frame_stands_in_for_the_data(write_spec):
    built = statreport.build(write_spec(LINE), data=polars.DataFrame(COLUMNS), output=None)
    assert built.analyses["fit"].r_squared == pytest.approx(0.7)


def test_a_refusal_is_raised_once_the_sound_specs_are_built(write_spec, tmp_path):
    write_spec(LINE, "bad")
    write_spec({**LINE, "data": {"columns": COLUMNS}}, "good")
    with pytest.raises(statreport.Refused, match=r"bad\.yaml:1: This analysis reads data"):
        statreport.build(tmp_path, output=tmp_path / "out")
    assert (tmp_path / "out" / "good.html").exists()


def test_a_notebook_shows_the_report(write_spec, tmp_path, open_page):
    built = statreport.build(write_spec({**LINE, "title": 'A "line"', "data": {"columns": COLUMNS}}), output=None)
    (tmp_path / "notebook.html").write_text('<meta charset="utf-8">' + built._repr_html_(), "utf-8")
    assert open_page(tmp_path / "notebook.html").frame_locator("iframe").locator("h1").inner_text() == 'A "line"'
