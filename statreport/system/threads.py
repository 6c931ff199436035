"""Spreads independent pieces of NumPy work over two cores."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar

from statreport.system.progress import steps, watcher

Item = TypeVar("Item")
Result = TypeVar("Result")
Other = TypeVar("Other")

# NumPy lets go of the GIL, but on short arrays passing it around costs more than it gains.
_FEWEST_ROWS = 200_000
# Each thread holds working copies of its columns, so more would cost more memory than they save time.
_THREADS = 2


def each(work: Callable[[Item], Result], items: Sequence[Item], rows: int, task: str) -> list[Result]:
    """Does the work on each item, and gives the results in order. `rows` is the length of one item's arrays."""
    if rows < _FEWEST_ROWS or len(items) < 2:
        return [work(item) for item in steps(items, task)]
    pool = ThreadPoolExecutor(_THREADS)
    try:
        futures = [pool.submit(_in_this_context(work), item) for item in items]
        return [future.result() for future in steps(futures, task)]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # Ctrl-C does not wait for the pieces under way


def both(first: Callable[[], Result], second: Callable[[], Other], rows: int, task: str) -> tuple[Result, Other]:
    """As `each`, for two different pieces of work."""
    pieces: list[Callable[[], Any]] = [first, second]
    one, other = each(lambda piece: piece(), pieces, rows, task)
    return one, other


def _in_this_context(work: Callable[[Item], Result]) -> Callable[[Item], Result]:
    """Carries the language of refusals into another thread, but not the progress bar, which is this thread's."""
    context = copy_context()
    context.run(watcher.set, None)
    return lambda item: context.run(work, item)
