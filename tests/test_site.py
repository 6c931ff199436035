"""The output folder: whole files, and never somebody else's."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from statreport.cli import main

COUNTS = "title: {title}\nanalyses:\n  - {{id: t, type: two_by_two, tp: {tp}, fp: 30, fn: 10, tn: 170}}\n"


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def spec(path, title="Counts", tp=90):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(COUNTS.format(title=title, tp=tp))
    return path


def files(folder="site"):
    return {str(path): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def true_positives(name):
    return json.loads(Path(f"site/{name}.json").read_text())["analyses"]["t"]["tp"]


def test_by_default_specs_become_a_site_with_an_index():
    spec("specs/one.yaml", "First")
    spec("specs/two #2.yml", "Second")
    assert main(["build"]) == 0
    index = Path("site/index.html").read_text()
    assert '<a href="one.html">First</a>' in index
    assert '<a href="two%20%232.html">Second</a>' in index


def test_the_index_keeps_the_reports_of_earlier_builds_and_forgets_deleted_ones():
    for name in "abc":
        main(["build", spec(f"{name}.yaml")])
    Path("site/b.html").unlink()
    main(["build", "c.yaml"])
    assert [f'"{name}.html"' in Path("site/index.html").read_text() for name in "abc"] == [True, False, True]


def test_a_refused_spec_keeps_its_last_report_and_does_not_stop_the_others(capsys):
    main(["build", spec("a.yaml")])
    before = Path("site/a.html").read_bytes()
    assert main(["build", spec("a.yaml", tp="many"), spec("b.yaml")]) == 2
    assert capsys.readouterr().err.startswith('a.yaml:3: "tp" is "many".')
    assert Path("site/a.html").read_bytes() == before
    assert true_positives("b") == 90


def test_a_refused_spec_writes_nothing():
    assert main(["build", spec("a.yaml", tp="many")]) == 2
    assert not Path("site").exists()


@pytest.mark.parametrize(("name", "status"), [("index.html", 0), ("a.html", 2), ("a.json", 2)])
def test_the_users_own_file_is_never_replaced(name, status, capsys):
    Path("site").mkdir()
    Path("site", name).write_text("mine, and about statreport")
    assert main(["build", spec("a.yaml")]) == status
    assert Path("site", name).read_text() == "mine, and about statreport"
    assert "not written by statreport" in "".join(capsys.readouterr())


@pytest.mark.parametrize("name", ["index", "Index"])
def test_a_spec_called_index_is_refused(name):
    assert main(["build", spec("a.yaml"), spec(f"{name}.yaml")]) == 2
    assert "a.html" in Path("site/index.html").read_text()


@pytest.mark.parametrize("second", ["other/a.yaml", "one/A.yaml", "one/a.yml"])
def test_the_second_of_two_specs_with_one_name_is_refused(second):
    assert main(["build", spec("one/a.yaml"), spec(second, tp=5)]) == 2
    assert true_positives("a") == 90


def test_a_report_is_not_replaced_by_that_of_a_namesake_built_later():
    main(["build", spec("one/a.yaml")])
    assert main(["build", spec("other/a.yaml", tp=5)]) == 2
    assert true_positives("a") == 90


def test_a_spec_can_be_edited_and_moved():
    main(["build", spec("one/a.yaml")])
    assert main(["build", spec("one/a.yaml", "Renamed", tp=5)]) == 0
    Path("one").rename("moved")
    assert main(["build", "moved"]) == 0
    assert true_positives("a") == 5


@pytest.mark.parametrize(("failure", "status"), [(OSError(errno.ENOSPC, "No space left"), 2), (KeyboardInterrupt, 130)])
def test_a_full_disk_or_an_interruption_leaves_the_old_files_whole(monkeypatch, failure, status):
    main(["build", spec("a.yaml")])
    before, written = files(), []

    def fail_on_the_second_file(descriptor):
        written.append(descriptor)
        if len(written) == 2:
            raise failure

    monkeypatch.setattr(os, "fsync", fail_on_the_second_file)
    assert main(["build", spec("a.yaml", tp=5)]) == status
    assert files() == before


def test_builds_side_by_side_leave_whole_files_and_a_full_index():
    shared = spec("shared.yaml")
    builds = [subprocess.Popen([sys.executable, "-m", "statreport", "build", shared, spec(f"{n}.yaml")]) for n in "ab"]
    assert [build.wait() for build in builds] == [0, 0]
    assert Path("site/shared.html").read_text().rstrip().endswith("</html>")
    assert all(f'"{name}.html"' in Path("site/index.html").read_text() for name in ("a", "b", "shared"))


def test_the_same_spec_gives_the_same_bytes_from_any_folder_and_names_no_path(tmp_path, monkeypatch):
    main(["build", spec("unrelated.yaml", tp=7), str(tmp_path / spec("secret/a.yaml"))])
    monkeypatch.chdir("secret")
    subprocess.run([sys.executable, "-m", "statreport", "build", "a.yaml"], check=True)
    for name in ("a.html", "a.json"):
        assert Path("site", name).read_bytes() == (tmp_path / "site" / name).read_bytes()
    assert not any(b"secret" in content for content in files(tmp_path / "site").values())
