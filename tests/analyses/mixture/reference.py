"""Writes reference.json: the results of hard scenarios, from their definitions in 40-digit arithmetic."""

import json
from pathlib import Path

from mpmath import mp, mpf

mp.dps = 40

# The negative mean and SD, the positive mean and SD, the prevalence, and a value of x.
SCENARIOS = {
    "two-sided": (1, 0.3, 2, 0.8, 0.6, 0.8),
    "far from zero": (1e9, 1, 1e9 + 2, 1.5, 0.3, 1e9 + 1),
    "nearly equal spreads": (0, 1, 1, 1 + 1e-10, 0.5, 0.25),
    "nearly equal means": (0, 1, 1e-9, 2, 0.2, 3),
    "positive below negative": (5, 2, 1, 1, 0.25, 2),
    "very rare": (0, 1, 2, 3, 1e-6, 5),
    "very rare and narrow": (0, 1, 2, 0.2, 1e-6, 2),
    "nearly universal": (0, 1, 1, 0.5, 0.999999, -3),
    "positive 100 times wider": (0, 1, 30, 100, 0.5, 4),
    "positive 100 times narrower": (0, 100, 250, 1, 0.1, 249),
    "far apart": (0, 1, 60, 2, 0.3, 45),
    "tiny units": (1e-12, 3e-13, 2e-12, 8e-13, 0.6, 1e-12),
}


def best_line(m0, s0, m1, s1, share):
    """Newton's method on the expected log-likelihood, with x measured from the balance point."""
    centre, unit = (m0 * s1 + m1 * s0) / (s0 + s1), min(s0, s1)
    groups = [((m0 - centre) / unit, s0 / unit, 1 - share, 1), ((m1 - centre) / unit, s1 / unit, share, -1)]

    def expected(term, a, b):
        total = 0
        for mean, sd, weight, sign in groups:
            cuts = {mean + sd * z for z in range(-39, 40, 3)} | {
                (t - a) / b for t in (-40, -16, -6, -2, 0, 2, 6, 16, 40)
            }
            cuts = sorted(cut for cut in cuts if abs(cut - mean) < 40 * sd)
            scale = mp.npdf(0, mean, sd) if abs(mean) > 10 * sd else 1

            def integrand(x, mean=mean, sd=sd, sign=sign, scale=scale):
                return term(x, 1 / (1 + mp.exp(-sign * (a + b * x))), sign) * mp.npdf(x, mean, sd) / scale

            total += weight * scale * mp.quad(integrand, cuts, method="gauss-legendre", maxdegree=4)
        return total

    a, b = mp.log(share / (1 - share)), (m1 - m0) * unit / max(s0, s1) ** 2
    while True:
        slope = mp.matrix([expected(lambda x, p, sign, k=k: sign * p * x**k, a, b) for k in range(2)])
        h = [expected(lambda x, p, sign, k=k: p * (1 - p) * x**k, a, b) for k in range(3)]
        step = mp.lu_solve(mp.matrix([h[:2], h[1:]]) / h[0], slope / h[0])
        step /= max(1, abs(step[0]), 2 * abs(step[1] / b))
        a, b = a - step[0], b - step[1]
        if abs(step[0]) + abs(step[1] / b) < 1e-14:
            return {"intercept": a - b * centre / unit, "slope": b / unit}


def results(*values):
    m0, s0, m1, s1, share, x = map(mpf, values)
    c2, c1 = 1 / (2 * s0**2) - 1 / (2 * s1**2), m1 / s1**2 - m0 / s0**2
    c0 = mp.log(share * s0 / ((1 - share) * s1)) - m1**2 / (2 * s1**2) + m0**2 / (2 * s0**2)
    discriminant = c1**2 - 4 * c2 * c0
    ratio = mp.npdf(x, m1, s1) / mp.npdf(x, m0, s0)
    odds = ratio * share / (1 - share)
    return {
        "auc": mp.ncdf((m1 - m0) / mp.hypot(s0, s1)),
        "logit": {"intercept": c0, "linear": c1, "quadratic": c2},
        "turning_point": -c1 / (2 * c2),
        "crossings": sorted((-c1 + s * mp.sqrt(discriminant)) / (2 * c2) for s in (-1, 1) if discriminant > 0),
        "best_line": best_line(m0, s0, m1, s1, share),
        "cutoff": {
            "likelihood_ratio": ratio,
            "posterior_odds": odds,
            "logit": mp.log(odds),
            "posterior": odds / (1 + odds),
            "sensitivity": mp.ncdf(-x, -m1, s1),
            "specificity": mp.ncdf(x, m0, s0),
            "lr_negative": mp.ncdf(x, m1, s1) / mp.ncdf(x, m0, s0),
            "lr_positive": mp.ncdf(-x, -m1, s1) / mp.ncdf(-x, -m0, s0),
        },
    }


if __name__ == "__main__":
    stored = {name: {"given": values, "expected": results(*values)} for name, values in SCENARIOS.items()}
    Path(__file__).with_suffix(".json").write_text(json.dumps(stored, indent=1, default=float) + "\n")
