"""The data, drawn beside the difference."""

from collections.abc import Sequence

import numpy as np

from statreport.analyses.compare.result import Compared, NumberGroup, RiskGroup, ScaleGroup
from statreport.charts import lettering, marks
from statreport.charts.forest import ForestRow, forest
from statreport.charts.plot import WIDE, Axis, Layer, Plot
from statreport.document.blocks import Figure
from statreport.document.wording import Words
from statreport.stats.arrays import Floats
from statreport.stats.thinning import FEWEST_PER_BIN, thinned

_MOST_POINTS, _MOST_LINES = 300, 150
_ROW_HEIGHT = 64
_GOLDEN = 0.618034  # its multiples scatter neighbouring points evenly


def figure(result: Compared, names: Sequence[str], words: Words) -> Figure:
    measured = [group for group in result.groups if isinstance(group, NumberGroup)]
    if result.kind == "yes_no":
        risks = [group.risk for group in result.groups if isinstance(group, RiskGroup)]
        rows = [ForestRow(name, risk, words.brief(risk)) for name, risk in zip(names, risks, strict=True)]
        data: Plot = forest(rows, words.plain("axis.risk"), heads=words.heads("group"), width=WIDE)
    elif result.kind == "scale":
        data = _bars([group for group in result.groups if isinstance(group, ScaleGroup)], result.scale, names, words)
    elif result.changes and result.values:
        data = _lines(result.values, measured, names, words)
    else:
        data = _boxes(result.values, measured, names, words)
    values = [found.value(result.measure) for found in result.comparisons]
    rows = [ForestRow(name, value, words.brief(value)) for name, value in zip(names[1:], values, strict=True)]
    if result.changes:
        rows = [ForestRow(words.plain("change"), rows[0].value, rows[0].shown)]
    no_effect = 0.5 if result.measure == "superiority" else 0.0
    difference = forest(
        rows,
        words.plain("axis.difference"),
        no_effect,
        heads=words.heads("comparison" if result.changes else "group"),
        width=WIDE,
    )
    is_thinned = any(len(column) > (_MOST_LINES if result.changes else _MOST_POINTS) for column in result.values)
    has_few = any(group.n < FEWEST_PER_BIN for group in measured)
    return words.figure("comparison", [data, difference], is_thinned=is_thinned, has_few=has_few, fewest=FEWEST_PER_BIN)


def _boxes(values: Sequence[Floats], groups: Sequence[NumberGroup], names: Sequence[str], words: Words) -> Plot:
    """One group above another, so that long names and many groups fit on a phone."""
    layers: list[Layer] = []
    ends = [0.0] if not values and all(group.n < FEWEST_PER_BIN for group in groups) else []
    for row, group in enumerate(groups):
        if values:
            # Evenly spaced ranks keep the shape, and both extremes.
            shown = np.sort(values[row])[np.linspace(0, group.n - 1, min(group.n, _MOST_POINTS)).round().astype(int)]
            across = 0.36 * ((0.5 + _GOLDEN * np.arange(len(shown))) % 1 - 0.5)
            layers.append(marks.points(shown, across - row, ink="muted", weight=0.5, opacity=0.55))
            ends += [shown[0], shown[-1]]
        if group.n >= FEWEST_PER_BIN:
            low, high = -row - 0.24, -row + 0.24
            layers += [
                marks.boxes(group.q1, low, group.q3, high, ink="fit", opacity=0.16, outlined=True),
                marks.segments(group.median, low, group.median, high, ink="fit", weight=1.4),
                marks.points(group.mean, -row, shape="diamond", weight=1.6),
            ]
            ends += [group.q1, group.q3, group.mean]
    spare = (max(ends) - min(ends)) * (0.02 if values else 0.15) or abs(ends[0]) / 2 or 1.0
    return _stacked(layers, names, Axis(words.plain("axis.outcome"), (min(ends) - spare, max(ends) + spare)))


def _bars(groups: Sequence[ScaleGroup], scale: Sequence[str], names: Sequence[str], words: Words) -> Plot:
    shares = np.array([np.divide(group.counts, group.n) for group in groups])
    ends, rows, layers = shares.cumsum(axis=1), -np.arange(len(groups)), []
    for step, level in enumerate(scale):
        share, end = shares[:, step], ends[:, step]
        shade = 0.08 + 0.5 * step / len(scale)
        layers.append(marks.boxes(end - share, rows - 0.24, end, rows + 0.24, ink="fit", opacity=shade, outlined=True))
        if (fits := share * WIDE > lettering.width(level, 12) + 6).any():
            layers.append(marks.text((end - share / 2)[fits], rows[fits], [level] * int(fits.sum())))
    return _stacked(layers, names, Axis(words.plain("axis.share"), (0, 1), "percent"))


def _stacked(layers: Sequence[Layer], names: Sequence[str], x: Axis) -> Plot:
    assert x.domain
    titles = [lettering.wrapped(lettering.capitalized(name), 12, WIDE - 12, 1)[0] for name in names]
    named = marks.text(x.domain[0], 0.42 - np.arange(len(names)), titles, align="left")
    y = Axis(domain=(0.6 - len(names), 0.6), scale="hidden")
    return Plot(x, y, (*layers, named), width=WIDE, height=_ROW_HEIGHT * len(names))


def _lines(values: Sequence[Floats], groups: Sequence[NumberGroup], names: Sequence[str], words: Words) -> Plot:
    pairs = thinned(values[0], values[1], _MOST_LINES)
    centres = [group.median if words.facts["by_median"] else group.mean for group in groups]
    layers = (
        marks.segments(0, pairs.x, 1, pairs.y, ink="muted", weight=0.5, opacity=0.45),
        marks.line([0, 1], centres, ink="fit", weight=1.6),
        marks.points([0, 1], centres, ink="fit", shape="diamond", weight=2),
    )
    y = Axis(words.plain("chart.value", unit=words.facts["unit"]))
    return Plot(Axis("", (-0.4, 1.4), ticks=(0, 1), names=tuple(names)), y, layers, width=WIDE)
