import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator

from docs.spec_reference import reference_markdown
from statreport.analyses import TYPES, analysis_of
from statreport.spec.schema import spec_schema
from statreport.system.resources import EXAMPLES


class AsAnEditor(yaml.SafeLoader):
    """Types scalars as YAML 1.2 does, in which Yes is text and 1e-3 a number."""


AsAnEditor.yaml_implicit_resolvers = {}
for tag, pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "float": r"[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?",
}.items():
    AsAnEditor.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"), None)


@pytest.fixture(scope="module")
def errors_in():
    validator = Draft202012Validator(spec_schema())
    return lambda text: [error.message for error in validator.iter_errors(yaml.load(text, AsAnEditor))]


def test_the_command_prints_a_valid_schema_that_describes_every_key(command):
    schema = json.loads(command("schema").out)
    Draft202012Validator.check_schema(schema)
    models = [schema, *schema["$defs"].values()]
    assert [key for model in models for key, field in model["properties"].items() if "description" not in field] == []


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_every_example_is_valid(errors_in, example):
    assert errors_in(example.read_text("utf-8")) == []


@pytest.mark.parametrize(
    "text",
    [
        "analyses: [{type: diagnostic, outcome: y, positive: 1, markers: [a, {column: 2020, direction: lower}]}]",
        "analyses: [{id: 判別, type: diagnostic, outcome: y, positive: true, markers: a, cutoffs: [{value: 1e-3}]}]",
        "analyses: [{type: logistic, outcome: y, positive: [1, two], predictors: x, validate: {bootstrap: 200}}]",
        "analyses: [{type: regression, outcome: y, predictors: [{column: g, reference: 0}], predict: [{g: 1}]}]",
        "{title: 2024, data: {columns: {x: [1, null, a, true]}, missing: 999, where: {g: 1, h: [a], x: {min: 2}}},"
        " analyses: [{type: describe, columns: x}]}",
    ],
)
def test_shorthands_and_labels_that_look_like_numbers_are_valid(errors_in, text):
    assert errors_in(text) == []


@pytest.mark.parametrize(
    ("text", "blamed"),
    [
        ("{titel: A, analyses: [{type: describe, columns: x}]}", "'titel'"),
        ("analyses: [{type: regression, outcome: y, predictors: x, intercep: false}]", "'intercep'"),
        ("analyses: [{type: regression, outcome: y, predictors: [{column: x, splin: 3}]}]", "'splin'"),
        ("{data: {path: a.csv, shet: B}, analyses: [{type: describe, columns: x}]}", "'shet'"),
        ("analyses: [{type: regresion}]", "'regresion'"),
        ("analyses: [{type: regression, predictors: x}]", "'outcome'"),
        ("{confidence: 95, analyses: [{type: describe, columns: x}]}", "95"),
    ],
)
def test_a_mistake_is_named(errors_in, text, blamed):
    (error,) = errors_in(text)
    assert blamed in error


def test_the_reference_has_every_key_of_every_analysis_and_no_broken_link():
    reference = reference_markdown()
    shared = reference.partition("## Keys of every analysis\n")[2].partition("\n#")[0]
    for kind in TYPES:
        section = reference.partition(f"### `{kind}`\n")[2].partition("\n#")[0]
        keys = {field.alias or name for name, field in analysis_of(kind).spec.model_fields.items()}
        assert sorted(re.findall(r"^\| `(\w+)`", shared + section, re.MULTILINE)) == sorted(keys - {"type"})
    anchors = [title.strip("`").lower().replace(" ", "-") for title in re.findall(r"^### (.+)", reference, re.M)]
    assert sorted(set(re.findall(r"\]\(#(.+?)\)", reference))) == sorted(anchors)
    assert "| `confidence` | number ≥ 0.5, < 1 | `0.95` |" in reference
