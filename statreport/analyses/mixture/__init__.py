"""Two groups: a scenario to teach with, or a fit to a column that has no labels."""

from statreport.analyses.mixture.comparison import side_by_side
from statreport.analyses.mixture.compute import FAR_SPREADS, Degenerate, Fitted, Result, run
from statreport.analyses.mixture.report import comparables, report
from statreport.analyses.mixture.spec import MixtureSpec
from statreport.engine.analysis import Analysis, Finding


def _review(spec: MixtureSpec, result: Result) -> list[Finding]:
    """Questions two groups fitted to a column. A scenario has no data to question."""
    facts = {"column": spec.column, "r": result}
    if isinstance(result, Degenerate):
        return [Finding("degenerate_fit", facts)]
    if isinstance(result, Fitted) and result.one_group_fits:
        return [Finding("one_group_fits", facts)]
    if isinstance(result, Fitted) and result.far_value:
        return [Finding("far_value", {**facts, "spreads": FAR_SPREADS})]
    return []


ANALYSIS = Analysis(
    spec=MixtureSpec,
    run=run,
    report=report,
    review=_review,
    finding_codes=("degenerate_fit", "far_value", "one_group_fits"),
    shared_wording=("mixture_fit", "mixture_lesson", "mixture_any"),
    comparables=comparables,
    side_by_side=side_by_side,
)
