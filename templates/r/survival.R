% set grain = r.times_rounded_to
library(survival)
{{ rows.select() }}
d <- data.frame(time = {{ rows.numbers(spec.time) }}, status = {{ rows.status(spec) }})
% if spec.entry
d$entry <- {{ rows.numbers(spec.entry) }}
% endif
d$g <- {% if spec.by %}{{ rows.categories(spec.by, r.groups | map(attribute="name") | list) }}{% else %}1{% endif %}

% if grain
cat("The report rounds medians: \"close\" is within", {{ grain }}, "\n")
% endif
% if not spec.entry
check("median follow-up", {{ r.median_follow_up }}, quantile(survfit(Surv(time, status == 0) ~ 1, d), 0.5)$quantile{% if grain %}, within = {{ grain }}{% endif %})
% endif
% if r.log_rank and spec.entry
unchecked("the log-rank test with late entry, which survdiff does not take")
% elif r.log_rank and r.log_rank.df
check("log-rank test", {{ ours(r.log_rank) }}, pchisq(survdiff(Surv(time, status) ~ g, d)$chisq, {{ r.log_rank.df }}, lower.tail = FALSE))
% elif r.gray and r.gray.p == r.gray.p
check("Gray's test", {{ ours(r.gray) }}, pchisq(cmprsk::cuminc(d$time, d$status, d$g)$Tests["1", "stat"], {{ r.gray.df }}, lower.tail = FALSE))
% endif
% for group in r.groups
k <- d[as.integer(d$g) == {{ loop.index }}, ]
curve <- survfit(Surv({% if spec.entry %}entry, {% endif %}time, {% if spec.competing %}factor(status, 0:2)) ~ 1, k, id = seq_len(nrow(k)){% else %}status) ~ 1, k{% endif %}, conf.type = "log-log", conf.int = level)
check({{ group.name }}, {{ dict(n=group.n, events=group.n_events) }}, c(nrow(k), sum(k$status == 1)))
% if group.median
check({{ group.name ~ ", median" }}, {{ ours(group.median) }}, quantile(curve, 0.5){% if grain %}, within = {{ grain }}{% endif %})
% endif
% for at in group.at
% set label = group.name ~ " at " ~ "%g" | format(at.time)
s <- summary(curve, times = {{ at.time }}, extend = TRUE)
% for name, value, state in (("survival", at.survival, 0), ("incidence", at.incidence, 2), ("competing incidence", at.competing_incidence, 3)) if value
{# With late entry, R's jackknife variance of an incidence is no longer the delta method's. #}
% set has_interval = 0 < value.estimate < 1 and not (state and spec.entry)
check({{ label ~ ", " ~ name }}, {{ ours(value, "" if has_interval else "estimate") }}, {% if state %}c(s$pstate[{{ state }}], s$lower[{{ state }}], s$upper[{{ state }}]){% else %}c(s$surv, s$lower, s$upper){% endif %}{% if not has_interval %}[1]{% endif %})
% endfor
% endfor
% if group.restricted_mean
mean{{ loop.index }} <- summary(curve, rmean = {{ spec.restricted_to }})$table[c("rmean", "se(rmean)")]
check({{ group.name ~ ", restricted mean" }}, {{ ours(group.restricted_mean) }}, wald(mean{{ loop.index }}[1], mean{{ loop.index }}[2])[1:3])
% endif
% endfor
% for c in r.comparisons
check({{ c.name ~ " minus " ~ c.reference ~ ", restricted mean" }}, {{ ours(c.restricted_mean_difference, p=(c.p, c.p)) }}, wald(mean{{ loop.index + 1 }}[1] - mean1[1], sqrt(mean{{ loop.index + 1 }}[2]^2 + mean1[2]^2)))
% endfor
