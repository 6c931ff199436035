% from "model.R" import predictors, fitted
% from "risks.R" import performance, calibration, observed
% set is_pooled, is_clustered = r.model.imputation and r.model.imputation.n_incomplete, r.model.standard_errors == "cluster"
% macro read(rows)
{{ rows.select() }}
d <- data.frame(time = {{ rows.numbers(spec.time) }}, status = {{ rows.status(spec) }})
% if spec.entry
d$entry <- {{ rows.numbers(spec.entry) }}
% endif
% if spec.strata
d$stratum <- paste({% for name in spec.strata %}{{ rows.categories(name) if spec.horizon else rows.serials(name) }}{% if not loop.last %}, {% endif %}{% endfor %})
% endif
{{ predictors(spec, r.model, rows) }}
% endmacro
% macro on(term, cause=1)
Surv({% if spec.entry %}entry, {% endif %}time, status == {{ cause }}) ~ {{ term | safe }}{% if spec.strata %} + strata(stratum){% endif %}
{%- endmacro %}
% macro concordance(label, found, has_patients)
% if spec.is_fine_gray
unchecked({{ label ~ "the concordance of a Fine-Gray model" }})
% else
agreement <- concordance({{ on("score") }}, d, reverse = TRUE{% if has_patients %}, cluster = patient{% endif %})
check({{ label ~ "concordance" }}, {{ ours(found) }}, pmin(1, pmax(0, wald(coef(agreement), sqrt(agreement$var))[1:3])))
% endif
% endmacro
% macro risk_at(X, f="f", rival="rival")
{% if spec.is_fine_gray -%}
-expm1(-sum({{ f | safe }}$model$bfitj[{{ f | safe }}$model$uftime <= {{ spec.horizon }}]) * exp(drop({{ X | safe }} %*% {{ f | safe }}$b)))
{%- else -%}
cox_risk({{ f | safe }}, {{ rival | safe }}, {{ X | safe }}, d$stratum, {{ spec.horizon }})
{%- endif %}
{%- endmacro %}
% macro risks(label, found, gain)
risk <- {{ risk_at("design(d)") }}
score <- signif(-log1p(-risk), 11)
d <- at_horizon(d, {{ spec.horizon }})
{{ performance(label, found) }}
% if gain
score <- signif(-log1p(-({{ risk_at("design(d)[, base_columns, drop = FALSE]", "base", "base_rival") }})), 11)
check({{ label ~ "AUC of the base model" }}, {{ gain.auc.base }}, weighted_auc(d$y, score, d$w))
% endif
% endmacro
library(survival)
{{ read(rows) }}
% if spec.is_fine_gray
fit <- function(X, d) {
  m <- cmprsk::crr(d$time, d$status, X, gtol = 1e-12, maxiter = 100)
  list(model = m, b = m$coef, V = m$var, df = Inf)
}
% else
fit <- function(X, d, cause = 1) {
  m <- coxph({{ on("X", "cause" | safe) }}, d, ties = {{ spec.tie_method }}{% if is_clustered %}, cluster = patient{% endif %}, model = TRUE, eps = 1e-12, toler.chol = 1e-14, iter.max = 100)
  list(model = m, b = coef(m), V = vcov(m), df = Inf, deviance = -2 * m$loglik[2], null_deviance = -2 * m$loglik[1], dispersion = 1)
}
% endif
check("events", {{ r.n_events }}, sum(d$status == 1))
% call fitted(spec, r.model, words, has_errors=not (spec.is_fine_gray and is_clustered), has_tests=not r.infinite, has_model_test=r.has_ratio_test or (r.model.standard_errors != "classical" and r.events_df is none), by_deviance=True)
{% for cause in (1, 2)[:1 + (r.n_competing > 0)] %}event{{ cause }} = d$status == {{ cause }}, hazard{{ cause }} = hazard_borne({% if spec.entry %}d$entry{% else %}rep(-1, nrow(d)){% endif %}, d$time, d$status == {{ cause }}){% if not loop.last %}, {% endif %}{% endfor %}
{%- if spec.strata %}, stratum = if (length(unique(d$stratum)) <= 20) factor(d$stratum) else 0{% endif %}
{%- endcall %}
% if r.infinite
unchecked("the coefficients that have no finite estimate, and the concordance and tests of that model")
% elif is_pooled and not spec.is_fine_gray
across_copies("concordance", {{ r.concordance.estimate }}, {{ r.concordance.se }}, pooled, function(f, copy) {
  score <- drop(design(copy) %*% f$b)
  coef(concordance({{ on("score") }}, d, reverse = TRUE))
})
% elif not is_pooled
score <- round(drop(X %*% f$b), 11) # so that equal scores tie
{{ concordance("", r.concordance, is_clustered) }}
% if r.proportional_hazards and (is_clustered or spec.is_fine_gray)
unchecked("the robust test of proportional hazards")
% elif r.proportional_hazards
check("proportional hazards", {{ ours(r.proportional_hazards.standard.overall.test, "", r.proportional_hazards.shown.overall.test) }}, cox.zph(f$model)$table["GLOBAL", "p"])
% endif
% if spec.horizon and not spec.is_fine_gray
rival <- {% if r.n_competing %}fit(X, d, cause = 2){% else %}NULL{% endif %}

% if spec.base
base_rival <- {% if r.n_competing %}fit(X[, base_columns, drop = FALSE], d, cause = 2){% else %}NULL{% endif %}

% endif
% endif
% for found in r.model.inference.predictions if found
% if spec.strata
unchecked("a prediction within a stratum")
% else
new <- design({{ given(r.model.layout, found.at) }})
check({{ "risk at " ~ found.at.values() | join(", ") }}, {{ ours(found.values.risk, "estimate") }}, {{ risk_at("new") }})
% endif
% endfor
% if r.base_concordance and not spec.is_fine_gray
score <- round(drop(X[, base_columns, drop = FALSE] %*% base$b), 11)
check("concordance of the base model", {{ r.base_concordance }}, coef(concordance({{ on("score") }}, d, reverse = TRUE)))
% endif
% if r.prediction.performance
{{ risks("", r.prediction.performance, r.prediction.improvement and r.prediction.improvement.apparent) }}
% endif
% if spec.base and other
unchecked("the base model's concordance in the validation data, and the test of the gain in AUC")
% endif
% endif
% if r.prediction.optimism
unchecked("the correction for optimism, which rests on bootstrap draws")
% endif
% if other
% set found = r.prediction.external
{{ read(other) }}
% if is_pooled or found.imputation
unchecked("the validation, which rests on our imputed copies")
% else
% set has_patients = found.n_patients and found.n_patients < found.n
score <- round(drop(design(d) %*% f$b), 11)
{{ concordance("validation: ", found.concordance, has_patients) }}
% if found.calibration_slope and spec.is_fine_gray
check("validation: calibration slope", {{ ours(found.calibration_slope, "estimate") }}, fit(cbind(score), d)$b)
% elif found.calibration_slope
m <- coxph({{ on("score") }}, d{% if has_patients %}, cluster = patient{% endif %}, eps = 1e-11)
check("validation: calibration slope", {{ ours(found.calibration_slope) }}, c(coef(m), confint(m, level = level)))
% endif
% if found.at_horizon
{{ risks("validation: ", found.at_horizon.validation.performance, found.at_horizon.added_value and found.at_horizon.added_value.changes) }}
{{ calibration("validation: ", found.at_horizon.validation, has_slope=False) }}
{{ observed("validation: ", found.at_horizon.observed_risk, spec.horizon) }}
% endif
% endif
% endif
