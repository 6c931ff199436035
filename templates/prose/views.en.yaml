# The five views of one marker, and the accuracy of a cutoff. Entries may use `groups.positive` and `groups.negative`.
panel:
  histogram: Distribution by group
  probability: Probability
  odds: Odds
  logit: Logit
  roc: ROC curve
axis:
  share_of_group: Share of the group
  probability: Probability of {{ groups.positive }}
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
