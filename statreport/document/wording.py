"""`Words`: everything that an analysis needs to put its results into the reader's language."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from statreport.charts.plot import Plot, squared
from statreport.document import formatting, prose, units
from statreport.document.blocks import Block, Figure, KeyNumber, Row, Section, Span, Table, Text, plain
from statreport.document.catalogues import SHIPPED, Catalogues
from statreport.document.filling import compiled
from statreport.document.labels import cased
from statreport.errors import Refusal
from statreport.results import Estimate
from statreport.spec.nouns import is_person, singular

LANGUAGES = ("en", "ja")
_UNSPACED = ("ja",)
RowKind = Literal["patients", "observations", "repeated"]  # in the last, a patient may have several rows


@dataclass(frozen=True)
class Words:
    """Looks keys up in the catalogues `names`, then in `common`, and fills them with facts.

    A number in a sentence is formatted by its type. `anchor` prefixes the ids of figures, tables and sections.
    """

    lang: str = "en"
    confidence: float = 0.95
    explain: bool = False
    points: bool = True
    labels: Mapping[str, str] = field(default_factory=dict)
    names: tuple[str, ...] = ()
    anchor: str = ""
    facts: Mapping[str, Any] = field(default_factory=dict)
    catalogues: Catalogues = SHIPPED
    units: Mapping[str, str] = field(default_factory=dict)
    row_nouns: tuple[str, str] | None = None  # for one row and for many, if the spec says what a row is
    row_kind: RowKind = "observations"  # if the spec does not say
    ordinary: Mapping[str, bool] = field(default_factory=dict)  # whether a label loses its capital inside a sentence

    def given(self, **facts: Any) -> "Words":
        """The same words, with facts that every sentence may use."""
        return replace(self, facts={**self.facts, **facts})

    def within(self, name: str) -> "Words":
        """The same words with longer ids, for blocks that repeat, such as those of each marker."""
        return replace(self, anchor=self.id(name))

    def naming_rows(self, kind: RowKind) -> "Words":
        """The same words, with rows called as their `kind` is in every sentence, unless the spec says what they are."""
        words = replace(self, row_kind=kind)
        return replace(words, row_nouns=self.row_nouns or (singular(words.usual), words.usual))

    def id(self, name: str) -> str:
        return f"{self.anchor}-{name}" if self.anchor else name

    def text(self, key: str, /, **facts: Any) -> Text:
        return prose.as_text(self._filled(key, facts))

    def plain(self, key: str, /, **facts: Any) -> str:
        """For charts, which take no markup."""
        return plain(self.text(key, **facts))

    def blocks(self, key: str, /, **facts: Any) -> list[Block]:
        """Paragraphs, formulas and bullets."""
        return prose.as_blocks(self._filled(key, facts))

    def label(self, column: str) -> str:
        return self.labels.get(column, column)

    def group(self, name: str) -> str:
        """A level as a sentence names those who have it: the “Placebo” group, or 死亡群 but 女性."""
        return self.plain("group_name", name=name)

    def event(self, name: str) -> str:
        """A group's name as a sentence names what its members have: 冠動脈疾患 for 冠動脈疾患あり."""
        return self.plain("as_event", name=name)

    def unit(self, column: str) -> str:
        """Empty if the spec gives none."""
        return self.units.get(column, "")

    def with_unit(self, column: str) -> str:
        """Age (years), for an axis or a table."""
        return self.plain("unit.after_label", name=self.label(column), unit=self.unit(column))

    def difference_unit(self, column: str) -> str:
        """The unit of a difference or a spread, which for % is percentage points."""
        return self.plain("unit.points") if self.unit(column) in units.PERCENT else self.unit(column)

    def amount(self, value: Any, column: str) -> str:
        """50 years, or for an Estimate 128 mmHg (95% CI 122–134)."""
        return self._in_unit(value, self.unit(column))

    def difference(self, value: Any, column: str) -> str:
        """As `amount`, for a difference or a spread."""
        return self._in_unit(value, self.difference_unit(column))

    def per(self, step: float, column: str) -> str:
        """Per year, per 10 years, per 1 mg/dL or 10歳あたり; per unit if the spec gives none."""
        unit = self.difference_unit(column) or self.plain("unit.unnamed")
        return self.plain("unit.per", step=units.step(formatting.exact(step, 12), unit, self.lang))

    @property
    def space(self) -> str:
        """What stands between two words or sentences."""
        return "" if self.lang in _UNSPACED else " "

    @property
    def rows_are_people(self) -> bool:
        return bool(self.row_nouns and is_person(self.row_nouns[0]))

    @property
    def usual(self) -> str:
        """The word for the rows of this analysis, for sentences that all analyses share."""
        return self.plain(f"row_kind.{self.row_kind}")

    def subject(self, otherwise: str) -> str:
        """As `noun`, where no number comes before it, and so a Japanese counter such as 名 will not do."""
        return self.plain("subject", name=self.noun(otherwise)) if self.row_nouns else otherwise

    def noun(self, otherwise: str, count: int = 2) -> str:
        """What the spec calls so many rows, or else the sentence's own plural word for them."""
        return (self.row_nouns or (singular(otherwise), otherwise))[count != 1]

    def counted(self, count: int, otherwise: str) -> str:
        """228 patients, or 228例."""
        return self.plain("counted", count=count, noun=self.noun(otherwise, count))

    def section(self, name: str, blocks: Iterable[Block], /, *, folded: bool = False, **facts: Any) -> Section:
        """Titled by `section.<name>`."""
        return Section(self.id(name), self.text(f"section.{name}", **facts), tuple(blocks), folded)

    def figure(self, name: str, panels: Iterable[Plot], /, **facts: Any) -> Figure:
        """Worded by `figure.<name>.caption` and `.alt`. Several panels get (a), (b) … before their titles."""
        plots = squared(tuple(panels))
        if 1 < len(plots) <= 26:
            plots = tuple(replace(p, title=f"({chr(97 + i)}) {p.title}".strip()) for i, p in enumerate(plots))
        caption, alt = self.text(f"figure.{name}.caption", **facts), self.plain(f"figure.{name}.alt", **facts)
        return Figure(self.id(name), caption, alt, plots)

    def heads(self, names: str, measure: str = "") -> tuple[str, str]:
        """The heads of a forest plot's columns: `chart.names.<names>`, and the measure with its interval."""
        return self.plain(f"chart.names.{names}"), self.plain("chart.numbers", measure=measure)

    def with_auc(self, name: str, auc: Estimate | float) -> str:
        """Troponin (AUC 0.852), the label of a ROC curve that is drawn with others."""
        shown = formatting.parts(auc).estimate if isinstance(auc, Estimate) else formatting.score(auc)
        return self.plain("chart.with_auc", name=name, auc=shown)

    def table(self, name: str, header: Sequence[Any], rows: Iterable[Sequence[Any] | Row], /, **facts: Any) -> Table:
        """Worded by `table.<name>.caption` and, if there is one, `.note`. Cells are as `cell` takes them.

        A str in the header is a key under `column`; give a Text for anything else.
        """
        body = tuple(row if isinstance(row, Row) else self.row(row) for row in rows)
        titles = tuple(self.text(f"column.{t}", **facts) if isinstance(t, str) and t else self.cell(t) for t in header)
        numeric = tuple(i > 0 and _is_numeric([row.cells[i] for row in body]) for i in range(len(titles)))
        note = self.text(f"table.{name}.note", **facts) if self._entry(f"table.{name}.note") else ()
        return Table(self.id(name), self.text(f"table.{name}.caption", **facts), titles, body, numeric, note)

    def row(self, cells: Sequence[Any], role: Any = "body") -> Row:
        return Row(tuple(map(self.cell, cells)), role)

    def cell(self, value: Any) -> Text:
        """A Text as it is, a str as plain text, an Estimate with its interval, or a number as its type says."""
        if isinstance(value, tuple):
            return value
        shown = self.brief(value) if isinstance(value, Estimate) else formatting.scalar(value)
        return (Span(shown),) if shown else ()

    def live(self, readout: str, value: Any) -> Text:
        """A number that an explorer's readout replaces."""
        return (Span(formatting.scalar(value), "live", readout),)

    def key_number(self, name: str, value: Any, detail: Text = (), /, **facts: Any) -> KeyNumber:
        """Labelled by `key.<name>`. An Estimate gets its interval below it."""
        if isinstance(value, Estimate):
            detail = detail or (() if math.isnan(value.low) else self.text("interval.labelled", value=value))
            value = formatting.parts(value).estimate
        return KeyNumber(self.text(f"key.{name}", **facts), self.cell(value), detail)

    def key_amount(self, name: str, value: Any, unit: str, /, **facts: Any) -> KeyNumber:
        """A key number with its unit."""
        key = self.key_number(name, value, **facts)
        return replace(key, value=self.cell(units.amount(plain(key.value), unit)))

    def bounds(self, value: Estimate) -> str:
        """0.93–1.70, with a word in place of the dash where that could pass for a minus sign."""
        _, low, high = formatting.parts(value)
        if math.isnan(value.low):
            return formatting.UNDEFINED
        simple = not any(sign in low + high for sign in "−×<>")
        return self.plain("interval.dash" if simple else "interval.word", low=low, high=high)

    def brief(self, value: Estimate) -> str:
        """1.32 (0.93–1.70)"""
        return self._with_interval("interval.brief", value)

    def full(self, value: Estimate) -> str:
        """1.32 (95% CI 0.93–1.70)"""
        return self._with_interval("interval.full", value)

    def _in_unit(self, value: Any, unit: str) -> str:
        if isinstance(value, Estimate):
            return self._with_interval("interval.full", value, unit)
        return units.amount(formatting.scalar(value), unit)

    def _with_interval(self, key: str, value: Estimate, unit: str = "") -> str:
        estimate = units.amount(formatting.parts(value).estimate, unit)
        return estimate if math.isnan(value.low) else self.plain(key, estimate=estimate, bounds=self.bounds(value))

    def _entry(self, key: str) -> str | None:
        found = (self.catalogues.entries(name, self.lang).get(key) for name in (*self.names, "common"))
        return next((entry for entry in found if entry is not None), None)

    def _filled(self, key: str, facts: Mapping[str, Any]) -> str:
        entry = self._entry(key)
        if entry is None:
            raise KeyError(f"no wording for {key} in {self.names} ({self.lang})")
        try:
            return self._rendered(entry, facts)
        except Refusal:
            raise
        except Exception as error:
            if path := self.catalogues.overriding(key, (*self.names, "common"), self.lang):
                raise prose.broken_template(error, str(path), prose.line_of(key, path)) from None
            raise

    def _rendered(self, entry: str, facts: Mapping[str, Any]) -> str:
        template = compiled(entry, self.lang not in _UNSPACED)
        if isinstance(template, str):
            return template
        level = f"{formatting.exact(100 * self.confidence, 10)}%"
        always = {"words": self, "level": level, "ref": self._reference, "noun": self.noun, "subject": self.subject}
        return cased(template.render(always | {"cite": _citation, **self.facts, **facts}))

    def _reference(self, name: str) -> Text:
        return (Span("", "ref", self.id(name)),)


def _citation(*keys: str) -> Text:
    return tuple(Span("", "cite", key) for key in keys)


def _is_numeric(cells: Sequence[Text]) -> bool:
    shown = [plain(cell) for cell in cells if cell]
    return 2 * sum(text[:1].isdigit() or text[:1] in "−+<>≥≤∞—" for text in shown) > len(shown)
