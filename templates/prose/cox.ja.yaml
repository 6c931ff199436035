# `r`は結果、`event`はイベントの名前、`first`は単独で解釈できる最初の比。
title: '{{ event }}までの期間に関する{{ "Fine–Gray" if spec.is_fine_gray else "Cox" }}回帰分析'
ratio_name: '{{ "部分分布" if spec.is_fine_gray else "原因別" if spec.competing }}ハザード比'
event: "{% if is_named %}{{ label | event }}{% else %}{{ outcome | label }}{% endif %}"
lead: |
  {% if headline %}{{ headline }}
  {% elif infinite and test.p is not defined_number %}{% if first and not performs %}{{ words.text("effect", contrast=first, several=variables[1:]) }}{% endif %}
  {% elif not performs %}{{ association }}
  {% elif unclear %}{{ words.text("predictors") }}と{{ event }}との間に明らかな関連は認めなかった（{{ test.p }}）。
  {% elif test.p is not defined_number %}データが少ないため、モデル全体の検定は行わなかった。{% endif %}
  {{ infinite }}{{ proportion }}
key:
  ratio: "{{ ratio_name }}：{{ first.label }}"
  events: イベント数
  concordance: 見かけのC統計量
among: "{% if errors == 'cluster' %}患者{{ r.n_patients }}人{% else %}解析対象{{ r.n | counted('例') }}{% endif %}"
infinite: |
  {{ names | listed }}の{{ ratio_name }}は{{ "一部またはすべての補完データで" if pooled }}0または無限大に発散したため、推定値を得られなかった。
  {% if others %}その他の推定値は、発散に伴って収束する極限値である。{% endif %}
reading: |
  {% if spec.is_fine_gray %}部分分布ハザード比が1より大きければ、{{ event }}の累積発生率が高いことを意味する。リスクの比ではない。
  {% elif spec.competing %}原因別ハザード比は、いずれのイベントも起きていない対象における{{ event }}の発生率の比である。
  {{ event }}のリスクは、競合イベントの発生率にも左右される。
  {% else %}ハザード比は、その時点でリスク集合に含まれる対象における{{ event }}の発生率の比であり、リスクの比ではない。{% endif %}
  {{ infinite }}
section:
  proportional-hazards: 比例ハザード性
  concordance: C統計量
proportion: |
  {% if verdict == "infinite" %}有限の推定値をもたない係数があるため、比例ハザード性は評価しなかった。
  {% elif verdict == "untested" %}データが少ないため、モデル全体の比例ハザード性は検定しなかった。
  {% elif verdict == "undoubted" %}比例ハザード性からの明らかな逸脱は認めなかった（全体の検定で{{ p }}）。
  {% elif named %}{% for name, own in named %}{{ name }}（{{ own }}）{{ "、" if not loop.last }}{% endfor %}では{{ ratio_name }}の経時的な変化が示唆され、
  その推定値は追跡期間を通じた平均と解釈される。
  {% else %}特定の項には絞れないものの、比例ハザード性からの逸脱が示唆された（全体の検定で{{ p }}）。{% endif %}
checked: このモデルは、{{ ratio_name }}が追跡期間を通じて一定であると仮定している。{{ sentence }}
all_terms: すべての項
concordance: |
  {% if c.estimate is defined_number %}見かけのC統計量は{{ c }}{% if r.base_concordance is not none %}であり、基本モデルでは{{ r.base_concordance }}{% endif %}であった。
  {% else %}イベントの前後を比較できるペアがないため、C統計量は求められなかった。{% endif %}
ranking: |
  {{ sentence }}C統計量は、{{ "同じ層の中で" if spec.strata }}比較可能なペアのうち、先にイベントが起きた側の予測ハザードが高かった割合であり、0.5は偶然と同程度を意味する。
  {% if spec.competing %}ここでは競合イベントを打ち切りとして扱うため、いずれのイベントも起きていない対象における{{ event }}の発生順序の判別能を表し、リスクの順位づけの良さを表すものではない。{% endif %}
  モデルの開発に用いたデータで評価しているため、過大になりやすい。
  {% if r.base_concordance is not none %}このため、基本モデルとの差は検定していない。{% endif %}
  {% if r.shown_concordance.low is not defined_number %}信頼区間は、イベントが{{ fewest.events }}件以上、患者が{{ fewest.patients }}人以上（複数の観測値をもつ患者がいれば{{ fewest.repeated }}人以上）で、順序の一致しないペアがある場合に限って示す。{% endif %}
  {{ methods }}
column:
  risk: "{{ spec.horizon | exact | amount(spec.time) }}までのリスク（{{ level }}信頼区間）"
  trend_df: 自由度
axis:
  log_ratio: 対数ハザード比
  multiple: 推定された効果に対する倍率
table:
  predictions:
    caption: "{{ event }}の予測リスク。"
    note: "{{ outside }}"
  proportion:
    caption: 比例ハザード性の検定。
    note: |
      p値が小さければ、その項の効果が時間とともに増減することが示唆される。p値が大きくても、効果が一定であるとは言えない。
      {% if withheld %}係数1個あたりのイベント数または患者数が{{ fewest }}に満たない場合、イベントが{{ fewest }}件未満の水準がある場合、および経時的な傾向を評価できない場合は、検定を示していない。{% endif %}
figure:
  schoenfeld:
    caption: |
      各項の効果の経時変化。尺度化Schoenfeld残差の平滑化曲線と、各時点の近似的な{{ level }}信頼区間を示す。
      比例ハザード性が成り立てば、曲線は破線（モデルの推定値）の近くにとどまる。
      {% if thinned %}点はイベントの一部を抽出したものである。{% elif dots %}点は個々のイベントを表す。{% endif %}
      {% if joint %}複数の係数をもつ項は、推定された効果に対する倍率で示す。{% endif %}
      {% if is_cut %}図にない項は表に示す。{% endif %}
    alt: "{{ names | listed }}について、平滑化したSchoenfeld残差を時間に対して示した図。"
methods:
  cox: |
    {% if r.n_dropped and not spec.impute %}欠測のない{{ subject("データ") }}を対象に、{% endif %}{{ words.text("all_predictors") }}を説明変数とする
    {{ "Fine–Grayの比例部分分布ハザードモデル" if spec.is_fine_gray else "Cox比例ハザードモデル" }}{{ cite("fine1999" if spec.is_fine_gray else "cox1972") }}により、{{ event }}の{{ ratio_name }}を推定した。
    同時点のイベントは{{ spec.tie_method | capitalize }}法{{ cite("efron1977" if spec.tie_method == "efron" else "breslow1974") }}で処理した。
    {% if spec.strata %}ベースラインハザードは{{ spec.strata | map("label") | list | listed }}で層別した。{% endif %}
    {% if spec.entry %}リスク期間は{{ spec.entry | label }}から{{ spec.time | label }}までとし{% if errors == "cluster" %}、
    説明変数には観測区間ごとの値を用いて追跡中の変化を許容し{% endif %}た。{% endif %}
    {% if spec.is_fine_gray %}競合イベント発生例は、打ち切られない確率のKaplan–Meier推定値で重み付けしてリスク集合に残した。
    {% elif spec.competing %}競合イベントは打ち切りとして扱った。{% endif %}
    {{ terms }}{{ independence }}
    {% if errors == "hc0" %}標準誤差にはFine–Grayのサンドイッチ推定量を用いた。{% endif %}
    {% if not pooled %}{{ level }}信頼区間と両側p値はWald法で求めた。{% if r.has_ratio_test %}モデル全体の検定には尤度比検定を用いた。{% endif %}{% endif %}{{ small_sample }}
    {% if r.events_df %}イベントが少ないと頑健標準誤差は不安定になるため、検定と区間推定には、イベントのあった患者数から係数の数を引いた{{ r.events_df }}を自由度の上限とする$t$分布および$F$分布を用いた。{% endif %}
    {% if checked %}比例ハザード性は、尺度化Schoenfeld残差と、Kaplan–Meier変換した時間に対する{{ "頑健スコア検定" if checked.is_robust else "Grambsch–Therneauのスコア検定" }}{{ cite("grambsch1994") }}で評価し
    {% if pooled %}、各補完データの検定は$D_2$法{{ cite("li1991b") }}で統合し{% endif %}た。
    {% else %}部分尤度が単調であることを、線形計画法によりデータから確認した。{% endif %}
    {{ discrimination }}
  concordance: |
    判別能はHarrellのC統計量{{ cite("harrell1996") }}で評価し、標準誤差はジャックナイフ法で求め{{ "、Rubinのルールで統合し" if pooled }}た。
paper: |
  {{ words.text("predictors") }}を説明変数とする{{ "Fine–Gray" if spec.is_fine_gray else "Cox" }}回帰分析の対象は{{ words.text("excluded", n_dropped=r.n_dropped, imputing=spec.impute) }}
  {% if errors == "cluster" %}患者{{ r.n_patients }}人の{% endif %}{{ r.n | counted("例") }}で、うち{{ r.n_events | counted("例") }}に{{ event }}を
  {% if spec.competing %}、{{ r.n_competing | counted("例") }}に競合イベントを{% endif %}認めた。{{ ratios }}{{ infinite }}{{ proportion }}{{ concordance }}
lesson: |
  **ハザード**とは、その時点でリスク集合に含まれる人にイベントが起こる率である。このモデルでは、{{ "層ごとに" if spec.strata else "全員に" }}共通で形の自由な
  ベースラインハザード$h_0(t)$に、説明変数で決まる倍率を掛ける。

  $$h(t) = h_0(t)\, e^{b_1 x_1 + b_2 x_2 + \cdots}$$

  イベントが起こるたびに、リスク集合の中でほかならぬその人に起こる確率を考える。この確率からはベースラインハザードが約分されて消えるので、
  その積が最大になるように係数を決めればよい。打ち切り例も、追跡されていた間はリスク集合に含まれる。
  {% if spec.is_fine_gray %}Fine–Grayモデルでは、競合イベントが起きた者もリスク集合に残す。{% endif %}

  {% if first %}本データの{{ ratio_name }}$e^b$は、{{ first.feature.column | label }}{{ "の" if first.groups }}{{ step }}{{ example }}である。
  この点だけが異なる2人の一方にいまイベントが起きたとすると、それが{{ "基準でない群の" if first.groups else "値の大きい" }}人である確率は次のとおりである。

  $$\frac{ {{ example }} }{ 1 + {{ example }} } = {{ chance }}$${% endif %}
finding:
  few_events:
    title: '{{ "パラメータあたりのイベント数が少ない" if below_rule else "予測モデルの開発には標本が小さい" }}'
    seen: |
      {% if below_rule %}パラメータ{{ parameters }}個に対してイベントは{{ events }}件であり、1個あたり{{ advised }}件に満たない。{% endif %}
      {% if has_risks %}{{ words.text("size_needed", **size) }}{% endif %}
    why: |
      {% if not below_rule and size.deciding == "overall_risk" %}このような場合、予測リスクの平均すら精度よく推定できない。
      {% else %}このような場合、ハザード比は1から離れる方向に偏りやすく、見かけのC統計量も過大になる。{% endif %}
    fix: |
      {% if reducible %}アウトカムとの関連ではなく事前の知識に基づいて、`predictors:`の項を減らす。{% else %}症例を増やすか、追跡期間を延ばす。{% endif %}
  infinite_coefficient:
    title: 係数が無限大に発散する
    seen: "{{ names | list | listed }}には有限の推定値が存在しない。"
    why: イベントのない群がある場合などには、ハザード比が0または無限大に近づくほど尤度が増え続ける。数値を示しても、計算を止めた位置を表すにすぎない。
    fix: 代わりに群ごとのイベント数を報告する。イベントのない水準は、`variables:`で近い水準と併合する。
  non_proportional_hazards:
    title: 比例ハザード性が成り立たない可能性がある
    seen: |
      {% if terms %}{% for term in terms %}{{ term | map("label") | join(" × ") }}{{ "、" if not loop.last }}{% endfor %}の効果に経時的な変化が示唆される。
      {% else %}比例ハザード性の全体の検定で{{ p }}であった。{% endif %}
    why: この場合、単一のハザード比は追跡期間の長さに依存する平均となり、早期または晩期の効果を見落とすおそれがある。
    fix: |
      残差の図で変化の大きさを確認する。{% if can_stratify %}調整のためだけのカテゴリ変数は`strata:`に移す。{% endif %}
      関心のある曝露については、`type: survival`で特定の時点における群間比較を行う。
