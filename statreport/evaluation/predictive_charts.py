"""Predictive values across prevalence, and Fagan's nomogram. templates/scripts/cutoff.js moves their live layers."""

import numpy as np
from scipy import special

from statreport.charts import marks
from statreport.charts.plot import Axis, Layer, Plot
from statreport.document import formatting
from statreport.document.wording import Words
from statreport.evaluation.marker_charts import UNIT
from statreport.evaluation.predictive_values import AccuracyInUse
from statreport.stats.arrays import Floats

# Even on the logit scale, since the curves bend most near 0 and 1.
CURVE_PREVALENCES = np.round(special.expit(np.linspace(-7, 7, 57)), 5)

# The nomogram's lines stop short of its headings.
FAGAN_X = (np.arange(-10, 11) / 10).tolist()
FAGAN_LIMIT = 7.6

_PERCENTAGES = (0.1, 1, 5, 20, 50, 80, 95, 99, 99.9)
_RATIOS = (0.001, 0.01, 0.1, 1, 10, 100, 1000)
_TICK = 0.05
_HEIGHT = 230


def predictive_panel(test: AccuracyInUse, words: Words) -> Plot:
    p, hits, alarms = CURVE_PREVALENCES, test.accuracy.sensitivity.estimate, 1 - test.accuracy.specificity.estimate
    with np.errstate(invalid="ignore"):
        ppv = p * hits / (p * hits + (1 - p) * alarms)
        npv = (1 - p) * (1 - alarms) / ((1 - p) * (1 - alarms) + p * (1 - hits))
    layers = (
        marks.vertical(test.prevalence, live="prevalence"),
        marks.line(p, ppv, ink="positive", live="ppv", label=words.plain("curve.ppv")),
        marks.line(p, npv, ink="negative", dash="dashed", live="npv", label=words.plain("curve.npv")),
        marks.points(test.prevalence, [test.accuracy.ppv.estimate, test.accuracy.npv.estimate], live="predictive"),
    )
    x, y = (Axis(words.plain(f"axis.{name}"), UNIT, "percent") for name in ("prevalence", "predictive_value"))
    return Plot(x, y, layers, words.plain("panel.predictive"), height=_HEIGHT)


def fagan_panel(test: AccuracyInUse, words: Words) -> Plot:
    """The left scale runs downwards and the right one upwards, so that a line crosses the middle at half the log LR."""
    ratios = test.accuracy.lr_positive, test.accuracy.lr_negative
    positive, negative = (_fagan_line(test.prevalence, ratio.estimate) for ratio in ratios)
    lines = (
        marks.line(*positive, ink="positive", live="after_positive", label=words.plain("result.positive")),
        marks.line(
            *negative, ink="negative", dash="dashed", live="after_negative", label=words.plain("result.negative")
        ),
    )
    x, y = Axis(domain=(-1.5, 1.5), scale="hidden"), Axis(domain=(-FAGAN_LIMIT, 9.4), scale="hidden")
    return Plot(x, y, (*_scales(words), *lines), words.plain("panel.fagan"), height=_HEIGHT + 30)


def _fagan_line(prevalence: float, ratio: float) -> tuple[Floats, Floats]:
    x = np.array(FAGAN_X, dtype=float)
    with np.errstate(divide="ignore", invalid="ignore"):
        y = x * special.logit(prevalence) + (x + 1) * np.log(ratio) / 2
    return x, np.where(np.abs(y) <= FAGAN_LIMIT, y, np.nan)


def _scales(words: Words) -> list[Layer]:
    logits, ratios = special.logit(np.array(_PERCENTAGES) / 100), np.log(_RATIOS) / 2
    percentages = [f"{formatting.exact(value)}%" for value in _PERCENTAGES]
    x, y = [], []
    for at, heights, side in ((-1, logits, -1), (0, ratios, 1), (1, logits, 1)):
        x += [at, at, np.nan, *np.tile([at, at + side * _TICK, np.nan], len(heights))]
        y += [heights[0], heights[-1], np.nan, *np.repeat(heights, 3)]
    on_the_right = np.repeat([0, 1], [len(ratios), len(logits)]), np.concatenate([ratios, logits])
    names = [*map(formatting.exact, _RATIOS), *percentages]
    return [
        marks.line(x, y, ink="muted", weight=0.45),
        marks.text(-1, -logits, percentages, ink="muted", align="right", offset=(-8, 0)),
        marks.text(*on_the_right, names, ink="muted", align="left", offset=(8, 0)),
        marks.text([-1, 0, 1], 8.5, [words.plain(f"fagan.{name}") for name in ("before", "ratio", "after")]),
    ]
