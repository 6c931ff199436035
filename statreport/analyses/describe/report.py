"""The sentences around the table of characteristics."""

import math

from statreport.analyses.describe.compute import Description
from statreport.analyses.describe.levels import is_bare
from statreport.analyses.describe.spec import DescribeSpec
from statreport.analyses.describe.tables import characteristics_table, has_limits, name_of_test, summaries_shown
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter
from statreport.evaluation.groups import says_yes, standing_alone, tells_presence

_MOST_GROUPS_NAMED = 4


def report(spec: DescribeSpec, result: Description, words: Words) -> Chapter:
    # A column that defines the groups separates them wholly, which is no finding.
    compared = [c for c in result.columns if c.name != spec.by and (c.standardised_difference or 0) > 0]
    most_different = max(compared, key=lambda column: column.standardised_difference or 0, default=None)
    are_bare = all(is_bare(group.name) for group in result.groups)
    levels = [group.name for group in result.groups]
    words = words.given(by=spec.by, is_presence=tells_presence(spec.by or "", levels, words), says_yes=says_yes)
    groups = [words.text("column.group", group=group, is_bare=are_bare) for group in result.groups]
    names = standing_alone(spec.by or "", levels, words)
    words = words.given(
        r=result,
        compares=len(result.groups) > 1,
        named_groups=list(zip(names, result.groups, strict=True)) if len(groups) <= _MOST_GROUPS_NAMED else (),
        most_different=most_different,
        are_disjoint=most_different and most_different.standardised_difference == math.inf,
        n_grouped=result.n - result.n_ungrouped,
        most_missing=max(result.columns, key=lambda column: column.overall.n_missing),
        kinds={column.kind for column in result.columns},
        summaries=set().union(*map(summaries_shown, spec.characteristics, result.columns)),
        limited=[words.label(column.name) for column in result.columns if has_limits(column)],
        by_row=spec.percent == "row",
        tests=list(dict.fromkeys(filter(None, map(name_of_test, result.columns)))),
        bases={column.test.basis for column in result.columns if column.test and math.isnan(column.test.p)},
        coded=[words.label(column.name) for column in result.columns if column.level_shown == "1"],
    )
    return Chapter(
        title=words.text("title"),
        lead=words.text("lead"),
        key_numbers=(),
        body=[characteristics_table(spec, result, groups, words)],
        methods=words.blocks("methods"),
        results=words.blocks("results"),
    )
