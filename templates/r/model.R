{# What all models share. Each type defines fit(X, d), which gives coefficients b, their covariance V and df. #}
% macro predictors(spec, model, rows)
% if spec.patient
d$patient <- {{ rows.serials(spec.patient) }}
% endif
% for code in rows.predictors(spec, model.layout)
d$x{{ loop.index }} <- {{ code }}
% endfor
% for name in (spec.impute.using if spec.impute else ())
d$extra{{ loop.index }} <- {{ rows.numbers(name) if rows.table.is_numeric(name) else rows.categories(name) }}
% endfor
% endmacro

% macro coefficients(label, spec, model, has_errors, terms=none)
% for c in model.inference.coefficients
% set shown, position = model.shown.coefficients[loop.index0], loop.index0 + (model.measure == "hazard_ratio")
% set term, ratio = model.layout.term_at(position), c.ratio.get(model.measure)
% set only = "" if has_errors else "estimate"
% if terms and term is none
% elif ratio
check({{ label ~ c.name ~ ", " ~ model.measure | replace("_", " ") }}, {{ ours(ratio, only, shown.ratio[model.measure], (c.p, shown.p)) }}, coefficient(f, {{ loop.index }}, per = {{ spec.predictors[terms[term] if terms else term].per or 1 }}){% if only %}[1]{% endif %})
% else
check({{ label ~ c.name ~ ", coefficient" }}, {{ ours(c, only, shown) }}, coefficient(f, {{ loop.index }}){% if only %}[1]{% endif %})
% endif
% endfor
% endmacro

% macro places(model, positions)
c({% for j in positions %}{{ j + (model.measure != "hazard_ratio") }}{% if not loop.last %}, {% endif %}{% endfor %})
{%- endmacro %}

{# Its caller gives the columns, beside the predictors, from which gaps are imputed. #}
% macro fitted(spec, model, has_errors=True, has_tests=True, by_deviance=False)
% set layout, names = model.layout, model.layout.variables | list
design <- function(d) with(d, {{ design(layout, names) }})
check("rows", {{ dict(n=model.n) }}, nrow(d))
% if model.imputation and model.imputation.n_incomplete
gappy <- grep("^(x|extra)[0-9]", names(d))
pooled <- imputed(data.frame(d[gappy], {{ caller() }}), function(copy) fit(design(copy), d), copies = {{ spec.impute.copies }})
% for c in model.inference.coefficients
check({{ c.name ~ ", pooled coefficient" }}, {{ dict(estimate=c.estimate, se=c.se if has_errors else none) }}, pooled$found[{{ loop.index }}, ], within = pooled$within[{{ loop.index }}, ])
% endfor
unchecked("the other results that rest on our imputed copies: intervals, tests, performance and validation")
% if model.imputation.complete_cases and has_errors
k <- d[complete.cases(design(d)), ]
f <- fit(design(k), k)
{{ coefficients("complete cases: ", spec, model.imputation.complete_cases, has_errors) }}
% endif
% else
% for own in model.alone
f <- fit(with(d, {{ design(own.model.layout, names) }}), d)
{{ coefficients("unadjusted: ", spec, own.model, has_errors, [own.term]) }}
% endfor
X <- design(d)
f <- fit(X, d)
{{ coefficients("", spec, model, has_errors) }}
% for term in model.inference.terms if term.df > 1
% set i = model.inference.terms.index(term)
% if has_errors and has_tests and term.test.p == term.test.p
check({{ term.name ~ ", joint test" }}, {{ ours(term.test, "", model.shown.terms[i].test) }}, joint_p(f, {{ places(model, layout.spans[i]) }}, {{ places(model, containing(layout, i)) }}))
% else
unchecked({{ term.name ~ ", joint test" }})
% endif
% endfor
% if model.added_value
% set added = spec.added_terms() | map("item_of", layout.spans) | map("list") | sum(start=[])
% set test = ours(model.added_value.test.test, "", model.added_value.as_reported().test.test)
added <- {{ places(model, added) }}
base_columns <- -(added{% if layout.intercept and model.measure != "hazard_ratio" %} - 1{% endif %})
base <- fit(X[, base_columns, drop = FALSE], d)
% if not (has_errors and has_tests)
unchecked("the test of added value")
% elif by_deviance and model.standard_errors == "classical"
check("added value", {{ test }}, pf((base$deviance - f$deviance) / f$dispersion / length(added), length(added), f$df, lower.tail = FALSE))
% else
check("added value", {{ test }}, joint_p(f, added))
% endif
% endif
% endif
% if spec.predict
unchecked("the predictions for given values")
% endif
% if model.knots or layout.terms | map("length") | max > 1
unchecked("the contrasts that are read from splines and interactions, whose coefficients are above")
% endif
% endmacro
