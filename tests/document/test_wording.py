import re

import jinja2
import pytest
from jinja2 import nodes

from statreport.document.blocks import Bullets, Formula, Paragraph, Span
from statreport.document.catalogues import Catalogues
from statreport.document.prose import read_catalogue
from statreport.document.wording import Words
from statreport.results import Estimate, PValue
from statreport.system.resources import TEMPLATES

NAMES = sorted({path.name.split(".")[0] for path in (TEMPLATES / "prose").iterdir()})


@pytest.fixture
def words_with(tmp_path):
    def make(entry, lang="en"):
        (tmp_path / "prose").mkdir()
        (tmp_path / "prose" / f"mine.{lang}.yaml").write_text("it: |\n  " + entry.replace("\n", "\n  "), "utf-8")
        return Words(lang, names=("mine",), catalogues=Catalogues((tmp_path, TEMPLATES)))

    return make


@pytest.mark.parametrize("name", NAMES)
def test_both_languages_have_every_sentence(name):
    english, japanese = (read_catalogue(TEMPLATES / "prose" / f"{name}.{lang}.yaml") for lang in ("en", "ja"))
    assert english.keys() == japanese.keys()


ORDERINGS = {"<", "<=", ">", ">=", "lt", "le", "lteq", "gt", "ge", "gteq", "lessthan", "greaterthan"}


def decides(entry):
    """Whether an entry orders numbers, by an operator, a test or a filter, or has a float in a condition."""
    tree = jinja2.Environment().parse(entry)
    filters = (node for node in tree.find_all(nodes.Filter) if node.name.startswith(("select", "reject")))
    used = {node.op for node in tree.find_all(nodes.Operand)} | {node.name for node in tree.find_all(nodes.Test)}
    used |= {given.value for node in filters for given in node.args if isinstance(given, nodes.Const)}
    conditions = [node.test for node in tree.find_all((nodes.If, nodes.CondExpr, nodes.For)) if node.test]
    conditions += tree.find_all(nodes.Compare)
    floats = [found for test in conditions for found in test.find_all(nodes.Const) if isinstance(found.value, float)]
    return bool(used & ORDERINGS or floats)


def test_no_sentence_makes_a_decision():
    assert all(map(decides, ["{{ a if p < 1 }}", "{% if x == 0.5 %}{% endif %}", "{{ x | select('ge', 1) }}"]))
    catalogues = {path.name: read_catalogue(path) for path in sorted((TEMPLATES / "prose").iterdir())}
    assert [(name, key) for name, entries in catalogues.items() for key in entries if decides(entries[key])] == []


def test_markup_becomes_blocks(words_with):
    words = words_with("A **bold**\nline.\n\n- one\n- $x_1$\n\n$$y = {{ slope }}$$")
    assert words.blocks("it", slope=-1234.5) == [
        Paragraph((Span("A "), Span("bold", "strong"), Span(" line."))),
        Bullets(((Span("one"),), (Span("x_1", "math"),))),
        Formula("y = -1{,}235"),
    ]


def test_japanese_lines_join_without_a_space(words_with):
    assert words_with("傾きは\n{{ slope }}である。", "ja").plain("it", slope=Estimate(1, 0.5, 1.5)) == (
        "傾きは1.00（95%信頼区間 0.50〜1.50）である。"
    )


def test_a_negative_interval_is_not_written_with_a_dash(words_with):
    shown = words_with("{{ slope }}, {{ p }}").plain("it", slope=Estimate(-1, -1.5, -0.5), p=PValue(1e-9))
    assert re.sub(r"\s", " ", shown) == "−1.00 (95% CI −1.50 to −0.50), p < 0.001"


@pytest.mark.parametrize("name", ["**a** $b$ `c`", "<strong>x</strong><break><formula>y", "{{ 7 * 7 }}", "&lt; &amp;"])
def test_users_text_is_never_markup(words_with, name):
    assert words_with("{{ name }}").blocks("it", name=name) == [Paragraph((Span(name),))]
