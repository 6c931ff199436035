"""Has the panels of a Document drawn, reusing those that an earlier build drew."""

import hashlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from statreport import cache
from statreport.charts.drawing import drawer
from statreport.document import Figure, walk
from statreport.study import Study


class Drawing(NamedTuple):
    svg: str
    chart: str  # Vega JSON, when an explorer redraws the panel


class Drawings(Mapping[str, list[Drawing]]):
    """The panels of each figure, by its id. Drawing starts at once in other processes, and a look-up waits for it."""

    def __init__(self, study: Study) -> None:
        self._spec = study.path
        self._known: dict[str, list[str]] = cache.recall(study.path, "charts") or {}
        figures = [block for block in walk(study.document.blocks) if isinstance(block, Figure)]
        self._figures = {figure.id: [drawing_key(plot, study.theme) for plot in figure.panels] for figure in figures}
        wanted = {
            key: plot
            for figure in figures
            for key, plot in zip(self._figures[figure.id], figure.panels, strict=True)
            if key not in self._known
        }
        self._ordered = {key: drawer().panel(plot, study.theme) for key, plot in wanted.items()}

    def __getitem__(self, figure: str) -> list[Drawing]:
        return list(map(self._drawing, self._figures[figure]))

    def __iter__(self) -> Iterator[str]:
        return iter(self._figures)

    def __len__(self) -> int:
        return len(self._figures)

    def keep(self) -> None:
        """Caches only what is in use, so that points which left the report also leave the cache."""
        used = {key: list(self._drawing(key)) for keys in self._figures.values() for key in keys}
        if used.keys() != self._known.keys():
            cache.remember(self._spec, "charts", used, {})
            self._known = used

    def _drawing(self, key: str) -> Drawing:
        return Drawing(*(self._ordered[key].result() if key in self._ordered else self._known[key]))


def drawing_key(*inputs: object) -> str:
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()
