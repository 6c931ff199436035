"""Rows under the header that are not data: units, repeated headers, totals and footnotes."""

import re
from collections.abc import Iterator, Mapping

import numpy as np

from statreport.data.account import Reason
from statreport.data.column import Column
from statreport.data.grid import Grid
from statreport.data.origin import Origin
from statreport.data.spelling import fold, is_word, numeral
from statreport.data.summaries import Summaries
from statreport.errors import Refusal

_UNIT = (
    r"[(\[].+[)\]]|\D*[/%°].*|[$€£¥]|[x×]?10\^.+|years?|yrs?|months?|weeks?|days?|hours?|[mµμnkcdp]?[gmls]|mmhg|kpa|bpm|iu|min"
    r"|jahre|monate|tage|円|歳|才|年|月|日|点|回"
)
_NOTE_OPENING = r"[*※†‡]+ ?\w|#(?![\w/]+[!?]$).*\w|注|備考|出典|[^\W\d][^:]{0,30}:(?!\d)"
_SHORTEST_SENTENCE = 12


def find_strays(grid: Grid, columns: Mapping[str, Column], origin: Origin) -> dict[int, Reason]:
    """The rows to leave out. What may or may not be data is refused."""
    strays: dict[int, Reason] = dict.fromkeys(_repeated_headers(grid, columns), "header")
    for row in [0, *(header + 1 for header in strays)]:
        if _is_units(row, grid, columns):
            strays[row] = "units"
    for row in _notes(grid, columns):
        strays.setdefault(row, "note")
    summaries = Summaries(grid, columns, strays)
    summaries.search()
    strays |= dict.fromkeys(summaries.certain, "summary")

    def refusal(row: int, problem: str, remedy: str) -> Refusal:
        return origin.refusal_at(row, problem, remedy, next(iter(columns)))

    refusals = {row: misfit for row, misfit in grid.misfits.items() if row not in strays}
    for row in summaries.doubtful:
        remedy = "Delete it or, if it is data, move it among the other rows and reword any label such as Total."
        refusals[row] = refusal(row, "This row looks like a total or a mean of the others.", remedy)
    for row in _second_tables(grid, columns, strays):
        remedy = "Keep one table in a file or sheet, or join the two under one header."
        refusals[row] = refusal(row, "A second table seems to start here.", remedy)
    if refusals:
        raise refusals[min(refusals)]
    return strays


def _repeated_headers(grid: Grid, columns: Mapping[str, Column]) -> list[int]:
    if any(column.codes is None for column in columns.values()):
        return []
    found = np.ones(len(next(iter(columns.values()))), np.bool_)
    for name, column in columns.items():
        found &= column.rows_with(words=column.words.like(grid.header[grid.positions[name]].strip()))
        if not found.any():
            return []
    # In a column called "case", "case" may well be a label.
    if any(column.is_numeric for column in columns.values()):
        return list(np.flatnonzero(found).tolist())
    names = list(map(fold, grid.header))
    rows = (row for row in grid.whole_rows if found[row] and len(names) > 1)
    return [row for row in rows if list(map(fold, grid.whole_rows[row])) == names]


def _words_among_numbers(row: int, columns: Mapping[str, Column]) -> list[str]:
    return [
        column.words.texts[int(column.codes[row])]
        for column in columns.values()
        if column.codes is not None and column.codes[row] >= 0 and column.is_numeric
    ]


def _has_no_number(cells: list[str]) -> bool:
    return not any(map(numeral, cells))


def _is_units(row: int, grid: Grid, columns: Mapping[str, Column]) -> bool:
    if row not in grid.whole_rows or not _has_no_number(grid.whole_rows[row]):
        return False
    return any(re.fullmatch(_UNIT, fold(word)) for word in _words_among_numbers(row, columns))


def _notes(grid: Grid, columns: Mapping[str, Column]) -> Iterator[int]:
    """Comments anywhere, and the lines of text that end the file."""
    if grid.reading.format not in ("text", "workbook"):
        return
    has_numbers = any(column.is_numeric for column in columns.values())
    closing = []
    row = len(next(iter(columns.values()))) - 1
    while row > 0 and row in grid.whole_rows and _has_no_number(grid.whole_rows[row]):
        closing.append(row)
        row -= 1
    started = False
    for row in reversed(closing):
        filled = [fold(cell) for cell in grid.whole_rows[row] if is_word(cell)]
        if not filled or (len(filled) > 1 and not has_numbers):
            continue
        lone_sentence = len(filled) == 1 < len(grid.header) and len(filled[0]) >= _SHORTEST_SENTENCE
        opens = row in grid.after_blank or re.match(_NOTE_OPENING, filled[0]) or (lone_sentence and " " in filled[0])
        started = started or (bool(opens) and (has_numbers or row in grid.after_blank))
        if started:
            yield row
    for row, cells in grid.whole_rows.items():
        if cells[0].startswith("# ") and _has_no_number(cells):
            yield row


def _second_tables(grid: Grid, columns: Mapping[str, Column], strays: Mapping[int, Reason]) -> Iterator[int]:
    """A row of names after a break. Without the break, the same header is just that of a new page."""
    headers = (row for row, reason in strays.items() if reason == "header")
    for row in {*headers, *grid.after_blank, *(row + 1 for row in grid.after_blank)} - {0}:
        cells, above = grid.whole_rows.get(row, []), grid.whole_rows.get(row - 1, [])
        after_title = len(grid.header) > 1 and sum(bool(cell.strip()) for cell in above) == 1 and _has_no_number(above)
        if row not in grid.after_blank and not after_title:
            continue
        has_names = row not in strays and sum(map(is_word, cells)) > 1 and _has_no_number(cells)
        if strays.get(row) == "header" or (has_names and _words_among_numbers(row, columns)):
            yield row
