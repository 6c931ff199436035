"""The manual's examples are run. Those of the hosts and of publishing are run by their own tests."""

import html
import re
import shutil
import textwrap

import docx
import pytest

from docs.spec_reference import PAGE, reference_markdown
from statreport.analyses import TYPES, analysis_of
from statreport.review.data_checks import FINDING_CODES
from statreport.spec.load import read_spec
from tests.project import DOCS, Project

PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md")), *sorted(DOCS.glob("methods/*.md"))]
GUIDES = sorted(page.name for page in DOCS.glob("guides/*.md"))
JOURNAL = "submit-to-a-journal.md"
SNIPPETS = {
    f"{page.stem}-{number}": snippet
    for page in PAGES
    for number, snippet in enumerate(re.findall(r"^```yaml\n(.*?)^```", page.read_text("utf-8"), re.M | re.S))
    if re.search(r"\btype:|^data:", snippet, re.M)
}


def test_the_tutorial_ends_with_a_report_that_passes_review(tmp_path):
    project = Project(tmp_path)
    project.follow("tutorial.md", {})
    assert "[optimistic_cutoff]" in project.run("statreport check specs/crp.yaml --strict", fails=True)
    assert all(f"{name}.html" in project.read("site/index.html") for name in ("clinic", "stay", "crp", "final"))
    # The infected stayed 76 days in all and the others 32, with eight patients in each group.
    assert re.search(rf"{(76 - 32) / 8}0?\sdays", project.read("site/stay.html"))
    assert "Fisher" in project.read("site/stay.html")
    assert list((project / "export/final").glob("*.png"))


def numbers_in(text):
    """Each number, each number with the interval that follows it, and each p-value."""
    text = " ".join(text.split()).replace("95% CI ", "")
    number = r"−?\d+(?:\.\d+)?%?"
    forms = number, rf"{number}(?: [a-z/]+)? \({number}(?:–| to ){number}", rf"p [=<] {number}"
    return {found for form in forms for found in re.findall(form, text)}


def follow_guide(guide, folder):
    """Follows a guide, and checks that its report says every number and has every fold that the guide quotes."""
    project = Project(folder)
    project.follow(f"guides/{guide}", {})
    text = (DOCS / "guides" / guide).read_text("utf-8")
    page = re.sub(
        r"<(svg|style|script|math)\b.*?</\1>", "", project.read(re.search(r"`(site/.+?)`", text)[1]), flags=re.S
    )
    report = html.unescape(re.sub(r"<.*?>", " ", re.sub(r"</?span.*?>", "", page)))
    reading = text.partition("## Read the result")[2].partition("\n## ")[0]
    quoted = numbers_in(re.sub(r"`.*?`", "", reading))
    assert quoted
    assert quoted - numbers_in(report) == set()
    assert [fold for fold in re.findall(r"(?:Click|under) \*\*(.+?)\*\*", reading) if fold not in report] == []
    return project, reading, quoted


@pytest.mark.parametrize("guide", [guide for guide in GUIDES if guide != JOURNAL])
def test_a_guide_gives_the_numbers_that_it_quotes(guide, tmp_path):
    follow_guide(guide, tmp_path)


def test_the_guide_to_submitting_gives_the_files_that_it_names(tmp_path):
    project, reading, quoted = follow_guide(JOURNAL, tmp_path)
    export = project / "export/paper"
    assert set(re.findall(r"`([\w-]+\.\w+)`", reading)) <= {file.name for file in export.iterdir()}
    manuscript = docx.Document(export / "manuscript.docx")
    assert quoted <= numbers_in(" ".join(paragraph.text for paragraph in manuscript.paragraphs))
    if shutil.which("Rscript"):
        command = re.search(r"^Rscript .+", (DOCS / "guides" / JOURNAL).read_text("utf-8"), re.M)[0]
        assert "That differ: 0." in project.run(command)


def test_the_page_of_keys_is_current():
    assert PAGE.read_text("utf-8") == reference_markdown(), "Renew it with: python docs/spec_reference.py"


def test_a_house_style_changes_the_colours_and_the_wording(tmp_path):
    project = Project(tmp_path)
    project.follow("appearance.md", {})
    page = project.read("site/blood-pressure.html")
    assert 'stroke="#8a1538"' in page
    assert "Statistical analysis" in page


def test_the_python_example_prints_the_slope(tmp_path):
    project = Project(tmp_path)
    project.write({"example.py": re.search(r"```python\n(.*?)```", (DOCS / "python.md").read_text("utf-8"), re.S)[1]})
    project.run("statreport new --example blood-pressure")
    assert float(project.run("python example.py").split()[0]) == pytest.approx(170 / 129.1875)


@pytest.mark.parametrize("name", SNIPPETS)
def test_a_snippet_of_a_spec_is_valid(name, write_spec):
    text = SNIPPETS[name]
    if text.startswith("- "):
        text = "analyses:\n" + textwrap.indent(text, "  ")
    if not re.search("^data:", text, re.M):
        text += "data: some.csv\n"
    if not re.search("^analyses:", text, re.M):
        text += "analyses: [{type: describe, columns: x}]\n"
    assert read_spec(write_spec(text)).mistakes == ()


def test_every_finding_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    codes = {*FINDING_CODES, *(code for kind in TYPES for code in analysis_of(kind).finding_codes)}
    assert [code for code in codes if f"`{code}`" not in manual] == []
