"""A Document as HTML: a whole page, or pieces of one for a host's page."""

import json
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, ClassVar
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from statreport.building.cache import content_hash
from statreport.building.templates import blamed_on_templates
from statreport.charts.svg import ID_PREFIX
from statreport.charts.theme import Theme
from statreport.document.blocks import Block, Document, Explorer, Figure, blocks_in
from statreport.document.catalogues import catalogues_in
from statreport.document.compiled_templates import CompiledTemplates
from statreport.document.wording import Words
from statreport.errors import Refusal
from statreport.messages import speaking, tr
from statreport.results import as_json
from statreport.system.resources import template_folders
from statreport.version import VERSION
from statreport.writers.alignment import bracketed, is_crowded, paddings, unbroken
from statreport.writers.mathml import mathml

Drawings = Mapping[str, Sequence[tuple[str, str]]]

_SLIDERS = ("notices", "fields", "address", "labels", "pointing", "charts", "explorer")
# The scripts that each model needs before its own.
MODELS = {
    "calculator": ("equation",),
    "cutoff": (*_SLIDERS, "intervals"),
    "line": _SLIDERS,
    "mixture": (*_SLIDERS, "grid", "study"),
}


@dataclass
class HtmlWriter:
    """Renders a Document through the HTML templates."""

    folders: tuple[Path, ...]
    theme: Theme
    document: Document
    drawings: Drawings
    prefix = ""  # templates put it before every id
    everywhere: ClassVar[tuple[str, ...]] = ("start", "folds", "saving", "copying", "buttons")  # scripts of any page

    def __post_init__(self) -> None:
        self._environment = _environment(self.folders)

    def page(self, index: str = "") -> str:
        """`index` is the address of the list of reports, if the page is to stand beside one."""
        return self._render("html/page.html", document=self.document, index=index, pictured=pictured_in(self.document))

    def blocks(self, blocks: Sequence[Block], level: int = 2) -> Markup:
        """Renders blocks, with headings from this level. Wrap the result in an element of class `statreport`."""
        return Markup(self._render("html/fragment.html", blocks=blocks, level=level))

    def panels(self, figure: Figure) -> Markup:
        """A figure without its caption, for a host that writes captions itself."""
        return Markup(self._render("html/panels.html", figure=figure))

    def controls(self, explorer: Explorer) -> Markup:
        """Renders the controls that drive the panels and live spans in the nearest element of class `sr-explorer`."""
        return Markup(self._render("html/controls.html", explorer=explorer))

    def styles(self) -> Markup:
        """The styles of the blocks alone. Fonts and colours are inherited from the page."""
        return Markup(self._render("styles/report.css", inks=self.theme.inks))

    def scripts(self, models: Iterable[str]) -> Markup:
        """The script of any page, and what explorers of these models need. Loading it twice is harmless."""
        names = dict.fromkeys(name for model in sorted(set(models)) for name in ("show", *MODELS[model], model))
        code = "\n".join(self._source(f"scripts/{name}.js") for name in (*self.everywhere, *names))
        if not names:
            return Markup(code)
        # Imported here because only a page with an explorer needs it.
        from statreport.charts.runtime import packed_runtime

        return Markup(f'{code}\nstatreport.start("{packed_runtime() if "charts" in names else ""}");\n')

    def buttons(self) -> dict[str, Any]:
        """What the script needs for the buttons: their words, and the colours of text that a saved figure has black."""
        words = {name: self.document.phrases[name] for name in ("svg", "png", "copy", "copied", "failed")}
        return {"words": words, "greys": [self.theme.inks["ink"], self.theme.inks["muted"]]}

    def models(self) -> list[str]:
        return [explorer.model for explorer in blocks_in(self.document.blocks, Explorer)]

    def drawn(self, figure: Figure) -> list[dict[str, Any]]:
        return [
            {
                "svg": Markup(svg.replace(ID_PREFIX, f"{figure.id}-{position}")),
                "chart": chart,
                "drags": plot.drags,
                "is_wide": plot.is_wide,
            }
            for position, ((svg, chart), plot) in enumerate(zip(self.drawings[figure.id], figure.panels, strict=True))
        ]

    def included(self) -> dict[Path, str]:
        """The user's files that have been rendered, with their hashes. A template may include any, such as a logo."""
        loaded = (self._environment.cache or {}).values() if len(self.folders) > 1 else ()
        files = (Path(str(template.filename)) for template in loaded)
        return {file: content_hash(file) for file in files if not file.is_relative_to(self.folders[-1])}

    def _source(self, name: str) -> str:
        return _Loader(self.folders).get_source(self._environment, name)[0]

    def _render(self, name: str, **values: Any) -> str:
        with speaking(self.document.lang), blamed_on_templates(self.folders):
            return self._environment.get_template(name).render(writer=self, phrases=self.document.phrases, **values)


class _Loader(FileSystemLoader):
    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError:
            file = str(Path(self.searchpath[0], template))
            raise Refusal(tr("This template is not UTF-8."), tr("Save it as UTF-8."), file=file) from None


def render(folders: tuple[Path, ...], name: str, /, **values: Any) -> str:
    with blamed_on_templates(folders):
        return _environment(folders).get_template(name).render(**values)


def _environment(folders: tuple[Path, ...]) -> Environment:
    """The Jinja environment. It is cached only for the shipped templates, which cannot change while we run."""
    return _shipped_environment(folders) if len(folders) == 1 else _new_environment(folders)


def _new_environment(folders: tuple[Path, ...]) -> Environment:
    environment = Environment(
        loader=_Loader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=CompiledTemplates(),
    )
    environment.globals["version"] = VERSION
    environment.filters.update(
        kind=lambda block: type(block).__name__,
        mathml=mathml,
        address=lambda name: quote(os.fsencode(name)),
        paddings=paddings,
        is_crowded=is_crowded,
        bracketed=bracketed,
        unbroken=unbroken,
        # JSON for an attribute in single quotes, which spares escaping every double quote.
        attribute=lambda text: Markup(text.replace("&", "&amp;").replace("'", "&#39;").replace("<", "&lt;")),
        json=lambda value: json.dumps(as_json(value), ensure_ascii=False, separators=(",", ":")),
    )
    return environment


_shipped_environment = cache(_new_environment)


def pictured_in(document: Document) -> Figure | None:
    """The figure that stands for a report in a list: the first that a paper would print, or else the first of all.

    A diagram, which has no axes, comes last, since all of them look alike.
    """

    def rank(figure: Figure) -> tuple[bool, bool]:
        return figure.panels[0].x.scale == "hidden", figure.id not in document.main

    return min(blocks_in(document.blocks, Figure), key=rank, default=None)


def index_page(reports: Sequence[Any], templates: Path | None) -> str:
    """The page that lists the reports of an output folder."""
    folders = template_folders(templates)
    lang = "ja" if {report.lang for report in reports} == {"ja"} else "en"
    words = {each: Words(each, catalogues=catalogues_in(folders)) for each in ("en", "ja")}
    languages = {each: words[each].plain("phrase.language") for each in words}
    title = words[lang].plain("phrase.reports")
    return render(folders, "html/index.html", lang=lang, title=title, reports=reports, languages=languages)
