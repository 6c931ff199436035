title: ばらつきが異なる2群
description: 陽性群のばらつきが大きいと、ロジットは放物線になる。
lang: ja
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.5}
    positive: {mean: 3, sd: 0.8}
    prevalence: 0.7
    at: [0, 1.5, 3]
