"""The author's own Markdown as blocks. A value is filled in after the Markdown is read, so it stays text."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from statreport.document.blocks import Block, Bullets, Explorer, Paragraph, Part, Section, Span, Text, numbered_in
from statreport.document.parts import part_named
from statreport.document.units import SLOT
from statreport.errors import Refusal
from statreport.messages import tr

_VALUE = re.compile(r"\{\{<\s*stat\s+(.*?)\s*>\}\}", re.DOTALL)
_WEB_ADDRESS = re.compile("(https?|mailto):", re.IGNORECASE)
_STYLES: dict[str, Any] = {"strong": "strong", "em": "emphasis"}
_PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass(frozen=True)
class AuthorsText:
    """`value` words the result at an address, and `parts` are those that a link may lead to."""

    spec_name: str
    value: Callable[[str], str]
    parts: Sequence[Part]
    line_break: str  # what joins two lines of a paragraph in the report's language

    def blocks(self, markdown: str, id: str) -> list[Block]:
        """Each heading starts a section, whose id is `id` with a number."""
        nodes, values = self._parsed(markdown)
        taken = {part.id for part in self.parts}
        return self._sections(nodes, values, (name for n in count(1) if (name := f"{id}-{n}") not in taken))

    def line(self, markdown: str) -> Text:
        nodes, values = self._parsed(markdown)
        if [node.type for node in nodes] != ["paragraph"]:
            raise Refusal(tr("A caption is one paragraph."), tr("Leave out blank lines, headings and lists."))
        return self._text(nodes[0], values)

    def _parsed(self, markdown: str) -> tuple[list[SyntaxTreeNode], list[str]]:
        pieces = _VALUE.split(markdown.replace(SLOT, ""))
        # As in a host's page, the name of the spec may stand before the address.
        addresses = (re.sub(rf"^\S*{re.escape(self.spec_name)}\s+", "", piece).strip("\"'") for piece in pieces[1::2])
        values = list(map(self.value, addresses))
        # A digit on either side lets ** and _ take a value for a word.
        pieces[1::2] = (f"0{SLOT}{position}{SLOT}0" for position in range(len(values)))
        return SyntaxTreeNode(_PARSER.parse("".join(pieces))).children, values

    def _sections(self, nodes: Sequence[SyntaxTreeNode], values: list[str], ids: Iterator[str]) -> list[Block]:
        blocks: list[Block] = []
        while nodes:
            first, *nodes = nodes
            if first.type != "heading":
                blocks += self._block(first, values)
                continue
            ends = (at for at, node in enumerate(nodes) if node.type == "heading" and node.tag <= first.tag)
            end, id = next(ends, len(nodes)), next(ids)
            inner = self._sections(nodes[:end], values, ids)
            blocks.append(Section(id, self._text(first, values), tuple(inner), role="authors"))
            nodes = nodes[end:]
        return blocks

    def _block(self, node: SyntaxTreeNode, values: list[str]) -> list[Block]:
        match node.type:
            case "paragraph" | "heading":
                return [Paragraph(self._text(node, values))]
            case "bullet_list" | "ordered_list":
                items = tuple(self._item(item, values) for item in node.children)
                if (start := int(node.attrs.get("start", 1))) != 1:  # Bullets count from 1
                    return [Paragraph((Span(f"{number}. "), *item)) for number, item in enumerate(items, start)]
                return [Bullets(items, numbered=node.type == "ordered_list")]
            case "fence" | "code_block":
                return [Paragraph((Span(_filled(line, values), "code"),)) for line in node.content.splitlines() if line]
            case "table":
                raise _unsupported()
        return [block for child in node.children for block in self._block(child, values)]

    def _item(self, item: SyntaxTreeNode, values: list[str]) -> Text:
        if any(child.type != "paragraph" for child in item.children):
            raise Refusal(tr("An item of a list holds only sentences."), tr("Put what is indented after the list."))
        return tuple(span for child in item.children for span in (Span(self.line_break), *self._text(child, values)))[
            1:
        ]

    def _text(self, node: SyntaxTreeNode, values: list[str], style: Any = "text") -> Text:
        match node.type:
            case "text" | "code_inline":
                text = _filled(node.content, values)
                return (Span(text, "code" if node.type == "code_inline" else style),) if text else ()
            case "softbreak" | "hardbreak":
                return (Span(self.line_break),)
            case "image":
                raise _unsupported()
        inner = tuple(
            span for child in node.children for span in self._text(child, values, _STYLES.get(node.type, style))
        )
        return self._link(inner, str(node.attrs["href"])) if node.type == "link" else inner

    def _link(self, words: Text, address: str) -> Text:
        if address.startswith("#"):
            part = part_named(unquote(address[1:]), self.parts, self.spec_name)
            # An explorer has no label of its own, and goes by that of its first figure or table.
            target = Span("", "ref", next(iter(numbered_in([part]))) if isinstance(part, Explorer) else part.id)
            return (*words, Span(" ("), target, Span(")")) if words else (target,)
        if not _WEB_ADDRESS.match(address):
            remedy = tr("Write [words](https://…) for a web page, or [](#fit-scatter) for a part of this report.")
            raise Refusal(tr("A link cannot lead to {address}.", address=address), remedy)
        return (Span("".join(span.text for span in words) or address, "link", address),)


def _filled(text: str, values: list[str]) -> str:
    return re.sub(rf"0{SLOT}(\d+){SLOT}0", lambda found: values[int(found[1])], text)


def _unsupported() -> Refusal:
    return Refusal(
        tr("Text in a spec cannot hold a table or a picture."),
        tr("To add your own, place the report in a Quarto, Sphinx or MkDocs page."),
    )
