# `r` is the result, `names` are the groups with the reference first, and `c` is one comparison.
title: |
  {% if is_paired %}Change from {{ names[0] }} to {{ names[1] }}{% else %}{{ outcome }} by {{ spec.by | label }}{% endif %}
risk_of: "{% if event %}{{ event }}{% else %}{{ outcome }} (“{{ r.positive }}”){% endif %}"
steps: steps
points: percentage points
change: Change
versus: |
  {% if is_presence %}{{ "With versus without" if is_against_absence else "Without versus with" }} {{ spec.by | label }}
  {% else %}{{ names[1] if is_paired else c.name }} versus {{ names[0] }}{% endif %}
measure:
  mean_difference: "{{ 'Mean change' if is_paired else 'Mean difference' }}"
  shift: Hodges–Lehmann shift
  superiority: Probability of a higher level
  risk_difference: Risk difference
  risk_ratio: Risk ratio
  odds_ratio: Odds ratio
test:
  welch_anova: Welch’s analysis of variance
  kruskal_wallis: Kruskal–Wallis test
  welch_ranks: Welch’s analysis of variance of ranks
  chi_squared: Pearson’s χ² test
  fisher: Fisher’s exact test
  single: |
    {% if r.kind == "yes_no" %}{{ "McNemar’s exact test" if is_paired else "Fisher’s exact test" }}
    {% elif r.measure == "mean_difference" %}{{ "Paired t test" if is_paired else "Welch’s t test" }}
    {% elif "uneven" in ranks_bases %}Brunner–Munzel test
    {% else %}{{ "Signed-rank test" if is_paired else "Rank-sum test" }}{% endif %}
stated: |
  {% if value.estimate is not defined_number %}undefined{% else %}{{ value | point }}{{ " " if suffix and suffix != "%" }}{{ suffix }}{% endif %}
  {%- if value.low is defined_number %} ({{ level }} CI {{ value | bounds }}{{ "; " if p is defined_number else ")" }}{% elif p is defined_number %} ({% endif %}
  {%- if p is defined_number %}{{ p }}{% if p_holm is defined_number %}, adjusted {{ p_holm }}{% endif %}){% endif %}
differences: |
  {% if is_paired %}From {{ names[0] }} to {{ names[1] }},
  {% if r.kind == "yes_no" %}the proportion with “{{ r.positive }}” changed by
  {% elif by_median %}the Hodges–Lehmann shift was{% else %}the mean change was{% endif %} {{ stated[0] }}.
  {% elif direction %}{% if r.kind == "yes_no" %}The risk of {{ words.text("risk_of") }} was{% elif by_median %}{{ outcome }} tended to be{% else %}Mean {{ outcome }} was{% endif %}
  {{ direction }} in {{ groups[1] }} than in {% if is_presence %}those {{ "without" if is_against_absence else "with it" }}{% else %}{{ groups[0] }}{% endif %}, with a {{ "Hodges–Lehmann shift" if by_median else "difference" }} of {{ stated[0] }}.
  {% else %}Compared with {{ groups[0] }},
  {% if r.kind == "yes_no" %}the difference in the risk of {{ words.text("risk_of") }}
  {% elif r.kind == "scale" %}the probability of a higher level of {{ outcome }} (50% for no difference)
  {% elif by_median %}the Hodges–Lehmann shift in {{ outcome }}{% else %}the difference in mean {{ outcome }}{% endif %} was
  {% for each in stated %}{{ each }} in {{ groups[loop.index] }}{{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}{% endif %}
overall: |
  {% if test and test.p is defined_number %}Across all {{ names | length }} groups, {{ "the " if test.name == "kruskal_wallis" }}{{ test_name }} gave {{ test.p }}.
  {% elif test and test.basis == "skewed" %}The values were too skewed for an overall test of means in groups of these sizes.
  {% elif test and test.basis == "few_uneven" %}The groups differed too much in spread for an overall rank test with so small a group.
  {% elif test %}The groups were too small or too uniform for an overall test.{% endif %}
withheld: |
  {% if "few" in bases %}No interval or p-value is given where a group is too small for the method.{% endif %}
  {% if "skewed" in bases %}A difference in means has no interval or p-value where the values are too skewed for groups so unequal in size.{% endif %}
  {% if "few_uneven" in bases %}The rank method gives no interval or p-value where a small group and another differ in spread.{% endif %}
caveats: |
  {{ words.text("withheld", bases=leading_bases) }}
  {% if lacks_interval %}Where no interval is given, the values are too few or too uniform for a dependable one.{% endif %}
  {% if disagrees %}The interval and the p-value come from different methods, and here only one of them points to a difference.{% endif %}
range: |
  The {{ {"mean_difference": "difference in means", "shift": "Hodges–Lehmann shift", "superiority": "probability of a higher level", "risk_difference": "risk difference"}[r.measure] }}
  {%- if units.get(r.measure) %} ({{ units[r.measure] }}){% endif %} ranged from {{ extremes[0] }} to {{ extremes[1] }}.
lead: |
  {% if is_long %}We compared {{ outcome }} between {{ groups[0] }} and {{ names | length - 1 }} other groups.
  {{ words.text("range") }}
  {% else %}{{ differences }}{% endif %}
  {% if r.scale and is_paired %}The level rose in {{ r.changes.n_higher | counted("pairs") }}, fell in {{ r.changes.n_lower }} and stayed the same in {{ r.changes.n_same }}.{% endif %}
  {{ overall }} {{ caveats }}
key:
  difference: "{{ name }}{% if suffix %} ({{ suffix }}){% endif %}{% if is_presence %}, {{ words.plain('versus') | uncapitalised }}{% elif not is_paired %}: {{ c.name }} versus {{ names[0] }}{% endif %}"
  p: "{{ 'Overall p' if is_several else 'p' }}"
  n: Number of {{ noun("pairs" if is_paired else "patients") }}
axis:
  outcome: "{% if is_paired %}{{ words.text('chart.value', unit=unit) }}{% else %}{{ spec.outcome | with_unit }}{% endif %}"
  risk: "{% if is_paired %}Proportion with “{{ r.positive }}”{% else %}Risk of {{ words.text('risk_of') }}{% endif %}"
  share: Proportion of {{ noun("patients") }}
  difference: |
    {{ measure_name }}{% if units.get(r.measure) and r.kind != "yes_no" %} ({{ units[r.measure] }}){% endif %}{% if is_presence %}, {{ words.plain("versus") | uncapitalised }}{% elif not is_paired %}, versus {{ names[0] }}{% endif %}
figure:
  comparison:
    caption: |
      {{ words.text("title") }}.
      (a) {% if r.kind == "yes_no" %}{{ words.text("axis.risk") }}, with its {{ level }} confidence interval.
      {% elif r.kind == "scale" %}The proportion at each level, from left to right: {{ r.scale | list | listed }}.
      {% elif is_paired and words.points %}Each thin line is one {{ noun("pairs", 1) }}, and the thick line joins the {{ "medians" if by_median else "means" }}.
      {% else %}{% if words.points %}Each point is one {{ noun("patients", 1) }}.{% endif %}
      A box spans the quartiles, with a line at the median and a diamond at the mean.
      {% if has_few %}A group of fewer than {{ fewest }} has no box.{% endif %}{% endif %}
      {% if is_thinned %}Only some of the {{ noun("patients") }} are drawn, the extremes among them; the estimates use all.{% endif %}
      (b) {{ measure_name }}{% if r.kind == "yes_no" %} in percentage points{% endif %}, with its {{ level }} confidence interval.
      The vertical line marks no difference.
    alt: The data in two panels, beside their difference. {{ differences }}
cell:
  count: "{{ count }} ({{ share }})"
  mean: "{{ shown(g.mean) }} ({{ shown(g.sd) }})"
  median: "{{ shown(g.median) }} ({{ shown(g.q1) }}{{ ' to ' if has_minus else '–' }}{{ shown(g.q3) }})"
column:
  group: "{% if is_paired %}Measurement{% else %}{{ spec.by | label }}{% endif %}"
  level: Level
  sized: "{{ name }} (n = {{ n }})"
  mean: Mean (SD)
  median: Median (IQR)
  positive: '{% if event and not is_paired %}Events{% else %}With “{{ r.positive }}”{% endif %}'
  risk: Proportion ({{ level }} CI)
  measure: Comparison
table:
  groups:
    caption: |
      Summary of {% if is_paired %}{{ names[0] }} and {{ names[1] }}{% if unit and not r.scale %} ({{ unit }}){% endif %} in the same {{ noun("patients") }}.
      {% else %}{{ spec.outcome | with_unit }} by {{ spec.by | label }}.{% endif %}
    note: |
      {% if is_paired and r.kind == "yes_no" %}{{ r.changes.n_higher | counted("pairs") }} changed to “{{ r.positive }}”, and {{ r.changes.n_lower }} changed from it.{% endif %}
  comparisons:
    caption: "{% if is_paired %}The change within pairs.{% else %}Differences in {{ outcome }} {% if is_presence %}by {{ spec.by | label }}{% else %}from {{ groups[0] }}{% endif %}.{% endif %}"
    note: |
      {% if r.kind == "numbers" %}The p-values are from {{ "the paired t test" if is_paired else "Welch’s t test" }} for the mean
      {%- if has_wilcoxon %}, and from the {{ "signed-rank" if is_paired else "rank-sum" }} test for the shift{% endif %}.
      {% elif r.kind == "yes_no" %}The p-value is from {{ "McNemar’s" if is_paired else "Fisher’s" }} exact test.
      {% elif has_wilcoxon %}The p-value is from the {{ "signed-rank" if is_paired else "rank-sum" }} test.{% endif %}
      {{ words.text("withheld", bases=means_bases + ranks_bases) }}
      {% if "uneven" in ranks_bases %}†The groups differ in spread, so the p-value and interval are from the Brunner–Munzel method.{% endif %}
      {% if is_several %}The intervals are not adjusted for the number of comparisons. {{ overall }}{% endif %}
methods: |
  {% if is_paired %}We compared {{ names[1] }} with {{ names[0] }} within each {{ noun("pairs", 1) }}
  {%- elif is_presence %}We compared {{ outcome }} between {{ noun("patients") }} with and without {{ spec.by | label }}, taking those
  {{ "without" if is_against_absence else "with" }} it as the reference
  {%- else %}We compared {{ outcome }} by {{ spec.by | label }}, with {{ groups[0] }} as the reference{% endif %}
  {%- if r.n_dropped %}, excluding {{ noun("pairs" if is_paired else "patients") }} with a missing value{% endif %}.
  {% if r.kind == "numbers" and not by_median and "standard" not in means_bases %}The {{ "mean change" if is_paired else "difference in means" }} was estimated.
  {% elif r.kind == "numbers" and "standard" in means_bases %}
  {% if is_paired %}Mean changes were assessed by the paired t test and its confidence interval.
  {% else %}Differences in means were assessed by Welch’s t test{{ cite("welch1947") }} and its confidence interval.{% endif %}
  {% endif %}
  {% if r.kind == "yes_no" %}Confidence intervals for proportions were calculated by Wilson’s method{{ cite("wilson1927") }}.
  {% if is_paired %}Paired proportions were compared by McNemar’s exact test{{ cite("mcnemar1947") }}, with Tango’s score interval{{ cite("tango1998") }} for their difference.
  {% else %}Proportions were compared by Fisher’s exact test, with Newcombe’s hybrid score interval{{ cite("newcombe1998") }} for the risk difference,
  Koopman’s interval{{ cite("koopman1984") }} for the risk ratio and Cornfield’s{{ cite("cornfield1956") }} for the odds ratio.{% endif %}
  {% else %}
  {% if r.measure == "superiority" %}Ordinal outcomes were compared by the probability of a higher level than in the reference group,
  counting ties as half{% if has_wilcoxon %}, with Newcombe’s score interval{{ cite("newcombe2006") }} and the Wilcoxon rank-sum test{{ cite("wilcoxon1945") }}{% endif %}.
  {% else %}The Hodges–Lehmann shift{{ cite("hodges1963") }}{% if r.scale %}, in steps of the scale,{% endif %} was {{ "also " if not by_median }}estimated{% if by_median and r.kind == "numbers" %} as the main measure{% endif %}{% if has_wilcoxon %}, with the Wilcoxon
  {{ "signed-rank" if is_paired else "rank-sum" }} test{{ cite("wilcoxon1945") }} and its confidence interval{% endif %}.
  {% if is_paired and r.changes.n_same %}Pairs without a change counted towards the shift, but not towards the test.{% endif %}{% endif %}
  {% if has_wilcoxon %}The {{ "signed-rank" if is_paired else "rank-sum" }} test was exact for fewer than 50 {{ "pairs without ties or zeros" if is_paired else "in each group without ties" }}, and otherwise used the normal approximation with corrections for ties and continuity.{% endif %}
  {% if "uneven" in ranks_bases %}{{ "Where two" if has_wilcoxon else "Because the" }} groups differed in spread, the Brunner–Munzel test{{ cite("brunner2000") }} and an interval based on its variance were used.{% endif %}
  {% endif %}
  {% if is_several %}{% if test.p is defined_number %}The overall comparison of groups used {{ "the " if test.name == "kruskal_wallis" }}{{ test_name }}
  {%- if test.name == "kruskal_wallis" %}{{ cite("kruskal1952") }}{% elif test.name.startswith("welch") %}{{ cite("welch1951") }}{% endif %}{% if test.n_simulated %}, from {{ test.n_simulated }} random tables{% endif %}.{% endif %}
  The p-values of the comparisons with the reference group were adjusted by Holm’s method{{ cite("holm1979") }}; the intervals were not.{% endif %}
  {% if "few" in means_bases + ranks_bases %}Intervals and tests were omitted where a group was too small for them.{% endif %}
  {% if "skewed" in means_bases %}Welch’s interval and test were omitted where the values were too skewed for the sizes of the groups.{% endif %}
  {% if "few_uneven" in ranks_bases %}The rank test and its interval were omitted where a small group and another differed in spread.{% endif %}
  Tests were two-sided, and the confidence level was {{ level }}.
  {% if spec.patient %}No {{ spec.patient | label }} appeared more than once.{% elif is_paired %}Pairs were assumed to be independent.{% else %}{{ words.text("independent") }}{% endif %}
paper: |
  The comparison of {% if is_paired %}{{ names[0] }} and {{ names[1] }}{% else %}{{ outcome }} by {{ spec.by | label }}{% endif %}
  included {{ r.n | counted("pairs" if is_paired else "patients") }}{% if r.n_dropped %}, after the exclusion of {{ r.n_dropped }} with a missing value{% endif %} ({{ ref("comparison") }}).
  {% if is_long %}{{ ref("groups") }} summarises the {{ names | length }} groups, and {{ ref("comparisons") }} gives their differences from {{ groups[0] }}.
  {{ words.text("range") }}{% else %}
  {% if r.kind == "yes_no" %}{% if is_paired %}The number with “{{ r.positive }}” was{% elif event %}{{ event }} occurred in{% else %}The outcome was “{{ r.positive }}” in{% endif %}
  {% else %}The {{ "mean" if r.measure == "mean_difference" else "median" }} was{% endif %}
  {% for g in r.groups %}{% set spaced = (" " if unit and unit != "%" else "") ~ unit %}
  {% if r.kind == "yes_no" %}{{ g.n_positive }} of {{ g.n }}{% if is_presence %} {{ groups[loop.index0] }}{% endif %} ({{ g.risk | point }}){% elif r.scale %}“{{ g.median }}”
  {% elif by_median %}{{ shown(g.median) }}{{ spaced }} (IQR {{ shown(g.q1) }} to {{ shown(g.q3) }})
  {% else %}{{ shown(g.mean) }}{{ spaced }}{% if g.sd is defined_number %} (SD {{ shown(g.sd) }}){% endif %}{% endif %}
  {%- if is_paired %} for {{ names[loop.index0] }}{% elif not (is_presence and r.kind == "yes_no") %} in {{ groups[loop.index0] }}{% if r.kind != "yes_no" %} (n = {{ g.n }}){% endif %}{% endif %}
  {{- "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}
  {% if is_paired and r.kind != "yes_no" %}The value rose in {{ r.changes.n_higher }}, fell in {{ r.changes.n_lower }} and stayed the same in {{ r.changes.n_same }}.{% endif %}
  {{ differences }}{% endif %}
  {% if others and r.kind == "yes_no" %}The risk ratio was {{ others[0][1] }}, and the odds ratio {{ others[1][1] }}.
  {% elif others %}The {{ "Hodges–Lehmann shift" if not by_median else "mean change" if is_paired else "difference in means" }} was {{ others[0][1] }}.{% endif %}
  {{ overall }}
lesson:
  mean_difference: |
    {% if is_paired %}Each {{ noun("pairs", 1) }} is its own control, so the analysis looks only at the {{ r.n }} changes.
    Their mean is {{ d | point }}{% if unit %} {{ unit }}{% endif %}.
    {% else %}The mean in “{{ a.name }}” minus that in “{{ b.name }}” is {{ d | point }}{% if unit %} {{ unit }}{% endif %}.{% endif %}
    {% if d.low is defined_number %}Another sample would give another number. The **standard error** says by about how much, from
    {{ "the standard deviation of the changes and their number" if is_paired else "each group’s standard deviation and size" }}:

    $$\mathrm{SE} = {% if is_paired %}\frac{ {{ r.changes.summary.sd }} }{\sqrt{ {{ r.n }} }}{% else %}\sqrt{\frac{ { {{ a.sd }} }^2}{ {{ a.n }} } + \frac{ { {{ b.sd }} }^2}{ {{ b.n }} }}{% endif %} = {{ d.se }}$$

    The {{ level }} interval reaches {{ t }} standard errors to either side, a multiple that comes from the $t$ distribution on
    {{ d.df | fixed(0 if is_paired else 1) }} degrees of freedom. That gives {{ d | bounds }}. The estimate lies {{ d.statistic | abs }} standard errors from zero,
    and the p-value is the chance of lying at least so far if the true difference were zero ({{ d.p }}).{% endif %}
  shift: |
    {% if is_paired %}Average every two changes, and each with itself: that makes {{ r.n * (r.n + 1) // 2 }} averages.
    {% else %}Subtract every value in “{{ b.name }}” from every value in “{{ a.name }}”: that makes {{ a.n * b.n }} differences.{% endif %}
    Their median, {{ c.shift | point }}{% if unit %} {{ unit }}{% endif %}, is the **Hodges–Lehmann shift**. A few extreme values move it little,
    though they can move a mean a long way. It need not equal the difference between the two medians.
  superiority: |
    The steps of a scale need not be equally wide, so only their order is used. Match each member of “{{ a.name }}” with each member of “{{ b.name }}”:
    that makes {{ a.n * b.n }} pairs. Counting a tie as half, “{{ a.name }}” has the higher level in {{ c.superiority | point }} of them.
    This is the **probability of a higher level**, and the rank test asks whether it differs from 50% by more than chance.
  risk_difference: |
    {% if is_paired %}Pairs that stayed the same say nothing about the direction of change. Here {{ r.changes.n_higher }} changed to “{{ r.positive }}”
    and {{ r.changes.n_lower }} changed from it, so the proportion changed by

    $$\frac{ {{ r.changes.n_higher }} - {{ r.changes.n_lower }} }{ {{ r.n }} } = {{ c.risk_difference | point }}%$$

    **McNemar’s test** asks how often tosses of a fair coin, one for each pair that changed, would split at least so unevenly ({{ c.p }}).
    {% else %}A **risk** is the proportion with the outcome: {{ a.risk | point }} in “{{ a.name }}” and {{ b.risk | point }} in “{{ b.name }}”.
    The **risk difference** subtracts them, and so counts the extra cases in every 100:

    $$\frac{ {{ a.n_positive }} }{ {{ a.n }} } - \frac{ {{ b.n_positive }} }{ {{ b.n }} } = {{ c.risk_difference | point }}%$$

    The **risk ratio** divides them ({{ c.risk_ratio | point }}). The **odds ratio** divides the odds, which are {{ a.n_positive }} to {{ a.n - a.n_positive }}
    and {{ b.n_positive }} to {{ b.n - b.n_positive }} ({{ c.odds_ratio | point }}). It is close to the risk ratio when the outcome is rare, and further from 1 when it is common.{% endif %}
  closing: |
    Read the interval before the p-value: it holds the differences that fit these data, and you can ask whether they would matter.
    A large p-value does not show that there is no difference.
    {% if is_several %}Each further comparison is another chance of a false alarm, which **Holm’s adjustment** allows for.{% endif %}
    {% if is_paired %}A change alone does not show its cause: time and regression to the mean also bring change.
    {% else %}Unless the groups were assigned at random, other differences between them may explain this one.{% endif %}
finding:
  skewed_mean:
    title: A mean of skewed values in a small sample
    seen: |
      {% if is_paired %}The {{ group.n }} changes{% else %}The {{ group.n }} values of {{ outcome | label }} in “{{ group.name }}”{% endif %}
      have a skewness of {{ group.skewness | fixed(1) }}.
    why: A few extreme values then decide the mean, and its interval misses the truth more often than it should.
    fix: "Add `summary: median` to lead with the shift, or compare logarithms, defined by a `formula` under `variables`."
  tiny_groups:
    title: Very few observations
    seen: |
      {% if is_paired %}The comparison rests on {{ n | counted("pairs") }}.
      {% else %}There are fewer than {{ fewest }} {{ noun("patients") }} in {% for name in names %}“{{ name }}”{{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}{% endif %}
    why: So few say little about the spread or shape of the values, and only a very large difference could be detected.
    fix: "{% if is_paired %}Collect more pairs{% else %}Merge groups with `levels` under `variables`, collect more data{% endif %}, or report the values without a test."
  no_spread:
    title: Values that do not vary
    seen: |
      {% if is_paired %}Every pair changed by the same amount.
      {% else %}Every value of {{ outcome | label }} is the same within {% for name in names %}“{{ name }}”{{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}{% endif %}
    why: This may be a limit of the measurement, a value set by design, or a slip in the data. A t interval takes such a mean as known exactly, or cannot be worked out.
    fix: "Check the data. If the outcome has only a few possible values, add `ordered: true`."
  empty_groups:
    title: A group with no usable data
    seen: Everyone was left out for a missing value in {% for name in names %}“{{ name }}”{{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}
    why: The comparison covers only the other groups, with “{{ reference }}” as the reference.
    fix: Check the data, or name the groups that you mean with `where:`.
