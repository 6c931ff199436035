"""The sentences, tables and scatter plots of correlations."""

from dataclasses import replace
from typing import get_args

from statreport.analyses.correlation.compute import MOST_DRAWN, CorrelatedPair, Correlations
from statreport.analyses.correlation.spec import CorrelationSpec, Method
from statreport.charts.plot import HALF, WIDE, Axis, Plot
from statreport.document import formatting
from statreport.document.blocks import Block, Row, Table
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter, Comparable
from statreport.models.cloud_charts import cloud_layers
from statreport.results import Correlation, PValue
from statreport.stats.correlation import FEWEST_RANKS, CorrelationWithTest
from statreport.stats.thinning import Cloud

METHODS: tuple[Method, ...] = get_args(Method)
_MOST_IN_SENTENCE = 3


def report(spec: CorrelationSpec, result: Correlations, words: Words) -> Chapter:
    top = result.pairs[result.strongest]
    defined = [pair for pair in result.pairs if pair.spearman.basis != "undefined"]
    words = words.given(
        r=result,
        method=result.method,
        is_chosen=spec.method is not None,
        columns=[words.label(name) for name in spec.names],
        several=len(result.pairs) > 1,
        top=top,
        leading=top.coefficient(result.method),
        rises=top.coefficient(result.method).estimate > 0,
        worded=defined if len(result.pairs) <= _MOST_IN_SENTENCE else [top],
        has_undefined=len(defined) < len(result.pairs),
        bases={pair.coefficient(method).basis for pair in defined for method in METHODS},
        scales=[words.label(name) for name in result.scales],
        limited=[words.label(name) for name in result.limited],
        is_thinned=any(cloud.thinned for cloud in result.clouds.values()),
        fewest_ranks=FEWEST_RANKS,
    )
    order = sorted(METHODS, key=lambda method: method != result.method)
    keys = [words.key_number(m, top.coefficient(m)) for m in order if top.coefficient(m).basis != "undefined"]
    return Chapter(
        title=words.text("title"),
        lead=words.text("lead"),
        key_numbers=[*keys, words.key_number("n", top.n)],
        body=_body(spec, result, words),
        methods=words.blocks("methods"),
        results=words.blocks("results"),
        lesson=words.blocks("lesson", explained=top.pearson.estimate**2) if words.explain else (),
        main=("matrix",) if len(result.pairs) > MOST_DRAWN else ("scatter", "coefficients"),
    )


def comparables(spec: CorrelationSpec, result: Correlations, whole: Correlations, words: Words) -> list[Comparable]:
    """Subgroups are compared in the coefficient that leads the whole."""
    return [
        Comparable(
            words.plain("compared", pair=pair, method=whole.method), Correlation(c.estimate, c.low, c.high), 0, c.se
        )
        for pair in result.pairs
        if (c := pair.coefficient(whole.method)).basis != "undefined"
    ]


def _body(spec: CorrelationSpec, result: Correlations, words: Words) -> list[Block]:
    blocks: list[Block] = [_matrix(spec, result, words)] if result.pairs[1:] else []
    drawn = {result.pairs[position]: cloud for position, cloud in result.clouds.items() if len(cloud.x)}
    if drawn:
        panels = [_scatter(pair, cloud, result.method, words) for pair, cloud in drawn.items()]
        panels = panels if panels[1:] else [replace(panels[0], width=WIDE, height=260)]
        blocks.append(words.figure("scatter", panels, drawn=list(drawn), is_cut=len(result.pairs) > MOST_DRAWN))
    table = _coefficients(result, words)
    blocks.append(words.section("pairs", [table], folded=True) if len(result.pairs) > MOST_DRAWN else table)
    return [*blocks, *words.blocks("assumptions")]


def _scatter(pair: CorrelatedPair, cloud: Cloud, method: Method, words: Words) -> Plot:
    title = words.plain("panel", value=words.brief(pair.coefficient(method)))
    x, y = (Axis(words.with_unit(name)) for name in (pair.first, pair.second))
    return Plot(x, y, tuple(cloud_layers(cloud)), title, HALF)


def _matrix(spec: CorrelationSpec, result: Correlations, words: Words) -> Table:
    """The lower triangle, with its columns numbered so that it stays narrow."""
    found = {(pair.first, pair.second): pair.coefficient(result.method).estimate for pair in result.pairs}
    rows = [
        [
            f"{position}. {words.label(name)}",
            *(formatting.score(found[other, name], 2) if (other, name) in found else "" for other in spec.names[:-1]),
        ]
        for position, name in enumerate(spec.names, 1)
    ]
    return words.table("matrix", ["variable", *(words.cell(str(n)) for n in range(1, len(spec.names)))], rows)


def _coefficients(result: Correlations, words: Words) -> Table:
    def cells(value: CorrelationWithTest) -> list[CorrelationWithTest | PValue | str | None]:
        p = formatting.p_value(value.p) + "†" if value.basis == "jackknife" else value.p
        return [value, p if value.basis in ("standard", "jackknife") else None]

    rows: list[Row] = [
        words.row([words.text("pair", pair=pair), pair.n, *cells(pair.pearson), *cells(pair.spearman)])
        for pair in result.pairs
    ]
    return words.table("coefficients", ["pair", "n", "pearson", "p", "spearman", "p"], rows)
