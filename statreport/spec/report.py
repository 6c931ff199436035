"""The top level of a spec."""

from typing import Annotated, Any, Literal

from pydantic import Field

from statreport.spec.base import SpecModel, one_or_many
from statreport.spec.data import DataSource
from statreport.spec.nouns import singular
from statreport.spec.variables import Variables

MOST_ANALYSES = 100


class ReportSpec(SpecModel):
    title: str = Field("", max_length=500, description="The report's title; by default the name of the spec.")
    description: str = Field("", description="A sentence or two to print under the title.")
    lang: Literal["en", "ja"] = Field("en", description="The language of the report.")
    explain: bool = Field(False, description="Adds a lesson to each analysis, worked with its own numbers.")
    confidence: float = Field(0.95, ge=0.5, lt=1, description="The confidence level of every interval.")
    labels: dict[str, Annotated[str, Field(max_length=300)]] = Field(
        default_factory=dict, description="The names that the report gives to columns and to the values of an outcome."
    )
    rows: Annotated[tuple[Annotated[str, Field(min_length=1, max_length=40)], ...], one_or_many(str)] = Field(
        (),
        max_length=2,
        description="What the report calls the rows, such as patients or 例. You may give both forms, as [foot, feet].",
    )
    show: Literal["main", "all"] = Field(
        "main",
        description="With `all`, every table and figure stands open, except in an analysis that has its own `show`.",
    )
    points: bool = Field(True, description="With false, summaries are drawn in place of individual rows.")
    templates: str | None = Field(
        None, description="A folder, relative to the spec, whose files override the templates, wording or theme."
    )
    data: DataSource | None = Field(
        None, description="A data file, relative to the spec, or a mapping that says how to read it."
    )
    variables: Variables = Field(
        default_factory=dict,
        description="The label, unit, levels or formula of each column, under its name. They apply to every data file.",
    )
    # Each is held to the model of its type afterwards, so that only those types are imported.
    analyses: list[Any] = Field(
        min_length=1,
        max_length=MOST_ANALYSES,
        description="A list of analyses, each with a `type`, and of any `text` between them.",
    )

    @property
    def row_nouns(self) -> tuple[str, str] | None:
        """The word for one row and for many."""
        if len(self.rows) != 1:
            return (self.rows[0], self.rows[1]) if self.rows else None
        return singular(self.rows[0]), self.rows[0]
