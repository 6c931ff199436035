"""The line that logistic regression would reach on an endless sample of two normal groups.

That line is wrong about equally many people in each group, and those people have the same mean x. Both conditions
are solved in logs, so they stay well scaled when the groups barely overlap or one of them is very rare.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from statreport.analyses.mixture.groups import NormalGroups, logistic

# Further apart than this many standard deviations, the tangent of the true logit is the line to eight digits.
FAR_APART = 1e4
_TOLERANCE = 1e-13
NODES, WEIGHTS = np.polynomial.legendre.leggauss(12)
_INTEGRATED_SDS = 10


@dataclass(frozen=True)
class BestLine:
    intercept: float
    slope: float


def best_line(groups: NormalGroups) -> BestLine:
    s0, s1 = groups.negative.sd, groups.positive.sd
    if s0 == s1:
        exact = groups.parabola()
        return BestLine(exact.intercept, exact.linear)
    if not groups.gap:
        return BestLine(groups.prior_logit, 0.0)
    # The line is sought as its height at the balance point, and its slope as a multiple of the true logit's there.
    z = abs(groups.gap) / (s0 + s1)
    tangent = abs(groups.gap) / s0 / s1
    height = groups.prior_logit + math.log(s0 / s1)

    def errors(height: float, slope: float) -> tuple[tuple[float, float], tuple[float, float]]:
        return _misjudged(height - slope * s0 * z, slope * s0), _misjudged(-height - slope * s1 * z, slope * s1)

    def gap_between_means(log_multiple: float) -> float:
        nonlocal height
        slope = tangent * math.exp(log_multiple)

        def gap_between_counts(trial: float) -> float:
            (negative, _), (positive, _) = errors(trial, slope)
            return negative - positive - groups.prior_logit

        height = _root(gap_between_counts, height)
        (_, w0), (_, w1) = errors(height, slope)
        # By Stein's lemma the misjudged lie slope × variance × w from their group's mean, towards the other group.
        return log_multiple + math.log(w0 * s0 / s1 + w1 * s1 / s0)

    slope = math.copysign(tangent * math.exp(_root(gap_between_means, 0.0) if z < FAR_APART else 0), groups.gap)
    return BestLine(height - slope * groups.balance_point, slope)


def _misjudged(mean: float, sd: float) -> tuple[float, float]:
    """Integrates p = logistic(t) over normal t, giving log E[p] less a constant, and E[p (1 − p)] / E[p].

    Gauss–Legendre panels surround the integrand's peak, and halve in width towards the step of the logistic curve.
    """
    peak = min(max(-mean / sd, 0.0), sd)
    t_at_peak = mean + sd * peak
    widths = 2.0 ** np.arange(max(0, math.ceil(math.log2(sd))) + 1)
    near_step = (np.concatenate([-widths, [0], widths]) - t_at_peak) / sd
    whole_sds = np.arange(-_INTEGRATED_SDS, _INTEGRATED_SDS + 1)
    edges = np.sort(np.concatenate([whole_sds, near_step[np.abs(near_step) < _INTEGRATED_SDS]]))
    halves = np.diff(edges)[:, None] / 2
    u = edges[:-1, None] + halves * (1 + NODES)
    t = t_at_peak + sd * u
    logs = -u * (peak + u / 2) - np.logaddexp(0, -t)
    mass = halves * WEIGHTS * np.exp(logs - logs.max())
    total = float(mass.sum())
    return math.log(total) + float(logs.max()) - peak**2 / 2, float((mass * logistic(-t)).sum()) / total


def _root(function: Callable[[float], float], start: float) -> float:
    """Finds where a function turns positive, by steps that double until they bracket it, then false position.

    The last call of the function is at the value returned. The whole line takes 4 ms, and importing scipy.optimize
    for it would take 250 ms.
    """
    a, at_a = start, function(start)
    b, at_b, step = a, at_a, -math.copysign(min(abs(at_a), 1.0), at_a)
    while at_a * at_b > 0:
        a, at_a, b, step = b, at_b, b + step, 2 * step
        at_b = function(b)
    while abs(at_b) > _TOLERANCE and abs(b - a) > _TOLERANCE * max(1.0, abs(b)):
        c = b - at_b * (b - a) / (at_b - at_a)
        at_c = function(c)
        # The Illinois rule: an end that stays loses half its weight, so both ends close in.
        a, at_a = (b, at_b) if at_c * at_b < 0 else (a, at_a / 2)
        b, at_b = c, at_c
    return b
