# 予測に用いるCoxモデル。`p`は予測に関する結果、`when`は評価時点、`risks`は検証データでのその時点の性能である。
predicting:
  lead: |
    {{ before }}
    {% if p.external %}検証データでのC統計量は{{ p.external.concordance }}であった。{% if risks %}{{ when }}までの予測リスクは平均{{ risks.mean_risk }}、
    実測リスクは{{ risks.observed_risk | point }}であった。{% endif %}
    {% elif p.optimism %}オプティミズム補正後のC統計量は{{ p.optimism.concordance.corrected }}であった。
    {% else %}{{ when }}までのイベントに対する見かけのAUCは{{ p.performance.auc }}であった。{% endif %}
  validated: |
    {{ words.text("predictors") }}による{{ event | event }}の予測モデルのC統計量は、
    {% if p.external %}検証データで{{ p.external.concordance }}、開発データで{{ concordance | point }}であった。
    {% if risks %}検証データにおける{{ when }}までのリスクは、予測値の平均が{{ risks.mean_risk }}、実測値が{{ risks.observed_risk | point }}であった。{% endif %}
    {% else %}オプティミズム補正後で{{ p.optimism.concordance.corrected }}（補正前は{{ concordance | point }}）であった。{% endif %}
    {{ cautions }}
  ranking: |
    追跡期間全体での判別能と較正の傾きを{{ ref("discrimination") }}に示す。
    {% if p.optimism %}{{ p.optimism.resamples }}個のブートストラップ標本でモデルを当てはめ直すと、同じ母集団の新たな患者で見込まれるC統計量は
    {{ p.optimism.concordance.corrected }}であった。{% endif %}
    {% if p.external %}モデルをそのまま検証データ（{{ p.external.n | counted("例") }}、イベント{{ p.external.n_events }}件）に適用すると、
    C統計量は{{ p.external.concordance }}であった。{% endif %}
    {% if not spec.horizon %}リスクの絶対値が合っているかを評価するには、`horizon`で時点を指定する必要がある。{% endif %}
  apparent: |
    {{ words.text("horizon.counts", counts=p.performance.horizon) }}
    {{ ref("performance") }}には、この時点までの予測リスクをモデルの開発に用いたデータで評価した値を示す。このような見かけの性能は、新たな患者での性能を過大評価しやすい。
  external: |
    検証データでは、{{ when }}までのイベントに対するAUCは{{ risks.auc }}であった（{{ ref("external") }}）。{{ verdict }}
  baseline: ベースライン生存率 S₀{% if stratum %}（{{ p.baseline.column | label }} = {{ stratum }}）{% endif %}
  centre: 中心化定数 c
  multiplier: 倍率 m
  no_equation: |
    {{ when }}までのリスクは、それまでの各時点でのイベントと競合イベントの両方のハザードで決まるため、簡単な式では表せない。
    リスクは`predict:`または`statreport predict`で求められる。予測式が必要な場合は`method: fine_gray`を用いる。
  updating: |
    検証データに合わせて再較正するには、線形予測子$L$と中心化定数$c$はそのままとし、{{ ref("recalibration") }}のいずれかの列の$S_0$と$m$を次の式に用いる。

    $$p = 1 - S_0^{\exp(m (L - c))}$$

    ベースラインを更新すると、リスクの全体的な水準がこのデータに合う。
    {% if "new_baseline_and_slope" not in risks.updated %}有限で正の傾きが得られないため、傾きの更新は示していない。
    {% elif risks.slope_verdict %}較正の傾きは明らかに1と異なるため、傾きの更新も必要である。
    {% else %}較正の傾きは1と明らかには異ならず、傾きを更新しても誤差が増えるだけの可能性がある。{% endif %}
    更新に用いたデータでその妥当性を確かめることはできない。**更新したモデルは、別の患者で改めて検証する必要がある**。
  risk_methods: |
    {% if spec.horizon %}
    {% if p.baseline %}{{ when }}までのリスクは、{{ "Efron" if spec.tie_method == "efron" else "Breslow" }}法{{ cite("efron1977" if spec.tie_method == "efron" else "breslow1974") }}で{{ "層ごとに" if spec.strata }}推定した
    ベースライン{{ "部分分布" if spec.is_fine_gray }}ハザードから求めた。
    {% else %}{{ when }}までのリスクは、競合イベントのハザードにも同じ項のモデルを当てはめ、両モデルからAalen–Johansen法で求めた{{ cite("cheng1998") }}。{% endif %}
    {% if spec.predict or spec.has_calculator %}予測リスクの信頼区間は、二重対数尺度でデルタ法により求めた。{{ "Rubinのルールもこの尺度で適用した。" if pooled }}{% endif %}
    {% if spec.entry %}予測リスクは、時点0から追跡され、説明変数が変化しない場合のものである。{% endif %}
    {% endif %}
  methods: |
    {% if p.performance %}{{ words.text("horizon.methods") }}{{ words.text("methods.judging", performance=p.performance, decision=true) }}{% endif %}
    {% if p.optimism %}{{ words.text("methods.bootstrap", by_patient=spec.patient, knots=false) }}
    {% if spec.horizon and not p.baseline %}競合イベントのモデルも同じ標本で再推定した。{% endif %}
    {% if spec.horizon %}打ち切りの重みには元のデータのものを用いた。{% endif %}{% endif %}
    {% if p.external %}RoystonとAltmanの方法{{ cite("royston2013") }}に従い、{{ "開発に用いなかった" if spec.validate_on.is_part_of_main else "別の" }}検証データに{{ "統合した" if pooled }}モデルをそのまま適用した。
    {% if p.external.imputation %}検証データの説明変数の欠測は、検証データのみを用い、アウトカムを含めた連鎖方程式で{{ p.external.imputation.copies }}回補完し、
    C統計量はRubinのルールで統合した。{% endif %}{% endif %}
    {% if p.optimism or p.external %}較正の傾きは、線形予測子を説明変数とする{{ "Fine–Gray" if spec.is_fine_gray else "層別Cox" if spec.strata else "Cox" }}モデルの係数とした。{% endif %}
    {% if risks %}実測リスクは{{ "Aalen–Johansen" if spec.competing else "Kaplan–Meier" }}法{{ cite("aalen1978" if spec.competing else "kaplan1958") }}で、較正の切片は予測ロジットをオフセットとする重み付きロジスティック回帰で求めた。
    {% if p.baseline %}再較正では、検証データでベースラインハザードを推定し直した。{% endif %}{% endif %}
    {% if p.performance %}{{ words.text("methods.pooling", own=p.performance, other=risks and risks.performance) }}{% endif %}{{ improvement }}
  paper: |
    {% if p.performance %}{{ when }}までの{{ event | event }}の予測における見かけのAUCは{{ p.performance.auc }}、Brierスコアは{{ p.performance.brier }}であった。{% endif %}
    {% if p.optimism %}オプティミズム補正後のC統計量は{{ p.optimism.concordance.corrected }}{% if p.performance %}、AUCは{{ p.optimism.auc.corrected }}、
    Brierスコアは{{ p.optimism.brier.corrected }}{% endif %}{% if p.optimism.calibration_slope.corrected is defined_number %}、較正の傾きは{{ p.optimism.calibration_slope.corrected }}{% endif %}であった。{% endif %}
    {% if p.external %}検証データ（{{ p.external.n | counted("例") }}、イベント{{ p.external.n_events }}件）でのC統計量は{{ p.external.concordance }}
    {% if p.external.calibration_slope %}、較正の傾きは{{ p.external.calibration_slope }}{% endif %}であった。{% endif %}
    {% if risks %}検証データでの{{ when }}までのイベントに対するAUCは{{ risks.auc }}、Brierスコアは{{ risks.brier }}であり、予測リスクの平均{{ risks.mean_risk }}に対して
    実測リスクは{{ risks.observed_risk }}であった。{% endif %}
    {{ improvement }}
key:
  external_concordance: 検証データのC統計量
  external_slope: 検証データの較正の傾き
  corrected_concordance: C統計量（補正後）
  corrected_slope: 較正の傾き（補正後）
data:
  own: 開発データ（見かけ）
  other: 検証データ
section:
  judging: '{% if p.external or p.optimism %}予測性能{% else %}見かけの予測性能{% endif %}'
  model: 予測式
equation:
  general: |
    {{ when }}までの{{ event | event }}のリスクを求めるには、{{ ref("equation") }}の各項$x_j$に係数$b_j$を掛けて合計する。
    この線形予測子$L$と、中心化定数$c$、{{ "患者が属する層の" if p.baseline.strata }}ベースライン生存率$S_0$からリスクが得られる。

    $$L = \sum_j b_j x_j, \qquad p = 1 - S_0^{\exp(L - c)}$$
measure:
  risk_seen: 実測リスク
column:
  judged_in: データ
  c_index: C統計量（{{ level }}信頼区間）
  base_c_index: 基本モデルのC統計量
  slope: 較正の傾き{% if p.external %}（{{ level }}信頼区間）{% endif %}
  coefficient: 値
  as_fitted: 更新前
  new_baseline: ベースラインを更新
  new_baseline_and_slope: ベースラインと傾きを更新
table:
  discrimination:
    caption: 追跡期間全体でのC統計量と較正の傾き。
    note: |
      較正の傾きは1が理想であり、開発データでの見かけの値は常に1となる。
      {% if spec.strata %}いずれも同じ層の中での比較による。{% endif %}
      {% if p.optimism and p.optimism.n_unbounded %}係数が発散し、反復を打ち切った標本は{{ p.optimism.n_unbounded }}個であった。{% endif %}
  performance:
    caption: '{{ when }}までのイベントに対する見かけの性能。'
    note: |
      Brierスコアは小さいほどよい。いずれも打ち切りを重み付けで調整した値である。{% if pooled %}{{ p.copies }}組の補完データを統合した。{% endif %}
  external:
    caption: |
      検証データ{{ p.external.n | counted("例") }}での性能（{{ when }}までのイベントは{{ risks.horizon.n_cases }}件、その後も追跡されたのは{{ risks.horizon.n_followed | counted("例") }}）。
    note: |
      較正の切片は0、傾きは1が理想である。傾きは追跡期間全体から求めた。
      {% if p.external.imputation %}説明変数に欠測のある{{ p.external.imputation.n_incomplete | counted("例") }}は多重代入法で補完した。{% endif %}
  equation:
    caption: 対数ハザード尺度での係数{{ "（統合後）" if pooled }}と、{{ when }}におけるベースライン生存率。
    note: |
      {% if "level" in kinds %}水準の項は、その水準の患者では1、それ以外では0とする。{% endif %}
      {% if "log" in kinds %}対数は自然対数である。{% endif %}
      中心化定数は線形予測子の平均を丸めた値であり、S₀はその値でのリスクを1から引いたものである。
      {% if reproduces %}表示した桁数で、すべての予測リスクを0.01パーセントポイント以内で再現できる。
      {% else %}項どうしがほぼ打ち消し合うため、表示できる桁数ではリスクを再現できない。あらかじめ説明変数から切りのよい数を引いて中心化するとよい。{% endif %}
  recalibration:
    caption: '{{ when }}までのリスクの、検証データに合わせた再較正。'
    note: '{% if lacking is defined and lacking %}「—」は、検証データにその時点までのイベントがないか、追跡がその前に終わっている層である。{% endif %}'
finding:
  overfitting:
    title: モデルが過適合している
    seen: オプティミズムを補正した較正の傾きは{{ slope }}である。
    why: 新たな患者では、高いリスクを過大に、低いリスクを過小に予測しやすい。
    fix: "`predictors:`の項を減らすか、使用する前に係数を縮小する。"
  miscalibration:
    fix: |
      この集団で使用する前にモデルを再較正する。{% if performance.horizon is not defined %}`horizon`を指定すると再較正した式が得られる。
      {% elif not in_subgroup %}式は「モデルの更新」の節に示したが、改めて検証する必要がある。{% endif %}
