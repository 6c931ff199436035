"""The chapter on one marker, on a few, or on many."""

import math
from collections.abc import Sequence

from statreport.analyses.diagnostic import charts, sentences, tables
from statreport.analyses.diagnostic.compute import Diagnostic
from statreport.analyses.diagnostic.cutoffs import Unreached
from statreport.analyses.diagnostic.explorer import explorer, is_followed
from statreport.analyses.diagnostic.external_blocks import external_section
from statreport.analyses.diagnostic.marker import MOST_EXPLORED, Marker
from statreport.analyses.diagnostic.phrases import band_text, named_rule, region_text, rule_text
from statreport.analyses.diagnostic.spec import DiagnosticSpec
from statreport.analyses.diagnostic.zone_blocks import zone_blocks
from statreport.document import formatting
from statreport.document.blocks import Block, Explorer, Section, blocks_in
from statreport.document.exploring import about_original
from statreport.document.wording import Words
from statreport.engine.analysis import Analysed, Chapter, Checklist, Comparable, Participants
from statreport.evaluation.horizon_blocks import over_time_figure, with_groups
from statreport.evaluation.predictive_blocks import across_prevalence
from statreport.results import Estimate, Exact, Share
from statreport.stats.roc import se_between_groups

MOST_SHAPES_DRAWN = 20


def report(spec: DiagnosticSpec, result: Diagnostic, words: Words) -> Chapter:
    markers = result.markers
    words = _with_facts(spec, result, words)
    size = "one" if len(markers) == 1 else "several"
    of_first = _about(markers[0], words)
    # In a screen of many markers, the later ones are left to the tables unless the spec asks more of them.
    described = [
        m for i, m in enumerate(markers) if i < MOST_EXPLORED or m.zones or [c.rule for c in m.cutoffs] != ["youden"]
    ]
    body = _one(markers[0], of_first) if len(markers) == 1 else _several(result, words)
    series = {words.label(marker.name): marker.over_time for marker in markers[:MOST_EXPLORED]}
    if figure := over_time_figure(spec, series, words, in_development=bool(spec.validate_on)):
        body.insert(1, words.section("over-time", figure))
    opening = [external_section(markers, words)] if spec.validate_on else []
    if zoned := [(position, marker) for position, marker in enumerate(markers, 1) if marker.zones]:
        each = ((m, words.within(f"marker-{position}") if markers[1:] else words) for position, m in zoned)
        blocks = [block for marker, own in each for block in zone_blocks(marker, _about(marker, own))]
        opening.append(words.section("zones", blocks, folded=len(zoned) > MOST_EXPLORED))
    lead = f"external.lead.{size}" if spec.validate_on else f"lead.{size}"
    shared = sentences.share_a_sample(markers)
    telling = (_about(m, words).given(shared=shared, opens=m is markers[0] or not shared) for m in described)
    results = [block for own in telling for block in own.blocks("results.marker")]
    first_explorer = blocks_in(body, Explorer)[0].id
    return Chapter(
        title=of_first.text(f"title.{size}"),
        lead=of_first.text(lead, sample=sentences.sample(markers, words), moved=None),
        key_numbers=sentences.key_numbers(result, words),
        body=[*opening, *body],
        methods=sentences.methods(result, words),
        results=about_original([*results, *words.blocks("results.together")], first_explorer),
        lesson=about_original(_lesson(markers[0], of_first), first_explorer) if words.explain else (),
        follows=first_explorer if is_followed(words) else "",
        main=_main(spec),
        topic="horizon" if spec.horizon else "",
    )


def checklist(spec: DiagnosticSpec, result: Diagnostic) -> Checklist | None:
    """A lone test's flow goes on to its results at the first cutoff."""
    if spec.checklist is None:
        return None
    others = result.markers[1:]
    parts = []
    for marker in result.markers:
        for source, one in (("data", marker), ("validate_on", marker.external)):
            if one:
                counts = ((a.tp, a.fp, a.fn, a.tn) for a in (cutoff.accuracy for cutoff in one.found))
                table = None if others else next(counts, None)
                parts.append(Analysed(one.n, one.n_positive, one.n_patients, source, marker.name, table))
    accuracy = [f"marker-{position}-accuracy" for position in range(1, len(others) + 2)] if others else ["accuracy"]
    answers = {"12a": [*accuracy, "zones"], "14": ["methods"], "16": ["flow"], "17": ["subgroups"], "19": ["flow"]}
    answers |= {"23": ["validation", *(accuracy if others else ["counts"])], "24": ["validation", "areas", *accuracy]}
    # The flow diagram has no place for the censored.
    participants = None if spec.horizon else Participants((result.positive, result.negative), parts)
    return Checklist(spec.checklist, answers, participants)


def comparables(spec: DiagnosticSpec, result: Diagnostic, whole: Diagnostic, words: Words) -> list[Comparable]:
    """The areas, and the accuracy of cutoffs that were given: a chosen one differs from subgroup to subgroup."""
    found = [
        Comparable(words.plain("key.area_of", name=m.name), m.auc, 0.5, se_between_groups(m.auc, m.units))
        for m in result.markers
    ]
    for marker in result.markers:
        for cutoff in (cutoff for cutoff in marker.found if cutoff.origin == "given"):
            for measure, size in zip(("sensitivity", "specificity"), cutoff.accuracy.sizes[:2], strict=True):
                name = words.plain(f"comparable.{measure}", rule=named_rule(marker, cutoff, words))
                found.append(share_of(name, cutoff.accuracy.measures[measure], size))
    return found


def share_of(name: str, value: Estimate, size: float) -> Comparable:
    """Where patients repeat, the counts are those of the effective size, rounded."""
    return Comparable(name, value, counts=(round(value.estimate * round(size)), round(size)))


def _main(spec: DiagnosticSpec) -> tuple[str, ...]:
    zones = "zones" if spec.markers[1:] else "zones-table"
    if spec.validate_on:
        return "validation", zones
    if not spec.markers[1:]:
        return "marker-curve", "accuracy", "bands", zones, "explorer"
    # The text tells the areas of a few markers, and so do their curves.
    return "roc", "areas" if spec.markers[MOST_EXPLORED:] else "cutoffs", zones


def _with_facts(spec: DiagnosticSpec, result: Diagnostic, words: Words) -> Words:
    tested = [pair for pair in result.comparisons if pair.is_tested]
    low, high = spec.partial_auc.specificity if spec.partial_auc else (0, 1)
    words = with_groups(spec, (result.positive, result.negative), words)
    return words.given(
        result=result,
        stated=spec.prevalence is not None,
        ranked=sorted(result.markers, key=lambda marker: -marker.auc.estimate),
        clustered=[one for one in sentences.in_all_data(result.markers) if one.n_patients],
        partial=[formatting.exact(100 * end, 12) for end in (low, high)],
        partial_width=formatting.exact(high - low, 10),
        tested=tested,
        differing=[pair for pair in tested if pair.p_holm < 1 - words.confidence],
        pair_has_fewer_rows=any(marker.n != pair.n for pair in result.comparisons[:1] for marker in result.markers),
        rule_text=lambda cutoff: rule_text(cutoff, words),
        named_rule=lambda marker, cutoff: named_rule(marker, cutoff, words),
    )


def _about(marker: Marker, words: Words) -> Words:
    return words.given(
        marker=marker,
        sample_of=lambda markers: sentences.sample(markers, words),
        cutoff=next(iter(marker.found), None),
        sample=sentences.sample([marker], words),
        band_text=lambda band: band_text(band, marker, words, with_unit=True),
        region_text=lambda region: region_text(region, marker, words),
    )


def _one(marker: Marker, words: Words) -> list[Block]:
    assert marker.start
    panels = explorer(marker, marker.start, words, all_panels=True, nomogram=True)
    curve = words.figure("marker-curve", [charts.lone_curve_panel(marker, words)])
    return [
        words.section("marker-views", [*words.blocks("area"), curve, panels]),
        words.section(
            "cutoffs", about_original([*_accuracy(marker, words), *_across_prevalence(marker, words)], panels.id)
        ),
        words.section(
            "shape", [*_shape(marker, words), *words.blocks("shape.see"), *sentences.shape_methods([marker], words)]
        ),
    ]


def _several(result: Diagnostic, words: Words) -> list[Block]:
    markers, is_few = result.markers, len(result.markers) <= MOST_EXPLORED
    if is_few:
        precision = words.figure("precision", [charts.precision_panel(markers, words)])
        together: list[Block] = [words.figure("roc", [charts.curves_panel(markers, words)], by_rank=False), precision]
    else:
        curves = words.figure("roc", charts.ranked_curves_panels(words.facts["ranked"], words), by_rank=True)
        together = [words.figure("forest", [charts.areas_panel(markers, words)]), curves]
    together += [tables.areas_table(markers, words), tables.comparisons_table(result, words)]
    if any(marker.found for marker in markers):
        together.append(tables.cutoffs_table(markers, words))
    details = [
        _marker_section(marker, _about(marker, words.within(f"marker-{position}")), position == 1, folded=not is_few)
        for position, marker in enumerate(markers, 1)
    ]
    return [
        words.section("together", together),
        *(details if is_few else [words.section("each", [*words.blocks("only_first.explorer"), *details])]),
        words.section("shape", [*_shapes(markers, words), *sentences.shape_methods(markers, words)]),
    ]


def _marker_section(marker: Marker, words: Words, is_first: bool, *, folded: bool) -> Section:
    blocks = [*(_shape(marker, words) if folded else ()), *_accuracy(marker, words)]
    if marker.start:
        panels = explorer(marker, marker.start, words, all_panels=False, nomogram=is_first)
        later = words.section("explore", [panels, *words.blocks("only_first.nomogram")], folded=not folded)
        blocks = about_original([*blocks, panels if is_first else later, *_across_prevalence(marker, words)], panels.id)
    return words.section("marker", blocks, folded=folded and not marker.start)


def _accuracy(marker: Marker, words: Words) -> list[Block]:
    blocks: list[Block] = [*tables.accuracy_tables(marker, words)]
    for cutoff in marker.cutoffs:
        if isinstance(cutoff, Unreached):
            blocks += words.blocks("unreached", cutoff=cutoff)
    if marker.bands:
        blocks.append(tables.bands_table(marker, marker.bands, words))
    return blocks


def _across_prevalence(marker: Marker, words: Words) -> list[Block]:
    return [across_prevalence(c.in_use, words, rule=named_rule(marker, c, words)) for c in marker.found[:1]]


def _shape(marker: Marker, words: Words) -> list[Block]:
    fit = marker.as_drawn
    return words.blocks(f"shape.{fit.shape}", fit=fit, line=fit.logistic_line)


def _shapes(markers: Sequence[Marker], words: Words) -> list[Block]:
    drawn = markers
    if is_cut := len(markers) > MOST_SHAPES_DRAWN:
        drawn = sorted(markers, key=lambda marker: (not marker.non_monotone, -marker.auc.estimate))[:MOST_SHAPES_DRAWN]
    shapes = [(marker.name, words.plain(f"shape.name.{marker.as_drawn.shape}")) for marker in drawn]
    figure = words.figure("shapes", [charts.shape_panel(m, words) for m in drawn], is_cut=is_cut, shapes=shapes)
    if markers[0].horizon:
        return [*words.blocks("shape.untested", line=None), figure]
    if len(markers) <= MOST_EXPLORED:
        return [*(block for marker in markers for block in _shape(marker, _about(marker, words))), figure]
    by_shape: dict[str, list[str]] = {}
    for marker in markers:
        by_shape.setdefault(words.plain(f"shape.name.{marker.as_drawn.shape}"), []).append(words.label(marker.name))
    return [*words.blocks("shape.list", by_shape=by_shape), words.section("logits", [figure], folded=True)]


def _lesson(marker: Marker, words: Words) -> list[Block]:
    assert marker.start
    concordant = round(2 * marker.n_positive * marker.n_negative * marker.auc.estimate) / 2
    blocks = words.blocks("lesson.horizon" if marker.horizon else "lesson.curve", concordant=concordant)
    if marker.found and not marker.horizon:
        blocks += [*words.blocks("lesson.cutoff"), *words.blocks("lesson.table", test=marker.found[0])]
    if line := marker.as_drawn.logistic_line:
        x, (low, high) = marker.start.threshold, marker.curves.histogram.ends
        x = Exact(min(max(x, low), high)) if marker.log_scale else x
        logit = line.intercept + line.slope * (math.log(x) if marker.log_scale else x)
        odds = math.exp(min(logit, 700))
        words = words.given(sign="-" if line.slope < 0 else "+", bracketed=x < 0)
        blocks += words.blocks("lesson.logit", line=line, x=x, logit=logit, odds=odds, risk=Share(odds / (1 + odds)))
    return blocks
