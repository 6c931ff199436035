import os
import re
import shutil
import subprocess
import zipfile
from xml.etree.ElementTree import fromstring

import pytest

pytestmark = pytest.mark.skipif(not shutil.which("quarto"), reason="Quarto is not on PATH")

CODE = '{{< stat "none.yaml"  n >}}'
CROWDED = f"""---
title: Crowded
---

The slope is {{{{< stat "../a line.yaml" fit.coefficients.x.estimate >}}}}. Write `{CODE}`.

## Mine

{{{{< statreport "/a line.yaml" >}}}}

{{{{< statreport ../specs/blood-pressure.yaml part=sliders >}}}}

{{{{< statreport ../specs/blood-pressure.yaml part=sliders >}}}}
"""
PAPER = """---
format: {typst: default, docx: default}
---

The slope is {{< stat "a line.yaml" fit.coefficients.x.estimate >}}.

{{< statreport "a line.yaml" >}}

{{< statreport ja.yaml part=fit-checks >}}
"""
CHANGED = "x,y\n1,2\n2,5\n3,5\n4,8\n5,20\n"
JAPANESE = "lang: ja\ndata: rows.csv\nanalyses: [{id: fit, type: regression, outcome: y, predictors: [x]}]"


@pytest.fixture(scope="module")
def site(shared_project):
    shared_project.add_line()
    shared_project.follow("quarto.md", {"more/crowded.qmd": CROWDED})
    return shared_project


def test_the_manuals_steps_give_a_page_that_works(site, visit, check_report):
    page = visit(site / "_site", "index.html")
    assert page.locator("#TOC a", has_text="Blood pressure and age").count() == 1
    check_report(page, "fig-blood-pressure-fit-scatter", "Figure 1")
    assert page.outside == page.faults == []


def test_a_part_has_its_button(site, visit):
    page = visit(site / "_site", "summary.html")
    assert "The slope is 1.32 (95% CI 0.93–1.70) (Table 1)" in " ".join(page.inner_text("main").split())
    assert sorted(page.ours) == [(".cs", 200), (".js", 200)] and page.evaluate("statreport.models") == {}
    page.get_by_role("button", name="Copy table").click()
    page.get_by_text("Copied", exact=True).wait_for()


def test_reports_share_a_page_and_their_text_stays_text(site, visit, check_crowded):
    page = visit(site / "_site", "more/crowded.html")
    check_crowded(page, CODE)
    assert page.locator("section#sec-a-line > h3").count() == 1
    assert page.locator(".statreport a.quarto-xref").count() and not page.locator(".citation").count()
    assert page.outside == page.faults == []


def test_a_site_starts_python_once_computes_each_spec_once_and_publishes_no_data(site):
    assert site.first_events == ["computed a line.yaml", "computed blood-pressure.yaml", "started"]
    assert not [path for path in (site / "_site").rglob("*") if path.suffix in (".csv", ".yaml")]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext (poppler-utils) is not on PATH")
def test_word_and_pdf_hold_the_figures_formulas_and_numbers_of_the_changed_data(site):
    site.change_quietly("rows.csv", "5,10", "5,20")
    site.write({"paper.qmd": PAPER, "ja.yaml": JAPANESE})
    # As from a shell in which the environment that has statreport is not active.
    path = os.pathsep.join(folder for folder in os.get_exec_path() if not shutil.which("statreport", path=folder))
    assert "WARN" not in site.run(f"{shutil.which('quarto')} render paper.qmd", PATH=path)

    with zipfile.ZipFile(site / "_site/paper.docx") as word:
        body = fromstring(word.read("word/document.xml"))
        assert sum(name.endswith(".png") for name in word.namelist()) == len(body.findall(".//{*}drawing")) == 3
    assert len(body.findall(".//{*}oMath//{*}mr") or body.findall(".//{*}oMath//{*}eqArr/{*}e")) == 2
    last_cell = body.findall(".//{*}tbl//{*}tbl//{*}tc")[-1]
    assert [*last_cell.findall(".//{*}jc")[-1].attrib.values()] == ["right"]
    in_word = " ".join("".join(paragraph.itertext()) for paragraph in body.findall(".//{*}p"))
    in_pdf = subprocess.run(["pdftotext", site / "_site/paper.pdf", "-"], capture_output=True, text=True).stdout
    assert "Normal quantile" in in_pdf  # the title of an axis
    for text in ("".join(in_word.split()), "".join(in_pdf.split())):
        assert "Theslopeis3.90." in text and "Figure3:" in text and "残差" in text and "aligned" not in text
        assert "".join(site.markup.split()) in text.replace("“", '"').replace("”", '"')


def test_a_mistake_fails_the_render_with_its_place(project):
    project.add_line()
    project.write({"page.qmd": '# Top\n\n{{< stat "a line.yaml" fit.r_sqared >}}\n'})
    project.run("statreport install quarto")
    shutil.rmtree(project / "_extensions/statreport/.local")  # as in a clone of the project
    output = project.run("quarto render page.qmd", fails=True)
    assert 'page.qmd:3: There is no value "r_sqared" in "fit". Did you mean "r_squared"?' in output
    assert not (project / "page.html").exists()


def test_an_answer_prepared_for_a_later_page_is_not_used_once_the_data_change(project):
    project.add_line()
    value = '{{< stat "a line.yaml" fit.coefficients.x.estimate >}} it is.'
    # A filter changes the data once the first page has its answer.
    edit = f"function Pandoc() io.open([[{project / 'rows.csv'}]], 'w'):write([[{CHANGED}]]):close() end"
    settings = "project: {render: [a.qmd, b.qmd]}\nminimal: true\nfilters: [quarto, edit.lua]"
    project.write({"a.qmd": value, "b.qmd": value, "edit.lua": edit, "_quarto.yml": settings})
    project.run("statreport install quarto")
    project.run("quarto render")
    assert "1.90 it is" in project.read("a.html") and "3.90 it is" in project.read("b.html")


SLOPE = '{{< stat "a line.yaml" fit.coefficients.x.estimate >}}'


def test_preview_never_shows_old_and_new_numbers_side_by_side(project, serve):
    project.add_line()
    page = f"It is {SLOPE}."
    project.write({"index.qmd": page, "b.qmd": page, "_quarto.yml": "project: {type: website}\nminimal: true"})
    project.run("statreport install quarto")
    server = serve("quarto preview --no-browser --host 127.0.0.1 --port {port}")
    server.wait_for("index.html", "It is 1.90")
    assert "It is 1.90" in server.page("b.html")
    project.write({"rows.csv": CHANGED, "index.qmd": f"Now {SLOPE}."})
    server.wait_for("index.html", "Now 3.90")
    assert "It is 3.90" in server.page("b.html")


def test_a_reports_references_stay_in_its_own_chapter(project):
    project.add_line()
    report = '{{< statreport "a line.yaml" >}}'
    chapters = {"index.qmd": "# Top", "one.qmd": f"# One\n\n{report}", "two.qmd": f"# Two\n\n{report}"}
    settings = f"project: {{type: book}}\nbook: {{title: B, chapters: [{', '.join(chapters)}]}}\nformat: html"
    project.write({"_quarto.yml": settings, **chapters})
    project.run("statreport install quarto")
    assert "WARN" not in project.run("quarto render")
    for name, number in (("one", "2"), ("two", "3")):
        page = project.read(f"_book/{name}.html")
        links = re.findall(r'<a href="([^"#]*)#([^"]+)" class="quarto-xref">(.*?)</a>', page)
        assert links
        for file, anchor, label in links:
            assert file in ("", f"{name}.html") and f'id="{anchor}"' in page
            assert re.search(r"(\d)\.\d", label)[1] == number


@pytest.mark.parametrize("formula", [f"So $b = {SLOPE}$.", f"$$b = {SLOPE}\n$$"])
def test_a_value_in_a_formula_fails_the_render(project, formula):
    project.add_line()
    project.write({"page.qmd": f"It costs $5, and $b$ = {SLOPE}. Write no `$b = {SLOPE}$`.\n\n{formula}\n"})
    project.run("statreport install quarto")
    assert "page.qmd:3: A value cannot stand inside a formula" in project.run("quarto render page.qmd", fails=True)


def test_a_value_in_a_title_is_shown_or_else_fails_the_render(project):
    project.add_line()
    project.write({"index.qmd": f"---\ntitle: 'Slope {SLOPE}'\n---\n", "_quarto.yml": "project: {type: website}"})
    project.run("statreport install quarto")
    project.run("quarto render")
    assert "<title>Slope 1.90" in project.read("_site/index.html")
    project.write({"_quarto.yml": "project: {type: website}\nwebsite: {sidebar: {contents: [index.qmd]}}"})
    assert "A value cannot stand in a title that the sidebar shows" in project.run("quarto render", fails=True)


SLIDES = """---
format: revealjs
---

## Table

{{< statreport specs/blood-pressure.yaml part=fit-coefficients >}}

## Figure

{{< statreport specs/blood-pressure.yaml part=fit-scatter >}}
"""
# The shares of the slide's width and height at which something ends.
REACH = """(part) => {
  const [own, slide] = [part, part.closest(".slides")].map((one) => one.getBoundingClientRect());
  return [(own.right - slide.left) / slide.width, (own.bottom - slide.top) / slide.height];
}"""


def test_on_slides_a_table_is_whole_and_a_figure_fills_the_slide(project, visit):
    project.run("statreport new --example blood-pressure")
    project.run("statreport install quarto")
    project.write({"talk.qmd": SLIDES})
    project.run("quarto render talk.qmd")
    for number, part, least in ((0, "table", 0.3), (1, ".sr-panel svg", 0.8)):
        page = visit(project.root, f"talk.html?transition=none#/{number}")
        page.wait_for_selector("section.present[style*=--sr-slide-zoom]")
        across, down = page.locator(f"section.present {part}").evaluate(REACH)
        assert across <= 1.001 and least < down <= 1
