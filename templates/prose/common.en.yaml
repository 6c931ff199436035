# Wording that any analysis may use.
interval:
  dash: "{{ low }}–{{ high }}"
  word: "{{ low }} to {{ high }}"
  brief: "{{ estimate }} ({{ bounds }})"
  full: "{{ estimate }} ({{ level }} CI {{ bounds }})"
  labelled: "{{ level }} CI {{ value | bounds }}"
list:
  next: "{{ before }}, {{ item }}"
  last: "{{ before }} and {{ item }}"
column:
  estimate: Estimate
  interval: "{{ level }} CI"
  estimate_with_interval: Estimate ({{ level }} CI)
  se: Standard error
  p: p
  n: n
  subgroup: Subgroup
  rows: Rows
  comparison: Comparison
  p_difference: p for a difference
  p_holm: Holm-adjusted p
label:
  figure: Figure {{ number }}
  table: Table {{ number }}
phrase:
  contents: Contents
  reset: Reset
  explorer: Controls of the explorer
  formula: Formula
  reports: Reports
section:
  lesson: How it works
  methods: Methods
  paper: Results, worded for a paper
  side-by-side: Side by side
  subgroups: By {{ found.column | label }}
  sources: "{% if has_data %}Data and software{% else %}Software{% endif %}"
sources:
  use: "{{ title }}{% if part %}: {{ part | label }}{% endif %}"
  software: Computed by statreport {{ version }} from the spec `{{ file }}` (SHA-256 `{{ sha256 }}`).
review:
  title: "{{ title }}{% if reason %} (accepted){% endif %}"
  matter: |
    {% if subgroups %}In the subgroup {{ subgroups[0] }}{% if subgroups[1:] %} (and likewise in {{ subgroups[1:] | list | listed }}){% endif %}:{% endif %}
    {{ seen }} {{ why }}
  remedy: "{{ fix }}"
  accepted: "**The authors’ reason:** {{ reason }}"
  message: "{{ matter }} {{ response }}"
subgroups:
  all: All rows
  pair: "{{ pair.first }} {{ '÷' if is_ratio else '−' }} {{ pair.second }}"
  summary: |
    {% if differing %}
    The subgroups differ by more than chance readily explains in
    {% for contrast in differing %}{{ contrast.name }} ({{ contrast.heterogeneity.p }}){{ "." if loop.last else ";" }} {% endfor %}
    {% if tested | length > 1 %}With {{ tested | length }} estimates compared, a difference can also arise by chance.{% endif %}
    {% elif tested %}
    The data do not show a difference between the subgroups{% if tested | length == 1 %} ({{ tested[0].heterogeneity.p }}){% endif %}.
    That is not evidence that they are alike: the intervals show how large a difference remains possible.
    {% elif not found.independent %}
    Some patients are in more than one subgroup, so the subgroups are not tested against each other.
    {% else %}
    Each subgroup is analysed by itself; the subgroups are not tested against each other.
    {% endif %}
    {% if refused %}The rows of {{ refused | listed }} are too few or too alike to be analysed.{% endif %}
    {% if found.n_dropped %}{{ found.column | label }} is missing in {{ found.n_dropped }} {{ "row" if found.n_dropped == 1 else "rows" }}, counted only in the whole.{% endif %}
  methods: |
    The analysis was repeated in each subgroup of {{ found.column | label }}.
    {% if found.estimates | selectattr("heterogeneity") | list %}
    Subgroups were compared by Cochran’s Q test and, in pairs, by unpaired Wald tests, with Welch’s correction where
    the standard errors have finite degrees of freedom.
    {% endif %}
figure:
  subgroups-forest:
    caption: |
      Estimates with {{ level }} confidence intervals in each subgroup of {{ found.column | label }}; the diamond is
      for all rows together.
      {% if drawn | length < found.estimates | length %}The first {{ drawn | length }} are drawn, and {{ ref("subgroups-estimates") }} has all {{ found.estimates | length }}.{% endif %}
    alt: |
      Forest plot by {{ found.column | label }}.
      {% for contrast in drawn %}{{ contrast.name }}:
      {% for member in contrast.subgroups %}{{ member.name }} {{ member.value | point }}{{ "." if loop.last else "," }} {% endfor %}
      {% endfor %}
table:
  subgroups-estimates:
    caption: Estimates in each subgroup of {{ found.column | label }}.
    note: Rows are counted before any are dropped for a missing value.
  subgroups-pairs:
    caption: The subgroups compared in pairs.
