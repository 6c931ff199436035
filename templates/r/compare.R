{{ rows.select() }}
% set columns = rows.compared(spec)
% if spec.by
x <- {{ columns[0] }}
g <- {{ rows.categories(spec.by, r.groups | map(attribute="name") | list) }}
groups <- split(x, g)
% else
groups <- list({{ columns[0] }}, {{ columns[1] }})
change <- round(groups[[2]] - groups[[1]], 13 - ceiling(log10(max(abs(unlist(groups)), 1e-290)))) # so that equal changes tie
% endif
% for group in r.groups
y <- groups[[{{ loop.index }}]]
% if r.kind == "numbers"
check({{ group.name }}, {{ dict(n=group.n, mean=group.mean, sd=group.sd, q1=group.q1, median=group.median, q3=group.q3) }}, c(length(y), mean(y), sd(y), quantile(y, 1:3 / 4)))
% elif r.kind == "scale"
check({{ group.name ~ ", counts" }}, {{ group.counts }}, tabulate(y + 1, {{ r.scale | length }}))
% else
check({{ group.name ~ ", risk" }}, {{ ours(group.risk) }}, wilson(sum(y), length(y)))
% endif
% endfor
y0 <- groups[[1]]
% for c in r.comparisons
% set shown, label = c.as_reported(), c.name ~ " against " ~ r.groups[0].name ~ ", "
y <- groups[[{{ loop.index + 1 }}]]
% if c.mean_difference and c.mean_difference.p == c.mean_difference.p
check({{ label ~ "mean difference" }}, {{ ours(c.mean_difference, "", shown.mean_difference) }}, tested(mean(y) - mean(y0), t.test({% if spec.by %}y, y0{% else %}change{% endif %}, conf.level = level)))
% elif c.mean_difference
check({{ label ~ "mean difference" }}, {{ ours(c.mean_difference, "estimate") }}, mean(y) - mean(y0))
% endif
% if c.shift
% set has_interval = c.shift.is_exact and c.shift.low == c.shift.low
test <- wilcox.test({% if spec.by %}y, y0{% else %}change{% endif %}{% if has_interval %}, conf.int = TRUE, conf.level = level{% endif %})
% if r.groups[0].n * r.groups[loop.index].n > 25000000
check({{ label ~ "shift" }}, {{ ours(c.shift, "p", shown.shift) }}, test$p.value)
% else
pairs <- {% if spec.by %}outer(y, y0, "-"){% else %}outer(change, change, "+")[upper.tri(diag(length(y)), TRUE)] / 2{% endif %}

check({{ label ~ "shift" }}, {{ ours(c.shift, "" if has_interval else "estimate p", shown.shift) }}, tested(median(pairs), test))
% endif
% endif
% if c.superiority
test <- wilcox.test(y, y0)
chance <- test$statistic[[1]] / length(y) / length(y0)
check({{ label ~ "chance of a higher value" }}, {{ ours(c.superiority, "", shown.superiority, (c.p, shown.p)) }}, c(chance, newcombe(chance, length(y), length(y0)), test$p.value))
% endif
% if c.risk_difference and spec.by
a <- wilson(sum(y), length(y))
b <- wilson(sum(y0), length(y0))
newcombes <- a[1] - b[1] + c(0, -1, 1) * sqrt((a - a[1])^2 + (b[c(1, 3, 2)] - b[1])^2)
check({{ label ~ "risk difference" }}, {{ ours(c.risk_difference, p=(c.p, shown.p)) }}, c(newcombes, fisher.test(cbind(tabulate(y + 1, 2), tabulate(y0 + 1, 2)))$p.value))
check({{ label ~ "risk ratio" }}, {{ ours(c.risk_ratio) }}, koopman(sum(y), length(y), sum(y0), length(y0)))
check({{ label ~ "odds ratio" }}, {{ ours(c.odds_ratio, "estimate") }}, exp(qlogis(a[1]) - qlogis(b[1])))
% elif c.risk_difference
mcnemar <- if (any(change != 0)) binom.test(sum(change > 0), sum(change != 0))$p.value else 1
check({{ label ~ "risk difference" }}, {{ ours(c.risk_difference, "estimate p", p=(c.p, shown.p)) }}, c(mean(change), mcnemar))
% endif
% endfor
% if r.overall
check("Holm's p-values, from the p-values above", {{ r.comparisons | map(attribute="p_holm") | list }}, p.adjust({{ r.comparisons | map(attribute="p") | list }}, "holm"))
% for test in (r.overall.means, r.overall.ranks, r.overall.counts) if test and test.p == test.p
% if test.n_simulated
unchecked("Fisher's p-value for all groups, which rests on random tables")
% else
check({{ "all groups, " ~ test.name }}, {{ ours(test) }}, group_p({{ test.name }}, x, g))
% endif
% endfor
% endif
