"""Draws a nomogram. Names stand above their axes, so that long ones fit on a phone."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Unpack

import numpy as np

from statreport.charts import lettering, marks
from statreport.charts.plot import WIDE, Axis, Layer, Plot
from statreport.document.formatting import exact
from statreport.models.effects import is_discrete
from statreport.models.nomogram import FULL_POINTS, Nomogram, PredictorAxis
from statreport.models.view import ModelView
from statreport.stats.arrays import Floats
from statreport.stats.histogram import multiples

FAINTEST_RISK = 0.001  # the axis of totals stops where the risk is this near to 0 or 1
_NAME_SIZE, _TICK_SIZE, _LINE, _GAP, _TICK = 12, 10.5, 14, 5, 4  # in pixels
_MARGIN = 14  # at either end, for the labels there
_LENGTH = WIDE - 2 * _MARGIN
_RISKS = (0.5, 0.1, 0.9, 0.01, 0.99, 0.001, 0.999, 0.3, 0.7, 0.05, 0.95, 0.2, 0.8, 0.4, 0.6, 0.02, 0.98)
_FEWEST_RISKS = 6  # of those on the axis; a narrower range needs finer ticks

Side = Literal["left", "center", "right"]
Placing = Callable[[Sequence[float]], Floats]  # from values to pixels


class Tick(NamedTuple):
    x: float  # in pixels along the axis
    label: str

    @property
    def width(self) -> float:
        return lettering.width(self.label, _TICK_SIZE)

    def is_clear_of(self, others: Iterable["Tick"]) -> bool:
        return all(abs(self.x - other.x) >= (self.width + other.width) / 2 + _GAP for other in others)


@dataclass(frozen=True)
class Ruler:
    name: str
    ticks: Sequence[Tick]
    is_predictor: bool = False
    parts: int = 0  # into which small ticks divide the axis


class Lettered(NamedTuple):
    """How far up a tick's stroke goes, and where its label stands."""

    tick: Tick
    reach: float
    x: float
    y: float
    side: Side


def nomogram_plot(nomogram: Nomogram, view: ModelView, predicted: str) -> Plot:
    return _drawn(rulers_of(nomogram, view, predicted))


def rulers_of(nomogram: Nomogram, view: ModelView, predicted: str) -> list[Ruler]:
    """The points, each predictor, the total and the prediction, which is called `predicted`."""
    equation, words = nomogram.use.equation, view.words
    low, high = 0.0, nomogram.most
    if equation.name == "risk":
        first, last = nomogram.total(equation.linear(np.array([FAINTEST_RISK, 1 - FAINTEST_RISK]))).tolist()
        low, high = (max(low, first), min(high, last)) if first < high and last > low else (low, high)
    step = next(step for step in reversed(_steps(high - low)) if (high - low) / step <= 10)
    low, high = step * math.floor(low / step), step * math.ceil(high / step - 1e-9)

    def of_totals(totals: Sequence[float]) -> Floats:
        return np.asarray((np.array(totals) - low) * _LENGTH / (high - low))

    def of_predictions(values: Sequence[float]) -> Floats:
        return of_totals(nomogram.total(equation.linear(np.array(values))).tolist())

    ends = equation.response(nomogram.at_zero + nomogram.per_point * np.array([low, high])).tolist()
    if equation.name == "risk":
        is_wide = sum(ends[0] <= risk <= ends[1] for risk in _RISKS) >= _FEWEST_RISKS
        risks = _RISKS if is_wide else (*_RISKS, *_round_values(*ends))
        ticks = _fitting(risks, of_predictions, lambda risk: f"{exact(100 * risk, 9)}%")
    else:
        ticks = _numbers(ends[0], ends[1], of_predictions)
    totals = _multiples(low, high, step)
    return [
        Ruler(
            words.plain("nomogram.points"),
            [Tick(_LENGTH * i / 10, str(FULL_POINTS * i // 10)) for i in range(11)],
            parts=50,
        ),
        *(_predictor(nomogram, axis, view) for axis in nomogram.axes),
        Ruler(
            words.plain("nomogram.total"),
            list(map(Tick, of_totals(totals).tolist(), map(exact, totals))),
            parts=(len(totals) - 1) * (4 if f"{step:e}"[0] == "2" else 5),
        ),
        Ruler(predicted, ticks),
    ]


def _predictor(nomogram: Nomogram, axis: PredictorAxis, view: ModelView) -> Ruler:
    def place(values: Sequence[float]) -> Floats:
        return nomogram.points(axis, values) * _LENGTH / FULL_POINTS

    labels = [view.value_label(axis.column, value) for value in axis.values]
    short = (lettering.wrapped(label, _TICK_SIZE, _LENGTH / 2, 1)[0] for label in labels)
    ticks = list(map(Tick, place(axis.values).tolist(), short))
    if not is_discrete(view.layout.variables[axis.column]):
        ticks = _numbers(axis.values[0], axis.values[1], place, ticks)
    facts = {"column": axis.column, "ends": labels if axis.is_part else (), "partners": view.setting(axis.partners)}
    return Ruler(view.words.plain("nomogram.axis", **facts), ticks, is_predictor=True)


def _numbers(low: float, high: float, place: Placing, given: Sequence[Tick] = ()) -> list[Tick]:
    """Ticks at even steps on an even axis, and elsewhere at the roundest values that there is room for."""
    first, early, last = place([low, low + (high - low) / 3, high]).tolist()
    if not math.isclose(early, first + (last - first) / 3, abs_tol=0.01):
        return _fitting(_round_values(low, high), place, exact, given)
    room = 2 * _GAP + max(Tick(0, exact(value)).width for value in _multiples(low, high, _steps(high - low)[4]))
    steps = [step for step in _steps(high - low) if abs(last - first) * step / (high - low) >= room]
    return _fitting(_multiples(low, high, steps[-1]) if steps else [], place, exact, given)


def _fitting(
    values: Sequence[float], place: Placing, label: Callable[[float], str], given: Sequence[Tick] = ()
) -> list[Tick]:
    ticks = list(given)
    for x, value in zip(place(values).tolist() if values else (), values, strict=True):
        # The first test spares writing most of the labels.
        if -0.01 <= x <= _LENGTH + 0.01 and all(abs(x - other.x) > 4 * _GAP for other in ticks):
            ticks += [tick] if (tick := Tick(x, label(value))).is_clear_of(ticks) else []
    return ticks


def _steps(span: float) -> list[float]:
    """Round steps, from about the span to about a hundredth of it."""
    top = math.floor(math.log10(span))
    return [float(f"{digit}e{power}") for power in range(top, top - 3, -1) for digit in (5, 2, 1)][:-1]


def _multiples(low: float, high: float, step: float) -> list[float]:
    return list(map(float, multiples(step, math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9))))


def _round_values(low: float, high: float) -> list[float]:
    """The roundest first. A range that spans powers of ten gets their small multiples."""
    if not 0 < high - low < math.inf:
        return []
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high))) if 0 < 20 * low < high else ()
    decades = [
        value for digit in (1, 5, 2, 3) for power in powers if low <= (value := float(f"{digit}e{power}")) <= high
    ]
    return decades + [value for step in _steps(high - low)[2:6] for value in _multiples(low, high, step)]


def _drawn(rulers: Sequence[Ruler]) -> Plot:
    """Heights are in pixels below the top."""
    names, y = [], 0.0
    labels: dict[Side, list[tuple[float, float, str]]] = {}
    strokes: dict[bool, list[tuple[float, float, float, float]]] = {False: [], True: []}
    for ruler in rulers:
        lines = lettering.wrapped(lettering.capitalized(ruler.name), _NAME_SIZE, WIDE)
        names.append((-_MARGIN, y - _LINE * len(lines) / 2, "\n".join(lines)))
        placed, places = _lettered(ruler.ticks), [tick.x for tick in ruler.ticks]
        y -= _LINE * (len(lines) + any(one.reach > 0 for one in placed)) + _GAP + 1
        own = strokes[ruler.is_predictor]
        own.append((min(places), y, max(places), y) if ruler.is_predictor else (0, y, _LENGTH, y))
        own += [(x, y, x, y - _TICK / 2) for x in np.linspace(0, _LENGTH, ruler.parts, endpoint=False).tolist()]
        for one in placed:
            own.append((one.tick.x, y, one.tick.x, y + one.reach))
            labels.setdefault(one.side, []).append((one.x, y + one.y, one.tick.label))
        y += min([-_TICK - _LINE / 2, *(one.y for one in placed)]) - _LINE / 2 - 2 * _GAP

    def written(rows: Sequence[tuple[float, float, str]], **style: Unpack[marks.Style]) -> Layer:
        across, down, texts = zip(*rows, strict=True)
        return marks.text(across, down, texts, **style)

    layers = (
        marks.segments(*np.array(strokes[False]).T, weight=0.7),
        marks.segments(*np.array(strokes[True]).T, ink="fit"),
        written(names, align="left"),
        *(written(rows, align=side, ink="muted", weight=_TICK_SIZE / _NAME_SIZE) for side, rows in labels.items()),
    )
    across, down = Axis(domain=(-_MARGIN, _LENGTH + _MARGIN), scale="hidden"), Axis(domain=(y, 0), scale="hidden")
    return Plot(across, down, layers, width=WIDE, height=int(-y))


def _lettered(ticks: Sequence[Tick]) -> list[Lettered]:
    """A label goes under the axis, or else over it. Where that is not enough, they all go down in steps."""
    taken: dict[int, list[Tick]] = {-1: [], 1: []}
    placed = []
    for tick in sorted(ticks):
        spare = max(0.0, tick.width / 2 - _MARGIN)
        label = tick._replace(x=min(max(tick.x, spare), _LENGTH - spare))
        if (way := next((way for way, others in taken.items() if label.is_clear_of(others)), None)) is None:
            return _in_steps(ticks)
        taken[way].append(label)
        placed.append(Lettered(tick, way * _TICK, label.x, way * (_TICK + _LINE / 2), "center"))
    return placed


def _in_steps(ticks: Sequence[Tick]) -> list[Lettered]:
    """Each label stands beside the end of its stroke, and passes under the shorter strokes."""
    way = 1 if max(tick.x + tick.width for tick in ticks) < _LENGTH + _MARGIN else -1
    depths = (-_LINE * (step + 0.75) for step in range(len(ticks)))
    return [
        Lettered(tick, depth - _TICK, tick.x + way * _TICK, depth, "left" if way > 0 else "right")
        for tick, depth in zip(sorted(ticks, reverse=way > 0), depths, strict=True)
    ]
