# 2群のシナリオ。列への当てはめは mixture_fit、解説は mixture_lesson、正規分布以外は mixture_any にある。
title:
  scenario: '{{ "正規分布に従う2群" if are_normal else "2群の測定値の分布" }}'
name:
  negative: 陰性群
  positive: 陽性群
  measurement: 測定値 x
the:
  negative: 陰性群
  positive: 陽性群
  named: "{{ name }}"
none: なし
mean_sd: "{{ mean }}（{{ sd }}）{% if kind != 'normal' %}、{{ words.text('kind.' ~ kind) }}{% endif %}"
kind: {normal: 正規分布, lognormal: 対数正規分布, gamma: ガンマ分布, parts: 混合分布}
turns: '{{ places | map("amount", column) | listed }}'
crossings_cell: "{{ crossings | listed if crossings else 'なし' }}"
shape:
  flat: 水平
  straight: '{{ "ln xについて" if is_log }}直線'
  curved: '{{ "放物線（頂点は遠い裾）" if are_normal else "ln xについて曲線" if is_log else "曲線" }}'
  turning: 折り返す{{ "放物線" if are_normal else "曲線" }}

area: |
  ROC曲線下面積（AUC）は**{{ auc }}**である{% if not rising %}（{{ the.positive }}の{{ "平均のほうが低い" if are_normal else "値のほうが低い組が多い" }}ため、½を下回る）{% endif %}。
lead:
  flat: |
    2群の分布は同一であり、**測定値からはどちらの群かが何も分からない**。
    {{ the.positive }}である確率は、どの値でも{{ prevalence }}のままである。{{ words.text("area", auc=auc, rising=rising) }}
  straight: |
    2群のばらつきが等しいため、**ロジットは直線になり**、ロジスティック回帰が厳密に成り立つ。{{ words.text("area", auc=auc, rising=rising) }}
  curved: |
    2群のばらつきが異なるため、**ロジットは放物線になり**、ロジスティック回帰の直線は近似にとどまる。
    ただし頂点の{{ turns }}より先にはほとんど人がいないので、カットオフ値は1つで足りる。{{ words.text("area", auc=auc, rising=rising) }}
  turning: |
    2群のばらつきが異なり、実際に現れる値の範囲で**ロジットが{{ turns }}を境に折り返す**。
    どちらの裾でも{{ wider }}の可能性が高まるため、カットオフ値は1つでは足りない。{{ words.text("area", auc=auc, rising=rising) }}
key:
  auc: AUC
  sensitivity: 感度
  specificity: 特異度
  posterior: "{{ the.positive }}である確率"
  at_cutoff: "{{ x }}以上が陽性"
  at_value: 値が{{ x }}のとき
described:
  part: 平均{{ part.mean }}、標準偏差{{ part.sd }}の{{ words.text('kind.' ~ part.kind) }}
  group: |
    {% for part in parts %}{% if parts[1:] %}{{ part.share }}が{% endif %}{{ words.text("described.part", part=part) }}{{ "に従う" if loop.last else "に、" }}{% endfor %}
setting: |
  {{ the.negative }}の測定値は、{{ described.negative }}。{{ the.positive }}は集団の{{ prevalence }}を占め、その測定値は{{ described.positive }}。

section:
  case: ロジットの形が意味すること
  chosen: 指定した値での結果
  numbers: 図に対応する数値の一覧
  side-by-side: シナリオの比較
case:
  flat: |
    2つの密度はどこでも等しいので尤度比は1であり、事後オッズは事前オッズから動かない。ROC曲線は対角線に一致する。
  straight: |
    ばらつきが等しいとき、$x$が1増えるごとにロジットは同じ量だけ変わる。

    $$\text{ロジット} = {{ logit }}$$

    これはロジスティック回帰の仮定そのものであり、(d)では回帰直線がロジットと完全に一致する。
    {{ the.positive }}である確率は単調に{{ "増加" if rising else "減少" }}し、ROC曲線に変曲点はない。
  curved: |
    ばらつきが異なるとき、ロジットには$x^2$の項が現れる。

    $$\text{ロジット} = {{ logit }}$$

    頂点は{{ place(r.turning_point) | amount(column) }}にあり、その先では値が極端になるほど、ばらつきの大きい{{ the[wide] }}の確率が再び高まる。
    もっとも、そこに入る人はどちらの群でも1%に満たない。
    標本を大きくしたときにロジスティック回帰が収束する直線は${{ line }}$で、2群の分布が重なるあたりではロジットに沿い、裾では離れていく。
  turning: |
    ばらつきが異なるとき、ロジットには$x^2$の項が現れる。

    $$\text{ロジット} = {{ logit }}$$

    ロジットは{{ place(r.turning_point) | amount(column) }}で{{ "最小" if wide == "positive" else "最大" }}となり、
    その両側で{{ "上昇" if wide == "positive" else "低下" }}する。
    つまり、値が極端に低くても高くても、ばらつきの大きい{{ the[wide] }}である可能性が高まる。
    {{ the[narrow] }}の{{ r.share_beyond_turn }}が頂点の先にいる。ROC曲線も同じ値で変曲点をもつ。
    標本を大きくしたときにロジスティック回帰が収束する直線は${{ line }}$であり、この折り返しを表せない。
  crossings: |
    {% set even = "確率の高い群が入れ替わる値" if below_zero else "2群の確率が等しくなる値" %}
    {% if r.two_sided %}{{ even }}は{{ crossings[0] | amount(column) }}と{{ crossings[1] | amount(column) }}である。
    {% if r.shape == "turning" and r.two_sided.uses_both_sides %}この2点の{{ "外側" if r.two_sided.outside else "内側" }}を陽性と判定すると、
    感度は{{ r.two_sided.sensitivity }}、特異度は{{ r.two_sided.specificity }}となり、誤判定の総数は最小になる。{% endif %}
    {% elif crossings %}{{ even }}は{{ crossings | map("amount", column) | listed }}である。
    {% elif r.shape != "flat" and not are_normal %}この有病率では、実際に現れるどの値でも同じ群の確率のほうが高い。
    {% elif r.shape != "flat" %}2群の確率が等しくなる値はない。この有病率では、どの値でも{{ the[wide] }}の確率のほうが高い。{% endif %}
    {% if below_zero %}負の値をとるのは{{ the[below_zero[0]] }}だけ（この群の{{ below_zero[1] }}）なので、負の値であれば群が確定し、確率は0を境に不連続に変わることがある。{% endif %}
    {% if hidden %}なお、{{ hidden | listed }}は図の範囲の外にある。{% endif %}

panel:
  density: 割合で重み付けした密度
  posterior: 各群である確率
  odds: オッズと尤度比
  logit: ロジットと{{ "ln xの回帰" if is_log else "最良の" }}直線
  roc: ROC曲線
overlay:
  density: 2群を合わせた分布
  posterior: 事後確率
  logit: ロジット
axis:
  density: '{{ "log₁₀ xの" if is_log }}密度 × 割合'
  total_density: '{{ "log₁₀ xの" if is_log }}密度'
  log: "{{ title }}、対数目盛"
  posterior: 事後確率
  chance: "{{ the.positive }}である確率"
  odds: 比（対数目盛）
  logit: ロジット（対数オッズ）
  false_alarms: 1 − 特異度
  sensitivity: 感度
curve:
  odds: 事後オッズ
  ratio: 尤度比
  logit: 真のロジット
  line: 回帰直線
  tangent: 接線
  chord: 弦
figure:
  panels:
    caption: |
      2群の5通りの見方{{ "（横軸は対数目盛）" if is_log }}。(a)〜(d)に共通の縦線はカットオフ値、(a)の塗りつぶしは誤って判定される人を表す。
      (e)の点はカットオフ値に対応し、接線の傾きが(c)の尤度比、弦の傾きが陽性尤度比である。
      ひし形があれば、それはロジットの頂点とROC曲線の変曲点を示す。
      {% if floor %}横軸は、カットオフ値と、重み付けした密度が{{ floor | exact }}以上となる値を含む範囲である。
      {% elif are_normal %}頂点が図の範囲にあるときは、それが見えるように(c)と(d)の曲線を途中までしか描いていない。両端でのオッズは{{ ref("readouts") }}に示す。
      {% else %}(c)と(d)の曲線は、オッズが極端になる部分を省いた。{% endif %}
    alt: |
      5つのグラフ。平均が{{ parameter(r.negative.mean) }}と{{ parameter(r.positive.mean) }}の2群の密度、各群の事後確率、
      事後オッズと尤度比、ロジット（{{ words.text("shape." ~ r.shape) }}）、AUC {{ r.auc }}のROC曲線を示す。
      カットオフ値{{ cutoff.x | amount(column) }}での感度は{{ cutoff.sensitivity }}、特異度は{{ cutoff.specificity }}である。
  scenarios:
    caption: |
      {% if is_cut %}{{ count }}通りのうち最初の{{ drawn }}通りの{% else %}各{% endif %}シナリオを共通の軸に重ねた図。
      {% if shared_curve %}有病率だけが異なるシナリオでは、ROC曲線が一致する。{% endif %}
    alt: |
      {{ titles[:drawn] | listed }}の密度、事後確率、ロジット、ROC曲線。AUCは{{ lowest }}から{{ highest }}の範囲にある。

explorer:
  hint: スライダーや(a)〜(d)の縦線を動かせる。曲線を指すと値が表示される。抽出した標本の結果は真の曲線に重ねて描かれる。
study:
  latest: 標本{{ number }}（細い線、{{ patients }}例中{{ positives }}例が陽性群）はAUC {{ auc }}、Youden指数によるカットオフ値{{ cutoff }}。
  one_group: 標本{{ number }}は{{ patients }}例中{{ positives }}例が陽性群で、ROC曲線を描けない。
  several: 表示中の{{ count }}標本ではAUC {{ leastArea }}〜{{ mostArea }}、カットオフ値{{ leastCutoff }}〜{{ mostCutoff }}。
  truth: 真の値はそれぞれ{{ trueArea }}、{{ trueCutoff }}（図aの破線）。
  no_true_cutoff: 真のAUCは{{ trueArea }}で、偶然を上回るカットオフ値はない。
control:
  mean: "{{ name }}{{ part or '' }}の平均"
  sd: "{{ name }}{{ part or '' }}のSD"
  share: "{{ name }}{{ part }}の割合"
  patients: 例数
  studies: 標本を抽出
  prevalence: 有病率
  cutoff: カットオフ値
readout:
  whole: 2群の全体像
  auc: AUC
  shape: ロジットの形
  logit: 真のロジット
  line: 最良の回帰直線
  turning_point: 頂点の位置
  crossings: 確率が½になる値
  odds_left: 図の左端での事後オッズ
  odds_right: 図の右端での事後オッズ
  exactly: 測定値がちょうど{{ x }}のとき
  likelihood_ratio: 尤度比（ROC曲線の傾き）
  posterior_odds: 事後オッズ
  posterior: 事後確率
  at_least: "{{ x }}以上を陽性と判定するとき"
  sensitivity: 感度
  specificity: 特異度
  lr_positive: 陽性尤度比
  lr_negative: 陰性尤度比
table:
  readouts:
    caption: 図に対応する数値。
  points:
    caption: それぞれの値から分かることと、その値をカットオフ値にしたときの性能。
    note: |
      尤度比は、その値での2つの密度の比である。オッズ、ロジット、確率は{{ the.positive }}についての値である。
      感度と特異度は、その値以上を陽性と判定した場合の値である。
  comparison:
    caption: "{{ count }}通りのシナリオの比較（各シナリオの元の値による）。"
    note: 各群は平均（標準偏差）で示す。
column:
  quantity: 指標
  value: 値
  x: 測定値
  ratio: 尤度比
  odds: 事後オッズ
  logit: ロジット
  posterior: 事後確率
  sensitivity: 感度
  specificity: 特異度
  scenario: シナリオ
  negative: 陰性群
  positive: 陽性群
  prevalence: 有病率
  auc: AUC
  shape: ロジット
  crossings: 確率が½になる値
methods:
  scenario: |
    数値はすべて2群の{{ "正規" if are_normal }}分布と有病率から導いたもので、標本誤差を含まない。事後確率はベイズの定理により求めた。
    AUCは、陽性の人の値が陰性の人の値を上回る確率である。
    最良の回帰直線は期待対数尤度を最大にする直線で、数値積分により求めた。標本を限りなく大きくしたときに、ロジスティック回帰の推定結果はこの直線に収束する。
    {% if is_log %}説明変数はln xとした。{% endif %}
    {% if not are_normal %}AUCも数値積分により求めた。ロジットが折り返す点と確率が½になる点は、両群の0.01%点から99.99%点までの範囲で探索した。{% endif %}
