"""From a spec's `data` to a Table."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import polars as pl

from statreport.data.account import Account, Reading
from statreport.data.table import Table
from statreport.errors import Refusal, suggestion
from statreport.spec.data import DataSpec


def load(
    source: DataSpec, folder: Path, wanted: Sequence[str], frame: object | None = None, *, source_key: str = "data"
) -> Table:
    path = folder / source.path if source.path else None
    if path:
        content = path.read_bytes()
        cells = pl.read_csv(content, infer_schema=False, null_values=["NA", ""])
    else:
        content = repr(source.columns).encode()
        cells = pl.DataFrame({k: pl.Series(v, dtype=pl.String) for k, v in (source.columns or {}).items()})
    for name in wanted:
        if name not in cells.columns:
            raise Refusal(f"There is no column {name}.", suggestion(name, cells.columns), column=name)
    reading = Reading("text" if path else "inline")
    account = Account(path and path.name, hashlib.sha256(content).hexdigest(), reading, len(cells))
    return Table(cells.to_dict(), np.arange(len(cells)), path and str(path), account)
