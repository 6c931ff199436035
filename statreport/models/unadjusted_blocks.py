"""Under `unadjusted`: one table and one forest plot, with each predictor's estimates alone and adjusted."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from statreport.charts.forest import ForestRow
from statreport.document.blocks import Row, Table, Text
from statreport.models.tables import table_facts, term_rows
from statreport.models.view import ModelView

# An estimate with its interval, and a p-value.
Pair = Sequence[Any]
_NONE: Pair = ("", "")


def views_alone(view: ModelView) -> dict[int, ModelView]:
    """By term, the model that has no other. A line keeps the step that it has in the adjusted model."""
    views = {}
    for own in view.model.alone:
        steps = {0: view.step(own.term)} if view.is_line(own.term) else {}
        views[own.term] = ModelView(view.spec.with_terms([own.term]), own.model, view.words, steps)
    return views


def paired_table(view: ModelView) -> Table:
    """It takes the place of the table `coefficients`, and its id."""
    words, alone, rows = view.words, views_alone(view), []
    blank = [""] * (1 + view.ratio)
    if view.layout.intercept and not view.ratio:
        rows.append(words.row([view.coefficient_label(0), *blank, *_NONE, *_pair(view, 0)]))
    for term, (factor, *partners) in enumerate(view.layout.terms):
        if not partners and (view.has_reference(term) or (view.is_line(term) and view.two_groups(factor.column))):
            rows += _level_rows(view, alone[term], term)
            continue
        adjusted, unadjusted = _cells(view, term), _cells(alone[term], 0) if term in alone else {}
        if factor.knots or (view.ratio and factor.degree > 1):  # only the adjusted curve is drawn
            unadjusted = {label: (role, ("", p)) for label, (role, (_, p)) in unadjusted.items()}
        for label, (role, _) in (unadjusted | adjusted).items():
            pairs = (cells[label][1] if label in cells else _NONE for cells in (unadjusted, adjusted))
            rows.append(words.row([label, *blank, *(cell for pair in pairs for cell in pair)], role))
    header = ["term", "n_rows", *["n_events"] * view.ratio, "unadjusted", "p", "adjusted", "p"]
    if not any(row.cells[1] for row in rows):
        header = header[:1] + header[1 + len(blank) :]
        rows = [replace(row, cells=row.cells[:1] + row.cells[1 + len(blank) :]) for row in rows]
    table = words.table("paired", header, rows, model=view.model, **table_facts(view))
    return replace(table, id=words.id("coefficients"))


def paired_rows(view: ModelView) -> list[list[ForestRow]]:
    """For each effect that can be read alone, its unadjusted row of a forest plot and then its adjusted one."""
    words, adjusted, found = view.words, {contrast.label: contrast for contrast in view.contrasts()}, []
    for own in (contrast for alone in views_alone(view).values() for contrast in alone.contrasts()):
        rows = [
            ForestRow(own.label, own.value, words.brief(own.value), aside=True, series=words.plain("term.unadjusted"))
        ]
        if other := adjusted.get(own.label):
            rows.append(ForestRow("", other.value, words.brief(other.value), series=words.plain("term.adjusted")))
        found.append(rows)
    return found


def _pair(view: ModelView, position: int) -> Pair:
    return view.scaled(position), view.coefficients[position].p


def _cells(view: ModelView, term: int) -> dict[Text, tuple[str, Pair]]:
    return {row.cells[0]: (row.role, (row.cells[1], row.cells[-1])) for row in term_rows(view, term)}


def _level_rows(view: ModelView, alone: ModelView, term: int) -> Iterator[Row]:
    words, span, column = view.words, view.layout.spans[term], view.layout.terms[term][0].column
    assert view.model.levels
    tests = [cell for own, at in ((alone, 0), (view, term)) for cell in ("", own.terms[at].test.p if span[1:] else "")]
    yield words.row([view.term_label(term, with_unit=True), *[""] * (1 + view.ratio), *tests], "heading")
    reference = words.text("term.reference"), ""
    for position, level in enumerate(view.model.levels[column]):
        counts = [level.n, level.n_events][: 1 + view.ratio]
        adjusted = _pair(view, span[position - 1]) if position else reference
        # Without an intercept, a model of one category gives means, which are no differences.
        unadjusted = _NONE if not alone.layout.intercept else _pair(alone, position) if position else reference
        yield words.row([level.name, *counts, *unadjusted, *adjusted], "indented")
