title: 成人の肺機能
description: スプライン、対数変換、カテゴリ変数、交互作用を含む線形モデルを、架空のデータに当てはめる。
lang: ja
labels:
  fev1: 1秒量（mL）
  age: 年齢（歳）
  height: 身長（cm）
  crp: CRP（mg/L）
  dust: 粉じん作業年数
  sex: 性別
  smoking: 喫煙歴
data:
  path: data/lung-function.csv
  replace: {female: 女性, male: 男性, never: 非喫煙, former: 過去喫煙, current: 現在喫煙}
  credit: 乱数で生成した架空のデータであり、実在の人物の測定値ではない。
analyses:
  - id: fit
    type: regression
    outcome: fev1
    predictors:
      - {column: height, per: 10}
      - {column: sex, reference: 女性}
      - {column: age, spline: 4}
      - {column: crp, transform: log}
      - {column: smoking, levels: [非喫煙, 過去喫煙, 現在喫煙]}
      - dust
      - {interaction: [dust, smoking]}
    predict:
      - {height: 165, sex: 女性, age: 50, crp: 1.5, smoking: 非喫煙, dust: 0}
      - {height: 178, sex: 男性, age: 60, crp: 3, smoking: 現在喫煙, dust: 20}
