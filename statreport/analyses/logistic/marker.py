"""A model whose only term is a straight line in one number: that number is a marker, with views and a cutoff."""

from dataclasses import dataclass, replace

import numpy as np

from statreport.analyses.logistic.model import Model
from statreport.analyses.logistic.result import Cutoff
from statreport.analyses.models.effects import curve_at
from statreport.analyses.views.compute import LogitCurve, Views, views_of
from statreport.results import Exact
from statreport.stats.accuracy import Sizes, accuracy_of
from statreport.stats.cutoffs import youden
from statreport.stats.resampling import effective_size, share
from statreport.stats.risks import Risks
from statreport.stats.sample import Sample, sample_of
from statreport.stats.turning import turn_of, turning_edges


@dataclass(frozen=True)
class Marker:
    column: str
    lower: bool  # whether lower values mean positive; the sample then holds them with their signs changed
    sample: Sample
    risks: Risks

    def views(self, model: Model, confidence: float, points: bool) -> Views:
        views = views_of(self.sample, confidence, points, lower=self.lower)
        line = curve_at(model.estimates, model.data.design.matrix({self.column: views.grid}), confidence)
        return replace(views, line=LogitCurve(views.grid, line.estimate, line.low, line.high))

    def turns(self) -> bool:
        edges = turning_edges(self.sample.curve)
        return turn_of(self.sample.curve.merged(edges), self.sample.draws_at(edges)) is not None

    def cutoff(self, confidence: float) -> Cutoff:
        curve = self.sample.curve
        level = int(youden(curve).start)
        tp, fp = int(curve.tp[level]), int(curve.fp[level])
        counts = tp, fp, curve.n_positive - tp, curve.n_negative - fp
        accuracy = accuracy_of(*counts, confidence, sizes=self._effective_sizes(level, counts))
        threshold = Exact(-curve.values[level] if self.lower else curve.values[level])
        return Cutoff(**vars(accuracy), threshold=threshold, direction="lower" if self.lower else "higher")

    def _effective_sizes(self, level: int, counts: tuple[int, int, int, int]) -> Sizes | None:
        draws = self.sample.draws_at(np.array([0, level, len(self.sample.curve.values)]))
        if draws is None:
            return None
        drawn = draws.positives[:, 1], draws.negatives[:, 1], draws.positives[:, 0], draws.negatives[:, 0]
        return Sizes(
            *(
                effective_size(
                    counts[i], counts[i] + counts[j], share(drawn[i], drawn[i] + drawn[j]), self.sample.rows_per_unit
                )
                for i, j in ((0, 2), (3, 1), (0, 1), (3, 2))
            )
        )


def marker_of(model: Model, slope: float) -> Marker | None:
    """None for any other model, and for a line so flat that it ranks nobody."""
    layout = model.data.design.layout
    if [[feature.kind for feature in product] for product in layout.products] != [[], ["value"]]:
        return None
    [(column, variable)] = layout.variables.items()
    at_low, at_high = model.logits({column: np.array([variable.low, variable.high])})
    if variable.two_valued or at_low == at_high:
        return None
    values, lower = model.data.columns[column], slope < 0
    sample = sample_of(-values if lower else values, model.is_positive, model.data.patients)
    middle = float(sample.curve.quantiles([0.5])[0])
    at_middle = float(model.logits({column: np.array([-middle if lower else middle])})[0])
    risks = Risks.of_logits(sample.curve, lambda scores: at_middle + abs(slope) * (scores - middle))
    return Marker(column, lower, sample, risks)
