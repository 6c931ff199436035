"""The manual is built with statreport's own Sphinx extension: `sphinx-build docs docs/_build`."""

from pathlib import Path
from runpy import run_path

from statreport.version import VERSION

project = "statreport"
release = VERSION
extensions = ["statreport", "myst_parser"]
exclude_patterns = ["_build", "generated/*.md"]
html_theme = "furo"
html_title = "statreport"
html_show_copyright = False
myst_heading_anchors = 3

GENERATED = Path(__file__).parent / "generated"
run_path(str(Path(__file__).with_name("gallery_pages.py")))["write_gallery"](GENERATED)
