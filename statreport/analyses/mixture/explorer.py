"""The five panels and the numbers beside them, with what their script needs."""

import math
from typing import Any, get_args

from statreport.analyses.mixture import charts, curves, scenario
from statreport.analyses.mixture.controls import controls_of, keyed_parts
from statreport.analyses.mixture.display import SIDES, line_text, position, ratio
from statreport.analyses.mixture.distributions import kind_of
from statreport.analyses.mixture.groups import LEAST_OVERLAP, LISTED_TAIL, NOTABLE_SHARE, Shape
from statreport.analyses.mixture.scenario import Scenario, logit_limit, point_at
from statreport.analyses.mixture.spec import SD_PER_MEAN
from statreport.document.blocks import Explorer, KeyNumber, KeyNumbers, Row, Table, Text
from statreport.document.exploring import explorer_of, slot
from statreport.document.wording import Words

_STUDY_SENTENCES = ("latest", "one_group", "several", "truth", "no_true_cutoff")
_STUDY_SLOTS = (
    *("number", "patients", "positives", "auc", "cutoff", "count"),
    *("trueArea", "trueCutoff", "leastArea", "mostArea", "leastCutoff", "mostCutoff"),
)


def explorer(result: Scenario, density_floor: float | None, words: Words) -> Explorer:
    phrases = {key: words.plain(f"shape.{key}") for key in get_args(Shape)} | {"none": words.plain("none")}
    separator = words.plain("list.next", before="|", item="|").strip("|")
    # Whoever sets the range sees all of it.
    limit = math.inf if density_floor else _logit_limit(result)
    figure = words.figure("panels", charts.five_panels(result, limit, words), floor=density_floor)
    live = (layer for panel in figure.panels for layer in panel.layers if layer.live)
    table = _readouts(result, phrases, separator, words)
    slots = {name: slot(name) for name in _STUDY_SLOTS}
    return explorer_of(
        "explorer",
        "mixture",
        controls_of(result, words),
        (_key_numbers(result, words), figure, words.section("numbers", [table], folded=True)),
        words.text("explorer.hint"),
        words,
        groups=[[(key, kind_of(part)) for key, part, _ in keyed_parts(result, side)] for side in SIDES],
        layers={layer.live: list(layer.data) for layer in live},
        areNormal=words.facts["are_normal"],
        isLog=result.scale == "log",
        floor=density_floor,
        rules=_rules(),
        phrases=phrases | {"separator": separator, "last": words.plain("list.last", before="|", item="|").strip("|")},
        leads={shape: [_moved_lead(shape, rising, words) for rising in (False, True)] for shape in get_args(Shape)},
        sides=[words.facts["the"][side] for side in SIDES],
        study={key: words.plain(f"study.{key}", **slots) for key in _STUDY_SENTENCES},
    )


def lead(result: Scenario, words: Words) -> Text:
    turns = words.facts["turns"] or [position(result.groups, turn) for turn in result.turns]
    said = {
        "turns": words.plain("turns", places=turns),
        "auc": result.auc,
        "wider": words.facts["the"][words.facts["wide"]],
    }
    return words.text(_lead_key(result.shape, words), **said)


def _moved_lead(shape: Shape, rising: bool, words: Words) -> Text:
    said = {name: slot(name) for name in ("auc", "wider", "prevalence")}
    return words.text(
        _lead_key(shape, words), rising=rising, turns=words.plain("turns", places=[slot("turns")]), **said
    )


def _lead_key(shape: Shape, words: Words) -> str:
    return f"{'lead' if words.facts['are_normal'] or shape == 'flat' else 'any.lead'}.{shape}"


def _logit_limit(result: Scenario) -> float:
    """Set by the turns in view. A skewed tail can flatten a logit that has none, so there the means set it."""
    low, high = result.plotted_range
    means = [] if result.logit else [group.mean for group, _ in result.groups.weighted]
    landmarks = [turn for turn in result.turns if low <= turn <= high] or means
    return logit_limit(result.groups, landmarks, result.cutoff.x, result.plotted_range)


def _rules() -> dict[str, Any]:
    return {
        "plottedSds": scenario.PLOTTED_SDS,
        "landmarkSds": scenario.LANDMARK_SDS,
        "leastLogitLimit": scenario.LEAST_LOGIT_LIMIT,
        "deepestLog": scenario.DEEPEST_LOG,
        "notableShare": NOTABLE_SHARE,
        "listedTail": LISTED_TAIL,
        "leastOverlap": LEAST_OVERLAP,
        "faintest": curves.FAINTEST,
        "sdPerMean": SD_PER_MEAN,
    }


def _key_numbers(result: Scenario, words: Words) -> KeyNumbers:
    at, x = result.cutoff, words.live("cutoff", result.cutoff.x)
    unit = words.cell(words.amount(0, words.facts["column"] or "").removeprefix("0"))
    rule, exactly = (words.text(f"key.{name}", x=(*x, *unit)) for name in ("at_cutoff", "at_value"))
    values = (("auc", result.auc, ()), ("sensitivity", at.sensitivity, rule), ("specificity", at.specificity, rule))
    keys = (*values, ("posterior", at.posterior, exactly))
    return KeyNumbers(tuple(KeyNumber(words.text(f"key.{key}"), words.live(key, value), on) for key, value, on in keys))


def _readouts(result: Scenario, phrases: dict[str, str], separator: str, words: Words) -> Table:
    cutoff, edges = result.cutoff, zip(("odds_left", "odds_right"), result.plotted_range, strict=True)
    parts = {
        "whole": {
            "auc": result.auc,
            "shape": phrases[result.shape],
            **({"logit": words.facts["logit"]} if result.logit else {}),
            "line": line_text(result, "\u00a0ln\u00a0x"),
            "turning_point": separator.join(position(result.groups, turn) for turn in result.turns) or phrases["none"],
            "crossings": separator.join(words.facts["crossings"]) or phrases["none"],
            **({name: ratio(point_at(result.groups, x).posterior_odds) for name, x in edges} if result.logit else {}),
        },
        "exactly": {
            "likelihood_ratio": ratio(cutoff.likelihood_ratio),
            "posterior_odds": ratio(cutoff.posterior_odds),
            "posterior": cutoff.posterior,
        },
        "at_least": {
            "sensitivity": cutoff.sensitivity,
            "specificity": cutoff.specificity,
            "lr_positive": ratio(cutoff.lr_positive),
            "lr_negative": ratio(cutoff.lr_negative),
        },
    }
    rows: list[Row] = []
    for part, values in parts.items():
        rows.append(words.row([words.text(f"readout.{part}", x=words.live("cutoff", cutoff.x)), ()], "heading"))
        rows += [words.row([words.text(f"readout.{k}"), words.live(k, v)], "indented") for k, v in values.items()]
    return words.table("readouts", ["quantity", "value"], rows)
