"""The script that draws charts in a browser, packed for a page. It never changes, so it is kept for the user."""

import base64
import zlib
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from statreport.charts.drawing import drawer
from statreport.system.files import replace_files


@cache
def ordered_runtime() -> Future[str] | str:
    """The packed runtime, or else the promise of it. Call this early, since it takes half a second to make."""
    with suppress(OSError, ValueError, zlib.error):
        zlib.decompress(base64.b64decode(packed := _kept().read_text("ascii")))  # to be sure that it is whole
        return packed
    drawer().start(workers=2)
    return drawer().runtime()


@cache
def packed_runtime() -> str:
    if isinstance(packed := ordered_runtime(), str):
        return packed
    ordered_runtime.cache_clear()  # a failure must not be remembered
    with suppress(OSError):
        replace_files({_kept(): packed.result().encode()})
    return packed.result()


def _kept() -> Path:
    """Named for what makes it, so that no other copy of the program can leave a different script in its place."""
    recipe = zlib.crc32(Path(__file__).with_name("worker.py").read_bytes())
    return user_cache_path("statreport") / f"runtime-{recipe:08x}-{version('vl-convert-python')}.txt"
