"""A Document as Quarto's Markdown. The ids of figures and tables must be Quarto's: `fig-…` and `tbl-…`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from statreport.charts.lettering import printable
from statreport.document.blocks import (
    Block,
    Bullets,
    Callout,
    Explorer,
    Figure,
    Formula,
    Paragraph,
    Section,
    Span,
    Table,
    Text,
    numbered_in,
)
from statreport.document.wording import Words
from statreport.writers.hosted import HostedWriter, outline
from statreport.writers.printed import ROWS_ON_A_PAGE, Cell, breakable, column_widths, for_paper, grid

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_LINK = re.compile(r'<a href="#([^"]+)">.*?</a>')
_RAISED_BRACKETS = re.compile(r"(?<!\\left)\(((?:[^()]|\([^()]*\))*)(?<!\\right)\)(?=\^)")
_TWIPS_PER_EM = 240  # at the 12 points of Pandoc's Word styles
_TYPST_TABLE = "#show table: set par(justify: false)\n#show table: set text(size: 0.9em)\n"
_TYPST_LONG_TABLE = "#show figure: set block(breakable: true)\n#show figure.caption: block.with(sticky: true)"
# Typst would join two hyphens into a dash, and take "1. " for an item of a list.
_TYPST_MARKUP = re.compile(r"(?<=\\-)(?=\\-)|(?<=\d)(?=\\\. )")
_REFERENCE = "[@{%s}]{.sr-ref}"  # which Quarto numbers; the span keeps the text beside it out of the citation
_LINE = 72  # characters; Pandoc lets a table that is narrower keep its natural width


def escaped(text: str) -> str:
    """Escapes every ASCII sign, so that no markup, citation or shortcode can form."""
    return _PUNCTUATION.sub(r"\\\g<0>", _on_one_line(text)).replace("\u00a0", "&#160;")


def _on_one_line(text: str) -> str:
    return re.sub("[ \n]+", " ", printable(text))


def _for_pandoc(latex: str) -> str:
    """Rewrites thousands marks and brackets raised to a power, which Pandoc would set wrongly."""
    latex = re.sub(r"\d+(?:\{,\}\d{3})+(?:\.\d+)?", lambda n: rf"\text{{{n[0].replace('{,}', ',')}}}", latex)
    return _RAISED_BRACKETS.sub(r"\\left(\1\\right)", latex).strip()


def _fenced(attributes: str, *content: str) -> str:
    return "\n\n".join((f"::: {{{attributes}}}", *content, ":::"))


def _with_typst_rules(rules: str, markdown: str) -> str:
    return f"```{{=typst}}\n#[{rules}\n```\n\n{markdown}\n\n```{{=typst}}\n]\n```"


class _Writer(ABC):
    def __init__(self, blocks: Sequence[Block]) -> None:
        self._blocks = blocks
        self._numbered = numbered_in(blocks)

    def markdown(self) -> str:
        """Writes the blocks, with the outermost headings at level 1."""
        return "\n\n".join(self._outline(self._blocks, 1, folded=False))

    def _outline(self, blocks: Sequence[Block], level: int, *, folded: bool) -> Iterable[str]:
        for item in outline(blocks):
            if isinstance(item, Section):
                yield f"{'#' * min(level, 6)} {self._text(item.title)} {{#{item.id}}}"
                yield from self._outline(item.blocks, level + 1, folded=folded or item.folded)
            else:
                yield self._run(item, level, folded=folded)

    @abstractmethod
    def _text(self, text: Text) -> str: ...

    @abstractmethod
    def _run(self, blocks: Sequence[Block], level: int, *, folded: bool) -> str: ...


class PrintedMarkdown(_Writer):
    """Writes Markdown for Word and PDF. `images` gives the file of each figure, by its id."""

    def __init__(self, blocks: Sequence[Block], words: Words, images: Mapping[str, str]) -> None:
        super().__init__(blocks)
        self._words, self._images = words, images

    def _run(self, blocks: Sequence[Block], level: int, *, folded: bool) -> str:
        return "\n\n".join(self._block(block, level) for block in for_paper(blocks, self._words))

    def _block(self, block: Block, level: int) -> str:
        match block:
            case Paragraph():
                return self._text(block.text)
            case Formula():
                return f"$${_for_pandoc(block.latex)}$$"
            case Bullets():
                # The comment keeps two lists apart.
                mark = "1." if block.numbered else "-"
                return "".join(f"{mark} {self._text(item)}\n" for item in block.items) + "\n<!-- -->"
            case Figure():
                # Quarto expands shortcodes in attributes, where they cannot be escaped.
                alt = escaped(block.alt.replace("{{<", "{{ <"))
                image = f'![]({self._images[block.id]}){{fig-alt="{alt}"}}'
                figure = _fenced(f"#{block.id}", image, self._text(block.caption))
                # A tall figure that kept its place would leave most of a page empty before it.
                return _with_typst_rules("#set figure(placement: auto)", figure) if len(block.panels) > 2 else figure
            case Table():
                return self._table(block)
            case Callout():
                title = f"## {self._text(block.title)}"
                return _fenced(f".callout-{block.tone} icon=false", title, self._run(block.blocks, level, folded=False))
        return "\n\n".join(self._outline([block], level, folded=False))

    def _table(self, table: Table) -> str:
        widths = column_widths(table)
        rule = ["-" * w + ":" if numeric else ":" + "-" * w for w, numeric in zip(widths, table.numeric, strict=True)]
        header, *rows = ([*map(self._cell, cells)] for cells in grid(table))
        # Pandoc takes the columns' widths from the rule only if a line is long.
        header[-1] += " " * _LINE
        lines = "\n".join(f"| {' | '.join(cells)} |" for cells in (header, rule, *rows))
        # In Word, the alignment of the float overrides that of every column, and is centred by default.
        numbered = _fenced(f'#{table.id} tbl-align="left"', lines, self._text(table.caption))
        rules = _TYPST_TABLE + (_TYPST_LONG_TABLE if len(rows) > ROWS_ON_A_PAGE else "")
        return f"{_with_typst_rules(rules, numbered)}\n\n{self._text(table.note)}"

    def _cell(self, cell: Cell) -> str:
        text = self._text(cell.text)
        if not cell.numeric:
            return text
        # Quarto aligns its own captions in Word in this way.
        layout = (
            f'<w:pStyle w:val="Compact"/><w:ind w:right="{cell.padding * _TWIPS_PER_EM:.0f}"/><w:jc w:val="right"/>'
        )
        room = f"`#h({cell.padding:g}em)`{{=typst}}" if cell.padding else ""
        return f"`<w:pPr>{layout}</w:pPr>`{{=openxml}}{text}{room}"

    def _text(self, text: Text) -> str:
        return "".join(map(self._span, text))

    def _span(self, span: Span) -> str:
        match span.kind:
            case "math":
                # The span lets a digit follow the closing dollar sign.
                return f"[${_for_pandoc(span.text)}$]{{}}"
            case "strong" | "emphasis" if core := span.text.strip(" "):
                mark = "**" if span.kind == "strong" else "*"
                before, _, after = span.text.partition(core)
                return f"{before}[{mark}{escaped(core)}{mark}]{{}}{after}"
            case "code":
                ticks = "`" * (1 + max(map(len, re.findall("`+", span.text)), default=0))
                pieces = breakable(_on_one_line(span.text))
                return "`#sym.zws;`{=typst}".join(f'{ticks} {code} {ticks}{{shortcodes="false"}}' for code in pieces)
            case "link":
                return f"[{escaped(span.text)}](<{span.target}>)"
            case "ref" if span.target in self._numbered:
                return _REFERENCE % span.target
            case "ref":
                return f"[{escaped(span.text)}](#{span.target})"
        return _TYPST_MARKUP.sub("`/**/`{=typst}", escaped(span.text))


class WebMarkdown(_Writer):
    """Writes headings, floats and references as Markdown, and the rest as pieces of `html`, marked by position."""

    def __init__(self, blocks: Sequence[Block], writer: HostedWriter) -> None:
        super().__init__(blocks)
        self._writer = writer
        self.html: list[str] = []

    def _text(self, text: Text) -> str:
        return "".join(self._raw(self._writer.text((s,))) if s.kind == "math" else escaped(s.text) for s in text)

    def _run(self, blocks: Sequence[Block], level: int, *, folded: bool) -> str:
        opening, closing = self._writer.framed(Markup("\0"), folded=folded).split("\0")
        return "\n\n".join((self._raw(opening), *(self._block(block, level) for block in blocks), self._raw(closing)))

    def _block(self, block: Block, level: int) -> str:
        match block:
            case Figure() | Table():
                body = self._writer.panels(block) if isinstance(block, Figure) else self._writer.grid(block)
                return _fenced(f"#{block.id}", self._raw(body), self._raw(self._writer.text(block.caption)))
            case Explorer():
                inner = (self._block(inner, level) for inner in block.blocks)
                return _fenced(f"#{block.id} .sr-explorer", self._raw(self._writer.controls(block)), *inner)
            case Section():  # inside an explorer, where Quarto still has to number its floats
                empty = self._writer.blocks([replace(block, blocks=(Paragraph((Span("\0"),)),))], level)
                opening, closing = str(empty).split("<p>\0</p>")
                inner = (self._block(inner, level + 1) for inner in block.blocks)
                return "\n\n".join((self._raw(opening), *inner, self._raw(closing)))
        return self._raw(self._writer.blocks([block], level))

    def _raw(self, html: str) -> str:
        pieces, start = [], 0
        for link in _LINK.finditer(html):
            if link[1] in self._numbered:
                pieces += [self._kept(html[start : link.start()]), _REFERENCE % link[1]]
                start = link.end()
        return "".join((*pieces, self._kept(html[start:])))

    def _kept(self, html: str) -> str:
        self.html.append(str(html))
        return f"`{len(self.html)}`{{=statreport}}"
