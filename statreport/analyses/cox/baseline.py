"""The risk by a horizon, as an equation whose intercept is the logarithm of the baseline cumulative hazard."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.linalg import block_diag

from statreport.analyses.cox.competing import CompetingEquation
from statreport.analyses.cox.outcome import CoxOutcome
from statreport.document.formatting import exact
from statreport.errors import Refusal, quoted
from statreport.messages import tr
from statreport.models.equation import Equation
from statreport.models.fit import Fit, ModelData
from statreport.results import Exact, unpublished
from statreport.stats.arrays import Floats
from statreport.stats.covariance import score_root
from statreport.stats.cox import Cox, Sums
from statreport.stats.design import Design, Scaled, lay_out
from statreport.stats.double_double import DoubleDouble
from statreport.stats.follow_up import ROUNDING
from statreport.stats.newton import LikelihoodFit
from statreport.stats.risk_sets import RiskSets
from statreport.stats.terms import Factor
from statreport.stats.wald import Estimates

MOST_STRATA = 50


@dataclass(frozen=True)
class Baseline:
    """The risk is 1 − survival ^ exp(linear predictor − centre)."""

    centre: Exact  # the mean linear predictor, rounded
    survival: tuple[float, ...]  # at the horizon, by stratum
    strata: tuple[str, ...]  # their names
    column: str | None = unpublished()


def baseline_of(fit: Fit[Any]) -> Baseline | None:
    """None unless one equation gives the risk."""
    if (equation := fit.equation) is None or isinstance(equation, CompetingEquation):
        return None
    data, estimates = fit.data, equation.estimates
    mean = data.design.combine(data.columns, fit.estimates.coefficients).mean() - fit.raw_coefficients()[0]
    centre, raw = Exact(round(float(mean), 2)), estimates.design.to_raw.high @ estimates.coefficients
    hazards = np.exp(raw[0] + centre + np.append(0.0, raw[data.design.width :]))
    column = next(iter(data.strata), None)
    return Baseline(centre, tuple(np.exp(-hazards).tolist()), data.strata[column].levels if column else (), column)


@np.errstate(divide="ignore")
def log_baselines(sets: RiskSets, sums: Sums, horizon: float, n_strata: int) -> Floats:
    """The logarithm of each stratum's cumulative hazard at a linear predictor of 0."""
    by_then = sets.times < sets.rows.reached(horizon)
    return np.asarray(np.log(np.bincount(sets.strata, sums.hazard * by_then, n_strata)) - sums.shift)


def risk_equation(data: ModelData[CoxOutcome], cox: Cox, fit: LikelihoodFit, horizon: float, robust: bool) -> Equation:
    """Strata follow the model's terms as one more category. The variance is Tsiatis's (1981), or else a sandwich."""
    sums, counted = cox.at(fit.coefficients), _sets_by_horizon(data.outcome, horizon)
    hazards, width = counted @ sums.hazard, len(fit.coefficients)
    shares = counted / hazards[:, None]  # which turn a change in the steps into one in the logarithm of their sum
    if robust:
        own = _robust_root(data, sums, fit.root, shares)
    else:
        own = block_diag(np.diag(np.sqrt(np.square(shares) @ sums.hazard_variance)), fit.root)
    own[:-width] -= shares @ sums.hazard_slopes.T @ own[-width:]
    values = np.append(np.log(hazards) - sums.shift, fit.coefficients)
    # From each stratum's logarithm and the slopes, to an intercept, the slopes and the strata's differences.
    unit = np.eye(len(values))
    arranged = np.vstack([unit[0] / data.design.whitening[0, 0], unit[-width:], unit[1:-width] - unit[0]])
    return Equation("risk", "cloglog", Estimates(_with_strata(data), arranged @ values, arranged @ own))


def _sets_by_horizon(outcome: CoxOutcome, horizon: float) -> Floats:
    """For each stratum, 1 for each of its sets that is no later than the horizon."""
    sets, rows = outcome.sets, outcome.timed.rows
    names = next((variable.levels for variable in outcome.stratifying.values()), ("",))
    if len(names) > MOST_STRATA:
        problem = tr(
            "Risks can be predicted for at most {most_strata} strata, and there are {count:,}.",
            most_strata=MOST_STRATA,
            count=len(names),
        )
        raise Refusal(problem, tr("Merge strata, or remove horizon."), key=("strata",))
    counted = (sets.strata == np.arange(len(names))[:, None]) & (sets.times < rows.reached(horizon))
    for code, name in enumerate(names):
        last = rows.times[rows.end[slice(None) if outcome.strata is None else outcome.strata == code].max()]
        if last * (1 + ROUNDING) < horizon or not counted[code].any():
            time = exact(horizon)
            problem = tr(
                "No risk by {time} can be estimated, because follow-up ends sooner or has no event by then.", time=time
            )
            if name:
                problem = tr(
                    "The stratum {name} has no event by {time}, or its follow-up ends sooner.",
                    name=quoted(name),
                    time=time,
                )
            raise Refusal(problem, tr("Choose another horizon, in the unit of the time column."), key=("horizon",))
    return np.asarray(counted, dtype=float)


def _robust_root(data: ModelData[CoxOutcome], sums: Sums, root: Floats, shares: Floats) -> Floats:
    """From each patient's influence on the strata's hazards, at fixed coefficients, and on the coefficients."""
    influences = np.vstack([*map(sums.hazard_residuals, shares), root @ root.T @ np.array([*sums.score_residuals()])])
    return score_root([(slice(None), sums.by_patient(influences, data.patients).T)], len(influences))


def _with_strata(data: ModelData[CoxOutcome]) -> Design:
    design, own = data.design, data.design.layout
    added = [(Factor(name),) for name, variable in data.strata.items() if len(variable.levels) > 1]
    if not added:
        return design
    for name, variable in data.strata.items():
        if own.variables.get(name, variable).levels != variable.levels:
            problem = tr("{name} is a stratum, and a number in an interaction.", name=quoted(name))
            raise Refusal(problem, tr("Give it levels under variables, or remove horizon."), key=("strata",))
    alone = lay_out(added, data.strata)
    products, width = alone.products[1:], design.width
    spans = (*own.spans, range(width, width + len(products)))
    layout = replace(data.predicting, terms=(*own.terms, *added), products=own.products + products, spans=spans)
    recipes = design.recipes + tuple((Scaled(feature, 0.0, 1.0),) for (feature,) in products)
    unit, low = np.eye(len(products)), design.to_raw.low
    to_raw = DoubleDouble(block_diag(design.to_raw.high, unit), None if low is None else block_diag(low, 0 * unit))
    return Design(layout, recipes, block_diag(design.whitening, unit), to_raw, design.delicate)
