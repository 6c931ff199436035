title: 両側の裾が陽性を示す場合
description: ロジットが折り返し、極端に低い値も高い値も陽性を示す。
lang: ja
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.3}
    positive: {mean: 2, sd: 0.8}
    prevalence: 0.6
    at: [0, 0.8, 2]
