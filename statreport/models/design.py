"""From a spec's predictors to a design, with its knots, levels and centring frozen, and the names of its parts."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.spec.predictors import Member, ModelKeys
from statreport.stats.arrays import Floats
from statreport.stats.design import Collinear, Design, Layout, build_design, check_rank, lay_out, row_count
from statreport.stats.splines import FEWEST_KNOTS, distinct_knots
from statreport.stats.terms import Columns, Factor, Feature, Term, Variable, key_of

MOST_COEFFICIENTS = 500


def layout_of(spec: ModelKeys, observed: Columns, variables: Mapping[str, Variable]) -> Layout:
    """Knots are placed among the observed values, before any gap is imputed."""
    terms = [
        tuple(_factor(member, observed, ("predictors", i)) for member in predictor.members())
        for i, predictor in enumerate(spec.predictors)
    ]
    return _layout(terms, variables, spec.has_intercept, row_count(observed))


def design_of(layout: Layout, copies: Sequence[Columns], root_weights: Floats | None) -> Design:
    """The design of the first copy. Refuses a model whose coefficients some copy cannot tell apart."""
    try:
        design = build_design(layout, copies[0], root_weights)
        for columns in copies[1:]:
            check_rank(design, columns, root_weights)
        return design
    except Collinear as error:
        raise _collinear(layout, error) from None
    except OverflowError as error:
        raise Refusal(
            tr(
                "The values of {name} are too large or small to compute with.",
                name=quoted(coefficient_name(layout, error.args[0])),
            ),
            tr("Express the column in other units."),
            key=("predictors", layout.term_at(error.args[0]) or 0),
        ) from None


def _factor(member: Member, columns: Columns, key: KeyPath) -> Factor:
    values = columns[member.column]
    knots = distinct_knots(values[~np.isnan(values)], member.spline) if member.spline else ()
    if member.spline and len(knots) < FEWEST_KNOTS:
        problem = tr(
            "{column} has too many equal values for a spline, which needs three different knots.",
            column=quoted(member.column),
        )
        raise Refusal(problem, tr("Use a straight line, or categories."), key=key)
    return Factor(member.column, member.degree, member.transform, knots)


def _layout(terms: Sequence[Term], variables: Mapping[str, Variable], intercept: bool, n: int) -> Layout:
    # Counted first, since an interaction of large categories could have millions of columns.
    width = sum(math.prod(len(f.products(variables[f.column], False)) for f in term) for term in terms)
    if width <= MOST_COEFFICIENTS:
        layout = lay_out(terms, variables, intercept)
        width = len(layout.products)
    remedy = tr("Use fewer predictors or levels, and check that no predictor is an identifier.")
    if width > MOST_COEFFICIENTS:
        problem = tr(
            "This model has {width:,} coefficients, and the limit is {most_coefficients}.",
            width=width,
            most_coefficients=MOST_COEFFICIENTS,
        )
        raise Refusal(problem, remedy, key=("predictors",))
    if width >= n:
        problem = tr(
            "This model has {width} coefficients, so it needs at least {fewest} complete rows, and has {n}.",
            width=width,
            fewest=width + 1,
            n=n,
        )
        raise Refusal(problem, remedy if width > 2 else tr("Add rows."), key=("predictors",))
    return layout


def _collinear(layout: Layout, error: Collinear) -> Refusal:
    term = layout.term_at(error.position) or 0
    name = quoted(coefficient_name(layout, error.position))
    others = sorted({other for other in map(layout.term_at, error.partners) if other is not None and other != term})
    if key_of(layout.products[error.position]) in map(key_of, layout.products[: error.position]):
        problem = tr("{terms} is among the predictors twice.", terms=quoted(term_name(layout.terms[term])))
        remedy = tr("List it once. A degree or a spline includes the straight line.")
    elif others:
        partners = ", ".join(quoted(term_name(layout.terms[other])) for other in others[:8])
        problem = tr(
            "{name} is a combination of {partners} in the rows used, so their coefficients cannot be told apart.",
            name=name,
            partners=partners,
        )
        remedy = tr("Remove one of these predictors, or merge levels.")
    elif not error.partners and len(layout.terms[term]) > 1:
        problem = tr("{name} is zero in every row used, so its coefficient cannot be estimated.", name=name)
        remedy = tr("Remove the interaction, or merge levels.")
    else:
        problem = tr("The rows used have too few different values to estimate {name}.", name=name)
        remedy = tr("Use a lower degree or fewer knots, or list an interaction's columns as predictors too.")
    return Refusal(problem, remedy, key=("predictors", term))


def term_name(term: Term) -> str:
    return ":".join(f"{f.transform}({f.column})" if f.transform else f.column for f in term)


def coefficient_name(layout: Layout, position: int) -> str:
    """The name by which results are addressed: `intercept`, `age^2`, `log(dose)`, `age'`, `race=black`, `a:b`."""
    powers = Counter(layout.products[position]).items()
    return ":".join(_name(layout, f) + (f"^{power}" if power > 1 else "") for f, power in powers) or "intercept"


def _name(layout: Layout, feature: Feature) -> str:
    match feature.kind:
        case "level":
            return f"{feature.column}={layout.variables[feature.column].levels[feature.index]}"
        case "spline":
            return feature.column + "'" * (feature.index + 1)
        case "value":
            return feature.column
    return f"{feature.kind}({feature.column})"
