from statreport.document.blocks import Document, Figure, Paragraph, Section, Span, Table, plain, walk
from statreport.document.numbering import numbered, with_distinct_ids
from statreport.document.wording import Words


def section(name, figure):
    reference = Paragraph((Span("", "ref", figure),))
    return Section(name, (), (reference, Table(f"{name}-table", (), (), (), ()), Figure(figure, (), "", ())))


def test_figures_and_tables_are_counted_apart_and_colliding_ids_keep_their_references():
    distinct = with_distinct_ids((section("a", "a-b-plot"), section("a-b", "a-b-plot")))
    document = Document("", "en", (), distinct, {}, ("a-b-table", "a-b-plot", "a-b-plot-2"))
    blocks = list(walk(numbered(document, Words()).blocks))
    assert [(block.id, block.label) for block in blocks if isinstance(block, Figure | Table)] == [
        ("a-table", "Table S1"),
        ("a-b-plot", "Figure 1"),
        ("a-b-table", "Table 1"),
        ("a-b-plot-2", "Figure 2"),
    ]
    references = [block.text for block in blocks if isinstance(block, Paragraph)]
    assert [(plain(text), text[0].target) for text in references] == [
        ("Figure 1", "a-b-plot"),
        ("Figure 2", "a-b-plot-2"),
    ]


def test_a_section_named_after_its_figure_leaves_the_id_to_the_figure():
    (found,) = numbered(
        Document("", "en", (), with_distinct_ids([section("plot", "plot")]), {}, ("plot",)), Words()
    ).blocks
    reference, _, figure = found.blocks
    assert (found.id, figure.id, reference.text) == ("plot-section", "plot", (Span("Figure 1", "ref", "plot"),))
