"""The five panels of two groups, several scenarios overlaid, and a fit over its histogram."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from statreport.analyses.mixture import curves
from statreport.analyses.mixture.display import SIDES, Side
from statreport.analyses.mixture.fit import Unlabelled
from statreport.analyses.mixture.groups import Groups, logistic
from statreport.analyses.mixture.scenario import Scenario, logit_limit
from statreport.charts import marks
from statreport.charts.plot import LINE_STYLES, WIDE, Axis, Layer, Plot, three_abreast
from statreport.document.wording import Words
from statreport.stats.arrays import Floats

MOST_OVERLAID = len(LINE_STYLES)
_UNIT = (0.0, 1.0)
# The drawn studies: the earlier ones faint, and the latest over them.
_STUDIES: dict[str, dict[str, Any]] = {"earlier": {"opacity": 0.25, "weight": 0.5}, "latest": {"weight": 0.8}}


def five_panels(result: Scenario, limit: float, words: Words) -> list[Plot]:
    """Draws the densities, probabilities, odds, logit (as far as ± `limit`) and ROC curve.

    A live layer is named after the series that it draws, so an explorer's script gives series and knows no layers.
    """
    series = curves.series(result, limit)

    def layer(mark: Callable[..., Layer], names: str, label: str = "", **style: Any) -> Layer:
        # Only the script has series for drawn studies.
        columns = (series.get(name, ()) for name in names.split("-"))
        return mark(*columns, live=names, label=label and words.plain(f"curve.{label}"), **style)

    def studies(mark: Callable[..., Layer], *names: str, **style: Any) -> list[Layer]:
        return [
            layer(mark, "-".join(f"{which}_{name}" for name in names), ink="second", **(own | style))
            for which, own in _STUDIES.items()
        ]

    def groups(prefix: str) -> list[Layer]:
        return [replace(layer(marks.line, f"x-{prefix}_{side}"), **_group_style(side, words)) for side in SIDES]

    def panel(name: str, y: Axis, layers: Sequence[Layer]) -> Plot:
        cutoff = layer(marks.vertical, "cutoff", ink="ink", dash="solid")
        return Plot(_across(result.groups, words), y, (*layers, cutoff), words.plain(f"panel.{name}"), drags="cutoff")

    # The line of no height keeps a panel at the others' span where its curves are cut short.
    zero = layer(marks.line, "ends-level", ink="muted", dash="dotted", weight=0.5)
    density = [
        layer(marks.band, "x-zero-alarms", ink="negative", opacity=0.3),
        layer(marks.band, "x-zero-misses", ink="positive", opacity=0.3),
        zero,
        *studies(marks.vertical, "cutoff", dash="solid"),
        layer(marks.vertical, "youden", ink="fit", weight=1.5),
        *groups("density"),
    ]
    posterior = [marks.horizontal(0.5, dash="dotted"), *studies(marks.line, "x", "chance"), *groups("chance")]
    odds = [
        zero,
        layer(marks.line, "x-odds", "odds", ink="positive"),
        layer(marks.line, "x-ratio", "ratio", ink="accent", dash="dashed"),
    ]
    logit = [
        zero,
        *studies(marks.line, "x", "line"),
        layer(marks.line, "x-logit", "logit", ink="positive"),
        layer(marks.line, "x-line", "line", ink="fit", dash="dashed"),
        layer(marks.points, "turn_x-turn_logit", shape="diamond", weight=1.5),
    ]
    roc = [
        *studies(marks.line, "fpr", "tpr"),
        layer(marks.line, "fpr-tpr", ink="fit"),
        layer(marks.line, "chord_x-chord_y", "chord", ink="ink", dash="dotted"),
        layer(marks.line, "tangent_x-tangent_y", "tangent", ink="accent", dash="dashed"),
        layer(marks.points, "turn_fpr-turn_tpr", shape="diamond", weight=1.5),
        layer(marks.points, "cutoff_fpr-cutoff_tpr", weight=1.3),
    ]
    return three_abreast(
        [
            panel("density", Axis(words.plain("axis.density")), density),
            panel("posterior", Axis(words.plain("axis.posterior"), _UNIT, "percent"), posterior),
            panel("odds", Axis(words.plain("axis.odds"), scale="powers"), odds),
            panel("logit", Axis(words.plain("axis.logit")), logit),
            _roc_plot(roc, words),
        ]
    )


def _across(groups: Groups, words: Words, span: tuple[float, float] | None = None) -> Axis:
    if groups.is_log:
        return Axis(words.plain("axis.log", title=words.facts["axis"]), span, "log")
    return Axis(words.facts["axis"], span)


def _group_style(side: Side, words: Words) -> dict[str, Any]:
    return {"ink": side, "dash": "dashed" if side == "negative" else "solid", "label": words.facts["names"][side]}


def _roc_plot(layers: Sequence[Layer], words: Words) -> Plot:
    x, y = (Axis(words.plain(f"axis.{name}"), _UNIT, "percent") for name in ("false_alarms", "sensitivity"))
    chance = marks.line(_UNIT, _UNIT, ink="faint", weight=0.5)
    return Plot(x, y, (chance, *layers), words.plain("panel.roc"))


def overlaid(
    scenarios: Sequence[tuple[str, Groups]], span: tuple[float, float], quantities: Sequence[str], words: Words
) -> list[Plot]:
    """Draws a panel for each quantity (density, posterior, logit or roc), with a curve for each named scenario.

    The scale is logarithmic only if every scenario's is.
    """
    plainest = min((groups for _, groups in scenarios), key=lambda groups: groups.is_log)
    axes = {
        "density": Axis(words.plain("axis.total_density", is_log=plainest.is_log)),
        "posterior": Axis(words.plain("axis.chance"), _UNIT, "percent"),
        "logit": Axis(words.plain("axis.logit")),
    }
    limits = [logit_limit(groups, groups.turning_points(), groups.balance_point, span) for _, groups in scenarios]
    limit = max(filter(math.isfinite, limits), default=math.inf)

    def curve(quantity: str, groups: Groups) -> tuple[Floats, Floats]:
        x = curves.grid(groups, *span, is_log=plainest.is_log)
        if quantity == "roc":
            return curves.roc_curve(groups)
        if quantity == "density":
            return x, groups.density(x) * curves.per_unit_drawn(x, is_log=plainest.is_log)
        return x, curves.within(groups.logit(x), limit) if quantity == "logit" else logistic(groups.logit(x))

    def panel(quantity: str) -> Plot:
        layers = [
            marks.line(*curve(quantity, groups), ink=ink, dash=dash, label=name)
            for (name, groups), (ink, dash) in zip(scenarios, LINE_STYLES, strict=False)
        ]
        if quantity == "roc":
            labels = (words.with_auc(name, groups.auc) for name, groups in scenarios)
            return _roc_plot([replace(line, label=label) for line, label in zip(layers, labels, strict=False)], words)
        return Plot(_across(plainest, words, span), axes[quantity], tuple(layers), words.plain(f"overlay.{quantity}"))

    return [panel(quantity) for quantity in quantities]


def histogram(sample: Unlabelled, groups: Groups | None, words: Words) -> Plot:
    """Draws the fitted densities over the histogram, in rows per bar."""
    counts, edges = sample.histogram
    rows = sample.n * (edges[1] - edges[0])
    x = np.linspace(edges[0], edges[-1], 81)
    layers = [
        marks.boxes(edges[:-1], 0, edges[1:], counts, ink="faint"),
        marks.line(x, rows * sample.one_group.density(x), ink="muted", dash="dotted", label=words.plain("curve.one")),
    ]
    if groups:
        x = curves.grid(groups, edges[0], edges[-1], is_log=False)
        layers.append(marks.line(x, rows * groups.density(x), weight=0.5, label=words.plain("curve.sum")))
        for side, (group, share) in zip(SIDES, groups.weighted, strict=True):
            # Without its flat tails, so that its name is written beside its peak. The grid has a point at just 3.
            near = x[np.abs(x - group.mean) < 3.1 * group.sd]
            layers.append(marks.line(near, rows * share * group.density(near), **_group_style(side, words)))
    across, up = Axis(words.facts["axis"]), Axis(words.plain("axis.rows"))
    return Plot(across, up, tuple(layers), width=WIDE, height=240)
