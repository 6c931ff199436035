# `r`は結果、`names`は基準群を先頭とする群の名前、`c`は1つの比較。
title: |
  {% if is_paired %}{{ names[0] }}から{{ names[1] }}への変化{% else %}{{ words.text("grouping", column=spec.by, names=groups) }}による{{ outcome }}の比較{% endif %}
risk_of: "{% if event %}{{ event }}の{% else %}{{ outcome }}が「{{ r.positive }}」である{% endif %}割合"
steps: 段階
points: ポイント
change: 変化量
versus: "{% if is_paired %}{{ names[1] }}{% else %}{{ words.text('event_of', column=spec.by) if c.name in ('あり', 'なし') }}{{ c.name }}{% endif %}（基準：{{ names[0] }}）"
measure:
  mean_difference: "{{ '平均変化量' if is_paired else '平均値の差' }}"
  shift: Hodges–Lehmann推定値
  superiority: 優越確率
  risk_difference: リスク差
  risk_ratio: リスク比
  odds_ratio: オッズ比
test:
  welch_anova: Welchの分散分析
  kruskal_wallis: Kruskal–Wallis検定
  welch_ranks: 順位に対するWelchの分散分析
  chi_squared: Pearsonのχ²検定
  fisher: Fisherの正確検定
  single: |
    {% if r.kind == "yes_no" %}{{ "McNemarの正確検定" if is_paired else "Fisherの正確検定" }}
    {% elif r.measure == "mean_difference" %}{{ "対応のあるt検定" if is_paired else "Welchのt検定" }}
    {% elif "uneven" in ranks_bases %}Brunner–Munzel検定
    {% else %}{{ "符号付き順位検定" if is_paired else "順位和検定" }}{% endif %}
stated: |
  {% if value.estimate is not defined_number %}算出不能{% else %}{{ value | point }}{{ " " if suffix and suffix != "%" and suffix[0].isascii() }}{{ suffix }}{% endif %}
  {% if value.low is defined_number %}（{{ level }}信頼区間 {{ value | bounds }}{{ "、" if p is defined_number else "）" }}{% elif p is defined_number %}（{% endif %}
  {% if p is defined_number %}{{ p }}{% if p_holm is defined_number %}、調整後{{ p_holm }}{% endif %}）{% endif %}
differences: |
  {% if is_paired %}{{ names[0] }}から{{ names[1] }}への
  {% if r.kind == "yes_no" %}「{{ r.positive }}」の割合の変化{% elif by_median %}変化量（Hodges–Lehmann推定値）{% else %}平均変化量{% endif %}は{{ stated[0] }}であった。
  {% elif direction %}{{ groups[1] }}は{{ groups[0] }}より{% if r.kind == "yes_no" %}{{ words.text("risk_of") }}{% else %}{{ outcome }}{{ "の平均値" if not by_median }}{% endif %}が
  {{ "高く" if direction == "higher" else "低く" }}、その差{{ "（Hodges–Lehmann推定値）" if by_median }}は{{ stated[0] }}であった。
  {% else %}{% if r.kind == "scale" %}{{ groups[0] }}より{{ outcome }}の段階が高い確率（優越確率、差がなければ50%）は、
  {% else %}{{ groups[0] }}と比べた{% if r.kind == "yes_no" %}{{ words.text("risk_of") }}{% else %}{{ outcome }}{{ "の平均値" if not by_median }}{% endif %}の差{{ "（Hodges–Lehmann推定値）" if by_median }}は、{% endif %}
  {% for each in stated %}{{ groups[loop.index] }}で{{ each }}{{ "であった。" if loop.last else "、" }}{% endfor %}{% endif %}
overall: |
  {% if test and test.p is defined_number %}{{ test_name }}による{{ names | length }}群間の比較では{{ test.p }}であった。
  {% elif test and test.basis == "skewed" %}各群の例数に対して分布の歪みが大きいため、全群の平均値の検定は行わなかった。
  {% elif test and test.basis == "few_uneven" %}少数例の群があり、群間でばらつきも異なるため、全群の順位検定は行わなかった。
  {% elif test %}例数が少ないか値がほぼ一定であるため、全群の検定は行わなかった。{% endif %}
withheld: |
  {% if "few" in bases %}例数が少なく手法を適用できない箇所には、信頼区間とp値を示していない。{% endif %}
  {% if "skewed" in bases %}分布の歪みが大きく例数も不均衡な比較では、平均値の差の信頼区間とp値を示していない。{% endif %}
  {% if "few_uneven" in bases %}少数例の群を含み、群間でばらつきが異なる比較では、順位に基づく信頼区間とp値を示していない。{% endif %}
caveats: |
  {{ words.text("withheld", bases=leading_bases) }}
  {% if lacks_interval %}例数が少ないか値がほぼ一定の比較には、信頼区間を示していない。{% endif %}
  {% if disagrees %}信頼区間とp値は異なる方法で求めており、本データでは一方のみが差を示している。{% endif %}
range: |
  {{ measure_name }}{% if units.get(r.measure) %}（{{ units[r.measure] }}）{% endif %}は最小で{{ extremes[0] }}、最大で{{ extremes[1] }}であった。
lead: |
  {% if is_long %}{{ outcome }}を{{ groups[0] }}と他の{{ names | length - 1 }}群とで比較した。
  {{ words.text("range") }}
  {% else %}{{ differences }}{% endif %}
  {% if r.scale and is_paired %}段階の上昇は{{ r.changes.n_higher | counted("例") }}、低下は{{ r.changes.n_lower | counted("例") }}、不変は{{ r.changes.n_same | counted("例") }}であった。{% endif %}
  {{ overall }}{{ caveats }}
key:
  difference: "{{ name }}{% if suffix %}（{{ suffix }}）{% endif %}{% if not is_paired %}：{{ words.text('versus', c=c) }}{% endif %}"
  p: "{{ '全体のp値' if is_several else 'p値' }}"
  n: 解析対象（{{ noun("例") }}）
axis:
  outcome: "{% if is_paired %}{{ words.text('chart.value', unit=unit) }}{% else %}{{ spec.outcome | with_unit }}{% endif %}"
  risk: "{% if is_paired %}「{{ r.positive }}」の割合{% else %}{{ words.text('risk_of') }}{% endif %}"
  share: 割合
  difference: |
    {% if not is_paired %}{{ names[0] }}に対する{% endif %}{{ measure_name }}{% if units.get(r.measure) and r.kind != "yes_no" %}（{{ units[r.measure] }}）{% endif %}
figure:
  comparison:
    caption: |
      {{ words.text("title") }}。
      (a) {% if r.kind == "yes_no" %}{{ words.text("axis.risk") }}と{{ level }}信頼区間。
      {% elif r.kind == "scale" %}各段階の割合。左から順に{{ r.scale | join("、") }}。
      {% elif is_paired and words.points %}細線は1{{ noun("例") }}ごとの変化を示し、太線は{{ "中央値" if by_median else "平均値" }}を結ぶ。
      {% else %}{% if words.points %}点は個々の値、{% endif %}箱は四分位範囲、箱の中の線は中央値、ひし形は平均値を示す。
      {% if has_few %}{{ fewest | counted("例") }}未満の群には箱を描いていない。{% endif %}{% endif %}
      {% if is_thinned %}図には最小値と最大値を含む一部のみを示したが、推定にはすべての値を用いた。{% endif %}
      (b) {{ measure_name }}{% if r.kind == "yes_no" %}（ポイント）{% endif %}と{{ level }}信頼区間。縦線は差がない場合の値を示す。
    alt: データとその差を並べた図。{{ differences }}
cell:
  count: "{{ count }}（{{ share }}）"
  mean: "{{ shown(g.mean) }}（{{ shown(g.sd) }}）"
  median: "{{ shown(g.median) }}（{{ shown(g.q1) }}〜{{ shown(g.q3) }}）"
column:
  group: "{% if is_paired %}測定{% else %}{{ spec.by | label }}{% endif %}"
  level: 段階
  sized: "{{ name }}（n = {{ n }}）"
  mean: 平均値（標準偏差）
  median: 中央値（四分位範囲）
  positive: '{% if event and not is_paired %}{{ event }}あり{% else %}「{{ r.positive }}」の数{% endif %}'
  risk: 割合（{{ level }}信頼区間）
  measure: 比較
table:
  groups:
    caption: |
      {% if is_paired %}同一対象における{{ names[0] }}と{{ names[1] }}{% if unit and not r.scale %}（{{ unit }}）{% endif %}。
      {% else %}{{ words.text("grouping", column=spec.by, names=groups) }}と{{ spec.outcome | with_unit }}。{% endif %}
    note: |
      {% if is_paired and r.kind == "yes_no" %}新たに「{{ r.positive }}」となったのは{{ r.changes.n_higher | counted("例") }}、「{{ r.positive }}」でなくなったのは{{ r.changes.n_lower | counted("例") }}。{% endif %}
  comparisons:
    caption: "{% if is_paired %}同一対象内の変化。{% else %}{{ words.text('risk_of') if r.kind == 'yes_no' else outcome }}の群間差（基準：{{ groups[0] }}）。{% endif %}"
    note: |
      {% if r.kind == "numbers" %}p値は、平均値については{{ "対応のあるt検定" if is_paired else "Welchのt検定" }}{% if has_wilcoxon %}、Hodges–Lehmann推定値については{{ "符号付き順位" if is_paired else "順位和" }}検定{% endif %}による。
      {% elif r.kind == "yes_no" %}p値は{{ "McNemar" if is_paired else "Fisher" }}の正確検定による。
      {% elif has_wilcoxon %}p値は{{ "符号付き順位" if is_paired else "順位和" }}検定による。{% endif %}
      {{ words.text("withheld", bases=means_bases + ranks_bases) }}
      {% if "uneven" in ranks_bases %}†群間でばらつきが異なるため、p値と信頼区間はBrunner–Munzel法による。{% endif %}
      {% if is_several %}信頼区間は多重性を調整していない。{{ overall }}{% endif %}
methods: |
  {% if is_paired %}{% if r.n_dropped %}欠測例を除き、{% endif %}同一対象の{{ names[0] }}と{{ names[1] }}を比較した。
  {% else %}{% if r.n_dropped %}欠測例を除いた{% endif %}対象を{{ words.text("grouping", column=spec.by, names=groups) }}により{{ names | length }}群に分け、{{ groups[0] }}を基準に{{ words.text("risk_of") if r.kind == "yes_no" else outcome }}を比較した。{% endif %}
  {% if r.kind == "numbers" and not by_median and "standard" not in means_bases %}差の指標には{{ measure_name }}を用いた。
  {% elif r.kind == "numbers" and "standard" in means_bases %}
  {% if is_paired %}平均変化量の検定と区間推定には、対応のあるt検定を用いた。{% else %}平均値の差の検定と区間推定には、Welchのt検定{{ cite("welch1947") }}を用いた。{% endif %}
  {% endif %}
  {% if r.kind == "yes_no" %}割合の信頼区間はWilson法{{ cite("wilson1927") }}で算出した。
  {% if is_paired %}対応のある割合の比較にはMcNemarの正確検定{{ cite("mcnemar1947") }}を用い、差の信頼区間はTangoのスコア法{{ cite("tango1998") }}で算出した。
  {% else %}割合の比較にはFisherの正確検定を用い、リスク差、リスク比、オッズ比の信頼区間は、それぞれNewcombeのハイブリッドスコア法{{ cite("newcombe1998") }}、Koopman法{{ cite("koopman1984") }}、Cornfield法{{ cite("cornfield1956") }}で算出した。{% endif %}
  {% else %}
  {% if r.measure == "superiority" %}順序変数の群間差は、基準群より高い段階をとる確率（優越確率、同順位は2分の1）で表した。{% if has_wilcoxon %}優越確率の信頼区間はNewcombeのスコア法{{ cite("newcombe2006") }}で算出し、検定にはWilcoxonの順位和検定{{ cite("wilcoxon1945") }}を用いた。{% endif %}
  {% else %}{{ "あわせて" if not by_median else "主な指標として" if r.kind == "numbers" }}{{ "変化量" if is_paired else "差" }}{% if r.scale %}（段階数）{% endif %}のHodges–Lehmann推定値{{ cite("hodges1963") }}を求め{% if has_wilcoxon %}、
  その検定と区間推定にはWilcoxonの{{ "符号付き順位" if is_paired else "順位和" }}検定{{ cite("wilcoxon1945") }}を用い{% endif %}た。
  {% if is_paired and r.changes.n_same %}変化のなかった例は推定には含め、検定からは除いた。{% endif %}{% endif %}
  {% if has_wilcoxon %}{{ "符号付き順位" if is_paired else "順位和" }}検定のp値は、{{ "50例未満で同順位も変化量0もない" if is_paired else "各群50例未満で同順位がない" }}場合は正確法で、それ以外は同順位と連続性を補正した正規近似で求めた。{% endif %}
  {% if "uneven" in ranks_bases %}群間でばらつきが異なる{{ "場合は" if has_wilcoxon else "ため" }}、Brunner–Munzel検定{{ cite("brunner2000") }}とその分散に基づく信頼区間を用いた。{% endif %}
  {% endif %}
  {% if is_several %}{% if test.p is defined_number %}多群間の比較には{{ test_name }}
  {% if test.name == "kruskal_wallis" %}{{ cite("kruskal1952") }}{% elif test.name.startswith("welch") %}{{ cite("welch1951") }}{% endif %}{% if test.n_simulated %}（{{ test.n_simulated }}回のモンテカルロ法）{% endif %}を用いた。{% endif %}
  基準群との比較のp値はHolm法{{ cite("holm1979") }}で多重性を調整し、信頼区間は調整しなかった。{% endif %}
  {% if "few" in means_bases + ranks_bases %}例数が少なく手法を適用できない場合は、信頼区間とp値を示さなかった。{% endif %}
  {% if "skewed" in means_bases %}各群の例数に対して分布の歪みが大きい場合は、Welch法の信頼区間とp値を示さなかった。{% endif %}
  {% if "few_uneven" in ranks_bases %}少数例の群を含み、群間でばらつきが異なる場合は、順位に基づく信頼区間とp値を示さなかった。{% endif %}
  検定はすべて両側とし、信頼水準は{{ level }}とした。
  {% if spec.patient %}{{ spec.patient | label }}に重複はなかった。{% else %}{{ words.text("independent") }}{% endif %}
paper: |
  {% if r.n_dropped %}欠測のあった{{ r.n_dropped | counted("例") }}を除く{% endif %}{{ r.n | counted("例") }}を対象に、
  {% if is_paired %}{{ names[0] }}と{{ names[1] }}を比較{% else %}{{ words.text("grouping", column=spec.by, names=groups) }}と{{ outcome }}の関連を検討{% endif %}した（{{ ref("comparison") }}）。
  {% if is_long %}{{ names | length }}群の要約を{{ ref("groups") }}に、{{ groups[0] }}との差を{{ ref("comparisons") }}に示す。{{ words.text("range") }}{% else %}
  {% if r.kind == "yes_no" %}{% if is_paired %}「{{ r.positive }}」であったのは、{% elif event %}{{ event }}は、{% else %}{{ outcome }}が「{{ r.positive }}」であったのは、{% endif %}
  {% else %}{{ "平均値" if r.measure == "mean_difference" else "中央値" }}は、{% endif %}
  {% for g in r.groups %}{% set spaced = (" " if unit and unit != "%" and unit[0].isascii() else "") ~ unit %}
  {% if is_paired %}{{ names[loop.index0] }}{% else %}{{ groups[loop.index0] }}{% if r.kind != "yes_no" %}（{{ g.n | counted("例") }}）{% endif %}{% endif %}で
  {% if r.kind == "yes_no" %}{{ g.n | counted("例") }}中{{ g.n_positive | counted("例") }}（{{ g.risk | point }}）{% elif r.scale %}「{{ g.median }}」
  {% elif by_median %}{{ shown(g.median) }}{{ spaced }}（四分位範囲 {{ shown(g.q1) }}〜{{ shown(g.q3) }}）
  {% else %}{{ shown(g.mean) }}{{ spaced }}{% if g.sd is defined_number %}（標準偏差 {{ shown(g.sd) }}）{% endif %}{% endif %}
  {{ "であった。" if loop.last else "、" }}{% endfor %}
  {% if is_paired and r.kind != "yes_no" %}上昇は{{ r.changes.n_higher | counted("例") }}、低下は{{ r.changes.n_lower | counted("例") }}、不変は{{ r.changes.n_same | counted("例") }}であった。{% endif %}
  {{ differences }}{% endif %}
  {% for name, value in others %}{{ name }}は{{ value }}{{ "であった。" if loop.last else "、" }}{% endfor %}
  {{ overall }}
lesson:
  mean_difference: |
    {% if is_paired %}同じ対象を2回測っているので、{{ r.n }}個の変化量だけを調べればよい。その平均は{{ d | point }}{% if unit %} {{ unit }}{% endif %}である。
    {% else %}{{ a.name | group }}の平均値から{{ b.name | group }}の平均値を引くと、{{ d | point }}{% if unit %} {{ unit }}{% endif %}となる。{% endif %}
    {% if d.low is defined_number %}この値は標本を取り直すたびに変わる。その変動の大きさが**標準誤差**であり、
    {{ "変化量の標準偏差と例数" if is_paired else "各群の標準偏差と例数" }}から求められる。

    $$\mathrm{SE} = {% if is_paired %}\frac{ {{ r.changes.summary.sd }} }{\sqrt{ {{ r.n }} }}{% else %}\sqrt{\frac{ { {{ a.sd }} }^2}{ {{ a.n }} } + \frac{ { {{ b.sd }} }^2}{ {{ b.n }} }}{% endif %} = {{ d.se }}$$

    推定値の両側に標準誤差の{{ t }}倍（自由度{{ d.df | fixed(0 if is_paired else 1) }}の$t$分布による）をとると、{{ level }}信頼区間{{ d | bounds }}が得られる。
    推定値は0から標準誤差の{{ d.statistic | abs }}倍離れている。真の差が0のときにこれ以上離れる確率がp値である（{{ d.p }}）。{% endif %}
  shift: |
    {% if is_paired %}変化量を2つずつ（同じもの同士も含めて）平均すると、{{ r.n * (r.n + 1) // 2 }}個の値ができる。
    {% else %}{{ a.name | group }}の各値から{{ b.name | group }}の各値を引くと、{{ a.n * b.n }}個の差ができる。{% endif %}
    その中央値{{ c.shift | point }}{% if unit %} {{ unit }}{% endif %}が**Hodges–Lehmann推定値**である。平均値と異なり、少数の極端な値にはほとんど左右されない。
    中央値同士の差とは必ずしも一致しない。
  superiority: |
    順序尺度では段階の間隔が等しいとは限らないため、順序だけを用いる。{{ a.name | group }}と{{ b.name | group }}から1例ずつ選ぶ組合せは{{ a.n * b.n }}通りある。
    同じ段階を2分の1と数えると、{{ a.name | group }}のほうが高い組合せは{{ c.superiority | point }}を占める。
    これが**優越確率**であり、順位に基づく検定は、この値と50%との差が偶然で説明できるかを調べる。
  risk_difference: |
    {% if is_paired %}変化しなかった例は、変化の向きについて情報をもたない。新たに「{{ r.positive }}」となったのは{{ r.changes.n_higher | counted("例") }}、
    その逆は{{ r.changes.n_lower | counted("例") }}なので、割合の変化は次のとおりである。

    $$\frac{ {{ r.changes.n_higher }} - {{ r.changes.n_lower }} }{ {{ r.n }} } = {{ c.risk_difference | point }}%$$

    **McNemar検定**は、変化した例の数だけ硬貨を投げたとき、表と裏がこれ以上に偏る確率を求める（{{ c.p }}）。
    {% else %}**リスク**とはアウトカムが生じた割合であり、{{ a.name | group }}では{{ a.risk | point }}、{{ b.name | group }}では{{ b.risk | point }}である。
    両者の差が**リスク差**で、100例あたり何例多いかを表す。

    $$\frac{ {{ a.n_positive }} }{ {{ a.n }} } - \frac{ {{ b.n_positive }} }{ {{ b.n }} } = {{ c.risk_difference | point }}%$$

    両者の比が**リスク比**（{{ c.risk_ratio | point }}）である。**オッズ比**（{{ c.odds_ratio | point }}）は、{{ a.n_positive }}対{{ a.n - a.n_positive }}と
    {{ b.n_positive }}対{{ b.n - b.n_positive }}というオッズの比であり、アウトカムがまれならリスク比に近く、頻度が高いとリスク比よりも1から離れる。{% endif %}
  closing: |
    p値より先に信頼区間を読むとよい。信頼区間はデータと矛盾しない差の範囲を示すので、その差に臨床的な意味があるかを検討できる。
    p値が大きくても、差がないことの証明にはならない。
    {% if is_several %}比較を重ねるほど偶然の有意差が出やすくなる。これを補正するのが**Holm法**である。{% endif %}
    {% if is_paired %}変化は時間の経過や平均への回帰によっても生じるため、変化だけから原因は判断できない。
    {% else %}無作為に割り付けた群でなければ、この差は群間の他の違いによる可能性がある。{% endif %}
finding:
  skewed_mean:
    title: 少数例の歪んだ分布に平均値を用いている
    seen: |
      {% if is_paired %}変化量{% else %}{{ group.name | group }}の{{ outcome | label }}{% endif %}（{{ group.n | counted("例") }}）の歪度は{{ group.skewness | fixed(1) }}である。
    why: 平均値が少数の極端な値に左右され、信頼区間が真の値を含む確率も名目より低くなる。
    fix: "`summary: median`を加えてHodges–Lehmann推定値を主とするか、`variables`の`formula`で対数に変換して比較する。"
  tiny_groups:
    title: 例数がごく少ない
    seen: |
      {% if is_paired %}解析対象は{{ n | counted("例") }}のみである。
      {% else %}{{ names | map('group') | listed }}は{{ fewest | counted("例") }}に満たない。{% endif %}
    why: この例数では分布のばらつきや形がほとんど分からず、よほど大きな差でなければ検出できない。
    fix: "{% if not is_paired %}`variables`の`levels`で群を併合するか、{% endif %}例数を増やす。あるいは検定を行わず、値のみを報告する。"
  no_spread:
    title: 値にばらつきがない
    seen: |
      {% if is_paired %}変化量がすべて同じである。
      {% else %}{{ names | map('group') | listed }}では、{{ outcome | label }}の値がすべて同じである。{% endif %}
    why: 測定限界、研究計画で定めた値、入力の誤りなどが考えられる。t分布に基づく信頼区間は、この平均値に誤差がないものとして計算されるか、算出できない。
    fix: "データを確認する。とりうる値が数種類に限られる場合は`ordered: true`を加える。"
  empty_groups:
    title: 解析できるデータのない群がある
    seen: "{{ names | map('group') | listed }}は、欠測のため全例が除外された。"
    why: 比較は残りの群のみを対象とし、{{ reference | group }}を基準としている。
    fix: データを確認するか、対象とする群を`where:`で指定する。
