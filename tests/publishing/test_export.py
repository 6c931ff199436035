import csv
import getpass
import io
import re
import zipfile
from pathlib import Path

import docx
import pytest
from PIL import Image, ImageChops

from statreport.building.templates import read_theme
from statreport.charts import marks
from statreport.charts.drawing import drawer
from statreport.charts.forest import ForestRow, forest
from statreport.charts.plot import WIDE, Axis, Plot
from statreport.cli import main
from statreport.document.blocks import Document, Figure, Row, Span, Table, walk
from statreport.errors import Refusal
from statreport.pipeline import analyse
from statreport.publishing.folder import replace_export
from statreport.publishing.layout import COLUMNS_MM, POINTS_PER_MM, TALLEST_MM, laid_out
from statreport.results import Estimate
from statreport.system.resources import TEMPLATES
from statreport.writers.runs import unstyled
from statreport.writers.spreadsheet import as_csv
from statreport.writers.word import as_word

# Invented data.
SPEC = """
title: 血圧と年齢
lang: ja
show: all
data: {columns: {年齢: [31, 42, 48, 55, 63, 70], 血圧: [140, 131, 133, 122, 119, 108]}}
analyses: [{type: regression, outcome: 血圧, predictors: [年齢]}]
"""


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "study.yaml").write_text(SPEC, "utf-8")
    assert main(["export", str(folder / "study.yaml"), "-o", str(folder), "--width", "single", "--grey"]) == 0
    return folder / "study"


def test_with_nothing_folded_every_figure_and_table_is_exported_with_its_caption(exported):
    blocks = list(walk(analyse(exported.with_suffix(".yaml")).document.blocks))
    figures, tables = ([block for block in blocks if isinstance(block, kind)] for kind in (Figure, Table))
    assert figures and tables
    assert {path.name for path in exported.glob("[!.]*")} == {
        *(f"figure-{n + 1}.{kind}" for n in range(len(figures)) for kind in ("svg", "pdf", "png")),
        *(f"table-{n + 1}.csv" for n in range(len(tables))),
        *("manuscript.docx", "supplement.docx", "tables.docx", "captions.txt"),
    }
    word = docx.Document(exported / "tables.docx")
    captions = [paragraph.text.split()[0] for paragraph in word.paragraphs if paragraph.style.name == "Caption"]
    assert captions == [block.label for block in tables + figures]
    assert len(word.tables) == len(tables)
    assert all(unstyled(block.caption) in (exported / "captions.txt").read_text("utf-8") for block in figures + tables)


def test_each_format_has_the_width_that_was_asked_for(exported):
    png = Image.open(exported / "figure-1.png")
    assert (png.mode, round(png.info["dpi"][0])) == ("L", 600)
    assert png.width / 600 * 25.4 == pytest.approx(90, abs=0.1)
    svg_pixels = re.search(r'width="([\d.]+)"', (exported / "figure-1.svg").read_text("utf-8"))[1]
    assert float(svg_pixels) / 96 * 25.4 == pytest.approx(90, abs=0.1)
    pdf_points = re.search(rb"/MediaBox \[0 0 ([\d.]+)", (exported / "figure-1.pdf").read_bytes())[1]
    assert float(pdf_points) / POINTS_PER_MM == pytest.approx(90, abs=0.1)


def test_a_grey_figure_has_no_colour(exported):
    colours = set(re.findall(r'"#(..)(..)(..)"', (exported / "figure-1.svg").read_text("utf-8")))
    assert len(colours) > 2
    assert all(red == green == blue for red, green, blue in colours)


def test_by_default_figures_are_in_colour(command, write_spec):
    assert command("export", write_spec(SPEC), "--width", "60mm").status == 0
    red, _, blue = Image.open("export/study/figure-1.png").split()
    assert ImageChops.difference(red, blue).getbbox()


def test_no_file_names_a_path_or_a_user(exported):
    with zipfile.ZipFile(exported / "tables.docx") as word:
        contents = [word.read(name) for name in word.namelist()] + [path.read_bytes() for path in exported.iterdir()]
    assert not any(exported.parent.name.encode() in content for content in contents)
    about = docx.Document(exported / "tables.docx").core_properties
    assert getpass.getuser() not in about.author + about.last_modified_by + about.comments


@pytest.mark.parametrize("millimetres", COLUMNS_MM.values())
def test_type_is_of_a_journals_size_at_every_column_width(millimetres):
    theme = read_theme([TEMPLATES])
    line = Plot(Axis("x"), Axis("y"), (marks.line([0, 1], [0, 1000]),))
    rows = forest([ForestRow("A long name of a predictor", Estimate(1, 0, 2))] * 3, "Effect", 0)
    for panels in ([line], [line] * 4, [rows], [Plot(line.x, line.y, line.layers, width=WIDE)]):
        layout = laid_out(panels, millimetres, theme.font_size)
        svg = drawer().image(layout.panels, theme, "svg", columns=layout.columns).result()
        pixels = float(re.search(rb'viewBox="0 0 ([\d.]+)', svg)[1])
        assert 7 <= theme.font_size * millimetres * POINTS_PER_MM / pixels <= 9


@pytest.mark.parametrize("millimetres", COLUMNS_MM.values())
def test_five_panels_fit_a_page_unsquashed_and_the_roc_panel_is_square(millimetres):
    theme = read_theme([TEMPLATES])
    line = Plot(Axis("x"), Axis("y"), (marks.line([0, 1], [0, 1]),))
    roc = Plot(Axis("x", (0, 1), "percent"), Axis("y", (0, 1), "percent"), line.layers)
    layout = laid_out([line] * 4 + [roc], millimetres, theme.font_size)
    assert layout.panels[4].width == layout.panels[4].height
    assert layout.panels[0].height / layout.panels[0].width > 0.7
    svg = drawer().image(layout.panels, theme, "svg", columns=layout.columns).result()
    width, height = map(float, re.search(rb'viewBox="0 0 ([\d.]+) ([\d.]+)', svg).groups())
    assert height * millimetres / width < TALLEST_MM
    assert theme.font_size * millimetres * POINTS_PER_MM / width >= 6


def test_a_width_out_of_range_is_refused(command):
    with pytest.raises(SystemExit, match="2"):
        command("export", "--width", "5")


def test_a_refused_spec_exports_nothing(command, write_spec):
    ran = command("export", write_spec("analyses: [{type: regresion}]"))
    assert (ran.status, Path("export").exists()) == (2, False)


def table_of(*cells):
    rows = tuple(Row(((Span("名前"),), (Span(cell),))) for cell in cells)
    return Table("t", (Span("Caption"),), ((), (Span("R^2", "math"),)), rows, (False, True), label="Table 1")


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        ("−1,234.5", "-1234.5"),
        ("−3.1%", "-3.1%"),
        ("−1.2\u00a0×\u00a010⁻¹⁵", "-1.2E-15"),
        ("−0.5 (−0.9 to 0.1)", "−0.5 (−0.9 to 0.1)"),
        ("=1+1", "'=1+1"),
        ("-1+1", "'-1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("\t+1", "' +1"),
        ("＝1+1", "'＝1+1"),
        ("a;=1+1", "a;'=1+1"),
        ("1-2", "'1-2"),
        ("010", "'010"),
    ],
)
def test_a_spreadsheet_gets_numbers_as_numbers_and_text_as_text(cell, written):
    content = as_csv(table_of(cell))
    assert content.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(content.decode("utf-8-sig")))) == [["", "R²"], ["名前", written]]


@pytest.mark.parametrize(
    ("latex", "text"), [(r"s_{xy}/s_x^2", "s_xy/s_x²"), (r"\frac{a+b}{n}", "(a+b)/n"), (r"\sqrt{\bar{x}}", "√x̄")]
)
def test_formulas_are_spelt_in_plain_characters(latex, text):
    assert unstyled((Span(latex, "math"),)) == text


def test_a_word_table_has_three_rules_and_keeps_users_text_as_text():
    content = as_word(Document("T", "en", (), (table_of("<w:b/>\x07", "2", "3"),), {}))
    (table,) = docx.Document(io.BytesIO(content)).tables
    assert table.cell(1, 1).text == "<w:b/> "
    rules = [[side.tag.partition("}")[2] for side in row.cells[0]._tc.xpath(".//w:tcBorders/*")] for row in table.rows]
    assert rules == [["top", "bottom"], ["top"], [], ["bottom"]]


def test_a_word_table_lines_up_its_decimal_points():
    (table,) = docx.Document(io.BytesIO(as_word(Document("T", "en", (), (table_of("1.25", "10.5", "7"),), {})))).tables
    indents = [row.cells[1].paragraphs[0].paragraph_format.right_indent.pt for row in table.rows[1:]]
    # In 9-point Times, a digit is 4.5 points wide and a full stop 2.25.
    assert indents == [0, 4.5, 11.25]


def test_a_new_export_replaces_the_old_one_and_leaves_other_files(tmp_path):
    replace_export(tmp_path, {"figure-1.svg": b"old", "figure-2.svg": b"old"})
    (tmp_path / "notes.txt").write_bytes(b"mine")
    replace_export(tmp_path, {"figure-1.svg": b"new"})
    assert {p.name: p.read_bytes() for p in tmp_path.glob("[!.]*")} == {"figure-1.svg": b"new", "notes.txt": b"mine"}


@pytest.mark.parametrize("name", ["tables.docx", "figure-2.svg"])
def test_a_file_that_the_user_edited_or_wrote_stops_the_export(tmp_path, name):
    replace_export(tmp_path, {"figure-1.svg": b"old", "tables.docx": b"old"})
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(Refusal, match=name):
        replace_export(tmp_path, dict.fromkeys(("figure-1.svg", "figure-2.svg", "tables.docx"), b"new"))
    assert ((tmp_path / name).read_bytes(), (tmp_path / "figure-1.svg").read_bytes()) == (b"mine", b"old")
