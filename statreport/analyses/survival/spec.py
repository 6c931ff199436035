"""The keys of `survival`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.spec.base import Column, one_or_many
from statreport.spec.follow_up import TimeKeys


class SurvivalSpec(TimeKeys):
    """Kaplan–Meier curves of the time to an event, or its cumulative incidence where other events compete."""

    type: Literal["survival"] = Field(description="The kind of analysis.")
    by: Column | None = Field(None, description="The column that says which group each row is in.")
    reference: str | None = Field(
        None, description="The group that the others are compared with; by default the first."
    )
    at: Annotated[tuple[Annotated[float, Field(ge=0)], ...], one_or_many(float)] = Field(
        (), max_length=50, description="The times at which survival, or the cumulative incidence, is given."
    )
    restricted_to: float | None = Field(
        None,
        gt=0,
        description="Adds the restricted mean survival time, which is the mean time without the event up to this time.",
    )

    def columns(self) -> dict[str, KeyPath]:
        groups: dict[str, KeyPath] = {self.by: ("by",)} if self.by else {}
        return {self.outcome: ("outcome",)} | self.time_columns() | groups

    @model_validator(mode="after")
    def _has_a_sound_method(self) -> Self:
        if self.by in (self.outcome, self.time):
            problem = tr("{by} is both the outcome and the groups.", by=quoted(self.by))
            raise Refusal(problem, tr("Name another column in one of them."), key=("by",))
        if self.reference is not None and not self.by:
            raise Refusal(tr("A reference group needs groups."), tr("Add by, or remove reference."), key=("reference",))
        if self.competing and self.restricted_to:
            problem = tr("A restricted mean is the area under a Kaplan–Meier curve, which competing events make wrong.")
            remedy = tr("Remove restricted_to, or list every kind of event under positive for the time free of all.")
            raise Refusal(problem, remedy, key=("restricted_to",))
        return self
