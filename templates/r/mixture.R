% macro scenario(s)
ratio <- function(x) of_group("d", positive, x) / of_group("d", negative, x)
posterior <- function(x) plogis(qlogis(prevalence) + log(ratio(x)))
below <- function(kind, mean, sd) integrate(function(u) of_group("p", negative, law("q", kind, mean, sd, u)), 0, 1, rel.tol = 1e-9, subdivisions = 2000)$value
check("AUC", {{ s.auc }}, over_parts(positive, below))
% for p in [s.cutoff] + s.points | list
x <- {{ p.x }}
check({{ "at %g" | format(p.x) }}, {{ dict(likelihood_ratio=p.likelihood_ratio, posterior=p.posterior, sensitivity=p.sensitivity, specificity=p.specificity) }}, c(ratio(x), posterior(x), 1 - of_group("p", positive, x), of_group("p", negative, x)))
% endfor
% for x in s.crossings if s.plotted_range[0] <= x <= s.plotted_range[1]
check({{ "posterior at the crossing %g" | format(x) }}, 0.5, posterior({{ x }}))
% endfor
% for x in s.turning_points if s.plotted_range[0] <= x <= s.plotted_range[1]
% set h = 1e-5 * [x - s.plotted_range[0], s.plotted_range[1] - x] | min
check("turning point", {{ x }}, uniroot(function(x) log(ratio(x + {{ h }}) / ratio(x - {{ h }})), {{ x }} + c(-100, 100) * {{ h }}, tol = 1e-13)$root)
% endfor
% if s.two_sided and s.crossings | length == 2
between <- c(diff(of_group("p", positive, {{ s.crossings }})), 1 - diff(of_group("p", negative, {{ s.crossings }})))
check("two-sided rule", {{ dict(sensitivity=s.two_sided.sensitivity, specificity=s.two_sided.specificity) }}, {% if s.two_sided.outside %}1 - {% endif %}between)
% endif
unchecked("the best straight line through the logit")
% endmacro
% if not spec.column
% for name, group in (("negative" | safe, spec.negative), ("positive" | safe, spec.positive))
% set parts = group.as_parts()
{{ name }} <- list(kind = {{ parts | map(attribute="distribution") | list }}, mean = {{ parts | map(attribute="mean") | list }}, sd = {{ parts | map(attribute="sd") | list }}, share = {{ parts | map(attribute="share") | list }})
% endfor
prevalence <- {{ spec.prevalence }}
{{ scenario(r) }}
% else
{{ rows.select() }}
x <- {{ rows.numbers(spec.column) }}
check("rows", {{ dict(n=r.sample.n) }}, length(x))
% if r.degenerate
unchecked("the search for two groups, which found none")
% else
% set s = r.scenario
% set found = dict(mean0=s.negative.mean, sd0=s.negative.sd, mean1=s.positive.mean, sd1=s.positive.sd, prevalence=s.prevalence)
# The EM algorithm starts from the report's groups, and leaves them unless they are a maximum of the likelihood.
p <- reported <- {{ found }}
for (i in 1:1000) {
  joint <- cbind((1 - p[5]) * dnorm(x, p[1], p[2]), p[5] * dnorm(x, p[3], p[4]))
  w <- joint / rowSums(joint)
  p <- c(apply(w, 2, function(w) c(m <- weighted.mean(x, w), sqrt(weighted.mean((x - m)^2, w)))), mean(w[, 2]))
}
check("groups", reported, p)
check("log likelihood", {{ r.log_likelihood }}, sum(log(rowSums(joint))))
unchecked("whether a higher maximum lies elsewhere, and the intervals of the groups")
negative <- list(kind = "normal", mean = reported[[1]], sd = reported[[2]], share = 1)
positive <- list(kind = "normal", mean = reported[[3]], sd = reported[[4]], share = 1)
prevalence <- reported[[5]]
{{ scenario(s) }}
% endif
% endif
