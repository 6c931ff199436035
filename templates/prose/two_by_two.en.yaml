# A counted 2×2 table; see also accuracy and views.
title: Diagnostic accuracy of the test
group:
  positive: With the condition
  negative: Without the condition
lead: |
  The test was positive in {{ test.tp }} of {{ (test.tp + test.fn) | counted("patients") }} with the condition and negative in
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
    caption: Diagnostic accuracy of the test.
    note: Predictive values hold at {{ "the assumed" if stated else "the observed" }} prevalence of {{ test.prevalence }}.
methods: |
  The sensitivity, specificity, likelihood ratios and predictive values of the test were calculated from a 2×2 table, with {{ level }} confidence intervals.
  {{ words.text("wilson") }} {{ words.text("koopman") }}
  {% if test.widening %}{{ words.text("few_counts") }}{% endif %}
  {% if stated %}
  Predictive values and their intervals were derived from the likelihood ratios by Bayes’ theorem, at an assumed prevalence of {{ test.prevalence }}.
  {% else %}
  Predictive values were calculated at the observed prevalence.
  {% endif %}
  {{ words.text("independent") }}
results: |
  The test was positive in {{ test.tp }} of {{ (test.tp + test.fn) | counted("patients") }} with the condition and negative in {{ test.tn }} of
  {{ test.tn + test.fp }} without it, giving a sensitivity of {{ test.sensitivity }} and a specificity of {{ test.specificity | brief }}.
  {% if test.has_both_results %}
  The positive and negative likelihood ratios were {{ test.lr_positive | brief }} and {{ test.lr_negative | brief }}; at a
  prevalence of {{ test.prevalence }}, the positive and negative predictive values were {{ test.ppv | brief }} and {{ test.npv | brief }}.
  {% else %}
  All {{ noun("patients") }} had the same result, so the test did not distinguish the groups.
  {% endif %}
