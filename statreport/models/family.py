"""A family of models, and the way from a table to its result: prepare → fit → summarise."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from statreport.data.table import Table
from statreport.engine.analysis import Inputs
from statreport.engine.patients import patients_in
from statreport.errors import Refusal
from statreport.messages import tr
from statreport.models.columns import check_domains, read_predictor, undeclared_codes
from statreport.models.design import design_of, layout_of
from statreport.models.fit import Fit, FittedModel, ModelData, Outcome, with_variables
from statreport.models.imputation import Copies, copies_of
from statreport.models.level_counts import LevelEvents, level_counts
from statreport.models.missing import Imputation, gaps_of
from statreport.models.new_rows import points_of, points_within
from statreport.models.summary import ModelSummary, Unadjusted, summary_of
from statreport.spec.predictors import ModelKeys
from statreport.stats.arrays import Floats
from statreport.stats.design import lay_out
from statreport.stats.imputation_draws import OutcomeKind
from statreport.stats.terms import Variable
from statreport.system import progress, threads


class ModelResult(Protocol):
    @property
    def model(self) -> ModelSummary: ...


Spec = TypeVar("Spec", bound=ModelKeys)
Fitted = TypeVar("Fitted", bound=Fit[Any])
Result = TypeVar("Result", bound=ModelResult)


@dataclass(frozen=True)
class Family(Generic[Spec, Outcome, Fitted, Result]):
    """What is particular to one kind of model."""

    outcome: Callable[[Spec, Table], Outcome]
    # The outcome as numbers, from which gaps are imputed. The first holds each row's events, or its measurement.
    outcome_columns: Callable[[Outcome], Sequence[Floats]]
    fit: Callable[[Spec, ModelData[Outcome]], Fitted]
    # Adds the family's own measures and checks to what every model has.
    result: Callable[[Spec, FittedModel[Fitted], ModelSummary, Inputs], Result]
    # Of the complete rows, those that count.
    rows: Callable[[Spec, Table], Table] = lambda spec, complete: complete
    root_weights: Callable[[Outcome], Floats | None] = lambda outcome: None
    outcome_kind: Callable[[Outcome], OutcomeKind] = lambda outcome: "event"
    strata: Callable[[Outcome], Mapping[str, Variable]] = lambda outcome: {}

    def run(self, spec: Spec, inputs: Inputs, whole: Result | None = None) -> Result:
        """Given the result of the `whole`, the rows are one of its subgroups."""
        data = self.prepare(spec, inputs.table, whole.model if whole else None)
        fitted = self.fitted(spec, data)
        if spec.base:
            fitted = replace(fitted, base=self._base(spec, data))
        model = summary_of(spec, fitted, inputs)
        if spec.unadjusted:
            model = model.with_unadjusted(self._unadjusted(spec, data, inputs), self._level_counts(data, model))
        if spec.impute:
            model = replace(model, imputation=self._imputation(spec, data, inputs))
        return self.result(spec, fitted, model, inputs)

    def prepare(self, spec: Spec, table: Table, whole: ModelSummary | None = None) -> ModelData[Outcome]:
        """The spec has passed on the `whole`, so a subgroup that lacks a level which it names is no mistake."""
        complete = table.complete(spec.required_columns())
        rows = self.rows(spec, complete)
        outcome, observed, variables = self.outcome(spec, rows), {}, {}
        for name, key in spec.predictor_columns().items():
            in_whole = whole.layout.variables[name] if whole else None
            observed[name], variables[name] = read_predictor(spec, rows, name, key, in_whole)
        check_domains(spec, rows, observed)
        layout = layout_of(spec, observed, variables)
        predicting = with_variables(layout, self.strata(outcome))
        points = points_within(predicting, whole.points) if whole else points_of(spec, predicting, rows)
        as_numbers = self.outcome_columns(outcome) if spec.impute else ()
        copies = copies_of(spec, rows, layout, observed, as_numbers, self.outcome_kind(outcome))
        patients, n_patients = patients_in(spec.patient, rows)
        return ModelData(
            rows=rows,
            design=design_of(layout, copies.completed, self.root_weights(outcome)),
            columns=copies.completed[0],
            copies=copies,
            outcome=outcome,
            patients=patients,
            n_patients=n_patients,
            n_dropped=len(table) - len(complete),
            points=points,
            strata=self.strata(outcome),
            coded=whole.coded if whole else undeclared_codes(spec, observed, variables),
        )

    def fitted(self, spec: Spec, data: ModelData[Outcome]) -> FittedModel[Fitted]:
        """Fits each imputed copy, and pools the fits."""
        if len(data.copies.completed) == 1:
            return FittedModel(only := self.fit(spec, data), [only])
        copies = [replace(data, columns=columns) for columns in data.copies.completed]
        fits = threads.each(partial(self.fit, spec), copies, data.cells, "Fitting the imputed copies")
        return FittedModel(fits[0].pooled(fits), fits)

    def _part(self, spec: Spec, data: ModelData[Outcome], terms: Sequence[int]) -> FittedModel[Fitted]:
        """The model of some of the terms, fitted to the same rows and copies."""
        part, whole = spec.with_terms(terms), data.design.layout
        variables = {name: whole.variables[name] for name in part.predictor_columns()}
        layout = lay_out([whole.terms[term] for term in terms], variables, whole.intercept)
        copies = data.copies.of(variables)
        design = design_of(layout, copies.completed[:1], self.root_weights(data.outcome))
        own = replace(data, design=design, columns=copies.completed[0], copies=copies, points=(), coded={})
        return self.fitted(part, own)

    def _base(self, spec: Spec, data: ModelData[Outcome]) -> FittedModel[Fitted]:
        base, spans = self._part(spec, data, spec.base_terms()), data.design.layout.spans
        if base.first.data.design.layout.slopes[sum(len(spans[term]) for term in spec.base_terms()) :]:
            problem = tr("Without an intercept, the first category takes its place, so the base model must have it.")
            raise Refusal(problem, tr("List the predictors of the base model first."), key=("base",))
        return base

    def _unadjusted(self, spec: Spec, data: ModelData[Outcome], inputs: Inputs) -> list[Unadjusted]:
        alone = [term for term, predictor in enumerate(spec.predictors) if predictor.column]
        return [
            Unadjusted(term, summary_of(spec.with_terms([term]), self._part(spec, data, [term]), inputs))
            for term in progress.steps(alone, "Fitting each predictor alone")
        ]

    def _level_counts(self, data: ModelData[Outcome], model: ModelSummary) -> dict[str, tuple[LevelEvents, ...]]:
        events = None if model.measure == "difference" else self.outcome_columns(data.outcome)[0]
        return level_counts(data.copies.observed, model.layout, events)

    def _imputation(self, spec: Spec, data: ModelData[Outcome], inputs: Inputs) -> Imputation:
        assert spec.impute
        outcome, complete_cases = data.outcome, None
        gaps = gaps_of(data.copies, data.design.layout, self.outcome_kind(outcome), self.outcome_columns(outcome))
        if gaps:
            with suppress(Refusal):  # too few complete rows are the very reason to impute
                complete_cases = self._complete_cases(spec, data, inputs)
        return Imputation(spec.impute.copies, int(data.copies.incomplete.sum()), gaps, complete_cases)

    def _complete_cases(self, spec: Spec, data: ModelData[Outcome], inputs: Inputs) -> ModelSummary | None:
        """The same model, with the same knots and levels, in the rows that have no gap."""
        kept, layout = ~data.copies.incomplete, data.design.layout
        if kept.sum() <= len(layout.products):
            return None
        plain, rows = spec.with_terms(range(len(spec.predictors))), data.rows.subset(kept)
        outcome, columns = self.outcome(plain, rows), {name: values[kept] for name, values in data.columns.items()}
        own = replace(
            data,
            rows=rows,
            design=design_of(layout, [columns], self.root_weights(outcome)),
            columns=columns,
            copies=Copies(columns, [columns]),
            outcome=outcome,
            n_patients=data.n_patients and len(rows),
            n_dropped=data.n_dropped + len(data.rows) - len(rows),
            points=(),
        )
        return summary_of(plain, self.fitted(plain, own), inputs)
