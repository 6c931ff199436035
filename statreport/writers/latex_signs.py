"""Signs and Greek letters that reports use in running text, and that pdfLaTeX or its usual fonts lack."""

import re
import unicodedata
from collections.abc import Iterator

_SIGNS = {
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
_COMMANDS = _SIGNS | _GREEK
_SPECIAL = re.compile(f"([{''.join(_COMMANDS)}])")


def typeset(text: str) -> Iterator[tuple[str, bool]]:
    """The pieces of a text, each with whether it is now LaTeX."""
    for piece in filter(None, _SPECIAL.split(text)):
        yield (rf"\ensuremath{{{_COMMANDS[piece]}}}", True) if piece in _COMMANDS else (piece, False)
