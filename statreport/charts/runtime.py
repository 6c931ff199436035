"""The script that draws charts in a browser, packed for a page. It never changes, so it is kept for the user."""

import base64
import gzip
import zlib
from contextlib import suppress
from functools import cache
from importlib.metadata import version

from platformdirs import user_cache_path

from statreport.charts.drawing import drawer
from statreport.files import replace_files
from statreport.version import VERSION


@cache
def packed_runtime() -> str:
    """Gzipped, in base 64."""
    kept = user_cache_path("statreport") / f"runtime-{VERSION}-{version('vl-convert-python')}.js.gz"
    try:
        packed = kept.read_bytes()
        whole = bool(gzip.decompress(packed))
    except (OSError, EOFError, zlib.error):
        whole = False
    if not whole:
        packed = gzip.compress(drawer().runtime().result().encode(), mtime=0)
        with suppress(OSError):
            replace_files({kept: packed})
    return base64.b64encode(packed).decode()
