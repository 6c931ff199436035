% if not spec.parameters
% if spec.prevalence
groups <- function(n) floor(n * c({{ spec.prevalence }}, 1 - {{ spec.prevalence }}) * (1 + 1e-13))
% else
groups <- function(n) c(n, n)
% endif
% for target in r.targets
% set value = spec.expected()[target.name]
% if target.name == "auc"
width <- function(k) if (min(k) < 2) Inf else {
  ends <- plogis(qlogis({{ value }}) + c(-z, z) * sqrt(newcombe_variance({{ value }}, k[1], k[2])) / ({{ value }} * (1 - {{ value }})))
  diff(range(ends, if (min(k) < 100) newcombe({{ value }}, k[1], k[2])))
}
% else
% set j = 1 if target.name == "sensitivity" else 2
width <- function(k) if (k[{{ j }}] < 1) Inf else diff(wilson({{ value }} * k[{{ j }}], k[{{ j }}])[2:3])
% endif
n{{ loop.index }} <- smallest(function(n) width(groups(n)) <= {{ spec.width }})
check({{ "patients for the " ~ target.name }}, {{ target.size.n }}, n{{ loop.index }}{% if target.name == "auc" and not spec.prevalence %} * 2{% endif %})
% endfor
% if spec.prevalence
check("patients", {{ r.size.n }}, max(0{% for target in r.targets %}, n{{ loop.index }}{% endfor %}))
% else
check("patients", {{ r.size.n }}, {% for other in ("specificity", "sensitivity") %}max(0{% for target in r.targets %}{% if target.name != other %}, n{{ loop.index }}{% endif %}{% endfor %}){% if loop.first %} + {% endif %}{% endfor %})
% endif
% else
# The criteria of Riley and others (BMJ 2020;368:m441).
k <- {{ spec.parameters }}
% if spec.sd
largest <- 1
% elif spec.rate
share <- {{ spec.rate }} * {{ spec.follow_up }}
largest <- 1 - exp(2 * share * (log(share) - 1))
% else
share <- {{ spec.prevalence }}
largest <- 1 - (share^share * (1 - share)^(1 - share))^2
% endif
% if r.source == "auc"
gap <- sqrt(2) * qnorm({{ spec.auc }})
gain <- function(p) p * integrate(function(u) -dnorm(u) * log(p + (1 - p) * exp(-gap * (u + gap / 2))), -14, 14, rel.tol = 1e-10)$value
r2 <- 1 - exp(-2 * (gain(share) + gain(1 - share)))
% else
r2 <- {% if r.source == "given" %}{{ spec.r_squared }}{% else %}0.15 * largest{% endif %}

% endif
check("R squared", {{ dict(expected=r.r_squared, largest=r.max_r_squared) }}, c(r2, largest))
% if spec.sd
n <- seq(k + 2, {{ 2 * r.n }})
shrinkage <- 1 + (k - 2) / (n * log((1 - r2) * (n - k - 1) / (n - 1)))
sizes <- c(shrinkage = max(k + 1, n[shrinkage < 0.9]) + 1, optimism = ceiling(1 + k * (1 - r2) / 0.05 - 1e-9), residual_sd = 234 + k,
           mean = smallest(function(n) qt(0.975, n - k - 1) * {{ spec.sd }} * sqrt((1 - r2) / n) <= 0.1 * abs({{ spec.mean }}), k + 2))
% else
size <- function(shrinkage) k / ((shrinkage - 1) * log(1 - r2 / shrinkage))
% if spec.rate
overall <- {{ spec.rate }} * (1.96 * {{ spec.horizon }} / log1p(0.05 * exp({{ spec.rate }} * {{ spec.horizon }})))^2 / {{ spec.follow_up }}
% else
overall <- (1.96 / 0.05)^2 * share * (1 - share)
% endif
sizes <- ceiling(c(shrinkage = size(0.9), optimism = size(r2 / (r2 + 0.05 * largest)), overall_risk = overall))
% endif
% for criterion in r.criteria
check({{ "patients for " ~ criterion.name }}, {{ criterion.n }}, sizes[{{ criterion.name }}])
% endfor
check("patients", {{ r.n }}, max(sizes))
% endif
