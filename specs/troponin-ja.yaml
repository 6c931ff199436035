title: 胸痛患者のトロポニン値
description: 分布が右に裾を引き、測定下限未満の値を含むマーカーを、対数目盛と事前に定めたカットオフ値で評価する。データは架空のものである。
lang: ja
rows: 例
data:
  path: data/troponin.csv
  credit: 乱数で生成した架空のデータであり、実在の人物や測定法の値ではない。
variables:
  diagnosis: {label: 診断, levels: {other: その他の原因, infarction: 心筋梗塞}}
  troponin: {label: トロポニン, unit: ng/L}
analyses:
  - id: accuracy
    type: diagnostic
    outcome: diagnosis
    positive: infarction
    markers: [troponin]
    cutoffs: [{value: 14, prespecified: true}, youden]
    validate: {bootstrap: 2000}
