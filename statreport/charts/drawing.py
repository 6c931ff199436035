"""Hands charts to worker processes, which draw while the caller gets on with other work."""

import atexit
import os
import pickle
import subprocess
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from queue import SimpleQueue
from threading import Lock, Thread
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from statreport.errors import DrawingFailed
from statreport.system.processes import own_module

if TYPE_CHECKING:
    from statreport.charts.plot import Plot
    from statreport.charts.theme import Theme

ImageKind = Literal["svg", "pdf", "png"]

# A further worker takes as long to start as this many panels take to draw.
_BACKLOG_PER_WORKER = 24
_MOST_WORKERS = min(4, os.cpu_count() or 1)
# Jobs sent ahead to a worker, so that it never waits for a thread of ours to get its turn.
_IN_FLIGHT = 3


class _Job(NamedTuple):
    future: Future[Any]
    request: tuple[str, tuple[Any, ...]]
    lost: bool = False  # by a worker that ended


class _Worker:
    def __init__(self, jobs: SimpleQueue[_Job], queue: Callable[[_Job], None]) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(**own_module("charts.worker"), stdin=pipe, stdout=pipe, stderr=pipe)
        self._jobs, self._queue = jobs, queue
        self._sent: deque[_Job] = deque()
        self._sending, self._receiving = Lock(), Lock()
        self._last_words: deque[bytes] = deque(maxlen=30)
        self._listener = Thread(target=self._last_words.extend, args=(self.process.stderr,), daemon=True)
        self._listener.start()
        Thread(target=self._start_feeding, daemon=True).start()

    def _start_feeding(self) -> None:
        """A worker takes no job until it says that it is awake, since another may be free to do it sooner."""
        assert self.process.stdout
        if not self.process.stdout.read(1):
            self._lose(self._jobs.get())
            if not self._jobs.empty():  # queued again, so that a worker is started for those that wait
                self._hand_over(self._jobs.get())
            return
        for _ in range(_IN_FLIGHT):
            Thread(target=self._feed, daemon=True).start()

    def _feed(self) -> None:
        while (job := self._jobs.get()) and self.process.poll() is None:
            self._send(job)
            self._receive()
        self._hand_over(job)

    def _send(self, job: _Job) -> None:
        assert self.process.stdin
        with self._sending, suppress(OSError):  # a worker that has died is noticed when its answer is due
            self._sent.append(job)
            pickle.dump(job.request, self.process.stdin)
            self.process.stdin.flush()

    def _receive(self) -> None:
        assert self.process.stdout
        with self._receiving:
            job = self._sent.popleft()
            try:
                result, failure = pickle.load(self.process.stdout)
            except (EOFError, pickle.UnpicklingError):
                self._lose(job)
                return
        if failure:
            job.future.set_exception(DrawingFailed(failure))
        else:
            job.future.set_result(result)

    def _lose(self, job: _Job) -> None:
        """A process can end through no fault of its charts, as when memory runs short, so each gets a second one."""
        self.process.kill()
        self.process.wait()
        if job.lost:
            self._listener.join()
            said = b"".join(self._last_words).decode(errors="replace")
            job.future.set_exception(DrawingFailed(f"The process that draws ended twice.\n{said}"))
        else:
            self._hand_over(job._replace(lost=True))

    def _hand_over(self, job: _Job) -> None:
        try:
            self._queue(job)
        except OSError as failure:
            job.future.set_exception(failure)


class Drawer:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._workers: list[_Worker] = []
        self._hiring = Lock()
        self._stopped = False
        self._owner = os.getpid()
        atexit.register(self._stop)

    def start(self, workers: int = 1) -> None:
        """Call this early: a worker needs a third of a second to wake."""
        with self._hiring:
            self._workers = [worker for worker in self._workers if worker.process.poll() is None]
            wanted = 0 if self._stopped else min(workers + self._jobs.qsize() // _BACKLOG_PER_WORKER, _MOST_WORKERS)
            while len(self._workers) < wanted:
                self._workers.append(_Worker(self._jobs, self._queue))

    def panel(self, plot: "Plot", theme: "Theme") -> Future[tuple[str, str]]:
        return self._submit("panel", _specification([plot], theme))

    def image(
        self,
        panels: Sequence["Plot"],
        theme: "Theme",
        kind: ImageKind,
        *,
        columns: int = 2,
        inches: float | None = None,
        dpi: int = 200,
    ) -> Future[bytes]:
        return self._submit("image", _specification(panels, theme, columns), kind, inches, dpi)

    def images(
        self, panels: Sequence["Plot"], theme: "Theme", kinds: Sequence[ImageKind], *, columns: int, inches: float
    ) -> Future[dict[ImageKind, bytes]]:
        """As `image`, in several formats for the cost of laying it out once."""
        return self._submit("images", _specification(panels, theme, columns), kinds, inches)

    def runtime(self) -> Future[str]:
        return self._submit("runtime")

    def _submit(self, name: str, *arguments: Any) -> Future[Any]:
        future: Future[Any] = Future()
        self._queue(_Job(future, (name, arguments)))
        return future

    def _queue(self, job: _Job) -> None:
        self.start()
        self._jobs.put(job)

    def _stop(self) -> None:
        if os.getpid() == self._owner:
            with self._hiring:
                self._stopped = True
                for worker in self._workers:
                    worker.process.kill()


def _specification(panels: Sequence["Plot"], theme: "Theme", columns: int = 2) -> dict[str, Any]:
    # Imported here, so that a worker can be started before anything slow is imported.
    from statreport.charts.vega_lite import specification

    return specification(panels, theme, columns)


def drawer() -> Drawer:
    """One for each process, so that start-up is paid once and a forked child does not talk to its parent's workers."""
    return _drawer_of(os.getpid())


@cache
def _drawer_of(process: int) -> Drawer:
    return Drawer()
