"""The section of a report that sets subgroups side by side."""

from statreport.analyses.subgroups import Contrast, Subgroups
from statreport.charts.forest import ForestRow, forest
from statreport.charts.plot import HALF, WIDE, Plot
from statreport.document import Block, Row, Section, Table
from statreport.wording import Words

_MOST_DRAWN = 6
_MOST_PAIRS_SHOWN = 6


def subgroups_section(found: Subgroups, words: Words) -> Section:
    tested = [contrast for contrast in found.estimates if contrast.heterogeneity]
    differing = [c for c in tested if c.heterogeneity and c.heterogeneity.p < 1 - words.confidence]
    words = words.given(found=found, tested=tested, differing=differing, drawn=found.estimates[:_MOST_DRAWN])
    blocks: list[Block] = words.blocks("subgroups.summary", refused=[s.name for s in found.levels if s.refused])
    if found.estimates:
        width = WIDE if len(found.estimates) == 1 else HALF
        panels = [_panel(contrast, width, words) for contrast in found.estimates[:_MOST_DRAWN]]
        blocks += [words.figure("subgroups-forest", panels), _estimates(found, words)]
    if any(0 < len(contrast.pairs) <= _MOST_PAIRS_SHOWN for contrast in found.estimates):
        blocks.append(_pairs(found, words))
    return words.section("subgroups", blocks)


def _panel(contrast: Contrast, width: int, words: Words) -> Plot:
    rows = [ForestRow(member.name, member.value, words.brief(member.value)) for member in contrast.subgroups]
    rows.append(ForestRow(words.plain("subgroups.all"), contrast.overall, words.brief(contrast.overall), summary=True))
    return forest(rows, "", contrast.no_effect, title=contrast.name, width=width)


def _estimates(found: Subgroups, words: Words) -> Table:
    sizes = {level.name: level.n_rows for level in found.levels}
    rows: list[Row] = []
    for contrast in found.estimates:
        rows.append(words.row([contrast.name, "", "", contrast.heterogeneity and contrast.heterogeneity.p], "heading"))
        rows += [words.row([m.name, sizes[m.name], m.value, ""], "indented") for m in contrast.subgroups]
    return words.table("subgroups-estimates", ["subgroup", "rows", "estimate_with_interval", "p_difference"], rows)


def _pairs(found: Subgroups, words: Words) -> Table:
    rows: list[Row] = []
    for contrast in found.estimates:
        if 0 < len(contrast.pairs) <= _MOST_PAIRS_SHOWN:
            rows.append(words.row([contrast.name, "", "", ""], "heading"))
            for pair in contrast.pairs:
                name = words.text("subgroups.pair", pair=pair, is_ratio=contrast.no_effect == 1)
                rows.append(words.row([name, pair.difference, pair.p, pair.p_holm], "indented"))
    return words.table("subgroups-pairs", ["comparison", "estimate_with_interval", "p", "p_holm"], rows)
