# 予測リスクの評価。各モデルのレポートで共用する。`performance`は評価の対象となる性能、`o`はそのオプティミズムである。
title: "{{ spec.probability | label }}の検証"
lead: |
  {{ spec.probability | label }}による{{ groups.positive | event }}の予測のAUCは{{ r.auc }}であった。{{ verdict }}
verdict: |
  {% set slope, bias, spread = performance.calibration_slope, performance.intercept_verdict, performance.slope_verdict %}
  予測リスクの平均は{{ performance.mean_risk }}、{{ "想定する有病率" if performance.is_case_control else "実測割合" }}は{{ performance.prevalence }}
  {% if bias == "too_high" %}であり、リスクを全体として過大に予測していた。
  {% elif bias == "too_low" %}であり、リスクを全体として過小に予測していた。{% else %}であった。{% endif %}
  {% if slope %}較正の傾きは{{ slope }}{% if spread == "reversed" %}であり、予測リスクが高いほど実際のリスクは低かった。
  {% elif spread == "too_extreme" %}であり、予測リスクの高低差は実際より大きかった。
  {% elif spread == "too_moderate" %}であり、予測リスクの高低差は実際より小さかった。
  {% else %}であった（理想は1）。{% endif %}
  {% elif performance.obstacle == "certain" %}ちょうど0または1の確率はロジットに変換できないため、較正の切片と傾きは定義できない。
  {% elif performance.obstacle == "constant" %}予測リスクが全{{ subject("例") }}で等しいため、較正の傾きは定義できない。
  {% else %}2群の予測が重ならないため、較正の傾きは有限の値にならない。{% endif %}
key:
  auc: AUC
  intercept: 較正の切片
  slope: 較正の傾き
  brier: Brierスコア
brier_detail: 全員に同じリスクなら{{ performance.null_brier }}
equation:
  spline: |
    スプラインの係数は、個別には意味をもたない。ノットを$k_1, \dots, k_m$とし、$j$番目のノットより上では$c_j = (x - k_j)^3$、下では$c_j = 0$とすると、
    プライム記号が$j$個ついた項は次の値である。

    $$\frac{c_j - a_j c_{m-1} + (a_j - 1)\, c_m}{(k_m - k_1)^2}$$

    ここで$a_j = (k_m - k_j)/(k_m - k_{m-1})$である。
    {% for column, knots in splines %}{{ column | label }}のノットは{{ (knots[:-1] + [knots[-1] | amount(column)]) | listed }}である。{% endfor %}
measure:
  auc: AUC
  brier: Brierスコア
  null_brier: 全例に同じリスクを割り当てた場合のBrierスコア
  mean_risk: 予測リスクの平均
  prevalence: 実測割合
  stated_prevalence: 想定する有病率
  benefit_at: 純便益（閾値確率{{ words.text("threshold", value=value) }}）
  intercept: 較正の切片
  slope: 較正の傾き
threshold: "{{ (100 * value) | exact(10) }}%"
column:
  apparent: 見かけの値
  optimism: オプティミズム
  corrected: 補正後
  threshold: 閾値確率
  model: モデル
  treat_all: 全例治療
  gain: 増分
  update: 更新の方法
  intercept_only: 切片のみ更新
  with_slope: 切片と傾きを更新
  new_intercept: 切片$a$
  new_slope: 傾き$b$
axis:
  predicted: 予測リスク
  observed: 実測割合
  threshold: 閾値確率
  net_benefit: 純便益
panel:
  calibration: 較正
curve:
  ideal: 理想
  model: モデル
  treat_all: 全例治療
  treat_none: 全例無治療
decision: |
  {% if validated %}検証データでは、{% else %}本データでは、{% endif %}予測リスクに基づいて治療したときの純便益
  {% if useful %}は、閾値確率{{ useful[0] | percent(0) }}から{{ useful[1] | percent(0) }}の範囲で、
  全例治療と全例無治療のいずれをも上回る
  {% else %}が、全例治療と全例無治療をともに上回り続ける閾値確率の範囲はない{% endif %}
  （{{ ref("decision") }}）。この純便益は、{% if sets[last].is_case_control %}想定する有病率で重み付けした値であり、{% endif %}
  {{ groups.positive | event }}の割合が同程度（{{ sets[last].prevalence }}）の集団にのみ当てはまる。
updating: |
  予測リスク$p$を検証データに合わせて再較正するには、{{ ref("recalibration") }}の$a$と$b$を次の式に代入する。

  $$\log\frac{p_{\text{new} } }{1-p_{\text{new} } } = a + b\,\log\frac{p}{1-p}$$

  切片を更新すると、予測リスクの平均が{{ "想定する有病率" if performance.is_case_control else "実測割合" }}に一致する。
  {% if not performance.recalibration.with_slope %}傾きは有限の正の値が得られないため、更新していない。
  {% elif performance.slope_verdict %}較正の傾きは1と明らかに異なるため、傾きの更新も必要である。
  {% else %}較正の傾きと1の差は明らかでなく、傾きまで更新すると誤差を増やすだけのおそれがある。{% endif %}
  更新に用いたデータでは、更新後の性能を評価できない。**更新したモデルは、別の患者で改めて検証する必要がある**。
corrected: |
  {{ o.resamples }}個のブートストラップ標本でモデルを推定し直すと、同じ母集団の新たな患者で見込まれるAUCは
  {{ o.auc.corrected }}となる（{{ ref("optimism") }}）。
  {% if o.overfitting == "unknown" %}傾きが有限にならない標本が多いため、較正の傾きは補正できない。
  {% elif o.overfitting in ("slight", "marked") %}補正後の較正の傾きは{{ o.calibration_slope.corrected }}であり、予測は{% if o.overfitting == "slight" %}やや極端になる{% else %}極端すぎる{% endif %}と見込まれる。
  {% else %}補正後の較正の傾きは{{ o.calibration_slope.corrected }}である（理想は1）。{% endif %}
table:
  optimism:
    caption: ブートストラップ法でオプティミズム（過大評価分）を補正した性能。
    note: |
      補正後の値は、見かけの値からオプティミズムを引いたものである。
      {% if o.n_separated %}分離が生じた{{ o.n_separated }}個の標本はFirth法で推定した。{% endif %}
      {% if o.n_reduced %}一部の水準や値を欠いた{{ o.n_reduced }}個の標本は、その係数を除いて推定した。{% endif %}
      {% if o.n_left_out %}アウトカムが一方だけになった{{ o.n_left_out }}個の標本は除外した。{% endif %}
  performance:
    caption: |
      {% set unit = noun("件" if performance.is_clustered else "例") %}
      {{ performance.n }}{{ unit }}（うち{{ groups.positive | group }}{{ performance.n_positive }}{{ unit }}）での性能。
    note: |
      Brierスコアは小さいほどよい。較正の切片は0、傾きは1が理想である。
      {% if performance.horizon %}評価時点までの打ち切り{{ performance.horizon.n_censored | counted("例") }}は、重み付けにより調整した。{% endif %}
      {% if performance.is_case_control %}症例と対照は、想定する有病率に合わせて重み付けした。{% endif %}
  recalibration:
    caption: 検証データに合わせた、予測リスクのロジットの再較正。
  net-benefit:
    caption: 予測リスクが閾値確率以上のときに治療する方針の純便益。
    note: 純便益は、1{{ noun("例") }}あたりの真陽性数に換算した値である。増分は、全例治療と全例無治療（純便益0）のうち、よいほうとの差である。
figure:
  roc:
    caption: |
      予測リスクのROC曲線{% if apparent %}（モデルの開発に用いたデータ）{% endif %}。{% if bases %}基本モデルと拡張モデルを重ねて示す。{% endif %}対角線は判別能がない場合を表す。
    alt: |
      {% for name, set in sets.items() %}{% if name %}{{ name }}の{% endif %}ROC曲線。AUCは{{ set.auc | point }}{% if bases %}（基本モデルは{{ bases[name].auc | point }}）{% endif %}である。{% endfor %}
  calibration:
    caption: |
      予測リスクと{{ groups.positive | event }}の実測割合{% if apparent %}（モデルの開発に用いたデータ）{% endif %}。
      点は、予測リスクの近い{{ subject("例") }}をまとめた群ごとの値である。
      {% if true in smoothed %}平滑曲線には各点での{{ level }}信頼区間を帯で示す。{% endif %}
      {% if sets[last].horizon %}割合は打ち切りを重み付けで調整した値である。{% endif %}
      {% if sets[last].is_case_control %}割合は、想定する有病率での値に換算した。{% endif %}
      {% if pooled %}欠測を補完したデータでは、点は全補完データを合わせた値{% if true in smoothed %}、曲線は統合した推定値{% endif %}である。{% endif %}
      {% if barred %}平滑曲線を推定できない場合は、各群の{{ level }}信頼区間を縦線で示す。{% endif %}
    alt: |
      {% for name, set in sets.items() %}{% set g = set.calibration_groups %}{% if name %}{{ name }}の{% endif %}較正プロット。
      最も低い群では予測{{ g.x[0] | percent }}に対して観測{{ g.estimate[0] | percent }}、
      最も高い群では予測{{ g.x[-1] | percent }}に対して観測{{ g.estimate[-1] | percent }}である。{% endfor %}
  decision:
    caption: |
      決定曲線{% if apparent %}（モデルの開発に用いたデータ）{% endif %}。
      予測リスクが閾値確率以上の人を治療する方針の純便益を、全例治療、全例無治療と比べる。
      {% if bases %}基本モデルと拡張モデルを重ねて示す。{% endif %}
    alt: |
      閾値確率に対する純便益。左端の値は{{ sets[last].prevalence | digits(2) }}である。
      {% if useful %}{{ useful[0] | percent(0) }}から{{ useful[1] | percent(0) }}の範囲で、モデルは他の2つの方針を上回る。
      {% else %}モデルが他の2つの方針を上回り続ける範囲はない。{% endif %}
methods:
  validation: |
    {% if r.n_dropped %}欠測のない{{ subject("例") }}を対象に、{% endif %}{{ spec.probability | label }}の予測性能を、実際の転帰
    （「{{ groups.positive }}」または「{{ groups.negative }}」）と比較して検証した。
    {% if r.horizon %}{{ words.text("horizon.methods") }}実測リスクは{{ "Aalen–Johansen" if spec.competing else "Kaplan–Meier" }}法{{ cite("aalen1978" if spec.competing else "kaplan1958") }}で推定し、二重対数変換で信頼区間を求めた。
    {{ words.text("horizon.over_time") if r.over_time }}{% endif %}{{ independence }}
    {{ judging }}{{ recalibration }}{{ weighting }}{{ updating }}信頼水準は{{ level }}とした。
  discrimination: |
    判別能はROC曲線下面積（AUC）で評価し、その信頼区間は
    {% if performance.horizon %}{{ words.text("horizon.error") }}{% elif performance.is_clustered %}患者単位のブートストラップ法{% else %}DeLong法{{ cite("delong1988") }}{% endif %}による標準誤差からロジット尺度で求めた。
    {% if performance.has_small_group %}AUCの信頼区間は、Newcombeのスコア区間{{ cite("newcombe2006") }}を含むように広げた。{% endif %}
    {% if performance.auc.is_widened %}{{ words.text("few_misranked") }}{% endif %}
  judging: |
    {{ words.text("methods.discrimination", performance=performance) }}
    全体的な予測精度はBrierスコア{{ cite("brier1950") }}で評価した。
    {% if performance.calibration_curve %}較正曲線は、予測リスクのロジットの制限付き3次スプラインを説明変数とするロジスティック回帰で推定した。{% endif %}
    {% if decision %}純便益は決定曲線分析{{ cite("vickers2006") }}で評価した。{% endif %}
  bootstrap: |
    内的検証として、{{ "患者単位の" if by_patient }}ブートストラップ法（{{ spec.resampling.bootstrap }}回、乱数シード{{ spec.resampling.seed | string }}）でモデルを再推定し、
    元のデータで評価してオプティミズム（過大評価分）を補正した{{ cite("harrell1996") }}。
    {% if pooled %}ブートストラップ標本は各補完データに均等に割り当て、抽出元の補完データで評価したオプティミズムを平均し{{ cite("musoro2014") }}、標本ごとの再補完は行わなかった。{% endif %}
    再推定ではモデルの項{{ "とノット" if knots }}を固定したため、事前の変数選択の影響は補正されていない。
  recalibration: |
    較正の傾きは予測リスクのロジットを説明変数とするロジスティック回帰の係数、較正の切片はその傾きを1に固定したときの切片とし{{ cite("vancalster2019") }}、
    いずれも{{ "重みを既知とするサンドイッチ分散を用いた" if spec.horizon is defined and spec.horizon }}Wald法で信頼区間を求めた。
  updating: |
    {% if performance.recalibration %}再較正後の予測式は較正の回帰式から求め、その検証は行わなかった。{% endif %}
  weighting: |
    {% if spec.prevalence %}Brierスコア、予測リスクの平均、較正および純便益は、有病率を{{ words.text("threshold", value=spec.prevalence) }}（既知）とし、
    症例と対照を重み付けして求めた。
    {% if calibrated %}したがって較正の切片は、予測リスクがこの有病率と整合するかどうかのみを表す。AUCと較正の傾きは有病率によらない。{% endif %}{% endif %}
  pooling: |
    {% if own.copies != 1 or (other and other.copies != 1) %}補完データ間で、AUCはロジット尺度でRubinのルール{{ cite("rubin1987") }}により統合し、
    Brierスコアと純便益は平均した{{ cite("wood2015") }}。
    {% if own.copies != 1 %}見かけの性能は、各補完データに当てはめたモデルで評価した。{% endif %}
    {% if other and other.copies != 1 %}較正の切片、傾きおよび{% endif %}較正曲線はRubinのルールで統合し、ROC曲線と決定曲線は全補完データを合わせて描いた。{% endif %}
figures: |
  AUCは{{ performance.auc }}、Brierスコアは{{ performance.brier }}であった。
  {% if performance.is_case_control %}有病率を{{ performance.prevalence }}とすると、{% endif %}予測リスクの平均は{{ performance.mean_risk }}
  {% if performance.calibration_intercept %}、較正の切片は{{ performance.calibration_intercept }}{% endif %}
  {% if performance.calibration_slope %}、較正の傾きは{{ performance.calibration_slope }}{% endif %}であった。
paper: |
  {{ spec.probability | label }}の検証では{{ words.text("excluded", n_dropped=r.n_dropped, imputing=false) or "、" }}
  {% if r.is_clustered %}患者{{ r.n_patients }}人の{% endif %}{{ r.n | counted("例") }}
  {% if r.horizon %}を解析した。{{ words.text("horizon.counts", counts=r.horizon) }}実測リスクは{{ r.observed_risk }}であった。
  {% else %}中{{ r.n_positive | counted("例") }}（{{ r.positive_share }}）{% if groups.positive.endswith("あり") %}に{{ groups.positive | event }}を認めた{% elif groups.positive == "死亡" %}が死亡した{% else %}が{{ groups.positive | event }}であった{% endif %}。{% endif %}
  {{ spec.probability | label }}の{{ figures }}
section:
  updating: モデルの更新
  ranking: リスクの順序は正しいか
  agreement: リスクの大きさは正しいか
  usefulness: 意思決定の役に立つか
lesson:
  ranking: |
    {% if performance.horizon %}
    発生例と非発生例を総当たりで組にし、各組に両者の打ち切りの重みの積を与える。AUC{{ performance.auc | point }}は、
    発生例の予測リスクのほうが高い組の重み付き割合である（同じ値の組は半分に数える）。
    {% else %}
    「{{ groups.positive }}」の{{ subject("例") }}と「{{ groups.negative }}」の{{ subject("例") }}を総当たりで組にすると、
    {{ performance.n_positive }}×{{ n_negative }}＝{{ pairs }}組できる。
    ROC曲線下面積（AUC）は、前者の予測リスクのほうが高い組の割合である（同じ値の組は0.5組と数える）。

    $$\text{AUC} = {% if performance.copies == 1 %}\frac{ {{ concordant | exact }} }{ {{ pairs }} } = {% endif %}{{ performance.auc | point }}$$

    {% endif %}
    {% if performance.copies != 1 %}ここでは補完データごとに組を数え、得られたAUCを統合している。{% endif %}
    判別能がなければ0.5になる。AUCは順序だけで決まるので、すべてのリスクを半分にしても変わらない。
  agreement: |
    予測したとおりの頻度でアウトカムが起こるとき、リスクは**較正されている**という。予測が最も高い群では、
    予測リスクの平均は{{ predicted | percent }}、実測割合は{{ observed | percent }}である。
    較正プロットは、この比較をリスクの全域で行ったものである。

    Brierスコアは順序と大きさをまとめて評価する。0または1のアウトカム$y$とリスク$p$の差を2乗して平均した値である。

    $$\frac{1}{n}\sum (y_i - p_i)^2 = {{ performance.brier }}$$

    全員に全体の割合{{ performance.prevalence }}を与えると{{ performance.null_brier }}になる。値は小さいほどよい。
    {% if performance.is_case_control %}この値と以下の値は、想定する有病率に合わせて症例と対照を重み付けしたものである。{% endif %}
    {% if performance.copies != 1 %}この値と以下の値は、補完データ間の平均である。{% endif %}
    {% if performance.horizon %}ここと以下の数値は打ち切りの重みを付けた推定値であり、観測された度数ではない。{% endif %}
  usefulness: |
    リスクが$t = {{ point.threshold }}$以上なら治療するという判断は、不要な治療1件の害を、必要な治療1件の益の
    $t/(1-t) = {{ point.threshold / (1 - point.threshold) }}$倍とみなすことに等しい。
    **純便益**は、真陽性（{{ point.tp | counted("例") }}）から、この比率で重み付けした偽陽性（{{ point.fp | counted("例") }}）を差し引き、全体の{{ subject("例") }}数で割った値である。

    $$\frac{ {{ point.tp }} }{ {{ performance.n }} } - \frac{ {{ point.fp }} }{ {{ performance.n }} } \times {{ point.threshold / (1 - point.threshold) }} = {{ point.model }}$$

    全員を治療すれば{{ point.treat_all }}、誰も治療しなければ0である。したがってこの閾値確率では、予測に基づく方針は
    {% if point.is_useful %}どちらの方針よりもよい{% else %}2つのうちよいほうの方針を上回らない{% endif %}。
finding:
  area_below_half:
    title: リスクの向きが逆である
    seen: AUCは{{ performance.auc }}であり、0.5を下回る。
    why: イベントのあった{{ subject("例") }}のほうが予測リスクが低い傾向にある。2群を取り違えたときに起こる結果である。
    fix: "`positive:`が予測の対象となるアウトカムを指しているか、データの符号化がそれと一致しているかを確認する。"
  certain_risk:
    title: ちょうど0または1の確率がある
    seen: "{{ performance.n | counted('件') }}のうち{{ performance.n_certain | counted('件') }}で、確率がちょうど0または1である。"
    why: この値はロジットに変換できないため、較正の切片と傾きを計算できない。多くは丸めが原因である。
    fix: "`probability:`に丸める前の値の列を指定する。"
  miscalibration:
    title: 予測リスクの較正が不良である
    seen: |
      {% if shifted %}較正の切片（理想は0）は{{ performance.calibration_intercept }}{% endif %}{% if shifted and stretched %}、{% endif %}
      {% if stretched %}較正の傾き（理想は1）は{{ performance.calibration_slope }}{% endif %}である。
    why: 順位付けが正しくても、患者に伝えるリスクの大きさを誤ることになる。
    fix: |
      この集団で使う前にモデルを再較正する。
      {% if not in_subgroup %}再較正後の予測式は「モデルの更新」の節に示したが、改めて検証する必要がある。{% endif %}
      {% if not performance.is_case_control and not performance.horizon %}症例を意図的に抽出した場合は、`prevalence:`に有病率を指定する。{% endif %}
  small_validation:
    title: 検証の規模が小さい
    seen: 検証データでは、少ないほうの群が{{ smaller | counted("例") }}である。
    why: 一般に各群100{{ noun("例") }}以上が推奨される。これより大幅に少ないと、重大な較正不良を見逃しうる。
    fix: |
      より多くの患者で検証するか、`accept: {small_validation: 理由}`で予備的な検証であることを記す。
