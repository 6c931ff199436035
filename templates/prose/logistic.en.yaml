# `r` is the result. `only` is the odds ratio of a model that has just one, and `rule` the Youden cutoff.
title: Logistic model of {{ spec.outcome | label }}
lead: |
  {% if ratios_only %}{{ headline or association }}
  {% else %}
  {% if headline %}{{ headline }} {{ improvement }} {% if not improvement %}The model’s AUC was{% endif %}
  {% elif only and not performs %}
  {% if odds == "unclear" or only.groups %}{{ association }}
  {% else %}{% if r.non_monotone %}On a straight line, which the data did not follow, the{% else %}The{% endif %} odds of {{ words.text("the_outcome") }}
  {{ "increased" if odds == "higher" else "decreased" }} with {{ marker | label }} (odds ratio {{ only.value | point }} {{ step }}{% if only.p is defined_number %},
  {{ level }} CI {{ only.value | bounds }}{% endif %}).{% endif %} The AUC was
  {% elif unclear %}There was no clear evidence that {{ words.text("the_outcome") }} was associated with {{ words.text("predictors") }}
  ({{ r.model_test.p }}). The AUC was
  {% elif r.model_test.p is not defined_number %}There were too few patients to test whether {{ words.text("the_outcome") }} was
  associated with {{ words.text("predictors") }}. The AUC was
  {% else %}A model based on {{ words.text("predictors") }} predicted {{ words.text("the_outcome") }} with an AUC of{% endif %}
  {% if improvement %}{% elif r.external %}{{ r.external.auc }} in the validation data, and {{ r.auc | point }} in the development data.
  {% elif r.optimism %}{{ r.optimism.auc.corrected }} after correction for optimism ({{ r.auc | point }} before).
  {% else %}{{ r.auc }} in the data that the model was fitted to.{% endif %}
  {% if not (only or headline or performs) %}{{ effect }}{% endif %}
  {% endif %}
  {% if r.separated_by %}The data were separated{% if pooled %} in some or all of the imputed data sets{% endif %}, so the model was fitted{{ " there" if pooled and spec.method != "firth" }} by Firth’s method.{% endif %}
key:
  odds_ratio: Odds ratio {{ step }}
  ratio: |
    {{ "Adjusted odds" if adjusted else "Odds" }} ratio for {{ first.label }}
  apparent_auc: AUC, apparent
  apparent_brier: Brier score, apparent
  corrected_auc: AUC, corrected
  corrected_calibration_slope: Calibration slope, corrected
  corrected_brier: Brier score, corrected
  external_auc: AUC, validation data
  external_slope: Calibration slope, validation data
  cutoff: Youden cutoff
  events: '{{ noun("rows") | capitalize }} with {{ words.text("the_outcome") }}'
apparently: "{{ found.apparent }} apparent"
of_rows: of {{ r.n }} ({{ r.positive_share }})
event: "{{ words.text('the_outcome') }}"
data:
  own: Development data (apparent)
  other: Validation data
section:
  cutoff: A cutoff chosen from these data
  judging: "{% if r.external or r.optimism %}Performance{% else %}Apparent performance{% endif %}"
  model: The equation
  odds: From probability to logit
  patient: One {{ noun("patients", 1) }}, step by step
  ratio: What an odds ratio says
  likelihood: How the coefficients are chosen
  straightness: When a straight logit is right
fitting: |
  {% if culprits %}
  The outcomes are separated by
  {% for terms in culprits %}{{ terms | map("label") | list | listed }}{% if terms[1:] %} together{% endif %}{{ "." if loop.last else ", and by" }} {% endfor %}
  {% if pooled and spec.method != "firth" %}This is so in {{ r.n_firth_copies }} of the {{ r.copies }} imputed data sets, which
  have no maximum-likelihood estimate and were fitted by Firth’s method.
  {% else %}The maximum-likelihood estimate therefore does not exist, and the odds ratios are those of Firth’s method.{% endif %}
  {% if pooled %}The pooled intervals are symmetric on the log scale, and so only approximate for these terms.{% endif %}
  {% elif firth %}The odds ratios are those of Firth’s method.{% endif %}
  {% if spec.prevalence %}Of these {{ noun("rows") }}, {{ r.positive_share }} have {{ words.text("the_outcome") }}, but the stated prevalence is
  {{ r.prevalence }}. The intercept has therefore been moved by {{ r.intercept_offset | fixed(3) }}, so that the equation and every
  predicted risk apply at that prevalence. The odds ratios are not affected.{% endif %}
shrinking: |
  {% if r.shrunk %}The bootstrap shows that the model is overfitted. The shrunk equation in {{ ref("updated-equation") }} multiplies each
  coefficient but the intercept by the corrected calibration slope, {{ r.shrunk.slope | fixed(3) }}, and estimates the intercept again so that the
  risks are right on average. It needs validating afresh, because the performance reported above is that of the model as fitted.{% endif %}
cutoff:
  label: Youden cutoff
  value: "{{ '≤' if r.cutoff.direction == 'lower' else '≥' }} {{ r.cutoff.threshold | amount(marker) }}"
  chosen: chosen from these data
  text: |
    Sensitivity plus specificity is largest when a positive test means {{ rule }} (Youden’s rule): sensitivity is then
    {{ r.cutoff.sensitivity | point }} and specificity {{ r.cutoff.specificity | point }}. The cutoff and its direction were
    chosen from these same data, so expect it to do somewhat worse in new patients.
apparent: |
  {% if r.model_test.p is defined_number %}The test of the model against one risk for all gives {{ r.model_test.p }}.{% endif %}
  {{ ref("performance") }} judges the model on the {{ noun("rows") }} that it was fitted to. Such apparent performance tends to be
  better than that in new patients.
external: |
  Applied unchanged to the validation data, the model has an AUC of {{ r.external.auc }} ({{ ref("external") }}).
  {{ verdict }}
equation:
  general: |
    To get a patient’s risk of {{ words.text("the_outcome") }}, multiply each term $x_j$ of {{ ref("equation") }} by its coefficient
    $b_j$, add the intercept $b_0$, and convert that logit $L$ to a probability:

    $$L = b_0 + \sum_j b_j x_j, \qquad p = \frac{1}{1 + e^{-L} }$$
measure:
  nagelkerke: Nagelkerke’s R²
  tjur: Tjur’s R²
  aic: AIC
column:
  coefficient: Coefficient
  as_fitted: As fitted
  shrunk: Shrunk
  risk: Risk of {{ words.text("the_outcome") }} ({{ level }} CI)
  value: Value
  product: Product
  before: Risk of one {{ noun("patients", 1) }}
  after: Risk of the other
  risks_divided: Risk ratio
sum: Sum (the logit)
axis:
  loss: Penalty for the {{ noun("rows", 1) }}
curve:
  patient: This {{ noun("patients", 1) }}
table:
  performance:
    caption: Apparent performance in the {{ r.n | counted("rows") }} that the model was fitted to.
    note: |
      A lower Brier score is better. {% if pooled %}Each value is pooled over the {{ r.copies }} imputed data sets.{% endif %}
      {% if spec.prevalence %}Both Brier scores are weighted to the stated prevalence, while Nagelkerke’s R² is that of the sample.{% endif %}
  updated-equation:
    caption: The coefficients of the updated {{ "equations" if r.external else "equation" }}, on the logit scale.
    note: Each column is a whole equation, to be used as that of {{ ref("equation") }} is.
  external:
    caption: |
      Performance in the validation data: {{ performance.n | counted("rows") }}, {{ performance.n_positive }} of them with {{ words.text("the_outcome") }}.
    note: |
      The ideal calibration intercept is 0, and the ideal slope 1.
      {% if r.external.imputation %}Missing predictors were imputed for {{ r.external.imputation.n_incomplete | counted("rows") }}.{% endif %}
      {% if spec.prevalence %}Cases and controls are weighted to the stated prevalence.{% endif %}
  predictions:
    caption: Predicted risks.
    note: "{{ outside }}"
  accuracy:
    caption: Accuracy of the cutoff chosen from these data.
    note: The predictive values hold only at this study’s prevalence, {{ r.prevalence }}.
  equation:
    caption: The {{ "pooled " if pooled }}coefficients, on the logit scale.
    note: |
      {% if "level" in kinds %}A level’s term is 1 for a patient at that level and 0 otherwise.{% endif %}
      {% if "log" in kinds %}Logarithms are natural.{% endif %}
      {% if reproduces %}The digits shown reproduce every fitted risk to within 0.01 percentage points.
      {% else %}These terms cancel so nearly that no printed digits reproduce the risks; subtract a round number from the
      predictor first.{% endif %}
  worked:
    caption: The logit of one made-up {{ noun("patients", 1) }}. Terms that are 0 for this {{ noun("patients", 1) }} are left out.
  baselines:
    caption: What an odds ratio of {{ contrast.value | point }} means at different risks.
figure:
  views:
    caption: |
      How {{ marker | label }} relates to {{ words.text("the_outcome") }}. (a) The distribution in each group. (b–d) The fitted model as a
      probability, as odds and as a logit; points are observed in groups of {{ noun("rows") }}, and bars and bands are {{ level }}
      confidence intervals. The dashed upright line is the cutoff chosen from these data. (e) The ROC curve.
      {% if calibrated %}(f) Apparent calibration.{% endif %} {{ beyond }}
    alt: |
      Histograms of {{ marker | label }} by group, the fitted probability, odds and logit of {{ words.text("the_outcome") }}, and the
      ROC curve. The odds ratio is {{ only.value | point }} {{ step }}, the AUC is {{ r.auc | point }},
      and the cutoff is {{ rule }}.
  s-curve:
    caption: The logistic curve turns any logit into a probability between 0 and 1.
    alt: An S-shaped curve, on which a logit of {{ logit | fixed(2) }} gives a probability of {{ risk }}.
  loss:
    caption: What one {{ noun("rows", 1) }} adds to the deviance, by its outcome and the risk that it was given.
    alt: |
      Two curves that cross at a risk of 50%. The penalty for {{ words.text("the_outcome") }} soars as the predicted risk nears 0,
      and that for “{{ groups.negative }}” as it nears 100%.
methods:
  logistic: |
    The association of {{ words.text("the_outcome") }}{% if not groups.is_condition %} (vs “{{ groups.negative }}”){% endif %} with {{ words.text("all_predictors") }} was estimated by
    {{ "multivariable " if adjusted }}logistic regression{% if r.n_dropped and not spec.impute %}, in the {{ noun("rows") }} with no missing value{% endif %}. {{ terms }}
    {% if pooled %}

    {% if spec.method == "firth" %}Each imputed data set was fitted by Firth’s penalised likelihood{{ cite("firth1993") }}.
    {% elif firth %}Firth’s penalised likelihood{{ cite("firth1993") }} was used in the imputed data sets that were separated ({{ r.n_firth_copies }} of
    {{ r.copies }}){% if r.n_firth_copies != r.copies %}, and maximum likelihood in the others{% endif %}.
    {% else %}Each imputed data set was fitted by maximum likelihood.{% endif %} We used pooled {{ level }} Wald intervals and two-sided Wald tests,
    including that of the whole model.
    {% elif firth %}{% if r.separated_by %}Because the data were separated, we{% else %}We{% endif %} used Firth’s penalised
    likelihood{{ cite("firth1993") }}, with {{ level }} intervals and two-sided tests from its profile{{ cite("heinze2002") }}{% if r.marker_curves or r.effects.panels %}; those
    drawn along a predictor were Wald intervals{% endif %}.
    {% else %}We used {{ level }} Wald intervals and two-sided Wald tests.
    {% if not r.is_clustered %}{% if not r.model_test.small_sample %}The model as a whole was tested by the likelihood-ratio test.
    {% elif r.model_test.p is defined_number %}With fewer than {{ advised }} events per coefficient, the model as a whole was tested by Firth’s
    penalised likelihood-ratio test{{ cite("firth1993") }}.
    {% else %}There were too few events per coefficient to test the whole model.{% endif %}{% endif %}{% endif %}
    {% if firth and r.is_clustered %}The {{ r.n | counted("rows") }} came from {{ r.n_patients }} patients, so variances were multiplied,
    and test statistics divided, by the largest design effect of a coefficient ({{ r.inflation }}).
    {% else %}{{ independence }}{% endif %}
    {% if r.is_clustered %}Intervals and tests used $t$ and $F$ distributions on {{ r.performance.df }} degrees of freedom{{ ", unless corrected for a small sample" if small_sample }}.{% endif %}
    {{ small_sample }}
    {% if spec.prevalence %}To allow for sampling on the outcome, we added to the intercept the logit of the assumed prevalence
    less that of the proportion of cases in the sample{{ cite("prentice1979") }}.{% endif %}
  cutoff: |
    The cutoff was chosen to maximise Youden’s index{{ cite("youden1950") }} in the same data. Proportions at the cutoff were given Wilson intervals{{ cite("wilson1927") }}, and
    likelihood ratios Koopman intervals{{ cite("koopman1984") }}{% if r.is_clustered %}, at the effective sample size{% endif %}.
    {% if r.cutoff.widening %}{{ words.text(r.cutoff.widening) }}{% endif %}
  apparent: |
    Performance was apparent, that is, measured in the data used for fitting.
  marker: |
    {{ words.text("methods.discrimination", performance=r) }} {% if r.cutoff %}{{ words.text("methods.cutoff") }}{% endif %}
    {% if pooled %}AUCs were pooled over the imputed data sets on the logit scale by Rubin’s rules{{ cite("rubin1987") }}.{% endif %}
    {{ words.text("methods.apparent") }} {{ words.text("methods.untested_areas") }}
  performance: |
    {{ judging }} {{ weighting }}
    {% if r.cutoff and predicts %}{{ words.text("methods.cutoff") }}{% endif %}
    {% if r.optimism %}

    {{ words.text("methods.bootstrap", by_patient=r.is_clustered, knots=r.knots) }}
    {% if firth and pooled and r.n_firth_copies != r.copies %}Refits used Firth’s method where the imputed data set or the resample was separated.
    {% elif firth %}All {{ r.optimism.resamples }} refits used Firth’s method.
    {% elif r.optimism.n_separated %}Of the {{ r.optimism.resamples }} refits, {{ r.optimism.n_separated }} used Firth’s method{{ cite("firth1993") }}
    because the resample was separated.{% endif %}{% endif %}
    {% if r.shrunk %}For the shrunk equation, the coefficients were multiplied by the corrected calibration slope and the
    intercept was re-estimated.{% endif %}
    {% if r.external %}

    The {{ "pooled " if pooled }}model was applied, unchanged, to {{ "validation data that had been held out of the fit" if spec.validate_on.is_part_of_main else "separate validation data" }}. {{ recalibration }}
    {% if r.external.imputation %}Missing predictors in the validation data were imputed {{ r.external.imputation.copies }} times
    by chained equations, from those data alone and with their outcome.{% endif %} {{ updating }}{% endif %}
    {% if pooled or improvement %}

    {% endif %}{{ pooling }} {% if pooled %}R² was averaged over the imputed data sets.{% endif %} {{ improvement }}
    {% if not r.optimism and not r.external %}{{ words.text("methods.apparent") }}{% endif %}
    {{ words.text("methods.untested_areas") }}
  untested_areas: |
    {% if spec.by %}Apparent AUCs were not tested between subgroups, because a smaller subgroup overstates its AUC more.{% endif %}
paper: |
  The logistic regression of {{ words.text("the_outcome") }} on {{ words.text("predictors") }} included
  {{ r.n | counted("patients") }}{% if r.is_clustered %} from {{ r.n_patients }} patients{% endif %}, {{ r.n_positive }}
  ({{ r.positive_share }}) with the outcome{{ words.text("excluded", n_dropped=r.n_dropped, imputing=spec.impute) }}.
  {{ ratios }}
  {% if not ratios_only %}The apparent AUC was {{ r.auc }}{% if predicts %} and the Brier score {{ r.brier }}{% endif %}.{% endif %}
  {% if r.cutoff %}At the cutoff chosen from these data ({{ rule }}), sensitivity was {{ r.cutoff.sensitivity }} and
  specificity {{ r.cutoff.specificity }}{{ "; the intervals allow for that choice" if r.cutoff.widened_for_search }}.{% endif %}
  {% if r.optimism %}After correction for optimism, the AUC was {{ r.optimism.auc.corrected }} and the Brier score
  {{ r.optimism.brier.corrected }}{% if r.optimism.calibration_slope.corrected is defined_number %}, with a calibration slope of
  {{ r.optimism.calibration_slope.corrected }}{% endif %}.{% endif %}
  {% if r.external %}In the validation data ({{ r.external.n | counted("patients") }}, {{ r.external.n_positive }} with the outcome),
  {{ figures }}{% endif %}
  {{ improvement }}
lesson:
  odds: |
    A probability stays between 0 and 1, and a straight line does not. So the model changes scale twice. The **odds**,
    $p/(1-p)$, run from 0 upwards without end, and their logarithm, the **logit**, can be any number.

    Here {{ r.n_positive }} of {{ r.n | counted("rows") }} have {{ words.text("the_outcome") }}, a probability of {{ r.positive_share }}:

    $$\text{odds} = \frac{ {{ r.n_positive }} }{ {{ r.n - r.n_positive }} } = {{ odds }}, \qquad \text{logit} = {{ logit }}$$

    That is the prediction for everybody until the predictors are known. Logistic regression lets the logit move with
    them, by a weighted sum of terms:

    $$\log\frac{p}{1-p} = b_0 + b_1 x_1 {% if several_terms %}+ b_2 x_2 + \cdots{% endif %}$$
  patient: |
    Take a made-up {{ noun("patients", 1) }} with {{ setting | listed }}. {{ ref("worked") }} multiplies each term by its coefficient and
    adds up.
  risk: |
    Undoing the two changes of scale turns that logit into a risk ({{ ref("s-curve") }}):

    $$p = \frac{1}{1 + e^{ {{ (-logit) | fixed(3) }} } } = {{ risk | digits(3) }}$$
  ratio: |
    Adding to the logit multiplies the odds. For {{ contrast.label }}{% if adjusted %}, with the other
    predictors held fixed{% endif %}, the logit differs by {{ change | digits(4) }}, so the odds differ by a factor of

    $$e^{ {{ change | digits(4) }} } = {{ contrast.value | point }}$$

    The model takes this factor to be the same for everybody. The difference in risk is not: it depends on how
    high the risk is ({{ ref("baselines") }}). An odds ratio is close to a ratio of risks only while both risks are small.
    It describes an association, and does not say what changing the predictor would do.
  no_ratio: |
    Adding to the logit multiplies the odds: when two patients’ logits differ by $d$, their odds ratio is $e^d$. In this
    model no single coefficient gives that difference, because it depends on where the two patients stand.
    {% if drawn %}{{ ref("effects") }} therefore draws the odds ratio against a reference.{% endif %}
  likelihood: |
    Each {{ noun("rows", 1) }} is penalised by how surprising its outcome is: $-2\log p$ if it has {{ words.text("the_outcome") }}, and
    $-2\log(1-p)$ if not ({{ ref("loss") }}). The penalties add up to the **deviance**. With one risk for everybody it
    is {{ r.null_deviance | fixed(1) }}{% if pooled %}. Each imputed data set has a fit of its own, whose coefficients are then averaged{% else %}, and
    with the fitted model {{ r.deviance | fixed(1) }}{% endif %}.

    {% if firth %}
    Maximum likelihood chooses the coefficients with the least deviance. When a predictor separates the outcomes, there
    are none: a steeper curve always does better. Firth’s method, used here, adds a penalty that grows as the fitted
    risks approach 0 and 1, and so keeps every coefficient finite.
    {% else %}
    **Maximum likelihood** chooses the coefficients with the least deviance. There, the slope of the deviance is zero
    along every coefficient, which means that the errors $y - p$ balance against every term $x_j$:

    $$\sum_i (y_i - p_i)\, x_{ij} = 0$$

    For the intercept, this says that the fitted risks{% if spec.prevalence %}, before they are moved to the stated prevalence,{% endif %} add up to the {{ r.n_positive | counted("rows") }} with the outcome. A model
    is therefore always right on average in its own data, and only new data can test that.
    {% endif %}
  straightness: |
    By Bayes’ rule, the logit at a value $x$ is the logit of the prevalence $\pi$ plus the logarithm of the ratio of the
    two groups’ densities there:

    $$\log\frac{p}{1-p} = \log\frac{\pi}{1-\pi} + \log\frac{f_1(x)}{f_0(x)}$$

    For two normal groups with equal spreads, the last term is a straight line, so the model is exactly right. Unequal
    spreads make it a parabola. In {{ ref("views") }}(d), points that curve away from the line are the sign to look for.

    Prevalence ({{ r.prevalence }} here) enters only the first term. In a population where it differs and the two
    distributions do not, the intercept and every risk change, while the odds ratio and the ROC curve stay as they are.
finding:
  separation:
    title: The data are separated
    seen: |
      For some or all {{ noun("observations") }}, the outcome is predicted without error by
      {% for terms in culprits %}{% if terms[1:] %}a combination of {% endif %}{{ terms | map("label") | list | listed }}{{ "." if loop.last else ", and by" }} {% endfor %}
    why: |
      Firth’s method gives a finite odds ratio, but the data bound it on one side only. Separation can also mean that a
      predictor was recorded after the outcome was known.
    fix: "Merge sparse levels or remove the predictor, or confirm the choice with `method: firth`."
  few_events:
    title: '{{ "Few events per parameter" if below_rule else "A small sample for a prediction model" }}'
    seen: |
      {% if below_rule %}The smaller outcome group has {{ events }} {{ "member" if events == 1 else "members" }} for {{ parameters }}
      {{ "parameter" if parameters == 1 else "parameters" }}, fewer than {{ advised }} for each.{% endif %}
      {{ words.text("size_needed", **size) }}
    why: |
      {% if not below_rule and size.deciding == "overall_risk" %}Even the average of the predicted risks is then imprecise.
      {% else %}Odds ratios then tend to be exaggerated, and apparent performance too good.{% endif %}
    fix: |
      {% if reducible %}List fewer terms under `predictors:`, chosen without looking at the outcome.
      {% else %}Collect more patients.{% endif %}
      {% if below_rule and not firth %}`method: firth` reduces the bias of the odds ratios.{% endif %}
      {% if not validated %}`validate: {bootstrap: 500}` measures the optimism.{% endif %}
  overfitting:
    title: The model is overfitted
    seen: The calibration slope corrected for optimism is {{ slope }}.
    why: In new patients, high predictions will tend to be too high and low ones too low.
    fix: |
      List fewer terms under `predictors:`, or shrink the coefficients before the model is used.
      {% if shrunk and not in_subgroup %}The section “Updating the model” gives the shrunk equation, which needs validating afresh.{% endif %}
  influential_row:
    title: One {{ noun("observations", 1) }} has a large influence
    seen: The {{ noun("observations", 1) }} at line {{ line | string }} of the data has a Cook’s distance of {{ distance }}.
    why: Leaving out this one {{ noun("observations", 1) }} would move the coefficients by about a standard error or more.
    fix: |
      Check its values. If they are right, compare a fit without it, using `where:` under `data:`.
  non_monotone:
    title: The logit turns
    seen: Along {{ columns | map("label") | list | listed }}, the risk falls in one range and rises in another.
    why: A straight line averages the two, so its odds ratio describes neither and can hide a strong association.
    fix: "Let the logit curve, with `{column: {{ columns[0] }}, spline: 4}` under `predictors:`."
