"""Writing files so that a reader, a crash or a full disk never meets half of one."""

import os
from collections.abc import Mapping
from pathlib import Path


def replace_files(contents: Mapping[Path, bytes], *, durable: bool = True) -> None:
    """Every file is written in full beside its place before any is moved into it.

    A file that can be made again need not be `durable` through a power cut, and is then quicker to write.
    """
    drafts: dict[Path, Path] = {}
    try:
        for path, content in contents.items():
            if path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content:
                continue
            path.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = path.with_name(f".statreport-{os.urandom(8).hex()}.tmp")
            with drafts[path].open("xb") as draft:
                draft.write(content)
                draft.flush()
                if durable:
                    os.fsync(draft.fileno())
        for path, written in drafts.items():
            written.replace(path)
    finally:
        for written in drafts.values():
            written.unlink(missing_ok=True)
