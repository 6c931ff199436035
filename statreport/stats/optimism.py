"""Harrell's bootstrap for optimism: refit in each resample, and see how much better the refit does there than here.

A resample is treated as the data were. If it is separated it gets Firth's method, and if it has lost a level it is
fitted without that coefficient. Only one that has lost a whole outcome group is left out.
"""

import math
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from statreport.stats.arrays import Counts, Flags, Floats
from statreport.stats.curve import weighted_curve
from statreport.stats.firth import FirthFit, fit_firth
from statreport.stats.logistic import LogisticFit, risk_at, solve
from statreport.stats.refits import Refitter, recalibration_slopes
from statreport.stats.resampling import bootstrap_weights
from statreport.stats.roc import area_of
from statreport.stats.separation import fit_if_overlapping

# Logits are compared in steps of this size, so that the rounding of a matrix product cannot part identical rows.
_TIE = 2.0**-30
_LEAST_SHARE_DEFINED = 0.9


@dataclass(frozen=True)
class Resampled:
    """Means over the resamples used. `area` and `brier` are the value in the resample less that in the data."""

    area: float
    brier: float
    slope: float  # in the data; NaN when too often infinite or undefined
    n_used: int
    n_separated: int
    n_reduced: int


@dataclass(frozen=True)
class _Procedure:
    matrix: Floats
    is_positive: Flags
    fit: LogisticFit
    events: Counter[str] = field(default_factory=Counter)

    def carefully(self, weights: Floats) -> Floats:
        """The logits of every row under one resample's model."""
        drawn = weights > 0
        kept = _independent_columns(self.matrix[drawn])
        rows = self.matrix[drawn][:, kept], self.is_positive[drawn], weights[drawn]
        is_firth = isinstance(self.fit, FirthFit)
        fit = None if is_firth else fit_if_overlapping(*rows)
        self.events.update(separated=fit is None and not is_firth, reduced=len(kept) < self.matrix.shape[1])
        return self.matrix[:, kept] @ (fit or fit_firth(*rows)).coefficients


def resample_model(
    matrix: Floats, is_positive: Flags, fit: LogisticFit, resamples: int, seed: int, patients: Counts | None = None
) -> Resampled:
    """The rows must be in an order that their values fix. Whole `patients` are drawn, if given."""
    procedure = _Procedure(matrix, is_positive, fit)
    refitter = Refitter(fit.root.T @ matrix.T, is_positive, solve(fit.root, fit.coefficients))
    units = len(matrix) if patients is None else int(patients.max()) + 1
    draws = [np.empty((3, 0))]
    for block in bootstrap_weights([units], resamples, seed, len(matrix), "Refitting"):
        weights = (block if patients is None else block[:, patients]).astype(float)
        weights = weights[(weights @ is_positive > 0) & (weights @ ~is_positive > 0)]
        if not len(weights):
            continue
        logits, settled = np.empty(weights.shape), np.zeros(len(weights), bool)
        if not isinstance(fit, FirthFit):
            coefficients, settled = refitter.fit(weights)
            logits = coefficients @ refitter.columns
        for resample in np.flatnonzero(~settled):
            logits[resample] = procedure.carefully(weights[resample])
        draws.append(_judged(logits, is_positive, weights))
    areas, briers, slopes = np.hstack(draws)
    events = procedure.events
    return Resampled(_mean(areas), _mean(briers), _mean(slopes), len(areas), events["separated"], events["reduced"])


def _judged(logits: Floats, is_positive: Flags, weights: Floats) -> Floats:
    logits = np.rint(logits / _TIE) * _TIE
    squares = np.square(risk_at(logits) - is_positive)
    briers = np.vecdot(squares, weights) / weights.sum(axis=1) - squares.mean(axis=1)
    areas = [_excess_area(row, is_positive, counts) for row, counts in zip(logits, weights, strict=True)]
    slopes, settled = recalibration_slopes(logits, is_positive)
    for resample in np.flatnonzero(~settled):
        matrix = np.column_stack([np.ones(len(is_positive)), logits[resample]])
        fit = fit_if_overlapping(matrix, is_positive) if np.ptp(logits[resample]) > 1e-6 else None
        slopes[resample] = fit.coefficients[1] if fit else math.nan
    return np.array([areas, briers, slopes])


def _excess_area(logits: Floats, is_positive: Flags, weights: Floats) -> float:
    """One sort serves both the resample and the data."""
    curves = weighted_curve(logits, is_positive, np.array([weights, np.ones(len(weights))], np.int32))
    in_resample, in_data = area_of(curves)
    return float(in_resample - in_data)


def _independent_columns(matrix: Floats) -> list[int]:
    """The earliest that span the others."""
    triangle = np.linalg.qr(matrix, mode="r")
    triangle = triangle / np.maximum(np.linalg.norm(triangle, axis=0), 1e-300)
    if len(triangle) == matrix.shape[1] and np.abs(np.diag(triangle)).min() > 1e-10:
        return list(range(matrix.shape[1]))
    kept: list[int] = []
    for column in range(matrix.shape[1]):
        if np.linalg.matrix_rank(triangle[:, [*kept, column]], 1e-10) > len(kept):
            kept.append(column)
    return kept


def _mean(draws: Floats) -> float:
    defined = draws[~np.isnan(draws)]
    return float(defined.mean()) if len(defined) > _LEAST_SHARE_DEFINED * len(draws) else math.nan
