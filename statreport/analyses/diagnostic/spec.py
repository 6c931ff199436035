"""The keys of `diagnostic`."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from statreport.errors import KeyPath, Refusal, quoted
from statreport.evaluation.spec import AccuracyKeys, HorizonKeys
from statreport.messages import tr
from statreport.spec.base import Column, Resampling, SpecModel, one_or_many, shorthand_for
from statreport.spec.data import DataSource
from statreport.stats.accuracy import Search
from statreport.stats.roc import AreaInterval

MOST_MARKERS = 100
MOST_CUTOFFS = 30
MOST_BANDS = 30
MOST_COST_RATIO = 1e6


def _ascending(values: tuple[float, ...]) -> tuple[float, ...]:
    if len(set(values)) < len(values):
        raise Refusal(tr("The same number is listed twice."), tr("List each number once."))
    return tuple(sorted(values))


ScaleChoice = Literal["auto", "log", "linear"]
Target = Annotated[float, Field(gt=0, le=1)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Ends = Annotated[tuple[float, float], AfterValidator(_ascending)]
Bands = Annotated[tuple[float, ...], Field(max_length=MOST_BANDS), one_or_many(float), AfterValidator(_ascending)]


class CutoffRule(SpecModel):
    """How a cutoff is set. Give exactly one rule; with `value`, `between` or `outside` you may add `prespecified`."""

    rule: Literal["youden", "two_sided"] | None = Field(
        None,
        description="`youden` finds the cutoff with the largest sensitivity + specificity, and"
        " `two_sided` the best pair.",
    )
    value: float | None = Field(None, description="A threshold of your own.")
    sensitivity: Target | None = Field(None, description="The most specific threshold that reaches this sensitivity.")
    specificity: Target | None = Field(None, description="The most sensitive threshold that reaches this specificity.")
    cost_ratio: float | None = Field(
        None,
        ge=1 / MOST_COST_RATIO,
        le=MOST_COST_RATIO,
        description="The threshold of least cost, when a miss costs as much as this many false alarms.",
    )
    between: Ends | None = Field(None, description="Positive from the first value to the second.")
    outside: Ends | None = Field(None, description="Positive at or below the first value and at or above the second.")

    prespecified: bool = Field(False, description="States that this cutoff was set before the data were seen.")

    @model_validator(mode="after")
    def _is_one_rule(self) -> Self:
        if len(self._rules) != 1:
            remedy = tr("Write each rule as an item of its own, as in [youden, {{value: 0.2}}, {{sensitivity: 0.9}}].")
            raise Refusal(tr("A cutoff takes exactly one rule."), remedy)
        if self.prespecified and not self.given:
            problem = tr("This cutoff is searched for in the data, so it cannot be prespecified.")
            raise Refusal(problem, tr("Remove prespecified, or give the threshold as value."), key=("prespecified",))
        return self

    @property
    def _rules(self) -> list[str]:
        return [name for name, value in self if value is not None and name != "prespecified"]

    @property
    def kind(self) -> str:
        return self.rule or self._rules[0]

    @property
    def target(self) -> float | None:
        return self.sensitivity or self.specificity or self.cost_ratio

    @property
    def maximises(self) -> Search | None:
        """Which search for the best threshold it is, unless it gives one or has a target."""
        return "cost_ratio" if self.cost_ratio else self.rule

    @property
    def is_two_sided(self) -> bool:
        return self.kind in ("two_sided", "between", "outside")

    @property
    def given(self) -> tuple[float, ...]:
        """The thresholds that the spec gives."""
        return (self.value,) if self.value is not None else self.between or self.outside or ()


Rule = Annotated[CutoffRule, shorthand_for("rule", CutoffRule)]
Rules = Annotated[tuple[Rule, ...], Field(min_length=1, max_length=MOST_CUTOFFS), one_or_many(Rule)]


class ZoneRules(SpecModel):
    """Two cutoffs, which make three zones."""

    rule_out: Rule = Field(
        description="The rule for the first cutoff. A result that does not reach this cutoff rules the condition out."
    )
    rule_in: Rule = Field(
        description="The rule for the second cutoff. A result that reaches this cutoff rules the condition in."
    )

    @model_validator(mode="after")
    def _are_one_sided(self) -> Self:
        for key, rule in self:
            if rule.is_two_sided:
                remedy = tr("Use a rule with one threshold, such as {{value: 14}} or {{sensitivity: 0.98}}.")
                raise Refusal(tr("A two-sided rule cannot be the edge of a zone."), remedy, key=(key,))
        return self

    def check_order(self, column: str, is_lower: bool, key: KeyPath) -> None:
        """Given values that cross are a slip, unlike cutoffs that cross after a search."""
        first, second = self.rule_out.value, self.rule_in.value
        if first is not None and second is not None and (first < second if is_lower else first > second):
            problem = tr(
                "For {column}, the values between {first:g} and {second:g} would be ruled both out and in.",
                column=quoted(column),
                first=first,
                second=second,
            )
            raise Refusal(problem, tr("Swap rule_out and rule_in, or check the marker's direction."), key=key)


class MarkerSpec(SpecModel):
    column: Column = Field(description="The column that holds the marker.")
    direction: Literal["higher", "lower"] = Field("higher", description="Which values mean a positive test.")
    cutoffs: Rules | None = Field(None, description="This marker's cutoffs, in place of the analysis's.")
    bands: Bands | None = Field(None, description="This marker's bands, in place of the analysis's.")
    zones: ZoneRules | None = Field(None, description="This marker's zones, in place of the analysis's.")
    scale: ScaleChoice | None = Field(None, description="This marker's scale, in place of the analysis's.")


class PartialArea(SpecModel):
    specificity: Annotated[tuple[Fraction, Fraction], AfterValidator(_ascending)] = Field(
        description="The two specificities between which the area is taken."
    )


Marker = Annotated[MarkerSpec, shorthand_for("column", MarkerSpec)]


class DiagnosticSpec(AccuracyKeys, HorizonKeys):
    """How well markers tell who has a condition: ROC curves, cutoffs and likelihood ratios."""

    markers: Annotated[tuple[Marker, ...], Field(min_length=1, max_length=MOST_MARKERS), one_or_many(Marker)] = Field(
        description="The measurements to judge. Higher values mean a positive test unless a marker says otherwise."
    )
    cutoffs: Rules = Field(("youden",), validate_default=True, description="The rules that set each marker's cutoffs.")
    bands: Bands = Field((), description="Values that cut a marker into intervals, each with its likelihood ratio.")
    zones: ZoneRules | None = Field(
        None, description="Two cutoffs, to rule out and to rule in, which make three zones."
    )
    scale: ScaleChoice = Field(
        "auto", description="The scale on which markers are drawn and fitted; auto takes log for a skewed marker."
    )
    auc_interval: AreaInterval = Field(
        "auto",
        description="How the confidence interval of the AUC is computed. Choose `logit` or"
        " `wald` to match other software.",
    )
    partial_auc: PartialArea | None = Field(None, description="Adds the area under a part of the ROC curve.")
    validation: Resampling | None = Field(
        None, alias="validate", description="Repeats each search for a cutoff in resamples, to correct its accuracy."
    )
    validate_on: DataSource | None = Field(
        None,
        description="A second data file to validate the cutoffs on. Give only `where` to set"
        " aside rows of the main data.",
    )
    patient: Column | None = Field(
        None, description="The column that identifies patients. Where ids repeat, whole patients are resampled."
    )

    @model_validator(mode="after")
    def _uses_each_column_once(self) -> Self:
        seen = set(self._common_columns)
        if self.patient == self.outcome:
            raise Refusal(
                tr("patient names the outcome."), tr("Name the column that tells patients apart."), key=("patient",)
            )
        for position, marker in enumerate(self.markers):
            if marker.column in seen:
                problem = tr("{column} is already used in this analysis.", column=quoted(marker.column))
                raise Refusal(problem, tr("Name each column once."), key=("markers", position))
            seen.add(marker.column)
        return self

    @model_validator(mode="after")
    def _has_zones_in_order(self) -> Self:
        for position, marker in enumerate(self.markers):
            if zones := marker.zones or self.zones:
                zones.check_order(marker.column, marker.direction == "lower", self.key_of(position, "zones"))
        return self

    def key_of(self, position: int, name: str) -> KeyPath:
        """Where a marker's cutoffs, bands, zones or scale are written."""
        return ("markers", position, name) if getattr(self.markers[position], name) else (name,)

    def bands_of(self, marker: MarkerSpec) -> tuple[float, ...]:
        return self.bands if marker.bands is None else marker.bands

    @property
    def has_cutoffs_of_unstated_origin(self) -> bool:
        """Whether it gives a threshold or a band without stating that it was prespecified."""
        rules = [rule for marker in self.markers for rule in marker.cutoffs or self.cutoffs]
        rules += [rule for marker in self.markers for _, rule in marker.zones or self.zones or ()]
        has_bands = any(map(self.bands_of, self.markers))
        return has_bands or any(rule.given and not rule.prespecified for rule in rules)

    @property
    def _common_columns(self) -> dict[str, KeyPath]:
        patient: dict[str, KeyPath] = {self.patient: ("patient",)} if self.patient else {}
        return self.time_columns() | {self.outcome: ("outcome",)} | patient

    def columns(self) -> dict[str, KeyPath]:
        return self._common_columns | {marker.column: ("markers", i) for i, marker in enumerate(self.markers)}

    def other_data(self) -> dict[str, Any]:
        return {"validate_on": self.validate_on} if self.validate_on else {}

    def row_sets(self) -> dict[str, tuple[str, ...]]:
        several = len(self.markers) > 1
        return {m.column if several else "": (*self._common_columns, m.column) for m in self.markers}
