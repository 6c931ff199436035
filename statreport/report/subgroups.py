"""The section of a report that sets subgroups side by side."""

from collections.abc import Sequence
from typing import Literal

from statreport.charts.forest import ForestRow, forest
from statreport.charts.plot import Plot
from statreport.document.blocks import Block, Row, Section, Table
from statreport.document.wording import Words
from statreport.engine.subgroup_tests import SubgroupComparison
from statreport.engine.subgroups import Subgroups
from statreport.evaluation.groups import group_phrases
from statreport.results import PercentagePoints, Ratio

_MOST_DRAWN = 6
# Lines of the forest plots, one above the other, that a printed page holds, and those that titles and an axis take.
_LINES_PER_PAGE, _LINES_AROUND = 42, 4
_MOST_PAIRS_SHOWN = 6
_MOST_WORDED = 3


def subgroups_section(found: Subgroups, words: Words) -> Section:
    analysed = [level.name for level in found.levels if not level.refused]
    tested = [contrast for contrast in found.estimates if contrast.heterogeneity]
    drawn = found.estimates[: min(_MOST_DRAWN, max(2, _LINES_PER_PAGE // (len(analysed) + 1 + _LINES_AROUND)))]
    words = words.given(
        found=found,
        analysed=analysed,
        refused=[level for level in found.levels if level.refused],
        tested=tested,
        untested=[contrast for contrast in found.estimates if not contrast.heterogeneity],
        differing=[c for c in tested if c.heterogeneity and c.heterogeneity.p < 1 - words.confidence],
        drawn=drawn,
        is_cut=len(drawn) < len(found.estimates),
        gaps=_gaps(found.estimates, analysed),
    )
    blocks: list[Block] = words.blocks("subgroups.summary")
    if found.estimates:
        tables = [_estimates(found, words)]
        if paired := [contrast for contrast in found.estimates if 0 < len(contrast.pairs) <= _MOST_PAIRS_SHOWN]:
            tables.append(_pairs(paired, words))
        panels = [_panel(contrast, words) for contrast in drawn]
        blocks += [words.figure("subgroups-forest", panels), words.section("subgroups-tables", tables, folded=True)]
    return words.section("subgroups", blocks)


def subgroup_methods(found: Subgroups, words: Words) -> list[Block]:
    """Words the Methods, naming only the tests and scales that were used."""
    tested = [contrast for contrast in found.estimates if contrast.heterogeneity]
    several = any(contrast.subgroups[2:] for contrast in tested)
    bases = {"ratio" if isinstance(contrast.overall, Ratio) else contrast.basis for contrast in tested}

    def use(of_counts: bool) -> Literal["overall", "also_in_pairs"] | None:
        own = [contrast for contrast in tested if (contrast.basis == "counts") == of_counts]
        return "also_in_pairs" if several and any(c.pairs for c in own) else "overall" if own else None

    return words.blocks(
        "subgroups.methods",
        found=found,
        several=several,
        wald=use(of_counts=False),
        counts=use(of_counts=True),
        scales=[
            words.plain(f"subgroups.scale.{basis}")
            for basis in ("ratio", "area", "logit", "correlation")
            if basis in bases
        ],
        welch=any(contrast.has_finite_df for contrast in tested),
        areas="area" in bases,
        correlations="correlation" in bases,
        recovered=any(contrast.pairs and contrast.basis != "wald" for contrast in tested),
    )


def subgroup_results(found: Subgroups, words: Words) -> list[Block]:
    """Words the Results: the first few estimates in each subgroup, or only their tests if there are many subgroups."""
    if not found.estimates:
        return []
    levels = [level.name for level in found.levels]
    return words.blocks(
        "subgroups.results",
        found=found,
        named=dict(zip(levels, group_phrases(found.column, levels, words), strict=True)),
        worded=found.estimates[:_MOST_WORDED],
        has_more=len(found.estimates) > _MOST_WORDED,
        gives_values=len(levels) <= _MOST_WORDED,
        refused=[level.name for level in found.levels if level.refused],
    )


def _gaps(contrasts: Sequence[SubgroupComparison], analysed: Sequence[str]) -> list[tuple[list[str], bool, list[str]]]:
    """Subgroups that were analysed, whether they lack a level, and the estimates that they do not yield."""
    lacking: dict[tuple[tuple[str, ...], bool], list[str]] = {}
    for contrast in contrasts:
        present = {member.name for member in contrast.subgroups}
        if absent := tuple(name for name in analysed if name not in present):
            lacking.setdefault((absent, contrast.of_levels), []).append(contrast.name)
    return [(list(absent), of_levels, names) for (absent, of_levels), names in lacking.items()]


def _panel(contrast: SubgroupComparison, words: Words) -> Plot:
    rows = [ForestRow(member.name, member.value, words.brief(member.value)) for member in contrast.subgroups]
    rows.append(ForestRow(words.plain("subgroups.all"), contrast.overall, words.brief(contrast.overall), summary=True))
    test = words.plain("subgroups.test", test=contrast.heterogeneity)
    return forest(rows, test, contrast.no_effect, title=contrast.name, heads=words.heads("subgroup"))


def _estimates(found: Subgroups, words: Words) -> Table:
    rows: list[Row] = []
    for contrast in found.estimates:
        values = {member.name: member.value for member in contrast.subgroups}
        rows.append(words.row([contrast.name, "", "", contrast.heterogeneity and contrast.heterogeneity.p], "heading"))
        rows += [words.row([s.name, s.n_rows, values.get(s.name), ""], "indented") for s in found.levels]
    return words.table("subgroups-estimates", ["subgroup", "rows", "estimate_with_interval", "p_difference"], rows)


def _pairs(contrasts: Sequence[SubgroupComparison], words: Words) -> Table:
    adjusted = any(contrast.pairs[1:] for contrast in contrasts)
    header = ["comparison", "estimate_with_interval", "p", *(["p_holm"] if adjusted else [])]
    rows: list[Row] = []
    for contrast in contrasts:
        rows.append(words.row([contrast.name, *[""] * (len(header) - 1)], "heading"))
        for pair in contrast.pairs:
            is_ratio, in_points = (isinstance(pair.difference, kind) for kind in (Ratio, PercentagePoints))
            name = words.text("subgroups.pair", pair=pair, is_ratio=is_ratio, in_points=in_points)
            rows.append(words.row([name, pair.difference, pair.p, pair.p_holm][: len(header)], "indented"))
    return words.table("subgroups-pairs", header, rows)
