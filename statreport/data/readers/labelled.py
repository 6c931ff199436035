"""SPSS and Stata files, with their value labels. What they declare missing arrives as missing."""

import hashlib
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Literal

import polars as pl

from statreport.data.account import Reading
from statreport.data.cells import Cells
from statreport.data.grid import Grid, ValueLabels, outer_rows
from statreport.data.header import locate
from statreport.data.readers.damage import refusing_damage
from statreport.data.readers.frames import cells_of_objects
from statreport.spec.data import DataSpec


def read_spss(path: Path, source: DataSpec, wanted: Sequence[str]) -> Grid:
    with refusing_damage(path, "an SPSS file"):
        return _read("spss", path, source, wanted)


def read_stata(path: Path, source: DataSpec, wanted: Sequence[str]) -> Grid:
    with refusing_damage(path, "a Stata file"):
        return _read("stata", path, source, wanted)


def _read(kind: Literal["spss", "stata"], path: Path, source: DataSpec, wanted: Sequence[str]) -> Grid:
    import pyreadstat

    read = pyreadstat.read_sav if kind == "spss" else pyreadstat.read_dta
    content = path.read_bytes()
    _, about = read(BytesIO(content), metadataonly=True, output_format="dict", encoding=source.encoding)
    header = list(about.column_names)
    positions = locate(header, wanted)
    # The first column would hold the label of a row of totals.
    used = [header[position] for position in {0, *positions.values()}]
    columns, about = read(BytesIO(content), usecols=used, output_format="dict", encoding=source.encoding)
    cells: dict[str, Cells] = {}
    labels: dict[str, ValueLabels] = {}
    for name, position in positions.items():
        values, storage = list(columns[header[position]]), about.readstat_variable_types[header[position]]
        if set(map(type, values)) <= {float, int, type(None)} and storage != "string":
            precision = pl.Float32 if storage == "float" else pl.Float64
            cells[name] = Cells().add_typed(pl.Series(values, dtype=precision, strict=False))
        else:
            cells[name] = cells_of_objects(values)
        named = about.variable_value_labels.get(header[position], {})
        labels[name] = {code: label.strip() for code, label in named.items() if label.strip()}
    first = columns[header[0]]
    rows = {row: ["" if first[row] is None else str(first[row])] for row in outer_rows(len(first))}
    reading = Reading(kind, encoding=source.encoding)
    return Grid(reading, hashlib.sha256(content).hexdigest(), header, positions, cells, rows, value_labels=labels)
