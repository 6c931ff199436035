"""One marker's rows together with the way they are resampled: within each group, or as whole patients."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from statreport.stats.curve import Curve, Flags, Ranking, curve_of, ranking_of, running_sums, sums_from_top
from statreport.stats.distributions import Floats
from statreport.stats.resampling import (
    SEED,
    USUAL_RESAMPLES,
    Counts,
    bootstrap_tallies,
    bootstrap_weights,
    patient_resamples,
    repeated,
)

# Past this it is quicker to draw how many rows each level gets than to draw the rows.
_TIED_ROWS_PER_LEVEL = 8


@dataclass(frozen=True)
class Sample:
    """Rows that are independent."""

    curve: Curve

    @property
    def is_clustered(self) -> bool:
        return isinstance(self, Patients)

    @property
    def units(self) -> tuple[int, int]:
        """How many independent units have a positive row, and how many a negative one."""
        return self.curve.n_positive, self.curve.n_negative

    @property
    def rows_per_unit(self) -> float:
        """The most by which repeated rows can inflate a variance."""
        return 1.0

    @property
    def usual_resamples(self) -> int:
        return USUAL_RESAMPLES

    def resamples(self, count: int, seed: int = SEED) -> Iterator[Curve]:
        """In blocks. Each group keeps its size."""
        curve, m = self.curve, self.curve.n_positive
        if curve.n_rows > _TIED_ROWS_PER_LEVEL * len(curve.values):
            tallies = bootstrap_tallies([curve.positives, curve.negatives], count, seed)
            return (Curve(curve.values, *map(sums_from_top, block)) for block in tallies)
        return (self._weighted(w[:, :m], w[:, m:]) for w in bootstrap_weights([m, curve.n_negative], count, seed))

    def draws_of(self, statistic: Callable[[Curve], Floats | Counts]) -> Floats:
        """A row for each resample."""
        blocks = self.resamples(self.usual_resamples)
        return np.concatenate([statistic(block) for block in blocks], dtype=float)

    def draws_at(self, edges: Counts) -> Curve | None:
        """Every resample of `curve.merged(edges)`, or None where formulas for independent rows hold."""
        return None

    def _weighted(self, of_positives: Counts, of_negatives: Counts) -> Curve:
        """With a group's rows in descending order, those at or above a level are the first tp or fp of them."""
        curve = self.curve
        tp, fp = running_sums(of_positives).take(curve.tp, axis=1), running_sums(of_negatives).take(curve.fp, axis=1)
        return Curve(curve.values, tp, fp)


@dataclass(frozen=True)
class Patients(Sample):
    """Rows of which some share a patient. `owners` has each group's patients, in descending order of the rows."""

    owners: tuple[Counts, Counts]

    @cached_property
    def _rows_of_each(self) -> Counts:
        return np.bincount(np.concatenate(self.owners))

    @property
    def count(self) -> int:
        return len(self._rows_of_each)

    @property
    def units(self) -> tuple[int, int]:
        m, n = (int(np.count_nonzero(np.bincount(group))) for group in self.owners)
        return m, n

    @property
    def rows_per_unit(self) -> float:
        return float(np.sum(self._rows_of_each**2) / self.curve.n_rows)

    @property
    def usual_resamples(self) -> int:
        return patient_resamples(self.curve.n_rows)

    def resamples(self, count: int, seed: int = SEED) -> Iterator[Curve]:
        """A group's size varies and may be 0. Markers on the same rows get the same resamples."""
        for weights in bootstrap_weights([self.count], count, seed, self.curve.n_rows):
            yield self._weighted(weights.take(self.owners[0], axis=1), weights.take(self.owners[1], axis=1))

    def draws_at(self, edges: Counts) -> Curve:
        merged = Patients(self.curve.merged(edges), self.owners)
        blocks = list(merged.resamples(self.usual_resamples))
        return Curve(merged.curve.values, np.vstack([b.tp for b in blocks]), np.vstack([b.fp for b in blocks]))


def sample_of(values: Floats, is_positive: Flags, patients: Counts | None = None) -> Sample:
    """Higher values mean positive."""
    if (patients := repeated(patients)) is None:
        return Sample(curve_of(values, is_positive))
    return patients_of(ranking_of(values, is_positive), patients)


def patients_of(ranking: Ranking, patients: Counts) -> Patients:
    """`patients` are numbered as `repeated` does it."""
    order = np.argsort(-ranking.levels)
    hits, owners = ranking.is_positive[order], patients[order]
    return Patients(ranking.curve, (owners[hits], owners[~hits]))
