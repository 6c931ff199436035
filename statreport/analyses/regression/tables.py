"""The tables of a linear model, beyond that of its coefficients."""

from statreport.analyses.models.view import ModelView
from statreport.analyses.regression.results import Regression
from statreport.document import Row, Table


def prediction_table(result: Regression, view: ModelView) -> Table:
    words = view.words
    rows = [
        [
            words.text("cell.setting", setting=view.setting(row.at), outside=row.extrapolated),
            row.mean,
            words.bounds(row.individual),
        ]
        for row in filter(None, result.predictions)
    ]
    return words.table("predictions", ["setting", "mean", "individual"], rows)


def variance_table(result: Regression, view: ModelView) -> Table:
    words, squares = view.words, result.sums_of_squares
    slopes = sum(term.df for term in result.terms)

    def row(name: str, df: int, total: float, *test: float, role: str = "body") -> Row:
        return words.row([name, df, total, "" if role == "total" else total / df, *(test or ("", ""))], role)

    overall = result.f_test
    rows = [row(words.plain("cell.regression"), slopes, squares.regression, overall.statistic, overall.p)]
    if len(result.terms) > 1:
        rows += [
            row(view.term_label(i), term.df, term.sum_of_squares, term.statistic, term.p, role="indented")
            for i, term in enumerate(result.terms)
        ]
    rows.append(row(words.plain("cell.residual"), result.df_residual, squares.residual))
    rows.append(row(words.plain("cell.total"), slopes + result.df_residual, squares.total, role="total"))
    return words.table("anova", ["source", "df", "squares", "mean_square", "f", "p"], rows)


def inflation_table(result: Regression, view: ModelView) -> Table:
    rows = [
        [view.term_label(i), term.df, term.variance_inflation, term.widening] for i, term in enumerate(result.terms)
    ]
    return view.words.table("inflation", ["term", "df", "inflation", "widening"], rows)
