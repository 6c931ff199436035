"""The section in which a reader applies a model to a patient: a calculator and a nomogram."""

import math
import re
from dataclasses import replace
from typing import Any

import numpy as np

from statreport.document import formatting
from statreport.document.blocks import Block, Explorer, KeyNumber, KeyNumbers, Paragraph
from statreport.document.exploring import interval_phrases
from statreport.models.equation import as_predictions
from statreport.models.nomogram import MOST_AXES, MOST_LEVELS, Nomogram, nomogram_of
from statreport.models.nomogram_charts import FAINTEST_RISK, nomogram_plot
from statreport.models.serialised import serialised
from statreport.models.use import ModelUse
from statreport.models.view import ModelView

MOST_COEFFICIENTS = 150  # the page holds their covariance
_LAST_BRACKET = re.compile(r"\s*[(（][^(（]*%[^(（]*[)）]$")


def calculator_blocks(view: ModelView) -> list[Block]:
    """The section `using`, with the explorer `calculator` and the figure `nomogram`, if the spec wants them."""
    if (use := view.model.use) is None:
        return []
    # The family names what it predicts in its table of predictions, with "(95% CI)" after the name.
    heading = _LAST_BRACKET.sub("", view.words.plain(f"column.{use.equation.name}"))
    words = replace(view.words, names=("calculator", *view.words.names)).given(equation=use.equation)
    view = replace(view, model=replace(view.model, layout=use.layout), words=words)
    predicted = words.plain("calculator.predicted", heading=heading)
    if len(use.layout.products) > MOST_COEFFICIENTS:
        return [words.section("using", words.blocks("calculator.too_large", most=MOST_COEFFICIENTS))]
    # One predictor has no points to add up.
    nomogram = _nomogram(use, view, predicted) if len(use.layout.variables) > 1 else []
    return [words.section("using", [_explorer(use, view, predicted), *nomogram])]


def _explorer(use: ModelUse, view: ModelView, predicted: str) -> Explorer:
    """Without scripts, it gives the prediction for the typical patient."""
    words, equation = view.words, use.equation
    if equation.has_plain_intervals:
        intervals = equation.intervals({name: np.array([at]) for name, at in use.typical.items()}, words.confidence)
    else:
        intervals = {equation.name: np.array([equation.response(use.linear({})), [math.nan], [math.nan]])}
    value, *individual = as_predictions(intervals)[0].values()
    interval = words.text("calculator.interval", bounds=words.live("bounds", words.bounds(value)))
    estimate = words.live("estimate", formatting.parts(value).estimate)
    keys = [KeyNumber(words.cell(predicted), estimate, interval if equation.has_plain_intervals else ())]
    weighted = bool(getattr(view.spec, "weights", None))
    keys += (
        KeyNumber(words.text("calculator.individual", weighted=weighted), words.live("individual", words.bounds(one)))
        for one in individual
    )
    setting = words.plain("term.setting", setting=view.setting(use.typical), outside=False)
    note = words.text("calculator.note", setting=words.live("setting", setting))
    constants = {
        "equation": serialised(use, words.confidence),
        "fields": [_field(use, view, name) for name in use.layout.variables],
        "groups": [_group(use, view, group) for group in use.groups()],
        "words": {
            "name": words.plain("calculator.name"),
            "comma": words.plain("term.setting", setting=["a", "b"], outside=False)[1:-1],
            **interval_phrases(words),
            "remote": words.plain("calculator.remote"),
            "endless": words.plain("calculator.endless"),
            "against": words.plain("calculator.against", setting=setting),
        },
    }
    blocks = (KeyNumbers(tuple(keys)), Paragraph(note, "note"))
    return Explorer(words.id("calculator"), "calculator", (), blocks, words.text("calculator.hint"), constants)


def _field(use: ModelUse, view: ModelView, column: str) -> dict[str, Any]:
    words, variable = view.words.given(column=column), use.layout.variables[column]
    field: dict[str, Any] = {"label": words.with_unit(column), "start": use.typical[column]}
    is_amount = any(p.column == column and p.categorical is False for p in view.spec.predictors)
    if variable.levels or (variable.two_valued and not is_amount):
        values = range(len(variable.levels)) or use.ranges[column]
        options = [[value, view.value_label(column, value)] for value in values]
        return field | {"options": options, "settings": [view.setting({column: value})[0] for value in values]}
    transform, (low, high) = use.transform_of(column), use.ranges[column]
    return field | {
        "name": words.label(column),
        "units": [words.amount(number, column)[1:] for number in "12"],  # what follows 1, and any other number
        "range": [low, high],
        "transform": transform,
        "empty": words.plain("calculator.empty"),
        "impossible": words.plain("calculator.impossible", transform=transform) if transform else "",
        "outside": words.plain("calculator.outside", low=formatting.about(low), high=formatting.about(high)),
    }


def _group(use: ModelUse, view: ModelView, group: list[str]) -> dict[str, Any]:
    label = view.words.plain("calculator.group", names=list(map(view.words.label, group)))
    return {"label": label, "columns": list(map(list(use.layout.variables).index, group))}


def _nomogram(use: ModelUse, view: ModelView, predicted: str) -> list[Block]:
    words, found = view.words, nomogram_of(use)
    if not isinstance(found, Nomogram):
        return words.blocks("nomogram.none", obstacle=found, most_axes=MOST_AXES, most_levels=MOST_LEVELS)
    reach: dict[str, list[float]] = {}
    for axis in found.axes:
        reach.setdefault(axis.column, []).extend(found.points(axis, axis.values).tolist())
    ends = use.equation.response(found.at_zero + found.per_point * np.array([0, found.most]))
    facts = {
        "predicted": predicted,
        "reaches": [(column, round(max(points))) for column, points in reach.items()],
        "has_parts": any(axis.is_part for axis in found.axes),
        "has_partners": any(axis.partners for axis in found.axes),
        "is_cut": use.equation.name == "risk" and not FAINTEST_RISK <= ends[0] <= ends[1] <= 1 - FAINTEST_RISK,
    }
    return [words.figure("nomogram", [nomogram_plot(found, view, predicted)], **facts)]
