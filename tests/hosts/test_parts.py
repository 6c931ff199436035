import shutil

import pytest

from statreport.building.digest import digest_of
from statreport.document.blocks import Figure, Paragraph, parts_in, plain, walk
from statreport.errors import Refusal
from statreport.hosts.parts import Choice, Page
from statreport.hosts.reports import HostedReports
from statreport.hosts.shortcodes import Call, scan
from statreport.system.resources import EXAMPLES

SPEC = """
analyses:
  - {id: a, type: mixture, negative: {mean: 0, sd: 1}, positive: {mean: 1, sd: 2}, prevalence: 0.5, at: [1]}
  - {id: B, type: mixture, negative: {mean: 0, sd: 1}, positive: {mean: 2, sd: 1}, prevalence: 0.5}
"""


@pytest.fixture
def report(write_spec):
    return HostedReports().report(write_spec(SPEC, "My study"))


def prose(placed):
    return " ".join(plain(block.text) for block in walk(placed.blocks) if isinstance(block, Paragraph))


def test_a_part_is_numbered_from_one_in_captions_and_references(report):
    placed = Page().place(report, Choice("B"))
    [figure] = [block for block in walk(placed.blocks) if isinstance(block, Figure)]
    assert (figure.id, figure.label, placed.origins[figure.id]) == ("my-study-b-panels", "Figure 1", "B-panels")
    assert "Table 1" in plain(figure.caption) and "Table 2" not in plain(figure.caption)


def test_the_same_report_twice_has_no_anchor_twice(report):
    page = Page()
    anchors = [part.id for _ in range(2) for part in parts_in(page.place(report, Choice()).blocks)]
    assert len(anchors) == len(set(anchors))
    assert {"my-study", "my-study-2", "my-study-a-panels-2"} <= set(anchors)


def test_a_reference_out_of_the_part_is_words_and_no_link(write_spec):
    placed = Page().place(HostedReports().report(write_spec("explain: true" + SPEC)), Choice("a-lesson"))
    assert "Figure 1 of the full report" in prose(placed)
    spans = [span for block in walk(placed.blocks) if isinstance(block, Paragraph) for span in block.text]
    assert {span.target for span in spans if span.kind == "ref"} <= set(placed.origins)


def test_without_its_heading_a_report_starts_at_its_analyses(report):
    assert Page().place(report, Choice(name="trial", heading=False)).blocks[0].id == "trial-a"


@pytest.mark.parametrize(
    ("part", "message"),
    [("a-panles", r'Did you mean "a-panels"\? Its parts are:\n  a \(section'), ("panels", "several parts")],
)
def test_a_wrong_part_is_refused_with_the_right_ones(report, part, message):
    with pytest.raises(Refusal, match=message) as refused:
        Page().place(report, Choice(part))
    assert "B-panels (Figure 2)" in str(refused.value)


@pytest.mark.parametrize("name", ["blood-pressure-ja", "rapid-test"])
def test_a_document_passes_between_processes_unchanged(name, study):
    spec = EXAMPLES / f"{name}.yaml"
    assert digest_of(spec, forked=True).document == study(spec).document


def test_a_copy_of_a_project_reads_its_own_files(project, monkeypatch):
    monkeypatch.delenv("STATREPORT_CACHE")
    project.add_line("one")
    HostedReports().report(project / "one/a line.yaml")
    shutil.copytree(project / "one", project / "two")
    sources = HostedReports().report(project / "two/a line.yaml").sources
    assert {path.parent.name for path in sources} == {"two"}


def test_shortcodes_are_found_with_their_lines_and_levels_but_not_in_code():
    page = """---
title: "{{< stat no.yaml n >}}"
---
{{<stat 'a b.yaml' fit.g=x>}} `{{< stat no.yaml n >}}` {{{< stat no.yaml n >}}} {{< status x >}}

Heading
-------

````
# {{< statreport no.yaml >}}
```
````

<!-- {{< statreport no.yaml >}} -->

{{< statreport a.yaml
    part="x y" >}}
"""
    assert [(found.call, found.line, found.level) for found in scan(page)] == [
        (Call("stat", ("a b.yaml", "fit.g=x")), 4, 2),
        (Call("statreport", ("a.yaml", "part=x y")), 16, 3),
    ]


@pytest.mark.parametrize(("word", "message"), [("prat=a", 'Did you mean "part"'), ("level=9", "like level=3")])
def test_a_wrong_option_is_refused(word, message):
    with pytest.raises(Refusal, match=message):
        _ = Call("statreport", ("a.yaml", word)).choice
