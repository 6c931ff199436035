# Two groups. The fit to a column is in mixture_fit, the lesson in mixture_lesson, and other distributions in mixture_any.
title:
  scenario: Two {{ "normal " if are_normal }}groups
name:
  negative: Negative
  positive: Positive
  measurement: Measured value x
the:
  negative: the negative group
  positive: the positive group
  named: the {{ name }} group
none: none
mean_sd: "{{ mean }} ({{ sd }}){% if kind != 'normal' %}, {{ words.text('kind.' ~ kind) }}{% endif %}"
kind: {normal: normal, lognormal: log-normal, gamma: gamma-distributed, parts: in parts}
turns: '{{ places | map("amount", column) | listed }}'
crossings_cell: "{{ crossings | listed if crossings else 'none' }}"
shape:
  flat: flat
  straight: straight line{{ " in ln x" if is_log }}
  curved: '{{ "parabola, turning in a far tail" if are_normal else "curved in ln x" if is_log else "curved" }}'
  turning: '{{ "parabola" if are_normal else "curve" }} that turns'

area: >-
  The area under the ROC curve (AUC) is **{{ auc }}**{% if not rising %}, below ½ because {% if are_normal %}{{ the.positive }} has the lower
  mean{% else %}a value from {{ the.positive }} is more often the lower of a pair{% endif %}{% endif %}.
lead:
  flat: >-
    The two groups have the same distribution, so **the measurement says nothing about a person’s group**. The
    probability of {{ the.positive }} is {{ prevalence }} at every value. {{ words.text("area", auc=auc, rising=rising) }}
  straight: >-
    The two groups have the same spread, so **the logit is a straight line** and logistic regression is exactly right.
    {{ words.text("area", auc=auc, rising=rising) }}
  curved: >-
    The spreads differ, so **the logit is a parabola** and a logistic line only approximates it. It turns at
    {{ turns }}, where few people are, so one cutoff still serves. {{ words.text("area", auc=auc, rising=rising) }}
  turning: >-
    The spreads differ, and **the logit turns at {{ turns }}**, among values that do occur. Both tails
    point to {{ wider }}, so one cutoff is not enough. {{ words.text("area", auc=auc, rising=rising) }}
key:
  auc: AUC
  sensitivity: Sensitivity
  specificity: Specificity
  posterior: Probability of being positive
  at_cutoff: at ≥ {{ x }}
  at_value: at exactly {{ x }}
described:
  part: "{{ words.text('kind.' ~ part.kind) }} with mean {{ part.mean }} and standard deviation {{ part.sd }}"
  group: >-
    {% if not parts[1:] %}are {{ words.text("described.part", part=parts[0]) }}{% else %}are of several kinds:
    {% for part in parts %}{{ part.share }} are {{ words.text("described.part", part=part) }}{{ "" if loop.last else ", and " if loop.revindex == 2 else ", " }}{% endfor %}{% endif %}
setting: >-
  Values in {{ the.negative }} {{ described.negative }}. In {{ the.positive }}, which makes up {{ prevalence }} of the
  population, they {{ described.positive }}.

section:
  case: What the shape of the logit means
  chosen: At chosen values
  numbers: All the numbers behind the panels
  side-by-side: The scenarios side by side
case:
  flat: |
    The two densities are equal everywhere, so their ratio is 1 and the posterior odds never leave the prior odds.
    The ROC curve is the diagonal.
  straight: |
    With equal spreads, each further unit of $x$ adds the same amount to the logit:

    $$\text{logit} = {{ logit }}$$

    Logistic regression assumes just this, so its line lies on the logit in panel (d). The probability of
    {{ the.positive }} {{ "rises" if rising else "falls" }} all the way, and the ROC curve bends one way only.
  curved: |
    With unequal spreads the logit has a term in $x^2$:

    $$\text{logit} = {{ logit }}$$

    It turns at {{ place(r.turning_point) | amount(column) }}. Beyond that, more extreme values point back towards {{ the[wide] }},
    which has the wider spread. That affects few people: in neither group do as many as 1% lie there. Logistic
    regression would settle on the line ${{ line }}$, which follows the logit where the groups meet and leaves it
    in the tails.
  turning: |
    With unequal spreads the logit has a term in $x^2$:

    $$\text{logit} = {{ logit }}$$

    It is {{ "lowest" if wide == "positive" else "highest" }} at {{ place(r.turning_point) | amount(column) }} and
    {{ "rises" if wide == "positive" else "falls" }} on both sides, so very low and very high values both point to
    {{ the[wide] }}, which has the wider spread. Beyond the turn lie
    {{ r.share_beyond_turn }} of {{ the[narrow] }}, and the ROC curve has an inflection there.
    Logistic regression would settle on the line ${{ line }}$, which cannot turn.
  crossings: |
    {% set even = "The more probable group changes" if below_zero else "The two groups are equally likely" %}
    {% if r.two_sided %}{{ even }} at {{ crossings | map("amount", column) | listed }}.
    {% if r.shape == "turning" and r.two_sided.uses_both_sides %}Calling everyone {{ "outside" if r.two_sided.outside else "between" }} these values
    positive has a sensitivity of {{ r.two_sided.sensitivity }} and a specificity of
    {{ r.two_sided.specificity }}, and no rule misjudges fewer people.{% endif %}
    {% elif crossings %}{{ even }} at {{ crossings | map("amount", column) | listed }}.
    {% elif r.shape != "flat" and not are_normal %}At this prevalence, one group is the more probable at every value that is likely to occur.
    {% elif r.shape != "flat" %}At no value are the two groups equally likely: at this prevalence {{ the[wide] }}
    is always the more probable.{% endif %}
    {% if below_zero %}Only {{ the[below_zero[0]] }} has values below zero ({{ below_zero[1] }} of it), so such a value settles a
    person’s group, and the probability may jump at zero.{% endif %}
    {% if hidden %}The panels do not reach as far as {{ hidden | listed }}.{% endif %}

panel:
  density: Weighted densities
  posterior: Probability of each group
  odds: Odds and likelihood ratio
  logit: Logit and best line{{ " in ln x" if is_log }}
  roc: ROC curve
overlay:
  density: Both groups together
  posterior: Posterior probability
  logit: Logit
axis:
  density: Share × density{{ " of log₁₀ x" if is_log }}
  total_density: Density{{ " of log₁₀ x" if is_log }}
  log: "{{ title }}, log scale"
  posterior: Posterior probability
  chance: Probability of being positive
  odds: Ratio (log scale)
  logit: Logit (log odds)
  false_alarms: 1 − specificity
  sensitivity: Sensitivity
curve:
  odds: Posterior odds
  ratio: Likelihood ratio
  logit: True logit
  line: Logistic line
  tangent: Tangent
  chord: Chord
figure:
  panels:
    caption: >-
      Five views of the two groups{% if is_log %}, on a log scale of x{% endif %}. The vertical line that (a) to (d) share is the cutoff. In (a), the shaded parts are the people whom it
      misjudges. In (e), the dot is the cutoff: the tangent’s slope is the likelihood ratio in (c), and the chord’s is
      LR+. A diamond, where there is one, marks a turn of the logit and an inflection of the ROC curve.
      {% if floor %}The panels span the cutoff and the values at which a weighted density is at least
      {{ floor | exact }}.{% elif are_normal %}When a turn is in view, the curves in (c) and (d) are cut short so that it can be
      seen; {{ ref("readouts") }} gives the odds that they reach.{% else %}The curves in (c) and (d) are cut short where the odds become extreme.{% endif %}
    alt: >-
      Five panels: the densities of two groups with means {{ parameter(r.negative.mean) }} and
      {{ parameter(r.positive.mean) }}; the posterior probability of each; the posterior odds and likelihood ratio; the
      logit ({{ words.text("shape." ~ r.shape) }}); and the ROC curve, with an AUC of {{ r.auc }}. At the cutoff of
      {{ cutoff.x | amount(column) }}, sensitivity is {{ cutoff.sensitivity }} and specificity {{ cutoff.specificity }}.
  scenarios:
    caption: >-
      {% if is_cut %}The first {{ drawn }} of the {{ count }} scenarios{% else %}The scenarios{% endif %} on
      common axes.{% if shared_curve %} Scenarios that differ only in prevalence share one ROC curve.{% endif %}
    alt: >-
      Density, posterior probability, logit and ROC curve of {{ titles[:drawn] | listed }}. The areas under the ROC
      curve run from {{ lowest }} to {{ highest }}.

explorer:
  hint: Move a slider or drag the cutoff in (a) to (d), and point at a curve for its value. Draw a study to compare a sample with the true curves.
study:
  latest: "Study {{ number }} (thin lines; {{ positives }} of {{ patients }} positive): AUC {{ auc }}, Youden cutoff {{ cutoff }}."
  one_group: Study {{ number }} has {{ positives }} of {{ patients }} positive, and so no ROC curve.
  several: "The {{ count }} shown: AUC {{ leastArea }} to {{ mostArea }}, cutoff {{ leastCutoff }} to {{ mostCutoff }}."
  truth: "True values: AUC {{ trueArea }}, cutoff {{ trueCutoff }} (dashed in panel a)."
  no_true_cutoff: The true AUC is {{ trueArea }}, and no cutoff does better than chance.
control:
  mean: "{{ name }}{% if part %} {{ part }}{% endif %}: mean"
  sd: "{{ name }}{% if part %} {{ part }}{% endif %}: SD"
  share: "{{ name }} {{ part }}: share"
  patients: Patients
  studies: Draw a study
  prevalence: Prevalence
  cutoff: Cutoff
readout:
  whole: The two groups
  auc: AUC
  shape: Shape of the logit
  logit: True logit
  line: Best logistic line
  turning_point: Turning point
  crossings: Probability is ½ at
  odds_left: Posterior odds at the left edge
  odds_right: Posterior odds at the right edge
  exactly: A value of exactly {{ x }}
  likelihood_ratio: Likelihood ratio (the ROC slope)
  posterior_odds: Posterior odds
  posterior: Posterior probability
  at_least: The rule “positive at ≥ {{ x }}”
  sensitivity: Sensitivity
  specificity: Specificity
  lr_positive: LR+
  lr_negative: LR−
table:
  readouts:
    caption: The numbers behind the panels.
  points:
    caption: What each value says about a person, and how it does as a cutoff.
    note: >-
      The likelihood ratio is that of the two densities at the value. Odds, logit and probability are those of
      {{ the.positive }}. Sensitivity and specificity are those of calling this value and all above it positive.
  comparison:
    caption: The {{ count }} scenarios compared, at their original values.
    note: Groups are given as mean (standard deviation).
column:
  quantity: Quantity
  value: Value
  x: Value
  ratio: Likelihood ratio
  odds: Posterior odds
  logit: Logit
  posterior: Probability
  sensitivity: Sensitivity
  specificity: Specificity
  scenario: Scenario
  negative: Negative
  positive: Positive
  prevalence: Prevalence
  auc: AUC
  shape: Logit
  crossings: Probability is ½ at
methods:
  scenario: >-
    The numbers follow from the two {{ "normal " if are_normal }}distributions and the prevalence, so they have no sampling error. The
    posterior probability comes from Bayes’ rule, and the AUC is the probability that a positive person’s value
    exceeds a negative person’s. The best logistic line maximises the expected log-likelihood, found by numerical
    integration: it is what logistic regression would reach on an endless sample{% if is_log %}, with ln x as its predictor{% endif %}.
    {% if not are_normal %}The AUC was integrated numerically too. Turns and crossings were sought between the lowest
    0.01% point and the highest 99.99% point of the two groups.{% endif %}
