# Correlations between columns.
title: "{% if several %}Correlations{% else %}Correlation of {{ columns | listed }}{% endif %}"
pair: "{{ pair.first | label }} and {{ pair.second | label }}"
name: {pearson: Pearson’s r, spearman: Spearman’s ρ}
compared: 'Correlation of {{ words.text("pair", pair=pair) }} ({{ words.text("name." ~ method) }})'
panel: '{{ "r" if method == "pearson" else "ρ" }} = {{ value }}'
lead: >-
  {% if several %}Of {{ r.pairs | length }} pairs, the correlation was strongest between
  {{ words.text("pair", pair=top) }}:{% else %}Between {{ words.text("pair", pair=top) }},{% endif %}
  {{ words.text("name." ~ method) }} was **{{ leading }}** in {{ top.n | counted("observations") }}.
  {% if not leading.low is defined_number %}These data give no dependable interval for it.
  {% elif not leading.excludes(0) %}The interval includes 0, so the data do not settle the direction.
  {% else %}{{ top.second | label }} tended to {{ "rise" if rises else "fall" }} as {{ top.first | label }} increased.{% endif %}
  {% if several and leading.low is defined_number %}The interval does not allow for this pair having been picked as the strongest.{% endif %}
results: >-
  {% if several %}{{ ref("matrix") }} shows the correlations among {% if columns[6:] %}the {{ columns | length }} variables{% else %}{{ columns | listed }}{% endif %}.{% endif %}
  {% for pair in worded %}{% set value = pair.coefficient(method) %}
  {% if r.pairs[3:] %}The strongest was between {{ words.text("pair", pair=pair) }}, for which {{ words.text("name." ~ method) }}
  {% else %}{{ words.text("name." ~ method) }} between {{ words.text("pair", pair=pair) }}{% endif %}
  was {{ value | point }} ({% if value.low is defined_number %}{{ words.text("interval.labelled", value=value) }};
  {{ value.p }}; {% endif %}{{ pair.n | counted("observations") }}).
  {% endfor %}
key:
  pearson: "Pearson’s r{% if several %}, strongest pair{% endif %}"
  spearman: "Spearman’s ρ{% if several %}, strongest pair{% endif %}"
  n: Number of {{ noun("observations") }} with both
column:
  variable: Variable
  pair: Pair
  pearson: Pearson’s r ({{ level }} CI)
  spearman: Spearman’s ρ ({{ level }} CI)
section:
  pairs: Every pair, with intervals and p-values
table:
  matrix:
    caption: Correlation matrix ({{ words.text("name." ~ method) }}).
    note: >-
      The columns are numbered as the lines are. Each pair uses the {{ noun("observations") }} with both values.
      {{ ref("coefficients") }} gives their number, and the intervals.
  coefficients:
    caption: Correlation coefficients with {{ level }} confidence intervals.
    note: >-
      {% if "jackknife" in bases %}†The interval and p-value are the jackknife’s, because the data vary more than the standard formula assumes.{% endif %}
      {% if "skewed" in bases %}No interval or p-value is given where the values, or their tied ranks, are too skewed for the number of {{ noun("observations") }}.{% endif %}
      {% if "few" in bases %}An interval and p-value need {{ 4 | counted("observations") }} for r, and {{ fewest_ranks }} for ρ.{% endif %}
      {% if "perfect" in bases %}A coefficient of exactly 1 or −1 has no interval or p-value.{% endif %}
      {% if has_undefined %}A pair has no coefficient if it has fewer than {{ 3 | counted("observations") }}, or if one of its variables is constant in them.{% endif %}
      {% if limited %}Some values of {{ limited | listed }} are known only to lie beyond a limit: they are ranked there, and give no r.{% endif %}
      {% if several %}The p-values are not adjusted for the number of pairs.{% endif %}
figure:
  scatter:
    caption: >-
      {% if is_cut %}The {{ drawn | length }} most strongly correlated pairs{% elif several %}Each pair{% else %}{{ top.second | label }} against {{ top.first | label }}{% endif %},
      with {{ words.text("name." ~ method) }} and, in brackets, its {{ level }} confidence interval.
      {% if not words.points %}Each square is the mean of {{ noun("observations") }} with similar values on the horizontal axis, and its bar reaches one standard
      deviation either side. Means line up more closely than single {{ noun("observations") }} do.
      {% elif is_thinned %}A sample of the {{ noun("observations") }} is drawn, with all that stand apart; the coefficients use them all.
      {% else %}Each dot is one {{ noun("observations", 1) }}, and equal values overlap.{% endif %}
      {% if limited %}Values beyond a limit are drawn at the limit.{% endif %}
    alt: >-
      {% for pair in drawn %}Plot of {{ pair.second | label }} against {{ pair.first | label }}, with
      {{ words.text("name." ~ method) }} of {{ pair.coefficient(method) | point }}. {% endfor %}
assumptions: >-
  Pearson’s r measures how closely the points follow a straight line. Its standard interval assumes that the two variables are
  jointly normal, and can be far too narrow for skewed data or outliers, however large the sample. Spearman’s ρ uses only the
  order of the values. Both take the {{ noun("observations") }} to be independent.
  {% if scales %}The categories of {{ scales | listed }} are treated as an ordered scale; if they have no order, their coefficients mean nothing.{% endif %}
methods: >-
  {% if columns[6:] %}Correlations among {{ columns | length }} variables were{% elif several %}Correlations among {{ columns | listed }} were{% else %}The correlation between {{ columns | listed }} was{% endif %}
  assessed by Pearson’s and Spearman’s coefficients.
  Each correlation used the {{ noun("observations") }} with both values, and tied values were given their mean rank.
  {% if method == "spearman" and not is_chosen %}Spearman’s coefficient was the main measure, because
  {% if scales %}the variables included an ordered scale{% elif limited %}some values lay beyond a limit of measurement{% else %}some of the data were skewed{% endif %}.{% endif %}
  {% if scales %}The categories of {{ scales | listed }} were scored in their order.{% endif %}
  {% if limited %}Values beyond a limit were ranked beyond it, and Pearson’s coefficient was not calculated for {{ limited | listed }}.{% endif %}
  {% if "standard" in bases or "jackknife" in bases %}The {{ level }} confidence intervals for correlations were based on Fisher’s z transformation, with Bonett and Wright’s standard error{{ cite("bonett2000") }} for Spearman’s coefficient.
  Two-sided p-values for correlations were based on the t distribution{% if several %}, without adjustment for multiple comparisons{% endif %}.{% endif %}
  {% if "jackknife" in bases %}Where the jackknife standard error of z was more than 1 + 1.5/√n times the standard one, and more than 1.1 times, it was used for the interval and test.{% endif %}
  {% if "skewed" in bases or "few" in bases %}Intervals and p-values were omitted where the sample was too small{% if "skewed" in bases %} for the skewness of the data{% endif %}.{% endif %}
lesson: |
  A correlation coefficient runs from −1 to 1. It is positive when two variables tend to rise together, negative when one falls
  as the other rises, and near 0 when they do neither. A U-shaped relation can give 0 too, so look at the plot first.

  {% if top.pearson.estimate is defined_number %}
  **Pearson’s r** starts by writing each value as a number of standard deviations from its mean, $z$. Each {{ noun("observations", 1) }} then gives the
  product of its two scores, which is positive if both lie on the same side of their means. The coefficient is the average product:

  $$r = \frac{\sum z_x z_y}{n - 1} = \frac{ {{ (top.pearson.estimate * (top.n - 1)) | digits(4) }} }{ {{ top.n - 1 }} } = {{ top.pearson | point }}$$

  Its square says that, in these data, a straight line on {{ top.first | label }} accounts for {{ explained | percent }} of the variance of {{ top.second | label }}.
  {% endif %}

  **Spearman’s ρ** is Pearson’s r of the ranks, which run from 1 for the lowest value to {{ top.n }} for the highest.
  For {{ words.text("pair", pair=top) }} it is {{ top.spearman | point }}. An extreme value counts only as the first or last, and taking logarithms changes nothing.

  {% if leading.low is defined_number %}
  Another sample would give another coefficient. With {{ top.n | counted("observations") }}, values of {{ words.text("name." ~ method) }} from {{ leading | low }} to {{ leading | high }} are
  compatible with the data. The p-value asks only whether 0 is, and says nothing of how strong the correlation is.
  {% endif %}

  A correlation does not show that one variable causes the other, since a third may drive both. Nor does it show that two measurements agree:
  one that always reads twice the other has a correlation of 1 with it.
