"""Two normal groups fitted to unlabelled values by maximum likelihood.

Newton's method runs from several starts on a short summary of the values, and the highest maximum is then refined on
all of them. Its parameters are each group's mean and log standard deviation, and the logit of the second's share.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from statreport.analyses.mixture.distributions import LOG_ROOT_TWO_PI, Normal
from statreport.analyses.mixture.groups import NormalGroups, logistic
from statreport.results import unpublished
from statreport.stats.arrays import Floats, chunks
from statreport.stats.histogram import bin_edges
from statreport.system import progress

# A group has collapsed when it rests on no more distinct values than this ...
FEW_VALUES = 3
# ... or on fewer rows than this while it is this many times narrower than the other: chance makes such clusters.
_FEW_ROWS, _MUCH_NARROWER = 10, 10
_SMALLEST_LOG_SD = -30.0
_BINS = 256
_MOST_STEPS = 100
# Newton's steps shrink quadratically, so the error that a step this small leaves is far smaller still.
_LAST_STEP = 1e-8
# Each start gives one group the values between two quantiles: a tail, the middle, or a stretch on one side.
_STARTS = (
    *((0.0, end) for end in (0.03, 0.1, 0.3, 0.5, 0.7, 0.9, 0.97)),
    *((0.05, 0.95), (0.3, 0.7), (0.1, 0.3), (0.45, 0.55), (0.7, 0.9)),
)


@dataclass(frozen=True)
class MixtureFit:
    """The fitted groups, with the standard `errors` of the five parameters, the negative group's first."""

    groups: NormalGroups
    log_likelihood: float
    errors: tuple[float, ...]


@dataclass(frozen=True)
class Unlabelled:
    """What is known of the column whether or not two groups could be fitted to it."""

    n: int
    n_dropped: int
    one_group: Normal
    starts: int
    starts_discarded: int
    histogram: tuple[Floats, Floats] = unpublished()  # the counts and the edges


@dataclass(frozen=True)
class _Likelihood:
    """The log-likelihood at some parameters. Its derivatives take each mean in units of its group's spread."""

    parameters: Floats
    value: float
    gradient: Floats
    information: Floats

    @property
    def units(self) -> Floats:
        return np.array([math.exp(self.parameters[1]), 1, math.exp(self.parameters[3]), 1, 1])


def fit_mixture(ordered: Floats, n_dropped: int = 0) -> tuple[Unlabelled, MixtureFit | None]:
    """Fits sorted values that are not all equal. There is no fit when every start was discarded."""
    centre, extent = float(ordered[len(ordered) // 2]), float(ordered[-1] - ordered[0])
    values = (ordered - centre) / extent
    spread = float(values.std())
    values /= spread
    scale = extent * spread
    points, counts = _summary(values)
    maxima = [_maximise(start, points, counts) for start in _starts(points, counts)]
    kept = [at for at in maxima if at and not _has_collapsed(at.parameters, points, counts)]
    refined = (_maximise(at.parameters, values, None) for at in sorted(kept, key=lambda at: -at.value))
    best = next(filter(None, refined), None)
    gaps = np.diff(ordered[:: max(1, len(ordered) // 10_000)])
    resolution = gaps[gaps > 0].min(initial=extent)
    edges = bin_edges(ordered[0], ordered[-1], len(ordered), resolution)
    if edges[1] - edges[0] > 1.5 * resolution:  # edges between rounded values keep the bars in line with the curves
        edges -= resolution / 2
    histogram = np.diff([0, *np.searchsorted(ordered, edges[1:-1]), len(ordered)]).astype(float), edges
    one_group = Normal(centre + scale * float(values.mean()), scale)
    sample = Unlabelled(len(values), n_dropped, one_group, len(maxima), len(maxima) - len(kept), histogram)
    return sample, _in_units(best, centre, scale, len(values)) if best else None


def _summary(values: Floats) -> tuple[Floats, Floats]:
    """Condenses the values to points with counts. Many are binned, each bin as two points of its mean and variance."""
    if len(values) <= 4 * _BINS:
        points, counts = np.unique(values, return_counts=True)
        return points, counts.astype(float)
    quantiles = values[np.linspace(0, len(values) - 1, _BINS).astype(int)]
    # A value that many rows share gets a bin of its own, so that a collapse onto it is seen.
    shared = quantiles[1:][np.diff(quantiles) == 0]
    cuts = np.searchsorted(values, np.concatenate([quantiles, np.linspace(values[0], values[-1], _BINS)[:-1]]))
    firsts = np.unique(np.concatenate([cuts, np.searchsorted(values, shared, "right")]) % len(values))
    bins = np.split(values, firsts[1:])
    means, sds = np.array([(part.mean(), part.std()) if part[0] < part[-1] else (part[0], 0) for part in bins]).T
    points, positions = np.unique(np.concatenate([means - sds, means + sds]), return_inverse=True)
    return points, np.bincount(positions, np.tile([len(part) / 2 for part in bins], 2)).astype(float)


def _starts(points: Floats, counts: Floats) -> Iterator[Floats]:
    ranks = (np.cumsum(counts) - counts / 2) / counts.sum()
    below_widest_gap = points <= points[np.argmax(np.diff(points))]
    for inside in (*((low <= ranks) & (ranks <= high) for low, high in _STARTS), below_widest_gap):
        # A little of every value goes to the other side, so that neither starts empty or without spread.
        second = counts * np.clip(inside, 1e-3, 1 - 1e-3)
        start = []
        for weights in (counts - second, second):
            mean = np.average(points, weights=weights)
            start += [mean, math.log(np.average((points - mean) ** 2, weights=weights)) / 2]
        yield np.array([*start, math.log(second.sum() / (counts - second).sum())])


def _maximise(start: Floats, points: Floats, counts: Floats | None) -> _Likelihood | None:
    """Finds a local maximum, or None when a group shrinks to a point, vanishes, or merges with the other.

    The likelihood is not concave, as stats/newton.py requires. On samples of 200, SciPy's trust-exact took 3.5 times
    as long as this, and stopped as much as 1e-8 short of the maximum.
    """
    at = _likelihood_at(start, points, counts)
    for _ in range(_MOST_STEPS):
        curvatures, axes = np.linalg.eigh(at.information)
        flat = 1e-13 * np.abs(curvatures).max()
        # Taking every curvature as positive leads uphill from a saddle too.
        step = axes @ (axes.T @ at.gradient / np.maximum(np.abs(curvatures), flat))
        length = np.abs(step).max()
        step *= at.units / max(1.0, length)
        if length < _LAST_STEP:
            return replace(at, parameters=at.parameters + step) if curvatures[0] > flat else None
        lowest = at.value - 1e-12 * (1 + abs(at.value))
        trials = (_likelihood_at(at.parameters + step / 2**halvings, points, counts) for halvings in range(20))
        higher = next((trial for trial in trials if trial.value >= lowest), None)
        if higher is None or higher.parameters[[1, 3]].min() < _SMALLEST_LOG_SD:
            return None
        at = higher
    return None


def _memberships(parameters: Floats, x: Floats) -> tuple[Floats, Floats, Floats]:
    """Each value's z-score in both groups, its probability of belonging to each, and its log-likelihood."""
    means, log_sds = parameters[[0, 2], None], parameters[[1, 3], None]
    log_shares = -np.logaddexp(0, parameters[4] * np.array([[1], [-1]]))
    z = (x - means) * np.exp(-log_sds)
    logs = log_shares - log_sds - LOG_ROOT_TWO_PI - z * z / 2
    larger = logs.max(axis=0)
    parts = np.exp(logs - larger)
    total = parts.sum(axis=0)
    return z, parts / total, larger + np.log(total)


def _likelihood_at(parameters: Floats, points: Floats, counts: Floats | None) -> _Likelihood:
    """The log-likelihood and its derivatives, with the observed information of Louis (1982)."""
    value, moments, lost = 0.0, np.zeros((3, 2)), np.zeros((5, 5))
    parts = chunks(len(points), 4)
    for part in progress.steps(parts, "Fitting two groups") if len(parts) > 100 else parts:
        z, belongs, logs = _memberships(parameters, points[part])
        weights = 1.0 if counts is None else counts[part]
        rows, squares = belongs * weights, z * z
        value += float((logs * weights).sum())
        moments += [rows.sum(axis=1), np.vecdot(rows, z), np.vecdot(rows, squares)]
        contrast = np.array([-z[0], 1 - squares[0], z[1], squares[1] - 1, np.ones_like(logs)])
        lost += (contrast * (rows[0] * belongs[1])) @ contrast.T
    sizes, sums, sums_of_squares = moments
    shares = logistic([-parameters[4], parameters[4]])
    gradient = np.append(np.column_stack([sums, sums_of_squares - sizes]), sizes[1] * shares[0] - sizes[0] * shares[1])
    labelled = np.diag(np.append(np.column_stack([sizes, 2 * sums_of_squares]), sizes.sum() * shares.prod()))
    labelled[[0, 2], [1, 3]] = labelled[[1, 3], [0, 2]] = 2 * sums
    return _Likelihood(parameters, value, gradient, labelled - lost)


def _has_collapsed(parameters: Floats, points: Floats, counts: Floats) -> bool:
    rows = _memberships(parameters, points)[1] * counts
    sizes = rows.sum(axis=1)
    distinct_values = sizes**2 / (rows**2).sum(axis=1)
    narrower = int(parameters[3] < parameters[1])
    is_cluster = sizes[narrower] < _FEW_ROWS and abs(parameters[3] - parameters[1]) > math.log(_MUCH_NARROWER)
    return bool(is_cluster or min(distinct_values.min(), sizes.min()) < FEW_VALUES + 0.01)


def _in_units(at: _Likelihood, centre: float, scale: float, n: int) -> MixtureFit:
    """Returns the fit to the units of the data, with the group that has the higher mean as the positive one."""
    errors = np.sqrt(np.diag(np.linalg.inv(at.information))) * at.units * [scale, 1, scale, 1, 1]
    swapped = at.parameters[0] > at.parameters[2]
    order = [2, 3, 0, 1, 4] if swapped else [0, 1, 2, 3, 4]
    mean0, log_sd0, mean1, log_sd1, logit = at.parameters[order].tolist()
    groups = NormalGroups(
        Normal(centre + scale * mean0, scale * math.exp(log_sd0)),
        Normal(centre + scale * mean1, scale * math.exp(log_sd1)),
        float(logistic(-logit if swapped else logit)),
    )
    return MixtureFit(groups, at.value - n * math.log(scale), tuple(errors[order].tolist()))
