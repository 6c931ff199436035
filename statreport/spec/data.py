"""The `data` key: where the rows come from, how to read them and which to keep."""

import codecs
import re
from collections.abc import Collection, Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PlainSerializer, PlainValidator, field_validator, model_validator

from statreport.errors import KeyPath, Refusal, quoted
from statreport.messages import tr
from statreport.spec.base import Column, Conditions, Labels, SpecModel, one_or_many, shorthand_for
from statreport.spec.formula import Formula, names_in, parse

MOST_LINES_LISTED = 1000
MOST_EXCLUSIONS = 50

_ABOUT_VALUES = {"missing", "replace", "frequency", "exclude", "dates"}
_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


class Exclusion(SpecModel):
    """A rule that leaves rows out of the study."""

    when: Formula = Field(
        description="The condition for leaving a row out, such as age < 18. A row stays if a"
        " missing value leaves it undecided."
    )
    reason: str | None = Field(
        None,
        max_length=300,
        description="The reason that the report gives for leaving these rows out; by default the condition itself.",
    )


def _as_codes(value: Any) -> Any:
    """Gives both spellings of `missing` one shape, in which None stands for every column."""
    codes = value if isinstance(value, dict) else {None: () if value is None else value}
    for listed in codes.values():
        if isinstance(listed, str) and re.search(r"\S(, |[;、，]).|\d \d", listed):
            raise Refusal(
                tr("{listed} would be one code.", listed=quoted(listed)),
                tr("Put the codes in brackets, as in [99, 999]."),
            )
    return codes


def _as_cell(value: Any) -> Any:
    return str(value).lower() if isinstance(value, bool) else value


def _as_lines(value: Any) -> range:
    if isinstance(value, range):
        return value
    ends = re.fullmatch(r"(\d{1,12})(?: ?[-–] ?(\d{1,12}))?", str(value))
    if not ends or not 0 < int(ends[1]) <= int(ends[2] or ends[1]):
        raise Refusal(
            tr("{value} is not a line or a range of lines.", value=quoted(value)), tr("Write them as in [2, 40-45].")
        )
    return range(int(ends[1]), int(ends[2] or ends[1]) + 1)


def _written(lines: range) -> str:
    return f"{lines[0]}-{lines[-1]}" if len(lines) > 1 else str(lines[0])


def written_lines(runs: Iterable[range]) -> str:
    """Lines as a spec lists them: [2, 40-45]."""
    return f"[{', '.join(map(_written, runs))}]"


Cell = Annotated[str | None, BeforeValidator(_as_cell, json_schema_input_type=str | float | bool | None)]
MissingCodes = Annotated[
    dict[str | None, Labels], BeforeValidator(_as_codes, json_schema_input_type=Labels | dict[str, Labels])
]
_Lines = Annotated[range, PlainValidator(_as_lines, json_schema_input_type=int | str), PlainSerializer(_written)]
LineNumbers = Annotated[tuple[_Lines, ...], Field(max_length=MOST_LINES_LISTED), one_or_many(int | str)]


class DataSpec(SpecModel):
    path: str | None = Field(None, min_length=1, description="The data file, relative to the spec.")
    columns: dict[Column, tuple[Cell, ...]] | None = Field(
        None, description="The data themselves, as a list of values under each name, with null for a gap."
    )
    sheet: str | None = Field(None, description="The sheet of a workbook, when several have the columns.")
    encoding: str | None = Field(None, description="The encoding of the file's text, such as utf-8 or cp932.")
    separator: str | None = Field(None, description="The character between fields, or tab or space.")
    decimal: Literal[".", ","] | None = Field(None, description="The decimal mark, when the file does not show it.")
    frequency: Column | None = Field(
        None,
        description="A column of counts: each row stands for that many. By default, SPSS's case weight.",
    )
    missing: MissingCodes = Field(
        default_factory=dict,
        description="Further codes for a missing value: a list for all columns, or a list under each column's name.",
    )
    replace: dict[str, Cell] = Field(
        default_factory=dict,
        description="Reads some cells as other values. For example, it can read every <0.01 as 0.005.",
    )
    where: Conditions = Field(
        default_factory=dict, description="Keeps only the rows with these labels, or within these ranges."
    )
    exclude: Annotated[
        tuple[Annotated[Exclusion, shorthand_for("when", Exclusion)], ...], one_or_many(Exclusion | str)
    ] = Field((), max_length=MOST_EXCLUSIONS, description="Rules that leave rows out, in order and after `where`.")
    dates: Literal["dmy", "mdy"] | None = Field(
        None,
        description="Whether a date such as 5/1/2020 has the day or the month first, when its column does not show it.",
    )
    skip_lines: LineNumbers = Field(
        (), description="Lines of the file, or rows of the sheet, that are not data, as in [2, 40-45]."
    )
    keep_lines: LineNumbers = Field((), description="Lines that are data, although they look like totals or notes.")
    credit: str | None = Field(None, description="Whose data these are; the report prints it.")

    @property
    def is_part_of_main(self) -> bool:
        """Whether, as other data, it names no data of its own."""
        return self.path is None and self.columns is None

    def row_columns(self) -> dict[str, KeyPath]:
        """The columns that decide which rows are kept, each with the key that names it."""
        named: dict[str, KeyPath] = {name: ("where", name) for name in self.where}
        for position, rule in enumerate(self.exclude):
            named |= dict.fromkeys(names_in(parse(rule.when)), ("exclude", position, "when"))
        return named

    def inheriting(self, main: "DataSpec", columns: Collection[str]) -> "DataSpec":
        """As other data: what it does not say is as in the main data, but another file has its own layout."""
        own = {key: getattr(self, key) for key in self.model_fields_set}
        if self.is_part_of_main:
            return main.model_copy(update=own | {"where": main.where | self.where})
        is_same_table = self.path == main.path and self.sheet in (None, main.sheet)
        keys = main.model_fields_set - {"where", "columns"} if is_same_table else _ABOUT_VALUES & main.model_fields_set
        inherited = {key: getattr(main, key) for key in keys}
        inherited["missing"] = {name: codes for name, codes in main.missing.items() if name in (None, *columns)}
        return self.model_copy(update=inherited | own)

    @field_validator("path")
    @classmethod
    def _is_portable(cls, path: str | None) -> str | None:
        """A spec written on Windows may be built elsewhere."""
        if path and re.search(r"[\0-\x1f]", path):
            problem = tr("In double quotes, a backslash does not stand for itself.")
            raise Refusal(problem, tr("Write the path with / between its folders."))
        return path and path.replace("\\", "/")

    @field_validator("encoding")
    @classmethod
    def _is_known(cls, encoding: str | None) -> str | None:
        try:
            "".encode(codecs.lookup(encoding or "utf-8").name)
        except (LookupError, ValueError):
            problem = tr("There is no encoding called {encoding}.", encoding=quoted(encoding))
            raise Refusal(problem, tr("Use a name such as utf-8, cp932 or cp1252.")) from None
        return encoding

    @field_validator("separator")
    @classmethod
    def _is_one_character(cls, given: str | None) -> str | None:
        if given is None:
            return None
        separator = _SEPARATOR_NAMES.get(given.lower(), given)
        if len(separator) != 1 or not separator.isascii() or separator.isalnum() or separator in '"\r\n\0':
            raise Refusal(
                tr("{given} cannot separate fields.", given=quoted(given)),
                tr('Give one character such as ";", or tab.'),
            )
        return separator

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.path is not None and self.columns is not None:
            raise Refusal(tr("The data have both a path and columns."), tr("Keep one of the two."))
        starts = ((max(a.start, b.start), min(a.stop, b.stop)) for a in self.skip_lines for b in self.keep_lines)
        if both := [start for start, stop in starts if start < stop]:
            raise Refusal(
                tr("Line {both} is both skipped and kept.", both=min(both)), tr("List it once."), key=("keep_lines",)
            )
        return self


DataSource = Annotated[DataSpec, shorthand_for("path", DataSpec)]
