"""Summaries of each column, overall and by group, and how far the groups differ."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TYPE_CHECKING, Literal

import numpy as np
from numpy.typing import NDArray

from statreport.analyses.describe import summaries
from statreport.analyses.describe.levels import yes_among
from statreport.analyses.describe.precision import Precision, precision_of
from statreport.analyses.describe.spec import Characteristic, DescribeSpec
from statreport.analyses.describe.summaries import Counted, Measured
from statreport.engine.analysis import Inputs
from statreport.errors import Refusal, quoted
from statreport.messages import tr
from statreport.results import unpublished
from statreport.stats.arrays import Floats
from statreport.system.threads import each

if TYPE_CHECKING:
    from statreport.data.table import Table
    from statreport.stats.group_tests import NamedTest

MOST_GROUPS = 50
MOST_CATEGORIES = 100

Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Described:
    """One column's summaries. `standardised_difference` is absolute, and the largest of any pair of groups."""

    name: str
    kind: Literal["numeric", "categorical"]
    overall: Measured | Counted
    groups: tuple[Measured | Counted, ...]
    standardised_difference: float | None
    test: "NamedTest | None"
    level_shown: str | None = unpublished()  # of a category that has a single line
    precision: Precision | None = unpublished()  # of numbers


@dataclass(frozen=True)
class GroupSize:
    name: str
    n: int


@dataclass(frozen=True)
class Description:
    n: int
    n_dropped: int
    n_complete: int
    n_ungrouped: int  # rows that lack `by`: they count in the overall summaries only
    groups: tuple[GroupSize, ...]
    columns: tuple[Described, ...]


def run(spec: DescribeSpec, inputs: Inputs) -> Description:
    table = inputs.table
    members = _members(table, spec.by) if spec.by else {}
    complete = reduce(np.logical_and, map(table.present, spec.columns()))
    rows = list(members.values())

    def described(item: Characteristic) -> Described:
        describe = _described_levels if _is_categorical(item, table) else _described_numbers
        return describe(item, table, rows, spec.tests and item.column != spec.by)

    return Description(
        n=len(table),
        n_dropped=0,
        n_complete=int(complete.sum()),
        n_ungrouped=len(table) - sum(map(len, rows)) if spec.by else 0,
        groups=tuple(GroupSize(name, len(group)) for name, group in members.items()),
        columns=tuple(each(described, spec.characteristics, len(table), "Describing")),
    )


def _members(table: "Table", by: str) -> dict[str, Rows]:
    table.complete([by])
    groups = table.categories(by)
    if len(groups.levels) > MOST_GROUPS:
        problem = tr(
            "{by} has {count:,} groups, and a table can set at most {most_groups} abreast.",
            by=quoted(by),
            count=len(groups.levels),
            most_groups=MOST_GROUPS,
        )
        raise Refusal(problem, tr("Choose a column with fewer values."), key=("by",))
    return {name: np.flatnonzero(groups.codes == code) for code, name in enumerate(groups.levels)}


def _described_levels(item: Characteristic, table: "Table", members: Sequence[Rows], tests: bool) -> Described:
    found = table.categories(item.column, item.levels)
    if len(found.levels) > MOST_CATEGORIES:
        problem = tr(
            "{column} has {count:,} different values, too many to count one by one.",
            column=quoted(item.column),
            count=len(found.levels),
        )
        raise Refusal(
            problem,
            tr("Leave it out, or merge them into at most {most_categories}.", most_categories=MOST_CATEGORIES),
            column=item.column,
        )
    groups = summaries.with_row_shares([summaries.counted(found.codes[rows], found.levels) for rows in members])
    difference = summaries.largest(summaries.share_difference, groups)
    test = _test_of_levels(groups) if tests else None
    overall, shown = summaries.counted(found.codes, found.levels), _level_shown(item, table, found.levels)
    return Described(item.column, "categorical", overall, groups, difference, test, shown, None)


def _level_shown(item: Characteristic, table: "Table", levels: Sequence[str]) -> str | None:
    if item.show is None:
        return None if item.levels else yes_among(levels)
    if item.show in ("all", "both") and item.show not in levels:
        return None
    return table.categories(item.column, item.levels, reference=item.show).levels[0]


def _described_numbers(item: Characteristic, table: "Table", members: Sequence[Rows], tests: bool) -> Described:
    """Summarises a numeric column. Limits such as <0.01 are refused only for a mean: quartiles need only ranks."""
    if item.summary == "mean":
        table.numbers(item.column)
    ranked = table.ranked(item.column)
    limits = {value: summaries.bound_of(value, text) for value, text in ranked.beyond_limits.items()}
    split = [ranked.values.take(rows) for rows in members]
    groups = tuple(summaries.measured(values, limits) for values in split)
    difference = math.nan if limits and groups[1:] else summaries.largest(summaries.mean_difference, groups)
    test = _test_of_numbers(split, item.summary == "mean") if tests else None
    overall = summaries.measured(ranked.values, limits)
    return Described(item.column, "numeric", overall, groups, difference, test, None, precision_of(ranked.values))


def _test_of_levels(groups: Sequence[Counted]) -> "NamedTest":
    # Imported here, so that a table without tests does not wait for SciPy.
    from statreport.stats.group_tests import test_of_counts

    return test_of_counts(np.array([[level.count for level in group.levels] for group in groups]).T)


def _test_of_numbers(groups: Sequence[Floats], of_means: bool) -> "NamedTest":
    from statreport.stats.group_tests import test_of_means, test_of_ranks

    return (test_of_means if of_means else test_of_ranks)([group[~np.isnan(group)] for group in groups])


def _is_categorical(item: Characteristic, table: "Table") -> bool:
    """Whether a column is counted. Zeros and ones are, since their mean and quartiles would tell a reader little."""
    if item.summary or (item.categorical is False and not item.is_counted and table.holds_numbers(item.column)):
        return False
    if item.is_counted or not table.is_numeric(item.column):
        return True
    values = table.ranked(item.column).values
    return bool(((values == 0) | (values == 1) | np.isnan(values)).all())
