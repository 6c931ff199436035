% from "model.R" import predictors, fitted
{{ rows.select() }}
d <- data.frame(y = {{ rows.yes_no(spec) if r.labels else rows.numbers(spec.outcome) }}, exposure = {{ rows.numbers(spec.exposure) if spec.exposure else 1 }})
{{ predictors(spec, r.model, rows) }}
fit <- function(X, d) {
  m <- tight_glm(d$y ~ X + offset(log(d$exposure)), poisson)
  dispersion <- sum(residuals(m, "pearson")^2) / m$df.residual
  found <- list(b = coef(m), deviance = deviance(m), dispersion = dispersion)
% if r.model.standard_errors == "cluster"
  c(found, list(V = sandwich::vcovCL(m, d$patient, type = "HC0"), df = length(unique(d$patient)) - 1))
% elif r.model.standard_errors == "hc0"
  c(found, list(V = sandwich::vcovHC(m, "HC0"), df = Inf))
% else
  c(found, list(V = dispersion * vcov(m), df = m$df.residual))
% endif
}
{% call fitted(spec, r.model, words, has_tests=not r.has_quasi_tests, by_deviance=True) %}y = d$y{% if spec.exposure %}, exposure = d$exposure{% endif %}{% endcall %}
check("events", {{ r.n_events }}, sum(d$y))
% if not (r.model.imputation and r.model.imputation.n_incomplete)
check("dispersion", {{ r.dispersion }}, f$dispersion)
% endif
