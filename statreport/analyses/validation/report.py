"""The report on probabilities that were computed elsewhere."""

from dataclasses import replace

from statreport.analyses.validation.compute import TimedValidation
from statreport.analyses.validation.spec import ValidationSpec
from statreport.document.wording import Words
from statreport.engine.analysis import Analysed, Chapter, Checklist, Comparable, Finding, Participants
from statreport.engine.patients import patient_findings
from statreport.evaluation.horizon import horizon_findings
from statreport.evaluation.horizon_blocks import over_time_figure, with_groups
from statreport.evaluation.performance import Validation
from statreport.evaluation.performance_blocks import (
    performance_figures,
    performance_lesson,
    recalibration_blocks,
    validation_table,
)
from statreport.evaluation.review import validation_findings
from statreport.evaluation.tripod import evaluation_checklist
from statreport.stats.roc import se_between_groups


def report(spec: ValidationSpec, result: Validation, words: Words) -> Chapter:
    performance = result.performance
    words = words.naming_rows("repeated" if performance.is_clustered else "patients")
    words = with_groups(spec, performance.labels, words).given(r=result)
    timed = result if isinstance(result, TimedValidation) else None
    verdict = words.text("verdict", performance=result)
    figures = {"auc": performance.auc, "intercept": result.calibration_intercept, "slope": result.calibration_slope}
    key_numbers = [words.key_number(name, value) for name, value in figures.items() if value]
    independence = words.text("methods.independence", n=performance.n, n_patients=performance.n_patients)
    judging = words.text("methods.judging", performance=result, decision=True)
    updating = recalibration_blocks(result, words)
    return Chapter(
        title=words.text("title"),
        lead=words.text("lead", verdict=verdict),
        key_numbers=[
            *key_numbers,
            words.key_number("brier", performance.brier, words.text("brier_detail", performance=result)),
        ],
        body=[
            *(words.blocks("horizon.counts", counts=performance.horizon) if timed else []),
            validation_table("performance", result, words, timed.observed_risk if timed else None),
            *over_time_figure(spec, {words.label(spec.probability): timed.over_time if timed else ()}, words),
            *performance_figures({"": performance}, words),
            *([words.section("updating", updating)] if updating else []),
        ],
        methods=words.blocks(
            "methods.validation",
            independence=independence,
            judging=judging,
            recalibration=words.text("methods.recalibration"),
            updating=words.text("methods.updating", performance=result),
            weighting=words.text("methods.weighting", calibrated=True),
        ),
        results=words.blocks("paper", figures=words.text("figures", performance=result)),
        lesson=performance_lesson(performance, words) if words.explain else (),
        main=("performance", "calibration"),
    )


def review(spec: ValidationSpec, result: Validation) -> list[Finding]:
    performance = result.performance
    few = *patient_findings(performance.n, performance.n_patients), *horizon_findings(performance.horizon)
    return [*validation_findings(result), *few]


def checklist(spec: ValidationSpec, result: Validation) -> Checklist | None:
    performance = result.performance
    parts = [Analysed(performance.n, performance.n_positive, performance.n_patients)]
    found = evaluation_checklist(Participants(performance.labels, parts)) if spec.checklist else None
    # The flow diagram has no place for the censored.
    return found and replace(found, participants=None) if spec.horizon else found


def comparables(spec: ValidationSpec, result: Validation, whole: Validation, words: Words) -> list[Comparable]:
    performance = result.performance
    figures = (("intercept", result.calibration_intercept, 0.0), ("slope", result.calibration_slope, 1.0))
    se = se_between_groups(performance.auc, performance.group_sizes)
    return [Comparable(words.plain("measure.auc"), performance.auc, 0.5, se)] + [
        Comparable(words.plain(f"measure.{name}"), v, ideal, v.se, performance.df) for name, v, ideal in figures if v
    ]
