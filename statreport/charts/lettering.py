"""Estimates the width of text and breaks it into lines. The reader's fonts are unknown, so it errs on the wide side."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

_NUMBER = r"(?:[<>]\u00a0)?[−+]?(?:\d(?:[.,]?\d)*(?:\u00a0×\u00a010[⁻⁰¹²³⁴-⁹]+)?|∞)%?"
# What no line may break: the two ends of an interval, and its level with its name.
INTERVAL = re.compile(rf"(?<![\d.,])(?:{_NUMBER}(?:[–〜]| to ){_NUMBER}|\d[\d.]*%(?: CI\b|信頼区間))")

_OPENING, _CLOSING = "[（「(]*", "[、。，：・）」)]* *"
_LATIN = r"[^\s\u2e80-\uffef]"
# A bracket stays on one line if it can.
_BRACKET = re.compile(rf"((?:（[^（）]*）[ぁ-ゖ]*|(?<= )\([^()]*\)(?![^\s,:;]))[,:;]?{_CLOSING})")
# A word with its punctuation and the spaces after it. Japanese has no spaces, so a word there is a run of one script
# with the hiragana that follow it, and a number keeps its unit.
_WORD = (
    rf"{_OPENING}(?:(?:{INTERVAL.pattern}|AUC {_NUMBER}){_LATIN}*|\d[\d.,]*(?:[一-鿿]| [A-Za-zµμ]{_LATIN}*)"
    rf"|{_LATIN}+|[ァ-ヺー]+|[一-鿿々]+|\S)[ぁ-ゖ]*{_CLOSING}"
)
# Where a word that is too long for its line may still break: after a hyphen or the like, or between wide characters.
_SYLLABLE = (
    rf"{_OPENING}(?:{INTERVAL.pattern}|{_LATIN}{{1,30}}?(?:[-_/](?=[^\W\d])|(?!{_LATIN}))|{_LATIN}{{1,15}}|\S)"
    rf"[ーッャュョァィゥェォっゃゅょ]*{_CLOSING}"
)
# A plain word of lower-case letters with a vowel among them, after any letter of a panel.
_LOWER_CASE_WORD = re.compile(r"(\([a-z]\) )?(?=[a-z]*[aeiouy])(?=[a-z'’-]{2,}(?:[ :,]|$))(?![a-z]-)[a-z]")


@dataclass(frozen=True)
class Metrics:
    """The widths of characters in some unit. `wide` is that of an East Asian character."""

    wide: float
    usual: float = 1
    capital: float = 1
    special: Mapping[str, float] = field(default_factory=dict)

    def widths(self, text: str) -> list[float]:
        return [
            self.wide
            if unicodedata.east_asian_width(c) in "WF"
            else self.special.get(c, self.capital if c.isupper() else self.usual)
            for c in text
        ]


_EMS = Metrics(1.0, 0.58, 0.72, dict.fromkeys("mwMW%—", 1.0) | dict.fromkeys(" .,:;'|!()[]iljtfrI", 0.32))


def width(text: str, size: float) -> float:
    return size * max(sum(_EMS.widths(line)) for line in text.split("\n"))


def printable(text: str) -> str:
    """Without the control characters that XML forbids."""
    return "".join(
        character if unicodedata.category(character) not in ("Cc", "Cs", "Cn") or character == "\n" else " "
        for character in text
    )


def capitalized(text: str) -> str:
    """Gives a capital to a label that starts with a plain word. pH, eGFR, hs-CRP, p53, kg and x stay as they are."""
    found = _LOWER_CASE_WORD.match(text)
    return found[0][:-1] + found[0][-1].upper() + text[found.end() :] if found else text


def wrapped(text: str, size: float, room: float, most_lines: int = 4) -> list[str]:
    """Breaks text between words. A word that is wider than the room juts out, unless it has over 30 letters."""

    def fits(piece: str) -> bool:
        return width(_joined([piece]), size) <= room

    whole = printable(text).replace("\n", " ").replace("\u00a0", "\x00")
    # Most labels fit, and the patterns that find words are slow to compile.
    if fits(whole):
        return [_joined([whole.lstrip()])]
    pieces: list[str] = []
    for position, phrase in enumerate(_BRACKET.split(whole)):
        words = [phrase] if position % 2 and fits(phrase) else re.findall(_WORD, phrase)
        pieces += (piece for word in words for piece in ([word] if fits(word) else re.findall(_SYLLABLE, word)))
    lines: list[list[str]] = [[]]
    for piece in pieces:
        if lines[-1] and not fits("".join(lines[-1]) + piece):
            lines.append([])
        lines[-1].append(piece)
    if len(lines) > most_lines:
        lines[most_lines - 1] = _without_middle([p for line in lines[most_lines - 1 :] for p in line], size, room)
    return list(map(_joined, lines[:most_lines]))


def _joined(words: list[str]) -> str:
    return "".join(words).rstrip().replace("\x00", "\u00a0")


def _without_middle(words: list[str], size: float, room: float) -> list[str]:
    """Leaves out whole words from the middle, since long names often differ only at their ends."""
    counts = range(min(len(words) - 1, 60), 0, -1)
    shortened = ([*words[: kept // 2], "… ", *words[kept // 2 - kept :]] for kept in counts)
    return next((short for short in shortened if width(_joined(short), size) <= room), ["… ", words[-1]])
