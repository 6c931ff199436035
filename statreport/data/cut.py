"""Whether a text file stops within its last value, which leaves every row with the right number of fields."""

import re

from statreport.data.grid import Grid
from statreport.data.spelling import MISSING, fold, is_word

_FEWEST_ALIKE, _FEWEST_WITHOUT_ZEROS = 10, 60


def cut_value(grid: Grid) -> str | None:
    """The last cell, if it is used, has no line end, and is visibly the beginning of what the cells above hold."""
    if not grid.ends_mid_line:
        return None
    rows = [cells for _, cells in sorted(grid.whole_rows.items())]
    position, cell = len(rows[-1]) - 1, rows[-1][-1].strip()
    if position not in grid.positions.values() or fold(cell) in MISSING:
        return None
    above = [row[position].strip() for row in rows[:-1] if position < len(row) and fold(row[position]) not in MISSING]
    if re.fullmatch(r"-?\d+[.,]", cell) and not any(other.endswith(cell[-1]) for other in above):
        return cell
    if len(above) < _FEWEST_ALIKE or cell in above:
        return None
    if is_word(cell):
        longer = [other for other in above if other.startswith(cell)]
        return cell if len(set(longer)) < len(longer) else None
    return cell if _lacks_decimals(cell, above) or _lacks_a_digit(cell, above) else None


def _lacks_decimals(cell: str, above: list[str]) -> bool:
    own, *others = (len(re.sub(r"^[^.,]*[.,]?", "", text)) for text in (cell, *above))
    # Where final zeros are left off, a few values have equally many decimals by chance.
    is_fixed = len(above) >= _FEWEST_WITHOUT_ZEROS or any(text.endswith("0") for text in above)
    return is_fixed and own < min(others) == max(others)


def _lacks_a_digit(cell: str, above: list[str]) -> bool:
    """13 under values from 90 to 180 does, but not 95 under values from 100."""
    wholes = [re.split("[.,]", text)[0] for text in above]
    if not all(map(str.isdecimal, (cell, *wholes))):
        return False
    sizes = list(map(float, wholes))
    return 4 * float(cell) < min(sizes) and max(sizes) < 5 * min(sizes)
