"""How often Firth's profile interval covers the truth when patients have several rows.

    python tests/simulations/firth.py

Prints the figures of docs/methods/logistic.md.
"""

import numpy as np
from scipy.special import expit, ndtr

from statreport.stats.distributions import critical_value
from statreport.stats.firth import fit_firth
from statreport.stats.logistic_residuals import design_effect

STUDIES = 300
# Patients, rows of each, their latent correlation, and the true intercept, patient-level and row-level coefficients.
SETTINGS = [
    (40, 2, 0.8, (-1, 3, 0.5)),
    (30, 5, 0.7, (-2, 0, 0)),
    (30, 5, 0.7, (-1, 3.5, 1)),
    (60, 4, 0.9, (-3, 1, 0.5)),
    (15, 8, 0.6, (0, 2, 0)),
    (40, 3, 0.0, (-1, 3, 0.5)),
]


def covered(rng, count, rows, correlation, truth):
    """For each slope, whether the plain interval and the widened one hold it."""
    patients = np.repeat(np.arange(count), rows)
    matrix = np.column_stack([np.ones(count * rows), patients < 0.3 * count, rng.normal(size=count * rows)])
    shared, own = rng.normal(size=count)[patients], rng.normal(size=count * rows)
    outcome = ndtr(np.sqrt(correlation) * shared + np.sqrt(1 - correlation) * own) < expit(matrix @ truth)
    fit = fit_firth(matrix, outcome)
    widened = critical_value(0.95, count - 1) * np.sqrt(design_effect(fit, matrix, outcome, patients))

    def holds(slope, z):
        below, above = fit.reaches(np.eye(3)[slope], z)
        return -below < truth[slope] - fit.coefficients[slope] < above

    return [holds(slope, z) for slope in (1, 2) for z in (critical_value(0.95), widened)]


if __name__ == "__main__":
    random = np.random.default_rng(1)
    print("setting: patient-level plain, widened; row-level plain, widened")
    for setting in SETTINGS:
        print(setting, np.mean([covered(random, *setting) for _ in range(STUDIES)], axis=0).round(3))
