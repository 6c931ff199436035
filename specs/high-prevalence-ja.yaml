title: 有病率が高い集団
description: 有病率が上がると事後確率は高くなるが、ROC曲線は変わらない。
lang: ja
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.5}
    positive: {mean: 3, sd: 0.8}
    prevalence: 0.95
    at: [0, 1.5, 3]
