"""What a user's templates folder can override besides the wording: the page's templates and the charts' theme."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from jinja2 import TemplateError

from statreport.cache import content_hash
from statreport.charts.theme import Theme
from statreport.errors import Refusal, quoted, suggestion
from statreport.prose import read_catalogue


def override_hashes(folder: Path | None) -> dict[Path, str]:
    """What a build depends on when it has a templates folder."""
    if folder is None:
        return {}
    if not folder.is_dir():
        raise Refusal(f"There is no templates folder {quoted(folder)}.", "Give its path relative to the spec.")
    return {folder: content_hash(folder)}


def read_theme(folders: Sequence[Path]) -> Theme:
    settings = read_catalogue(folders[-1] / "theme.yaml")
    for path in (folder / "theme.yaml" for folder in folders[:-1]):
        for key, value in read_catalogue(path).items() if path.exists() else ():
            if key not in settings:
                raise Refusal(f"A theme has no key {quoted(key)}.", suggestion(key, settings), file=str(path))
            pattern, example = (
                ("#[0-9a-fA-F]{6}", '"#2a7ac0"')
                if key.startswith("inks.")
                else (r"[1-9]\d?(\.\d+)?", "12")
                if key == "font_size"
                else (".+", "Arial")
            )
            if not re.fullmatch(pattern, value):
                raise Refusal(f"{quoted(key)} is {quoted(value)}.", f"Write it like {example}.", file=str(path))
            settings[key] = value
    inks = {key.removeprefix("inks."): colour for key, colour in settings.items() if key.startswith("inks.")}
    return Theme(inks, settings["font"], float(settings["font_size"]))


@contextmanager
def blamed_on_templates(folders: Sequence[Path]) -> Iterator[None]:
    """With a user's templates, a template's error is a refusal. Without them it is our bug."""
    try:
        yield
    except TemplateError as error:
        if len(folders) == 1:
            raise
        file, line = getattr(error, "filename", None), getattr(error, "lineno", 1)
        line = line if file else 1  # an entry of the wording has no file of its own
        problem = f"A template fails: {error.message}."
        raise Refusal(
            problem, "Compare it with the one it overrides.", file=file or str(folders[0]), line=line
        ) from None
