# `r` is the result, `event` names what is counted, and `first` is the first ratio that can be read alone.
title: "{{ ratio_name | capitalize }}s for {{ spec.outcome | label }}"
event: "{% if groups %}{{ words.text('the_outcome', groups=groups) }}{% else %}{{ outcome | label }}{% endif %}"
key:
  ratio: "{{ ratio_name | capitalize }} for {{ first.label }}"
  events: Events
  dispersion: Dispersion
among: "in {{ r.n | counted('rows') }}{% if spec.exposure %}; {{ spec.exposure | label }} in total: {{ r.total_exposure | amount(spec.exposure) }}{% endif %}"
if_poisson: 1 for Poisson counts
column:
  risk: Risk ({{ level }} CI)
  rate: "{% if spec.exposure | unit %}Events {{ 1 | per(spec.exposure) }}{% elif spec.exposure %}Events per unit of {{ spec.exposure | label }}{% else %}Mean count{% endif %} ({{ level }} CI)"
table:
  predictions:
    caption: Predicted {{ "risks" if is_risk else "rates" }} of {{ event }}.
    note: "{% if is_risk %}This model can give values above 100%, which are shown as 100%.{% endif %} {{ outside }}"
methods:
  poisson: |
    We estimated {{ ratio_name }}s for {{ event }} according to {{ words.text("all_predictors") }} by
    {{ "modified " if is_risk }}Poisson regression{{ cite("zou2004") if is_risk }}{% if spec.exposure %}, taking the logarithm of
    {{ spec.exposure | label }} as an offset{% endif %}{% if r.n_dropped and not spec.impute %}, in the {{ noun("rows") }} with no missing value{% endif %}.
    {{ terms }} {{ independence }}
    {% if pooled and errors == "classical" %}In each imputed data set, standard errors were scaled by the Pearson dispersion (on average {{ r.dispersion }}; quasi-Poisson){{ cite("wedderburn1974") }}.
    {% elif pooled %}In each imputed data set, standard errors were robust (HC0){{ cite("white1980") }}.
    {% if r.has_quasi_tests %}Events were few, so tests of several coefficients together used quasi-Poisson errors.{% endif %}
    {% elif errors == "classical" %}Standard errors were scaled by the Pearson dispersion ({{ r.dispersion }}; quasi-Poisson){{ cite("wedderburn1974") }},
    and {{ level }} intervals and two-sided tests used the $t$ distribution on the residual degrees of freedom.
    {% elif errors == "hc0" %}Standard errors were robust (HC0){{ cite("white1980") }}. We used {{ level }} Wald intervals and two-sided Wald tests.
    {% if r.has_quasi_tests %}Events were few, so tests of several coefficients together were quasi-Poisson F tests.{% endif %}
    {% else %}Two-sided tests and {{ level }} intervals used the $t$ distribution on {{ r.n_patients - 1 }} degrees of freedom.
    {% endif %} {{ small_sample }}
paper: |
  The {{ "modified " if is_risk }}Poisson regression of {{ event }} on {{ words.text("predictors") }} included
  {{ r.n | counted("observations") }}{% if errors == "cluster" %} from {{ r.n_patients }} patients{% endif %}, with
  {{ r.n_events }} {{ "event" if r.n_events == 1 else "events" }}{{ words.text("excluded", n_dropped=r.n_dropped, imputing=spec.impute) }}.
  {% if spec.exposure %}The total exposure ({{ spec.exposure | label }}) was {{ r.total_exposure | amount(spec.exposure) }}.{% endif %}
  {{ ratios }}
lesson: |
  {% set total = r.total_exposure or r.n %}Before any predictor is known, everybody has the same {{ "risk" if is_risk else "rate" }}:
  the events divided by {% if spec.exposure %}the total of {{ spec.exposure | with_unit }}{% else %}the number of {{ noun("rows") }}{% endif %}.

  $$\frac{ {{ r.n_events }} }{ {{ total }} } = {{ r.n_events / total }}$$

  The model lets the logarithm of that number be a weighted sum of the predictors. Adding a coefficient $b$ to the
  logarithm multiplies the number by $e^b$, which is the **{{ ratio_name }}**.
  {% if is_risk %}Unlike an odds ratio, it is a ratio of risks however common the outcome is.
  {% else %}Poisson counts have a variance equal to their mean. Here the variance is {{ r.dispersion }} times the mean,
  so the standard errors do not assume that they are equal.{% endif %}
finding:
  few_events:
    title: Few events per parameter
    seen: There are {{ events }} events for {{ parameters }} {{ "parameter" if parameters == 1 else "parameters" }}, fewer than 10 for each.
    why: Ratios then tend to be exaggerated, and their intervals are only approximate.
    fix: List fewer terms under `predictors:`, chosen without looking at the outcome, or collect more events.
