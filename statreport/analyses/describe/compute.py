"""Summaries of each column, overall and by group, and how far the groups differ."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from statreport import progress
from statreport.analyses.base import Inputs
from statreport.analyses.describe.spec import Characteristic, DescribeSpec
from statreport.errors import Refusal, quoted
from statreport.results import Share

if TYPE_CHECKING:
    from statreport.data.table import Table

MOST_GROUPS = 50
MOST_CATEGORIES = 100

Rows = NDArray[np.intp]


@dataclass(frozen=True)
class Measured:
    n: int
    n_missing: int
    mean: float
    sd: float
    median: float
    q1: float
    q3: float


@dataclass(frozen=True)
class Level:
    name: str
    count: int
    share: Share  # of the rows that have a value


@dataclass(frozen=True)
class Counted:
    n: int
    n_missing: int
    levels: tuple[Level, ...]


Summary = TypeVar("Summary", Measured, Counted)


@dataclass(frozen=True)
class Described:
    """`standardised_difference` is absolute; among more than two groups it is the largest of any pair."""

    name: str
    kind: Literal["numeric", "categorical"]
    overall: Measured | Counted
    groups: tuple[Measured | Counted, ...]
    standardised_difference: float | None


@dataclass(frozen=True)
class Group:
    name: str
    n: int


@dataclass(frozen=True)
class Description:
    n: int
    n_dropped: int
    n_complete: int
    n_ungrouped: int  # rows that lack `by`: they count in the overall summaries only
    groups: tuple[Group, ...]
    columns: tuple[Described, ...]


def run(spec: DescribeSpec, inputs: Inputs) -> Description:
    table = inputs.table
    members = _members(table, spec.by) if spec.by else {}
    complete = np.ones(len(table), np.bool_)
    for column in spec.columns():
        complete &= table.present(column)
    rows = list(members.values())
    return Description(
        n=len(table),
        n_dropped=0,
        n_complete=int(complete.sum()),
        n_ungrouped=len(table) - sum(map(len, rows)) if spec.by else 0,
        groups=tuple(Group(name, len(group)) for name, group in members.items()),
        columns=tuple(_described(item, table, rows) for item in progress.steps(spec.characteristics, "Describing")),
    )


def _members(table: "Table", by: str) -> dict[str, Rows]:
    table.complete([by])
    groups = table.categories(by)
    if len(groups.levels) > MOST_GROUPS:
        problem = f"{quoted(by)} has {len(groups.levels):,} groups, and a table can set at most {MOST_GROUPS} abreast."
        raise Refusal(problem, "Choose a column with fewer values.", key=("by",))
    return {name: np.flatnonzero(groups.codes == code) for code, name in enumerate(groups.levels)}


def _described(item: Characteristic, table: "Table", members: Sequence[Rows]) -> Described:
    if not _is_categorical(item, table):
        values = table.numbers(item.column)
        measured = tuple(_measured(values[rows]) for rows in members)
        return Described(item.column, "numeric", _measured(values), measured, _largest(_mean_difference, measured))
    found = table.categories(item.column, item.levels)
    if len(found.levels) > MOST_CATEGORIES:
        problem = f"{quoted(item.column)} has {len(found.levels):,} different values, too many to count one by one."
        raise Refusal(problem, f"Leave it out, or merge them into at most {MOST_CATEGORIES}.", column=item.column)
    counted = tuple(_counted(found.codes[rows], found.levels) for rows in members)
    overall = _counted(found.codes, found.levels)
    return Described(item.column, "categorical", overall, counted, _largest(_share_difference, counted))


def _is_categorical(item: Characteristic, table: "Table") -> bool:
    """A column of zeros and ones is a yes or no, whose mean and quartiles would tell a reader little."""
    if item.summary:
        return False
    if item.categorical or item.levels or not table.is_numeric(item.column):
        return True
    values = table.numbers(item.column)
    return bool(((values == 0) | (values == 1) | np.isnan(values)).all())


def _measured(values: NDArray[np.float64]) -> Measured:
    # Sorted, so that the sums do not depend on the order of the rows. Gaps sort last.
    ordered = np.sort(values)
    n = int(np.searchsorted(ordered, np.nan))
    if n == 0:
        return Measured(0, len(values), *[math.nan] * 5)
    ordered = ordered[:n]
    q1, median, q3 = (_quantile(ordered, share) for share in (0.25, 0.5, 0.75))
    # Centred and scaled in place, so that neither a far origin nor a huge unit costs digits.
    ordered -= median
    unit = 2.0 ** math.frexp(max(-ordered[0], ordered[-1]))[1] / 2
    ordered /= unit
    sd = unit * float(ordered.std(ddof=1)) if n > 1 else math.nan
    return Measured(n, len(values) - n, median + unit * float(ordered.mean()), sd, median, q1, q3)


def _quantile(ordered: NDArray[np.float64], share: float) -> float:
    """As NumPy and R interpolate by default, without their pass over values that are sorted already."""
    below, fraction = divmod(share * (len(ordered) - 1), 1)
    return float(np.quantile(ordered[int(below) : int(below) + 2], fraction))


def _counted(codes: NDArray[np.int32], names: Sequence[str]) -> Counted:
    missing, *counts = np.bincount(codes + 1, minlength=len(names) + 1).tolist()
    n = sum(counts)
    levels = (
        Level(name, count, Share(count / n if n else math.nan)) for name, count in zip(names, counts, strict=True)
    )
    return Counted(n, missing, tuple(levels))


def _largest(difference: Callable[[Summary, Summary], float], groups: Sequence[Summary]) -> float | None:
    if len(groups) < 2:
        return None
    differences = (difference(a, b) for a, b in combinations(groups, 2) if a.n and b.n)
    return max((value for value in differences if not math.isnan(value)), default=math.nan)


def _mean_difference(a: Measured, b: Measured) -> float:
    return _standardised(abs(a.mean - b.mean), math.hypot(a.sd, b.sd) / math.sqrt(2))


def _share_difference(a: Counted, b: Counted) -> float:
    """Yang and Dalton's Mahalanobis distance between two sets of shares.

    Their pooled covariance is a diagonal matrix less two of rank one, so it is inverted here in closed form.
    """
    pairs = [(x.share, y.share) for x, y in zip(a.levels, b.levels, strict=True) if x.count or y.count]
    apart = math.fsum((p - q) ** 2 / (p + q) for p, q in pairs)
    overlap = math.fsum(p * q / (p + q) for p, q in pairs)
    return _standardised(math.sqrt(apart), math.sqrt(overlap))


def _standardised(difference: float, spread: float) -> float:
    """Groups with no spread are either the same or wholly apart."""
    if spread == 0:
        return math.inf if difference else 0.0
    return difference / spread
