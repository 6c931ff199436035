"""The names of the two groups, as sentences and charts use them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from statreport.document.wording import Words

# Labels that say nothing without their column's name.
_YES = {"1", "true", "yes", "y", "+", "present", "あり", "有", "有り", "はい"}
_NO = {"false", "no", "n", "-", "absent", "なし", "無", "無し", "いいえ"}
_BARE = _YES | _NO
# Names of columns that are not something to have or to lack.
_NEUTRAL = re.compile(
    r"^y$|(status|outcome|event|class|group|arm|sex|gender|target|label|result|diagnosis"
    r"|別|転帰|状態|状況|結果|生死|区分|分類|群|予後|判定|診断|アウトカム)$"
)


@dataclass(frozen=True)
class GroupNames:
    positive: str
    negative: str


def groups_of(outcome: str, positive: str, negative: str, words: Words) -> GroupNames:
    """Names the two groups. The spec's `labels` may rename the outcome's labels as they do columns."""
    levels = [words.label(positive), words.label(negative)]
    if says_yes(levels[0]) and levels[1].casefold() in {*_NO, "0"}:
        return GroupNames(*_with_and_without(outcome, levels, words))
    return GroupNames(*standing_alone(outcome, levels, words))


def standing_alone(column: str, levels: Sequence[str], words: Words) -> list[str]:
    """Levels as a sentence can name them: "Malignant", but "Death = Yes" or 死亡あり."""
    answers = sorted((name.casefold() in _NO, says_yes(name)) for name in levels)
    if answers == [(False, True), (True, False)] and _is_named(column, words):
        return _with_and_without(column, levels, words)
    bare = any(name.casefold() in _BARE or name.lstrip("<>≤≥ ")[:1].isdigit() for name in levels)
    return [f"{words.label(column)} = {words.amount(name, column)}" if bare else name for name in levels]


def _is_named(column: str, words: Words) -> bool:
    return not _NEUTRAL.search(words.label(column).casefold())


def _with_and_without(column: str, levels: Sequence[str], words: Words) -> list[str]:
    words = words.given(column=column, is_named=_is_named(column, words))
    return [words.plain("presence", value=level, is_present=says_yes(level)) for level in levels]


def says_yes(label: str) -> bool:
    """Whether a label only affirms its column, so that the column's own name is the name of the event."""
    return label.casefold() in _YES


def affirms(column: str, label: str, words: Words) -> bool:
    """Whether the column's name is that of the event, as Relapse = 1 is and Status = 1 is not."""
    return says_yes(label) and _is_named(column, words)


def event_name(outcome: str, label: str, words: Words) -> str:
    """An event as a sentence can name it: "Relapse" for a column's yes, and otherwise "Died" or "Status = 2"."""
    if affirms(outcome, label, words):
        return words.plain("event_of", column=outcome)
    return standing_alone(outcome, [words.label(label)], words)[0]
