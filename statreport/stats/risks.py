"""Predicted risks set against outcomes: their mean error, and the net benefit of acting on them."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from statreport.results import Exact, Score, Share
from statreport.stats.arrays import Floats
from statreport.stats.curve import Curve
from statreport.stats.logistic import risk_at

_THRESHOLDS_DRAWN = 95
_HIGHEST_THRESHOLD_DRAWN = 0.95


@dataclass(frozen=True)
class Risks:
    """A curve of scores, and the rising functions that turn scores into risks and into logits."""

    curve: Curve
    risk_of: Callable[[Floats], Floats]
    logit_of: Callable[[Floats], Floats]

    @staticmethod
    def of_probabilities(curve: Curve) -> "Risks":
        return Risks(curve, np.asarray, special.logit)

    @staticmethod
    def of_logits(curve: Curve, logit_of: Callable[[Floats], Floats] = np.asarray) -> "Risks":
        return Risks(curve, lambda scores: risk_at(logit_of(scores)), logit_of)

    @property
    def prevalence(self) -> float:
        return self.curve.n_positive / self.curve.n_rows


@dataclass(frozen=True)
class Errors:
    brier: Score
    mean_risk: Share
    gap: Score  # between the two groups' mean risks, which is Tjur's R²


@dataclass(frozen=True)
class NetBenefit:
    """True positives per patient, less false positives weighted by the odds of the threshold (Vickers and Elkin)."""

    threshold: Exact
    model: float
    treat_all: float
    tp: int
    fp: int


def errors_of(risks: Risks) -> Errors:
    curve, sums = risks.curve, np.zeros(3)
    for piece in curve.pieces():
        risk, positives, negatives = risks.risk_of(piece.values), piece.positives * 1.0, piece.negatives * 1.0
        sums += positives @ np.square(1 - risk) + negatives @ np.square(risk), positives @ risk, negatives @ risk
    squares, of_positives, of_negatives = sums.tolist()
    gap = of_positives / curve.n_positive - of_negatives / curve.n_negative
    return Errors(Score(squares / curve.n_rows), Share((of_positives + of_negatives) / curve.n_rows), Score(gap))


def net_benefits(risks: Risks, thresholds: Sequence[float]) -> tuple[NetBenefit, ...]:
    """Treating where the risk is at least the threshold."""
    curve = risks.curve

    def at(threshold: float) -> NetBenefit:
        level = bisect_left(curve.values, threshold, key=lambda score: float(risks.risk_of(score)))
        tp, fp, odds = int(curve.tp[level]), int(curve.fp[level]), threshold / (1 - threshold)
        treat_all = (curve.n_positive - curve.n_negative * odds) / curve.n_rows
        return NetBenefit(Exact(threshold), (tp - fp * odds) / curve.n_rows, treat_all, tp, fp)

    return tuple(map(at, thresholds))


def decision_curve(risks: Risks, wanted: Sequence[float] = ()) -> tuple[NetBenefit, ...]:
    """At round thresholds, as far as the risks or the `wanted` thresholds reach."""
    usual = max(float(risks.risk_of(risks.curve.quantiles([0.99]))[0]), 2 * risks.prevalence)
    highest = max([min(usual, _HIGHEST_THRESHOLD_DRAWN), *wanted])
    steps = (multiple * 10.0**power for power in range(-12, 0) for multiple in (1, 2, 5))
    step = next(step for step in steps if highest / step < _THRESHOLDS_DRAWN + 5)
    grid = np.round(step * np.arange(1, int(highest / step + 1e-9) + 1), 14)
    return net_benefits(risks, sorted({*grid[grid < 1].tolist(), *wanted}))


def useful_range(curve: Sequence[NetBenefit]) -> tuple[float, float] | None:
    """The longest run of thresholds at which the model beats both treating everybody and treating nobody."""
    better = np.array([False, *(point.model > max(point.treat_all, 0) + 1e-12 for point in curve), False])
    starts, stops = np.flatnonzero(better[1:] != better[:-1]).reshape(-1, 2).T
    if not len(starts):
        return None
    longest = int(np.argmax(stops - starts))
    return curve[starts[longest]].threshold, curve[stops[longest] - 1].threshold
