"""A scenario's results, or those of the groups that fit a column best."""

import math
from dataclasses import dataclass, replace

import numpy as np

from statreport.analyses.mixture.distributions import KINDS, LOG_ROOT_TWO_PI, Normal, made_of
from statreport.analyses.mixture.fit import MixtureFit, Unlabelled, fit_mixture
from statreport.analyses.mixture.groups import Groups, NormalGroups, logistic
from statreport.analyses.mixture.scenario import Scenario, scenario
from statreport.analyses.mixture.spec import LARGEST, MOST_SPREADS, MixtureSpec
from statreport.engine.analysis import Inputs
from statreport.errors import Refusal, quoted
from statreport.messages import tr
from statreport.results import Composite, Estimate, Proportion, inlined, unpublished, widened
from statreport.stats.arrays import Floats

FEWEST_ROWS = 10
_STRONG_BIC_DIFFERENCE = 6
# In spreads: the largest standard error of a mean at which intervals are shown, and the gap that counts as apart.
_LARGEST_ERROR_APART, _LARGEST_ERROR_OVERLAPPING, _APART = 0.2, 0.1, 3.5
# A value shapes the fit when it lies this many spreads from the nearer group and makes this share of its variance.
FAR_SPREADS, _TELLING_SHARE = 5, 0.1


@dataclass(frozen=True)
class GroupIntervals:
    mean: Estimate
    sd: Estimate


@dataclass(frozen=True)
class Intervals:
    negative: GroupIntervals
    positive: GroupIntervals
    prevalence: Proportion


@dataclass(frozen=True, kw_only=True)
class Fitted(Composite):
    sample: Unlabelled = inlined()
    scenario: Scenario = inlined()
    intervals: Intervals
    has_intervals: bool  # whether the report shows them
    log_likelihood: float
    bic_difference: float  # one group's BIC minus that of two: positive favours two
    one_group_fits: bool
    peaks: int
    far_value: bool  # whether an outlier has stretched one of the groups
    degenerate: bool = False
    errors: tuple[float, ...] = unpublished()
    is_weak_evidence: bool = unpublished()

    def as_reported(self) -> "Fitted":
        """The result without the intervals and standard errors that cannot be relied on."""
        if self.has_intervals:
            return self
        unknown = (math.nan,) * len(self.errors)
        return replace(self, intervals=_intervals(self.scenario.groups, unknown, math.nan), errors=unknown)


@dataclass(frozen=True)
class Degenerate(Composite):
    """Every start was discarded, so there are no groups to report."""

    sample: Unlabelled = inlined()
    negative: None = None
    positive: None = None
    prevalence: None = None
    auc: None = None
    degenerate: bool = True


Result = Scenario | Fitted | Degenerate


def run(spec: MixtureSpec, inputs: Inputs) -> Result:
    if spec.column:
        values = np.sort(inputs.table.complete([spec.column]).numbers(spec.column))
        _refuse_unfit(values, spec.column)
        return fitted_to(values, len(inputs.table) - len(values), spec, inputs.confidence)
    return scenario(_given_groups(spec), spec.at, spec.cutoff, spec.density_floor)


def _given_groups(spec: MixtureSpec) -> Groups:
    assert spec.negative and spec.positive and spec.prevalence
    negative, positive = (
        made_of([(KINDS[part.distribution](part.mean, part.sd), part.share) for part in group.as_parts()])
        for group in (spec.negative, spec.positive)
    )
    if isinstance(negative, Normal) and isinstance(positive, Normal):
        return NormalGroups(negative, positive, spec.prevalence)
    # Imported here, so that two normal groups do not wait for SciPy.
    from statreport.analyses.mixture.any_groups import AnyGroups

    groups = AnyGroups(negative, positive, spec.prevalence, spec.scale == "log")
    if groups.is_log and not groups.has_logarithms:
        problem = tr("A log scale has no place for the values below zero that these groups have.")
        raise Refusal(problem, tr("Remove scale, or give the groups distribution: lognormal."), key=("scale",))
    return groups.on_own_scale() if spec.scale == "auto" and (spec.cutoff is None or spec.cutoff > 0) else groups


def fitted_to(values: Floats, n_dropped: int, spec: MixtureSpec, confidence: float) -> Result:
    """Fits two groups to sorted values, and compares them with one."""
    sample, fit = fit_mixture(values, n_dropped)
    if fit is None:
        return Degenerate(sample)
    of_one_group = -sample.n * (math.log(sample.one_group.sd) + LOG_ROOT_TWO_PI + 0.5)
    # Two groups take three more parameters than one.
    bic_difference = 2 * (fit.log_likelihood - of_one_group) - 3 * math.log(sample.n)
    has_intervals = bic_difference > 0 and _is_well_determined(fit)
    intervals = _intervals(fit.groups, fit.errors, confidence)
    return Fitted(
        sample=sample,
        scenario=scenario(fit.groups, spec.at, spec.cutoff, spec.density_floor),
        intervals=_with_wider_spreads(intervals, fit.errors, confidence) if has_intervals else intervals,
        has_intervals=has_intervals,
        log_likelihood=fit.log_likelihood,
        bic_difference=bic_difference,
        one_group_fits=bic_difference <= 0,
        peaks=_peaks(fit.groups),
        far_value=any(_is_influential_outlier(fit.groups, float(end), sample.n) for end in values[[0, -1]]),
        errors=fit.errors,
        is_weak_evidence=bic_difference < _STRONG_BIC_DIFFERENCE,
    )


def _refuse_unfit(values: Floats, column: str) -> None:
    if len(values) < FEWEST_ROWS:
        problem = tr(
            "Two groups cannot be fitted to the {count} value(s) of {column}.", count=len(values), column=quoted(column)
        )
        raise Refusal(problem, tr("Use data with at least {fewest_rows} rows.", fewest_rows=FEWEST_ROWS), column=column)
    size = max(-values[0], values[-1])
    if values[-1] <= values[0] + size / MOST_SPREADS:
        problem = tr(
            "Every value of {column} is the same to twelve digits, so there are no groups to find.",
            column=quoted(column),
        )
        raise Refusal(problem, tr("Choose a column whose values vary, or measure from another origin."), column=column)
    if not 1 / LARGEST < size < LARGEST:
        problem = tr("The values of {column} are too large or too small to compute with.", column=quoted(column))
        raise Refusal(problem, tr("Express them in other units."), column=column)


@np.errstate(over="ignore", invalid="ignore")
def _intervals(groups: Groups, errors: tuple[float, ...], confidence: float) -> Intervals:
    """Wald intervals: on the log scale for a spread, and on the logit scale for the share."""
    # Imported here, so that a scenario does not wait for SciPy.
    from statreport.stats.distributions import critical_value

    margins = critical_value(confidence) * np.outer(errors, [-1, 1])
    negative, positive = (
        GroupIntervals(Estimate(g.mean, *(g.mean + of_mean).tolist()), Estimate(g.sd, *(g.sd * np.exp(of_sd)).tolist()))
        for (g, _), of_mean, of_sd in zip(groups.weighted, margins[0:4:2], margins[1:4:2], strict=True)
    )
    share = Proportion(groups.prevalence, *logistic(groups.prior_logit + margins[4]).tolist())
    return Intervals(negative, positive, share)


def _with_wider_spreads(found: Intervals, errors: tuple[float, ...], confidence: float) -> Intervals:
    """A fitted spread is biased low, so each is widened to the χ² interval of a sample that is as informative."""
    from scipy.special import chdtri

    def wider(group: GroupIntervals, error: float) -> GroupIntervals:
        size, tail = 1 / (2 * error**2), (1 - confidence) / 2
        low, high = (group.sd.estimate * math.sqrt(size / chdtri(size - 1, p)) for p in (tail, 1 - tail))
        return replace(group, sd=widened(group.sd, low, high))

    return replace(found, negative=wider(found.negative, errors[1]), positive=wider(found.positive, errors[3]))


def _is_well_determined(fit: MixtureFit) -> bool:
    """Whether the likelihood is close enough to a parabola for Wald's intervals."""
    low, high, errors = fit.groups.negative, fit.groups.positive, fit.errors
    are_apart = high.mean - low.mean >= _APART * math.hypot(low.sd, high.sd) / math.sqrt(2)
    largest = _LARGEST_ERROR_APART if are_apart else _LARGEST_ERROR_OVERLAPPING
    return max(errors[0] / low.sd, errors[2] / high.sd) < largest


def _peaks(groups: NormalGroups) -> int:
    """Counts the modes: there are two if the fitted density dips between the means."""
    x = np.linspace(groups.negative.mean, groups.positive.mean, 2001)
    density = groups.density(x)
    lower_flank = np.minimum(np.maximum.accumulate(density), np.maximum.accumulate(density[::-1])[::-1])
    return 2 if (density < lower_flank * (1 - 1e-9)).any() else 1


def _is_influential_outlier(groups: NormalGroups, value: float, n: int) -> bool:
    spreads, share = min((abs(value - group.mean) / group.sd, share) for group, share in groups.weighted)
    return spreads > FAR_SPREADS and spreads**2 > _TELLING_SHARE * share * n
