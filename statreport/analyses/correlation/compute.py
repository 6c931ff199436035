"""Pearson's and Spearman's coefficient for each pair of columns, on the rows that have both."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from statreport.analyses.correlation.spec import CorrelationSpec, Method
from statreport.engine.analysis import Inputs
from statreport.errors import Refusal, quoted
from statreport.messages import tr
from statreport.results import unpublished
from statreport.stats.arrays import Counts, Flags, Floats
from statreport.stats.correlation import FEWEST_ROWS, CorrelationWithTest, correlation_of, standard_scores
from statreport.stats.ranks import dense_ranks, midranks, midranks_among
from statreport.stats.thinning import Cloud, binned, thinned
from statreport.system.threads import each

MOST_DRAWN = 6
_MOST_POINTS = 1000


@dataclass(frozen=True)
class CorrelatedPair:
    name: str
    first: str
    second: str
    n: int
    pearson: CorrelationWithTest
    spearman: CorrelationWithTest

    def coefficient(self, method: Method) -> CorrelationWithTest:
        return self.pearson if method == "pearson" else self.spearman


@dataclass(frozen=True)
class Correlations:
    n: int  # rows that are in some pair
    n_dropped: int
    method: Method  # the one that leads the report
    pairs: tuple[CorrelatedPair, ...]
    scales: tuple[str, ...] = unpublished()  # columns of ordered categories
    limited: tuple[str, ...] = unpublished()  # columns with values such as <0.01
    strongest: int = unpublished()  # a position in `pairs`
    clouds: dict[int, Cloud] = unpublished()  # of the strongest pairs, by that position


@dataclass(frozen=True)
class _Series:
    """A column's values. Its scores are kept, since most pairs have all of its rows."""

    values: Floats
    is_scale: bool = False
    has_limits: bool = False

    @cached_property
    def present(self) -> Flags:
        return ~np.isnan(self.values)

    def scores(self, rows: Flags) -> tuple[Floats | None, Floats | None]:
        """The standard scores of the values, and of their ranks."""
        if np.array_equal(rows, self.present):
            return self._all_scores
        taken = np.flatnonzero(rows)
        return self._scores(self.values.take(taken), midranks_among(self._dense_ranks.take(taken)))

    @cached_property
    def _all_scores(self) -> tuple[Floats | None, Floats | None]:
        values = self.values[self.present]
        return self._scores(values, midranks(values)) if len(values) else (None, None)

    @cached_property
    def _dense_ranks(self) -> Counts:
        return dense_ranks(np.where(self.present, self.values, np.inf))

    def _scores(self, values: Floats, ranks: Floats) -> tuple[Floats | None, Floats | None]:
        return None if self.has_limits else standard_scores(values), standard_scores(ranks)


def run(spec: CorrelationSpec, inputs: Inputs) -> Correlations:
    series = {name: series_of(name, inputs, spec.method) for name in spec.names}
    names = list(combinations(spec.names, 2))
    pairs = tuple(each(lambda pair: _pair(*pair, series, inputs.confidence), names, len(inputs.table), "Correlating"))
    defined = [position for position, pair in enumerate(pairs) if pair.spearman.basis != "undefined"]
    if not defined:
        raise _why_undefined(pairs[0], series)
    scales = tuple(name for name, column in series.items() if column.is_scale)
    limited = tuple(name for name, column in series.items() if column.has_limits)
    needs_ranks = scales or limited or any(p.pearson.basis == "skewed" != p.spearman.basis for p in pairs)
    method = spec.method or ("spearman" if needs_ranks else "pearson")
    ranking = sorted(defined, key=lambda position: -round(abs(pairs[position].coefficient(method).estimate), 12))
    clouds = {position: _cloud(pairs[position], series, inputs.points) for position in sorted(ranking[:MOST_DRAWN])}
    n = int(np.count_nonzero(sum(column.present.astype(np.int8) for column in series.values()) > 1))
    return Correlations(n, len(inputs.table) - n, method, pairs, scales, limited, ranking[0], clouds)


def series_of(name: str, inputs: Inputs, method: Method | None) -> _Series:
    """Levels that the spec puts in order count 1, 2, 3 and so on. A file's labelled scale keeps its codes."""
    table, variable = inputs.table, inputs.codebook[name]
    if variable.levels or variable.cut:
        found = table.categories(name, tuple(dict.fromkeys(variable.levels.values())))
        order = list(dict.fromkeys(variable.levels.values() or found.levels))
        return _Series(np.array([*(order.index(level) + 1 for level in found.levels), np.nan])[found.codes], True)
    if method == "pearson":
        table.numbers(name)  # refuses limits
    ranked = table.ranked(name)
    return _Series(ranked.values, not table.is_numeric(name), bool(ranked.beyond_limits))


def _pair(first: str, second: str, series: dict[str, _Series], confidence: float) -> CorrelatedPair:
    rows = series[first].present & series[second].present
    (x, x_ranks), (y, y_ranks) = series[first].scores(rows), series[second].scores(rows)
    pearson = correlation_of(x, y, confidence, of_ranks=False)
    spearman = correlation_of(x_ranks, y_ranks, confidence, of_ranks=True)
    return CorrelatedPair(f"{first} × {second}", first, second, int(np.count_nonzero(rows)), pearson, spearman)


def _cloud(pair: CorrelatedPair, series: dict[str, _Series], points: bool) -> Cloud:
    rows = series[pair.first].present & series[pair.second].present
    x, y = (series[name].values[rows] for name in (pair.first, pair.second))
    return thinned(x, y, _MOST_POINTS) if points else binned(x, y)


def _why_undefined(pair: CorrelatedPair, series: dict[str, _Series]) -> Refusal:
    if pair.n < FEWEST_ROWS:
        problem = tr(
            "A correlation needs at least {fewest_rows} rows with both {first} and {second}, and the data have {n}.",
            fewest_rows=FEWEST_ROWS,
            first=quoted(pair.first),
            second=quoted(pair.second),
            n=pair.n,
        )
        return Refusal(problem, tr("Check missing and where under data."), key=("columns",))
    _, of_ranks = series[pair.first].scores(series[pair.first].present & series[pair.second].present)
    name = pair.first if of_ranks is None else pair.second
    problem = tr("{name} has the same value in every row used, so it has no correlation.", name=quoted(name))
    return Refusal(problem, tr("Name columns that vary."), column=name)
