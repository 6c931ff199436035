"""Between a marker as people read it and its curve, on which higher always means positive."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from statreport.analyses.diagnostic.spec import ScaleChoice
from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.results import Exact, Limit
from statreport.stats.curve import Curve
from statreport.stats.cutoffs import Cut
from statreport.stats.log_scale import LogRange, is_skewed, log_range_of


@dataclass(frozen=True)
class Region:
    """The values from `low` to `high`, or else those `outside` them. Ends are included, and None leaves one open."""

    low: Exact | None
    high: Exact | None
    outside: bool = False

    def in_any_data(self) -> "Region":
        """The same rule in plain numbers. Other data may have measured what these gave only as <0.01 or >100."""
        return replace(self, low=_as_number(self.low, self.outside), high=_as_number(self.high, not self.outside))


def _as_number(end: Exact | None, at_most: bool) -> Exact | None:
    """>100 starts just above 100, and "<0.01 or higher" has no lower end."""
    if not isinstance(end, Limit):
        return end
    return Exact(np.nextafter(end, -np.inf if at_most else np.inf)) if end.is_below == at_most else None


@dataclass(frozen=True)
class MarkerScale:
    column: str
    curve: Curve
    is_lower: bool
    beyond_limits: Mapping[float, str]

    @property
    def sign(self) -> int:
        return -1 if self.is_lower else 1

    @property
    def known_range(self) -> tuple[float, float]:
        """The thresholds at which every reading can be classed."""
        limits = {value: self.shown(value) for value in self.beyond_limits}
        below = [limit for value, limit in limits.items() if value < limit]
        above = [limit for value, limit in limits.items() if value > limit]
        return max(below, default=-np.inf), min(above, default=np.inf)

    def shown(self, value: float) -> Exact:
        if value not in self.beyond_limits:
            return Exact(value)
        # The float beside the limit has more digits than the limit has.
        limit = Limit(min(np.nextafter(value, [-np.inf, np.inf]).tolist(), key=lambda near: len(repr(near))))
        limit.text, limit.is_below = self.beyond_limits[value], value < limit
        return limit

    def value_at(self, level: int) -> Exact:
        return self.shown(self.sign * float(self.curve.values[level]))

    def check_known(self, values: tuple[float, ...], key: KeyPath) -> None:
        low, high = self.known_range
        for value in values:
            if not low <= value <= high:
                limit = low if value < low else high
                assert isinstance(limit, Limit)
                problem = tr(
                    "{column} has readings of {text}, which may lie on either side of {value:g}.",
                    column=quoted(self.column),
                    text=limit.text,
                    value=value,
                )
                raise Refusal(problem, tr("Use a value within the measured range, or add replace under data."), key=key)

    def log_range(self, choice: ScaleChoice, key: KeyPath) -> LogRange | None:
        """The values that have a logarithm, in the marker's own direction, if it is to be shown on that scale."""
        if choice == "linear":
            return None
        curve = self.curve.mirrored() if self.is_lower else self.curve
        below = {value: text for value, text in self.beyond_limits.items() if value < self.shown(value)}
        above = {value: text for value, text in self.beyond_limits.items() if value not in below}
        span = log_range_of(curve, below, above) if curve.values[0] >= 0 else None
        if choice == "auto":
            return span if span and is_skewed(curve, span.measured) else None
        if span is None:
            if curve.values[0] < 0:
                problem = tr("{column} has negative values, which have no logarithm.", column=quoted(self.column))
            else:
                problem = tr("{column} has no measured value above 0 for a log scale.", column=quoted(self.column))
            raise Refusal(problem, tr("Give this marker scale: linear."), key=key)
        return span

    def check_can_class(self, region: Region, key: KeyPath) -> None:
        """Refuses a rule from other data if some reading here could fall on either side of it."""
        plain = region.in_any_data()
        for end, number in ((region.low, plain.low), (region.high, plain.high)):
            if end is not None and number is not None:
                self.check_known((end,), key)

    def cut_of(self, region: Region) -> Cut:
        region = region.in_any_data()
        ends = (-np.inf if region.low is None else region.low, np.inf if region.high is None else region.high)
        low, high = sorted(self.sign * end for end in ends)
        start = np.searchsorted(self.curve.values, low, "right" if region.outside else "left")
        stop = np.searchsorted(self.curve.values, high, "left" if region.outside else "right")
        return Cut.between(int(start), int(stop), region.outside)

    def region_of(self, cut: Cut) -> Region:
        """With observed values as its ends."""
        start, stop, end = int(cut.start), int(cut.stop), len(self.curve.values)
        if cut.outside and (start == 0 or stop == end):
            return self.region_of(Cut.between(stop, end) if start == 0 else Cut.between(0, start))
        ends: list[Exact | None]
        if cut.outside:
            ends = [self.value_at(start - 1), self.value_at(stop)]
        else:
            ends = [
                self.value_at(start) if start or stop == end else None,
                self.value_at(stop - 1) if stop < end else None,
            ]
        low, high = ends[:: self.sign]
        return Region(low, high, bool(cut.outside))

    def beyond(self, threshold: float) -> Region:
        """The values at which a test with this threshold is positive."""
        end = threshold if isinstance(threshold, Exact) else Exact(threshold)
        return Region(None, end) if self.is_lower else Region(end, None)
