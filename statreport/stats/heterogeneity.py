"""Whether independent estimates of one quantity differ by more than chance."""

import math
from collections.abc import Sequence

import numpy as np

from statreport.results import Significance
from statreport.stats.distributions import chi_squared_p, f_p


def heterogeneity(estimates: Sequence[float], errors: Sequence[float], dfs: Sequence[float]) -> Significance:
    """Cochran's Q. When the standard errors have few degrees of freedom, its p-value has Welch's correction."""
    values, se, between = np.asarray(estimates), np.asarray(errors), len(estimates) - 1
    shares = (se.min() / se) ** 2
    shares /= shares.sum()
    q = float(np.sum(((values - shares @ values) / se) ** 2))
    doubt = float(np.sum((1 - shares) ** 2 / np.asarray(dfs))) / (between * (between + 2))
    if doubt == 0:
        return Significance(q, chi_squared_p(q, between))
    return Significance(q, f_p(q / between / (1 + 2 * (between - 1) * doubt), between, 1 / (3 * doubt)))


def welch_df(errors: Sequence[float], dfs: Sequence[float]) -> float:
    """The degrees of freedom of a difference between independent estimates."""
    total = math.hypot(*errors)
    doubt = sum((se / total) ** 4 / df for se, df in zip(errors, dfs, strict=True))
    return 1 / doubt if doubt else math.inf
