"""A document as a Word file, with real headings, captions and tables."""

import io
from collections.abc import Callable, Iterable
from typing import Any

from docx.enum.section import WD_ORIENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Mm, Pt

from statreport.charts.lettering import printable
from statreport.document.blocks import (
    Block,
    Bullets,
    Callout,
    Document,
    Figure,
    Formula,
    Paragraph,
    Section,
    Span,
    Table,
    Text,
    blocks_in,
)
from statreport.writers.runs import formula_lines, unstyled
from statreport.writers.word_styles import MARGIN_MM, PAGE_MM, blank, write, write_runs
from statreport.writers.word_tables import add_table, least_width

_TEXT_WIDTH, _TEXT_HEIGHT = (Mm(side - 2 * MARGIN_MM) for side in PAGE_MM)
_TALLEST_PICTURE = Mm(205)  # which leaves room for a heading and a legend
_DEEPEST_HEADING = 4


def as_word(document: Document) -> bytes:
    """A file of a document's tables alone, and then the captions of its figures."""
    file = WordFile(document)
    file.add(blocks_in(document.blocks, Table))
    file.new_page()
    for figure in blocks_in(document.blocks, Figure):
        file.caption(figure)
    return file.saved()


class WordFile:
    """A file that opens with the document's title. Explorers and key numbers must have been through `for_paper`."""

    def __init__(self, document: Document) -> None:
        self._file = blank(document)
        self._styles = {style.name: style.style_id for style in self._file.styles}
        self._places: list[tuple[Figure, Any]] = []
        self._headings: list[tuple[Text, str]] = []  # held back, to stand on the page of what follows them
        self._is_landscape = self._wants_page = False
        self._last = self._paragraph((Span(document.title),), "Title")

    def add(self, blocks: Iterable[Block], level: int = 1) -> None:
        """Adds blocks. A reviewer's warning becomes a comment on the paragraph before it."""
        for block in blocks:
            self._add(block, level)

    def _add(self, block: Block, level: int) -> None:
        match block:
            case Section():
                self._headings.append((block.title, f"Heading {min(level, _DEEPEST_HEADING)}"))
                self.add(block.blocks, level + 1)
            case Paragraph():
                self._paragraph(block.text, "Note" if block.role == "note" else "Body Text")
            case Bullets(numbered=True):
                self.numbered(block.items, "Normal")
            case Bullets():
                for item in block.items:
                    self._paragraph(item, "List Bullet")
            case Formula():
                # As text, since LibreOffice without its Math component shows Word's equations as blanks.
                for line in formula_lines(block.latex):
                    write_runs(self._paragraph((), "Formula"), line)
            case Callout(tone="warning"):
                texts = [block.title, *(paragraph.text for paragraph in blocks_in(block.blocks, Paragraph))]
                self._file.add_comment(self._last.runs, "\n".join(map(unstyled, texts)), author="statreport")
            case Callout():
                self._paragraph(block.title, "Normal", bold=True).paragraph_format.keep_with_next = True
                self.add(block.blocks, level)
            case Table():
                self._table(block)
            case Figure():
                place = self._paragraph((), "Normal")
                place.alignment, place.paragraph_format.keep_with_next = WD_ALIGN_PARAGRAPH.CENTER, True
                self._places.append((block, place))
                self.caption(block).paragraph_format.space_after = Pt(18)

    def numbered(self, items: Iterable[Text], style: str, heading: Text = ()) -> None:
        """Adds a list whose numbers are typed, so that they stay those which the text cites."""
        self._headings += [(heading, "Heading 1")] if heading else []
        for number, item in enumerate(items, 1):
            layout = self._paragraph((Span(f"{number}."),), style).paragraph_format
            layout.left_indent, layout.first_line_indent = Pt(22), Pt(-22)
            self._last.add_run("\t")
            write(self._last, item)

    def caption(self, block: Table | Figure, *, landscape: bool = False) -> Any:
        text = (Span(block.label, "strong"), Span("\u2002"), *block.caption)
        paragraph = self._paragraph(text, "Caption", landscape=landscape)
        paragraph.paragraph_format.keep_together = True
        return paragraph

    def new_page(self) -> None:
        self._wants_page = self._last.style.name != "Title"

    def saved(self, picture: Callable[[Figure], bytes] | None = None) -> bytes:
        """The file's bytes. `picture` gives a figure's PNG, and is asked last so that drawing goes on meanwhile."""
        for figure, place in self._places:
            assert picture
            shape = place.add_run().add_picture(io.BytesIO(picture(figure)))
            scale = min(1, _TEXT_WIDTH / shape.width, _TALLEST_PICTURE / shape.height)
            shape.width, shape.height = round(scale * shape.width), round(scale * shape.height)
            shape._inline.docPr.set("descr", printable(figure.alt))
        saved = io.BytesIO()
        self._file.save(saved)
        return saved.getvalue()

    def _table(self, table: Table) -> None:
        is_wide = least_width(table) > _TEXT_WIDTH.pt
        self.caption(table, landscape=is_wide).paragraph_format.keep_with_next = True
        add_table(self._file, table, (_TEXT_HEIGHT if is_wide else _TEXT_WIDTH).pt)
        self._paragraph(table.note, "Note", landscape=is_wide)

    def _paragraph(self, text: Text, style: str, *, bold: bool = False, landscape: bool = False) -> Any:
        if landscape != self._is_landscape:
            page = self._file.add_section()
            page.orientation = WD_ORIENT.LANDSCAPE if landscape else WD_ORIENT.PORTRAIT
            page.page_width, page.page_height = page.page_height, page.page_width
            self._is_landscape, self._wants_page = landscape, False
        for words, name in [*self._headings, (text, style)]:
            self._last = self._file.add_paragraph()
            self._last._p.style = self._styles[name]
            write(self._last, words, bold=bold)
            if self._wants_page:
                self._last.paragraph_format.page_break_before, self._wants_page = True, False
        self._headings.clear()
        return self._last
