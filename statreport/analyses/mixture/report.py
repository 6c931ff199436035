"""A scenario, or a fit to a column, in words and figures."""

from collections.abc import Sequence

from statreport.analyses.mixture import charts
from statreport.analyses.mixture.compute import Degenerate, Fitted, Result
from statreport.analyses.mixture.controls import setting
from statreport.analyses.mixture.display import SIDES, describing, naming, position, ratio
from statreport.analyses.mixture.explorer import explorer, lead
from statreport.analyses.mixture.fit import FEW_VALUES
from statreport.analyses.mixture.lesson import lesson
from statreport.analyses.mixture.scenario import Scenario
from statreport.analyses.mixture.spec import MixtureSpec
from statreport.document.blocks import Block, Paragraph, Table
from statreport.document.exploring import about_original
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter, Comparable


def report(spec: MixtureSpec, result: Result, words: Words) -> Chapter:
    words = naming(spec, words).given(r=result, few_values=FEW_VALUES)
    if not isinstance(result, Scenario):
        return _fit_chapter(spec, result, words)
    words = describing(result, words, fitted=False)
    moved_by = words.id("explorer")
    return Chapter(
        title=words.text("title.scenario"),
        lead=lead(result, words),
        key_numbers=(),  # they stand beside the controls
        body=[Paragraph(setting(result, words), follows=moved_by), *_consequences(spec, result, words)],
        methods=words.blocks("methods.scenario"),
        lesson=about_original(lesson(result, words), moved_by) if words.explain else (),
        follows=moved_by,
        main=("panels", "case", "chosen"),
        topic=_topic(result),
    )


def comparables(spec: MixtureSpec, result: Result, whole: Result, words: Words) -> Sequence[Comparable]:
    if not isinstance(result, Fitted) or result.one_group_fits:
        return ()
    words, intervals, share = naming(spec, words), result.intervals, result.scenario.prevalence
    return [
        Comparable(words.plain("compared.negative"), intervals.negative.mean, se=result.errors[0]),
        Comparable(words.plain("compared.positive"), intervals.positive.mean, se=result.errors[2]),
        Comparable(words.plain("compared.share"), intervals.prevalence, se=result.errors[4] * share * (1 - share)),
    ]


def _topic(result: Scenario) -> str:
    return "normal" if result.logit else "any"


def _consequences(spec: MixtureSpec, result: Scenario, words: Words) -> list[Block]:
    """What follows from the two groups, whether they were given or fitted."""
    low, high = result.plotted_range
    hidden = [position(result.groups, x) for x in sorted((*result.turns, *result.crossings)) if not low <= x <= high]
    family = "case" if result.logit or result.shape == "flat" else "any.case"
    case = [*words.blocks(f"{family}.{result.shape}"), *words.blocks("case.crossings", hidden=hidden)]
    fixed = [
        words.section("case", case),
        *([words.section("chosen", [_points(result, words)])] if result.points else []),
    ]
    instrument = explorer(result, spec.density_floor, words)
    return [instrument, *about_original(fixed, instrument.id)]


def _points(result: Scenario, words: Words) -> Table:
    header = ["x", "ratio", "odds", "logit", "posterior", "sensitivity", "specificity"]
    rows = [
        [p.x, ratio(p.likelihood_ratio), ratio(p.posterior_odds), p.logit, p.posterior, p.sensitivity, p.specificity]
        for p in result.points
    ]
    return words.table("points", header, rows)


def _fit_chapter(spec: MixtureSpec, result: Fitted | Degenerate, words: Words) -> Chapter:
    """Reports a fit. Unless the data support two groups, nothing is derived from them."""
    groups = result.scenario.groups if isinstance(result, Fitted) else None
    histogram = words.figure("histogram", [charts.histogram(result.sample, groups, words)], has_groups=bool(groups))
    title, methods, rows = (
        words.text("title.fit"),
        words.blocks("methods.fit"),
        words.key_number("rows", result.sample.n),
    )
    if isinstance(result, Degenerate):
        return Chapter(title, words.text("lead.degenerate"), [rows], [histogram], methods)
    table = _fit_table(result, words)
    if result.one_group_fits:
        best = words.section("best", [table], folded=True)
        return Chapter(title, words.text("lead.one_group"), [rows], [histogram, best], methods)
    intervals, implying = result.intervals, describing(result.scenario, words, fitted=True)
    unit = words.unit(spec.column or "")
    implied = [*words.blocks("implied"), *_consequences(spec, result.scenario, implying)]
    return Chapter(
        title=title,
        lead=words.text("lead.two_groups", is_unimodal=result.peaks == 1),
        key_numbers=[
            words.key_amount("negative_mean", intervals.negative.mean, unit),
            words.key_amount("positive_mean", intervals.positive.mean, unit),
            words.key_number("share", intervals.prevalence),
        ],
        body=[histogram, table, *words.blocks("evidence"), words.section("implied", implied)],
        methods=methods,
        results=words.blocks("results"),
        main=("histogram", "fit", "implied"),
        topic=_topic(result.scenario),
        lesson=about_original(lesson(result.scenario, implying), words.id("explorer")) if words.explain else (),
    )


def _fit_table(result: Fitted, words: Words) -> Table:
    share = result.intervals.prevalence
    shares = (type(share)(1 - share.estimate, 1 - share.high, 1 - share.low), share)
    rows = [
        [words.facts["names"][side], group.mean, group.sd, part]
        for side, group, part in zip(SIDES, (result.intervals.negative, result.intervals.positive), shares, strict=True)
    ]
    return words.table("fit", ["group", "mean", "sd", "share"], rows)
