"""A correlation coefficient with its interval and test, and what the report shows where their assumptions fail."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from statreport.results import Correlation, PValue, unpublished
from statreport.stats.arrays import Floats, chunks
from statreport.stats.distributions import two_sided_p, wald_interval

FEWEST_ROWS = 3
FEWEST_RANKS = 10  # below it, the t approximation to Spearman's test is too coarse
_LEAST_EXCESS = 0.1  # of the jackknife's standard error over the formula's
# Where values are skewed, a sample seldom holds the tail that decides its error, so the jackknife fails too.
_ROWS_PER_SQUARED_SKEW = 100
_MOST_SKEW = 1.0

# How the report gets an interval and p-value, or why it has none.
Basis = Literal["standard", "jackknife", "skewed", "few", "perfect", "undefined"]


@dataclass(frozen=True)
class IntervalWithP:
    low: float = math.nan
    high: float = math.nan
    p: PValue = PValue(math.nan)  # noqa: RUF009


@dataclass(frozen=True)
class CorrelationWithTest(Correlation):
    """The standard interval and test, with those that are `reported` in their place, if any are."""

    p: PValue
    basis: Basis
    reported: IntervalWithP | None
    se: float = unpublished()  # of Fisher's z, as reported

    def as_reported(self) -> "CorrelationWithTest":
        return replace(self, **vars(self.reported)) if self.reported else self


UNDEFINED = CorrelationWithTest(math.nan, math.nan, math.nan, PValue(math.nan), "undefined", None, math.nan)


def standard_scores(values: Floats) -> Floats | None:
    """Values with mean 0 and mean square 1, at any origin and unit. None if they are too few or all alike."""
    if len(values) < FEWEST_ROWS or (low := values.min()) == (high := values.max()):
        return None
    scores: Floats = values - (low / 2 + high / 2)
    scores /= high / 2 - low / 2
    scores -= scores.mean()
    scores /= math.sqrt(np.square(scores).mean())
    return scores


def correlation_of(x: Floats | None, y: Floats | None, confidence: float, of_ranks: bool) -> CorrelationWithTest:
    """Takes standard scores. The interval is Fisher's, with Bonett and Wright's (2000) standard error for ranks."""
    if x is None or y is None:
        return UNDEFINED
    n, r = len(x), float((x * y).mean())
    if 1 - abs(r) < 1e-14:
        r = math.copysign(1, r)
        end = r if n > 3 else math.nan
        return CorrelationWithTest(r, end, end, PValue(0), "perfect", IntervalWithP(), math.nan)
    z, p = math.atanh(r), two_sided_p(r * math.sqrt((n - 2) / (1 - r * r)), n - 2)
    se = math.sqrt((1 + of_ranks * r * r / 2) / (n - 3)) if n > 3 else math.nan
    _, low, high = map(math.tanh, wald_interval(z, se, confidence))
    standard = CorrelationWithTest(r, low, high, p, "standard", None, se)
    if n < (FEWEST_RANKS if of_ranks else FEWEST_ROWS + 1):
        return replace(standard, basis="few", reported=IntervalWithP(), se=math.nan)
    skew, error = max(abs(float(np.einsum("i,i,i", v, v, v))) / n for v in (x, y)), _jackknife_error(x, y, r)
    if (skew > _MOST_SKEW and n < _ROWS_PER_SQUARED_SKEW * skew**2) or not math.isfinite(error):
        return replace(standard, basis="skewed", reported=IntervalWithP(), se=math.nan)
    # In jointly normal data, chance takes the excess past 1.5 / √n in about one sample in 12.
    if error / se - 1 <= max(_LEAST_EXCESS, 1.5 / math.sqrt(n)):
        return standard
    _, low, high = map(math.tanh, wald_interval(z, error, confidence, n - 1))
    reported = IntervalWithP(low, high, max(p, two_sided_p(z / error, n - 1)))
    return replace(standard, basis="jackknife", reported=reported, se=error)


def _jackknife_error(x: Floats, y: Floats, r: float) -> float:
    """The jackknife's standard error of Fisher's z (Duncan and Layard, 1973), each row left out by subtraction."""
    m, total, squares = len(x) - 1, 0.0, 0.0
    with np.errstate(divide="ignore", invalid="ignore"):
        for rows in chunks(len(x), 2):
            a, b = x[rows], y[rows]
            shifts = np.arctanh((m * r - a * b) / np.sqrt((m - a * a) * (m - b * b))) - math.atanh(r)
            total, squares = total + shifts.sum(), squares + float(shifts @ shifts)
        return float(np.sqrt(m / len(x) * np.maximum(squares - total**2 / len(x), 0)))
