{# How well the vector risk predicts d$y, under the weights d$w. #}
% macro performance(label, p)
% if p.horizon or p.is_clustered
check({{ label ~ "AUC" }}, {{ ours(p.auc, "estimate") }}, weighted_auc(d$y, score, d$w))
% else
check({{ label ~ "AUC" }}, {{ ours(p.auc) }}, auc_of(d$y, score))
% endif
check({{ label ~ "Brier score" }}, {{ p.brier }}, weighted.mean((d$y - risk)^2, d$w))
% for at in p.net_benefit
check({{ label ~ "net benefit at " ~ at.threshold }}, {{ at.model }}, net_benefit(d$y, risk, d$w, {{ at.threshold }}))
% endfor
% endmacro

% macro calibration(label, v, has_slope=True)
% set p = v.performance
% for name, value, j in (("intercept", v.calibration_intercept, 1), ("slope", v.calibration_slope if has_slope, 2)) if value
% set is_weighted = p.horizon or (p.is_case_control and j == 1)
% set is_plain = not (is_weighted or p.is_clustered)
m <- tight_glm(d$y ~ {% if j == 1 %}offset(qlogis(risk)){% else %}qlogis(risk){% endif %}, binomial{% if is_weighted %}, d$w{% endif %})
check({{ label ~ "calibration " ~ name }}, {{ ours(value, "" if is_plain else "estimate") }}, {% if is_plain %}c(coef(m)[{{ j }}], confint.default(m, {{ j }}, level)){% else %}coef(m)[{{ j }}]{% endif %})
% endfor
% endmacro

% macro observed(label, value, horizon)
curve <- survival::survfit(survival::Surv(time, factor(status, 0:2)) ~ 1, d)
check({{ label ~ "observed risk" }}, {{ ours(value, "estimate") }}, summary(curve, times = {{ horizon }})$pstate[2])
% endmacro
