# A counted 2×2 table; see also accuracy and views.
title: Accuracy of a yes-or-no test
group:
  positive: With the condition
  negative: Without the condition
lead: |
  The test was positive in {{ test.tp }} of {{ (test.tp + test.fn) | counted("people") }} with the condition and negative in
  {{ test.tn }} of {{ test.tn + test.fp }} without it: a sensitivity of {{ test.sensitivity }} and a specificity of
  {{ test.specificity }}.
  {% if test.tp or test.fp %}
  At {{ "the study’s own" if own else "a" }} prevalence of {{ prevalence }}, {{ ppv }} of those who
  test positive have the condition.
  {% endif %}
section:
  practice: What a result means in practice
hint: Type the prevalence among the {{ noun("rows") ~ " that" if words.row_nouns else "people whom" }} you would test.
table:
  accuracy:
    caption: Accuracy of the test.
    note: Predictive values hold at {{ "the stated" if stated else "the study’s own" }} prevalence of {{ test.prevalence }}.
methods: |
  Sensitivity and specificity are given with Wilson {{ level }} confidence intervals, and likelihood ratios with
  Koopman’s score intervals.
  {% if stated %}
  Predictive values and their intervals were derived from the likelihood ratios by Bayes’ rule, at a prevalence of
  {{ test.prevalence }} taken as known.
  {% else %}
  Predictive values, with Wilson intervals, are those of the study’s own prevalence.
  {% endif %}
  {% if test.widening %}{{ words.text("few_counts") }}{% endif %}
  The counts were taken to be of independent {{ noun("people") }}.
results: |
  Of {{ (test.tp + test.fn) | counted("people") }} with the condition {{ test.tp }} tested positive, and of {{ test.tn + test.fp }}
  without it {{ test.tn }} tested negative. Sensitivity was {{ test.sensitivity }} and specificity {{ test.specificity }}.
  {% if test.has_both_results %}
  The positive likelihood ratio was {{ test.lr_positive }} and the negative likelihood ratio {{ test.lr_negative }}.
  At a prevalence of {{ test.prevalence }}, the positive predictive value was {{ test.ppv }} and the negative predictive
  value {{ test.npv }}.
  {% else %}
  {{ "All" if words.row_nouns else "Everyone" }} had the same result, so the test did not tell the groups apart.
  {% endif %}
