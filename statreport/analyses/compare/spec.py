"""The keys of `compare`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.spec.base import Column, DataAnalysisSpec, Labels, one_or_many


class CompareSpec(DataAnalysisSpec):
    """The difference in an outcome between groups, or between two measurements of the same rows."""

    type: Literal["compare"] = Field(description="The kind of analysis.")
    outcome: Column | None = Field(None, description="The column that is compared between the groups.")
    by: Column | None = Field(None, description="The column that says which group each row is in.")
    reference: str | None = Field(
        None, description="The group that the others are compared with; by default the first."
    )
    paired: Annotated[tuple[Column, ...], one_or_many(Column)] = Field(
        (),
        description="Compares two columns of the same rows, as [before, after]. Use it in place of `outcome` and `by`.",
    )
    positive: Labels = Field((), description="The label or labels that mean yes. Not needed for 0/1 or true/false.")
    negative: Labels = Field((), description="The label or labels that mean no, when there are more than two.")
    summary: Literal["mean", "median"] | None = Field(
        None,
        description="With `median`, the report leads with medians and the Hodges–Lehmann shift, and not with means.",
    )
    ordered: bool = Field(False, description="With true, the outcome is a scale of ordered levels, compared by ranks.")
    patient: Column | None = Field(
        None, description="The column that identifies patients, so that the build can check that nobody has two rows."
    )

    @model_validator(mode="after")
    def _is_one_design(self) -> Self:
        if self.paired:
            self._check_pair()
        elif not (self.outcome and self.by):
            remedy = tr(
                "Give both outcome and by for groups, or paired: [before, after] for two columns of the same rows."
            )
            raise Refusal(tr("The spec does not say what to compare."), remedy, key=("type",))
        elif self.outcome == self.by:
            problem = tr("{by} is both the outcome and the groups.", by=quoted(self.by))
            raise Refusal(problem, tr("Name another column in one of them."), key=("by",))
        if bool(self.positive or self.negative) + bool(self.summary) + self.ordered > 1:
            remedy = tr("Keep one of positive (yes or no), summary (numbers) and ordered (a scale).")
            raise Refusal(
                tr("An outcome is of one kind only."), remedy, key=("ordered" if self.ordered else "summary",)
            )
        return self

    def _check_pair(self) -> None:
        if len(self.paired) != 2 or self.paired[0] == self.paired[1]:
            raise Refusal(tr("A pair is two different columns."), tr("Write paired: [before, after]."), key=("paired",))
        for key in ("outcome", "by", "reference"):
            if getattr(self, key) is not None:
                remedy = tr(
                    "Remove one of them. To compare the change between groups, define it under "
                    "variables as {{formula: after - before}}, and make that the outcome."
                )
                raise Refusal(tr("The key {key} cannot be used with paired.", key=key), remedy, key=(key,))

    @property
    def measured(self) -> tuple[str, ...]:
        """The outcome's column, or the two of a pair."""
        return (self.outcome,) if self.outcome else self.paired

    def columns(self) -> dict[str, KeyPath]:
        found: dict[str, KeyPath] = {name: ("paired", position) for position, name in enumerate(self.paired)}
        return found | {name: (key,) for key in ("outcome", "by", "patient") if (name := getattr(self, key))}

    def categories(self) -> dict[str, tuple[str, ...]]:
        return dict.fromkeys(self.measured, labels) if (labels := self.positive + self.negative) else {}
