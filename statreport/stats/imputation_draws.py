"""The random models from which gaps are filled. A matrix has a standardised predictor in each row, and ones first.

Each model is drawn afresh for each use, so that the copies differ by as much as the data leave unknown.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import special

from statreport.stats.arrays import Counts, Floats
from statreport.stats.curve import ascending
from statreport.stats.glm import Distribution, Glm
from statreport.stats.logistic import BINOMIAL
from statreport.stats.newton import Basis, inverse_root, maximise, solve
from statreport.stats.poisson import LOG_LINEAR

DONORS = 5
_RIDGE = 1e-5  # of the diagonal, so that columns which repeat each other do no harm
_MOST_STEPS = 25
_TOLERANCE = 1e-3  # in standard errors, before a last step that squares it
_PLENTY = 50  # events for each coefficient
_LONGEST_STEP = 50  # in standard errors; the last fit was then not near after all

# A further column of the outcome holds a measurement's root weights, or a count's exposure.
# A hazard has its cumulative hazard there, then the same two columns for competing events, and then any strata.
OutcomeKind = Literal["measurement", "count", "event", "hazard"]


class LinearDraw(NamedTuple):
    fitted: Floats  # the coefficients of least squares
    drawn: Floats  # and a draw from their posterior
    sd: float  # of the residuals, also drawn


def linear_draw(xx: Floats, xy: Floats, yy: float, n: int, random: Generator) -> LinearDraw:
    """From the sums of squares and products of `n` rows."""
    lower = np.linalg.cholesky(_with_ridge(xx))
    explained = np.linalg.solve(lower, xy)
    sd = np.sqrt(max(yy - explained @ explained, 0.0) / random.chisquare(n - len(xy)))
    noise = sd * random.standard_normal(len(xy))
    fitted, drawn = np.linalg.solve(lower.T, np.column_stack([explained, explained + noise])).T
    return LinearDraw(fitted, drawn, sd)


def donors(means: Floats, wanted: Floats, random: Generator) -> Counts:
    """For each wanted mean, the position of one of the nearest few `means`.

    Rows that tie with that one share its turn by a Bayesian bootstrap (Rubin and Schenker, 1986). With equal shares,
    a model of categories alone would take the values observed in each cell for the whole truth.
    """
    order, ordered = ascending(means + 0.0)  # which leaves no negative zero to part a tie
    chosen = _one_of_the_nearest(ordered, wanted, random)
    if (ordered[1:] > ordered[:-1]).all():
        return np.asarray(order[chosen])
    start, stop = _places(ordered, ordered[chosen], "left"), _places(ordered, ordered[chosen], "right")
    shares = np.append(0, random.exponential(size=len(means)).cumsum())
    return np.asarray(order[_places(shares, random.uniform(shares[start], shares[stop]), "right") - 1])


def _one_of_the_nearest(ordered: Floats, wanted: Floats, random: Generator) -> Counts:
    """The nearest few lie side by side, and their window moves on where its two ends are equally far."""
    count = min(DONORS, len(ordered))
    first = _places((ordered[:-count] + ordered[count:]) / 2, wanted, "left")
    return np.asarray(first + random.integers(count, size=len(wanted)))


def _places(ordered: Floats, wanted: Floats, side: Literal["left", "right"]) -> Counts:
    """As `np.searchsorted`, which is several times faster when it is asked in ascending order."""
    places, order = np.empty(len(wanted), int), np.argsort(wanted)
    places[order] = np.searchsorted(ordered, wanted[order], side)
    return places


def level_coefficients(matrix: Floats, codes: Counts, start: Floats | None, random: Generator) -> Floats:
    """A multinomial model with a row for each level, fitted against the commonest one (Begg and Gray, 1984)."""
    counts, weights = np.bincount(codes), random.exponential(size=len(codes))
    commonest, coefficients = counts.argmax(), np.zeros((len(counts), len(matrix)))
    for level in np.flatnonzero(np.arange(len(counts)) != commonest):
        rows = np.flatnonzero((codes == level) | (codes == commonest))
        own = matrix.take(rows, axis=1) if len(counts) > 2 else matrix
        glm = Glm(BINOMIAL, own.T, codes[rows] == level, weights[rows])
        # The added rows hold the level as often as the data do, and so leave a rare level rare.
        share = counts[level] / len(rows)
        coefficients[level] = _finite_fit(glm, share, None if start is None else start[level])
    return coefficients


def choice(log_weights: Floats, random: Generator) -> Counts:
    """For each column, one of its rows."""
    below = special.softmax(log_weights, axis=0).cumsum(axis=0)[:-1]
    return np.asarray((random.random(log_weights.shape[1]) > below).sum(axis=0))


_NORMAL = Distribution(lambda mean, y: (y - mean) ** 2 / 2, lambda mean, y: (y - mean, np.ones_like(mean)))


@dataclass(frozen=True)
class OutcomeModel:
    """A model of the outcome. A count's likelihood is divided by its dispersion, as in the quasi-Poisson analysis."""

    distribution: Distribution
    coefficients: Floats
    offset: Floats
    precision: Floats  # each row's weight over the dispersion

    def log_likelihood(self, linear: Floats, outcome: Floats, rows: Counts) -> Floats:
        capped = np.minimum(linear + self.offset[rows], 100) if self.distribution is LOG_LINEAR else linear
        return -self.distribution.losses(capped, outcome) * self.precision[rows]


def outcome_draw(
    kind: OutcomeKind, matrix: Floats, outcome: Floats, further: Floats, start: Floats | None, random: Generator
) -> OutcomeModel:
    """By a Bayesian bootstrap. `further` is as `OutcomeKind` says, and is all ones where the model has none."""
    weights, ones = random.exponential(size=len(outcome)), np.ones(len(outcome))
    df_share = max(1 - len(matrix) / len(outcome), 1 / len(outcome))
    if kind == "event":
        coefficients = _finite_fit(Glm(BINOMIAL, matrix.T, outcome, weights), float(outcome.mean()), start)
        return OutcomeModel(BINOMIAL, coefficients, 0 * ones, ones)
    if kind in ("count", "hazard"):
        further = np.maximum(further, 1e-12 * further.max())  # whoever left before the first event bore no hazard
        offset = np.log(further * outcome.sum() / further.sum())  # so that coefficients of zero give the overall rate
        coefficients = _finite_fit(Glm(LOG_LINEAR, matrix.T, outcome, weights, offset), 1.0, start)
        means = np.exp(np.clip(coefficients @ matrix + offset, -100, 100))
        dispersion = np.average((outcome - means) ** 2 / means, weights=weights) / df_share if kind == "count" else 1.0
        return OutcomeModel(LOG_LINEAR, coefficients, offset, ones / max(dispersion, 1e-12))
    precision = further**2 / np.mean(further**2)
    weighted = matrix * (weights * precision)
    coefficients = solve(_with_ridge(weighted @ matrix.T), weighted @ outcome)
    variance = np.average(precision * (outcome - coefficients @ matrix) ** 2, weights=weights) / df_share
    return OutcomeModel(_NORMAL, coefficients, 0 * ones, precision / max(variance, 1e-12))


def _with_ridge(square: Floats) -> Floats:
    return np.asarray(square + _RIDGE * np.diag(np.maximum(np.diag(square), 1.0)))


def _finite_fit(glm: Glm, mean: float, start: Floats | None) -> Floats:
    """Adds light rows with the `mean` outcome on both sides of each predictor (White, Daniel and Royston, 2010).

    They keep the coefficients finite where an outcome is predicted without error. Together they weigh as one row.
    """
    assert glm.weights is not None
    unit = np.eye(glm.matrix.shape[1])
    added = np.vstack([unit, -unit[1:]])
    added[:, 0] = 1
    ones = np.ones(len(added))
    augmented = Glm(
        glm.distribution,
        np.hstack([glm.matrix[:].T, added.T]).T,
        np.append(glm.outcome, mean * ones),
        np.append(glm.weights, ones / len(added)),
        None if glm.offset is None else np.append(glm.offset, 0 * ones),
    )
    likelihood, zeros = augmented.likelihood(), np.zeros(len(unit))
    standardised = Basis(zeros, unit, unit[0])
    # With plenty of events the last fit is so near that one step of Newton's method leaves next to no error.
    if start is not None and len(glm.outcome) * min(glm.outcome.var(), 0.25) > _PLENTY * len(unit):
        sums = likelihood(standardised, start, zeros)
        root = inverse_root(sums.information)[0]
        if np.abs(step := sums.score @ root).max() < _LONGEST_STEP:
            return np.asarray(start + root @ step)
    return maximise(likelihood, standardised, zeros if start is None else start, _TOLERANCE, _MOST_STEPS).coefficients
