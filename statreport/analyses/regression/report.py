"""The report of a linear regression."""

import math
from dataclasses import replace
from typing import Literal

from statreport.analyses.regression import charts
from statreport.analyses.regression.compute import Regression, SumsOfSquares
from statreport.analyses.regression.lesson import lesson, sign_of
from statreport.analyses.regression.spec import RegressionSpec
from statreport.document.blocks import Block, Figure, KeyNumber, Row, Table, Text
from statreport.document.wording import Words
from statreport.engine.analysis import Chapter
from statreport.models.calculator_blocks import calculator_blocks
from statreport.models.figures import effect_figure, estimate_blocks, main_estimates
from statreport.models.headline import added_key_number, added_sentence, associated_terms, headline
from statreport.models.missing_blocks import imputation_sentence
from statreport.models.sentences import method_sentences
from statreport.models.tables import prediction_table
from statreport.models.view import Contrast, ModelView, view_of
from statreport.results import Estimate

_MOST_NAMED = 6  # terms or effects in one sentence
_MOST_IN_TITLE = 3


def report(spec: RegressionSpec, result: Regression, words: Words) -> Chapter:
    view = _view(spec, result, words)
    words = view.words
    body: list[Block] = [*_figures(result, view), *_equation(result, view), *estimate_blocks(view)]
    body += [words.section("predicted", [table]) for table in prediction_table(view)]
    body += calculator_blocks(view)
    body += _checks(result, view)
    if result.sums_of_squares and not result.is_constant:
        body.append(words.section("variance", [_variance_table(result, result.sums_of_squares, view)], folded=True))
    lead, names = _lead(result, view), [view.term_label(term) for term in range(len(view.terms))]
    columns = [words.label(column) for column in view.layout.variables]
    return Chapter(
        title=words.text("title", columns=columns if len(columns) <= _MOST_IN_TITLE else ()),
        lead=lead,
        key_numbers=_key_numbers(result, view),
        body=body,
        methods=words.blocks("methods.regression", names=names, **method_sentences(view, bool(result.scatter))),
        results=_results(result, view, lead),
        lesson=lesson(result, view) if words.explain else (),
        main=("scatter", *main_estimates(view)),
    )


def _view(spec: RegressionSpec, result: Regression, words: Words) -> ModelView:
    view, terms = view_of(spec, result.model, words), result.model.layout.terms
    return view.given(
        result=result,
        intercept=spec.intercept,
        weights=spec.weights,
        errors=result.model.standard_errors,
        asked_hc3=spec.standard_errors == "hc3",
        exact=result.is_exact,
        pooled=result.is_pooled,
        impute=spec.impute,
        several=len(terms) > 1,
        straight=len(terms) == 1 and view.is_line(0) and not view.two_groups(terms[0][0].column),
    )


def _lead(result: Regression, view: ModelView) -> Text:
    words, contrasts = view.words, view.contrasts()
    if result.is_constant:
        return words.text("lead.constant", value=view.coefficients[0].estimate)
    share = words.text("lead.share")
    if not result.is_exact and (chosen := headline(view)):
        return words.text("lead.chosen", headline=chosen, share=share)
    first = _effect(contrasts[0], words, tested=False) if contrasts else ()
    if len(contrasts) == len(view.terms) == view.terms[0].df:
        direction = _direction(contrasts[0].value)
        return words.text("lead.single", contrast=contrasts[0], direction=direction, effect=first, share=share)
    named, count = associated_terms(view), sum(term.test.p < 1 - words.confidence for term in view.terms)
    facts = {"clear": named, "count": count, "are_many": len(named) > _MOST_NAMED, "only": view.term_label(0)}
    return words.text("lead.model", effect=first, share=share, **facts)


def _direction(difference: Estimate) -> Literal["higher", "lower", "unclear"]:
    return "unclear" if not difference.excludes(0) else "higher" if difference.estimate > 0 else "lower"


def _effect(contrast: Contrast, words: Words, tested: bool) -> Text:
    """A clear difference between groups is told by its size and direction, and any other effect with its sign."""
    value, direction = contrast.value, _direction(contrast.value)
    if contrast.groups and direction != "unclear" and not words.facts["exact"]:
        size = value if direction == "higher" else Estimate(-value.estimate, -value.high, -value.low)
        return words.text("lead.gap", contrast=contrast, size=size, direction=direction, tested=tested)
    return words.text("lead.contrast", contrast=contrast, tested=tested)


def _key_numbers(result: Regression, view: ModelView) -> list[KeyNumber]:
    words, unit = view.words, view.words.difference_unit(view.spec.outcome)
    return [
        *(
            words.key_amount("contrast", contrast.value, unit, contrast=contrast)
            for contrast in [view.headline]
            if contrast
        ),
        *added_key_number(view),
        words.key_number("r_squared", result.r_squared, words.text("key.adjusted")),
        words.key_amount("sigma", result.sigma, unit),
        words.key_number("n", result.model.n, words.text("key.patients")),
    ]


def _figures(result: Regression, view: ModelView) -> list[Figure]:
    if result.scatter is None:
        return effect_figure(view)
    words, scatter = view.words, result.scatter
    if view.two_groups(scatter.column):
        return [replace(figure, id=words.id("scatter")) for figure in effect_figure(view)]
    plot = charts.scatter_plot(scatter, view.spec.outcome, result.is_exact, words)
    ends = [(float(scatter.x[end]), float(scatter.mean.estimate[end])) for end in (0, -1)]
    figure = words.figure("scatter", [plot], scatter=scatter, ends=ends, drawn=words.text("drawn", cloud=scatter.cloud))
    # It stands in for the plot of a curve's effect, to which the table of coefficients refers.
    is_curve = result.model.effects.panels and not words.facts["straight"]
    return [replace(figure, id=words.id("effects")) if is_curve else figure]


def _equation(result: Regression, view: ModelView) -> list[Block]:
    """States the fitted line, with digits enough that it gives the fitted values back, also far from zero."""
    if not view.words.facts["straight"] or result.is_constant:
        return []
    [(column, variable)] = view.layout.variables.items()
    digits = min(15, 4 + int(math.log10(max(1, abs(variable.mean) / variable.sd))))
    *height, slope = (coefficient.estimate for coefficient in view.coefficients)
    return view.words.blocks("equation", column=column, height=height, slope=slope, sign=sign_of(slope), places=digits)


def _checks(result: Regression, view: ModelView) -> list[Block]:
    checks, detail = result.diagnostics, result.diagnostics.detail
    if detail is None:
        return []
    words = view.words.given(checks=checks, detail=detail)
    plots = charts.residual_plots(detail, len(view.coefficients), words)
    figure = words.figure("residuals", plots, drawn=words.text("drawn", cloud=detail.clouds.residual))
    inflation = [_inflation_table(result, view)] if len(result.terms) > 1 and view.layout.intercept else []
    worst = max(range(len(result.terms)), key=lambda term: result.terms[term].widening)
    sentences = words.blocks(
        "checks", worst=result.terms[worst] if inflation else None, inflated=view.term_label(worst)
    )
    return [words.section("checks", [figure, *sentences, *inflation])]


def _results(result: Regression, view: ModelView, lead: Text) -> list[Block]:
    words = view.words
    if result.is_exact:
        return words.blocks("results.exact", lead=lead)
    contrasts = view.leading_contrasts()[: 2 * _MOST_NAMED]
    told = {contrast.feature.column for contrast in contrasts}
    tests = [
        (view.term_label(position), term)
        for position, (factors, term) in enumerate(zip(view.layout.terms, view.terms, strict=True))
        if (term.df > 1 or factors[0].column not in told) and not math.isnan(term.test.p)
    ]
    return words.blocks(
        "results.fitted",
        quoted=contrasts,
        effect=_effect(contrasts[0], words, tested=True) if contrasts else "",
        tests=tests[: 2 * _MOST_NAMED],
        slopes=len(view.layout.slopes),
        added_value=added_sentence(view, for_paper=True),
        imputed=imputation_sentence(view),
    )


def _variance_table(result: Regression, squares: SumsOfSquares, view: ModelView) -> Table:
    words, slopes = view.words, len(view.layout.slopes)

    def row(name: str, df: int, total: float, *test: float, role: str = "body") -> Row:
        return words.row([name, df, total, "" if role == "total" else total / df, *(test or ("", ""))], role)

    overall = view.model.shown.model_test
    rows = [row(words.plain("cell.regression"), slopes, squares.regression, overall.statistic, overall.p)]
    if len(result.terms) > 1:
        rows += [
            row(view.term_label(i), term.df, own.sum_of_squares, term.test.statistic, term.test.p, role="indented")
            for i, (term, own) in enumerate(zip(view.terms, result.terms, strict=True))
        ]
    rows.append(row(words.plain("cell.residual"), result.df_residual, squares.residual))
    rows.append(row(words.plain("cell.total"), slopes + result.df_residual, squares.total, role="total"))
    return words.table("anova", ["source", "df", "squares", "mean_square", "f", "p"], rows)


def _inflation_table(result: Regression, view: ModelView) -> Table:
    rows = [
        [view.term_label(i), own.term.df, own.variance_inflation, own.widening] for i, own in enumerate(result.terms)
    ]
    return view.words.table("inflation", ["term", "df", "inflation", "widening"], rows)
