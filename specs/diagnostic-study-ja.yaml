title: 冠動脈疾患が疑われる患者における運動負荷試験の2つの所見
lang: ja
description: 4つの解析からなる論文1本分の例である。statreport exportで原稿になる。
rows: 例
data:
  path: data/coronary.csv
  where: {hospital: [クリーブランド]}
  credit: Heart Disease（A. Janosi、W. Steinbrunn、M. Pfisterer、R. Detrano）、UCI Machine Learning Repository、CC BY 4.0。
variables:
  hospital: {label: 施設, levels: {Cleveland: クリーブランド, Long Beach: ロングビーチ, Budapest: ブダペスト}}
  disease: {label: 冠動脈疾患, levels: {"no": なし, "yes": あり}}
  age: {label: 年齢, unit: 歳}
  sex: {label: 性別, levels: {female: 女性, male: 男性}}
  systolic: {label: 収縮期血圧, unit: mmHg}
  cholesterol: {label: 総コレステロール, unit: mg/dL}
  peak_rate: {label: 最大心拍数, unit: 回/分}
  st_depression: {label: ST低下, unit: mm}
analyses:
  - id: patients
    type: describe
    by: disease
    columns: [{column: age, summary: mean}, {column: sex, show: 男性}, systolic, cholesterol, st_depression]
  - id: rate
    type: compare
    outcome: peak_rate
    by: disease
  - id: accuracy
    type: diagnostic
    outcome: disease
    positive: あり
    markers: [st_depression, {column: peak_rate, direction: lower}]
    validate: {bootstrap: 500}
    checklist: stard
  - text: |
      いずれの所見も年齢と性別の影響を受けるため、{{< stat odds.n >}}例を対象に多変量解析を行った。
  - id: odds
    type: logistic
    outcome: disease
    positive: あり
    predictors: [st_depression, {column: peak_rate, per: 10}, {column: age, per: 10}, sex]
