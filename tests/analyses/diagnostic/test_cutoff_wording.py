"""What the report says about where a cutoff came from."""

import pytest

from statreport.document.blocks import Paragraph, Table, plain, walk
from statreport.errors import Refusal


def text_of(done):
    blocks = list(walk(done.document.blocks))
    cells = [cell for b in blocks if isinstance(b, Table) for cell in (*b.header, b.note)]
    return " ".join(map(plain, [*(b.text for b in blocks if isinstance(b, Paragraph)), *cells]))


@pytest.mark.parametrize("stated", [False, True])
@pytest.mark.parametrize(
    ("lang", "claims"), [("en", ["prespecified", "owes nothing"]), ("ja", ["事前に", "偏りはない"])]
)
def test_a_cutoff_is_called_prespecified_only_when_the_spec_says_so(diagnose, groups, lang, claims, stated):
    text = text_of(diagnose(groups(), {"lang": lang, "explain": True}, cutoffs=[{"value": 1, "prespecified": stated}]))
    assert [claim in text for claim in claims] == [stated, stated]
    assert "beforehand" not in text


@pytest.mark.parametrize("stated", [False, True])
def test_the_checklist_asks_when_a_cutoff_was_set_unless_the_spec_says(diagnose, groups, stated):
    done = diagnose(groups(), cutoffs=[{"value": 1, "prespecified": stated}], checklist="stard")
    [table] = [b for b in walk(done.document.blocks) if isinstance(b, Table) and b.id == "test-checklist-items"]
    assert any("before the data were seen" in plain(row.cells[1]) for row in table.rows) != stated


def test_a_search_cannot_be_prespecified(diagnose, groups):
    with pytest.raises(Refusal, match="cannot be prespecified"):
        diagnose(groups(), cutoffs=[{"sensitivity": 0.9, "prespecified": True}])


def test_the_results_give_every_cutoff_of_every_marker_in_full(diagnose, groups):
    columns = groups() | {name: groups(seed=seed)["x"] for seed, name in enumerate("abc", 2)}
    text = text_of(diagnose(columns, markers=list("xabc"), cutoffs=["youden", {"value": 1}, {"sensitivity": 0.9}]))
    assert text.count("as positive (") == text.count("The positive and negative likelihood ratios were") == 12
