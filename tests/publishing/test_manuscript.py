import io
import re
from pathlib import Path

import docx
import pytest
from docx.enum.section import WD_ORIENT

from statreport.document.blocks import (
    Document,
    Figure,
    Formula,
    Paragraph,
    Row,
    Span,
    Table,
    blocks_in,
    numbered_in,
    plain,
    walk,
)
from statreport.document.prose import read_catalogue
from statreport.document.wording import Words
from statreport.errors import Refusal
from statreport.pipeline import analyse
from statreport.publishing.manuscript import Paper
from statreport.publishing.mentions import Mentions
from statreport.publishing.references import Bibliography, read_references
from statreport.publishing.sentences import sentences_of
from statreport.system.resources import TEMPLATES
from statreport.writers.runs import unstyled
from statreport.writers.word import WordFile, as_word

# Invented data.
COLUMNS = {
    "age": [31, 42, 48, 55, 63, 70, 17, 58, 36, 66],
    "pressure": [108, 119, 122, 133, 131, 140, 104, 137, 118, 135],
    "weight": [61, 70, 66, 80, 72, 77, 52, 69, 74, 83],
}
FIT = {"id": "fit", "type": "regression", "outcome": "pressure", "predictors": ["age"]}
SPEC = {
    "title": "Pressure",
    "rows": "patients",
    "data": {"columns": COLUMNS, "credit": "Invented.", "exclude": [{"when": "age < 18", "reason": "children"}]},
    "analyses": [
        FIT | {"predict": [{"age": 95}]},
        {"text": "Weight came next ([](#fit-anova))."},
        FIT | {"id": "heavy", "outcome": "weight"},
    ],
}
EXAMPLES = Path(__file__).parents[2] / "specs"


def paragraphs(file, *styles):
    return [paragraph.text for paragraph in file.paragraphs if paragraph.style.name in styles]


def text_of(blocks):
    return " ".join(plain(block.text) for block in walk(blocks) if hasattr(block, "text"))


def test_a_paper_has_one_flow_diagram_when_a_checklist_draws_one(write_spec):
    data = SPEC["data"] | {"columns": COLUMNS | {"ill": [0, 0, 1, 0, 1, 1, 0, 1, 0, 1]}}
    test = {"id": "test", "type": "diagnostic", "outcome": "ill", "markers": ["weight"], "checklist": "stard"}
    paper = Paper(analyse(write_spec(SPEC | {"data": data, "analyses": [test]})))
    assert [part.id for part in paper.parts if "flow" in part.id] == ["test-flow"]
    assert "we excluded 1 (children), leaving 9 for analysis" in text_of(paper.text()[1].blocks)


def test_the_two_files_have_every_table_and_figure_and_the_warnings(command, write_spec):
    path = write_spec(SPEC)
    ran, study = command("export", path), analyse(path)
    manuscript, supplement = (docx.Document(f"export/{path.stem}/{name}.docx") for name in ("manuscript", "supplement"))
    assert paragraphs(manuscript, "Heading 1") == ["Statistical analysis", "Results", "References", "Tables", "Figures"]
    parts = numbered_in(study.document.blocks).values()
    for file, is_main in ((manuscript, True), (supplement, False)):
        own = [part for part in parts if (part.id in study.document.main) == is_main]
        assert sorted(paragraphs(file, "Caption")) == sorted(f"{p.label}\u2002{unstyled(p.caption)}" for p in own)
        assert len(file.tables) == len(blocks_in(own, Table))
        described = [shape._inline.docPr.get("descr") for shape in file.inline_shapes]
        assert sorted(described) == sorted(figure.alt for figure in blocks_in(own, Figure))
    text = " ".join(paragraphs(manuscript, "Body Text"))
    assert "Of 10 patients, we excluded 1 (children), leaving 9 for analysis (Figure 1)." in text
    assert "Weight came next (Table S1)." in text
    assert text.count("statreport") == 1
    warnings = [finding for finding in study.findings if not finding.accepted]
    assert len(list(manuscript.comments)) == len(warnings) > 0
    assert all(finding.message in ran.out for finding in warnings)
    assert "accept:" not in text


def test_methods_say_nothing_twice_and_lose_nothing(write_spec):
    study = analyse(write_spec(SPEC))
    methods = [block for block in walk(study.document.blocks) if getattr(block, "role", "") == "methods"]
    written = [plain(s) for section in methods for block in section.blocks for s in sentences_of(block.text)]
    assert len(set(written)) < len(written)
    text = text_of([Paper(study).text()[0]])
    assert [text.count(sentence) for sentence in written] == [1] * len(written)


def test_each_analysis_of_some_patients_says_so(write_spec):
    older = FIT | {"where": {"age": {"min": 35}}}
    study = analyse(write_spec(SPEC | {"analyses": [older, older | {"id": "heavy", "outcome": "weight"}]}))
    assert [len(re.findall(r"at least 35", text_of([section]))) for section in Paper(study).text()] == [2, 2]


@pytest.mark.parametrize("name", ["survival-trial", "survival-trial-ja", "scenarios", "group-comparison"])
def test_the_results_cite_each_main_table_and_figure_in_order(name):
    paper = Paper(analyse(EXAMPLES / f"{name}.yaml"))
    text = text_of([paper.text()[1]])
    for kind in (Table, Figure):
        places = [re.search(rf"{part.label}(?!\d)", text).start() for part in blocks_in(paper.parts, kind)]
        assert places == sorted(places) != []
    assert not re.search("stands above|slider|original values", text + text_of(paper.supplement()))


def test_a_table_is_cited_where_its_numbers_are_quoted_unless_that_is_out_of_turn():
    def cited(*order):
        cells = {"odds": "1.5 (1.1–2.0)", "areas": "0.81 (0.75–0.86)"}
        tables = [
            Table(id, (), (), (Row(((Span(cells[id]),),)),), (), label=f"Table {order.index(id) + 1}") for id in order
        ]
        text = Paragraph((Span("The odds ratio was 1.5 (1.1–2.0). The AUC was 0.81 (0.75–0.86)."),))
        return text_of(Mentions(tables, Words(names=("manuscript",))).citing([text], order))

    assert cited("odds", "areas").endswith("(1.1–2.0) (Table 1). The AUC was 0.81 (0.75–0.86) (Table 2).")
    assert cited("areas", "odds").endswith("(1.1–2.0) (Table 1, Table 2). The AUC was 0.81 (0.75–0.86).")


def test_with_nothing_folded_every_part_is_main_and_numbered_in_reading_order(write_spec):
    study = analyse(write_spec(SPEC | {"show": "all"}))
    paper = Paper(study)
    assert [part.id for part in paper.parts] == list(numbered_in(study.document.blocks))
    assert not numbered_in(paper.supplement())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It was 1.5. We went on.", ["It was 1.5.", "We went on."]),
        ("The site was St. Mary. The AUC. It rose.", ["The site was St. Mary. The AUC.", "It rose."]),
        ("We took “yes. Sure” (as one. Only). Next.", ["We took “yes. Sure” (as one. Only).", "Next."]),
        ("「はい。」を基準とした。次に検定した。", ["「はい。」を基準とした。", "次に検定した。"]),
    ],
)
def test_a_sentence_never_ends_inside_a_name(text, expected):
    assert list(map(plain, sentences_of((Span(text),)))) == expected


def test_references_are_numbered_as_they_are_cited_and_a_user_can_add_one(tmp_path):
    (tmp_path / "references.yaml").write_text("mine: My own paper.")
    entries = read_references((tmp_path, TEMPLATES))
    sources = Bibliography(entries, Words(names=("manuscript",)))
    mine, delong = Span("", "cite", "mine"), Span("", "cite", "delong1988")
    assert plain(sources.citing((Span("A"), mine, Span(", B"), delong, mine))) == "A\u00a0[1], B\u00a0[1,2]"
    assert list(map(plain, sources.listed())) == ["My own paper.", entries["delong1988"]]
    with pytest.raises(Refusal, match="absent"):
        sources.citing((Span("", "cite", "absent"),))


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_cited_key_has_an_entry_and_every_entry_is_cited(lang):
    entries = (
        entry for path in (TEMPLATES / "prose").glob(f"*.{lang}.yaml") for entry in read_catalogue(path).values()
    )
    calls = (call for entry in entries for call in re.findall(r"\bcite\(([^)]*)\)", entry))
    assert {key for call in calls for key in re.findall(r"""["']([a-z_]+\d{4}\w*)["']""", call)} == set(
        read_references([TEMPLATES])
    )


def test_a_table_too_wide_for_the_page_turns_it():
    cells = ((Span("1,234.5 (1,000.1–1,500.2)"),),) * 6
    table = Table("t", (), ((),) * 6, (Row(cells),), (True,) * 6, label="Table 1")
    file = docx.Document(io.BytesIO(as_word(Document("T", "en", (), (table,), {}))))
    page = file.sections[-1]
    assert page.orientation == WD_ORIENT.LANDSCAPE
    assert sum(column.width for column in file.tables[0].columns) <= 1.001 * (page.page_width - 2 * page.left_margin)


def test_a_formula_on_one_line_keeps_its_meaning():
    file = WordFile(Document("T", "en", (), (), {}))
    file.add([Formula(r"\begin{aligned} y &= -\frac{1}{n} x + \frac{a-b}{c} \\ z &= \log\frac{p}{q} \end{aligned}")])
    assert paragraphs(docx.Document(io.BytesIO(file.saved())), "Formula") == ["y = −(1/n)x + (a − b)/c", "z = log(p/q)"]
