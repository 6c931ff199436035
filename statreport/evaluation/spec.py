"""The keys that the analyses of a test's accuracy share, and those of predicted risks."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.spec.base import Column, Labels, Probability, Resampling, SpecModel, YesNoSpec, one_or_many
from statreport.spec.data import DataSource
from statreport.spec.follow_up import EventKeys

MOST_THRESHOLDS = 200


class AccuracyKeys(SpecModel):
    prevalence: Probability | None = Field(
        None, description="The share who have the condition where the test will be used; by default the study's own."
    )
    checklist: Literal["stard"] | None = Field(None, description="Adds the checklist of this reporting guideline.")


class JudgingKeys(YesNoSpec):
    thresholds: Annotated[tuple[Probability, ...], one_or_many(float)] = Field(
        (), max_length=MOST_THRESHOLDS, description="The risks at which one would treat, for a table of net benefit."
    )
    checklist: Literal["tripod"] | None = Field(None, description="Adds the checklist of TRIPOD+AI (2024).")


class ValidatingKeys(JudgingKeys):
    """For a model that is fitted here."""

    resampling: Resampling | None = Field(
        None, alias="validate", description="Corrects the model's performance for optimism by the bootstrap."
    )
    validate_on: DataSource | None = Field(
        None,
        description="A second data file to validate the model on. Give only `where` to set"
        " aside rows of the main data.",
    )

    @property
    def is_judged(self) -> bool:
        """Whether the spec asks how well the model predicts."""
        return bool(self.resampling or self.validate_on or self.thresholds or self.checklist)

    def other_data(self) -> dict[str, Any]:
        return {"validate_on": self.validate_on} if self.validate_on else {}


class HorizonKeys(EventKeys):
    """A yes-or-no outcome or, with `time` and `horizon`, an event by a given time."""

    outcome: Column = Field(description="The column that says who has the condition.")
    positive: Labels = Field((), description="The label or labels that mean yes. Not needed for 0/1 or true/false.")
    negative: Labels = Field((), description="The label or labels that mean no, when there are more than two.")
    time: Column | None = Field(
        None, description="The column of the time at which follow-up ended. A row without the outcome is then censored."
    )
    horizon: float | None = Field(
        None, gt=0, description="A patient who has the event by this time counts as having the condition."
    )

    def time_columns(self) -> dict[str, KeyPath]:
        return {self.time: ("time",)} if self.time else {}

    @model_validator(mode="after")
    def _has_time_and_horizon(self) -> Self:
        if self.time and not self.horizon:
            problem = tr("With time, the spec must say by when an event makes a case.")
            raise Refusal(problem, tr("Add horizon, in the unit of the time column."), key=("time",))
        if not self.time and (self.horizon or self.competing):
            key = "horizon" if self.horizon else "competing"
            problem = tr("{key} needs each row's time of follow-up.", key=key)
            raise Refusal(problem, tr("Name that column under time."), key=(key,))
        if self.time and self.columns().get(self.time) != ("time",):
            problem = tr("{column} is already used in this analysis.", column=quoted(self.time))
            raise Refusal(problem, tr("Name each column once."), key=("time",))
        return self


class PredictionSpec(JudgingKeys):
    """What the analyses that judge predicted risks share."""

    prevalence: Probability | None = Field(
        None, description="For case-control data, the share who have the outcome where the model will be used."
    )

    @model_validator(mode="after")
    def _has_one_prevalence(self) -> Self:
        if self.prevalence is not None and self.by:
            problem = tr("One prevalence cannot stand for every subgroup.")
            remedy = tr("Remove by, and give each subgroup an analysis with its own where and prevalence.")
            raise Refusal(problem, remedy, key=("prevalence",))
        return self
