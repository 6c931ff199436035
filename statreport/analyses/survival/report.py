"""The sentences and key numbers of survival curves."""

import math
import re

from statreport.analyses.survival import tables
from statreport.analyses.survival.charts import MOST_BANDS, curves_plot
from statreport.analyses.survival.lesson import lesson
from statreport.analyses.survival.result import SurvivalCurves
from statreport.analyses.survival.spec import SurvivalSpec
from statreport.document import units
from statreport.document.blocks import KeyNumber
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter
from statreport.evaluation.groups import affirms, event_name, group_phrases
from statreport.stats.log_rank import PERMUTATIONS
from statreport.stats.survival_curves import FEWEST_FOR_MEAN

_MOST_WORDED = 3  # groups
# To be free of such an event is to survive.
_DEATH = re.compile(r"(all-cause )?(death|dead|died|deceased)( from any cause)?|(全|総)?死亡", re.IGNORECASE)


def report(spec: SurvivalSpec, result: SurvivalCurves, words: Words) -> Chapter:
    groups, unit = result.groups, words.unit(spec.time)
    known = [i for i in range(len(spec.at)) if not any(math.isnan(g.at[i].value.estimate) for g in groups)]
    medians = {group.name: group.median for group in groups if group.median}
    has_median = any(not math.isnan(median.estimate) for median in medians.values())
    event, names = event_name(spec.outcome, result.event, words), [group.name for group in groups]
    words = words.given(
        r=result,
        spec=spec,
        competes=bool(spec.competing),
        says_yes=affirms(spec.outcome, result.event, words),
        event_name=event,
        is_death=bool(_DEATH.fullmatch(event)) and not spec.competing,
        named=dict(zip(names, group_phrases(spec.by, names, words), strict=True)) if spec.by else {},
        several=len(groups) > 1,
        is_worded=len(groups) <= _MOST_WORDED,
        test=result.log_rank or result.gray,
        known=known,
        leads_with="reading" if known else "median" if has_median else "counts",
        has_median=has_median,
        medians={name: tables.median_in_words(median, unit, words) for name, median in medians.items()},
        follow_up=units.amount(tables.written(result.median_follow_up, words), unit),
        limit=spec.restricted_to and tables.moment(spec.restricted_to, spec, words),
        moments=[tables.moment(time, spec, words) for time in spec.at],
        has_bands=len(groups) <= MOST_BANDS,
        n_marked=sum(bool(group.course.censorings and group.n_censored) for group in groups),
        has_unmarked=any(group.course.censorings is None for group in groups),
        permutations=PERMUTATIONS,
        fewest_for_mean=FEWEST_FOR_MEAN,
    )
    figure = words.figure("curves", [curves_plot(spec, result, words)])
    return Chapter(
        title=words.text("title"),
        lead=words.text("lead"),
        key_numbers=_key_numbers(spec, result, known, words),
        body=[figure, *tables.tables(spec, result, words), *words.blocks("assumptions")],
        methods=words.blocks("methods"),
        results=words.blocks("results"),
        lesson=lesson(spec, result.working, words) if result.working else (),
        main=("curves", "groups", "readings"),
    )


def _key_numbers(spec: SurvivalSpec, result: SurvivalCurves, known: list[int], words: Words) -> list[KeyNumber]:
    keys, unit = [], words.unit(spec.time)
    for group in result.groups if len(result.groups) <= _MOST_WORDED else ():
        if known:
            keys.append(words.key_number("reading", group.at[known[0]].value, group=group))
        elif group.median and words.facts["has_median"]:
            estimate, bounds = tables.median_parts(group.median, words)
            detail = words.text("bounds", bounds=bounds) if bounds else ()
            keys.append(words.key_number("median", units.amount(estimate, unit), detail, group=group))
    if (test := result.log_rank or result.gray) and test.is_dependable:
        keys.append(words.key_number("test", test.p))
    keys.append(words.key_number("events", result.n_events, words.text("among")))
    if not math.isnan(result.median_follow_up):
        keys.append(words.key_number("follow_up", words.facts["follow_up"], words.text("nearest")))
    return keys
