"""Hands charts to worker processes, which draw while the caller gets on with other work."""

import atexit
import os
import pickle
import subprocess
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from tempfile import TemporaryFile
from threading import Lock, Thread
from typing import Any, Literal

from statreport.charts.plot import Plot
from statreport.charts.theme import Theme
from statreport.processes import own_module

# A further worker takes as long to start as this many panels take to draw.
_BACKLOG_PER_WORKER = 24
_MOST_WORKERS = min(4, os.cpu_count() or 1)
# Jobs sent ahead to a worker, so that it never waits for a thread of ours to get its turn.
_IN_FLIGHT = 3

Job = tuple[Future[Any], tuple[str, tuple[Any, ...]]]


class _Worker:
    def __init__(self, jobs: SimpleQueue[Job]) -> None:
        self._log = TemporaryFile()  # noqa: SIM115 - it lives as long as the worker
        self.process = subprocess.Popen(
            **own_module("charts.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
        )
        self.replaced = False
        self._sent: deque[Future[Any]] = deque()
        self._sending, self._receiving = Lock(), Lock()
        for _ in range(_IN_FLIGHT):
            Thread(target=self._feed, args=(jobs,), daemon=True).start()

    def _feed(self, jobs: SimpleQueue[Job]) -> None:
        while (job := jobs.get()) and not self.replaced:
            self._send(*job)
            self._receive()
        jobs.put(job)

    def _send(self, future: Future[Any], request: object) -> None:
        assert self.process.stdin
        with self._sending, suppress(OSError):  # a worker that has died is noticed when its answer is due
            self._sent.append(future)
            pickle.dump(request, self.process.stdin)
            self.process.stdin.flush()

    def _receive(self) -> None:
        assert self.process.stdout
        with self._receiving:
            future = self._sent.popleft()
            try:
                result, failure = pickle.load(self.process.stdout)
            except (EOFError, pickle.UnpicklingError):
                self._log.seek(0)
                result, failure = None, f"its process ended.\n{self._log.read().decode(errors='replace')}"
        if failure:
            future.set_exception(RuntimeError(f"A chart could not be drawn: {failure}"))
        else:
            future.set_result(result)


class Drawer:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._workers: list[_Worker] = []
        self._owner = os.getpid()
        atexit.register(self._stop)

    def start(self) -> None:
        """Call this early: a worker needs a third of a second to wake."""
        workers = 1 + self._jobs.qsize() // _BACKLOG_PER_WORKER
        for worker in self._workers:
            worker.replaced = worker.process.poll() is not None  # as after Ctrl-C in a notebook
        self._workers = [worker for worker in self._workers if not worker.replaced]
        while len(self._workers) < min(workers, _MOST_WORKERS):
            self._workers.append(_Worker(self._jobs))

    def panel(self, plot: Plot, theme: Theme) -> Future[tuple[str, str]]:
        return self._submit("panel", self._chart([plot], theme))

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
        return self._submit("image", self._chart(panels, theme, columns), kind, inches, dpi)

    def runtime(self) -> Future[str]:
        return self._submit("runtime")

    def _chart(self, panels: Sequence[Plot], theme: Theme, columns: int = 1) -> dict[str, Any]:
        # Altair is slow to import, so a worker wakes meanwhile.
        self.start()
        from statreport.charts.vega_lite import specification

        return specification(panels, theme, columns)

    def _submit(self, name: str, *arguments: Any) -> Future[Any]:
        future: Future[Any] = Future()
        self.start()
        self._jobs.put((future, (name, arguments)))
        return future

    def _stop(self) -> None:
        for worker in self._workers if os.getpid() == self._owner else ():
            worker.process.kill()


def drawer() -> Drawer:
    """One for each process, so that start-up is paid once and a forked child does not talk to its parent's workers."""
    return _drawer_of(os.getpid())


@cache
def _drawer_of(process: int) -> Drawer:
    return Drawer()
