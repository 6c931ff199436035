"""The catalogues of sentences, templates/prose/<name>.<lang>.yaml, and the small markup that they are written in.

An entry is a Jinja template with **strong**, `code`, $math$, $$display math$$, "- " bullets and blank lines between
paragraphs. That markup becomes tags before any value is filled in, and values are escaped, so users' text stays text.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, cast

import yaml
from markupsafe import Markup

from statreport.document.blocks import Block, Bullets, Formula, Paragraph, Span, Text
from statreport.errors import Refusal
from statreport.messages import system_reason, tr

_SOURCE_MARKUP = [
    (re.compile(r"\$\$(.+?)\$\$", re.DOTALL), r"<break><formula>\1<break>"),
    (re.compile(r"\$(.+?)\$", re.DOTALL), r"<math>\1</math>"),
    (re.compile(r"\*\*(.+?)\*\*", re.DOTALL), r"<strong>\1</strong>"),
    (re.compile(r"`(.+?)`", re.DOTALL), r"<code>\1</code>"),
    (re.compile(r"\n[ \t]*\n"), "<break>\n"),
    (re.compile(r"^- ", re.MULTILINE), "<item>"),
]
_SPAN = re.compile(r"<(strong|emphasis|code|math|ref|live|link|cite)(?: ([^>]*))?>(.*?)</\1>", re.DOTALL)
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&#39;": "'", "&#34;": '"', "&amp;": "&"}
_ENTITY = re.compile("|".join(_ENTITIES))
_LATEX_SIGNS = str.maketrans({"−": "-", "×": r"\times ", "∞": r"\infty ", "\u00a0": " ", "—": r"\text{—}"})


def read_catalogue(path: Path) -> dict[str, str]:
    """A file's entries, nested keys joined with dots."""
    try:
        entries = yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}
    except yaml.YAMLError as error:
        line = mark.line + 1 if (mark := getattr(error, "problem_mark", None)) else 1
        raise Refusal(tr("This file is not valid YAML."), tr("Mend it there."), file=str(path), line=line) from None
    except OSError as error:
        raise Refusal(
            tr("This file cannot be read: {reason}.", reason=system_reason(error)),
            tr("Mend or remove it."),
            file=str(path),
        ) from None
    if not isinstance(entries, dict):
        raise Refusal(
            tr("This file holds no keys."), tr("Write `key: text`, as in the file it overrides."), file=str(path)
        )
    return dict(_flattened(entries, ""))


def line_of(key: str, path: Path) -> int:
    node = yaml.compose(path.read_bytes(), yaml.CBaseLoader)
    line = 0
    for part in key.split("."):
        for name, value in node.value if isinstance(node, yaml.MappingNode) else ():
            if name.value == part:
                node, line = value, name.start_mark.line
    return line + 1


def broken_template(error: Exception, file: str, line: int) -> Refusal:
    reason = str(getattr(error, "message", None) or error).rstrip(".") or type(error).__name__
    return Refusal(
        tr("A template fails: {reason}.", reason=reason),
        tr("Compare it with the one it overrides."),
        file=file,
        line=line,
    )


def _flattened(entries: Any, prefix: str) -> Iterator[tuple[str, str]]:
    if isinstance(entries, Mapping):
        for key, entry in entries.items():
            yield from _flattened(entry, f"{prefix}{key}.")
    else:
        yield prefix[:-1], str(entries)


def tagged(source: str, spaced: bool) -> str:
    """An entry with tags for its markup. Lines join with a space only in a language that is `spaced`."""
    for pattern, tags in _SOURCE_MARKUP:
        source = pattern.sub(tags, source)
    source = re.sub(r"<formula>.*?<break>", lambda formula: formula[0].replace("\n", " "), source, flags=re.DOTALL)
    return re.sub(r"[ \t]*\n[ \t]*", " " if spaced else "", source)


def as_tags(text: Text) -> Markup:
    """The reverse of `as_text`, so that one sentence can be filled into another."""
    return Markup().join(
        span.text if span.kind == "text" else Markup("<{0} {1}>{2}</{0}>").format(span.kind, span.target, span.text)
        for span in text
    )


def as_text(filled: str) -> Text:
    pieces = _SPAN.split(re.sub(" +", " ", filled.replace("<break>", "")).strip(" "))
    spans = [Span(_unescaped(pieces[0]))]
    for kind, target, inside, after in zip(*(pieces[start::4] for start in range(1, 5)), strict=True):
        inside = _unescaped(_SPAN.sub(r"\3", inside))
        spans.append(Span(_as_latex(inside) if kind == "math" else inside, cast(Any, kind), _unescaped(target or "")))
        spans.append(Span(_unescaped(after)))
    return tuple(span for span in spans if span.text or span.target)


def as_blocks(filled: str) -> list[Block]:
    blocks: list[Block] = []
    for chunk in filled.split("<break>"):
        if chunk.startswith("<formula>"):
            blocks.append(Formula(_as_latex(_unescaped(chunk.removeprefix("<formula>"))).strip()))
            continue
        opening, *items = map(as_text, chunk.split("<item>"))
        if opening:
            blocks.append(Paragraph(opening))
        if any(items):
            blocks.append(Bullets(tuple(filter(None, items))))
    return blocks


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: _ENTITIES[entity[0]], text)


def _as_latex(math: str) -> str:
    """Spells for LaTeX the numbers that were filled in as the prose shows them."""
    math = re.sub("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda power: "^{" + unicodedata.normalize("NFKC", power[0]) + "}", math)
    math = re.sub(r"(?<=\d),(?=\d{3})", "{,}", math)
    return re.sub(r"(?<!\\)%", r"\\%", math).translate(_LATEX_SIGNS)
