"""The manual's reference of a spec's keys. It is made from the JSON Schema, so the two cannot disagree."""

import json
import re
from collections.abc import Iterator
from typing import Any

from statreport.spec.schema import DEFINITIONS, spec_schema

Schema = dict[str, Any]

_NOUNS = {"string": "text", "number": "number", "integer": "whole number", "boolean": "`true` or `false`"}
_BOUNDS = {"exclusiveMinimum": ">", "minimum": "≥", "exclusiveMaximum": "<", "maximum": "≤"}
_VAST = 1e20  # a bound this large only keeps the arithmetic finite


def reference_markdown() -> str:
    """MyST sections of level 2 and below, to go under a page's own title."""
    schema = spec_schema()
    definitions = dict(schema["$defs"])
    analyses = {
        case["if"]["properties"]["type"]["const"]: definitions.pop(case["then"]["$ref"].removeprefix(DEFINITIONS))
        for case in schema["properties"]["analyses"]["items"]["allOf"]
    }
    parts = [
        "## Top level",
        _table(schema),
        "## Text between analyses",
        _table(definitions.pop("TextSpec")),
        "## Analyses",
    ]
    for kind, analysis in analyses.items():
        parts += [f"### `{kind}`", _table(analysis, without="type")]
    parts.append("## Mappings")
    for name, mapping in definitions.items():
        parts += [f"({_anchor(name)})=\n### {_title(name).capitalize()}", _table(mapping)]
    return "\n\n".join(parts) + "\n"


def _table(model: Schema, without: str = "") -> str:
    required = model.get("required", ())
    rows = ["| key | value | default | meaning |", "| --- | --- | --- | --- |"]
    for key, field in sorted(model["properties"].items(), key=lambda item: item[0] not in required):
        default = "required" if key in required else _code(field["default"]) if "default" in field else ""
        if key != without:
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
        yield f"[{_title(name)}](#{_anchor(name)})"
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


def _anchor(name: str) -> str:
    return f"spec-{name.lower().replace('_', '-')}"


def _code(value: Any) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)}`"


def _prose(text: str) -> str:
    return " ".join(text.split()).replace("|", r"\|")
