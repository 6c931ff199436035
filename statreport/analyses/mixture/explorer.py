"""The five panels and the numbers beside them, with the controls that move them."""

from typing import get_args

from statreport.analyses.mixture import best_line, charts
from statreport.analyses.mixture.display import SIDES, position, ratio
from statreport.analyses.mixture.groups import REAL_SHARE, Shape
from statreport.analyses.mixture.scenario import DEFAULT_REACH, LANDMARK_REACH, Scenario, decimals_of
from statreport.document import Control, Explorer, Row, Table
from statreport.wording import Words

_PREVALENCE_STEPS = tuple(10.0**-places for places in range(2, 10))


def explorer(result: Scenario, density_floor: float | None, words: Words) -> Explorer:
    phrases = {key: words.plain(f"shape.{key}") for key in get_args(Shape)} | {"none": words.plain("none")}
    separator = words.plain("list.next", before="|", item="|").strip("|")
    figure = words.figure("panels", charts.five_panels(result, words), floor=density_floor)
    return Explorer(
        id=words.id("explorer"),
        model="mixture",
        controls=_controls(result, words),
        blocks=(figure, _readouts(result, phrases, separator, words)),
        hint=words.text("explorer.hint"),
        constants={
            "floor": density_floor,
            "reach": DEFAULT_REACH,
            "landmarkReach": LANDMARK_REACH,
            "realShare": REAL_SHARE,
            "farApart": best_line.FAR_APART,
            "nodes": best_line.NODES.tolist(),
            "weights": best_line.WEIGHTS.tolist(),
            "phrases": phrases,
            "separator": separator,
        },
    )


def _controls(result: Scenario, words: Words) -> tuple[Control, ...]:
    decimals = decimals_of(result.groups)
    step, widest = 10.0**-decimals, max(result.negative.sd, result.positive.sd)
    means = (result.negative.mean, result.positive.mean)
    prevalence = float(result.prevalence)
    finest = next((s for s in _PREVALENCE_STEPS if s <= min(prevalence, 1 - prevalence)), _PREVALENCE_STEPS[-1])

    def control(key: str, label: str, value: float, low: float, high: float) -> Control:
        ends = min(round(low, decimals), value), max(round(high, decimals), value)
        return Control(key, label, float(value), *ends, step)

    controls = []
    for side in SIDES:
        group, name = getattr(result, side), words.facts["names"][side]
        mean_label, sd_label = (words.plain(f"control.{key}", name=name) for key in ("mean", "sd"))
        controls.append(
            control(f"{side}_mean", mean_label, group.mean, min(means) - 3 * widest, max(means) + 3 * widest)
        )
        controls.append(control(f"{side}_sd", sd_label, group.sd, step, 3 * widest))
    ends = min(finest, prevalence), max(1 - finest, prevalence)
    controls.append(Control("prevalence", words.plain("control.prevalence"), prevalence, *ends, finest))
    low, high = result.plotted_range
    controls.append(control("cutoff", words.plain("control.cutoff"), result.cutoff.x, low - widest, high + widest))
    return tuple(controls)


def _readouts(result: Scenario, phrases: dict[str, str], separator: str, words: Words) -> Table:
    cutoff, turn = result.cutoff, result.turning_point
    parts = {
        "whole": {
            "auc": result.auc,
            "shape": phrases[result.shape],
            "logit": words.facts["logit"],
            "line": words.facts["line"],
            "turning_point": phrases["none"] if turn is None else position(result.groups, turn),
            "crossings": separator.join(words.facts["crossings"]) or phrases["none"],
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
