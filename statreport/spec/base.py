"""What the spec models of all analyses have in common.

YAML scalars arrive as text and are converted by the field's type. A field's description is its documentation: the
JSON Schema and the manual's reference are made from it. A validator rejects a value by raising `Refusal`.
"""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from statreport.errors import KeyPath, Refusal
from statreport.messages import tr

MOST_RESAMPLES = 100_000


class SpecModel(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )


def one_or_many(item: Any) -> BeforeValidator:
    """Lets a list of one be written without its brackets."""
    return BeforeValidator(
        lambda value: value if isinstance(value, list | tuple) else [value],
        json_schema_input_type=list[item] | item,
    )


def shorthand_for(key: str, model: Any) -> BeforeValidator:
    """Lets a model's `{key: text}` be written as the text alone."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str) else value,
        json_schema_input_type=model | str,
    )


Markdown = Annotated[str, Field(min_length=1, max_length=50_000)]
Column = Annotated[str, Field(min_length=1)]
Labels = Annotated[tuple[str, ...], one_or_many(str)]
End = Annotated[float | str, Field(union_mode="left_to_right")]  # of a range: a number, or else a date
Probability = Annotated[float, Field(gt=0, lt=1)]


class Condition(SpecModel):
    """What a row's value must be for the row to be kept. You may also write just a label, or a list of labels."""

    labels: Labels = Field((), description="Keeps the rows that have one of these values.")
    min: End | None = Field(None, description="Keeps the rows with at least this value, or from this date.")
    max: End | None = Field(None, description="Keeps the rows with at most this value, or up to this date.")

    @model_validator(mode="after")
    def _is_labels_or_a_range(self) -> Self:
        if bool(self.labels) == (self.min is not None or self.max is not None):
            raise Refusal(
                tr("A condition is either labels or a range."), tr("Write it as [Female] or {{min: 40, max: 65}}.")
            )
        if isinstance(self.min, float) and isinstance(self.max, float) and self.min > self.max:
            raise Refusal(tr("The range ends before it begins."), tr("Swap min and max."))
        return self


def _as_condition(value: Any) -> Any:
    return value if isinstance(value, dict | Condition) else {"labels": () if value is None else value}


Conditions = dict[
    Column, Annotated[Condition, BeforeValidator(_as_condition, json_schema_input_type=Condition | Labels)]
]


class Resampling(SpecModel):
    """How results are corrected for optimism."""

    bootstrap: int = Field(ge=20, le=MOST_RESAMPLES, description="The number of resamples.")
    seed: int = Field(1, ge=0, description="The seed of the random numbers.")


class TextSpec(SpecModel):
    """Your own words, between two analyses."""

    text: Markdown = Field(description="Markdown, in which {{< stat fit.r_squared >}} stands for a result.")


class AnalysisSpec(SpecModel):
    id: str = Field(
        "",
        pattern=r"^\w[\w-]*$",
        max_length=80,
        description="A short name by which you refer to this analysis and its results. By default it is the type.",
    )
    type: str = Field(description="The kind of analysis.")
    title: str | None = Field(None, description="The heading of this analysis in the report.")
    accept: dict[str, Annotated[str, Field(min_length=1)]] = Field(
        default_factory=dict,
        description="The reviewer's findings that you accept. Give each one's code and your reason, which is printed.",
    )

    show: Annotated[tuple[str, ...], one_or_many(str)] | None = Field(
        None,
        description="The tables, figures and sections to show open and to put in the manuscript, in order, or `all`.",
    )
    captions: dict[str, Markdown] = Field(
        default_factory=dict, description="Your own captions in Markdown, each under the name of its table or figure."
    )
    explain: bool | None = Field(None, description="Turns the lesson on or off for this analysis alone.")

    def purpose(self) -> str:
        """What another analysis's checklist knows this one by."""
        return self.type

    def columns(self) -> dict[str, KeyPath]:
        """The columns that the analysis reads, each with the key that names it."""
        return {}

    def categories(self) -> dict[str, tuple[str, ...]]:
        """The columns that it declares to be categories, each with the levels that it names."""
        return {}

    def imputable_columns(self) -> tuple[str, ...]:
        """The columns whose gaps the key `impute` would fill, if this type has it."""
        return ()

    def row_sets(self) -> dict[str, tuple[str, ...]]:
        """The columns that a row needs in order to be used. Parts that drop rows separately each have a named set."""
        return {"": tuple(self.columns())}

    def other_data(self) -> dict[str, Any]:
        """Further data sources by their key. The same columns are read from them."""
        return {}


class DataAnalysisSpec(AnalysisSpec):
    by: Column | None = Field(None, description="Repeats the analysis in each subgroup of this column.")
    where: Conditions = Field(
        default_factory=dict, description="Limits this analysis to the rows with these labels, or within these ranges."
    )


class YesNoSpec(DataAnalysisSpec):
    outcome: Column = Field(description="The column that says who has the condition.")
    positive: Labels = Field((), description="The label or labels that mean yes. Not needed for 0/1 or true/false.")
    negative: Labels = Field((), description="The label or labels that mean no, when there are more than two.")
