"""A spec with everything computed from it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from statreport.charts.theme import Theme
from statreport.data.account import Account
from statreport.document.blocks import Document, Text
from statreport.document.blocks import plain as plain_text
from statreport.document.wording import Words
from statreport.results import as_json
from statreport.version import VERSION

if TYPE_CHECKING:
    from statreport.engine.run import AnalysisRun

FORMAT = 1


@dataclass(frozen=True)
class Remark:
    """A finding of the reviewer, in words. `accepted` is the reason that the spec gives for living with it."""

    analysis: str
    code: str
    message: str
    accepted: str | None


@dataclass(frozen=True)
class Study:
    """`results` and `subgroups` are by the id of the analysis, and `data` by the key of the source in the spec."""

    path: Path
    confidence: float
    results: dict[str, Any]
    subgroups: dict[str, Any]
    findings: tuple[Remark, ...]
    data: dict[str, Account]
    notes: tuple[str, ...]  # what the reading left out or changed, in words
    conditions: tuple[Text, ...]  # of the main data's `where`, in words
    document: Document
    words: Words
    theme: Theme
    template_folders: tuple[Path, ...]
    sources: dict[Path, str]  # every file that was read, with the hash of what was read
    runs: tuple["AnalysisRun", ...] = ()  # they hold the rows of data, so they are kept only `with_rows`

    def as_json(self) -> dict[str, Any]:
        analyses = as_json(self.results)
        for name, subgroups in self.subgroups.items():
            analyses[name]["subgroups"] = as_json(subgroups)
        return {
            "format": FORMAT,
            "generator": f"statreport {VERSION}",
            "title": self.document.title,
            "lang": self.document.lang,
            "summary": plain_text(self.document.summary),
            "spec": {"file": self.path.name, "sha256": self.sources[self.path]},
            "data": as_json(self.data),
            "notes": list(self.notes),
            "analyses": analyses,
            "findings": as_json(self.findings),
        }

    def json_text(self) -> str:
        return json.dumps(self.as_json(), ensure_ascii=False, allow_nan=False, indent=1) + "\n"
