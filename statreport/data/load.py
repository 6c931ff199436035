"""From a spec's `data` to a Table: read, parse, drop what is not data, recode, filter."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from statreport.data.account import Account, LeftOut, Reason, Recoded
from statreport.data.column import Column
from statreport.data.grid import Grid
from statreport.data.origin import Origin
from statreport.data.parsing import parse_columns
from statreport.data.readers import read_file
from statreport.data.readers.frames import read_frame, read_inline
from statreport.data.recode import recode
from statreport.data.strays import find_strays
from statreport.data.table import Table
from statreport.data.where import rows_kept
from statreport.errors import KeyPath, Refusal, Refused, quoted
from statreport.spec.data import DataSpec

_LINES_LISTED = 10


def load(
    source: DataSpec, folder: Path, wanted: Sequence[str], frame: object | None = None, *, source_key: str = "data"
) -> Table:
    """`frame`, from pandas or polars, stands in for the path. `source_key` is where the spec has this source."""
    path = folder / source.path if source.path is not None and frame is None else None
    grid = _read(source, path, wanted, frame)
    origin = Origin(str(path) if path else None, grid.lines)
    columns = parse_columns(grid, source)
    height = len(next(iter(columns.values())))
    strays = find_strays(grid, columns, origin, source) if height else {}
    if height == len(strays):
        name = quoted(path.name) if path else "The table"
        raise Refusal(f"{name} has a header but no rows of data.", "Check that it is the right one.")
    left_out = _left_out(strays, origin)
    if grid.reading.format == "inline":
        names = {name: grid.header[position] for name, position in grid.positions.items()}
        origin = replace(origin, inline_key=source_key, inline_names=names)
    if strays:
        origin = _keep(np.delete(np.arange(height), list(strays)), columns, origin)
    recoded: list[Recoded] = []
    for name in columns:
        columns[name], changes = recode(name, columns[name], source)
        recoded += changes
    if source.where:
        origin = _keep(rows_kept(source.where, columns, origin), columns, origin)
    marks = {column.mark for column in columns.values()}
    account = Account(
        file=path.name if path else None,
        sha256=grid.sha256,
        reading=grid.reading,
        rows=height,
        left_out=left_out,
        outside_where=height - len(strays) - len(next(iter(columns.values()))),
        decimal="," if "," in marks else "." if "." in marks else None,
        grouped_columns=tuple(name for name, column in columns.items() if column.grouped),
        percent_columns=tuple(name for name, column in columns.items() if column.percent),
        recoded=tuple(recoded),
        credit=source.credit,
    )
    return Table(columns, origin, account)


def _read(source: DataSpec, path: Path | None, wanted: Sequence[str], frame: object | None) -> Grid:
    own_keys: dict[str, KeyPath] = {name: ("missing", name) for name in source.missing if name is not None}
    own_keys |= {name: ("where", name) for name in source.where}
    names = list(dict.fromkeys([*wanted, *own_keys]))
    if not names:
        raise Refusal("No analysis uses a column of these data.", "Remove them from the spec.")
    try:
        if frame is not None:
            return read_frame(frame, names)
        if path is not None:
            return read_file(path, source, names)
        if source.columns is not None:
            return read_inline(source.columns, names)
    except Refused as refused:
        for refusal in refused.refusals:
            if refusal.column in own_keys and refusal.column not in wanted:
                refusal.key, refusal.column = own_keys[refusal.column], None
        raise
    raise Refusal("The data have neither a path nor columns.", "Name a file, as in path: patients.csv.")


def _keep(rows: NDArray[np.intp], columns: dict[str, Column], origin: Origin) -> Origin:
    for name in columns:
        columns[name] = columns[name].take(rows)
    return origin.take(rows)


def _left_out(strays: Mapping[int, Reason], origin: Origin) -> tuple[LeftOut, ...]:
    groups: dict[Reason, list[int]] = {}
    for row, reason in sorted(strays.items()):
        groups.setdefault(reason, []).append(row)
    return tuple(
        LeftOut(reason, len(rows), tuple(map(origin.line_of, rows[:_LINES_LISTED]))) for reason, rows in groups.items()
    )
