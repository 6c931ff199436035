% from "model.R" import predictors, fitted
% from "accuracy.R" import measures
% from "risks.R" import performance, calibration
% macro read(rows)
{{ rows.select() }}
d <- data.frame(y = {{ rows.yes_no(spec) }})
d$w <- {% if spec.prevalence %}at_prevalence(d$y, {{ spec.prevalence }}){% else %}1{% endif %}

{{ predictors(spec, r.model, rows) }}
% endmacro
{{ read(rows) }}
% set is_clustered, is_pooled = r.model.standard_errors == "cluster", r.model.imputation and r.model.imputation.n_incomplete
fit <- function(X, d) {
  m <- tight_glm(d$y ~ X, binomial)
% if is_clustered
  f <- list(b = coef(m), V = sandwich::vcovCL(m, d$patient, type = "HC0"), df = length(unique(d$patient)) - 1)
% else
  f <- list(b = coef(m), V = vcov(m), df = Inf, deviance = deviance(m), null_deviance = m$null.deviance, dispersion = 1)
% endif
% if spec.method == "firth"
  f <- firth(cbind(1, X), d$y)
% elif r.method == "firth"
  if (!isTRUE(max(diag(vcov(m)) * c(1e-12, apply(X, 2, var))) < 1e6)) f <- firth(cbind(1, X), d$y) # the outcomes are separated
% endif
% if spec.prevalence
  f$b[1] <- f$b[1] + qlogis({{ spec.prevalence }}) - qlogis(mean(d$y))
% endif
  f
}
logit <- function(f, X) round(drop(cbind(1, X) %*% f$b), 11) # so that equal risks tie
{% call fitted(spec, r.model, words, has_errors=r.method == "ml" or not (is_clustered or is_pooled or spec.prevalence), has_tests=r.method == "ml", by_deviance=True) %}y = d$y{% endcall %}
% if is_pooled
across_copies("AUC", {{ r.performance.auc.estimate }}, {{ r.performance.auc.se }}, pooled, function(f, copy) weighted_auc(d$y, logit(f, design(copy)), d$w))
% else
score <- logit(f, X)
risk <- plogis(score)
{{ performance("", r.performance) }}
% if r.improvement
check("AUC of the base model", {{ r.improvement.apparent.auc.base }}, weighted_auc(d$y, logit(base, X[, base_columns, drop = FALSE]), d$w))
% endif
% if r.cutoff
x <- {% if r.cutoff.direction == "lower" %}-{% endif %}d$x1
cutoff <- best_cutoff(x, d$y, d$w, "youden")
check("Youden's cutoff", {{ r.cutoff.threshold }}, {% if r.cutoff.direction == "lower" %}-{% endif %}cutoff)
a <- accuracy_at(x >= cutoff, d$y, d$w, prevalence = NA)
{{ measures("at that cutoff", r.cutoff.accuracy, not is_clustered) }}
% endif
% endif
% if r.optimism
unchecked("the correction for optimism and the shrunk model, which rest on bootstrap draws")
% endif
% if other
{{ read(other) }}
% if r.external.imputation
unchecked("the validation, whose gaps were imputed")
% elif is_pooled
across_copies("validation: AUC", {{ r.external.performance.auc.estimate }}, {{ r.external.performance.auc.se }}, pooled, function(f, copy) weighted_auc(d$y, logit(f, design(d)), d$w))
unchecked("the rest of the validation")
% else
score <- logit(f, design(d))
risk <- plogis(score)
{{ performance("validation: ", r.external.performance) }}
{{ calibration("validation: ", r.external.validation) }}
% if r.external.added_value
% set gap = r.external.added_value.auc_difference
% set is_plain = gap.se and not r.external.performance.is_clustered
check("validation: gain in AUC", {{ ours(gap, "" if is_plain else "estimate") }}, delong(d$y, score, logit(base, design(d)[, base_columns, drop = FALSE])){% if not is_plain %}[1]{% endif %})
% endif
% endif
% endif
