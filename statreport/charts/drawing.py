"""Hands charts to worker processes, which draw while the caller gets on with other work."""

import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import Future
from functools import cache
from queue import SimpleQueue
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, Any, Literal

from statreport.charts.plot import Plot
from statreport.charts.theme import Theme

# A further worker takes as long to start as this many panels take to draw.
_BACKLOG_PER_WORKER = 24
_MOST_WORKERS = min(4, os.cpu_count() or 1)


class Drawer:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[tuple[Future[Any], tuple[str, tuple[Any, ...]]]] = SimpleQueue()
        self._workers: list[subprocess.Popen[bytes]] = []
        self._owner = os.getpid()
        atexit.register(self._stop)

    def start(self, workers: int = 1) -> None:
        """Call this early: a worker needs half a second before it can draw."""
        self._workers = [worker for worker in self._workers if worker.poll() is None]
        while len(self._workers) < min(workers, _MOST_WORKERS):
            log = TemporaryFile()  # noqa: SIM115 - it lives as long as the worker
            worker = subprocess.Popen(
                [sys.executable, "-P", "-m", "statreport.charts.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            )
            self._workers.append(worker)
            Thread(target=self._feed, args=(worker, log), daemon=True).start()

    def panel(self, plot: Plot, theme: Theme) -> Future[tuple[str, str]]:
        return self._submit("panel", plot, theme)

    def image(
        self,
        panels: Sequence[Plot],
        theme: Theme,
        kind: Literal["svg", "png", "pdf"],
        *,
        columns: int = 2,
        inches: float | None = None,
        dpi: int = 200,
    ) -> Future[bytes]:
        return self._submit("image", panels, theme, kind, columns, inches, dpi)

    def runtime(self) -> Future[str]:
        return self._submit("runtime")

    def _submit(self, name: str, *arguments: Any) -> Future[Any]:
        future: Future[Any] = Future()
        self.start(1 + self._jobs.qsize() // _BACKLOG_PER_WORKER)
        self._jobs.put((future, (name, arguments)))
        return future

    def _feed(self, worker: subprocess.Popen[bytes], log: IO[bytes]) -> None:
        assert worker.stdin and worker.stdout
        while True:
            future, request = job = self._jobs.get()
            if worker.poll() is not None and worker not in self._workers:
                self._jobs.put(job)  # it has been replaced since its last job
                return
            try:
                pickle.dump(request, worker.stdin)
                worker.stdin.flush()
                result, failure = pickle.load(worker.stdout)
            except Exception as error:
                log.seek(0)
                result, failure = None, f"{error!r}\n{log.read().decode(errors='replace')}"
            if failure:
                future.set_exception(RuntimeError(f"A chart could not be drawn: {failure}"))
            else:
                future.set_result(result)

    def _stop(self) -> None:
        for worker in self._workers if os.getpid() == self._owner else ():
            worker.kill()


def drawer() -> Drawer:
    """One for each process, so that start-up is paid once and a forked child does not talk to its parent's workers."""
    return _drawer_of(os.getpid())


@cache
def _drawer_of(process: int) -> Drawer:
    return Drawer()
