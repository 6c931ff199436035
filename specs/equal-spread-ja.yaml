title: ばらつきが等しい2群
description: ロジスティック回帰が厳密に成り立つ場合を示す。
lang: ja
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.5}
    positive: {mean: 3, sd: 0.5}
    prevalence: 0.7
    at: [1, 2, 3]
