"""What a report adds for a Cox model that predicts. It is worded by the catalogue `cox_prediction`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from statreport.analyses.cox.baseline import Baseline
from statreport.analyses.cox.external import ExternalRisks
from statreport.analyses.cox.prediction import CoxPrediction
from statreport.analyses.cox.spec import CoxSpec
from statreport.document.blocks import Block, KeyNumber, Section, Table
from statreport.document.formatting import exact, fixed, number
from statreport.document.wording import Words
from statreport.engine.analysis import Analysed, Chapter, Checklist, Participants
from statreport.evaluation import performance_blocks
from statreport.evaluation.groups import GroupNames, event_name
from statreport.evaluation.improvement_blocks import improvement_key_number, improvement_section, with_improvement
from statreport.evaluation.performance import Performance
from statreport.evaluation.tripod import development_checklist
from statreport.models.equation_blocks import equation_blocks
from statreport.models.figures import asked_for
from statreport.models.headline import leads_with_performance
from statreport.models.view import ModelView
from statreport.results import AreaWithError

_MOST_KEY_NUMBERS = 6
_BASELINE_DIGITS = 5  # of the survival's distance from 0 or 1


def with_prediction(chapter: Chapter, found: CoxPrediction, concordance: AreaWithError, view: ModelView) -> Chapter:
    """The chapter on the hazard ratios, followed by the model's performance and its equation."""
    spec = found.rows.spec
    if not (spec.horizon or spec.is_judged):
        return chapter
    found = replace(found, external=found.external and found.external.as_reported())
    words = _words(spec, found, concordance, view.words)
    view, added = replace(view, words=words), bool(found.improvement)
    judging = words.blocks("predicting.methods", improvement=words.text("improvement.methods") if added else "")
    # A model of association tells how it was judged in the fold that holds its performance.
    told, folded = (judging, []) if spec.is_judged or spec.base else ([], judging)
    methods = [*words.blocks("predicting.risk_methods"), *told]
    body = [*chapter.body, *([improvement_section(words)] if added else []), *_sections(spec, found, view, folded)]
    if not spec.is_judged:
        return replace(chapter, body=body, methods=[*chapter.methods, *methods])
    paper = words.blocks("predicting.paper", improvement=words.text("improvement.paper") if added else "")
    keys = list(_key_numbers(found, words))
    others = chapter.key_numbers[: _MOST_KEY_NUMBERS - len(keys)]
    if leads_with_performance(spec, view):
        lead = words.text("predicting.validated", cautions=chapter.lead)
        keys = [*keys, *reversed(others)]
    else:
        lead, keys = words.text("predicting.lead", before=chapter.lead), [*others, *keys]
    return replace(
        chapter,
        lead=lead,
        key_numbers=keys,
        body=body,
        methods=[*chapter.methods, *methods],
        results=[*chapter.results, *paper],
        main=("coefficients", "improvement" if added else "discrimination", "calibration", *asked_for(spec)),
    )


def prediction_checklist(found: CoxPrediction) -> Checklist | None:
    if not found.rows.spec.checklist:
        return None
    sets = {"data": found.rows} | ({"validate_on": found.external.rows} if found.external else {})
    parts = [Analysed(len(r.outcome.timed.rows), r.outcome.n_events, r.cohort.n_patients, k) for k, r in sets.items()]
    return development_checklist(Participants(found.rows.cohort.labels, parts))


def _words(spec: CoxSpec, found: CoxPrediction, concordance: AreaWithError, words: Words) -> Words:
    other = found.external
    risks = other.at_horizon if other else None
    words = replace(words, names=("cox_prediction", *words.names)).given(
        spec=spec,
        p=found,
        concordance=concordance,
        event=event_name(spec.outcome, found.rows.cohort.labels[0], words),
        risks=risks,
        pooled=found.copies > 1,
    )
    if spec.horizon:
        groups = GroupNames(words.plain("horizon.positive"), words.plain("horizon.negative"))
        words = words.given(when=words.plain("horizon.when"), groups=groups)
    added_value = risks.added_value if risks else None
    return with_improvement(words, found.improvement, added_value) if found.improvement else words


def _key_numbers(found: CoxPrediction, words: Words) -> Iterator[KeyNumber]:
    if found.improvement:
        yield improvement_key_number(words)
    if other := found.external:
        yield words.key_number("external_concordance", other.concordance)
        if other.calibration_slope:
            yield words.key_number("external_slope", other.calibration_slope)
    elif optimism := found.optimism:
        yield words.key_number("corrected_concordance", optimism.concordance.corrected)
        yield words.key_number("corrected_slope", optimism.calibration_slope.corrected)


def _sections(spec: CoxSpec, found: CoxPrediction, view: ModelView, methods: list[Block]) -> Iterator[Section]:
    words, other = view.words, found.external
    blocks: list[Block] = []
    if found.optimism or other:
        blocks += [*words.blocks("predicting.ranking"), _concordance_table(found, words)]
    if found.performance:
        blocks += _at_horizon(found, found.performance, words)
    if blocks:
        yield words.section("judging", [*blocks, *methods], folded=not (spec.is_judged or found.improvement))
    if baseline := found.baseline:
        rows = [
            [name, _survival(value), ""] for name, value in zip(_names(baseline, words), baseline.survival, strict=True)
        ]
        rows.append([words.plain("predicting.centre"), exact(baseline.centre), ""])
        yield words.section("model", equation_blocks(view, rows), folded=not spec.is_judged)
    elif spec.horizon:
        yield words.section("model", words.blocks("predicting.no_equation"), folded=not spec.is_judged)
    if other and other.at_horizon and (updating := _updating(other.at_horizon, baseline, words)):
        yield words.section("updating", updating)


def _concordance_table(found: CoxPrediction, words: Words) -> Table:
    own, base, other = found.optimism, found.base, found.external
    rows: list[list[Any]] = [["apparent", words.facts["concordance"], base and base.concordance, ""]]
    if own:
        of_base = base and base.optimism and base.optimism.concordance.corrected
        rows.append(["corrected", own.concordance.corrected, of_base, own.calibration_slope.corrected])
    if other:
        rows.append(["validated", other.concordance, other.base_concordance, other.calibration_slope])
    cells = [
        [words.text(f"improvement.basis.{b}"), c, *([small] if base else []), slope] for b, c, small, slope in rows
    ]
    return words.table("discrimination", ["judged_in", "c_index", *(["base_c_index"] if base else []), "slope"], cells)


def _at_horizon(found: CoxPrediction, apparent: Performance, words: Words) -> Iterator[Block]:
    header, own, other = ["measure", "estimate_with_interval"], words.plain("data.own"), words.plain("data.other")
    sets, bases = {own: apparent}, {own: found.improvement.base} if found.improvement else {}
    yield from words.blocks("predicting.apparent")
    yield words.table("performance", header, performance_blocks.performance_rows(apparent, words))
    if found.optimism and found.optimism.at_horizon:
        yield from performance_blocks.optimism_blocks(found.optimism.at_horizon, apparent, words)
    if risks := words.facts["risks"]:
        validation = risks.validation
        sets[other] = validation.performance
        bases |= {other: risks.added_value.base} if risks.added_value else {}
        means = {"mean_risk": validation.performance.mean_risk, "risk_seen": risks.observed_risk}
        line = {"intercept": validation.calibration_intercept, "slope": validation.calibration_slope}
        yield from words.blocks("predicting.external", verdict=words.text("verdict", performance=validation))
        yield words.table("external", header, performance_blocks.performance_rows(sets[other], words, **means, **line))
    yield from performance_blocks.performance_figures(sets, words, bases)


def _updating(risks: ExternalRisks, baseline: Baseline | None, words: Words) -> list[Block]:
    """A risk that no single equation gives is recalibrated as any other probability is."""
    if baseline is None:
        return performance_blocks.recalibration_blocks(risks.validation, words)
    updates = risks.updated.values()
    columns = zip(_names(baseline, words), baseline.survival, *(update.survival for update in updates), strict=True)
    rows = [[name, *map(_survival, values)] for name, *values in columns]
    rows.append([words.plain("predicting.multiplier"), "1", *(number(update.slope, 5) for update in updates)])
    lacking = any(math.isnan(value) for update in updates for value in update.survival)
    table = words.table("recalibration", ["term", "as_fitted", *risks.updated], rows, lacking=lacking)
    return [*words.blocks("predicting.updating"), table]


def _names(baseline: Baseline, words: Words) -> Sequence[str]:
    return [words.plain("predicting.baseline", stratum=name) for name in baseline.strata or [""]]


def _survival(value: float) -> str:
    nearest = min(value, 1 - value)
    return fixed(value, min(15, _BASELINE_DIGITS - math.ceil(math.log10(nearest))) if nearest > 0 else 0)
