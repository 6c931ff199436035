"""A stale number is a wrong result, so each way of going stale is tried."""

import json
import os
import shutil
from pathlib import Path

import pytest

from statreport.building import cache
from statreport.building.site import Site
from statreport.building.specs import build_all

SPEC = "data: data.csv\ntemplates: look\nanalyses:\n  - {id: fit, type: regression, outcome: y, predictors: [x]}\n"


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.delenv("STATREPORT_CACHE")
    folder = tmp_path / "project"
    (folder / "look").mkdir(parents=True)
    (folder / "data.csv").write_text("x,y\n1,1\n2,3\n3,2\n")
    (folder / "study.yaml").write_text(SPEC)
    assert build(folder).study is not None
    return folder


def build(folder, **options):
    (built,) = build_all([folder / "study.yaml"], None, **options)
    return built


def slope(built):
    return json.loads(built.output.json)["analyses"]["fit"]["coefficients"][1]["estimate"]


def test_nothing_is_computed_when_nothing_has_changed(project):
    again = build(project)
    assert again.study is None
    assert again.output == build(project, reuse=False).output


def test_data_changed_with_size_and_date_kept_are_noticed(project):
    data = project / "data.csv"
    before = data.stat()
    data.write_text("x,y\n1,1\n2,3\n3,7\n")
    os.utime(data, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert slope(build(project)) == pytest.approx(3)


def test_reused_charts_are_those_that_a_first_build_would_draw(project):
    (project / "data.csv").write_text("x,y\n1,1\n2,3\n3,7\n")
    with_cache = build(project)
    shutil.rmtree(project / cache.FOLDER)
    assert with_cache.output == build(project).output


def test_only_a_page_that_goes_into_a_site_links_to_the_index(project):
    (in_site,) = build_all([project / "study.yaml"], Site(project / "site"))
    assert ['href="index.html"' in built.output.html for built in (in_site, build(project))] == [True, False]


def test_a_changed_spec_is_noticed(project):
    (project / "study.yaml").write_text(SPEC + "title: Another\n")
    assert "<h1>Another</h1>" in build(project).output.html


def test_a_copied_project_reads_its_own_data(project):
    copy = Path(shutil.copytree(project, project.with_name("copy")))
    (copy / "data.csv").write_text("x,y\n1,1\n2,3\n3,7\n")
    assert slope(build(copy)) == pytest.approx(3)


def test_deleted_data_are_refused(project):
    (project / "data.csv").unlink()
    assert "data.csv" in str(build(project))


@pytest.mark.parametrize(
    ("name", "content", "shown"),
    [
        ("theme.yaml", 'inks: {fit: "#123456"}', 'stroke="#123456"'),
        ("prose/common.en.yaml", "section: {methods: How we did it}", "How we did it"),
        ("styles/page.css", "body { color: tomato }", "tomato"),
        ("html/page.html", "<p>Only {{ document.title }}</p>", "<p>Only study</p>"),
    ],
)
def test_an_override_that_appears_takes_effect(project, name, content, shown):
    (project / "look" / name).parent.mkdir(exist_ok=True)
    (project / "look" / name).write_text(content)
    assert shown in build(project).output.html


def test_another_version_of_the_program_computes_afresh(project, monkeypatch):
    monkeypatch.setattr(cache, "program_hash", lambda: "another")
    assert build(project).study is not None


def test_a_frame_is_neither_answered_from_the_cache_nor_kept_in_it(project):
    import polars

    assert slope(build(project, frame=polars.DataFrame({"x": [1, 2, 3], "y": [1, 3, 7]}))) == pytest.approx(3)
    assert slope(build(project)) == pytest.approx(0.5)


@pytest.mark.parametrize(
    "damage", [lambda text: text[:99], lambda text: text.replace(b"0.5", b"0.6"), lambda _: b"\xff"]
)
def test_a_damaged_cache_only_costs_time(project, damage):
    before = build(project).output
    for entry in (project / cache.FOLDER).glob("study.*"):
        entry.write_bytes(damage(entry.read_bytes()))
    assert build(project).output == before


def test_a_cache_that_cannot_be_written_only_costs_time(project):
    shutil.rmtree(project / cache.FOLDER)
    (project / cache.FOLDER).write_text("in the way")
    assert slope(build(project)) == pytest.approx(0.5)


def test_a_copied_project_notices_data_that_it_names_by_an_absolute_path(project):
    (project / "study.yaml").write_text(SPEC.replace("data.csv", str(project / "data.csv")))
    build(project)
    copy = Path(shutil.copytree(project, project.with_name("copy")))
    (project / "data.csv").write_text("x,y\n1,1\n2,3\n3,7\n")
    assert slope(build(copy)) == pytest.approx(3)


def test_a_link_to_other_data_is_noticed(project):
    (project / "other.csv").write_text("x,y\n1,1\n2,3\n3,7\n")
    (project / "data.csv").unlink()
    (project / "data.csv").symlink_to("other.csv")
    assert slope(build(project)) == pytest.approx(3)


def test_any_file_that_a_template_includes_is_watched(project):
    (project / "look/html").mkdir()
    (project / "look/html/page.html").write_text('{% include "logo.svg" %}')
    for logo in ("old", "new"):
        (project / "look/logo.svg").write_text(logo)
        assert build(project).output.html == logo
    assert build(project).study is None


def test_the_points_of_a_frame_are_not_written_to_disk(project):
    import polars

    shutil.rmtree(project / cache.FOLDER)
    build(project, frame=polars.DataFrame({"x": [1, 2, 3], "y": [1, 3, 7]}))
    assert not (project / cache.FOLDER).exists()
