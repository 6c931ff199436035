"""How a scenario's numbers and names are written. templates/scripts/mixture.js writes its readouts the same way."""

import math
from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import Literal

import numpy as np

from statreport.analyses.mixture.distributions import kind_of
from statreport.analyses.mixture.groups import LISTED_TAIL, Groups, NormalGroups
from statreport.analyses.mixture.scenario import Scenario
from statreport.analyses.mixture.spec import MixtureSpec
from statreport.document import formatting
from statreport.document.wording import Words
from statreport.results import Share

Side = Literal["negative", "positive"]
SIDES: tuple[Side, Side] = ("negative", "positive")
_TERMS = ("", "\u00a0x", "\u00a0x²", r"\,\ln x", r"\,(\ln x)^2")


def position(groups: Groups, x: float) -> str:
    """A value of x, with more digits the further it is from zero in units of the narrower spread."""
    spreads = abs(x) / groups.spread_at(x)
    return formatting.number(x, min(15, 3 + math.floor(math.log10(max(spreads, 1)))))


def ratio(value: float) -> str:
    """Writes a ratio. Far in the tails it leaves the range of a float, yet it is neither infinite nor zero."""
    if 1e-300 <= value <= 1e300 or math.isnan(value):
        return formatting.number(value)
    return ">\u00a010³⁰⁰" if value > 1 else "<\u00a010⁻³⁰⁰"


def given_percent(share: float) -> str:
    return f"{formatting.exact(float(100 * Decimal(str(float(share)))))}%"


def polynomial(groups: Groups, coefficients: Sequence[float], terms: Sequence[str] = _TERMS) -> str:
    """Writes a + bx + cx². Its terms cancel when the groups lie far from zero, and then get more digits."""
    spreads = max(abs(group.mean) / group.sd for group, _ in groups.weighted)
    digits = min(12, 4 + min(len(coefficients) - 1, 2) * math.floor(math.log10(max(spreads, 1))))
    return _sum_of_terms(coefficients, terms, digits)


def _sum_of_terms(coefficients: Sequence[float], terms: Sequence[str], digits: int) -> str:
    written = [
        f"{'−' if value < 0 else '+'} {formatting.exact(abs(value), digits)}{power}"
        for value, power in zip(coefficients, terms, strict=False)
        if value
    ]
    joined = " ".join(written) or "0"
    return "−" + joined[2:] if joined[0] == "−" else joined.removeprefix("+ ")


def naming(spec: MixtureSpec, words: Words) -> Words:
    """Words that know what the groups and the measurement are called, on a chart and in a sentence."""
    given = {"negative": spec.names.negative, "positive": spec.names.positive}
    measurement = spec.measurement or (words.label(spec.column) if spec.column else words.plain("name.measurement"))
    return words.given(
        names={side: name or words.plain(f"name.{side}") for side, name in given.items()},
        the={side: words.plain(f"the.{'named' if name else side}", name=name) for side, name in given.items()},
        measurement=measurement,
        axis=words.plain("unit.after_label", name=measurement, unit=words.unit(spec.column or "")),
        column=spec.column,
    )


def line_text(result: Scenario, log: str) -> str:
    """The best line on the scale of the panels. `log` is how ln x is written."""
    line = result.drawn_line
    terms = ("", log) if result.scale == "log" else _TERMS
    return polynomial(result.groups, (line.intercept, line.slope), terms) if line else formatting.UNDEFINED


def describing(result: Scenario, words: Words, *, fitted: bool) -> Words:
    """Words that know a scenario. What was given is never rounded; what was fitted is."""
    groups = result.groups
    wide, narrow = SIDES[:: -1 if result.positive.sd > result.negative.sd else 1]
    return words.given(
        r=result,
        cutoff=result.cutoff,
        are_normal=isinstance(groups, NormalGroups),
        below_zero=_alone_below_zero(groups),
        kinds={kind_of(part) for group, _ in groups.weighted for part in (group, *dict(group.components))},
        is_log=groups.is_log,
        rising=groups.is_rising,
        wide=wide,
        narrow=narrow,
        place=partial(position, groups),
        crossings=[position(groups, x) for x in result.crossings],
        turns=[position(groups, x) for x in groups.notable_turns()],
        ratio=ratio,
        parameter=partial(position, groups) if fitted else formatting.exact,
        prevalence=formatting.percent(result.prevalence) if fitted else given_percent(result.prevalence),
        logit=_logit_text(result),
        line=line_text(result, _TERMS[3]),
    )


def _alone_below_zero(groups: Groups) -> tuple[Side, Share] | None:
    """The group that alone has values below zero, with their share of it, if they are in the listed range."""
    negative, positive = (group.below(0) for group, _ in groups.weighted)
    if (negative and positive) or negative + positive < LISTED_TAIL:
        return None
    return "negative" if negative else "positive", Share(negative + positive)


def _logit_text(result: Scenario) -> str:
    """The logit as a formula. Empty where a group has parts, since the log of a sum does not simplify."""
    if result.logit:
        return polynomial(result.groups, tuple(vars(result.logit).values()))
    negative, positive = result.negative.log_terms(), result.positive.log_terms()
    if negative is None or positive is None:
        return ""
    terms = positive - negative + [result.groups.prior_logit, 0, 0, 0, 0]
    terms[np.abs(terms) <= 1e-12 * np.abs(positive)] = 0
    # The terms largely cancel, so the largest of them at either mean keeps two decimals.
    means = [group.mean for group, _ in result.groups.weighted if group.mean > 0]
    largest = np.abs(terms * [[1, x, x**2, math.log(x), math.log(x) ** 2] for x in means]).max(initial=10)
    return _sum_of_terms(terms.tolist(), _TERMS, min(12, 3 + math.floor(math.log10(largest))))
