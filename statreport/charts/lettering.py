"""Estimates the width of text and breaks it into lines. The reader's fonts are unknown, so it errs on the wide side."""

import re
import unicodedata

# A word with the spaces after it, or one wide character with the punctuation that must not start a line.
_PIECE = re.compile(r"[（「]?[^\s\u2e80-\uffef]+[、。）」]* *|[（「]?\S[、。）」ーッャュョ]* *")


def width(text: str, size: float) -> float:
    return size * max(sum(map(_ems, line)) for line in text.split("\n"))


def _ems(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or character in "mwMW%—":
        return 1.0
    return 0.32 if character in " .,:;'|!()[]iljtfrI" else 0.72 if character.isupper() else 0.58


def printable(text: str) -> str:
    """Without the control characters that XML forbids."""
    return "".join(
        character if unicodedata.category(character) not in ("Cc", "Cs", "Cn") or character == "\n" else " "
        for character in text
    )


def wrapped(text: str, size: float, room: float, most_lines: int = 3) -> list[str]:
    lines = [""]
    for piece in _PIECE.findall(printable(text).replace("\u00a0", "\x00")):
        for part in piece if width(piece, size) > room else [piece]:
            if lines[-1] and width((lines[-1] + part).rstrip(), size) > room:
                lines.append("")
            lines[-1] += part
    if len(lines) > most_lines:
        lines[most_lines - 1] = _without_middle("".join(lines[most_lines - 1 :]).rstrip(), size, room)
    return [line.rstrip().replace("\x00", "\u00a0") for line in lines[:most_lines]]


def _without_middle(text: str, size: float, room: float) -> str:
    """Long names often differ only at their ends."""
    shortened = (f"{text[:kept]}…{text[-kept:]}" for kept in range(min(len(text) // 2, 60), 0, -1))
    return next((short for short in shortened if width(short, size) <= room), "…")
