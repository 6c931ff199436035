"""How a report is divided between a host and us, and the further pieces of HTML that it needs in a host's page."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from statreport.document.blocks import Block, Section, Table, Text
from statreport.writers.html import MODELS, HtmlWriter
from statreport.writers.runs import unstyled


@dataclass
class HostedWriter(HtmlWriter):
    summary: str  # the word that a reader clicks to open a folded section
    everywhere = (*HtmlWriter.everywhere, "slides")

    def framed(self, content: Markup, *, folded: bool) -> str:
        """Wraps content in the element that our styles apply to."""
        summary = self.summary if folded else ""
        # Material for MkDocs restyles and wraps every table that has no class.
        content = content.replace(Markup("<table "), Markup('<table class="sr-grid" '))
        return self._piece("frame", content=content, lang=self.document.lang, summary=summary)

    def text(self, spans: Text) -> str:
        return self._piece("text", spans=spans)

    def grid(self, table: Table) -> str:
        """A table without its caption, for a host that writes captions itself."""
        return self._piece("grid", table=table, caption=unstyled(table.caption))

    def host_styles(self) -> str:
        return f"{self.styles()}\n{self._source('styles/host.css')}"

    def all_scripts(self) -> str:
        """The scripts with every model, so that all the pages of a site share one file."""
        return self.scripts(MODELS)

    def _piece(self, piece: str, **values: object) -> str:
        return self._render("html/hosted.html", piece=piece, **values).strip()


def outline(blocks: Iterable[Block]) -> Iterator[Section | tuple[Block, ...]]:
    """Yields the sections, and the runs of other blocks between them.

    A host writes every heading itself, so a section inside a folded one has to fold by itself.
    """
    for is_section, group in groupby(blocks, lambda block: isinstance(block, Section)):
        run = tuple(group)
        yield from (block for block in run if isinstance(block, Section)) if is_section else [run]
