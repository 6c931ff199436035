"""The controls of a scenario, and the sentence that tells their values."""

import math
from collections.abc import Iterator

from statreport.analyses.mixture.display import SIDES, Side, given_percent
from statreport.analyses.mixture.distributions import GroupDistribution, kind_of
from statreport.analyses.mixture.scenario import Scenario, decimals_of
from statreport.analyses.mixture.spec import LARGEST
from statreport.document.blocks import Control, Text
from statreport.document.exploring import percent_control
from statreport.document.wording import Words

USUAL_PATIENTS, MOST_PATIENTS, MOST_STUDIES = 100, 5000, 1000
# What may be typed lies within this many times the sliders' own reach, where the script's grid holds its digits.
_TYPED_REACH = 1000
_LOG_REACH = 30


def keyed_parts(result: Scenario, side: Side) -> list[tuple[str, GroupDistribution, float]]:
    """A group's parts with their shares, each under the name with which its controls begin."""
    parts = getattr(result, side).components
    return [(f"{side}_{number}" if parts[1:] else side, part, share) for number, (part, share) in enumerate(parts, 1)]


def controls_of(result: Scenario, words: Words) -> list[Control]:
    prevalence, (low, high) = float(result.prevalence), result.plotted_range
    # The steps are finer for a condition that is rare, or nearly universal.
    step = 10.0 ** min(max(math.floor(math.log10(100 * min(prevalence, 1 - prevalence))), -7), 0)
    spare = 0 if result.scale == "log" else _widest(result)
    return [
        *(control for side in SIDES for control in _of_group(result, side, words)),
        percent_control("prevalence", words.plain("control.prevalence"), prevalence, step, words.facts["prevalence"]),
        _slider(result, "cutoff", words.plain("control.cutoff"), result.cutoff.x, (low - spare, high + spare)),
        Control("patients", words.plain("control.patients"), USUAL_PATIENTS, 10, MOST_PATIENTS, 1, "count"),
        Control("studies", words.plain("control.studies"), 0, 0, MOST_STUDIES, 1, "button"),
    ]


def setting(result: Scenario, words: Words) -> Text:
    """Describes both groups, in numbers that follow the controls."""
    described = {}
    for side in SIDES:
        parts = [
            {"kind": kind_of(part), "share": words.live(f"{key}_share", given_percent(share))}
            | {
                name: words.live(f"{key}_{name}", words.facts["parameter"](getattr(part, name)))
                for name in ("mean", "sd")
            }
            for key, part, share in keyed_parts(result, side)
        ]
        described[side] = words.text("described.group", parts=parts)
    return words.text("setting", described=described, prevalence=words.live("prevalence", words.facts["prevalence"]))


def _of_group(result: Scenario, side: Side, words: Words) -> Iterator[Control]:
    parts, widest = keyed_parts(result, side), _widest(result)
    means = [part.mean for group, _ in result.groups.weighted for part, _ in group.components]
    for number, (key, part, share) in enumerate(parts, 1):
        named = words.given(name=words.facts["names"][side], part=number if parts[1:] else None)
        reach = {"mean": (min(means) - 3 * widest, max(means) + 3 * widest), "sd": (0.0, 3 * widest)}
        for name, value in (("mean", part.mean), ("sd", part.sd)):
            ends = (value / _LOG_REACH, value * _LOG_REACH) if result.scale == "log" else reach[name]
            label, shown = named.plain(f"control.{name}"), words.facts["parameter"](value)
            yield _slider(
                result, f"{key}_{name}", label, value, ends, shown, is_positive=name == "sd" or part.is_positive
            )
        # The last part has what the others leave.
        if number < len(parts):
            yield percent_control(f"{key}_share", named.plain("control.share"), share, 1)


def _slider(
    result: Scenario,
    key: str,
    label: str,
    value: float,
    ends: tuple[float, float],
    shown: str = "",
    *,
    is_positive: bool = False,
) -> Control:
    if result.scale == "log":
        low, high = (float(f"{end:.2g}") for end in ends)
        limits = (_tidy(low / _TYPED_REACH), _tidy(high * _TYPED_REACH))
        return Control(key, label, float(value), min(low, value), max(high, value), low, "log", limits)
    decimals = max(decimals_of(result.groups, group.mean) for group, _ in result.groups.weighted)
    step, reach = 10.0**-decimals, float(f"{_TYPED_REACH * (ends[1] - ends[0]):.0e}")
    low, high = max(round(ends[0], decimals), step if is_positive else -LARGEST), round(ends[1], decimals)
    limits = (min(_tidy(step / _TYPED_REACH), value) if is_positive else _tidy(low - reach), _tidy(high + reach))
    # A box for a number takes neither the minus sign nor the commas of a sentence.
    typed = "" if "×" in shown else shown.replace("−", "-").replace(",", "")
    return Control(key, label, float(value), min(low, value), max(high, value), step, "linear", limits, typed)


def _tidy(limit: float) -> float:
    """Drops the rounding error that a box would show if its value came to this limit."""
    return float(f"{limit:.15g}")


def _widest(result: Scenario) -> float:
    return max(part.sd for group, _ in result.groups.weighted for part, _ in group.components)
