"""The keys of `logistic`."""

from typing import Literal

from pydantic import Field

from statreport.evaluation.spec import PredictionSpec, ValidatingKeys
from statreport.spec.predictors import ModelKeys


class LogisticSpec(ModelKeys, ValidatingKeys, PredictionSpec):
    """Logistic regression of a yes-or-no outcome."""

    method: Literal["ml", "firth"] = Field(
        "ml",
        description="Fits by maximum likelihood or by Firth's method. Data with separation always get Firth's method.",
    )
