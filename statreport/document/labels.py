"""How a label is spelt: its unit apart from its name, and its capital only where a sentence begins."""

import re
from collections.abc import Collection, Mapping
from unicodedata import normalize

# Stands before a label while a sentence is filled in. It is not a character, so no user's text holds it.
_MARK = "\ufdd2"

_BRACKETED = re.compile(r"(.*\S)\s*[(（\[]([^()（）\[\]]+)[)）\]]")
_MEASURE = (
    r"(?:[kdcmμunpf]?(?:g|m|[lL]|mol|Eq|I?U|Osm|Pa|Gy|Bq|Hz|V|cal|J)|[mμunp]M|m?s|h|mm ?Hg|cm ?H2O|[Tt]orr"
    r"|(?:lb|oz|ft|sec|min|hr|wk|mo|yr|second|minute|hour|day|week|month|(?:pack-)?year|point|beat|breath|cell|unit"
    r"|gram|kilogram|pound|lit(?:re|er)|degree)s?|inches|copies|dB|bpm|ppm|cc|[%‰°]|°[CF]"
    r"|[歳年月週日分秒点回個本度]|時間|[かヶカヵ]月)\^?[23]?"
)
_UNIT = re.compile(
    rf"(?![Ll]$)(?=.*[^\d×x^ ])(?:[×x]? ?10\^?\d\d? ?(?=/))?(?:{_MEASURE})?(?:[/·](?:[\d.]+ ?)?{_MEASURE})*"
)
_SMALL_WORD = re.compile(r"[a-z]{2}[a-z'’/-]*(?=[ ,:]|$)")
_ABBREVIATION = re.compile(r"(?:[b-df-hj-np-tv-xz]+|bmi|egfr|psa|alt|ast|alp|icu|asa|cea|afp|esr|inr|fev|ecog|nyha)\b")
_COMMON_WORD = re.compile(r"(?!Brier|Youden|Pearson|Spearman|Kendall|Harrell|Cox)[A-Z][a-z]+(?=[ ,]|$)")
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
_ORDINARY_ENDING = re.compile(
    r"[a-z]{3}(tion|sion|ment|ity|ncy|ness|sis|itis|emia|uria|pathy|tomy|therapy|ase|cyte)s?$"
)
_KEEPS_CAPITAL = re.compile(r"(^|[.?!“\"]|\([a-z]\)|:</strong>|<break>|<item>|<code[^>]*>)(\s|</?strong ?>)*$")


def name_and_unit(label: str) -> tuple[str, str]:
    """Parts "Weight (kg)". Where the brackets hold anything but a unit, the name is the whole label."""
    found = _BRACKETED.fullmatch(label)
    return (
        (found[1], found[2].strip()) if found and _UNIT.fullmatch(normalize("NFKC", found[2]).strip()) else (label, "")
    )


def capitalised(label: str) -> str:
    """Age for age, while pH, eGFR, bmi and p53 stay as they are."""
    return label[0].upper() + label[1:] if _SMALL_WORD.match(label) and not _ABBREVIATION.match(label) else label


def uncapitalised(name: str) -> str:
    """One of our own names inside a sentence: odds ratio, while AUC and Spearman’s ρ stay as they are."""
    return name[0].lower() + name[1:] if _COMMON_WORD.match(name) else name


def is_ordinary(label: str, ordinary_words: Collection[str]) -> bool:
    """Whether a label starts with a small letter inside a sentence. An unknown word may be a name, so it does not."""
    first, *later = _CAPITALISED.findall(label) or [""]
    if not first or not label.startswith(first):
        return capitalised(label) != label
    return not later and (first.lower() in ordinary_words or bool(_ORDINARY_ENDING.search(first.lower())))


def marked(text: str, ordinary: Mapping[str, bool]) -> str:
    """Marks a text that begins with an ordinary label, for `cased`. The level "Stage II" is not the label Stage."""
    ends = [found.start() for found in re.finditer(r"$|[,:;′²]| (?![A-Z\d])", text[:200])] if ordinary else []
    longest = next((text[:end] for end in reversed(ends) if text[:end] in ordinary), "")
    return _MARK + text if ordinary.get(longest) else text


def cased(filled: str) -> str:
    """Takes the capital from each marked label that stands inside a sentence."""
    text, *pieces = filled.split(_MARK)
    for piece in pieces:
        text += piece if _KEEPS_CAPITAL.search(text[-80:]) else piece[:1].lower() + piece[1:]
    return text
