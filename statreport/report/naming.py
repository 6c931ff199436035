"""What a report calls the columns, their units and the rows."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from statreport.data.spelling import fold
from statreport.document.catalogues import Catalogues
from statreport.document.labels import capitalised, is_ordinary, name_and_unit
from statreport.document.wording import Words
from statreport.spec.load import SpecFile

if TYPE_CHECKING:
    from statreport.data.table import Table


def words_for(spec: SpecFile, tables: Mapping[str, "Table"], catalogues: Catalogues) -> Words:
    report, codebook = spec.report, spec.codebook
    words = Words(report.lang, report.confidence, report.explain, report.points, catalogues=catalogues)
    used = codebook.with_sources(name for source in spec.sources().values() for name in source.columns)
    variables = {name: codebook[name] for name in (*report.variables, *used)}
    labels = _labels(spec, set(used), tables) | {name: v.label for name, v in variables.items() if v.label}
    # A span between dates is in one of our own units, which each language words for itself.
    spans = {name: words.plain(f"unit.{v.time_unit}") for name, v in variables.items() if v.start}
    given = {name: v.unit for name, v in variables.items() if v.unit and not (v.start and v.unit.isascii())}
    categories = {name for name, v in variables.items() if v.levels}
    labels, units = _parted(labels, spans | given, categories)
    words = replace(words, labels=labels, units=units, row_nouns=report.row_nouns)
    known = set(words.plain("ordinary_words").split())
    if not known:  # a language without capitals
        return words
    # A column named by an ordinary word is its own label, and so takes a capital in a table as the others do.
    own = {name for name in used if name.isalpha() and is_ordinary(name.title(), known) and name.islower()}
    labels = {name: name for name in own if name.title() not in (*used, *labels.values())} | labels
    ordinary = {capitalised(label): is_ordinary(label, known) for label in labels.values()}
    return replace(words, labels={name: capitalised(label) for name, label in labels.items()}, ordinary=ordinary)


def _parted(
    labels: dict[str, str], units: dict[str, str], categories: set[str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Moves a unit out of its label, unless the column has another, or only the unit tells two labels apart."""
    parts = {column: name_and_unit(label) for column, label in labels.items()}
    times = Counter(name for name, _ in set(parts.values()))
    moved = {
        column: (name, unit)
        for column, (name, unit) in parts.items()
        if unit and units.get(column, unit) == unit and times[name] == 1 and column not in categories
    }
    return labels | {c: name for c, (name, _) in moved.items()}, units | {c: unit for c, (_, unit) in moved.items()}


def _labels(spec: SpecFile, used: set[str], tables: Mapping[str, "Table"]) -> dict[str, str]:
    """Those of `labels`, and else the file's. A label finds its column whatever its case, width and outer spaces."""
    declared = {name: label for table in reversed([*tables.values()]) for name, label in table.variable_labels.items()}
    # A label that several columns share would not tell them apart.
    times = Counter(declared.values())
    declared = {name: label for name, label in declared.items() if times[label] == 1}
    given = spec.report.labels
    loosely = {fold(name): label for name, label in given.items()}
    # Of two columns that differ only in case, the one without a label must not take the other's.
    taken = {fold(name) for name in used & given.keys()}
    return declared | {name: loosely[fold(name)] for name in used if fold(name) in loosely.keys() - taken} | given
