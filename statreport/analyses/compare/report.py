"""A comparison in words: the size of the difference first, then the data behind it."""

import math
from collections.abc import Iterator
from typing import Literal

from statreport.analyses.compare import charts, tables
from statreport.analyses.compare.result import Compared, GroupDifference, Measure
from statreport.analyses.compare.spec import CompareSpec
from statreport.document.blocks import Block, KeyNumber, Text
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter
from statreport.evaluation.groups import affirms, event_name, group_phrases, says_yes, tells_presence
from statreport.stats.distributions import critical_value

_MOST_NAMED = 3
_SHOWN = ("standard", "uneven")


def report(spec: CompareSpec, result: Compared, words: Words) -> Chapter:
    names = [words.label(group.name) if spec.paired else group.name for group in result.groups]
    words = _with_facts(spec, result, names, words)
    first, measure = result.comparisons[0], result.measure
    stated = [_stated(found, measure, words) for found in result.comparisons]
    estimates = sorted((found.value(measure) for found in result.comparisons), key=lambda value: value.estimate)
    words = words.given(
        differences=words.text("differences", stated=stated, direction=_direction(result, words)),
        is_long=len(stated) > _MOST_NAMED,
        extremes=(estimates[0], estimates[-1]),
        overall=words.text("overall"),
        caveats=words.text("caveats"),
    )
    others = [(words.text(f"measure.{m}"), _stated(first, m, words)) for m in tables.measures_of(result)[1:]]
    body: list[Block] = [
        charts.figure(result, names, words),
        tables.groups_table(result, names, words),
        tables.comparisons_table(result, words),
    ]
    return Chapter(
        title=words.text("title"),
        lead=words.text("lead"),
        key_numbers=list(_key_numbers(result, words)),
        body=body,
        methods=words.blocks("methods"),
        results=words.blocks("paper", others=() if stated[1:] else others),
        lesson=_lesson(result, words) if words.explain else (),
        # The text sums up a few groups.
        main=("comparison", *["groups"] * (len(names) > 2), "comparisons"),
        topic=measure,
    )


def _with_facts(spec: CompareSpec, result: Compared, names: list[str], words: Words) -> Words:
    units = {words.unit(column) for column in spec.measured} - {""}
    unit = words.plain("steps") if result.scale else units.pop() if len(units) == 1 else ""
    overall, measure, outcome = result.overall, result.measure, spec.measured[-1]
    test = overall and (overall.counts or (overall.means if measure == "mean_difference" else overall.ranks))
    values = [found.value(measure) for found in result.comparisons]
    means_bases = [found.means_basis for found in result.comparisons]
    ranks_bases = [found.ranks_basis for found in result.comparisons]
    positive = result.positive or ""
    leading = means_bases if measure == "mean_difference" else ranks_bases
    return words.given(
        spec=spec,
        r=result,
        names=names,
        groups=[] if spec.paired else group_phrases(spec.by or "", names, words),
        is_presence=not spec.paired and tells_presence(spec.by or "", names, words),
        is_against_absence=not says_yes(names[0]),
        event=event_name(outcome, positive, words) if affirms(outcome, positive, words) else "",
        outcome=words.label(outcome),
        is_paired=bool(spec.paired),
        is_several=len(values) > 1,
        by_median=measure == "shift",
        unit=unit,
        units={"mean_difference": unit, "shift": unit, "risk_difference": words.plain("points")},
        shown=tables.rounding_of(result),
        test=test,
        test_name=words.text(f"test.{test.name}") if test else (),
        measure_name=words.text(f"measure.{measure}", is_paired=bool(spec.paired)),
        lacks_interval=any(
            math.isnan(value.low) for value, basis in zip(values, leading, strict=True) if basis in _SHOWN
        ),
        means_bases=means_bases,
        ranks_bases=ranks_bases,
        leading_bases=leading,
        has_wilcoxon="standard" in ranks_bases,
        disagrees=any(_disagrees(found, measure, words.confidence) for found in result.comparisons),
    )


def _disagrees(found: GroupDifference, measure: Measure, confidence: float) -> bool:
    """Whether the interval and the test, which are different methods, fall on different sides of the usual line."""
    value = found.value(measure)
    if math.isnan(value.low) or math.isnan(found.p):
        return False
    return value.excludes(0.5 if measure == "superiority" else 0) != (found.p < 1 - confidence)


def _direction(result: Compared, words: Words) -> Literal["higher", "lower"] | None:
    """Of the second of two groups, where both the interval and the test show one."""
    found, *others = result.comparisons
    value = found.value(result.measure)
    if others or result.scale or not (value.excludes(0) and found.p < 1 - words.confidence):
        return None
    return "higher" if value.estimate > 0 else "lower" if value.estimate < 0 else None


def _stated(found: GroupDifference, measure: Measure, words: Words) -> Text:
    """−383 g (95% CI −700 to −66; p = 0.019)"""
    value = found.value(measure)
    p = found.p if measure == words.facts["r"].measure else getattr(value, "p", None)
    return words.text("stated", value=value, suffix=words.facts["units"].get(measure, ""), p=p, p_holm=found.p_holm)


def _key_numbers(result: Compared, words: Words) -> Iterator[KeyNumber]:
    first, is_several = result.comparisons[0], words.facts["is_several"]
    for found in result.comparisons[:_MOST_NAMED]:
        for measure in tables.measures_of(result)[: 1 if is_several else 2]:
            name, unit = words.text(f"measure.{measure}"), words.facts["units"].get(measure, "")
            if not math.isnan(found.value(measure).estimate):
                yield words.key_number("difference", found.value(measure), name=name, suffix=unit, c=found)
    if not math.isnan(p := words.facts["test"].p if is_several else first.p):
        yield words.key_number("p", p, words.facts["test_name"] or words.text("test.single"))
    yield words.key_number("n", result.n)


def _lesson(result: Compared, words: Words) -> list[Block]:
    first = result.comparisons[0]
    mean, words = first.mean_difference, words.given(c=first, a=result.groups[1], b=result.groups[0])
    blocks = []
    for measure in tables.measures_of(result):
        if measure == "mean_difference" and mean:
            blocks += words.blocks("lesson.mean_difference", d=mean, t=critical_value(words.confidence, mean.df))
        elif measure in ("shift", "superiority", "risk_difference"):
            blocks += words.blocks(f"lesson.{measure}")
    return [*blocks, *words.blocks("lesson.closing")]
