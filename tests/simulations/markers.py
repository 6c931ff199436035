"""The tests and intervals of markers, 2×2 tables, validations, mixtures and their subgroups, where the truth is known.

Unless a setting says otherwise, the negative group is standard normal and the positive one normal with spread `sd`.
"""

from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import numpy as np
from scipy.special import ndtr, ndtri

from statreport.analyses.diagnostic.compute import compared
from statreport.analyses.diagnostic.cutoffs import Cutoff, CutoffFinder
from statreport.analyses.diagnostic.report import share_of
from statreport.analyses.diagnostic.scale import MarkerScale
from statreport.analyses.diagnostic.spec import CutoffRule, ZoneRules
from statreport.analyses.diagnostic.zones import zones_of
from statreport.analyses.mixture.compute import Fitted, fitted_to
from statreport.analyses.mixture.spec import MixtureSpec
from statreport.engine.analysis import Comparable
from statreport.engine.subgroup_tests import comparison_of
from statreport.evaluation.marker import curves_and_shape, risk_along
from statreport.results import as_reported
from statreport.spec.base import Resampling
from statreport.stats import calibration, roc
from statreport.stats.accuracy import accuracy_of
from statreport.stats.curve import curve_of
from statreport.stats.log_scale import log_range_of
from statreport.stats.paired import paired_sample
from statreport.stats.predictions import predictions_of
from statreport.stats.sample import sample_of
from statreport.stats.turning import turn_of
from tests.simulations.harness import Check, Setting, covers, rejects

LEVEL = 0.95
VISITS, LIKENESS = 4, 0.7  # of a patient who repeats, and the correlation between them


def shift(area, sd=1.0):
    return ndtri(area) * np.hypot(1, sd)


def noise(random, m, n, repeated=False):
    """Standard normal values, with each row's outcome and patient."""
    if not repeated:
        return random.normal(size=m + n), np.arange(m + n) < m, None
    patients = np.repeat(np.arange(m + n), VISITS)
    own = random.normal(size=m + n)[patients]
    return LIKENESS**0.5 * own + (1 - LIKENESS) ** 0.5 * random.normal(size=len(own)), patients < m, patients


def marked(z, y, area, sd=1.0):
    return np.where(y, shift(area, sd) + sd * z, z)


def drawn(random, m, n, area, sd=1.0, repeated=False):
    z, y, patients = noise(random, m, n, repeated)
    return sample_of(marked(z, y, area, sd), y, patients)


def finder_of(sample):
    return CutoffFinder(sample, MarkerScale("x", sample.curve, False, {}), LEVEL, None)


def named(method, repeated):
    return f"{method}, with `patient`" if repeated else method


def ends(low, high):
    return SimpleNamespace(low=low, high=high)


def areas(m, n, area, sd, random, repeated=False):
    yield covers(named("area", repeated), roc.estimated_area(drawn(random, m, n, area, sd, repeated), LEVEL), area)


def partial_areas(m, n, area, sd, low, random, repeated=False):
    rates = (np.arange(2000) + 0.5) / 2000 * (1 - low)
    truth = (1 - low) * ndtr((shift(area, sd) + ndtri(rates)) / sd).mean()
    found = roc.estimated_partial_area(drawn(random, m, n, area, sd, repeated), (low, 1), LEVEL)
    yield covers(named("partial area", repeated), found, truth)


def band(m, n, area, random):
    found = roc.band_of(drawn(random, m, n, area).curve, LEVEL)
    for at in (6, 18, 30):
        truth = ndtr(shift(area) + ndtri(found.x[at]))
        yield covers("ROC band, at a point", ends(found.low[at], found.high[at]), truth)


def pairs(m, n, first, second, sd, random, repeated=False):
    """The markers correlate by 0.6, and only the first has the spread `sd`."""
    u, y, patients = noise(random, m, n, repeated)
    v = 0.6 * u + 0.8 * noise(random, m, n, repeated)[0]
    both = (paired_sample(x, y, patients)[1] for x in (marked(u, y, first, sd), marked(v, y, second)))
    found = as_reported(compared(("a", "b"), len(y), *both, LEVEL))
    yield covers(named("difference of two markers' areas", repeated), found.difference, first - second)
    if first == second:
        yield rejects(named("two markers' areas", repeated), found.p)


def accuracy_checks(found, sensitivity, specificity, share, how):
    ill, well = share * sensitivity, (1 - share) * specificity
    yield covers(f"sensitivity{how}", found.sensitivity, sensitivity)
    yield covers(f"specificity{how}", found.specificity, specificity)
    yield covers(f"positive predictive value{how}", found.ppv, ill / (ill + 1 - share - well))
    yield covers(f"negative predictive value{how}", found.npv, well / (well + share - ill))
    yield covers(f"positive likelihood ratio{how}", found.lr_positive, sensitivity / (1 - specificity))
    yield covers(f"negative likelihood ratio{how}", found.lr_negative, (1 - sensitivity) / specificity)


def tables(m, n, sensitivity, specificity, random):
    """With a stated prevalence, a predictive value covers exactly when its likelihood ratio does."""
    tp, tn = random.binomial([m, n], [sensitivity, specificity]).tolist()
    yield from accuracy_checks(accuracy_of(tp, n - tn, m - tp, tn, LEVEL), sensitivity, specificity, m / (m + n), "")


def repeated_tables(m, n, area, random):
    [found] = finder_of(drawn(random, m, n, area, repeated=True)).cutoffs([CutoffRule(value=shift(area) / 2)], None)
    truth = ndtr(shift(area) / 2)
    yield from accuracy_checks(found, truth, truth, m / (m + n), ", with `patient`")


def chosen(m, n, area, random):
    """The truth is the accuracy, in new patients, of the threshold that was found."""
    rules = [CutoffRule(rule="youden"), CutoffRule(sensitivity=0.9)]
    found = finder_of(drawn(random, m, n, area)).cutoffs(rules, Resampling(bootstrap=200))
    bests = shift(area) / 2, shift(area) + ndtri(0.1)
    for cutoff, best, how in zip(found, bests, ("Youden's cutoff", "a target sensitivity"), strict=True):
        assert isinstance(cutoff, Cutoff)
        sensitivity, specificity = ndtr(shift(area) - cutoff.threshold), ndtr(cutoff.threshold)
        yield from accuracy_checks(cutoff, sensitivity, specificity, m / (m + n), f" at {how}")
        yield covers(f"corrected sensitivity at {how}", cutoff.validation.sensitivity, sensitivity)
        yield covers(f"corrected specificity at {how}", cutoff.validation.specificity, specificity)
        spread = cutoff.validation.threshold if cutoff.validation.has_sound_range else None
        yield covers(f"range of resampled thresholds at {how}", spread, best)


def searched(m, n, area, sd, rule, random):
    """`rule` is two_sided, or a ratio of costs."""
    how, rule = (
        ("a two-sided rule", CutoffRule(rule=rule))
        if rule == "two_sided"
        else ("least cost", CutoffRule(cost_ratio=rule))
    )
    [found] = finder_of(drawn(random, m, n, area, sd)).cutoffs([rule], None)
    if isinstance(found, Cutoff):
        region = found.positive_when
        ends = np.array([-np.inf if region.low is None else region.low, np.inf if region.high is None else region.high])
        hits, alarms = (abs(region.outside - np.diff(ndtr(z)).item()) for z in ((ends - shift(area, sd)) / sd, ends))
        if 0 < alarms < 1:
            yield from accuracy_checks(found, hits, 1 - alarms, m / (m + n), f" at {how}")


ZONE_RULES = {
    "targets": ZoneRules(rule_out={"sensitivity": 0.98}, rule_in={"specificity": 0.95}),
    "loose targets": ZoneRules(rule_out={"sensitivity": 0.9}, rule_in={"specificity": 0.9}),
    "Youden": ZoneRules(rule_out={"sensitivity": 0.95}, rule_in="youden"),
    "costs": ZoneRules(rule_out={"cost_ratio": 10}, rule_in={"cost_ratio": 0.5}),
}


def zones(m, n, area, rules, prevalence, random, repeated=False):
    """The truth is that of the zones that were found, in new patients."""
    finder = replace(finder_of(drawn(random, m, n, area, repeated=repeated)), prevalence=prevalence)
    share, how = prevalence or m / (m + n), " at a stated prevalence" if prevalence else ""
    for name, band in zones_of(ZONE_RULES[rules], finder, None).by_name.items():
        edges = np.array([-np.inf if band.low is None else band.low, np.inf if band.high is None else band.high])
        ill, well = (np.diff(ndtr(z)).item() for z in (edges - shift(area), edges))
        both, zone = share * ill + (1 - share) * well, f"a searched {name.replace('_', '-')} zone{how}"
        yield covers(named(f"share of {zone}", repeated), band.share, both)
        yield covers(named(f"risk in {zone}", repeated), band.risk, share * ill / both)
        yield covers(named(f"likelihood ratio of {zone}", repeated), band.likelihood_ratio, ill / well)


def logits(m, n, area, random, repeated=False):
    """With equal spreads the logit is straight. Reports show `logit_curvature` only as a part of `bend_p`."""
    views, form = curves_and_shape(drawn(random, m, n, area, repeated=repeated), LEVEL)
    slope = shift(area)
    yield rejects(named("non-linearity of a marker's logit", repeated), form.bend_p)
    yield Check(named("turn of the risk", repeated), True, form.turn is not None)
    line = form.line
    yield covers(named("a marker's odds ratio", repeated), line and line.odds_ratio, line and np.exp(slope * line.per))
    for at in (15, 30, 45):
        curve = views.flexible
        truth = curve and np.log(m / n) + slope * curve.x[at] - slope**2 / 2
        method = named("flexible logit, at a point", repeated)
        yield covers(method, curve and ends(curve.low[at], curve.high[at]), truth)


def log_logits(m, n, area, below, random, repeated=False):
    """A log-normal marker, whose logit is straight in log x. The share `below` of the negative group reads as 0."""
    z, y, patients = noise(random, m, n, repeated)
    logs = marked(z, y, area)
    sample = sample_of(np.where(logs < ndtri(below), 0, np.exp(2 * logs)), y, patients)
    span = log_range_of(sample.curve, {}, {})
    form = risk_along(sample, LEVEL, True, False, span.measured, np.zeros(1))[1].form
    yield rejects(named("non-linearity of a marker's logit on the log scale", repeated), form.bend_p)
    found = form.line and form.line.odds_ratio
    yield covers(named("a marker's odds ratio per doubling", repeated), found, 2 ** (shift(area) / 2))


def step(m, n, random):
    x = random.normal(size=m + n)
    y = random.random(m + n) < np.where(x > 1.2, 0.9, m / (m + n))
    yield Check("turn of the risk", True, turn_of(curve_of(x, y)) is not None)


def calibrated(random, m, n, area, repeated):
    """The risks are the true ones, and the number of events varies about `m`."""
    m_drawn = int(np.clip(random.binomial(m + n, m / (m + n)), 1, m + n - 1))
    z, y, patients = noise(random, m_drawn, n + m - m_drawn, repeated)
    slope = shift(area)
    return predictions_of(np.log(m / n) + slope * marked(z, y, area) - slope**2 / 2, y, patients)


CALIBRATION = (("intercept", calibration.calibration_intercept, 0), ("slope", calibration.calibration_slope, 1))


def calibrations(m, n, area, random, repeated=False):
    rows = calibrated(random, m, n, area, repeated)
    for name, method, ideal in CALIBRATION:
        yield covers(named(f"calibration {name}", repeated), method(rows, LEVEL), ideal)
    curve = calibration.smooth(rows, LEVEL)
    for at in (15, 30, 45):
        found = curve and ends(curve.low[at], curve.high[at])
        yield covers(named("calibration curve, at a point", repeated), found, curve and curve.x[at])


def between(method, items, differences=True):
    """Every subgroup comes from the same population."""
    found = all(items) and comparison_of(items[0], {str(i): item for i, item in enumerate(items)}, LEVEL, True)
    test = found.heterogeneity if found else None
    yield rejects(f"subgroups' {method}", test and test.p)
    if differences:
        yield covers(f"difference of two subgroups' {method}", test and found.pairs[0].difference, 0)


def subgroup_areas(sizes, area, sd, random, repeated=False):
    samples = [drawn(random, m, n, area, sd, repeated) for m, n in sizes]
    found = [(roc.estimated_area(sample, LEVEL), sample.units) for sample in samples]
    items = [Comparable("", area, se=roc.se_between_groups(area, units)) for area, units in found]
    yield from between(named("areas", repeated), items)


def subgroup_shares(sizes, sensitivity, random, repeated=False):
    rule = CutoffRule(value=shift(0.8) - ndtri(sensitivity))
    found = [finder_of(drawn(random, m, m, 0.8, repeated=repeated)).cutoffs([rule], None)[0] for m in sizes]
    items = [share_of("", cutoff.sensitivity, cutoff.sizes.positives) for cutoff in found]
    yield from between(named("sensitivities or specificities", repeated), items)


def subgroup_calibrations(sizes, area, random):
    groups = [calibrated(random, m, n, area, False) for m, n in sizes]
    for name, method, _ in CALIBRATION:
        found = [method(rows, LEVEL) for rows in groups]
        yield from between(f"calibration {name}s", [value and Comparable("", value, se=value.se) for value in found])


def mixed(random, n, share, gap, sd):
    """None where the report shows no intervals."""
    values = np.where(random.random(n) < share, random.normal(gap, sd, n), random.normal(size=n))
    found = fitted_to(np.sort(values), 0, MixtureSpec.model_construct(), LEVEL)
    return found if isinstance(found, Fitted) and found.has_intervals else None


def mixtures(n, share, gap, sd, random):
    found = mixed(random, n, share, gap, sd)
    shown = found and found.intervals
    yield covers("a mixture's lower mean", shown and shown.negative.mean, 0)
    yield covers("a mixture's higher mean", shown and shown.positive.mean, gap)
    yield covers("a mixture's lower group's spread", shown and shown.negative.sd, 1)
    yield covers("a mixture's higher group's spread", shown and shown.positive.sd, sd)
    yield covers("a mixture's share", shown and shown.prevalence, share)


def subgroup_mixtures(sizes, share, gap, random):
    fits = [mixed(random, n, share, gap, 1) for n in sizes]
    yield from between("mixture means", [f and Comparable("", f.intervals.positive.mean, se=f.errors[2]) for f in fits])
    shares = [
        f and Comparable("", f.intervals.prevalence, se=f.errors[4] * f.prevalence * (1 - f.prevalence)) for f in fits
    ]
    yield from between("mixture shares", shares)


def settings(study, name, repeats, *cases, repeated=False):
    """`name` is filled with each case."""
    keys = {"repeated": True} if repeated else {}
    return [Setting(name.format(*case), partial(study, *case, **keys), repeats) for case in cases]


class Sizes(tuple):
    """Those of some subgroups."""

    def __str__(self):
        return " against ".join(" + ".join(map(str, np.atleast_1d(size))) for size in self)


def against(*sizes):
    return Sizes(sizes)


ROWS, PATIENTS = "{} + {}, area {}", "{} + {} patients, area {}"
SPREAD = ROWS + ", spread {}"
# fmt: off
SETTINGS = [
    *settings(areas, SPREAD, 2000, (5, 500, 0.6, 2), (5, 500, 0.97, 2), (15, 15, 0.9, 1), (50, 500, 0.97, 2),
              (100, 100, 0.97, 0.5), (100, 1000, 0.97, 2), (100, 1000, 0.99, 2), (100, 1000, 0.98, 3),
              (200, 1000, 0.96, 3)),
    *settings(areas, PATIENTS + ", spread {}", 400, (4, 8, 0.75, 1), (8, 40, 0.9, 2), repeated=True),
    *settings(partial_areas, SPREAD + ", specificity from {}", 400, (10, 10, 0.99, 1, 0.9), (8, 100, 0.9, 2, 0.8),
              (100, 20, 0.75, 1, 0.9), (30, 60, 0.6, 0.5, 0.95), (100, 500, 0.99, 2, 0.8)),
    *settings(partial_areas, PATIENTS + ", spread {}, specificity from {}", 300, (8, 20, 0.9, 1, 0.8), repeated=True),
    *settings(band, ROWS, 500, (10, 100, 0.8), (300, 300, 0.8)),
    *settings(pairs, ROWS + " and {}, spread {}", 1500, (5, 100, 0.7, 0.7, 1), (5, 100, 0.95, 0.8, 1),
              (15, 150, 0.95, 0.95, 2), (15, 150, 0.99, 0.95, 1), (30, 300, 0.95, 0.95, 2), (30, 30, 0.97, 0.9, 2),
              (50, 300, 0.99, 0.95, 1), (30, 300, 0.97, 0.97, 3), (35, 500, 0.98, 0.98, 2), (50, 500, 0.97, 0.97, 3),
              (60, 600, 0.98, 0.98, 2), (100, 1000, 0.98, 0.98, 3), (200, 2000, 0.99, 0.99, 3), (30, 300, 0.7, 0.7, 3),
              (30, 30, 0.8, 0.8, 2), (40, 400, 0.85, 0.85, 3), (100, 1000, 0.93, 0.93, 3), (35, 300, 0.85, 0.6, 3)),
    *settings(pairs, PATIENTS + " and {}, spread {}", 300, (6, 12, 0.75, 0.75, 1), (30, 30, 0.75, 0.75, 1),
              repeated=True),
    *settings(tables, "{} + {}, sensitivity {}, specificity {}", 1500, (15, 100, 0.99, 0.9), (10, 300, 0.984, 0.8),
              (100, 15, 0.8, 0.99), (5, 20, 0.6, 0.6), (50, 50, 0.989, 0.989), (20, 200, 0.5, 0.95)),
    *settings(repeated_tables, PATIENTS, 400, (5, 10, 0.8), (10, 40, 0.97)),
    *settings(chosen, ROWS, 500, (15, 15, 0.6), (10, 100, 0.75), (30, 30, 0.9), (100, 100, 0.6),
              (30, 200, 0.8), (100, 100, 0.72), (100, 100, 0.87), (50, 300, 0.9), (500, 500, 0.7),
              (200, 200, 0.52), (1000, 1000, 0.5), (150, 150, 0.85)),
    *settings(searched, SPREAD + ", `{}`", 500, (300, 300, 0.5, 2.4, "two_sided"), (200, 200, 0.5, 3, "two_sided"),
              (200, 200, 0.5, 1.1, "two_sided"), (10, 40, 0.6, 2, "two_sided")),
    *settings(searched, SPREAD + ", cost ratio {}", 500, (40, 1000, 0.8, 1, 1), (100, 100, 0.75, 1, 4),
              (15, 15, 0.6, 1, 2)),
    *settings(zones, ROWS + ", zones by {}", 500, (15, 15, 0.75, "targets", None), (10, 100, 0.9, "targets", None),
              (60, 400, 0.9, "targets", None), (300, 300, 0.55, "targets", None), (40, 200, 0.97, "targets", None),
              (200, 30, 0.8, "targets", None), (30, 200, 0.96, "loose targets", None),
              (100, 100, 0.96, "loose targets", None), (50, 300, 0.7, "loose targets", None),
              (30, 200, 0.8, "Youden", None), (200, 200, 0.55, "Youden", None), (40, 200, 0.8, "costs", None),
              (20, 20, 0.96, "loose targets", None)),
    *settings(zones, ROWS + ", zones by {}, prevalence {}", 500, (15, 15, 0.75, "targets", 0.3),
              (100, 100, 0.9, "targets", 0.05), (50, 50, 0.96, "loose targets", 0.5),
              (20, 20, 0.96, "loose targets", 0.5)),
    *settings(zones, PATIENTS + ", zones by {}", 200, (10, 40, 0.85, "targets", None), repeated=True),
    *settings(logits, ROWS, 500, (5, 50, 0.75), (10, 10, 0.75), (15, 45, 0.9), (30, 300, 0.8)),
    *settings(logits, ROWS, 1500, (20, 20, 0.6)),
    *settings(logits, PATIENTS, 300, (5, 10, 0.7), (12, 30, 0.75), repeated=True),
    *settings(log_logits, ROWS + ", {:.0%} at zero", 1000, (10, 10, 0.75, 0), (8, 80, 0.75, 0.3), (30, 300, 0.9, 0.5)),
    *settings(log_logits, PATIENTS + ", {:.0%} at zero", 300, (12, 30, 0.75, 0.3), repeated=True),
    *settings(step, "{} + {}, a flat risk that steps up", 500, (50, 950)),
    *settings(calibrations, ROWS, 500, (5, 45, 0.75), (15, 15, 0.9), (20, 300, 0.8)),
    *settings(calibrations, PATIENTS, 500, (5, 10, 0.75), (6, 34, 0.8), (15, 45, 0.8), repeated=True),
    *settings(subgroup_areas, "{}, area {}, spread {}", 1500, (against((15, 45), (150, 450)), 0.95, 1),
              (against((5, 50), (150, 450)), 0.7, 2), (against((20, 200), (150, 450)), 0.95, 2),
              (against((100, 500), (1000, 1000)), 0.98, 3),
              (against((10, 30), (15, 15), (30, 200), (120, 120)), 0.9, 2)),
    *settings(subgroup_areas, "{} patients, area {}, spread {}", 300, (against((5, 10), (20, 30)), 0.8, 1),
              repeated=True),
    *settings(subgroup_shares, "{} cases, sensitivity {}", 500, (against(8, 150), 0.9), (against(60, 200), 0.7),
              (against(5, 12, 100), 0.9), (against(20, 30, 100), 0.6)),
    *settings(subgroup_shares, "{} patients, sensitivity {}", 300, (against(6, 30), 0.75), repeated=True),
    *settings(subgroup_calibrations, "{}, area {}", 500, (against((8, 32), (100, 300)), 0.8)),
    *settings(mixtures, "{} values, share {}, means {} apart, spread {}", 600, (70, 0.5, 4.5, 1),
              (300, 0.3, 3.5, 1)),
    *settings(mixtures, "{} values, share {}, means {} apart, spread {}", 200, (150, 0.2, 5, 2), (300, 0.3, 3, 1),
              (1000, 0.3, 2.2, 1), (5000, 0.3, 2.8, 1)),
    *settings(subgroup_mixtures, "{} values, share {}, means {} apart", 200, (against(100, 300), 0.4, 4)),
]
# fmt: on
