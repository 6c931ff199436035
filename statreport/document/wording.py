"""`Words`: everything that an analysis needs to put its results into the reader's language."""

import hashlib
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from numbers import Real
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup

from statreport.charts.plot import Plot
from statreport.document import formatting, prose, units
from statreport.document.blocks import Block, Figure, KeyNumber, Row, Section, Span, Table, Text, plain
from statreport.document.compiled_templates import CompiledTemplates
from statreport.errors import Refusal
from statreport.results import Estimate, PValue
from statreport.spec.nouns import is_person, singular
from statreport.system.resources import TEMPLATES

LANGUAGES = ("en", "ja")
_UNSPACED = ("ja",)


class Catalogues:
    """The wording in some template folders, read once. An entry in an earlier folder wins."""

    def __init__(self, folders: Sequence[Path] = (TEMPLATES,)) -> None:
        self.entries = cache(self._entries)
        self._folders = folders

    def including(self, folder: Path) -> "Catalogues":
        """With another package's wording, which the user's still overrides."""
        return Catalogues((*self._folders[:-1], folder, self._folders[-1]))

    def _entries(self, name: str, lang: str) -> dict[str, str]:
        paths = (folder / "prose" / f"{name}.{lang}.yaml" for folder in reversed(self._folders))
        return {key: entry for path in paths if path.exists() for key, entry in prose.read_catalogue(path).items()}

    def overriding(self, key: str, names: Sequence[str], lang: str) -> Path | None:
        """The user's or another package's file that gives this entry, if one does."""
        name = next(name for name in names if key in self.entries(name, lang))
        paths = (folder / "prose" / f"{name}.{lang}.yaml" for folder in self._folders[:-1])
        return next((path for path in paths if path.exists() and key in prose.read_catalogue(path)), None)


_SHIPPED = Catalogues()


def catalogues_in(folders: Sequence[Path]) -> Catalogues:
    """Only the shipped wording is sure not to change while we run."""
    return _SHIPPED if len(folders) == 1 else Catalogues(folders)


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
    catalogues: Catalogues = _SHIPPED
    units: Mapping[str, str] = field(default_factory=dict)
    row_nouns: tuple[str, str] | None = None  # for one row and for many, if the spec says what a row is

    def given(self, **facts: Any) -> "Words":
        """The same words, with facts that every sentence may use."""
        return replace(self, facts={**self.facts, **facts})

    def within(self, name: str) -> "Words":
        """The same words with longer ids, for blocks that repeat, such as those of each marker."""
        return replace(self, anchor=self.id(name))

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
        plots = tuple(panels)
        if 1 < len(plots) <= 26:
            plots = tuple(replace(p, title=f"({chr(97 + i)}) {p.title}".strip()) for i, p in enumerate(plots))
        caption, alt = self.text(f"figure.{name}.caption", **facts), self.plain(f"figure.{name}.alt", **facts)
        return Figure(self.id(name), caption, alt, plots)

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
        template = _compiled(entry, self.lang not in _UNSPACED)
        if isinstance(template, str):
            return template
        level = f"{formatting.exact(100 * self.confidence, 10)}%"
        always = {"words": self, "level": level, "ref": self._reference, "noun": self.noun, "subject": self.subject}
        return template.render(always | {"cite": _citation, **self.facts, **facts})

    def _reference(self, name: str) -> Text:
        return (Span("", "ref", self.id(name)),)


def _citation(*keys: str) -> Text:
    return tuple(Span("", "cite", key) for key in keys)


def _is_numeric(cells: Sequence[Text]) -> bool:
    shown = [plain(cell) for cell in cells if cell]
    return 2 * sum(text[:1].isdigit() or text[:1] in "−+<>≥≤∞—" for text in shown) > len(shown)


@jinja2.pass_context
def _shown(context: jinja2.runtime.Context, value: Any) -> Any:
    """What `{{ value }}` writes."""
    if isinstance(value, Markup | jinja2.Undefined):
        return value
    if isinstance(value, tuple):
        return prose.as_tags(value)
    if isinstance(value, Estimate):
        return context["words"].full(value)
    if isinstance(value, PValue):
        shown = formatting.p_value(value)
        return f"p\u00a0{shown}" if shown[0] in "<>" else f"p\u00a0=\u00a0{shown}"
    return formatting.scalar(value) if value is None or isinstance(value, Real) else str(value).replace("\n", " ")


def _method_of_words(name: str) -> Any:
    return jinja2.pass_context(lambda context, *values: getattr(context["words"], name)(*values))


@jinja2.pass_context
def _listed(context: jinja2.runtime.Context, values: Iterable[Any]) -> Text:
    """a, b and c"""
    words: Words = context["words"]
    items = [words.cell(value) for value in values]
    joined: Text = items[0] if items else ()
    for position, item in enumerate(items[1:], 2):
        joined = words.text("list.last" if position == len(items) else "list.next", before=joined, item=item)
    return joined


_JINJA = jinja2.Environment(
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    finalize=_shown,
    bytecode_cache=CompiledTemplates(),
)
_JINJA.filters.update(
    {name: _method_of_words(name) for name in ("label", "unit", "with_unit", "counted", "bounds", "brief")},
    **{name: _method_of_words(name) for name in ("amount", "difference", "difference_unit", "per")},
    capitalize=lambda text: text[:1].upper() + text[1:],  # Jinja's own would write "Icu stays"
    about=formatting.about,
    digits=formatting.number,
    exact=formatting.exact,
    fixed=formatting.fixed,
    percent=formatting.percent,
    point=lambda value: formatting.parts(value).estimate,
    low=lambda value: formatting.parts(value).low,
    high=lambda value: formatting.parts(value).high,
    listed=_listed,
)
_JINJA.tests["defined_number"] = lambda value: value is not None and not math.isnan(value)


@cache
def _compiled(entry: str, spaced: bool) -> jinja2.Template | str:
    source = prose.tagged(entry, spaced)
    if "{{" not in source and "{%" not in source:
        return source
    # Only a template that comes through a loader is looked for among the compiled ones.
    name = hashlib.sha256(source.encode()).hexdigest()
    return jinja2.DictLoader({name: source}).load(_JINJA, name, _JINJA.make_globals(None))
