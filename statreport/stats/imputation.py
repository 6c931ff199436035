"""Multiple imputation by chained equations (van Buuren and Groothuis-Oudshoorn, 2011).

Each column with gaps is drawn in turn from a model of the outcome and all the other terms. Such a model would flatten
a curve or an interaction of that column, and it fits neither counts nor weighted rows. There, the draws are made
compatible with the analysis instead (Bartlett, Seaman, White and Carpenter, 2015).
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from statreport.stats.arrays import Flags, Floats, Numbers
from statreport.stats.imputation_chain import Chain, ImputationPlan, Incomplete
from statreport.stats.imputation_draws import OutcomeKind
from statreport.stats.terms import Columns, Factor, Feature, Product, Variable, key_of
from statreport.system import threads

ITERATIONS = 10
_OUTCOME = "\0"  # starts the names of the outcome's columns, which no column of a file can


class TooFewObserved(Exception):
    """This column has no more values than the model that would impute it has coefficients."""


def gaps_in(values: Numbers) -> Flags:
    """A missing number is NaN, and a missing level is -1."""
    return np.isnan(values) if values.dtype.kind == "f" else values < 0


def is_compatible(name: str, products: Sequence[Product], kind: OutcomeKind, outcome: Sequence[Floats]) -> bool:
    """Whether a column's draws are made compatible with the analysis, whose `products` these are."""
    own = [product for product in products if any(feature.column == name for feature in product)]
    is_bent = any(len(product) > 1 for product in own) or sum(product[0].kind != "level" for product in own) > 1
    is_weighted = kind == "measurement" and len(outcome) > 1
    return is_bent or is_weighted or kind == "count"


def imputations(
    columns: Columns,
    variables: Mapping[str, Variable],
    products: Sequence[Product],
    outcome: Sequence[Floats],
    kind: OutcomeKind,
    copies: int,
    seed: int,
) -> list[dict[str, Numbers]]:
    """Completed copies of the columns. `products` are the analysis's, and `outcome` has its main column first."""
    of_outcome = {f"{_OUTCOME}{position}": values for position, values in enumerate(outcome)}
    named = {**columns, **of_outcome}
    # In an order that their values fix, the rows give the same result however the file is sorted.
    order = np.lexsort([named[name] for name in sorted(named)])
    named, back = {name: values[order] for name, values in named.items()}, np.argsort(order)
    every = [*_products(variables, products), *((Feature(name),) for name in reversed(of_outcome))]
    targets = [
        _target(name, named[name], variables[name], every, is_compatible(name, products, kind, outcome))
        for name in sorted(columns)
        if gaps_in(named[name]).any()
    ]
    if kind == "hazard":  # hazards and competing events are outcome too, so a model of the outcome may not use them
        follow_up = range(len(every) - 4, len(every) - 1)
        targets = [
            replace(own, others=[i for i in own.others if i not in follow_up]) if own.is_compatible else own
            for own in targets
        ]
    targets.sort(key=lambda target: len(target.missing))
    further = outcome[1][order] if len(outcome) > 1 else np.ones(len(order))
    plan = ImputationPlan(named, every, targets, kind, outcome[0][order], further)
    # A model that is fitted to complete columns alone never changes, so one round is all that it needs.
    rounds = ITERATIONS if len(targets) > 1 or targets[0].is_compatible else 1

    def completed(random: np.random.Generator) -> dict[str, Numbers]:
        chain = Chain(plan, random)
        for target in targets * rounds:
            chain.redraw(target)
        return {**columns, **{target.name: chain.columns[target.name][back] for target in targets}}

    # Each copy has its own stream of random numbers, so it is the same whichever thread draws it.
    return threads.each(completed, np.random.default_rng(seed).spawn(copies), len(order) * len(every), "Imputing")


def _products(variables: Mapping[str, Variable], products: Sequence[Product]) -> list[Product]:
    """A constant, the analysis's terms, and a main effect for each column that has none there."""
    with_main_effect = {product[0].column for product in products if len(product) == 1}
    lacking = [name for name in variables if name not in with_main_effect]
    added = [product for name in lacking for product in Factor(name).products(variables[name], False)]
    return sorted({(), *map(key_of, products), *added})


def _target(
    name: str, values: Numbers, variable: Variable, products: Sequence[Product], compatible: bool
) -> Incomplete:
    own = [i for i, product in enumerate(products) if any(feature.column == name for feature in product)]
    own.sort(key=lambda i: (len(products[i]), products[i][0].kind == "spline"))
    others, gaps = [i for i in range(len(products)) if i not in own], gaps_in(values)
    if np.count_nonzero(~gaps) <= len(others):
        raise TooFewObserved(name)
    missing, observed = np.flatnonzero(gaps), np.flatnonzero(~gaps)
    distinct = np.unique(values[observed])
    is_category = bool(variable.levels) or len(distinct) <= 2
    scale = Feature(name) if is_category else _scale(name, values[observed], products)
    return Incomplete(name, missing, observed, distinct, own, others, is_category, compatible, scale)


def _scale(name: str, observed: Numbers, products: Sequence[Product]) -> Feature:
    """The values, their square root or their logarithm: the least skewed of those that keep every term defined."""
    plain, root, log = scales = [Feature(name), Feature(name, "sqrt"), Feature(name, "log")]
    used = {feature for product in products for feature in product}
    allowed = {plain: not {root, log} & used, root: observed.min() >= 0 and log not in used, log: observed.min() > 0}
    return min((scale for scale in scales if allowed[scale]), key=lambda scale: abs(_skewness(scale.of(observed))))


def _skewness(values: Floats) -> float:
    return float(np.mean(((values - values.mean()) / values.std()) ** 3))
