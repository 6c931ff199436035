"""A fitted model as a reader meets it: terms by their labels, and effects per a sensible step."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from statreport.document.formatting import SUPERSCRIPTS, exact
from statreport.document.wording import Words
from statreport.engine.analysis import Comparable
from statreport.evaluation.groups import says_yes, standing_alone, tells_presence
from statreport.models.family import ModelResult
from statreport.models.summary import Coefficient, ModelSummary, TermTest
from statreport.results import Estimate, PValue, Ratio
from statreport.spec.predictors import ModelKeys
from statreport.stats.design import Layout
from statreport.stats.terms import Feature

MOST_NAMED = 5  # predictors, in a sentence that does more than list them


@dataclass(frozen=True)
class Contrast:
    """One coefficient as an effect: per `step` units, per doubling, or of a level against the reference."""

    label: str
    value: Estimate
    se: float
    p: PValue
    feature: Feature
    step: float
    df: float
    groups: tuple[str, str] | None  # the one whose effect it is, and the reference
    unit: str = ""
    group_names: Sequence[str] = ()  # the same two, as a sentence can name them without their column
    is_presence: bool = False  # whether it is of having what the column names, against not having it

    @property
    def is_per_unit(self) -> bool:
        """Whether it is per one unit, which its label does not say."""
        return self.feature.kind == "value" and self.step == 1 and not self.groups and not self.unit


@dataclass(frozen=True)
class ModelView:
    spec: ModelKeys
    model: ModelSummary
    words: Words
    steps: Mapping[int, float] = field(default_factory=dict)  # by term, where another model has chosen them

    @property
    def layout(self) -> Layout:
        return self.model.layout

    @property
    def coefficients(self) -> Sequence[Coefficient]:
        return self.model.shown.by_position

    @property
    def terms(self) -> Sequence[TermTest]:
        return self.model.shown.terms

    @property
    def ratio(self) -> bool:
        """Whether effects multiply, and so are shown as the exponentials of the coefficients."""
        return self.model.measure != "difference"

    @property
    def headline(self) -> Contrast | None:
        """The effect to lead with. There is none if what the spec puts first has no effect that can be read alone."""
        columns = self._leading_columns()
        if self.spec.focus or self.spec.base:  # beside the test of a whole category, one of its levels would mislead
            columns = [column for column in columns if len(self.layout.variables[column].levels) <= 2]
        return next((c for c in self.leading_contrasts() if c.feature.column in columns), None)

    def leading_contrasts(self) -> list[Contrast]:
        """The contrasts that have an estimate, with those of the `focus` or of the added terms first."""
        finite = (c for c in self.contrasts() if not math.isnan(c.value.estimate))
        return sorted(finite, key=lambda c: c.feature.column not in self._leading_columns())

    def given(self, **facts: Any) -> "ModelView":
        return replace(self, words=self.words.given(**facts))

    def term_label(self, term: int, with_unit: bool = False) -> str:
        factors = self.layout.terms[term]
        return " × ".join(self._feature_label(Feature(f.column, f.transform or "value"), with_unit) for f in factors)

    def coefficient_label(self, position: int, with_unit: bool = True) -> str:
        powers = Counter(self.layout.products[position]).items()
        parts = [
            self._feature_label(f, with_unit) + (str(k).translate(SUPERSCRIPTS) if k > 1 else "") for f, k in powers
        ]
        return " × ".join(parts) or self.words.plain("term.intercept")

    def value_label(self, column: str, value: float | str) -> str:
        """A level, given by its name or position, or a number."""
        if isinstance(value, str):
            return value
        return levels[int(value)] if (levels := self.layout.variables[column].levels) else exact(value)

    def setting(self, values: Mapping[str, float | str]) -> list[str]:
        """`age = 50 years` for each column, or `age ≥ 65` for a level that has a sign of its own."""
        shown = ((self.words.label(name), self.amount(name, value)) for name, value in values.items())
        return [f"{name} {value}" if value[:1] in "<≤>≥" else f"{name} = {value}" for name, value in shown]

    def amount(self, column: str, value: float | str) -> str:
        return self.words.amount(self.value_label(column, value), column)

    def scaled(self, position: int, step: float = 1.0) -> Estimate:
        c = self.coefficients[position]
        three = np.array([c.estimate, c.low, c.high]) * step
        with np.errstate(over="ignore"):
            return Ratio(*np.exp(three).tolist()) if self.ratio else Estimate(*three.tolist())

    def is_line(self, term: int) -> bool:
        """Whether the term is a numeric column as it is."""
        first, *others = self.layout.spans[term]
        return not others and [feature.kind for feature in self.layout.products[first]] == ["value"]

    def has_reference(self, term: int) -> bool:
        """Whether the term is a category whose levels are compared with its first."""
        product = self.layout.products[self.layout.spans[term][0]]
        return [(feature.kind, feature.index) for feature in product] == [("level", 1)]

    def two_groups(self, column: str) -> tuple[str, str] | None:
        """The higher and lower value of a column such as 0/1, whose slope is the difference between two groups."""
        variable = self.layout.variables[column]
        is_amount = any(p.column == column and (p.categorical is False or p.forms()) for p in self.spec.predictors)
        if is_amount or not (self.layout.intercept and variable.two_valued and variable.high - variable.low == 1):
            return None
        return exact(variable.high), exact(variable.low)

    def step(self, term: int) -> float:
        """The units of a line that its effect is stated per: `per`, or else 1 unless that would be unreadable."""
        variable = self.layout.variables[self.layout.terms[term][0].column]
        if per := self.steps.get(term) or self.spec.predictors[term].per:
            return per
        if self.two_groups(self.layout.terms[term][0].column):
            return 1.0
        decade = 10.0 ** math.floor(math.log10(variable.sd))
        slope = abs(self.coefficients[self.layout.spans[term][0]].estimate)
        too_small, too_large = decade >= 100 and slope < 0.01, decade < 0.1 and slope > (3 if self.ratio else 1e4)
        return decade if too_small or too_large else 1.0

    def contrasts(self, stepped_as: "ModelView | None" = None) -> list[Contrast]:
        """The coefficients that can be read alone: of lines, logarithms and categories outside any interaction."""
        return self._contrasts(stepped_as) if stepped_as else list(self._own_contrasts)

    @cached_property
    def _own_contrasts(self) -> list[Contrast]:
        return self._contrasts(None)

    def _contrasts(self, stepped_as: "ModelView | None") -> list[Contrast]:
        return [
            self.contrast(position, (stepped_as or self).step(term) if self.is_line(term) else 1.0, stepped_as)
            for term in self._readable_terms()
            for position in self.layout.spans[term]
        ]

    def contrast(self, position: int, step: float = 1.0, named_as: "ModelView | None" = None) -> Contrast:
        [feature] = self.layout.products[position]
        name, levels = self.words.label(feature.column), self.layout.variables[feature.column].levels
        groups = (levels[feature.index], levels[0]) if levels else (named_as or self).two_groups(feature.column)
        unit = self.words.unit(feature.column)
        names = standing_alone(feature.column, groups, self.words) if groups else ()
        is_presence = bool(groups and says_yes(groups[0]) and tells_presence(feature.column, groups, self.words))
        if groups:
            groups = self.amount(feature.column, groups[0]), self.amount(feature.column, groups[1])
            label = self.words.plain("term.against", name=name, own=groups[0], reference=groups[1])
        elif feature.kind == "log":
            label, step = self.words.plain("term.doubling", name=name), math.log(2)
        elif unit:
            label = self.words.plain("term.per_amount", name=name, per=self.words.per(step, feature.column))
        else:
            label = name if step == 1 else self.words.plain("term.per", name=name, step=exact(step, 12))
        c = self.coefficients[position]
        value = self.scaled(position, step)
        return Contrast(label, value, c.se * step, c.p, feature, step, c.df, groups, unit, names, is_presence)

    def _leading_columns(self) -> list[str]:
        return [self.spec.focus] if self.spec.focus else [c for c in self.layout.variables if c not in self.spec.base]

    def _readable_terms(self) -> list[int]:
        uses = Counter(term[0].column for term in self.layout.terms if len(term) == 1)
        paired = {factor.column for term in self.layout.terms if len(term) > 1 for factor in term}
        return [
            term
            for term, (factor, *_) in enumerate(self.layout.terms)
            if factor.column not in paired and uses[factor.column] == 1
            if self.is_line(term) or self.has_reference(term) or factor.transform == "log"
        ]

    def _feature_label(self, feature: Feature, with_unit: bool) -> str:
        name = self.words.with_unit(feature.column) if with_unit else self.words.label(feature.column)
        if feature.kind == "level":
            return self.words.plain("term.level", name=name, own=self.value_label(feature.column, feature.index))
        if feature.kind == "spline":
            return name + "′" * (feature.index + 1)
        return name if feature.kind == "value" else self.words.plain(f"term.{feature.kind}", name=name)


def view_of(spec: ModelKeys, model: ModelSummary, words: Words, ratio_name: str = "") -> ModelView:
    """With the facts that the catalogue `models` needs."""
    ratio_name, ratio = ratio_name or words.plain(f"measure.{model.measure}"), model.measure != "difference"
    variables = list(model.layout.variables)
    facts = {"variables": variables, "has_many_variables": len(variables) > MOST_NAMED}
    are_patients, repeat = model.measure in ("odds_ratio", "hazard_ratio"), model.n_patients not in (None, model.n)
    words = words.naming_rows("repeated" if repeat else "patients" if are_patients else "observations")
    return ModelView(spec, model, words.given(outcome=spec.outcome, ratio=ratio, ratio_name=ratio_name, **facts))


def comparables(
    spec: ModelKeys, result: ModelResult, whole: ModelResult, words: Words, ratio_name: str = ""
) -> list[Comparable]:
    """For `by`. Every subgroup takes the steps of the `whole`, so that it reads as the main table does."""
    view = view_of(spec, result.model, words, ratio_name)

    def comparable(c: Contrast) -> Comparable:
        name = view.words.plain("compared", name=c.label, per_unit=c.is_per_unit)
        return Comparable(name, c.value, float(view.ratio), c.se, c.df, of_levels=c.feature.kind == "level")

    return list(map(comparable, view.contrasts(view_of(spec, whole.model, words))))
