"""The names of the two groups, as sentences and charts use them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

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
# English names that cannot follow "patients with": adjectives, words for people, and what has kinds.
_NO_CONDITION = re.compile(
    r"^(is|has|any)[ _]|\?|(?<![a-z])([a-z]+[^e]ed|smoker?|drinker|user|responder|survivor|(fe)?male"
    r"|dead|alive|obese|ill|sick|pregnant|malignant|positive|negative|low|high|case|control|treatment|drug|method|type|race"
    r"|site|side|hospital|cent(re|er)|stage|grade|period|visit|[a-z]\d*)$"
)


@dataclass(frozen=True)
class GroupNames:
    positive: str
    negative: str
    is_condition: bool = field(default=False, compare=False)  # whether `positive` is the outcome's own name


def groups_of(outcome: str, positive: str, negative: str, words: Words) -> GroupNames:
    """Names the two groups. The spec's `labels` may rename the outcome's labels as they do columns."""
    levels = [words.label(positive), words.label(negative)]
    if says_yes(levels[0]) and _are_yes_and_no(levels):
        present, absent = _with_and_without(outcome, levels, words)
        return GroupNames(present, absent, _is_condition(outcome, words))
    first, second = standing_alone(outcome, levels, words)
    return GroupNames(first, second)


def standing_alone(column: str, levels: Sequence[str], words: Words) -> list[str]:
    """Levels as a sentence can name them: "Malignant", but "Death = Yes" or 死亡あり."""
    if _are_yes_and_no(levels) and "0" not in levels and _is_named(column, words):
        return _with_and_without(column, levels, words)
    bare = any(name.casefold() in _BARE or name.lstrip("<>≤≥ ")[:1].isdigit() for name in levels)
    return [f"{words.label(column)} = {words.amount(name, column)}" if bare else name for name in levels]


def group_phrases(column: str, levels: Sequence[str], words: Words) -> list[str]:
    """Those at each level, as a sentence names them: patients with diabetes, or the “Placebo” group."""
    words = words.given(column=column, is_condition=tells_presence(column, levels, words))
    named = zip(levels, standing_alone(column, levels, words), strict=True)
    return [words.plain("those_with", name=name, is_present=says_yes(level)) for level, name in named]


def tells_presence(column: str, levels: Sequence[str], words: Words) -> bool:
    """Whether the levels only say who has what the column names, as yes and no, or 1 and 0, do of Diabetes."""
    return _are_yes_and_no(levels) and _is_condition(column, words)


def _are_yes_and_no(levels: Sequence[str]) -> bool:
    return sorted((name.casefold() in {*_NO, "0"}, says_yes(name)) for name in levels) == [(False, True), (True, False)]


def _is_condition(column: str, words: Words) -> bool:
    return _is_named(column, words) and not _NO_CONDITION.search(words.label(column).casefold())


def _is_named(column: str, words: Words) -> bool:
    return not _NEUTRAL.search(words.label(column).casefold())


def _with_and_without(column: str, levels: Sequence[str], words: Words) -> list[str]:
    words = words.given(column=column, is_named=_is_named(column, words), is_condition=_is_condition(column, words))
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
