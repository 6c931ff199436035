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


def test_a_part_has_its_button(site, visit):
    page = visit(site / "site", "summary/")
    assert "The slope is 1.32 (95% CI 0.93–1.70)" in page.inner_text("body")
    assert page.inner_text("#slopes figcaption").startswith("Table 1 ")
    assert sorted(page.ours) == [(".cs", 200), (".js", 200)] and page.evaluate("statreport.models") == {}
    page.get_by_role("button", name="Copy table").click()
    page.get_by_text("Copied", exact=True).wait_for()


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


SLOPE = '{{< stat "../a line.yaml" fit.coefficients.x.estimate >}}'


def test_a_value_in_a_pages_title_reaches_the_tab_and_every_menu(project):
    project.add_line()
    pages = {"docs/index.md": f"---\ntitle: 'Given {SLOPE}'\n---\n", "docs/other.md": f"# Headed {SLOPE}"}
    project.write({"mkdocs.yml": "site_name: s\nplugins: [search, statreport]", **pages})
    project.run("mkdocs build --strict")
    assert "<title>Headed 1.90" in project.read("site/other/index.html")
    for name in ("index.html", "other/index.html", "search/search_index.json"):
        text = project.read(f"site/{name}")
        assert "Given 1.90" in text and "Headed 1.90" in text and "line.yaml" not in text

    project.write({"mkdocs.yml": f"site_name: s\nplugins: [statreport]\nnav: ['Slope {SLOPE}': index.md]"})
    assert "A value cannot stand in the nav" in project.run("mkdocs build", fails=True)


@pytest.mark.parametrize("generic", ["true", "false"])
def test_a_value_in_a_formula_fails_the_build(project, generic):
    project.add_line()
    settings = (
        f"site_name: s\nplugins: [statreport]\nmarkdown_extensions: [pymdownx.arithmatex: {{generic: {generic}}}]"
    )
    other = SLOPE.replace("estimate", "low")
    page = f"$b$ = {SLOPE.replace('estimate', 'high')}\n\nSo $b = {SLOPE}$.\n\n$$\nb > {other}\n$$\n"
    project.write({"mkdocs.yml": settings, "docs/index.md": page})
    output = project.run("mkdocs build", fails=True)
    assert re.findall(r"index\.md:(\d+): A value cannot stand inside a formula", output) == ["3", "6"]


def test_serve_takes_up_a_data_file_that_appears_later_or_comes_back(project, serve):
    project.add_line()
    project.write({"mkdocs.yml": "site_name: s\nplugins: [statreport]", "docs/index.md": f"It is {SLOPE}."})
    server = serve("mkdocs serve --livereload --dev-addr 127.0.0.1:{port}")
    server.wait_for("", "It is 1.90")
    rows = project.read("rows.csv")
    project.write({"a line.yaml": project.read("a line.yaml").replace("rows.csv", "later/rows.csv")})
    server.wait_until(lambda: server.log().count("The server will appear stuck") == 1)
    project.write({"later/rows.csv": rows.replace("5,10", "5,20")})
    server.wait_for("", "It is 3.90")
    (project / "later/rows.csv").unlink()
    server.wait_until(lambda: server.log().count("The server will appear stuck") == 2)
    project.write({"later/rows.csv": rows})
    server.wait_for("", "It is 1.90")
