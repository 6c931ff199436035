"""Whether hazards are proportional: whether each coefficient stays the same as time passes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from statreport.analyses.cox.fit import CoxFit
from statreport.analyses.cox.residuals import TimeTrend, time_trends
from statreport.models.design import term_name
from statreport.models.level_counts import fewest_events
from statreport.models.summary import TermTest
from statreport.results import Composite, inlined, unpublished
from statreport.stats.arrays import Floats
from statreport.stats.follow_up import just_before, product_limit
from statreport.stats.pooling import pooled_chi_squared
from statreport.stats.terms import Term
from statreport.stats.wald import wald_test

FEWEST_EVENTS = 5  # for each coefficient of the model, and in each level; with fewer, the test rejects too often
_NO_VARIANCE = 1e-9  # for each event


@dataclass(frozen=True)
class TrendTests(Composite):
    terms: tuple[TermTest, ...]
    overall: TermTest = inlined()


@dataclass(frozen=True)
class ProportionalHazards(Composite):
    reported: TrendTests | None  # what the report shows, where the standard tests do not hold
    standard: TrendTests = inlined()
    level: float = unpublished()
    is_robust: bool = unpublished()
    trends: tuple[TimeTrend, ...] = unpublished()

    @property
    def shown(self) -> TrendTests:
        return self.reported or self.standard

    def as_reported(self) -> "ProportionalHazards":
        return replace(self, standard=self.shown)

    def departing(self) -> list[int]:
        """The terms to name. One of many is named on its own only if it passes Bonferroni's bound."""
        terms = self.shown.terms
        level = self.level / (1 if self.shown.overall.test.p < self.level else len(terms))
        return [term for term, found in enumerate(terms) if found.test.p < level]

    def is_doubted(self) -> bool:
        return self.shown.overall.test.p < self.level or bool(self.departing())


def proportional_hazards(copies: Sequence[CoxFit], confidence: float, points: bool) -> ProportionalHazards | None:
    """None if a coefficient is infinite. The tests of imputed copies are pooled."""
    first = copies[0]
    if any(copy.limit for copy in copies):
        return None
    is_robust = first.spec.is_fine_gray or _rows_are_correlated(first)
    # Fine and Gray's weights leave no model-based test.
    standard = _tests(copies, first.spec.is_fine_gray)
    shown = _tests(copies, True) if is_robust and not first.spec.is_fine_gray else standard
    events = min(first.data.outcome.n_events, first.data.n_patients or math.inf)

    def if_enough(found: TermTest, in_a_level: float = math.inf) -> TermTest:
        withheld = wald_test(math.nan, found.df, math.nan, small_sample=True)
        return (
            found if min(events / standard.overall.df, in_a_level) >= FEWEST_EVENTS else replace(found, test=withheld)
        )

    in_levels = [_fewest_in_a_level(first, term) for term in first.data.design.layout.terms]
    shown = TrendTests(tuple(map(if_enough, shown.terms, in_levels)), if_enough(shown.overall))
    trends = time_trends(copies, confidence, points)
    return ProportionalHazards(None if shown == standard else shown, standard, 1 - confidence, is_robust, trends)


def _fewest_in_a_level(fit: CoxFit, term: Term) -> float:
    """The fewest events in any level of the term's categories."""
    data = fit.data
    variables = {factor.column: data.design.layout.variables[factor.column] for factor in term}
    return fewest_events(data.columns, variables, data.outcome.timed.rows.is_event)


def _rows_are_correlated(fit: CoxFit) -> bool:
    """Rows that only cut one patient's follow-up into pieces, with one event at most, are not."""
    patients, rows = fit.data.patients, fit.data.outcome.timed.rows
    if patients is None or rows.entry is None:
        return patients is not None
    order = np.lexsort((rows.end, patients))
    goes_on = np.diff(patients[order]) == 0
    return bool((goes_on & ((rows.entry[order[1:]] < rows.end[order[:-1]]) | rows.is_event[order[:-1]])).any())


def _tests(copies: Sequence[CoxFit], robust: bool) -> TrendTests:
    """Time is measured by the share who have had the event, so that a few late events cannot decide the test."""
    design, sets = copies[0].data.design, copies[0].cox.sets
    table = sets.rows.table
    trend = 1 - just_before(product_limit(table.events, table.at_risk))[sets.times]
    scores = [_scores(copy, trend, robust) for copy in copies]
    to_centred = np.linalg.inv(design.whitening[1:, 1:]).T  # in which each column belongs to one term
    to_raw = np.linalg.inv(design.to_raw.high[1:, 1:]).T  # centring would change what a product's test is of

    def test(name: str, positions: range, is_product: bool = False) -> TermTest:
        own = np.linalg.qr((to_raw if is_product else to_centred)[positions.start - 1 : positions.stop - 1].T).Q.T
        each = [_chi_squared(own @ score, own @ covariance @ own.T, len(sets.events)) for score, covariance in scores]
        return TermTest(name, len(own), pooled_chi_squared(each, len(own)))

    spans = zip(design.layout.terms, design.layout.spans, strict=True)
    terms = tuple(test(term_name(term), span, len(term) > 1) for term, span in spans)
    return TrendTests(terms, test("all", design.layout.slopes))


def _scores(fit: CoxFit, trend: Floats, robust: bool) -> tuple[Floats, Floats]:
    sums = fit.cox.at(fit.solution.coefficients)
    score, covariance = sums.trend_scores(trend)
    return score, sums.robust_trend_covariance(trend, fit.data.patients) if robust else covariance


def _chi_squared(score: Floats, covariance: Floats, events: int) -> float:
    """NaN where the events cannot show a trend, as when they all fall at one time."""
    values, vectors = np.linalg.eigh(covariance)
    return float((np.square(score @ vectors) / values).sum()) if values[0] > _NO_VARIANCE * events else math.nan
