# ラベルのない列に当てはめた2つの正規分布。
title:
  fit: "{{ measurement }}に含まれる2群"
lead:
  two_groups: |
    {{ measurement }}の{{ r.n }}個の値には、単一の正規分布よりも2つの正規分布の混合のほうがよく当てはまった。
    平均は**{{ r.intervals.negative.mean | point | amount(column) }}**と**{{ r.intervals.positive.mean | point | amount(column) }}**で、
    高値群の割合は{{ r.intervals.prevalence }}であった。
    {% if r.far_value %}**この当てはめは外れ値によってゆがんでいる。**{% elif r.is_weak_evidence %}ただし、2群であることの証拠は弱い。{% endif %}
    {% if is_unimodal %}ただし2群を合わせた分布は単峰であり、正規分布に従わない1つの群でも同じ形になりうる。{% endif %}
  one_group: |
    パラメータが3個増えることを考慮すると、**{{ measurement }}の{{ r.n }}個の値には、1つの正規分布でも2つの場合に劣らず当てはまる**。
    本データから2群があるとはいえないが、大きく重なる2群の存在も否定できない。
  degenerate: |
    {{ measurement }}の{{ r.n }}個の値には、**2つの正規分布を当てはめられなかった**。
    {{ r.starts }}通りの初期値のいずれでも、一方の群が少数の値に縮退するか、他方の群と一致した。
key:
  negative_mean: 低値群の平均
  positive_mean: 高値群の平均
  share: 高値群の割合
  rows: 解析した値の数
compared:
  negative: "{{ words.text('unit.after_label', name='低値群の平均', unit=column | unit) }}"
  positive: "{{ words.text('unit.after_label', name='高値群の平均', unit=column | unit) }}"
  share: 高値群の割合
section:
  implied: 当てはめた2群から導かれること
  best: 2群とした場合の最良の当てはめ
evidence: |
  ベイズ情報量規準（BIC）は、1群とした場合より2群とした場合のほうが{{ r.bic_difference | fixed(1) }}小さい
  {% if r.is_weak_evidence %}が、根拠としては弱い{% endif %}。
  各{{ subject("例") }}がどちらの群に属するかは観測されていないため、この当てはめは分布の形を記述するにすぎず、2種類の集団が実在することを示すものではない。
implied: |
  以下では、当てはめた2群が正しいものと仮定し、高値側を陽性とする。
  AUC、感度、特異度はこの2つの曲線から導いた値であり、真の群と照合したものではない。
axis:
  rows: 度数
curve:
  one: 1群の場合
  sum: 2群の和
figure:
  histogram:
    caption: |
      {{ measurement }}の分布。曲線は、{% if has_groups %}当てはめた2群とその和、および{% endif %}1群として当てはめた正規分布である。
    alt: |
      {{ measurement }}の{{ r.n }}個の値のヒストグラム。平均{{ r.one_group.mean | amount(column) }}、標準偏差{{ r.one_group.sd | difference(column) }}の正規分布
      {% if has_groups %}と、平均が{{ r.intervals.negative.mean | point }}と{{ r.intervals.positive.mean | point | amount(column) }}の2群{% endif %}を重ねて示す。
table:
  fit:
    caption: 当てはめた2群の推定値{% if r.has_intervals %}と{{ level }}信頼区間{% endif %}。
    note: |
      {% if r.one_group_fits %}データがこの分け方を支持しないため、推定値は信頼できない。
      {% elif r.has_intervals %}信頼区間は近似である。
      {% else %}推定値はおおよその目安である。{{ subject("例") }}数が少ないか2群の重なりが大きく、信頼区間は狭くなりすぎるため示していない。{% endif %}
column:
  group: 群
  mean: "{{ words.text('unit.after_label', name='平均', unit=column | unit) }}"
  sd: "{{ words.text('unit.after_label', name='標準偏差', unit=column | difference_unit) }}"
  share: 割合
methods:
  fit: |
    {{ measurement }}の分布には、等分散を仮定しない2成分の混合正規分布を最尤法（初期値{{ r.starts }}通り）で当てはめた。
    {% if r.starts_discarded %}一方の群が{{ few_values }}種類以下の値やごく少数の{{ subject("観測値") }}に縮退した解と、2群が一致した解は除外した（{{ r.starts }}通り中{{ r.starts_discarded }}通り）。{% endif %}
    {% if not r.degenerate %}尤度が最大の解を採用し、ベイズ情報量規準（BIC）{{ cite("schwarz1978") }}により単一の正規分布と比較した。{% endif %}
    {% if not r.degenerate and r.has_intervals %}{{ level }}信頼区間は観測情報量に基づくWald法（混合割合はロジット尺度、標準偏差は対数尺度）で算出した。標準偏差の区間は、各群の有効標本サイズに基づくカイ二乗分布の区間を含むように広げた。{% endif %}
    {{ words.text("independent") }}
results: |
  {{ measurement }}（{{ r.n | counted("例") }}）に混合正規分布を当てはめた結果、低値群は平均{{ r.intervals.negative.mean | amount(column) }}、標準偏差{{ r.intervals.negative.sd | point | difference(column) }}、
  高値群は平均{{ r.intervals.positive.mean | amount(column) }}、標準偏差{{ r.intervals.positive.sd | point | difference(column) }}と推定された。
  高値群は全体の{{ r.intervals.prevalence }}を占めた。BICは単一の正規分布より{{ r.bic_difference | fixed(1) }}小さかった。
finding:
  one_group_fits:
    title: 1群でも2群に劣らず当てはまる
    seen: "{{ column | label }}では、1つの正規分布のBICが、2つの場合より{{ (-r.bic_difference) | fixed(1) }}小さい。"
    why: この方法はどのようなデータも2つに分けるため、裏付けがなければ、得られた平均や割合は偶然の産物である可能性がある。
    fix: "`type: describe`で1つの群として要約する。各{{ subject('例') }}の群が分かっているなら`type: diagnostic`を使う。"
  far_value:
    title: 外れ値が一方の群を引き伸ばしている
    seen: "{{ column | label }}に、当てはめたどちらの群からも標準偏差の{{ spreads }}倍を超えて離れた値がある。"
    why: |
      その値に届くように一方の群が広がり、平均と割合も動いている。この値を除くと、結果が大きく変わることがある。
    fix: |
      値を確認する。入力ミスや欠測コードであれば、`data`の`missing: [999]`または`where`で除く。
  degenerate_fit:
    title: 2群の当てはめが縮退している
    seen: "{{ column | label }}では、どの初期値からも異なる2群が得られなかった。"
    why: 外れ値、同じ値への集中、段階の少ない尺度があると、一方の群が1点に縮み、尤度に最大値が存在しなくなる。
    fix: "`data`の`missing: [999]`や`where`で欠測コードや測定限界の値を除くか、`type: describe`で要約する。"
