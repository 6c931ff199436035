"""Text as styled runs, for the outputs that cannot lay out formulas: spreadsheets and Word."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal
from xml.etree.ElementTree import Element, fromstring

from statreport.charts.lettering import printable
from statreport.document.blocks import Text
from statreport.document.formatting import SUPERSCRIPTS
from statreport.writers.mathml import mathml

_COMBINING = {"^": "\u0302", "¯": "\u0304", "―": "\u0304", "~": "\u0303"}
_SPACED, _BINARY = set("=<>≤≥≈"), set("+−×")
_WIDE = ("1em", "2em")  # spaces that part two equations
_FUNCTIONS = ("log", "ln", "exp")


@dataclass(frozen=True)
class Run:
    text: str
    style: Literal["", "strong", "emphasis", "code"] = ""
    script: Literal["", "sub", "super"] = ""


def runs(text: Text) -> Iterator[Run]:
    for span in text:
        match span.kind:
            case "math":
                yield from _of_math(fromstring(mathml(span.text)))
            case "strong" | "emphasis" | "code":
                yield Run(printable(span.text), span.kind)
            case _:
                yield Run(printable(span.text))


def formula_lines(latex: str) -> list[list[Run]]:
    """A displayed formula, line by line, with room around its signs."""
    root = fromstring(mathml(latex, block=True))
    lines = (_of_math(line) for line in list(root.iter("mtr")) or [root])
    return [[line[0], *(_spaced(run, before) for before, run in pairwise(line))] for line in lines if line]


def _spaced(run: Run, before: Run) -> Run:
    is_binary = run.text in _BINARY and not run.script and before.text.strip() not in {*_SPACED, "(", "[", ""}
    return Run(f" {run.text} ") if is_binary else run


def unstyled(text: Text) -> str:
    """Writes text in plain characters: R², or s_xy where Unicode has no better."""
    return "".join(map(_unstyled, runs(text)))


def _unstyled(run: Run) -> str:
    raised = run.text.replace("−", "-")
    if run.script == "super" and raised.lstrip("-").isdecimal():
        return raised.translate(SUPERSCRIPTS)
    return {"": "", "sub": "_", "super": "^"}[run.script] + run.text


def _of_math(element: Element) -> list[Run]:
    parts = [_of_math(child) for child in element]
    if element.tag in ("mrow", "mtd"):
        for at, child in enumerate(element):
            # Without brackets, a factor or a function beside a fraction would read as part of it.
            if child.tag == "mfrac" and not all(map(_separates_terms, [*element[:at][-1:], *element[at + 1 :][:1]])):
                parts[at] = [Run("("), *parts[at], Run(")")]
        for at, (child, after) in enumerate(pairwise(element)):
            if child.text in _FUNCTIONS and parts[at + 1][:1] != [Run("(")] and after.tag != "mspace":
                parts[at].append(Run(" "))
    text = element.text or ""
    match element.tag, parts:
        case "mi", []:
            return [Run(text, "emphasis" if len(text) == 1 and element.get("mathvariant") != "normal" else "")]
        case "mspace", []:
            return [Run("\u2003" if element.get("width") in _WIDE else " ")]
        case _, []:
            return [Run(f" {text} " if text in _SPACED else text)]
        case "msub" | "munder", [base, below]:
            return [*base, _script(below, "sub")]
        case "mover", [[*start, last], [accent]] if accent.text in _COMBINING:
            return [*start, replace(last, text=last.text + _COMBINING[accent.text])]
        case "msup" | "mover", [base, above]:
            return [*base, _script(above, "super")]
        case "msubsup" | "munderover", [base, below, above]:
            return [*base, _script(below, "sub"), _script(above, "super")]
        case "mfrac", [above, below]:
            return [*_grouped(above), Run("/"), *_grouped(below)]
        case "msqrt", _:
            return [Run("√"), *_grouped([run for part in parts for run in part])]
    return [run for part in parts for run in part]


def _separates_terms(element: Element) -> bool:
    return element.get("width") in _WIDE or element.text in {*_SPACED, *_BINARY, *",.()[]"}


def _script(part: list[Run], script: Literal["sub", "super"]) -> Run:
    return Run("".join(map(_unstyled, part)), script=script)


def _grouped(part: list[Run]) -> list[Run]:
    return part if sum(not run.script for run in part) == 1 else [Run("("), *part, Run(")")]
