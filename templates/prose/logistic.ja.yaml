# `r`は結果、`only`はオッズ比が1つだけのモデルのそのオッズ比、`rule`はYouden指数によるカットオフ値である。
title: "{{ spec.outcome | label }}に関するロジスティック回帰分析"
lead: |
  {% if ratios_only %}{{ headline or association }}
  {% else %}
  {% if headline %}{{ headline }}{{ improvement }}{% if not improvement %}モデルのAUCは、{% endif %}
  {% elif only and not performs %}
  {% if odds == "unclear" or only.groups %}{{ association }}
  {% else %}{% if r.non_monotone %}関連は単調ではなかったが、直線を当てはめると、{% endif %}
  {{ marker | label }}が高値であるほど{{ groups.positive | event }}のオッズは{{ "高く" if odds == "higher" else "低く" }}、{{ step }}のオッズ比は{{ only.value }}であった。{% endif %}AUCは、
  {% else %}{{ words.text("predictors") }}
  {% if unclear %}と{{ groups.positive | event }}との間に明らかな関連は認めなかった（{{ r.model_test.p }}）。
  {% elif r.model_test.p is not defined_number %}と{{ groups.positive | event }}との関連は、患者数が少なく検定できなかった。
  {% else %}による{{ groups.positive | event }}の予測モデルの{% endif %}AUCは、
  {% endif %}
  {% if improvement %}{% elif r.external %}検証データで{{ r.external.auc }}、開発データで{{ r.auc | point }}であった。
  {% elif r.optimism %}オプティミズム補正後で{{ r.optimism.auc.corrected }}、補正前で{{ r.auc | point }}であった。
  {% else %}モデルの作成に用いたデータで{{ r.auc }}であった。{% endif %}
  {% if not (only or headline or performs) %}{{ effect }}{% endif %}
  {% endif %}
  {% if r.separated_by %}完全分離または準完全分離を認めた{{ "補完データは" if pooled else "ため" }}、Firth法で推定した。{% endif %}
key:
  odds_ratio: オッズ比{% if not only.groups %}（{{ step }}）{% endif %}
  ratio: |
    {{ "調整" if adjusted }}オッズ比：{{ first.label }}
  apparent_auc: AUC（見かけ）
  apparent_brier: Brierスコア（見かけ）
  corrected_auc: AUC（補正後）
  corrected_calibration_slope: 較正の傾き（補正後）
  corrected_brier: Brierスコア（補正後）
  external_auc: 検証データのAUC
  external_slope: 検証データの較正の傾き
  cutoff: カットオフ値（Youden指数）
  events: '{{ groups.positive if groups.positive.endswith("あり") else groups.positive | event }}の{{ subject("件" if r.is_clustered else "例") }}数'
apparently: 見かけの値は{{ found.apparent }}
of_rows: "{{ r.n | counted('件' if r.is_clustered else '例') }}中（{{ r.positive_share }}）"
event: "{{ groups.positive | event }}"
data:
  own: 開発データ（見かけ）
  other: 検証データ
section:
  cutoff: 本データから選んだカットオフ値
  judging: "{% if r.external or r.optimism %}予測性能{% else %}見かけの予測性能{% endif %}"
  model: 予測式
  odds: 確率からロジットへ
  patient: 1{{ noun("人の患者") }}で計算してみる
  ratio: オッズ比の意味
  likelihood: 係数の決め方
  straightness: ロジットが直線になる条件
fitting: |
  {% if culprits %}
  {% for terms in culprits %}{{ terms | map("label") | list | listed }}{% if terms[1:] %}の組合せ{% endif %}
  {{ "" if loop.last else "、および" }}{% endfor %}によってアウトカムが分離される
  {% if pooled and spec.method != "firth" %}補完データが、{{ r.copies }}組中{{ r.n_firth_copies }}組あった。これらは最尤推定値が存在しないため、Firth法で推定した。
  {% else %}ため、最尤推定値は存在しない。オッズ比はFirth法による。{% endif %}
  {% if pooled %}統合した信頼区間は対数尺度で対称であり、これらの項については近似にとどまる。{% endif %}
  {% elif firth %}オッズ比はFirth法で推定した。{% endif %}
  {% if spec.prevalence %}標本での{{ groups.positive | event }}の割合は{{ r.positive_share }}であるが、想定する有病率は{{ r.prevalence }}である。
  そこで切片に{{ r.intercept_offset | fixed(3) }}を加え、予測式とすべての予測リスクをこの有病率に合わせた。オッズ比はこの補正の影響を受けない。{% endif %}
shrinking: |
  {% if r.shrunk %}ブートストラップ法で過適合が示された。{{ ref("updated-equation") }}の縮小後の予測式は、切片以外の係数に補正後の較正の傾き
  （{{ r.shrunk.slope | fixed(3) }}）を掛け、予測リスクが平均として合うように切片を推定し直したものである。
  上に示した性能は縮小前のモデルのものであり、縮小後のモデルは改めて検証する必要がある。{% endif %}
cutoff:
  label: カットオフ値
  value: "{{ r.cutoff.threshold | amount(marker) }}{{ '以下' if r.cutoff.direction == 'lower' else '以上' }}"
  chosen: 本データから選択
  text: |
    感度と特異度の和は、「{{ rule }}」を陽性としたときに最大となる（Youden指数）。このとき感度は{{ r.cutoff.sensitivity | point }}、
    特異度は{{ r.cutoff.specificity | point }}である。カットオフ値とその向きは同じデータから選んだものであり、
    新たな患者での精度はこれよりやや低いと見込まれる。
apparent: |
  {% if r.model_test.p is defined_number %}モデル全体の検定（切片のみのモデルとの比較）では{{ r.model_test.p }}であった。{% endif %}
  {{ ref("performance") }}には、モデルの開発に用いたデータでそのまま評価した値を示す。このような見かけの性能は、新たな患者での性能を過大評価しやすい。
external: |
  モデルをそのまま検証データに適用すると、AUCは{{ r.external.auc }}であった（{{ ref("external") }}）。{{ verdict }}
equation:
  general: |
    個々の患者について{{ groups.positive | event }}のリスクを求めるには、{{ ref("equation") }}の各項$x_j$に係数$b_j$を掛けて切片$b_0$に加え、
    得られたロジット$L$を確率に変換する。

    $$L = b_0 + \sum_j b_j x_j, \qquad p = \frac{1}{1 + e^{-L} }$$
measure:
  nagelkerke: NagelkerkeのR²
  tjur: TjurのR²
  aic: AIC
column:
  coefficient: 係数
  as_fitted: 更新前
  shrunk: 縮小後
  risk: "{{ groups.positive | event }}のリスク（{{ level }}信頼区間）"
  value: 値
  product: 積
  before: 基準のリスク
  after: 対応するリスク
  risks_divided: リスク比
sum: 合計（ロジット）
axis:
  loss: 1{{ noun("例") }}あたりの損失
curve:
  patient: この{{ subject("患者") }}
table:
  performance:
    caption: モデルの開発に用いた{{ r.n | counted("件" if r.is_clustered else "例") }}での見かけの性能。
    note: |
      Brierスコアは小さいほどよい。{% if pooled %}いずれも{{ r.copies }}組の補完データを統合した値である。{% endif %}
      {% if spec.prevalence %}Brierスコアは想定する有病率で重み付けした値、NagelkerkeのR²は標本での値である。{% endif %}
  updated-equation:
    caption: 更新した予測式の係数（ロジット尺度）。
    note: 各列がそれぞれ1つの予測式であり、{{ ref("equation") }}と同じように用いる。
  external:
    caption: |
      {% set unit = noun("件" if performance.is_clustered else "例") %}
      検証データ{{ performance.n }}{{ unit }}（うち{{ groups.positive | group }}{{ performance.n_positive }}{{ unit }}）での性能。
    note: |
      較正の切片は0、傾きは1が理想である。
      {% if r.external.imputation %}説明変数に欠測のある{{ r.external.imputation.n_incomplete | counted("例") }}は多重代入法で補完した。{% endif %}
      {% if spec.prevalence %}症例と対照は、想定する有病率に合わせて重み付けした。{% endif %}
  predictions:
    caption: 予測リスク。
    note: "{{ outside }}"
  accuracy:
    caption: 本データから選んだカットオフ値の診断精度。
    note: 的中率は、本研究の有病率（{{ r.prevalence }}）でのみ成り立つ。
  equation:
    caption: ロジット尺度での係数{{ "（統合後）" if pooled }}。
    note: |
      {% if "level" in kinds %}水準の項は、その水準の患者では1、それ以外では0とする。{% endif %}
      {% if "log" in kinds %}対数は自然対数である。{% endif %}
      {% if reproduces %}表示した桁数で、すべての予測リスクを0.01パーセントポイント以内で再現できる。
      {% else %}項どうしがほぼ打ち消し合うため、表示できる桁数ではリスクを再現できない。あらかじめ説明変数から切りのよい数を引いて中心化するとよい。{% endif %}
  worked:
    caption: 架空の{{ "1" ~ noun("例") if words.row_nouns else "患者1人" }}のロジット。この{{ subject("患者") }}で0になる項は省いた。
  baselines:
    caption: オッズ比{{ contrast.value | point }}に対応するリスクの組。
figure:
  views:
    caption: |
      {{ marker | label }}と{{ groups.positive | event }}の関係。(a)群別の分布。(b)〜(d)当てはめたモデルの確率、オッズ、ロジット。
      点は階級ごとの実測値、縦線と帯は{{ level }}信頼区間、縦の破線は本データから選んだカットオフ値である。(e)ROC曲線。
      {% if calibrated %}(f)見かけの較正。{% endif %}{{ beyond }}
    alt: |
      {{ marker | label }}の群別ヒストグラム、{{ groups.positive | event }}の確率、オッズ、ロジットの当てはめ、およびROC曲線。
      オッズ比は{{ step }}{{ only.value | point }}、AUCは{{ r.auc | point }}、陽性の基準は「{{ rule }}」である。
  s-curve:
    caption: ロジスティック曲線は、どのロジットも0から1の間の確率に変換する。
    alt: S字形の曲線。ロジット{{ logit | fixed(2) }}は確率{{ risk }}に対応する。
  loss:
    caption: 1{{ noun("例") }}あたりの損失（逸脱度への寄与）。その{{ subject("例") }}のアウトカムと予測リスクで決まる。
    alt: |
      リスク50%で交わる2本の曲線。「{{ groups.positive }}」の損失は予測リスクが0に近づくほど、
      「{{ groups.negative }}」の損失は100%に近づくほど急増する。
methods:
  logistic: |
    {% if r.n_dropped and not spec.impute %}欠測のない{{ subject("例") }}を対象に、{% endif %}
    {% if groups.positive.endswith("あり") and groups.negative.endswith("なし") %}{{ groups.positive | event }}の有無{% else %}{{ groups.positive | event }}（対照は{{ groups.negative | event }}）{% endif %}を目的変数とし、
    {{ words.text("all_predictors") }}を説明変数とする{{ "多変量" if adjusted }}ロジスティック回帰分析により、オッズ比を算出した。{{ terms }}
    {% if pooled %}{% if spec.method == "firth" %}各補完データではFirthの罰則付き最尤法{{ cite("firth1993") }}で推定した。
    {% elif firth %}補完データ{{ r.copies }}組のうち、分離を認めた{{ r.n_firth_copies }}組はFirthの罰則付き最尤法{{ cite("firth1993") }}で
    {% if r.n_firth_copies != r.copies %}、残りは最尤法で{% endif %}推定した。
    {% else %}各補完データでは最尤法で推定した。{% endif %}{{ level }}信頼区間と両側p値は、モデル全体の検定を含め、統合後のWald法で求めた。
    {% elif firth %}{% if r.separated_by %}完全分離または準完全分離を認めたため、{% endif %}Firthの罰則付き最尤法{{ cite("firth1993") }}で推定し、
    {{ level }}信頼区間と両側p値は罰則付きプロファイル尤度{{ cite("heinze2002") }}から求めた
    {% if r.marker_curves or r.effects.panels %}（説明変数に沿って図示した区間はWald法による）{% endif %}。
    {% else %}{{ level }}信頼区間と両側p値はWald法で求めた。
    {% if not r.is_clustered %}{% if not r.model_test.small_sample %}モデル全体の検定には尤度比検定を用いた。
    {% elif r.model_test.p is defined_number %}係数1個あたりのイベント数が{{ advised }}未満であったため、モデル全体の検定にはFirthの罰則付き尤度比検定{{ cite("firth1993") }}を用いた。
    {% else %}係数の数に比べてイベントが少ないため、モデル全体の検定は行わなかった。{% endif %}{% endif %}{% endif %}
    {% if firth and r.is_clustered %}{{ r.n | counted("件") }}は患者{{ r.n_patients }}人から得られたため、
    係数のデザイン効果の最大値（{{ r.inflation }}）を分散に乗じ、検定統計量はこの値で除した。
    {% else %}{{ independence }}{% endif %}
    {% if r.is_clustered %}区間推定と検定には、{% if small_sample %}小標本補正を用いる場合を除き、{% endif %}自由度{{ r.performance.df }}の$t$分布と$F$分布を用いた。{% endif %}
    {{ small_sample }}
    {% if spec.prevalence %}アウトカムに基づく抽出を考慮し、想定する有病率のロジットと標本中の症例の割合のロジットとの差を切片に加えた{{ cite("prentice1979") }}。{% endif %}
  cutoff: |
    カットオフ値は、同じデータでYouden指数{{ cite("youden1950") }}が最大となる値とした。{% if r.is_clustered %}有効標本サイズに基づき、{% endif %}
    割合の信頼区間はWilson法{{ cite("wilson1927") }}、尤度比の信頼区間はKoopmanのスコア法{{ cite("koopman1984") }}で求めた。
    {% if r.cutoff.widening %}{{ words.text(r.cutoff.widening) }}{% endif %}
  apparent: |
    予測性能は、モデルの作成に用いたデータで評価した見かけの値である。
  marker: |
    {{ words.text("methods.discrimination", performance=r) }}{% if r.cutoff %}{{ words.text("methods.cutoff") }}{% endif %}
    {% if pooled %}各補完データのAUCは、ロジット尺度でRubinのルール{{ cite("rubin1987") }}により統合した。{% endif %}
    {{ words.text("methods.apparent") }}{{ words.text("methods.untested_areas") }}
  performance: |
    {{ judging }}{{ weighting }}
    {% if r.cutoff and predicts %}{{ words.text("methods.cutoff") }}{% endif %}
    {% if r.optimism %}{{ words.text("methods.bootstrap", by_patient=r.is_clustered, knots=r.knots) }}
    {% if firth and pooled and r.n_firth_copies != r.copies %}補完データまたはブートストラップ標本に分離がある場合は、Firth法で再推定した。
    {% elif firth %}{{ r.optimism.resamples }}回の再推定はすべてFirth法によった。
    {% elif r.optimism.n_separated %}再推定{{ r.optimism.resamples }}回中、分離が生じた{{ r.optimism.n_separated }}回にはFirth法{{ cite("firth1993") }}を用いた。{% endif %}{% endif %}
    {% if r.shrunk %}縮小後の予測式は、係数に補正後の較正の傾きを乗じ、切片を再推定して求めた。{% endif %}
    {% if r.external %}{{ "開発に用いなかった" if spec.validate_on.is_part_of_main else "別の" }}検証データに、{{ "統合した" if pooled }}モデルをそのまま適用した。{{ recalibration }}
    {% if r.external.imputation %}検証データの説明変数の欠測は、アウトカムを含む検証データのみを用い、連鎖方程式で{{ r.external.imputation.copies }}回補完した。{% endif %}
    {{ updating }}{% endif %}
    {{ pooling }}{% if pooled %}R²は補完データ間の平均とした。{% endif %}{{ improvement }}
    {% if not r.optimism and not r.external %}{{ words.text("methods.apparent") }}{% endif %}
    {{ words.text("methods.untested_areas") }}
  untested_areas: |
    {% if spec.by %}見かけのAUCは{{ subject("例") }}数の少ないサブグループほど過大になるため、サブグループ間では検定しなかった。{% endif %}
paper: |
  {{ words.text("predictors") }}を説明変数とするロジスティック回帰分析の対象は{{ words.text("excluded", n_dropped=r.n_dropped, imputing=spec.impute) }}
  {% if r.is_clustered %}患者{{ r.n_patients }}人の{% endif %}{{ r.n | counted("例") }}で、うち{{ r.n_positive | counted("例") }}（{{ r.positive_share }}）
  {% if groups.positive.endswith("あり") %}に{{ groups.positive | event }}を認めた{% elif groups.positive == "死亡" %}が死亡した{% else %}が{{ groups.positive | event }}であった{% endif %}。
  {{ ratios }}
  {% if not ratios_only %}見かけのAUCは{{ r.auc }}{% if predicts %}、Brierスコアは{{ r.brier }}{% endif %}であった。{% endif %}
  {% if r.cutoff %}本データから求めたカットオフ値（{{ rule }}）での感度は{{ r.cutoff.sensitivity }}、特異度は{{ r.cutoff.specificity }}であった{{ "（信頼区間はカットオフ値の選択を考慮して補正）" if r.cutoff.widened_for_search }}。{% endif %}
  {% if r.optimism %}オプティミズム補正後のAUCは{{ r.optimism.auc.corrected }}、Brierスコアは{{ r.optimism.brier.corrected }}
  {% if r.optimism.calibration_slope.corrected is defined_number %}、較正の傾きは{{ r.optimism.calibration_slope.corrected }}{% endif %}であった。{% endif %}
  {% if r.external %}検証データ（{{ r.external.n | counted("例") }}中イベントあり{{ r.external.n_positive | counted("例") }}）では、{{ figures }}{% endif %}
  {{ improvement }}
lesson:
  odds: |
    確率は0から1の間に収まるが、直線はその範囲をはみ出してしまう。そこで尺度を2回変換する。**オッズ**$p/(1-p)$は0以上のどの値もとり、
    その対数である**ロジット**はすべての実数をとる。

    ここでは{{ r.n | counted("例") }}中{{ r.n_positive | counted("例") }}が「{{ groups.positive }}」であり、確率は{{ r.positive_share }}である。オッズとロジットは次のようになる。

    $$\frac{p}{1-p} = \frac{ {{ r.n_positive }} }{ {{ r.n - r.n_positive }} } = {{ odds }}, \qquad \log\frac{p}{1-p} = {{ logit }}$$

    説明変数が分からなければ、これが全員に対する予測である。ロジスティック回帰では、ロジットを説明変数の重み付きの和で表す。

    $$\log\frac{p}{1-p} = b_0 + b_1 x_1 {% if several_terms %}+ b_2 x_2 + \cdots{% endif %}$$
  patient: |
    {{ setting | join("、") }}という架空の{{ subject("患者") }}を考える。{{ ref("worked") }}のとおり、各項に係数を掛けて合計する。
  risk: |
    2回の尺度変換を逆にたどると、このロジットからリスクが得られる（{{ ref("s-curve") }}）。

    $$p = \frac{1}{1 + e^{ {{ (-logit) | fixed(3) }} } } = {{ risk | digits(3) }}$$
  ratio: |
    ロジットの足し算は、オッズの掛け算にあたる。{% if adjusted %}他の説明変数を固定すると、{% endif %}
    {{ contrast.label }}に対応するロジットの差は{{ change | digits(4) }}なので、オッズ比は次の値になる。

    $$e^{ {{ change | digits(4) }} } = {{ contrast.value | point }}$$

    モデルは、この比がどの患者でも同じであると仮定する。一方、リスクの差はリスクの高さによって異なる（{{ ref("baselines") }}）。
    オッズ比がリスク比に近いのは、どちらのリスクも小さいときだけである。また、オッズ比は関連を表すものであり、説明変数を変えたときの効果を示すものではない。
  no_ratio: |
    ロジットの足し算は、オッズの掛け算にあたる。2人の患者のロジットの差が$d$なら、オッズ比は$e^d$である。
    このモデルでは、その差が2人の値によって変わるため、1つの係数では表せない。
    {% if drawn %}そこで{{ ref("effects") }}に、基準に対するオッズ比を図示した。{% endif %}
  likelihood: |
    予測の外れ具合を、1{{ noun("例") }}ごとの損失で測る。「{{ groups.positive }}」なら$-2\log p$、そうでなければ$-2\log(1-p)$である（{{ ref("loss") }}）。
    損失の合計を**逸脱度**という。全員に同じリスクを与えると{{ r.null_deviance | fixed(1) }}
    {% if pooled %}である。モデルは補完データごとに当てはめ、得られた係数を平均する。{% else %}、当てはめたモデルでは{{ r.deviance | fixed(1) }}である。{% endif %}

    {% if firth %}
    最尤法は、逸脱度が最小になる係数を選ぶ。しかし説明変数がアウトカムを分離していると、曲線を急にするほど逸脱度が下がるため、そのような係数は存在しない。
    ここで用いたFirth法は、予測リスクが0や1に近づくほど大きくなる罰則を加えて、すべての係数を有限に保つ。
    {% else %}
    **最尤法**は、逸脱度が最小になる係数を選ぶ。そこではどの係数についても逸脱度の傾きが0であり、残差$y - p$と各項$x_j$の積の和が0になる。

    $$\sum_i (y_i - p_i)\, x_{ij} = 0$$

    切片についていえば、{% if spec.prevalence %}有病率で補正する前の{% endif %}予測リスクの合計がイベント数（{{ r.n_positive }}）に一致するということである。
    したがって、開発に用いたデータでは予測の平均が必ず観測された割合に一致する。予測が平均として正しいかどうかは、別のデータでしか確かめられない。
    {% endif %}
  straightness: |
    ベイズの定理により、値$x$でのロジットは、有病率$\pi$のロジットに、その点での2群の密度の比の対数を加えたものである。

    $$\log\frac{p}{1-p} = \log\frac{\pi}{1-\pi} + \log\frac{f_1(x)}{f_0(x)}$$

    2群がばらつきの等しい正規分布なら最後の項は直線になり、モデルは厳密に正しい。ばらつきが異なれば放物線になる。
    {{ ref("views") }}(d)で点が直線から弧を描いて外れていれば、その兆候である。

    有病率（ここでは{{ r.prevalence }}）は第1項にしか現れない。2群の分布が同じで有病率だけが異なる集団では、
    切片とすべてのリスクは変わるが、オッズ比とROC曲線は変わらない。
finding:
  separation:
    title: 完全分離または準完全分離がある
    seen: |
      一部またはすべての{{ subject("例") }}で、{% for terms in culprits %}{{ terms | map("label") | list | listed }}{% if terms[1:] %}の組合せ{% endif %}
      {{ "" if loop.last else "、および" }}{% endfor %}からアウトカムが完全に予測できる。
    why: Firth法では有限のオッズ比が得られるが、データから定まるのは信頼限界の片側だけである。アウトカムの判明後に記録された説明変数でも分離は起こる。
    fix: "{{ subject('例') }}数の少ない水準を併合するか、その説明変数を除くか、`method: firth`と明記する。"
  few_events:
    title: '{{ "パラメータあたりのイベント数が少ない" if below_rule else "予測モデルの開発には標本が小さい" }}'
    seen: |
      {% if below_rule %}パラメータ{{ parameters }}個に対して、少ないほうの群は{{ events | counted("例") }}であり、1個あたり{{ advised | counted("例") }}に満たない。{% endif %}
      {{ words.text("size_needed", **size) }}
    why: |
      {% if not below_rule and size.deciding == "overall_risk" %}このような場合、予測リスクの平均すら精度よく推定できない。
      {% else %}このような場合、オッズ比は1から離れる方向に偏りやすく、見かけの性能も過大になる。{% endif %}
    fix: |
      {% if reducible %}アウトカムとの関連ではなく事前の知識に基づいて、`predictors:`の項を減らす。{% else %}症例を増やす。{% endif %}
      {% if below_rule and not firth %}`method: firth`でオッズ比の偏りを減らせる。{% endif %}
      {% if not validated %}`validate: {bootstrap: 500}`で性能の過大評価分を推定できる。{% endif %}
  overfitting:
    title: モデルが過適合している
    seen: オプティミズムを補正した較正の傾きは{{ slope }}である。
    why: 新たな患者では、高いリスクを過大に、低いリスクを過小に予測しやすい。
    fix: |
      `predictors:`の項を減らすか、使用する前に係数を縮小する。
      {% if shrunk and not in_subgroup %}縮小後の予測式は「モデルの更新」の節に示したが、改めて検証する必要がある。{% endif %}
  influential_row:
    title: 影響の大きい{{ subject("観測値") }}がある
    seen: データの{{ line | string }}行目は、Cookの距離が{{ distance }}である。
    why: この1{{ noun("行") }}を除くだけで、係数が標準誤差と同程度以上に動く。
    fix: この{{ subject("行") }}の値を確認する。正しければ、`data:`の`where:`でこの{{ subject("行") }}を除いた結果と比べる。
  non_monotone:
    title: ロジットが単調でない
    seen: "{{ columns | map('label') | list | listed }}には、値が大きいほどリスクが下がる範囲と上がる範囲がある。"
    why: 直線は両者を平均してしまうため、そのオッズ比はどちらの範囲も表さず、強い関連を隠すことがある。
    fix: "`predictors:`に`{column: {{ columns[0] }}, spline: 4}`と書いて曲線を当てはめる。"
