title: 低値でも高値でも陽性が疑われる場合
description: ロジットが折り返し、値が極端に低くても高くても陽性の可能性が高まる。
lang: ja
explain: true
analyses:
  - id: groups
    type: mixture
    negative: {mean: 1, sd: 0.3}
    positive: {mean: 2, sd: 0.8}
    prevalence: 0.6
    at: [0, 0.8, 2]
