# A model beside its base model. `best` holds the changes on the soundest `basis`, and `difference` is DeLong's.
improvement:
  lead: |
    {% if difference %}In the validation data, the AUC went from {{ best.auc.base }} to {{ best.auc.full }},
    a change of {{ difference }}.
    {% elif basis == "corrected" %}Corrected for optimism, the AUC went from {{ best.auc.base }} to
    {{ best.auc.full }}, a change of {{ best.auc.change }}.
    {% else %}The AUC went from {{ best.auc.base }} to {{ best.auc.full }} in the data that both models were
    fitted to, which favour the larger model.{% endif %}
  detail: from {{ best.auc.base }} to {{ best.auc.full }}
  basis:
    apparent: Development data, apparent
    corrected: Development data, corrected for optimism
    validated: Validation data
  text: |
    {{ ref("improvement") }} sets the full model beside the base model, and {{ ref("roc") }} and {{ ref("decision") }} draw both.
    In the development data, the change in AUC has no interval or p-value: DeLong’s method does not hold for nested models in
    the data that they were fitted to, and the test of the added terms already answers whether there is any gain.
    {% if basis == "apparent" %}Added terms tend to raise apparent performance even when they are useless.{% endif %}
    {% if difference %}Neither model has seen the validation data, where the AUC changes by {{ difference }}{% if difference.is_tested %},
    with {{ difference.p }}{% endif %}.{% endif %}
  methods: |
    We compared the full model with the base model by the AUC and the Brier score{% if best.net_benefit %}, and by net benefit{% endif %}.
    {% if own.corrected %}The base and full models were refitted in the same bootstrap resamples.{% endif %}
    The change in AUC was not tested in the development data, where DeLong’s test is invalid for nested models{{ cite("demler2012") }}.
    {% if difference %}In the validation data, the change in AUC was {% if difference.is_tested %}tested{% else %}assessed{% endif %} by
    {% if other.base.horizon %}the paired influence functions of the two AUCs{{ cite("blanche2013") }}{% elif other.base.is_clustered %}a paired bootstrap of whole patients{% else %}DeLong’s paired method{{ cite("delong1988") }}{% endif %}{% if other.base.copies != 1 %},
    pooled by Rubin’s rules{% endif %}.
    {% if not (difference.se is defined_number and difference.se) %}The two models ranked the {{ noun("rows") }} too much alike for an interval or a p-value.
    {% elif not difference.is_tested %}Because that method finds differences too readily when a group has fewer than {{ fewest_tested }} members or few are
    misranked, no p-value was given, and the interval was widened to one recovered from the two AUCs’ own{{ cite("zou2008") }}.{% endif %}{% endif %}
  paper: |
    {% if difference %}In the validation data, the base model had an AUC of {{ best.auc.base }}, and the added terms changed it by
    {{ difference }}{% if difference.is_tested %}, with {{ difference.p }}{% endif %}.
    {% else %}The base model had {{ "a corrected" if basis == "corrected" else "an apparent" }} AUC of {{ best.auc.base }}, and the
    added terms changed it by {{ best.auc.change }}.{% endif %}
key:
  area_change: Change in AUC, {{ "validation data" if basis == "validated" else basis }}
section:
  added-value: What the added terms change
column:
  base_model: Base model
  full_model: Full model
  change: Change{% if difference %} ({{ level }} CI){% endif %}
table:
  improvement:
    caption: Performance of the base model and of the full model, in the same {{ noun("rows") }}.
    note: |
      The change is the full model’s value minus the base model’s. A lower Brier score is better.
      {% if best.net_benefit %}Net benefit is in true positives per {{ noun("rows", 1) }}.{% endif %}
