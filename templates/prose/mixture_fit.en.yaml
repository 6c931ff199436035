# Two normal groups fitted to a column that has no labels.
title:
  fit: Two groups in {{ measurement }}
lead:
  two_groups: >-
    Two normal groups fit the {{ r.n }} values of {{ measurement }} better than one, with means of
    **{{ r.intervals.negative.mean | point | amount(column) }}** and **{{ r.intervals.positive.mean | point | amount(column) }}**. The higher group makes
    up {{ r.intervals.prevalence }}.
    {% if r.far_value %}**An outlier distorts this fit.**{% elif r.is_weak_evidence %}The evidence for two groups is weak.{% endif %}
    {% if is_unimodal %}The two curves add up to a single peak, so the data could also be one group that is skewed
    or has long tails.{% endif %}
  one_group: >-
    **One normal group fits the {{ r.n }} values of {{ measurement }} as well as two**, once the three extra parameters
    are allowed for. These data neither show two groups nor rule out two that overlap closely.
  degenerate: >-
    **No two normal groups could be fitted** to the {{ r.n }} values of {{ measurement }}. The fit is degenerate: from
    each of {{ r.starts }} starts, one group collapsed onto a few values or merged with the other.
key:
  negative_mean: Mean of the lower group
  positive_mean: Mean of the higher group
  share: Proportion in the higher group
  rows: Values analysed
compared:
  negative: "{{ words.text('unit.after_label', name='Mean of the lower group', unit=column | unit) }}"
  positive: "{{ words.text('unit.after_label', name='Mean of the higher group', unit=column | unit) }}"
  share: Proportion in the higher group
section:
  implied: What the fitted groups imply
  best: The best fit of two groups
evidence: >-
  The Bayesian information criterion (BIC) favours two groups over one by {{ r.bic_difference | fixed(1) }}{% if
  r.is_weak_evidence %}, which is weak evidence{% endif %}. The {{ noun("observations") }} have no labels, so the fit describes the shape of
  the distribution: it cannot show that the groups are two kinds of {{ noun("people") }}.
implied: >-
  What follows takes the fitted groups as exact, with the higher one as positive. The AUC, sensitivity and specificity
  describe those two curves, and have not been checked against anyone’s true group.
axis:
  rows: Number of {{ noun("observations") }}
curve:
  one: One group
  sum: Both groups
figure:
  histogram:
    caption: >-
      The distribution of {{ measurement }}, with {% if has_groups %}the two fitted groups, their sum, and {% endif %}the
      best single normal group.
    alt: >-
      Histogram of {{ r.n }} values of {{ measurement }} with a normal curve of mean {{ r.one_group.mean | amount(column) }} and standard
      deviation {{ r.one_group.sd | difference(column) }}{% if has_groups %}, and two fitted groups with means
      {{ r.intervals.negative.mean | point }} and {{ r.intervals.positive.mean | point | amount(column) }}{% endif %}.
table:
  fit:
    caption: The fitted groups{% if r.has_intervals %}, with {{ level }} confidence intervals{% endif %}.
    note: >-
      {% if r.one_group_fits %}The data do not support this division, so the estimates cannot be relied on.
      {% elif r.has_intervals %}The intervals are approximate.{% else %}The estimates are rough. No intervals are given,
      because they would be too narrow for groups that are this small or overlap this much.{% endif %}
column:
  group: Group
  mean: "{{ words.text('unit.after_label', name='Mean', unit=column | unit) }}"
  sd: "{{ words.text('unit.after_label', name='Standard deviation', unit=column | difference_unit) }}"
  share: Proportion
methods:
  fit: >-
    The distribution of {{ measurement }} was modelled as a mixture of two normal distributions with unequal variances, fitted by maximum
    likelihood from {{ r.starts }} sets of starting values.
    {% if r.starts_discarded %}Solutions in which a group collapsed onto {{ few_values }} or fewer distinct values or a small tight cluster, or merged with the other,
    were discarded ({{ r.starts_discarded }} of {{ r.starts }}).{% endif %}
    {% if not r.degenerate %}The mixture with the highest likelihood was compared with a single normal
    distribution by the Bayesian information criterion (BIC){{ cite("schwarz1978") }}.{% endif %}
    {% if not r.degenerate and r.has_intervals %}Wald {{ level }} confidence intervals were calculated from the observed information, on
    the logit scale for the mixing proportion and the log scale for the standard deviations, whose intervals were
    widened to the chi-squared interval at each group’s effective size.{% endif %}
    {{ words.text("independent") }}
results: >-
  In the mixture fitted to {{ r.n }} values of {{ measurement }}, the lower group had a mean of {{ r.intervals.negative.mean | amount(column) }} and a
  standard deviation of {{ r.intervals.negative.sd | point | difference(column) }}, and the higher group a mean of
  {{ r.intervals.positive.mean | amount(column) }} and a standard deviation of {{ r.intervals.positive.sd | point | difference(column) }}. The higher group
  accounted for {{ r.intervals.prevalence }}. The BIC was {{ r.bic_difference | fixed(1) }} lower than that of a single normal distribution.
finding:
  one_group_fits:
    title: One group fits as well as two
    seen: >-
      For {{ column | label }}, the BIC of a single normal group is {{ (-r.bic_difference) | fixed(1) }} lower than that
      of two.
    why: >-
      The method divides any data in two, so without this support the means and shares may describe nothing but chance.
    fix: >-
      Describe the column as one group with `type: describe`. If the {{ noun("observations") }} have labels, use `type: diagnostic`.
  far_value:
    title: An outlier has stretched one group
    seen: A value of {{ column | label }} lies more than {{ spreads }} standard deviations from both fitted groups.
    why: >-
      One group has widened to reach it, which shifts the means and shares too. They may be quite different without it.
    fix: >-
      Check the value. If it is a slip or a code, leave it out with `missing: [999]` or `where` under `data`.
  degenerate_fit:
    title: The fit of two groups is degenerate
    seen: No start gave two distinct groups for {{ column | label }}.
    why: >-
      Outliers, many {{ noun("observations") }} at one value or a scale with few steps let a group shrink to a point, where the likelihood
      has no maximum.
    fix: >-
      Leave out codes and limits with `missing: [999]` or `where` under `data`, or summarise the column with
      `type: describe`.
