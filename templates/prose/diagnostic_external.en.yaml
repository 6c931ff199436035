# A marker's cutoffs on validation data. `marker.external` holds its results there.
external:
  lead:
    one: |
      {% set other = marker.external %}
      In the validation data, among {{ sample_of([other]) }}, the AUC of {{ marker.name | label }} was
      {{ other.auc }}, against {{ marker.auc | point }} in the development data.
      {% if cutoff and cutoff.is_futile %}
      In the development data no single cutoff did better than calling everyone positive.
      {% elif cutoff %}
      With {{ {"prespecified": "a prespecified cutoff", "given": "the cutoff supplied", "chosen": "the cutoff chosen in development"}[cutoff.provenance] }}
      (positive when {{ region_text(cutoff.positive_when) }}), sensitivity in validation was {{ other.found[0].sensitivity | point }} and
      specificity {{ other.found[0].specificity | point }}, against {{ cutoff.sensitivity | point }} and {{ cutoff.specificity | point }}.
      {% endif %}
      {% if marker.non_monotone %}The risk both falls and rises along the marker, so the AUC and any single cutoff may understate what it can tell.{% endif %}
      {% if marker.zones %}{{ words.text("zones.lead", zones=other.zones) }}{% endif %}
    several: |
      {% set in_order = result.markers | sort(attribute="external.auc.estimate") %}
      In the validation data, among {{ sample_of(result.markers | map(attribute="external") | list) }}, the AUC
      {% if not in_order[2:] %}{% set first, second = result.markers %}
      was {{ first.external.auc }} for {{ first.name | label }} and {{ second.external.auc | brief }} for {{ second.name | label }}.
      {% else %}{% set first, second = in_order[0], in_order[-1] %}
      ranged from {{ first.external.auc }} for {{ first.name | label }} to {{ second.external.auc | brief }} for {{ second.name | label }}.
      {% endif %}
      In the development data these AUCs were {{ first.auc | point }} and {{ second.auc | point }}.
  opening: |
    The direction and the cutoffs of {{ "each" if result.markers[1:] else "the" }} marker were applied, unchanged, to
    {{ "data that had been held out" if spec.validate_on.is_part_of_main else "a separate set of data" }}.
    Unless they say otherwise, the later sections describe the development data.
  n_positive: With the {{ "event" if spec.horizon else "condition" }} ({{ groups.positive }})
  n_negative: Without it ({{ groups.negative }})
  n_censored: Censored earlier
  auc: AUC
  partial_auc: Partial AUC
  methods: |
    For validation, the direction and cutoffs of {{ "each" if result.markers[1:] else "the" }} marker were applied unchanged to
    {{ "data that had been held out from development" if spec.validate_on.is_part_of_main else "a separate data set" }}
    {{- ", where the intervals needed no allowance for the choice of a cutoff" if "chosen" in origins }}.
    {% if result.comparisons %}The markers were compared in the development data only.{% endif %}
    {% if spec.by %}Subgroups were analysed in the development data only.{% endif %}
  results: |
    {% if opens %}The validation{% if not shared %} of {{ marker.name | label }}{% endif %} included {{ words.text("results.included", one=other) }}.{% endif %}
    {% if shared %}In the validation data, the AUC of {{ marker.name | label }}{% else %}The AUC{% endif %} was {{ other.auc }}
    {%- if other.partial_auc %}, and the partial AUC {{ other.partial_auc | brief }}{% endif %}.
    {% for c in other.found %}
    At the unchanged cutoff ({{ region_text(c.positive_when) }}), {{ words.text("results.accuracy", c=c) }}.
    {{ words.text("results.ratios", c=c) }}
    {% endfor %}
key:
  external_area: AUC in validation
  external_area_of: "AUC in validation: {{ name | label }}"
  external_sensitivity: Sensitivity in validation
  external_specificity: Specificity in validation
section:
  validation: Validation on other data
  external-each: Each marker’s validation in full
column:
  development: Development
  validation: Validation
table:
  external:
    caption: Accuracy of {{ marker.name | label }} in the development and the validation data, with {{ level }} confidence intervals.
    note: |
      {% if searched %}Only in development are the intervals widened for the search for a cutoff.{% endif %}
      {% if marker.found %}Predictive values hold at {{ "the assumed" if stated else "each set’s own" }} prevalence.{% endif %}
  external-overview:
    caption: Each marker’s AUC, and its accuracy at its first cutoff, in the development and the validation data.
  external-bands:
    caption: Likelihood ratios for intervals of {{ marker.name | label }} in the validation data.
    note: The probability of the {{ "event" if spec.horizon else "condition" }} ({{ groups.positive }}) holds at {{ "the assumed" if stated else "the validation data’s own" }} prevalence.{% if spec.horizon %} {{ words.text("horizon.weighted") }}{% endif %}
figure:
  external-roc:
    caption: ROC curves in the validation and the development data. The dots mark the first cutoff, which is the same in both. The dotted line marks chance.
    alt: |
      ROC curves.
      {% for m in result.markers %}{{ m.name | label }}: AUC {{ m.external.auc | point }} in validation and {{ m.auc | point }} in development. {% endfor %}
finding:
  small_validation:
    title: The validation is small
    seen: The smaller outcome group of the validation has {{ smaller }} {{ (noun("patients", smaller) if not in_patients else "patient" if smaller == 1 else "patients") }}.
    why: With so few, the interval for a sensitivity or specificity is wide, and a real loss of accuracy can go unseen.
    fix: |
      Validate on more patients, or call the validation preliminary with `accept: {small_validation: your reason}`.
