import re

import pytest

pytest.importorskip("mkdocs")

CODE = '{{< stat "none.yaml" n >}}'
CROWDED = f"""# Crowded

The slope is {{{{< stat "../a line.yaml" fit.coefficients.x.estimate >}}}}. Write `{CODE}`.

```
{{{{< statreport none.yaml >}}}}
```

    {{{{< statreport none.yaml >}}}}

## Mine

{{{{< statreport "/a line.yaml" >}}}}

{{{{< statreport ../../specs/blood-pressure.yaml part=sliders >}}}}
Between the two.
{{{{< statreport ../../specs/blood-pressure.yaml part=sliders >}}}}
"""
UNUSED = {
    "docs/draft.yml": "data: {path: my data/old.xlsx, sheet: 1}\nanalyses:\n  - validate_on: new.csv # later\n  - [",
    "docs/my data/old.xlsx": "",
    "docs/new.csv": "",
    "docs/download.csv": "",
    "docs/settings.yaml": "data: download.csv",
}


@pytest.fixture(scope="module")
def site(shared_project):
    shared_project.add_line("docs")
    shared_project.follow("mkdocs.md", {"docs/more/crowded.md": CROWDED, **UNUSED})
    return shared_project


def ours(page):
    """The theme itself asks a CDN for highlight.js."""
    return [fault for fault in (*page.outside, *page.faults) if "highlight.js" not in fault and "hljs" not in fault]


def test_the_manuals_steps_give_a_page_that_works(site, visit, check_report):
    page = visit(site / "site", "index.html")
    assert page.locator("#toc-collapse a", has_text="Blood pressure and age").count() == 1
    check_report(page, "blood-pressure-fit-scatter", "Figure 1")
    assert ours(page) == []


def test_a_part_loads_no_script(site, visit):
    page = visit(site / "site", "summary/")
    assert "The slope is 1.32 (95% CI 0.93–1.70)" in page.inner_text("body")
    assert page.inner_text("#slopes figcaption").startswith("Table 1 ")
    assert page.ours == [(".cs", 200)]


def test_reports_share_a_page_and_their_text_stays_text(site, visit, check_crowded):
    page = visit(site / "site", "more/crowded/")
    check_crowded(page, CODE)
    assert page.locator("pre", has_text="{{< statreport none.yaml >}}").count() == 2
    assert page.locator("h3#a-line").count() == page.get_by_text("Between the two.", exact=True).count() == 1
    assert page.locator(".statreport table").count() and not page.locator(".statreport table:not(.sr-grid)").count()
    assert ours(page) == []


def test_each_spec_is_computed_once(site):
    assert site.first_events == ["computed a line.yaml", "computed blood-pressure.yaml"]


def test_specs_and_the_files_that_they_name_are_not_published(site):
    sources = {path.relative_to(site / "docs") for path in (site / "docs").rglob("*") if path.is_file()}
    assert any(".statreport-cache" in path.parts for path in sources)
    assert {str(path) for path in sources if (site / "site" / path).exists()} == {"download.csv", "settings.yaml"}


def test_a_quiet_change_to_the_data_rebuilds_the_page_in_a_dirty_build(site):
    assert "The slope is 1.90" in site.read("site/more/crowded/index.html")
    site.change_quietly("docs/rows.csv", "5,10", "5,20")
    site.run("mkdocs build --dirty")
    assert "The slope is 3.90" in site.read("site/more/crowded/index.html")
    assert site.events == ["computed a line.yaml"]


def test_every_mistake_fails_the_build_with_its_place(project):
    project.add_line("docs")
    page = """---
title: Front matter counts
---

{{< stat "a line.yaml" fit.r_sqared >}}

{{< statreport bad.yaml >}}

See {{< statreport "a line.yaml" >}}

{{< statreport a line.yaml >}}
"""
    bad = "analyses:\n  - type: regresion\n"
    project.write({"mkdocs.yml": "site_name: s\nplugins: [statreport]", "docs/index.md": page, "docs/bad.yaml": bad})
    output = project.run("mkdocs build", fails=True)
    assert 'docs/index.md:5: There is no value "r_sqared" in "fit". Did you mean "r_squared"?' in output
    assert re.search(r'docs/index\.md:7: .*bad\.yaml:2: The type "regresion" is unknown', output)
    assert "docs/index.md:9: A report cannot stand inside a paragraph." in output
    assert 'docs/index.md:11: "line.yaml" is not an option.' in output
