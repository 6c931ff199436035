# The performance of predicted risks, shared by every model. `performance` is the one spoken of, and `o` its optimism.
title: Validation of {{ spec.probability | label }}
lead: |
  As a prediction of {{ words.text("the_outcome") }}, {{ spec.probability | label }} had an AUC of
  {{ r.auc }}. {{ verdict }}
verdict: |
  {% set slope, bias, spread = performance.calibration_slope, performance.intercept_verdict, performance.slope_verdict %}
  The predicted risks averaged {{ performance.mean_risk }}, against {% if performance.is_case_control %}a stated prevalence of
  {{ performance.prevalence }}{% else %}{{ performance.prevalence }} observed{% endif %}{% if bias == "too_high" %},
  so they were too high on the whole{% elif bias == "too_low" %}, so they were too low on the whole{% endif %}.
  {% if slope %}The calibration slope was {{ slope }}{% if spread == "reversed" %}: the observed risk fell as the predicted risk rose.
  {% elif spread == "too_extreme" %}: the predictions were too extreme.
  {% elif spread == "too_moderate" %}: the predictions were too close together.
  {% else %}, where 1 is ideal.{% endif %}
  {% elif performance.obstacle == "certain" %}The calibration intercept and slope are undefined, because a probability of
  exactly 0 or 1 has no logit.
  {% elif performance.obstacle == "constant" %}There is no calibration slope, because every {{ noun("rows", 1) }} has the same prediction.
  {% else %}There is no finite calibration slope, because the two groups’ predictions do not overlap.{% endif %}
key:
  auc: AUC
  intercept: Calibration intercept
  slope: Calibration slope
  brier: Brier score
brier_detail: "{{ performance.null_brier }} with one risk for all"
equation:
  spline: |
    A spline’s coefficients mean nothing one by one. With knots $k_1, \dots, k_m$, and $c_j = (x - k_j)^3$ above
    knot $j$ and 0 below it, the term marked with $j$ primes is

    $$\frac{c_j - a_j c_{m-1} + (a_j - 1)\, c_m}{(k_m - k_1)^2}$$

    where $a_j = (k_m - k_j)/(k_m - k_{m-1})$.
    {% for column, knots in splines %}The knots of {{ column | label }} are {{ (knots[:-1] + [knots[-1] | amount(column)]) | listed }}. {% endfor %}
measure:
  auc: AUC
  brier: Brier score
  null_brier: Brier score with one risk for all
  mean_risk: Mean predicted risk
  prevalence: Observed proportion
  stated_prevalence: Stated prevalence
  benefit_at: Net benefit at {{ words.text("threshold", value=value) }}
  intercept: Calibration intercept
  slope: Calibration slope
threshold: "{{ (100 * value) | exact(10) }}%"
column:
  apparent: Apparent
  optimism: Optimism
  corrected: Corrected
  threshold: Threshold
  model: Model
  treat_all: Treat all
  gain: Gain
  update: Update
  intercept_only: New intercept
  with_slope: New intercept and slope
  new_intercept: Intercept, $a$
  new_slope: Slope, $b$
axis:
  predicted: Predicted risk
  observed: Observed proportion
  threshold: Threshold probability
  net_benefit: Net benefit
panel:
  calibration: Calibration
curve:
  ideal: Ideal
  model: Model
  treat_all: Treat all
  treat_none: Treat none
decision: |
  {% if validated %}In the validation data, acting{% else %}In these data, acting{% endif %} on the predicted risks
  {% if useful %}has a higher net benefit than treating all or none at thresholds from
  {{ useful[0] | percent(0) }} to {{ useful[1] | percent(0) }}
  {% else %}has no range of thresholds over which its net benefit exceeds that of treating all or none{% endif %}
  ({{ ref("decision") }}). Net benefit holds only where {{ words.text("the_outcome") }} is as common as {{ "the stated prevalence, to which it is weighted" if sets[last].is_case_control else "it is here" }}
  ({{ sets[last].prevalence }}).
updating: |
  To recalibrate a predicted risk $p$ to the validation data, put it through this equation, with $a$ and $b$ from
  {{ ref("recalibration") }}:

  $$\log\frac{p_{\text{new} } }{1-p_{\text{new} } } = a + b\,\log\frac{p}{1-p}$$

  A new intercept makes the risks right on average{{ " at the stated prevalence" if performance.is_case_control }}.
  {% if not performance.recalibration.with_slope %}No new slope is given, because these data give no finite, positive one.
  {% elif performance.slope_verdict %}The calibration slope differs clearly from 1, so the new slope is needed too.
  {% else %}The calibration slope does not differ clearly from 1, so a new slope may only add noise.{% endif %}
  An update is fitted to these data, so they cannot also test it: **an updated model needs validating afresh**, in other patients.
corrected: |
  Refitting the model in {{ o.resamples }} bootstrap resamples puts the AUC to expect in new patients from the same
  population at {{ o.auc.corrected }} ({{ ref("optimism") }}).
  {% if o.overfitting == "unknown" %}The calibration slope cannot be corrected, because too many of
  the refitted models have no finite slope.
  {% elif o.overfitting in ("slight", "marked") %}The corrected calibration slope of {{ o.calibration_slope.corrected }}
  suggests that the predictions will prove {% if o.overfitting == "slight" %}a little {% endif %}too extreme.
  {% else %}The corrected calibration slope is {{ o.calibration_slope.corrected }}, where 1 is ideal.{% endif %}
table:
  optimism:
    caption: Performance corrected for optimism by the bootstrap.
    note: |
      Corrected is apparent less optimism.
      {% if o.n_separated %}Resamples that were separated, and refitted by Firth’s method: {{ o.n_separated }}.{% endif %}
      {% if o.n_reduced %}Resamples that lacked a level or value, and were refitted without its coefficient: {{ o.n_reduced }}.{% endif %}
      {% if o.n_left_out %}Resamples that held only one outcome, and were left out:
      {{ o.n_left_out }}.{% endif %}
  performance:
    caption: Performance in {{ performance.n | counted("rows") }}, {{ performance.n_positive }} of them with {{ words.text("the_outcome") }}.
    note: |
      A lower Brier score is better. The ideal calibration intercept is 0, and the ideal slope 1.
      {% if performance.horizon %}Estimates are weighted to allow for the {{ performance.horizon.n_censored }} censored earlier.{% endif %}
      {% if performance.is_case_control %}Cases and controls are weighted to the stated prevalence.{% endif %}
  recalibration:
    caption: Recalibration of the predicted logit to the validation data.
  net-benefit:
    caption: Net benefit of treating where the predicted risk is at least the threshold.
    note: In true positives per {{ noun("rows", 1) }}. The gain is over the better of treating all and treating none, whose net benefit is 0.
figure:
  roc:
    caption: |
      ROC curve of the predicted risks{% if apparent %}, in the data that the model was fitted to{% endif %}.
      {% if bases %}The base model is drawn beside the full one.{% endif %} The diagonal is chance.
    alt: |
      {% for name, set in sets.items() %}{% if name %}{{ name }}: {% endif %}ROC curve with an AUC of {{ set.auc | point }}{% if bases %}, against
      {{ bases[name].auc | point }} for the base model{% endif %}. {% endfor %}
  calibration:
    caption: |
      Observed proportion of {{ words.text("the_outcome") }} against predicted risk{% if apparent %}, in the data
      that the model was fitted to{% endif %}. Points are groups of {{ noun("rows") }} with similar predictions.
      {% if true in smoothed %}The smooth curve has its {{ level }} pointwise confidence band.{% endif %}
      {% if sets[last].horizon %}Proportions are weighted for censoring.{% endif %}
      {% if sets[last].is_case_control %}Proportions are those to expect at the stated prevalence.{% endif %}
      {% if pooled %}Where predictors were imputed, the points take all the imputed data sets together{% if true in smoothed %} and the curve is pooled{% endif %}.{% endif %}
      {% if barred %}Bars are {{ level }} confidence intervals, drawn where the data cannot support a smooth curve.{% endif %}
    alt: |
      {% for name, set in sets.items() %}{% set g = set.calibration_groups %}{% if name %}{{ name }}: {% endif %}Calibration plot.
      In the lowest group, {{ g.x[0] | percent }} is predicted and {{ g.estimate[0] | percent }} observed; in the
      highest, {{ g.x[-1] | percent }} and {{ g.estimate[-1] | percent }}. {% endfor %}
  decision:
    caption: |
      Decision curve{% if apparent %}, in the data that the model was fitted to{% endif %}: the net
      benefit of treating those whose predicted risk reaches a threshold, beside treating all and treating none.
      {% if bases %}The base model is drawn beside the full one.{% endif %}
    alt: |
      Net benefit against the threshold, starting from {{ sets[last].prevalence | digits(2) }}.
      {% if useful %}The model lies above both other strategies from {{ useful[0] | percent(0) }}
      to {{ useful[1] | percent(0) }}.{% else %}The model does not stay above both other strategies anywhere.{% endif %}
methods:
  validation: |
    To validate {{ spec.probability | label }}, we compared it with the observed outcome, {{ words.text("the_outcome") }}{% if not groups.is_condition %} or
    “{{ groups.negative }}”{% endif %}{% if r.n_dropped %}, in the {{ noun("rows") }} with no missing value{% endif %}.
    {% if r.horizon %}{{ words.text("horizon.methods") }} The observed risk was the {{ "Aalen–Johansen" if spec.competing else "Kaplan–Meier" }} estimate{{ cite("aalen1978" if spec.competing else "kaplan1958") }}, with a log-log interval.
    {{ words.text("horizon.over_time") if r.over_time }}{% endif %}
    {{ independence }}
    {{ judging }} {{ recalibration }} {{ weighting }} {{ updating }} Confidence intervals were at the {{ level }} level.
  discrimination: |
    Discrimination was measured by the area under the ROC curve (AUC), with an interval on the logit scale from
    {% if performance.horizon %}{{ words.text("horizon.error") }}{% elif performance.is_clustered %}a bootstrap of whole patients{% else %}DeLong’s standard error{{ cite("delong1988") }}{% endif %}{% if performance.has_small_group %},
    widened to Newcombe’s score interval{{ cite("newcombe2006") }} where that reached further{% endif %}.
    {% if performance.auc.is_widened %}{{ words.text("few_misranked") }}{% endif %}
  judging: |
    {{ words.text("methods.discrimination", performance=performance) }}
    Overall accuracy was measured by the Brier score{{ cite("brier1950") }}.
    {% if performance.calibration_curve %}The calibration curve was estimated by logistic regression of the outcome on a restricted cubic
    spline of the predicted logit.{% endif %}
    {% if decision %}Net benefit was assessed by decision curve analysis{{ cite("vickers2006") }}.{% endif %}
  bootstrap: |
    For internal validation, optimism was estimated by refitting the model in {{ spec.resampling.bootstrap }} bootstrap resamples
    {% if by_patient %}of whole patients{% endif %} (seed {{ spec.resampling.seed | string }}) and evaluating each refit in the original data{{ cite("harrell1996") }}.
    {% if pooled %}The resamples were shared equally among the imputed data sets, each refit was evaluated in its own data set, and
    optimism was averaged over them all{{ cite("musoro2014") }}; the imputation itself was not repeated.{% endif %}
    The model’s terms{{ " and knots" if knots }} were held fixed in the bootstrap, so any earlier selection of predictors was not corrected for.
  recalibration: |
    The calibration slope was the coefficient of the predicted logit in a logistic regression of the outcome, and the
    calibration intercept was the intercept with that slope held at 1{{ cite("vancalster2019") }}; both were given Wald intervals{{ ", from sandwich errors that took the weights as known" if spec.horizon is defined and spec.horizon }}.
  updating: |
    {% if performance.recalibration %}Recalibrated equations were derived from the calibration regressions, and were not themselves validated.{% endif %}
  weighting: |
    {% if spec.prevalence %}For the Brier score, the mean risk, calibration and net benefit, cases and controls were weighted
    to a prevalence of {{ words.text("threshold", value=spec.prevalence) }}, which was taken as known.
    {% if calibrated %}The calibration intercept therefore shows only whether the risks agree with that prevalence; the AUC and
    the calibration slope do not depend on it.{% endif %}{% endif %}
  pooling: |
    {% if own.copies != 1 or (other and other.copies != 1) %}Over the imputed data sets, we pooled AUCs on the logit scale by Rubin’s rules{{ cite("rubin1987") }},
    and averaged Brier scores and net benefits{{ cite("wood2015") }}.
    {% if own.copies != 1 %}Apparent performance was that of the model fitted to each data set.{% endif %}
    {% if other and other.copies != 1 %}Calibration intercepts, slopes and curves{% else %}Calibration curves{% endif %} were pooled by Rubin’s rules, and ROC and
    decision curves were drawn from all the imputed data sets stacked together.{% endif %}
figures: |
  the AUC was {{ performance.auc }} and the Brier score {{ performance.brier }}.
  {% if performance.is_case_control %}At a prevalence of {{ performance.prevalence }}, the{% else %}The{% endif %} mean predicted risk was
  {{ performance.mean_risk }}{% if performance.calibration_intercept %} and the calibration intercept
  {{ performance.calibration_intercept }}{% endif %}{% if performance.calibration_slope %}; the calibration slope was
  {{ performance.calibration_slope }}{% endif %}.
paper: |
  {% set source %}{% if r.is_clustered %} from {{ r.n_patients }} patients{% endif %}{% endset %}
  The validation of {{ spec.probability | label }} included {{ r.n | counted("patients") }}{{ source }}
  {%- if not r.horizon %}, {{ r.n_positive }} ({{ r.positive_share }}) with {% if groups.is_condition %}{{ groups.positive }}{% else %}the outcome (“{{ groups.positive }}”){% endif %}{% endif %}
  {{- words.text("excluded", n_dropped=r.n_dropped, imputing=false) }}.
  {% if r.horizon %}{{ words.text("horizon.counts", counts=r.horizon) }} The observed risk was {{ r.observed_risk }}.{% endif %}
  For {{ spec.probability | label }}, {{ figures }}
section:
  updating: Updating the model
  ranking: Do the risks put {{ noun("patients") }} in the right order?
  agreement: Are the risks the right size?
  usefulness: Would acting on them help?
lesson:
  ranking: |
    {% if performance.horizon %}
    Pair every case with every non-case, and give each pair the product of their two weights for censoring. The area under the ROC
    curve, {{ performance.auc | point }}, is the weighted share of pairs in which the case has the higher predicted risk, a tie counting as half.
    {% else %}
    Pair every {{ noun("rows", 1) }} that has {{ words.text("the_outcome") }} with every {{ noun("rows", 1) }} that has “{{ groups.negative }}”. That makes
    {{ performance.n_positive }} × {{ n_negative }} = {{ pairs }} pairs. The area under the ROC curve is the share of pairs in
    which the first has the higher predicted risk, a tie counting as half:

    $$\text{AUC} = {% if performance.copies == 1 %}\frac{ {{ concordant | exact }} }{ {{ pairs }} } = {% endif %}{{ performance.auc | point }}$$

    {% endif %}
    {% if performance.copies != 1 %}Here the pairs are counted in each imputed data set, and the AUCs are pooled.{% endif %}
    A coin scores 0.5. The AUC looks only at the order, so halving every risk would leave it as it is.
  agreement: |
    Risks are **calibrated** when they come true as often as they say. In the group with the highest predictions, the
    mean risk is {{ predicted | percent }} and the observed proportion is {{ observed | percent }}. A calibration plot makes
    this comparison at every level of risk.

    The Brier score judges order and size at once. It is the mean squared gap between the outcome $y$, as 0 or 1, and
    the risk $p$:

    $$\text{Brier} = \frac{1}{n}\sum (y_i - p_i)^2 = {{ performance.brier }}$$

    Giving every {{ noun("rows", 1) }} the overall proportion, {{ performance.prevalence }}, would score {{ performance.null_brier }}. Lower is better.
    {% if performance.horizon %}Here and below, cases and non-cases count with their weights for censoring, so the numbers are estimates and not observed counts.{% endif %}
    {% if performance.is_case_control %}Here and below, cases and controls count with the weights that give the stated prevalence.{% endif %}
    {% if performance.copies != 1 %}Here and below, the numbers are averages over the imputed data sets.{% endif %}
  usefulness: |
    Someone who treats from a risk of $t = {{ point.threshold }}$ upwards is saying that a needless treatment costs
    $t/(1-t) = {{ point.threshold / (1 - point.threshold) }}$ of what a needed one gains. **Net benefit** counts the
    true positives ({{ point.tp }}) and takes the false positives ({{ point.fp }}) off at that rate:

    $$\frac{ {{ point.tp }} }{ {{ performance.n }} } - \frac{ {{ point.fp }} }{ {{ performance.n }} } \times {{ point.threshold / (1 - point.threshold) }} = {{ point.model }}$$

    Treating everybody gives {{ point.treat_all }} and treating nobody gives 0, so at this threshold the predictions do
    {% if point.is_useful %}better than either{% else %}no better than the better of the two{% endif %}.
finding:
  area_below_half:
    title: The risks point the wrong way
    seen: The AUC is {{ performance.auc }}, which is below 0.5.
    why: '{{ noun("patients") | capitalize }} with the outcome tend to get the lower risks, as happens when the two groups have been swapped.'
    fix: Check that `positive:` names the outcome whose probability is predicted, and that the data code it that way.
  certain_risk:
    title: Some probabilities are exactly 0 or 1
    seen: "{{ performance.n_certain }} of the {{ performance.n }} probabilities {{ 'is' if performance.n_certain == 1 else 'are' }} exactly 0 or 1."
    why: Such a value has no logit, so the calibration intercept and slope cannot be computed. Rounding is the usual cause.
    fix: Point `probability:` at a column of unrounded values.
  miscalibration:
    title: The risks are miscalibrated
    seen: |
      {% if shifted %}The calibration intercept is {{ performance.calibration_intercept }} where 0 is
      ideal{% endif %}{% if stretched %}{{ ", and the" if shifted else "The" }} calibration slope is
      {{ performance.calibration_slope }} where 1 is ideal{% endif %}.
    why: Patients would be told risks of the wrong size, however well those risks rank them.
    fix: |
      Recalibrate the model before it is used in this setting{% if not in_subgroup %}: the section “Updating the model” gives
      the equation, which needs validating afresh{% endif %}.
      {% if not performance.is_case_control and not performance.horizon %}If cases were sampled on purpose, give `prevalence:` its true value.{% endif %}
  small_validation:
    title: The validation is small
    seen: The smaller outcome group of the validation has {{ smaller }} {{ "member" if smaller == 1 else "members" }}.
    why: At least 100 in each group are usually advised; with far fewer, serious miscalibration can go unseen.
    fix: |
      Validate on more patients, or call the validation preliminary with `accept: {small_validation: your reason}`.
