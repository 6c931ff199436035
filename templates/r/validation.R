% from "risks.R" import performance, calibration, observed
{{ rows.select() }}
% if spec.horizon
d <- at_horizon(data.frame(time = {{ rows.numbers(spec.time) }}, status = {{ rows.status(spec) }}), {{ spec.horizon }})
{{ observed("", r.observed_risk, spec.horizon) }}
% else
d <- data.frame(y = {{ rows.yes_no(spec) }})
d$w <- {% if spec.prevalence %}at_prevalence(d$y, {{ spec.prevalence }}){% else %}1{% endif %}

% endif
% if spec.patient
d$patient <- {{ rows.serials(spec.patient) }}
% endif
risk <- score <- {{ rows.probabilities(spec.probability) }}
check("rows", {{ dict(n=r.performance.n) }}, nrow(d))
{{ performance("", r.performance) }}
{{ calibration("", r) }}
