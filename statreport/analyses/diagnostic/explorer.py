"""A marker's panels and 2×2 table, with the controls that move its cutoff and the prevalence."""

import math
from typing import Any

import numpy as np

from statreport.analyses.diagnostic import charts
from statreport.analyses.diagnostic.marker import ExplorerStart, Marker
from statreport.document.blocks import Block, Control, Explorer, KeyNumbers
from statreport.document.exploring import explorer_of, slot
from statreport.document.wording import Words
from statreport.evaluation import predictive_blocks as blocks
from statreport.evaluation.accuracy_tables import counts_table
from statreport.stats.arrays import Numbers


def explorer(marker: Marker, start: ExplorerStart, words: Words, *, all_panels: bool, nomogram: bool) -> Explorer:
    test, positions, is_lower = start.in_use, start.positions, marker.direction == "lower"
    live = {**blocks.live_numbers(test, words), "cutoff": words.live("cutoff", start.threshold)}
    # The number moves, so its unit is written as for any number but 1.
    threshold = (*live["cutoff"], *words.cell(words.amount(0, marker.name).removeprefix("0")))
    side = f"region.{'at_most' if is_lower else 'at_least'}"
    rule = words.text("named_rule", name=marker.name, region=words.text(side, value=threshold))
    words = words.given(marker=marker, live=live, test=test, start=start.threshold, threshold=threshold)
    panels = charts.explorer_panels(marker, start, words, all_panels=all_panels)
    beyond = words.text("beyond_axis", count=marker.curves.histogram.beyond)
    figure = words.figure("distribution", panels, all_panels=all_panels, beyond=beyond)
    counts = [] if marker.horizon else [counts_table(test.accuracy, words, live=True, rule=rule)]
    more: list[Block] = [
        *counts,
        blocks.per_thousand(test, words),
        *([blocks.prevalence_figure(test, words)] if nomogram else []),
    ]
    shown: list[Block] = [
        KeyNumbers(tuple(blocks.live_keys(test, words))),
        figure,
        words.section("consequences", more, folded=True),
    ]
    reported = [(float(start.threshold), test.accuracy)]
    reported += [(float(c.threshold), c.accuracy) for c in marker.found if c.threshold is not None and not c.limit]
    cutoff, histogram = _cutoff_control(marker, start, words), marker.curves.histogram
    return explorer_of(
        "explorer",
        "cutoff",
        (cutoff, blocks.prevalence_control(test, words)),
        shown,
        words.text("hint", complete=positions.complete),
        words,
        **blocks.prevalence_constants(test, reported, words, float(start.threshold)),
        sign=-1 if is_lower else 1,
        thresholds=positions.thresholds.tolist(),
        positives=_at_each(positions.tp, test.accuracy.tp + test.accuracy.fn),
        negatives=_at_each(positions.fp, test.accuracy.fp + test.accuracy.tn),
        complete=positions.complete,
        areIndependent=not (marker.horizon or marker.n_patients),
        logPlaces=[histogram.drawn_at(0), histogram.drawn_at(math.ulp(0))] if cutoff.kind == "log" else None,
        finding=_finding(words.plain(side, value=words.amount(slot("cutoff"), marker.name)), words),
    )


def is_followed(words: Words) -> bool:
    """Whether the chapter leads with the accuracy that its explorer shows, as that of one marker in one set does."""
    spec = words.facts["spec"]
    return len(spec.markers) == 1 and not spec.validate_on


def _cutoff_control(marker: Marker, start: ExplorerStart, words: Words) -> Control:
    low, high, step = map(float, start.positions.slider)
    least, most = map(float, start.known_range)
    label = words.plain("control.cutoff")
    return Control("cutoff", label, float(start.threshold), low, high, step, marker.scale, (least, most))


def _at_each(counts: Numbers, total: float) -> list[float]:
    """Of a group's counts at or above each threshold, the count below them all and then that from each to the next."""
    steps = -np.diff(counts, prepend=total, append=0)
    # Weights are rounded far below what a percentage shows, and what is left of a subtraction becomes 0.
    return [float(f"{round(step, 6):.7g}") for step in steps] if steps.dtype.kind == "f" else steps.tolist()


def _finding(region: str, words: Words) -> dict[str, Any]:
    """The lead and key numbers at a cutoff of the reader's own."""
    if not is_followed(words):
        return {}
    measures = {name: slot(name) for name in ("sensitivity", "specificity", "sensitivity_detail", "specificity_detail")}
    keys = {f"lead_{name}": words.cell(value) for name, value in (measures | {"cutoff": region}).items()}
    lead = words.text("lead.one", moved=measures | {"region": region})
    return keys | {"lead_cutoff_detail": words.text("origin.moved"), "lead": lead}
