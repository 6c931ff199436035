"""Whether a row's numbers are the totals or the means of other rows, to the digits that they have."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

_FEWEST_UNLABELLED = 4  # among fewer rows, one is the sum of the others too easily by chance
_UNLIKELY = 0.001


@dataclass(frozen=True)
class Figure:
    """A number in a suspect row, with the numbers of its column that it may sum up."""

    value: float
    body: NDArray[np.float64]

    @property
    def rounding(self) -> float:
        return 0.5001 * 10.0 ** -decimals(self.value) + 1e-12 * abs(self.value)

    @property
    def exceeds_all(self) -> bool:
        return bool(len(self.body) and abs(self.value) > max(self.body.max(), -self.body.min()))

    @property
    def may_be_sum_of_more(self) -> bool:
        """Whether it could be the total of a longer run of such numbers."""
        return self.exceeds_all and bool(
            abs(self.value) >= abs(self.body.sum()) / 2 or self.body.min() < 0 < self.body.max()
        )

    @property
    def is_finer(self) -> bool:
        """Whether it has more decimals than the others, as a computed mean has."""
        own = decimals(self.value)
        return len(self.body) > 0 and all(decimals(other) < own for other in self.body[-50:])

    @property
    def is_sum(self) -> bool:
        # A total of unrounded values differs a little from the total of the rounded ones in the file.
        slack = min(self.rounding * math.sqrt(len(self.body)), 1e-3 * abs(self.value))
        return bool(abs(self.value - self.body.sum()) <= slack)

    @property
    def is_mean(self) -> bool:
        return self.equals(self.body.mean())

    @property
    def is_any_summary(self) -> bool:
        body = self.body
        others = (len(body), body.std(), body.std(ddof=1), body.min(), body.max(), np.median(body))
        return self.is_sum or self.is_mean or any(map(self.equals, others))

    @property
    def chance(self) -> float:
        """Roughly how often a row of data would round to a given central value."""
        return min(1.0, self.rounding / max(float(self.body.std()), self.rounding))

    def equals(self, statistic: float) -> bool:
        return bool(abs(self.value - statistic) <= self.rounding)


Test = Callable[[Sequence[Figure], bool], bool]


def are_totals(figures: Sequence[Figure], labelled: bool) -> bool:
    """Some columns of a row of totals may hold a mean or a count instead."""
    sums = [figure for figure in figures if figure.is_sum and figure.exceeds_all]
    terms = sum(np.count_nonzero(figure.body) for figure in sums)
    if not sums or not _long_enough(figures, labelled) or (terms < _FEWEST_UNLABELLED and not labelled):
        return False
    return all(
        figure.is_sum or figure.equals(len(figure.body)) or ((labelled or figure.is_finer) and figure.is_mean)
        for figure in figures
    )


def are_means(figures: Sequence[Figure], labelled: bool) -> bool:
    if not _long_enough(figures, labelled):
        return False
    means = [figure for figure in figures if figure.is_mean]
    rest_are_counts = all(figure.is_mean or figure.equals(len(figure.body)) for figure in figures)
    return bool(means) and rest_are_counts and (labelled or _beyond_chance(means))


def are_any_summary(figures: Sequence[Figure], labelled: bool) -> bool:
    return _long_enough(figures, labelled) and all(f.is_any_summary for f in figures) and _beyond_chance(figures)


def decimals(value: float) -> int:
    return max(0, -int(Decimal(repr(float(value))).normalize().as_tuple().exponent))


def _long_enough(figures: Sequence[Figure], labelled: bool) -> bool:
    return min((len(figure.body) for figure in figures), default=0) >= (2 if labelled else _FEWEST_UNLABELLED)


def _beyond_chance(figures: Sequence[Figure]) -> bool:
    return any(figure.is_finer for figure in figures) or math.prod(figure.chance for figure in figures) < _UNLIKELY
