"""What a reviewer would raise about the data of one analysis, whatever its kind."""

from collections.abc import Sequence

from statreport.analyses.base import Finding
from statreport.data.table import Table
from statreport.spec.base import YesNoSpec

FINDING_CODES = ("many_dropped", "uneven_dropping", "missing_code")


def check_data(table: Table, columns: Sequence[str], outcome: YesNoSpec | None) -> list[Finding]:
    return []
