# The size of a planned diagnostic study.
title: Sample size
name: {sensitivity: Sensitivity, specificity: Specificity, auc: AUC}
curve: {sensitivity: Sensitivity, specificity: Specificity, auc: AUC}
measure: {sensitivity: sensitivity, specificity: specificity, auc: the area under the ROC curve (AUC)}
assumed:
  sensitivity: a sensitivity of {{ value }}
  specificity: a specificity of {{ value }}
  auc: an AUC of {{ value }}
patients: >-
  {% if prevalence %}**{{ r.n | counted("patients") }}**, of {{ "whom" if words.rows_are_people or not words.row_nouns else "which" }} about {{ r.n_positive }} would have the condition
  {%- elif r.n_positive and r.n_negative %}**{{ r.n | counted("patients") }}**, {{ r.n_positive }} with the condition and
  {{ r.n_negative }} without
  {%- else %}**{{ r.n | counted("patients") }}** {{ "with" if r.n_positive else "without" }} the
  condition{% endif %}
lead: >-
  For {% if measures[1:] %}{{ level }} confidence intervals{% else %}the {{ level }} confidence interval{% endif %} of
  {{ measures | listed }} to be no wider than {{ r.width }}, the study needs {{ words.text("patients") }}.
  {% if prevalence and measures[1:] %}It is {{ words.text("measure." ~ deciding) }} that sets this number.{% endif %}
key:
  n: '{{ noun("patients") | capitalize }} in all'
  n_positive: With the condition
  n_negative: Without the condition
column:
  measure: Measure
  n: '{{ noun("patients") | capitalize }} needed'
  n_positive: With the condition
  n_negative: Without
  expected: Expected result ({{ level }} CI)
table:
  targets:
    caption: Sample size required for each measure{% if prevalence %} at a prevalence of {{ prevalence }}{% endif %}.
    note: The last column is for the whole study of {{ r.n }}, if it turns out just as expected.
axis:
  patients: '{{ noun("patients") | capitalize }} in {{ "all" if prevalence else "each group" }}'
  width: Width of the {{ level }} interval
figure:
  widths:
    caption: >-
      Width of the confidence interval by sample size. The dotted line is the target width, {{ r.width }}, and a dot marks
      the smallest study that reaches it.
    alt: >-
      Interval width against the number of {{ noun("patients") }}. It falls to {{ r.width }} at
      {% for target in r.targets %}{{ target.n | counted("patients") }} for {{ words.text("measure." ~ target.name) }}{{ "." if
      loop.last else ", " }}{% endfor %}
caution: >-
  These widths hold if the study finds just what was expected, so by chance about half of such studies end with a wider
  interval. It widens with a result nearer ½{% if prevalence %}, and with a group that turns out smaller than the
  prevalence suggests{% endif %}.
  {% if "auc" in expected %}The AUC’s interval is also wider if the marker varies more in
  {{ "the smaller group" if r.n_positive != r.n_negative else "one group than in the other" }}.{% endif %}
  Recruit more to allow for that, and for missing results.
methods: >-
  The sample size was calculated so that the two-sided {{ level }} confidence {{ "intervals" if measures[1:] else "interval" }} of
  {{ measures | listed }} would have a total width of at most {{ r.width }}, assuming {{ assumed | listed }}
  {%- if prevalence %} at a prevalence of {{ prevalence }}{{ cite("buderer1996") }}{% endif %}.
  {% if "sensitivity" in expected or "specificity" in expected %}The calculation used Wilson’s interval{{ cite("wilson1927") }} for proportions.{% endif %}
  {% if "auc" in expected %}The expected interval of the AUC was formed on the logit scale from Newcombe’s variance{{ cite("newcombe2006") }}{% if not
  prevalence %} for groups of equal size{% endif %}, and widened to his score interval where a group had fewer than
  {{ small_group | counted("patients") }}.{% endif %}
  With {{ noun("patients") }} taken as independent, the study required {{ words.plain("patients") }}.
