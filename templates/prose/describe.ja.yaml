# 論文の最初の表（対象者の背景）。
title: '{{ "対象の" if words.row_nouns and noun("例") != "例" else "患者" }}背景'
sizes: |
  {% if named_groups %}内訳は{% for name, group in named_groups %}{{ name | group }}{{ group.n | counted("例") }}{{ "、" if not loop.last }}{% endfor %}
  {% if r.n_ungrouped %}、{{ by | label }}不明{{ r.n_ungrouped | counted("例") }}{% endif %}であった
  {% else %}{% if r.n_ungrouped %}{{ by | label }}不明の{{ r.n_ungrouped | counted("例") }}を除く{{ n_grouped | counted("例") }}を{% endif %}{{ by | label }}により{{ r.groups | length }}群に分けた{% endif %}
difference: |
  {% if most_different %}{% if limited %}比較できた項目のうち、{% endif %}群間差が最も大きかったのは**{{ most_different.name | label }}**であった
  {% if not are_disjoint %}（標準化差{{ most_different.standardised_difference | fixed(2) }}）
  {% else %}（値がまったく重ならない群がある）{% endif %}。{% endif %}
gaps: |
  {% if r.n_complete == r.n %}{% if r.n_ungrouped %}{{ by | label }}以外の{% else %}表に示した{% endif %}項目に欠測はなかった。
  {% else %}全項目が得られたのは{{ r.n | counted("例") }}中{{ r.n_complete | counted("例") }}で、
  欠測は{{ most_missing.name | label }}で最も多かった（{{ most_missing.overall.n_missing | counted("例") }}）。{% endif %}
division: |
  {% if by %}で、{{ words.text("sizes") }}{% else %}であった{% endif %}
lead: |
  対象は**{{ r.n | counted("例") }}**{{ words.text("division") }}。{{ words.text("difference") }}{{ words.text("gaps") }}
results: |
  対象は{{ r.n | counted("例") }}{{ words.text("division") }}。{{ words.text("title") }}を{{ ref("characteristics") }}に示す。{{ words.text("gaps") }}
cell:
  mean: "{{ mean }}（{{ sd }}）"
  count: "{{ count }}（{{ share }}）"
line:
  mean: 平均値
  median: 中央値
  only_mean: "{{ column | with_unit }}、平均値"
  only_median: "{{ column | with_unit }}、中央値"
  level: "{{ column | with_unit }}{% if name %}：{{ name }}{% endif %}"
  beyond: 測定限界外
  missing: 欠測
column:
  characteristic: 項目
  overall: 全体（{{ r.n | counted("例") }}）
  group: '{% if is_bare %}{{ by | label }}：{% endif %}{{ group.name }}（{{ group.n | counted("例") }}）'
  difference: 標準化差
test:
  welch_t: Welchのt検定
  welch_anova: Welchの分散分析
  rank_sum: Wilcoxonの順位和検定
  brunner_munzel: Brunner–Munzel検定
  kruskal_wallis: Kruskal–Wallis検定
  welch_ranks: 順位に対するWelchの分散分析
  chi_squared: Pearsonのカイ二乗検定（連続修正なし）
  fisher: Fisherの正確検定
  fisher_simulated: Fisherの正確検定（モンテカルロ法）
table:
  characteristics:
    caption: '{{ words.text("title") }}{% if by %}（{{ words.text("grouping", column=by, names=named_groups | map("first") | list) }}による比較）{% endif %}。'
    note: |
      {% if "categorical" in kinds %}カテゴリ変数は{% if by_row %}度数（各群の合計に対する行方向の割合）で示し、全体の列は{% endif %}度数（欠測を除いた割合）で示す。{% endif %}
      {% if coded %}{{ coded | listed }}は、値が1であるものを数えた。{% endif %}
      {% if most_missing.overall.n_missing %}欠測の割合は、各列の総数を分母とする。{% endif %}
      {% if "mean" in summaries %}平均値の括弧内は標準偏差である。{% endif %}
      {% if "median" in summaries %}中央値の括弧内は四分位範囲（第1〜第3四分位数）である。{% endif %}
      {% if compares %}標準化差は絶対値{% if r.groups[2:] %}で、2群ずつ比べたうちの最大値{% endif %}である。{% endif %}
      {% if limited %}{{ limited | listed }}には測定限界外の値があり、順位のみを用いたため、平均{% if compares %}と標準化差{% endif %}は示さない。{% endif %}
      {% if r.n_ungrouped %}全体には、{{ by | label }}が欠測の{{ r.n_ungrouped | counted("例") }}を含む。{% endif %}
      {% for name, sign in signs.items() %}{{ sign or "p値は" }}{{ words.text("test." ~ name) }}{{ "による" if not sign }}。{% endfor %}
      {{ words.text("withheld") }}
withheld: |
  {% if "standard" in bases or "uneven" in bases %}値が一定の項目と1群にしか値のない項目は、検定しなかった。{% endif %}
  {% if "few" in bases %}例数が少なく検定を適用できない項目では、p値を算出しなかった。{% endif %}
  {% if "skewed" in bases %}分布の歪みが大きく例数も不均衡な項目では、平均値の差を検定しなかった。{% endif %}
  {% if "few_uneven" in bases %}少数例の群があり、群間でばらつきが異なる項目では、順位検定を行わなかった。{% endif %}
methods: |
  背景因子{% if summaries %}のうち、連続変数は{% if "mean" in summaries %}平均値（標準偏差）{% endif %}{% if summaries | length == 2 %}および{% endif %}
  {% if "median" in summaries %}中央値（四分位範囲）{% endif %}で{% if "categorical" in kinds %}、カテゴリ変数は{% endif %}{% else %}は{% endif %}
  {% if "categorical" in kinds %}度数（{% if by_row %}カテゴリごとの各群の{% endif %}割合）で{% endif %}示した。
  {% if r.n_complete != r.n %}欠測は項目ごとに除外した。{% endif %}
  {% if limited %}測定限界外の値は数値で置き換えず、限界の外側の順位を与えた。{% endif %}
  {% if compares %}{{ words.text("grouping", column=by, names=named_groups | map("first") | list) }}による背景因子の差は{% if not tests %}、検定を行わず{% endif %}標準化差{{ cite("yang2012") }}で評価した。{% endif %}
  {% if "welch_t" in tests %}平均値の比較にはWelchのt検定{{ cite("welch1947") }}{% if "welch_anova" in tests %}または分散分析{{ cite("welch1951") }}{% endif %}を用いた。
  {% elif "welch_anova" in tests %}平均値の比較にはWelchの分散分析{{ cite("welch1951") }}を用いた。{% endif %}
  {% if "rank_sum" in tests or "kruskal_wallis" in tests %}{{ "その他の" if "welch_t" in tests or "welch_anova" in tests }}連続変数の比較には
  {% if "rank_sum" in tests %}Wilcoxonの順位和検定{{ cite("wilcoxon1945") }}{{ "または" if "kruskal_wallis" in tests }}{% endif %}{% if "kruskal_wallis" in tests %}Kruskal–Wallis検定{{ cite("kruskal1952") }}{% endif %}を用いた。{% endif %}
  {% if "brunner_munzel" in tests or "welch_ranks" in tests %}群間でばらつきが異なる連続変数には、
  {% if "brunner_munzel" in tests %}Brunner–Munzel検定{{ cite("brunner2000") }}{{ "または" if "welch_ranks" in tests }}{% endif %}{% if "welch_ranks" in tests %}順位に対するWelchの分散分析{{ cite("welch1951") }}{% endif %}を用いた。{% endif %}
  {% if "fisher" in tests or "fisher_simulated" in tests %}カテゴリ変数の比較には
  {% if "chi_squared" in tests %}{{ words.text("test.chi_squared") }}を用い、期待度数が5未満のセルがある場合は{% else %}、期待度数が5未満のセルがあったため{% endif %}
  Fisherの正確検定を用いた。{% if "fisher_simulated" in tests %}全列挙が困難な分割表では、p値をモンテカルロ法で求めた。{% endif %}
  {% elif "chi_squared" in tests %}カテゴリ変数の比較には{{ words.text("test.chi_squared") }}を用いた。{% endif %}
  {% if tests %}背景因子の検定は両側とし、多重性の調整は行わなかった。{% endif %}
  {{ words.text("withheld") }}
