"""The JSON Schema of a spec, made from the models, with which editors complete and check one."""

import logging
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from statreport.analyses import analysis_of, installed_types
from statreport.errors import Refusal
from statreport.spec.base import SpecModel, TextSpec
from statreport.spec.report import ReportSpec

DEFINITIONS = "#/$defs/"


class _AsEditorsRead(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """We read `positive: 1` and `positive: true` as labels, but an editor's parser has typed them already."""
        described = super().str_schema(schema)
        described["type"] = ["string", "number", "boolean"]
        if "pattern" in described:
            # In JavaScript, \w knows no Japanese.
            described["pattern"] = described["pattern"].replace(r"[\w", r"[\u00aa-\uffff\w")
            described["pattern"] = described["pattern"].replace(r"^\w", r"^[\u00aa-\uffff\w]")
        return described

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """An empty default only means that the key may be left out."""
        described = super().default_schema(schema)
        default = described.get("default")
        if default in (None, "", []) or isinstance(default, dict):
            described.pop("default", None)
        return described

    def handle_ref_overrides(self, json_schema: JsonSchemaValue) -> JsonSchemaValue:
        """A key keeps its description even when its model has the same one."""
        return json_schema

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def spec_schema() -> dict[str, Any]:
    models = {}
    for kind in installed_types():
        try:
            models[kind] = analysis_of(kind).spec
        except Refusal as broken:
            logging.getLogger("statreport").warning("The schema leaves a type out. %s", broken)
    roots: list[type[SpecModel]] = [ReportSpec, TextSpec, *models.values()]
    references, schema = models_json_schema([(root, "validation") for root in roots], schema_generator=_AsEditorsRead)
    definitions = schema["$defs"]
    report = definitions.pop(references[ReportSpec, "validation"]["$ref"].removeprefix(DEFINITIONS))
    # With `if` in place of `oneOf`, an editor blames the misspelt key and not the whole analysis.
    report["properties"]["analyses"]["items"] = {
        "type": "object",
        "if": {"required": ["text"]},
        "then": references[TextSpec, "validation"],
        "else": {"required": ["type"]},
        "properties": {"type": {"enum": list(models), "description": "The kind of analysis."}},
        "allOf": [
            {
                "if": {"properties": {"type": {"const": kind}}, "required": ["type"]},
                "then": references[model, "validation"],
            }
            for kind, model in models.items()
        ],
    }
    return {"$schema": _AsEditorsRead.schema_dialect, **report, "title": "statreport spec", "$defs": definitions}
