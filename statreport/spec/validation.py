"""Holds part of a spec to its model, and words what is wrong for someone who has never heard of pydantic."""

from collections.abc import Iterator
from typing import Any, TypeVar, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from statreport.errors import KeyPath, Refusal, quoted, suggestion
from statreport.spec.yaml_text import Node

Valid = TypeVar("Valid", bound=BaseModel)

_MOST_SHOWN = 50
_EXPECTED = {
    "bool": "true or false",
    "dict": "a mapping, such as {key: value}",
    "finite": "a finite number",
    "float": "a number, with a decimal point and no unit",
    "int": "a whole number",
    "list": "a list, such as [a, b]",
    "model": "a mapping, such as {key: value}",
    "string": "text",
    "tuple": "a list, such as [a, b]",
}
_BOUNDS = {"gt": "above", "ge": "at least", "lt": "below", "le": "at most"}


def validated(model: type[Valid], node: Node) -> tuple[Valid | None, list[Refusal]]:
    """The model and its mistakes. Unknown keys are left out of it; with any other mistake there is no model."""
    try:
        return model.model_validate(node.value), []
    except ValidationError as error:
        mistakes = [_refusal(model, node, details) for details in _telling(error.errors()[: 4 * _MOST_SHOWN], node)]
    # A misspelt key is one mistake, not an unknown key and a missing one.
    meant = {mistake.remedy for mistake in mistakes}
    mistakes = [
        m
        for m in mistakes
        if not (m.key and f"Did you mean {quoted(m.key[-1])}?" in meant and " is missing" in m.problem)
    ]
    try:
        return model.model_validate(node.value, extra="ignore"), mistakes[:_MOST_SHOWN]
    except ValidationError:
        return None, mistakes[:_MOST_SHOWN]


def _telling(errors: list[ErrorDetails], node: Node) -> Iterator[ErrorDetails]:
    """Each form of a union fails in its own way, and a list with a bad item counts as too short. Keep the causes."""
    places = [node.follow(error["loc"])[0] for error in errors]
    seen = set()
    for error, place in zip(errors, places, strict=True):
        if error["type"] == "missing":
            yield error
        elif place not in seen and not any(
            len(other) > len(place) and other[: len(place)] == place for other in places
        ):
            seen.add(place)
            yield error


def _refusal(model: type[BaseModel], node: Node, error: ErrorDetails) -> Refusal:
    cause = error.get("ctx", {}).get("error")
    key = (*error["loc"], *cause.key) if isinstance(cause, Refusal) else error["loc"]
    found, at = node.follow(key)
    name = next((step for step in reversed(found) if isinstance(step, str)), "this entry")
    if isinstance(cause, Refusal):
        problem, remedy = cause.problem, cause.remedy
    elif error["type"] == "extra_forbidden":
        valid = [name for owner in _models_at(model, key[:-1]) for name in _fields(owner)]
        problem, remedy = f"The key {quoted(key[-1])} is unknown here.", suggestion(str(key[-1]), valid)
    elif error["type"] == "missing" and isinstance(key[-1], str):
        described = (
            _fields(owner)[key[-1]].description for owner in _models_at(model, key[:-1]) if key[-1] in _fields(owner)
        )
        hint = next(filter(None, described), "")
        problem, remedy = (
            f"The key {quoted(key[-1])} is missing.",
            f"Add it: {hint[:1].lower()}{hint[1:]}" if hint else "Add it.",
        )
    else:
        problem, remedy = _bad_value(name, at.value, error)
    return Refusal(problem, remedy, key=key, line=at.line)


def _bad_value(name: str, value: Any, error: ErrorDetails) -> tuple[str, str]:
    kind, context = error["type"], error.get("ctx", {})
    given = (
        "empty"
        if value in (None, "", [])
        else "a list"
        if isinstance(value, list)
        else "a mapping"
        if isinstance(value, dict)
        else quoted(value)
    )
    problem = f"{quoted(name)} is {given}."
    if bound := next((bound for bound in _BOUNDS if bound in context), None):
        problem = f"{quoted(name)} is {given}, but must be {_BOUNDS[bound]} {context[bound]:,.10g}."
        as_percent = bound in ("lt", "le") and context[bound] == 1
        return problem, "Write a share as a fraction: 0.3 for 30%." if as_percent else "Correct the value."
    if kind == "literal_error":
        return problem, suggestion(str(value), context["expected"].replace(" or ", ", ").replace("'", "").split(", "))
    if kind.endswith("too_long"):
        return f"{quoted(name)} is longer than the limit of {context['max_length']:,}.", "Shorten it."
    if kind.endswith("too_short") or kind == "missing":
        return (
            f"{quoted(name)} is too short.",
            f"Give at least {context['min_length']}." if context else "Add what is missing.",
        )
    if kind == "string_pattern_mismatch":
        return problem, "Use only letters, digits, hyphens and underscores."
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return problem, f"Write {expected}."
    return problem, f"{error['msg'].removeprefix('Value error, ').rstrip('.')}."


def _fields(model: type[BaseModel]) -> dict[str, Any]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _models_at(model: type[BaseModel], key: KeyPath) -> list[type[BaseModel]]:
    """The models whose keys are valid at a place."""
    models = [model]
    for step in key:
        fields = [_fields(owner)[step] for owner in models if isinstance(step, str) and step in _fields(owner)]
        models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return models


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
