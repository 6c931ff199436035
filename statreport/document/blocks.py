"""A report as plain data. Analyses fill it, and writers turn it into HTML, Markdown or docutils nodes."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar, cast

from statreport.charts.plot import Plot

Piece = TypeVar("Piece")


@dataclass(frozen=True)
class Span:
    """A run of text. It is never markup: only `math` is interpreted, as LaTeX, and that holds no users' text.

    A `ref` points at the block whose id is `target`. A `live` span is replaced by an explorer's readout `target`.
    A `link` leads to the address `target`. A `cite` has no text, and names an entry of templates/references.yaml.
    """

    text: str
    kind: Literal["text", "strong", "emphasis", "code", "math", "ref", "live", "link", "cite"] = "text"
    target: str = ""


Text = tuple[Span, ...]


def plain(text: Text) -> str:
    return "".join(span.text for span in text)


@dataclass(frozen=True)
class Paragraph:
    """`follows` is the id of an explorer elsewhere that rewrites it.

    An `original` paragraph is empty until that explorer moves, and then names the values that later blocks are about.
    A `pointer` stands where a part was before it was moved up, and refers to it.
    """

    text: Text
    role: Literal["body", "lead", "note", "original", "pointer"] = "body"
    follows: str = ""


@dataclass(frozen=True)
class Formula:
    latex: str


@dataclass(frozen=True)
class Bullets:
    items: tuple[Text, ...]
    numbered: bool = False


@dataclass(frozen=True)
class KeyNumber:
    label: Text
    value: Text
    detail: Text = ()


@dataclass(frozen=True)
class KeyNumbers:
    items: tuple[KeyNumber, ...]
    follows: str = ""  # as for a Paragraph


@dataclass(frozen=True)
class Row:
    """The first cell names the row. A `heading` row opens a group of `indented` ones."""

    cells: tuple[Text, ...]
    role: Literal["body", "heading", "indented", "total"] = "body"


@dataclass(frozen=True)
class Table:
    id: str
    caption: Text
    header: tuple[Text, ...]
    rows: tuple[Row, ...]
    numeric: tuple[bool, ...]
    note: Text = ()
    label: str = ""  # "Table 2", once the document is numbered


@dataclass(frozen=True)
class Figure:
    id: str
    caption: Text
    alt: str
    panels: tuple[Plot, ...]
    label: str = ""  # "Figure 3", once the document is numbered


@dataclass(frozen=True)
class Callout:
    """A box that stands out from the prose: a reviewer's finding, or one that the author has accepted."""

    title: Text
    blocks: tuple["Block", ...]
    tone: Literal["warning", "note"] = "note"


@dataclass(frozen=True)
class Control:
    """A box to type in, with a slider from `low` to `high`. It starts at exactly `value`.

    A `count` has no slider, and a `button` is a count that rises by one at each press. Those two add to what an
    explorer shows, and change nothing that the page says.
    """

    key: str
    label: str
    value: float
    low: float
    high: float
    step: float
    kind: Literal["linear", "log", "percent", "count", "button"] = "linear"
    limits: tuple[float, float] | None = None  # of what may be typed, if not the slider's ends
    shown: str = ""  # `value` as the page's sentences round it


@dataclass(frozen=True)
class Explorer:
    """Blocks whose live layers and spans follow some controls. Without scripts, the blocks stand alone.

    `model` names templates/scripts/<model>.js, which is given the controls' values and the `constants`.
    """

    id: str
    model: str
    controls: tuple[Control, ...]
    blocks: tuple["Block", ...]
    hint: Text = ()
    constants: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Section:
    id: str
    title: Text
    blocks: tuple["Block", ...]
    folded: bool = False
    role: Literal["", "analysis", "authors", "lesson", "methods", "results", "checklist", "sources"] = ""


Block = Paragraph | Formula | Bullets | KeyNumbers | Table | Figure | Callout | Explorer | Section
Part = Section | Figure | Table | Explorer  # the blocks that have an id


@dataclass(frozen=True)
class Document:
    title: str
    lang: str
    summary: Text  # the first finding, for an index of reports
    blocks: tuple[Block, ...]
    phrases: dict[str, str]  # the few words that a writer adds, such as "Contents"
    main: tuple[str, ...] = ()  # the ids of the tables and figures that a paper would print; the others are Table S1 …


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block in reading order, the nested ones too."""
    for block in blocks:
        yield block
        if isinstance(block, Section | Callout | Explorer):
            yield from walk(block.blocks)


def blocks_in(blocks: Iterable[Block], kind: type[Piece]) -> list[Piece]:
    return [block for block in walk(blocks) if isinstance(block, kind)]


def numbered_in(blocks: Iterable[Block]) -> dict[str, Figure | Table]:
    """The figures and tables, by id."""
    return {block.id: block for block in walk(blocks) if isinstance(block, Figure | Table)}


def parts_in(blocks: Iterable[Block]) -> list[Part]:
    return [block for block in walk(blocks) if isinstance(block, Part)]


def spliced(blocks: Iterable[Block], change: Callable[[Block], Iterable[Block]]) -> tuple[Block, ...]:
    """A copy in which each block, at any depth, has been replaced by those that `change` gives for it."""
    changed = (new for block in blocks for new in change(block))
    return tuple(
        replace(b, blocks=spliced(b.blocks, change)) if isinstance(b, Section | Callout | Explorer) else b
        for b in changed
    )


def rewritten(item: Piece, change: Callable[[Block | Span], Block | Span]) -> Piece:
    """A copy of any piece of a document, in which every block and span has been through `change`."""
    copy: Any = item
    if isinstance(item, tuple):
        copy = tuple(rewritten(part, change) for part in item)
    elif isinstance(item, Block | Row | KeyNumber):
        copy = replace(copy, **{name: rewritten(part, change) for name, part in vars(item).items()})
    return cast(Piece, change(copy) if isinstance(copy, Block | Span) else copy)
