"""How often the intervals of `diagnostic` cover the truth, and how often it says that the risk turns.

    python tests/simulations/diagnostic.py [STUDIES]

Prints the tables of docs/methods/diagnostic.md, and exits with 1 if a target is missed.
"""

import itertools
import sys

import numpy as np
from scipy.special import ndtr, ndtri

from statreport.analyses.diagnostic.cutoffs import Judge
from statreport.analyses.diagnostic.scale import Scale
from statreport.analyses.diagnostic.spec import CutoffRule
from statreport.spec.base import Resampling
from statreport.stats import roc
from statreport.stats.curve import curve_of
from statreport.stats.sample import Sample, sample_of
from statreport.stats.turning import turn_of, turning_edges

SIZES = [(5, 500), (15, 15), (15, 100), (30, 30), (50, 500), (100, 100), (100, 1000), (300, 300)]
AREAS = [0.6, 0.75, 0.9, 0.97]
SPREADS = [0.5, 1, 2]
YOUDEN = CutoffRule(rule="youden")


def normal(rng, m, n, mean, sd=1.0):
    """The negative group is standard normal."""
    return np.concatenate([rng.normal(mean, sd, m), rng.normal(size=n)]), np.arange(m + n) < m


def covers(interval, truth):
    return interval.low <= truth <= interval.high


def show(*cells):
    print("|", " | ".join(f"{cell:.1%}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def area_coverage(rng, studies):
    show("positive + negative", "auto, lowest", "auto, mean", "wald, lowest")
    everywhere = []
    for m, n in SIZES:
        rates = []
        for area, sd in itertools.product(AREAS, SPREADS):
            samples = (Sample(curve_of(*normal(rng, m, n, ndtri(area) * np.hypot(1, sd), sd))) for _ in range(studies))
            found = [roc.estimated_area(sample, 0.95) for sample in samples]
            rates.append(
                np.mean([(covers(a, area), abs(a.estimate - area) <= ndtri(0.975) * a.se) for a in found], axis=0)
            )
        auto, wald = np.transpose(rates)
        show(f"{m} + {n}", auto.min(), auto.mean(), wald.min())
        everywhere += list(auto)
    show("all", min(everywhere), np.mean(everywhere), "")
    return min(everywhere) >= 0.9 and 0.94 <= np.mean(everywhere) <= 0.98


def turning(rng, studies):
    def rate(draw, *arguments):
        return np.mean([turn_of(curve_of(*draw(*arguments))) is not None for _ in range(studies)])

    def log_normal(m, n):
        x, y = normal(rng, m, n, 1)
        return np.exp(x), y

    def score(m, n):
        y = np.arange(m + n) < m
        return 1.0 * rng.binomial(4, 0.4 + 0.15 * y), y

    def flat_then_high(m, n):
        x = rng.normal(size=m + n)
        return x, rng.random(m + n) < np.where(x > 1.2, 0.9, m / (m + n))

    never = {
        "no effect": lambda m, n: normal(rng, m, n, 0),
        "normal, equal spreads": lambda m, n: normal(rng, m, n, 0.5),
        "log-normal": log_normal,
        "score from 0 to 4": score,
        "flat, then a step up": flat_then_high,
    }
    sizes = [(25, 25), (100, 100), (50, 950), (1000, 1000)]
    show("true logit", *(f"{m} + {n}" for m, n in sizes))
    false_alarms = {name: [rate(draw, *size) for size in sizes] for name, draw in never.items()}
    for name, rates in false_alarms.items():
        show(name, *rates)
    # The second is N(2, 0.8²) against N(1, 0.3²), in units of the negative group.
    power = rate(normal, rng, 100, 100, 0.5, 2.5), rate(normal, rng, 600, 400, 1 / 0.3, 0.8 / 0.3)
    show("found: N(0.5, 2.5²) at 100 + 100, and two-sided at 600 + 400", *power)
    return np.max(list(false_alarms.values())) <= 0.05 and min(power) >= 0.8


def optimism(rng, studies):
    show("in each group", "excess, apparent", "excess, corrected")
    for size in (30, 100):
        excess = []
        for _ in range(studies // 4):
            sample = sample_of(*normal(rng, size, size, 1))
            judge = Judge(sample, Scale("x", sample.curve, False, {}), 0.95, None)
            [cutoff] = judge.cutoffs([YOUDEN], Resampling(bootstrap=200))
            truth = ndtr(1 - cutoff.threshold) + ndtr(cutoff.threshold)
            excess.append(
                [(c.sensitivity.estimate + c.specificity.estimate - truth) / 2 for c in (cutoff, cutoff.validation)]
            )
        show(size, *np.mean(excess, axis=0))


def band_coverage(rng, studies):
    show("in each group", "band, lowest", "band, mean")
    for size in (30, 300):
        bands = [roc.band_of(curve_of(*normal(rng, size, size, 1.2)), 0.95) for _ in range(studies)]
        truth = ndtr(1.2 + ndtri(bands[0].fpr))
        rates = np.mean([(band.low <= truth) & (truth <= band.high) for band in bands], axis=0)[1:-1]
        show(size, rates.min(), rates.mean())


def repeated_visits(rng, studies):
    """80 patients seen four times, with a correlation of 0.7 between visits."""
    patients = np.repeat(np.arange(80), 4)
    show("resampled", "area", "sensitivity", "turn with no effect")
    for name, ids in (("rows", None), ("patients", patients)):
        found = []
        for _ in range(studies // 4):
            y = (rng.random(80) < 0.4)[patients]
            noise = 0.7**0.5 * rng.normal(size=80)[patients] + 0.3**0.5 * rng.normal(size=320)
            sample, useless = sample_of(noise + y, y, ids), sample_of(noise, y, ids)
            [cutoff] = Judge(sample, Scale("x", sample.curve, False, {}), 0.95, None).cutoffs(
                [CutoffRule(value=0.5)], None
            )
            edges = turning_edges(useless.curve)
            turn = turn_of(useless.curve.merged(edges), useless.draws_at(edges))
            area = roc.estimated_area(sample, 0.95)
            found.append([covers(area, ndtr(0.5**0.5)), covers(cutoff.sensitivity, ndtr(0.5)), turn is not None])
        show(name, *np.mean(found, axis=0))


def main(studies):
    met = []
    for seed, part in enumerate((area_coverage, turning, optimism, band_coverage, repeated_visits)):
        met.append(part(np.random.default_rng(seed), studies))
        print()
    return 0 if all(met[:2]) else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
