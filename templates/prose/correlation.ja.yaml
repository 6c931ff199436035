# 変数間の相関。
title: "{% if several %}変数間の相関{% else %}{{ columns[0] }}と{{ columns[1] }}の相関{% endif %}"
pair: "{{ pair.first | label }}と{{ pair.second | label }}"
name: {pearson: Pearsonの相関係数, spearman: Spearmanの順位相関係数}
compared: '{{ words.text("pair", pair=pair) }}（{{ "r" if method == "pearson" else "ρ" }}）'
panel: '{{ "r" if method == "pearson" else "ρ" }} = {{ value }}'
lead: |
  {% if several %}{{ r.pairs | length }}組中、相関が最も強かったのは{% endif %}{{ words.text("pair", pair=top) }}（{{ top.n | counted("例") }}）{{ "で、" if several else "の" }}
  {{ words.text("name." ~ method) }}は**{{ leading }}**であった。
  {% if not leading.low is defined_number %}妥当な信頼区間は得られなかった。
  {% elif not leading.excludes(0) %}信頼区間は0を含み、相関の向きは明らかでなかった。
  {% else %}両者の間に{{ "正" if rises else "負" }}の相関を認めた。{% endif %}
  {% if several and leading.low is defined_number %}この信頼区間は、最も強い組を選んだことによる影響を考慮していない。{% endif %}
results: |
  {% if several %}{% if columns[6:] %}{{ columns | length }}変数間{% else %}{{ columns | listed }}{% endif %}の相関を{{ ref("matrix") }}に示す。{% endif %}
  {% for pair in worded %}{% set value = pair.coefficient(method) %}
  {% if r.pairs[3:] %}相関が最も強かったのは{{ words.text("pair", pair=pair) }}で、{% else %}{{ words.text("pair", pair=pair) }}の{% endif %}
  {{ words.text("name." ~ method) }}は{{ value | point }}
  （{% if value.low is defined_number %}{{ words.text("interval.labelled", value=value) }}、{{ value.p }}、{% endif %}{{ pair.n | counted("例") }}）であった。
  {% endfor %}
key:
  pearson: "Pearsonのr{% if several %}（最も強い組）{% endif %}"
  spearman: "Spearmanのρ{% if several %}（最も強い組）{% endif %}"
  n: 解析対象（{{ noun("例") }}）
column:
  variable: 変数
  pair: 変数の組
  pearson: Pearsonのr（{{ level }}信頼区間）
  spearman: Spearmanのρ（{{ level }}信頼区間）
section:
  pairs: すべての組の信頼区間とp値
table:
  matrix:
    caption: 相関行列（{{ words.text("name." ~ method) }}）。
    note: 列の番号は行の番号に対応する。組ごとに、両方の値がある対象を用いた。対象の数と信頼区間は{{ ref("coefficients") }}に示す。
  coefficients:
    caption: 相関係数と{{ level }}信頼区間。
    note: |
      {% if "jackknife" in bases %}†標準的な式の想定よりばらつきが大きいため、信頼区間とp値はジャックナイフ法で求めた。{% endif %}
      {% if "skewed" in bases %}値または同順位を含む順位の分布の歪みが、対象の数に比べて大きい場合は、信頼区間とp値を示さない。{% endif %}
      {% if "few" in bases %}信頼区間とp値は、rでは{{ 4 | counted("例") }}以上、ρでは{{ fewest_ranks | counted("例") }}以上の場合に示す。{% endif %}
      {% if "perfect" in bases %}係数がちょうど1または−1の場合は、信頼区間とp値を示さない。{% endif %}
      {% if has_undefined %}{{ 3 | counted("例") }}未満の組と、一方の値が一定の組では、係数を算出できない。{% endif %}
      {% if limited %}{{ limited | listed }}には測定限界外の値があり、順位のみを用いたため、rは示さない。{% endif %}
      {% if several %}p値の多重性は調整していない。{% endif %}
figure:
  scatter:
    caption: |
      {% if is_cut %}相関の強い{{ drawn | length }}組{% elif several %}各組{% else %}{{ words.text("pair", pair=top) }}{% endif %}の関係。
      数値は{{ words.text("name." ~ method) }}（括弧内は{{ level }}信頼区間）である。
      {% if not words.points %}四角は横軸の値が近い対象の平均、縦線はその上下1標準偏差を表す。平均の並びは、個々の値よりも相関が強く見える。
      {% elif is_thinned %}点は間引いて示すが、他から離れた点は残した。係数の算出にはすべてのデータを用いた。
      {% else %}1つの点が{{ 1 | counted("例") }}を表し、同じ値の点は重なっている。{% endif %}
      {% if limited %}測定限界外の値は、限界値の位置に示す。{% endif %}
    alt: |
      {% for pair in drawn %}{{ words.text("pair", pair=pair) }}の散布図。{{ words.text("name." ~ method) }}は{{ pair.coefficient(method) | point }}。{% endfor %}
assumptions: |
  Pearsonの相関係数は、直線的な関係の強さを表す。その標準的な信頼区間は二変量正規分布を仮定しており、
  分布の歪みや外れ値があると、標本が大きくても狭くなりすぎることがある。Spearmanの順位相関係数は、値の順序のみを用いる。
  いずれも、各観測が互いに独立であることを前提とする。
  {% if scales %}{{ scales | listed }}は順序尺度として扱った。カテゴリに順序がなければ、その係数に意味はない。{% endif %}
methods: |
  {% if columns[6:] %}{{ columns | length }}変数間{% elif several %}{{ columns | listed }}の間{% else %}{{ columns[0] }}と{{ columns[1] }}{% endif %}の相関は、Pearsonの積率相関係数とSpearmanの順位相関係数で評価した。
  相関係数は両方の値が得られた対象で算出し、同順位には平均順位を与えた。
  {% if method == "spearman" and not is_chosen %}{% if scales %}順序尺度の変数{% elif limited %}測定限界外の値{% else %}分布の歪んだ変数{% endif %}を含むため、Spearmanの順位相関係数を主な指標とした。{% endif %}
  {% if scales %}{{ scales | listed }}は、カテゴリの順に得点化した。{% endif %}
  {% if limited %}測定限界外の値は限界の外側に順位付け、{{ limited | listed }}についてはPearsonの相関係数を算出しなかった。{% endif %}
  {% if "standard" in bases or "jackknife" in bases %}相関係数の{{ level }}信頼区間はFisherのz変換により求め、Spearmanの順位相関係数にはBonettとWrightの標準誤差{{ cite("bonett2000") }}を用いた。
  相関係数のp値（両側）はt分布に基づいて求め{% if several %}、多重性の調整は行わなかっ{% endif %}た。{% endif %}
  {% if "jackknife" in bases %}ジャックナイフ法によるzの標準誤差が標準的な値の（1 + 1.5/√n）倍と1.1倍のいずれも超える場合は、これを信頼区間と検定に用いた。{% endif %}
  {% if "skewed" in bases or "few" in bases %}{% if "skewed" in bases %}分布の歪みに対して{% endif %}標本が小さい場合は、信頼区間とp値を示さなかった。{% endif %}
lesson: |
  相関係数は−1から1までの値をとる。2つの変数がともに増える傾向があれば正、一方が増えると他方が減る傾向があれば負、どちらでもなければ0に近い。
  U字型の関係でも0になりうるため、まず図を確かめる。

  {% if top.pearson.estimate is defined_number %}
  **Pearsonの相関係数**では、まず各値を、平均から標準偏差の何倍離れているかを表す得点$z$に直す。
  2つの得点の積は、両方が平均の同じ側にあれば正になる。この積を平均したものが相関係数である。

  $$r = \frac{\sum z_x z_y}{n - 1} = \frac{ {{ (top.pearson.estimate * (top.n - 1)) | digits(4) }} }{ {{ top.n - 1 }} } = {{ top.pearson | point }}$$

  これを2乗すると、このデータでは{{ top.second | label }}の分散の{{ explained | percent }}が、{{ top.first | label }}との直線関係で説明されることがわかる。
  {% endif %}

  **Spearmanの順位相関係数**は、値を小さい順に1位から{{ top.n }}位までの順位に置き換えて求めたPearsonの相関係数である。
  {{ words.text("pair", pair=top) }}では{{ top.spearman | point }}となる。極端な値も最上位か最下位として扱われるだけであり、対数をとっても結果は変わらない。

  {% if leading.low is defined_number %}
  標本が変われば係数も変わる。この{{ top.n | counted("例") }}のデータと矛盾しない{{ words.text("name." ~ method) }}の範囲は、{{ leading | low }}から{{ leading | high }}までである。
  p値は0がデータと矛盾するかどうかを示すだけで、相関の強さは表さない。
  {% endif %}

  相関は因果関係を意味しない。第三の変数が両方に影響していることもある。また、2つの測定値の一致も意味しない。
  一方が常に他方の2倍であっても、相関係数は1になる。
