"""The tests and intervals of Cox and Fine–Gray models, as their reports show them, where the truth is known.

Every population has a small `group` with no effect, and normal columns of which only `x` may have one. Hazards are
proportional, also over the rows of one patient taken singly.
"""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from scipy.special import expit, ndtr

from statreport.analyses.cox.compute import COX
from statreport.analyses.cox.spec import CoxSpec
from statreport.engine.analysis import Comparable, Inputs
from statreport.engine.subgroup_tests import comparison_of
from statreport.errors import Refusal
from statreport.results import Estimate
from statreport.stats.concordance import concordance
from statreport.stats.follow_up import follow_up
from statreport.stats.risk_sets import risk_sets
from tests.simulations.harness import Setting, covers, rejects
from tests.simulations.imputation import RowsWithGaps
from tests.simulations.models import LEVEL


class TimedRows(RowsWithGaps):
    def subset(self, rows):
        return TimedRows(super().subset(rows))

    def endings(self, column, positive, competing, negative):
        return [(self[column] == code, str(code)) for code in (1, 2, 0)]


@dataclass(frozen=True)
class Population:
    few: int  # patients in the group
    patients: int
    rate: float  # of events; follow-up is uniform up to 2
    rows: tuple[int, ...] = (1,)  # the patients take these numbers of rows in turn, which correlate by 0.7
    slope: float = 0.0
    useless: int = 0  # further columns
    competing: bool = False

    def draw(self, random):
        ids = np.repeat(np.arange(self.patients), np.resize(self.rows, self.patients))

        def normal():
            return 0.7**0.5 * random.normal(size=self.patients)[ids] + 0.3**0.5 * random.normal(size=len(ids))

        x, ends = normal(), random.uniform(0, 2, len(ids))
        hazard, kind = -np.log(ndtr(normal())) / np.exp(self.slope * x), 1
        time = hazard / self.rate
        if self.competing:  # as Fine and Gray simulated it: half of those at x = 0 have the event in the end
            share = -np.expm1(-hazard) / 0.5
            kind = np.where(share < 1, 1, 2)
            time = -np.log1p(-np.where(share < 1, share, random.random(len(ids)))) / self.rate
        columns = {"id": ids, "group": 1.0 * (ids < self.few), "x": x, "time": np.minimum(time, ends)}
        return TimedRows(columns | {"y": kind * (time < ends)} | {f"u{i}": normal() for i in range(self.useless)})


def fitted(rows, **keys):
    spec = CoxSpec.model_validate({"type": "cox", "outcome": "y", "time": "time", "positive": "1", **keys})
    return COX.run(spec, Inputs(LEVEL, False, {"data": rows}))


@cache
def true_concordance(population):
    rows = Population(0, 200_000, population.rate, slope=population.slope).draw(np.random.default_rng(0))
    sets = risk_sets(follow_up(rows["time"], rows["y"]))
    return concordance(sets, rows["x"])[0]


def proportion_checks(name, result):
    checked = result.proportional_hazards
    yield rejects(f"{name}: proportional hazards, overall", checked and checked.shown.overall.test.p)
    yield rejects(f"{name}: proportional hazards, one term", checked and checked.shown.terms[0].test.p)


def kind_of(population):
    is_repeated = population.rows != (1,)
    name = "Fine–Gray" if population.competing else "Cox, repeated patients" if is_repeated else "Cox"
    keys = (
        {"patient": "id"} if is_repeated else {"competing": "2", "method": "fine_gray"} if population.competing else {}
    )
    return name, keys | {"predictors": ["group", "x", *(f"u{i}" for i in range(population.useless))]}


def study(population, random):
    name, keys = kind_of(population)
    try:
        result = fitted(population.draw(random), **keys)
    except Refusal:
        return
    shown = result.model.shown
    yield covers(f"{name}: coefficient of a group", shown.coefficients[0], 0)
    yield covers(f"{name}: coefficient of a slope", shown.coefficients[1], population.slope)
    yield rejects(f"{name}: coefficient of a group", shown.coefficients[0].p)
    if not population.slope:
        yield rejects(f"{name}: coefficient of a slope", shown.coefficients[1].p)
        yield rejects(f"{name}: whole model", shown.model_test.p)
    elif not population.competing:
        yield covers(f"{name}: concordance", result.shown_concordance, true_concordance(population))
    yield from proportion_checks(name, result)


def added_terms(population, random):
    name, keys = kind_of(population)
    try:
        added = fitted(population.draw(random), base="x", **keys).model.added_value
    except Refusal:
        return
    yield rejects(f"{name}: added terms", added.as_reported().test.p)


def subgroups(populations, random):
    """The group has no effect in any subgroup."""
    name, keys = kind_of(populations[0])
    try:
        found = [fitted(population.draw(random), **keys).model.shown.coefficients[0] for population in populations]
    except Refusal:
        return
    each = (Comparable("group", Estimate(c.estimate, c.low, c.high), 0.0, c.se, c.df) for c in found)
    members = dict(zip("abc", each, strict=False))
    compared = comparison_of(members["a"], members, LEVEL, True)
    yield rejects(f"{name}: coefficients of subgroups", compared.heterogeneity and compared.heterogeneity.p)
    yield covers(f"{name}: difference of two subgroups", compared.pairs[0].difference if compared.pairs else None, 0)


def imputed_study(square, random, n=300):
    """Whether `x` is missing depends on the event and on `z`."""
    z = random.normal(size=n)
    x = 0.5 * z + 0.75**0.5 * random.normal(size=n)
    time, ends = random.exponential(size=n) / np.exp(0.5 * x + square * x**2 + 0.5 * z) / 0.6, random.uniform(0, 2, n)
    x[random.random(n) < expit(-1.4 + (time < ends) + 0.5 * z)] = np.nan
    rows = TimedRows(x=x, z=z, time=np.minimum(time, ends), y=1 * (time < ends))
    predictors = [{"column": "x", "degree": 2} if square else "x", "z"]
    result = fitted(rows, predictors=predictors, impute={"copies": 5, "seed": int(random.integers(1e6))})
    yield covers("Cox, imputed: coefficient of a slope", result.coefficients[0], 0.5)
    yield covers("Cox, imputed: coefficient of a complete column", result.coefficients[-1], 0.5)
    if square:
        yield covers("Cox, imputed: coefficient of a square", result.coefficients[1], square)
    yield from proportion_checks("Cox, imputed", result)


POPULATIONS = {
    "5 of 30 patients, 17 events": Population(5, 30, 1),
    "10 of 100 patients, 9 events": Population(10, 100, 0.1),
    "20 of 60 patients, 15 events, 6 coefficients": Population(20, 60, 0.3, useless=4),
    "4 of 100 patients, 57 events": Population(4, 100, 1, slope=0.7),
    "30 of 150 patients, 40 events": Population(30, 150, 0.25, slope=1),
    "4 of 12 patients, 4 rows each": Population(4, 12, 1, (4,)),
    "5 of 30 patients, 1 to 8 rows each": Population(5, 30, 1, (1, 8, 3), slope=0.7),
    "20 of 100 patients, 1 to 8 rows each": Population(20, 100, 1, (1, 8, 3), slope=0.7),
    "25 of 60 patients, 2 rows each": Population(25, 60, 1, (2,)),
    "30 of 150 patients, 2 rows each, 28 events": Population(30, 150, 0.1, (2,)),
    "60 of 200 patients, 2 rows each, 15 events": Population(60, 200, 0.04, (2,)),
    "5 of 40 patients, 11 events": Population(5, 40, 1, competing=True),
    "15 of 150 patients, 45 events": Population(15, 150, 1, slope=0.7, competing=True),
    "60 of 200 patients, 18 events, 4 coefficients": Population(60, 200, 0.2, useless=2, competing=True),
}
SUBGROUPS = {
    "subgroups of 30, 30 and 200 patients": (Population(8, 30, 1), Population(8, 30, 1), Population(60, 200, 1)),
    "subgroups with 5 of 20 and 30 of 90 patients": (Population(5, 20, 1, (4,)), Population(30, 90, 1, (4,))),
    "subgroups of 40 and 150 patients": (Population(10, 40, 1, competing=True), Population(50, 150, 1, competing=True)),
}
SETTINGS = [
    *(Setting(name, partial(study, population), 600) for name, population in POPULATIONS.items()),
    Setting("300 patients, 30% missing", partial(imputed_study, 0), 200),
    Setting("300 patients, 30% missing, with a square", partial(imputed_study, 0.25), 200),
    # The smallest study is near the bound, and needs more repeats to be judged.
    *(
        Setting(name, partial(added_terms, p), 4000 if p == Population(5, 30, 1) else 600)
        for name, p in POPULATIONS.items()
    ),
    *(Setting(name, partial(subgroups, populations), 600) for name, populations in SUBGROUPS.items()),
]
