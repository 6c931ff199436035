# 予測モデルを開発する研究の症例数設計。
title: 予測モデルの開発に必要な{{ subject("症例") }}数
parameters: 候補パラメータ{{ spec.parameters }}個
needed: |
  **{{ r.n | counted("例") }}**{% if r.events %}（イベント約{{ r.events }}件、パラメータ1個あたり{{ r.events_per_parameter }}件）{% endif %}
aim:
  shrinkage: 縮小係数の期待値が0.9以上
  optimism: '{{ "Nagelkerkeの" if r.events }}R²のオプティミズムが0.05以下'
  overall_risk: "{% if spec.horizon %}時点{{ spec.horizon | exact }}での{% endif %}全体のリスクの推定誤差が±5ポイント以内"
  residual_sd: 残差標準偏差の推定誤差が10%以内
  mean: アウトカムの平均の推定誤差が10%以内
criterion: '{{ words.plain("aim." ~ name) }}{% if name == r.deciding %}**（採用）**{% endif %}'
lead: |
  {{ words.text("parameters") }}の予測モデルを開発するには、{{ words.text("needed") }}が必要である。
  この数は「{{ words.text("aim." ~ r.deciding) }}」という基準で決まる。
key:
  n: 必要{{ subject("症例") }}数
  n_per_parameter: パラメータあたりの{{ subject("症例") }}数
  events: 期待イベント数
  events_per_parameter: パラメータあたりのイベント数
column:
  criterion: 基準
  n: '{{ words.text("key.n") }}'
  n_per_parameter: '{{ words.text("key.n_per_parameter") }}'
  events: '{{ words.text("key.events") }}'
  events_per_parameter: '{{ words.text("key.events_per_parameter") }}'
table:
  criteria:
    caption: 基準ごとの必要{{ subject("症例") }}数。
    note: |
      {% if r.events %}Cox–SnellのR²を{{ r_squared }}（とりうる最大値は{{ r.max_r_squared | digits }}）とした。
      {% else %}R²を{{ r_squared }}とした。{% endif %}
      縮小係数0.9とは、過適合の補正のために回帰係数を10%縮小する必要があることをいう。
caution: |
  これはモデルの開発に最低限必要な数であり、検証用のデータは含まない。
  {% if r.source == "default" %}R²には既定値を用いたため、既存のモデルから見込める値があれば`r_squared`{% if prevalence %}または`auc`{% endif %}に指定する。
  {% else %}予測能が想定より低ければ、さらに多くを要することがある。{% endif %}
  パラメータは最終的に除く可能性のあるものも含めて数え、欠測を見込んで多めに登録するのがよい。
methods: |
  予測モデル（{{ words.text("parameters") }}）の開発に必要な{{ subject("症例") }}数は、Rileyらの基準{{ cite("riley2019b" if r.events else "riley2019a", "riley2020") }}により算出した。
  {% if prevalence %}アウトカムの割合を{{ prevalence }}、
  {% elif r.events %}単位時間あたりのイベント発生率を{{ spec.rate | exact }}（一定）、同じ単位での平均追跡期間を{{ spec.follow_up | exact }}、
  {% else %}アウトカムの平均を{{ spec.mean | exact }}、標準偏差を{{ spec.sd | exact }}、{% endif %}
  {{ "Cox–Snellの" if r.events }}R²を{{ r_squared }}と想定した。
  {% if r.source == "auc" %}このR²は、線形予測子が両群で等分散の正規分布に従うとして、AUC {{ spec.auc | exact }}から換算した{{ cite("riley2021") }}。
  {% elif r.source == "default" %}このR²は、とりうる最大値の15%にあたる。{% endif %}
  基準は、{% for criterion in r.criteria %}{{ words.text("aim." ~ criterion.name) }}（{{ criterion.n | counted("例") }}）{{ "" if loop.last else "、" }}{% endfor %}とした。
  推定誤差は95%信頼区間に基づくものとし、各{{ subject("症例") }}は互いに独立と仮定した。
  その結果、少なくとも{{ words.plain("needed") }}が必要と算出された。
