"""What one cell or name says, however it is spelt."""

import math
import re
import unicodedata
from enum import IntEnum
from typing import NamedTuple

MISSING = frozenset({"", "na", "n/a", "#n/a", "#nv", "nan", "null", "."})
INVISIBLE = "\ufeff\u200b\u200e\u200f"
DATE = re.compile(
    r"\d+ days? \d|\d{1,4}[-/.年]\d{1,2}[-/.月]\d|\d{1,2}:\d\d|\d{1,2}[- ][a-z]{3}[- ]\d{2}", re.IGNORECASE
)

_WITHOUT_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
# Not NFKC, which would turn 10³ into 103.
_NARROW = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "−–‐‑‒﹣"), ord("-")),
    **dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), ord(" ")),
    ord("’"): ord("'"),
    **_WITHOUT_INVISIBLE,
}
_SIDES = {
    **dict.fromkeys(("<", "<=", "≤", "≦", "未満", "以下"), -1),
    **dict.fromkeys((">", ">=", "≥", "≧", "超", "以上"), 1),
}
_NUMERAL = re.compile(
    r"(?:'|(?P<formula>=\"))?(?P<before>[<>]=?|[≤≦≥≧])? *(?P<sign>[-+]?) ?(?P<digits>[0-9.,]+(?:[ '][0-9][0-9.,]*)*)"
    r"(?P<power>[eE][-+]?[0-9]+)? *(?P<percent>%)? *(?P<after>未満|以下|超|以上)?(?(formula)\")"
)
_LONGEST_NUMERAL = 400
_THOUSANDS = r"[1-9][0-9]{0,2}(?P<group>[%s '])[0-9]{3}(?:(?P=group)[0-9]{3})*"
_LAKHS = r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"
_DIGITS = {
    ".": re.compile(rf"(?:[0-9]+|{_THOUSANDS % ','}|{_LAKHS})(?:\.[0-9]*)?|\.[0-9]+"),
    ",": re.compile(rf"(?:[0-9]+|{_THOUSANDS % '.'})(?:,[0-9]*)?|,[0-9]+"),
}


class Kind(IntEnum):
    """Why a cell is kept as a word."""

    TEXT = 0
    LONG_INTEGER = 1  # it has a value too, but only its digits tell it from its neighbours
    BELOW = 2
    ABOVE = 3
    EITHER_MARK = 4
    OTHER_MARK = 5
    ODD_PERCENT = 6


class Numeral(NamedTuple):
    """A number as written. Its value under a decimal mark that it cannot have is NaN."""

    with_point: float
    with_comma: float
    percent: bool
    side: int  # -1 for <0.01, 1 for >100


def numeral(text: str) -> Numeral | None:
    match = _NUMERAL.fullmatch(text.translate(_NARROW).strip()) if len(text) <= _LONGEST_NUMERAL else None
    if not match:
        return None
    with_point, with_comma = _value(match, "."), _value(match, ",")
    if math.isnan(with_point) and math.isnan(with_comma):
        return None
    return Numeral(with_point, with_comma, bool(match["percent"]), _SIDES.get(match["before"] or match["after"], 0))


def _value(match: re.Match[str], mark: str) -> float:
    if not _DIGITS[mark].fullmatch(match["digits"]):
        return math.nan
    digits = re.sub(f"[^0-9{mark}]", "", match["digits"]).replace(",", ".")
    value = float(match["sign"] + digits + (match["power"] or ""))
    return value if math.isfinite(value) else math.nan


def number_in_spec(text: str) -> float | None:
    """The number that a label or code stands for, if it is one."""
    found = numeral(text)
    if found is None or found.side:
        return None
    return found.with_comma if math.isnan(found.with_point) else found.with_point


def tidy(text: str) -> str:
    """Without the differences of width and spacing that nobody means."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_WITHOUT_INVISIBLE)).split())


def fold(text: str) -> str:
    """Without case as well."""
    return tidy(text).casefold()


def is_word(cell: str) -> bool:
    return numeral(cell) is None and fold(cell) not in MISSING


def shown(value: float) -> str:
    """A number as a label: 1 rather than 1.0."""
    return repr(float(value) + 0.0).removesuffix(".0")
