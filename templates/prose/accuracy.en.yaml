# What a yes-or-no `test` means at a given prevalence.
key:
  sensitivity: Sensitivity
  specificity: Specificity
  ppv: Positive predictive value
  npv: Negative predictive value
section:
  across-prevalence: Predictive values at other prevalences
control:
  prevalence: Prevalence
interval_at_cutoff:
  labelled: "{{ level }} CI {{ bounds }}"
  lacking: An interval here must allow for censoring or repeated patients. For one, add this cutoff to `cutoffs` in the spec.
panel:
  predictive: Predictive values
  fagan: Fagan’s nomogram
axis:
  prevalence: Prevalence
  predictive_value: Predictive value
curve:
  ppv: Of a positive test
  npv: Of a negative test
fagan:
  before: Before the test
  ratio: LR
  after: After the test
column:
  prevalence: Prevalence
  ppv: Positive predictive value ({{ level }} CI)
  npv: Negative predictive value ({{ level }} CI)
  predictive_value: Predictive value
table:
  per-thousand:
    caption: Expected results among 1,000 {{ noun("people") }} tested, at a prevalence of {{ live.prevalence }}.
  predictive-values:
    caption: Predictive values{% if rule %} of {{ rule }}{% endif %} at other prevalences.
    note: They assume that sensitivity and specificity stay as they were in this study.
figure:
  prevalence:
    caption: |
      What a result means depends on the prevalence. (a) The share of positive and of negative results that are right.
      (b) A line from the probability before the test ({{ live.prevalence }}) through the likelihood ratio (LR) gives the
      probability after it: {{ live.ppv }} after a positive test (LR {{ live.lr_positive }}) and
      {{ live.after_negative }} after a negative one (LR {{ live.lr_negative }}).
      {% if lineless %}A ratio that is 0, ∞ or undefined (—) has no line.{% endif %}
    alt: |
      Predictive values against prevalence, and Fagan’s nomogram. At a prevalence of {{ test.prevalence }} the positive
      predictive value is {{ test.ppv | point }} and the negative predictive value {{ test.npv | point }}.
lesson:
  table: |
    **Down the columns.** Sensitivity is the share who test positive among those with the condition, and specificity the
    share who test negative among those without it. Each uses one column of the 2×2 table, so neither depends on how
    large the other group is.

    $$\mathrm{Se} = \frac{ {{ test.tp }} }{ {{ test.tp }} + {{ test.fn }} } = {{ test.sensitivity.estimate | digits(3) }}$$
    $$\mathrm{Sp} = \frac{ {{ test.tn }} }{ {{ test.tn }} + {{ test.fp }} } = {{ test.specificity.estimate | digits(3) }}$$

    **Likelihood ratios.** A likelihood ratio says how many times as likely a result is with the condition as without it.
    The further it lies from 1, the more that result tells.

    $$\mathrm{LR}^{+} = \frac{\mathrm{Se}}{1 - \mathrm{Sp}} = \frac{ {{ test.tp }} / {{ test.tp + test.fn }} }{ {{ test.fp }} / {{ test.fp + test.tn }} } = {{ test.lr_positive | point }}$$
    $$\mathrm{LR}^{-} = \frac{1 - \mathrm{Se}}{\mathrm{Sp}} = \frac{ {{ test.fn }} / {{ test.tp + test.fn }} }{ {{ test.tn }} / {{ test.fp + test.tn }} } = {{ test.lr_negative | point }}$$

    {% set after = test.odds_after_positive %}
    **Along the rows.** A patient asks the opposite question: given this result, do I have the condition? By Bayes’ rule,
    the odds after the test are the odds before it times the likelihood ratio.
    {% if test.fp %}
    At a prevalence of {{ test.prevalence }}, the odds after a positive test are

    $$\frac{ {{ test.prevalence | exact(5) }} }{1 - {{ test.prevalence | exact(5) }} } \times {{ test.lr_positive | point }} = {{ after }}$$

    and turning them back into a probability gives the positive predictive value:

    $$\mathrm{PPV} = \frac{ {{ after }} }{1 + {{ after }} } = {{ test.ppv | point }}$$

    {% set rare = test.predictive_values[1] %}{% set even = test.predictive_values[5] %}
    {% if test.tp %}
    The same test has a positive predictive value of {{ rare.ppv | point }} where 1% have the condition and of
    {{ even.ppv | point }} where half have it. A predictive value therefore holds only at its own prevalence.
    {% endif %}
    {% else %}
    No false positive was seen here, so the estimate of $\mathrm{LR}^{+}$ is {{ "infinite" if test.tp else "undefined" }}.
    {% if test.tp %}The lower end of its interval, {{ test.lr_positive | low }}, is the safer figure to work with.{% endif %}
    {% endif %}
finding:
  study_prevalence:
    title: Predictive values at a prevalence that the design may have set
    seen: The groups are {{ "equal" if are_equal else "nearly equal" }} in size ({{ positives }} and {{ negatives }}), as when cases and controls are recruited separately.
    why: The predictive values then hold only where about half of those tested have the condition.
    fix: "State the prevalence where the test will be used, for example `prevalence: 0.05`."
