"""Renews the pictures of the guides and the README by following each guide: `python -m docs.pictures`.

It needs the test dependencies and Chromium, and for the manuscript LibreOffice and poppler.
"""

import os
import shutil
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

from tests.project import DOCS, Project

MANUSCRIPT = "submit-to-a-journal"
# For each guide, its pictures: the file, and the first and last elements of the report that it shows.
VIEWS = {
    "describe-patients": [("guides/describe-patients.png", "#describe h2", "#describe-characteristics")],
    "compare-markers": [
        ("guides/compare-markers.png", "#diagnostic-roc", "#diagnostic-cutoffs"),
        ("report.png", "h1", "#diagnostic-roc"),
    ],
    "prediction-model": [("guides/prediction-model.png", "#logistic-external", "#logistic-calibration")],
    "survival": [("guides/survival.png", "#survival-curves", "#survival-curves")],
    "teach-roc": [("guides/teach-roc.png", "#mixture-explorer", "#mixture-panels")],
}


def followed(guide: str, scratch: str) -> Project:
    folder = Path(scratch, guide)
    folder.mkdir()
    project = Project(folder)
    project.follow(f"guides/{guide}.md", {})
    return project


def screenshot(page: Page, first: str, last: str) -> Image.Image:
    top, bottom = (page.locator(selector).bounding_box() for selector in (first, last))
    clip = {"x": 0, "y": top["y"], "width": page.viewport_size["width"]}
    clip["height"] = bottom["y"] + bottom["height"] - top["y"]
    return Image.open(BytesIO(page.screenshot(full_page=True, clip=clip)))


def first_page(project: Project) -> Image.Image:
    project.run("soffice --headless --convert-to pdf export/paper/manuscript.docx")
    project.run("pdftoppm -png -singlefile -r 110 manuscript.pdf page")
    return Image.open(project / "page.png")


def save(picture: Image.Image, name: str) -> None:
    """Gives the picture an even margin and a frame, and few colours so that its file is small."""
    picture = picture.convert("RGB")
    ink = picture.convert("L").point(lambda grey: grey < 240).getbbox()
    framed = ImageOps.expand(ImageOps.expand(picture.crop(ink), 20, picture.getpixel((0, 0))), 2, "silver")
    framed.quantize(48, Image.Quantize.MAXCOVERAGE, kmeans=1).save(DOCS / name, optimize=True)


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(os.environ.get("CHROMIUM", "chromium")))
        page = browser.new_page(viewport={"width": 820, "height": 800}, device_scale_factor=1.25)
        for guide, views in VIEWS.items():
            [report] = (followed(guide, scratch) / "site").glob("*.json")
            page.goto(report.with_suffix(".html").as_uri())
            page.add_style_tag(content="[popovertarget] { visibility: hidden !important }")  # the Contents button
            for name, first, last in views:
                save(screenshot(page, first, last), name)
        save(first_page(followed(MANUSCRIPT, scratch)), f"guides/{MANUSCRIPT}.png")


if __name__ == "__main__":
    main()
