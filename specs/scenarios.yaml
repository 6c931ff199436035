title: One test in three settings
description: An invented marker in screening, in a clinic, and in a clinic whose patients vary more.
analyses:
  - id: screening
    title: Screening
    type: mixture
    measurement: Marker (U/L)
    names: {negative: Healthy, positive: Diseased}
    negative: {mean: 50, sd: 10}
    positive: {mean: 70, sd: 10}
    prevalence: 0.02
    cutoff: 65
  - id: clinic
    title: Clinic
    type: mixture
    measurement: Marker (U/L)
    names: {negative: Healthy, positive: Diseased}
    negative: {mean: 50, sd: 10}
    positive: {mean: 70, sd: 10}
    prevalence: 0.4
    cutoff: 65
  - id: varied
    title: Varied disease
    type: mixture
    measurement: Marker (U/L)
    names: {negative: Healthy, positive: Diseased}
    negative: {mean: 50, sd: 10}
    positive: {mean: 70, sd: 20}
    prevalence: 0.4
    cutoff: 65
