"""Each search on a block of resamples is held to a plain search of each resample's own rows."""

from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np
import pytest

from statreport.stats import cutoffs
from statreport.stats.curve import curve_of
from statreport.stats.sample import Sample

# Each gives a threshold's merit from its sensitivity and specificity; None rules it out.
SEARCHES = {
    "youden": (cutoffs.youden, lambda se, sp: (se + sp, se)),
    "cost": (lambda c: cutoffs.least_cost(c, 3.0, 0.1), lambda se, sp: (3 * se + 9 * sp, se)),
    "sensitivity": (lambda c: cutoffs.reaching_sensitivity(c, 0.8), lambda se, sp: (sp, se) if 5 * se >= 4 else None),
    "specificity": (lambda c: cutoffs.reaching_specificity(c, 0.8), lambda se, sp: (se, sp) if 5 * sp >= 4 else None),
}


def resamples(seed):
    rng = np.random.default_rng(seed)
    y = np.arange(25) < 10
    return next(Sample(curve_of((rng.normal(size=25) + seed % 2 * y).round(1), y)).resamples(40))


def observed_levels(block, row):
    return np.flatnonzero(block.rows[row])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("search", "merit"), SEARCHES.values(), ids=SEARCHES)
def test_the_best_value_observed_in_each_resample_is_found(search, merit, seed):
    block = resamples(seed)
    cut = search(block)
    for row, (tp, fp) in enumerate(zip(block.tp.tolist(), block.fp.tolist(), strict=True)):
        merits = {at: merit(Fraction(tp[at], 10), 1 - Fraction(fp[at], 15)) for at in observed_levels(block, row)}
        if allowed := [at for at in merits if merits[at]]:
            assert cut.start[row] == max(allowed, key=merits.get)
        else:
            assert cut.called(block.tp + block.fp)[row] == 0


@pytest.mark.parametrize("seed", range(4))
def test_no_range_or_pair_of_tails_beats_the_two_sided_rule(seed):
    block = resamples(seed)
    cut = cutoffs.two_sided(block)
    gains = 15 * block.tp - 10 * block.fp
    best = [max(abs(a - b) for a, b in combinations_with_replacement(row, 2)) for row in gains.tolist()]
    assert (15 * cut.called(block.tp) - 10 * cut.called(block.fp)).tolist() == best
