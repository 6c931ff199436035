"""The accuracy of a yes-or-no test, from its 2×2 table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from statreport.results import Estimate, Proportion, Ratio
from statreport.stats.arrays import Counts, Floats
from statreport.stats.curve import Curve
from statreport.stats.cutoffs import Cut
from statreport.stats.intervals import koopman, wilson
from statreport.stats.resampling import effective_size, share
from statreport.stats.sample import Sample


class Sizes(NamedTuple):
    """The denominators of the four proportions, or their effective sizes when rows are not independent."""

    positives: float
    negatives: float
    called_positive: float
    called_negative: float


@dataclass(frozen=True)
class Accuracy:
    tp: int
    fp: int
    fn: int
    tn: int
    sensitivity: Proportion
    specificity: Proportion
    ppv: Proportion
    npv: Proportion
    lr_positive: Ratio
    lr_negative: Ratio

    @property
    def counts(self) -> dict[str, int]:
        return {"tp": self.tp, "fp": self.fp, "fn": self.fn, "tn": self.tn}

    @property
    def measures(self) -> dict[str, Estimate]:
        """In the order of a table."""
        return {
            "sensitivity": self.sensitivity,
            "specificity": self.specificity,
            "lr_positive": self.lr_positive,
            "lr_negative": self.lr_negative,
            "ppv": self.ppv,
            "npv": self.npv,
        }

    @property
    def study_prevalence(self) -> float:
        return (self.tp + self.fn) / (self.tp + self.fn + self.fp + self.tn)


def accuracy_of(
    tp: int, fp: int, fn: int, tn: int, confidence: float, prevalence: float | None = None, sizes: Sizes | None = None
) -> Accuracy:
    """Neither group may be empty. Predictive values are those of the table, unless a `prevalence` is given."""
    m, n = tp + fn, fp + tn
    sizes = sizes or Sizes(m, n, tp + fp, fn + tn)
    lr_positive = koopman(tp / m, sizes.positives, fp / n, sizes.negatives, confidence)
    lr_negative = koopman(fn / m, sizes.positives, tn / n, sizes.negatives, confidence)
    if prevalence is None:
        ppv = wilson(tp, tp + fp, confidence, sizes.called_positive)
        npv = wilson(tn, fn + tn, confidence, sizes.called_negative)
    else:
        ppv, npv = risk_after(lr_positive, prevalence), complement(risk_after(lr_negative, prevalence))
    sensitivity, specificity = wilson(tp, m, confidence, sizes.positives), wilson(tn, n, confidence, sizes.negatives)
    return Accuracy(tp, fp, fn, tn, sensitivity, specificity, ppv, npv, lr_positive, lr_negative)


def accuracies_of(
    sample: Sample, cuts: Sequence[Cut], confidence: float, prevalence: float | None = None
) -> list[Accuracy]:
    """Of cuts held fixed. Where patients repeat, the intervals use the effective sizes that resampling them shows."""
    edges = np.union1d([0, len(sample.curve.values)], [(cut.start, cut.stop) for cut in cuts])
    sample = sample.merged(edges)
    merged = [Cut.between(edges.searchsorted(cut.start), edges.searchsorted(cut.stop), cut.outside) for cut in cuts]

    def tables(curve: Curve) -> Counts:
        tp, fp = (np.stack([cut.called(counts) for cut in merged], axis=-1) for counts in (curve.tp, curve.fp))
        return np.stack([tp, fp, curve.tp[..., :1] - tp, curve.fp[..., :1] - fp], axis=-1)

    draws = sample.draws_of(tables) if sample.is_clustered else None
    found = []
    for position, (tp, fp, fn, tn) in enumerate(tables(sample.curve).tolist()):
        sizes = None if draws is None else _sizes((tp, fp, fn, tn), draws[:, position].T, sample.rows_per_unit)
        found.append(accuracy_of(tp, fp, fn, tn, confidence, prevalence, sizes))
    return found


def _sizes(table: tuple[int, ...], draws: Floats, rows_per_unit: float) -> Sizes:
    def size(cell: int, other: int) -> float:
        drawn = share(draws[cell], draws[cell] + draws[other])
        return effective_size(table[cell], table[cell] + table[other], drawn, rows_per_unit)

    tp, fp, fn, tn = range(4)
    return Sizes(size(tp, fn), size(tn, fp), size(tp, fp), size(tn, fn))


def risk_after(ratio: Ratio, prevalence: float) -> Proportion:
    """Bayes' rule, for a likelihood ratio and the ends of its interval."""
    odds = (value * prevalence / (1 - prevalence) for value in (ratio.estimate, ratio.low, ratio.high))
    return Proportion(*(1.0 if math.isinf(value) else value / (1 + value) for value in odds))


def complement(value: Proportion) -> Proportion:
    return Proportion(1 - value.estimate, 1 - value.high, 1 - value.low)
