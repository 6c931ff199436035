% from "accuracy.R" import measures
% set is_timed = spec.horizon is not none
% macro read(rows)
{{ rows.select() }}
% if is_timed
d <- data.frame(time = {{ rows.numbers(spec.time) }}, status = {{ rows.status(spec) }})
% else
d <- data.frame(y = {{ rows.yes_no(spec) }}, w = 1)
% endif
% if spec.patient
d$patient <- {{ rows.serials(spec.patient) }}
% endif
% for m in r.markers
d$x{{ loop.index }} <- {{ rows.numbers(m.name) }}
% endfor
% endmacro
% macro kept(i, j)
k <- {% if is_timed %}at_horizon({% endif %}d[!is.na(d$x{{ i }}){% if j %} & !is.na(d$x{{ j }}){% endif %}, ]{% if is_timed %}, {{ spec.horizon }}){% endif %}

% endmacro
% macro marker(label, i, m, is_lower, is_own)
% set is_plain = not is_timed and not m.n_patients
{{ kept(i, none) }}
x <- k$x{{ i }}
score <- {% if is_lower %}-{% endif %}x
check({{ label }}, {{ dict(n=m.n, positive=m.n_positive) }}, c(nrow(k), sum(k$y)))
% if is_plain
check({{ label ~ ", AUC" }}, {{ ours(m.auc) }}, auc_of(k$y, score, {{ spec.auc_interval }}))
% else
check({{ label ~ ", AUC" }}, {{ ours(m.auc, "estimate") }}, weighted_auc(k$y, score, k$w))
% endif
% if m.partial_auc and is_timed
unchecked({{ label ~ ", the partial AUC at a horizon" }})
% elif m.partial_auc
check({{ label ~ ", partial AUC" }}, {{ ours(m.partial_auc, "estimate") }}, pROC::auc(roc_of(k$y, score), partial.auc = {{ spec.partial_auc.specificity }}))
% endif
% for c in (m.cutoffs | list) + (m.zones.cutoffs | list if m.zones else []) + ([m.two_sided] if m.two_sided else []) if c.positive_when is defined
% set name = label ~ ", cutoff " ~ loop.index ~ " (" ~ c.rule ~ ")"
% if is_own and c.origin == "chosen" and c.rule in ("youden", "sensitivity", "specificity")
check({{ name }}, c(threshold = {{ threshold(c.threshold) }}), {% if is_lower %}-{% endif %}best_cutoff(score, k$y, k$w, {{ c.rule }}, {{ c.target }}))
% elif is_own and c.origin == "chosen"
unchecked({{ name ~ ": the search for it" }})
% endif
a <- accuracy_at({{ positive_when(c.positive_when) }}, k$y, k$w, prevalence = {{ spec.prevalence }})
{{ measures(name, c.accuracy, is_plain, not is_timed) }}
% if c.validation
unchecked({{ name ~ ": the correction for optimism, which rests on bootstrap draws" }})
% endif
% endfor
% for band in (m.bands | list) + (m.zones.by_name.values() | list if m.zones else [])
% set name = label ~ ", values from " ~ ("the lowest" if band.low is none else band.low) ~ " to " ~ ("the highest" if band.high is none else band.high)
a <- accuracy_at(x >{% if not is_lower %}={% endif %} {{ threshold(band.low, -inf) }} & x <{% if is_lower %}={% endif %} {{ threshold(band.high, inf) }}, k$y, k$w, prevalence = {{ spec.prevalence }})
check({{ name ~ ", likelihood ratio" }}, {{ ours(band.likelihood_ratio, "" if is_plain else "estimate") }}, a$lr_positive{% if not is_plain %}[1]{% endif %})
check({{ name ~ ", risk" }}, {{ ours(band.risk, "" if is_plain else "estimate") }}, a$ppv{% if not is_plain %}[1]{% endif %})
% endfor
% endmacro
% macro score(i)
{% if r.markers[i - 1].direction == "lower" %}-{% endif %}k$x{{ i }}
{%- endmacro %}
{{ read(rows) }}
% for m in r.markers
{{ marker(m.name, loop.index, m, m.direction == "lower", True) }}
% endfor
% set names = r.markers | map(attribute="name") | list
% for c in r.comparisons if c.se == c.se
% set i, j, label = names.index(c.first) + 1, names.index(c.second) + 1, "AUC of " ~ c.first ~ " minus " ~ c.second
% set shown = c.as_reported()
{{ kept(i, j) }}
% if is_timed or r.markers[i - 1].n_patients or r.markers[j - 1].n_patients or not c.se
check({{ label }}, {{ ours(c.difference, "estimate", shown.difference, (c.p, shown.p)) }}, weighted_auc(k$y, {{ score(i) }}, k$w) - weighted_auc(k$y, {{ score(j) }}, k$w))
% else
check({{ label }}, {{ ours(c.difference, "", shown.difference, (c.p, shown.p)) }}, delong(k$y, {{ score(i) }}, {{ score(j) }}))
% endif
% endfor
% if r.comparisons[1:]
check("Holm's p-values, from the p-values above", {{ r.comparisons | map(attribute="p_holm") | list }}, p.adjust({{ r.comparisons | map(attribute="p") | list }}, "holm"))
% endif
% if other
{{ read(other) }}
% for m in r.markers
{{ marker(m.name ~ " in the validation data", loop.index, m.external, m.direction == "lower", False) }}
% endfor
% endif
