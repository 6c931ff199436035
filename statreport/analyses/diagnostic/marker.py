"""Everything that is found out about one marker."""

import math
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from statreport.analyses.diagnostic.cutoffs import Cutoff, CutoffFinder, Unreached, ValueRange
from statreport.analyses.diagnostic.external import External
from statreport.analyses.diagnostic.positions import Positions, positions_of
from statreport.analyses.diagnostic.scale import MarkerScale
from statreport.analyses.diagnostic.spec import CutoffRule, DiagnosticSpec
from statreport.analyses.diagnostic.zones import Zones, zones_of
from statreport.engine.analysis import Inputs
from statreport.evaluation.censored_marker import censored_curves
from statreport.evaluation.log_marker import LogShape, on_log_scale
from statreport.evaluation.marker import LogisticLine, MarkerCurves, Shape, curves_and_shape
from statreport.evaluation.over_time import AreaAtTime
from statreport.evaluation.predictive_values import AccuracyInUse, at_prevalence
from statreport.results import Area, AreaWithError, Exact, PValue, Score, Significance, unpublished
from statreport.stats import roc
from statreport.stats.arrays import Floats
from statreport.stats.censored_sample import CensoredSample
from statreport.stats.censoring import HorizonCounts
from statreport.stats.histogram import Histogram
from statreport.stats.sample import Sample
from statreport.stats.turning import Turn

# Up to this many markers each get an explorer. Of more, the first does, and the one with the largest area.
MOST_EXPLORED = 3
_FEWEST_TO_SHOW_A_BEND = 20

_TWO_SIDED = CutoffRule.model_construct(rule="two_sided")


@dataclass(frozen=True)
class ExplorerStart:
    """Where a marker's explorer starts, and where it can go."""

    threshold: Exact
    in_use: AccuracyInUse
    positions: Positions
    known_range: tuple[float, float]


@dataclass(frozen=True)
class Marker:
    name: str
    direction: str
    n: int
    n_positive: int
    n_negative: int
    n_dropped: int
    n_values: int  # distinct ones
    n_patients: int | None  # None unless some patient has several rows
    horizon: HorizonCounts | None
    auc: AreaWithError
    over_time: tuple[AreaAtTime, ...]
    partial_auc: Area | None
    average_precision: Score
    cutoffs: tuple[Cutoff | Unreached, ...]
    bands: tuple[ValueRange, ...]
    zones: Zones | None
    shape: Shape
    non_monotone: bool
    turn: Turn | None
    two_sided: Cutoff | Unreached | None  # offered when the risk turns, unless a single cutoff does as well
    logistic_line: LogisticLine | None
    logit_curvature: Significance | None
    bend_p: PValue | None
    scale: Literal["log", "linear"]  # of the panels. The shape, line and tests above are always of the raw values
    log_scale: LogShape | None
    external: External | None
    has_unheeded_turn: bool = unpublished()  # whether the risk turns and the spec has no two-sided rule
    units: tuple[int, int] = unpublished()  # the independent ones in each group
    positive_share: float = unpublished()  # weighted, at a horizon
    curves: MarkerCurves = unpublished()
    precision_recall: tuple[Floats, Floats] = unpublished()
    start: ExplorerStart | None = unpublished()

    @property
    def found(self) -> list[Cutoff]:
        return [cutoff for cutoff in self.cutoffs if isinstance(cutoff, Cutoff)]

    @property
    def against_chance(self) -> Literal["worse", "unclear", "better"]:
        return "worse" if self.auc.high < 0.5 else "better" if self.auc.low > 0.5 else "unclear"

    @property
    def could_miss_a_bend(self) -> bool:
        smaller = self.log_scale.smaller_group if self.log_scale else min(self.n_positive, self.n_negative)
        return smaller < _FEWEST_TO_SHOW_A_BEND

    @property
    def as_drawn(self) -> "Marker | LogShape":
        """What holds the `shape`, `bend_p` and `logistic_line` on the scale of the panels."""
        return self.log_scale or self

    @property
    def suits_a_logarithm(self) -> bool:
        return self.scale == "linear" and self.curves.histogram.ends[0] >= 0

    @property
    def has_bounded_bend(self) -> bool:
        """Whether the test of a bend may rest on few patients, and so have treated their rows as alike."""
        left_out = self.log_scale and self.log_scale.n_left_out
        is_few = min(self.units) < roc.SMALL_GROUP or left_out
        return bool(self.n_patients and is_few and self.as_drawn.bend_p is not None)

    def as_reported(self) -> "Marker":
        """Alone, the test of x² rejects too often in small groups, so it is shown only as a part of `bend_p`."""
        return replace(self, logit_curvature=self.logit_curvature and Significance(math.nan, PValue(math.nan)))


def marker_of(spec: DiagnosticSpec, position: int, sample: Sample, scale: MarkerScale, inputs: Inputs) -> Marker:
    marker, curve, confidence = spec.markers[position], sample.curve, inputs.confidence
    rules, bands = marker.cutoffs or spec.cutoffs, spec.bands_of(marker)
    for index, rule in enumerate(rules):
        scale.check_known(rule.given, (*spec.key_of(position, "cutoffs"), index))
    scale.check_known(bands, spec.key_of(position, "bands"))
    zones = marker.zones or spec.zones
    for name, rule in zones or ():
        scale.check_known(rule.given, (*spec.key_of(position, "zones"), name))
    span = scale.log_range(marker.scale or spec.scale, spec.key_of(position, "scale"))
    finder = CutoffFinder(sample, scale, confidence, spec.prevalence)
    form = {"lower": scale.is_lower, "sized": not scale.beyond_limits}
    if isinstance(sample, CensoredSample):
        curves, risk = censored_curves(sample, confidence, inputs.points, **form)
    else:
        curves, risk = curves_and_shape(sample, confidence, inputs.points, **form)
    logs = None
    if span:
        turns = risk.turn is not None
        curves, logs = on_log_scale(sample, curves, span, confidence, inputs.points, lower=scale.is_lower, turns=turns)
    offered = [_TWO_SIDED] if risk.turn and not any(rule.is_two_sided for rule in rules) else []
    cutoffs = finder.cutoffs([*rules, *offered], spec.validation)
    part = spec.partial_auc
    n, n_positive, n_negative = sample.observed
    return Marker(
        name=marker.column,
        direction=marker.direction,
        n=n,
        n_positive=n_positive,
        n_negative=n_negative,
        n_dropped=len(inputs.table) - n,
        n_values=len(curve.values),
        n_patients=sample.n_patients,
        horizon=finder.horizon,
        auc=finder.area(spec.auc_interval),
        over_time=(),
        partial_auc=roc.estimated_partial_area(sample, part.specificity, confidence) if part else None,
        average_precision=roc.average_precision(curve),
        cutoffs=tuple(cutoffs[: len(rules)]),
        bands=tuple(finder.bands(bands)),
        zones=zones_of(zones, finder, spec.validation) if zones else None,
        shape=risk.shape,
        non_monotone=risk.turn is not None,
        turn=Turn(*(replace(s, at=scale.shown(s.at)) for s in (risk.turn.fall, risk.turn.rise))) if risk.turn else None,
        two_sided=cutoffs[-1] if offered and _has_two_ends(cutoffs[-1]) else None,
        logistic_line=risk.line,
        logit_curvature=risk.curvature,
        bend_p=risk.bend_p,
        scale="log" if logs else "linear",
        log_scale=logs,
        external=None,
        has_unheeded_turn=bool(offered),
        units=sample.units,
        positive_share=curve.n_positive / curve.n_rows,
        curves=curves,
        precision_recall=roc.precision_recall(curve),
        start=_explorer_start(finder, cutoffs, curves, inputs.points),
    )


def _has_two_ends(cutoff: Cutoff | Unreached) -> bool:
    """The best range may run to the end of the values, and is then a single cutoff."""
    return isinstance(cutoff, Cutoff) and None not in (cutoff.positive_when.low, cutoff.positive_when.high)


def _explorer_start(
    finder: CutoffFinder, cutoffs: list[Cutoff | Unreached], curves: MarkerCurves, points: bool
) -> ExplorerStart:
    """It starts at the first cutoff that has one threshold, or else at a round value near the median."""
    scale = finder.scale
    single = [cutoff for cutoff in cutoffs if isinstance(cutoff, Cutoff) and cutoff.threshold is not None]
    thresholds = [cutoff.threshold or 0.0 for cutoff in single] or [_middle_edge(scale, curves.histogram)]
    thresholds = np.clip(thresholds, *scale.known_range).tolist()
    if single and single[0].limit is None:
        in_use = single[0].in_use
    else:
        in_use = at_prevalence(finder.accuracies([scale.cut_of(scale.beyond(thresholds[0]))])[0], finder.prevalence)
    positions = positions_of(scale, curves.histogram, thresholds, points)
    return ExplorerStart(Exact(thresholds[0]), in_use, positions, scale.known_range)


def _middle_edge(scale: MarkerScale, histogram: Histogram) -> float:
    """The median itself would be one person's value."""
    median = scale.sign * float(scale.curve.quantiles(0.5))
    return float(histogram.edges[np.abs(histogram.edges - median).argmin()])
