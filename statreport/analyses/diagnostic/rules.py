"""Which search each rule of the spec stands for."""

import numpy as np

from statreport.analyses.diagnostic.spec import CutoffRule
from statreport.stats import cutoffs
from statreport.stats.curve import Curve


def search(rule: CutoffRule, curve: Curve, prevalence: float | None) -> cutoffs.Cut:
    """On a curve, or on each resample of a block."""
    if costs := _costs(rule, prevalence):
        return cutoffs.least_cost(curve, *costs)
    if rule.sensitivity:
        return cutoffs.reaching_sensitivity(curve, rule.sensitivity)
    if rule.specificity:
        return cutoffs.reaching_specificity(curve, rule.specificity)
    return cutoffs.two_sided(curve)


def tied_levels(rule: CutoffRule, curve: Curve, prevalence: float | None) -> list[int]:
    """All that are best by a rule of cost, the most sensitive first."""
    if not (costs := _costs(rule, prevalence)):
        return []
    saved = cutoffs.gains(curve, *costs)[:-1]
    return list(np.flatnonzero(saved == saved.max()))


def _costs(rule: CutoffRule, prevalence: float | None) -> tuple[float, float | None] | None:
    if rule.cost_ratio:
        return rule.cost_ratio, prevalence
    return cutoffs.YOUDEN if rule.rule == "youden" else None
