# What the reports of all models share. With `ratio`, effects multiply, and `ratio_name` says of what.
measure:
  difference: difference
  hazard_ratio: hazard ratio
  odds_ratio: odds ratio
  rate_ratio: rate ratio
  risk_ratio: risk ratio
compared: "{{ ratio_name | capitalize }} for {{ name }}"
extrapolated: "† Extrapolated: a value, or this combination of values, lies outside the data."
step: |
  {% if contrast.groups %}for {{ contrast.groups[0] }} vs {{ contrast.groups[1] }}
  {% elif contrast.feature.kind == "log" %}per doubling
  {% else %}{{ contrast.step | per(contrast.feature.column) }}{% endif %}
contrasted: |
  {% set name = contrast.feature.column | label %}
  {% if contrast.is_presence %}for {{ name }}
  {% elif contrast.groups and contrast.groups[0] | lower in ("male", "female") and name | lower == "sex" %}for {{ contrast.groups[0] | lower }} sex (vs {{ contrast.groups[1] | lower }})
  {% elif contrast.groups %}for {{ name }} ({{ contrast.groups[0] }} vs {{ contrast.groups[1] }})
  {% else %}{{ words.text("step", contrast=contrast) }} of {{ name }}{% endif %}
effect: |
  The {% if several %}adjusted {% endif %}
  {% if ratio %}{{ ratio_name }} was {{ contrast.value }}{% else %}difference in mean {{ outcome | label }} was
  {{ contrast.value | difference(outcome) }}{% endif %} {{ words.text("contrasted", contrast=contrast) }}.
association: |
  {% set p %}{% if test %} ({{ test.p }}){% endif %}{% endset %}
  {% if verdict == "untested" %}{{ effect }} The data were too few to test the model as a whole.
  {% else %}
  {% if verdict == "unclear" %}There was no clear evidence of an association of {{ outcome | label }} with {{ words.text("predictors") }}{{ p }}.
  {% elif several and clear %}In the multivariable model, {{ clear | listed }} {{ "were" if clear[1:] else "showed an association" }} {{ "associated " if clear[1:] }}with {{ outcome | label }}.
  {% else %}There was an association of {{ outcome | label }} with {{ words.text("predictors") }}{{ ", taken together" if several }}{{ p }}.{% endif %}
  {{ effect }}{% endif %}
quoted: |
  {% for c in quoted %}{{ c.value | point if ratio else c.value | point | difference(outcome) }}
  ({% if c.p is defined_number %}{{ level }} CI {{ c.value | bounds }}; {{ c.p }}{% else %}too few independent {{ noun("observations") }} for an interval or a test{% endif %})
  {{ words.text("contrasted", contrast=c) }}{{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
predictors: |
  {% if has_many_variables %}{{ variables | length }} predictors{% else %}{{ words.text("all_predictors") }}{% endif %}
all_predictors: |
  {{ variables | map("label") | list | listed }}
ratios: |
  {% if quoted %}The {% if several %}adjusted {% endif %}{{ ratio_name }} was {{ words.text("quoted", quoted=quoted) }}.{% endif %}
  {% if has_more %}The other estimates are given in {{ ref("coefficients") }}.{% endif %}
  {% if joint %}{{ "Overall tests" if joint[1:] else "The overall test" }} gave
  {% for name, test in joint %}{{ test.p }} for {{ name }}{{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}{% endif %}
  {{ added_value }} {{ imputed }}
excluded: |
  {% if n_dropped %}, after the exclusion of {{ n_dropped }} with missing values{{ " that could not be imputed" if imputing }}{% endif %}
imputed: |
  Values were imputed in {{ found.n_incomplete | counted("rows") }} ({{ share }}):
  {% for gap in named %}{{ gap.column | label }}{{ " was missing" if loop.first }} in {{ gap.n_missing }}{{ "" if loop.last else " and" if loop.revindex == 2 and not unnamed else "," }}{{ " " if not loop.last }}{% endfor %}
  {%- if unnamed %}, and {{ unnamed }} more {{ "predictor" if unnamed == 1 else "predictors" }} had missing values{% endif %}.
  {% if alone %}In the {{ found.complete_cases.n }} complete cases, the
  {% if ratio %}{{ ratio_name }} was {{ alone }}{% else %}estimate was {{ alone | difference(outcome) }}{% endif %}
  {{ words.text("contrasted", contrast=first) }}.{% endif %}
headline: |
  {{ added_value }}
  {% if focus and (test.p is defined_number or not contrast) %}
  {% if verdict == "untested" %}The data were too few to test whether {{ outcome | label }} was associated with {{ focus | label }}.
  {% else %}{% if several %}After adjustment for the other predictors, there{% else %}There{% endif %} was
  {{ "an" if verdict == "clear" else "no clear evidence of an" }} association between {{ focus | label }} and
  {{ outcome | label }} ({{ test.p }}).{% endif %}{% endif %}
  {{ effect }}
added:
  lead: |
    {% set old %}{% if base[5:] %}the base model of {{ base | length }} terms{% else %}a model of {{ base | listed }}{% endif %}{% endset %}
    {% set new %}{% if added[5:] %}{{ added | length }} further terms{% else %}{{ added | listed }}{% endif %}{% endset %}
    {% if verdict == "untested" %}The data were too few to test whether adding {{ new }} improved {{ old }}.
    {% elif verdict == "clear" %}Adding {{ new }} to {{ old }} improved its fit ({{ test.p }}).
    {% else %}There was no clear evidence that adding {{ new }} improved {{ old }} ({{ test.p }}).{% endif %}
  paper: |
    {% if verdict == "untested" %}The data were too few to test the addition of {{ added | listed }} to the base model.
    {% else %}Adding {{ added | listed }} {{ "improved" if verdict == "clear" else "did not clearly improve" }} the fit of the base model
    ({% if test.is_chi_squared %}χ² = {{ test.statistic }} on {{ df }}{% else %}F = {{ test.statistic }} on {{ df }} and
    {{ test.df_denominator | exact(4) }}{% endif %} df; {{ test.p }}).{% endif %}
  detail: "{% if added[3:] %}{{ added | length }} terms{% else %}{{ added | listed }}{% endif %}"
key:
  added_p: p for added value
caveats: |
  {% if joint %}The p-value on a term’s own row tests all its coefficients together.{% endif %}
  {% if interaction %}For a predictor that is also in an interaction, a coefficient holds only where its partner is
  zero or at its reference level; read {{ ref("effects") }} instead.{% endif %}
  {% if withheld %}For {{ withheld | listed }}, an interval or p-value is left out where too few
  {{ "patients" if is_clustered else noun("rows") }} contribute to the estimate.{% endif %}
term:
  missing: "{{ gap.n_missing }} ({{ gap.share }})"
  spread: "{{ part.mean }} ({{ part.sd }})"
  tested: "{% if test.p is defined_number %}{{ test.p }}{% endif %}"
  unadjusted: unadjusted
  adjusted: adjusted
  intercept: Intercept
  level: "{{ name }}: {{ own }}"
  log: log({{ name }})
  sqrt: √({{ name }})
  against: "{{ name }} ({{ own }} vs {{ reference }})"
  per: "{{ name }}, per {{ step }}"
  per_amount: "{{ name }}, {{ per }}"
  doubling: "{{ name }}, per doubling"
  curve: "{{ name }}, {% if spline %}spline{% else %}polynomial{% endif %}"
  see_curve: see {{ ref("effects") }}
  reference: reference
  setting: "{{ setting | join(', ') }}{% if outside %} †{% endif %}"
  within: "{{ name }} ({{ setting }})"
column:
  predictor: Predictor
  n_missing: Missing
  observed: Observed
  imputed: Imputed
  pooled: After imputation (n = {{ n }})
  complete_cases: Complete cases (n = {{ n_complete }})
  fmi: Missing information
  n_rows: '{{ noun("rows") | capitalize }}'
  n_events: Events
  unadjusted: Unadjusted {{ ratio_name }} ({{ level }} CI)
  adjusted: Adjusted {{ ratio_name }} ({{ level }} CI)
  term: Term
  setting: Predictors
  hazard_ratio: "{{ ratio_name | capitalize }} ({{ level }} CI)"
  odds_ratio: Odds ratio ({{ level }} CI)
  rate_ratio: Rate ratio ({{ level }} CI)
  risk_ratio: Risk ratio ({{ level }} CI)
axis:
  share: Share of values
  forest: "{% if ratio %}{{ ratio_name | capitalize }}{% else %}Difference in {{ words.text('unit.after_label', name=outcome | label, unit=outcome | difference_unit) }}{% endif %}"
  effect: "{% if ratio %}{{ ratio_name | capitalize }} against {{ origin }}{% else %}Mean {{ outcome | with_unit }}{% endif %}"
table:
  missing:
    caption: Missing values among the {{ n | counted("rows") }} analysed, and the values imputed for them.
    note: |
      {% if numbers %}A number is given as its mean (SD).{% endif %} {% if levels %}A category is given as the share of each level.{% endif %}
      Imputed values are those of all {{ found.copies }} imputed data sets together. {% if not all %}The other predictors were complete.{% endif %}
  complete-cases:
    caption: |
      {% if ratio %}{{ ratio_name | capitalize }}s{% else %}Coefficients{% endif %} ({{ level }} CI) after
      imputation{% if found.complete_cases %}, and in the complete cases alone{% endif %}.
    note: |
      The fraction of missing information is about the share of an estimate’s variance that is due to the missing values.
      {% if curved %}A spline has its overall test, and the largest fraction among its coefficients.{% endif %}
      {% if not found.complete_cases %}The same model could not be fitted to the complete cases (n = {{ n_complete }}).{% endif %}
  coefficients:
    caption: |
      {% if ratio %}{{ ratio_name | capitalize }}s for {{ outcome | label }}{% else %}Coefficients of the model for {{ outcome | with_unit }}{% endif %}{% if several %},
      each adjusted for the other terms{% endif %}.
    note: "{{ caveats }}"
  paired:
    caption: |
      {% if ratio %}{{ ratio_name | capitalize }}s for {{ outcome | label }}{% else %}Differences in mean {{ outcome | with_unit }}{% endif %},
      unadjusted and adjusted, in {{ model.n | counted("rows") }}.
    note: |
      An unadjusted estimate comes from a model of that predictor alone, and an adjusted one from the model of all the terms.
      {% if not model.layout.intercept %}None of these models has an intercept: a slope is that of a line through zero, and
      a category with no reference level is given as means, not differences.{% endif %}
      {% if model.imputation and model.imputation.n_incomplete and model.levels %}The counts are of observed values; the
      estimates use imputed ones too.{% endif %} {{ caveats }}
figure:
  imputed:
    caption: |
      Observed values (shaded) and the imputed values of all imputed data sets (outline). They may rightly differ, since the
      {{ noun("rows") }} with a missing value may differ from the others.
      {% if binned %}A histogram’s outermost bins include all values beyond them.{% endif %}
      {% if is_cut %}{{ ref("missing") }} has the predictors that are not drawn.{% endif %}
    alt: |
      Distributions of observed and imputed values.
      {% for gap in drawn %}{{ gap.column | label }}: {% if gap.observed.levels %}{% set first = gap.observed.levels | first %}{{ first }} makes up
      {{ gap.observed.levels[first] }} of those observed and {{ gap.imputed.levels[first] }} of those imputed.
      {% else %}mean {{ gap.observed.mean }} observed and {{ gap.imputed.mean }} imputed. {% endif %}{% endfor %}
  forest:
    caption: |
      {% if ratio %}{{ ratio_name | capitalize }}s for{% else %}Differences in mean{% endif %} {{ outcome | label }} with {{ level }}
      confidence intervals{% if paired %}, unadjusted (circles) and adjusted for the other terms (squares){% elif several %},
      each adjusted for the other terms{% endif %}.
      {% if per_unit %}A numeric predictor is per unit unless a step is named.{% endif %}
      {% if total != shown %}These are the first {{ shown }} of {{ total }}.{% endif %}
    alt: |
      Forest plot of {% if ratio %}{{ ratio_name }}s{% else %}differences{% endif %}.
      {% for row in rows %}{% if row.name %}{{ row.name }}: {% endif %}{% if row.series %}{{ row.series }} {% endif %}{{ row.shown }}. {% endfor %}
  effects:
    caption: |
      {% if ratio %}{{ ratio_name | capitalize }} for{% else %}Fitted mean of{% endif %} {{ outcome | label }} by {{ columns | listed }},
      with {{ level }} confidence intervals.
      {% if ratio and split %}Each group is compared with its own reference, so groups differ here only through the interaction.{% endif %}
      {% if held %}Predictors that a panel does not show are held at {{ held | listed }}.{% endif %}
      {% if not complete %}There are too many levels or terms to draw them all.{% endif %}
    alt: |
      {% for column, low, high in spans %}Across {{ column | label }}, the
      {% if ratio %}{{ ratio_name }}{% else %}fitted mean{% endif %} ranges from {{ low }} to {{ high if ratio else high | amount(outcome) }}. {% endfor %}
methods:
  imputation: |
    {% if n_dropped %}We excluded {{ n_dropped | counted("rows") }} with no value of {{ (["the outcome"] + required | map("label") | list) | join(" or ") }}.{% endif %}
    {% if not found.gaps %}No value of a predictor was missing in the {{ noun("rows") }} that the model was fitted to, so none was imputed there.
    {% else %}Missing values of the predictors were assumed to be missing at random, and were multiply imputed by chained
    equations{{ cite("white2011") }} ({{ found.copies }} data sets{% if iterations %}, {{ iterations }} iterations{% endif %}; seed {{ impute.seed | string }}).
    The imputation used {{ ((["the event indicator", "the Nelson–Aalen cumulative hazard"] if hazard else ["the outcome"] + with_outcome | map("label") | list) + ["all terms of the model"] + impute.using | map("label") | list) | listed }}.
    {% if matching %}We imputed {{ matching | listed }} by predictive mean matching with {{ donors }} donors.{% endif %}
    {% if logistic %}Values of {{ logistic | listed }} were drawn from logistic models.{% endif %}
    {% if compatible %}For {{ compatible | listed }} we used substantive-model-compatible imputation{{ cite("bartlett2015") }}{{ ", with the Cox model approximated by a Poisson model that had the cumulative hazard as its exposure" if hazard }}.{% endif %}
    {% if by %}Each subgroup was imputed separately.{% endif %}
    The model was fitted to each imputed data set, and estimates were pooled by Rubin’s rules{{ cite("rubin1987") }}. Pooled intervals and two-sided tests used the $t$
    distribution with Barnard–Rubin degrees of freedom{{ cite("barnard1999") }}{% if joint %}, and several coefficients were tested together by the pooled Wald test $D_1${{ cite("li1991a") }}{% endif %}.
    {% if corrected %}Small-sample corrections were made in each imputed data set, before pooling.{% endif %}
    {% if found.complete_cases %}A complete-case analysis was made for comparison.{% endif %}{% endif %}
  model: "{{ terms }} {{ comparisons }} {{ imputation }}"
  comparisons: |
    {% if unadjusted %}Unadjusted estimates came from a model of each predictor alone, fitted to the same {{ noun("rows") }}.
    {% if unpooled %}The unadjusted model of a predictor with no missing value was fitted once, without pooling.{% endif %}{% endif %}
    {% if method %}A base model of {{ base | listed }} was fitted to the same {{ noun("rows") }}, and we tested the addition of
    {{ added | listed }} by
    {% if method == "f" %}the F test{% elif method == "likelihood_ratio" %}the likelihood-ratio test
    {%- elif method == "penalised" %}Firth’s penalised likelihood-ratio test{% elif method == "quasi" %}the quasi-Poisson F test
    {%- elif method == "pooled" %}the pooled Wald test{% elif method == "classical_wald" %}the Wald test{% else %}the robust Wald test{% endif %}.{% endif %}
  terms: |
    {% for column, knots in splines %}For {{ column | label }} we used a restricted cubic spline{{ cite("harrell2015") }} with knots at
    {{ (knots[:-1] + [knots[-1] | amount(column)]) | listed }}. {% endfor %}
    {% for column, degree in powers %}For {{ column | label }} we used a polynomial of degree {{ degree }}. {% endfor %}
    {% if logs %}We took the natural logarithm of {{ logs | listed }}.{% endif %}
    {% if references %}The reference {% if references[1:] %}categories were{% else %}category was{% endif %}
    {% for column, level in reference_levels %}“{{ level }}” for {{ column | label }}{{ "." if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}{% endif %}
    {% if joint %}The coefficients of each term were tested jointly{% if several %}, with adjustment for all other terms except
    interactions that contain it{% endif %}.{% endif %}
  independence: |
    {% if n_patients is none %}{{ words.text("independent") }}
    {% elif words.rows_are_people %}No patient was included more than once. {{ words.text("independent") }}
    {% elif n_patients == n %}Each patient contributed one {{ noun("rows", 1) }}. {{ words.text("independent") }}
    {% else %}The {{ n | counted("rows") }} came from {{ n_patients }} patients, so standard errors were cluster-robust{{ cite("liang1986") }}, with
    patients as clusters.{% endif %}
  small_sample: |
    {% set units = "patients" if is_clustered else noun("rows") %}
    Robust tests and intervals that rested on effectively fewer than {{ fewest }} {{ units }} per coefficient were given a small-sample correction:
    {% if firth is defined and firth %}Satterthwaite’s degrees of freedom
    {%- else %}bias-reduced standard errors ({{ "CR2" if is_clustered else "HC2" }}){{ cite("bell2002") }}, with Satterthwaite’s degrees of
    freedom or, for several coefficients, the approximate Hotelling test (HTZ){{ cite("pustejovsky2018") }}{% endif %}.
    {% if corrected %}The small-sample correction applied to {{ corrected | listed }}{% if whole %}, and to the test of the whole model{% endif %}.
    {% elif whole %}The small-sample correction applied to the test of the whole model.
    {% elif not withheld %}No term of the model needed the small-sample correction.{% endif %}
    {% if withheld or whole_withheld %}The {{ units }} were too few even for a corrected test or interval, and none was given, for
    {{ withheld | listed }}{% if withheld and whole_withheld %}, and for {% endif %}{% if whole_withheld %}the whole model{% endif %}.{% endif %}
    {% if prediction_withheld %}No interval was given for a prediction that rested on too few {{ units }}.{% endif %}
finding:
  few_copies:
    title: Too few imputed data sets
    seen: The fraction of missing information reaches {{ fmi }}, and there are {{ copies }} imputed data sets.
    why: With fewer data sets than that percentage, another seed could change the intervals and p-values noticeably.
    fix: "Write `impute: {copies: 100}`."
  mostly_imputed:
    title: Most values of a predictor are imputed
    seen: '{% for gap in gaps %}Of the values of {{ gap.column | label }}, {{ gap.share }} are missing and were imputed. {% endfor %}'
    why: The results then rest heavily on the imputation model, and on the values being missing at random, which the data cannot show.
    fix: |
      Report the model without {{ gaps[0].column | label }} too. Under `impute:`, list in `using:` any columns that predict it well.
  coded_category:
    title: A predictor may hold codes for categories
    seen: |
      {% for column, codes in coded %}The only values of {{ column | label }} are {{ codes | listed }}, and it was fitted as
      a straight line. {% endfor %}
    why: If the numbers only name groups, an effect per unit means nothing, and changes with how the groups are numbered.
    fix: |
      Under `predictors:`, write `{column: {{ coded[0][0] }}, categorical: true}` for categories, or `categorical: false`
      for an amount.
  extrapolation:
    title: A prediction lies outside the data
    seen: |
      A prediction is made at {% for column, value in setting %}{{ column | label }} = {{ value | amount(column) }}, {% endfor %}
      {% if alone %}outside the range of the {{ noun("observations") }} studied.{% else %}a combination that lies farther from the centre of the
      data than any {{ noun("observations", 1) }} does.{% endif %}
      {% if further %}{{ further }} more {{ "lies" if further == 1 else "lie" }} outside the data too.{% endif %}
    why: The data cannot show whether the model holds there, and the interval does not allow for that doubt.
    fix: Keep the values under `predict:` to those of patients like the ones in the data.
  few_patients:
    title: Few patients for cluster-robust errors
    seen: The {{ n | counted("observations") }} come from only {{ n_patients }} patients.
    why: With fewer than about 30 patients, cluster-robust errors are imprecise, and intervals are only approximate.
    fix: |
      Check the result on one {{ noun("rows", 1) }} per patient, for example with `where: {visit: [1]}` under `data:`.
size_needed: |
  To develop a prediction model, the criteria of Riley and others ask for
  {% if repeated %}{{ needed }} patients{% else %}{{ needed | counted("patients") }}{% endif %}, and there are {{ n }}.
  {% if deciding == "overall_risk" %}That number is needed to estimate the overall risk within 5 percentage points.
  {% elif is_own %}That number rests on the model’s Cox–Snell R², which is {{ r_squared }} when adjusted for optimism.
  {% else %}The model’s R² is not positive when adjusted for optimism, so that number rests on their default, 15% of the
  largest possible R².{% endif %}
