title: "{% if columns %}{{ columns | listed }}による{% endif %}{{ outcome | label }}の線形回帰分析"
compared: "{{ words.text('axis.forest') }}：{{ name }}{% if per_unit %}（1単位あたり）{% endif %}"
lead:
  constant: "{{ outcome | label }}は{{ result.n | counted('個の観測値') }}すべてで{{ value | exact | amount(outcome) }}であり、説明すべき変動がなかった。"
  single: |
    {% if direction == "unclear" %}{% if not exact %}{{ contrast.feature.column | label }}と{{ outcome | label }}との間に明らかな関連は認めなかった。{% endif %}
    {% elif not contrast.groups %}{% if not intercept %}切片のないモデルでは、{% endif %}
    {{ contrast.feature.column | label }}と{{ outcome | label }}との間に{{ "正" if direction == "higher" else "負" }}の関連を認めた。
    {% endif %}{{ effect }}{{ share }}
  model: |
    {% if exact %}
    {% elif result.f_test.p is not defined_number %}{% if errors == "cluster" %}患者数{% else %}残差が0でない{{ subject("観測値") }}{% endif %}が少なく、モデル全体の頑健な検定はできなかった。
    {% elif not intercept %}切片のないモデルであるため、{{ outcome | label }}が0であるとするモデルと比較した（{{ result.f_test.p }}）。
    {% elif not several %}{{ outcome | label }}と{{ only }}の間に{% if clear %}関連を認めた{% else %}明らかな関連は認めなかった{% endif %}（{{ result.f_test.p }}）。
    {% elif are_many %}多変量解析では、{{ result.terms | length }}個の項の
    {% if count == result.terms | length %}すべて{% else %}うち{{ count }}個{% endif %}が{{ outcome | label }}と関連していた。
    {% elif clear %}多変量解析では、{{ clear | listed }}が{{ outcome | label }}と関連していた。
    {% else %}多変量解析では、単独で{{ outcome | label }}との関連が明らかな項はなかった（モデル全体では{{ result.f_test.p }}）。
    {% endif %}{{ effect }}{{ share }}
  contrast: |
    {% set column = contrast.feature.column %}{% set levels = contrast.groups %}
    {% if levels %}{{ contrast.group_names[1] }}に対する{{ contrast.group_names[0] }}の
    {{ outcome | label }}の{% if several %}調整{% endif %}平均差は
    {% else %}{% if several %}偏回帰係数{% elif tested %}{{ outcome | label }}に対する回帰係数{% else %}回帰係数（傾き）{% endif %}は、{{ column | label }}
    {% if contrast.feature.kind == "log" %}2倍あたり{% else %}{{ contrast.step | per(column) }}{% endif %}{% endif %}
    {% if exact %}{{ contrast.value.estimate | exact(6) | difference(outcome) }}
    {% elif contrast.df is not defined_number %}{{ contrast.value | point | difference(outcome) }}（推定に寄与する{{ "患者" if errors == "cluster" else subject("観測値") }}が少ないため、信頼区間とp値は示さない）
    {% elif tested %}{{ contrast.value | point | difference(outcome) }}
    （{{ level }}信頼区間 {{ contrast.value | bounds }}、{{ contrast.p }}）{% else %}{{ contrast.value | difference(outcome) }}{% endif %}であった。
  gap: |
    {{ "他の因子で調整すると、" if several }}{{ contrast.group_names[0] }}は{{ contrast.group_names[1] }}より{{ outcome | label }}が
    平均{{ size | point | difference(outcome) }}{{ "高かった" if direction == "higher" else "低かった" }}（{{ level }}信頼区間 {{ size | bounds }}{% if tested %}、{{ contrast.p }}{% endif %}）。
  chosen: "{{ headline }}{{ share }}"
  share: |
    {% if exact %}モデルは{{ result.n | counted("個の観測値") }}すべてに誤差なく当てはまった。
    {% else %}この{% if straight %}直線{% else %}モデル{% endif %}により、{{ result.n | counted("件" if result.n_patients else "例") }}における{% if not intercept %}0のまわりの{% endif %}
    変動の{{ result.r_squared | percent }}が説明された。{% endif %}
key:
  contrast: "{% if straight and contrast.step == 1 %}傾き{% if contrast.feature.column | unit %}（{{ 1 | per(contrast.feature.column) }}）{% endif %}{% else %}{{ contrast.label }}{% endif %}"
  r_squared: "{% if not intercept %}非中心化{% endif %}決定係数R²"
  adjusted: "{% if result.is_constant %}定義されない{% else %}自由度調整済み{{ result.adj_r_squared }}{% endif %}"
  sigma: 残差標準偏差{% if weights %}（重み1）{% endif %}
  n: "{{ subject('観測' if result.n_patients else '例') }}数"
  patients: "{% if result.n_patients and not words.rows_are_people %}患者{{ result.n_patients }}人{% endif %}"
section:
  predicted: 予測
  checks: 回帰診断
  variance: 分散分析
equation: |
  {% if (column | label, outcome | label) != ("x", "y") %}{{ column | with_unit }}を$x$、{{ outcome | with_unit }}を$y$とすると、{% endif %}
  回帰式は次のとおりである。

  $$\hat{y} = {% if height %}{{ height[0] | exact(places) }} {{ sign }} {{ slope | abs | exact(places) }}
  {% else %}{{ slope | exact(places) }}{% endif %}\,x$$
drawn: |
  {% if cloud.spread is not none %}{% if cloud.x | length %}個々の{{ "値" if words.row_nouns else "観測値" }}は示していない。四角は階級ごとの平均、縦線は標準偏差を表す。
  {% else %}個々の{{ "値" if words.row_nouns else "観測値" }}は示していない。要約するには{{ subject("例") }}数が少なすぎる。{% endif %}
  {% elif cloud.thinned %}{{ result.n | counted("個の観測値") }}から抽出した点に、外れ値を加えて描いた。統計量はすべての{{ subject("観測値") }}から求めた。
  {% endif %}
curve:
  individual: "{{ level }}予測区間"
  cook: Cookの距離1
  row: "{{ line | string }}行目"
axis:
  fitted: "{{ words.text('unit.after_label', name='当てはめ値', unit=outcome | unit) }}"
  residual: "{% if weights %}重み付き残差{% else %}{{ words.text('unit.after_label', name='残差', unit=outcome | difference_unit) }}{% endif %}"
  normal: 正規分布の分位点
  standardised: 標準化残差
  scale: √|標準化残差|
  leverage: てこ比
panel:
  residual: 残差
  normal: 正規Q–Qプロット
  scale: 残差の大きさ
  influence: 影響度
figure:
  scatter:
    caption: |
      {{ scatter.column | label }}に対する{{ outcome | label }}の回帰{% if straight %}直線{% else %}曲線{% endif %}。
      {% if not exact %}帯は平均の{{ level }}信頼区間{% if scatter.individual %}、破線は新たな1{{ noun("例") }}の値に対する{{ level }}予測区間{% endif %}である。{% endif %}
      {{ drawn }}
    alt: |
      {{ scatter.column | label }}と{{ outcome | label }}の散布図（{{ subject("観測") }}数{{ result.n }}）。
      推定平均は、横軸が{{ ends[0][0] | amount(scatter.column) }}のとき{{ ends[0][1] | amount(outcome) }}、
      {{ ends[1][0] | amount(scatter.column) }}のとき{{ ends[1][1] | amount(outcome) }}である。
  residuals:
    caption: |
      {% if pooled %}1組目の補完データにおける{% endif %}残差プロット。モデルが適切なら、(a)に規則性はなく、(b)は対角線に沿い、(c)は水平に{% if detail.clouds.influence %}並び、
      (d)の右上や右下に離れた点はない{% else %}並ぶ{% endif %}。{{ drawn }}
    alt: |
      残差と、当てはめ値、正規分布の分位点{% if detail.clouds.influence %}、てこ比{% endif %}との関係。
      {% if not pooled %}残差標準偏差は{{ result.sigma | difference(outcome) }}、{% endif %}Cookの距離の最大値は{{ checks.max_cooks_distance }}である。
checks: |
  {% if pooled %}以下の診断は1組目の補完データによる。補完値はモデルに沿いやすいため、問題が見えにくくなることがある。

  {% endif %}
  {% if detail.curvature != "untested" %}
  - **線形性：**{% if detail.curvature == "none" %}残差に明らかな曲線的傾向はみられない
    {% elif detail.curvature == "slight" %}残差に曲線的傾向はあるが、残差変動の{{ detail.curved_share | percent }}にすぎない
    {% elif detail.curvature == "some" %}モデルが捉えていない曲線的傾向が、残差に残っている可能性がある
    {% else %}モデルが捉えていない曲線的傾向が、残差に残っている{% endif %}{% if errors == "classical" %}（RESET検定、{{ checks.reset.p }}）{% endif %}。
  {% endif %}{% if errors == "cluster" %}
  - **線形性と等分散性：**いずれの検定も{{ subject("観測値") }}の独立性を前提とするため示していない。残差プロットで判断する。
  {% elif errors == "hc3" %}
  - **線形性：**RESET検定は等分散を前提とするため示していない。残差プロットで判断する。
  {% endif %}{% if detail.variance != "untested" %}
  - **等分散性：**残差のばらつき{% if detail.variance == "none" %}に、説明変数の値による明らかな違いはみられない
    {% elif detail.variance == "slight" %}は説明変数の値によって異なるが、その違いは小さい
    {% elif detail.variance == "some" %}は説明変数の値によって異なる可能性がある
    {% else %}は説明変数の値によって異なる{% endif %}（Breusch–Pagan検定、{{ checks.breusch_pagan.p }}）。
    {% if detail.variance in ("some", "clear") and errors != "classical" %}頑健な信頼区間はこれを考慮しているが、個々の値の予測区間は考慮していない。{% endif %}
  {% endif %}
  - **正規性：**{% if detail.shape == "untested" %}この{{ result.n }}個の残差から誤差の分布はほとんど分からず、正規性は仮定にとどまる。
    {% else %}残差の分布は{{ {"normal": "正規分布から目立って外れてはいない", "right": "右に裾を引いている", "left": "左に裾を引いている", "heavy": "正規分布より裾が重い", "light": "正規分布より裾が軽い"}[detail.shape] }}
    （歪度{{ checks.skewness | fixed(2) }}、超過尖度{{ checks.excess_kurtosis | fixed(2) }}）。
    {% if detail.shape != "normal" %}その影響は、個々の値の予測区間で最も大きい。{% endif %}{% endif %}
  - **影響度：**Cookの距離の最大値は{{ checks.max_cooks_distance | digits(2) }}{% if detail.influence == "large" %}（{{ detail.line | string }}行目）であり、
    この{{ subject("観測値") }}を除くと係数は目立って変わる。
    {% elif detail.influence == "few_rows" %}である。係数の数に比べて{{ subject("例") }}数が少ないため、1{{ noun("例") }}の有無で結果が変わりうる。
    {% else %}であり、単独で{% if detail.n_pinned %}他の{{ subject("観測値") }}への{% endif %}当てはめを左右する{{ subject("観測値") }}はない。{% endif %}
    {% if detail.n_pinned %}1{{ noun("行") }}しかない水準などのためにモデルが必ず通る{{ subject("観測値") }}が{{ detail.n_pinned | counted("行") }}あり、そこでは診断ができない。{% endif %}
  {% if worst is not none %}
  - **多重共線性：**{% if worst.collinearity == "little" %}項どうしの相関は弱い（{{ ref("inflation") }}）。
    {% else %}他の項との相関が最も強いのは{{ inflated }}で、その信頼区間の幅は、項が互いに無相関な場合の{{ worst.widening }}倍である。
    {% if worst.collinearity == "heavy" %}この項だけの係数を精度よく求めるのは難しい。{% endif %}{% endif %}
  {% endif %}
cell:
  regression: 回帰
  residual: 残差
  total: 全体{% if not intercept %}（非中心化）{% endif %}
column:
  mean: 平均（{{ level }}信頼区間）
  individual: "{{ level }}予測区間"
  source: 要因
  df: 自由度
  squares: 平方和
  mean_square: 平均平方
  f: F値
  inflation: 分散拡大係数
  widening: 区間幅の倍率
table:
  predictions:
    caption: "{{ outcome | with_unit }}の予測値。"
    note: 信頼区間はその条件での平均に、予測区間は{% if weights %}重み1の{% endif %}新たな1{{ noun("例") }}の値に対するものである。{{ outside }}
  anova:
    caption: "{{ outcome | label }}の分散分析表。"
    note: |
      {% if several %}各項の平方和は、それを含む交互作用以外の項に加えたときの増分（タイプII）であり、合計は回帰の平方和と一致するとは限らない。{% endif %}
      {% if errors != "classical" %}F値は頑健な共分散によるWald統計量であり、平均平方の比ではない。{% endif %}
  inflation:
    caption: 各項の分散拡大係数{% if pooled %}（1組目の補完データ）{% endif %}。
    note: |
      複数の係数をもつ項では一般化分散拡大係数を示し、区間幅の倍率はその（2×自由度）乗根である。
      交互作用項に含まれる連続変数は中心化した。
methods:
  regression: |
    {{ outcome | label }}を目的変数とし、{{ names | listed }}を説明変数とする{% if not intercept %}切片のない{% endif %}線形回帰モデルを、
    {% if weights %}{{ weights | label }}を重み（分散の逆数に比例）とする重み付き{% endif %}最小二乗法で当てはめた。
    {% if not intercept %}決定係数には非中心化決定係数を用いた。{% endif %}
    {% if result.n_dropped and not impute %}欠測のある{{ subject("例") }}は除外した。{% endif %}
    {% if result.n_zero_weight %}重みが0の{{ result.n_zero_weight | counted("件" if result.n_patients else "例") }}は除外した。{% endif %}
    {{ terms }}{{ independence }}
    {% if errors == "hc3" %}標準誤差には不均一分散に頑健な推定量（HC3）{{ cite("mackinnon1985") }}を用いた。
    {% elif errors == "cluster" %}クラスター頑健標準誤差の小標本補正はHC1とした。{% if asked_hc3 %}この標準誤差は不均一分散にも頑健であるため、HC3に代えて用いた。{% endif %}{% endif %}
    {% if not exact %}{% if pooled %}決定係数はFisherの$z$変換を用いて統合し{{ cite("harel2009") }}、残差分散は補完データ間で平均した。
    {% else %}両側p値と{{ level }}信頼区間は、{% if small_sample %}小標本補正を用いる場合を除き、{% endif %}自由度{{ result.df_tests }}の$t$分布から求めた。{% endif %}
    {{ small_sample }}
    回帰診断{% if pooled %}は1組目の補完データで行い、{% else %}には、{% endif %}残差プロット、{% if errors != "cluster" %}スチューデント化Breusch–Pagan検定{{ cite("koenker1981") }}、{% endif %}
    {% if errors == "classical" %}RESET検定{{ cite("ramsey1969") }}、{% endif %}Cookの距離{{ cite("cook1977") }}を用いた。{% endif %}
f_test: F({{ df }}, {{ test.df_denominator | exact(3) if test.small_sample or pooled else result.df_tests | string }}) = {{ test.statistic }}
results:
  exact: "{{ lead }}"
  fitted: |
    {{ outcome | label }}を目的変数、{{ words.text("predictors") }}を説明変数とする{{ "重" if variables[1:] else "線形" }}回帰分析の対象は
    {{ words.text("excluded", n_dropped=result.n_dropped, imputing=impute) }}
    {% if result.n_patients and not words.rows_are_people %}患者{{ result.n_patients }}人の{% endif %}{{ result.n | counted("例") }}であった。
    {% if quoted[1:] %}{{ "偏" if several }}回帰係数は、{{ words.text("quoted", quoted=quoted) }}であった。{% else %}{{ effect }}{% endif %}
    {% if tests and several %}因子全体としての検定では、{% for name, test in tests %}{{ name }}が{{ words.text("f_test", df=test.df, test=test) }}
    （{{ test.p }}）{{ "であった。" if loop.last else "、" }}{% endfor %}{% endif %}
    {{ added_value }}
    {% if not intercept %}非中心化{% endif %}決定係数は{{ result.r_squared }}（自由度調整済み{{ result.adj_r_squared }}
    {% if result.f_test.p is defined_number %}、{{ words.text("f_test", df=slopes, test=result.f_test) }}、{{ result.f_test.p }}{% endif %}）、
    残差標準偏差は{{ result.sigma | difference(outcome) }}であった。{{ imputed }}
finding:
  unequal_variance:
    title: 分散が等しくない
    seen: "{% if pooled %}1組目の補完データで、{% endif %}残差のばらつきが説明変数の値によって異なる（Breusch–Pagan検定、{{ test.p }}）。"
    why: 通常の標準誤差は等分散を仮定しているため、信頼区間とp値が不正確になりうる。
    fix: "`standard_errors: hc3`を加える。"
  curvature:
    title: モデルが非線形性を捉えていない
    seen: "{% if pooled %}1組目の補完データで、{% endif %}当てはめ値に対する残差に曲線的傾向がある{% if test %}（RESET検定、{{ test.p }}）{% endif %}。"
    why: 予測値が、ある範囲では高すぎ、別の範囲では低すぎることになる。
    fix: |
      {% if not intercept %}`intercept: true`を試す。
      {% elif column %}`{column: {{ column }}, spline: 4}`などと書き、曲線を当てはめる。
      {% else %}`predictors:`に`interaction`を加えるか、ノットを増やす。{% endif %}
  influential_row:
    title: 影響の大きい{{ subject("観測値") }}がある
    seen: データの{{ line | string }}行目は、{% if pooled %}1組目の補完データで{% endif %}Cookの距離が{{ distance | digits(2) }}である。
    why: この{{ subject("観測値") }}を除くと係数が目立って変わるため、結果はこの{{ subject("観測値") }}の正しさに依存している。
    fix: この{{ subject("観測値") }}を原資料と照合する。あわせて`data:`の`where:`で範囲を限り、この{{ subject("観測値") }}を除いた結果も報告する。
  collinearity:
    title: 多重共線性が強い
    seen: '{% if pooled %}1組目の補完データで、{% endif %}{{ columns | map("label") | listed }}の分散拡大係数が10を超えている。'
    why: データからこれらの説明変数を区別しにくく、予測値は安定していても係数は不安定になる。
    fix: 同じものを測っている変数は、`predictors:`に1つだけ残す。
  few_rows:
    title: 係数の数に対して{{ subject("例") }}数が少ない
    seen: "{{ n | counted('例') }}から{{ slopes }}個の係数を推定しており、係数1個あたり5{{ noun('例') }}に満たない。"
    why: 決定係数が過大になり、新しいデータでの予測はこれより悪くなる。
    fix: p値ではなく事前の知識に基づいて、`predictors:`を減らす。
  exact_fit:
    title: "{% if constant %}目的変数が一定である{% else %}誤差なく当てはまっている{% endif %}"
    seen: |
      {% if constant %}{{ outcome | label }}がすべての{{ subject("観測値") }}で同じ値である。{% else %}すべての{{ subject("観測値") }}で、{{ outcome | label }}が説明変数から誤差なく決まる。{% endif %}
    why: 残差の変動がないため検定はできず、区間の幅も0になる。
    fix: "`outcome:`が{% if not constant %}説明変数から計算した列ではなく、{% endif %}測定値の列を指しているかを確かめる。"
