# The flow of participants, and the items of two reporting guidelines in our own words.
section:
  participants: Flow of participants
  checklist: "{{ name }} checklist"
flow:
  count: n = {{ count }}
  rows: '{{ noun("rows") | capitalize }} in the data'
  outside: Not selected
  own_where: Not in this analysis
  held_out: Held out for validation
  eligible: Selected
  dropped: Missing a value
  analysed: Analysed
  positive: Test positive
  negative: Test negative
  having: With the {{ "condition" if spec.checklist == "stard" else "outcome" }}
  lacking: Without it
  with: "With condition: {{ count }}"
  without: "Without: {{ count }}"
  data: Development
  validate_on: Validation
  title: '{{ titles | join(": ") }}'
  markers: "{{ markers[0] }}{% if markers[1:] %} and {{ markers[1] if markers | length == 2 else (markers | length - 1) ~ ' others' }}{% endif %}"
figure:
  exclusions:
    caption: Selection of the {{ noun("participants") }}. The criteria were applied in the order shown.
    alt: >-
      Flow diagram. Of {{ flow.rows | counted("rows") }},
      {% for reason, count in flow.left_out %}{{ count }} left out ({{ reason }}), {% endfor %} and {{ flow.eligible }} selected.
  flow:
    caption: >-
      Flow of participants. The {{ "condition" if spec.checklist == "stard" else "outcome" }} is present where
      {{ spec.outcome | label }} is {{ labels[0] | label }}, and absent where it is {{ labels[1] | label }}.
      {% if flows[0].table %}Test results are those at the first cutoff.{% endif %}
      {% if repeated %}The counts are of {{ noun("observations") }}, and some patients have several.{% endif %}
      {% if more %}Only the first {{ flows | length }} are drawn; the account of the data has every marker.{% endif %}
    alt: >-
      Flow diagram. {% for flow in flows %}{% if flow.title %}{{ flow.title }}: {% endif %}{{ flow.rows | counted("rows") }},
      {% for reason, count in flow.left_out %}{{ count }} left out ({{ reason }}), {% endfor %} {{ flow.eligible - flow.analysed }} missing a value,
      {{ flow.analysed }} analysed ({{ labels[0] | label }} {{ flow.positive }}, {{ labels[1] | label }}
      {{ flow.analysed - flow.positive }}){% if flow.table %}, {{ flow.table[:2] | sum }} testing positive and
      {{ flow.table[2:] | sum }} negative{% endif %}. {% endfor %}
summary: >-
  Of the {{ tally.total() }} items that apply, this report answers {{ tally["answered"] }} in full and
  {{ tally["partly"] }} in part. The other {{ tally["open"] }} are left for the author.
item: "{{ number }}. {{ asked }}"
where: "{{ places | listed if not more else places[0] }}{% if more %} and those like it{% endif %}"
status:
  answered: '**Answered:** {{ words.text("where", places=places, more=more) }}'
  partly: '**In part:** {{ words.text("where", places=places, more=more) }}. {{ rest }}'
  open: For the author
  not_applicable: Not applicable
applies: {development: Development, validation: Evaluation, both: Both}
part:
  opening: Title, abstract and introduction
  methods: Methods
  results: Results
  openness: Open science, and the part of patients and the public
  discussion: Discussion
  closing: Discussion and other information
column:
  item: What to report
  applies: Applies to
  where: Where
table:
  checklist-items:
    caption: The items of {{ name }}, and where this report answers them.
    note: >-
      The items are paraphrased; submit the journal’s own form.
      {% if skipped %}Items {{ skipped | list | listed }} apply only to
      {{ "developing a model" if aim == "validation" else "evaluating a model in other data" }}, which this analysis does not do.{% endif %}
      {% if guideline == "stard" %}Bossuyt and others, BMJ 2015;351:h5527.{% else %}Collins and others, BMJ
      2024;385:e078378.{% endif %}
stard:
  name: STARD 2015
  item:
    1: A title or abstract that shows this to be a diagnostic accuracy study, by naming a measure of accuracy
    2: A structured abstract
    3: The background, with what the test is for and its place in care
    4: The aims and hypotheses
    5: Whether the study was prospective or retrospective
    6: Who was eligible
    7: What brought candidates to notice, such as symptoms or a register
    8: The setting, places and dates of recruitment
    9: Whether the sample was consecutive, random or one of convenience
    10a: The test under study, in enough detail to repeat it
    10b: The reference standard, in enough detail to repeat it
    11: Why that reference standard was chosen
    12a: The test’s cutoffs or categories, the reasons for them, and whether they were set in advance
    12b: The same for the reference standard
    13a: What those who ran or read the test knew of the patient and of the reference result
    13b: What those who judged the reference standard knew of the patient and of the test
    14: How accuracy was estimated and compared
    15: What was done with inconclusive results
    16: What was done about missing results
    17: Analyses of how accuracy varies, and whether they were planned
    18: The planned sample size and its basis
    19: A diagram of the participants’ flow
    20: The participants’ characteristics at the start
    21a: How severe the disease was in those who had it
    21b: What else was diagnosed in those who did not
    22: The time between the test and the reference standard, and any treatment in it
    23: The test’s results against those of the reference standard
    24: The estimates of accuracy, with their precision
    25: Any harm from the test or the reference standard
    26: The limitations, including bias, uncertainty and how far the findings carry
    27: What the findings mean for practice
    28: The study’s registration
    29: Where to find the protocol
    30: The funding, and what part the funders played
  rest:
    12a: Give the reasons{% if spec.has_cutoffs_of_unstated_origin %}, and say whether the cutoffs that you supplied were set before the data were seen{% endif %}.
    16: Only {{ noun("patients") }} with complete data are analysed. Say why any values are missing, and whether any were filled in earlier.
    17: Say whether these subgroups were planned.
    18: Confirm that this calculation was made before the study.
    19: Add those who never reached the data file, and the reasons.
    20: Check that it covers those analysed, and the characteristics that matter.
tripod_ai:
  name: TRIPOD+AI
  item:
    1: A title that names the population and the outcome, and says whether a multivariable model is developed or evaluated
    2: An abstract that follows the guideline’s separate list for abstracts
    3a: The clinical background, diagnostic or prognostic, why the study is needed, and the models that exist
    3b: Whom the model is for, who will use it, and at what point in care
    3c: What is known of inequalities in health among social and demographic groups
    4: The aims, and whether they are development, evaluation or both
    5a: Where each set of data came from, why it was chosen, and how representative it is
    5b: When recruitment began and ended, and when any follow-up ended
    6a: The level of care, and how many centres took part and where
    6b: Who was eligible
    6c: Any treatment that participants had, and how the analysis dealt with it
    7: How the data were cleaned and checked, and whether alike in all social and demographic groups
    8a: What the outcome is and over what time, why it was chosen, how and when it was assessed, and whether alike in all groups
    8b: Where the outcome calls for judgement, the training and demographics of those who judged it
    8c: Any blinding of those who judged the outcome
    9a: How the candidate predictors were chosen, and any screening before the model was built
    9b: What each predictor is, how and when it was measured, and with what blinding
    9c: Where a predictor calls for judgement, the training and demographics of those who judged it
    10: Why the study has this size and why that is enough, for development and for evaluation, with any calculation
    11: What was done about missing values, and why any data were left out
    12a: Which data served which purpose, and any split, in the light of the size needed
    12b: The form and scale in which each predictor entered the model
    12c: The kind of model and the reason for it, each step of building and tuning it, and its internal validation
    12d: Whether and how differences among centres or other clusters, in coefficients and performance, were examined
    12e: The measures and plots by which models were judged or compared, and why these
    12f: Any recalibration or other updating that the evaluation led to, for everyone or for some groups or settings
    12g: How predictions were computed for the evaluation
    13: Any rebalancing of the outcome groups, its reason and method, and any recalibration after it
    14: What was done to make the model fair, and why
    15: What the model gives, such as a risk or a class, and the basis of any classes and thresholds
    16: How the development and evaluation data differ in setting, eligibility, outcome and predictors
    17: Which ethics committee approved the study, and how consent was given or waived
    18a: The funding, and what part the funders played
    18b: Every author’s competing and financial interests
    18c: Where to find the protocol, or that there is none
    18d: The register and the study’s number in it, or that it is unregistered
    18e: Whether and how others can get the data
    18f: Whether and how others can get the code of the analysis
    19: What part patients and the public took at any stage, or that they took none
    20a: The participants’ flow, the numbers with and without the outcome, and the length of any follow-up
    20b: The participants’ characteristics, in all and by source, with dates, treatments, events, follow-up, missing values and differences among demographic groups
    20c: The main predictors, demographics and outcome, compared between the evaluation and development data
    21: How many participants and events each analysis had
    22: The whole model, so that others can apply and test it, and any limits on its use
    23a: The model’s performance with confidence intervals, also in the subgroups that matter
    23b: How performance varied among clusters, if that was examined
    24: Any updated model, and how it then performed
    25: What the results mean, fairness included, in the light of the aims and of earlier work
    26: The limitations, and what they mean for bias, uncertainty and how far the findings carry
    27a: What users should do when a predictor’s value is missing or unreliable
    27b: What users must do to enter data and apply the model, and the skill that this takes
    27c: What research should follow, above all on where else the model applies
  rest:
    10: Confirm that this calculation is for this model, and compare it with the size achieved. Justify the size of any evaluation data too.
    11: >-
      {% if spec.impute is defined and spec.impute %}Say why values are missing, and why it is reasonable to impute them.
      {% else %}Only {{ noun("patients") }} with complete data are analysed. Say why any values are missing, and whether any were filled in earlier.{% endif %}
    12a: Say why the data were used in this way, given their size.
    12c: Say why this kind of model was chosen, and how the predictors and their forms were.
    12e: Give the reasons for these measures.
    12f: Say whether you adopt the updated model, and why.
    15: The model gives a probability. Give the basis of any threshold or risk groups.
    20a: Add those who never reached the data file, and the length of any follow-up.
    20b: Add whatever of this is not there, for those analysed in each set of data.
    22: Say whether others are free to use it.
    23a: Check that the subgroups that matter are covered. The Brier score and any figure corrected for optimism have no interval here.
    24: Add how the updated model performs, ideally in further data.
