% from "model.R" import predictors, fitted
% from "risks.R" import performance, calibration
% macro read(rows)
{{ rows.select() }}
d <- data.frame(y = {{ rows.yes_no(spec) }})
d$w <- {% if spec.prevalence %}at_prevalence(d$y, {{ spec.prevalence }}){% else %}1{% endif %}

{{ predictors(spec, r.model, rows) }}
% endmacro
{{ read(rows) }}
fit <- function(X, d) {
  m <- tight_glm(d$y ~ X, binomial)
% if r.method == "firth"
  b <- {% if spec.method != "firth" %}if (max(diag(vcov(m)) * c(0, apply(X, 2, var))) < 1e6) coef(m) else {% endif %}firth(cbind(1, X), d$y)
% else
  b <- coef(m)
% endif
% if spec.prevalence
  b[1] <- b[1] + qlogis({{ spec.prevalence }}) - qlogis(mean(d$y))
% endif
% if r.method == "firth"
  list(b = b, V = diag(0, length(b)), df = Inf) # R has no profile of the penalised likelihood
% elif r.model.standard_errors == "cluster"
  list(b = b, V = sandwich::vcovCL(m, d$patient, type = "HC0"), df = length(unique(d$patient)) - 1)
% else
  list(b = b, V = vcov(m), df = Inf, deviance = deviance(m), dispersion = 1)
% endif
}
{% call fitted(spec, r.model, has_errors=r.method == "ml", by_deviance=True) %}y = d$y{% endcall %}
% if not (r.model.imputation and r.model.imputation.n_incomplete)
logit <- function(f, X) round(drop(cbind(1, X) %*% f$b), 11) # so that equal risks tie
score <- logit(f, X)
risk <- plogis(score)
{{ performance("", r.performance) }}
% if r.improvement and r.method == "ml"
check("AUC of the base model", {{ r.improvement.apparent.auc.base }}, weighted_auc(d$y, logit(base, X[, base_columns, drop = FALSE]), d$w))
% endif
% if r.cutoff
unchecked("the cutoff of the single predictor, which a diagnostic analysis would check")
% endif
% endif
% if r.optimism
unchecked("the correction for optimism and the shrunk model, which rest on bootstrap draws")
% endif
% if other
{{ read(other) }}
% if r.external.imputation or (r.model.imputation and r.model.imputation.n_incomplete)
unchecked("the validation, which rests on our imputed copies")
% else
score <- logit(f, design(d))
risk <- plogis(score)
{{ performance("validation: ", r.external.performance) }}
{{ calibration("validation: ", r.external.validation) }}
% if r.external.added_value and r.method == "ml"
% set gap = r.external.added_value.auc_difference
% set is_plain = gap.se and not r.external.performance.is_clustered
check("validation: gain in AUC", {{ ours(gap, "" if is_plain else "estimate") }}, delong(d$y, score, logit(base, design(d)[, base_columns, drop = FALSE])){% if not is_plain %}[1]{% endif %})
% endif
% endif
% endif
