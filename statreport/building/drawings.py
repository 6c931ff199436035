"""Has the figures of a Document drawn, reusing those that an earlier build drew."""

import base64
import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from statreport.building import cache
from statreport.charts.drawing import ImageKind, drawer
from statreport.charts.plot import Plot, columns_for
from statreport.charts.theme import Theme
from statreport.document.blocks import Block, Document, Explorer, Figure, blocks_in, walk

if TYPE_CHECKING:
    from statreport.spec.load import SpecFile

_SMALL_BYTES = 2_000_000

Drawing = tuple[str, str]  # a panel's SVG and, when an explorer redraws it, its packed chart


class Orders:
    """The panels that have been sent to be drawn, or that an earlier build drew, each under a key of its own."""

    def __init__(self, spec: Path) -> None:
        self.spec = spec
        self.known: dict[str, Drawing] = cache.recall(spec, "charts") or {}
        self._pending: dict[str, Future[Drawing]] = {}

    def prepare(self, spec: "SpecFile") -> None:
        """Wakes a second worker for a report of many figures, unless computing it will keep the other core busy."""
        is_long = spec.report.explain or len(spec.analyses) > 1
        files = (self.spec.parent / source.spec.path for source in spec.sources().values() if source.spec.path)
        with suppress(OSError):  # the reader says what is wrong with a path
            if is_long and not self.known and all(file.stat().st_size < _SMALL_BYTES for file in files):
                drawer().start(workers=2)

    def place(self, blocks: Sequence[Block], theme: Theme) -> dict[str, list[str]]:
        """Starts drawing what is new among the blocks' figures, and gives the keys of each figure's panels."""
        keys: dict[str, list[str]] = {}
        for figure in blocks_in(blocks, Figure):
            for plot in figure.panels:
                keys.setdefault(figure.id, []).append(key := _key(plot, theme))
                if key not in self.known and key not in self._pending:
                    self._pending[key] = drawer().panel(plot, theme)
        if any(explorer.controls for explorer in blocks_in(blocks, Explorer)):
            # Imported here because only a page with an explorer needs it.
            from statreport.charts.runtime import ordered_runtime

            ordered_runtime()
        return keys

    def drawing(self, key: str) -> Drawing:
        return self._pending[key].result() if key in self._pending else self.known[key]


class Drawings(Mapping[str, list[Drawing]]):
    """The panels of each figure, by its id. Drawing starts at once in other processes, and a look-up waits for it."""

    def __init__(self, orders: Orders, document: Document, theme: Theme) -> None:
        self._orders, self._figures = orders, orders.place(document.blocks, theme)

    def __getitem__(self, figure: str) -> list[Drawing]:
        return list(map(self._orders.drawing, self._figures[figure]))

    def __iter__(self) -> Iterator[str]:
        return iter(self._figures)

    def __len__(self) -> int:
        return len(self._figures)

    def keep(self) -> None:
        """Caches only what is in use, so that points which left the report also leave the cache."""
        orders = self._orders
        used = {key: orders.drawing(key) for keys in self._figures.values() for key in keys}
        if used.keys() != orders.known.keys():
            cache.remember(orders.spec, "charts", used, {})
            orders.known = used


class Images:
    """Whole figures as files, for the outputs that cannot lay panels out themselves."""

    def __init__(self, spec: Path, document: Document, theme: Theme, kind: ImageKind) -> None:
        self._spec, self._theme, self._kind, self._panels = spec, theme, kind, panels_of(document)
        self._keys = {name: _key(panels, theme) for name, panels in self._panels.items()}
        kept = cache.recall(spec, kind) or {}
        self._known: dict[str, str] = {key: kept[key] for key in self._keys.values() if key in kept}

    def of(self, figures: Iterable[str]) -> dict[str, bytes]:
        keys = {name: self._keys[name] for name in figures}
        if ordered := {key: self._ordered(self._panels[name]) for name, key in keys.items() if key not in self._known}:
            self._known |= {key: base64.b64encode(image.result()).decode() for key, image in ordered.items()}
            cache.remember(self._spec, self._kind, self._known, {})
        return {name: base64.b64decode(self._known[key]) for name, key in keys.items()}

    def _ordered(self, panels: tuple[Plot, ...]) -> Future[bytes]:
        return drawer().image(panels, self._theme, self._kind, columns=columns_for(panels))


def panels_of(document: Document) -> dict[str, tuple[Plot, ...]]:
    return {block.id: block.panels for block in walk(document.blocks) if isinstance(block, Figure)}


def _key(*inputs: object) -> str:
    return hashlib.sha256(ascii(inputs).encode()).hexdigest()
