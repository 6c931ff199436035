"""A model's ROC curve, calibration plot and decision curve."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from statreport.charts import marks
from statreport.charts.plot import Axis, Layer, Plot
from statreport.document.formatting import parts
from statreport.document.wording import Words
from statreport.evaluation.marker_charts import roc_axes, roc_panel
from statreport.evaluation.performance import Performance
from statreport.stats.arrays import Floats


def calibration_panel(result: Performance, words: Words) -> Plot:
    groups, smooth = result.calibration_groups, result.calibration_curve
    drawn = [groups.x, groups.estimate, groups.high, *([smooth.x, smooth.estimate] if smooth else [])]
    highest = float(np.nanmax(np.concatenate(drawn)))
    # A rare outcome would otherwise huddle in a corner.
    ends = (0.0, 1.0 if highest > 0.6 else 1.1 * highest)
    layers = [marks.line(ends, ends, ink="muted", dash="dotted", weight=0.6, label=words.plain("curve.ideal"))]
    if smooth:
        layers.append(marks.band(smooth.x, smooth.low, np.minimum(smooth.high, ends[1]), ink="fit"))
        layers.append(marks.line(smooth.x, smooth.estimate, ink="fit"))
    elif result.copies == 1:
        layers.append(marks.segments(groups.x, groups.low, groups.x, groups.high, ink="muted"))
    layers.append(marks.points(groups.x, groups.estimate, weight=0.8))
    x, y = (Axis(words.plain(f"axis.{name}"), ends, "percent") for name in ("predicted", "observed"))
    return Plot(x, y, tuple(layers), words.plain("panel.calibration"))


def model_roc_panel(result: Performance, words: Words, base: Performance | None = None) -> Plot:
    if base is None:
        chance, curve = (panel := roc_panel(result.roc_curve, words)).layers
        return replace(panel, layers=(chance, replace(curve, label=f"AUC {parts(result.auc).estimate}")))
    smaller, full = ((curve.fpr, curve.tpr) for curve in (base.roc_curve, result.roc_curve))
    lines = zip(_both_models(smaller, full, words), (base.auc, result.auc), strict=True)
    return roc_axes([replace(line, label=words.with_auc(line.label, auc)) for line, auc in lines], words)


def decision_panel(result: Performance, words: Words, base: Performance | None = None) -> Plot:
    curve = result.decision_curve
    thresholds = np.array([0.0, *(point.threshold for point in curve)])
    floor = -0.2 * result.prevalence

    def shown(benefits: Iterable[float]) -> Floats:
        """Floors values far below the panel, which would only cost the visible ones their digits."""
        return np.maximum([result.prevalence, *benefits], 10 * floor)

    of_all, of_model = shown(at.treat_all for at in curve), shown(at.model for at in curve)
    models = [marks.line(thresholds, of_model, ink="fit", label=words.plain("curve.model"))]
    if base:
        of_base = [0.0, *(at.threshold for at in base.decision_curve)], shown(at.model for at in base.decision_curve)
        models = _both_models(of_base, (thresholds, of_model), words)
    layers = (
        marks.line(thresholds[[0, -1]], 0, ink="muted", dash="dotted", label=words.plain("curve.treat_none")),
        marks.line(thresholds, of_all, ink="accent", dash="dashed", label=words.plain("curve.treat_all")),
        *models,
    )
    x = Axis(words.plain("axis.threshold"), (0.0, float(thresholds[-1])), "percent")
    return Plot(x, Axis(words.plain("axis.net_benefit"), (floor, 1.08 * result.prevalence)), layers)


def _both_models(base: tuple[ArrayLike, ArrayLike], full: tuple[ArrayLike, ArrayLike], words: Words) -> list[Layer]:
    return [
        marks.line(*base, ink="second", dash="dash-dot", label=words.plain("column.base_model")),
        marks.line(*full, ink="fit", label=words.plain("column.full_model")),
    ]
