% from "model.R" import predictors, fitted
{{ rows.select() }}
d <- data.frame(y = {{ rows.numbers(spec.outcome) }}, w = {{ rows.numbers(spec.weights) if spec.weights else 1 }})
{{ predictors(spec, r.model, rows) }}
fit <- function(X, d) {
  m <- lm(d$y ~ {% if not spec.intercept %}0 + {% endif %}X, weights = d$w, tol = 1e-13)
% if r.model.standard_errors == "cluster"
  list(model = m, b = coef(m), V = sandwich::vcovCL(m, d$patient, type = "HC1"), df = length(unique(d$patient)) - 1)
% else
  list(model = m, b = coef(m), V = {% if r.model.standard_errors == "hc3" %}sandwich::vcovHC(m, "HC3"){% else %}vcov(m){% endif %}, df = m$df.residual)
% endif
}
{% call fitted(spec, r.model, words, has_errors=not r.is_exact) %}y = d$y{% if spec.weights %}, w = sqrt(d$w){% endif %}{% endcall %}
% if not r.is_pooled
check("fit", {{ dict(r_squared=r.r_squared, adjusted=r.adj_r_squared, sigma=r.sigma) }}, summary(f$model)[c("r.squared", "adj.r.squared", "sigma")])
% endif
