"""The part of a report that says how the data were read, and accounts for every row."""

from collections.abc import Sequence
from dataclasses import dataclass

from statreport.data.account import Account
from statreport.document import Block, Text
from statreport.spec.data import DataSpec
from statreport.wording import Words


@dataclass(frozen=True)
class RowsUsed:
    title: Text
    used: int
    dropped: int


def data_blocks(source: DataSpec, account: Account, uses: Sequence[RowsUsed], words: Words) -> list[Block]:
    return []
