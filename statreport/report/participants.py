"""The counts of an analysis's flow diagram, and the section that holds it.

An analysis with a `checklist` key gets its flow by having a result of one of the two shapes below.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from statreport.document import Section
from statreport.outcome import Outcome
from statreport.report.flow import Flow, Split, flow_figure
from statreport.wording import Words

if TYPE_CHECKING:
    from statreport.data.account import Account

MOST_FLOWS = 6


class Counted(Protocol):
    """The rows that were analysed together."""

    n: int
    n_positive: int
    n_patients: int | None


class OfOneSet(Counted, Protocol):
    """A result on one set of rows. If it was also judged on other data, `external` counts those."""

    labels: tuple[str, str]  # of the positive and the negative group


class Tabulated(Protocol):
    tp: int
    fp: int
    fn: int
    tn: int


class Marker(Counted, Protocol):
    name: str
    found: Sequence[Tabulated]  # its cutoffs


@runtime_checkable
class OfMarkers(Protocol):
    """A result whose markers each drop their own rows."""

    positive: str
    negative: str
    markers: Sequence[Marker]


def participants_section(outcome: Outcome, accounts: Mapping[str, "Account"], words: Words) -> Section:
    """`accounts` are by the key that names the data: first data, then any other."""
    result: OfOneSet | OfMarkers = outcome.result
    parts: Sequence[Counted]
    if isinstance(result, OfMarkers):
        labels, parts = (result.positive, result.negative), result.markers
        flows = _of_markers(result.markers, accounts["data"], words)
    else:
        labels, parts = result.labels, list(filter(None, [result, getattr(result, "external", None)]))
        flows = [
            _flow(part, account, words.plain(f"flow.{key}") if len(accounts) > 1 else "")
            for part, (key, account) in zip(parts, accounts.items(), strict=True)
        ]
    words = words.given(
        labels=labels,
        spec=outcome.spec,
        repeated=any(part.n_patients and part.n_patients < part.n for part in parts),
        more=len(flows) > MOST_FLOWS,
    )
    return words.section("participants", [flow_figure(flows[:MOST_FLOWS], words)])


def _flow(part: Counted, account: "Account", title: str = "") -> Flow:
    analysed = Split(part.n_positive, part.n - part.n_positive)
    return Flow(account.kept + account.outside_where, account.outside_where, analysed, title=title)


def _of_markers(markers: Sequence[Marker], account: "Account", words: Words) -> list[Flow]:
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
