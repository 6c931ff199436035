"""The checks of a linear model's assumptions, and how much each of them matters."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from statreport.analyses.regression.pictures import ResidualClouds, residual_clouds
from statreport.results import Significance, unpublished
from statreport.stats.distributions import f_p, two_sided_p
from statreport.stats.least_squares import LeastSquares, Observations
from statreport.stats.residuals import UNTESTED, Influence, check_residuals

# A test alone would flag trifles in large samples, so a departure must also be of some size.
Verdict = Literal["untested", "none", "slight", "some", "clear"]
_LARGE_VARIANCE_SPREAD = 0.25
_LARGE_CURVED_SHARE = 0.03
_FEWEST_FOR_SHAPE = 20


@dataclass(frozen=True)
class Detail:
    """What the report needs beyond the published tests."""

    variance_spread: float
    curved_share: float
    influence: Influence
    line: int  # of the most influential row, in the data file
    n_pinned: int
    clouds: ResidualClouds


@dataclass(frozen=True)
class Diagnostics:
    """All undefined for an exact fit."""

    breusch_pagan: Significance
    reset: Significance
    jarque_bera: Significance
    skewness: float
    excess_kurtosis: float
    durbin_watson: float
    max_cooks_distance: float
    detail: Detail | None = unpublished()

    def unequal_variance(self) -> Verdict:
        large = self.detail is not None and self.detail.variance_spread > _LARGE_VARIANCE_SPREAD
        return _verdict(self.breusch_pagan.p, large, self.breusch_pagan.p < 0.01)

    def curvature(self, rows_per_patient: float, df: int) -> Verdict:
        """To be clear, it must hold even if a patient's rows were copies of each other."""
        large = self.detail is not None and self.detail.curved_share > _LARGE_CURVED_SHARE
        return _verdict(self.reset.p, large, f_p(self.reset.statistic / rows_per_patient, 1, df - 1) < 0.001)

    def shape(self, n: int) -> Literal["untested", "normal", "right", "left", "heavy", "light"]:
        if n < _FEWEST_FOR_SHAPE or math.isnan(self.skewness):
            return "untested"
        if self.jarque_bera.p >= 0.05:
            return "normal"
        if abs(self.skewness) > 0.5:
            return "right" if self.skewness > 0 else "left"
        return "heavy" if self.excess_kurtosis > 1 else "light" if self.excess_kurtosis < -0.8 else "normal"

    def has_influential_row(self, n: int, df: int) -> bool:
        """A Cook's distance above 1, or more in a tiny sample where that is common; less for a gross outlier."""
        if self.detail is None or df < 2:
            return False
        share = min(self.detail.influence.standardised**2 / df, 1 - 1e-15)
        outlying = n * two_sided_p(math.sqrt((df - 1) * share / (1 - share)), df - 1) < 0.001
        return self.max_cooks_distance > (0.25 if outlying else max(1, 25 / df))


def diagnose(sample: Observations, fit: LeastSquares, points: bool, line_of: Callable[[int], int]) -> Diagnostics:
    if not fit.residual_squares:
        return Diagnostics(UNTESTED, UNTESTED, UNTESTED, math.nan, math.nan, math.nan, math.nan, None)
    found = check_residuals(sample, fit)
    clouds = residual_clouds(found.rows, math.sqrt(fit.variance), points)
    line = line_of(found.influence.row)
    return Diagnostics(
        found.breusch_pagan,
        found.curvature,
        found.normality,
        found.skewness,
        found.excess_kurtosis,
        found.durbin_watson,
        found.influence.cooks_distance,
        Detail(found.variance_spread, found.curved_share, found.influence, line, found.n_pinned, clouds),
    )


def _verdict(p: float, large: bool, sure: bool) -> Verdict:
    if math.isnan(p):
        return "untested"
    return "none" if p >= 0.05 else "slight" if not large else "clear" if sure else "some"
