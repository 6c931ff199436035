"""What is measured of a Cox model's predictions in any rows: their order, their spread and their risks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from statreport.analyses.cox.competing import CompetingEquation
from statreport.analyses.cox.outcome import CoxOutcome
from statreport.analyses.cox.spec import CoxSpec
from statreport.evaluation.horizon import area_and_influences, at_horizon, checked_censoring
from statreport.evaluation.performance import Cohort
from statreport.models.equation import Equation
from statreport.results import AreaWithError
from statreport.stats.arrays import Counts, Floats
from statreport.stats.calibration import CalibrationCoefficient
from statreport.stats.concordance import concordance
from statreport.stats.cox import Cox
from statreport.stats.distributions import wald_interval
from statreport.stats.paired import AreaGap, InfluencedArea, area_gap
from statreport.stats.pooling import pooled_or_only
from statreport.stats.predictions import LOGITS, Predictions, stacked
from statreport.stats.terms import Columns
from statreport.stats.wald import TIE_DECIMALS

FEWEST_FOR_CONCORDANCE = {"events": 30, "patients": 50, "repeated": 100}
_LOG_HAZARDS = (-600, 20)  # beyond which a risk is 0 or 1 to every digit


@dataclass(frozen=True)
class FollowedRows:
    """The rows that predictions are judged on. Their scores come in a list, with an entry for each imputed copy."""

    spec: CoxSpec
    outcome: CoxOutcome
    patients: Counts | None
    cohort: Cohort

    def concordance(self, scores: Sequence[Floats], confidence: float) -> AreaWithError:
        return pooled_concordance([concordance(self.outcome.sets, own, self.patients) for own in scores], confidence)

    def shown(self, found: AreaWithError) -> AreaWithError:
        """With few events or patients, the jackknife's interval of a concordance is too narrow to be shown."""
        fewest, patients = FEWEST_FOR_CONCORDANCE, self.cohort.n_patients or len(self.outcome.timed.rows)
        needed = fewest["repeated" if patients < len(self.outcome.timed.rows) else "patients"]
        is_few = self.outcome.n_events < fewest["events"] or patients < needed
        return replace(found, low=math.nan, high=math.nan) if is_few else found

    def model_of(self, scores: Floats) -> Cox:
        """Of the linear predictor alone."""
        return Cox(self.outcome.sets, scores[None, self.outcome.sets.order], self.spec.tie_method)

    def slope(self, scores: Sequence[Floats], confidence: float) -> CalibrationCoefficient | None:
        """The coefficient of the linear predictor (van Houwelingen, 2000); None unless it is finite."""
        slopes, errors = [], []
        for own in scores:
            cox = self.model_of(own - own.mean())
            if not self.spec.is_fine_gray:  # Breslow's method would pull the slope towards 0 where times are tied
                cox = replace(cox, ties="efron")
            if not np.ptp(own) or not (fit := cox.fit()).overlaps:
                return None
            root = fit.root
            if self.patients is not None or self.spec.is_fine_gray:
                root = cox.at(fit.coefficients).robust_root(root, self.patients)
            slopes.append(fit.coefficients.item())
            errors.append(abs(root.item()))
        slope, se, df = pooled_or_only(slopes, errors, math.inf)
        return CalibrationCoefficient(*wald_interval(slope, se, confidence, df), se)

    def predictions(self, logits: Sequence[Floats]) -> tuple[Predictions, list[float]]:
        """Risks beside the outcome at the horizon, with the standard error of each copy's area."""
        assert self.spec.horizon
        each = [at_horizon(self.outcome.timed.rows, self.spec.horizon, own, LOGITS, self.patients) for own in logits]
        return stacked([rows for rows, _ in each]), [se for _, se in each]

    def area_gap(self, firsts: Sequence[Floats], seconds: Sequence[Floats], confidence: float) -> AreaGap:
        assert self.spec.horizon
        censoring = checked_censoring(self.outcome.timed.rows, self.spec.horizon, self.patients)
        full, base = (
            [InfluencedArea(*area_and_influences(censoring, own), censoring.units) for own in of]
            for of in (firsts, seconds)
        )
        return area_gap(full, base, confidence)


def pooled_concordance(copies: Sequence[tuple[float, float]], confidence: float) -> AreaWithError:
    """From each copy's estimate and standard error."""
    estimates, errors = zip(*copies, strict=True)
    estimate, se, df = pooled_or_only(estimates, errors, math.inf)
    low, high = np.clip(wald_interval(estimate, se or math.nan, confidence, df)[1:], 0, 1).tolist()
    return AreaWithError(estimate, low, high, se)


def risk_logits(equation: Equation | None, columns: Columns) -> Floats:
    """The columns include the stratum."""
    assert equation
    if isinstance(equation, CompetingEquation):
        return logits_from(equation.linear(equation.at(columns)))
    return logits_from(equation.estimates.linear_predictor(columns))


def logits_from(log_hazards: Floats) -> Floats:
    """The logit of 1 − exp(−H), which keeps the order of risks that would round to 1."""
    hazards = np.exp(np.round(np.clip(log_hazards, *_LOG_HAZARDS), TIE_DECIMALS))
    return hazards + np.log(-np.expm1(-hazards))
