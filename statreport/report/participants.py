"""The counts of an analysis's flow diagram, and the section that holds it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from statreport.document import Section
from statreport.outcome import Outcome
from statreport.report.flow import Flow, Split, flow_figure
from statreport.wording import Words

if TYPE_CHECKING:
    from statreport.data.account import Account

MOST_FLOWS = 6


def participants_section(outcome: Outcome, accounts: Mapping[str, "Account"], words: Words) -> Section:
    """`accounts` are by the key that names the data: data, or validate_on."""
    result = outcome.result
    if outcome.spec.type == "diagnostic":
        labels, parts = (result.positive, result.negative), result.markers
        flows = _of_markers(result.markers, accounts["data"], words)
    else:
        judged = {"data": result, "validate_on": getattr(result, "external", None)}
        labels, parts = result.labels, [judged[key] for key in accounts]
        flows = [
            _flow(judged[key], account, words.plain(f"flow.{key}") if len(accounts) > 1 else "")
            for key, account in accounts.items()
        ]
    words = words.given(
        labels=labels,
        spec=outcome.spec,
        repeated=any(part.n_patients and part.n_patients < part.n for part in parts),
        more=len(flows) > MOST_FLOWS,
    )
    return words.section("participants", [flow_figure(flows[:MOST_FLOWS], words)])


def _flow(part: Any, account: "Account", title: str = "") -> Flow:
    analysed = Split(part.n_positive, part.n - part.n_positive)
    return Flow(account.kept + account.outside_where, account.outside_where, analysed, title=title)


def _of_markers(markers: tuple[Any, ...], account: "Account", words: Words) -> list[Flow]:
    """One test's flow goes on to its results at the first cutoff. Markers with the same counts share a flow."""
    if len(markers) == 1 and markers[0].found:
        test = markers[0].found[0]
        return [replace(_flow(markers[0], account), by_result=(Split(test.tp, test.fp), Split(test.fn, test.tn)))]
    sharing: dict[Flow, list[str]] = {}
    for marker in markers:
        sharing.setdefault(_flow(marker, account), []).append(words.label(marker.name))
    if len(sharing) == 1:
        return list(sharing)
    return [replace(flow, title=words.plain("flow.markers", markers=names)) for flow, names in sharing.items()]
