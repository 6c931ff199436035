"""The page, the styles and the running text of a Word file."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from statreport.charts import lettering
from statreport.charts.lettering import INTERVAL
from statreport.document.blocks import Document, Span, Text
from statreport.writers.runs import Run, runs

PAGE_MM, MARGIN_MM = (210, 297), 22
TABLE_POINTS = 9
# Each style's size of type, and its space before and after, in points.
_STYLES = {
    "Normal": (11, 0, 6),
    "Body Text": (11, 0, 8),
    "List Bullet": (11, 0, 10),
    "Title": (16, 0, 12),
    "Heading 1": (13, 16, 6),
    "Heading 2": (11.5, 12, 4),
    "Heading 3": (11, 10, 4),
    "Heading 4": (10, 8, 4),
    "Caption": (10, 12, 4),
    "Formula": (11, 2, 8),
    "Bibliography": (10, 0, 4),
    "Note": (TABLE_POINTS, 4, 8),
    "Table Text": (TABLE_POINTS, 2, 2),
}


def blank(document: Document) -> Any:
    """An empty A4 file with page numbers, in plain black type, and with nobody's name in its properties."""
    file = docx.Document()
    about, page = file.core_properties, file.sections[0]
    about.author = about.last_modified_by = about.comments = ""
    about.title, about.language = lettering.printable(document.title)[:255], document.lang
    about.created = about.modified = datetime.now(UTC)
    page.page_width, page.page_height = map(Mm, PAGE_MM)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(MARGIN_MM)
    for name in ("Bibliography", "Formula", "Note", "Table Text"):
        file.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH, builtin=name == "Bibliography")
    for name, sizes in _STYLES.items():
        _set(file.styles[name], *sizes, lang=document.lang)
    file.styles["Body Text"].paragraph_format.line_spacing = 1.5 if document.lang == "en" else Pt(19)
    # Fixed, so that Latin and Japanese cells share a baseline.
    file.styles["Table Text"].paragraph_format.line_spacing = Pt(TABLE_POINTS + 3)
    file.styles["Formula"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer.paragraph_format.tab_stops.clear_all()
    footer._p.append(field := element("fldSimple", instr="PAGE"))
    field.append(footer.add_run("1")._r)
    return file


def _set(style: Any, points: float, before: int, after: int, lang: str) -> None:
    for inherited in style.element.xpath(".//w:rFonts | .//w:pBdr"):
        inherited.getparent().remove(inherited)
    is_heading = style.name.startswith(("Title", "Heading"))
    style.font.name, style.font.size, style.font.bold = "Times New Roman", Pt(points), is_heading
    style.font.color.rgb = RGBColor(0, 0, 0)
    layout = style.paragraph_format
    layout.line_spacing, layout.space_before, layout.space_after = 1, Pt(before), Pt(after)
    if lang == "ja":
        style.element.rPr.rFonts.set(qn("w:eastAsia"), "Yu Gothic" if is_heading else "Yu Mincho")
        style.element.rPr.append(element("lang", eastAsia="ja-JP"))


def write(paragraph: Any, text: Text, *, bold: bool = False) -> None:
    """Adds text to a paragraph. A link's address follows it in brackets."""
    spelt = tuple(Span(f"{span.text} ({span.target})") if _hides_address(span) else span for span in text)
    write_runs(paragraph, runs(spelt), bold=bold)


def write_runs(paragraph: Any, styled: Iterable[Run], *, bold: bool = False) -> None:
    for run in styled:
        if not run.text:
            continue
        # Word has no style that forbids a break, and draws a word joiner as a box in some fonts.
        font = paragraph.add_run(INTERVAL.sub(lambda found: found[0].replace(" ", "\u00a0"), run.text)).font
        if bold or run.style == "strong":
            font.bold = True
        if run.style == "emphasis":
            font.italic = True
        if run.style == "code":
            font.name = "Courier New"
        if run.script:
            setattr(font, f"{run.script}script", True)


def _hides_address(span: Span) -> bool:
    return span.kind == "link" and span.text != span.target


def element(name: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{name}", {qn(f"w:{key}"): value for key, value in attributes.items()})
