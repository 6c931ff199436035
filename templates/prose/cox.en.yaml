# `r` is the result, `event` names the event, and `first` is the first ratio that can be read alone.
title: '{{ "Fine–Gray" if spec.is_fine_gray else "Cox" }} model of the time to {{ event }}'
ratio_name: '{{ "subdistribution " if spec.is_fine_gray else "cause-specific " if spec.competing }}hazard ratio'
event: "{% if is_named %}“{{ label }}”{% else %}{{ outcome | label }}{% endif %}"
lead: |
  {% if headline %}{{ headline }}
  {% elif infinite and test.p is not defined_number %}{% if first and not performs %}{{ words.text("effect", contrast=first, several=variables[1:]) }}{% endif %}
  {% elif not performs %}{{ association }}
  {% elif unclear %}There was no clear evidence that {{ event }} was associated with {{ words.text("predictors") }} ({{ test.p }}).
  {% elif test.p is not defined_number %}The data were too few to test the model as a whole.{% endif %}
  {{ infinite }} {{ proportion }}
key:
  ratio: "{{ ratio_name | capitalize }} for {{ first.label }}"
  events: Events
  concordance: Apparent concordance
among: "in {% if errors == 'cluster' %}{{ r.n_patients }} patients{% else %}{{ r.n | counted('rows') }}{% endif %}"
infinite: |
  For {{ names | listed }}, the {{ ratio_name }} ran to zero or infinity{{ " in some or all of the imputed data sets" if pooled }}, so no estimate is given.
  {% if others %}The other estimates are the limits that they approach as it does so.{% endif %}
reading: |
  {% if spec.is_fine_gray %}A subdistribution hazard ratio above 1 means a higher cumulative incidence of {{ event }}. It is not a ratio of risks.
  {% elif spec.competing %}A cause-specific hazard ratio compares the rates of {{ event }} among those who have had no event of any kind.
  The risk of {{ event }} also depends on the rates of the competing events.
  {% else %}A hazard ratio compares the rates of {{ event }} among those still at risk. It is not a ratio of risks.{% endif %}
  {{ infinite }}
section:
  proportional-hazards: Proportional hazards
  concordance: Concordance
proportion: |
  {% if verdict == "infinite" %}Proportional hazards were not checked, because a coefficient had no finite estimate.
  {% elif verdict == "untested" %}The data were too few to test proportional hazards for the model as a whole.
  {% elif verdict == "undoubted" %}There was no clear evidence against proportional hazards (overall {{ p }}).
  {% elif named %}The {{ ratio_name }} appeared to change over time for
  {% for name, own in named %}{{ name }} ({{ own }}){{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %},
  so its estimate is an average over follow-up.
  {% else %}The hazards did not appear to be proportional (overall {{ p }}), though no one term stood out.{% endif %}
checked: The model assumes that each {{ ratio_name }} stays the same throughout follow-up. {{ sentence }}
all_terms: All terms together
concordance: |
  {% if c.estimate is defined_number %}The apparent concordance was {{ c }}{% if r.base_concordance is not none %}, against
  {{ r.base_concordance }} for the base model{% endif %}.{% else %}No pair can be ordered in time, so there is no concordance.{% endif %}
ranking: |
  {{ sentence }} Concordance is the share of comparable pairs{{ " within strata" if spec.strata }} in which the one who had the event
  first had the higher predicted hazard; 0.5 is no better than chance.
  {% if spec.competing %}A competing event ends follow-up here, as censoring does, so concordance measures how well the model orders
  the times to {{ event }} among those still free of any event, and not how well it ranks their risks.{% endif %}
  It was measured in the data that the model was fitted to, and so tends to be too high.
  {% if r.base_concordance is not none %}For that reason its change from the base model is not tested.{% endif %}
  {% if r.shown_concordance.low is not defined_number %}An interval needs {{ fewest.events }} events, {{ fewest.patients }} patients ({{ fewest.repeated }} if some have several observations) and some pairs out of order.{% endif %}
  {{ methods }}
column:
  risk: Risk by {{ spec.horizon | exact | amount(spec.time) }} ({{ level }} CI)
  trend_df: Degrees of freedom
axis:
  log_ratio: Log hazard ratio
  multiple: Multiple of the fitted effect
table:
  predictions:
    caption: Predicted risks of {{ event }}.
    note: "{{ outside }}"
  proportion:
    caption: Tests of proportional hazards.
    note: |
      A small p-value suggests that a term’s effect rises or falls with time. A large one does not show that it is constant.
      {% if withheld %}A test is left out if there are fewer than {{ fewest }} events or patients for each coefficient of the model, if a level has fewer than {{ fewest }} events,
      or if the events cannot show a trend.{% endif %}
figure:
  schoenfeld:
    caption: |
      The effect of each term over time: smoothed scaled Schoenfeld residuals, with an approximate pointwise {{ level }} band.
      Under proportional hazards the curve stays near the dashed line, which is the model’s estimate.
      {% if thinned %}The dots are a sample of the events.{% elif dots %}Each dot is an event.{% endif %}
      {% if joint %}A term with several coefficients is drawn as a multiple of its fitted effect.{% endif %}
      {% if is_cut %}The table has the terms that are not drawn.{% endif %}
    alt: Smoothed Schoenfeld residuals against time for {{ names | listed }}.
methods:
  cox: |
    We estimated {{ ratio_name }}s for {{ event }} according to {{ words.text("all_predictors") }}, using
    {{ "Fine and Gray’s proportional subdistribution hazards model" if spec.is_fine_gray else "a Cox proportional hazards model" }}{{ cite("fine1999" if spec.is_fine_gray else "cox1972") }}
    {%- if r.n_dropped and not spec.impute %}, in the {{ noun("rows") }} with no missing value{% endif %}.
    Tied event times were handled by {{ spec.tie_method | capitalize }}’s method{{ cite("efron1977" if spec.tie_method == "efron" else "breslow1974") }}.
    {% if spec.strata %}The baseline hazard was stratified by {{ spec.strata | map("label") | list | listed }}.{% endif %}
    {% if spec.entry %}Time at risk ran from {{ spec.entry | label }} to {{ spec.time | label }}{% if errors == "cluster" %}, and each
    {{ noun("observations", 1) }} had its own values of the predictors, which could therefore change during a patient’s follow-up{% endif %}.{% endif %}
    {% if spec.is_fine_gray %}Patients with a competing event remained in the risk sets, weighted by the Kaplan–Meier estimate of remaining uncensored.
    {% elif spec.competing %}Follow-up was censored at a competing event.{% endif %}
    {{ terms }} {{ independence }}
    {% if errors == "hc0" %}Standard errors came from Fine and Gray’s sandwich estimator.{% endif %}
    {% if not pooled %}We used {{ level }} Wald intervals and two-sided Wald tests.
    {% if r.has_ratio_test %}The model as a whole was tested by the likelihood-ratio test.{% endif %}{% endif %} {{ small_sample }}
    {% if r.events_df %}To allow for few events, robust tests and intervals used $t$ and $F$ distributions on at most
    {{ r.events_df }} degrees of freedom: the number of patients with an event, less the number of coefficients.{% endif %}
    {% if checked %}Proportional hazards were checked with scaled Schoenfeld residuals and
    {{ "a robust score test" if checked.is_robust else "Grambsch and Therneau’s score test" }}{{ cite("grambsch1994") }} for a trend in time, on the Kaplan–Meier
    scale{% if pooled %}, pooled over the imputed data sets by the $D_2$ rule{{ cite("li1991b") }}{% endif %}.
    {% else %}The partial likelihood was monotone, which was established from the data by linear programming.{% endif %}
    {{ discrimination }}
  concordance: |
    Discrimination was measured by Harrell’s concordance index{{ cite("harrell1996") }}, with a jackknife standard error{{ ", pooled by Rubin’s rules" if pooled }}.
paper: |
  The {{ "Fine–Gray" if spec.is_fine_gray else "Cox" }} regression of {{ event }} on {{ words.text("predictors") }} included
  {{ r.n | counted("patients") }}{% if errors == "cluster" %} from {{ r.n_patients }} patients{% endif %}, with
  {{ r.n_events }} {{ "event" if r.n_events == 1 else "events" }}
  {%- if spec.competing %} and {{ r.n_competing }} competing {{ "event" if r.n_competing == 1 else "events" }}{% endif %}
  {{- words.text("excluded", n_dropped=r.n_dropped, imputing=spec.impute) }}.
  {{ ratios }} {{ infinite }} {{ proportion }} {{ concordance }}
lesson: |
  The **hazard** is the rate at which the event happens among those still at risk. The model gives everybody the same baseline
  hazard $h_0(t)${{ " within a stratum" if spec.strata }}, of any shape, and multiplies it by a factor that depends on the predictors.

  $$h(t) = h_0(t)\, e^{b_1 x_1 + b_2 x_2 + \cdots}$$

  At each event, it asks how likely it was that this one, of all those then at risk, would have it. The baseline cancels from
  that question, and the coefficients are those that make the answers most likely. Someone who is censored counts for as long as they
  were followed.{% if spec.is_fine_gray %} In Fine and Gray’s model, those who had a competing event still count as at risk.{% endif %}

  {% if first %}Here the {{ ratio_name }} $e^b$ of {{ first.feature.column | label }} is {{ example }} {{ step }}. Take two people who are at risk and
  differ only in that way. If one of them has the event now, the chance that it is the {{ "former" if first.groups else "one with the higher value" }} is:

  $$\frac{ {{ example }} }{ 1 + {{ example }} } = {{ chance }}$${% endif %}
finding:
  few_events:
    title: '{{ "Few events per parameter" if below_rule else "A small sample for a prediction model" }}'
    seen: |
      {% if below_rule %}There {{ "is" if events == 1 else "are" }} {{ events }} {{ "event" if events == 1 else "events" }} for {{ parameters }}
      {{ "parameter" if parameters == 1 else "parameters" }}, fewer than {{ advised }} for each.{% endif %}
      {% if has_risks %}{{ words.text("size_needed", **size) }}{% endif %}
    why: |
      {% if not below_rule and size.deciding == "overall_risk" %}Even the average of the predicted risks is then imprecise.
      {% else %}Hazard ratios then tend to be exaggerated, and the apparent concordance too high.{% endif %}
    fix: |
      {% if reducible %}List fewer terms under `predictors:`, chosen without looking at the outcome.
      {% else %}Follow more patients, or follow them for longer.{% endif %}
  infinite_coefficient:
    title: A coefficient runs to infinity
    seen: There is no finite estimate for {{ names | list | listed }}.
    why: |
      The likelihood keeps rising as the hazard ratio goes to zero or infinity, as it does when a group has no event.
      Any number printed for it would only show where the computation stopped.
    fix: Report the events in each group instead. Under `variables:`, merge a level without events with a similar one.
  non_proportional_hazards:
    title: Hazards may not be proportional
    seen: |
      {% if terms %}The effect appears to change over time for
      {% for term in terms %}{{ term | map("label") | join(" × ") }}{{ "." if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
      {% else %}The overall test of proportional hazards gives {{ p }}.{% endif %}
    why: A single hazard ratio is then an average that depends on how long patients were followed, and may hide an early or a late effect.
    fix: |
      Look at the size of the change in the plot of residuals.
      {% if can_stratify %}Move a category that you only adjust for to `strata:`.{% endif %}
      For the exposure of interest, compare the groups at chosen times with `type: survival`.
