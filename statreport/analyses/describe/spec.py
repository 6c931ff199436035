"""The keys of `describe`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.spec.base import Column, DataAnalysisSpec, Labels, SpecModel, one_or_many, shorthand_for

MOST_COLUMNS = 500

Decimals = Annotated[int, Field(ge=0, le=10)]


class Characteristic(SpecModel):
    """A column of the data, and how to summarise it."""

    column: Column = Field(description="The column's name.")
    summary: Literal["mean", "median"] | None = Field(
        None, description="Shows only the mean with its SD, or only the median with its quartiles; by default both."
    )
    categorical: bool | None = Field(
        None, description="With true, numbers are counted as categories. With false, a labelled scale is a number."
    )
    levels: Labels = Field((), description="The categories in the order to show them; it makes the column categorical.")
    show: str | None = Field(
        None,
        min_length=1,
        description="Shows only this category, on one line, or `all` of them. By default a yes-"
        " or-no column shows only yes.",
    )
    digits: Decimals | None = Field(None, description="The decimals of its summaries, or of a category's percentages.")

    @property
    def is_counted(self) -> bool:
        return bool(self.categorical or self.levels or self.show)

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if self.summary and self.is_counted:
            problem = tr(
                "Categories are counted, so {column} cannot also have a {summary}.",
                column=quoted(self.column),
                summary=self.summary,
            )
            raise Refusal(problem, tr("Remove summary, or remove categorical, levels and show."), key=("summary",))
        return self


_Characteristic = Annotated[Characteristic, shorthand_for("column", Characteristic)]


class DescribeSpec(DataAnalysisSpec):
    """The first table of a paper: who was studied, overall and by group."""

    type: Literal["describe"] = Field(description="The kind of analysis.")
    characteristics: Annotated[tuple[_Characteristic, ...], one_or_many(_Characteristic)] = Field(
        alias="columns", min_length=1, max_length=MOST_COLUMNS, description="The columns to summarise, in order."
    )
    by: Column | None = Field(None, description="The column whose groups are set side by side.")
    tests: bool = Field(False, description="Adds a p-value for each characteristic, and names its test in a note.")
    percent: Literal["column", "row"] = Field(
        "column", description="Whether percentages add up to 100 within each group, or across the groups."
    )
    digits: Decimals | None = Field(
        None, description="The decimals of means and quartiles; by default they follow the precision of the data."
    )
    percent_digits: Decimals = Field(1, description="The decimals of percentages.")

    @model_validator(mode="after")
    def _has_groups_to_compare(self) -> Self:
        if self.tests and not self.by:
            raise Refusal(
                tr("Tests need groups to compare."), tr("Name the column of the groups with by."), key=("tests",)
            )
        if self.percent == "row" and not self.by:
            raise Refusal(
                tr("Percentages by row need groups."), tr("Name the column of the groups with by."), key=("percent",)
            )
        return self

    def columns(self) -> dict[str, KeyPath]:
        return {item.column: ("columns", position) for position, item in enumerate(self.characteristics)}

    def categories(self) -> dict[str, tuple[str, ...]]:
        return {item.column: item.levels for item in self.characteristics if item.is_counted}

    def row_sets(self) -> dict[str, tuple[str, ...]]:
        """Every row is used: the table itself counts the gaps."""
        return {"": ()}
