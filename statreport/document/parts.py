"""Finds a part of a report by the name that a user gives it."""

from collections.abc import Sequence

from statreport.document.blocks import Explorer, Part, Section, plain
from statreport.errors import Refusal, nearest, quoted, suggestion
from statreport.messages import sentences, tr

_CAPTION_SHOWN = 60


def part_named(name: str, parts: Sequence[Part], owner: str) -> Part:
    """The part with this id, or with this id after its `owner`'s, or the only one whose id ends so."""
    for matches in (name.__eq__, f"{owner}-{name}".__eq__, lambda id: id.endswith(f"-{name}")):
        if found := [part for part in parts if matches(part.id)]:
            break
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(
            tr("{name} could mean several parts of {spec}.", name=quoted(name), spec=owner),
            tr("Choose from:{parts}", parts=_listed(found)),
        )
    ids = [part.id for part in parts]
    ids = ids if nearest(name, ids) else [id.removeprefix(f"{owner}-") for id in ids]
    guess = suggestion(name, ids) if nearest(name, ids) else ""
    remedy = sentences(guess, tr("Its parts are:{parts}", parts=_listed(parts)))
    raise Refusal(tr("{spec} has no part {name}.", spec=owner, name=quoted(name)), remedy)


def _listed(parts: Sequence[Part]) -> str:
    return "".join(f"\n  {part.id} ({_described(part)})" for part in parts)


def _described(part: Part) -> str:
    if isinstance(part, Section):
        return tr("section {title}", title=quoted(plain(part.title)))
    return tr("explorer") if isinstance(part, Explorer) else part.label or plain(part.caption)[:_CAPTION_SHOWN]
