"""Which of a marker's values have a logarithm, and whether it is skewed enough to be shown on that scale."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from statreport.stats.arrays import Counts
from statreport.stats.curve import Curve

_FEWEST_VALUES = 20
_LEAST_RATIO, _LEAST_SKEW = 20, 4


@dataclass(frozen=True)
class Stretch:
    """The levels from `start` up to `stop`, read as the logarithms of their values unless `pooled` into one level."""

    start: int
    stop: int
    pooled: bool = False

    def of(self, curve: Curve) -> Curve:
        part = curve.between(self.start, self.stop)
        if self.pooled:
            return part.merged(np.array([0, self.stop - self.start]))
        return replace(part, values=np.log(part.values))

    def in_whole(self, edges: Counts) -> Counts:
        """Turns edges among the stretch's own levels into levels of the whole curve."""
        return np.array([self.start, self.stop]) if self.pooled else self.start + edges


@dataclass(frozen=True)
class LogRange:
    """The positive values that were `measured`, with the names of what lies below and above them: 0, <3 or >100."""

    measured: Stretch
    below: str | None
    above: str | None


def log_range_of(curve: Curve, below: Mapping[float, str], above: Mapping[float, str]) -> LogRange | None:
    """`below` and `above` name the values that stand for readings beyond a limit. None if no value has a logarithm."""
    values = curve.values
    start = int(values.searchsorted(max([0.0, *below]), "right"))
    stop = int(values.searchsorted(min(above, default=np.inf)))
    if start >= stop:
        return None
    # Of several limits, the one nearest the measured values is true of them all.
    lowest = below.get(float(values[start - 1]), "0") if start else None
    return LogRange(Stretch(start, stop), lowest, above[float(values[stop])] if stop < len(values) else None)


def is_skewed(curve: Curve, measured: Stretch) -> bool:
    """Whether the bulk of the values spans a large ratio, and reaches much further above its median than below."""
    if measured.stop - measured.start < _FEWEST_VALUES:
        return False
    part = curve.between(measured.start, measured.stop)
    (low, high), middle = part.bulk(), float(part.quantiles(0.5))
    return suits_logarithms(low, middle, high)


def suits_logarithms(low: float, middle: float, high: float) -> bool:
    """Given the lower of two groups' 5% points, the median of both, and the higher of their 95% points."""
    return high >= _LEAST_RATIO * low and high - middle >= _LEAST_SKEW * (middle - low)
