"""Compiles a catalogue's entry as a Jinja template, with the filters that sentences use."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from numbers import Real
from typing import Any

import jinja2
from markupsafe import Markup

from statreport.document import formatting, prose
from statreport.document.blocks import Text
from statreport.document.compiled_templates import CompiledTemplates
from statreport.document.labels import capitalised, marked, uncapitalised
from statreport.results import Estimate, PValue


@jinja2.pass_context
def _shown(context: jinja2.runtime.Context, value: Any) -> Any:
    """What `{{ value }}` writes."""
    if isinstance(value, Markup | jinja2.Undefined):
        return value
    if isinstance(value, tuple):
        return prose.as_tags(_with_mark(value, context["words"].ordinary))
    if isinstance(value, Estimate):
        return context["words"].full(value)
    if isinstance(value, PValue):
        shown = formatting.p_value(value)
        return f"p\u00a0{shown}" if shown[0] in "<>" else f"p\u00a0=\u00a0{shown}"
    if value is None or isinstance(value, Real):
        return formatting.scalar(value)
    return marked(str(value).replace("\n", " "), context["words"].ordinary)


def _with_mark(text: Text, ordinary: Mapping[str, bool]) -> Text:
    if not text or text[0].kind not in ("text", "strong"):
        return text
    return (replace(text[0], text=marked(text[0].text, ordinary)), *text[1:])


def _method_of_words(name: str) -> Any:
    return jinja2.pass_context(lambda context, *values: getattr(context["words"], name)(*values))


@jinja2.pass_context
def _listed(context: jinja2.runtime.Context, values: Iterable[Any]) -> Text:
    """a, b and c"""
    words = context["words"]
    items = [words.cell(value) for value in values]
    joined: Text = items[0] if items else ()
    for position, item in enumerate(items[1:], 2):
        joined = words.text("list.last" if position == len(items) else "list.next", before=joined, item=item)
    return joined


_JINJA = jinja2.Environment(
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    finalize=_shown,
    bytecode_cache=CompiledTemplates(),
)
_JINJA.filters.update(
    {name: _method_of_words(name) for name in ("label", "group", "unit", "with_unit", "counted", "bounds", "brief")},
    **{name: _method_of_words(name) for name in ("amount", "difference", "difference_unit", "event", "per")},
    capitalize=capitalised,  # Jinja's own would write "Icu stays" and "Bmi"
    uncapitalised=uncapitalised,
    about=formatting.about,
    digits=formatting.number,
    exact=formatting.exact,
    fixed=formatting.fixed,
    percent=formatting.percent,
    point=lambda value: formatting.parts(value).estimate,
    low=lambda value: formatting.parts(value).low,
    high=lambda value: formatting.parts(value).high,
    listed=_listed,
)
_JINJA.tests["defined_number"] = lambda value: value is not None and not math.isnan(value)


@cache
def compiled(entry: str, spaced: bool) -> jinja2.Template | str:
    source = prose.tagged(entry, spaced)
    if "{{" not in source and "{%" not in source:
        return source
    # Only a template that comes through a loader is looked for among the compiled ones.
    name = hashlib.sha256(source.encode()).hexdigest()
    return jinja2.DictLoader({name: source}).load(_JINJA, name, _JINJA.make_globals(None))
