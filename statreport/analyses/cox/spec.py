"""The keys of `cox`."""

from collections.abc import Iterable
from typing import Literal, Self

from pydantic import Field, model_validator

from statreport.errors import KeyPath, Refusal, quoted
from statreport.evaluation.spec import ValidatingKeys
from statreport.messages import tr
from statreport.spec.follow_up import TimeKeys
from statreport.spec.predictors import ColumnList, ModelKeys


class CoxSpec(TimeKeys, ModelKeys, ValidatingKeys):
    """Cox's proportional hazards model of the time to an event."""

    strata: ColumnList = Field((), description="Columns whose groups each have a baseline hazard of their own.")
    ties: Literal["efron", "breslow"] | None = Field(
        None, description="How tied events are handled: by default Efron's method, or Breslow's under `fine_gray`."
    )
    method: Literal["cox", "fine_gray"] = Field(
        "cox",
        description="Where events compete, `cox` models the cause-specific hazard and `fine_gray`"
        " the cumulative incidence.",
    )
    horizon: float | None = Field(
        None, gt=0, description="Predicts the risk of an event by this time, which is in the unit of `time`."
    )

    @property
    def is_fine_gray(self) -> bool:
        return self.method == "fine_gray"

    @property
    def tie_method(self) -> Literal["efron", "breslow"]:
        return self.ties or ("breslow" if self.is_fine_gray else "efron")

    @property
    def is_cause_specific(self) -> bool:
        return bool(self.competing) and not self.is_fine_gray

    @property
    def has_calculator(self) -> bool:
        return bool(self.horizon) and (bool(self.calculator) if self.is_cause_specific else super().has_calculator)

    def with_terms(self, terms: Iterable[int]) -> Self:
        """Of the smaller models, only the base predicts risks."""
        part = super().with_terms(kept := list(terms))
        predicts = len(kept) == len(self.predictors) or kept == list(self.base_terms())
        return part if predicts else part.model_copy(update={"horizon": None})

    def columns(self) -> dict[str, KeyPath]:
        strata: dict[str, KeyPath] = {name: ("strata", position) for position, name in enumerate(self.strata)}
        return super().columns() | self.time_columns() | strata

    @model_validator(mode="after")
    def _keeps_its_columns_apart(self) -> Self:
        for name, key in self.predictor_columns().items():
            if name == self.time:
                problem = tr("{name} is the time of the outcome, so it cannot also predict it.", name=quoted(name))
                raise Refusal(problem, tr("Remove it here."), key=key)
            if name in self.strata and any(predictor.column == name for predictor in self.predictors):
                problem = tr(
                    "{name} is both a stratum and a predictor, and a stratum has no hazard ratio.", name=quoted(name)
                )
                raise Refusal(problem, tr("Remove it from one of the two places."), key=key)
        return self

    @model_validator(mode="after")
    def _has_a_sound_method(self) -> Self:
        if self.is_fine_gray and not self.competing:
            raise Refusal(tr("Fine and Gray's model needs competing events."), tr("Add competing."), key=("method",))
        if self.is_fine_gray and (self.entry or self.strata or self.ties == "efron"):
            problem = tr("Fine and Gray's model is fitted with Breslow's ties, and without entry or strata.")
            raise Refusal(problem, tr("Remove that key, or remove method for a cause-specific model."), key=("method",))
        return self

    @model_validator(mode="after")
    def _predicts_soundly(self) -> Self:
        for key in ("predict", "calculator", "thresholds", "checklist"):
            if getattr(self, key) and not self.horizon:
                raise Refusal(tr("A predicted risk needs a time."), tr("Add horizon."), key=(key,))
        if self.calculator and self.is_cause_specific:
            problem = tr(
                "A cause-specific risk comes from two models and their whole baseline hazards, "
                "so it has no calculator or nomogram."
            )
            remedy = tr("Use method: fine_gray, or remove calculator and use predict or statreport predict.")
            raise Refusal(problem, remedy, key=("calculator",))
        if self.horizon and self.entry and self.is_judged:
            problem = tr(
                "Performance at a horizon needs everybody followed from time 0 with fixed predictors, "
                "so it cannot be measured with entry."
            )
            remedy = tr(
                "Remove horizon to validate the concordance and the calibration slope alone, "
                "or use rows that start at time 0."
            )
            raise Refusal(problem, remedy, key=("entry",))
        if self.horizon and len(self.strata) > 1:
            problem = tr("Risks are predicted within the strata of a single column.")
            raise Refusal(problem, tr("Combine the strata into one column, or remove horizon."), key=("strata",))
        return self
