"""What an analysis needs to make an explorer, and to keep the rest of its page from contradicting it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from statreport.document.blocks import (
    Block,
    Control,
    Explorer,
    KeyNumber,
    Paragraph,
    Section,
    Span,
    Text,
    blocks_in,
    plain,
)
from statreport.document.units import SLOT
from statreport.document.wording import Words

_LEAST_PERCENT = 0.0001
_PHRASES = ("nearest", "proportion", "unreadable", "original", "setting", "comma")


def slot(readout: str) -> str:
    """Stands in a sentence for a readout, which the explorer's script fills in."""
    return f"{SLOT}{readout}{SLOT}"


def interval_phrases(words: Words) -> dict[str, str]:
    """The two ways to join the ends of an interval, for `show.bounds`."""
    return {key: words.plain(f"interval.{key}", low=slot("low"), high=slot("high")) for key in ("dash", "word")}


def explorer_of(
    name: str, model: str, controls: Iterable[Control], blocks: Iterable[Block], hint: Text, words: Words, **more: Any
) -> Explorer:
    """An explorer whose constants are `more`, and the phrases that every explorer needs."""
    slots = {key: slot(key) for key in ("typed", "value", "label", "settings", "low", "high")}
    phrases = {key: words.plain(f"exploring.{key}", **slots) for key in _PHRASES} | interval_phrases(words)
    return Explorer(words.id(name), model, tuple(controls), tuple(blocks), hint, {**more, "words": phrases})


def in_percent(share: float) -> float:
    """0.07 as 7, not as 7.000000000000001."""
    return float(f"{100 * share:.15g}")


def percent_control(key: str, label: str, share: float, step: float, shown: str = "") -> Control:
    """A control for a share, whose value is in percent."""
    value = in_percent(share)
    limits = min(_LEAST_PERCENT, value), max(100 - _LEAST_PERCENT, value)
    return Control(key, label, value, step, 100 - step, step, "percent", limits, shown)


def live_key(key: KeyNumber, readout: str) -> KeyNumber:
    """The key number, with its value replaced by this readout and its detail by `<readout>_detail`."""
    value, detail = Span(plain(key.value), "live", readout), Span(plain(key.detail), "live", f"{readout}_detail")
    return replace(key, value=(value,), detail=(detail,))


def about_original(blocks: Sequence[Block], explorer: str) -> list[Block]:
    """Marks blocks that cannot follow an explorer, so that they say so once it has moved."""

    def marked() -> Iterator[Block]:
        if blocks and not isinstance(blocks[0], Section):
            yield Paragraph((), "original", explorer)
        for block in blocks:
            if isinstance(block, Section) and not blocks_in(block.blocks, Explorer):
                block = replace(block, blocks=tuple(about_original(block.blocks, explorer)))
            yield block

    return list(marked())
