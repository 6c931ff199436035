# 生存曲線と累積発生率。
title: |
  {% if is_death %}生存期間{% else %}{{ words.text("the_event") }}{{ "の累積発生率" if competes else "までの期間" }}{% endif %}{% if spec.by %}（{{ words.text("grouping", column=spec.by, names=named.values() | list) }}による比較）{% endif %}
the_event: '{% if is_death %}死亡{% elif " = " in event_name %}イベント（{{ event_name }}）{% else %}{{ event_name }}{% endif %}'
measure: '{{ "累積発生率" if competes else "生存率" if is_death else "無イベント率" }}'
median_time: '{% if is_death %}生存期間中央値{% else %}{{ words.text("the_event") }}までの期間の中央値{% endif %}'
mean_time: '境界内平均{{ "生存" if is_death else "無イベント" }}期間'
probability: '{% if is_death %}生存率{% else %}{% if competes %}{{ words.text("the_event") }}の累積発生率{% else %}無イベント率（イベント：{{ event_name }}）{% endif %}{% endif %}'
moment: '{% if column | unit %}{{ time | amount(column) }}時点{% else %}時点{{ time }}{% endif %}'
nearest: '{% if r.times_rounded_to %}{{ r.times_rounded_to | amount(spec.time) }}刻みの概数{% endif %}'
not_reached: 未到達
everyone: 全体
reference: 基準
bounds: "{{ level }}信頼区間 {{ bounds }}"
among: '{{ r.n | counted("例") }}中'
event: '{{ (event_name or spec.outcome | label) | event }}'
test_name: '{{ "Gray検定" if competes else "ログランク検定" }}'
readings: |
  {% for group in r.groups %}{% if several %}{{ named[group.name] }}で{% endif %}{{ group.at[place].value }}{{ "、" if not loop.last }}{% endfor %}
medians: |
  {% for group in r.groups %}{% if several %}{{ named[group.name] }}で{% endif %}{{ medians[group.name] }}{{ "、" if not loop.last }}{% endfor %}
rounded: |
  {% if r.times_rounded_to %}中央値は{{ r.times_rounded_to | amount(spec.time) }}刻みに丸め{% if not competes %}、信頼限界は区間が広がる向きに丸め{% endif %}た。{% endif %}
untested: |
  {% if several and not test %}Gray検定は遅延登録に対応しないため、群間の検定は行わなかった。
  {% elif test and not test.is_dependable %}対象数またはイベント数が少ない群があるため、{{ words.text("test_name") }}のp値は算出しなかった。{% endif %}
lead: |
  {% if is_worded and leads_with == "reading" %}{{ moments[known[0]] }}の{{ words.text("probability") }}は、{{ words.text("readings", place=known[0]) }}であった。
  {% elif is_worded and leads_with == "median" %}{{ words.text("median_time") }}は、{{ words.text("medians") }}であった。{{ words.text("rounded") }}
  {% else %}{% if several %}{{ r.groups | length }}群の計{% endif %}{{ r.n | counted("例") }}中**{{ r.n_events | counted("例") }}**{% if is_death %}が死亡した{% else %}に{{ words.text("the_event") }}を認めた{% endif %}。
  {% if not competes and not has_median %}{{ words.text("median_time") }}は未到達であった。{% endif %}{% endif %}
  {% if test and test.is_dependable %}{{ words.text("test_name") }}による群間比較では**{{ test.p }}**であった。{% endif %}
  {{ words.text("untested") }}
results: |
  {% if r.median_follow_up is defined_number %}追跡期間中央値は{{ follow_up }}で、{% else %}追跡期間中、{% endif %}{{ r.n | counted("例") }}中{{ r.n_events | counted("例") }}
  {% if is_death %}が死亡した{% else %}に{{ words.text("the_event") }}{% if competes %}、{{ r.n_competing | counted("例") }}に競合イベント{% endif %}を認めた{% endif %}（{{ ref("curves") }}）。
  {% if is_worded %}{% if has_median %}{{ words.text("median_time") }}は、{{ words.text("medians") }}であった。{% elif not competes %}{{ words.text("median_time") }}は未到達であった。{% endif %}
  {% for place in known[:3] %}{{ moments[place] }}{% if loop.first %}の{{ words.text("measure") }}は{% else %}では{% endif %}、{{ words.text("readings", place=place) }}であった。{% endfor %}
  {% else %}{{ words.text("grouping", column=spec.by, names=named.values() | list) }}で層別した結果を{{ ref("groups") }}に示す。{% endif %}
  {% if test and test.is_dependable %}{{ words.text("grouping", column=spec.by, names=named.values() | list) }}による群間比較では{{ test.p }}であった（{{ words.text("test_name") }}、χ² = {{ test.statistic | fixed(2) }}、自由度{{ test.df }}{% if test.p_permutation is defined_number %}、並べ替え検定を併用{% endif %}）。{% endif %}
  {{ words.text("untested") }}
  {% if limit and not several and r.groups[0].restricted_mean.estimate is defined_number %}{{ limit }}までの{{ words.text("mean_time") }}は{{ r.groups[0].restricted_mean | amount(spec.time) }}であった。{% endif %}
  {% for each in r.comparisons if is_worded and each.restricted_mean_difference.estimate is defined_number %}{{ limit }}までの{{ words.text("mean_time") }}の差
  （{{ named[each.name] }}−{{ named[each.reference] }}）は{{ each.restricted_mean_difference | amount(spec.time) }}であった。{% endfor %}
  {{ words.text("rounded") }}
methods: |
  {% if competes %}{{ words.text("probability") }}は、「{{ r.competing }}」を競合イベントとしてAalen–Johansen法{{ cite("aalen1978") }}で推定した。
  累積発生率の{{ level }}信頼区間は、デルタ法による分散と二重対数変換を用いて算出した。
  {% else %}{{ words.text("probability") }}はKaplan–Meier法{{ cite("kaplan1958") }}で推定した。
  各時点の{{ level }}信頼区間はGreenwoodの式と二重対数変換により{% if has_median %}、中央値の信頼区間はBrookmeyer–Crowley法{{ cite("brookmeyer1982") }}により{% endif %}算出した。{% endif %}
  {% if spec.entry %}遅延登録（左側切断）を考慮し、各対象は{{ spec.entry | label }}より後にのみリスク集合に含めた。{% endif %}
  {% if test and test.is_dependable %}{{ words.text("grouping", column=spec.by, names=named.values() | list) }}による群間比較には{{ words.text("test_name") }}{{ cite("gray1988" if competes else "peto1972") }}を用いた。{% endif %}
  {% if test and test.p_permutation is defined_number %}対象数またはイベント数の少ない群があったため、χ²近似とログランクスコアの並べ替え検定（{{ permutations }}回）のp値のうち大きいほうを採用した。{% endif %}
  {% if limit %}{{ words.text("mean_time") }}（RMST）{{ cite("royston2013b") }}は{{ limit }}までのKaplan–Meier曲線下面積とし、信頼区間は正規近似で算出した。{% endif %}
  {% if r.median_follow_up is defined_number %}追跡期間中央値は逆Kaplan–Meier法{{ cite("schemper1996") }}で推定した。{% endif %}
assumptions: |
  各{{ subject("症例") }}は互いに独立で、打ち切られた対象の予後は観察を続けた対象と変わらないと仮定している。
  {% if several %}群は追跡開始時に決まっている必要がある。治療への反応など後から決まる群は、それまでイベントがなかった分だけ有利に見える。
  群間比較は他の変数で調整していない。{% endif %}
  {% if spec.entry %}遅延登録があるため、各曲線は、その群の最初の登録時点までイベントがなかったことを条件とする推定値である。{% endif %}
key:
  reading: '{{ moments[known[0]] }}の{{ words.text("measure") }}{% if several %}（{{ group.name }}）{% endif %}'
  median: '{{ "生存" if is_death else "無イベント" }}期間中央値{% if several %}（{{ group.name }}）{% endif %}'
  test: '{{ words.text("test_name") }}のp値'
  events: イベント数
  follow_up: 追跡期間中央値
column:
  group: '{{ spec.by | label if spec.by else "群" }}'
  events: イベント
  competing: 競合イベント
  censored: 打ち切り
  median: '中央値{% if spec.time | unit %}、{{ spec.time | unit }}{% endif %}（{{ level }}信頼区間）'
  time: "{{ spec.time | with_unit }}"
  at_risk: at risk数
  reading: '{{ words.text("measure") }}（{{ level }}信頼区間）'
  competing_reading: 競合イベント（{{ level }}信頼区間）
  mean: '境界内平均{% if spec.time | unit %}、{{ spec.time | unit }}{% endif %}（{{ level }}信頼区間）'
  difference: 差（{{ level }}信頼区間）
  order: 順番
  working: 計算
  so_far: '{{ words.text("measure") }}'
table:
  groups:
    caption: '{{ "追跡終了時の転帰" if competes else "死亡数と生存期間中央値" if is_death else "イベント数と無イベント期間中央値" }}。'
    note: |
      イベントは{{ words.text("event") }}とした。
      {% if not competes %}未到達は、曲線またはその信頼限界が50%まで下がらなかったことを示す。{{ words.text("rounded") }}{% endif %}
      {{ words.text("untested") }}
  readings:
    caption: '各時点の{{ words.text("measure") }}。'
    note: |
      {% if has_unknown %}その群の最終追跡時点より後は推定できない。{% endif %}
      {% if has_extreme %}0%や100%の推定値にも不確かさはあるが、二重対数変換による信頼区間は求められない。{% endif %}
  restricted:
    caption: '{{ limit }}までの{{ words.text("mean_time") }}。'
    note: |
      この期間のうち、イベントなく過ごした時間の平均である。
      {% if spec.entry %}各群の最初の登録より前の期間は、イベントなしとして数える。{% endif %}
      {% if has_short %}追跡がそれより早く終わった群では示さない。{% endif %}
      {% if has_hidden %}少数のイベントの発生時点が逆算できる場合は示さない。{% endif %}
      {% if has_few %}信頼区間は、期間内のイベントが各群で{{ fewest_for_mean }}件以上の場合に示す。{% endif %}
      {% if r.comparisons[1:] %}p値の多重性は調整していない。{% endif %}
  steps:
    caption: 曲線の最初の数段の計算{% if several %}（全群を合わせたもの）{% endif %}。
figure:
  curves:
    caption: |
      {% if spec.by %}{{ words.text("grouping", column=spec.by, names=named.values() | list) }}で層別した{% endif %}{{ "累積発生率" if competes else "Kaplan–Meier曲線" }}。
      イベントは{{ words.text("event") }}{% if competes %}、競合イベントは「{{ r.competing }}」{% endif %}とした。
      {% if has_bands %}網掛けは各時点の{{ level }}信頼区間を示す。{% else %}曲線を見分けやすくするため、信頼区間は省いた。{% endif %}
      {% if r.times_rounded_to %}個人の時間が読み取れないよう、推定値は{{ r.times_rounded_to | amount(spec.time) }}ごとにのみ描き、打ち切りの印は省いた。
      {% else %}{% if n_marked %}短い縦線は打ち切りを示す。{% endif %}{% if has_unmarked %}打ち切りが多く見分けられない曲線では、その印を省いた。{% endif %}{% endif %}
      {% if test and test.is_dependable %}{{ words.text("test_name") }}、{{ test.p }}。{% endif %}
    alt: |
      {{ spec.time | label }}に対する{{ words.text("measure") }}の階段状の曲線。下にat risk数を示す。
      {% for group in r.groups %}{% if several %}{{ named[group.name] }}では{% endif %}{{ group.n | counted("例") }}中{{ group.n_events | counted("例") }}にイベントが発生した。{% endfor %}
lesson:
  censoring: |
    イベントを観察しないまま追跡が終わることを**打ち切り**という。分かるのは、その時点までイベントがなかったことだけである。
    それも情報なので、打ち切られた人は追跡されていた間は**リスク集合**に数え、その後は除く。
  steps: |
    曲線が動くのはイベントが起きた時点だけである。その最初の時点では、リスク集合{{ first.at_risk | counted("例") }}中{{ first.events | counted("例") }}にイベントが起きた。
    {% if competes %}イベントが起こりうるのは、どのイベントもまだ起きていない人に限られる。そこで、直前までどのイベントもない確率$S$に、
    リスク集合$n$のうちイベントが起きた割合$d/n$を掛けて足していく。

    $$F_{\text{後}} = F_{\text{前}} + S_{\text{前}} \times \frac{d}{n}$$
    {% else %}ある時点の後も無イベントであるには、その直前までイベントがなく、その時点でも起こらないことが必要である。そこで、直前の無イベント率に、
    リスク集合$n$からイベント数$d$を除いた割合を掛けていく。

    $$S_{\text{後}} = S_{\text{前}} \times \frac{n - d}{n}$$
    {% endif %}

    このデータの最初のイベントについて計算したものが{{ ref("steps") }}である。打ち切りでは段差は生じないが、リスク集合が減るため、その後のイベント1件の重みが増す。
  shortcuts: |
    {{ when }}までに、全{{ s.n | counted("例") }}のうち{{ s.n_events | counted("例") }}にイベントが起き、{{ s.n_censored | counted("例") }}はそれより前に打ち切られた。
    曲線から求めたこの時点までの発生率は**{{ s.right }}**である。安易な計算では次のようになる。

    - **打ち切り例を除く**と{{ s.n_events }}/{{ s.n - s.n_censored }} = {{ s.dropping }}となる。イベントなく観察された期間を捨てるため、過大評価になる。
    - **打ち切り例をイベントなしと数える**と{{ s.n_events }}/{{ s.n }} = {{ s.ignoring }}となる。最終観察の後に起きたイベントを見落とすため、過小評価になる。
    {% if r.n_competing %}
    - **競合イベントを打ち切りとして扱い**、1からKaplan–Meier推定値を引くと{{ s.censoring_competing }}となる。競合イベントの後にもイベントが起こりうるとみなすため、過大評価になる。
    {% endif %}
finding:
  few_events:
    title: イベントが少ない
    seen: |
      イベントは{% for group in groups %}{% if several %}「{{ group.name }}」で{% endif %}{{ group.n_events }}件{{ "、" if not loop.last }}{% endfor %}である。
    why: 曲線の精度はイベント数で決まる。これほど少ないと、よほど大きな差でなければ検出できない。
    fix: "推定値にはイベント数と信頼区間を添える。{% if several %}小さい群は`variables`の`levels`で併合できる。{% endif %}"
  few_at_risk:
    title: 指定した時点のリスク集合が小さい
    seen: |
      {{ words.text("moment", time=reading.time, column=time) }}のリスク集合は{% if several %}「{{ name }}」で{% endif %}{{ reading.n_at_risk | counted("例") }}である。
    why: イベント1件で曲線が大きく動く。最終追跡時点より後は推定そのものができない。
    fix: "`at`には、{% if several %}どの群でも{% endif %}リスク集合が{{ fewest }}以上ある時点を指定する。"
  short_follow_up:
    title: 追跡が境界時間に達していない
    seen: |
      {% if several %}{% for name in names %}「{{ name }}」{% endfor %}では、{% endif %}{{ words.text("moment", time=limit, column=time) }}まで追跡された対象がいない。
    why: 期間の一部で曲線が不明なため、生存曲線の下の面積は求められない。
    fix: "`restricted_to`には、{% if several %}どの群でも{% endif %}追跡が及んでいる時点を指定する。"
  few_at_start:
    title: リスク集合が小さい初期にイベントがある
    seen: |
      遅延登録のため、{% if several %}「{{ group.name }}」では{% endif %}リスク集合が{{ group.fewest_early | counted("例") }}しかない時点でイベントが起きている。
    why: その後どれだけ登録が増えても、この大きな段差が以後の曲線全体に影響する。
    fix: "曲線の起点を遅らせる。その時点までに追跡が終わる例を`exclude`で除き、`formula`で`entry`をその時点まで引き上げる。"
  crossing_curves:
    title: 曲線が交差している
    seen: 「{{ names[0] }}」の経過は「{{ names[1] }}」より初期には良好で、後期には不良である。どちらの差も偶然では説明しにくい。
    why: 曲線全体の検定では初期と後期の差が打ち消し合い、1つのハザード比でも差を表せない。
    fix: "`at`で初期と後期の推定値を示す。{% if not competes %}`restricted_to`で境界内平均無イベント期間を示してもよい。{% endif %}"
