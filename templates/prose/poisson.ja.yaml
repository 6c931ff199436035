# `r`は結果、`event`は数える対象、`first`は単独で解釈できる最初の比。
title: "{{ spec.outcome | label }}の{{ ratio_name }}"
event: "{% if groups %}{{ groups.positive | event }}{% else %}{{ outcome | label }}{% endif %}"
key:
  ratio: "{{ ratio_name }}：{{ first.label }}"
  events: イベント数
  dispersion: 分散パラメータ
among: "解析対象{{ r.n | counted('件' if r.n_patients and r.n_patients != r.n else '例') }}{% if spec.exposure %}、{{ spec.exposure | label }}の合計{{ r.total_exposure | amount(spec.exposure) }}{% endif %}"
if_poisson: ポアソン分布では1
column:
  risk: リスク（{{ level }}信頼区間）
  rate: "{% if spec.exposure | unit %}{{ 1 | per(spec.exposure) }}の発生数{% elif spec.exposure %}{{ spec.exposure | label }}の1単位あたりの発生数{% else %}平均発生数{% endif %}（{{ level }}信頼区間）"
table:
  predictions:
    caption: "{{ event }}の{{ 'リスク' if is_risk else '発生率' }}の予測値。"
    note: "{% if is_risk %}このモデルでは予測値が100%を超えることがあり、その場合は100%と示す。{% endif %}{{ outside }}"
methods:
  poisson: |
    {% if r.n_dropped and not spec.impute %}欠測のない{{ subject("例") }}を対象に、{% endif %}{{ words.text("all_predictors") }}を説明変数
    {% if spec.exposure %}、{{ spec.exposure | label }}の対数をオフセット{% endif %}とする{{ "修正" if is_risk }}ポアソン回帰分析{{ cite("zou2004") if is_risk }}により、
    {{ event }}の{{ ratio_name }}を推定した。{{ terms }}{{ independence }}
    {% if pooled and errors == "classical" %}各補完データの標準誤差は、Pearsonの分散パラメータ（平均{{ r.dispersion }}）で補正した（疑似ポアソン法）{{ cite("wedderburn1974") }}。
    {% elif pooled %}各補完データでは頑健標準誤差（HC0）{{ cite("white1980") }}を用いた。
    {% if r.has_quasi_tests %}イベント数が少ないため、複数の係数の同時検定には疑似ポアソン法の標準誤差を用いた。{% endif %}
    {% elif errors == "classical" %}標準誤差はPearsonの分散パラメータ（{{ r.dispersion }}）で補正し（疑似ポアソン法）{{ cite("wedderburn1974") }}、
    {{ level }}信頼区間と両側p値は残差自由度の$t$分布から求めた。
    {% elif errors == "hc0" %}推定には頑健標準誤差（HC0）{{ cite("white1980") }}を用いた。{{ level }}信頼区間と両側p値はWald法で求めた。
    {% if r.has_quasi_tests %}イベント数が少ないため、複数の係数の同時検定には疑似ポアソン法のF検定を用いた。{% endif %}
    {% else %}{{ level }}信頼区間と両側p値は、自由度{{ r.n_patients - 1 }}の$t$分布から求めた。{% endif %}{{ small_sample }}
paper: |
  {{ words.text("predictors") }}を説明変数とする{{ "修正" if is_risk }}ポアソン回帰分析の対象は{{ words.text("excluded", n_dropped=r.n_dropped, imputing=spec.impute) }}
  {% if errors == "cluster" %}患者{{ r.n_patients }}人の{% endif %}{{ r.n | counted("例") }}
  {% if is_risk %}で、うち{{ r.n_events | counted("例") }}に{{ event }}を認めた。{% else %}で、{{ event }}は計{{ r.n_events }}件であった。{% endif %}
  {% if spec.exposure %}{{ spec.exposure | label }}の合計は{{ r.total_exposure | amount(spec.exposure) }}であった。{% endif %}{{ ratios }}
lesson: |
  {% set total = r.total_exposure or r.n %}説明変数を考えなければ、{{ "リスク" if is_risk else "発生率" }}は全員に共通であり、
  イベント数を{% if spec.exposure %}{{ spec.exposure | with_unit }}の合計{% else %}{{ subject("例") }}数{% endif %}で割って求める。

  $$\frac{ {{ r.n_events }} }{ {{ total }} } = {{ r.n_events / total }}$$

  このモデルでは、その対数を説明変数の重み付き和で表す。対数に係数$b$が加わると元の値は$e^b$倍になり、これが**{{ ratio_name }}**である。
  {% if is_risk %}オッズ比と異なり、アウトカムの頻度が高くてもリスクの比として解釈できる。
  {% else %}ポアソン分布では分散と平均が等しい。本データの分散は平均の{{ r.dispersion }}倍であり、標準誤差は両者が等しいとは仮定せずに求めている。{% endif %}
finding:
  few_events:
    title: パラメータあたりのイベント数が少ない
    seen: パラメータ{{ parameters }}個に対してイベントは{{ events }}件であり、1個あたり10件に満たない。
    why: この場合、比は過大に推定されやすく、信頼区間も近似にとどまる。
    fix: アウトカムを見ずに`predictors:`の項を減らすか、イベント数を増やす。
