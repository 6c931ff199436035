"""What an analysis gives the pipeline, and what it gets."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from statreport.document.blocks import Block, KeyNumber, Text
from statreport.document.wording import Words
from statreport.results import Estimate
from statreport.spec.base import AnalysisSpec
from statreport.spec.variables import Codebook

if TYPE_CHECKING:
    from statreport.data.table import Table

Spec = TypeVar("Spec", bound=AnalysisSpec)
Result = TypeVar("Result")
Guideline = Literal["stard", "tripod_ai"]


@dataclass(frozen=True)
class Inputs:
    """`tables` holds the spec's data under "data", and each of the analysis's `other_data` under its key."""

    confidence: float
    points: bool  # whether the report may show individual rows
    tables: Mapping[str, "Table"]
    explain: bool = False  # whether a lesson will want its working
    codebook: Codebook = field(default_factory=lambda: Codebook({}))

    @property
    def table(self) -> "Table":
        assert self.tables, "data are read only for a spec whose columns() names some"
        return self.tables["data"]


@dataclass(frozen=True)
class Finding:
    """What a statistical reviewer would raise. Its wording is `finding.<code>`: `title`, `seen`, `why` and `fix`."""

    code: str
    facts: Mapping[str, Any] = field(default_factory=dict)
    subgroups: tuple[str, ...] = ()  # where it arose, when not in the whole; the facts are those of the first
    source: str = "data"  # the key of the data that it is about


@dataclass(frozen=True)
class Chapter:
    """One analysis in words and pictures. The parts are put in the same order for every analysis."""

    title: Text
    lead: Text  # the finding, in a sentence or two
    key_numbers: Sequence[KeyNumber]
    body: Sequence[Block]
    methods: Sequence[Block]  # fit to paste into a paper's Methods
    results: Sequence[Block] = ()  # fit to paste into a paper's Results
    lesson: Sequence[Block] = ()  # leave it empty unless `words.explain`
    # The names of the parts that stand open, in order: what a paper would print. Those that it lacks are passed over,
    # and the rest of the body folds away. None leaves all of it open.
    main: Sequence[str] | None = None
    topic: str = ""  # of the lesson, if analyses of one type can have different ones; a report teaches each once
    follows: str = ""  # the id of an explorer that rewrites the lead and the key numbers


@dataclass(frozen=True)
class Comparable:
    """An estimate that `by` sets side by side between subgroups.

    `se` lets subgroups be tested against each other; for a Ratio it is that of the logarithm, and for a Correlation
    that of Fisher's z. It has `df` degrees of freedom. Estimates of the same `name` must mean the same in every
    subgroup.
    """

    name: str
    value: Estimate
    no_effect: float | None = None
    se: float = float("nan")
    df: float = float("inf")
    of_levels: bool = False  # whether it compares two levels of a category, which a subgroup may lack
    counts: tuple[int, int] | None = None  # a share's count and total, which are tested in place of `se`


@dataclass(frozen=True)
class Analysed:
    """Rows that were analysed together."""

    n: int
    n_positive: int
    n_patients: int | None
    source: str = "data"  # the key that names their data
    marker: str = ""  # the column, where each marker drops its own rows
    table: tuple[int, int, int, int] | None = None  # tp, fp, fn and tn, to carry the flow on to a test's results


@dataclass(frozen=True)
class Participants:
    labels: tuple[str, str]  # of the positive and the negative group
    parts: Sequence[Analysed]


@dataclass(frozen=True)
class Checklist:
    """The reporting guideline that a spec asks for and, if there are data, the counts for its flow diagram."""

    guideline: Guideline
    # By item, the names of the figures, tables and sections that answer it. Those that a report lacks are passed over.
    answers: Mapping[str, Sequence[str]]
    participants: Participants | None = None
    aim: Literal["development", "validation"] | None = None  # of a study of a model that does only one of the two


@dataclass(frozen=True)
class Analysis(Generic[Spec, Result]):
    spec: type[Spec]
    run: Callable[[Spec, Inputs], Result]
    report: Callable[[Spec, Result, Words], Chapter]
    review: Callable[[Spec, Result], Iterable[Finding]] = lambda spec, result: ()
    finding_codes: tuple[str, ...] = ()
    # Wording that it shares with other analyses, looked up after its own: templates/prose/<name>.<lang>.yaml.
    shared_wording: tuple[str, ...] = ()
    # Of an analysis in another package: the folder that holds its prose/<type>.<lang>.yaml.
    templates: Path | None = None
    # For `by`, if it differs from `run`: it is also given the result of all the rows.
    run_subgroup: Callable[[Spec, Inputs, Result], Result] | None = None
    # For `by`: given a subgroup's result, then that of all the rows. None when the analysis deals with `by` itself.
    comparables: Callable[[Spec, Result, Result, Words], Sequence[Comparable]] | None = lambda *_: ()
    # Sets several analyses of this type side by side, after the last of them.
    side_by_side: Callable[[Sequence[tuple[Spec, Result]], Words], Sequence[Block]] | None = None
    checklist: Callable[[Spec, Result], Checklist | None] = lambda spec, result: None
    # Complete rows that it left out for having no weight.
    n_zero_weight: Callable[[Result], int] = lambda result: 0
    # Of the rows that have all that it needs, those with a weight.
    counted_rows: Callable[[Spec, "Table"], "Table"] = lambda spec, rows: rows
