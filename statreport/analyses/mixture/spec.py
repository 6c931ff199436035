"""The keys of `mixture`."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from statreport.errors import KeyPath, Refusal
from statreport.messages import tr
from statreport.spec.base import Column, DataAnalysisSpec, Probability, SpecModel, one_or_many

MOST_POINTS = 200
MOST_PARTS = 5
# Beyond these, a float cannot hold the tails of a skewed distribution, or tell it from a normal one.
SD_PER_MEAN = {"lognormal": (1e-3, 100), "gamma": (1e-3, 5)}
_SHARES_WITHIN = 0.0011  # so that three of 0.333 will do
# Squares and ratios of values within this size stay within the range of a float.
LARGEST = 1e50
# Past this, a float cannot tell apart the values within the narrower group.
MOST_SPREADS = 1e12

Position = Annotated[float, Field(ge=-LARGEST, le=LARGEST)]
_SCENARIO_KEYS = ("negative", "positive", "prevalence")


Kind = Literal["normal", "lognormal", "gamma"]


class PartSpec(SpecModel):
    """One kind of person within a group."""

    share: float = Field(gt=0, le=1, description="This part's share of its group.")
    mean: Position = Field(description="The mean of its values.")
    sd: float = Field(gt=0, le=LARGEST, description="The standard deviation of its values.")
    distribution: Kind = Field("normal", description="The distribution of its values.")

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        _check_skewed(self.distribution, self.mean, self.sd)
        return self


class GroupSpec(SpecModel):
    """A group in a scenario. Give its `mean` and `sd`, or list the `parts` of which it is made."""

    mean: Position | None = Field(None, description="The group's mean.")
    sd: float | None = Field(None, gt=0, le=LARGEST, description="The group's standard deviation.")
    distribution: Kind = Field(
        "normal",
        description="The distribution of its values. `mean` and `sd` are those of the values, not of their logs.",
    )
    parts: tuple[PartSpec, ...] = Field(
        (), max_length=MOST_PARTS, description="The kinds of people in the group, in place of one distribution."
    )

    def as_parts(self) -> tuple[PartSpec, ...]:
        return self.parts or (
            PartSpec.model_construct(share=1, mean=self.mean, sd=self.sd, distribution=self.distribution),
        )

    @model_validator(mode="after")
    def _is_whole_or_in_parts(self) -> Self:
        if self.parts and (beside := sorted(self.model_fields_set - {"parts"})):
            problem = tr("A group that has parts cannot have {key} too.", key=beside[0])
            raise Refusal(problem, tr("Give each part its own share, mean, sd and distribution."), key=(beside[0],))
        if self.parts and abs((total := sum(part.share for part in self.parts)) - 1) > _SHARES_WITHIN:
            problem = tr("The shares of these parts add up to {total:g}.", total=total)
            raise Refusal(problem, tr("Make them add up to 1."), key=("parts",))
        if not self.parts:
            if self.mean is None or self.sd is None:
                problem = tr("This group lacks {key}.", key="mean" if self.mean is None else "sd")
                raise Refusal(problem, tr("Give mean and sd, or parts."))
            _check_skewed(self.distribution, self.mean, self.sd)
        return self


def _check_skewed(distribution: Kind, mean: float, sd: float) -> None:
    if distribution == "normal":
        return
    if mean <= 0:
        problem = tr("A {distribution} distribution has only positive values.", distribution=distribution)
        raise Refusal(problem, tr("Give the mean of the values themselves, not of their logs."), key=("mean",))
    least, most = SD_PER_MEAN[distribution]
    if not least <= sd / mean <= most:
        problem = tr(
            "The sd of a {distribution} distribution must be from {least:g} to {most:g} times its mean.",
            distribution=distribution,
            least=least,
            most=most,
        )
        raise Refusal(problem, tr("Check it for a slip, or choose another distribution."), key=("sd",))


class Names(SpecModel):
    """What the report calls the two groups."""

    negative: str | None = Field(None, min_length=1, description="The name of the group without the condition.")
    positive: str | None = Field(None, min_length=1, description="The name of the group with the condition.")


class MixtureSpec(DataAnalysisSpec):
    """Two groups that you describe, or two normal groups fitted to a column that has no labels."""

    type: Literal["mixture"] = Field(description="The kind of analysis.")
    negative: GroupSpec | None = Field(None, description="The group without the condition, in a scenario.")
    positive: GroupSpec | None = Field(None, description="The group with the condition, in a scenario.")
    prevalence: Probability | None = Field(None, description="The positive group's share, in a scenario.")
    column: Column | None = Field(None, description="A column to fit the two groups to, in place of a scenario.")
    at: Annotated[tuple[Position, ...], one_or_many(float)] = Field(
        (), max_length=MOST_POINTS, description="Values at which the probability, odds and accuracy are tabulated."
    )
    cutoff: Position | None = Field(
        None, description="The cutoff that the panels mark; by default a round value near a probability of one half."
    )
    density_floor: float | None = Field(
        None,
        gt=0,
        description="The figure covers the values at which either group's weighted density is at least this high.",
    )
    scale: Literal["auto", "log", "linear"] = Field(
        "auto", description="The scale of the panels and of their logistic line. By default skewed groups get log."
    )
    names: Names = Field(Names(negative=None, positive=None), description="What the report calls the two groups.")
    measurement: str | None = Field(None, min_length=1, description="What the report calls the measured value.")

    def columns(self) -> dict[str, KeyPath]:
        return {self.column: ("column",)} if self.column else {}

    @model_validator(mode="after")
    def _is_a_scenario_or_a_fit(self) -> Self:
        given = [key for key, value in self if key in _SCENARIO_KEYS and value is not None]
        if self.column and given:
            raise Refusal(
                tr("With column, the groups are fitted to the data, so {given} cannot be given.", given=given[0]),
                tr("Remove it, or remove column to describe a scenario. To name the groups, use names."),
                key=(given[0],),
            )
        if not self.column and len(given) < len(_SCENARIO_KEYS):
            raise Refusal(
                tr(
                    "This scenario lacks {keys}.",
                    keys=tr(" and ").join(key for key in _SCENARIO_KEYS if key not in given),
                ),
                tr(
                    "Give negative and positive, each with mean and sd, and prevalence; or give a "
                    "column to fit them to."
                ),
            )
        if not self.column and self.by:
            raise Refusal(
                tr("A scenario has no data to divide."), tr("Remove by, or give a column to fit."), key=("by",)
            )
        return self

    @model_validator(mode="after")
    def _has_spreads_that_a_float_can_hold(self) -> Self:
        largest = max((max(abs(part.mean), part.sd) for part in self._parts.values()), default=0)
        for key, part in self._parts.items():
            if part.sd < max(largest / MOST_SPREADS, 1 / LARGEST):
                raise Refusal(
                    tr("An sd of {sd:g} is too small to compute with beside the scenario's other values.", sd=part.sd),
                    tr("Check it for a slip, or measure from another origin or in other units."),
                    key=(*key, "sd"),
                )
        return self

    @model_validator(mode="after")
    def _can_be_drawn_on_its_scale(self) -> Self:
        if (
            self.scale == "log"
            and len(self._parts) <= 2
            and all(p.distribution == "normal" for p in self._parts.values())
        ):
            problem = tr("Two normal groups are drawn on a linear scale, since they reach below zero.")
            remedy = tr("Give the groups distribution: lognormal, or fit a column of logarithms made under variables.")
            raise Refusal(problem, remedy, key=("scale",))
        if self.scale == "log" and self.cutoff is not None and self.cutoff <= 0:
            raise Refusal(tr("A log scale has no place for this cutoff."), tr("Give one above zero."), key=("cutoff",))
        return self

    @property
    def _parts(self) -> dict[KeyPath, PartSpec]:
        return {
            (key, "parts", position) if group.parts else (key,): part
            for key, group in self
            if isinstance(group, GroupSpec)
            for position, part in enumerate(group.as_parts())
        }
