"""Several scenarios side by side."""

from collections.abc import Sequence

from statreport.analyses.mixture import charts
from statreport.analyses.mixture.compute import Result
from statreport.analyses.mixture.display import given_percent, naming, position
from statreport.analyses.mixture.distributions import GroupDistribution, kind_of
from statreport.analyses.mixture.scenario import Scenario
from statreport.analyses.mixture.spec import MixtureSpec
from statreport.document.blocks import Block, Table, Text
from statreport.document.wording import Words
from statreport.results import Exact


def side_by_side(analyses: Sequence[tuple[MixtureSpec, Result]], words: Words) -> Sequence[Block]:
    """Compares the given scenarios. Fitted groups are left out: each is in the units of its own column."""
    given = [(spec, result) for spec, result in analyses if isinstance(result, Scenario)]
    if len(given) < 2:
        return ()
    named = [(spec.title or spec.id, result) for spec, result in given]
    words = naming(given[0][0], words).given(count=len(named), titles=[name for name, _ in named])
    if len({spec.measurement for spec, _ in given}) > 1:
        words = words.given(axis=words.plain("name.measurement"))
    drawn = named[: charts.MOST_OVERLAID]
    ends = [end for _, result in drawn for end in result.plotted_range]
    scenarios = [(name, result.groups) for name, result in drawn]
    panels = charts.overlaid(scenarios, (min(ends), max(ends)), ("density", "posterior", "logit", "roc"), words)
    areas = [result.auc for _, result in named]
    shared_curve = len({(result.negative, result.positive) for _, result in drawn}) < len(drawn)
    words = words.given(shared_curve=shared_curve)
    figure = words.figure(
        "scenarios", panels, drawn=len(drawn), is_cut=drawn != named, lowest=min(areas), highest=max(areas)
    )
    return [_table(named, words), figure]


def _summary(group: GroupDistribution, words: Words) -> Text:
    kind = kind_of(group)
    mean, sd = (value if kind == "parts" else Exact(value) for value in (group.mean, group.sd))
    return words.text("mean_sd", mean=mean, sd=sd, kind=kind)


def _table(named: Sequence[tuple[str, Scenario]], words: Words) -> Table:
    rows = [
        [
            name,
            *(_summary(group, words) for group, _ in result.groups.weighted),
            given_percent(result.prevalence),
            result.auc,
            words.text(f"shape.{result.shape}", are_normal=bool(result.logit), is_log=result.scale == "log"),
            words.text("crossings_cell", crossings=[position(result.groups, x) for x in result.crossings]),
        ]
        for name, result in named
    ]
    header = ["scenario", "negative", "positive", "prevalence", "auc", "shape", "crossings"]
    return words.table("comparison", header, rows)
