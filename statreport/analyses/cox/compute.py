"""The results of a Cox model, beyond those that every model has."""

import math
from dataclasses import dataclass, replace

import numpy as np

from statreport.analyses.cox.fit import CoxFit, fit_cox
from statreport.analyses.cox.judging import pooled_concordance
from statreport.analyses.cox.outcome import cox_outcome, outcome_columns
from statreport.analyses.cox.prediction import CoxPrediction, prediction_of
from statreport.analyses.cox.proportion import ProportionalHazards, proportional_hazards
from statreport.analyses.cox.spec import CoxSpec
from statreport.engine.analysis import Inputs
from statreport.models.family import Family
from statreport.models.fit import FittedModel
from statreport.models.summary import ModelSummary
from statreport.results import AreaWithError, Composite, Score, inlined, unpublished
from statreport.stats.concordance import concordance
from statreport.stats.follow_up import COMPETING
from statreport.system.threads import both


@dataclass(frozen=True, kw_only=True)
class CoxModel(Composite):
    model: ModelSummary = inlined()
    prediction: CoxPrediction = inlined()
    n_events: int
    n_competing: int
    log_likelihood: float
    concordance: AreaWithError
    proportional_hazards: ProportionalHazards | None
    infinite: tuple[str, ...]  # the coefficients that have no finite estimate
    base_concordance: Score | None  # of the `base` model
    event: str = unpublished()
    time_at_risk: float = unpublished()  # of all the rows together
    events_df: int | None = unpublished()  # of t, where robust errors rest on few events
    has_ratio_test: bool = unpublished()  # whether the whole model is tested by the likelihood ratio
    r_squared: float = unpublished()  # Cox and Snell's

    @property
    def shown_concordance(self) -> AreaWithError:
        return self.prediction.rows.shown(self.concordance)

    def as_reported(self) -> "CoxModel":
        return replace(self, concordance=self.shown_concordance)


def _concordance_of(fit: CoxFit) -> tuple[float, float]:
    scores = fit.estimates.linear_predictor(fit.data.columns)
    if fit.limit:
        scores += fit.limit.levels * (np.ptp(scores) + 1)
    return concordance(fit.cox.sets, scores, fit.data.patients)


def _concordance(fitted: FittedModel[CoxFit], confidence: float) -> AreaWithError:
    return pooled_concordance(list(map(_concordance_of, fitted.copies)), confidence)


def _infinite(model: ModelSummary) -> tuple[str, ...]:
    return tuple(c.name for c in model.inference.coefficients if math.isnan(c.estimate))


def _result(spec: CoxSpec, fitted: FittedModel[CoxFit], model: ModelSummary, inputs: Inputs) -> CoxModel:
    fit, outcome = fitted.first, fitted.first.data.outcome
    rows, gain = outcome.timed.rows, np.mean([copy.null_deviance - copy.solution.deviance for copy in fitted.copies])
    own, proportion = both(
        lambda: _concordance(fitted, inputs.confidence),
        lambda: proportional_hazards(fitted.copies, inputs.confidence, inputs.points),
        len(rows),
        "Checking the model",
    )
    of_base = Score(_concordance(fitted.base, inputs.confidence).estimate) if fitted.base else None
    return CoxModel(
        model=model,
        prediction=prediction_of(spec, fitted, inputs, Score(own.estimate), of_base),
        n_events=outcome.n_events,
        n_competing=int(np.count_nonzero(outcome.timed.rows.status == COMPETING)),
        log_likelihood=math.nan if fitted.is_pooled else -fit.solution.deviance / 2,
        concordance=own,
        proportional_hazards=proportion,
        infinite=_infinite(model),
        base_concordance=of_base,
        event=outcome.timed.event,
        time_at_risk=float((rows.times[rows.end] - (0 if rows.entry is None else rows.times[rows.entry])).sum()),
        events_df=None if math.isinf(fit.estimates.df) else int(fit.estimates.df),
        has_ratio_test=fit.errors == "classical" and not fit.ratio_is_liberal(len(fit.cox.columns)),
        r_squared=-math.expm1(-float(gain) / (model.n_patients or model.n)),
    )


COX = Family(
    cox_outcome,
    outcome_columns,
    fit_cox,
    _result,
    outcome_kind=lambda outcome: "hazard",
    strata=lambda outcome: outcome.stratifying,
)
