"""What the figures need of the rows: few enough points to draw, or bins where no row may be shown."""

from dataclasses import dataclass
from operator import call

import numpy as np
from scipy import special

from statreport.models.effects import Predicted, curve_at, grid_of
from statreport.stats.arrays import Floats
from statreport.stats.least_squares import Observations
from statreport.stats.residuals import RowValues
from statreport.stats.thinning import Cloud, Values, binned, thinned
from statreport.stats.wald import Estimates
from statreport.system.threads import each

SCATTER_POINTS = 1000
CHECK_POINTS = 400
_TAIL_POINTS = 30


@dataclass(frozen=True)
class Scatter:
    column: str
    cloud: Cloud
    x: Floats
    mean: Predicted
    individual: Predicted | None  # none with weights, where each row has a variance of its own


@dataclass(frozen=True)
class ResidualClouds:
    residual: Cloud
    normal: Cloud
    scale: Cloud
    influence: Cloud | None  # it shows single rows by its nature


def cloud_of(x: Values, y: Values, most: int, points: bool) -> Cloud:
    return thinned(x, y, most) if points else binned(x, y)


def scatter_of(
    sample: Observations, fit: Estimates, variance: float, confidence: float, points: bool
) -> Scatter | None:
    """The points, curve and bands of a model of one numeric column; None for any other."""
    (column, variable), *others = sample.design.layout.variables.items()
    if others or variable.levels:
        return None
    x = grid_of(sample.columns[column], variable, points)
    matrix = sample.design.matrix({column: x})
    individual = curve_at(fit, matrix, confidence, variance) if sample.root_weights is None else None
    cloud = cloud_of(sample.columns[column], sample.outcome, SCATTER_POINTS, points)
    return Scatter(column, cloud, x, curve_at(fit, matrix, confidence), individual)


def residual_clouds(rows: RowValues, sigma: float, points: bool) -> ResidualClouds:
    makers = [
        lambda: cloud_of(rows.fitted, rows.residual, CHECK_POINTS, points),
        lambda: _normal_quantiles(rows.standardised, points),
        lambda: cloud_of(rows.fitted[rows.free], np.sqrt(np.abs(rows.standardised)), CHECK_POINTS, points),
    ]
    if points:
        makers.append(lambda: thinned(rows.leverage, rows.standardised, CHECK_POINTS))
    residual, normal, scale, *influence = each(call, makers, len(rows.fitted), "Residuals")
    return ResidualClouds(
        residual.rescaled(rows.unit, sigma, rows.origin),
        normal,
        scale.rescaled(rows.unit, 1.0, rows.origin),
        influence[0] if points else None,
    )


def _normal_quantiles(residuals: Values, points: bool) -> Cloud:
    n = len(residuals)
    if points and n > CHECK_POINTS:
        extreme = -special.ndtri(0.5 / n)
        evenly = (n * special.ndtr(np.linspace(-extreme, extreme, CHECK_POINTS // 2))).astype(int)
        ranks = np.unique(np.concatenate([evenly, np.arange(_TAIL_POINTS), n - 1 - np.arange(_TAIL_POINTS)]))
    else:
        ranks = np.arange(n)
    offset = 3 / 8 if n <= 10 else 1 / 2  # R's plotting positions
    expected, observed = special.ndtri((ranks + 1 - offset) / (n + 1 - 2 * offset)), np.sort(residuals)[ranks]
    return Cloud(expected, observed.astype(float), len(ranks) < n) if points else binned(expected, observed)
