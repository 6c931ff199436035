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
% set only = "" if has_errors and not c.small_sample else "estimate"
% if terms and term is none
% elif ratio
% set per = spec.predictors[terms[term] if terms else term].per or 1
check({{ label ~ c.name ~ ", " ~ model.measure | replace("_", " ") }}, {{ ours(ratio, only, shown.ratio[model.measure], (c.p, shown.p)) }}, {% if only %}exp({{ per }} * f$b[{{ loop.index }}]){% else %}coefficient(f, {{ loop.index }}, per = {{ per }}){% endif %})
% else
check({{ label ~ c.name ~ ", coefficient" }}, {{ ours(c, only, shown) }}, {% if only %}f$b[{{ loop.index }}]{% else %}coefficient(f, {{ loop.index }}){% endif %})
% endif
% endfor
% endmacro

% macro places(model, positions)
c({% for j in positions %}{{ j + (model.measure != "hazard_ratio") }}{% if not loop.last %}, {% endif %}{% endfor %})
{%- endmacro %}

{# Its caller gives R's p-value. #}
% macro joint(label, test, shown, can_test)
% if test.p != test.p
% elif can_test and not test.small_sample
check({{ label }}, {{ ours(test, "", shown) }}, {{ caller() }})
% else
unchecked({{ label ~ ", by a method that these packages lack" }})
% endif
% endmacro

{# Its caller gives the columns, beside the predictors, from which gaps are imputed. #}
% macro fitted(spec, model, words, has_errors=True, has_tests=True, has_model_test=True, by_deviance=False)
% set layout, names = model.layout, model.layout.variables | list
design <- function(d) with(d, {{ design(layout, names) }})
check("rows", {{ dict(n=model.n) }}, nrow(d))
% if model.imputation and model.imputation.n_incomplete
gappy <- grep("^(x|extra)[0-9]", names(d))
pooled <- imputed(data.frame(d[gappy], {{ caller() }}), function(copy) fit(design(copy), d), copies = {{ spec.impute.copies }})
% for c in model.inference.coefficients
check({{ c.name ~ ", pooled coefficient" }}, {{ dict(estimate=c.estimate, se=c.se if has_errors and not c.small_sample else none) }}, pooled$found[{{ loop.index }}, ], within = pooled$within[{{ loop.index }}, ])
% endfor
unchecked("the other results that rest on our imputed copies: intervals, tests, predictions and whatever is not listed")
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
% for c in view_of(spec, model, words).contrasts() if c.value.estimate == c.value.estimate
% set position = layout.products.index((c.feature,))
% set j, is_ratio = position + (model.measure != "hazard_ratio"), model.measure != "difference"
% if c.step != (spec.predictors[layout.term_at(position)].per or 1 if is_ratio else 1)
% set is_plain = has_errors and not model.shown.by_position[position].small_sample and not model.small_sample
check({{ c.label }}, {{ ours(c.value, "" if is_plain else "estimate") }}, {% if is_ratio %}coefficient(f, {{ j }}, per = {{ c.step }}){% else %}{{ c.step }} * coefficient(f, {{ j }}){% endif %}[1{% if is_plain %}:3{% endif %}])
% endif
% endfor
% set can_test = has_errors and has_tests
% for term in model.inference.terms
% if term.df > 1
{% call joint(term.name ~ ", joint test", term.test, model.shown.terms[loop.index0].test, can_test) %}joint_p(f, {{ places(model, layout.spans[loop.index0]) }}, {{ places(model, containing(layout, loop.index0)) }}){% endcall %}
% endif
% endfor
% if model.focus_test
{% call joint(spec.focus ~ ", test of all its terms", model.focus_test.test, none, can_test and not model.small_sample) %}joint_p(f, {{ places(model, layout.involving(spec.focus)) }}){% endcall %}
% endif
% set by_deviance = by_deviance and model.standard_errors == "classical"
{% call joint("test of the whole model", model.inference.model_test, model.shown.model_test, can_test and has_model_test) -%}
{% if by_deviance and model.measure in ("odds_ratio", "hazard_ratio") %}deviance_p(f, f$null_deviance, ncol(X)){% else %}joint_p(f, {{ places(model, layout.slopes) }}){% endif %}
{%- endcall %}
% if model.added_value
added <- {{ places(model, spec.added_terms() | map("item_of", layout.spans) | map("list") | sum(start=[])) }}
base_columns <- -(added{% if layout.intercept and model.measure != "hazard_ratio" %} - 1{% endif %})
base <- fit(X[, base_columns, drop = FALSE], d)
{% call joint("added value", model.added_value.test.test, model.added_value.as_reported().test.test, can_test) -%}
{% if by_deviance %}deviance_p(f, base$deviance, length(added)){% else %}joint_p(f, added){% endif %}
{%- endcall %}
% endif
% if model.measure != "hazard_ratio"
% for found in model.inference.predictions
% for name, value in (found.values if found else {}).items()
% set shown = model.shown.predictions[model.inference.predictions.index(found)].values[name]
% set is_plain = can_test and not model.has_correction
check({{ "prediction at " ~ found.at.values() | join(", ") ~ ", " ~ name }}, {{ ours(value, "" if is_plain else "estimate", shown) }}, {% if model.measure == "odds_ratio" %}plogis{% elif model.measure != "difference" %}exp{% endif %}(predicted(f, c({% if layout.intercept %}1, {% endif %}design({{ given(layout, found.at) }})){% if name == "individual" %}, sigma(f$model){% endif %})){% if not is_plain %}[1]{% endif %})
% endfor
% endfor
% endif
% endif
% endmacro
