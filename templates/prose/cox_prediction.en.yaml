# A Cox model that predicts. `p` is its prediction's result, `when` the horizon, and `risks` what validation data show by then.
predicting:
  lead: |
    {{ before }}
    {% if p.external %}In the validation data, the concordance was {{ p.external.concordance }}{% if risks %}, and the mean predicted risk by
    {{ when }} was {{ risks.mean_risk }} against {{ risks.observed_risk | point }} observed{% endif %}.
    {% elif p.optimism %}Corrected for optimism, the concordance was {{ p.optimism.concordance.corrected }}.
    {% else %}For the event by {{ when }}, the apparent AUC was {{ p.performance.auc }}.{% endif %}
  validated: |
    A model based on {{ words.text("predictors") }} predicted “{{ event }}” with a concordance of
    {% if p.external %}{{ p.external.concordance }} in the validation data, and {{ concordance | point }} in the development data.
    {% if risks %}In the validation data, the mean predicted risk by {{ when }} was {{ risks.mean_risk }}, against {{ risks.observed_risk | point }} observed.{% endif %}
    {% else %}{{ p.optimism.concordance.corrected }} after correction for optimism ({{ concordance | point }} before).{% endif %}
    {{ cautions }}
  ranking: |
    {{ ref("discrimination") }} shows how well the model orders {{ noun("patients") }} over the whole of follow-up, and whether its predictions are spread as widely as they should be.
    {% if p.optimism %}Refitting it in {{ p.optimism.resamples }} bootstrap resamples puts the concordance to expect in new patients from the same
    population at {{ p.optimism.concordance.corrected }}.{% endif %}
    {% if p.external %}Applied unchanged to the validation data ({{ p.external.n | counted("rows") }}, {{ p.external.n_events }} with the event), it has a
    concordance of {{ p.external.concordance }}.{% endif %}
    {% if not spec.horizon %}Whether its risks are of the right size can be judged only at a stated `horizon`.{% endif %}
  apparent: |
    {{ words.text("horizon.counts", counts=p.performance.horizon) }}
    {{ ref("performance") }} judges the risks by that time in the {{ noun("rows") }} that the model was fitted to. Such apparent performance
    tends to be better than that in new patients.
  external: |
    In the validation data, the AUC for the event by {{ when }} is {{ risks.auc }} ({{ ref("external") }}). {{ verdict }}
  baseline: Baseline survival S₀{% if stratum %}, {{ p.baseline.column | label }} = {{ stratum }}{% endif %}
  centre: Centre c
  multiplier: Multiplier m
  no_equation: |
    The risk by {{ when }} depends on the hazards of both the event and the competing events at every earlier time, so no short
    equation gives it. List values under `predict:`, run `statreport predict` on a file, or use `method: fine_gray`, which has an equation.
  updating: |
    To recalibrate the model to the validation data, keep its linear predictor $L$ and centre $c$, and take $S_0$ and $m$ from one
    column of {{ ref("recalibration") }}:

    $$p = 1 - S_0^{\exp(m (L - c))}$$

    A new baseline brings the overall level of the risks into line with these data.
    {% if "new_baseline_and_slope" not in risks.updated %}No new slope is given, because these data give no finite, positive one.
    {% elif risks.slope_verdict %}The calibration slope differs clearly from 1, so the new slope is needed too.
    {% else %}The calibration slope does not differ clearly from 1, so a new slope may only add noise.{% endif %}
    An update is fitted to these data, so they cannot also test it: **an updated model needs validating afresh**, in other patients.
  risk_methods: |
    {% if spec.horizon %}
    {% if p.baseline %}Risks by {{ when }} came from the {{ "Efron" if spec.tie_method == "efron" else "Breslow" }} estimate{{ cite("efron1977" if spec.tie_method == "efron" else "breslow1974") }} of the baseline
    {{ "subdistribution " if spec.is_fine_gray }}hazard{{ " in each stratum" if spec.strata }}.
    {% else %}For risks by {{ when }}, we fitted the same terms to the hazard of the competing events, and combined the two models in the
    Aalen–Johansen estimate{{ cite("cheng1998") }}.{% endif %}
    {% if spec.predict or spec.has_calculator %}Intervals for predicted risks came from the delta method, on the log-log scale{{ ", where Rubin’s rules were applied" if pooled }}.{% endif %}
    {% if spec.entry %}Predicted risks were for a patient at risk from time 0 whose predictors did not change.{% endif %}
    {% endif %}
  methods: |
    {% if p.performance %}{{ words.text("horizon.methods") }} {{ words.text("methods.judging", performance=p.performance, decision=true) }}{% endif %}
    {% if p.optimism %}

    {{ words.text("methods.bootstrap", by_patient=spec.patient, knots=false) }}
    {% if spec.horizon and not p.baseline %}The model of the competing events was refitted in the same resamples.{% endif %}
    {% if spec.horizon %}The weights for censoring were those of the original data.{% endif %}{% endif %}
    {% if p.external %}The {{ "pooled " if pooled }}model was applied, unchanged, to
    {{ "validation data that had been held out of the fit" if spec.validate_on.is_part_of_main else "separate validation data" }}{{ cite("royston2013") }}.
    {% if p.external.imputation %}Missing predictors in the validation data were imputed {{ p.external.imputation.copies }} times by chained equations, from those data
    alone and with their outcome, and the concordance was pooled by Rubin’s rules.{% endif %}{% endif %}
    {% if p.optimism or p.external %}The calibration slope was the coefficient of the linear predictor in a
    {{ "Fine–Gray" if spec.is_fine_gray else "stratified Cox" if spec.strata else "Cox" }} model.{% endif %}
    {% if risks %}The observed risk was the {{ "Aalen–Johansen" if spec.competing else "Kaplan–Meier" }} estimate{{ cite("aalen1978" if spec.competing else "kaplan1958") }}, and the calibration intercept was that of a
    weighted logistic regression with the predicted logit as an offset.
    {% if p.baseline %}To recalibrate, we estimated the baseline hazard again in the validation data.{% endif %}{% endif %}
    {% if p.performance %}{{ words.text("methods.pooling", own=p.performance, other=risks and risks.performance) }}{% endif %} {{ improvement }}
  paper: |
    {% if p.performance %}For the prediction of “{{ event }}” by {{ when }}, the apparent AUC was {{ p.performance.auc }} and the Brier score {{ p.performance.brier }}.{% endif %}
    {% if p.optimism %}After correction for optimism, the {{ "concordance" if p.performance else "model’s concordance" }} was {{ p.optimism.concordance.corrected }}{% if p.performance %}, the AUC
    {{ p.optimism.auc.corrected }} and the Brier score {{ p.optimism.brier.corrected }}{% endif %}{% if p.optimism.calibration_slope.corrected is defined_number %},
    with a calibration slope of {{ p.optimism.calibration_slope.corrected }}{% endif %}.{% endif %}
    {% if p.external %}In the validation data ({{ p.external.n | counted("observations") }}, {{ p.external.n_events }} with the event), the concordance was
    {{ p.external.concordance }}{% if p.external.calibration_slope %} and the calibration slope {{ p.external.calibration_slope }}{% endif %}.{% endif %}
    {% if risks %}For the event by {{ when }}, the AUC in those data was {{ risks.auc }} and the Brier score {{ risks.brier }}; the mean predicted risk was {{ risks.mean_risk }} and the
    observed risk {{ risks.observed_risk }}.{% endif %}
    {{ improvement }}
key:
  external_concordance: Concordance, validation data
  external_slope: Calibration slope, validation data
  corrected_concordance: Concordance, corrected
  corrected_slope: Calibration slope, corrected
data:
  own: Development data (apparent)
  other: Validation data
section:
  judging: '{% if p.external or p.optimism %}Performance{% else %}Apparent performance{% endif %}'
  model: The equation
equation:
  general: |
    To get a patient’s risk of “{{ event }}” by {{ when }}, multiply each term $x_j$ of {{ ref("equation") }} by its coefficient $b_j$ and add up
    the products. That linear predictor $L$, the centre $c$ and the baseline survival $S_0${{ " of the patient’s stratum" if p.baseline.strata }} give the risk:

    $$L = \sum_j b_j x_j, \qquad p = 1 - S_0^{\exp(L - c)}$$
measure:
  risk_seen: Observed risk
column:
  judged_in: Data
  c_index: Concordance ({{ level }} CI)
  base_c_index: Base model’s concordance
  slope: Calibration slope{% if p.external %} ({{ level }} CI){% endif %}
  coefficient: Value
  as_fitted: As fitted
  new_baseline: New baseline
  new_baseline_and_slope: New baseline and slope
table:
  discrimination:
    caption: Concordance and calibration slope over the whole of follow-up.
    note: |
      The ideal slope is 1, which it always is in the data that the model was fitted to.
      {% if spec.strata %}Both compare {{ noun("rows") }} of the same stratum only.{% endif %}
      {% if p.optimism and p.optimism.n_unbounded %}Resamples in which a coefficient ran towards infinity, and was stopped: {{ p.optimism.n_unbounded }}.{% endif %}
  performance:
    caption: Apparent performance for the event by {{ when }}.
    note: |
      A lower Brier score is better. Estimates are weighted for censoring{% if pooled %}, and pooled over the {{ p.copies }} imputed data sets{% endif %}.
  external:
    caption: |
      Performance in the validation data: {{ p.external.n | counted("rows") }}; {{ risks.horizon.n_cases }} had the event by {{ when }}
      and {{ risks.horizon.n_followed }} {{ "was" if risks.horizon.n_followed == 1 else "were" }} followed beyond that time.
    note: |
      The ideal calibration intercept is 0, and the ideal slope 1. The slope is that of the whole of follow-up.
      {% if p.external.imputation %}Missing predictors were imputed for {{ p.external.imputation.n_incomplete | counted("rows") }}.{% endif %}
  equation:
    caption: The {{ "pooled " if pooled }}coefficients, on the scale of the log hazard, and the baseline survival at {{ when }}.
    note: |
      {% if "level" in kinds %}A level’s term is 1 for a patient at that level and 0 otherwise.{% endif %}
      {% if "log" in kinds %}Logarithms are natural.{% endif %}
      The centre is the mean linear predictor, rounded, and S₀ is one minus the risk there.
      {% if reproduces %}The digits shown reproduce every fitted risk to within 0.01 percentage points.
      {% else %}These terms cancel so nearly that no printed digits reproduce the risks; subtract a round number from the predictor first.{% endif %}
  recalibration:
    caption: Recalibration of the risk by {{ when }} to the validation data.
    note: '{% if lacking is defined and lacking %}A dash marks a stratum in which the validation data have no event by then, or end sooner.{% endif %}'
finding:
  overfitting:
    title: The model is overfitted
    seen: The calibration slope corrected for optimism is {{ slope }}.
    why: In new patients, high predictions will tend to be too high and low ones too low.
    fix: List fewer terms under `predictors:`, or shrink the coefficients before the model is used.
  miscalibration:
    fix: |
      Recalibrate the model before it is used in this setting{% if performance.horizon is not defined %}: add `horizon` to get the equation
      {%- elif not in_subgroup %}: the section “Updating the model” gives the equation, which needs validating afresh{% endif %}.
