"""Whether a number is the total or the mean of some others, to the digits that it has."""

from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

_Values = NDArray[np.float64]


def exceeds(value: float, body: _Values) -> bool:
    return bool(len(body) and abs(value) > np.abs(body).max())


def decimals(value: float) -> int:
    return max(0, -int(Decimal(repr(float(value))).normalize().as_tuple().exponent))


def statistics_equal_to(value: float, body: _Values, fewest: int, spreads_too: bool) -> set[str]:
    if len(body) < fewest:
        return set()
    with np.errstate(over="ignore", invalid="ignore"):
        total = body.sum()
        figures = [("mean", total / len(body)), ("count", len(body))]
        if spreads_too:
            spreads = (body.std(), body.std(ddof=1), body.min(), body.max(), np.median(body), total)
            figures += [("other", figure) for figure in spreads]
        rounding = 0.5001 * 10.0 ** -decimals(value) + 1e-12 * abs(value)
        found = {name for name, figure in figures if abs(value - figure) <= rounding}
        # A total of unrounded values differs a little from the total of the rounded ones in the file.
        slack = min(rounding * len(body) ** 0.5, 1e-3 * abs(value))
        if abs(value - total) <= slack:
            found.add("sum" if exceeds(total, body) else "other")
    return found
