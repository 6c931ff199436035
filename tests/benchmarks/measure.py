"""Times whole processes, each in a folder of its own, and invents the data that they read."""

import os
import shutil
import statistics
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
import psutil

STATREPORT = os.environ.get("STATREPORT", "statreport")
PEERS = Path(__file__).parent / "peers"
_CHUNK = 5_000_000


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def run(command, folder, **variables):
    """The memory is the peak of the sum over the process and its descendants."""
    peak, ended = 0, threading.Event()

    def watch(root):
        nonlocal peak
        while not ended.wait(0.05):
            with suppress(psutil.Error):
                peak = max(peak, sum(process.memory_info().rss for process in [root, *root.children(recursive=True)]))

    start = time.perf_counter()
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with psutil.Popen(command, cwd=folder, env=os.environ | variables, **streams) as process:
        threading.Thread(target=watch, args=(process,), daemon=True).start()
        said = process.communicate()[0]
    ended.set()
    if process.returncode:
        raise RuntimeError(f"{command} failed:\n{said}")
    return Cost(time.perf_counter() - start, peak / 1e6)


def median(costs):
    return Cost(*map(statistics.median, zip(*costs, strict=True)))


@contextmanager
def project(*files):
    """A new folder, so that nothing is left of an earlier build."""
    with tempfile.TemporaryDirectory() as name:
        for file in files:
            # Data are linked, not copied: they can be gigabytes.
            (shutil.copy if file.parent == PEERS else os.link)(file, Path(name, file.name))
        yield Path(name)


def invented(rows, seed=7):
    """The columns that the peers' documents read."""
    random = np.random.default_rng(seed)
    x, ill = random.normal(50, 12, rows), random.random(rows) < 0.3
    marker = random.normal(1 + ill, 0.5 + 0.3 * ill)
    columns = {"x": x, "y": random.normal(70 + 1.3 * x, 8), "outcome": ill.astype(np.int8), "m1": marker}
    return pl.DataFrame({**columns, "m2": random.normal(marker / 2)})


def cohort(rows, seed=7):
    """Follow-up in whole days. `c_seen` to `e_seen` lack a fifth of their values, and `cause` splits the deaths."""
    random = np.random.default_rng(seed)
    predictors, treated = random.normal(random.normal(0, 0.5, (rows, 1)), 1, (rows, 5)), random.integers(2, size=rows)
    death = 1500 * random.exponential(np.exp(0.4 * treated - predictors @ [0.5, 0.3, 0.2, 0.1, 0]))
    last_seen = random.uniform(200, 2500, rows)
    died = (death <= last_seen).astype(np.int8)
    table = pl.DataFrame(predictors.round(4), schema=list("abcde"), orient="row").with_columns(
        days=np.ceil(np.minimum(death, last_seen)).astype(int),
        died=died,
        cause=died * random.integers(1, 3, rows),
        treated=treated,
    )
    seen = {f"{name}_seen": pl.when(pl.Series(random.random(rows) > 0.2)).then(name) for name in "cde"}
    return table.with_columns(**seen)


def write_invented(path, rows):
    parts = (invented(min(_CHUNK, rows - start), start) for start in range(0, rows, _CHUNK))
    if path.suffix == ".parquet":
        pl.concat(parts, rechunk=False).write_parquet(path)
        return path
    with path.open("wb") as file:
        for position, part in enumerate(parts):
            part.write_csv(file, include_header=position == 0, float_precision=6)
    return path


def print_table(header, rows):
    """As Markdown, for the manual; each row as soon as it is measured."""
    print(f"\n| {' | '.join(header)} |\n|{' --- |' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
