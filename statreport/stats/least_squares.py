"""Least squares in a design's working basis, with extra digits wherever they are cheap or needed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from statreport.stats.arrays import Counts, Floats
from statreport.stats.covariance import cluster_root, score_root
from statreport.stats.design import Design
from statreport.stats.double_double import DoubleDouble, as_written, double_double, power_of_two, stacked
from statreport.stats.small_sample import WeightedRows
from statreport.stats.terms import Columns

_CHEAP_CELLS = 50_000  # up to this size of design, extra digits cost milliseconds
_CLOSE_FIT = 1e-8  # of the total sum of squares; residuals in plain floats would lose four digits or more
_ROUNDING = 1e-14  # of an outcome written with 15 digits
_WIDE_ROUNDING = 1e-24


class Pinned(Exception):
    """The fit passes through the row `args[0]` whatever its outcome, so that row cannot be left out."""


@dataclass(frozen=True)
class Observations:
    design: Design
    columns: Columns
    outcome: Floats
    root_weights: Floats | None = None

    @property
    def precise(self) -> bool:
        return self.design.delicate or len(self.outcome) * self.design.width <= _CHEAP_CELLS

    def weighted(self, rows: slice, matrix: Floats) -> Floats:
        return matrix if self.root_weights is None else matrix * self.root_weights[rows, None]

    def leverages(self, weighted: Floats, bread: Floats) -> Floats:
        """NaN for a pinned row, whose leverage is 1 to within rounding."""
        values = np.einsum("ji,ji->i", bread @ weighted.T, weighted.T)
        return np.where(values < 1 - (1e-13 if self.precise else 1e-10), values, math.nan)

    def chunks(self, start: int = 0, stop: int | None = None) -> Iterator[tuple[slice, Floats, Floats]]:
        """Some rows of the working matrix, as they are and weighted."""
        columns = {name: values[start:stop] for name, values in self.columns.items()}
        for part, chunk in self.design.chunks(columns, self.precise):
            rows = slice(start + part.start, start + part.stop)
            yield rows, chunk.high, self.weighted(rows, chunk.high)


@dataclass(frozen=True)
class LeastSquares:
    """Residuals and sums of squares are weighted. In an exact fit the residuals are exactly zero."""

    sample: Observations
    coefficients: Floats  # in the working basis
    raw: Floats
    bread: Floats  # the inverse of ZᵀWZ
    residuals: Floats
    residual_squares: float
    regression_squares: float  # about the mean, or about zero without an intercept

    @property
    def df(self) -> int:
        return len(self.residuals) - len(self.coefficients)

    @property
    def variance(self) -> float:
        return self.residual_squares / self.df

    @property
    def unit_root(self) -> Floats:
        """Of the covariance that errors of variance 1 would give."""
        return np.asarray(np.linalg.cholesky(self.bread), dtype=float)

    def hc3_root(self) -> Floats:
        """MacKinnon and White (1985). Raises Pinned."""

        def scores() -> Iterator[tuple[slice, Floats]]:
            for rows, _, weighted in self.sample.chunks():
                leverage = self.sample.leverages(weighted, self.bread)
                if np.isnan(leverage).any():
                    raise Pinned(rows.start + int(np.isnan(leverage).argmax()))
                yield rows, weighted * (self.residuals[rows] / (1 - leverage))[:, None]

        return self.bread @ score_root(scores(), len(self.bread))

    def clustered_root(self, clusters: Counts) -> Floats:
        """With the correction HC1, as in R's sandwich::vcovCL."""
        scores = ((rows, weighted * self.residuals[rows, None]) for rows, _, weighted in self.sample.chunks())
        return self.bread @ cluster_root(scores, len(self.bread), clusters) * math.sqrt((len(clusters) - 1) / self.df)

    def weighted_rows(self) -> WeightedRows:
        return ((rows, weighted, self.residuals[rows]) for rows, _, weighted in self.sample.chunks())


def least_squares(sample: Observations) -> LeastSquares:
    fit = _fit(sample, sample.precise)
    close = fit.residual_squares <= _CLOSE_FIT * fit.regression_squares
    return _fit(sample, precise=True) if close and not sample.precise else fit


def _fit(sample: Observations, precise: bool) -> LeastSquares:
    design, y = sample.design, sample.outcome
    low, high = float(y.min()), float(y.max())
    centre = min(max(float(y.mean()), low), high) if design.layout.intercept else 0.0
    scale = power_of_two(max(high - centre, centre - low))
    # A constant has no spread for its decimals to refine.
    read = DoubleDouble if not precise else as_written if low < high else double_double

    def chunks() -> Iterator[tuple[slice, DoubleDouble, DoubleDouble]]:
        for rows, matrix in design.chunks(sample.columns, precise):
            outcome = stacked([read(y[rows]).standardised(centre, scale)])
            if sample.root_weights is not None:
                roots = double_double(sample.root_weights[rows, None])
                matrix, outcome = matrix * roots, outcome * roots
            yield rows, matrix, outcome

    gram, solution = _solve(chunks(), design.width)
    residuals = np.empty(len(y))
    for rows, matrix, outcome in chunks():
        residuals[rows] = (outcome - matrix @ solution).high[:, 0] * scale
    solution = solution * double_double(scale)
    explained = (np.linalg.cholesky(gram, upper=True) @ solution.high)[int(design.layout.intercept) :]
    left, regression = float(residuals @ residuals), float(np.square(explained).sum())

    noise = _WIDE_ROUNDING * max(high - centre, centre - low)
    if left <= min(len(y) * (_ROUNDING * max(-low, high)) ** 2, _CLOSE_FIT**2 * regression):
        noise, left = max(noise, 10 * math.sqrt(left / len(y))), 0.0
        residuals[:] = 0
    shift = centre * np.eye(design.width, 1)
    raw = (design.to_raw @ solution + double_double(shift)).high[:, 0]
    # What is zero in exact arithmetic is reported as zero.
    raw[np.abs(raw) <= noise * np.abs(design.to_raw.high).max(axis=1)] = 0
    coefficients = (solution.high + shift / design.whitening[0, 0])[:, 0]
    regression *= regression > len(y) * noise**2
    return LeastSquares(sample, coefficients, raw, np.linalg.inv(gram).astype(float), residuals, left, regression)


def _solve(chunks: Iterator[tuple[slice, DoubleDouble, DoubleDouble]], width: int) -> tuple[Floats, DoubleDouble]:
    """The normal equations, which are safe here because the Gram matrix is close to a multiple of the identity."""
    gram, moments = double_double(np.zeros((width, width))), double_double(np.zeros((width, 1)))
    for _, matrix, outcome in chunks:
        gram, moments = gram + (matrix.T @ matrix).extended(), moments + (matrix.T @ outcome).extended()
    solution = double_double(np.zeros((width, 1)))
    for _ in range(3):  # each round corrects the rounding of the one before
        solution = solution + double_double(np.linalg.solve(gram.high, (moments - gram @ solution).high))
    return gram.high, solution
