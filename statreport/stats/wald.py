"""What follows from a model's coefficients and their covariance: errors, joint tests and variance inflation."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from statreport.stats.arrays import Floats
from statreport.stats.covariance import errors_from
from statreport.stats.design import Design, Layout
from statreport.stats.terms import contains

_ROUNDING = 1e-13  # of the largest standard error; a direction with less has none


@dataclass(frozen=True)
class Estimates:
    """In the design's working basis. Tests use t and F when `df` is finite, and otherwise z and χ²."""

    design: Design
    coefficients: Floats
    root: Floats  # the covariance is root @ root.T; forming it would lose the digits that a far point needs
    df: float = math.inf

    def errors(self, contrasts: Floats) -> Floats:
        return errors_from(self.root, contrasts)

    def chi_squared(self, tested: Sequence[int], left_out: Sequence[int] = ()) -> float:
        """Wald's statistic for some coefficients, in the model without `left_out`.

        NaN when a combination of them has no variance: in an exact fit, or with fewer patients than coefficients.
        """
        basis = np.linalg.qr(self.design.whitening[[*left_out, *tested]].T).Q
        triangle = np.linalg.qr(self.root.T @ basis).R
        if not np.abs(np.diag(triangle)).min() > _ROUNDING * np.abs(self.root).max():
            return math.nan
        independent = np.linalg.solve(triangle.T, basis.T @ self.coefficients)
        return float(np.square(independent[len(left_out) :]).sum())

    def term_chi_squared(self, term: int) -> float:
        """A type II test: after all the other terms but the interactions that contain this one."""
        return self.chi_squared(self.design.layout.spans[term], containing(self.design.layout, term))


def containing(layout: Layout, term: int) -> list[int]:
    """The positions of the coefficients of other terms that contain this one."""
    own = [layout.products[position] for position in layout.spans[term]]
    return [
        position
        for other, span in zip(layout.terms, layout.spans, strict=True)
        if len(other) > len(layout.terms[term])
        and any(contains(layout.products[j], part) for j in span for part in own)
        for position in span
    ]


def variance_inflation(design: Design) -> list[float]:
    """Each term's generalised factor (Fox and Monette 1992), in a model with an intercept.

    Numeric columns are centred inside interactions, so that the factors do not depend on where zero lies.
    """
    inverse = design.whitening[1:, 1:]
    triangle = np.linalg.inv(inverse).astype(float)

    def log_volume(columns: Floats) -> float:
        return float(np.log(np.abs(np.diag(np.linalg.qr(columns, mode="r")))).sum())

    owns = (slice(span.start - 1, span.stop - 1) for span in design.layout.spans)
    return [math.exp(min(700, 2 * (log_volume(triangle[:, own]) + log_volume(inverse[own].T)))) for own in owns]
