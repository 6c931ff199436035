panel:
  histogram: 群別の分布
  probability: 確率
  odds: オッズ
  logit: ロジット
  roc: ROC曲線
axis:
  share_of_group: 群内の割合
  probability: 「{{ groups.positive }}」の確率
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
    caption: "{% if rule %}「{{ rule }}」を陽性としたときの{% endif %}2×2分割表。"
few_counts: |
  度数が1または2のセルがあるとスコア区間は狭くなりすぎるため、その場合、割合の信頼区間はBrownらの修正Wilson法、尤度比の信頼区間はDonnerとZouの方法により広げた。
few_misranked: 少ないほうの群で順位の逆転が5{{ noun("例") }}分に満たない場合、曲線下面積の信頼区間はNewcombeのスコア区間を含むように広げた。
scheffe: |
  Youden指数によるカットオフ値は本データから選んだため、その診断精度の信頼区間は、カットオフ値・感度・特異度の3つを同時に推定したものとして、Scheffé法により広げた。
bonferroni: |
  損失最小のカットオフ値や両側の判定基準を本データから選んだ場合、その診断精度の信頼区間は、探索した候補の数に応じてBonferroni法により広げた。
