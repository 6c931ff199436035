"""What a chart shows, as plain data. How it looks is the theme's business, so all reports look alike."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

# Roles, not colours. The two groups are always "negative" and "positive"; a fitted model is "fit".
Ink = Literal["ink", "muted", "faint", "negative", "positive", "fit", "accent", "second", "third"]
Dash = Literal["solid", "dashed", "dotted", "dash-dot"]
Shape = Literal["circle", "ring", "square", "diamond", "triangle", "left", "right"]  # the last two are arrowheads
Mark = Literal["line", "band", "points", "boxes", "segments", "horizontal", "vertical", "text"]

# The width of a panel's data area in pixels: alone, and two abreast. Both stay legible on a phone.
WIDE, HALF = 380, 270
# The most that a panel may take together with its words, and the side of a square panel that stands alone.
FULL, LONE_SQUARE = 466, 280
# The width and height of a panel that stands with two others abreast, so that six fit a laptop's screen.
THIRD = 220, 160
# Curves that are not the two groups take these in turn, so that they differ in grey too.
LINE_STYLES: tuple[tuple[Ink, Dash], ...] = (
    ("fit", "solid"),
    ("accent", "dashed"),
    ("second", "dash-dot"),
    ("third", "dotted"),
    ("ink", "solid"),
    ("muted", "dashed"),
)


@dataclass(frozen=True)
class Axis:
    """With no `domain` the axis fits the data, and follows them in an explorer.

    `percent` takes proportions. `log` takes positive values; `powers` takes their base-10 logarithms, for values
    too extreme for a float. `ticks` fixes where the ticks are, and `names` writes words at them.
    """

    title: str = ""
    domain: tuple[float, float] | None = None
    scale: Literal["linear", "percent", "log", "powers", "hidden"] = "linear"
    ticks: tuple[float, ...] | None = None
    names: tuple[str, ...] | None = None
    overhang: int = 10  # pixels by which the title may pass each end
    ruled: bool = False  # drawn as a line with tick marks, where no frame of gridlines shows how far it runs


@dataclass(frozen=True)
class Layer:
    """Marks of one kind. Build it with the functions in `marks`, which fix the names of the `data` columns.

    A `label` is written beside the marks, where there is room. `live` names the data that an explorer replaces.
    """

    mark: Mark
    data: dict[str, list[Any]]
    ink: Ink = "ink"
    label: str = ""
    live: str = ""
    dash: Dash = "solid"
    weight: float = 1.0  # scales the stroke, the symbol or the type
    opacity: float = 1.0
    shape: Shape = "circle"
    outlined: bool = False
    align: Literal["left", "center", "right"] = "center"
    offset: tuple[float, float] = (0, 0)  # of text, in pixels; y runs downwards


@dataclass(frozen=True)
class Plot:
    """One panel. Later layers are drawn over earlier ones. Dragging across it sets the control named in `drags`."""

    x: Axis
    y: Axis
    layers: tuple[Layer, ...]
    title: str = ""
    width: int = HALF
    height: int = 200
    drags: str = ""
    beside: tuple[int, int] = (0, 0)  # pixels that columns of text take to its left and right

    @property
    def is_wide(self) -> bool:
        """Whether it needs a row to itself."""
        return self.width + sum(self.beside) > HALF

    @property
    def has_words(self) -> bool:
        return any(layer.mark == "text" for layer in self.layers)

    @property
    def is_square(self) -> bool:
        """Whether it is a ROC curve, a calibration plot or their like, of which journals expect equal axes."""
        are_shares = self.x.scale == self.y.scale == "percent"
        return are_shares and self.x.domain is not None and self.x.domain == self.y.domain and not self.has_words


def squared(panels: Sequence[Plot]) -> tuple[Plot, ...]:
    """Gives equal sides to those of a figure's panels that should have them, level with any others."""
    side = max((plot.height for plot in panels if not plot.is_square), default=HALF if panels[1:] else LONE_SQUARE)
    side = min(side, HALF) if panels[1:] else side
    return tuple(replace(plot, width=side, height=side) if plot.is_square else plot for plot in panels)


def three_abreast(panels: Iterable[Plot]) -> list[Plot]:
    """The panels at the size `THIRD`."""
    width, height = THIRD
    return [replace(plot, width=width, height=height) for plot in panels]


def columns_for(panels: Sequence[Plot]) -> int:
    """How many panels of a figure stand abreast."""
    return 1 if any(plot.is_wide for plot in panels) else 2
