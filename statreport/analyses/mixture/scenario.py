"""The results for two groups, whether they were given or fitted."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, cast

import numpy as np

from statreport.analyses.mixture.best_line import BestLine, best_line
from statreport.analyses.mixture.distributions import GroupDistribution, short_of_certain
from statreport.analyses.mixture.groups import NOTABLE_SHARE, Groups, NormalGroups, Parabola, Shape
from statreport.errors import Refusal
from statreport.messages import tr
from statreport.results import Exact, Score, Share, unpublished

if TYPE_CHECKING:
    from statreport.analyses.mixture.any_groups import AnyGroups

# By default the panels follow each group down to a thousandth of its own peak, however rare the group is ...
PLOTTED_SDS = math.sqrt(2 * math.log(1000))
# ... and go on to take in a turn or a crossing within this many standard deviations of either mean.
LANDMARK_SDS = 4.5
# Beside a turn, the odds and the logit are drawn at least up to 10,000 to 1.
LEAST_LOGIT_LIMIT = math.log(10_000)
# A log axis reaches down to this share of the lower median at most.
DEEPEST_LOG = 1e-3
# With less than this share of each group in one of its tails, a two-sided rule is a single cutoff.
_LEAST_TAIL = 0.001


@dataclass(frozen=True)
class Point:
    """What a value of exactly x says (up to `posterior`), and the accuracy of the rule "positive at ≥ x"."""

    x: Exact
    likelihood_ratio: float
    posterior_odds: float
    logit: float
    posterior: Share
    sensitivity: Share
    specificity: Share
    lr_positive: float
    lr_negative: float


@dataclass(frozen=True)
class TwoSidedRule:
    """Calls positive whoever is more likely positive: those `outside` the two crossings, or else those between."""

    outside: bool
    sensitivity: Share
    specificity: Share
    uses_both_sides: bool = unpublished()


@dataclass(frozen=True)
class Scenario:
    """`logit`, `turning_point` and `share_beyond_turn` are those of two normal groups."""

    negative: GroupDistribution
    positive: GroupDistribution
    prevalence: Share
    auc: Score
    scale: Literal["linear", "log"]
    shape: Shape
    logit: Parabola | None
    turning_point: float | None
    turning_points: tuple[float, ...]
    share_beyond_turn: Share | None
    crossings: tuple[float, ...]
    two_sided: TwoSidedRule | None
    best_line: BestLine | None
    best_log_line: BestLine | None
    cutoff: Point
    points: tuple[Point, ...]
    plotted_range: tuple[float, float]
    groups: Groups = unpublished()

    @property
    def drawn_line(self) -> BestLine | None:
        """The best line on the scale of the panels."""
        return self.best_log_line if self.scale == "log" else self.best_line

    @property
    def turns(self) -> tuple[float, ...]:
        """The one turn of two normal groups however far out it lies, or else those that are listed."""
        return self.turning_points if self.turning_point is None else (self.turning_point,)


def scenario(groups: Groups, at: Sequence[float], cutoff: float | None, density_floor: float | None) -> Scenario:
    if normal := groups if isinstance(groups, NormalGroups) else None:
        ends, lines = _normal_ends(normal, density_floor), [cast("BestLine | None", best_line(normal)), None]
    else:
        other = cast("AnyGroups", groups)
        ends = _any_ends(other, density_floor)
        lines = [other.best_line(of_logs=False), other.best_line(of_logs=True) if other.is_log else None]
    if not ends:
        problem = tr("This density_floor lies above both groups' weighted densities, so nothing would be drawn.")
        raise Refusal(problem, tr("Give a smaller value, or remove it."), key=("density_floor",))
    cutoff = _default_cutoff(groups, min(ends), max(ends)) if cutoff is None else cutoff
    turn = normal.turning_point() if normal else None
    return Scenario(
        negative=groups.negative,
        positive=groups.positive,
        prevalence=Share(groups.prevalence),
        auc=Score(groups.auc),
        scale="log" if groups.is_log else "linear",
        shape=groups.shape(),
        logit=normal.parabola() if normal else None,
        turning_point=turn,
        turning_points=groups.turning_points(),
        share_beyond_turn=None if turn is None else Share(groups.share_beyond(turn)),
        crossings=groups.crossings(),
        two_sided=_two_sided_rule(groups),
        best_line=lines[0],
        best_log_line=lines[1],
        cutoff=point_at(groups, cutoff),
        points=tuple(point_at(groups, x) for x in at),
        plotted_range=(min(*ends, cutoff), max(*ends, cutoff)),
        groups=groups,
    )


def point_at(groups: Groups, x: float) -> Point:
    log_ratio, logit = float(groups.log_ratio(x)), float(groups.logit(x))
    tails = (groups.positive.log_tail(x, upper=up) - groups.negative.log_tail(x, upper=up) for up in (True, False))
    with np.errstate(over="ignore"):
        ratio, odds, lr_positive, lr_negative = np.exp([log_ratio, logit, *tails]).tolist()
    return Point(
        x=Exact(x),
        likelihood_ratio=ratio,
        posterior_odds=odds,
        logit=logit,
        posterior=Share(groups.posterior(x)),
        sensitivity=Share(groups.positive.above(x)),
        specificity=Share(groups.negative.below(x)),
        lr_positive=lr_positive,
        lr_negative=lr_negative,
    )


def logit_limit(groups: Groups, turns: Sequence[float], cutoff: float, span: tuple[float, float]) -> float:
    """How far from zero the logit is drawn. Its whole height would flatten a turn into a barely visible dip."""
    if not (shown := [turn for turn in turns if span[0] <= turn <= span[1]]):
        return math.inf
    heights = np.abs([groups.logit([*shown, cutoff]), groups.log_ratio([*shown, cutoff])])
    return max(LEAST_LOGIT_LIMIT, 2 * float(heights[np.isfinite(heights)].max(initial=0)))


def decimals_of(groups: Groups, x: float) -> int:
    """The decimal places of a step that is small beside the narrower group near x."""
    return 1 - math.floor(math.log10(groups.spread_at(x)))


def _normal_ends(groups: NormalGroups, density_floor: float | None) -> list[float]:
    ends: list[float] = []
    for group, share in groups.weighted:
        if density_floor is None:
            ends += [group.mean - PLOTTED_SDS * group.sd, group.mean + PLOTTED_SDS * group.sd]
            for x in (groups.turning_point(), *groups.crossings()):
                if x is not None and abs(x - group.mean) <= LANDMARK_SDS * group.sd:
                    ends += [x - group.sd / 2, x + group.sd / 2]
        elif (peak := share * float(group.density(group.mean))) > density_floor:
            half_width = group.sd * math.sqrt(2 * (math.log(peak) - math.log(density_floor)))
            ends += [group.mean - half_width, group.mean + half_width]
    return ends


def _any_ends(groups: "AnyGroups", density_floor: float | None) -> list[float]:
    ends = list(groups.listed_range)
    if density_floor:
        x = groups.spanning(np.linspace(-8, 8, 641))
        ends = x[np.maximum(*(share * group.density(x) for group, share in groups.weighted)) >= density_floor].tolist()
    deepest = DEEPEST_LOG * min(groups.quantile(group, 0.5) for group, _ in groups.weighted)
    return [max(end, deepest) for end in ends] if groups.is_log else ends


def _default_cutoff(groups: Groups, low: float, high: float) -> float:
    """The crossing that leads from the negative group to the positive, or failing that the balance point."""
    shown = [x for x in groups.crossings() if low <= x <= high]
    # Where disease lies on both sides, "positive at ≥ x" makes sense only at the upper crossing.
    has_upper_side = any(groups.logit_slope(x) > 0 and groups.share_beyond(x) >= NOTABLE_SHARE for x in shown)
    is_rising = groups.is_rising or (has_upper_side and not isinstance(groups, NormalGroups))
    leading = [x for x in shown if (groups.logit_slope(x) > 0) == is_rising]
    best = max(leading, key=lambda x: groups.positive.above(x) + groups.negative.below(x), default=groups.balance_point)
    return round(best, decimals_of(groups, best)) or 0.0  # never −0


def _two_sided_rule(groups: Groups) -> TwoSidedRule | None:
    if len(crossings := groups.crossings()) != 2:
        return None
    low, high = crossings
    outside = bool(groups.logit((low + high) / 2) < 0)
    wide, narrow = (groups.positive, groups.negative) if outside else (groups.negative, groups.positive)
    wide_outside = Share(short_of_certain(wide.below(low) + wide.above(high)))
    narrow_between = Share(
        narrow.above(low) - narrow.above(high) if low > narrow.mean else narrow.below(high) - narrow.below(low)
    )
    tails = max(wide.below(low), narrow.below(low)), max(wide.above(high), narrow.above(high))
    sensitivity, specificity = (wide_outside, narrow_between) if outside else (narrow_between, wide_outside)
    return TwoSidedRule(outside, sensitivity, specificity, min(tails) >= _LEAST_TAIL)
