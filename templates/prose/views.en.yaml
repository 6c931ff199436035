# The five panels of one marker, and the accuracy of a cutoff. Entries may use `groups.positive` and `groups.negative`.
panel:
  histogram: Distribution by group
  probability: Probability
  odds: Odds
  logit: Logit
  roc: ROC curve
axis:
  share_of_group: Proportion of the group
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
    caption: Test results in those with and without the condition{% if rule %} when a positive test means {{ rule }}{% endif %}.
wilson: Confidence intervals for proportions were calculated by Wilson’s method{{ cite("wilson1927") }}.
koopman: Confidence intervals for likelihood ratios were calculated by Koopman’s score method{{ cite("koopman1984") }}.
few_counts: |
  Where a count was 1 or 2, intervals were widened by the method of Brown and others{{ cite("brown2001") }} for proportions and that of
  Donner and Zou{{ cite("donner2012") }} for likelihood ratios.
few_misranked: Where fewer than five of the smaller group were misranked, the interval of the AUC was widened to Newcombe’s score interval{{ cite("newcombe2006") }}.
scheffe: |
  Intervals at a cutoff chosen by Youden’s index were widened by Scheffé’s method{{ cite("scheffe1953") }} for three
  estimates (the cutoff, sensitivity and specificity).
bonferroni: |
  Intervals for a least-cost or two-sided rule chosen from the data were widened by Bonferroni’s method
  for the number of cutoffs, or pairs of cutoffs, searched.
