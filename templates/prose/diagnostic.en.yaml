# Markers against a yes-or-no outcome. `marker` is the one at hand and `cutoff` its first; see also accuracy and views.
title:
  one: Diagnostic accuracy of {{ marker.name | label }}{% if spec.horizon %} at {{ words.text("horizon.when") }}{% endif %}
  several: Diagnostic accuracy of {{ ["two", "three"][(ranked | length) - 2] | default(ranked | length) }} markers{% if spec.horizon %} at {{ words.text("horizon.when") }}{% endif %}
sample: |
  {{ "up to" if varies }}
  {% if spec.horizon %}{{ cases }} case{{ "s" if cases != 1 }} ({{ groups.positive }}){{ "," if censored else " and" }} {{ others }} non-case{{ "s" if others != 1 }}
  {%- if censored %} and {{ censored | counted("observations") }} censored earlier{% endif %}{% else %}
  {% if words.row_nouns %}{{ cases | counted("rows") }} with the condition ({{ groups.positive }}) and {{ others }} without
  {% elif clustered %}{{ cases }} measurement{{ "s" if cases != 1 }} on cases ({{ groups.positive }}) and {{ others }} on non-cases
  {% else %}{{ cases }} case{{ "s" if cases != 1 }} ({{ groups.positive }}) and {{ others }} non-case{{ "s" if others != 1 }}{% endif %}
  ({{ groups.negative }}){% endif %}
lead:
  one: |
    In {{ sample }}, the area under the ROC curve for {{ marker.name | label }} was {{ marker.auc }}
    {%- if marker.against_chance == "worse" %}: cases tended to have {{ "higher" if marker.direction == "lower" else "lower" }} values, the opposite of the direction assumed
    {%- elif marker.against_chance == "unclear" %}; the interval includes 0.5, the area expected by chance{% endif %}.
    {% if moved %}
    With the cutoff that you have set (positive when {{ moved.region }}), sensitivity is {{ moved.sensitivity }} and specificity {{ moved.specificity }}.
    {% elif cutoff and cutoff.is_futile %}
    No single cutoff did better than calling everyone positive.
    {% elif cutoff %}
    With {{ {"prespecified": "a prespecified cutoff", "given": "the cutoff supplied", "chosen": "a cutoff chosen from these data"}[cutoff.provenance] }} (positive when {{ region_text(cutoff.positive_when) }}),
    sensitivity was {{ cutoff.sensitivity | point }} and specificity {{ cutoff.specificity | point }}
    {%- if cutoff.validation %}, or {{ cutoff.validation.sensitivity | point }} and {{ cutoff.validation.specificity | point }} once corrected for optimism{% endif %}.
    {% endif %}
    {% if marker.non_monotone %}The risk both falls and rises along the marker, so the area and any single cutoff may understate what it can tell.{% endif %}
    {% if marker.zones %}{{ words.text("zones.lead", zones=marker.zones) }}{% endif %}
  several: |
    In {{ sample }}, the area under the ROC curve
    {% if ranked | length == 2 %}{% set pair = result.comparisons[0] %}
    was {{ result.markers[0].auc }} for {{ pair.first | label }} and {{ result.markers[1].auc | brief }} for {{ pair.second | label }}.
    {% if pair.has_interval %}
    {% if pair_has_fewer_rows %}Where both were measured (n = {{ pair.n }}), the{% else %}The{% endif %}
    difference was {{ pair.difference | brief }}
    {%- if pair.larger %}, in favour of {{ pair.larger | label }}{% if pair.is_tested %} ({{ pair.p }}){% endif %}.
    {% else %}, which leaves open which area is the larger.{% endif %}
    {% endif %}
    {% else %}
    ranged from {{ ranked[-1].auc }} for {{ ranked[-1].name | label }} to {{ ranked[0].auc | brief }} for {{ ranked[0].name | label }}.
    {% if tested %}
    After Holm’s adjustment, {{ differing | length or "none" }} of the {{ tested | length }} pairs compared showed a clear difference.
    {% endif %}
    {% endif %}
key:
  area: Area under the ROC curve
  area_of: "Area: {{ name | label }}"
  cutoff: Cutoff
  difference: Difference in area
comparable:
  sensitivity: "Sensitivity: {{ rule }}"
  specificity: "Specificity: {{ rule }}"
area_on_curve: AUC {{ area | point }}
section:
  consequences: What this cutoff means in numbers of people
  marker-views: The marker in both groups
  over-time: The area over time
  cutoffs: Accuracy at a cutoff
  together: The markers compared
  each: Each marker
  marker: "{{ marker.name | label }}"
  shape: Is one cutoff valid?
  logits: The logit of each marker
  explore: Distribution of {{ marker.name | label }}, and other cutoffs
area: |
  {{ marker.direction | capitalize }} values count as a positive test. The average precision was
  {{ marker.average_precision }}, where chance would give about {{ marker.positive_share | fixed(3) }}.
  {% if marker.partial_auc %}
  Between specificities of {{ partial[0] }}% and {{ partial[1] }}% the partial area was {{ marker.partial_auc }},
  of a possible {{ partial_width }}.
  {% endif %}
only_first:
  explorer: |
    Each section gives a marker’s {{ "2×2 counts and " if not spec.horizon }}accuracy. Histograms, a movable cutoff and counts per 1,000 {{ noun("people") }} are given for
    {% if ranked[0].name == result.markers[0].name %}{{ ranked[0].name | label }}, which is the first in the spec and has the largest area.
    {% else %}{{ result.markers[0].name | label }}, the first in the spec, and for {{ ranked[0].name | label }}, which has the largest area.{% endif %}
  nomogram: The nomogram is drawn only for {{ result.markers[0].name | label }}, the first marker in the spec.
unreached: No observed value of {{ marker.name | label }} reaches a specificity of {{ (100 * cutoff.target) | exact(12) }}%.
hint: |
  Drag across a panel to move the cutoff, point at a curve for its value, and type your own prevalence.
  {% if not complete %}The cutoff moves in round steps; the {{ "estimates" if spec.horizon else "counts" }} use every {{ noun("rows", 1) }}.{% endif %}
control:
  cutoff: Cutoff{% if marker.name | unit %} ({{ marker.name | unit }}){% endif %}
marker_name: "{{ marker.name | label }}{% if marker.direction == 'lower' %} (lower is positive){% endif %}"
per: '{% if marker.log_scale %}per doubling{% elif marker.name | unit %}{{ line.per | per(marker.name) }}{% else %}per increase of {{ line.per }}{% endif %}'
log:
  apart: "{{ marker.curves.histogram.apart | map(attribute='name') | join(' or ') }}"
  caption: |
    {% if marker.log_scale %}The marker’s axis is logarithmic{{ ", and the fits are to its logarithm" if all_panels and marker.curves.line }}.
    {% if marker.log_scale.n_left_out %}Readings of {{ words.text("log.apart") }} (n = {{ marker.log_scale.n_left_out }}) are drawn apart, after a gap
    {{- ", and are left out of the fits" if all_panels and marker.curves.line }}.{% endif %}{% endif %}
  left_out: |
    {% if marker.log_scale and marker.log_scale.n_left_out %}
    This fit uses the values that have a logarithm (n = {{ marker.log_scale.n }}), and leaves out readings of {{ words.text("log.apart") }} (n = {{ marker.log_scale.n_left_out }}).
    {% endif %}
  methods: |
    {% set fitted = logged | selectattr("log_scale.logistic_line") | list %}{% set gapped = fitted | selectattr("log_scale.n_left_out") | list %}
    A logarithmic scale was used to draw {{ logged | map(attribute="name") | map("label") | list | listed }}{{ " and to fit the risk, with odds ratios per doubling" if fitted }}.
    {% for m in gapped %}Readings of {{ words.text("log.apart", marker=m) }} for {{ m.name | label }} (n = {{ m.log_scale.n_left_out }}) were left out of that fit. {% endfor %}
    {% if gapped %}They were kept in the ROC curve and in the accuracy of every cutoff.{% endif %}
named_rule: "{{ name | label }} {{ region }}"
pair: "{{ pair.first | label }} − {{ pair.second | label }}"
cutoff_title: "{{ region }} ({{ rule_text(cutoff) if cutoff.origin == 'chosen' else words.text('origin.' ~ cutoff.provenance) }})"
region:
  at_least: "≥\u00a0{{ value }}"
  at_most: "≤\u00a0{{ value }}"
  limit_at_least: "{{ value }} or higher"
  limit_at_most: "{{ value }} or lower"
  between: "{{ low }} to {{ high }}"
  outside: "{{ low }} or {{ high }}"
band:
  higher: {first: "< {{ high }}", middle: "{{ low }} to < {{ high }}", last: "≥ {{ low }}"}
  lower: {first: "≤ {{ high }}", middle: "> {{ low }} to {{ high }}", last: "> {{ low }}"}
origin:
  given: as supplied
  moved: set with the controls
  prespecified: prespecified
  chosen: chosen from {{ "the development" if spec.validate_on else "these" }} data
rule:
  youden: Youden’s index
  two_sided: Youden’s index, two-sided
  sensitivity: sensitivity ≥ {{ percent }}%
  specificity: specificity ≥ {{ percent }}%
  cost_ratio: least cost at {{ target }}:1
row:
  counts: Counts
  tp: True positives
  fn: False negatives
  tn: True negatives
  fp: False positives
  measures: Estimates ({{ level }} CI)
  corrected: Corrected for optimism
  spread: Middle {{ level }} of resampled cutoffs
column:
  marker: Marker
  auc: Area ({{ level }} CI)
  partial_auc: Partial area ({{ level }} CI)
  average_precision: Average precision
  difference: Difference ({{ level }} CI)
  positive_when: Positive when
  sensitivity: Sensitivity ({{ level }} CI)
  specificity: Specificity ({{ level }} CI)
  band: "{{ marker.name | with_unit }}"
  likelihood_ratio: Likelihood ratio ({{ level }} CI)
  risk: Probability ({{ level }} CI)
panel:
  precision: Precision and recall
  ranks: "{% if first == last %}Rank {{ first }}{% else %}Ranks {{ first }} to {{ last }}{% endif %} by area"
axis:
  recall: Recall (sensitivity)
  precision: Precision (positive predictive value)
  area: Area under the ROC curve
table:
  areas:
    caption: Group sizes and area under the ROC curve for each marker{{ " in the development data" if spec.validate_on }}.
    note: |
      {% if spec.horizon %}{{ words.text("horizon.weighted") }}{% endif %}
      {% if spec.partial_auc %}
      The partial area lies between specificities of {{ partial[0] }}% and {{ partial[1] }}%; the most that it can be is {{ partial_width }}.
      {% endif %}
  comparisons:
    caption: Paired differences between the areas, where both markers were measured{{ " in the development data" if spec.validate_on }}.
    note: |
      {% if is_cut %}
      Only the first marker’s pairs are shown. The adjustment allows for all {{ result.comparisons | length }}, which the JSON file holds.
      {% endif %}
      {% if "too_alike" in untested %}A dash marks a pair whose {{ noun("rows") }} are too few or too alike to show how the difference varies.{% endif %}
      {% if "too_few" in untested %}Where a group is small or few {{ noun("patients") }} are misranked, the interval is widened and no p-value is given.{% endif %}
  cutoffs:
    caption: Each marker’s first cutoff{{ " in the development data" if spec.validate_on }}.
    note: |
      {% if not chosen %}The cutoffs were supplied to the analysis.
      {% else %}The cutoffs were chosen from these data{% if given %}, except for {{ given | listed }} (as supplied){% endif %}.{% endif %}
      {% if prespecified %}Prespecified: {{ prespecified | listed }}.{% endif %}
      {% if searched %}The intervals for {{ searched | listed }} are widened to allow for the search.{% endif %}
  accuracy:
    caption: Accuracy of {{ marker.name | label }} at {{ "each" if cutoffs[1:] else "its" }} cutoff{{ " in the development data" if spec.validate_on }}.
    note: |
      {% if not given %}{{ "The cutoffs were" if chosen[1:] else "The cutoff was" }} chosen from these data.
      {% elif chosen %}Chosen from these data: {{ chosen | listed }}.{% endif %}
      {% if searched %}The intervals at {{ searched | listed }} are widened to allow for that choice.{% endif %}
      {% if lacks_a_range %}
      A range of resampled cutoffs is left out where too few patients would make it too narrow.
      {% endif %}
      Predictive values hold at {{ "the stated" if stated else "the study’s own" }} prevalence of {{ cutoffs[0].prevalence }}.
      {% if spec.horizon %}The estimates are weighted for censoring, so there is no 2×2 table of counts.{% endif %}
      {% for rule, others in ties %}
      {{ "Cutoffs" if others[1:] else "A cutoff" }} at {{ others[:5] | listed }}{{ ", among others," if others[5:] }} tied with {{ rule }} but
      {{ "were" if others[1:] else "was" }} less sensitive.
      {% endfor %}
  bands:
    caption: Likelihood ratios for intervals of {{ marker.name | label }}{{ " in the development data" if spec.validate_on }}.
    note: The probability of being a case ({{ groups.positive }}) holds at {{ "the stated" if stated else "the study’s own" }} prevalence.{% if spec.horizon %} {{ words.text("horizon.weighted") }}{% endif %}
figure:
  distribution:
    caption: |
      A cutoff of {{ threshold }} for {{ marker.name | label }} (vertical line, and the dot on the ROC curve){{ " in the development data" if spec.validate_on }}. At this cutoff,
      sensitivity is {{ live.sensitivity }} and specificity {{ live.specificity }}.
      {% if all_panels %}
      In (b) to (d) the dots are the values observed in bins of the marker, with {{ level }} intervals; a bin of 0% or
      100% has no odds or logit, only an interval. Shading shows pointwise {{ level }} intervals. Dotted lines mark chance.
      The probability, odds, logit and precision hold at the study’s own prevalence only.
      {% else %}
      Shading shows pointwise {{ level }} intervals.
      {% endif %}
      {% if spec.horizon %}All shares are weighted for censoring.{% endif %}
      {{ words.text("log.caption", all_panels=all_panels) }}
      {{ beyond }}
    alt: |
      Histograms of {{ marker.name | label }} in each group{% if all_panels %}; the probability, odds and logit of
      {{ groups.positive }} along it; the precision-recall curve;{% endif %} and the ROC curve, with an area of
      {{ marker.auc | point }}. A cutoff of {{ start | amount(marker.name) }} has a sensitivity of {{ test.sensitivity | point }} and a
      specificity of {{ test.specificity | point }}.
  marker-curve:
    caption: |
      ROC curve of {{ marker.name | label }}{{ " in the development data" if spec.validate_on }}, with pointwise {{ level }} confidence intervals.
      {% if marker.found | selectattr("threshold", "ne", none) | list %}A dot marks a cutoff.{% endif %} The diagonal marks chance.
    alt: ROC curve of {{ marker.name | label }}, with an AUC of {{ marker.auc | point }}.
  roc:
    caption: |
      ROC curves{{ " in the development data" if spec.validate_on }}{{ ", the largest AUC first" if by_rank }}. The diagonal marks chance.
    alt: "ROC curves. {% for m in ranked %}{{ m.name | label }}: AUC {{ m.auc | point }}. {% endfor %}"
  precision:
    caption: Precision-recall curves{{ " in the development data" if spec.validate_on }}, at the study’s own prevalence. The dotted line marks chance.
    alt: "Precision-recall curves. {% for m in result.markers %}{{ m.name | label }}: average precision {{ m.average_precision }}. {% endfor %}"
  forest:
    caption: Areas under the ROC curve{{ " in the development data" if spec.validate_on }} with {{ level }} confidence intervals, the largest first. Chance is 0.5.
    alt: |
      Forest plot of {{ ranked | length }} areas, from {{ ranked[0].auc | point }} for {{ ranked[0].name | label }} down to
      {{ ranked[-1].auc | point }} for {{ ranked[-1].name | label }}.
  shapes:
    caption: |
      The logit of the risk along each marker: the logistic line, a flexible fit with its pointwise
      {{ level }} interval, and the values observed in bins. A bin of 0% or 100% has only an interval.
      {% if spec.horizon %}All are weighted for censoring, and fits are left out where the groups are too small.{% endif %}
      {% if result.markers | selectattr("log_scale") | list %}On a logarithmic axis the fits are to the logarithm, and leave out any readings that are drawn apart.{% endif %}
      {% if is_cut %}{{ shapes | length }} markers are drawn: those that turn, then those with the largest areas.{% endif %}
    alt: The logit along each marker. {% for name, shape in shapes %}{{ name | label }}, {{ shape | lower }}. {% endfor %}
shape:
  name:
    straight: No clear bend
    curved: Curved, no clear turn
    turning: Turning
    separated: Groups do not overlap
    limited: No clear turn
    too_few_values: Too few values to judge
    untested: Shape not tested
  list: |
    A single cutoff suits a marker along which the risk runs one way only.

    {% for shape, names in by_shape.items() %}
    - **{{ shape }}:** {{ names | listed }}.
    {% endfor %}
  see: "{% if marker.curves.flexible %}Panel (d) of {{ ref('distribution') }} sets a flexible fit beside the straight line.{% endif %}"
  straight: |
    **The logit of {{ marker.name | label }} is compatible with a straight line{{ " on the log scale" if marker.log_scale }}** (test of non-linearity,
    {{ fit.bend_p }})
    {%- if marker.could_miss_a_bend %}, but with so small a group a bend could easily be missed.
    {% else %}, so these data give no reason to use more than one cutoff.{% endif %}
    The odds ratio {{ words.text("per", line=line) }} is {{ line.odds_ratio }}.
    {{ words.text("log.left_out") }}
  curved: |
    **The logit of {{ marker.name | label }} is curved{{ " on the log scale" if marker.log_scale }}** (test of non-linearity, {{ fit.bend_p }}). The data do not
    show it turning back, so a single cutoff remains reasonable. The odds ratio {{ words.text("per", line=line) }} is
    {{ line.odds_ratio }}, but that is only an average along the curve. {{ words.text("log.left_out") }} In a `logistic` model, try
    {% if marker.suits_a_logarithm %}`transform: log` or {% endif %}`spline: 4`.
  turning: |
    {% set fall, rise = marker.turn.fall, marker.turn.rise %}
    **The risk turns along {{ marker.name | label }}{{ ", so one cutoff is not enough" if marker.two_sided or not marker.has_unheeded_turn }}.** The share of cases
    falls from {{ fall.before }} in a range below {{ fall.at | about | amount(marker.name) }} to {{ fall.after }} in the next, and rises from
    {{ rise.before }} in a range below {{ rise.at | about | amount(marker.name) }} to {{ rise.after }} in the next.
    {% if marker.two_sided %}{% set both = marker.two_sided %}
    The best two-sided rule in these data, {{ named_rule(marker, both) }}, has a sensitivity of {{ both.sensitivity }}
    and a specificity of {{ both.specificity }}
    {%- if both.validation %}, or {{ both.validation.sensitivity | point }} and {{ both.validation.specificity | point }} once corrected for optimism{% endif %}.
    {% elif marker.has_unheeded_turn %}
    Even so, the search for a two-sided rule found none with a larger Youden’s index than a single cutoff has.
    {% endif %}
  separated: |
    {% if marker.log_scale and marker.log_scale.n_left_out %}
    **No logistic line can be fitted to the logarithm of {{ marker.name | label }}.** Readings of {{ words.text("log.apart") }} (n = {{ marker.log_scale.n_left_out }}) have none,
    and among the other values the groups overlap at one value at most.
    {% else %}
    **The groups do not overlap on {{ marker.name | label }}**, except perhaps at one value, so no logistic line can be
    fitted. New patients may well overlap: go by the confidence intervals.
    {% endif %}
  limited: |
    **The data do not show the risk turning along {{ marker.name | label }}.** Some readings lie beyond a limit of the
    assay and have a rank but no size, so no logit is fitted; `replace` under `data` would give them one.
  too_few_values: |
    **{{ marker.name | label }} has too few distinct values to show a shape.**
    {% if line %}The odds ratio {{ words.text("per", line=line) }} is {{ line.odds_ratio }}. {{ words.text("log.left_out") }}{% endif %}
  untested: |
    **A single cutoff suits a marker along which the risk runs one way only.** The tests for a bend or a turn do not allow for
    censoring and were not run, so judge this from the observed risks in the figure.
    {% if line %}On a straight line, the odds ratio {{ words.text("per", line=line) }} is {{ line.odds_ratio }}. {{ words.text("log.left_out") }}{% endif %}
methods: |
  {% set se = words.text("horizon.error") if spec.horizon else "a bootstrap standard error" if clustered else "DeLong’s standard error" %}
  {% if spec.horizon %}{{ words.text("horizon.methods") }}
  {% else %}Cases were defined as {{ spec.outcome | label }} = {{ result.positive | label }}.{% endif %}
  {% if not lower %}Values at or above a cutoff counted as a positive test.
  {% elif "higher" not in directions %}Values at or below a cutoff counted as a positive test.
  {% else %}Values at or above a cutoff counted as a positive test, and for {{ lower | listed }} those at or below it.{% endif %}
  {% if every | selectattr("n_dropped") | list %}Each marker was analysed wherever both it and the outcome were recorded.{% endif %}
  The area under the empirical ROC curve is given with a {{ level }} confidence interval from {{ se }}
  {%- if spec.auc_interval == "wald" %} (Wald’s method){% else %}{{ "," if spec.horizon }} on the logit scale{% endif %}
  {%- if spec.auc_interval == "auto" and has_small_group %}, widened to Newcombe’s score interval when a group had fewer than {{ limits.group }} members{% endif %}.
  {% if every | selectattr("auc.is_widened") | list %}{{ words.text("few_misranked") }}{% endif %}
  {% if spec.auc_interval != "auto" and has_small_group %}This interval, which the spec asked for, tends to be too narrow when a group has fewer than {{ limits.group }} members.{% endif %}
  {% if lacks_an_error %}Where that standard error was zero or undefined, Newcombe’s interval was used alone.{% endif %}
  {% if spec.partial_auc %}The partial area was not rescaled; its interval is the percentile interval of {{ resamples }} bootstrap resamples{{ "" if clustered or spec.horizon else " stratified by outcome" }}
  {%- if every | selectattr("partial_auc.is_widened") | list %}. As that is too narrow in small groups, it was widened to the logit and Newcombe intervals of the partial area taken as a share of its maximum{% endif %}.{% endif %}
  {% if result.markers | selectattr("over_time") | list %}{{ words.text("horizon.over_time") }}{% endif %}
  {% if result.comparisons %}
  Areas were compared by {{ "a paired z test from their influence functions" if spec.horizon else "a paired bootstrap z test" if clustered else "DeLong’s paired test" }} using the {{ noun("observations") }} with both markers
  {%- if result.comparisons[1:] %}, with Holm’s adjustment for {{ result.comparisons | length }} comparisons{% endif %}.
  {% if withholds_a_test %}
  That test finds differences too readily when a group has fewer than {{ limits.tested }} members, or a marker misranks fewer than five of the smaller group.
  No p-value is then given, and the interval for the difference was widened to one recovered from the two areas’ own (Zou and Donner).
  {% endif %}
  {% endif %}

  {% if "prespecified" in origins %}Cutoffs marked as prespecified were set before the data were seen.{% endif %}
  {% if spec.by and "chosen" in origins %}A cutoff chosen from the data differs between subgroups, so its accuracy was not compared between them.{% endif %}
  {% if "youden" in rules %}Youden’s cutoff was the observed value with the largest sum of sensitivity and specificity.{% endif %}
  {% if "two_sided" in rules %}The two-sided rule was the range, or pair of tails, with the largest sum of sensitivity and specificity.{% endif %}
  {% if "sensitivity" in rules or "specificity" in rules %}For a target sensitivity or specificity, the cutoff was the observed value that reached it and did best on the other.{% endif %}
  {% if "cost_ratio" in rules %}The cutoff of least cost weighed a miss against a false alarm by the given ratio, at {{ "the stated" if stated else "the study’s" }} prevalence.{% endif %}
  {% if validated %}
  Each search was repeated in {{ spec.validation.bootstrap }} bootstrap resamples (seed {{ spec.validation.seed }}), and the
  mean excess of a resample’s sensitivity and specificity over those of its cutoff in the original data was subtracted as optimism.
  Each corrected interval spans the apparent one and the same moved by the optimism.
  {% if large %}Resamples were searched over at most a few thousand thresholds, closest together around each cutoff.{% endif %}
  {% endif %}
  Proportions are given with Wilson intervals and likelihood ratios with Koopman’s score intervals{{ ", at the effective sample sizes that the weights and the influence function showed" if spec.horizon }}.
  {% if spec.horizon and (validated or spec.partial_auc) %}In resamples, {{ "whole patients were drawn and " if clustered }}each {{ noun("rows", 1) }} kept its weight.{% endif %}
  {% for method in widenings %}{{ words.text(method) }} {% endfor %}
  {% if stated %}Predictive values were derived by Bayes’ rule at a prevalence of {{ spec.prevalence | percent }}.
  {% else %}Predictive values are those of {{ "each set’s" if spec.validate_on else "the study’s" }} own prevalence.{% endif %}

  {% if zones %}{{ words.text("zones.methods", zones=zones) }}{% endif %}
  {% if spec.validate_on %}{{ words.text("external.methods") }}{% endif %}

  {% if logged %}{{ words.text("log.methods", logged=logged) }}{% endif %}
  {% if result.markers | selectattr("as_drawn.bend_p", "ne", none) | list %}
  A straight logit was tested against a quadratic and a restricted cubic spline by likelihood-ratio tests, combined by Simes’s method.
  {% endif %}
  {% if spec.horizon %}
  {% if result.markers | selectattr("as_drawn.logistic_line") | list %}The risk along a marker was fitted by weighted logistic regression, with sandwich errors.{% endif %}
  {% else %}
  The risk was said to turn only when comparisons of neighbouring blocks of the marker showed both a fall and a rise, each
  at the 5% level of a permutation test that allows for the search.
  {% endif %}
  {% if clustered and spec.horizon %}
  As some patients had several {{ noun("rows") }}, influences were summed within each patient ({{ spec.patient | label }}).
  {% if few_patients %}With fewer than {{ limits.patients }} patients in a group, effective sizes were reduced by the method of Korn and Graubard.{% endif %}
  {% elif clustered %}
  As some patients had several {{ noun("rows") }}, whole patients ({{ spec.patient | label }}) were resampled {{ resamples }} times
  {%- if batched %}, in {{ limits.batches }} randomly formed batches{% endif %}; score
  intervals used the effective sample size, and tests the design effect, that the resamples showed.
  {% if few_patients %}With fewer than {{ limits.patients }} patients in a group, that size was reduced by the method of Korn and Graubard.{% endif %}
  {% if bounded %}With fewer than {{ limits.group }} patients in a group, the test of a straight logit treated each patient’s {{ noun("rows") }} as perfectly correlated.{% endif %}
  {% elif spec.patient %}No patient {{ "was counted more than once" if words.row_nouns else "had more than one row" }}.
  {% else %}{{ noun("rows") | capitalize }} were taken as independent.{% endif %}
results:
  marker: |
    The analysis of {{ marker.name | label }}{{ " in the development data" if spec.validate_on }} included {{ sample }}{% if marker.n_patients %}, from {{ marker.n_patients }} patients{% endif %}
    {%- if marker.n_dropped %}, after {{ marker.n_dropped }} with a missing value had been excluded{% endif %}.
    {% if marker.horizon and marker.horizon.n_competing %}Of the non-cases, {{ marker.horizon.n_competing }} had a competing event.{% endif %}
    The area under the ROC curve was {{ marker.auc }}
    {%- if marker.partial_auc %}, and the partial area for specificities of {{ partial[0] }}% to
    {{ partial[1] }}% was {{ marker.partial_auc }}{% endif %}.
    {% for c in marker.found %}
    With {{ region_text(c.positive_when) }} counted as positive ({{ words.text("origin." ~ c.provenance) if c.origin == "given" else "chosen from these data: " ~ rule_text(c) }}),
    sensitivity was {{ c.sensitivity }} and specificity {{ c.specificity | brief }}{% if not spec.horizon %}, with {{ c.tp }} of {{ c.tp + c.fn }} cases and
    {{ c.tn }} of {{ c.tn + c.fp }} non-cases classified correctly{% endif %}{{ "; the intervals allow for the choice of the cutoff" if c.widened_for_search }}.
    {% if c.validation %}Corrected for optimism, they were {{ c.validation.sensitivity | point }} and {{ c.validation.specificity | point }}.{% endif %}
    {% if c.has_both_results %}
    The positive and negative likelihood ratios were {{ c.lr_positive | brief }} and {{ c.lr_negative | brief }}, and at a
    prevalence of {{ c.prevalence }} the predictive values were {{ c.ppv | brief }} and {{ c.npv | brief }}.
    {% endif %}
    {% endfor %}
    {% for c in marker.cutoffs if c not in marker.found %}{{ words.text("unreached", marker=marker, cutoff=c) }} {% endfor %}
    {% if marker.non_monotone %}The risk did not run in one direction along the marker.{% endif %}
    {% if marker.zones %}{{ words.text("zones.results", zones=marker.zones) }}{% endif %}

    {% if marker.external %}{{ words.text("external.results", other=marker.external) }}{% endif %}
    {% if marker.external and marker.zones %}{{ words.text("zones.results", zones=marker.external.zones) }}{% endif %}
  together: |
    {% if ranked[3:] %}
    Across all {{ ranked | length }} markers the area{{ " in the development data" if spec.validate_on }} ranged from {{ ranked[-1].auc }} for {{ ranked[-1].name | label }} to
    {{ ranked[0].auc }} for {{ ranked[0].name | label }}.
    {% if tested %}After Holm’s adjustment, {{ differing | length or "none" }} of the {{ tested | length }} pairs showed a clear difference.{% endif %}
    {% else %}{% for pair in result.comparisons if pair.has_interval %}
    The area of {{ pair.first | label }} minus that of {{ pair.second | label }}{{ " in the development data" if spec.validate_on }} was {{ pair.difference }}
    {%- if pair.is_tested %}, with {{ pair.p }}{% if result.comparisons[1:] %} (Holm-adjusted {{ pair.p_holm }}){% endif %}{% endif %}.
    {% endfor %}{% endif %}
lesson:
  horizon: |
    **Cases, non-cases and the censored.** {{ words.text("horizon.counts", counts=marker.horizon) }}
    Nobody knows to which group a censored person belongs. Calling them non-cases would understate the risk, and dropping them would
    overstate it, since an early event is seen more easily than a long time without one.

    **Weights.** Each case and non-case therefore also stands for some of the censored. If half would still be under observation at the
    time when someone’s outcome became known, that person counts as $1/0.5 = 2$. With these weights the cases make up
    {{ marker.positive_share | percent }} of everyone, which is the {{ "Aalen–Johansen" if spec.competing else "Kaplan–Meier" }} estimate of the risk.

    **The ROC curve.** At each cutoff, sensitivity is the weighted share of the cases who test positive, and specificity that of the
    non-cases who test negative. The area under the curve, {{ marker.auc | point }}, is the weighted share of pairs of a case and a
    non-case in which the case has the {{ marker.direction }} value. Another horizon makes other groups, and so gives another area.
  curve: |
    **The ROC curve.** Every value of {{ marker.name | label }} could serve as a cutoff. A strict one calls nobody positive
    and a lax one everybody. The ROC curve traces sensitivity against 1 − specificity between those two extremes, and
    depends only on the order of the values.

    **Its area.** Pair every case ({{ groups.positive }}, n = {{ marker.n_positive }}) with every non-case
    ({{ groups.negative }}, n = {{ marker.n_negative }}). Count the pairs in which the case has the {{ marker.direction }}
    value, and a tie as half. The area is the share of such pairs: 0.5 by chance, and 1 for a perfect marker.

    $$\mathrm{AUC} = \frac{ {{ concordant | exact }} }{ {{ marker.n_positive }} \times {{ marker.n_negative }} } = {{ marker.auc | point }}$$
  cutoff: |
    **Choosing a cutoff.** Youden’s index, $J = \mathrm{Se} + \mathrm{Sp} - 1$, is the height of the ROC curve above the
    diagonal. For {{ named_rule(marker, cutoff) }} it is
    {{ cutoff.youden_index | fixed(3) }}.
    {% if cutoff.origin == "chosen" %}
    This cutoff was picked because it did well in these very data, so on average it will do less well in new patients.
    {% elif cutoff.prespecified %}
    This cutoff was prespecified, so its accuracy owes nothing to a search of these data.
    {% else %}
    This cutoff was supplied to the analysis. If it was picked after a look at these data, it will tend to do less well in new patients.
    {% endif %}
    Its 2×2 table holds {{ cutoff.tp }} true and {{ cutoff.fp }} false positives, and {{ cutoff.tn }} true and
    {{ cutoff.fn }} false negatives.
  logit: |
    **Probability, odds and logit** are three scales for one risk. Logistic regression draws a straight line on the last
    of them{{ ", here against the natural logarithm of the marker" if marker.log_scale }}. At a value of {{ x | amount(marker.name) }} it gives

    $$\mathrm{logit} = {{ line.intercept | digits(4) }} {{ sign }} {{ line.slope | abs | digits(4) }} \times {% if marker.log_scale %}\ln {% endif %}{{ "(" if bracketed }}{{ x }}{{ ")" if bracketed }} = {{ logit }}$$
    $$\mathrm{odds} = e^{ {{ logit }} } = {{ odds }}, \quad p = \frac{ {{ odds }} }{1 + {{ odds }} } = {{ risk }}$$

    Each {% if marker.log_scale %}doubling{% else %}rise of {{ line.per | difference(marker.name) }}{% endif %} adds the same amount to the logit, and so multiplies the odds by the same odds ratio,
    {{ line.odds_ratio | point }}. This is the risk of someone with exactly that value, at the study’s own prevalence.
    The positive predictive value answers another question: it averages over everyone who tests positive.
    {{ words.text("log.left_out") }}
    {% if marker.as_drawn.shape in ("curved", "turning") %}In these data the logit is not straight, so the line is only a rough guide.{% endif %}
finding:
  area_below_half:
    title: An area under one half
    seen: |
      The area is under 0.5 for {{ markers | map(attribute="name") | map("label") | list | listed }}
      {%- if not markers[1:] %}: {{ marker.auc }}{% endif %}.
    why: |
      Either the marker runs the other way, or the groups are labelled the wrong way round
      {%- if markers | selectattr("non_monotone") | list %}, or the area misleads because the risk turns{% endif %}
      {%- if by_chance %}, or the marker tells little and fell below 0.5 by chance{% endif %}.
    fix: |
      {% if in_other_data %}Check that the outcome and the marker are coded in the same way in both sets of data.{% else %}
      Check `positive`. If the other direction was expected beforehand, write
      `{column: {{ marker.name }}, direction: {{ "higher" if marker.direction == "lower" else "lower" }}}` under `markers`.{% endif %}
  non_monotone:
    title: The risk turns along a marker
    seen: |
      {% set fall, rise = marker.turn.fall, marker.turn.rise %}
      Along {{ marker.name | label }} the risk falls from {{ fall.before }} to {{ fall.after }} around
      {{ fall.at | about | amount(marker.name) }} and rises from {{ rise.before }} to {{ rise.after }} around {{ rise.at | about | amount(marker.name) }}.
      {% if markers[1:] %}It also turns along {{ markers[1:] | map(attribute="name") | map("label") | list | listed }}.{% endif %}
    why: A single cutoff misjudges the values on one side of the turn, and the area may understate what the marker can tell.
    fix: |
      {% set offered = markers | selectattr("two_sided") | list %}
      {% if offered %}Use a two-sided rule: `{column: {{ offered[0].name }}, cutoffs: [two_sided]}` under `markers`.
      {% else %}A single cutoff did as well as any other rule here. Give `bands` as well, to report a likelihood ratio for each range of values.{% endif %}
  optimistic_cutoff:
    title: A cutoff chosen and judged on the same data
    seen: |
      {% if markers[3:] %}The cutoffs for {{ markers | length }} markers were
      {% elif markers[1:] %}The cutoffs for {{ markers | map(attribute="name") | map("label") | list | listed }} were
      {% else %}A cutoff for {{ marker.name | label }} was{% endif %}
      chosen in the same data that give {{ "their" if markers[1:] else "its" }} accuracy, with {{ smaller }} in the smaller group.
    why: Sensitivity and specificity then tend to look better than they will in new patients, the more so the smaller that group is.
    fix: "Add `validate: {bootstrap: 2000}`, name other data under `validate_on`, or give a cutoff fixed beforehand as `cutoffs: [{value: …, prespecified: true}]`."
  few_patients:
    title: Few patients to resample
    seen: The {{ marker.n | counted("rows") }} {{ "with" if words.row_nouns else "of" }} {{ marker.name | label }} come from only {{ marker.n_patients }} patients.
    why: With fewer than about 30 patients, intervals from resampling them tend to be too narrow.
    fix: |
      Check the result on one {{ noun("rows", 1) }} per patient, for example with `where: {visit: [1]}` under `data`.
