"""The cells of one characteristic's line. Across a line, all numbers have the same decimals."""

import math
from collections.abc import Callable, Sequence

from statreport import formatting
from statreport.analyses.describe.compute import Counted, Measured
from statreport.document import Text
from statreport.wording import Words

_MOST_DECIMALS = 6


def means(summaries: Sequence[Measured], words: Words) -> list[Text]:
    overall = summaries[0]
    shown = _rounding(overall.sd, overall.mean, [value for s in summaries for value in (s.mean, s.sd)])
    return [words.text("cell.mean", mean=shown(s.mean), sd=shown(s.sd)) if s.n else words.cell(None) for s in summaries]


def medians(summaries: Sequence[Measured], words: Words) -> list[Text]:
    overall = summaries[0]
    values = [value for s in summaries for value in (s.q1, s.median, s.q3)]
    shown = _rounding(overall.q3 - overall.q1 or overall.sd, overall.median, values)

    def cell(s: Measured) -> Text:
        low, high = shown(s.q1), shown(s.q3)
        between = words.plain("interval.word" if {"−", "×"} & {*low, *high} else "interval.dash", low=low, high=high)
        return words.text("interval.brief", estimate=shown(s.median), bounds=between)

    return [cell(s) if s.n else words.cell(None) for s in summaries]


def counts(summaries: Sequence[Counted], position: int, words: Words) -> list[Text]:
    return [words.text("cell.count", level=s.levels[position]) if s.n else words.cell(None) for s in summaries]


def _rounding(spread: float, centre: float, values: Sequence[float]) -> Callable[[float], str]:
    """Three digits of the spread or of the centre, whichever is finer, or fewer where those are exact."""
    if not spread > 0:
        return formatting.exact
    # A centre near zero says nothing of the precision, so it adds two decimals at most.
    finest = min(spread, max(abs(centre), spread / 100)) if abs(centre) > spread / 1000 else spread
    decimals = max(0, 2 - math.floor(math.log10(finest)))
    if decimals > _MOST_DECIMALS or abs(centre) + spread >= 1e15:
        digits = 3 + min(12, math.floor(math.log10(max(abs(centre) / spread, 1))))
        return lambda value: formatting.number(value, digits if abs(value - centre) < abs(value) else 3)
    defined = [value for value in values if not math.isnan(value)]
    enough = (d for d in range(decimals) if all(math.isclose(round(v, d), v, rel_tol=1e-14) for v in defined))
    decimals = next(enough, decimals)
    return lambda value: formatting.fixed(value, decimals)
