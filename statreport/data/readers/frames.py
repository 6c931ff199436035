"""Data that already are columns: Parquet, a frame from Python, and columns written in the spec."""

import hashlib
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from statreport.data.account import Format, Reading
from statreport.data.cells import EXACT_INTEGERS, Cells
from statreport.data.grid import FIRST_ROWS, LAST_ROWS, Grid, outer_rows, whole_rows_of
from statreport.data.header import locate
from statreport.data.readers.damage import refusing_damage
from statreport.errors import Refusal, quoted
from statreport.spec.data import DataSpec

_LABEL_COLUMNS = 2  # the first few, where the label of a row of totals would be
_BATCH_ROWS = 250_000


def read_parquet(path: Path, source: DataSpec, wanted: Sequence[str]) -> Grid:
    with path.open("rb") as file, ThreadPoolExecutor(1) as pool, refusing_damage(path, "Parquet"):
        digest = pool.submit(hashlib.file_digest, file, "sha256")
        scan = pl.scan_parquet(path.absolute(), glob=False, hive_partitioning=False)
        header, positions, cells, rows = _from_polars(scan, wanted)
        return Grid(Reading("parquet"), digest.result().hexdigest(), header, positions, cells, rows)


def read_frame(frame: object, wanted: Sequence[str]) -> Grid:
    if isinstance(frame, pl.DataFrame | pl.LazyFrame):
        return _of_values("frame", *_from_polars(frame.lazy(), wanted))
    pandas: Any = frame
    if not hasattr(pandas, "iloc") or not hasattr(pandas, "columns"):
        raise Refusal(f"A {type(frame).__name__} is not a table of data.", "Pass a pandas or polars DataFrame.")
    named = [name for name in pandas.index.names if name is not None and name not in pandas.columns]
    pandas = pandas.reset_index(named) if named else pandas
    header = [str(name) for name in pandas.columns]
    positions = locate(header, wanted)
    try:
        cells = {name: _from_pandas(pandas.iloc[:, position]) for name, position in positions.items()}
    except UnicodeEncodeError:
        raise Refusal("The frame holds text that was wrongly decoded.", "Read it again in its own encoding.") from None
    outer = outer_rows(len(pandas))
    labels = pandas.iloc[outer, :_LABEL_COLUMNS].astype(object)
    rows = {
        row: [str(index), *map(str, values)]
        for row, (index, *values) in zip(outer, labels.where(labels.notna(), "").itertuples(), strict=True)
    }
    return _of_values("frame", header, positions, cells, rows)


def read_inline(columns: Mapping[str, Sequence[str | None]], wanted: Sequence[str]) -> Grid:
    header = list(columns)
    positions = locate(header, wanted)
    for name in header[1:]:
        if len(columns[name]) != len(columns[header[0]]):
            counts = (f"{quoted(column)} has {len(columns[column]):,}" for column in (name, header[0]))
            problem = f"The columns differ in their number of values: {' and '.join(counts)}."
            raise Refusal(problem, "Write null for each gap.", key=("columns", name))
    cells = {name: cells_of_objects(columns[header[i]]) for name, i in positions.items()}
    return _of_values("inline", header, positions, cells, {})


def cells_of_objects(values: Sequence[Any]) -> Cells:
    """Python's values of any type, with None for a gap."""
    if all(issubclass(kind, str | None) for kind in set(map(type, values))):
        return Cells().add(text=pl.Series(values, dtype=pl.String))
    # By way of its digits, a single-precision 0.7 is 0.7.
    numbers = [
        float(str(value) if isinstance(value, np.float32) else value) if _is_number(value) else None for value in values
    ]
    text = [
        None if value is None or number is not None else str(value)
        for value, number in zip(values, numbers, strict=True)
    ]
    return Cells().add(pl.Series(numbers, dtype=pl.Float64), pl.Series(text, dtype=pl.String))


def _is_number(value: Any) -> bool:
    if isinstance(value, Integral):
        return not isinstance(value, bool) and abs(int(value)) < EXACT_INTEGERS
    return isinstance(value, Real)


def _from_polars(
    frame: pl.LazyFrame, wanted: Sequence[str]
) -> tuple[list[str], dict[str, int], dict[str, Cells], dict[int, list[str]]]:
    schema = frame.collect_schema()
    header, kinds = schema.names(), schema.dtypes()
    positions = locate(header, wanted)
    for name, position in positions.items():
        if kinds[position].is_nested() or kinds[position] in (pl.Binary, pl.Object):
            problem = f"{quoted(name)} holds lists or objects, where one number or label a row is needed."
            raise Refusal(problem, "Give each value a column of its own.", column=name)
    cells = {name: Cells() for name in positions}
    used = frame.select(pl.nth(sorted(set(positions.values()))))
    height = frame.select(pl.len()).collect().item()
    for batch in used.collect_batches(chunk_size=_BATCH_ROWS) if height > _BATCH_ROWS else [used.collect()]:
        for name, position in positions.items():
            cells[name].add_typed(batch[header[position]])
    plain = [i for i, kind in enumerate(kinds) if kind.is_numeric() or kind in (pl.String, pl.Categorical, pl.Enum)]
    if not plain:
        return header, positions, cells, {}
    labels = frame.select(pl.nth(plain[:_LABEL_COLUMNS]).cast(pl.String))
    foot = labels.slice(max(FIRST_ROWS, height - LAST_ROWS), LAST_ROWS)
    outer = pl.concat([labels.head(FIRST_ROWS).collect(), foot.collect()])
    rows = whole_rows_of(outer, list(range(outer.height))).values()
    return header, positions, cells, dict(zip(outer_rows(height), rows, strict=True))


def _from_pandas(column: Any) -> Cells:
    """By way of NumPy, which needs no pyarrow."""
    kind = getattr(column.dtype, "numpy_dtype", column.dtype)
    if isinstance(kind, np.dtype) and kind.kind in "fiub" and kind.itemsize <= 8:
        gaps = np.flatnonzero(column.isna().to_numpy())
        values = column.to_numpy(dtype=kind, na_value=kind.type(0)) if len(gaps) else column.to_numpy(dtype=kind)
        return Cells().add_typed(pl.Series(values.copy()).scatter(gaps, None))
    return cells_of_objects(column.astype(object).to_numpy(na_value=None).tolist())


def _of_values(
    kind: Format,
    header: list[str],
    positions: dict[str, int],
    cells: dict[str, Cells],
    rows: dict[int, list[str]],
) -> Grid:
    """With no file to hash, the hash is of the columns used."""
    digest = hashlib.sha256()
    for name, column in sorted(cells.items()):
        digest.update(f"{name}\0{column.height}\0".encode())
        digest.update(column.numbers.data if column.has_numbers else b"")
        for run in column.runs:
            digest.update(run.entries.str.join("\0").item().encode())
            digest.update(b"" if run.positions is None else run.positions.data)
    return Grid(Reading(kind), digest.hexdigest(), header, positions, cells, rows)
