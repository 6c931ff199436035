"""Coefficients and joint tests as they are published."""

import math
from dataclasses import dataclass

from statreport.analyses.models.names import coefficient_name, term_name
from statreport.results import Estimate, PValue
from statreport.stats.arrays import Floats
from statreport.stats.distributions import chi_squared_p, f_p, two_sided_p, wald_interval
from statreport.stats.wald import Estimates
from statreport.stats.wide import wide


@dataclass(frozen=True)
class Coefficient(Estimate):
    """On the raw scale: per unit of the column, whatever `per` says."""

    se: float
    p: PValue
    name: str


@dataclass(frozen=True)
class TermTest:
    """Whether all of a term's coefficients are zero. The statistic is F in a linear model and χ² in a logistic one."""

    name: str
    df: int
    statistic: float
    p: PValue


def coefficients_of(fit: Estimates, confidence: float, raw: Floats | None = None) -> tuple[Coefficient, ...]:
    """With Wald intervals. Give the `raw` estimates if you have them with more digits than the working ones."""
    design = fit.design
    if raw is None:
        raw = (design.to_raw @ wide(fit.coefficients[:, None])).high[:, 0]
    pairs = zip(raw.tolist(), fit.errors(design.to_raw.high).tolist(), strict=True)
    return tuple(
        Coefficient(
            *wald_interval(value, se, confidence, fit.df),
            se,
            two_sided_p(value / se if se else math.nan, fit.df),
            coefficient_name(design.layout, position),
        )
        for position, (value, se) in enumerate(pairs)
    )


def term_tests(fit: Estimates) -> tuple[TermTest, ...]:
    """One type II Wald test for each term."""
    layout = fit.design.layout
    return tuple(
        TermTest(term_name(term), len(span), *wald_test(fit.term_chi_squared(position), len(span), fit.df))
        for position, (term, span) in enumerate(zip(layout.terms, layout.spans, strict=True))
    )


def wald_test(chi_squared: float, count: int, df: float) -> tuple[float, PValue]:
    if math.isinf(df):
        return chi_squared, chi_squared_p(chi_squared, count)
    return chi_squared / count, f_p(chi_squared / count, count, df)
