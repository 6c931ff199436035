# Wording that any analysis may use.
interval:
  dash: "{{ low }}–{{ high }}"
  word: "{{ low }} to {{ high }}"
  brief: "{{ estimate }} ({{ bounds }})"
  full: "{{ estimate }} ({{ level }} CI {{ bounds }})"
  labelled: "{{ level }} CI {{ value | bounds }}"
unit:
  after_label: "{{ name }}{% if unit %} ({{ unit }}){% endif %}"
  unnamed: units
  per: per {{ step }}
  points: percentage points
  days: days
  weeks: weeks
  months: months
  years: years
counted: "{{ count }} {{ noun }}"
subject: "{{ name }}"
group_name: |
  {% if "group" in name.lower().split() or "arm" in name.lower().split() %}“{{ name }}”{% else %}the “{{ name }}” group{% endif %}
event_of: "{{ column | label }}"
as_event: "{{ name }}"
grouping: "{{ column | label }}"
row_kind: {patients: patients, observations: observations, repeated: observations}
presence: '{% if is_condition %}{{ "No " if not is_present }}{{ column | label }}{% else %}{{ column | label }} = {{ value }}{% endif %}'
those_with: |
  {% if is_condition %}{{ noun(words.usual) | replace("observations", "those") }} {{ "with" if is_present else "without" }} {{ column | label }}{% else %}{{ name | group }}{% endif %}
the_outcome: "{% if groups.is_condition %}{{ groups.positive }}{% else %}“{{ groups.positive }}”{% endif %}"
independent: '{{ "Observations" if words.rows_are_people else noun("observations") | capitalize }} were assumed to be independent.'
# A label that starts with one of these words loses its capital inside a sentence.
ordinary_words: >-
  abdominal active acute adjuvant admission adverse age albumin alcohol alive alkaline allergy anaemia anemia angina
  ankle annual antibiotic antibody anxiety area arm arterial ascites aspirin asthma atrial average bacterial baseline
  benign bilirubin biomarker biopsy birth bleeding blood body bone brain breast calcium calorie calories cancer cardiac
  cardiovascular care case cause cell center centre cerebral chest child cholesterol chronic cigarettes class clinic
  clinical cognitive cohort compactness concave control copper coronary cortisol cost cough count country creatinine
  current daily day days dead death delirium delivery dementia diabetes diameter diastolic died diet discharge disease
  distance dose drug early edema education eosinophils ethnic event events exercise exposure family fasting fat father
  fatigue female ferritin fetal fever fibrinogen final first follow forced fracture frailty gender gestational glucose
  grade grip group haemoglobin head health healthy heart height hemoglobin hepatic hepatomegaly high highest hip
  histological histology history hormone hospital household illness income infant initial injury insulin intensive iron
  ischaemic ischemic kidney lactate largest late left length level lipid liver low lowest lung lymph male malignant
  marital marker maternal maximum meal mean mechanical median medical minimum month months mother muscle myocardial
  neutrophil neutrophils new nodal nodes non nuclear number obesity oedema old older onset organ outcome overall oxygen pack pain
  past patient peak performance perimeter peripheral physical physician placebo plasma platelet platelets positive post
  postoperative potassium pre predicted premature preoperative pressure preterm previous primary prior procalcitonin
  protein prothrombin pulmonary pulse race radius rapid rate recurrence region relapse renal respiratory response
  resting result right risk sample score screening sepsis serum severe sex shock site size skin sleep smoked smoker
  smoking sodium stage standard statin status stay steroid stroke study surgery surgical survival symptom symptoms
  systolic temperature test texture therapy thyroid time total transplant treated trial triglycerides troponin tumor
  tumour type urea uric urinary urine uterine vascular viral visit visits visual vital volume waist walking ward week
  weeks weight white worst wound year years young
chart:
  names: {term: Variable, level: Level, group: Group, subgroup: Subgroup, marker: Marker, zone: Zone, comparison: Comparison}
  numbers: "{{ measure or 'Estimate' }} ({{ level }} CI)"
  with_auc: "{{ name }} (AUC {{ auc }})"
  value: "Value{% if unit %} ({{ unit }}){% endif %}"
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
  rows: '{{ noun(words.usual) | capitalize }}'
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
  language: English
  index: All reports
  top: Top of the page
  open_all: Open all sections
  close_all: Close all sections
  svg: Save SVG
  png: Save PNG
  copy: Copy table
  copied: Copied
  failed: The browser could not do this
exploring:
  nearest: "{{ label }}: {{ typed }} cannot be used here, so the nearest possible value, {{ value }}, is in use."
  proportion: "{{ label }}: {{ typed }} was read as a proportion, which is {{ value }}. For {{ typed }}%, type the % sign too."
  unreadable: "{{ label }}: that is not a number, so {{ value }} is still in use."
  original: This part is about the original values ({{ settings }}), and does not follow the controls.
  setting: "{{ label }} = {{ value }}"
  comma: "{{ low }}; {{ high }}"
folding:
  see: "{% if is_counted %}{{ place }} stands above.{% else %}A part of this section stands {{ place }}.{% endif %}"
  above: above
  taught: "The method is explained in an earlier analysis, under {{ place }}."
section:
  details: More tables and figures
  lesson: How it works
  methods: Methods
  paper: Results, worded for a paper
  side-by-side: Side by side
  subgroups: By {{ found.column | label }}
  subgroups-tables: The subgroups in numbers
  sources: "{% if has_data %}Data and software{% else %}Software{% endif %}"
sources:
  use: "{{ title }}{% if part %}: {{ part | label }}{% endif %}"
  software: Computed by statreport {{ version }} from the spec `{{ file }}` (SHA-256 `{{ sha256 }}`).
review:
  title: "{{ title }}{% if reason %} (accepted){% endif %}"
  matter: |
    {% if in_other_data %}In the validation data:{% endif %}
    {% if subgroups %}In the subgroup {{ subgroups[0] }}{% if subgroups[1:] %} (and likewise in {% if subgroups[6:] %}{{ subgroups | length - 1 }} others{% else %}{{ subgroups[1:] | list | listed }}{% endif %}){% endif %}:{% endif %}
    {{ seen }} {{ why }}
  remedy: "{{ fix }}"
  accepted: "**The authors’ reason:** {{ reason }}"
  message: "{{ matter }} {{ response }}"
subgroups:
  all: All {{ noun(words.usual) }}
  pair: "{{ pair.first }} {{ '÷' if is_ratio else '−' }} {{ pair.second }}{{ ' (percentage points)' if in_points }}"
  test: "{% if test %}Between subgroups, {{ test.p }}{% endif %}"
  summary: |
    {% if differing %}
    The subgroups differ by more than chance readily explains in
    {% for contrast in differing %}“{{ contrast.name }}” ({{ contrast.heterogeneity.p }}){{ "." if loop.last else " and" if loop.revindex == 2 else "," }} {% endfor %}
    {% if tested[1:] %}The p-values do not allow for {{ tested | length }} estimates having been tested, which makes a chance difference more likely.{% endif %}
    {% elif tested %}
    The data do not show a difference between the subgroups in
    {% if tested | length == 1 %}“{{ tested[0].name }}” ({{ tested[0].heterogeneity.p }}){% elif tested[4:] %}the {{ tested | length }} estimates that were tested
    {%- else %}{% for contrast in tested %}“{{ contrast.name }}”{{ "" if loop.last else " or " if loop.revindex == 2 else ", " }}{% endfor %}{% endif %}.
    That does not make them alike: the intervals show how large a difference remains possible.
    {% elif not found.estimates %}
    This analysis gives no single estimate to set side by side. The results of each subgroup are in the report’s JSON file.
    {% elif not analysed[1:] %}
    Only one subgroup was analysed, so there is nothing to compare it with.
    {% elif not found.independent %}
    Some patients are in more than one subgroup, so the subgroups are not tested against each other.
    {% else %}
    The subgroups are set side by side without a test of their differences.
    {% endif %}
    {% if tested and untested %}
    No test was made of {% if untested[4:] %}the {{ untested | length }} estimates without a p-value
    {%- else %}{% for contrast in untested %}“{{ contrast.name }}”{{ "" if loop.last else " or " if loop.revindex == 2 else ", " }}{% endfor %}{% endif %}.
    {% endif %}
    {% if untested and found.independent and analysed[1:] %}A test needs an estimate with a dependable standard error in each subgroup.{% endif %}

    {% if refused %}The {{ "subgroups" if refused[1:] else "subgroup" }} {{ refused | map(attribute="name") | listed }} could not be analysed{% if refused[1:] %}. In {{ refused[0].name }}{% endif %}: {{ refused[0].refused }}{% endif %}
    {% for absent, of_levels, names in gaps %}
    The {{ "subgroups" if absent[1:] else "subgroup" }} {{ absent | listed }} {{ "are" if absent[1:] else "is" }} left out of the comparison of
    {% for name in names %}“{{ name }}”{{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}, and of any test of it,
    {{ "for lack of " ~ noun(words.usual) ~ " with that level or with the reference level" if of_levels else "for lack of an estimate" }}.
    {% endfor %}
    {% if found.n_dropped %}The {{ noun(words.usual, 1) if found.n_dropped == 1 else found.n_dropped | counted(words.usual) }} whose {{ found.column | label }} is missing {{ "counts" if found.n_dropped == 1 else "count" }} only in the whole.{% endif %}
  scale: {ratio: ratios on the log scale, area: AUCs on the logit scale, logit: fitted proportions on the logit scale, correlation: correlations as Fisher’s z}
  methods: |
    The analysis was repeated in subgroups defined by {{ found.column | label }}.
    {% if wald %}Estimates were compared between subgroups by {% if several %}Cochran’s Q test{{ cite("cochran1954") }}{% else %}an unpaired Wald test{% endif %}
    {%- if wald == "also_in_pairs" %}, and in pairs by unpaired Wald tests with Holm’s adjustment{{ cite("holm1979") }}{% endif %}
    {%- if scales %}, taking {{ scales | listed }}{% endif %}.{% endif %}
    {% if welch %}Tests between subgroups had Welch’s correction for the degrees of freedom of the standard errors{{ cite("welch1951") }}.{% endif %}
    {% if areas %}Where a subgroup had fewer than 100 with or without the outcome, the variance of its AUC was taken to be at least Newcombe’s{{ cite("newcombe2006") }}.{% endif %}
    {% if counts and several %}
    Sensitivities and specificities were compared between subgroups by Pearson’s chi-squared test, or Fisher’s exact test where an expected count was under 5
    {%- if counts == "also_in_pairs" %}, and in pairs by Fisher’s exact test with Holm’s adjustment{{ cite("holm1979") }}{% endif %}.
    {% elif counts %}Sensitivities and specificities were compared between subgroups by Fisher’s exact test.{% endif %}
    {% if recovered %}
    The confidence interval for a difference of {{ "correlations" if correlations else "AUCs or proportions" }} was recovered from the subgroups’ own intervals{{ cite("zou2007" if correlations else "zou2008") }}, and so need not agree exactly with the p-value.
    {% endif %}
    {% if found.estimates and not found.independent %}Subgroups were not tested against each other, because some patients were in more than one.{% endif %}
  results: |
    {{ ref("subgroups-forest") }} shows the results by {{ found.column | label }}.
    {% for contrast in worded %}{% if gives_values and contrast.subgroups %}The {{ contrast.name | uncapitalised }}{{ "," if ", " in contrast.name }} was
    {% for member in contrast.subgroups %}{{ member.value }} in {{ named[member.name] }}{{ "" if loop.last else " and " if loop.revindex == 2 else ", " }}{% endfor %}
    {%- if contrast.heterogeneity %} ({{ contrast.heterogeneity.p }} between subgroups){% endif %}.
    {% elif contrast.heterogeneity %}For “{{ contrast.name }}”, the test between subgroups gave {{ contrast.heterogeneity.p }}.{% endif %} {% endfor %}
    {% if has_more %}All {{ found.estimates | length }} estimates are in {{ ref("subgroups-estimates") }}.{% endif %}
    {% if refused %}The analysis was not possible where {{ found.column | label }} was {% for name in refused %}“{{ name }}”{{ "." if loop.last else " or " }}{% endfor %}{% endif %}
figure:
  subgroups-forest:
    caption: |
      Estimates with {{ level }} confidence intervals in each subgroup of {{ found.column | label }}; the diamond is
      for all {{ noun(words.usual) }} together.
      {% if is_cut %}The first {{ drawn | length }} estimates are drawn, and {{ ref("subgroups-estimates") }} has all {{ found.estimates | length }}.{% endif %}
    alt: |
      Forest plot by {{ found.column | label }}.
      {% for contrast in drawn %}{{ contrast.name }}:
      {% for member in contrast.subgroups %}{{ member.name }} {{ member.value | point }}{{ "." if loop.last else "," }} {% endfor %}
      {% endfor %}
table:
  subgroups-estimates:
    caption: Estimates in each subgroup of {{ found.column | label }}.
    note: '{{ noun(words.usual) | capitalize }} are counted before any are dropped for a missing value.'
  subgroups-pairs:
    caption: The subgroups compared in pairs.
