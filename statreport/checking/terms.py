"""A model's columns and a test's rule as R code, in which a predictor is x1, x2 and so on."""

import math
from collections import Counter
from collections.abc import Sequence

from statreport.analyses.diagnostic.scale import Region
from statreport.checking.literals import Code, call, literal, numeral
from statreport.checking.sheet import cell_text
from statreport.models.new_rows import Point
from statreport.results import Exact, Limit
from statreport.stats.design import Layout
from statreport.stats.terms import Feature


def design(layout: Layout, predictors: Sequence[str]) -> Code:
    """The matrix of all that the model's coefficients multiply, apart from the intercept."""

    def written(feature: Feature, power: int) -> str:
        x = Code(f"x{predictors.index(feature.column) + 1}")
        match feature.kind:
            case "level":
                level = layout.variables[feature.column].levels[feature.index]
                return f"({x} == {literal(cell_text(level))})"
            case "spline":
                return call("spline_part", x, feature.knots, feature.index + 1)
            case "log" | "sqrt":
                x = call(feature.kind, x)
        return f"{x}^{power}" if power > 1 else x

    products = (Counter(product).items() for product in layout.products if product)
    return Code(f"1 * cbind({', '.join(' * '.join(written(*part) for part in parts) for parts in products)})")


def given(layout: Layout, point: Point) -> Code:
    """One entry of `predict` as a row of data."""
    values = (point[name] for name in layout.variables)
    return call("data.frame", **{f"x{i}": cell_text(v) if isinstance(v, str) else v for i, v in enumerate(values, 1)})


def positive_when(region: Region) -> Code:
    """Whether the marker x calls a row positive."""
    ends = region.in_any_data()
    low, high = (
        literal(None) if end is None else threshold(own)
        for end, own in ((ends.low, region.low), (ends.high, region.high))
    )
    signs, joint = (("<=", ">="), " | ") if region.outside else ((">=", "<="), " & ")
    tests = [f"x {sign} {end}" for sign, end in zip(signs, (low, high), strict=True) if end != "NA"]
    return Code(joint.join(tests) or f"x {'<' if region.outside else '>'} -Inf")


def threshold(value: Exact | None, otherwise: float = math.nan) -> Code:
    """One that stands for readings such as >100 is read as the data are."""
    if isinstance(value, Limit):
        return call("number", ("<" if value.is_below else ">") + numeral(value))
    return literal(otherwise if value is None else value)
