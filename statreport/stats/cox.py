"""Cox's partial likelihood, and what follows from it at the estimate: residuals, hazards and a test of proportion."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Literal

import numpy as np

from statreport.stats import newton
from statreport.stats.arrays import Counts, Floats, chunks, sums_by
from statreport.stats.covariance import score_root
from statreport.stats.newton import Basis, Derivatives, LikelihoodFit
from statreport.stats.risk_sets import RiskSets, SubdistributionSets
from statreport.system.threads import each

Ties = Literal["efron", "breslow"]

_WIDEST_GAP = 50.0  # between linear predictors; a row that lies so far below another has no weight beside it
_STEEP = 15.0  # a range of linear predictors past which subtracting the rows that enter late loses too many digits


@dataclass(frozen=True)
class Cox:
    """`columns` has a row for each coefficient, in the order of the sets' rows. They should be centred and scaled."""

    sets: RiskSets
    columns: Floats
    ties: Ties = "efron"
    # A fit starts where the data were checked, and much is asked of its estimate, so the latest sums are kept.
    _latest: dict[bytes, "Sums"] = field(default_factory=dict, init=False, repr=False, compare=False)

    def fit(self, start: Floats | None = None, most_steps: int = 50, *, for_errors: bool = True) -> LikelihoodFit:
        """The coefficients have their digits a step sooner than their errors, so a fit not `for_errors` stops then."""
        zeros = np.zeros(len(self.columns))
        basis = Basis(zeros, np.eye(len(zeros)), zeros)
        tolerance = 1e-5 if self.columns.shape[1] > 200_000 else 1e-10 if for_errors else 1e-6

        def derivatives(own: Basis, position: Floats, step: Floats) -> Derivatives:
            model = self if own is basis else replace(self, columns=own.mix @ self.columns)
            sums, moves = model.at(position), step @ model.columns
            return Derivatives(sums.deviance, sums.score(), sums.information(), float(moves.max() - moves.min()))

        return newton.maximise(derivatives, basis, zeros if start is None else start, tolerance, most_steps)

    def at(self, coefficients: Floats) -> "Sums":
        if (sums := self._latest.get(key := coefficients.tobytes())) is None:
            self._latest.clear()
            sums = self._latest[key] = Sums(self, coefficients @ self.columns)
        return sums


class Sums:
    """The sums over the risk sets at one value of the coefficients.

    Each event has a denominator D. In each set, `by_d[p]` adds up gone^p / D and `by_square[p]` gone^p / D².
    """

    @np.errstate(divide="ignore", invalid="ignore")
    def __init__(self, model: Cox, linear: Floats) -> None:
        sets, columns, own = model.sets, model.columns, model.sets.event_sets
        self.spread, lost = float(linear.max() - linear.min()), 0.0
        if self.spread > _STEEP and sets.rows.entry is not None:
            sets = replace(sets, by_halving=True)
        if 2 * _WIDEST_GAP < self.spread < np.inf:
            excess = _excess(linear)
            lost = float((excess[sets.highest(linear)[own]] - excess[sets.events]).sum())
            linear = linear - excess
        self._columns, self._sets = columns, sets
        self.shift = float(linear.max())  # hazards are those of a row with this linear predictor
        self.risks = np.exp(linear - self.shift)
        at_risk, tied = sets.sums(self.risks)
        if model.ties == "efron" and len(own) > len(sets):
            gone = sets.tied_before  # the share of its tied events that Efron's method takes to have left already
            inverse = 1 / (at_risk.take(own) - gone * tied.take(own))
            scaled = gone * inverse
            parts = [*map(sets.of_events.sums, (inverse, scaled, inverse * inverse, inverse * scaled, scaled * scaled))]
        else:
            inverse, none = 1 / at_risk.take(own), np.zeros(len(sets))
            parts = [steps := sets.of_events.sums(inverse), none, steps / at_risk, none, none]
        self._by_d, self._by_square = parts[:2], parts[2:]
        self.deviance = 2 * float(lost - np.log(inverse).sum() - (linear.take(sets.events) - self.shift).sum())
        self._at_risk, self._tied = np.empty((2, len(columns), len(sets)))
        for j, column in enumerate(columns):
            self._at_risk[j], self._tied[j] = sets.sums(self.risks * column)

    @property
    def hazard(self) -> Floats:
        """The step of the cumulative hazard at each set."""
        return self._by_d[0]

    @property
    def hazard_variance(self) -> Floats:
        """Of each step, were the coefficients known."""
        return self._by_square[0]

    @property
    def hazard_slopes(self) -> Floats:
        """By how much each step falls as each coefficient rises: the step times the set's mean of the column."""
        return self._by_square[0] * self._at_risk - self._by_square[1] * self._tied

    @cached_property
    def _expected(self) -> Floats:
        return self.risks * self._sets.totals(*self._by_d)

    @cached_property
    def _information(self) -> Floats:
        return self._information_from(self._expected, *self._by_square)

    def expected(self, weights: Floats | None = None) -> Floats:
        """Each row's expected number of events, with the sets weighted."""
        if weights is None:
            return self._expected
        return self.risks * self._sets.totals(weights * self._by_d[0], weights * self._by_d[1])

    def score(self, weights: Floats | None = None) -> Floats:
        observed = self._sets.rows.is_event if weights is None else self._sets.totals(0 * weights, -weights)
        return np.asarray(self._columns @ (observed - self.expected(weights)))

    def information(self, weights: Floats | None = None) -> Floats:
        if weights is None:
            return self._information
        return self._information_from(self.expected(weights), *(weights * part for part in self._by_square))

    def _information_from(self, expected: Floats, plain: Floats, once: Floats, twice: Floats) -> Floats:
        width, has_ties = len(self._columns), once.any()
        found = sum((part := self._columns[:, rows]) * expected[rows] @ part.T for rows in chunks(len(expected), width))
        for sets in chunks(len(self._sets), width):
            at_risk, tied = self._at_risk[:, sets], self._tied[:, sets]
            found -= at_risk * plain[sets] @ at_risk.T
            if has_ties:  # the sum is made symmetric below
                found -= (tied * twice[sets] - at_risk * (2 * once[sets])) @ tied.T
        return np.asarray((found + np.transpose(found)) / 2)

    def schoenfeld_residuals(self) -> Floats:
        """For each column and event, the value of the row that had it less the mean of its set."""
        own = self._sets.event_sets
        means = (self._by_d[0] * self._at_risk - self._by_d[1] * self._tied) / np.bincount(own)
        return np.asarray(self._columns.take(self._sets.events, axis=1) - means.take(own, axis=1))

    def score_residuals(self, weights: Floats | None = None) -> Iterator[Floats]:
        """For each column, every row's part in the score, with the sets weighted."""
        expected, weights = self.expected(weights), np.ones(len(self._sets)) if weights is None else weights
        slopes, events = weights * self.hazard_slopes, self.schoenfeld_residuals() * weights[self._sets.event_sets]
        for j, (column, of_events) in enumerate(zip(self._columns, events, strict=True)):
            gone = weights * (self._by_square[1] * self._at_risk[j] - self._by_square[2] * self._tied[j])
            residuals = self.risks * self._sets.totals(slopes[j], gone) - column * expected
            residuals[self._sets.events] += of_events
            if isinstance(self._sets, SubdistributionSets):
                residuals += self._sets.censoring_scores(self.risks, column, weights * self.hazard, slopes[j])
            yield residuals

    def hazard_residuals(self, weights: Floats) -> Floats:
        """Every row's part in a weighted sum of the hazard's steps, at fixed coefficients."""
        own = self._sets.event_sets
        residuals = -self.risks * self._sets.totals(weights * self._by_square[0], weights * self._by_square[1])
        residuals[self._sets.events] += (weights * self.hazard / np.bincount(own))[own]
        return residuals

    def patient_scores(self, patients: Counts | None, weights: Floats | None = None) -> Floats:
        """For each column, every patient's part in the score."""
        return self.by_patient(self.score_residuals(weights), patients)

    def by_patient(self, parts: Iterable[Floats], patients: Counts | None) -> Floats:
        """Adds up each part over every patient's rows. Here and elsewhere, `patients` are in the order of the data."""
        owners = None if patients is None else patients[self._sets.order]
        return np.array([part if owners is None else sums_by(owners, part) for part in parts])

    def weighted_rows(self) -> Floats:
        """Each row less the mean of its sets, times the root of its expected events. They give its leverage."""
        expected = np.maximum(self.expected(), 1e-300)
        totals, found = self._sets.totals(self.hazard), np.empty(self._columns.shape)
        root = np.sqrt(expected) * (is_at_risk := self.risks * totals > 0)
        totals[~is_at_risk] = 1
        for j, (column, slopes) in enumerate(zip(self._columns, self.hazard_slopes, strict=True)):
            found[j] = (column - self._sets.totals(slopes) / totals) * root
        return found.T

    def robust_root(self, root: Floats, patients: Counts | None) -> Floats:
        """Lin and Wei's (1989) sandwich, with no factor for few patients. `root` is that of the inverse information."""
        scores = self.patient_scores(patients)
        parts = ((rows, scores[:, rows].T @ root) for rows in chunks(scores.shape[1], len(root)))
        return root @ score_root(parts, len(root))

    def trend_scores(self, trend: Floats) -> tuple[Floats, Floats]:
        """The score for letting each coefficient change with a `trend` over the sets, and that score's covariance.

        This is Grambsch and Therneau's (1994) test of proportional hazards, in its exact form.
        """
        centred = trend - trend[self._sets.event_sets].mean()
        plain, once, twice = self.information(), self.information(centred), self.information(centred**2)
        return self.score(centred), twice - once @ np.linalg.solve(plain, once)

    def robust_trend_covariance(self, trend: Floats, patients: Counts | None) -> Floats:
        """The covariance of that score, from each patient's part in it (Lin and Wei, 1989)."""
        centred = trend - trend[self._sets.event_sets].mean()
        through_estimate = np.linalg.solve(self.information(), self.information(centred)).T
        both = each(partial(self.patient_scores, patients), [centred, None], len(self.risks), "Testing trends")
        scores = both[0] - through_estimate @ both[1]
        return scores @ scores.T


def _excess(linear: Floats) -> Floats:
    """What to take from far outliers so that no gap is wider than it need be, and the other rows do not underflow."""
    order, excess = np.argsort(linear), np.empty(len(linear))
    removed = np.append(0.0, np.maximum(np.diff(linear[order]) - _WIDEST_GAP, 0).cumsum())
    excess[order] = removed - removed[len(removed) // 2]
    return excess
