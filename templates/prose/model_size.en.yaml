# The size of a planned study that develops a prediction model.
title: Sample size for a prediction model
parameters: '{{ spec.parameters }} candidate {{ "parameter" if spec.parameters == 1 else "parameters" }}'
needed: >-
  **{{ r.n | counted("patients") }}**{% if r.events %}, with about {{ r.events }} {{ "event" if r.events == 1 else "events" }}
  ({{ r.events_per_parameter }} per parameter){% endif %}
aim:
  shrinkage: an expected shrinkage factor of at least 0.9
  optimism: an optimism of at most 0.05 in {{ "Nagelkerke’s R²" if r.events else "R²" }}
  overall_risk: an estimate of the overall risk{% if spec.horizon %} at time {{ spec.horizon | exact }}{% endif %} within 5 percentage points
  residual_sd: an estimate of the residual standard deviation within 10%
  mean: an estimate of the mean outcome within 10%
criterion: '{{ words.plain("aim." ~ name) | capitalize }}{% if name == r.deciding %} **(decides)**{% endif %}'
lead: >-
  To develop a prediction model with {{ words.text("parameters") }}, the study needs {{ words.text("needed") }}.
  The criterion that sets this number is {{ words.text("aim." ~ r.deciding) }}.
key:
  n: '{{ noun("patients") | capitalize }} needed'
  n_per_parameter: '{{ noun("patients") | capitalize }} per parameter'
  events: Expected events
  events_per_parameter: Events per parameter
column:
  criterion: Criterion
  n: '{{ words.text("key.n") }}'
  n_per_parameter: '{{ words.text("key.n_per_parameter") }}'
  events: '{{ words.text("key.events") }}'
  events_per_parameter: '{{ words.text("key.events_per_parameter") }}'
table:
  criteria:
    caption: Sample size required by each criterion.
    note: >-
      {% if r.events %}For a Cox–Snell R² of {{ r_squared }}, where the largest possible is {{ r.max_r_squared | digits }}.
      {% else %}For an R² of {{ r_squared }}.{% endif %}
      A shrinkage factor of 0.9 means that the coefficients must be reduced by 10% to correct for overfitting.
caution: >-
  This is a minimum for developing the model, and leaves no data over for validating it.
  {% if r.source == "default" %}It rests on a default R², so give `r_squared`{% if prevalence %} or `auc`{% endif %} if an earlier model suggests a value.
  {% else %}A model that predicts less well than expected may need more.{% endif %}
  Count every parameter that will be considered, including those that may be dropped, and recruit more to allow for
  missing values.
methods: >-
  The sample size for developing a prediction model with {{ words.text("parameters") }} was calculated by the criteria of
  Riley and others{{ cite("riley2019b" if r.events else "riley2019a", "riley2020") }}. We assumed
  {% if prevalence %}that {{ prevalence }} would have the outcome
  {%- elif r.events %}a constant rate of {{ spec.rate | exact }} events per unit of time and a mean follow-up of {{ spec.follow_up | exact }} in that unit
  {%- else %}an outcome with a mean of {{ spec.mean | exact }} and a standard deviation of {{ spec.sd | exact }}{% endif %},
  and {{ "a Cox–Snell" if r.events else "an" }} R² of {{ r_squared }}
  {%- if r.source == "auc" %}, which corresponds to an AUC of {{ spec.auc | exact }} if the linear
  predictor is normal with the same variance in both groups{{ cite("riley2021") }}
  {%- elif r.source == "default" %}, which is 15% of the largest possible{% endif %}.
  We required {% for criterion in r.criteria %}{{ "and " if loop.last }}{{ words.text("aim." ~ criterion.name) }}
  ({{ criterion.n | counted("patients") }}){{ "." if loop.last else ", " }}{% endfor %}
  Margins of error were those of 95% confidence intervals, and {{ noun("patients") }} were taken as independent.
  The minimum sample size was therefore {{ words.plain("needed") }}.
