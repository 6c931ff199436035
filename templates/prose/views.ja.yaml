panel:
  histogram: 群別の分布
  probability: 確率
  odds: オッズ
  logit: ロジット
  roc: ROC曲線
axis:
  share_of_group: 群内の割合
  probability: "{{ groups.positive | event }}の確率"
  log: "{{ title }}、対数目盛"
  odds: オッズ（対数目盛）
  logit: ロジット（対数オッズ）
  false_positive_rate: 1 − 特異度
  sensitivity: 感度
curve:
  line: ロジスティック回帰
  flexible: スプライン
  observed: 実測値
beyond_axis: "{% if count %}軸の範囲外にある{{ count }}個の値は端の階級に含めた。{% endif %}"
result:
  positive: 検査陽性
  negative: 検査陰性
measure:
  sensitivity: 感度
  specificity: 特異度
  lr_positive: 陽性尤度比
  lr_negative: 陰性尤度比
  ppv: 陽性的中率
  npv: 陰性的中率
column:
  result: 検査結果
  measure: 指標
  positive_group: "{{ groups.positive }}"
  negative_group: "{{ groups.negative }}"
  total: 合計
table:
  counts:
    caption: "{% if rule %}「{{ rule }}」を陽性としたときの{% endif %}検査結果の2×2分割表。"
wilson: 割合の信頼区間はWilson法{{ cite("wilson1927") }}で算出した。
koopman: 尤度比の信頼区間はKoopmanのスコア法{{ cite("koopman1984") }}で算出した。
few_counts: |
  度数が1または2のセルがある場合、割合にはBrownらの方法{{ cite("brown2001") }}、尤度比にはDonnerとZouの方法{{ cite("donner2012") }}を用いて信頼区間を広げた。
few_misranked: 少ないほうの群で順位の逆転が5{{ noun("例") }}分に満たない場合、AUCの信頼区間はNewcombeのスコア区間{{ cite("newcombe2006") }}を含むように広げた。
scheffe: |
  Youden指数で選択したカットオフ値における信頼区間は、カットオフ値・感度・特異度の同時推定とみなしてScheffé法{{ cite("scheffe1953") }}で広げた。
bonferroni: |
  データから選択した損失最小のカットオフ値や両側の判定基準における信頼区間は、候補の数に応じてBonferroni法で広げた。
