"""Signs and Greek letters that reports use in running text, and that pdfLaTeX or its usual fonts lack."""

import re
import unicodedata
from collections.abc import Iterator

from statreport.writers.printed import breakable

_SIGNS = {
    "−": "-",
    "≥": r"\geq",
    "≤": r"\leq",
    "≠": r"\neq",
    "≈": r"\approx",
    "√": r"\surd",
    "∑": r"\Sigma",
    "∂": r"\partial",
    "′": "'",
    "″": "''",
    "↑": r"\uparrow",
    "↓": r"\downarrow",
    "←": r"\leftarrow",
    "ᵀ": "^{T}",
    "⁺": "^{+}",
    "⁻": "^{-}",
    "\u2009": r"\,",
    "\u202f": r"\,",
}
_GREEK = {
    letter: "\\" + name.replace("lamda", "lambda")
    for letter in "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"
    for last in [unicodedata.name(letter).split()[-1]]
    for name in [last.lower() if letter.islower() else last.title()]
}
_BREAK = "\u200b"
_SPACES = {_BREAK: r"\allowbreak{}", "\u00a0": "~"}
_COMMANDS = {sign: rf"\ensuremath{{{math}}}" for sign, math in (_SIGNS | _GREEK).items()} | _SPACES
_SPECIAL = re.compile(f"([{''.join(_COMMANDS)}])")


def typeset(text: str) -> Iterator[tuple[str, bool]]:
    """The pieces of a text, each with whether it is now LaTeX."""
    for piece in filter(None, _SPECIAL.split(_BREAK.join(breakable(text)))):
        yield (_COMMANDS[piece], True) if piece in _COMMANDS else (piece, False)
