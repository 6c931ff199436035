"""Step curves with their bands and censoring marks, above the numbers at risk."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from statreport.analyses.survival.course import Course
from statreport.analyses.survival.result import SurvivalCurves
from statreport.analyses.survival.spec import SurvivalSpec
from statreport.charts import lettering, marks
from statreport.charts.labels import place_labels
from statreport.charts.plot import LINE_STYLES, WIDE, Axis, Ink, Layer, Plot
from statreport.charts.scales import MARGIN, scale_of
from statreport.document import formatting
from statreport.document.wording import Words
from statreport.stats.arrays import Floats

MOST_BANDS = 3
_TYPE, _LINE, _NAME_ROOM = 12, 16, 64  # in pixels
_WEIGHTS = (1.0, 0.55, 1.5, 2.1, 0.3)  # curves that repeat a dash differ in weight, for grey print


def curves_plot(spec: SurvivalSpec, result: SurvivalCurves, words: Words) -> Plot:
    line, groups = result.timeline, result.groups
    has_bands = len(groups) <= MOST_BANDS
    top = _top([group.course for group in groups], has_bands) if spec.competing else 1.0
    bands, layers = [], []
    for position, group in enumerate(groups):
        course, ink = group.course, _ink(position)
        style: marks.Style = {"ink": ink, "dash": LINE_STYLES[position % 4][1], "weight": _WEIGHTS[position // 4]}
        x, start = np.repeat(course.times, 2), 0.0 if spec.competing else 1.0
        ends = (_stairs(np.where(np.isnan(end), course.values, end), start) for end in (course.low, course.high))
        bands.append(marks.band(x, *ends, ink=ink, opacity=0.13))
        layers.append(marks.line(x, _stairs(course.values, start), **style))
        if course.censorings and len(course.censorings[0]):
            times, heights = course.censorings
            layers.append(marks.segments(times, heights - top / 70, times, heights + top / 70, ink=ink, weight=0.7))
        if groups[1:]:  # a name beside curves that run close could be read as either's, so all go in the key
            layers.append(replace(marks.segments([], [], [], [], **style), label=group.name))
    x_axis = Axis(words.with_unit(spec.time), (float(line.ticks[0]), line.end), ticks=tuple(line.ticks.tolist()))
    y_axis = Axis(words.plain("measure"), (0, top), "percent")
    plot = Plot(x_axis, y_axis, (*(bands if has_bands else ()), *layers), width=WIDE, height=250)
    return replace(plot, layers=(*plot.layers, *_numbers_at_risk(plot, result, words)))


def _ink(position: int) -> Ink:
    return LINE_STYLES[position % len(LINE_STYLES)][0]


def _stairs(values: Floats, start: float) -> Floats:
    """The height just before and just after each time."""
    return np.append(start, np.repeat(values, 2))[:-1]


def _top(courses: list[Course], has_bands: bool) -> float:
    drawn = np.concatenate([np.fmax(c.high, c.values) if has_bands else c.values for c in courses])
    highest = float(drawn.max(initial=0)) or 1.0
    step = 10.0 ** math.floor(math.log10(highest))
    return min(1.0, math.ceil(highest / step) * step)


def _numbers_at_risk(plot: Plot, result: SurvivalCurves, words: Words) -> Iterator[Layer]:
    """They hang below the axis and the key. Long names take a line of their own, to keep the figure narrow."""
    ticks, groups = result.timeline.ticks, result.groups
    key = place_labels(plot, scale_of(plot, "x"), scale_of(plot, "y"), _TYPE)
    bottom = max((label.y + _LINE * label.text.count("\n") for label in key), default=plot.height + 2 * _LINE)
    down = bottom - plot.height + MARGIN + 1.5 * _LINE
    left = -max(lettering.width(formatting.scalar(group.course.at_risk[0]), _TYPE) for group in groups) / 2
    are_beside = all(lettering.width(group.name, _TYPE) <= _NAME_ROOM for group in groups)
    yield marks.text(ticks[0], 0, [words.plain("column.at_risk")], align="left", offset=(left, down), ink="muted")
    for position, group in enumerate(groups):
        ink, down, name = _ink(position), down + _LINE, lettering.capitalized(group.name)
        if groups[1:] and are_beside:
            yield marks.text(ticks[0], 0, [name], align="right", offset=(left - 10, down), ink=ink)
        elif groups[1:]:
            for line in lettering.wrapped(name, _TYPE, WIDE):
                yield marks.text(ticks[0], 0, [line], align="left", offset=(left, down + 2), ink=ink)
                down += _LINE
        yield marks.text(ticks, 0, list(map(formatting.scalar, group.course.at_risk)), offset=(0, down))
