"""The output folder: whole files, and never somebody else's."""

import errno
import json
import os
import subprocess
import sys
import time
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


def test_an_interruption_never_parts_a_page_from_its_results(monkeypatch):
    main(["build", spec("a.yaml")])
    move = Path.replace

    def interrupted(draft, path):
        move(draft, path)
        if path.name == "a.json":
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "replace", interrupted)
    assert main(["build", spec("a.yaml", "Renamed", tp=5)]) == 130
    assert true_positives("a") == 5
    assert "Renamed" in Path("site/a.html").read_text()


def test_the_drafts_of_a_killed_build_are_cleared_away_later():
    main(["build", spec("a.yaml")])
    old, recent = Path("site/.statreport-01.tmp"), Path("site/.statreport-02.tmp")
    old.touch()
    recent.touch()
    os.utime(old, (time.time() - 3600,) * 2)
    main(["build", "a.yaml"])
    assert (old.exists(), recent.exists()) == (False, True)


@pytest.mark.parametrize(
    ("name", "address"),
    [("v1.2 血", "v1.2%20%E8%A1%80"), ("n" * 250, "n" * 250), (os.fsdecode(b"caf\xe9"), "caf%E9")],
    ids=["dots", "longest", "undecodable"],
)
@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow fewer names")
def test_a_spec_may_have_any_name(name, address):
    assert main(["build", spec(f"{name}.yaml", title='""')]) == 0
    assert true_positives(name) == 90
    assert f'href="{address}.html"' in Path("site/index.html").read_text("utf-8")


@pytest.mark.parametrize("arguments", [["n" * 300], ["a.yaml", "-o", "a.yaml"], ["a.yaml", "-o", "n" * 300], ["links"]])
def test_a_path_that_cannot_be_used_is_refused(arguments):
    spec("a.yaml")
    spec("links/b.yaml")
    Path("links/loop.yaml").symlink_to("loop.yaml")
    assert main(["build", *arguments]) == 2


def test_a_damaged_record_is_written_again():
    main(["build", spec("a.yaml")])
    for record in Path("site/.statreport").iterdir():
        record.write_bytes(b"\xff")
    assert main(["build", "a.yaml"]) == 0


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("html/page.html", b"<p>\n{{ 1 / 0 }}", "look/html/page.html:2:"),
        ("html/page.html", b"<p>\n{{ nothing }}", "look/html/page.html:2:"),
        ("html/page.html", b"<p>\n{% if %}", "look/html/page.html:2:"),
        ("html/page.html", b"{% include 'html/page.html' %}", "look/html/page.html:1:"),
        ("html/index.html", b"{{ reports + 1 }}", "look/html/index.html:1:"),
        ("styles/page.css", b"/* \xe9 */", "look/styles/page.css:1:"),
        ("prose/common.en.yaml", b"section:\n  methods: '{{ 1 | point }}'", "look/prose/common.en.yaml:2:"),
        ("prose/common.en.yaml", b"section:\n  methods: '{{ a'", "look/prose/common.en.yaml:2:"),
        ("prose/common.en.yaml", b"section:\n  methods: $x^$", "look"),
        ("prose/common.en.yaml", b"- a list", "look/prose/common.en.yaml:1:"),
        ("theme.yaml/inner", b"", "look/theme.yaml:1:"),
    ],
)
def test_a_broken_template_is_refused_at_its_line(name, content, place, capsys):
    Path("look", name).parent.mkdir(parents=True)
    Path("look", name).write_bytes(content)
    assert main(["build", spec("a.yaml"), "--templates", "look"]) == 2
    assert capsys.readouterr().err.startswith(place)


def test_a_bug_in_one_report_does_not_stop_the_others(monkeypatch):
    from statreport.writers.html import HtmlWriter

    failures = iter([lambda *_: 1 / 0, HtmlWriter.page])
    monkeypatch.setattr(HtmlWriter, "page", lambda *given: next(failures)(*given))
    with pytest.raises(ZeroDivisionError):
        main(["build", spec("a.yaml"), spec("b.yaml")])
    assert true_positives("b") == 90


@pytest.mark.skipif(sys.platform != "linux", reason="the locale, the users and the shell are Linux's")
def test_a_bare_container_builds_the_same_bytes():
    """It has no home, no UTF-8 and no output."""
    main(["build", spec("検査.yaml"), "-o", "usual"])
    program = "import pwd; pwd.getpwuid = {}.__getitem__; from statreport.cli import program; program()"
    settings = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "STATREPORT_CACHE": "off"}
    command = ["/bin/sh", "-c", '"$0" -c "$1" build 検査.yaml >&- 2>&-', sys.executable, program]
    subprocess.run(command, env=settings, check=True)
    for name in ("検査.html", "検査.json", "index.html"):
        assert Path("site", name).read_bytes() == Path("usual", name).read_bytes()


def hold_open(monkeypatch, is_held):
    """Makes files behave as they do on Windows while another program has them open."""
    move = Path.replace

    def replace(draft, path):
        if is_held(path):
            raise PermissionError(errno.EACCES, "Access is denied", str(draft), None, str(path))
        move(draft, path)

    monkeypatch.setattr(Path, "replace", replace)


@pytest.mark.parametrize("name", ["a.html", "a.json", "a.from"])
def test_a_file_that_is_held_open_leaves_the_whole_report_as_it_was(monkeypatch, capsys, name):
    main(["build", spec("a.yaml")])
    before = files()
    hold_open(monkeypatch, lambda path: path.name == name)
    assert main(["build", spec("a.yaml", tp=5)]) == 2
    assert files() == before
    assert f"{name} could not be written: Access is denied. The report is unchanged." in capsys.readouterr().err


def test_a_page_that_cannot_be_put_back_is_not_called_unchanged(monkeypatch, capsys):
    main(["build", spec("a.yaml")])
    held = iter([False, True, True])
    hold_open(monkeypatch, lambda _: next(held))
    assert main(["build", spec("a.yaml", tp=5)]) == 2
    assert "a.json could not be written: Access is denied. The report is only partly" in capsys.readouterr().err
