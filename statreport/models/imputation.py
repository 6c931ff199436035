"""Imputed copies of a model's predictors."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from statreport.data.table import Table
from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.models.columns import read_predictor
from statreport.spec.predictors import ModelKeys
from statreport.stats.arrays import Flags, Floats, Numbers
from statreport.stats.design import Layout
from statreport.stats.imputation import TooFewObserved, gaps_in, imputations
from statreport.stats.imputation_draws import OutcomeKind
from statreport.stats.terms import Columns, Variable

MOST_CELLS = 100_000_000  # rows × coefficients × copies
MOST_LEVELS = 50  # of a column in `using`


@dataclass(frozen=True)
class Copies:
    """The predictors as observed, with their gaps, and completed. Where nothing is missing there is one copy."""

    observed: Columns
    completed: Sequence[Columns]

    @property
    def incomplete(self) -> Flags:
        return reduce(np.logical_or, map(gaps_in, self.observed.values()))

    def of(self, names: Collection[str]) -> "Copies":
        """The copies of some columns. If those have no gaps, they are all the same."""
        observed = _only(self.observed, names)
        has_gaps = len(self.completed) > 1 and any(gaps_in(values).any() for values in observed.values())
        return Copies(observed, [_only(copy, names) for copy in self.completed] if has_gaps else [observed])


@dataclass(frozen=True)
class ImputedApart:
    """What was imputed in validation data."""

    copies: int
    n_incomplete: int


def copies_of(
    spec: ModelKeys,
    rows: Table,
    layout: Layout,
    observed: Columns,
    outcome: Sequence[Floats],
    kind: OutcomeKind = "event",
) -> Copies:
    """Imputes from these rows alone. `outcome` is what a family's `outcome_columns` gives."""
    if spec.impute is None or not any(gaps_in(values).any() for values in observed.values()):
        return Copies(observed, [observed])
    columns: dict[str, Numbers] = dict(observed)
    variables: dict[str, Variable] = dict(layout.variables)
    width = len(layout.products)
    for position, name in enumerate(spec.impute.using):
        if found := _further_column(spec, rows, name, ("impute", "using", position)):
            columns[name], variables[name] = found
            width += max(1, len(variables[name].levels) - 1)
    _check_can_impute(spec, rows, width, spec.impute.copies)
    try:
        drawn = imputations(columns, variables, layout.products, outcome, kind, spec.impute.copies, spec.impute.seed)
        return Copies(observed, [_only(copy, observed) for copy in drawn])
    except TooFewObserved as error:
        problem = tr("Too few rows have a value of {name} to impute the others.", name=quoted(error.args[0]))
        raise Refusal(problem, tr("Leave this column out, or use fewer predictors."), key=("impute",)) from None


def _further_column(spec: ModelKeys, rows: Table, name: str, key: KeyPath) -> tuple[Numbers, Variable] | None:
    """None if it has one value or none, as it may in a subgroup, and so tells nothing."""
    known = rows.complete([name])
    if not len(known) or not known.identifiers(name).any():
        return None
    values, variable = read_predictor(spec, rows, name, key, None)
    if len(variable.levels) > MOST_LEVELS:
        problem = tr(
            "{name} has {count:,} different labels, too many to help with imputing.",
            name=quoted(name),
            count=len(variable.levels),
        )
        raise Refusal(problem, tr("Remove it from using."), key=key)
    return values, variable


def _only(copy: Columns, names: Collection[str]) -> Columns:
    return {name: copy[name] for name in names}


def _check_can_impute(spec: ModelKeys, rows: Table, width: int, copies: int) -> None:
    if spec.patient and rows.identifiers(spec.patient).max() + 1 < len(rows):
        problem = tr(
            "Some patients have several rows, and imputing each row by itself would make intervals too narrow."
        )
        raise Refusal(problem, tr("Remove impute, or keep one row for each patient."), key=("impute",))
    if len(rows) * width * copies > MOST_CELLS:
        problem = tr(
            "Rows × coefficients × copies is {count:,}, and the limit is {most_cells:,}.",
            count=len(rows) * width * copies,
            most_cells=MOST_CELLS,
        )
        raise Refusal(problem, tr("Ask for fewer copies, or remove impute."), key=("impute",))
