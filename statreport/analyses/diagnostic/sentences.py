"""The chapter's Methods and key numbers, and the phrase that says who was studied."""

from collections.abc import Sequence
from typing import get_args

from statreport.analyses.diagnostic.compute import Diagnostic
from statreport.analyses.diagnostic.cutoffs import Cutoff
from statreport.analyses.diagnostic.external import External
from statreport.analyses.diagnostic.marker import MOST_EXPLORED, Marker
from statreport.analyses.diagnostic.phrases import region_text
from statreport.document.blocks import Block, KeyNumber, Text
from statreport.document.exploring import live_key
from statreport.document.wording import Words
from statreport.stats.accuracy import Widening
from statreport.stats.paired import FEWEST_TESTED
from statreport.stats.resampling import USUAL_RESAMPLES
from statreport.stats.roc import SMALL_GROUP
from statreport.stats.sample import FEW_UNITS, LARGE_FROM, MOST_BATCHES


def in_all_data(markers: Sequence[Marker]) -> list[Marker | External]:
    """Each marker's results in the main data, then those in any validation data."""
    return [*markers, *(marker.external for marker in markers if marker.external)]


def methods(result: Diagnostic, words: Words) -> list[Block]:
    markers, clustered, every = result.markers, words.facts["clustered"], in_all_data(result.markers)
    tried = [cutoff for one in every for cutoff in (*one.cutoffs, one.two_sided) if cutoff]
    zones = [one.zones for one in every if one.zones]
    tried += [cutoff for found in zones for cutoff in found.cutoffs]
    bands = [
        *(band for one in every for band in one.bands),
        *(z.band for f in zones if not f.is_widened for z in f.ranges),
    ]
    cutoffs = [cutoff for cutoff in tried if isinstance(cutoff, Cutoff)]
    widenings = {cutoff.accuracy.widening for cutoff in cutoffs}
    widenings |= {"few_counts" for band in bands if band.likelihood_ratio.is_widened}
    words = words.given(origins={cutoff.provenance for cutoff in cutoffs})
    return words.blocks(
        "methods",
        every=every,
        zones=zones,
        lower=[words.label(marker.name) for marker in markers if marker.direction == "lower"],
        directions={marker.direction for marker in markers},
        rules={cutoff.rule for cutoff in tried},
        validated=any(cutoff.validation for cutoff in cutoffs),
        widenings=[name for name in get_args(Widening) if name in widenings],
        has_small_group=any(min(one.units) < SMALL_GROUP for one in every),
        lacks_an_error=any(not one.auc.se > 0 for one in every),
        withholds_a_test=any(pair.has_interval and not pair.is_tested for pair in result.comparisons),
        one_sided=any(cutoff.threshold is not None for cutoff in cutoffs),
        has_bands=bool(bands),
        few_patients=any(min(one.units) < FEW_UNITS for one in clustered),
        large=any(marker.n > LARGE_FROM for marker in markers),
        batched=any(one.n > LARGE_FROM and one.n_patients > MOST_BATCHES for one in clustered),
        limits={"group": SMALL_GROUP, "tested": FEWEST_TESTED, "patients": FEW_UNITS, "batches": MOST_BATCHES},
        resamples=USUAL_RESAMPLES,
    )


def shape_methods(markers: Sequence[Marker], words: Words) -> list[Block]:
    """How the shape of the risk was judged. It stands beside those results, which a paper seldom prints."""
    return words.blocks(
        "shape.methods",
        bounded=any(marker.has_bounded_bend for marker in markers),
        logged=[marker for marker in markers if marker.log_scale],
        small_group=SMALL_GROUP,
    )


def share_a_sample(markers: Sequence[Marker]) -> bool:
    """Whether there are several markers, and one sentence can give the numbers analysed for all of them."""
    sizes = [
        [(one.n, one.n_positive, one.n_dropped, one.n_patients, one.horizon) for one in in_all_data([marker])]
        for marker in markers
    ]
    return len(sizes) > 1 and all(own == sizes[0] for own in sizes)


def sample(markers: Sequence[Marker | External], words: Words) -> Text:
    """Who was studied: 41 patients with the condition (Poor) and 72 without (Good)"""
    sizes = {(marker.n_positive, marker.n_negative) for marker in markers}
    cases, others = map(max, zip(*sizes, strict=True))
    censored = max(marker.horizon.n_censored if marker.horizon else 0 for marker in markers)
    return words.text("sample", cases=cases, others=others, censored=censored, varies=len(sizes) > 1)


def key_numbers(result: Diagnostic, words: Words) -> list[KeyNumber]:
    """Where there are validation data, the numbers are theirs."""
    markers = result.markers
    prefix = "external_" if markers[0].external else ""
    if len(markers) == 1:
        judged = markers[0].external or markers[0]
        numbers = [words.key_number(f"{prefix}area", judged.auc)]
        for cutoff in judged.found[:1]:
            origin = words.text(f"origin.{cutoff.provenance}")
            keys = {"cutoff": words.key_number("cutoff", region_text(cutoff.positive_when, markers[0], words), origin)}
            measures = cutoff.accuracy.measures
            keys |= {name: words.key_number(prefix + name, measures[name]) for name in ("sensitivity", "specificity")}
            numbers += [key if prefix else live_key(key, f"lead_{name}") for name, key in keys.items()]
        return numbers
    shown = markers if len(markers) <= MOST_EXPLORED else words.facts["ranked"][:MOST_EXPLORED]
    numbers = [words.key_number(f"{prefix}area_of", (m.external or m).auc, name=m.name) for m in shown]
    if not prefix and len(result.comparisons) == 1 and result.comparisons[0].has_interval:
        numbers.append(words.key_number("difference", result.comparisons[0].difference))
    return numbers
