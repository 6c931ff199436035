"""An explorer as one instrument, used as a student and a clinician would use it."""

import pytest

import statreport
from statreport.system.resources import EXAMPLES

NAMES = ("two-sided", "two-diseases-ja", "troponin", "blood-pressure")
PHONE = {"viewport": {"width": 375, "height": 740}, "has_touch": True, "is_mobile": True}


SCENARIOS = """
title: Awkward scenarios
analyses:
  - {id: far, type: mixture, negative: {mean: 100000, sd: 2}, positive: {mean: 100003, sd: 3}, prevalence: 0.00001}
  - id: skewed
    type: mixture
    negative: {mean: 5, sd: 6, distribution: gamma}
    positive: {mean: 80, sd: 200, distribution: lognormal}
    prevalence: 0.1
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("explorers")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STATREPORT_CACHE", "off")
        (folder / "awkward.yaml").write_text(SCENARIOS)
        statreport.build(folder / "awkward.yaml", *(EXAMPLES / f"{name}.yaml" for name in NAMES), output=folder)
    return folder


@pytest.fixture
def explore(site, open_page):
    def opened(name, fragment="", **device):
        page = open_page(site / f"{name}.html", fragment, **device)
        page.locator(".sr-explorer").first.evaluate("(explorer) => explorer.scrollIntoView()")
        page.wait_for_selector(".sr-explorer[data-ready]")
        return page

    return opened


def enter(page, key, text):
    page.fill(f"[data-control={key}]", text)
    page.press(f"[data-control={key}]", "Enter")
    return page.input_value(f"[data-control={key}]"), page.locator(".sr-status").first.text_content()


def test_the_page_tells_one_story_on_screen_and_on_paper(explore):
    page = explore("two-sided")
    lead, notes = page.locator(".sr-lead"), page.locator(".sr-original:visible")
    printed = lead.inner_html()
    assert notes.count() == 0
    enter(page, "positive_mean", "3")
    enter(page, "positive_sd", "0.3")
    for medium in ("screen", "print"):
        page.emulate_media(media=medium)
        assert "the logit is a straight line" in lead.inner_text() and "0.999999" in lead.inner_text()
        assert page.locator(".sr-keys .sr-value").first.inner_text() == "0.999999"
        assert page.locator("[data-control=positive_mean]").is_visible()
        assert "(Positive: mean = 2; Positive: SD = 0.8)" in notes.first.inner_text()
        # Whatever still tells the old story stands after such a note.
        unmarked = """(all) => all.filter((one) => /0\\.879|0\\.836/.test(one.textContent))
            .map((one) => one.matches(".sr-original:not(:empty) ~ *, .sr-original:not(:empty) ~ * *"))"""
        assert set(page.eval_on_selector_all("main :is(p, dd, td, math)", unmarked)) == {True}
    page.emulate_media(media="screen")
    page.get_by_role("button", name="Reset").click()
    assert (lead.inner_html(), notes.count()) == (printed, 0)


@pytest.mark.parametrize("name", NAMES[:3])
@pytest.mark.parametrize(("width", "height"), [(1366, 650), (1024, 700)])
def test_controls_numbers_and_panels_fit_one_laptop_screen(explore, name, width, height):
    page = explore(name, viewport={"width": width, "height": height})
    parts = page.locator(".sr-explorer").first.locator(".sr-controls, .sr-keys, .sr-panels:has(> :nth-child(5)) svg")
    boxes = [part.bounding_box() for part in parts.all()]
    assert len(boxes) >= 7
    assert all(
        min(b["x"], b["y"]) >= 0 and b["x"] + b["width"] <= width and b["y"] + b["height"] <= height for b in boxes
    )


@pytest.mark.parametrize("name", ["two-sided", "troponin"])
def test_a_prevalence_is_a_percentage_and_is_never_changed_in_silence(explore, name):
    page = explore(name)
    assert enter(page, "prevalence", "30") == ("30%", "")
    assert enter(page, "prevalence", "０．５％") == ("0.5%", "")
    for typed, shown, says in (
        ("0.001", "0.1%", "read as a proportion"),
        ("x", "0.1%", "not a number"),
        ("120", "99.9999%", "nearest"),
    ):
        box, status = enter(page, "prevalence", typed)
        assert box == shown == page.locator("[data-live=prevalence]").first.text_content() and says in status


def test_the_address_holds_the_values_and_the_drawn_studies(explore):
    page = explore("two-sided")
    enter(page, "positive_sd", "0.5")
    enter(page, "patients", "40")
    for _ in range(3):
        page.get_by_role("button", name="Draw a study").click()
    page.locator("nav a[href='#groups-methods']").dispatch_event("click")
    page.wait_for_function("/^#groups-methods&.*studies=3/.test(location.hash)")
    told = page.locator(".sr-controls").text_content()
    assert "Study 3" in told and "of 40 positive" in told and "The 3 shown" in told
    shared = explore("two-sided", page.evaluate("location.hash"))
    assert shared.locator(".sr-controls").text_content() == told
    curves = "(svg) => [...svg.querySelectorAll('.mark-line path')].map((path) => path.getAttribute('d'))"
    earlier, latest = shared.locator("[data-chart] svg").nth(4).evaluate(curves)[1:3]
    assert (earlier.count("M"), latest.count("M")) == (2, 1)

    mangled = explore("two-sided", "#groups-explorer.positive_sd=-1&groups-explorer.cutoff=abc")
    assert mangled.input_value("[data-control=cutoff]") == "1.39"
    assert (
        "-1" not in mangled.input_value("[data-control=positive_sd]") and mangled.locator(".sr-corrected").is_visible()
    )


def test_pointing_at_a_curve_gives_its_value(explore):
    page = explore("two-sided")
    dot = page.locator("[data-chart]").nth(4).locator(".mark-symbol path").last.bounding_box()
    page.mouse.move(dot["x"] + dot["width"] / 2, dot["y"] + dot["height"] / 2)
    assert page.locator(".sr-tip:visible").text_content().endswith("1 − specificity: 9.7%\nSensitivity: 77.7%")
    page.mouse.move(0, 0)
    assert page.locator(".sr-tip:visible").count() == 0


def swipe(page, start, across, down):
    session = page.context.new_cdp_session(page)
    for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
        point = {"x": start[0] + across * step / 8, "y": start[1] + down * step / 8}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [] if kind == "touchEnd" else [point]})


def test_a_finger_scrolls_over_a_chart_and_drags_only_sideways(explore):
    page = explore("troponin", **PHONE)

    def on_the_first_panel():
        box = page.locator("[data-drags]").first.bounding_box()
        return box["x"] + 0.7 * box["width"], box["y"] + 0.5 * box["height"]

    page.touchscreen.tap(*on_the_first_panel())
    before = page.evaluate("scrollY")
    swipe(page, on_the_first_panel(), 6, -120)
    page.wait_for_function(f"scrollY > {before + 60}")
    assert page.input_value("[data-control=cutoff]") == "14"
    page = explore("troponin", **PHONE)
    swipe(page, on_the_first_panel(), -50, 0)
    page.wait_for_function("document.querySelector('[data-control=cutoff]').value !== '14'")


@pytest.mark.parametrize(("name", "figure"), [("troponin", "distribution"), ("two-sided", "panels")])
def test_a_link_leads_to_a_figure_that_the_controls_do_not_hide(explore, name, figure):
    page = explore(name, **PHONE)
    page.locator(f"main a[href$=-{figure}]").first.dispatch_event("click")
    controls, target = (page.locator(one).first.bounding_box() for one in (".sr-controls", f"[id$=-{figure}]"))
    assert controls["y"] + controls["height"] <= target["y"] < 400


def test_identical_groups_keep_their_names_on_their_own_lines(explore):
    page = explore("two-sided", "#groups-explorer.positive_mean=1&groups-explorer.positive_sd=0.3")
    assert "says nothing about" in page.locator(".sr-lead").text_content()
    nearest = """(svg) => [...svg.querySelectorAll(".role-mark text")].map((label) => {
      const middle = (part) => { const { top, bottom } = part.getBoundingClientRect(); return (top + bottom) / 2; };
      const lines = [...svg.querySelectorAll(".mark-line path[d]")];
      lines.sort((a, b) => Math.abs(middle(a) - middle(label)) - Math.abs(middle(b) - middle(label)));
      return lines[0].getAttribute("stroke") === label.getAttribute("fill");
    })"""
    for prevalence in ("60", "45", "90"):
        enter(page, "prevalence", prevalence)
        page.evaluate("() => new Promise(requestAnimationFrame)")
        assert page.locator("[data-chart] svg").nth(1).evaluate(nearest) == [True, True]


def test_the_best_line_is_not_said_to_lie_above_itself(explore):
    page = explore("blood-pressure")
    line = page.locator("[data-model=line]").evaluate("(controls) => JSON.parse(controls.dataset.constants).line")
    enter(page, "slope", f"{line['slope']:.4f}")
    enter(page, "intercept", f"{line['y_mean'] + line['slope'] * (line['pivot'] - line['x_mean']):.2f}")
    assert page.locator("[data-live=verdict]").text_content() == "which to these digits is the least possible"


def test_a_box_shows_all_of_the_value_in_use(explore):
    page = explore("awkward", "#far-explorer.cutoff=100005.25&skewed-explorer.cutoff=0", **PHONE)
    long, least = page.locator("[data-control=cutoff]").all()
    assert long.input_value() == "100005.25" and long.evaluate("(box) => box.scrollWidth <= box.clientWidth")
    assert len(least.input_value().strip("0.")) <= 2


def test_a_rare_prevalence_slides_through_rare_values(explore):
    page = explore("awkward")
    slider, box = (page.locator(f"[data-{part}=prevalence]").first for part in ("slider", "control"))
    track = slider.bounding_box()
    slider.click(position={"x": track["width"] / 4, "y": track["height"] / 2})
    assert 0.001 < float(box.input_value().removesuffix("%")) < 0.5


def test_a_skewed_tail_does_not_flatten_the_logit(explore, site, open_page):
    printed = open_page(site / "awkward.html", java_script_enabled=False)
    moved = explore("awkward", "#skewed-explorer.positive_sd=300")
    moved.wait_for_selector("#skewed-explorer[data-ready]")
    for page in (printed, moved):
        texts = page.locator("#skewed-explorer [data-chart]").nth(3).locator("text").all_text_contents()
        ticks = texts[texts.index("Measured value x, log scale") + 1 : texts.index("Logit (log odds)")]
        assert 5 <= max(float(tick.replace("−", "-")) for tick in ticks) <= 30


def test_a_study_of_identical_groups_is_not_compared_with_a_true_cutoff(explore):
    page = explore("two-sided", "#groups-explorer.positive_mean=1&groups-explorer.positive_sd=0.3")
    page.get_by_role("button", name="Draw a study").click()
    assert page.locator(".sr-status").text_content().endswith("is 0.500, and no cutoff does better than chance.")
