# Markers against a yes-or-no outcome. `marker` is the one at hand and `cutoff` its first; see also accuracy and views.
title:
  one: >-
    {{ "Prognostic" if spec.horizon else "Diagnostic" }} accuracy of {{ marker.name | label }}{% if spec.horizon %} at {{ words.text("horizon.when") }}{% endif %}
  several: >-
    {{ "Prognostic" if spec.horizon else "Diagnostic" }} accuracy of {{ ["two", "three"][(ranked | length) - 2] | default(ranked | length) }} markers{% if spec.horizon %} at {{ words.text("horizon.when") }}{% endif %}
sample: |
  {% set rows = "observations" if clustered else "patients" %}{{ "up to" if varies }}
  {% if spec.horizon %}{{ cases | counted(rows) }} with the event ({{ groups.positive }}){{ "," if censored else " and" }} {{ others }} without
  {%- if censored %} and {{ censored }} censored earlier{% endif %}
  {%- else %}{{ cases | counted(rows) }} with {% if groups.is_condition %}{{ groups.positive }}{% else %}the condition ({{ groups.positive }}){% endif %} and {{ others }} without{% if not groups.is_condition and " = " not in groups.negative %} ({{ groups.negative }}){% endif %}{% endif %}
lead:
  one: |
    In {{ sample }}, the AUC of {{ marker.name | label }} was {{ marker.auc }}
    {%- if marker.against_chance == "worse" %}: those with the {{ "event" if spec.horizon else "condition" }} tended to have {{ "higher" if marker.direction == "lower" else "lower" }} values, the opposite of the direction assumed
    {%- elif marker.against_chance == "unclear" %}; the interval includes 0.5, the AUC expected by chance{% endif %}.
    {% if moved %}
    With the cutoff that you have set (positive when {{ moved.region }}), sensitivity is {{ moved.sensitivity }} and specificity {{ moved.specificity }}.
    {% elif cutoff and cutoff.is_futile %}
    No single cutoff did better than calling everyone positive.
    {% elif cutoff %}
    With {{ {"prespecified": "a prespecified cutoff", "given": "the cutoff supplied", "chosen": "a cutoff chosen from these data"}[cutoff.provenance] }} (positive when {{ region_text(cutoff.positive_when) }}),
    sensitivity was {{ cutoff.sensitivity | point }} and specificity {{ cutoff.specificity | point }}
    {%- if cutoff.validation %}, or {{ cutoff.validation.sensitivity | point }} and {{ cutoff.validation.specificity | point }} once corrected for optimism{% endif %}.
    {% endif %}
    {% if marker.non_monotone %}The risk both falls and rises along the marker, so the AUC and any single cutoff may understate what it can tell.{% endif %}
    {% if marker.zones %}{{ words.text("zones.lead", zones=marker.zones) }}{% endif %}
  several: |
    In {{ sample }}, the AUC
    {% if ranked | length == 2 %}{% set pair = result.comparisons[0] %}
    was {{ result.markers[0].auc }} for {{ pair.first | label }} and {{ result.markers[1].auc | brief }} for {{ pair.second | label }}.
    {% if pair.has_interval %}
    {% if pair_has_fewer_rows %}Where both were measured (n = {{ pair.n }}), the{% else %}The{% endif %}
    difference was {{ pair.difference | brief }}
    {%- if pair.larger %}, in favour of {{ pair.larger | label }}{% if pair.is_tested %} ({{ pair.p }}){% endif %}.
    {% else %}, which leaves open which AUC is the larger.{% endif %}
    {% endif %}
    {% else %}
    ranged from {{ ranked[-1].auc }} for {{ ranked[-1].name | label }} to {{ ranked[0].auc | brief }} for {{ ranked[0].name | label }}.
    {% if tested %}
    After Holm’s adjustment, the AUCs differed significantly in {{ differing | length or "none" }} of the {{ tested | length }} pairs tested.
    {% endif %}
    {% endif %}
key:
  area: AUC
  area_of: "AUC of {{ name | label }}"
  cutoff: Cutoff
  difference: Difference in AUC
comparable:
  sensitivity: "Sensitivity of {{ rule }}"
  specificity: "Specificity of {{ rule }}"
area_on_curve: AUC {{ area | point }}
section:
  consequences: What this cutoff means in numbers of people
  marker-views: The marker in both groups
  over-time: The AUC over time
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
  Between specificities of {{ partial[0] }}% and {{ partial[1] }}% the partial AUC was {{ marker.partial_auc }},
  of a possible {{ partial_width }}.
  {% endif %}
only_first:
  explorer: |
    Each section gives a marker’s {{ "2×2 counts and " if not spec.horizon }}accuracy. Histograms, a movable cutoff and counts per 1,000 {{ noun("people") }} are given for
    {% if ranked[0].name == result.markers[0].name %}{{ ranked[0].name | label }}, which is listed first and has the largest AUC.
    {% else %}{{ result.markers[0].name | label }}, which is listed first, and for {{ ranked[0].name | label }}, which has the largest AUC.{% endif %}
  nomogram: The nomogram is drawn only for {{ result.markers[0].name | label }}, the first marker.
unreached: No observed value of {{ marker.name | label }} reached a specificity of {{ (100 * cutoff.target) | exact(12) }}%.
hint: |
  Drag across a panel to move the cutoff, point at a curve for its value, and type your own prevalence.
  {% if not complete %}The cutoff moves in round steps; the {{ "estimates" if spec.horizon else "counts" }} use every {{ noun("observations" if clustered else "patients", 1) }}.{% endif %}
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
  auc: AUC ({{ level }} CI)
  partial_auc: Partial AUC ({{ level }} CI)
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
  ranks: "{% if first == last %}Rank {{ first }}{% else %}Ranks {{ first }} to {{ last }}{% endif %} by AUC"
axis:
  recall: Recall (sensitivity)
  precision: Precision (positive predictive value)
  area: AUC
table:
  areas:
    caption: Area under the ROC curve (AUC) of each marker{{ " in the development data" if spec.validate_on }}.
    note: |
      {% if spec.horizon %}{{ words.text("horizon.weighted") }}{% endif %}
      {% if spec.partial_auc %}
      The partial AUC lies between specificities of {{ partial[0] }}% and {{ partial[1] }}%; its maximum is {{ partial_width }}.
      {% endif %}
  comparisons:
    caption: Paired differences in AUC, where both markers were measured{{ " in the development data" if spec.validate_on }}.
    note: |
      {% if is_cut %}
      Only the first marker’s pairs are shown. The adjustment allows for all {{ result.comparisons | length }}, which the JSON file holds.
      {% endif %}
      {% if "too_alike" in untested %}A dash marks a pair whose {{ noun("observations" if clustered else "patients") }} are too few or too alike to show how the difference varies.{% endif %}
      {% if "too_few" in untested %}Where a group is small or few {{ noun("patients") }} are misranked, the interval is widened and no p-value is given.{% endif %}
  cutoffs:
    caption: Sensitivity and specificity of each marker at its{{ " first" if result.markers | selectattr("found.1", "defined") | list }} cutoff{{ " in the development data" if spec.validate_on }}.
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
      Predictive values hold at {{ "the assumed" if stated else "the observed" }} prevalence of {{ cutoffs[0].prevalence }}.
      {% if spec.horizon %}The estimates are weighted for censoring, so there is no 2×2 table of counts.{% endif %}
      {% for rule, others in ties %}
      {{ "Cutoffs" if others[1:] else "A cutoff" }} at {{ others[:5] | listed }}{{ ", among others," if others[5:] }} tied with {{ rule }} but
      {{ "were" if others[1:] else "was" }} less sensitive.
      {% endfor %}
  bands:
    caption: Likelihood ratios for intervals of {{ marker.name | label }}{{ " in the development data" if spec.validate_on }}.
    note: The probability of the {{ "event" if spec.horizon else "condition" }} ({{ groups.positive }}) holds at {{ "the assumed" if stated else "the observed" }} prevalence.{% if spec.horizon %} {{ words.text("horizon.weighted") }}{% endif %}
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
      {{ groups.positive }} along it; the precision-recall curve;{% endif %} and the ROC curve, with an AUC of
      {{ marker.auc | point }}. A cutoff of {{ start | amount(marker.name) }} has a sensitivity of {{ test.sensitivity | point }} and a
      specificity of {{ test.specificity | point }}.
  marker-curve:
    caption: |
      ROC curve of {{ marker.name | label }}{{ " in the development data" if spec.validate_on }}, with pointwise {{ level }} confidence intervals.
      {% if marker.found | selectattr("threshold", "ne", none) | list %}A dot marks a cutoff.{% endif %} The diagonal marks chance.
    alt: ROC curve of {{ marker.name | label }}, with an AUC of {{ marker.auc | point }}.
  roc:
    caption: |
      ROC curves of {{ "the markers" if by_rank else result.markers | map(attribute="name") | map("label") | list | listed }}{{ " in the development data" if spec.validate_on }}{{ ", the largest AUC first" if by_rank }}. The diagonal marks chance.
    alt: "ROC curves. {% for m in ranked %}{{ m.name | label }}: AUC {{ m.auc | point }}. {% endfor %}"
  precision:
    caption: Precision-recall curves{{ " in the development data" if spec.validate_on }}, at the study’s own prevalence. The dotted line marks chance.
    alt: "Precision-recall curves. {% for m in result.markers %}{{ m.name | label }}: average precision {{ m.average_precision }}. {% endfor %}"
  forest:
    caption: Area under the ROC curve (AUC) of each marker{{ " in the development data" if spec.validate_on }} with {{ level }} confidence intervals, the largest first. Chance is 0.5.
    alt: |
      Forest plot of {{ ranked | length }} AUCs, from {{ ranked[0].auc | point }} for {{ ranked[0].name | label }} down to
      {{ ranked[-1].auc | point }} for {{ ranked[-1].name | label }}.
  shapes:
    caption: |
      The logit of the risk along each marker: the logistic line, a flexible fit with its pointwise
      {{ level }} interval, and the values observed in bins. A bin of 0% or 100% has only an interval.
      {% if spec.horizon %}All are weighted for censoring, and fits are left out where the groups are too small.{% endif %}
      {% if result.markers | selectattr("log_scale") | list %}On a logarithmic axis the fits are to the logarithm, and leave out any readings that are drawn apart.{% endif %}
      {% if is_cut %}{{ shapes | length }} markers are drawn: those that turn, then those with the largest AUCs.{% endif %}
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
    {% if logged %}{{ words.text("log.methods", logged=logged) }}{% endif %}
    {% if result.markers | selectattr("as_drawn.bend_p", "ne", none) | list %}
    A straight logit was tested against a quadratic and a restricted cubic spline by likelihood-ratio tests, combined by Simes’s method.
    {% endif %}
    {% if bounded %}With fewer than {{ small_group }} patients in a group, that test treated each patient’s {{ noun("observations") }} as perfectly correlated.{% endif %}
    {% if not spec.horizon %}{{ words.text("turn_test") }}
    {% elif result.markers | selectattr("as_drawn.logistic_line") | list %}The risk along a marker was fitted by weighted logistic regression, with sandwich errors.{% endif %}
turn_test: |
  The relation of a marker to the risk was judged non-monotonic if adjacent ranges of its values showed both a fall and a rise,
  each at the 5% level of a permutation test that allowed for the search.
methods: |
  {% set rows = noun("observations" if clustered else "patients") %}
  {% set names = result.markers | map(attribute="name") | map("label") | list %}
  The {{ "prognostic" if spec.horizon else "diagnostic" }} accuracy of {{ names | length ~ " markers" if names[5:] else names | listed }}
  {% if spec.horizon %}at {{ words.text("horizon.when") }} was assessed by the area under the time-dependent receiver operating characteristic (ROC) curve (AUC).
  {{ words.text("horizon.methods") }}
  {% else %}was assessed by the area under the empirical receiver operating characteristic (ROC) curve (AUC), the target condition
  being {% if groups.is_condition %}{{ groups.positive }}{% else %}defined as {{ spec.outcome | label }} = {{ result.positive | label }}{% endif %}.{% endif %}
  {% if every | selectattr("n_dropped") | list %}{{ rows | capitalize }} with a missing value were excluded{{ " separately for each marker" if names[1:] }}.{% endif %}
  The {{ level }} confidence interval of the AUC was calculated {{ "by Wald’s method" if spec.auc_interval == "wald" else "on the logit scale" }} from
  {% if spec.horizon %}{{ words.text("horizon.error") }}{% elif clustered %}a bootstrap standard error{% else %}DeLong’s standard error{{ cite("delong1988") }}{% endif %}
  {%- if spec.auc_interval == "auto" and has_small_group %}, and widened to Newcombe’s score interval{{ cite("newcombe2006") }} where a group had fewer than {{ limits.group }} {{ "patients" if clustered else rows }}{% endif %}.
  {% if every | selectattr("auc.is_widened") | list %}{{ words.text("few_misranked") }}{% endif %}
  {% if spec.auc_interval != "auto" and has_small_group %}This interval of the AUC tends to be too narrow when a group has fewer than {{ limits.group }} {{ "patients" if clustered else rows }}.{% endif %}
  {% if lacks_an_error %}Where the standard error of the AUC was zero or undefined, Newcombe’s interval{{ cite("newcombe2006") }} was used alone.{% endif %}
  {% if spec.partial_auc %}The partial AUC{{ cite("dodd2003") }} was not rescaled, and its percentile interval was taken from {{ resamples }} bootstrap resamples{{ "" if clustered or spec.horizon else " stratified by outcome" }}
  {%- if every | selectattr("partial_auc.is_widened") | list %}; in small groups this was widened to the logit and Newcombe intervals of the partial AUC as a proportion of its maximum{% endif %}.{% endif %}
  {% if result.markers | selectattr("over_time") | list %}{{ words.text("horizon.over_time") }}{% endif %}
  {% if result.comparisons %}
  AUCs were compared in the {{ rows }} with both markers by
  {% if spec.horizon %}a paired z test based on their influence functions{% elif clustered %}a paired bootstrap z test{% else %}DeLong’s paired test{{ cite("delong1988") }}{% endif %}
  {%- if result.comparisons[1:] %}, with Holm’s adjustment{{ cite("holm1979") }} for {{ result.comparisons | length }} comparisons{% endif %}.
  {% if withholds_a_test %}
  Where a group had fewer than {{ limits.tested }} {{ "patients" if clustered else rows }}, or a marker misranked fewer than five of the smaller group, the test was omitted
  as too liberal and the interval of the difference in AUC was widened by the method of Zou and Donner{{ cite("zou2008") }}.
  {% endif %}
  {% endif %}
  {% if result.markers | selectattr("non_monotone") | list %}{{ words.text("turn_test") }}{% endif %}
  {% if clustered and spec.horizon %}
  Because some patients contributed several {{ rows }}, influence functions were summed within each patient.
  {% elif clustered %}
  Because some patients contributed several {{ rows }}, whole patients were resampled {{ resamples }} times
  {%- if batched %}, in {{ limits.batches }} randomly formed batches,{% endif %} to obtain effective sample sizes for score intervals and design effects for tests.
  {% elif spec.patient %}No patient was included more than once.
  {% else %}{{ words.text("independent") }}{% endif %}
  {% if few_patients %}Where a group had fewer than {{ limits.patients }} patients, its effective size was reduced by the method of Korn and Graubard{{ cite("korn1998") }}.{% endif %}

  {% if not one_sided %}{{ "Higher" if "higher" in directions else "Lower" }} values were taken to indicate the {{ "event" if spec.horizon else "condition" }}{% if lower and "higher" in directions %}, except for {{ lower | listed }}{% endif %}.
  {% elif not lower %}A test was considered positive at or above the cutoff.
  {% elif "higher" not in directions %}A test was considered positive at or below the cutoff.
  {% else %}A test was considered positive at or above the cutoff (at or below it for {{ lower | listed }}).{% endif %}
  {% if "prespecified" in origins %}Prespecified cutoffs were set before the data were seen.{% endif %}
  {% if "youden" in rules %}The cutoff by Youden’s index{{ cite("youden1950") }} was the observed value that maximised the sum of sensitivity and specificity.{% endif %}
  {% if "two_sided" in rules %}The two-sided rule was the range, or pair of tails, that maximised the sum of sensitivity and specificity.{% endif %}
  {% if "sensitivity" in rules %}The cutoff for a target sensitivity was the most specific observed value that reached it.{% endif %}
  {% if "specificity" in rules %}The cutoff for a target specificity was the most sensitive observed value that reached it.{% endif %}
  {% if "cost_ratio" in rules %}The cutoff of least cost minimised the weighted sum of false negatives and false positives at the {{ "assumed" if stated else "observed" }} prevalence.{% endif %}
  {% if spec.by and "chosen" in origins %}Accuracy at cutoffs chosen from the data was not compared between subgroups, because these cutoffs were chosen separately in each.{% endif %}
  {% if validated %}
  At cutoffs chosen from the data, sensitivity and specificity were corrected for optimism{{ cite("harrell1996") }} by repeating the choice in
  {{ spec.validation.bootstrap }} bootstrap resamples (seed {{ spec.validation.seed }}{{ "; at most a few thousand candidate values, densest near the cutoff" if large }});
  each corrected interval spanned the apparent interval and the same interval shifted by the optimism.
  {% endif %}
  {% if origins or has_bands %}
  {{ words.text("wilson") }} {{ words.text("koopman") }}
  {% if spec.horizon %}For censored data, score intervals used effective sample sizes derived from the weights and the influence function.{% endif %}
  {% endif %}
  {% if spec.horizon and (validated or spec.partial_auc) %}In resampling, {{ "whole patients were drawn and " if clustered }}the censoring weights were held fixed.{% endif %}
  {% for method in widenings %}{{ words.text(method) }} {% endfor %}
  {% if origins or has_bands %}
  {% if stated %}Predictive values were derived by Bayes’ theorem at an assumed prevalence of {{ spec.prevalence | percent }}.
  {% else %}Predictive values were calculated at the observed prevalence{{ " of each data set" if spec.validate_on }}.{% endif %}
  {% endif %}

  {% if zones %}{{ words.text("zones.methods", zones=zones) }}{% endif %}

  {% if spec.validate_on %}{{ words.text("external.methods") }}{% endif %}
results:
  included: |
    {% set rows = "observations" if clustered else "patients" %}
    {{ one.n | counted(rows) }}{% if one.n_patients %} from {{ one.n_patients }} patients{% endif %}
    {%- if one.n_dropped %}, after the exclusion of {{ one.n_dropped }} with a missing value{% endif %}:
    {% if one.horizon %}{{ one.n_positive }} with the event ({{ groups.positive }}){{ "," if one.horizon.n_censored else " and" }} {{ one.n_negative }} without
    {%- if one.horizon.n_competing %} (including {{ one.horizon.n_competing }} with a competing event){% endif %}
    {%- if one.horizon.n_censored %} and {{ one.horizon.n_censored }} censored earlier{% endif %}
    {%- else %}{{ one.n_positive }} with {% if groups.is_condition %}{{ groups.positive }}{% else %}the condition ({{ groups.positive }}){% endif %} and {{ one.n_negative }} without{% if not groups.is_condition and " = " not in groups.negative %} ({{ groups.negative }}){% endif %}{% endif %}
  accuracy: |
    {% if spec.horizon %}sensitivity was {{ c.sensitivity }} and specificity {{ c.specificity | brief }}
    {%- else %}sensitivity was {{ c.sensitivity | point }} ({{ c.tp }}/{{ c.tp + c.fn }}; {{ level }} CI {{ c.sensitivity | bounds }}) and
    specificity {{ c.specificity | point }} ({{ c.tn }}/{{ c.tn + c.fp }}; {{ c.specificity | bounds }}){% endif %}
  ratios: |
    {% if c.has_both_results %}
    The positive and negative likelihood ratios were {{ c.lr_positive | brief }} and {{ c.lr_negative | brief }}; at a
    prevalence of {{ c.prevalence }}, the positive and negative predictive values were {{ c.ppv | brief }} and {{ c.npv | brief }}.
    {% endif %}
  marker: |
    {% if opens %}
    The analysis of {{ ("prognostic" if spec.horizon else "diagnostic") ~ " accuracy" if shared else marker.name | label }}{{ " in the development data" if spec.validate_on }}
    included {{ words.text("results.included", one=marker) }}.
    {% endif %}
    The AUC{% if shared %} of {{ marker.name | label }}{{ " in the development data" if spec.validate_on and not opens }}{% endif %} was {{ marker.auc }}
    {%- if marker.partial_auc %}, and the partial AUC for specificities of {{ partial[0] }}% to
    {{ partial[1] }}% was {{ marker.partial_auc | brief }}{% endif %}.
    {% for c in marker.found %}
    With {{ region_text(c.positive_when) }} as positive ({{ "chosen from the data " ~ ("by " if c.rule in ("youden", "two_sided") else "for ") ~ rule_text(c) if c.origin == "chosen" else "prespecified" if c.prespecified else "cutoff as supplied" }}),
    {{ words.text("results.accuracy", c=c) }}{{ ", with intervals widened for that choice" if c.widened_for_search }}
    {%- if c.validation %}; corrected for optimism, they were {{ c.validation.sensitivity | point }} and {{ c.validation.specificity | point }}{% endif %}.
    {{ words.text("results.ratios", c=c) }}
    {% endfor %}
    {% for c in marker.cutoffs if c not in marker.found %}{{ words.text("unreached", marker=marker, cutoff=c) }} {% endfor %}
    {% if marker.non_monotone %}The relation of {{ marker.name | label }} to the risk was not monotonic.{% endif %}
    {% if marker.has_unheeded_turn and marker.two_sided %}{% set c = marker.two_sided %}
    With the best two-sided rule in these data ({{ region_text(c.positive_when) }} as positive), {{ words.text("results.accuracy", c=c) }}
    {%- if c.validation %}; corrected for optimism, they were {{ c.validation.sensitivity | point }} and {{ c.validation.specificity | point }}{% endif %}.
    {% endif %}
    {% if marker.zones %}{{ words.text("zones.results", zones=marker.zones) }}{% endif %}

    {% if marker.external %}{{ words.text("external.results", other=marker.external) }}{% endif %}
    {% if marker.external and marker.zones %}{{ words.text("zones.results", zones=marker.external.zones) }}{% endif %}
  together: |
    {% if ranked[3:] %}
    Across all {{ ranked | length }} markers, the AUC{{ " in the development data" if spec.validate_on }} ranged from {{ ranked[-1].auc }} for {{ ranked[-1].name | label }} to
    {{ ranked[0].auc | brief }} for {{ ranked[0].name | label }}.
    {% if tested %}After Holm’s adjustment, the AUCs differed significantly in {{ differing | length or "none" }} of the {{ tested | length }} pairs tested.{% endif %}
    {% else %}{% for pair in result.comparisons if pair.has_interval %}
    The difference in AUC ({{ pair.first | label }} minus {{ pair.second | label }}){{ " in the development data" if spec.validate_on }} was {{ pair.difference | point }}
    ({{ level }} CI {{ pair.difference | bounds }}
    {%- if pair.is_tested %}; {{ pair.p }}{% if result.comparisons[1:] %}; Holm-adjusted {{ pair.p_holm }}{% endif %}{% endif %}).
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
    non-cases who test negative. The area under the curve (AUC), {{ marker.auc | point }}, is the weighted share of pairs of a case and a
    non-case in which the case has the {{ marker.direction }} value. Another horizon makes other groups, and so gives another AUC.
  curve: |
    **The ROC curve.** Every value of {{ marker.name | label }} could serve as a cutoff. A strict one calls nobody positive
    and a lax one everybody. The ROC curve traces sensitivity against 1 − specificity between those two extremes, and
    depends only on the order of the values.

    **The area under it (AUC).** Pair every case ({{ groups.positive }}, n = {{ marker.n_positive }}) with every non-case
    ({{ groups.negative }}, n = {{ marker.n_negative }}). Count the pairs in which the case has the {{ marker.direction }}
    value, and a tie as half. The AUC is the share of such pairs: 0.5 by chance, and 1 for a perfect marker.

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
    title: An AUC under 0.5
    seen: |
      The AUC is under 0.5 for {{ markers | map(attribute="name") | map("label") | list | listed }}
      {%- if not markers[1:] %}: {{ marker.auc }}{% endif %}.
    why: |
      Either the marker runs the other way, or the groups are labelled the wrong way round
      {%- if markers | selectattr("non_monotone") | list %}, or the AUC misleads because the risk turns{% endif %}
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
    why: A single cutoff misjudges the values on one side of the turn, and the AUC may understate what the marker can tell.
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
    seen: The {{ marker.n | counted("observations") }} {{ "with" if words.row_nouns else "of" }} {{ marker.name | label }} come from only {{ marker.n_patients }} patients.
    why: With fewer than about 30 patients, intervals from resampling them tend to be too narrow.
    fix: |
      Check the result on one {{ noun("observations", 1) }} per patient, for example with `where: {visit: [1]}` under `data`.
