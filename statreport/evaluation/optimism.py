"""Harrell's bootstrap for optimism: refit in each resample, and see how much better the refit does there than here.

It serves any model that predicts a risk. Only a resample that has lost a whole outcome group is left out.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

import numpy as np

from statreport.evaluation.performance import Performance
from statreport.results import Composite, Exact, Score, inlined, unpublished
from statreport.spec.base import Resampling
from statreport.stats.arrays import Counts, Flags, Floats, Numbers
from statreport.stats.curve import weighted_curve
from statreport.stats.logistic import risks_of
from statreport.stats.predictions import weights_at
from statreport.stats.refits import recalibration_slopes
from statreport.stats.resampling import bootstrap_weights
from statreport.stats.risks import least_treated
from statreport.stats.roc import area_of

# Logits are compared in steps of this size, so that the rounding of a matrix product cannot part identical rows.
_TIE = 2.0**-30
_LEAST_SHARE_DEFINED = 0.9
_SLIGHT_OVERFIT_BELOW, _MARKED_OVERFIT_FROM, SHRINK_BELOW = 0.95, 0.85, 0.8  # of the corrected calibration slope

Refit = Callable[[Floats], Floats]


@dataclass(frozen=True)
class Corrected:
    apparent: Score
    optimism: Score
    corrected: Score


@dataclass(frozen=True)
class CorrectedBenefit(Composite):
    threshold: Exact
    model: Corrected = inlined()


@dataclass(frozen=True, kw_only=True)
class Optimism:
    auc: Corrected
    brier: Corrected
    calibration_slope: Corrected  # NaN when too often infinite or undefined
    net_benefit: tuple[CorrectedBenefit, ...]
    resamples: int  # those used
    n_separated: int = 0  # refitted by Firth's method, although the model was not
    n_reduced: int = 0  # refitted without a coefficient that they could not estimate
    n_left_out: int = unpublished()  # for holding a single outcome

    @property
    def overfitting(self) -> Literal["unknown", "none", "slight", "marked"]:
        if math.isnan(slope := self.calibration_slope.corrected):
            return "unknown"
        return "none" if slope >= _SLIGHT_OVERFIT_BELOW else "slight" if slope > _MARKED_OVERFIT_FROM else "marked"


def sampling_units(patients: Counts | None, columns: Sequence[Numbers]) -> Counts:
    """Each row's patient, or else its rank by the model's columns, so that the order of the file changes nothing."""
    return np.argsort(np.lexsort(columns)) if patients is None else patients


def shared_out(refit_of: Callable[[int], Refit], copies: int, resamples: int) -> Refit:
    """A batched refit that gives each imputed copy an equal run of the resamples. It serves one bootstrap.

    `refit_of` makes the batched refit of a copy, and only one is held at a time.
    """
    current, done = lru_cache(maxsize=1)(refit_of), 0

    def refit(counts: Floats) -> Floats:
        nonlocal done
        owners = np.arange(done, done := done + len(counts)) * copies // resamples
        return np.vstack([current(copy)(counts[owners == copy]) for copy in np.unique(owners).tolist()])

    return refit


def drawn_counts(units: Counts, resampling: Resampling, needed: Sequence[Numbers]) -> Iterator[Floats]:
    """Blocks of how often each row is drawn, without the resamples that lack one of the `needed` groups of rows."""
    n_units = int(units.max()) + 1
    for block in bootstrap_weights([n_units], resampling.bootstrap, resampling.seed, len(units), "Refitting"):
        counts = block.take(units, axis=1).astype(float)
        if len(counts := counts[np.all([counts @ group > 0 for group in needed], axis=0)]):
            yield counts


def optimism_of(
    refit: Refit,
    is_positive: Flags,
    units: Counts,
    apparent: Performance,
    resampling: Resampling,
    *,
    weights: Floats | None = None,
    apparent_slope: float = 1.0,
    batched: bool = False,
) -> Optimism:
    """Corrects the apparent performance by resampling whole `units`, which `sampling_units` gives.

    `refit` takes how often each row is drawn, and gives every row's logit under the model fitted to that resample. If
    it is `batched`, it takes and gives a row for each of several resamples. `weights` apply to the evaluation alone.
    The same `units` and `resampling` give another model the same resamples.
    """
    counted = np.ones(len(units)) if weights is None else weights
    draws = [np.empty((3 + len(apparent.net_benefit), 0))]
    for counts in drawn_counts(units, resampling, [counted * is_positive, counted * ~is_positive]):
        logits = refit(counts) if batched else np.array([refit(resample) for resample in counts])
        draws.append(_excesses_and_slopes(logits, is_positive, counts, weights, apparent))
    slopes, areas, briers, *benefits = np.hstack(draws)
    return Optimism(
        auc=corrected_to(apparent.auc.estimate, apparent.auc.estimate - mean_where_defined(areas)),
        brier=corrected_to(apparent.brier, apparent.brier - mean_where_defined(briers)),
        calibration_slope=corrected_to(apparent_slope, mean_where_defined(slopes)),
        net_benefit=tuple(
            CorrectedBenefit(at.threshold, corrected_to(at.model, at.model - mean_where_defined(excesses)))
            for at, excesses in zip(apparent.net_benefit, benefits, strict=True)
        ),
        resamples=len(areas),
        n_left_out=resampling.bootstrap - len(areas),
    )


def _excesses_and_slopes(
    logits: Floats, is_positive: Flags, counts: Floats, weights: Floats | None, apparent: Performance
) -> Floats:
    """Each refit's slope in the data; then its area, Brier score and net benefits in its resample less in the data."""
    logits = np.rint(logits / _TIE) * _TIE
    drawn = counts.astype(np.int32) if weights is None else counts * weights
    whole = np.ones(len(is_positive), np.int32) if weights is None else weights
    # One sort serves both the resample and the data.
    curves = (weighted_curve(row, is_positive, np.array([own, whole])) for row, own in zip(logits, drawn, strict=True))
    in_resample, in_data = np.transpose([area_of(pair) for pair in curves])
    shares = [part / part.sum(axis=-1, keepdims=True) for part in (drawn, whole)]
    if apparent.is_case_control:
        shares = [weights_at(apparent.prevalence, is_positive, part) for part in shares]
    excess = shares[0] - shares[1]
    briers = np.vecdot(np.square(risks_of(logits) - is_positive), excess)
    benefits = (
        ((logits >= least_treated(t)) * excess) @ np.where(is_positive, 1, -t / (1 - t))
        for t in (at.threshold for at in apparent.net_benefit)
    )
    return np.array([recalibration_slopes(logits, is_positive, weights), in_resample - in_data, briers, *benefits])


def corrected_to(apparent: float, corrected: float) -> Corrected:
    return Corrected(Score(apparent), Score(apparent - corrected), Score(corrected))


def mean_where_defined(draws: Floats) -> float:
    defined = draws[~np.isnan(draws)]
    return float(defined.mean()) if len(defined) > _LEAST_SHARE_DEFINED * len(draws) else math.nan
