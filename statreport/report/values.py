"""Results as the report words them, addressed as in the JSON: `fit.r_squared`, `test.markers.s100b.auc.low`."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from typing import Any

from statreport.document import formatting
from statreport.document.wording import Words
from statreport.errors import Refusal, quoted, suggestion
from statreport.messages import tr
from statreport.results import Estimate, PValue, as_reported, published_fields

_BRACKETED = re.compile(r"""\[(?:(?P<position>\d{1,9})|(?P<quote>["']?)(?P<name>.+?)(?P=quote))\](?=$|[.\[])""")


@dataclass(frozen=True)
class Value:
    """`text` is None for what only holds other values. An item of a list may have a `name`."""

    text: str | None
    fields: dict[str, "Value"] = field(default_factory=dict)
    items: tuple["Value", ...] = ()
    name: str | None = None


def values_of(
    results: Mapping[str, Any], subgroups: Mapping[str, Any], others: Mapping[str, Any], words: Words
) -> Value:
    """Every value that can be quoted. `others` are the keys of the JSON besides the analyses."""
    words = Words(words.lang, words.confidence, names=("hosts",), catalogues=words.catalogues)
    analyses = {name: worded(result, words) for name, result in as_reported(dict(results)).items()}
    for name, found in as_reported(dict(subgroups)).items():
        analyses[name] = replace(analyses[name], fields=analyses[name].fields | {"subgroups": worded(found, words)})
    return Value(
        None, {"analyses": Value(None, analyses), **{key: worded(item, words) for key, item in others.items()}}
    )


def worded(result: Any, words: Words) -> Value:
    if is_dataclass(result):
        fields = {key: worded(item, words) for key, item in published_fields(result).items()}
        name = fields["name"].text if "name" in fields else None
        if not isinstance(result, Estimate):
            return Value(None, fields, name=name)
        # The three are rounded together, so that a value reads the same with and without its interval.
        ends = {key: Value(text) for key, text in formatting.parts(result)._asdict().items()}
        forms = {"interval": Value(words.bounds(result)), "brief": Value(words.brief(result))}
        if result.is_widened:
            forms["reported"] = Value(words.bounds(result), {key: ends[key] for key in ("low", "high")})
        return Value(words.full(result), forms | fields | ends, name=name)
    if isinstance(result, dict):
        return Value(None, {str(key): worded(item, words) for key, item in result.items()})
    if isinstance(result, list | tuple):
        items = tuple(worded(item, words) for item in result)
        texts = [item.text for item in items if not item.fields and not item.items]
        listed = words.plain("listed", values=texts) or formatting.UNDEFINED
        return Value(listed if len(texts) == len(items) else None, items=items)
    stated = {"stated": Value(words.plain("stated", value=result))} if isinstance(result, PValue) else {}
    return Value(formatting.scalar(result), stated)


def look_up(root: Value, address: str) -> str:
    """An address starts at the top of the JSON, or at the id of an analysis."""
    analyses = root.fields["analyses"].fields
    value, rest = Value(None, analyses | {k: v for k, v in root.fields.items() if k not in analyses}), f".{address}"
    while rest:
        value, rest = _step(value, address[: max(len(address) - len(rest), 0)], rest)
    if value.text is None:
        choices = ", ".join(quoted(f"{address}.{key}") for key in _keys(value)[:12])
        raise Refusal(
            tr("{address} holds several values.", address=quoted(address)),
            tr("Name one of them, such as {choices}.", choices=choices),
        )
    return value.text


def _step(value: Value, reached: str, rest: str) -> tuple[Value, str]:
    """Follows the first step of `rest`. A name may hold dots, so the longest one that fits is taken."""
    if bracketed := _BRACKETED.match(rest):
        by_name = bracketed["name"] is not None
        steps = [(bracketed["name"] or bracketed["position"], rest[bracketed.end() :])]
    else:
        ends = [mark.start() for mark in re.finditer(r"[.\[]|$", rest) if mark.start()]
        steps = [(rest[1:end], rest[end:]) for end in reversed(ends)]
    for step, after in steps:
        named = _named(value, step) if not bracketed or by_name else []
        placed = [item for n, item in enumerate(value.items) if str(n) == step and not (bracketed and by_name)]
        found = list({id(item): item for item in (*named, *placed)}.values())
        if len(found) > 1:
            remedy = (
                tr("Write [0], [1] and so on for a position, or [{step!r}] for the name.", step=step)
                if placed
                else tr("Write [0], [1] and so on for a position.")
            )
            raise Refusal(
                tr("{step} could mean several items of {reached}.", step=quoted(step), reached=quoted(reached)), remedy
            )
        if found:
            return found[0], after
    wrong, keys = steps[-1][0], _keys(value)
    problem = (
        tr("There is no value {wrong} in {reached}.", wrong=quoted(wrong), reached=quoted(reached))
        if reached
        else tr("There is no value {wrong}.", wrong=quoted(wrong))
    )
    if keys:
        raise Refusal(problem, suggestion(wrong, keys, most=30))
    is_empty = value.text == formatting.UNDEFINED
    raise Refusal(
        problem,
        tr("The analysis gave nothing there.") if is_empty else tr("Write {reached} alone.", reached=quoted(reached)),
    )


def _named(value: Value, name: str) -> list[Value]:
    """Names match whatever their case and width, as columns do, unless one matches exactly."""
    if name in value.fields:
        return [value.fields[name]]
    exact = [item for item in value.items if item.name == name]
    return exact or [item for item in value.items if item.name and _folded(item.name) == _folded(name)]


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold().strip()


def _keys(value: Value) -> list[str]:
    return [*value.fields, *(item.name or str(position) for position, item in enumerate(value.items))]
