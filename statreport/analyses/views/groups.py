"""The names of the two groups, as sentences and charts use them."""

from dataclasses import dataclass

from statreport.wording import Words

# Labels that say nothing without their column's name.
_BARE = {"0", "1", "true", "false", "yes", "no", "y", "n", "+", "-", "あり", "なし", "有", "無"}


@dataclass(frozen=True)
class Groups:
    positive: str
    negative: str


def groups_of(outcome: str, positive: str, negative: str, words: Words) -> Groups:
    bare = any(label.casefold() in _BARE or label[:1].isdigit() for label in (positive, negative))
    return Groups(*(f"{words.label(outcome)} = {label}" if bare else label for label in (positive, negative)))
