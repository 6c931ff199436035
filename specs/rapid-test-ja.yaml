title: 迅速検査をスクリーニングに使う
lang: ja
description: 精度の高い検査でも、疾患がまれなら陽性の多くが偽陽性になることを、架空の度数で示す。
explain: true
analyses:
  - {id: test, type: two_by_two, tp: 132, fp: 17, fn: 18, tn: 408, prevalence: 0.02}
