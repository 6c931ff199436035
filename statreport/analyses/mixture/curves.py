"""The series of numbers that the five panels draw. templates/scripts/mixture.js gives the same from its own grid."""

import math
from collections.abc import Iterable

import numpy as np

from statreport.analyses.mixture.groups import Groups, logistic
from statreport.analyses.mixture.scenario import Scenario
from statreport.stats.arrays import Floats

# A density is left out below this share of its peak, so that its name stays beside it wherever it is moved.
FAINTEST = 1e-3
_SPREADS = np.linspace(-4, 4, 33)
_EVEN_STEPS = 61
_TANGENT_ENDS = np.array([-0.3, 0.3])


def series(result: Scenario, limit: float) -> dict[str, Floats]:
    groups, (low, high), cutoff, line = result.groups, result.plotted_range, result.cutoff.x, result.drawn_line
    turns = np.array([turn for turn in result.turns if low <= turn <= high])
    x = np.union1d(grid(groups, low, high, is_log=groups.is_log), [cutoff, *turns])
    negative, positive = (
        share * group.density(x) * per_unit_drawn(x, is_log=groups.is_log) for group, share in groups.weighted
    )
    logits, decade = groups.logit(x), math.log(10)
    fitted = line.intercept + line.slope * (np.log(x) if groups.is_log else x) if line else x * np.nan
    (fpr, tpr), angle = _rates(groups, [cutoff]), math.atan(result.cutoff.likelihood_ratio)
    return {
        "x": x,
        "zero": np.zeros_like(x),
        "ends": x[[0, -1]],
        "level": np.zeros(2),
        "cutoff": np.array([cutoff]),
        "density_negative": np.where(negative >= FAINTEST * negative.max(), negative, np.nan),
        "density_positive": np.where(positive >= FAINTEST * positive.max(), positive, np.nan),
        "alarms": np.where(x >= cutoff, negative, np.nan),
        "misses": np.where(x <= cutoff, positive, np.nan),
        "chance_negative": logistic(-logits),
        "chance_positive": logistic(logits),
        "odds": within(logits, limit) / decade,
        "ratio": within(groups.log_ratio(x), limit) / decade,
        "logit": within(logits, limit),
        "line": within(fitted, limit),
        "turn_x": turns,
        "turn_logit": groups.logit(turns),
        **dict(zip(("turn_fpr", "turn_tpr"), _rates(groups, turns.tolist()), strict=True)),
        **dict(zip(("fpr", "tpr"), roc_curve(groups), strict=True)),
        "cutoff_fpr": fpr,
        "cutoff_tpr": tpr,
        "chord_x": np.append(0, fpr),
        "chord_y": np.append(0, tpr),
        "tangent_x": fpr + _TANGENT_ENDS * math.cos(angle),
        "tangent_y": tpr + _TANGENT_ENDS * math.sin(angle),
    }


def grid(groups: Groups, low: float, high: float, *, is_log: bool) -> Floats:
    """Values of x that are evenly spread on the axis, and closer together within each group."""
    x = np.union1d((np.geomspace if is_log else np.linspace)(low, high, _EVEN_STEPS), groups.spanning(_SPREADS))
    return x[(low <= x) & (x <= high)]


def per_unit_drawn(x: Floats, *, is_log: bool) -> Floats:
    """Turns a density of x into that of log₁₀ x on a log axis, so that equal areas hold equal shares."""
    return x * math.log(10) if is_log else np.ones_like(x)


def within(values: Floats, limit: float) -> Floats:
    return np.where(np.abs(values) <= limit, values, np.nan)


def roc_curve(groups: Groups) -> tuple[Floats, Floats]:
    fpr, tpr = _rates(groups, groups.spanning(_SPREADS).tolist())
    return np.concatenate([[1], fpr, [0]]), np.concatenate([[1], tpr, [0]])


def _rates(groups: Groups, cutoffs: Iterable[float]) -> tuple[Floats, Floats]:
    fpr, tpr = np.reshape([(groups.negative.above(x), groups.positive.above(x)) for x in cutoffs], (-1, 2)).T
    return fpr, tpr
