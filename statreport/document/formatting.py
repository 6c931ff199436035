"""How numbers are written. Rounding happens here and nowhere else."""

import math
from decimal import ROUND_HALF_UP, Context, Decimal
from numbers import Integral, Real
from typing import NamedTuple

from statreport.results import Area, Estimate, Exact, Limit, PercentagePoints, Proportion, PValue, Ratio, Score, Share

UNDEFINED = "—"
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PLAIN_FROM, _PLAIN_BELOW = 1e-4, 1e10
_MOST_DIGITS = 15
# Halves round up, as a reader who checks 1/16 = 6.25% by hand expects.
_BY_HAND = Context(prec=700, rounding=ROUND_HALF_UP)


class Parts(NamedTuple):
    """An estimate and the ends of its interval, rounded together."""

    estimate: str
    low: str
    high: str


def fixed(value: float, decimals: int) -> str:
    if not math.isfinite(value):
        return UNDEFINED if math.isnan(value) else "∞" if value > 0 else "−∞"
    rounded = Decimal(f"{value:.{_MOST_DIGITS}g}").quantize(Decimal(1).scaleb(-max(decimals, 0)), context=_BY_HAND)
    return f"{rounded:z,f}".replace("-", "−")


def number(value: float, digits: int = 3) -> str:
    """Writes at least `digits` significant digits, with a power of ten when the value is very large or small."""
    if value == 0 or not math.isfinite(value):
        return fixed(value, 0)
    rounded = _significant(value, digits)
    exponent = rounded.adjusted()
    if _PLAIN_FROM <= abs(float(rounded)) < _PLAIN_BELOW:
        return fixed(value, digits - 1 - exponent)
    mantissa = fixed(float(rounded.scaleb(-exponent, _BY_HAND)), digits - 1)
    return f"{mantissa}\u00a0×\u00a010{str(exponent).translate(SUPERSCRIPTS)}"


def exact(value: float, digits: int = _MOST_DIGITS) -> str:
    """Writes as few digits as give the value back, up to `digits`."""
    if not math.isfinite(value):
        return fixed(value, 0)
    return number(value, len(Decimal(f"{value:.{digits}g}").normalize().as_tuple().digits))


def about(value: float) -> str:
    """Writes an observed value to five digits at most, where it need not be given back exactly."""
    return scalar(value) if isinstance(value, Limit) else exact(value, 5)


def percent(value: float, decimals: int = 1, digits: int = 2) -> str:
    """Writes a share in percent. Only 0 and 1 show as 0% and 100%; near them, `digits` digits of the gap are kept."""
    if not math.isfinite(value):
        return UNDEFINED
    # To nine digits, because 1 - 0.99999 falls just short of 0.00001.
    gap = float(f"{100 * min(abs(value), abs(1 - value)):.9g}")
    if gap == 0:
        return f"{fixed(100 * value, 0)}%"
    if gap < 0.001:
        return "<\u00a00.001%" if value < 0.5 else ">\u00a099.999%"
    return f"{fixed(100 * value, max(decimals, min(3, _decimals_for(gap, digits))) if gap < 1 else decimals)}%"


def score(value: float, decimals: int = 3) -> str:
    """Writes a score, with up to six decimals where fewer would pass for exactly 1 or -1."""
    for places in range(decimals, 7):
        if abs(value) == 1 or fixed(abs(value), places) != fixed(1, places):
            return fixed(value, places)
    return fixed(value, decimals) if abs(value) > 1 else ">\u00a00.999999" if value > 0 else "<\u00a0−0.999999"


def p_value(value: float) -> str:
    if value < 0.001:
        return "<\u00a00.001"
    if value > 0.99:
        return ">\u00a00.99"
    # 0.0496 must not pass for 0.050.
    return fixed(value, 2 if value >= 0.1 else 4 if 0.0495 <= value < 0.05 else 3).replace("0.0500", "0.0499")


def scalar(value: object) -> str:
    """Any single value, as its type says."""
    match value:
        case None:
            return UNDEFINED
        case PValue():
            return p_value(value)
        case Share():
            return percent(value)
        case Score():
            return score(value)
        case Limit():
            return value.text
        case Exact():
            return exact(value)
        case bool():
            return str(value).lower()
        case Integral():
            return f"{int(value):,}".replace("-", "−")
        case Real():
            return number(float(value))
    return str(value)


def parts(value: Estimate) -> Parts:
    """Rounds an estimate with enough digits to tell its ends apart, and from the value that means no effect."""
    three = (value.estimate, value.low, value.high)
    width = value.high - value.low
    if isinstance(value, Proportion):
        decimals = min(3, max(1, _decimals_for(100 * width, 1)))
        sign = "" if isinstance(value, PercentagePoints) else "%"
        return Parts(*(percent(item, decimals, 1 if width >= 0.01 else 2).replace("%", sign) for item in three))
    if isinstance(value, Area):
        return Parts(*(score(item, min(6, max(3, _decimals_for(width, 1)))) for item in three))
    largest = max((abs(item) for item in three if math.isfinite(item)), default=0.0)
    digits = min(12, max(3, _decimals_for(width / largest, 2))) if largest else 3
    if isinstance(value, Ratio):
        return Parts(*(_ratio(item, digits) for item in three))
    if not 10 * _PLAIN_FROM <= largest < _PLAIN_BELOW:
        return Parts(*(number(item, digits) for item in three))
    decimals = max(_decimals_for(largest, 3), min(_decimals_for(width, 2), _decimals_for(largest, 12)), 0)
    return Parts(fixed(value.estimate, decimals), _end(value.low, decimals), _end(value.high, decimals))


def _end(value: float, decimals: int) -> str:
    """Writes the end of an interval, with more decimals where it would pass for zero."""
    is_lost = 0 < abs(value) < 0.5 * 10.0**-decimals
    return fixed(value, min(decimals + 3, _decimals_for(abs(value), 1)) if is_lost else decimals)


def _significant(value: float, digits: int) -> Decimal:
    return Context(prec=digits, rounding=ROUND_HALF_UP).create_decimal(f"{value:.{_MOST_DIGITS}g}")


def _decimals_for(value: float, digits: int) -> int:
    """The decimals that show `digits` significant digits of a value."""
    return digits - 1 - math.floor(math.log10(value)) if 0 < value < math.inf else 0


def _ratio(value: float, digits: int) -> str:
    """Writes a ratio so that 0.85 stands beside 1.20, and only 1 itself is shown as 1.00."""
    digits -= value < 1
    extra = next((more for more in range(6) if _significant(value, digits + more) != 1), 0)
    return number(value, digits + extra)
