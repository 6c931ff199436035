title: Two groups with different spreads
description: A wider positive group bends the logit into a parabola.
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.5}
    positive: {mean: 3, sd: 0.8}
    prevalence: 0.7
    at: [0, 1.5, 3]
