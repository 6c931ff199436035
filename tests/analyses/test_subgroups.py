"""`by`. The data are invented, and the expected values come from R, by the calls in the comments."""

import pytest

from statreport.document import Figure, walk
from statreport.errors import Refused
from statreport.stats.heterogeneity import heterogeneity

X = [1, 2, 3, 4, 5, 6]
ROWS = {
    "x": X * 2,
    "y": [2, 4, 5, 4, 6, 9, 7, 5, 6, 3, 4, 1],
    "ill": [0, 0, 1, 0, 1, 1, 0, 1, 0, 1, 1, 0],
    "site": ["a"] * 6 + ["b"] * 6,
    "id": [1, 2, 3, 4, 5, 6] * 2,
}
LINE = {"id": "it", "type": "regression", "outcome": "y", "predictors": ["x"], "by": "site"}
MARKER = {"id": "it", "type": "diagnostic", "outcome": "ill", "markers": ["x"], "by": "site"}


def spec(analysis, lang="en", **columns):
    return {"lang": lang, "data": {"columns": ROWS | columns}, "analyses": [analysis]}


def test_welchs_correction_agrees_with_a_one_way_analysis():
    # oneway.test(c(1, 2, 3, 2, 4, 6, 5, 8, 11) ~ gl(3, 3))
    test = heterogeneity([2, 4, 8], [sd / 3**0.5 for sd in (1, 2, 3)], [2, 2, 2])
    assert test.p == pytest.approx(0.0976533512053, rel=1e-9)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_slopes_are_fitted_in_each_subgroup_and_compared(study, lang):
    found = study(spec(LINE, lang))
    (slope,) = found.subgroups["it"].estimates
    # lm(y ~ x) in each site; the difference over its standard error, on Welch's degrees of freedom.
    assert [member.value.estimate for member in slope.subgroups] == pytest.approx([8 / 7, -36 / 35])
    assert (slope.pairs[0].p, slope.heterogeneity.p) == pytest.approx((0.00042770915315,) * 2, rel=1e-9)
    assert "it-subgroups-forest" in [block.id for block in walk(found.document.blocks) if isinstance(block, Figure)]
    assert found.as_json()["analyses"]["it"]["subgroups"]["levels"][1]["results"]["n"] == 6


def test_areas_are_compared_by_delongs_unpaired_test(study):
    # pROC::roc.test(..., paired = FALSE)$statistic
    assert study(spec(MARKER)).subgroups["it"].estimates[0].pairs[0].statistic == pytest.approx(
        0.948683298051, rel=1e-9
    )


def test_subgroups_that_share_patients_are_not_tested_against_each_other(study):
    found = study(spec({**LINE, "patient": "id"})).subgroups["it"]
    assert (found.independent, found.estimates[0].heterogeneity) == (False, None)


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_a_subgroup_that_cannot_be_analysed_is_named_and_spares_the_others(study, lang):
    found = study(spec(MARKER, lang, site=["a"] * 6 + ["b"] * 4 + ["c", None])).subgroups["it"]
    assert [(level.name, level.results is None) for level in found.levels] == [("a", False), ("b", False), ("c", True)]
    assert found.n_dropped == 1


def test_a_predictor_cannot_also_split_the_rows(study):
    with pytest.raises(Refused, match="cannot also split the rows"):
        study(spec({**LINE, "by": "x"}))
