"""From the table to each marker's results, and to the comparisons between them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import TYPE_CHECKING

import numpy as np

from statreport.analyses.diagnostic.cutoffs import CutoffFinder
from statreport.analyses.diagnostic.external import external_of
from statreport.analyses.diagnostic.marker import MOST_EXPLORED, Marker, marker_of
from statreport.analyses.diagnostic.rows import RowsWithOutcome, rows_with_outcome
from statreport.analyses.diagnostic.spec import DiagnosticSpec
from statreport.engine.analysis import Inputs
from statreport.errors import naming_source
from statreport.evaluation.over_time import areas_over_time
from statreport.results import Estimate, PValue
from statreport.stats.arrays import Flags
from statreport.stats.censored_sample import CensoredSample
from statreport.stats.paired import Paired, area_gap
from statreport.stats.pairwise import Pair, holm_adjusted
from statreport.system.threads import each

if TYPE_CHECKING:
    from statreport.data.table import Table


@dataclass(frozen=True)
class Comparison(Pair):
    """Two areas, on the rows that have both markers."""

    n: int
    se: float
    is_tested: bool  # whether the report shows the test

    @property
    def has_interval(self) -> bool:
        return self.se > 0

    @property
    def larger(self) -> str | None:
        """The marker with the larger area, if the interval shows one."""
        return self.first if self.difference.low > 0 else self.second if self.difference.high < 0 else None

    def as_reported(self) -> Comparison:
        if self.is_tested:
            return self
        difference = self.difference if self.has_interval else replace(self.difference, low=math.nan, high=math.nan)
        return replace(self, difference=difference, statistic=math.nan, p=PValue(math.nan), p_holm=PValue(math.nan))


@dataclass(frozen=True)
class Diagnostic:
    """`n` counts the rows that at least one marker uses."""

    positive: str
    negative: str
    n: int
    n_dropped: int
    markers: tuple[Marker, ...]
    comparisons: tuple[Comparison, ...]


def run(spec: DiagnosticSpec, inputs: Inputs) -> Diagnostic:
    rows = rows_with_outcome(spec, inputs.table)
    table = rows.table
    present = [table.present(marker.column) for marker in spec.markers]
    analysed = each(lambda i: _marker(rows, i, present[i], inputs), range(len(present)), len(table), "Markers")
    pairs = list(combinations(range(len(present)), 2))
    paired = [pairing for _, pairing in analysed]
    found = each(lambda pair: _comparison(rows, pair, present, paired, inputs.confidence), pairs, len(table), "Pairs")
    n = int(np.count_nonzero(np.logical_or.reduce(present)))
    markers = _with_few_explorers([marker for marker, _ in analysed])
    if spec.validate_on:
        markers = _validated(spec, markers, inputs.tables["validate_on"], inputs.confidence)
    return Diagnostic(*rows.labels, n, len(inputs.table) - n, markers, holm_adjusted(found))


def _with_few_explorers(markers: Sequence[Marker]) -> tuple[Marker, ...]:
    """Of many markers, only the first and the one with the largest area keep an explorer."""
    if len(markers) <= MOST_EXPLORED:
        return tuple(markers)
    best = max(markers, key=lambda marker: marker.auc.estimate)
    return tuple(m if m is markers[0] or m is best else replace(m, start=None) for m in markers)


def _marker(rows: RowsWithOutcome, position: int, keep: Flags, inputs: Inputs) -> tuple[Marker, Paired | None]:
    rows.check_both_groups(position, keep)
    sample, paired = rows.sample(position, keep, paired=len(rows.spec.markers) > 1)
    marker = marker_of(rows.spec, position, sample, rows.scale_of(position, sample), inputs)
    if isinstance(sample, CensoredSample) and position < MOST_EXPLORED:
        values = rows.of_marker(position, keep)[0]
        areas = areas_over_time(sample.censoring, values, inputs.confidence, rows.spec.auc_interval)
        marker = replace(marker, over_time=areas)
    return marker, paired


@naming_source("validate_on")
def _validated(spec: DiagnosticSpec, markers: Sequence[Marker], other: Table, confidence: float) -> tuple[Marker, ...]:
    """Adds to each marker its results in the other data."""
    rows = rows_with_outcome(spec, other)

    def validated(position: int) -> Marker:
        marker, keep = markers[position], rows.table.present(markers[position].name)
        rows.check_both_groups(position, keep)
        sample = rows.sample(position, keep)[0]
        finder = CutoffFinder(sample, rows.scale_of(position, sample), confidence, spec.prevalence)
        bands = spec.bands_of(spec.markers[position])
        external = external_of(spec, finder, len(other), marker.cutoffs, marker.two_sided, bands, marker.zones)
        return replace(marker, external=external)

    return tuple(each(validated, range(len(markers)), len(other), "Validation"))


def _comparison(
    rows: RowsWithOutcome, pair: tuple[int, int], present: list[Flags], paired: list[Paired | None], confidence: float
) -> Comparison:
    keep = present[pair[0]] & present[pair[1]]
    names, n = (rows.spec.markers[pair[0]].column, rows.spec.markers[pair[1]].column), int(np.count_nonzero(keep))
    if not rows.has_both_groups(keep):
        nan, p = math.nan, PValue(math.nan)
        return Comparison(*names, Estimate(nan, nan, nan), nan, p, p, n, nan, is_tested=False)
    first, second = (
        (np.array_equal(keep, present[i]) and paired[i]) or rows.sample(i, keep, paired=True)[1] for i in pair
    )
    assert first and second
    return compared(names, n, first, second, confidence)


def compared(names: tuple[str, str], n: int, first: Paired, second: Paired, confidence: float) -> Comparison:
    gap = area_gap([first], [second], confidence)
    return Comparison(*names, gap.difference, gap.statistic, gap.p, gap.p, n, gap.se, gap.is_tested)
