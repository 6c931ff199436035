"""The `variables` key: what each column is, said once for every analysis and every source of data."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from statreport.data.spelling import fold
from statreport.errors import KeyPath, Refusal, quoted, suggestion
from statreport.messages import tr
from statreport.spec.base import Column, Labels, SpecModel
from statreport.spec.data import Cell
from statreport.spec.formula import Formula, names_in, parse

MOST_VARIABLES, MOST_STEPS, MOST_LEVELS, MOST_EDGES = 2000, 100, 1000, 100

DAYS_IN = {"days": 1.0, "weeks": 7.0, "months": 30.4375, "years": 365.25}
QUANTILES = {"median": (1 / 2,), "tertiles": (1 / 3, 2 / 3), "quartiles": (1 / 4, 2 / 4, 3 / 4)}
_TIME_UNITS = {
    **{spelling: unit for unit in DAYS_IN for spelling in (unit, unit[:-1])},
    "日": "days",
    "週": "weeks",
    "年": "years",
    "歳": "years",
    **dict.fromkeys(("月", "か月", "ヶ月", "カ月", "ヵ月"), "months"),
}


def _as_codes(levels: Any) -> Any:
    """A list of labels is a mapping in which each is its own code."""
    if not isinstance(levels, list | tuple) or not all(isinstance(label, str | float | int) for label in levels):
        return levels
    if len(set(levels)) < len(levels):
        raise Refusal(tr("A level is listed twice."), tr("List each once."))
    return {label: label for label in levels}


def _as_edges(at: Any) -> Any:
    if isinstance(at, str) and at.strip().isalpha():
        if at.lower() not in QUANTILES:
            raise Refusal(tr("{at} is not a way to cut.", at=quoted(at)), suggestion(at, QUANTILES))
        return at.lower()
    if isinstance(at, str) and ", " in at:
        raise Refusal(tr("{at} would be one edge.", at=quoted(at)), tr("Put the edges in brackets, as in [50, 65]."))
    return at if isinstance(at, list | tuple) else [at]


Text = Annotated[str, Field(min_length=1, max_length=300)]
Levels = Annotated[dict[str, Text], BeforeValidator(_as_codes, json_schema_input_type=dict[str, str] | list[str])]
_Quantiles = Literal["median", "tertiles", "quartiles"]
Edges = Annotated[
    tuple[float, ...] | _Quantiles, BeforeValidator(_as_edges, json_schema_input_type=list[float] | float | _Quantiles)
]


class VariableSpec(SpecModel):
    """What one column is, or how a new one is worked out."""

    label: Text | None = Field(None, description="Its name in the report, without its unit.")
    unit: Text | None = Field(None, description="Its unit. Between two dates it is days, weeks, months or years.")
    levels: Levels = Field(
        default_factory=dict,
        max_length=MOST_LEVELS,
        description="Makes it categorical. List its labels in order, or give each code a label."
        " Codes that share a label merge.",
    )
    missing: Labels = Field((), description="Further codes for a missing value, in this column alone.")
    replace: dict[str, Cell] = Field(
        default_factory=dict, description="Cells of this column to read as another number, another label or null."
    )
    formula: Formula | None = Field(None, description="Works it out from other columns, as in weight / height^2.")
    cut: Column | None = Field(
        None, description="Makes this variable by cutting the column named here into groups, at the values in `at`."
    )
    at: Edges = Field(
        (),
        description="The values at which to cut, or `median`, `tertiles` or `quartiles`. Each"
        " value begins a new group.",
    )
    names: Labels = Field((), description="The names of the groups of `cut`, from the lowest.")
    start: Column | None = Field(
        None,
        alias="from",
        description="Makes this variable the time between two dates. Name the column of the earlier date here.",
    )
    end: Column | None = Field(
        None, alias="to", description="The column of the later date, when `from` names the earlier one."
    )

    def sources(self) -> dict[str, KeyPath]:
        """The columns that it is worked out from, each with the key that names it. A file's own column has none."""
        named = {"cut": self.cut, "from": self.start, "to": self.end}
        found: dict[str, KeyPath] = {column: (key,) for key, column in named.items() if column}
        return dict.fromkeys(names_in(parse(self.formula)), ("formula",)) if self.formula else found

    @property
    def time_unit(self) -> str | None:
        """Its unit in English, if that is one of time. A span between dates is in days unless it says otherwise."""
        return _TIME_UNITS.get((self.unit or "days" * bool(self.start)).lower())

    @model_validator(mode="before")
    @classmethod
    def _has_keys(cls, given: Any) -> Any:
        if isinstance(given, str):
            remedy = tr("Write it as in {{label: Age}} or {{formula: weight / height^2}}.")
            raise Refusal(tr("{given} needs a key that says what it is.", given=quoted(given)), remedy)
        if isinstance(given, dict) and any(key == "labels" or str(key).isdigit() for key in given):
            remedy = tr("Write them as in {{label: Sex, levels: {{1: Male, 2: Female}}}}.")
            raise Refusal(tr("A column's name goes under label, and the names of its codes under levels."), remedy)
        return given

    @model_validator(mode="after")
    def _is_defined_once(self) -> Self:
        ways = [key for key, given in (("formula", self.formula), ("cut", self.cut), ("from", self.start)) if given]
        if ways[1:]:
            raise Refusal(
                tr("A variable cannot have both {ways} and {ways_2}.", ways=ways[0], ways_2=ways[1]),
                tr("Make two variables of it."),
            )
        if ways and (key := "missing" if self.missing else "replace" if self.replace else None):
            remedy = tr("Put {key} under the column that this variable is worked out from.", key=key)
            raise Refusal(tr("{key} is for the cells of a file's own column.", key=key), remedy, key=(key,))
        if (self.start is None) != (self.end is None):
            raise Refusal(tr("A time between dates needs both from and to."), tr("Name the column of each date."))
        if self.start and not self.time_unit:
            problem = tr("A time between dates cannot be in {unit}.", unit=quoted(self.unit))
            raise Refusal(problem, suggestion(self.unit or "", DAYS_IN), key=("unit",))
        return self

    @model_validator(mode="after")
    def _has_groups_to_cut_into(self) -> Self:
        if bool(self.cut) != bool(self.at) or (self.names and not self.cut):
            raise Refusal(tr("Groups need both cut and at."), tr("Write them as in {{cut: age, at: [50, 65]}}."))
        edges = QUANTILES[self.at] if isinstance(self.at, str) else self.at
        if len(edges) > MOST_EDGES or any(low >= high for low, high in pairwise(edges)):
            problem = tr("The edges must rise, and there may be at most {most_edges}.", most_edges=MOST_EDGES)
            raise Refusal(problem, tr("List each once, from the lowest."), key=("at",))
        if self.names and len(self.names) != len(edges) + 1:
            problem = tr(
                "This cut makes {count} groups, and there are {count_2} names.",
                count=len(edges) + 1,
                count_2=len(self.names),
            )
            raise Refusal(problem, tr("Give one name for each group, from the lowest."), key=("names",))
        if self.cut and self.levels:
            raise Refusal(tr("The groups of a cut have no codes."), tr("Name them with names."), key=("levels",))
        return self


class Codebook:
    """A spec's variables. A name finds its variable whatever its case, width and outer spaces."""

    def __init__(self, variables: Mapping[str, VariableSpec]) -> None:
        self.variables = variables
        self._folded = {fold(name): name for name in reversed([*variables])}

    def key_of(self, name: str) -> str:
        """How `variables` spells a name, if it has it."""
        return name if name in self.variables else self._folded.get(fold(name), name)

    def __getitem__(self, name: str) -> VariableSpec:
        return self.variables.get(self.key_of(name)) or _PLAIN

    def with_sources(self, names: Iterable[str]) -> list[str]:
        """These names, and then all that they are worked out from."""
        found = list(dict.fromkeys(names))
        for name in found:  # it grows as it is read
            found += [source for source in self[name].sources() if source not in found]
        return found


_PLAIN = VariableSpec.model_construct()


def _without_circles(variables: Mapping[str, VariableSpec]) -> Mapping[str, VariableSpec]:
    steps: dict[str, int] = {}
    codebook = Codebook(variables)
    needs = {name: list(map(codebook.key_of, variable.sources())) for name, variable in variables.items()}
    try:
        for name in TopologicalSorter(needs).static_order():
            steps[name] = max((steps[source] + 1 for source in needs.get(name, ())), default=0)
            if steps[name] > MOST_STEPS:
                problem = tr(
                    "{name} is worked out in more than {most_steps} steps.", name=quoted(name), most_steps=MOST_STEPS
                )
                raise Refusal(problem, tr("Join some of its variables into one formula."), key=(name,))
    except CycleError as error:
        first, *circle = reversed(error.args[1])
        chain = tr(", which is worked out from ").join(map(quoted, circle))
        problem = tr("{first} is worked out from {chain}.", first=quoted(first), chain=chain)
        remedy = tr("Give the new variable a new name, and leave that name out of its formula.")
        remedy = tr("Define one of them from the file's own columns.") if circle[1:] else remedy
        raise Refusal(problem, remedy, key=(first,)) from None
    return variables


Variables = Annotated[dict[Column, VariableSpec], Field(max_length=MOST_VARIABLES), AfterValidator(_without_circles)]
