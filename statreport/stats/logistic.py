"""The binomial distribution with the logit link."""

import numpy as np

from statreport.stats.arrays import Floats, Numbers
from statreport.stats.glm import Distribution, Glm
from statreport.stats.newton import LikelihoodFit, Matrix


@np.errstate(over="ignore")
def risks_of(logits: Floats) -> Floats:
    """The inverse of the logit. On long arrays it is several times faster than SciPy's."""
    risks = np.negative(logits)
    np.exp(risks, out=risks)
    risks += 1
    return np.divide(1, risks, out=risks)


def residuals_and_variances(logits: Floats, outcome: Numbers) -> tuple[Floats, Floats]:
    """y - p and p(1 - p), accurate in both tails."""
    odds = np.exp(-np.abs(logits))
    smaller = odds / (1 + odds)
    return _miss(logits, outcome) + np.copysign(smaller, logits), smaller * (1 - smaller)


def losses(logits: Floats, outcome: Numbers) -> Floats:
    """Each row's negative log-likelihood."""
    return np.asarray(np.log1p(np.exp(-np.abs(logits))) - _miss(logits, outcome) * logits)


def _miss(logits: Floats, outcome: Numbers) -> Floats:
    """The outcome less the likelier outcome."""
    return np.asarray(np.subtract(outcome, ~np.signbit(logits), dtype=float))


BINOMIAL = Distribution(losses, residuals_and_variances)


def fit_logistic(
    matrix: Matrix,
    outcome: Numbers,
    weights: Numbers | None = None,
    offset: Floats | None = None,
    *,
    start: Floats | None = None,
    most_steps: int = 200,
) -> LikelihoodFit:
    """`outcome` is true or false, or a share between 0 and 1 of `weights` trials.

    Where the data may be separated, call `separation.fit_if_overlapping` instead.
    """
    return Glm(BINOMIAL, matrix, outcome, weights, offset).fit(start, most_steps)
