"""The design of a model: it turns any rows into a matrix on which every fit is well conditioned.

There are three bases. The *raw* one is what users ask for: 1, x, x². The *centred* one has (x − c)/s in place of x
wherever that is the same model. The *working* one is the centred one times `whitening`, and is orthonormal over the
rows that the design was built on: the mean of z zᵀ is the identity. Fit in it, and convert with `to_raw`.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import reduce
from itertools import accumulate, pairwise
from operator import mul

import numpy as np

from statreport.stats.arrays import Floats, chunks
from statreport.stats.double_double import DoubleDouble, as_written, double_double, power_of_two, stacked
from statreport.stats.newton import Matrix, OnDemand
from statreport.stats.terms import Columns, Feature, Product, Term, Variable, key_of, products_of

_PLAIN_CONDITION = 1e4  # up to here, ordinary floats keep 12 digits
_ROUNDING = 1e-14  # of a number written with 15 digits
_LEAST_RESIDUAL = 1e-13
_MOST_CELLS_KEPT = 100_000_000


class Collinear(Exception):
    """Column `position` of the design is a combination of the earlier columns `partners`, or is zero."""

    def __init__(self, position: int, partners: Sequence[int]) -> None:
        super().__init__(position, partners)
        self.position, self.partners = position, partners


@dataclass(frozen=True)
class Scaled:
    feature: Feature
    centre: float
    scale: float

    def of(self, columns: Columns, precise: bool) -> DoubleDouble:
        values = self.feature.of(columns[self.feature.column])
        if not precise:
            plain = DoubleDouble(values)
            return plain if self.feature.kind == "level" else plain.standardised(self.centre, self.scale)
        exact = as_written(values) if self.feature.kind == "value" else double_double(values)
        return exact.standardised(self.centre, self.scale)


@dataclass(frozen=True)
class Layout:
    """Which coefficient is which. `spans` has the positions of each term's coefficients."""

    terms: tuple[Term, ...]
    variables: Mapping[str, Variable]
    products: tuple[Product, ...]
    spans: tuple[range, ...]

    @property
    def intercept(self) -> bool:
        return not self.products[0]

    @property
    def slopes(self) -> range:
        """The positions of all the coefficients but the intercept."""
        return range(int(self.intercept), len(self.products))

    def involving(self, column: str | None) -> list[int]:
        """The positions of the coefficients that depend on a column, those of its interactions included."""
        return [j for j, product in enumerate(self.products) if any(feature.column == column for feature in product)]

    def term_at(self, position: int) -> int | None:
        return next((term for term, span in enumerate(self.spans) if position in span), None)


@dataclass(frozen=True)
class Design:
    layout: Layout
    recipes: tuple[tuple[Scaled, ...], ...]
    whitening: Floats  # upper triangular, so the intercept's column stays constant
    to_raw: DoubleDouble  # raw coefficients = to_raw @ working coefficients; `.high` is the matrix in floats
    delicate: bool  # whether forming the working basis needs more digits than a float has

    @property
    def width(self) -> int:
        return len(self.recipes)

    def chunks(self, columns: Columns, precise: bool = False) -> Iterator[tuple[slice, DoubleDouble]]:
        """The working matrix, some rows at a time. `.high` is a chunk in floats."""
        whitening = double_double(self.whitening.T)
        for rows, centred in _centred_chunks(self.recipes, columns, precise or self.delicate):
            yield rows, (whitening @ centred.T).T

    def matrix(self, columns: Columns, precise: bool = False) -> Floats:
        """The whole working matrix."""
        matrix = np.empty((row_count(columns), self.width), order="F")
        for rows, chunk in self.chunks(columns, precise):
            matrix[rows] = chunk.high
        return matrix

    def lazy_matrix(self, columns: Columns) -> Matrix:
        """The same or, where that would be very large, a matrix that is built some rows at a time."""
        shape = row_count(columns), self.width
        if math.prod(shape) <= _MOST_CELLS_KEPT:
            return self.matrix(columns)
        return OnDemand(shape, lambda rows: self.matrix({name: values[rows] for name, values in columns.items()}))

    def centred(self) -> "Design":
        """The design whose matrix is the centred one, in which each column belongs to one term."""
        return replace(self, whitening=np.eye(self.width), delicate=False)

    def combine(self, columns: Columns, coefficients: Floats) -> Floats:
        """The linear predictor for working coefficients. Equal rows get equal values, which BLAS does not promise."""
        centred = double_double(self.whitening) @ double_double(coefficients[:, None])
        combined = np.empty(row_count(columns))
        for rows, chunk in _centred_chunks(self.recipes, columns, self.delicate):
            combined[rows] = reduce(DoubleDouble.__add__, (chunk[:, j] * centred[j] for j in range(self.width))).high
        return combined


def row_count(columns: Columns) -> int:
    return len(next(iter(columns.values())))


def lay_out(terms: Sequence[Term], variables: Mapping[str, Variable], intercept: bool = True) -> Layout:
    by_term = products_of(terms, variables, intercept)
    ends = accumulate(map(len, by_term), initial=int(intercept))
    products = [()] * intercept + [product for products in by_term for product in products]
    return Layout(tuple(terms), variables, tuple(products), tuple(range(*pair) for pair in pairwise(ends)))


def build_design(layout: Layout, columns: Columns, root_weights: Floats | None = None) -> Design:
    """Raises Collinear, and OverflowError when a raw coefficient is beyond the range of floats."""
    recipes, expansion = _centre(layout)
    triangle = _checked_triangle(recipes, columns, root_weights)
    whitening = np.triu(np.linalg.inv(triangle))
    delicate = bool(np.linalg.cond(triangle / np.linalg.norm(triangle, axis=0)) > _PLAIN_CONDITION)
    return Design(layout, recipes, whitening, expansion @ double_double(whitening), delicate)


def check_rank(design: Design, columns: Columns, root_weights: Floats | None) -> None:
    """Raises Collinear if these other rows cannot tell the design's coefficients apart."""
    _checked_triangle(design.recipes, columns, root_weights)


def _centre(layout: Layout) -> tuple[tuple[tuple[Scaled, ...], ...], DoubleDouble]:
    """The centred columns, and the exact matrix that turns their coefficients into raw ones."""
    positions = {key_of(product): position for position, product in enumerate(layout.products)}
    high, low = np.zeros((2, len(layout.products), len(layout.products)))
    recipes = []
    for position, product in enumerate(layout.products):
        recipe = tuple(_scaled(feature, layout.variables[feature.column], True) for feature in product)
        if not _multiplied_out(recipe).keys() <= positions.keys():
            recipe = tuple(_scaled(feature, layout.variables[feature.column], False) for feature in product)
        for part, weight in _multiplied_out(recipe).items():
            if not 1e-250 < abs(weight) < 1e250:
                raise OverflowError(position)
            high[positions[part], position] = float(weight)
            low[positions[part], position] = float(weight - Fraction(float(weight)))
        recipes.append(recipe)
    return tuple(recipes), DoubleDouble(high, low)


def _scaled(feature: Feature, variable: Variable, centred: bool) -> Scaled:
    if feature.kind == "level":
        return Scaled(feature, 0.0, 1.0)
    low, mean, high = feature.of(np.array([variable.low, variable.mean, variable.high])).tolist()
    if not centred or feature.kind == "spline":
        return Scaled(feature, 0.0, power_of_two(max(abs(low), abs(high))))
    scale = power_of_two(high - low)
    # A short centre does not depend on the order in which the mean was summed.
    return Scaled(feature, mean - math.remainder(mean, scale * 2.0**-20), scale)


def _multiplied_out(recipe: Sequence[Scaled]) -> dict[Product, Fraction]:
    parts: dict[Product, Fraction] = {(): Fraction(1)}
    for scaled in recipe:
        longer: dict[Product, Fraction] = defaultdict(Fraction)
        for part, weight in parts.items():
            longer[key_of((*part, scaled.feature))] += weight / Fraction(scaled.scale)
            if scaled.centre:
                longer[part] -= weight * Fraction(scaled.centre) / Fraction(scaled.scale)
        parts = longer
    return parts


def _centred_chunks(
    recipes: Sequence[Sequence[Scaled]], columns: Columns, precise: bool
) -> Iterator[tuple[slice, DoubleDouble]]:
    used = {scaled for recipe in recipes for scaled in recipe}
    for rows in chunks(row_count(columns), len(recipes)):
        chunk = {name: values[rows] for name, values in columns.items()}
        features = {scaled: scaled.of(chunk, precise) for scaled in used}
        one = double_double(np.broadcast_to(1.0, row_count(chunk)))
        yield rows, stacked([reduce(mul, map(features.__getitem__, recipe)) if recipe else one for recipe in recipes])


def _triangle(recipes: Sequence[Sequence[Scaled]], columns: Columns, root_weights: Floats | None) -> Floats:
    """R of the centred matrix's QR decomposition, over √n. The Gram matrix gives it quickest, where that is safe."""

    def weighted(precise: bool) -> Iterator[Floats]:
        for rows, chunk in _centred_chunks(recipes, columns, precise):
            yield chunk.high if root_weights is None else chunk.high * root_weights[rows, None]

    gram = np.sum([chunk.T @ chunk for chunk in weighted(False)], axis=0) / row_count(columns)
    sizes = np.sqrt(np.diag(gram))
    if sizes.all() and np.linalg.eigvalsh(gram / np.outer(sizes, sizes))[0] > _PLAIN_CONDITION**-2:
        return np.asarray(np.linalg.cholesky(gram, upper=True), dtype=float)
    triangle = np.zeros_like(gram)
    for chunk in weighted(True):
        triangle = np.linalg.qr(np.vstack([triangle, chunk]), mode="r")
    return np.asarray(triangle * np.where(np.diag(triangle) < 0, -1, 1)[:, None] / math.sqrt(row_count(columns)))


def _checked_triangle(recipes: Sequence[Sequence[Scaled]], columns: Columns, root_weights: Floats | None) -> Floats:
    """A column is collinear when what the earlier ones leave of it is no more than the rounding of the data."""
    triangle = _triangle(recipes, columns, root_weights)
    sizes = np.linalg.norm(triangle, axis=0)
    offsets = np.array([max((abs(scaled.centre) / scaled.scale for scaled in recipe), default=0) for recipe in recipes])
    noise = sizes * np.clip(_ROUNDING * offsets, _LEAST_RESIDUAL, 1e-4)
    inverse = np.zeros_like(triangle)
    for j in range(len(triangle)):
        shares = inverse[:j, :j] @ triangle[:j, j]
        if triangle[j, j] <= noise[j] + np.abs(shares) @ noise[:j]:
            raise Collinear(j, np.flatnonzero(np.abs(shares) * sizes[:j] > 1e-3 * sizes[j]).tolist())
        inverse[: j + 1, j] = np.append(-shares, 1) / triangle[j, j]
    return triangle
