% macro summary(label, column, s)
% if column.kind == "categorical"
check({{ label }}, setNames({{ s.levels | map(attribute="count") | list }}, levels(x)), table({{ caller() }}))
% elif s.n
check({{ label }}, {{ dict(n=s.n, mean=s.mean, sd=s.sd, q1=s.q1, median=s.median, q3=s.q3) }}, summarised({{ caller() }}))
% endif
% endmacro
{{ rows.select() }}
check("all", {{ dict(n=r.n) }}, nrow(rows))
summarised <- function(x) c(sum(!is.na(x)), mean(x, na.rm = TRUE), sd(x, na.rm = TRUE), quantile(x, 1:3 / 4, na.rm = TRUE))
% if spec.by
g <- {{ rows.categories(spec.by) }}
check("group sizes", setNames({{ r.groups | map(attribute="n") | list }}, levels(g)), table(g))
% endif
% for column in r.columns
% if column.kind == "categorical"
x <- {{ rows.categories(column.name, (), spec.characteristics[loop.index0].levels) }}
% else
x <- {{ rows.numbers(column.name) }}
% endif
% if column.overall.n
{% call summary(column.name, column, column.overall) %}x{% endcall %}
% for s in column.groups
% set i = loop.index
{% call summary(column.name ~ " in " ~ r.groups[i - 1].name, column, s) %}x[as.integer(g) %in% {{ i }}]{% endcall %}
% endfor
% endif
% if column.standardised_difference is not none and column.standardised_difference < inf
check({{ column.name ~ ", standardised difference" }}, {{ column.standardised_difference }}, standardised(x, g))
% endif
% if column.test and column.test.n_simulated
unchecked({{ column.name ~ ": Fisher's p-value, which rests on random tables" }})
% elif column.test and column.test.p == column.test.p
check({{ column.name ~ ", " ~ column.test.name }}, {{ ours(column.test) }}, group_p({{ column.test.name }}, x, g))
% endif
% endfor
