"""Has the panels of a Document drawn, reusing those that an earlier build drew."""

import hashlib
from concurrent.futures import Future
from typing import NamedTuple

from statreport import cache
from statreport.charts.drawing import drawer
from statreport.document import Figure, walk
from statreport.study import Study


class Drawing(NamedTuple):
    svg: str
    chart: str  # Vega JSON, when an explorer redraws the panel


Drawings = dict[str, list[Drawing]]  # the panels of each figure, by its id


class Commission:
    """Drawing starts at once, in other processes. `drawings()` waits for it."""

    def __init__(self, study: Study) -> None:
        self._spec = study.path
        self._known: dict[str, list[str]] = cache.recall(study.path, "charts") or {}
        self._ordered: dict[str, Future[tuple[str, str]]] = {}
        self._figures: dict[str, list[str]] = {}
        for figure in walk(study.document.blocks):
            if isinstance(figure, Figure):
                keys = [hashlib.sha256(ascii((plot, study.theme)).encode()).hexdigest() for plot in figure.panels]
                self._figures[figure.id] = keys
                for key, plot in zip(keys, figure.panels, strict=True):
                    if key not in self._known and key not in self._ordered:
                        self._ordered[key] = drawer().panel(plot, study.theme)

    def drawings(self) -> Drawings:
        used = {
            key: Drawing(*(self._ordered[key].result() if key in self._ordered else self._known[key]))
            for keys in self._figures.values()
            for key in keys
        }
        # Only what is in use is kept, so that points which left the report also leave the cache.
        if used.keys() != self._known.keys():
            cache.remember(self._spec, "charts", used, {})
        return {name: [used[key] for key in keys] for name, keys in self._figures.items()}
