"""The lesson: from Bayes' rule to the shape of the logit and the ROC curve, worked with the scenario's numbers."""

import math
from dataclasses import replace

from statreport.analyses.mixture import charts
from statreport.analyses.mixture.display import ratio
from statreport.analyses.mixture.distributions import LogNormal
from statreport.analyses.mixture.groups import Groups, NormalGroups
from statreport.analyses.mixture.scenario import Scenario, decimals_of, point_at
from statreport.document import formatting
from statreport.document.blocks import Block
from statreport.document.wording import Words
from statreport.results import Score, Share


def lesson(result: Scenario, words: Words) -> list[Block]:
    groups, x = result.groups, result.cutoff.x
    words = words.given(prior_odds=ratio(math.exp(groups.prior_logit)), prior_logit=groups.prior_logit)
    densities = {"f0": ratio(float(groups.negative.density(x))), "f1": ratio(float(groups.positive.density(x)))}
    if isinstance(groups, NormalGroups):
        at_turn = None if result.turning_point is None else point_at(groups, result.turning_point)
        form = words.section("parabola", _parabola(result, groups, words))
        area = words.blocks("lesson.area", separation=-groups.difference.z(0))
        turn = words.blocks("lesson.turn", at_turn=at_turn)
    else:
        form = words.section("form", words.blocks("any.lesson.form"))
        area = words.blocks("any.lesson.area", separation=_separation_of_logs(groups))
        turn = words.blocks("any.lesson.turn", at_turns=[point_at(groups, x) for x in groups.notable_turns()])
    return [
        words.section("bayes", words.blocks("lesson.bayes", **densities)),
        form,
        words.section("prevalence", _prevalence(result, words)),
        words.section("area", area),
        words.section("turn", turn),
        words.section("three", _three_ratios(result, words)),
    ]


def _separation_of_logs(groups: Groups) -> float | None:
    """The z whose normal probability is the area, if both groups are log-normal."""
    if isinstance(groups.negative, LogNormal) and isinstance(groups.positive, LogNormal):
        return -NormalGroups(groups.negative.of_logs, groups.positive.of_logs, groups.prevalence).difference.z(0)
    return None


def _parabola(result: Scenario, groups: NormalGroups, words: Words) -> list[Block]:
    """Sets the scenario beside the other case: equal spreads if its own differ, and unequal ones if they do not."""
    s0, s1 = groups.negative.sd, groups.positive.sd
    other_sd = round(1.6 * s0, decimals_of(groups, groups.negative.mean)) if s0 == s1 else s0
    other = replace(groups, positive=replace(groups.positive, sd=other_sd))
    equal, unequal = (groups, other) if s0 == s1 else (other, groups)
    named = [(words.plain("spreads.equal"), equal), (words.plain("spreads.unequal"), unequal)]
    panels = charts.overlaid(named, result.plotted_range, ("logit", "roc"), words)
    figure = words.figure("spreads", panels, other_sd=other_sd, areas=[Score(equal.auc), Score(unequal.auc)])
    return [*words.blocks("lesson.parabola"), figure, *words.blocks("lesson.best_line")]


def _prevalence(result: Scenario, words: Words) -> list[Block]:
    own = result.groups
    others = [replace(own, prevalence=share) for share in (0.01, 0.5, 0.99)]
    others.remove(min(others, key=lambda other: abs(other.prior_logit - own.prior_logit)))
    named = [
        (words.facts["prevalence"] if groups is own else formatting.percent(groups.prevalence, 0), groups)
        for groups in sorted((own, *others), key=lambda groups: groups.prevalence)
    ]
    rows = []
    for name, groups in named:
        point = point_at(groups, result.cutoff.x)
        odds = (math.exp(groups.prior_logit), point.likelihood_ratio, point.posterior_odds)
        rows.append([name, *map(ratio, odds), point.posterior, Score(groups.auc)])
    panels = charts.overlaid(named, result.plotted_range, ("logit", "posterior"), words)
    return [
        *words.blocks("lesson.prevalence"),
        words.figure("shares", panels, shares=[name for name, _ in named]),
        words.table("shares-at-cutoff", ["prevalence", "prior_odds", "ratio", "odds", "posterior", "auc"], rows),
    ]


def _three_ratios(result: Scenario, words: Words) -> list[Block]:
    cutoff = result.cutoff
    values = {"slope": cutoff.likelihood_ratio, "odds": cutoff.posterior_odds, "lr_positive": cutoff.lr_positive}
    rows = [
        [words.text(f"three.{key}.name"), ratio(value), *(words.text(f"three.{key}.{c}") for c in ("about", "moves"))]
        for key, value in values.items()
    ]
    false_alarms = Share(result.negative.above(cutoff.x))
    table = words.table("three-ratios", ["quantity", "value", "about", "moves"], rows)
    return [*words.blocks("lesson.three", false_alarms=false_alarms), table]
