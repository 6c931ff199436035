"""A column as labels: the levels of a category, and the two groups of an outcome."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from statreport.data.origin import Origin
from statreport.data.spelling import DATE, fold, number_in_spec, shown, tidy
from statreport.errors import Refusal, quoted, suggestion

if TYPE_CHECKING:
    from statreport.data.column import Column

MOST_LEVELS = 1000
_MOST_UNLISTED = 12  # more dates or quantities than this are not meant as groups
_QUANTITY = re.compile(r"[-+]?\d[\d.,]* ?[^\W\d_][^\d]{0,8}$")
_YES, _NO = ("1", "true"), ("0", "false")


@dataclass(frozen=True)
class Level:
    """The cells that go by one name."""

    name: str
    numbers: tuple[float, ...] = ()
    words: tuple[int, ...] = ()
    code: str | None = None  # what the file holds, when the name is a value label for text


def levels_of(name: str, column: Column) -> list[Level]:
    """Those that occur: numbers by value, then text by code point."""
    words = np.flatnonzero(column.word_counts)
    count = len(column.distinct_numbers) + len(words)
    if count > MOST_LEVELS:
        problem = f"{quoted(name)} has {count:,} different values, and a category may have at most {MOST_LEVELS:,}."
        raise Refusal(problem, "Name a column of groups, or merge its values first.", column=name)
    labels = column.value_labels
    found = [
        Level(labels.get(value) or column.spellings.get(value) or shown(value), numbers=(value,))
        for value in column.distinct_numbers.tolist()
    ]
    texts = sorted(zip(column.words.texts.gather(words).to_list(), words.tolist(), strict=True))
    found += [Level(labels.get(text, text), words=(word,), code=text) for text, word in texts]
    alike: dict[str, list[Level]] = {}
    for level in found:
        alike.setdefault(tidy(level.name), []).append(level)
    return [_merged(group[0].name, group) for group in alike.values()]


def named(label: str, levels: Sequence[Level]) -> list[Level]:
    """The levels that a label of the spec means, by name in any case or else by code."""
    folded, number = fold(label), number_in_spec(label)
    return [level for level in levels if fold(level.name) == folded] or [
        level for level in levels if number in level.numbers or (level.code and fold(level.code) == folded)
    ]


def named_exactly(label: str, levels: Sequence[Level]) -> list[Level]:
    """The same, but of several cases only the one that is written."""
    found = named(label, levels)
    return [level for level in found if tidy(level.name) == tidy(label)] or found


def rows_in(levels: Iterable[Level], column: Column) -> NDArray[np.bool_]:
    every = _merged("", list(levels))
    return column.rows_with(every.numbers, every.words)


def absent(label: str, name: str, levels: Sequence[Level]) -> tuple[str, str]:
    """The problem and the remedy, for a label that no row has."""
    remedy = suggestion(label, [level.name for level in levels]) if levels else "That column is empty."
    return f"No row has {quoted(label)} in {quoted(name)}.", remedy


def two_groups(
    name: str, column: Column, origin: Origin, positive: Sequence[str], negative: Sequence[str]
) -> tuple[list[Level], list[Level]]:
    """The levels that mean yes and no. Either list may be empty."""
    levels = levels_of(name, column)
    stated = bool(positive or negative)
    yes = [level for label in (positive if stated else _YES) for level in named(label, levels)]
    no = [level for label in (negative if stated else _NO) for level in named(label, levels)]
    if both := [level for level in yes if level in no]:
        problem = f"{quoted(both[0].name)} is both positive and negative."
        raise Refusal(problem, "List it on one side only.", key=("negative",))
    others = [level for level in levels if level not in yes and level not in no]
    if not others:
        return yes, no
    if not stated and not (yes and no):
        problem = f"{quoted(name)} holds {_listed(levels)}, and the spec does not say which means yes."
        raise Refusal(problem, f"Add a line such as positive: {quoted(levels[-1].name)}.", column=name)
    if len(_spellings(others)) == 1 and len(_spellings(levels)) <= 2 and not (positive and negative):
        return (yes, others) if positive else (others, no)
    raise _uncovered(name, column, origin, others, levels)


def group_name(levels: Sequence[Level], stated: Sequence[str]) -> str:
    """One spelling of each label: the spec's, if the data have it."""
    preferred = sorted(levels, key=lambda level: (level.name not in stated, level.name.isupper()))
    return " / ".join(group[0].name for group in _spellings(preferred))


def ordered_levels(
    name: str, column: Column, origin: Origin, listed: Sequence[str], reference: str | None
) -> list[Level]:
    levels = levels_of(name, column)
    if listed:
        levels = _as_listed(name, column, origin, levels, listed)
    elif clash := next((group for group in _spellings(levels, _bare) if len(group) > 1), None):
        how = "case" if len(_spellings(clash)) == 1 else "spaces or a final stop"
        problem = f"{quoted(name)} holds {_listed(clash)}, which differ only in {how}."
        remedy = "List the levels that you mean, as levels: [...] beside the column, or correct the data."
        raise Refusal(problem, remedy, column=name)
    if reference is None:
        return levels
    first = named_exactly(reference, levels)
    if len(first) != 1:
        raise Refusal(*absent(reference, name, levels), column=name)
    return [*first, *(level for level in levels if level not in first)]


def refuse_measurements(name: str, column: Column) -> None:
    """As a category, a column of dates would be fitted, and published, one patient at a time."""
    texts = column.words.texts.gather(np.flatnonzero(column.word_counts)[:MOST_LEVELS]).to_list()
    is_individual = 2 * len(texts) > np.count_nonzero(column.present)
    for pattern, what, remedy in (
        (DATE, "dates or times", "Use a number worked out from them, such as an age or days since entry"),
        (_QUANTITY, "numbers with a unit", "Keep only the number in each cell, and the unit in the header"),
    ):
        found = [text for text in texts if pattern.match(tidy(text))]
        if 2 * len(found) > len(texts) and (len(found) > _MOST_UNLISTED or (is_individual and pattern is DATE)):
            problem = f"{quoted(name)} holds {what}, such as {quoted(found[0])}, which are neither numbers nor groups."
            raise Refusal(problem, f"{remedy}.", column=name)


def _as_listed(name: str, column: Column, origin: Origin, levels: list[Level], listed: Sequence[str]) -> list[Level]:
    """Each level goes to the label that spells it exactly, or else to the only one that means it."""
    meanings = {label: named(label, levels) for label in listed}
    groups: dict[str, list[Level]] = {label: [] for label in listed}
    for level in levels:
        labels = [label for label, meant in meanings.items() if level in meant]
        labels = [label for label in labels if tidy(label) == tidy(level.name)] or labels
        if len(labels) != 1:
            problem = f"{quoted(name)} holds {quoted(level.name)}, which is not one of its levels."
            raise _refusal_of(level, name, column, origin, problem, "Add it to levels, or correct the data.")
        groups[labels[0]].append(level)
    return [
        _merged(label if fold(label) == fold(group[0].name) else group[0].name, group)
        for label, group in groups.items()
        if group
    ]


def _uncovered(name: str, column: Column, origin: Origin, others: list[Level], levels: list[Level]) -> Refusal:
    rarest = min(others[:20], key=lambda level: np.count_nonzero(rows_in([level], column)))
    problem = f"{quoted(name)} holds {_listed(levels)}, and {quoted(rarest.name)} is neither positive nor negative."
    remedy = "List every label under positive or negative, or leave rows out with missing or where under data."
    return _refusal_of(rarest, name, column, origin, problem, remedy)


def _refusal_of(level: Level, name: str, column: Column, origin: Origin, problem: str, remedy: str) -> Refusal:
    """A label in one row is that row's fault, and a label in several the spec's."""
    rows = rows_in([level], column)
    if np.count_nonzero(rows) == 1:
        return origin.refusal_at(int(rows.argmax()), problem, remedy, name)
    return Refusal(problem, remedy, column=name)


def _bare(label: str) -> str:
    return fold(label).replace(" ", "").rstrip(".。,、")


def _spellings(levels: Iterable[Level], key: Callable[[str], str] = fold) -> list[list[Level]]:
    groups: dict[str, list[Level]] = {}
    for level in levels:
        groups.setdefault(key(level.name), []).append(level)
    return list(groups.values())


def _merged(name: str, levels: list[Level]) -> Level:
    numbers = tuple(number for level in levels for number in level.numbers)
    words = tuple(word for level in levels for word in level.words)
    return replace(levels[0], name=name, numbers=numbers, words=words) if levels else Level(name)


def _listed(levels: Sequence[Level], most: int = 8) -> str:
    names = [quoted(level.name, 30) for level in levels[:most]]
    last = f"{len(levels) - most:,} more" if len(levels) > most else names.pop()
    return f"{', '.join(names)} and {last}" if names else f"only {last}"
