title: 同じ検査を3つの場面で使う
description: 架空のマーカーを、検診、外来、患者のばらつきが大きい外来で比べる。
lang: ja
analyses:
  - id: screening
    title: 検診
    type: mixture
    measurement: マーカー（U/L）
    names: {negative: 健常群, positive: 疾患群}
    negative: {mean: 50, sd: 10}
    positive: {mean: 70, sd: 10}
    prevalence: 0.02
    cutoff: 65
  - id: clinic
    title: 外来
    type: mixture
    measurement: マーカー（U/L）
    names: {negative: 健常群, positive: 疾患群}
    negative: {mean: 50, sd: 10}
    positive: {mean: 70, sd: 10}
    prevalence: 0.4
    cutoff: 65
  - id: varied
    title: ばらつきの大きい外来
    type: mixture
    measurement: マーカー（U/L）
    names: {negative: 健常群, positive: 疾患群}
    negative: {mean: 50, sd: 10}
    positive: {mean: 70, sd: 20}
    prevalence: 0.4
    cutoff: 65
