title: Two groups with the same spread
description: Equal spreads make the logit a straight line, so logistic regression is exactly right.
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.5}
    positive: {mean: 3, sd: 0.5}
    prevalence: 0.7
    at: [1, 2, 3]
