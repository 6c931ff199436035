"""Python values as R code. Whatever a template prints passes through `literal`, so text can only ever be a string."""

import math
from collections.abc import Iterable
from typing import Any

from markupsafe import Markup

from statreport.results import standard_of

Code = Markup  # what Jinja's macros return, and so the one kind of text that is not quoted
_PARTS = ("estimate", "low", "high", "p")


def literal(value: Any) -> Code:
    """Writes text, a number, a flag or a list of them. The result is ASCII, which R reads alike in every locale."""
    if isinstance(value, Code):
        return value
    if isinstance(value, str):
        return Code('"' + "".join(map(_escaped, value)) + '"')
    if isinstance(value, bool):
        return Code(str(value).upper())
    if isinstance(value, dict):
        return call("c", **value)
    if isinstance(value, Iterable):
        return call("c", *value)
    if value is None or math.isnan(value):
        return Code("NA")
    return Code(numeral(value).replace("inf", "Inf"))


def numeral(value: float) -> str:
    """The shortest digits that give the same number back."""
    return repr(float(value) + 0.0).removesuffix(".0")


def call(function: str, *arguments: Any, **named: Any) -> Code:
    given = [*map(literal, arguments), *(f"{name} = {literal(value)}" for name, value in named.items())]
    return Code(f"{function}({', '.join(given)})")


def ours(value: Any, only: str = "", shown: Any = None, p: tuple[float, float] | None = None) -> Code:
    """An estimate, interval and p-value by the standard method, or `only` those parts that R can compute.

    Whatever else the report shows goes along, for the script to name. `shown` is the value as the report has it, where
    the value itself does not know that, and `p` a p-value kept elsewhere: the standard one, then the one shown.
    """
    shown = shown or (value.as_reported() if hasattr(type(value), "as_reported") else value)
    standard, reported = (
        {name: getattr(found, name) for name in _PARTS if hasattr(found, name)} for found in (standard_of(value), shown)
    )
    if p:
        standard["p"], reported["p"] = p
    # What the report withholds stays withheld.
    known = {name: math.nan if math.isnan(reported[name]) else _rounded(number) for name, number in standard.items()}
    checked = {name: number for name, number in known.items() if name in (only.split() or _PARTS)}
    rest = {name: _rounded(n) for name, n in reported.items() if not math.isnan(n) and _rounded(n) != checked.get(name)}
    return call("partly", checked, rest) if rest else literal(checked)


def _rounded(number: float) -> float:
    """Far finer than the script's tolerance, and easier to read than 17 digits."""
    return float(f"{number:.10g}")


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    if " " <= character <= "~":
        return character
    point = ord(character) or 0xFFFD  # R has no string with a null in it
    return f"\\u{point:04x}" if point <= 0xFFFF else f"\\U{point:08x}"
