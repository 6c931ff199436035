"""Finds the catalogues of sentences in the user's templates, other packages' and our own."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from statreport.document import prose
from statreport.system.resources import TEMPLATES


class Catalogues:
    """The wording in some template folders, read once. An entry in an earlier folder wins."""

    def __init__(self, folders: Sequence[Path] = (TEMPLATES,)) -> None:
        self.entries = cache(self._entries)
        self._folders = folders

    def including(self, folder: Path) -> "Catalogues":
        """With another package's wording, which the user's still overrides."""
        return Catalogues((*self._folders[:-1], folder, self._folders[-1]))

    def _entries(self, name: str, lang: str) -> dict[str, str]:
        paths = (folder / "prose" / f"{name}.{lang}.yaml" for folder in reversed(self._folders))
        return {key: entry for path in paths if path.exists() for key, entry in prose.read_catalogue(path).items()}

    def overriding(self, key: str, names: Sequence[str], lang: str) -> Path | None:
        """The user's or another package's file that gives this entry, if one does."""
        name = next(name for name in names if key in self.entries(name, lang))
        paths = (folder / "prose" / f"{name}.{lang}.yaml" for folder in self._folders[:-1])
        return next((path for path in paths if path.exists() and key in prose.read_catalogue(path)), None)


SHIPPED = Catalogues()


def catalogues_in(folders: Sequence[Path]) -> Catalogues:
    """Only the shipped wording is sure not to change while we run."""
    return SHIPPED if len(folders) == 1 else Catalogues(folders)
