"""A Document's blocks as docutils nodes, for the builders of Sphinx that run no script: LaTeX, EPUB and text."""

from collections.abc import Iterable, Mapping

from docutils import nodes
from sphinx import addnodes

from statreport.charts.lettering import printable
from statreport.document.blocks import Block, Bullets, Callout, Figure, Formula, Paragraph, Section, Span, Table, Text
from statreport.document.wording import Words
from statreport.writers.latex_signs import typeset
from statreport.writers.mathml import mathml
from statreport.writers.printed import ROWS_ON_A_PAGE, Cell, column_widths, for_paper, grid

_STYLES = {"strong": nodes.strong, "emphasis": nodes.emphasis, "code": nodes.literal}


class NodeWriter:
    """Writes nodes. `images` are files by figure id. Captions have our labels unless Sphinx `numbers` them."""

    def __init__(self, words: Words, images: Mapping[str, str], *, numbers: bool = False) -> None:
        self._words, self._images, self._numbers = words, images, numbers

    def blocks(self, blocks: Iterable[Block]) -> list[nodes.Node]:
        return [node for block in for_paper(blocks, self._words) for node in self._block(block)]

    def text(self, text: Text) -> list[nodes.Node]:
        return [node for span in text for node in self._span(span)]

    def _block(self, block: Block) -> list[nodes.Node]:
        match block:
            case Paragraph():
                return [self._paragraph(block.text)]
            case Formula():
                return [self._math(block.latex, block=True)]
            case Bullets():
                items = (nodes.list_item("", self._paragraph(item)) for item in block.items)
                if block.numbered:
                    return [nodes.enumerated_list("", *items, enumtype="arabic", prefix="", suffix=".")]
                return [nodes.bullet_list("", *items, bullet="-")]
            case Figure():
                uri = self._images.get(block.id, "")
                image = nodes.image(uri=uri, candidates={"*": uri}, alt=printable(block.alt))
                caption = nodes.caption("", "", *self._caption(block))
                return [nodes.figure("", image, caption, ids=[block.id], align="center")]
            case Table():
                return [*self._table(block), *([self._paragraph(block.note)] if block.note else [])]
            case Callout():
                title = nodes.title("", "", *self.text(block.title))
                return [nodes.admonition("", title, *self.blocks(block.blocks), classes=[block.tone])]
        assert isinstance(block, Section)
        return [nodes.rubric("", "", *self.text(block.title), ids=[block.id]), *self.blocks(block.blocks)]

    def _paragraph(self, text: Text) -> nodes.paragraph:
        return nodes.paragraph("", "", *self.text(text))

    def _caption(self, block: Figure | Table) -> list[nodes.Node]:
        return self.text(block.caption if self._numbers else (Span(block.label, "strong"), Span(" "), *block.caption))

    def _table(self, table: Table) -> list[nodes.Element]:
        header, *rows = (nodes.row("", *(nodes.entry("", self._cell(cell)) for cell in row)) for row in grid(table))
        columns = (nodes.colspec(colwidth=width) for width in column_widths(table))
        group = nodes.tgroup("", *columns, nodes.thead("", header), nodes.tbody("", *rows), cols=len(table.header))
        return [nodes.table("", nodes.title("", "", *self._caption(table)), group, ids=[table.id])]

    def _cell(self, cell: Cell) -> nodes.paragraph:
        return self._paragraph(cell.text)

    def _span(self, span: Span) -> list[nodes.Node]:
        if span.kind == "math":
            return [self._math(span.text)]
        if span.kind == "ref":
            return [self._reference(span)]
        text = self._characters(printable(span.text))
        if span.kind == "link":
            return [nodes.reference("", "", *text, refuri=span.target)]
        return [_STYLES[span.kind]("", "", *text)] if span.kind in _STYLES else text

    def _characters(self, text: str) -> list[nodes.Node]:
        return [nodes.Text(text)]

    def _reference(self, span: Span) -> nodes.Node:
        return nodes.reference("", span.text, refid=span.target, internal=True)

    def _math(self, latex: str, *, block: bool = False) -> nodes.Node:
        if block:
            return nodes.math_block(latex, latex, nowrap=False, number=None, label=None)
        return nodes.math(latex, latex)


class XhtmlWriter(NodeWriter):
    """Writes nodes for EPUB, where Sphinx's own formulas would need a script or TeX."""

    def _cell(self, cell: Cell) -> nodes.paragraph:
        paragraph = super()._cell(cell)
        if cell.numeric:
            style = f"display: block; text-align: right; padding-right: {cell.padding:g}em"
            opening, closing = (nodes.raw("", tag, format="html") for tag in (f'<span style="{style}">', "</span>"))
            paragraph[:] = [opening, *paragraph.children, closing]
        return paragraph

    def _math(self, latex: str, *, block: bool = False) -> nodes.Node:
        xhtml = str(mathml(latex, block)).replace("<math", '<math xmlns="http://www.w3.org/1998/Math/MathML"')
        return nodes.raw("", xhtml, format="html")


def signs_as_latex(text: str) -> list[nodes.Node]:
    return [nodes.raw("", piece, format="latex") if is_raw else nodes.Text(piece) for piece, is_raw in typeset(text)]


class LatexWriter(NodeWriter):
    """Writes nodes for LaTeX, which numbers them. `formats` names each figure or table by its id, as in "Fig. %s"."""

    def __init__(self, words: Words, images: Mapping[str, str], formats: Mapping[str, str]) -> None:
        super().__init__(words, images, numbers=True)
        self._formats = formats

    def _characters(self, text: str) -> list[nodes.Node]:
        return signs_as_latex(text)

    def _cell(self, cell: Cell) -> nodes.paragraph:
        paragraph = super()._cell(cell)
        if cell.padding:
            paragraph += nodes.raw("", rf"\hspace*{{{cell.padding:g}em}}\mbox{{}}", format="latex")
        return paragraph

    def _reference(self, span: Span) -> nodes.Node:
        if span.target not in self._formats:
            return super()._reference(span)
        return addnodes.number_reference("", span.text, refid=span.target, title=self._formats[span.target])

    def _table(self, table: Table) -> list[nodes.Element]:
        [node] = super()._table(table)
        widths = column_widths(table)
        if len(table.rows) > ROWS_ON_A_PAGE:
            node["classes"].append("longtable")
        columns = (
            rf">{{\small\ragged{'left' if numeric else 'right'}\arraybackslash}}\X{{{width}}}{{{sum(widths)}}}"
            for width, numeric in zip(widths, table.numeric, strict=True)
        )
        return [addnodes.tabular_col_spec(spec="".join(columns)), node]
