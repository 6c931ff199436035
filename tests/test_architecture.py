"""Data flows one way, and the imports follow it."""

import ast
import subprocess
import sys
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path

import pytest

import statreport
from statreport.analyses import TYPES

PACKAGE = Path(statreport.__file__).parent
OUTPUT = ("writers", "hosts", "cli", "pipeline", "building")
WORDS = ("document.blocks", "document.wording", "document.prose")
STATISTICS = ("stats", "models", "evaluation", "engine", "analyses")
FORBIDDEN = {
    "system/*": ("spec", "data", "charts", "report", "document", *STATISTICS, *OUTPUT),
    "spec/*": ("data", "stats", "charts", "report", "document", *OUTPUT),
    "data/*": ("variables", "charts", "report", "document", *STATISTICS, *OUTPUT),
    "variables/*": ("charts", "report", "document", *STATISTICS, *OUTPUT),
    "stats/*": ("spec", "data", "charts", "report", "document", *STATISTICS[1:], *OUTPUT),
    "evaluation/*": ("models", "analyses", "report", *OUTPUT),
    "models/*": ("analyses", "report", *OUTPUT),
    "analyses/*": ("report", *OUTPUT),
    "report/*": OUTPUT,
    "charts/*": ("spec", "data", "report", *WORDS, *STATISTICS, *OUTPUT),
    "writers/*": ("spec", "data", "report", "hosts", "cli", "pipeline", *STATISTICS),
    "hosts/*": ("spec", "data", "cli", *STATISTICS),
}
# The files whose job is words or pictures, and those that only tie an analysis together. All the others compute.
PRESENTING = (
    "analyses/*/__init__.py", "*/report.py", "*blocks.py", "*tables.py", "*/cells.py", "*/sentences.py", "*/phrases.py",
    "*lesson.py", "*charts.py", "*/figures.py", "*/explorer.py", "analyses/*/equation.py", "models/view.py",
    "models/headline.py", "evaluation/groups.py", "analyses/mixture/comparison.py", "analyses/mixture/display.py",
    "*/controls.py",
)  # fmt: skip
TWO_BY_TWO = {"type": "two_by_two", "tp": 40, "fp": 10, "fn": 5, "tn": 45}
BENCHMARKED = ("regression", "mixture", "diagnostic", "logistic")


def files_like(*patterns):
    paths = sorted(PACKAGE.rglob("*.py"))
    return [path for path in paths if any(fnmatch(path.relative_to(PACKAGE).as_posix(), p) for p in patterns)]


def module_of(path):
    return ".".join(path.relative_to(PACKAGE).with_suffix("").parts)


def imports_among(files, modules):
    banned = tuple(f"statreport.{name}." for name in modules)
    return [(module_of(path), name) for path in files for name in imported_by(path) if f"{name}.".startswith(banned)]


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{name.name}" for name in node.names)
        elif isinstance(node, ast.Import):
            yield from (name.name for name in node.names)


@pytest.mark.parametrize("stage", FORBIDDEN)
def test_a_stage_imports_nothing_that_it_must_not_know(stage):
    assert files_like(stage)
    found = imports_among(files_like(stage), FORBIDDEN[stage])
    # How names are spelt is no knowledge of any data.
    assert [(module, name) for module, name in found if not name.startswith("statreport.data.spelling.")] == []


def test_no_file_that_computes_imports_words_or_pictures():
    presenting = files_like(*PRESENTING)
    computing = set(files_like("stats/*", "models/*", "evaluation/*", "analyses/*")).difference(presenting)
    assert imports_among(sorted(computing), ("charts", *WORDS, *map(module_of, presenting))) == []


@pytest.mark.parametrize("kind", TYPES)
def test_no_analysis_imports_another(kind):
    assert (
        imports_among(files_like(f"analyses/{kind}/*"), [f"analyses.{other}" for other in TYPES if other != kind]) == []
    )


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in files_like("*"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(module_of(path))
    shared = {name: modules for name, modules in homes.items() if len(modules) > 1}
    assert shared == {"Table": ["data.table", "document.blocks"]}


def loaded_by(statement):
    script = f"import sys\n{statement}\nprint(*sys.modules)"
    return set(
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    )


def loaded_by_analysing(path):
    return loaded_by(
        f"import pathlib, statreport.building.specs, statreport.pipeline as p; p.analyse(pathlib.Path({str(path)!r}))"
    )


def test_the_command_starts_without_any_slow_library():
    slow = {"numpy", "pydantic", "jinja2", "yaml", "polars", "rich"}
    assert not slow & loaded_by("import statreport.cli, statreport.cli.commands")


def test_no_analysis_imports_a_slow_library_up_front():
    statement = "import statreport.pipeline; from statreport.analyses import *; list(map(analysis_of, TYPES))"
    assert not {"scipy.stats", "altair", "vl_convert"} & loaded_by(statement)


@pytest.mark.parametrize("keys", [{"type": "sample_size", "sensitivity": 0.9, "width": 0.1}, TWO_BY_TWO])
def test_an_analysis_without_data_needs_no_polars(write_spec, keys):
    assert "polars" not in loaded_by_analysing(write_spec({"explain": True, "analyses": [keys]}))


def test_no_benchmarked_analysis_imports_scipys_optimisers_up_front():
    statement = f"import statreport.pipeline; from statreport.analyses import *; list(map(analysis_of, {BENCHMARKED}))"
    assert "scipy.optimize" not in loaded_by(statement)


def test_a_scenario_needs_neither_scipy_nor_polars(write_spec):
    groups = {"negative": {"mean": 0, "sd": 1}, "positive": {"mean": 2, "sd": 1.5}, "prevalence": 0.2}
    path = write_spec({"explain": True, "analyses": [{"type": "mixture", **groups}]})
    assert not {"scipy", "polars"} & loaded_by_analysing(path)
