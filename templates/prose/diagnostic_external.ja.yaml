external:
  lead:
    one: |
      {% set other = marker.external %}
      検証データ（{{ sample_of([other]) }}）において、{{ marker.name | label }}のAUCは{{ other.auc }}であった（開発データでは{{ marker.auc | point }}）。
      {% if cutoff and cutoff.is_futile %}
      開発データでは、全例を陽性とする場合を上回る単一のカットオフ値が得られなかった。
      {% elif cutoff %}
      {{ {"prespecified": "事前に定めた", "given": "指定した", "chosen": "開発データから選んだ"}[cutoff.provenance] }}カットオフ値を用いて{{ region_text(cutoff.positive_when) }}を陽性とすると、
      検証データでの感度は{{ other.found[0].sensitivity | point }}、特異度は{{ other.found[0].specificity | point }}であった
      （開発データではそれぞれ{{ cutoff.sensitivity | point }}と{{ cutoff.specificity | point }}）。
      {% endif %}
      {% if marker.non_monotone %}リスクには低下する範囲と上昇する範囲があるため、AUCや単一のカットオフ値では判別能を過小評価することがある。{% endif %}
      {% if marker.zones %}{{ words.text("zones.lead", zones=other.zones) }}{% endif %}
    several: |
      {% set in_order = result.markers | sort(attribute="external.auc.estimate") %}
      検証データ（{{ sample_of(result.markers | map(attribute="external") | list) }}）におけるAUCは、
      {% if not in_order[2:] %}{% set first, second = result.markers %}
      {{ first.name | label }}で{{ first.external.auc }}、{{ second.name | label }}で{{ second.external.auc | brief }}であった。
      {% else %}{% set first, second = in_order[0], in_order[-1] %}
      {{ first.name | label }}の{{ first.external.auc }}から{{ second.name | label }}の{{ second.external.auc | brief }}までの範囲にあった。
      {% endif %}
      開発データでは、それぞれ{{ first.auc | point }}と{{ second.auc | point }}であった。
  opening: |
    マーカーの向きとカットオフ値を変えずに、{{ "開発に用いなかった" if spec.validate_on.is_part_of_main else "別の" }}データに適用した。
    次節以降は、特に断らないかぎり開発データでの結果である。
  n_positive: '{{ "イベント" if spec.horizon else "疾患" }}あり（{{ groups.positive }}）'
  n_censored: 打ち切り
  n_negative: '{{ "イベント" if spec.horizon else "疾患" }}なし（{{ groups.negative }}）'
  auc: AUC
  partial_auc: 部分AUC
  methods: |
    マーカーの向きとカットオフ値を固定したまま{{ "開発に使用しなかった" if spec.validate_on.is_part_of_main else "別の" }}データに適用し、精度を検証した。
    {% if "chosen" in origins %}検証データの信頼区間には、カットオフ値の選択に対する補正を加えなかった。{% endif %}
    {% if result.comparisons %}マーカー間の比較は開発データでのみ行った。{% endif %}
    {% if spec.by %}サブグループ解析は開発データでのみ行った。{% endif %}
  results: |
    {% if opens %}検証データ{% if not shared %}における{{ marker.name | label }}{% endif %}の解析対象は{{ words.text("results.included", one=other) }}であった。{% endif %}
    {% if shared %}検証データにおける{{ marker.name | label }}の{% endif %}AUCは{{ other.auc }}{% if other.partial_auc %}、部分AUCは{{ other.partial_auc | brief }}{% endif %}であった。
    {% for c in other.found %}
    開発データと同じく{{ region_text(c.positive_when) }}を陽性とすると、{{ words.text("results.accuracy", c=c) }}であった。
    {{ words.text("results.ratios", c=c) }}
    {% endfor %}
key:
  external_area: 検証データのAUC
  external_area_of: 検証データのAUC：{{ name | label }}
  external_sensitivity: 検証データの感度
  external_specificity: 検証データの特異度
section:
  validation: 検証データでの診断精度
  external-each: 各マーカーの検証結果の詳細
column:
  development: 開発データ
  validation: 検証データ
table:
  external:
    caption: 開発データと検証データにおける{{ marker.name | label }}の診断精度（括弧内は{{ level }}信頼区間）。
    note: |
      {% if searched %}カットオフ値の探索を考慮して信頼区間を広げたのは、開発データのみである。{% endif %}
      {% if marker.found %}的中率は、{{ "想定した" if stated else "各データの" }}有病率における値である。{% endif %}
  external-overview:
    caption: 開発データと検証データにおける、各マーカーのAUCと最初のカットオフ値での診断精度。
  external-bands:
    caption: 検証データにおける{{ marker.name | label }}の層別尤度比。
    note: 確率は、{{ "想定した" if stated else "検証データの" }}有病率のもとで{{ groups.positive | event }}の確率を表す。{% if spec.horizon %}{{ words.text("horizon.weighted") }}{% endif %}
figure:
  external-roc:
    caption: 検証データと開発データのROC曲線。点は両データに共通の最初のカットオフ値、点線は判別能がない場合を表す。
    alt: |
      ROC曲線。
      {% for m in result.markers %}{{ m.name | label }}のAUCは、検証データで{{ m.external.auc | point }}、開発データで{{ m.auc | point }}。{% endfor %}
finding:
  small_validation:
    title: 検証の規模が小さい
    seen: 検証データでは、少ないほうの群が{% if in_patients %}患者{{ smaller }}人{% else %}{{ smaller | counted("例") }}{% endif %}である。
    why: この規模では感度や特異度の信頼区間が広く、診断精度が実際に低下していても見逃しうる。
    fix: |
      より多くの患者で検証するか、`accept: {small_validation: 理由}`で予備的な検証であることを記す。
