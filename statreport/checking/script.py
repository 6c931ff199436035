"""check.R and data.csv. Each type of analysis has its lines in r/<type>.R, among our templates or its plugin's."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, reduce
from operator import and_, or_
from pathlib import Path
from textwrap import indent
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context

from statreport.checking import terms
from statreport.checking.literals import Code, literal, ours
from statreport.checking.rows import AnalysedRows
from statreport.checking.sheet import SharedData
from statreport.data.table import Table
from statreport.engine.run import AnalysisRun
from statreport.models.view import ModelView
from statreport.report.study import Study
from statreport.stats.wald import containing
from statreport.system.resources import TEMPLATES
from statreport.version import VERSION

_STRINGS_AND_COMMENTS = re.compile(r'"(?:[^"\\]|\\.)*"|#.*')


def checking_files(study: Study) -> dict[str, bytes]:
    """Needs a study that has kept its rows. One without data gets the script alone."""
    sheet, files = SharedData(), {"": 0}
    body = "\n".join(block for run in study.runs for block in _blocks(run, sheet, files))
    data = sheet.as_csv()
    script = (
        _environment(None)
        .get_template("script.R")
        .render(
            version=Code(VERSION),
            confidence=study.confidence,
            has_data=bool(data),
            helpers=Code(_helpers_for(body)),
            body=Code(body),
        )
    )
    return {"check.R": script.encode(), **({"data.csv": data} if data else {})}


def _blocks(run: AnalysisRun, sheet: SharedData, files: dict[str, int]) -> Iterator[str]:
    """The analysis of all the rows, then that of each subgroup."""
    spec, environment, name = run.spec, _environment(run.analysis.templates), f"{run.spec.type}.R"
    title = f"{spec.id} ({spec.type})"
    if run.analysis.templates and not (run.analysis.templates / "r" / name).is_file():
        yield _block(title, 'unchecked("this analysis, whose plugin has no R code; its data are not in data.csv")')
        return

    def rows_in(key: str, table: Table) -> AnalysedRows:
        is_main = key == "data" or spec.other_data()[key].is_part_of_main
        file = files.setdefault("" if is_main else str(table.account.sha256 or spec.id), len(files))
        role = "analysed" if key == "data" else "validation"
        return AnalysedRows(sheet, _used(run, table), file, spec.id, role, run.inputs)

    template, sources = environment.get_template(name), {key: rows_in(key, table) for key, table in run.tables.items()}
    rows = sources.get("data")
    lines = template.render(spec=spec, r=run.result, words=run.words, rows=rows, other=sources.get("validate_on"))
    yield _block(title, lines + ('\nunchecked("the tests of whether subgroups differ")' if run.subgroups else ""))
    if not (run.subgroups and rows):
        return
    by = run.subgroups.column
    split = rows.table.categories(by)
    for level in run.subgroups.levels:
        if level.results is not None:
            table = rows.table.subset(split.codes == split.levels.index(level.name))
            own = replace(rows, table=table, subgroup=(by, level.name))
            lines = template.render(spec=spec, r=level.results, words=run.words, rows=own, other=None)
            yield _block(f"{title}, {by}: {level.name}", lines)


def _used(run: AnalysisRun, table: Table) -> Table:
    """The rows that some part of the analysis could use."""
    everyone = np.ones(len(table), np.bool_)
    sets = run.spec.row_sets().values()
    keep = reduce(or_, (reduce(and_, map(table.present, columns), everyone) for columns in sets))
    return run.analysis.counted_rows(run.spec, table.subset(keep))


def _block(title: str, lines: str) -> str:
    body = indent("\n".join(filter(str.strip, lines.split("\n"))), "  ")
    return f"analysis({literal(title)}, {{\n{body}\n}})\n"


def _helpers_for(code: str) -> str:
    """Of the paragraphs of helpers.R, each of which defines a function, those that the code needs."""
    paragraphs = (TEMPLATES / "r" / "helpers.R").read_text("utf-8").strip().split("\n\n")
    needed: list[str] = []
    for paragraph in reversed(paragraphs):  # a function comes after those that it calls
        name = re.findall(r"^(\w+) <- function", paragraph, re.MULTILINE)[0]
        if re.search(rf"(?<![\w$]){name}\(", _STRINGS_AND_COMMENTS.sub("", "\n".join([code, *needed]))):
            needed.insert(0, paragraph)
    return "\n\n".join(needed)


@pass_context  # which keeps Jinja from printing constants by itself
def _printed(context: Any, value: Any) -> Code:
    return literal(value)


@cache
def _environment(plugin: Path | None) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([folder / "r" for folder in (plugin, TEMPLATES) if folder]),
        autoescape=True,
        finalize=_printed,
        undefined=StrictUndefined,
        line_statement_prefix="%",
        keep_trailing_newline=True,
    )
    environment.globals.update(
        ours=ours,
        design=terms.design,
        given=terms.given,
        view_of=ModelView,
        positive_when=terms.positive_when,
        threshold=terms.threshold,
        containing=containing,
        inf=math.inf,
    )
    environment.filters["item_of"] = lambda position, items: items[position]
    return environment
