"""`logistic`: logistic regression, from odds ratios to a validated prediction model."""

from statreport.analyses.base import Analysis
from statreport.analyses.logistic.report import checklist, comparables, report
from statreport.analyses.logistic.review import CODES, review
from statreport.analyses.logistic.run import run
from statreport.analyses.logistic.spec import LogisticSpec
from statreport.analyses.models.review import CODES as MODEL_CODES
from statreport.analyses.validation.review import CODES as VALIDATION_CODES

ANALYSIS = Analysis(
    LogisticSpec,
    run,
    report,
    review,
    finding_codes=(*CODES, *MODEL_CODES, *VALIDATION_CODES),
    shared_wording=("validation", "models", "views"),
    comparables=comparables,
    checklist=checklist,
)
