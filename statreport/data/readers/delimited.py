"""CSV and other delimited text, read block by block so that only the wanted columns are ever held."""

from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from pathlib import Path

from statreport.data.account import Reading
from statreport.data.grid import Grid
from statreport.data.header import Header, locate
from statreport.data.origin import Lines
from statreport.data.readers.bulk import BulkReader
from statreport.data.readers.dialect import NO_SEPARATOR, find_dialect
from statreport.data.readers.ledger import Ledger
from statreport.data.readers.records import Records, ends_inside_quotes, split_records
from statreport.data.readers.shape import Shape
from statreport.data.readers.stream import TextStream, Undecodable
from statreport.errors import Refusal, quoted
from statreport.spec.data import DataSpec

_EASILY_CONFUSED = {"cp932": "cp1252", "cp1252": "cp932"}


def read_delimited(path: Path, source: DataSpec, wanted: Sequence[str]) -> Grid:
    stream, ledger = TextStream(path, source.encoding), Ledger(str(path))
    try:
        blocks = stream.blocks()
        first = next(blocks)
        if not first.strip():
            raise Refusal(f"{quoted(path.name)} is empty.", "Check that it is the right file.")
        separator, header = find_dialect(first, source.separator, wanted)
        batches = _batches(chain([first], blocks), separator, header.row, stream, ledger)
        head = next(batches)
        header_line = int(head.lines[min(header.row, len(head) - 1)]) + 1
        hint = _hint(header, stream.encoding)
        positions = locate(header.names, wanted, str(path), header_line, hint)
        rows = head.filled(after=header.row)
        top = [head.cells(record) for record in rows.tolist()]
        shape = Shape.of(header.names, set(positions.values()), top, separator)
        ledger.enter(head, rows, shape, top)
        bulk = BulkReader(top, positions, source)
        _read_rest(batches, ledger, shape, bulk)
    except Undecodable as error:
        line = ledger.lines_seen + ledger.lines_held + error.lines_before + 1
        problem = f"This line holds bytes that are not {stream.encoding} text."
        remedy = "Check that the file is a table, and give its encoding under data, as in encoding: cp932."
        if error.is_nul:
            problem = "This line holds NUL bytes, so the file is damaged or is not a table of text."
            remedy = "Copy it again, or save it as CSV or xlsx."
        raise Refusal(problem, remedy, file=str(path), line=line) from None
    if stream.ends_mid_line:
        ledger.refuse_short_end(shape)
    shown = None if separator == NO_SEPARATOR else separator
    return Grid(
        Reading("text", stream.encoding or "ascii", shown, header_line=header_line, compressed=stream.compressed),
        stream.sha256,
        header.names,
        positions,
        bulk.cells,
        ledger.whole_rows | ledger.last_rows,
        Lines.joined(ledger.lines),
        frozenset(ledger.after_blank),
        ledger.misfits,
        ends_mid_line=stream.ends_mid_line,
    )


def _batches(
    blocks: Iterator[bytes], separator: str, header_row: int, stream: TextStream, ledger: Ledger
) -> Iterator[Records]:
    rest = b""
    for block in blocks:
        block = rest + block
        if stream.ends_mid_line and ends_inside_quotes(block, separator):
            line = ledger.lines_seen + block.count(b"\n")
            remedy = "Copy it again or, if it is whole, close or remove the quote."
            raise Refusal("The file is cut short inside a quoted cell.", remedy, file=ledger.file, line=line)
        records, rest = split_records(block, separator, last=stream.finished)
        if not ledger.lines_seen and len(records) <= header_row:
            # A stray quote in a title must not hold the header back.
            records, rest = split_records(block, separator, last=True)
        ledger.lines_held = rest.count(b"\n")
        if len(records):
            yield records


def _read_rest(batches: Iterator[Records], ledger: Ledger, shape: Shape, bulk: BulkReader) -> None:
    """polars parses one block while the next is read and checked."""
    parsing: deque[Future[None]] = deque()
    with ThreadPoolExecutor(1) as pool:
        for records in batches:
            rows = records.filled()
            ledger.enter(records, rows, shape)
            if len(parsing) > 1:
                parsing.popleft().result()
            if len(rows):
                parsing.append(pool.submit(bulk.read, records, rows))
        for block in parsing:
            block.result()


def _hint(header: Header, encoding: str | None) -> str:
    """Why a name may be lacking, besides a slip of the pen."""
    names = "".join(header.names)
    if encoding in _EASILY_CONFUSED and not names.isascii():
        other = _EASILY_CONFUSED[encoding]
        return f"The file was read as {encoding}; if the names look garbled, add encoding: {other} under data."
    if names.lstrip().startswith("<"):
        return "The file is a web page or XML; open it in a spreadsheet and save it as xlsx or CSV."
    return "If that is several names, give the right separator under data." if len(header.names) == 1 else ""
