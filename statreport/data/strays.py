"""Rows under the header that are not data: units, repeated headers, totals and footnotes."""

import re
from collections.abc import Iterator, Mapping

import numpy as np

from statreport.data.account import Reason
from statreport.data.column import Column
from statreport.data.cut import cut_value
from statreport.data.grid import MOST_SUSPECTS, Grid
from statreport.data.origin import Origin
from statreport.data.spelling import fold, is_word, numeral
from statreport.data.summaries import Summaries
from statreport.errors import Refusal, quoted
from statreport.spec.data import DataSpec

_UNIT = (
    r"[(\[].+[)\]]|\D*[/%°].*|[$€£¥]|[x×]?10\^.+|years?|yrs?|months?|weeks?|days?|hours?|[mµμnkcdp]?[gmls]|mmhg|kpa|bpm|iu|min"
    r"|jahre|monate|tage|円|歳|才|年|月|日|点|回"
)
_NOTE_OPENING = r"[*※†‡]+ ?\w|#(?![\w/]+[!?]$).*\w|注|備考|出典|[^\W\d][^:]{0,30}:(?!\d)"
_GUIDANCE = r"[(\[]?((記入|入力)?例|基準(値|範囲)|example|beispiel|reference range|referenzbereich|normbereich)[)\]:]?"
_SHORTEST_SENTENCE = 12
_NEARBY_ROWS = 10


def find_strays(grid: Grid, columns: Mapping[str, Column], origin: Origin, source: DataSpec) -> dict[int, Reason]:
    """The rows to leave out. What may or may not be data is refused, until the spec says which it is."""
    height = len(next(iter(columns.values())))
    skipped, kept = (_listed_rows(key, source, grid, height) for key in ("skip_lines", "keep_lines"))
    strays: dict[int, Reason] = dict.fromkeys(_repeated_headers(grid, columns), "header")
    for row in [0, *(header + 1 for header in strays)]:
        if _is_units(row, grid, columns):
            strays[row] = "units"
    for row in _notes(grid, columns):
        strays.setdefault(row, "note")
    strays |= dict.fromkeys(_quartiles(grid), "summary")
    strays = {row: reason for row, reason in strays.items() if row not in kept} | dict.fromkeys(skipped, "listed")
    summaries = Summaries(grid, columns, strays, kept)
    summaries.search()
    strays |= dict.fromkeys(summaries.certain, "summary")

    def refusal(row: int, problem: str, remedy: str = "") -> Refusal:
        line = origin.line_of(row)
        either = f"Under data, add skip_lines: [{line}] to leave it out, or keep_lines: [{line}] if it is sound data."
        return origin.refusal_at(row, problem, remedy or either, next(iter(columns)))

    doubts = dict.fromkeys(summaries.doubtful, "This row looks like a total or a mean of the others.")
    if _is_second_header(grid):
        doubts[0] = "This row looks like a second row of the header."
    if cut := cut_value(grid):
        doubts[height - 1] = f"The file seems to be cut short: it ends in {quoted(cut)}, with no end to the line."
    refusals = {row: refusal(row, problem) for row, problem in doubts.items() if row not in kept} | grid.misfits
    refusals = {row: refused for row, refused in refusals.items() if row not in strays}
    for row in set(_second_tables(grid, columns, strays)) - kept - skipped:
        remedy = "Keep one table in a file or sheet, or join the two under one header."
        refusals[row] = refusal(row, "A second table seems to start here.", remedy)
    if len(summaries.certain) >= MOST_SUSPECTS // 2:
        problem = f"This is the first of at least {MOST_SUSPECTS // 2} rows of totals, too many to be sure of them all."
        raise refusal(min(summaries.certain), problem, "Save the table without its subtotals.")
    if refusals:
        raise refusals[min(refusals)]
    return strays


def _listed_rows(key: str, source: DataSpec, grid: Grid, height: int) -> set[int]:
    rows = set()
    for line in getattr(source, key):
        if (row := grid.lines.row_on(line, height)) is None:
            remedy = "Titles above the header and blank lines are skipped anyway, so remove it from this list."
            raise Refusal(f"No row of the table starts on line {line}.", remedy, key=(key,))
        rows.add(row)
    return rows


def _quartiles(grid: Grid) -> Iterator[int]:
    """As pandas describes a table. On its own, 25% would be data."""
    first = {row: cells[0] for row, cells in grid.whole_rows.items()}
    for row in (row for row, cell in first.items() if cell == "min"):
        if [first.get(row + step) for step in (1, 2, 3)] == ["25%", "50%", "75%"]:
            yield from range(row + 1, row + 4)


def _is_heading(row: int, grid: Grid) -> bool:
    """Whether the row has no number, and no word that the rows under it share."""
    cells = grid.whole_rows.get(row)
    if cells is None or not _has_no_number(cells):
        return False
    words = {(i, cell) for i, cell in enumerate(cells) if is_word(cell)}
    return all(words.isdisjoint(enumerate(grid.whole_rows.get(row + step, ()))) for step in range(1, _NEARBY_ROWS))


def _is_second_header(grid: Grid) -> bool:
    """Words where the rows below have numbers: two of them, or one where the row's name or number belongs."""
    if grid.reading.format not in ("text", "workbook") or not _is_heading(0, grid):
        return False
    cells, *below = (grid.whole_rows.get(row, []) for row in range(_NEARBY_ROWS))
    over_numbers = {
        i: fold(cell)
        for i, cell in enumerate(cells)
        if is_word(cell) and 2 * sum(bool(numeral(row[i])) for row in below if i < len(row)) > sum(map(bool, below))
    }
    return len(set(over_numbers.values())) > 1 or (0 in over_numbers and all(map(is_word, cells)) and len(cells) > 1)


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
    words = _words_among_numbers(row, columns) if _is_heading(row, grid) else []
    if words and not "".join(words).strip("-–—"):
        # A dash stands for no unit, and a row of them is a rule under the header.
        words = [cell for cell in grid.whole_rows[row] if cell.strip("-–— ")]
        return all(re.fullmatch(_UNIT, fold(word)) for word in words)
    return any(re.fullmatch(_UNIT, fold(word)) for word in words)


def _notes(grid: Grid, columns: Mapping[str, Column]) -> Iterator[int]:
    """A first row that shows how to fill the table in, comments anywhere, and the text that ends the file."""
    if grid.reading.format not in ("text", "workbook"):
        return
    first = [fold(cells[0]) for row in range(_NEARBY_ROWS) if (cells := grid.whole_rows.get(row))]
    if re.fullmatch(_GUIDANCE, first[0]) and first.count(first[0]) == 1:
        yield 0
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
