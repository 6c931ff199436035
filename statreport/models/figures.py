"""The figures that every model's report has."""

import numpy as np

from statreport.charts import marks
from statreport.charts.forest import ForestRow, forest
from statreport.charts.plot import HALF, LINE_STYLES, WIDE, Axis, Layer, Plot
from statreport.document.blocks import Block, Figure
from statreport.document.formatting import number
from statreport.models.calculator_blocks import calculator_blocks
from statreport.models.effects import EffectPanel, Effects, Predicted, is_discrete
from statreport.models.missing_blocks import imputation_blocks
from statreport.models.tables import coefficient_table, prediction_table
from statreport.models.unadjusted_blocks import paired_rows, paired_table
from statreport.models.view import ModelView
from statreport.results import Estimate, Ratio
from statreport.spec.predictors import ModelKeys
from statreport.stats.arrays import Floats

MOST_FOREST_ROWS = 24


def ratio_blocks(view: ModelView) -> list[Block]:
    """The tables and figures of a model whose effects are ratios, in the order in which a report has them."""
    return [*estimate_blocks(view), *effect_figure(view), *prediction_table(view), *calculator_blocks(view)]


def main_estimates(view: ModelView) -> tuple[str, ...]:
    """The parts that a paper prints of a model: its table, and the forest plot of several ratios or else its curves."""
    has_forest = view.ratio and (len(view.contrasts()) > 1 or view.spec.unadjusted)
    return ("coefficients", "forest" if has_forest else "effects", *asked_for(view.spec))


def asked_for(spec: ModelKeys) -> list[str]:
    """The parts that are there only because the spec asked for just them."""
    return ["predictions"] * bool(spec.predict) + ["calculator"] * bool(spec.calculator)


def estimate_blocks(view: ModelView) -> list[Block]:
    """The table `coefficients` and the figure `forest`, and then the account of any imputation."""
    if view.spec.unadjusted:
        return [paired_table(view), *_forest_figure(view, paired_rows(view)), *imputation_blocks(view)]
    rows = [[ForestRow(c.label, c.value, view.words.brief(c.value))] for c in view.contrasts()]
    return [coefficient_table(view), *_forest_figure(view, rows), *imputation_blocks(view)]


def _forest_figure(view: ModelView, effects: list[list[ForestRow]]) -> list[Figure]:
    """There is none unless two or more estimates can be read alone."""
    rows = [row for effect in effects[:MOST_FOREST_ROWS] for row in effect]
    if len(rows) < 2:
        return []
    facts = {
        "shown": min(len(effects), MOST_FOREST_ROWS),
        "total": len(effects),
        "per_unit": any(c.is_per_unit for c in view.contrasts()),
        "several": len(view.layout.variables) > 1,
        "paired": view.spec.unadjusted,
    }
    measure = view.words.plain("axis.forest")
    plot = forest(rows, measure, float(view.ratio), heads=view.words.heads("term", measure if view.ratio else ""))
    return [view.words.figure("forest", [plot], rows=rows, **facts)]


def effect_figure(view: ModelView) -> list[Figure]:
    """Its id is `effects`. There is none unless a term needs more than one number to describe it."""
    effects = view.model.effects
    if not effects.panels:
        return []
    width = WIDE if len(effects.panels) == 1 else HALF
    panels = [_effect_plot(view, effect, effects, width) for effect in effects.panels]
    always_shown = set.intersection(*({effect.column, effect.moderator} for effect in effects.panels))
    # A ratio depends on another predictor only through an interaction that its panel does not show.
    depends = not view.ratio or sum(len(term) - 1 for term in view.layout.terms) > 1
    held = view.setting({name: value for name, value in effects.held.items() if depends and name not in always_shown})
    spans = [_span(view, effect) for effect in effects.panels]
    shown = dict.fromkeys(name for effect in effects.panels for name in (effect.column, effect.moderator) if name)
    columns, split = list(map(view.words.label, shown)), any(effect.moderator for effect in effects.panels)
    facts = {"held": held, "spans": spans, "columns": columns, "split": split, "complete": effects.complete}
    return [view.words.figure("effects", panels, **facts)]


def _shown(view: ModelView, curve: Predicted) -> Floats:
    """The estimate and the ends of its interval, as three rows."""
    return np.exp(np.clip(curve, -600, 600)) if view.ratio else np.array(curve)


def _effect_plot(view: ModelView, effect: EffectPanel, effects: Effects, width: int) -> Plot:
    words, variable = view.words, view.layout.variables[effect.column]
    origin = view.amount(effect.column, 0 if variable.levels else effects.held[effect.column])
    measure = words.plain("axis.effect", origin=origin)
    if is_discrete(variable):
        rows, heads = _effect_rows(view, effect), words.heads("level")
        return forest(rows, measure, 1.0 if view.ratio else None, title=words.with_unit(effect.column), heads=heads)
    bands: list[Layer] = [marks.horizontal(1)] if view.ratio else []
    lines = []
    for (value, curve), (ink, dash) in zip(effect.curves.items(), LINE_STYLES, strict=False):
        estimate, low, high = _shown(view, curve)
        label = view.setting({effect.moderator: value})[0] if effect.moderator else ""
        bands.append(marks.band(effect.x, low, high, ink=ink))
        lines.append(marks.line(effect.x, estimate, ink=ink, dash=dash, label=label))
    title = words.label(effect.column) if len(effects.panels) > 1 else ""
    y = Axis(measure, scale="log" if view.ratio else "linear")
    return Plot(Axis(words.with_unit(effect.column)), y, (*bands, *lines), title, width)


def _effect_rows(view: ModelView, effect: EffectPanel) -> list[ForestRow]:
    rows = []
    for value, curve in effect.curves.items():
        for x, three in zip(effect.x.tolist(), _shown(view, curve).T.tolist(), strict=True):
            name = view.value_label(effect.column, x)
            if effect.moderator:
                name = view.words.plain("term.within", name=name, setting=view.setting({effect.moderator: value})[0])
            estimate = Ratio(*three) if view.ratio else Estimate(*three)
            is_reference = view.ratio and three == [1, 1, 1]
            shown = view.words.plain("term.reference") if is_reference else view.words.brief(estimate)
            rows.append(ForestRow(name, estimate, shown))
    return rows


def _span(view: ModelView, effect: EffectPanel) -> tuple[str, str, str]:
    estimates = np.concatenate([_shown(view, curve)[0] for curve in effect.curves.values()])
    return effect.column, number(float(np.fmin.reduce(estimates))), number(float(np.fmax.reduce(estimates)))
