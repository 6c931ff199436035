# The five panels of one marker, and the accuracy of a cutoff. Entries may use `groups.positive` and `groups.negative`.
panel:
  histogram: Distribution by group
  probability: Probability
  odds: Odds
  logit: Logit
  roc: ROC curve
axis:
  share_of_group: Share of the group
  probability: Probability of {{ groups.positive }}
  log: "{{ title }}, log scale"
  odds: Odds (log scale)
  logit: Logit (log odds)
  false_positive_rate: 1 − specificity
  sensitivity: Sensitivity
curve:
  line: Logistic fit
  flexible: Flexible fit
  observed: Observed
beyond_axis: >-
  {% if count %}{{ count }} outlying {{ "value is" if count == 1 else "values are" }} counted in the outermost bars.{% endif %}
result:
  positive: Test positive
  negative: Test negative
measure:
  sensitivity: Sensitivity
  specificity: Specificity
  lr_positive: Positive likelihood ratio
  lr_negative: Negative likelihood ratio
  ppv: Positive predictive value
  npv: Negative predictive value
column:
  result: Result
  measure: Measure
  positive_group: "{{ groups.positive }}"
  negative_group: "{{ groups.negative }}"
  total: Total
table:
  counts:
    caption: The 2×2 table{% if rule %} when a positive test means {{ rule }}{% endif %}.
few_counts: |
  Score intervals are too narrow beside a count of 1 or 2, so there they were widened by the methods of Brown, Cai and DasGupta for
  proportions and of Donner and Zou for ratios.
few_misranked: Where fewer than five of the smaller group were misranked, the interval for an area was widened to Newcombe’s score interval.
scheffe: |
  As Youden’s cutoff was chosen from these data, the intervals for its accuracy were widened by Scheffé’s method for three
  estimates: the cutoff, the sensitivity and the specificity.
bonferroni: |
  For a rule of least cost or a two-sided rule chosen from these data, the intervals were widened by Bonferroni’s method
  for the number of cutoffs, or pairs of cutoffs, that were searched.
