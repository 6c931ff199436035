"""Every example in specs/: its snapshots, its size, and how it fares in a browser."""

import json
import re

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe

import statreport
from statreport.building.drawings import panels_of
from statreport.charts import vega_lite
from statreport.charts.altair_charts import Charts
from statreport.document.blocks import Figure, walk
from statreport.pipeline import analyse
from statreport.system.resources import EXAMPLES
from statreport.writers.html import HtmlWriter

NAMES = sorted(path.stem for path in EXAMPLES.glob("*.yaml"))
IN_ENGLISH = [name for name in NAMES if not name.endswith("-ja")]
# The slow checks see these by default, and the others with `pytest -m gallery`.
SAMPLE = ("blood-pressure", "diagnostic-study-ja", "survival-trial", "two-sided")
SAMPLED = [pytest.param(name, marks=() if name in SAMPLE else pytest.mark.gallery) for name in NAMES]

UNFOLD = "document.querySelectorAll('details').forEach((fold) => (fold.open = true))"
# Every pair of labels in a panel that overlap, and every label too small to read or off the page.
LABEL_FAULTS = """() => [...document.querySelectorAll('.sr-panel svg')].flatMap((svg) => {
  const scale = svg.getBoundingClientRect().width / svg.viewBox.baseVal.width;
  const labels = [...svg.querySelectorAll('text')].filter((text) => text.textContent.trim()).map((text) => {
    const { left, right, top, bottom } = text.getBoundingClientRect();
    const size = parseFloat(getComputedStyle(text).fontSize) * scale;
    return { text: text.textContent, left, right, top: top + 3, bottom: bottom - 3, size };
  });
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
  return labels.flatMap((a, i) => [
    ...(a.size < 8.5 || a.left < 0 || a.right > innerWidth ? [a.text] : []),
    ...labels.slice(i + 1).filter((b) => meet(a, b)).map((b) => `${a.text} / ${b.text}`),
  ]);
})"""


@pytest.fixture(scope="module", params=SAMPLED)
def page_file(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STATREPORT_CACHE", "off")
        return statreport.build(EXAMPLES / f"{request.param}.yaml", output=tmp_path_factory.mktemp("site"))[
            request.param
        ].page


def rounded(value):
    """Libraries and processors differ in the last digits."""
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(rounded, value))
    return float(f"{value:.6g}") if isinstance(value, float) else value


@pytest.mark.parametrize("name", IN_ENGLISH)
def test_results(name, data_regression):
    data_regression.check(rounded(analyse(EXAMPLES / f"{name}.yaml").as_json()["analyses"]))


def column_text(values):
    """To four digits, without the noise around zero. A constant or evenly spaced column is told briefly."""
    numbers = [value for value in values if isinstance(value, float)]
    noise = 1e-9 * max(map(abs, numbers), default=0)
    shown = [f"{v if abs(v) > noise else 0:.4g}" if isinstance(v, float) else as_line(v) for v in values]
    if len(set(shown)) == 1 and len(shown) > 1:
        return f"{shown[0]} × {len(shown)}"
    if len(numbers) == len(values) > 5:
        even = np.linspace(numbers[0], numbers[-1], len(numbers))
        if np.abs(numbers - even).max() < 1e-4 * np.ptp(numbers):
            return f"{len(shown)} evenly from {shown[0]} to {shown[-1]}"
    return " ".join(shown)


def as_line(value):
    return json.dumps(rounded(value), ensure_ascii=False, sort_keys=True, separators=(",", ":"))


@pytest.mark.parametrize("name", IN_ENGLISH)
def test_charts(name, file_regression):
    """Each panel's Vega-Lite, with a line for each layer and for each column of its data."""
    study = analyse(EXAMPLES / f"{name}.yaml")
    lines, first_seen = [], {}
    for figure, panels in panels_of(study.document).items():
        for position, panel in enumerate(panels, 1):
            chart = vega_lite.specification([panel], study.theme)
            lines.append(f"{figure} {position}: {chart['width']} × {chart['height']} {as_line(chart.get('title', ''))}")
            for number, layer in enumerate(chart["layer"], 1):
                rows = chart["datasets"][layer["data"]["name"]]
                lines.append(f"  {number} {as_line(layer)}")
                for column in rows[0] if rows else ():
                    text, here = column_text([row[column] for row in rows]), f"{figure} {position}.{number} {column}"
                    first = first_seen.setdefault(text, here) if len(text) > 60 else here
                    lines.append(f"    {column}: {text if first == here else f'as {first}'}")
    file_regression.check("\n".join(lines) + "\n", encoding="utf-8")


@pytest.mark.parametrize("name", SAMPLED)
def test_every_figure_is_a_valid_altair_chart(name):
    study = analyse(EXAMPLES / f"{name}.yaml")
    charts = Charts(panels_of(study.document), study.theme)
    assert charts
    for chart in charts.values():
        assert chart.to_dict(validate=True)["datasets"]


@pytest.mark.parametrize("name", NAMES)
def test_html(name, file_regression):
    """The drawings are stubbed out, because they vary with the machine's fonts."""
    study = analyse(EXAMPLES / f"{name}.yaml")
    blocks = study.document.blocks
    stubs = {block.id: [("<svg/>", "")] * len(block.panels) for block in walk(blocks) if isinstance(block, Figure)}
    html = HtmlWriter(study.template_folders, study.theme, study.document, stubs).blocks(blocks)
    html = re.sub(r" data-constants='[^']*'", "", html)
    # A slider starts at a fitted value, at full precision.
    html = re.sub(r'(?<=value=")-?\d+\.\d{10,}', lambda number: str(rounded(float(number[0]))), html)
    file_regression.check(html, extension=".html", encoding="utf-8")


def test_a_page_is_small_and_holds_one_script_which_is_large_only_for_an_explorer(page_file):
    html = page_file.read_text("utf-8")
    has_explorer = 'class="sr-explorer"' in html
    [script] = re.findall("<script.*?</script>", html, re.DOTALL)
    assert has_explorer or len(script) < 12_000
    assert page_file.stat().st_size <= (530_000 if has_explorer else 300_000)


def test_ids_are_unique_and_every_link_leads_to_one(page_file):
    html = page_file.read_text("utf-8")
    ids = re.findall(r' id="([^"]+)"', html)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', html)) <= set(ids)


def test_a_page_is_accessible_and_legible_on_a_phone_and_in_the_dark(page_file, open_page):
    page = open_page(page_file)
    page.evaluate(UNFOLD)
    for width, scheme in ((1300, "light"), (375, "dark")):
        page.set_viewport_size({"width": width, "height": 800})
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.evaluate(LABEL_FAULTS) == []
        # Once for everything, and again for what depends on the colours.
        only = {"runOnly": ["color-contrast"]} if scheme == "dark" else {}
        violations = Axe().run(page, options={"resultTypes": ["violations"], **only}).response["violations"]
        assert [(found["id"], found["nodes"][0]["html"]) for found in violations] == []


def test_every_slider_works_from_the_keyboard_and_reset_restores_the_numbers(page_file, open_page):
    page = open_page(page_file)
    page.evaluate(UNFOLD)
    for explorer in page.locator(".sr-explorer").all():
        printed = explorer.locator("[data-live]").all_text_contents()
        for slider in explorer.locator("[data-slider]").all():
            before = explorer.locator("[data-live]").all_text_contents()
            for _ in range(2):
                slider.press("PageUp")
            assert explorer.locator("[data-live]").all_text_contents() != before
        page.wait_for_selector(f"[id='{explorer.get_attribute('id')}'][data-ready]")
        explorer.locator(".sr-controls button").last.press("Enter")
        assert explorer.locator("[data-live]").all_text_contents() == printed
