"""The words that head a row of totals or means."""

import re
from enum import Enum, auto

from statreport.data.spelling import fold

_LATIN = (
    "total|totals|subtotal|sub-total|grand total|sum|mean|means|average|avg|median|"
    "summe|gesamt|gesamtsumme|gesamtergebnis|zwischensumme|insgesamt|mittelwert|durchschnitt|"
    "somme|moyenne|suma|promedio|totale|totaal"
)
_JAPANESE = "合計|小計|総計|総数|集計|累計|平均|平均値|中央値"
# These are labels and names as well: SD is stable disease, N is no, and Max is a patient.
_WEAK = (
    r"s\.?d|se|sem|std|st(?:d\.? ?)?dev|standard deviation|variance|range|min|max|minimum|maximum|n|count|all|overall|"
    "σ|ø|mw|mittel|anzahl|standardabweichung|stabw|ergebnis|計|全体|標準偏差|分散|最[大小]値?|件数"
)
CLEAR_WORDS = f"{_LATIN}|{_JAPANESE}".split("|")
_COMPOUND = rf"\b(?:{_LATIN})\b|{_JAPANESE}|計$| ergebnis$"
_TRIMMINGS = r"^[\W_]+|\s*\(.*\)[\W_]*$|[\W_]+$"
_LONGEST = 40


class Strength(Enum):
    CLEAR = auto()  # Total
    COMPOUND = auto()  # Total for ward 2, but also total hip replacement
    WEAK = auto()


def summary_strength(cell: str) -> Strength | None:
    if len(cell) > _LONGEST:
        return None
    word = re.sub(_TRIMMINGS, "", fold(cell))
    if word in CLEAR_WORDS or word.replace(" ", "") in CLEAR_WORDS:
        return Strength.CLEAR
    if re.fullmatch(_WEAK, word):
        return Strength.WEAK
    return Strength.COMPOUND if re.search(_COMPOUND, word) else None
