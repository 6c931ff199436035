title: 低すぎても高すぎても異常
description: ある疾患では低下し、別の疾患では上昇するホルモン。AUCには検査の有用性が表れない。数値は架空のものである。
lang: ja
explain: true
analyses:
  - id: hormone
    type: mixture
    measurement: 遊離サイロキシン（pmol/L）
    names: {negative: 健常群, positive: 疾患群}
    negative: {mean: 16, sd: 2.5}
    positive:
      parts:
        - {share: 0.55, mean: 8, sd: 2}
        - {share: 0.45, mean: 30, sd: 5, distribution: lognormal}
    prevalence: 0.3
    at: [8, 16, 25]
