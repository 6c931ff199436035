title: When both tails are positive
description: The logit turns, so very low values point the same way as very high ones.
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.3}
    positive: {mean: 2, sd: 0.8}
    prevalence: 0.6
    at: [0, 0.8, 2]
