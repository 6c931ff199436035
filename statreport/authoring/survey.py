"""Looks at every column of a data file, through the same reading as a build, and says what kind it is."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from statreport.authoring import clues
from statreport.data.load import load
from statreport.data.readers import column_names
from statreport.data.spelling import DATE, fold
from statreport.data.table import Table
from statreport.errors import Refusal, Refused, quoted, refusals_of
from statreport.progress import steps
from statreport.spec.data import DataSpec

MOST_COLUMNS = 200
_MOST_LEVELS, _LONGEST_LABEL = 12, 40
_SAMPLE = 1000


# A marker has values such as <0.01, so that only its ranks are known.
Kind = Literal["measure", "marker", "binary", "category", "identifier", "date", "text", "constant", "unclear"]


@dataclass(frozen=True)
class Profile:
    name: str
    kind: Kind
    levels: tuple[str, ...] = ()  # of a binary column or a category; the rarer of two comes last
    coarse: bool = False  # of numbers with few different values, such as a grade
    repeats: bool = False  # of an identifier
    doubt: str = ""  # why it is unclear


@dataclass(frozen=True)
class Survey:
    rows: int
    columns: tuple[Profile, ...]
    missing: dict[str, list[str]]  # the words for "not measured" in columns of numbers

    def of(self, *kinds: Kind) -> list[Profile]:
        return [column for column in self.columns if column.kind in kinds]


def surveyed(path: Path, source: DataSpec, asked: str | None = None) -> Survey:
    """Of a very wide file it takes the columns at both ends, and the one that was `asked` for."""
    header = [" ".join(name.split()) for name in column_names(path, source)]
    spellings = Counter(map(fold, header))
    names = [name for name in header if fold(name) and spellings[fold(name)] == 1]
    if not names:
        raise Refusal(f"No column of {quoted(path.name)} has a name of its own.", "Add a header row.")
    half = MOST_COLUMNS // 2
    names = [
        name for i, name in enumerate(names) if min(i, len(names) - 1 - i) < half or fold(name) == fold(asked or "")
    ]
    tables = _tables(source, names)
    missing = {name: words for name in names if (words := _not_measured(name, tables[name]))}
    if missing:
        tables = _tables(source.model_copy(update={"missing": missing}), names)
    rows = max(len(table) for table in tables.values() if isinstance(table, Table))
    return Survey(rows, tuple(_profile(name, tables[name], len(names)) for name in steps(names, "Columns")), missing)


def _not_measured(name: str, table: Table | Refusal) -> list[str]:
    if isinstance(table, Refusal) or not table.is_numeric(name):
        return []
    words = table.subset(np.isnan(table.plain_numbers(name)))
    with suppress(Refusal):  # too many different words
        return [word for word in words.spellings(name) if fold(word) in clues.NOT_MEASURED]
    return []


def _tables(source: DataSpec, names: list[str]) -> dict[str, Table | Refusal]:
    try:
        return dict.fromkeys(names, load(source, Path(), names))
    except (Refusal, Refused) as error:
        # The fault may lie in columns that the spec can do without, such as notes that some rows leave off.
        for kept in (len(names) - 1, len(names) - 2):
            with suppress(Refusal, Refused):
                table: Table | Refusal = load(source, Path(), names[: max(kept, 1)])
                return dict.fromkeys(names, refusals_of(error)[0]) | dict.fromkeys(names[: max(kept, 1)], table)
        raise


def _profile(name: str, table: Table | Refusal, width: int) -> Profile:
    try:
        if isinstance(table, Refusal):
            raise table
        if not table.present(name).any():
            return Profile(name, "constant")
        filled = table.complete([name])
        return _of_numbers(name, filled, width) if filled.is_numeric(name) else _of_text(name, filled)
    except Refusal as refusal:
        return Profile(name, "unclear", doubt=f"{refusal.problem} {refusal.remedy}")


def _of_numbers(name: str, table: Table, width: int) -> Profile:
    ranked = table.ranked(name)
    values = ranked.values
    low, high = values.min(), values.max()
    if ((values == low) | (values == high)).all():
        return _of_text(name, table)
    sample = values[:_SAMPLE]
    if (sample == np.round(sample)).all():
        if clues.hints(clues.DATE, name) or (low >= 1900_01_01 and high <= 2100_12_31):
            return Profile(name, "date")
        if clues.hints(clues.IDENTIFIER, name) or (width > 2 and _looks_like_ids(sample)):
            return _identifier(name, table)
    return Profile(name, "marker" if ranked.beyond_limits else "measure", coarse=len(np.unique(sample)) <= _MOST_LEVELS)


def _looks_like_ids(values: NDArray[np.float64]) -> bool:
    """Serial numbers in any order, or long numbers that are all different and equally long."""
    ordered = np.unique(values)
    if len(ordered) < max(len(values), 8):
        return False
    equally_long = ordered[0] >= 1e6 and len(f"{ordered[0]:.0f}") == len(f"{ordered[-1]:.0f}")
    return bool(equally_long or ordered[-1] - ordered[0] < 1.25 * len(ordered))


def _of_text(name: str, table: Table) -> Profile:
    sample = table.subset(np.arange(len(table)) < _SAMPLE)
    spellings = sample.spellings(name)
    labels = tuple({fold(label): label for label in spellings[::-1]}.values())
    if clues.hints(clues.IDENTIFIER, name) and len(labels) > 2:
        return _identifier(name, table)
    if DATE.match(labels[0]) or (clues.hints(clues.DATE, name) and len(labels) > 2):
        return Profile(name, "date")
    if clues.hints(clues.PRIVATE_TEXT, name) or len(labels) > min(_MOST_LEVELS, max(2, len(sample) // 2)):
        return Profile(name, "text")
    if len(spellings) > len(labels) == 2 and clues.hints(clues.OUTCOME, name):
        return Profile(name, "binary", labels)  # an outcome may mix Poor with poor, but a category may not
    found = table.categories(name)
    if len(found.levels) == 1:
        return Profile(name, "constant")
    if len(found.levels) > _MOST_LEVELS or max(map(len, found.levels)) > _LONGEST_LABEL:
        return Profile(name, "text")
    if len(found.levels) > 2:
        return Profile(name, "category", found.levels)
    return Profile(name, "binary", found.levels if found.codes.mean() <= 0.5 else found.levels[::-1])


def _identifier(name: str, table: Table) -> Profile:
    return Profile(name, "identifier", repeats=bool(table.identifiers(name).max() + 1 < len(table)))
