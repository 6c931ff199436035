"""How a unit stands beside a number: 50 years, 1 year, 7.2%, 5 × 10⁹/L, 50歳."""

from unicodedata import east_asian_width

from statreport.spec.nouns import singular

PERCENT = ("%", "％", "percent", "per cent")
# Surrounds the name of a number that an explorer fills in. It is not a character, so no user's text holds it.
SLOT = "\ufdd1"


def amount(number: str, unit: str) -> str:
    """A written number with its unit. A label that does not end in a number, such as "High", takes none."""
    if not unit or not (number[-1:].isdigit() or number.endswith(SLOT)):
        return number
    if unit[0].isdigit():
        return f"{number} × {unit}"
    is_joined = unit[0] in "%‰/℃" or unit == "°" or east_asian_width(unit[0]) in "WFH"
    return number + ("" if is_joined else " ") + (singular(unit) if number in ("1", "−1") else unit)


def step(number: str, unit: str, lang: str) -> str:
    """What follows "per": year, 10 years, 1 mg/dL or 1000 person-years. Only an English word can do without its 1."""
    if number == "1" and unit[0].isdigit():
        return unit
    is_word = lang == "en" and singular(unit) != unit and "/" not in unit and " per " not in unit
    return singular(unit) if number == "1" and is_word else amount(number, unit)
