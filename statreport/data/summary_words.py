"""The words that head a row of totals or means."""

import re
from enum import Enum, auto

from statreport.data.spelling import fold

_LATIN = (
    *("total", "totals", "subtotal", "sub-total", "grand total", "sum", "mean", "means", "average", "avg", "median"),
    *("summe", "gesamt", "gesamtsumme", "gesamtergebnis", "zwischensumme", "insgesamt", "mittelwert", "durchschnitt"),
    *("somme", "moyenne", "suma", "promedio", "totale", "totaal"),
)
_JAPANESE = ("合計", "小計", "総計", "総数", "集計", "累計", "平均", "平均値", "中央値")
# These are labels and names as well: SD is stable disease, N is no, and Max is a patient.
_WEAK = (
    *("sd", "s.d", "se", "sem", "std", "stdev", "std dev", "std. dev", "standard deviation", "variance", "range"),
    *("min", "max", "minimum", "maximum", "n", "count", "all", "overall", "σ", "ø", "mw", "mittel", "anzahl"),
    *(
        "standardabweichung",
        "stabw",
        "ergebnis",
        "計",
        "全体",
        "標準偏差",
        "分散",
        "最大",
        "最小",
        "最大値",
        "最小値",
        "件数",
    ),
)
CLEAR_WORDS = (*_LATIN, *_JAPANESE)
_COMPOUND = re.compile(rf"\b(?:{'|'.join(_LATIN)})\b|{'|'.join(_JAPANESE)}|計$| ergebnis$")
_TRIMMINGS = re.compile(r"^[\W_]+|\s*\(.*\)[\W_]*$|[\W_]+$")
_LONGEST = 40


class Strength(Enum):
    CLEAR = auto()  # Total
    COMPOUND = auto()  # Total for ward 2, but also total hip replacement
    WEAK = auto()


def summary_strength(cell: str) -> Strength | None:
    if len(cell) > _LONGEST:
        return None
    word = _TRIMMINGS.sub("", fold(cell))
    if word in CLEAR_WORDS or word.replace(" ", "") in _JAPANESE:
        return Strength.CLEAR
    if word in _WEAK:
        return Strength.WEAK
    return Strength.COMPOUND if _COMPOUND.search(word) else None
