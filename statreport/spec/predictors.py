"""The keys that all models share."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, TypeAdapter, model_validator

from statreport.errors import KeyPath, Refusal, quoted, suggestion
from statreport.messages import tr
from statreport.spec.base import Column, DataAnalysisSpec, Labels, SpecModel, one_or_many, shorthand_for

MOST_DEGREE = 12
MOST_PREDICTORS = 300
MOST_INTERACTING = 4
MOST_PREDICTIONS = 500
MOST_COPIES = 1000

ColumnList = Annotated[tuple[Column, ...], one_or_many(str), Field(max_length=MOST_PREDICTORS)]


class PredictorForm(SpecModel):
    """How a column enters a model."""

    degree: int = Field(1, ge=1, le=MOST_DEGREE, description="Fits the raw powers x, x² and so on up to this one.")
    transform: Literal["log", "sqrt"] | None = Field(None, description="Fits the natural logarithm or square root.")
    spline: int | None = Field(None, ge=3, le=5, description="Fits a restricted cubic spline with this many knots.")

    def forms(self) -> list[str]:
        """The keys given that exclude each other."""
        given = {"degree": self.degree > 1, "transform": self.transform, "spline": self.spline}
        return [key for key, value in given.items() if value]

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        if len(forms := self.forms()) > 1:
            raise Refusal(
                tr("A predictor cannot have both {forms} and {forms_2}.", forms=forms[0], forms_2=forms[1]),
                tr("Keep one of them."),
            )
        return self


class Member(PredictorForm):
    """One of the columns of an interaction."""

    column: Column = Field(description="The column. Its levels are those that it has as a predictor of its own.")


class Predictor(PredictorForm):
    """A term of a model: one column, or the interaction of several."""

    column: Column | None = Field(None, description="The column that holds the predictor.")
    reference: str | None = Field(None, description="Makes the column categorical and names the level to compare with.")
    levels: Labels = Field((), description="Makes the column categorical and lists its levels in order.")
    categorical: bool | None = Field(
        None, description="With true, numbers are categories. With false, codes or a labelled scale are a number."
    )
    per: float | None = Field(None, gt=0, description="States the effect per this many units.")
    interaction: tuple[Annotated[Member, shorthand_for("column", Member)], ...] = Field(
        (), max_length=MOST_INTERACTING, description="The columns whose product is fitted, in place of `column`."
    )

    def forms(self) -> list[str]:
        given = {
            "reference": self.reference is not None,
            "levels": self.levels and self.reference is None,
            "categorical": self.categorical and not self.levels and self.reference is None,
            "per": self.per,
            "interaction": self.interaction,
        }
        return super().forms() + [key for key, value in given.items() if value]

    @property
    def is_category(self) -> bool:
        return bool(self.categorical or self.levels or self.reference is not None)

    def members(self) -> tuple[Member, ...]:
        if self.column is None:
            return self.interaction
        return (Member(column=self.column, degree=self.degree, transform=self.transform, spline=self.spline),)

    @model_validator(mode="after")
    def _names_its_columns(self) -> Self:
        if (self.column is None) == (not self.interaction):
            raise Refusal(tr("A predictor needs either column or interaction."), tr("Give exactly one of them."))
        if self.categorical is False and self.is_category:
            raise Refusal(tr("A number has no levels or reference."), tr("Remove them, or remove categorical: false."))
        if self.interaction and len({member.column for member in self.interaction}) < max(2, len(self.interaction)):
            raise Refusal(
                tr("An interaction needs two or more different columns."),
                tr("List them, or use degree for the powers of one column."),
                key=("interaction",),
            )
        return self


class Impute(SpecModel):
    """How gaps in the predictors are filled, by multiple imputation."""

    copies: int = Field(50, ge=5, le=MOST_COPIES, description="The number of imputed copies of the data.")
    using: ColumnList = Field((), description="Further columns that help to predict the missing values.")
    seed: int = Field(1, ge=0, description="The seed of the random numbers.")


def _switched(value: Any) -> Any:
    """Lets `true` stand for the defaults, and `false` for none."""
    return ({} if TypeAdapter(bool).validate_python(value) else None) if isinstance(value, str | bool) else value


class ModelKeys(DataAnalysisSpec):
    """The base of a model's spec. Put it before any other."""

    outcome: Column = Field(description="The column that the model predicts.")
    predictors: Annotated[
        tuple[Annotated[Predictor, shorthand_for("column", Predictor)], ...], one_or_many(Predictor | str)
    ] = Field(min_length=1, max_length=MOST_PREDICTORS, description="The terms of the model, in order.")
    patient: Column | None = Field(
        None, description="The column that identifies patients. Repeated ids give cluster-robust standard errors."
    )
    predict: Annotated[tuple[dict[str, str], ...], one_or_many(dict[str, str | float])] = Field(
        (), max_length=MOST_PREDICTIONS, description="Values of the predictors at which to predict the outcome."
    )
    unadjusted: bool = Field(False, description="Also fits each predictor alone, and shows both estimates together.")
    base: ColumnList = Field(
        (), description="The predictors of a smaller model. The report tests what the remaining predictors add to it."
    )
    focus: Column | None = Field(None, description="The predictor that the headline is about; by default the first.")
    impute: Annotated[Impute | None, BeforeValidator(_switched, json_schema_input_type=Impute | bool | None)] = Field(
        None, description="Keeps the rows that lack a predictor, by multiple imputation. `true` takes the defaults."
    )
    calculator: bool | None = Field(
        None, description="Adds a calculator and a nomogram. By default, a prediction model has them."
    )

    @property
    def has_calculator(self) -> bool:
        """By default, whether the spec has any key that only a prediction model needs."""
        keys = ("predict", "resampling", "validate_on", "thresholds", "checklist")
        return any(getattr(self, key, None) for key in keys) if self.calculator is None else self.calculator

    @property
    def has_intercept(self) -> bool:
        return True

    def predictor_columns(self) -> dict[str, KeyPath]:
        found: dict[str, KeyPath] = {}
        for position, predictor in enumerate(self.predictors):
            for member in predictor.members():
                found.setdefault(member.column, ("predictors", position))
        return found

    def categories(self) -> dict[str, tuple[str, ...]]:
        declared = (p for p in reversed(self.predictors) if p.is_category)
        return {p.column: (*p.levels, *filter(None, [p.reference])) for p in declared if p.column}

    def columns(self) -> dict[str, KeyPath]:
        patient: dict[str, KeyPath] = {self.patient: ("patient",)} if self.patient else {}
        using = {name: ("impute", "using", i) for i, name in enumerate(self.impute.using if self.impute else ())}
        return {self.outcome: ("outcome",), **patient, **self.predictor_columns(), **using} | patient

    def required_columns(self) -> tuple[str, ...]:
        """Those that a row must have to be analysed."""
        imputed = ("predictors", "impute") if self.impute else ()
        return tuple(name for name, key in self.columns().items() if key[0] not in imputed)

    def imputable_columns(self) -> tuple[str, ...]:
        return tuple(self.predictor_columns())

    def row_sets(self) -> dict[str, tuple[str, ...]]:
        return {"": self.required_columns()}

    def base_terms(self) -> list[int]:
        """The positions of the predictors that use the columns of `base` alone."""
        return [i for i, p in enumerate(self.predictors) if all(member.column in self.base for member in p.members())]

    def added_terms(self) -> list[int]:
        return sorted(set(range(len(self.predictors))) - set(self.base_terms()))

    def with_terms(self, terms: Iterable[int]) -> Self:
        """The spec of a plain model of some of the predictors."""
        plain = {"predict": (), "unadjusted": False, "base": (), "focus": None, "impute": None, "calculator": False}
        return self.model_copy(update={**plain, "predictors": tuple(self.predictors[term] for term in terms)})

    @model_validator(mode="after")
    def _refers_to_its_predictors(self) -> Self:
        known = self.predictor_columns()
        named: dict[KeyPath, str | None] = {("base", i): name for i, name in enumerate(self.base)}
        for key, name in (named | {("focus",): self.focus}).items():
            if name and name not in known:
                raise Refusal(
                    tr("{name} is not among the predictors.", name=quoted(name)), suggestion(name, known), key=key
                )
        in_base = self.with_terms(self.base_terms()).predictor_columns()
        if lacking := [name for name in self.base if name not in in_base]:
            problem = tr(
                "{lacking} enters only in an interaction with a column that the base model lacks.",
                lacking=quoted(lacking[0]),
            )
            raise Refusal(problem, tr("List it as a predictor of its own too."), key=("base",))
        if self.base and not self.added_terms():
            problem = tr("The base model has every predictor, so nothing is added to it.")
            raise Refusal(problem, tr("List the new marker under predictors, and not under base."), key=("base",))
        return self

    @model_validator(mode="after")
    def _imputes_from_further_columns(self) -> Self:
        for position, name in enumerate(self.impute.using if self.impute else ()):
            if name in self.with_terms(range(len(self.predictors))).columns():
                problem = tr("{name} is part of the model, so the imputation has it already.", name=quoted(name))
                raise Refusal(problem, tr("Remove it from using."), key=("impute", "using", position))
        return self

    @model_validator(mode="after")
    def _keeps_the_outcome_apart(self) -> Self:
        if key := self.predictor_columns().get(self.outcome):
            raise Refusal(
                tr("{outcome} is both the outcome and a predictor.", outcome=quoted(self.outcome)),
                tr("Remove it here."),
                key=key,
            )
        return self
