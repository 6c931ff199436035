title: Too little and too much
description: A hormone that is low in one disease and high in another. The area under the ROC curve hides a good test. The values are invented.
explain: true
analyses:
  - id: hormone
    type: mixture
    measurement: Free thyroxine (pmol/L)
    names: {negative: Healthy, positive: Diseased}
    negative: {mean: 16, sd: 2.5}
    positive:
      parts:
        - {share: 0.55, mean: 8, sd: 2}
        - {share: 0.45, mean: 30, sd: 5, distribution: lognormal}
    prevalence: 0.3
    at: [8, 16, 25]
