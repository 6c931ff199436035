"""A formula as an equation that Word lays out and can edit (Office Math)."""

from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from docx.oxml import OxmlElement
from docx.oxml.ns import qn

from statreport.writers.mathml import mathml
from statreport.writers.runs import COMBINING

# Word's name for each of MathML's layouts, and for its parts in order.
_LAYOUTS = {
    "mfrac": ("f", "num", "den"),
    "msub": ("sSub", "e", "sub"),
    "msup": ("sSup", "e", "sup"),
    "msubsup": ("sSubSup", "e", "sub", "sup"),
    "munder": ("limLow", "e", "lim"),
    "mover": ("limUpp", "e", "lim"),
    "munderover": ("sSubSup", "e", "sub", "sup"),
}


def equations(latex: str) -> list[Any]:
    """An equation for each line of a formula."""
    root = fromstring(mathml(latex, block=True))
    return [_node("oMathPara", [_node("oMath", _converted(line))]) for line in list(root.iter("mtr")) or [root]]


def _converted(source: Element) -> list[Any]:
    if not len(source):
        return _run(source)
    if source.tag == "mover" and source[1].text in COMBINING:
        accent = _node("accPr", [_node("chr", val=COMBINING[source[1].text])])
        return [_node("acc", [accent, _node("e", _converted(source[0]))])]
    if source.tag in _LAYOUTS:
        name, *parts = _LAYOUTS[source.tag]
        return [_node(name, (_node(part, _converted(child)) for part, child in zip(parts, source, strict=False)))]
    if source[0].get("fence") and source[-1].get("fence"):
        ends = _node("dPr", [_node("begChr", val=source[0].text or ""), _node("endChr", val=source[-1].text or "")])
        return [_node("d", [ends, _node("e", _all(source[1:-1]))])]
    if source.tag == "msqrt":
        return [_node("rad", [_node("radPr", [_node("degHide", val="1")]), _node("deg"), _node("e", _all(source))])]
    return _all(source)


def _all(sources: Iterable[Element]) -> list[Any]:
    return [node for source in sources for node in _converted(source)]


def _run(source: Element) -> list[Any]:
    text = _node("t")
    text.text = "\u2003" if source.tag == "mspace" and float(source.get("width", "0em")[:-2]) >= 1 else source.text
    if not text.text:
        return []
    is_variable = source.tag == "mi" and len(text.text) == 1 and source.get("mathvariant") != "normal"
    # As ordinary text, a lone bracket or a sign without operands is no error to LibreOffice.
    is_operator = source.tag == "mo" and text.text in "=+−×<>≤≥≈"
    return [_node("r", [text] if is_variable or is_operator else [_node("rPr", [_node("nor")]), text])]


def _node(name: str, children: Iterable[Any] = (), **attributes: str) -> Any:
    node: Any = OxmlElement(f"m:{name}", {qn(f"m:{key}"): value for key, value in attributes.items()})
    node.extend(children)
    return node
