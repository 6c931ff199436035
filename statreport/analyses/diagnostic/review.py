"""What a reviewer would raise about a study of accuracy. Each finding names all the markers that it concerns."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from statreport.analyses.diagnostic.compute import Diagnostic
from statreport.analyses.diagnostic.marker import Marker
from statreport.analyses.diagnostic.spec import DiagnosticSpec
from statreport.engine.analysis import Finding
from statreport.engine.patients import FEWEST_PATIENTS
from statreport.evaluation.horizon import horizon_findings
from statreport.evaluation.predictive_values import prevalence_findings

# With this many in each group, the optimism of Youden's cutoff is well under half a point.
OPTIMISM_NEGLIGIBLE_FROM = 5000
# With fewer in a group, the interval of a sensitivity of 80% spans more than 20 points.
FEWEST_TO_VALIDATE = 50


def _runs_backwards(marker: Marker) -> bool:
    """An area near one half is no surprise where the risk turns, and one that is shown as 0.500 is not under it."""
    return (marker.auc.high if marker.non_monotone else marker.auc.estimate) < 0.4995


def _is_optimistic(marker: Marker) -> bool:
    """A yes-or-no marker leaves nothing to search among, and a cutoff that clears nobody flatters nothing."""
    is_small = min(marker.n_positive, marker.n_negative, marker.n_patients or marker.n) < OPTIMISM_NEGLIGIBLE_FROM
    unchecked = any(c.origin == "chosen" and not c.validation and c.accuracy.tn + c.accuracy.fn for c in marker.found)
    unchecked |= bool(marker.zones and marker.zones.is_chosen and not marker.zones.is_corrected)
    return unchecked and is_small and marker.n_values > 2


_CHECKS: dict[str, Callable[[Marker], bool]] = {
    "area_below_half": _runs_backwards,
    "non_monotone": lambda marker: marker.has_unheeded_turn,
    "optimistic_cutoff": _is_optimistic,
    "few_patients": lambda marker: marker.n_patients is not None and marker.n_patients < FEWEST_PATIENTS,
}
CODES = (*_CHECKS, "study_prevalence", "small_validation", "few_at_horizon")


def _finding(code: str, markers: list[Marker]) -> Finding:
    smaller = min(min(marker.n_positive, marker.n_negative) for marker in markers)
    by_chance = any(marker.against_chance != "worse" for marker in markers)
    return Finding(code, {"markers": markers, "marker": markers[0], "smaller": smaller, "by_chance": by_chance})


def _validation_findings(markers: Sequence[Marker]) -> Iterator[Finding]:
    validated = [(marker, marker.external) for marker in markers if marker.external]
    # Each stands in for the marker with the area that it has in the other data.
    moved = [replace(marker, auc=external.auc) for marker, external in validated if not _runs_backwards(marker)]
    if backwards := list(filter(_runs_backwards, moved)):
        yield replace(_finding("area_below_half", backwards), source="validate_on")
    if validated and (smaller := min(min(external.units) for _, external in validated)) < FEWEST_TO_VALIDATE:
        in_patients = any(external.n_patients for _, external in validated)
        yield Finding("small_validation", {"smaller": smaller, "in_patients": in_patients}, source="validate_on")


def review(spec: DiagnosticSpec, result: Diagnostic) -> list[Finding]:
    concerned = {code: list(filter(applies, result.markers)) for code, applies in _CHECKS.items()}
    if spec.validate_on:
        del concerned["optimistic_cutoff"]
    findings = [_finding(code, found) for code, found in concerned.items() if found]
    findings += _validation_findings(result.markers)
    if spec.horizon:
        for source, each in (("data", result.markers), ("validate_on", [m.external for m in result.markers])):
            findings += [found for one in each if one for found in horizon_findings(one.horizon, source)][:1]
        return findings
    fullest = max(result.markers, key=lambda marker: marker.n)
    return [*findings, *prevalence_findings(fullest.n_positive, fullest.n_negative, spec.prevalence)]
