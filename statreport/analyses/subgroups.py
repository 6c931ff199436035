"""`by`: an analysis repeated in each subgroup, and tests of whether the subgroups differ."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Any

import numpy as np

from statreport.analyses.base import Analysis, Comparable, Inputs
from statreport.analyses.patients import patient_column
from statreport.errors import Refusal, Refused, quoted, refusals_of
from statreport.progress import steps
from statreport.results import Area, Estimate, Proportion, PValue, Ratio, Significance, unpublished
from statreport.spec.base import DataAnalysisSpec
from statreport.stats.arrays import Counts, Flags
from statreport.stats.distributions import holm, two_sided_p, wald_interval
from statreport.stats.heterogeneity import heterogeneity, welch_df
from statreport.wording import Words

MOST_SUBGROUPS = 100
_MOST_COMPARED_IN_PAIRS = 10


@dataclass(frozen=True)
class Subgroup:
    name: str
    n_rows: int
    results: Any | None
    refused: str | None = None  # why there are no results


@dataclass(frozen=True)
class Member:
    name: str
    value: Estimate


@dataclass(frozen=True)
class Pair:
    """`difference` is the first minus the second or, for ratios, the first over the second."""

    first: str
    second: str
    difference: Estimate
    statistic: float
    p: PValue
    p_holm: PValue


@dataclass(frozen=True)
class Contrast:
    """One estimate across the subgroups."""

    name: str
    no_effect: float | None
    overall: Estimate
    subgroups: tuple[Member, ...]
    heterogeneity: Significance | None
    pairs: tuple[Pair, ...]
    of_levels: bool = unpublished()


@dataclass(frozen=True)
class Subgroups:
    column: str
    n_dropped: int  # rows that belong to no subgroup
    independent: bool  # false when a patient is in several subgroups, which rules the tests out
    levels: tuple[Subgroup, ...]
    estimates: tuple[Contrast, ...]


def by_subgroup(
    analysis: Analysis[Any, Any], spec: DataAnalysisSpec, overall: Any, inputs: Inputs, words: Words
) -> Subgroups:
    assert analysis.comparables and spec.by
    if spec.by in spec.columns():
        problem = f"{quoted(spec.by)} is part of the analysis, so it cannot also split the rows."
        raise Refusal(problem, "Remove it from one of the two places.", key=("by",))
    split = inputs.table.categories(spec.by)
    if len(split.levels) > MOST_SUBGROUPS:
        problem = f"{quoted(spec.by)} makes {len(split.levels):,} subgroups, past the limit of {MOST_SUBGROUPS}."
        raise Refusal(problem, "Split by a column with fewer values.", key=("by",))
    levels = [
        _run(analysis, spec, inputs, name, split.codes == code)
        for code, name in steps(list(enumerate(split.levels)), "Subgroups")
    ]
    found = {
        level.name: {item.name: item for item in analysis.comparables(spec, level.results, overall, words)}
        for level in levels
        if level.results is not None
    }
    if not found:
        problem = f"No subgroup of {quoted(spec.by)} can be analysed. {levels[0].refused if levels else ''}"
        raise Refusal(problem.strip(), "Split by a column with fewer values.", key=("by",))
    independent = _each_patient_in_one(inputs, patient_column(spec), split.codes)
    contrasts = tuple(
        _contrast(whole, members, inputs.confidence, independent)
        for whole in analysis.comparables(spec, overall, overall, words)
        if (members := {level: items[whole.name] for level, items in found.items() if whole.name in items})
    )
    return Subgroups(spec.by, int(np.count_nonzero(split.codes < 0)), independent, tuple(levels), contrasts)


def _run(analysis: Analysis[Any, Any], spec: DataAnalysisSpec, inputs: Inputs, name: str, rows: Flags) -> Subgroup:
    """A subgroup too small to analyse does not cost the reader the others."""
    table = inputs.table.subset(rows)
    # Other data are not split, so they would judge a subgroup's model on the wrong people.
    alone = spec.model_copy(update=dict.fromkeys(spec.other_data()))
    own = replace(inputs, tables={"data": table}, explain=False, is_subgroup=True)
    try:
        return Subgroup(name, len(table), analysis.run(alone, own))
    except (Refusal, Refused) as error:
        return Subgroup(name, len(table), None, refusals_of(error)[0].problem)


def _each_patient_in_one(inputs: Inputs, patient: str | None, codes: Counts) -> bool:
    if patient is None:
        return True
    known = inputs.table.present(patient) & (codes >= 0)
    ids, codes = inputs.table.subset(known).identifiers(patient), codes[known]
    last_seen = np.zeros(ids.max(initial=0) + 1, codes.dtype)
    last_seen[ids] = codes
    return bool((last_seen[ids] == codes).all())


def _contrast(whole: Comparable, members: dict[str, Comparable], confidence: float, independent: bool) -> Contrast:
    shown = tuple(Member(name, item.value) for name, item in members.items())
    tested = list(members.values())
    # Among many subgroups, a raw area near 1 has so small an error that Q finds differences where there are none.
    # Two are compared as they are, which is DeLong's test and keeps its level.
    scaled = [_on_logit_scale(item) if len(tested) > 2 else (_centre(item), item.se) for item in tested]
    # A test that quietly left a subgroup out would not be the test that the table says it is.
    if not independent or len(tested) < 2 or not all(math.isfinite(v) and 0 < se < math.inf for v, se in scaled):
        return Contrast(whole.name, whole.no_effect, whole.value, shown, None, (), whole.of_levels)
    test = heterogeneity([value for value, _ in scaled], [se for _, se in scaled], [item.df for item in tested])
    pairs = _pairs(list(members.items()), confidence) if len(tested) <= _MOST_COMPARED_IN_PAIRS else ()
    return Contrast(whole.name, whole.no_effect, whole.value, shown, test, pairs, whole.of_levels)


def _centre(item: Comparable) -> float:
    if isinstance(item.value, Ratio):
        return math.log(item.value.estimate) if item.value.estimate > 0 else -math.inf
    return item.value.estimate


def _on_logit_scale(item: Comparable) -> tuple[float, float]:
    """The centre and standard error. Only an estimate that is confined between 0 and 1 changes."""
    if not isinstance(item.value, Area | Proportion):
        return _centre(item), item.se
    share = item.value.estimate
    return (math.log(share / (1 - share)), item.se / (share * (1 - share))) if 0 < share < 1 else (math.nan, math.nan)


def _pairs(members: Sequence[tuple[str, Comparable]], confidence: float) -> tuple[Pair, ...]:
    pairs = []
    for (first, a), (second, b) in combinations(members, 2):
        gap, se, df = _centre(a) - _centre(b), math.hypot(a.se, b.se), welch_df((a.se, b.se), (a.df, b.df))
        difference = _difference(a.value, wald_interval(gap, se, confidence, df))
        p = two_sided_p(gap / se, df)
        pairs.append(Pair(first, second, difference, gap / se, p, p))
    return tuple(replace(pair, p_holm=p) for pair, p in zip(pairs, holm([pair.p for pair in pairs]), strict=True))


def _difference(kind: Estimate, three: tuple[float, float, float]) -> Estimate:
    """Of the same type as what it compares, so that it is shown in the same way."""
    if isinstance(kind, Ratio):
        return Ratio(*(math.exp(min(end, 700)) for end in three))
    return next((shown for shown in (Area, Proportion) if isinstance(kind, shown)), Estimate)(*three)
