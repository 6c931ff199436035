"""A marker's distribution in each group, in bins with round edges."""

import math
from dataclasses import dataclass

import numpy as np

from statreport.stats.arrays import Floats
from statreport.stats.curve import Curve
from statreport.stats.log_scale import LogRange, Stretch

_FEWEST_BINS, _MOST_BINS = 6, 36
# As shares of the measured part of a log axis.
_GAP, _WIDEST_APART = 0.07, 0.1


@dataclass(frozen=True)
class BarApart:
    """The share of each group at 0, or beyond a limit of the assay. It stands from `low` to `high` on a log axis."""

    name: str
    levels: Stretch
    low: float
    high: float
    positive: float
    negative: float

    @property
    def middle(self) -> float:
        return math.sqrt(self.low) * math.sqrt(self.high)


@dataclass(frozen=True)
class Histogram:
    """The share of each group in each bin. The rows `beyond` the edges are counted in the outermost bins."""

    edges: Floats
    positive: Floats
    negative: Floats
    beyond: int
    is_log: bool = False
    apart: tuple[BarApart, ...] = ()

    @property
    def ends(self) -> tuple[float, float]:
        """Those of the measured values' bins."""
        return float(self.edges[0]), float(self.edges[-1])

    @property
    def domain(self) -> tuple[float, float]:
        """The ends of the axis, which also holds the bars apart."""
        ends = [*self.ends, *(end for bar in self.apart for end in (bar.low, bar.high))]
        return min(ends), max(ends)

    @property
    def has_zeros(self) -> bool:
        """Whether zeros have a bar apart."""
        return any(bar.name == "0" for bar in self.apart)

    def drawn_at(self, value: float) -> float:
        """Where on the axis a cutoff's line goes."""
        if not self.is_log:
            return float(value)
        return self.apart[0].middle if self.has_zeros and value <= 0 else float(np.clip(value, *self.ends))


def histogram_of(curve: Curve, counted: Curve | None = None) -> Histogram:
    """Where the curve is weighted, `counted` has its rows as they were observed."""
    low, high = curve.values[_levels_shown(curve)].tolist()
    edges = bin_edges(low, high, curve.n_rows, resolution=float(is_whole(curve)))
    return Histogram(edges, *_shares(curve, edges, curve), _beyond(counted or curve, edges))


def log_histogram_of(curve: Curve, span: LogRange, counted: Curve) -> Histogram:
    """Bins of about equal ratio, and a bar after a gap for what lies on either side of the measured values."""
    start, stop = span.measured.start, span.measured.stop
    measured = curve.between(start, stop)
    low, high = measured.values[_levels_shown(span.measured.of(curve))].tolist()
    edges = _log_edges(low, high, measured.n_rows, is_whole(measured))
    if start:
        # The first bin starts no lower than the assay's limit.
        edges[0] = max(edges[0], np.nextafter(curve.values[start - 1], np.inf))
    reach = math.log(edges[-1]) - math.log(edges[0])
    gap_and_bar = np.exp(reach * np.array([_GAP, _GAP + min(1 / (len(edges) - 1), _WIDEST_APART)]))
    sides = (
        (span.below, Stretch(0, start, pooled=True), edges[0] / gap_and_bar[::-1]),
        (span.above, Stretch(stop, len(curve.values), pooled=True), edges[-1] * gap_and_bar),
    )
    apart = []
    for name, levels, (left, right) in sides:
        if name:
            rows = levels.of(curve)
            shares = rows.n_positive / curve.n_positive, rows.n_negative / curve.n_negative
            apart.append(BarApart(name, levels, float(left), float(right), *shares))
    beyond = _beyond(counted.between(start, stop), edges)
    return Histogram(edges, *_shares(measured, edges, curve), beyond, is_log=True, apart=tuple(apart))


def _shares(part: Curve, edges: Floats, whole: Curve) -> tuple[Floats, Floats]:
    levels = np.searchsorted(part.values, edges)
    levels[[0, -1]] = 0, len(part.values)
    return -np.diff(part.tp[levels]) / whole.n_positive, -np.diff(part.fp[levels]) / whole.n_negative


def _beyond(curve: Curve, edges: Floats) -> int:
    levels = np.searchsorted(curve.values, edges)
    return int(curve.n_rows - np.ptp(curve.tp[levels] + curve.fp[levels]))


def _bin_count(n_rows: float) -> float:
    return float(min(max(2.5 * n_rows ** (1 / 3), _FEWEST_BINS), _MOST_BINS))


def bin_edges(low: float, high: float, n_rows: float, resolution: float) -> Floats:
    """Round edges that cover a range. No bin is narrower than the `resolution` to which the values were recorded."""
    width = round_step(max((high - low) / _bin_count(n_rows), 1e-12 * abs(high)) or 1.0)
    # A score's bars stand on its values.
    width, shift = (resolution, 0.5) if width <= resolution else (width, 0.0)
    return multiples(width, math.floor(low / width + shift), math.floor(high / width + shift) + 1) - shift * width


def _log_edges(low: float, high: float, n_rows: float, whole: bool) -> Floats:
    """Edges of few digits that cover a range. Those of `whole` numbers are whole, so that no bin lies between two."""
    first, last = math.log10(low), math.log10(high)
    width = round_step(max((last - first) / _bin_count(n_rows), 1e-12) if last > first else 0.1)
    powers = multiples(width, math.floor(first / width) - 1, math.floor(last / width) + 2)
    edges = rounded(10**powers, max(1 - math.floor(math.log10(width)), 1))
    edges = np.unique(np.ceil(edges)) if whole else edges
    return edges[edges.searchsorted(low, "right") - 1 : edges.searchsorted(high, "right") + 1]


def rounded(values: Floats, digits: int) -> Floats:
    """Each value to so many significant digits, as it would be typed."""
    return np.array([float(f"{value:.{digits}g}") for value in values.tolist()])


def round_step(about: float) -> float:
    """The nearest of 1, 2 or 5 times a power of ten."""
    power = math.floor(math.log10(about))
    return min((float(f"{digit}e{power}") for digit in (1, 2, 5, 10)), key=lambda step: abs(math.log(step / about)))


def multiples(step: float, first: int, last: int) -> Floats:
    """Multiples of a step as they would be typed: 0.3, not 0.30000000000000004."""
    return np.array([float(f"{step * count:.15g}") for count in range(first, last + 1)])


def is_whole(curve: Curve) -> bool:
    return all((piece.values == np.rint(piece.values)).all() for piece in curve.pieces())


def _levels_shown(curve: Curve) -> list[int]:
    """The first and last level, less outliers that would squeeze all the others into a bar or two."""
    low, high = curve.bulk()
    margin = 0.75 * (high - low) or math.inf
    return [int(curve.values.searchsorted(low - margin)), int(curve.values.searchsorted(high + margin, "right")) - 1]
