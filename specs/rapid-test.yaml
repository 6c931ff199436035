title: A rapid test used for screening
description: Invented counts show why most positive results of a good test are false when the condition is rare.
explain: true
analyses:
  - {id: test, type: two_by_two, tp: 132, fp: 17, fn: 18, tn: 408, prevalence: 0.02}
