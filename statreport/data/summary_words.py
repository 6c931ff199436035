"""The words that head a row of totals or means."""

import re
from collections.abc import Sequence
from enum import Enum, auto

import polars as pl

from statreport.data.grid import MOST_SUSPECTS
from statreport.data.spelling import fold

_LATIN = (
    "total|totals|subtotal|sub-total|grand total|sum|mean|means|average|avg|median|"
    "summe|gesamt|gesamtsumme|gesamtergebnis|zwischensumme|insgesamt|mittelwert|durchschnitt|"
    "somme|moyenne|suma|promedio|totale|totaal"
)
_JAPANESE = "合計|小計|総計|総数|集計|累計|平均|平均値|中央値"
# These are labels and names as well: SD is stable disease, N is no, and Max is a patient.
_WEAK = (
    r"s\.?d|se|sem|cv|iqr|q[13]|std|st(?:d\.? ?)?dev|standard deviation|variance|range|"
    "min|max|minimum|maximum|n|count|all|overall|"
    "σ|ø|mw|mittel|anzahl|standardabweichung|stabw|ergebnis|全体|標準偏差|分散|最[大小]値?|件数"
)
_CLEAR_WORDS = f"{_LATIN}|{_JAPANESE}|計".split("|")
_COMPOUND = rf"\b(?:{_LATIN})\b|{_JAPANESE}|計$| ergebnis$"
# What to search a whole file for. Each word above that is not weak has one of these, and plain text is found fastest.
_STEMS = "ota sum Sum ean verag avg Avg edian esamt ittelw urchs omme oyenn romedio rgebnis 計 総数 平均 中央値"
SUMMARY_STEMS = "|".join(dict.fromkeys([*_STEMS.split(), *_STEMS.upper().split()]))
_TRIMMINGS = r"^[\W_]+|\s*\(.*\)[\W_]*$|[\W_]+$"
_LONGEST = 40
_MOST_IN_A_RUN = 6  # such as Mean, SD, Median, Min, Max and n


class Strength(Enum):
    CLEAR = auto()  # Total
    COMPOUND = auto()  # Total for ward 2, but also total hip replacement
    WEAK = auto()


def labelled_rows(columns: Sequence[pl.Series], separator: str = "\n") -> list[int]:
    """Rows that may have such a word, rarest first, and those just under them. With a separator, texts are lines."""
    within = f"[^\\x{ord(separator):02x}]*"
    rows: list[int] = []
    for texts in columns:
        found = texts.str.contains(SUMMARY_STEMS).arg_true()
        labels = pl.DataFrame(
            {"row": found, "label": texts.gather(found).str.extract(f"((?:{SUMMARY_STEMS}){within})")}
        )
        rows += labels.sort(pl.len().over("label"), "row")["row"].head(MOST_SUSPECTS).to_list()
    return sorted({row + step for row in rows for step in range(_MOST_IN_A_RUN) if row + step < len(columns[0])})


def summary_strength(cell: str) -> Strength | None:
    if len(cell) > _LONGEST:
        return None
    word = re.sub(_TRIMMINGS, "", fold(cell))
    if word in _CLEAR_WORDS or word.replace(" ", "") in _CLEAR_WORDS:
        return Strength.CLEAR
    if re.fullmatch(_WEAK, word):
        return Strength.WEAK
    return Strength.COMPOUND if re.search(_COMPOUND, word) else None
