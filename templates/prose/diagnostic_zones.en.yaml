# The zones that two cutoffs make of `marker`. `zones` are those in the data at hand.
zones:
  name: {rule_out: Rule out, intermediate: Intermediate, rule_in: Rule in}
  titled: '{{ words.text("zones.name." ~ name) }} ({{ band }})'
  origin: '{{ rule_text(cutoff) if cutoff.origin == "chosen" else words.text("origin." ~ cutoff.provenance) }}'
  none: The two rules give no cutoff that divides the values of {{ marker.name | label }}, so there are no zones.
  definition: |
    {% set zones = marker.zones %}{% set at = zones.by_name %}
    {% if "rule_out" in at %}
    For {{ marker.name | label }}, values {{ band_text(at.rule_out) }} form the rule-out zone
    ({{ words.text("zones.origin", cutoff=zones.rule_out) }}).
    {% else %}These rules give {{ marker.name | label }} no rule-out zone.{% endif %}
    {% if "rule_in" in at %}
    Values {{ band_text(at.rule_in) }} form the rule-in zone ({{ words.text("zones.origin", cutoff=zones.rule_in) }}).
    {% else %}There is no rule-in zone.{% endif %}
    {% if zones.crossed %}
    **The two cutoffs crossed:** some values met the rule for ruling out and also that for ruling in. The cutoffs therefore
    changed places, which leaves those values undecided in the intermediate zone.
    {% elif "rule_out" in at and "rule_in" in at and "intermediate" not in at %}The two cutoffs are the same, so there is no intermediate zone.{% endif %}
  lead: |
    {% set at = zones.by_name %}
    {% if "rule_out" in at and at.rule_out.risk.estimate is defined_number %}
    The rule-out zone ({{ band_text(at.rule_out) }}) held {{ at.rule_out.share | point }} of those tested, with a risk of {{ at.rule_out.risk | brief }}.
    {% endif %}
    {% if "rule_in" in at and at.rule_in.risk.estimate is defined_number %}
    The rule-in zone ({{ band_text(at.rule_in) }}) held {{ at.rule_in.share | point }}, with a risk of {{ at.rule_in.risk | brief }}.
    {% endif %}
  results: |
    {% for zone in zones.ranges %}
    {{ "At a prevalence of " ~ (spec.prevalence | percent) ~ ", the" if stated and loop.first else "The" }}
    {{ zone.name | replace("_", "-") }} zone ({{ band_text(zone.band) }})
    {% if zone.n_positive or zone.n_negative %}
    held {% if loop.first %}{{ zone.share }} of the {{ noun("observations" if clustered else "patients") }}{% else %}{{ zone.share | brief }}{% endif %}, with a risk of {{ zone.risk | brief }}
    and a likelihood ratio of {{ zone.likelihood_ratio | brief }}.
    {% else %}was empty.{% endif %}
    {% endfor %}
    {% if "rule_out" in zones.by_name %}Sensitivity at the rule-out cutoff was {{ zones.rule_out.sensitivity | brief }}
    {%- if zones.rule_out.validation %}, or {{ zones.rule_out.validation.sensitivity | point }} once corrected for optimism{% endif %}.{% endif %}
    {% if "rule_in" in zones.by_name %}Specificity at the rule-in cutoff was {{ zones.rule_in.specificity | brief }}
    {%- if zones.rule_in.validation %}, or {{ zones.rule_in.validation.specificity | point }} once corrected for optimism{% endif %}.{% endif %}
  methods: |
    For ruling out and ruling in, two cutoffs defined three zones: values negative at the first formed the rule-out zone, values positive
    at the second the rule-in zone, and those between them the intermediate zone.
    {% if zones | selectattr("crossed") | list %}Cutoffs that crossed were exchanged, so that the values on which they disagreed were intermediate.{% endif %}
    The proportion of {{ noun("observations" if clustered else "patients") }}, the risk and the likelihood ratio were calculated for each zone.
    {% if stated %}These proportions and risks were those at the assumed prevalence, and the confidence limits of a proportion were the prevalence-weighted means of the two groups’ limits.{% endif %}
    {% if zones | selectattr("is_widened") | list %}The zones’ intervals were widened for the choice of the cutoffs in the same way as those of sensitivity and specificity.{% endif %}
    {% if zones | selectattr("widens_a_share") | list %}In the data from which the zones were chosen, the interval of the proportion in the intermediate zone was widened by Scheffé’s method{{ cite("scheffe1953") }}.{% endif %}
  likelihood_ratio: Likelihood ratio
  panel: {share: Proportion in each zone, risk: Risk in each zone}
  axis:
    share: Proportion of those tested
    risk: Probability of {{ groups.positive }}
section:
  zones: Ruling out and ruling in
table:
  zones-table:
    caption: Rule-out and rule-in zones of {{ marker.name | label }}, with {{ level }} confidence intervals.
    note: |
      The proportion of those tested, and the probability of the {{ "event" if spec.horizon else "condition" }} ({{ groups.positive }}), hold at
      {{ "the assumed" if stated else "each set’s own" if marker.external else "the observed" }} prevalence.
      {% if spec.horizon %}{{ words.text("horizon.weighted") }}{% endif %}
      {% if marker.zones.is_chosen and marker.external %}The zones were chosen from the development data.
      {% elif marker.zones.is_chosen %}The zones were chosen from these data, and these figures are not corrected for optimism.{% endif %}
      {% if marker.zones.is_widened %}The intervals{{ " in development" if marker.external }} are widened to allow for that choice.{% endif %}
      {% if marker.zones.widens_a_share %}The interval for the intermediate zone’s proportion{{ " in development" if marker.external }} is widened to allow for that choice.{% endif %}
figure:
  zones-figure:
    caption: |
      Rule-out and rule-in zones of {{ marker.name | label }}{{ " in the validation data" if marker.external }}: (a) the proportion of those tested who fall in each,
      and (b) their risk, with {{ level }} confidence intervals.
    alt: |
      {% for zone in zones.ranges %}{{ words.text("zones.name." ~ zone.name) }}: proportion {{ zone.share | point }}, risk {{ zone.risk | point }}. {% endfor %}
