import re
import zipfile
from xml.etree.ElementTree import fromstring

import pytest

pytest.importorskip("myst_parser")

CROWDED = """:orphan:

Crowded
=======

The slope is :stat:`../a line.yaml fit.coefficients.x.estimate`. Write ``:stat:`none.yaml n```.

.. statreport:: ../a line.yaml

.. statreport:: /specs/blood-pressure.yaml
   :part: sliders

.. note::

   .. statreport:: /specs/blood-pressure.yaml
      :part: on_explorer
"""
VALUE = ":orphan:\n\nValue\n=====\n\n:stat:`specs/blood-pressure.yaml fit.n`\n"


@pytest.fixture(scope="module")
def site(shared_project):
    """With enough pages for Sphinx to read them in parallel."""
    shared_project.add_line()
    pages = {f"value{number}.rst": VALUE for number in range(5)}
    shared_project.follow("sphinx.md", {"more/crowded.rst": CROWDED, **pages})
    return shared_project


def test_the_manuals_steps_give_a_page_that_works(site, visit, check_report):
    page = visit(site / "_build/html", "index.html")
    assert page.locator("section#blood-pressure section h2").first.inner_text().startswith("Blood pressure and age")
    check_report(page, "blood-pressure-fit-scatter", "Fig. 1")
    assert page.outside == page.faults == []


def test_a_part_in_myst_takes_the_hosts_number_and_has_its_button(site, visit):
    page = visit(site / "_build/html", "summary.html")
    assert "The slope is 1.32 (95% CI 0.93–1.70) (Table 4)" in " ".join(page.inner_text("body").split())
    assert page.inner_text("#slopes figcaption").startswith("Table 4 ")
    assert sorted(page.ours) == [(".cs", 200), (".js", 200)] and page.evaluate("statreport.models") == {}
    page.get_by_role("button", name="Copy table").click()
    page.get_by_text("Copied", exact=True).wait_for()


def test_reports_share_a_page_and_their_text_stays_text(site, visit, check_crowded):
    page = visit(site / "_build/html", "more/crowded.html")
    check_crowded(page, ":stat:`none.yaml n`")
    assert page.outside == page.faults == []


def test_parallel_readers_compute_each_spec_once_and_publish_no_data(site):
    assert site.first_events == ["computed a line.yaml", "computed blood-pressure.yaml"]
    assert not [path for path in (site / "_build/html").rglob("*") if path.suffix in (".csv", ".yaml")]


def test_latex_has_figure_files_native_formulas_and_its_own_numbers(site):
    site.write({"all.rst": ":orphan:\n\nAll\n===\n\n.. statreport:: a line.yaml\n\n.. toctree::\n\n   index\n"})
    site.run("sphinx-build -W -b latex -D root_doc=all . _build/latex")
    (site / "all.rst").unlink()
    tex = site.read("_build/latex/study.tex")
    figures = re.findall(r"\\sphinxincludegraphics\{\{(.+?)\}\.pdf\}", tex)
    assert len(figures) == 9
    assert all((site / f"_build/latex/{name}.pdf").read_bytes().startswith(b"%PDF") for name in figures)
    assert r"\begin{aligned}" in tex and r"\sphinxstylestrong{0.920}" in tex
    assert r"\$y\$" in tex and r"\textbackslash{}f" in tex and "−" not in tex
    labels = re.findall(r"\\label\{(.+?\})\}", tex)
    assert set(re.findall(r"\\ref\{(.+?\})\}", tex)) <= set(labels) and len(labels) == len(set(labels))
    assert not re.search(r"Figure \d", tex)
    assert site.events == []


def test_epub_is_well_formed_with_images_and_mathml(site):
    site.run("sphinx-build -b epub -D version=1 -D copyright=none . _build/epub")
    with zipfile.ZipFile(site / "_build/epub/Study.epub") as book:
        page = fromstring(book.read("index.xhtml"))
        images = [image.get("src") for image in page.findall(".//{*}img")]
        assert len(images) == 7 and all(book.read(image).startswith(b"\x89PNG") for image in images)
    assert page.findall(".//{http://www.w3.org/1998/Math/MathML}math")
    assert not page.findall(".//{*}input") and not page.findall(".//{*}script")
    text = " ".join("".join(page.itertext()).split())
    assert "(R² 0.920)" in text and "Fig. 1 " in text and "Figure 1" not in text


def test_a_quiet_change_to_data_or_templates_rebuilds_only_its_page(site):
    build = "sphinx-build -W . _build/html"
    assert "The slope is 1.90" in re.sub("<.*?>", "", site.read("_build/html/more/crowded.html"))
    site.change_quietly("rows.csv", "5,10", "5,20")
    assert "1 changed" in site.run(build)
    assert "The slope is 3.90" in re.sub("<.*?>", "", site.read("_build/html/more/crowded.html"))
    site.change_quietly("look/prose/common.en.yaml", "1 + 2", "7 - 4")
    site.run(build)
    assert "<mn>7</mn>" in site.read("_build/html/more/crowded.html")
    assert site.events == ["computed a line.yaml"]


def test_every_mistake_fails_the_build_with_its_place_even_in_a_forked_reader(project):
    project.add_line()
    pages = {f"page{number}.rst": ":orphan:\n\n:stat:`a line.yaml fit.n`\n" for number in range(6)}
    project.write(
        pages
        | {
            "conf.py": 'extensions = ["statreport"]\nexclude_patterns = ["_build"]',
            "index.rst": "Top\n===\n\n:stat:`a line.yaml fit.r_sqared`\n\n.. include:: hidden.txt\n",
            "hidden.txt": ".. statreport:: bad.yaml\n\n:stat:`copy.yaml fit.n` rows\n",
            "bad.yaml": "analyses:\n  - type: regresion\n",
            "copy.yaml": project.read("a line.yaml"),
        }
    )
    for _ in range(2):  # the second time, nothing has changed
        output = project.run("sphinx-build -j 2 -b text . _build", fails=True)
        assert re.search(r'index\.rst:4: ERROR: There is no value "r_sqared" in "fit"\. Did you mean "r_sq', output)
        assert re.search(r'hidden\.txt:1: ERROR: .*bad\.yaml:2: The type "regresion" is unknown', output)
    assert "5 rows" in project.read("_build/index.txt")


def test_a_value_in_a_formula_fails_the_build(project):
    role = "`s.yaml fit.n`"
    project.write(
        {
            "conf.py": 'extensions = ["statreport", "myst_parser"]\nmyst_enable_extensions = ["dollarmath", "amsmath"]',
            "index.rst": f"Top\n===\n\n:math:`n = :stat:{role}`\n\n.. math:: n = :stat:{role}\n",
            "line.md": f"# Line\n\n$n = {{stat}}{role}$\n",
            "block.md": f"# Block\n\n$$\nn = {{stat}}{role}\n$$\n",
            "ams.md": f"# AMS\n\n\\begin{{align}}\nn = {{stat}}{role}\n\\end{{align}}\n",
        }
    )
    output = project.run("sphinx-build -b text . _build", fails=True)
    places = re.findall(r"(\w+\.\w+:\d+): ERROR: A value cannot stand inside a formula", output)
    assert sorted(places) == ["ams.md:3", "block.md:3", "index.rst:4", "index.rst:6", "line.md:3"]
