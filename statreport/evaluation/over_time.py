"""The area under the ROC curve for an event by each of several times."""

import math
from dataclasses import dataclass

import numpy as np

from statreport.results import AreaWithError, Exact
from statreport.stats.arrays import Floats
from statreport.stats.censoring import Censoring, censoring_at, error_of
from statreport.stats.histogram import multiples, round_step
from statreport.stats.roc import AreaInterval, area_interval
from statreport.system.threads import each

FEWEST_AT_A_TIME = 10  # cases by then, and rows followed beyond it
_TIMES = 12


@dataclass(frozen=True)
class AreaAtTime:
    time: Exact
    auc: AreaWithError


def areas_over_time(
    censoring: Censoring, scores: Floats, confidence: float, method: AreaInterval = "auto"
) -> tuple[AreaAtTime, ...]:
    """At the horizon and at round times, which are nobody's own. It is empty if only the horizon has enough rows."""
    table, order = censoring.rows.table, np.argsort(censoring.rows.end)
    # In the order of time, the rows read each curve from end to end, which is faster than to and fro.
    rows, patients = censoring.rows[order], None if censoring.patients is None else censoring.patients[order]
    cases, followed = table.events.cumsum(), np.append(table.at_risk[1:], 0)
    usable = np.flatnonzero((cases >= FEWEST_AT_A_TIME) & (followed >= FEWEST_AT_A_TIME))
    if not len(usable) or not (last := float(rows.times[usable[-1]])):
        return ()
    step = round_step(last / _TIMES)
    grid = multiples(step, 1, math.floor(last / step)).tolist()
    times = sorted({censoring.horizon, *(time for time in grid if rows.reached(time) > usable[0])})
    values, levels = np.unique(scores[order], return_inverse=True)

    def at(time: float) -> AreaAtTime:
        then = censoring_at(rows, time, patients)
        area, influences = then.area(levels, values)
        return AreaAtTime(Exact(time), area_interval(area, error_of(influences), then.units, confidence, method))

    return tuple(each(at, times, len(rows), "Finding areas over time")) if times[1:] else ()
