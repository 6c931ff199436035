import functools
import re
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from tests.hosts.servers import Server
from tests.project import Project

# Invented data. The slope is 1.90 and, once the last 10 reads 20, 3.90.
ROWS = "x,y\n1,2\n2,5\n3,5\n4,8\n5,10\n"
MARKUP = 'A *b* `c` {{< meta title >}} @fig-x $y$ | <script>z()</script> #e \\f [g](h) -- "q" 5% & _i_'
LINE = f"""
title: '{MARKUP}'
labels: {{x: '{MARKUP}'}}
data: rows.csv
analyses: [{{id: fit, type: regression, outcome: y, predictors: [x]}}]
"""
ALIGNED = r"""
sources:
  software: |
    See {{ ref("fit-scatter") }}.

    $$\begin{aligned} a &= 1 + 2 \\ &= 3 \end{aligned}$$
"""


class HostProject(Project):
    markup = MARKUP

    def add_line(self, folder="."):
        """A regression on a file, with markup in its title and label, and an aligned formula in its wording."""
        spec = LINE + "templates: look\n"
        files = {"a line.yaml": spec, "rows.csv": ROWS, "look/prose/common.en.yaml": ALIGNED}
        self.write({f"{folder}/{name}": text for name, text in files.items()})


@pytest.fixture
def project(tmp_path):
    return HostProject(tmp_path)


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory):
    return HostProject(tmp_path_factory.mktemp("host"))


@pytest.fixture
def serve(project, request):
    def start(command):
        server = Server(project, command)
        request.addfinalizer(server.stop)
        return server

    return start


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def visit(browser):
    """Serves a site on loopback, since hosts' own scripts do not run from a file. Nothing else is reached."""
    context, servers = browser.new_context(), []

    def open_page(site, name):
        server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=site))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        servers.append(server)
        origin, page = f"http://127.0.0.1:{server.server_port}/", context.new_page()
        page.outside, page.ours, page.faults = [], [], []
        page.route(
            lambda url: not url.startswith(origin),
            lambda route: (page.outside.append(route.request.url), route.fulfill(body="")),
        )
        page.on("response", lambda r: "statreport-" in r.url and page.ours.append((Path(r.url).suffix[:3], r.status)))
        page.on("pageerror", lambda error: page.faults.append(error.message))
        page.goto(origin + name)
        return page

    yield open_page
    context.close()
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def check_report():
    """What must hold in every host for the manual's first page, which shows the blood-pressure lesson."""

    def check(page, anchor, label):
        assert "(R² 0.920)" in page.inner_text("body")
        assert sorted(page.ours) == [(".cs", 200), (".js", 200), (".js", 200)]
        page.locator(f"p a[href$='#{anchor}']").first.click()
        assert page.url.endswith(f"#{anchor}")
        caption = " ".join(page.inner_text(f"#{anchor} figcaption").split())
        assert re.findall(r"Fig\S+ \d+", caption) == [label]
        assert page.locator(f"#{anchor} svg").count() == 1
        assert page.locator("math").count() > 10
        check_explorer(page, page.locator(".sr-explorer:has(input[type=range])").first)

    return check


def check_explorer(page, explorer):
    def state(of):
        return of.locator("[data-live]").all_inner_texts(), of.locator(".sr-panel svg").first.inner_html()

    slider = explorer.locator("input[type=range]").first
    slider.focus()
    page.wait_for_function("explorer => 'ready' in explorer.dataset", arg=explorer.element_handle())
    numbers, drawing = state(explorer)
    slider.press("End")
    page.wait_for_function(
        "([explorer, old]) => explorer.querySelector('.sr-panel svg').innerHTML !== old",
        arg=[explorer.element_handle(), drawing],
    )
    assert state(explorer)[0] != numbers


@pytest.fixture
def check_crowded():
    """For a page that shows `a line.yaml`, the lesson's explorer twice, and a shortcode or role as code."""

    def check(page, code):
        ids = page.eval_on_selector_all(".statreport [id], section[id], h2[id], h3[id]", "all => all.map(e => e.id)")
        assert len(ids) == len(set(ids))
        broken = (
            "all => all.map(a => a.hash).filter(h => h && !document.getElementById(decodeURIComponent(h.slice(1))))"
        )
        assert page.eval_on_selector_all(".statreport a", broken) == []
        assert page.get_by_role("heading", name=MARKUP).count() == 2
        assert MARKUP in page.inner_text(".sr-lead")
        assert page.locator("mtable mtr").count() == 2
        assert page.locator("code, pre").filter(has_text=code).count()
        first, second = page.locator(".sr-explorer").all()
        untouched = first.locator("[data-live]").all_inner_texts()
        check_explorer(page, second)
        assert first.locator("[data-live]").all_inner_texts() == untouched
        assert sorted(page.ours) == [(".cs", 200), (".js", 200), (".js", 200)]

    return check
