"""Writes keys.md, the reference of a spec's keys, from the JSON Schema: `python docs/spec_reference.py`."""

import json
import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import Any

from statreport.spec.schema import DEFINITIONS, spec_schema

Schema = dict[str, Any]

PAGE = Path(__file__).with_name("keys.md")
_OPENING = """\
<!-- Do not edit this page. Change a key's description in the source, and run: python docs/spec_reference.py -->

# Every key of a spec

This page lists each key that you can write in a [spec](spec.md), with the value that it takes and what it does.
You may leave out any key that is not marked as required. A list is written as `[age, sex]`, and a mapping as
`{column: age, per: 10}`. Where a list has only one item, you may leave out its brackets."""
_NOUNS = {"string": "text", "number": "number", "integer": "whole number", "boolean": "`true` or `false`"}
_BOUNDS = {"exclusiveMinimum": ">", "minimum": "≥", "exclusiveMaximum": "<", "maximum": "≤"}
_VAST = 1e20  # a bound this large only keeps the arithmetic finite


def reference_markdown() -> str:
    """The whole page. Its links go to headings, which a Git host and Sphinx name alike."""
    schema = spec_schema()
    definitions = dict(schema["$defs"])
    analyses = {
        case["if"]["properties"]["type"]["const"]: definitions.pop(case["then"]["$ref"].removeprefix(DEFINITIONS))
        for case in schema["properties"]["analyses"]["items"]["allOf"]
    }
    first, *others = (analysis["properties"] for analysis in analyses.values())
    shared = {key: field for key, field in first.items() if all(other.get(key) == field for other in others)}
    parts = [
        _OPENING,
        "## Top level",
        _table(schema),
        "## Text between analyses",
        _table(definitions.pop("TextSpec")),
        "## Keys of every analysis",
        f"An analysis needs a `type`, which is one of {', '.join(f'[`{kind}`](#{kind})' for kind in analyses)}."
        " Every type takes these keys as well as its own.",
        _table({"properties": shared}),
        "## Keys of each type",
    ]
    for kind, analysis in analyses.items():
        parts += [f"### `{kind}`", _table(analysis, without={"type", *shared})]
    parts += ["## Keys within a key", "Some of the keys above take a mapping with keys of its own."]
    for name, mapping in sorted(definitions.items(), key=lambda item: _title(item[0])):
        parts += [f"### {_title(name).capitalize()}", _table(mapping)]
    return "\n\n".join(parts) + "\n"


def _table(model: Schema, without: Container[str] = ()) -> str:
    required = model.get("required", ())
    rows = ["| key | value | default | meaning |", "| --- | --- | --- | --- |"]
    for key, field in sorted(model["properties"].items(), key=lambda item: item[0] not in required):
        default = "required" if key in required else _code(field["default"]) if "default" in field else ""
        if key not in without:
            rows.append(f"| `{key}` | {_value(field)} | {default} | {_prose(field.get('description', ''))} |")
    return "\n".join([_prose(model.get("description", "")), "", *rows]).strip()


def _value(schema: Schema) -> str:
    return " or ".join(dict.fromkeys(_forms(schema)))


def _forms(schema: Schema) -> Iterator[str]:
    kind = schema["type"][0] if isinstance(schema.get("type"), list) else schema.get("type")
    if "anyOf" in schema:
        # One item may stand for a list of one, so that form goes unsaid.
        items = {form for option in schema["anyOf"] if "items" in option for form in _forms(option["items"])}
        yield from (form for option in schema["anyOf"] for form in _forms(option) if form not in items)
    elif "$ref" in schema:
        name = schema["$ref"].removeprefix(DEFINITIONS)
        yield f"[{_title(name)}](#{_title(name).replace(' ', '-')})"
    elif "enum" in schema or "const" in schema:
        yield from map(_code, schema.get("enum") or [schema["const"]])
    elif "prefixItems" in schema:
        yield f"[{', '.join(item['type'] for item in schema['prefixItems'])}]"
    elif kind == "array":
        yield _holding("list", " of", schema.get("items"))
    elif kind == "object":
        yield _holding("mapping", " to", schema.get("additionalProperties"))
    elif kind in _NOUNS:
        bounds = [f"{sign} {schema[key]:,g}" for key, sign in _BOUNDS.items() if abs(schema.get(key, _VAST)) < _VAST]
        yield f"{_NOUNS[kind]} {', '.join(bounds)}".strip()


def _holding(container: str, word: str, inner: Any) -> str:
    forms = list(dict.fromkeys(_forms(inner))) if isinstance(inner, dict) and "allOf" not in inner else []
    forms = [re.sub(r"^number\b", "numbers", form) for form in forms]
    return f"{container}{word} ({' or '.join(forms)})" if len(forms) > 1 else f"{word} ".join([container, *forms])


def _title(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", " ", name.rpartition("__")[2].removesuffix("Spec")).lower()


def _code(value: Any) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}`"


def _prose(text: str) -> str:
    return " ".join(text.split()).replace("|", r"\|")


if __name__ == "__main__":
    PAGE.write_text(reference_markdown(), "utf-8", newline="\n")
