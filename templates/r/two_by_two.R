% from "accuracy.R" import measures
a <- accuracy({{ spec.tp }}, {{ spec.fp }}, {{ spec.fn }}, {{ spec.tn }}, prevalence = {{ spec.prevalence }})
{{ measures("test", r.accuracy, has_counts=False) }}
