title: When nearly everyone is positive
description: Prevalence lifts every probability and leaves the ROC curve as it was.
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.5}
    positive: {mean: 3, sd: 0.8}
    prevalence: 0.95
    at: [0, 1.5, 3]
