"""The keys of `two_by_two`."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from statreport.errors import Refusal
from statreport.evaluation.spec import AccuracyKeys
from statreport.messages import tr
from statreport.spec.base import AnalysisSpec

MOST_IN_A_CELL = 10**12

Count = Annotated[int, Field(ge=0, le=MOST_IN_A_CELL)]


class TwoByTwoSpec(AccuracyKeys, AnalysisSpec):
    """The accuracy of a test, from the four counts of a two-by-two table."""

    tp: Count = Field(description="True positives: those with the condition who tested positive.")
    fp: Count = Field(description="False positives: those without the condition who tested positive.")
    fn: Count = Field(description="False negatives: those with the condition who tested negative.")
    tn: Count = Field(description="True negatives: those without the condition who tested negative.")

    @model_validator(mode="after")
    def _has_both_groups(self) -> Self:
        remedy = tr("Check the counts: accuracy needs both groups.")
        if self.tp + self.fn == 0:
            raise Refusal(tr("tp and fn are both 0, so nobody has the condition."), remedy, key=("tp",))
        if self.fp + self.tn == 0:
            raise Refusal(tr("fp and tn are both 0, so nobody is free of the condition."), remedy, key=("fp",))
        return self
