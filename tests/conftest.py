import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from statreport.cli import main

settings.register_profile("seeded", derandomize=True, max_examples=25, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI every tool is installed, so a skip there hides something."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def no_cache(monkeypatch):
    """Tests of the cache switch it on again."""
    monkeypatch.setenv("STATREPORT_CACHE", "off")


@pytest.fixture
def write_spec(tmp_path):
    """Saves a spec, given as YAML text or as a mapping, and returns its path."""

    def write(spec, name="study"):
        path = tmp_path / f"{name}.yaml"
        path.write_text(spec if isinstance(spec, str) else json.dumps(spec, ensure_ascii=False), "utf-8")
        return path

    return write


@pytest.fixture
def study(write_spec):
    """Runs a spec as far as its Document, with no drawing: `.results[id]`, `.findings`, `.document`."""
    from statreport.pipeline import analyse

    return lambda spec: analyse(spec if isinstance(spec, Path) else write_spec(spec))


@pytest.fixture(scope="session")
def installed_example(tmp_path_factory):
    """A folder into which pip has installed the manual's example of an analysis in another package."""
    target, example = tmp_path_factory.mktemp("installed"), Path(__file__).parents[1] / "docs" / "example"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", *offline, "--target", target, example], check=True)
    return target


@pytest.fixture
def example_package(installed_example, tmp_path, monkeypatch):
    """A copy of that package for this test alone, on the path of this process and of its children."""
    from statreport.engine import plugins

    def forget():
        plugins.declared.cache_clear()
        plugins.plugin_of.cache_clear()
        sys.modules.pop("statreport_proportion", None)

    folder = shutil.copytree(installed_example, tmp_path / "installed", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.syspath_prepend(folder)
    monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    forget()
    yield folder / "statreport_proportion"
    forget()


@pytest.fixture(scope="session")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        pytest.skip("Chromium is not on PATH; install it, or name it in CHROMIUM")
    with sync_api.sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def open_page(browser):
    """Opens a file in Chromium. The test fails if the page logs an error or asks for anything but a local file."""
    contexts, faults = {}, []

    def refuse(route):
        faults.append(f"request: {route.request.url}")
        route.abort()

    def open_file(path, fragment="", **device):
        if repr(device) not in contexts:
            contexts[repr(device)] = context = browser.new_context(**device)
            context.route(lambda url: not url.startswith(("file:", "data:", "blob:")), refuse)
        page = contexts[repr(device)].new_page()
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.goto(Path(path).resolve().as_uri() + fragment)
        return page

    yield open_file
    for context in contexts.values():
        context.close()
    assert faults == []


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words):
        status = main(list(map(str, words)))
        return Ran(status, *capsys.readouterr())

    return run
