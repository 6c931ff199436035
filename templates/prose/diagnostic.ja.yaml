title:
  one: "{{ marker.name | label }}の{% if spec.horizon %}予後予測能（{{ words.text('horizon.when') }}）{% else %}診断精度{% endif %}"
  several: "{{ result.markers | length }}種類のマーカーの{% if spec.horizon %}予後予測能（{{ words.text('horizon.when') }}）{% else %}診断精度{% endif %}"
sample: |
  {% set unit = noun("件" if clustered else "例") %}{{ "最大で" if varies }}
  {% if spec.horizon %}{{ groups.positive }}{{ cases }}{{ unit }}、イベントなし{{ others }}{{ unit }}{% if censored %}、打ち切り{{ censored }}{{ unit }}{% endif %}
  {% else %}{{ words.group(groups.positive) }}{{ cases }}{{ unit }}、{{ words.group(groups.negative) }}{{ others }}{{ unit }}{% endif %}
lead:
  one: |
    {{ sample }}において、
    {{ marker.name | label }}のAUCは{{ marker.auc }}であった。
    {% if marker.against_chance == "worse" %}想定とは逆に、{{ "イベント発生例" if spec.horizon else words.group(groups.positive) }}で{{ "高値" if marker.direction == "lower" else "低値" }}の傾向がみられた。
    {% elif marker.against_chance == "unclear" %}信頼区間は、判別能がない場合の値である0.5を含んでいた。{% endif %}
    {% if moved %}
    画面上で設定したカットオフ値を用いて{{ moved.region }}を陽性とすると、感度は{{ moved.sensitivity }}、特異度は{{ moved.specificity }}である。
    {% elif cutoff and cutoff.is_futile %}
    全例を陽性とする場合を上回る単一のカットオフ値はなかった。
    {% elif cutoff %}
    {{ {"prespecified": "事前に定めた", "given": "指定した", "chosen": "本データから求めた"}[cutoff.provenance] }}カットオフ値（{{ region_text(cutoff.positive_when) }}を陽性）での
    感度は{{ cutoff.sensitivity | point }}、特異度は{{ cutoff.specificity | point }}
    {% if cutoff.validation %}（オプティミズム補正後はそれぞれ{{ cutoff.validation.sensitivity | point }}と{{ cutoff.validation.specificity | point }}）{% endif %}であった。
    {% endif %}
    {% if marker.non_monotone %}リスクには低下する範囲と上昇する範囲があるため、AUCや単一のカットオフ値では判別能を過小評価することがある。{% endif %}
    {% if marker.zones %}{{ words.text("zones.lead", zones=marker.zones) }}{% endif %}
  several: |
    {{ sample }}において、AUCは
    {% if ranked | length == 2 %}{% set pair = result.comparisons[0] %}
    {{ pair.first | label }}で{{ result.markers[0].auc }}、{{ pair.second | label }}で{{ result.markers[1].auc | brief }}であった。
    {% if pair.has_interval %}
    {% if pair_has_fewer_rows %}両方を測定した{{ pair.n }}{{ noun("件" if clustered else "例") }}での{% else %}その{% endif %}差は{{ pair.difference | brief }}であり、
    {% if pair.larger %}{{ pair.larger | label }}のほうが高かった{% if pair.is_tested %}（{{ pair.p }}）{% endif %}。
    {% else %}優劣は明らかでなかった。{% endif %}
    {% endif %}
    {% else %}
    {{ ranked[0].name | label }}が{{ ranked[0].auc }}で最も高く、{{ ranked[-1].name | label }}が{{ ranked[-1].auc | brief }}で最も低かった。
    {% if tested %}
    Holm法による調整後、検定した{{ tested | length }}組{% if differing %}中{{ differing | length }}組で有意差を認めた{% else %}のいずれにも有意差を認めなかった{% endif %}。
    {% endif %}
    {% endif %}
key:
  area: AUC
  area_of: AUC：{{ name | label }}
  cutoff: カットオフ値
  difference: AUCの差
comparable:
  sensitivity: 感度：{{ rule }}
  specificity: 特異度：{{ rule }}
area_on_curve: AUC {{ area | point }}
section:
  consequences: このカットオフ値での人数と的中率
  over-time: AUCの推移
  marker-views: 両群におけるマーカーの値
  cutoffs: カットオフ値での診断精度
  together: マーカーの比較
  each: 各マーカーの詳細
  marker: "{{ marker.name | label }}"
  shape: 単一のカットオフ値は妥当か
  logits: 各マーカーのロジット
  explore: "{{ marker.name | label }}の分布とほかのカットオフ値"
area: |
  値が{{ "低い" if marker.direction == "lower" else "高い" }}側を検査陽性とした。
  平均適合率は{{ marker.average_precision }}であった（判別能がなければ約{{ marker.positive_share | fixed(3) }}）。
  {% if marker.partial_auc %}
  特異度{{ partial[0] }}%から{{ partial[1] }}%までの部分AUCは{{ marker.partial_auc }}であった（最大値は{{ partial_width }}）。
  {% endif %}
only_first:
  explorer: |
    各マーカーの{{ "2×2分割表の度数と" if not spec.horizon }}診断精度を示す。ヒストグラム、カットオフ値の操作、1,000{{ noun("人") }}あたりの{{ "内訳" if words.row_nouns else "人数" }}は、
    {% if ranked[0].name == result.markers[0].name %}最初に指定し、AUCも最大であった{{ ranked[0].name | label }}について示す。
    {% else %}最初に指定した{{ result.markers[0].name | label }}と、AUCが最大であった{{ ranked[0].name | label }}について示す。{% endif %}
  nomogram: ノモグラムは、最初に指定した{{ result.markers[0].name | label }}についてのみ示す。
unreached: "{{ marker.name | label }}には、特異度{{ (100 * cutoff.target) | exact(12) }}%に達するカットオフ値がなかった。"
hint: |
  図の上をドラッグするとカットオフ値が動き、曲線を指すとその値が表示される。有病率も入力できる。
  {% if not complete %}カットオフ値はきりのよい値の間を動き、{{ "推定値" if spec.horizon else "度数" }}はすべての{{ subject("例") }}から{{ "求めている" if spec.horizon else "数えている" }}。{% endif %}
control:
  cutoff: カットオフ値{% if marker.name | unit %}（{{ marker.name | unit }}）{% endif %}
marker_name: "{{ marker.name | label }}{% if marker.direction == 'lower' %}（低値が陽性）{% endif %}"
per: 値が{% if marker.log_scale %}2倍になる{% else %}{{ line.per | difference(marker.name) }}増える{% endif %}ごと
log:
  apart: "「{{ marker.curves.histogram.apart | map(attribute='name') | join('」または「') }}」"
  caption: |
    {% if marker.log_scale %}マーカーの軸は対数目盛であ{{ "り、回帰には対数変換した値を用いた" if all_panels and marker.curves.line else "る" }}。
    {% if marker.log_scale.n_left_out %}値が{{ words.text("log.apart") }}の{{ marker.log_scale.n_left_out | counted("例") }}は軸の端に離して示し
    {{- "、回帰からは除い" if all_panels and marker.curves.line }}た。{% endif %}{% endif %}
  left_out: |
    {% if marker.log_scale and marker.log_scale.n_left_out %}
    この回帰は、値が{{ words.text("log.apart") }}の{{ marker.log_scale.n_left_out | counted("例") }}を除き、対数変換できる{{ marker.log_scale.n | counted("例") }}で行った。
    {% endif %}
  methods: |
    {% set fitted = logged | selectattr("log_scale.logistic_line") | list %}{% set gapped = fitted | selectattr("log_scale.n_left_out") | list %}
    {{ logged | map(attribute="name") | map("label") | list | listed }}は対数目盛で図示した。{% if fitted %}リスクの回帰には対数変換した値を用い、オッズ比は値が2倍になるごとの比として求めた。{% endif %}
    {% for m in gapped %}{{ m.name | label }}が{{ words.text("log.apart", marker=m) }}の{{ m.log_scale.n_left_out | counted("例") }}は回帰から除いた。{% endfor %}
    {% if gapped %}ROC曲線と各カットオフ値の診断精度の算出には、これらも含めた。{% endif %}
named_rule: "{{ name | label }}が{{ region }}"
pair: "{{ pair.first | label }} − {{ pair.second | label }}"
cutoff_title: "{{ region }}（{{ rule_text(cutoff) if cutoff.origin == 'chosen' else words.text('origin.' ~ cutoff.provenance) }}）"
region:
  at_least: "{{ value }}以上"
  at_most: "{{ value }}以下"
  limit_at_least: 「{{ value }}」以上
  limit_at_most: 「{{ value }}」以下
  between: "{{ low }}〜{{ high }}"
  outside: "{{ low }}または{{ high }}"
band:
  higher: {first: "{{ high }}未満", middle: "{{ low }}〜{{ high }}未満", last: "{{ low }}以上"}
  lower: {first: "{{ high }}以下", middle: "{{ low }}超{{ high }}以下", last: "{{ low }}超"}
origin:
  given: 指定値
  moved: 画面上で設定
  prespecified: 事前に設定
  chosen: '{{ "開発" if spec.validate_on else "本" }}データから選択'
rule:
  youden: Youden指数
  two_sided: 両側のYouden指数
  sensitivity: 感度{{ percent }}%以上
  specificity: 特異度{{ percent }}%以上
  cost_ratio: 損失比{{ target }}で損失最小
row:
  counts: 度数
  tp: 真陽性
  fn: 偽陰性
  tn: 真陰性
  fp: 偽陽性
  measures: 推定値（{{ level }}信頼区間）
  corrected: オプティミズム補正後
  spread: 再標本化したカットオフ値の{{ level }}範囲
column:
  marker: マーカー
  auc: AUC（{{ level }}信頼区間）
  partial_auc: 部分AUC（{{ level }}信頼区間）
  average_precision: 平均適合率
  difference: 差（{{ level }}信頼区間）
  positive_when: 陽性の基準
  sensitivity: 感度（{{ level }}信頼区間）
  specificity: 特異度（{{ level }}信頼区間）
  band: "{{ marker.name | with_unit }}"
  likelihood_ratio: 尤度比（{{ level }}信頼区間）
  risk: 確率（{{ level }}信頼区間）
panel:
  precision: 適合率と再現率
  ranks: "AUCの{{ first }}{% if first != last %}〜{{ last }}{% endif %}位"
axis:
  recall: 再現率（感度）
  precision: 適合率（陽性的中率）
  area: AUC
table:
  areas:
    caption: '{{ "開発データにおける" if spec.validate_on }}各マーカーのROC曲線下面積（AUC）。'
    note: |
      {% if spec.horizon %}{{ words.text("horizon.weighted") }}{% endif %}
      {% if spec.partial_auc %}
      部分AUCは特異度{{ partial[0] }}%から{{ partial[1] }}%までの面積であり、最大値は{{ partial_width }}である。
      {% endif %}
  comparisons:
    caption: '{{ "開発データにおける" if spec.validate_on }}AUCの差（両方のマーカーを測定した{{ subject("例") }}での、対応のある比較）。'
    note: |
      {% if is_cut %}
      最初のマーカーとの組だけを示す。調整は全{{ result.comparisons | length }}組について行い、すべての組をJSONファイルに収めた。
      {% endif %}
      {% if "too_alike" in untested %}「—」は、例数が少なすぎるか順位が似通っていて、差のばらつきを推定できない組である。{% endif %}
      {% if "too_few" in untested %}例数の少ない群がある場合や順位の逆転した例が少ない場合、信頼区間を広げ、p値を省略した。{% endif %}
  cutoffs:
    caption: '{{ "開発データにおける" if spec.validate_on }}各マーカーの{{ "第1の" if result.markers | selectattr("found.1", "defined") | list }}カットオフ値と感度・特異度。'
    note: |
      {% if not chosen %}カットオフ値には指定した値を用いた。
      {% else %}カットオフ値は本データから選んだ{% if given %}（{{ given | listed }}では指定した値を用いた）{% endif %}。{% endif %}
      {% if prespecified %}{{ prespecified | listed }}のカットオフ値は事前に定めた。{% endif %}
      {% if searched %}{{ searched | listed }}では、カットオフ値の選択の影響を考慮して信頼区間を広げた。{% endif %}
  accuracy:
    caption: '{{ "開発データにおける" if spec.validate_on }}{{ marker.name | label }}の診断精度。'
    note: |
      {% if spec.horizon %}打ち切りを重み付けで調整した推定値であるため、2×2分割表の度数は示さない。{% endif %}
      {% if searched %}カットオフ値（{{ searched | listed }}）は本データから選択したため、その影響を考慮して信頼区間を広げた。{% endif %}
      {% if chosen | reject("in", searched) | list %}カットオフ値（{{ chosen | reject("in", searched) | listed }}）は本データから選択した。{% endif %}
      {% if lacks_a_range %}
      再標本化によるカットオフ値の範囲は、例数が少なく狭くなりすぎる場合には示していない。
      {% endif %}
      的中率は、{{ "想定した" if stated else "本研究の" }}有病率{{ cutoffs[0].prevalence }}における値である。
      {% for rule, others in ties %}
      {{ others[:5] | join("、") }}{{ "など" if others[5:] }}をカットオフ値としても選択基準のうえでは「{{ rule }}」と同等だが、感度は低い。
      {% endfor %}
  bands:
    caption: '{{ "開発データにおける" if spec.validate_on }}{{ marker.name | label }}の層別尤度比。'
    note: 確率は、{{ "想定した" if stated else "本研究の" }}有病率のもとで{{ groups.positive | event }}の確率を表す。{% if spec.horizon %}{{ words.text("horizon.weighted") }}{% endif %}
figure:
  distribution:
    caption: |
      {{ "開発データで" if spec.validate_on }}{{ marker.name | label }}のカットオフ値を{{ threshold }}（縦線とROC曲線上の点）とすると、
      感度は{{ live.sensitivity }}、特異度は{{ live.specificity }}である。
      {% if all_panels %}
      (b)〜(d)の点は階級ごとの観測値、縦線はその{{ level }}信頼区間である。割合が0%または100%の階級はオッズやロジットを描けないため、区間だけを示す。
      帯は各点での{{ level }}信頼区間、点線は判別能がない場合を表す。
      確率、オッズ、ロジット、適合率は、いずれも本研究の有病率における値である。
      {% else %}
      帯は各点での{{ level }}信頼区間である。
      {% endif %}
      {% if spec.horizon %}割合はいずれも打ち切りを重み付けで調整した値である。{% endif %}
      {{ words.text("log.caption", all_panels=all_panels) }}
      {{ beyond }}
    alt: |
      {{ marker.name | label }}の群別ヒストグラム{% if all_panels %}、{{ groups.positive | event }}の確率・オッズ・ロジット、適合率と再現率の曲線{% endif %}、
      およびROC曲線（AUC {{ marker.auc | point }}）。
      カットオフ値{{ start | amount(marker.name) }}での感度は{{ test.sensitivity | point }}、特異度は{{ test.specificity | point }}である。
  marker-curve:
    caption: |
      {{ "開発データにおける" if spec.validate_on }}{{ marker.name | label }}のROC曲線。帯は各点での{{ level }}信頼区間、
      {% if marker.found | selectattr("threshold", "ne", none) | list %}点はカットオフ値、{% endif %}対角線は判別能がない場合を表す。
    alt: "{{ marker.name | label }}のROC曲線（AUC {{ marker.auc | point }}）。"
  roc:
    caption: '{{ "開発データにおける" if spec.validate_on }}{{ "各マーカー" if by_rank else result.markers | map(attribute="name") | map("label") | list | listed }}のROC曲線{{ "（AUCの大きい順）" if by_rank }}。対角線は判別能がない場合を表す。'
    alt: "ROC曲線。{% for m in ranked %}{{ m.name | label }}のAUCは{{ m.auc | point }}。{% endfor %}"
  precision:
    caption: '{{ "開発データにおける" if spec.validate_on }}適合率と再現率の曲線（本研究の有病率での値）。点線は判別能がない場合を表す。'
    alt: "適合率と再現率の曲線。{% for m in result.markers %}{{ m.name | label }}の平均適合率は{{ m.average_precision }}。{% endfor %}"
  forest:
    caption: '{{ "開発データにおける" if spec.validate_on }}各マーカーのROC曲線下面積（AUC）と{{ level }}信頼区間（大きい順）。0.5は判別能がない場合の値である。'
    alt: |
      {{ ranked | length }}種類のマーカーのAUCのフォレストプロット。
      最大は{{ ranked[0].name | label }}の{{ ranked[0].auc | point }}、最小は{{ ranked[-1].name | label }}の{{ ranked[-1].auc | point }}である。
  shapes:
    caption: |
      各マーカーの値に対する{{ groups.positive | event }}のロジット。ロジスティック回帰の直線、スプラインとその各点での{{ level }}信頼区間、階級ごとの観測値を示す。
      割合が0%または100%の階級は区間だけを示す。
      {% if result.markers | selectattr("log_scale") | list %}対数目盛の図では対数変換した値で回帰し、軸の端に離して示した値は回帰から除いた。{% endif %}
      {% if is_cut %}向きが反転するもの、AUCの大きいものの順に{{ shapes | length }}種類を描いた。{% endif %}
    alt: 各マーカーのロジット。{% for name, shape in shapes %}{{ name | label }}：{{ shape }}。{% endfor %}
shape:
  name:
    straight: 明らかな非線形性なし
    curved: 非線形だが明らかな反転なし
    turning: 向きが反転
    separated: 両群に重なりなし
    limited: 明らかな反転なし
    too_few_values: 値の種類が少なく判定不能
    untested: 形状は未検定
  list: |
    単一のカットオフ値が適するのは、リスクが一方向にだけ変化するマーカーである。

    {% for shape, names in by_shape.items() %}
    - **{{ shape }}：**{{ names | listed }}
    {% endfor %}
  see: "{% if marker.curves.flexible %}{{ ref('distribution') }}の(d)に、直線とスプラインを並べて示す。{% endif %}"
  straight: |
    **{{ "対数変換した" if marker.log_scale }}{{ marker.name | label }}のロジットに、直線からの明らかなずれはみられない**（非線形性の検定、{{ fit.bend_p }}）。
    {% if marker.could_miss_a_bend %}ただし例数が少なく、非線形性があっても検出しにくい。
    {% else %}本データからは、複数のカットオフ値を用いる根拠は得られない。{% endif %}
    {{ words.text("per", line=line) }}のオッズ比は{{ line.odds_ratio }}である。
    {{ words.text("log.left_out") }}
  curved: |
    **{{ marker.name | label }}のロジットは{{ "対数目盛で" if marker.log_scale }}非線形である**（非線形性の検定、{{ fit.bend_p }}）。ただし、向きの反転は示されておらず、単一のカットオフ値を用いて差し支えないと考えられる。
    {{ words.text("per", line=line) }}のオッズ比は{{ line.odds_ratio }}であるが、これは曲線全体をならした値にすぎない。{{ words.text("log.left_out") }}
    `logistic`でモデル化する際は{% if marker.suits_a_logarithm %}`transform: log`や{% endif %}`spline: 4`を試すとよい。
  turning: |
    {% set fall, rise = marker.turn.fall, marker.turn.rise %}
    **{{ marker.name | label }}ではリスクの向きが反転する{{ "ため、単一のカットオフ値では足りない" if marker.two_sided or not marker.has_unheeded_turn }}。**
    {{ groups.positive | event }}の割合は、{{ fall.at | about | amount(marker.name) }}の前後で{{ fall.before }}から{{ fall.after }}に下がり、
    {{ rise.at | about | amount(marker.name) }}の前後で{{ rise.before }}から{{ rise.after }}に上がる。
    {% if marker.two_sided %}{% set both = marker.two_sided %}
    両側の判定基準のうち本データで最良のものは「{{ named_rule(marker, both) }}」であり、感度は{{ both.sensitivity }}、特異度は{{ both.specificity }}である。
    {% if both.validation %}オプティミズム補正後は{{ both.validation.sensitivity | point }}と{{ both.validation.specificity | point }}である。{% endif %}
    {% elif marker.has_unheeded_turn %}
    ただし、Youden指数で単一のカットオフ値を上回る両側の判定基準は見つからなかった。
    {% endif %}
  separated: |
    {% if marker.log_scale and marker.log_scale.n_left_out %}
    **対数変換した{{ marker.name | label }}には、ロジスティック回帰の直線を当てはめられない。**
    値が{{ words.text("log.apart") }}の{{ marker.log_scale.n_left_out | counted("例") }}は対数変換できず、残りの値は両群で重ならないか、1点で接するだけである。
    {% else %}
    **{{ marker.name | label }}の値は、両群で重ならないか、境界の1点で接するだけである。**このためロジスティック回帰の直線は当てはめられない。
    新たな患者では重なりうるので、信頼区間をもとに判断する。
    {% endif %}
  limited: |
    **{{ marker.name | label }}に、リスクの向きの明らかな反転はみられない。**
    測定限界外の値は順位しか分からないため、ロジットは当てはめていない。`data`の`replace`で値を与えれば当てはめられる。
  too_few_values: |
    **{{ marker.name | label }}は値の種類が少なく、形を判定できない。**
    {% if line %}{{ words.text("per", line=line) }}のオッズ比は{{ line.odds_ratio }}である。{{ words.text("log.left_out") }}{% endif %}
  untested: |
    **単一のカットオフ値が適するのは、リスクが一方向にだけ変化するマーカーである。**
    非線形性と反転の検定は打ち切りに対応しないため行っていない。図の観測値（打ち切りを調整済み）から判断する必要がある。
    {% if line %}直線をあてはめると、{{ words.text("per", line=line) }}のオッズ比は{{ line.odds_ratio }}である。{{ words.text("log.left_out") }}{% endif %}
  methods: |
    {% if logged %}{{ words.text("log.methods", logged=logged) }}{% endif %}
    {% if result.markers | selectattr("as_drawn.bend_p", "ne", none) | list %}
    ロジットの線形性は、2次式および制限付き3次スプラインのモデルとの尤度比検定をSimes法で統合して評価した。
    {% endif %}
    {% if bounded %}患者が{{ small_group }}例未満の群がある場合、この検定では同一患者の{{ subject("観測値") }}が完全に相関するとみなした。{% endif %}
    {% if not spec.horizon %}{{ words.text("turn_test") }}
    {% elif result.markers | selectattr("as_drawn.logistic_line") | list %}マーカーの値とリスクの関係は重み付きロジスティック回帰で推定し、サンドイッチ分散を用いた。{% endif %}
turn_test: |
  マーカーとリスクの関係は、隣接する区間の比較で低下と上昇をともに認めた場合（探索の多重性を考慮した並べ替え検定、有意水準5%）に非単調と判定した。
methods: |
  {% set names = result.markers | map(attribute="name") | map("label") | list %}
  {% set named = names | length ~ "種類のマーカー" if names[5:] else names | listed %}
  {% set each = "例" if clustered else noun("例") %}
  {% if spec.horizon %}{{ named }}の予後予測能は、{{ words.text("horizon.when") }}{{ "時点" if spec.time | unit }}の時間依存性ROC曲線下面積（AUC）で評価した。{{ words.text("horizon.methods") }}
  {% else %}{% if groups.positive == "イベントあり" %}{{ spec.outcome | label }}が「{{ result.positive | label }}」の場合を疾患ありとし、
  {% else %}{{ groups.positive | event }}に対する{% endif %}{{ named }}の診断能をROC曲線下面積（AUC）で評価した。{% endif %}
  {% if every | selectattr("n_dropped") | list %}欠測のある{{ subject("観測値" if clustered else "症例") }}は、{{ "マーカーごとに" if names[1:] }}解析から除外した。{% endif %}
  AUCの{{ level }}信頼区間は、
  {% if spec.horizon %}{{ words.text("horizon.error") }}{% elif clustered %}ブートストラップ法{% else %}DeLong法{{ cite("delong1988") }}{% endif %}による標準誤差を用いて
  {{ "Wald法で" if spec.auc_interval == "wald" else "ロジット尺度で" }}算出し
  {% if spec.auc_interval == "auto" and has_small_group %}、{{ limits.group }}{{ each }}未満の群がある場合はNewcombeのスコア区間{{ cite("newcombe2006") }}を含むように広げ{% endif %}た。
  {% if every | selectattr("auc.is_widened") | list %}{{ words.text("few_misranked") }}{% endif %}
  {% if spec.auc_interval != "auto" and has_small_group %}なお、このAUCの信頼区間は{{ limits.group }}{{ each }}未満の群があると狭くなりやすい。{% endif %}
  {% if lacks_an_error %}AUCの標準誤差が0または推定不能の場合は、Newcombeの区間{{ cite("newcombe2006") }}のみを用いた。{% endif %}
  {% if spec.partial_auc %}部分AUC{{ cite("dodd2003") }}は標準化せず、その信頼区間を{{ "" if clustered or spec.horizon else "層別" }}ブートストラップ法（{{ resamples }}回、パーセンタイル法）で求めた。
  {% if every | selectattr("partial_auc.is_widened") | list %}少数例では、部分AUCの最大値に対する比から求めたロジット法とNewcombe法の区間を含むように広げた。{% endif %}{% endif %}
  {% if result.markers | selectattr("over_time") | list %}{{ words.text("horizon.over_time") }}{% endif %}
  {% if result.comparisons %}
  AUCの比較には、両マーカーを測定した{{ subject("観測値" if clustered else "症例") }}を対象に、
  {% if spec.horizon %}影響関数に基づく対応のあるz検定{% elif clustered %}対応のあるブートストラップz検定{% else %}対応のあるDeLong検定{{ cite("delong1988") }}{% endif %}を用い
  {% if result.comparisons[1:] %}、{{ result.comparisons | length }}組の多重性をHolm法{{ cite("holm1979") }}で調整し{% endif %}た。
  {% if withholds_a_test %}
  {{ limits.tested }}{{ each }}未満の群がある場合や、少ないほうの群で順位の逆転が5{{ each }}分に満たない場合は、第1種の過誤が増えるため検定を行わず、
  AUCの差の信頼区間をZouとDonnerの方法{{ cite("zou2008") }}で広げた。
  {% endif %}
  {% endif %}
  {% if result.markers | selectattr("non_monotone") | list %}{{ words.text("turn_test") }}{% endif %}
  {% if clustered and spec.horizon %}
  同一患者から複数の{{ subject("観測値") }}が得られているため、影響関数を患者ごとに合計した。
  {% elif clustered %}
  同一患者から複数の{{ subject("観測値") }}が得られているため、患者{% if batched %}を無作為に分けた{{ limits.batches }}組{% endif %}を単位とする再標本化を{{ resamples }}回行い、
  有効標本サイズをスコア区間に、デザイン効果を検定に反映した。
  {% elif spec.patient %}同一患者の重複はなかった。
  {% else %}{{ words.text("independent") }}{% endif %}
  {% if few_patients %}患者が{{ limits.patients }}例未満の群では、有効標本サイズをKorn–Graubard法{{ cite("korn1998") }}で補正した。{% endif %}

  {% if not one_sided %}{{ "高値" if "higher" in directions else "低値" }}{% if lower and "higher" in directions %}（{{ lower | listed }}では低値）{% endif %}を{{ "イベント" if spec.horizon else "疾患" }}ありを示す方向とした。
  {% elif not lower %}カットオフ値以上を陽性と判定した。
  {% elif "higher" not in directions %}カットオフ値以下を陽性と判定した。
  {% else %}カットオフ値以上（{{ lower | listed }}ではカットオフ値以下）を陽性と判定した。{% endif %}
  {% if "prespecified" in origins %}事前設定のカットオフ値は、データの確認前に定めた。{% endif %}
  {% if "youden" in rules %}Youden指数{{ cite("youden1950") }}によるカットオフ値は、感度と特異度の和が最大となる測定値とした。{% endif %}
  {% if "two_sided" in rules %}両側の判定基準では、感度と特異度の和が最大となる区間の内側または外側を陽性とした。{% endif %}
  {% if "sensitivity" in rules %}感度を基準とするカットオフ値は、目標を満たす測定値のうち特異度が最も高いものとした。{% endif %}
  {% if "specificity" in rules %}特異度を基準とするカットオフ値は、目標を満たす測定値のうち感度が最も高いものとした。{% endif %}
  {% if "cost_ratio" in rules %}損失最小のカットオフ値は、偽陰性と偽陽性の損失比と{{ "想定した" if stated else "本研究の" }}有病率から求めた。{% endif %}
  {% if spec.by and "chosen" in origins %}データに基づくカットオフ値はサブグループごとに選択したため、その診断精度の群間比較は行わなかった。{% endif %}
  {% if validated %}
  データから選択したカットオフ値では、感度と特異度のオプティミズム（過大評価分）を、ブートストラップ法（{{ spec.validation.bootstrap }}回、乱数シード{{ spec.validation.seed }}
  {{ "、候補はカットオフ値付近を密にとった数千個以下" if large }}）で選択を繰り返して補正した{{ cite("harrell1996") }}。
  補正後の信頼区間は、補正前の区間と、これをオプティミズムの分だけ移動した区間をともに含む範囲とした。
  {% endif %}
  {% if origins or has_bands %}
  {{ words.text("wilson") }}{{ words.text("koopman") }}
  {% if spec.horizon %}打ち切りのあるデータのスコア区間には、重みと影響関数から求めた有効標本サイズを用いた。{% endif %}
  {% endif %}
  {% if spec.horizon and (validated or spec.partial_auc) %}{{ "患者単位の" if clustered }}再標本化に際し、打ち切りの重みは固定した。{% endif %}
  {% for method in widenings %}{{ words.text(method) }}{% endfor %}
  {% if origins or has_bands %}
  {% if stated %}的中率は、有病率を{{ spec.prevalence | percent }}と想定してベイズの定理により算出した。
  {% else %}的中率の算出には{{ "各データ" if spec.validate_on else "本研究" }}の有病率を用いた。{% endif %}
  {% endif %}

  {% if zones %}{{ words.text("zones.methods", zones=zones) }}{% endif %}

  {% if spec.validate_on %}{{ words.text("external.methods") }}{% endif %}
results:
  included: |
    {% set unit = noun("件" if clustered else "例") %}
    {% if one.n_dropped %}欠測のある{{ one.n_dropped }}{{ unit }}を除く{% endif %}{{ one.n }}{{ unit }}{% if one.n_patients %}（患者{{ one.n_patients }}例）{% endif %}で、
    {% if one.horizon %}{{ groups.positive }}が{{ one.n_positive }}{{ unit }}、イベントなしが{{ one.n_negative }}{{ unit }}
    {% if one.horizon.n_competing %}（競合イベント{{ one.horizon.n_competing }}{{ unit }}を含む）{% endif %}
    {% if one.horizon.n_censored %}、打ち切りが{{ one.horizon.n_censored }}{{ unit }}{% endif %}
    {% else %}{{ words.group(groups.positive) }}{{ one.n_positive }}{{ unit }}、{{ words.group(groups.negative) }}{{ one.n_negative }}{{ unit }}{% endif %}
  accuracy: |
    {% set unit = noun("件" if clustered else "例") %}
    感度は{{ c.sensitivity | point }}（{% if not spec.horizon %}{{ c.tp + c.fn }}{{ unit }}中{{ c.tp }}{{ unit }}、{% endif %}{{ level }}信頼区間 {{ c.sensitivity | bounds }}）、
    特異度は{{ c.specificity | point }}（{% if not spec.horizon %}{{ c.tn + c.fp }}{{ unit }}中{{ c.tn }}{{ unit }}、{% endif %}{{ c.specificity | bounds }}）
  ratios: |
    {% if c.has_both_results %}
    陽性尤度比は{{ c.lr_positive | brief }}、陰性尤度比は{{ c.lr_negative | brief }}で、
    有病率{{ c.prevalence }}における陽性的中率は{{ c.ppv | brief }}、陰性的中率は{{ c.npv | brief }}であった。
    {% endif %}
  marker: |
    {% if opens %}
    {{ "開発データにおける" if spec.validate_on }}{{ ("予後予測能" if spec.horizon else "診断能") if shared else marker.name | label }}の解析対象は{{ words.text("results.included", one=marker) }}であった。
    {% endif %}
    {% if shared %}{{ "開発データにおける" if spec.validate_on and not opens }}{{ marker.name | label }}の{% endif %}AUCは{{ marker.auc }}
    {% if marker.partial_auc %}、特異度{{ partial[0] }}〜{{ partial[1] }}%の部分AUCは{{ marker.partial_auc | brief }}{% endif %}であった。
    {% for c in marker.found %}
    {{ "「" ~ rule_text(c) ~ "」を基準に" if c.origin == "chosen" and c.rule not in ("youden", "two_sided") else rule_text(c) ~ "により" if c.origin == "chosen" }}
    {{ "選択した" if c.origin == "chosen" else "事前に定めた" if c.prespecified else "指定した" }}カットオフ値を用いて{{ region_text(c.positive_when) }}を陽性とすると、
    {{ words.text("results.accuracy", c=c) }}{{ "であり、信頼区間はカットオフ値の選択を考慮して広げた" if c.widened_for_search else "であった" }}。
    {% if c.validation %}オプティミズム補正後の感度は{{ c.validation.sensitivity | point }}、特異度は{{ c.validation.specificity | point }}であった。{% endif %}
    {{ words.text("results.ratios", c=c) }}
    {% endfor %}
    {% for c in marker.cutoffs if c not in marker.found %}{{ words.text("unreached", marker=marker, cutoff=c) }}{% endfor %}
    {% if marker.non_monotone %}{{ marker.name | label }}とリスクの関係は非単調であった。{% endif %}
    {% if marker.has_unheeded_turn and marker.two_sided %}{% set c = marker.two_sided %}
    データから求めた両側の判定基準（{{ region_text(c.positive_when) }}を陽性）での{{ words.text("results.accuracy", c=c) }}であった。
    {% if c.validation %}オプティミズム補正後の感度は{{ c.validation.sensitivity | point }}、特異度は{{ c.validation.specificity | point }}であった。{% endif %}
    {% endif %}
    {% if marker.zones %}{{ words.text("zones.results", zones=marker.zones) }}{% endif %}

    {% if marker.external %}{{ words.text("external.results", other=marker.external) }}{% endif %}
    {% if marker.external and marker.zones %}{{ words.text("zones.results", zones=marker.external.zones) }}{% endif %}
  together: |
    {% if ranked[3:] %}
    {{ "開発データにおける" if spec.validate_on }}全{{ ranked | length }}種類のマーカーのAUCは、{{ ranked[0].name | label }}が{{ ranked[0].auc }}で最も高く、{{ ranked[-1].name | label }}が{{ ranked[-1].auc | brief }}で最も低かった。
    {% if tested %}Holm法による調整後、検定した{{ tested | length }}組{% if differing %}中{{ differing | length }}組でAUCに有意差を認めた{% else %}のいずれにもAUCの有意差を認めなかった{% endif %}。{% endif %}
    {% else %}{% for pair in result.comparisons if pair.has_interval %}
    {{ "開発データにおける" if spec.validate_on }}AUCの差（{{ pair.first | label }} − {{ pair.second | label }}）は{{ pair.difference | point }}
    （{{ level }}信頼区間 {{ pair.difference | bounds }}{% if pair.is_tested %}、{{ pair.p }}{% if result.comparisons[1:] %}、Holm法による調整後{{ pair.p_holm }}{% endif %}{% endif %}）であった。
    {% endfor %}{% endif %}
lesson:
  horizon: |
    **発生例・非発生例・打ち切り例。**{{ words.text("horizon.counts", counts=marker.horizon) }}
    打ち切り例がどちらの群に属するかはわからない。非発生例とみなせばリスクを過小評価し、除外すれば過大評価する。
    早期のイベントは、長期間イベントがないことよりも観察されやすいからである。

    **重み付け。**そこで、転帰のわかった例に打ち切り例の分も代表させる。転帰が確定した時点まで打ち切られない確率が半分なら、その例を$1/0.5 = 2$例分と数える。
    こうして求めた発生例の割合{{ marker.positive_share | percent }}は、{{ "Aalen–Johansen" if spec.competing else "Kaplan–Meier" }}法によるリスクの推定値に一致する。

    **ROC曲線。**感度は発生例のうち検査陽性の、特異度は非発生例のうち検査陰性の、重み付き割合である。
    AUC{{ marker.auc | point }}は、発生例と非発生例の組のうち、発生例の値のほうが{{ "低い" if marker.direction == "lower" else "高い" }}組の重み付き割合にあたる。
    評価時点を変えると群分けが変わるため、AUCも変わる。
  curve: |
    **ROC曲線。**{{ marker.name | label }}のどの値もカットオフ値になりうる。基準が厳しければ誰も陽性にならず、緩ければ全員が陽性になる。
    その両極の間で感度と（1 − 特異度）の組をたどったものがROC曲線であり、値の順位だけで決まる。

    **ROC曲線下面積（AUC）。**{{ words.group(groups.positive) }}の{{ marker.n_positive | counted("例") }}と{{ words.group(groups.negative) }}の{{ marker.n_negative | counted("例") }}から1{{ noun("例") }}ずつ選んで組にする。
    前者の値のほうが{{ "低い" if marker.direction == "lower" else "高い" }}組を数え、同じ値の組は半分と数える。
    そのような組の割合がAUCであり、判別能がなければ0.5、完全に判別できれば1となる。

    $$\mathrm{AUC} = \frac{ {{ concordant | exact }} }{ {{ marker.n_positive }} \times {{ marker.n_negative }} } = {{ marker.auc | point }}$$
  cutoff: |
    **カットオフ値の選び方。**感度を$\mathrm{Se}$、特異度を$\mathrm{Sp}$とすると、Youden指数$J = \mathrm{Se} + \mathrm{Sp} - 1$は対角線からROC曲線までの高さを表す。
    「{{ named_rule(marker, cutoff) }}」では{{ cutoff.youden_index | fixed(3) }}である。
    {% if cutoff.origin == "chosen" %}
    このカットオフ値は本データで成績がよかったために選ばれたので、新たな患者での成績は平均的にこれより低くなる。
    {% elif cutoff.prespecified %}
    このカットオフ値は事前に定めたものなので、その成績に本データを探索したことによる偏りはない。
    {% else %}
    このカットオフ値は解析時に指定したものである。本データを見てから選んだ値であれば、新たな患者での成績はこれより低くなりやすい。
    {% endif %}
    2×2分割表は、真陽性{{ cutoff.tp | counted("例") }}、偽陽性{{ cutoff.fp | counted("例") }}、真陰性{{ cutoff.tn | counted("例") }}、偽陰性{{ cutoff.fn | counted("例") }}となる。
  logit: |
    **確率・オッズ・ロジット**は、同じリスクを表す3つの尺度である。ロジスティック回帰はロジットの尺度で直線を引く。{{ "ここでは、マーカーの自然対数を説明変数とする。" if marker.log_scale }}
    値が{{ x | amount(marker.name) }}のときは次のようになる。

    $$\mathrm{logit} = {{ line.intercept | digits(4) }} {{ sign }} {{ line.slope | abs | digits(4) }} \times {% if marker.log_scale %}\ln {% endif %}{{ "(" if bracketed }}{{ x }}{{ ")" if bracketed }} = {{ logit }}$$
    $$\mathrm{odds} = e^{ {{ logit }} } = {{ odds }}, \quad p = \frac{ {{ odds }} }{1 + {{ odds }} } = {{ risk }}$$

    {{ words.text("per", line=line) }}にロジットには一定の量が加わり、オッズには一定のオッズ比{{ line.odds_ratio | point }}が掛かる。
    ここで求めたのは、本研究の有病率のもとで、ちょうどその値をとる人のリスクである。
    検査陽性者全体のリスクの平均である陽性的中率とは別のものである。
    {{ words.text("log.left_out") }}
    {% if marker.as_drawn.shape in ("curved", "turning") %}なお、本データのロジットは直線的でないため、この直線はおおよその目安にすぎない。{% endif %}
finding:
  area_below_half:
    title: AUCが0.5を下回る
    seen: |
      {{ markers | map(attribute="name") | map("label") | list | listed }}のAUCは
      {% if not markers[1:] %}{{ marker.auc }}であり、{% endif %}0.5を下回る。
    why: |
      マーカーの向きが逆であるか、群のラベルが逆であるか
      {% if markers | selectattr("non_monotone") | list %}、リスクの向きの反転によりAUCが実態を表していないか{% endif %}
      {% if by_chance %}、判別能が低く偶然に0.5を下回ったか{% endif %}のいずれかである。
    fix: |
      {% if in_other_data %}アウトカムとマーカーの符号化が、開発データと検証データで同じであることを確かめる。{% else %}
      `positive`を確かめる。事前に逆向きを想定していたのであれば、
      `markers`に`{column: {{ marker.name }}, direction: {{ "higher" if marker.direction == "lower" else "lower" }}}`と書く。{% endif %}
  non_monotone:
    title: リスクの向きが途中で反転する
    seen: |
      {% set fall, rise = marker.turn.fall, marker.turn.rise %}
      {{ marker.name | label }}では、リスクが{{ fall.at | about | amount(marker.name) }}の前後で{{ fall.before }}から{{ fall.after }}に下がり、
      {{ rise.at | about | amount(marker.name) }}の前後で{{ rise.before }}から{{ rise.after }}に上がる。
      {% if markers[1:] %}{{ markers[1:] | map(attribute="name") | map("label") | list | listed }}でも反転がみられる。{% endif %}
    why: 単一のカットオフ値は反転の片側の値を誤って判定し、AUCはマーカーの判別能を過小評価することがある。
    fix: |
      {% set offered = markers | selectattr("two_sided") | list %}
      {% if offered %}`markers`に`{column: {{ offered[0].name }}, cutoffs: [two_sided]}`と書き、両側の判定基準を用いる。
      {% else %}本データでは単一のカットオフ値を上回る基準がない。`bands`を指定し、層別尤度比を併せて報告する。{% endif %}
  optimistic_cutoff:
    title: カットオフ値の選択と評価に同じデータを用いている
    seen: |
      {% if markers[3:] %}{{ markers | length }}種類のマーカー{% else %}{{ markers | map(attribute="name") | map("label") | list | listed }}{% endif %}
      のカットオフ値は、診断精度の算出に用いたのと同じデータ（少ないほうの群は{{ smaller | counted("例") }}）から選ばれている。
    why: 感度と特異度は新たな患者での値より高く見えやすく、その差は例数が少ないほど大きい。
    fix: "`validate: {bootstrap: 2000}`を加えるか、`validate_on`で検証データを指定するか、事前に定めたカットオフ値を`cutoffs: [{value: …, prespecified: true}]`で与える。"
  few_patients:
    title: 再標本化に用いる患者数が少ない
    seen: "{{ marker.name | label }}の{{ marker.n | counted('件') }}は、わずか{{ marker.n_patients }}人の患者から得られている。"
    why: 患者がおよそ30人に満たないと、再標本化による信頼区間は狭くなりすぎる傾向がある。
    fix: "`data`に`where: {visit: [1]}`などと書き、患者1人につき1{{ noun('件') }}とした結果も確かめる。"
