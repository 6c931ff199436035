"""What a test means at a reader's own prevalence, as the parts of an explorer."""

import math
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from scipy import special

from statreport.document import formatting
from statreport.document.blocks import Control, Figure, KeyNumber, Section, Table, Text
from statreport.document.exploring import in_percent, live_key, percent_control, slot
from statreport.document.wording import Words
from statreport.evaluation import predictive_charts as charts
from statreport.evaluation.predictive_values import AccuracyInUse
from statreport.stats.accuracy import Accuracy, complement
from statreport.stats.distributions import critical_value

_MOST_DECIMALS = 4
_KEYS = ("sensitivity", "specificity", "ppv", "npv")


def prevalence_control(test: AccuracyInUse, words: Words) -> Control:
    return percent_control("prevalence", words.plain("control.prevalence"), test.prevalence, 0.1, _shown(test, words))


def prevalence_constants(
    test: AccuracyInUse, reported: Sequence[tuple[float | None, Accuracy]], words: Words, cutoff: float | None = None
) -> dict[str, Any]:
    """What scripts/cutoff.js needs besides the counts. `reported` has the report's own cutoffs, with their accuracy."""
    start = {"percentage": in_percent(test.prevalence), "prevalence": float(test.prevalence), "cutoff": cutoff}
    return {
        "start": start | {"shown": _shown(test, words), "isStated": words.facts["stated"]},
        "reported": [
            {"cutoff": at, "measures": {name: [v.estimate, v.low, v.high] for name, v in found.measures.items()}}
            for at, found in reported
        ],
        "interval": {
            "z": critical_value(words.confidence),
            "poisson": special.gammaincinv([1, 2], 1 - words.confidence).tolist(),
            "labelled": words.plain("interval_at_cutoff.labelled", bounds=slot("bounds")),
            "lacking": words.plain("interval_at_cutoff.lacking"),
        },
        "fagan": {"x": charts.FAGAN_X, "limit": charts.FAGAN_LIMIT},
        "prevalences": charts.CURVE_PREVALENCES.tolist(),
    }


def live_keys(test: AccuracyInUse, words: Words, names: Sequence[str] = _KEYS) -> list[KeyNumber]:
    return [live_key(words.key_number(name, test.accuracy.measures[name]), name) for name in names]


def prevalence_figure(test: AccuracyInUse, words: Words) -> Figure:
    panels = [charts.predictive_panel(test, words), charts.fagan_panel(test, words)]
    ratios = test.accuracy.lr_positive, test.accuracy.lr_negative
    lineless = any(not 0 < ratio.estimate < math.inf for ratio in ratios)
    return words.figure("prevalence", panels, live=live_numbers(test, words), test=test, lineless=lineless)


def live_numbers(test: AccuracyInUse, words: Words) -> dict[str, Text]:
    numbers = {**_printed(test), "prevalence": _shown(test, words)}
    return {name: words.live(name, value) for name, value in numbers.items()}


def across_prevalence(test: AccuracyInUse, words: Words, /, **facts: Any) -> Section:
    rows = [[f"{formatting.exact(100 * at.prevalence)}%", at.ppv, at.npv] for at in test.predictive_values]
    table = words.table("predictive-values", ["prevalence", "ppv", "npv"], rows, **facts)
    return words.section("across-prevalence", [table], folded=True)


def per_thousand(test: AccuracyInUse, words: Words) -> Table:
    live = live_numbers(test, words)
    # Whole people, unless the smaller group would then be fewer than ten.
    smaller = 1000 * min(test.prevalence, 1 - test.prevalence)
    decimals = min(max(1 - math.floor(math.log10(smaller)), 0), _MOST_DECIMALS)
    cell = {k: words.live(f"expected_{k}", formatting.fixed(v, decimals)) for k, v in asdict(test.per_thousand).items()}
    rows = [
        [words.text("result.positive"), cell["tp"], cell["fp"], live["ppv"]],
        [words.text("result.negative"), cell["fn"], cell["tn"], live["npv"]],
    ]
    header = ["result", "positive_group", "negative_group", "predictive_value"]
    return words.table("per-thousand", header, rows, live=live)


def _printed(test: AccuracyInUse) -> dict[str, str]:
    """Rounded as they are beside their intervals, so that a number reads alike in a caption and in a table."""
    estimates = test.accuracy.measures | {"after_negative": complement(test.accuracy.npv)}
    return {name: formatting.parts(value).estimate for name, value in estimates.items()}


def _shown(test: AccuracyInUse, words: Words) -> str:
    """The prevalence, alike in its box and in the captions."""
    return (
        f"{formatting.exact(in_percent(test.prevalence))}%"
        if words.facts["stated"]
        else formatting.percent(test.prevalence)
    )
