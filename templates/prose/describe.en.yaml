# The first table of a paper.
title: '{% if words.row_nouns %}Characteristics of the {{ noun("patients") }}{% else %}Patient characteristics{% endif %}'
sizes: |
  {% if is_presence %}{% for group in r.groups %}{{ group.n }} {{ "with" if says_yes(group.name) else "without" }} {% if loop.first %}{{ by | label }} and {% else %}it{% endif %}{% endfor %}
  {%- elif named_groups %}{% for name, group in named_groups %}{{ group.n }} in {{ name | group }}{{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
  {%- else %}in {{ r.groups | length }} groups by {{ by | label }}{% endif %}
division: |
  {% if by %}{{ ":" if named_groups else "," }} {{ words.text("sizes") }}{% endif %}
  {%- if r.n_ungrouped %}; {{ by | label }} was missing for {{ r.n_ungrouped }}{% endif %}
difference: >-
  {% if most_different %}{% if limited %}Of the characteristics compared, the{% else %}The{% endif %} groups differed most in **{{ most_different.name | label }}**
  {% if not are_disjoint %}(standardised difference
  {{ most_different.standardised_difference | fixed(2) }}){% else %}(some shared no value){% endif %}.{% endif %}
gaps: >-
  {% if r.n_complete == r.n %}No {% if r.n_ungrouped %}other {% endif %}value was missing from the characteristics shown.
  {% else %}All the characteristics were recorded in {{ r.n_complete }} of {{ r.n | counted("patients") }}, and values were most often missing for
  {{ most_missing.name | label }} (n = {{ most_missing.overall.n_missing }}).{% endif %}
lead: >-
  The analysis included **{{ r.n | counted("patients") }}**{{ words.text("division") }}.
  {{ words.text("difference") }} {{ words.text("gaps") }}
results: |
  The analysis included {{ r.n | counted("patients") }}{{ words.text("division") }}.
  {{ ref("characteristics") }} shows their characteristics. {{ words.text("gaps") }}
cell:
  mean: "{{ mean }} ({{ sd }})"
  count: "{{ count }} ({{ share }})"
line:
  mean: "Mean\u00a0(SD)"
  median: "Median\u00a0(IQR)"
  only_mean: "{{ column | with_unit }}, mean\u00a0(SD)"
  only_median: "{{ column | with_unit }}, median\u00a0(IQR)"
  level: "{{ column | with_unit }}{% if name %}: {{ name }}{% endif %}"
  beyond: Beyond a limit
  missing: Missing
column:
  characteristic: Characteristic
  overall: "Overall (n\u00a0=\u00a0{{ r.n }})"
  group: "{% if is_presence %}{{ 'With' if says_yes(group.name) else 'Without' }} {{ by | label }}{% else %}{% if is_bare %}{{ by | label }}:\u00a0{% endif %}{{ group.name }}{% endif %} (n\u00a0=\u00a0{{ group.n }})"
  difference: SMD
test:
  welch_t: Welch’s t test
  welch_anova: Welch’s analysis of variance
  rank_sum: Wilcoxon rank-sum test
  brunner_munzel: Brunner–Munzel test
  kruskal_wallis: Kruskal–Wallis test
  welch_ranks: Welch’s analysis of variance of ranks
  chi_squared: Pearson’s chi-squared test without continuity correction
  fisher: Fisher’s exact test
  fisher_simulated: Fisher’s exact test with a Monte Carlo p-value
table:
  characteristics:
    caption: '{{ words.text("title") }}{% if by %}, overall and by {{ by | label }}{% endif %}.'
    note: >-
      {% if "categorical" in kinds %}Categories are given as {% if by_row %}n (% of the row, among the {{ noun("patients") }} in a group);
      Overall gives n (% of those with a value){% else %}n (% of those with a value){% endif %}.{% endif %}
      {% if coded %}For {{ coded | listed }}, the value 1 is counted.{% endif %}
      {% if most_missing.overall.n_missing %}Missing values are given as n (% of the column’s {{ noun("patients") }}).{% endif %}
      {% if "mean" in summaries %}SD, standard deviation.{% endif %}
      {% if "median" in summaries %}IQR, first to third quartile.{% endif %}
      {% if compares %}SMD, absolute standardised difference{% if r.groups[2:] %}, the largest between any two
      groups{% endif %}.{% endif %}
      {% if limited %}Some values of {{ limited | listed }} are known only to lie beyond a limit: they are ranked there,
      and give no mean{% if compares %} or SMD{% endif %}.{% endif %}
      {% if r.n_ungrouped %}Overall includes {{ r.n_ungrouped | counted("patients") }} with no value for
      {{ by | label }}.{% endif %}
      {% for name, sign in signs.items() %}{{ sign or "p, " }}{{ words.text("test." ~ name) }}. {% endfor %}
      {{ words.text("withheld") }}
withheld: |
  {% if "standard" in bases or "uneven" in bases %}No p-value was calculated where the values did not vary, or only one group had any.{% endif %}
  {% if "few" in bases %}No p-value was calculated where a group was too small for the test.{% endif %}
  {% if "skewed" in bases %}Means were not tested where the values were too skewed for groups so unequal in size.{% endif %}
  {% if "few_uneven" in bases %}No rank test was done where a small group and another differed in spread.{% endif %}
methods: |
  {% if summaries %}Continuous characteristics were summarised by
  {% if "mean" in summaries %}the mean and standard deviation{% endif %}{% if summaries | length == 2 %} and by {% endif %}{%
  if "median" in summaries %}the median and quartiles{% endif %}{% if "categorical" in kinds %}, and categorical ones by{% endif %}
  {%- else %}Characteristics were summarised by{% endif %}
  {%- if "categorical" in kinds %} counts and percentages{% if by_row %} across the groups{% endif %}{% endif %}.
  {% if r.n_complete != r.n %}Each summary used all the {{ noun("patients") }} with a value for that characteristic.{% endif %}
  {% if limited %}Values beyond a limit of measurement were ranked beyond it, without substitution.{% endif %}
  {% if compares %}Differences in characteristics by {{ by | label }} were expressed as standardised differences{{ cite("yang2012") }}{% if not tests %}, without significance tests{% endif %}.{% endif %}
  {% if "welch_t" in tests %}Means were compared by Welch’s t test{{ cite("welch1947") }}{% if "welch_anova" in tests %} or analysis of variance{{ cite("welch1951") }}{% endif %}.
  {% elif "welch_anova" in tests %}Means were compared by Welch’s analysis of variance{{ cite("welch1951") }}.{% endif %}
  {% if "rank_sum" in tests or "kruskal_wallis" in tests %}{{ "Other continuous" if "welch_t" in tests or "welch_anova" in tests else "Continuous" }} characteristics
  were compared by the {% if "rank_sum" in tests %}Wilcoxon rank-sum test{{ cite("wilcoxon1945") }}{{ " or the " if "kruskal_wallis" in tests }}{% endif %}{%
  if "kruskal_wallis" in tests %}Kruskal–Wallis test{{ cite("kruskal1952") }}{% endif %}.{% endif %}
  {% if "brunner_munzel" in tests or "welch_ranks" in tests %}Where the groups differed in spread, ranks were compared by
  {% if "brunner_munzel" in tests %}the Brunner–Munzel test{{ cite("brunner2000") }}{{ " or " if "welch_ranks" in tests }}{% endif %}{% if "welch_ranks" in tests %}Welch’s analysis of variance{{ cite("welch1951") }}{% endif %}.{% endif %}
  {% if "fisher" in tests or "fisher_simulated" in tests %}Categories were compared by
  {% if "chi_squared" in tests %}{{ words.text("test.chi_squared") }}, or by Fisher’s exact test where{% else %}Fisher’s exact test, because{% endif %}
  an expected count was under 5{% if "fisher_simulated" in tests %}, with a Monte Carlo p-value for a table too large to enumerate{% endif %}.
  {% elif "chi_squared" in tests %}Categories were compared by {{ words.text("test.chi_squared") }}.{% endif %}
  {% if tests %}Tests of characteristics were two-sided, and were not adjusted for multiple comparisons.{% endif %}
  {{ words.text("withheld") }}
