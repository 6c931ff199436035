"""The keys of an outcome that is followed over time."""

from typing import Self

from pydantic import Field, model_validator

from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.spec.base import Column, Labels, YesNoSpec


class EventKeys(YesNoSpec):
    """For an analysis in which `time` may be left out."""

    outcome: Column = Field(description="The column that says how each row's follow-up ended.")
    positive: Labels = Field((), description="The label or labels of the event. Not needed for 0/1 or true/false.")
    negative: Labels = Field((), description="The label or labels that mean censored, when there are more than two.")
    competing: Labels = Field((), description="The labels of events that prevent the event, such as other deaths.")

    @model_validator(mode="after")
    def _names_its_event(self) -> Self:
        if self.competing and not self.positive:
            raise Refusal(tr("With competing, the spec must say which label is the event."), tr("Add positive."))
        return self


class TimeKeys(EventKeys):
    time: Column = Field(description="The column of the time at which follow-up ended.")
    entry: Column | None = Field(
        None,
        description="The column of the time at which each row came under observation, if that"
        " was later than time zero.",
    )

    def time_columns(self) -> dict[str, KeyPath]:
        return {name: (key,) for key in ("time", "entry") if (name := getattr(self, key))}

    @model_validator(mode="after")
    def _keeps_times_and_events_apart(self) -> Self:
        if len({self.outcome, *self.time_columns()}) < 2 + bool(self.entry):
            name = self.outcome if self.outcome in self.time_columns() else self.time
            problem = tr("{name} is given for more than one of outcome, time and entry.", name=quoted(name))
            raise Refusal(problem, tr("Name a different column for each."), key=self.time_columns()[name])
        return self
