"""A report's page as a reader uses it: its folds, contents, buttons and print."""

import re
import struct
import zlib
from xml.etree.ElementTree import fromstring

import pytest
from axe_playwright_python.sync_playwright import Axe

import statreport
from statreport.system.resources import EXAMPLES

PHONE = {"viewport": {"width": 375, "height": 667}}
SVG = "{http://www.w3.org/2000/svg}"
LEVELS = ("=1+1", "@SUM(A1)", '"open', "<b>x</b>", "1-2")
AWKWARD = "data: rows.csv\nanalyses: [{id: d, type: describe, columns: [kind]}]"
PASTE = """() => new Promise((done) => {
  const box = document.body.appendChild(document.createElement("textarea"));
  box.onpaste = (e) => (window.pasted = ["plain", "html"].map((kind) => e.clipboardData.getData(`text/${kind}`)));
  done(box.focus());
})"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    (folder / "rows.csv").write_text("kind\n" + "".join('"' + level.replace('"', '""') + '"\n' for level in LEVELS * 2))
    (folder / "awkward.yaml").write_text(AWKWARD)
    examples = (EXAMPLES / f"{name}.yaml" for name in ("diagnostic-study", "diagnostic-study-ja", "two-sided"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STATREPORT_CACHE", "off")
        statreport.build(folder / "awkward.yaml", *examples, output=folder)
    return folder


def sheets(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))


@pytest.mark.parametrize(
    ("name", "button"), [("diagnostic-study", "Open all sections"), ("diagnostic-study-ja", "すべて開く")]
)
def test_a_study_of_four_analyses_prints_in_eight_pages_until_its_folds_are_opened(site, open_page, name, button):
    page = open_page(site / f"{name}.html")
    assert 1 < sheets(page) <= 8
    page.get_by_role("button", name=button).click()
    assert page.locator(".sr-fold:not([open])").count() == 0
    assert sheets(page) > 8
    page.get_by_role("button", name=re.compile("Close all|すべて閉じる")).click()
    assert page.locator(".sr-fold[open]").count() == 0
    page.emulate_media(media="print")
    assert page.locator("button:visible, nav:visible, .to-index:visible").count() == 0


def test_an_address_or_a_link_opens_the_fold_that_it_leads_to(site, open_page):
    page = open_page(site / "diagnostic-study.html")
    table = page.locator(".sr-fold .sr-table").first.get_attribute("id")
    assert open_page(site / "diagnostic-study.html", f"#{table}").locator(f"#{table} table").is_visible()
    for _ in range(2):  # the second time, the address does not change
        page.locator("nav a[href='#data']").click()
        assert page.locator("#data p").first.is_visible()
        page.locator("#data > summary").click()


@pytest.mark.parametrize("has_scripts", [True, False])
def test_the_contents_are_at_hand_in_the_middle_of_a_page_on_a_phone(site, open_page, has_scripts):
    page = open_page(site / "diagnostic-study.html", java_script_enabled=has_scripts, **PHONE)
    page.locator(".sr-figure").first.scroll_into_view_if_needed()
    button = page.get_by_role("button", name="Contents")
    assert 600 < button.bounding_box()["y"] < 667 and not page.locator("nav").is_visible()
    button.click()
    page.locator("nav a[href='#data']").click()
    assert page.locator("#data p").first.is_visible()
    assert page.locator("nav").is_visible() != has_scripts
    assert (page.locator("button:visible").count() > 1) == has_scripts


def test_a_scenarios_controls_stay_in_view_on_a_phone_and_leave_room_for_the_panels(site, open_page):
    page = open_page(site / "two-sided.html", **PHONE)
    page.get_by_role("button", name="Draw a study").click()
    page.locator(".sr-explorer .sr-panel").nth(3).evaluate("(panel) => panel.scrollIntoView({block: 'end'})")
    last = page.locator("[data-slider]").last
    last.press("PageUp")
    controls, slider = page.locator(".sr-controls").bounding_box(), last.bounding_box()
    assert controls["y"] == 0 and controls["height"] <= 0.45 * 667
    assert 0 < slider["x"] < 375 - 50


def saved(page, figure, name):
    with page.expect_download() as download:
        figure.get_by_role("button", name=name).click()
    return download.value.suggested_filename, download.value.path().read_bytes()


def test_a_figure_is_saved_whole_as_it_stands_and_black_on_white_from_a_dark_page(site, open_page):
    page = open_page(site / "two-sided.html", "#groups-explorer.positive_sd=0.5", color_scheme="dark")
    page.wait_for_selector(".sr-explorer[data-ready]")
    figure = page.locator("#groups-panels")
    name, content = saved(page, figure, "Save SVG")
    svg = fromstring(content)
    assert name == "groups-panels.svg" and svg.find(f"{SVG}rect").get("fill") == "#fff"
    curves = figure.locator(".mark-line path[d]").evaluate_all("(all) => all.map((path) => path.getAttribute('d'))")
    assert len(curves) > 5 and set(curves) <= {path.get("d") for path in svg.iter(f"{SVG}path")}
    fills = {text.text: text.get("fill") for text in svg.iter(f"{SVG}text")}
    assert fills["Sensitivity"] == fills["100%"] == "#000" and "#dd6410" in fills.values()

    _, png = saved(page, figure, "Save PNG")
    assert struct.unpack(">I", png[16:20])[0] == pytest.approx(int(svg.get("width")) * 400 / 96, abs=1)
    kind, across, _, unit, checksum = struct.unpack(">4sIIBI", png[37:54])
    assert (kind, round(across * 0.0254), unit, checksum) == (b"pHYs", 400, 1, zlib.crc32(png[37:50]))


def test_a_table_is_copied_for_word_and_as_text_in_which_no_formula_can_form(site, open_page):
    page = open_page(site / "awkward.html", color_scheme="dark")
    page.get_by_role("button", name="Copy table").first.click()
    page.evaluate(PASTE)
    page.keyboard.press("ControlOrMeta+V")
    text, html = page.evaluate("pasted")
    rows = [line.split("\t") for line in text.splitlines()]
    assert {len(row) for row in rows} == {2}
    assert dict(rows[-5:]) == dict.fromkeys(("'=1+1", "'@SUM(A1)", "'\"open", "<b>x</b>", "'1-2"), "2 (20.0%)")
    assert html.count("<tr>") == len(rows) and "Table 1" in html
    assert "&nbsp;=1+1" in html and "&lt;b&gt;x" in html and not re.search(">[=@]", html)


def test_the_index_groups_by_language_and_has_a_picture_for_each_report(site, open_page):
    page = open_page(site / "diagnostic-study-ja.html")
    page.get_by_role("link", name="レポート一覧").click()
    page.wait_for_url("**/index.html")
    assert page.locator("h2").all_text_contents() == ["English", "日本語"]
    assert [page.locator(f"section:lang({lang}) li").count() for lang in ("en", "ja")] == [3, 1]
    sources = page.locator("img").evaluate_all("(all) => Promise.all(all.map((i) => i.decode().then(() => i.src)))")
    assert len(set(sources)) == 4
    assert Axe().run(page).response["violations"] == []


def test_a_report_that_is_in_no_site_has_no_link_to_an_index(site, open_page, tmp_path):
    assert 'href="index.html"' not in statreport.build(site / "awkward.yaml", output=None).html
    (tmp_path / "cell.html").write_text(statreport.build(site / "awkward.yaml", output=tmp_path / "s")._repr_html_())
    frame = open_page(tmp_path / "cell.html").frame_locator("iframe")
    assert frame.locator("h1").is_visible() and not frame.get_by_text("All reports").is_visible()
