"""The panels that set markers side by side, and the marks that follow the explorer's cutoff."""

from collections.abc import Sequence
from dataclasses import replace
from math import nan

from statreport.analyses.diagnostic.marker import ExplorerStart, Marker
from statreport.analyses.diagnostic.phrases import region_text
from statreport.charts import marks
from statreport.charts.forest import ForestRow, forest
from statreport.charts.plot import LINE_STYLES, Axis, Layer, Plot, Shape, three_abreast
from statreport.document.wording import Words
from statreport.evaluation import marker_charts

_CURVES_PER_PANEL = 4
_CUTOFF_SHAPES: tuple[Shape, ...] = ("circle", "triangle", "square")


def curves_panel(markers: Sequence[Marker], words: Words) -> Plot:
    lines = []
    for marker, (ink, dash) in zip(markers, LINE_STYLES, strict=False):
        curve, label = marker.curves.roc, words.with_auc(words.label(marker.name), marker.auc)
        lines.append(marks.line(curve.fpr, curve.tpr, ink=ink, dash=dash, label=label))
    return replace(marker_charts.roc_axes(lines, words), title="")


def lone_curve_panel(marker: Marker, words: Words) -> Plot:
    """Draws the ROC curve with its band and its area, and a dot at each of the first cutoffs."""
    curves, shown = marker.curves, [cutoff for cutoff in marker.found if cutoff.threshold is not None]
    dots = [
        marks.points(
            1 - cutoff.accuracy.specificity.estimate,
            cutoff.accuracy.sensitivity.estimate,
            weight=1.4,
            shape=shape,
            label=region_text(cutoff.positive_when, marker, words),
        )
        for cutoff, shape in zip(shown, _CUTOFF_SHAPES, strict=False)
    ]
    band, line = marker_charts.roc_panel(curves.roc, words, curves.band).layers[1:]
    line = replace(line, label=words.plain("area_on_curve", area=marker.auc))
    return replace(marker_charts.roc_axes([band, line, *dots], words), title="")


def ranked_curves_panels(ranked: Sequence[Marker], words: Words) -> list[Plot]:
    """Every marker's ROC curve, a few to a panel so that each can be labelled."""
    panels = []
    for first in range(0, len(ranked), _CURVES_PER_PANEL):
        markers = ranked[first : first + _CURVES_PER_PANEL]
        title = words.plain("panel.ranks", first=first + 1, last=first + len(markers))
        panels.append(replace(curves_panel(markers, words), title=title))
    return panels


def validated_panel(marker: Marker, words: Words) -> Plot:
    """Draws the marker's ROC curves in both sets of data, with a dot at its first cutoff."""
    assert marker.external
    sets = (
        ("validation", marker.external.outline, marker.external.auc, marker.external.found),
        ("development", marker.curves.roc, marker.auc, marker.found),
    )
    layers = []
    for (name, curve, auc, found), (ink, dash) in zip(sets, LINE_STYLES, strict=False):
        label = words.with_auc(words.plain(f"column.{name}"), auc)
        layers.append(marks.line(curve.fpr, curve.tpr, ink=ink, dash=dash, label=label))
        for test in (cutoff.accuracy for cutoff in found[:1]):
            layers.append(marks.points(1 - test.specificity.estimate, test.sensitivity.estimate, ink=ink, weight=1.6))
    return replace(marker_charts.roc_axes(layers, words), title=words.label(marker.name))


def precision_panel(markers: Sequence[Marker], words: Words) -> Plot:
    several = len(markers) > 1
    lines = [
        marks.line(*marker.precision_recall, ink=ink, dash=dash, label=words.label(marker.name) if several else "")
        for marker, (ink, dash) in zip(markers, LINE_STYLES, strict=False)
    ]
    chance = marks.horizontal(markers[0].positive_share, dash="dotted")
    x, y = (Axis(words.plain(f"axis.{name}"), marker_charts.UNIT, "percent") for name in ("recall", "precision"))
    return Plot(x, y, (chance, *lines), words.plain("panel.precision"))


def areas_panel(markers: Sequence[Marker], words: Words) -> Plot:
    ranked = sorted(markers, key=lambda marker: -marker.auc.estimate)
    rows = [ForestRow(words.label(marker.name), marker.auc, words.brief(marker.auc)) for marker in ranked]
    return forest(rows, words.plain("axis.area"), 0.5, heads=words.heads("marker", "AUC"))


def shape_panel(marker: Marker, words: Words) -> Plot:
    panel = marker_charts.logit_panel(marker.curves, marker.name, words)
    return replace(panel, title=words.plain(f"shape.name.{marker.as_drawn.shape}"))


def explorer_panels(marker: Marker, start: ExplorerStart, words: Words, *, all_panels: bool) -> list[Plot]:
    """The five panels and the precision-recall curve, or only the two in which a cutoff shows most."""
    test = start.in_use.accuracy
    cutoff: list[Layer] = [marks.vertical(start.threshold, ink="ink", dash="solid", weight=1.3, live="cutoff")]
    point = [marks.points(1 - test.specificity.estimate, test.sensitivity.estimate, weight=1.6, live="point")]
    *along, roc = marker_charts.marker_panels(marker.curves, marker.name, words, cutoff, point)
    along = [replace(panel, drags="cutoff") for panel in along]
    if not all_panels:
        return [along[0], roc]
    precision = precision_panel([marker], words)
    at_cutoff = marks.points(
        test.sensitivity.estimate, test.tp / (test.tp + test.fp or nan), weight=1.6, live="precision"
    )
    return three_abreast([*along, roc, replace(precision, layers=(*precision.layers, at_cutoff))])
