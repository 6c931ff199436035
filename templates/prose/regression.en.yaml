title: Linear regression of {{ outcome | label }}{% if columns %} on {{ columns | listed }}{% endif %}
compared: "{{ words.text('axis.forest') }} for {{ name }}{% if per_unit %}, per unit{% endif %}"
lead:
  constant: In all {{ result.n | counted("observations") }} {{ outcome | label }} was {{ value | exact | amount(outcome) }}, so there was no variation to explain.
  single: |
    {% if direction == "unclear" %}{% if not exact %}There was no clear evidence that {{ outcome | label }} was associated with {{ contrast.feature.column | label }}.{% endif %}
    {% elif not contrast.groups %}{{ outcome | label | capitalize }} was {{ "positively" if direction == "higher" else "negatively" }} associated with
    {{ contrast.feature.column | label }}{% if not intercept %}, in a model without an intercept{% endif %}.
    {% endif %}{{ effect }} {{ share }}
  model: |
    {% if exact %}
    {% elif result.f_test.p is not defined_number %}{% if errors == "cluster" %}There were too few patients
    {% else %}Too few {{ noun("observations") }} varied about the fit{% endif %} for a robust test of the model as a whole.
    {% elif not intercept %}The model had no intercept, so it was tested against one that always predicts zero ({{ result.f_test.p }}).
    {% elif not several %}There was {% if clear %}an{% else %}no clear evidence of an{% endif %} association between
    {{ outcome | label }} and {{ only }} ({{ result.f_test.p }}).
    {% elif are_many %}In the multivariable model, {% if count == result.terms | length %}all{% else %}{{
    count }} of the{% endif %} {{ result.terms | length }} terms
    were associated with {{ outcome | label }}.
    {% elif clear %}In the multivariable model, {{ clear | listed }} {{ "were" if clear[1:] else "showed an association" }} {{ "associated " if clear[1:] }}with {{ outcome | label }}.
    {% else %}No single term was clearly associated with {{ outcome | label }} after adjustment for the others (all terms
    together, {{ result.f_test.p }}).
    {% endif %}{{ effect }} {{ share }}
  chosen: "{{ headline }} {{ share }}"
  contrast: |
    {% set column = contrast.feature.column %}{% set levels = contrast.groups %}
    {% if levels %}The {% if several %}adjusted {% endif %}difference in mean {{ outcome | label }}
    {{ words.text("contrasted", contrast=contrast) }} was
    {% elif several %}The adjusted slope for {{ column | label }} was
    {% elif tested %}The slope of {{ outcome | label }} on {{ column | label }} was
    {% else %}The slope was{% endif %}
    {% if exact %}{{ contrast.value.estimate | exact(6) | difference(outcome) }}{% else %}{{ contrast.value | point | difference(outcome) }}{% endif %}
    {%- if contrast.feature.kind == "log" %} per doubling{% elif not levels %} {{ contrast.step | per(column) }}{% endif %}
    {%- if contrast.df is not defined_number %} (too few independent {{ noun("observations") }} for an interval or a test)
    {%- elif not exact %} ({{ level }} CI {{ contrast.value | bounds }}{% if tested %}; {{ contrast.p }}{% endif %}){% endif %}.
  gap: |
    {{ "Adjusted mean" if several else "Mean" }} {{ outcome | label }} was {{ size | point | difference(outcome) }} {{ direction }}
    ({{ level }} CI {{ size | bounds }}{% if tested %}; {{ contrast.p }}{% endif %})
    {% if contrast.is_presence %}with {{ contrast.feature.column | label }} than without{% else %}{{ words.text("contrasted", contrast=contrast) }}{% endif %}.
  share: |
    {% if exact %}The model fitted all {{ result.n | counted("observations") }} exactly.
    {% else %}The {% if straight %}line{% else %}model{% endif %} accounted for {{ result.r_squared | percent }} of the
    variation{% if not intercept %} about zero{% endif %} in these {{ result.n | counted("observations") }}.{% endif %}
key:
  contrast: "{% if straight and contrast.step == 1 %}Slope{% if contrast.feature.column | unit %} {{ 1 | per(contrast.feature.column) }}{% endif %}{% else %}{{ contrast.label }}{% endif %}"
  r_squared: "{% if intercept %}R²{% else %}Uncentred R²{% endif %}"
  adjusted: "{% if result.is_constant %}undefined{% else %}adjusted {{ result.adj_r_squared }}{% endif %}"
  sigma: Residual SD{% if weights %} at weight 1{% endif %}
  n: '{{ noun("observations") | capitalize }}'
  patients: "{% if result.n_patients and not words.rows_are_people %}from {{ result.n_patients }} patients{% endif %}"
section:
  predicted: Predictions
  checks: Checks of the model
  variance: Analysis of variance
equation: |
  {% if (column | label, outcome | label) == ("x", "y") %}The{% else %}With $x$ for {{ column | with_unit }} and $y$ for
  {{ outcome | with_unit }}, the{% endif %} fitted line is

  $$\hat{y} = {% if height %}{{ height[0] | exact(places) }} {{ sign }} {{ slope | abs | exact(places) }}
  {% else %}{{ slope | exact(places) }}{% endif %}\,x$$
drawn: |
  {% if cloud.spread is not none %}{% if cloud.x | length %}No single {{ noun("observations", 1) }} is shown: squares are means of bins of {{ noun("observations") }}, and
  bars reach one standard deviation.{% else %}No single {{ noun("observations", 1) }} is shown, and there are too few to summarise.{% endif %}
  {% elif cloud.thinned %}A sample of the {{ result.n | counted("observations") }} is drawn, with the outlying ones added; the statistics use every {{ noun("observations", 1) }}.
  {% endif %}
curve:
  individual: "{{ level }} prediction limit"
  cook: Cook’s distance 1
  row: line {{ line | string }}
axis:
  fitted: "{{ words.text('unit.after_label', name='Fitted value', unit=outcome | unit) }}"
  residual: "{% if weights %}Weighted residual{% else %}{{ words.text('unit.after_label', name='Residual', unit=outcome | difference_unit) }}{% endif %}"
  normal: Normal quantile
  standardised: Standardised residual
  scale: √|standardised residual|
  leverage: Leverage
panel:
  residual: Residuals
  normal: Normal Q–Q
  scale: Scale
  influence: Influence
figure:
  scatter:
    caption: |
      The fitted {% if straight %}line{% else %}curve{% endif %} of {{ outcome | label }} on {{ scatter.column | label }}.
      {% if not exact %}The shading is the {{ level }} confidence band for the mean{% if scatter.individual %}, and the
      dashed lines are the {{ level }} prediction limits for one new {{ noun("observations", 1) }}{% endif %}.{% endif %} {{ drawn }}
    alt: |
      Scatter plot of {{ outcome | label }} against {{ scatter.column | label }} in {{ result.n | counted("observations") }}. The fitted mean runs
      from {{ ends[0][1] | amount(outcome) }} at {{ ends[0][0] | amount(scatter.column) }}
      to {{ ends[1][1] | amount(outcome) }} at {{ ends[1][0] | amount(scatter.column) }}.
  residuals:
    caption: |
      Residual plots{% if pooled %} of the first imputed data set{% endif %}. Where the model holds, (a) shows no pattern, (b) follows the diagonal{% if detail.clouds.influence %},
      (c) is level, and (d) has no point far out in a right-hand corner{% else %} and (c) is level{% endif %}. {{ drawn }}
    alt: |
      Residuals against fitted values and against normal quantiles, and their size against fitted values{% if
      detail.clouds.influence %} and leverage{% endif %}. {% if pooled %}The{% else %}Their standard deviation is {{ result.sigma | difference(outcome) }}, and the{% endif %} largest
      Cook’s distance is {{ checks.max_cooks_distance }}.
checks: |
  {% if pooled %}These checks are of the first imputed data set. Imputed values tend to agree with the model, so they can hide a fault.

  {% endif %}
  {% if detail.curvature != "untested" %}
  - **Shape.** {% if detail.curvature == "none" %}The residuals show no clear curve that the model has missed
    {% elif detail.curvature == "slight" %}The residuals curve, but by only {{ detail.curved_share | percent }} of their variation
    {% elif detail.curvature == "some" %}There is some sign of a curve that the model has missed
    {% else %}The residuals follow a curve that the model has missed{% endif %}{% if errors == "classical" %} (RESET,
    {{ checks.reset.p }}){% endif %}.
  {% endif %}{% if errors == "cluster" %}
  - **Shape and equal variance.** Their tests take {{ noun("observations") }} as independent, so they are not reported. Judge both from the residual plots.
  {% elif errors == "hc3" %}
  - **Shape.** RESET takes the variance to be equal, so it is not reported. Judge the shape from the residual plots.
  {% endif %}{% if detail.variance != "untested" %}
  - **Equal variance.** {% if detail.variance == "none" %}The spread of the residuals shows no clear change with the predictors
    {% elif detail.variance == "slight" %}The spread of the residuals changes with the predictors, but only slightly
    {% elif detail.variance == "some" %}There is some sign that the spread of the residuals changes with the predictors
    {% else %}The spread of the residuals changes with the predictors{% endif %} (Breusch–Pagan, {{ checks.breusch_pagan.p }}).
    {% if detail.variance in ("some", "clear") and errors != "classical" %}The robust confidence intervals allow for this, but
    limits for an individual do not.{% endif %}
  {% endif %}
  - **Normality.** {% if detail.shape == "untested" %}These {{ result.n }} residuals say little about the distribution of the errors, so
    normality remains an assumption.
    {% else %}The residuals {{ {"normal": "show no marked departure from a normal distribution", "right": "are skewed to the right", "left": "are skewed to the left", "heavy": "have heavier tails than a normal distribution", "light": "have lighter tails than a normal distribution"}[detail.shape] }}
    (skewness {{ checks.skewness | fixed(2) }}, excess kurtosis {{ checks.excess_kurtosis | fixed(2) }}).
    {% if detail.shape != "normal" %}That matters most for limits for an individual.{% endif %}{% endif %}
  - **Influence.** The largest Cook’s distance is {{ checks.max_cooks_distance | digits(2) }}{% if detail.influence == "large" %}, for the {{ noun("observations", 1) }}
    at line {{ detail.line | string }}: leaving it out would shift the coefficients noticeably.
    {% elif detail.influence == "few_rows" %}: with so few {{ noun("observations") }} to spare, one of them can shift the fit.
    {% else %}, so no one {{ noun("observations", 1) }} dominates the fit{% if detail.n_pinned %} of the others{% endif %}.{% endif %}
    {% if detail.n_pinned %}The model is bound to pass through {{ detail.n_pinned }} of the {{ noun("observations") }}, as it is for the only {{ noun("observations", 1) }}
    of a level, and cannot be checked there.{% endif %}
  {% if worst is not none %}
  - **Overlap of predictors.** {% if worst.collinearity == "little" %}The terms overlap little ({{ ref("inflation") }}).
    {% else %}The term that overlaps most with the others is {{ inflated }}, whose interval is {{ worst.widening }} times as wide as
    it would be if they were unrelated{% if worst.collinearity == "heavy" %}, so its own coefficient is hard to pin down{% endif %}.{% endif %}
  {% endif %}
cell:
  regression: Regression
  residual: Residual
  total: Total{% if not intercept %} (uncentred){% endif %}
column:
  mean: Mean ({{ level }} CI)
  individual: "{{ level }} prediction interval"
  source: Source
  df: df
  squares: Sum of squares
  mean_square: Mean square
  f: F
  inflation: Variance inflation
  widening: Widening of the interval
table:
  predictions:
    caption: Predicted {{ outcome | with_unit }}.
    note: |
      The confidence interval is for the mean at these values, and the prediction interval for one new
      {{ noun("observations", 1) }}{% if weights %} of weight 1{% endif %}. {{ outside }}
  anova:
    caption: Analysis of variance of {{ outcome | label }}.
    note: |
      {% if several %}Each term’s sum of squares is what it adds to the other terms, apart from interactions that contain
      it (type II), so they need not add up.{% endif %}
      {% if errors != "classical" %}F is based on Wald’s statistic from the robust covariance, and is not a ratio of mean squares.{% endif %}
  inflation:
    caption: Variance inflation of each term{% if pooled %}, in the first imputed data set{% endif %}.
    note: |
      For a term of several coefficients the factor is the generalised one, and the widening is its root of order 2 × df.
      Numeric predictors are centred within interactions.
methods:
  regression: |
    We fitted a linear regression of {{ outcome | label }} on {{ names | listed }} by {% if weights %}weighted least squares,
    with {{ weights | label }} as precision weights{% else %}ordinary least squares{% endif %}{% if not intercept %}, without
    an intercept (R² was therefore uncentred){% endif %}.
    {% if result.n_dropped and not impute %}{{ noun("observations") | capitalize }} with a missing value were excluded.{% endif %}
    {% if result.n_zero_weight %}{{ noun("observations") | capitalize }} of weight zero ({{ result.n_zero_weight }}) were excluded.{% endif %}
    {{ terms }} {{ independence }}
    {% if errors == "hc3" %}Standard errors were heteroscedasticity-consistent (HC3){{ cite("mackinnon1985") }}.
    {% elif errors == "cluster" %}The cluster-robust standard errors had the small-sample correction HC1{% if asked_hc3 %} and took the place of HC3,
    since they too allow for unequal variance{% endif %}.{% endif %}
    {% if not exact %}{% if pooled %}R² was pooled on Fisher’s $z$ scale{{ cite("harel2009") }}, and the residual variance was averaged over the imputed data sets.
    {% else %}Two-sided tests and {{ level }} confidence intervals used the $t$ distribution with
    {{ result.df_tests }} {% if result.df_tests == 1 %}degree{% else %}degrees{% endif %} of freedom{% if small_sample %}, unless corrected for a small sample{% endif %}.{% endif %}
    {{ small_sample }} The model was checked{% if pooled %} in the first imputed data set,{% endif %} with residual plots
    {%- if errors != "cluster" %}, the studentised Breusch–Pagan test{{ cite("koenker1981") }}{% endif %}
    {%- if errors == "classical" %}, Ramsey’s RESET{{ cite("ramsey1969") }}{% endif %} and Cook’s distance{{ cite("cook1977") }}.{% endif %}
f_test: F({{ df }}, {{ test.df_denominator | exact(3) if test.small_sample or pooled else result.df_tests | string }}) = {{ test.statistic }}
results:
  exact: "{{ lead }}"
  fitted: |
    The linear regression of {{ outcome | label }} on {{ words.text("predictors") }} included
    {{ result.n | counted("observations") }}{% if result.n_patients and not words.rows_are_people %} from {{ result.n_patients }} patients{% endif %}
    {{- words.text("excluded", n_dropped=result.n_dropped, imputing=impute) }}.
    {% if quoted[1:] %}The {{ "adjusted " if several }}difference in mean {{ outcome | label }} was {{ words.text("quoted", quoted=quoted) }}.
    {% else %}{{ effect }}{% endif %}
    {% if tests and several %}{{ "Overall tests" if tests[1:] else "The overall test" }} gave {% for name, test in tests %}{{ words.text("f_test", df=test.df, test=test) }}, {{ test.p }} for {{ name }}{{ "." if loop.last else ";" }} {% endfor %}{% endif %}
    {{ added_value }}
    The {% if not intercept %}uncentred {% endif %}R² was {{ result.r_squared }} (adjusted {{ result.adj_r_squared }}{% if
    result.f_test.p is defined_number %}; {{ words.text("f_test", df=slopes, test=result.f_test) }},
    {{ result.f_test.p }}{% endif %}), and the residual standard deviation was {{ result.sigma | difference(outcome) }}.
    {{ imputed }}
finding:
  unequal_variance:
    title: The variance is unequal
    seen: The spread of the residuals{% if pooled %} of the first imputed data set{% endif %} changes with the predictors (Breusch–Pagan, {{ test.p }}).
    why: The usual standard errors assume one variance, so the intervals and p-values may be off.
    fix: "Add `standard_errors: hc3`."
  curvature:
    title: The model misses a curve
    seen: The residuals{% if pooled %} of the first imputed data set{% endif %} bend across the fitted values{% if test %} (RESET, {{ test.p }}){% endif %}.
    why: Predictions are then too high in one part of the range and too low in another.
    fix: |
      {% if not intercept %}Try `intercept: true`.
      {% elif column %}Let a predictor bend, for example with `{column: {{ column }}, spline: 4}`.
      {% else %}Under `predictors:`, add an `interaction` or more knots.{% endif %}
  influential_row:
    title: One {{ noun("observations", 1) }} has a large influence
    seen: The {{ noun("observations", 1) }} at line {{ line | string }} of the data has a Cook’s distance of {{ distance | digits(2) }}{% if pooled %} in the first imputed data set{% endif %}.
    why: The coefficients would shift noticeably without it, so the result rests on that {{ noun("observations", 1) }} being right.
    fix: |
      Check the {{ noun("observations", 1) }} against its source, and report the fit without it too, by limiting the range with `where:` under `data:`.
  collinearity:
    title: Predictors overlap heavily
    seen: The variance inflation factor is above 10 for {{ columns | map("label") | listed }}{% if pooled %} in the first imputed data set{% endif %}.
    why: The data can hardly tell such predictors apart, so their coefficients are unstable, though predictions are not.
    fix: Under `predictors:`, keep one of those that measure the same thing.
  few_rows:
    title: Few {{ noun("observations") }} for so many coefficients
    seen: "{{ slopes }} slopes are estimated from {{ n | counted('observations') }}, fewer than five {{ noun('observations') }} for each."
    why: R² then flatters the model, and predictions will be worse in new data.
    fix: Shorten `predictors:`, choosing by prior knowledge rather than by p-values.
  exact_fit:
    title: "{% if constant %}The outcome never varies{% else %}The fit is exact{% endif %}"
    seen: |
      {% if constant %}Every {{ noun("observations", 1) }} has the same {{ outcome | label }}.{% else %}The predictors give {{ outcome | label }} without
      error in every {{ noun("observations", 1) }}.{% endif %}
    why: With no residual variation there are no tests, and the intervals have no width.
    fix: Check that `outcome:` names a measured column{% if not constant %}, not one computed from the predictors{% endif %}.
