from statreport.writers.latex_signs import typeset


def test_signs_and_greek_letters_become_commands_and_the_rest_stays_text():
    assert list(typeset("λ≥$1 Δ")) == [
        (r"\ensuremath{\lambda}", True),
        (r"\ensuremath{\geq}", True),
        ("$1 ", False),
        (r"\ensuremath{\Delta}", True),
    ]


def test_a_hash_may_break_between_lines():
    pieces = list(typeset("0123abcd" * 8))
    assert pieces[::2] == [("0123abcd", False)] * 8
    assert set(pieces[1::2]) == {(r"\allowbreak{}", True)}
