"""Linear regression."""

from statreport.analyses.base import Analysis
from statreport.analyses.regression.compute import run
from statreport.analyses.regression.report import comparables, report
from statreport.analyses.regression.review import CODES, review
from statreport.analyses.regression.spec import RegressionSpec

ANALYSIS = Analysis(
    spec=RegressionSpec,
    run=run,
    report=report,
    review=review,
    finding_codes=CODES,
    shared_wording=("regression_lesson", "models"),
    comparables=comparables,
    n_zero_weight=lambda result: result.n_zero_weight,
)
