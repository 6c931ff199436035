# どの解析からも使える文言。
interval:
  dash: "{{ low }}〜{{ high }}"
  word: "{{ low }}〜{{ high }}"
  brief: "{{ estimate }}（{{ bounds }}）"
  full: "{{ estimate }}（{{ level }}信頼区間 {{ bounds }}）"
  labelled: "{{ level }}信頼区間 {{ value | bounds }}"
unit:
  after_label: "{{ name }}{% if unit %}（{{ unit }}）{% endif %}"
  unnamed: 単位
  per: "{{ step }}あたり"
  points: ポイント
  days: 日
  weeks: 週
  months: か月
  years: 年
counted: "{{ count }}{{ noun }}"
subject: '{{ {"人": "対象者", "名": "対象者", "件": "対象"}.get(name, name) }}'
group_name: |
  {% if name.endswith((" = あり", " = なし")) %}{{ name.replace(" = ", "") }}群
  {% elif " = " in name %}{{ name.replace(" = ", "が") }}の群
  {% elif name.endswith(("群", "男性", "女性", "男児", "女児", "者", "例", "人", "グループ")) %}{{ name }}
  {% elif name in ("男", "女") %}{{ name }}性
  {% elif " " in name %}「{{ name }}」群{% else %}{{ name }}群{% endif %}
event_of: '{{ (column | label).removesuffix("の有無").removesuffix("有無").removesuffix("あり") }}'
as_event: |
  {% if name.startswith("「") %}{{ name }}{% elif " = " in name or name.endswith("なし") %}「{{ name }}」{% else %}{{ name.removesuffix("あり") }}{% endif %}
grouping: |
  {% set event = words.plain("event_of", column=column) %}
  {% if not names[2:] and event ~ "あり" in names | join and event ~ "なし" in names | join %}{{ event }}の有無{% else %}{{ column | label }}{% endif %}
row_kind: {patients: 例, observations: 例, repeated: 件}
those_with: "{{ name | group }}"
the_outcome: "{{ groups.positive }}"
independent: '{{ "各" ~ subject("観測値") if words.row_nouns and not words.rows_are_people else "観測値" }}は互いに独立と仮定した。'
presence: |
  {% if is_named %}{{ words.text("event_of") }}{% else %}イベント{% endif %}{{ "あり" if is_present else "なし" }}
# 日本語のラベルは、大文字と小文字を書かれたままにする。
ordinary_words: ""
chart:
  names: {term: 変数, level: 水準, group: 群, subgroup: サブグループ, marker: マーカー, zone: 判定域, comparison: 比較}
  numbers: "{{ measure or '推定値' }}（{{ level }}信頼区間）"
  with_auc: "{{ name }}（AUC {{ auc }}）"
  value: "測定値{% if unit %}（{{ unit }}）{% endif %}"
list:
  next: "{{ before }}、{{ item }}"
  last: "{{ before }}および{{ item }}"
column:
  estimate: 推定値
  interval: "{{ level }}信頼区間"
  estimate_with_interval: 推定値（{{ level }}信頼区間）
  se: 標準誤差
  p: p値
  n: '{{ subject("例") }}数'
  subgroup: サブグループ
  rows: '{{ subject(words.usual) }}数'
  comparison: 比較
  p_difference: サブグループ間のp値
  p_holm: Holm調整p値
label:
  figure: 図{{ number }}
  table: 表{{ number }}
phrase:
  contents: 目次
  reset: 元に戻す
  explorer: 図の操作
  formula: 数式
  reports: レポート一覧
  language: 日本語
  index: レポート一覧
  top: ページの先頭
  open_all: すべて開く
  close_all: すべて閉じる
  svg: SVGで保存
  png: PNGで保存
  copy: 表をコピー
  copied: コピーしました
  failed: このブラウザでは実行できませんでした
exploring:
  nearest: "{{ label }}に{{ typed }}は使えないため、最も近い{{ value }}で計算している。"
  proportion: "{{ label }}の{{ typed }}は割合（{{ value }}）とみなした。{{ typed }}%とするには「%」も入力する。"
  unreadable: "{{ label }}の入力が数値ではないため、{{ value }}のまま計算している。"
  original: この部分は元の値（{{ settings }}）についての記述であり、図の操作には連動しない。
  setting: "{{ label }}＝{{ value }}"
  comma: "{{ low }}、{{ high }}"
folding:
  see: "{% if is_counted %}{{ place }}は上に示した。{% else %}この節の一部は{{ place }}に示した。{% endif %}"
  above: 上
  taught: "手法については、先の解析の「{{ place }}」で説明した。"
section:
  details: その他の図表
  lesson: 解説
  methods: 方法
  paper: 論文の「結果」の文案
  side-by-side: 並べて比べる
  subgroups: "{{ found.column | label }}によるサブグループ解析"
  subgroups-tables: サブグループ別の数値
  sources: "{% if has_data %}データとソフトウェア{% else %}ソフトウェア{% endif %}"
sources:
  use: "{{ title }}{% if part %}：{{ part | label }}{% endif %}"
  software: 設定ファイル`{{ file }}`（SHA-256 `{{ sha256 }}`）をもとに、statreport {{ version }}で計算した。
review:
  title: "{{ title }}{% if reason %}（著者了承済み）{% endif %}"
  matter: |
    {% if in_other_data %}検証データでは、{% endif %}
    {% if subgroups %}サブグループ「{{ subgroups[0] }}」についての指摘である{% if subgroups[1:] %}（{% if subgroups[6:] %}ほかの{{ subgroups | length - 1 }}群{% else %}{{ subgroups[1:] | list | listed }}{% endif %}も同様）{% endif %}。{% endif %}
    {{ seen }}{{ why }}
  remedy: "{{ fix }}"
  accepted: "**著者による理由：**{{ reason }}"
  message: "{{ matter }}{{ response }}"
subgroups:
  all: 全体
  pair: "{{ pair.first }} {{ '÷' if is_ratio else '−' }} {{ pair.second }}{{ '（ポイント）' if in_points }}"
  test: "{% if test %}サブグループ間の差：{{ test.p }}{% endif %}"
  summary: |
    {% if differing %}
    {% for contrast in differing %}「{{ contrast.name }}」（{{ contrast.heterogeneity.p }}）{{ "" if loop.last else "、" }}{% endfor %}
    には、偶然では説明しにくいサブグループ間の差がみられた。
    {% if tested[1:] %}ただし、{{ tested | length }}項目を検定したことによる多重性は調整しておらず、偶然による差の可能性も残る。{% endif %}
    {% elif tested %}
    {% if not tested[4:] %}{% for contrast in tested %}「{{ contrast.name }}」{% endfor %}{% else %}検定した{{ tested | length }}項目{% endif %}には、
    サブグループ間の明らかな差は認められなかった{% if tested | length == 1 %}（{{ tested[0].heterogeneity.p }}）{% endif %}。
    ただし、サブグループ間で同等であることを示すものではない。どの程度の差がありうるかは信頼区間から読み取れる。
    {% elif not found.estimates %}
    この解析には、並べて比較できる単一の推定値がない。各サブグループの結果は、レポートに付属するJSONファイルにある。
    {% elif not analysed[1:] %}
    解析したサブグループは1つだけであり、比較の相手がない。
    {% elif not found.independent %}
    複数のサブグループに含まれる患者がいるため、サブグループ間の検定は行っていない。
    {% else %}
    サブグループごとの推定値を並べて示す。サブグループ間の検定は行っていない。
    {% endif %}
    {% if tested and untested %}{% if untested[4:] %}p値のない{{ untested | length }}項目{% else %}{% for contrast in untested %}「{{ contrast.name }}」{% endfor %}{% endif %}は検定していない。{% endif %}
    {% if untested and found.independent and analysed[1:] %}検定には、各サブグループで推定値と信頼できる標準誤差が得られている必要がある。{% endif %}

    {% if refused %}サブグループのうち{{ refused | map(attribute="name") | listed }}は、{{ subject(words.usual) }}数や値の種類が解析の条件を満たさず、解析できなかった。{% if refused[1:] %}{{ refused[0].name }}での{% endif %}理由：{{ refused[0].refused }}{% endif %}
    {% for absent, of_levels, names in gaps %}サブグループのうち{{ absent | listed }}は、{{ "該当する水準または基準水準のデータがない" if of_levels else "推定値が得られなかった" }}ため、{% for name in names %}「{{ name }}」{% endfor %}の比較と検定に含めていない。{% endfor %}
    {% if found.n_dropped %}{{ found.column | label }}が欠測の{{ found.n_dropped | counted(words.usual) }}は、全体の解析にのみ含めた。{% endif %}
  scale: {ratio: 比は対数変換, area: AUCはロジット変換, logit: モデルで推定した割合はロジット変換, correlation: 相関係数はz変換}
  methods: |
    {{ found.column | label }}で層別したサブグループ解析を行った。
    {% if wald %}サブグループ間の比較には{% if scales %}、{{ scales | join("、") }}したうえで{% endif %}{% if several %}CochranのQ検定{{ cite("cochran1954") }}{% else %}対応のないWald検定{% endif %}を用いた。{% endif %}
    {% if wald == "also_in_pairs" %}サブグループの対比較には対応のないWald検定を用い、Holm法{{ cite("holm1979") }}で多重性を調整した。{% endif %}
    {% if welch %}サブグループ間の検定にはWelchの補正{{ cite("welch1951") }}を加えた。{% endif %}
    {% if areas %}イベントあり・なしのいずれかが100{{ noun(words.usual) }}未満のサブグループでは、AUCの分散の下限をNewcombeの式{{ cite("newcombe2006") }}による値とした。{% endif %}
    {% if counts and several %}
    感度と特異度のサブグループ間の比較にはPearsonのカイ二乗検定を用い、期待度数が5未満のセルがある場合はFisherの正確検定を用いた。
    {% if counts == "also_in_pairs" %}感度と特異度の対比較にはFisherの正確検定を用い、Holm法{{ cite("holm1979") }}で多重性を調整した。{% endif %}
    {% elif counts %}感度と特異度のサブグループ間の比較にはFisherの正確検定を用いた。{% endif %}
    {% if recovered %}
    {{ "相関係数" if correlations else "AUCや割合" }}の差の信頼区間は各サブグループの信頼区間から合成した{{ cite("zou2007" if correlations else "zou2008") }}ため、検定の結果と一致しないことがある。
    {% endif %}
    {% if found.estimates and not found.independent %}複数のサブグループに属する患者がいたため、サブグループ間の検定は行わなかった。{% endif %}
  results: |
    {{ found.column | label }}で層別した結果を{{ ref("subgroups-forest") }}に示す。
    {% for contrast in worded %}{% if gives_values and contrast.subgroups %}「{{ contrast.name }}」の推定値は、
    {% for member in contrast.subgroups %}{{ named[member.name] }}で{{ member.value }}{{ "、" if not loop.last }}{% endfor %}であった
    {% if contrast.heterogeneity %}（サブグループ間の{{ contrast.heterogeneity.p }}）{% endif %}。
    {% elif contrast.heterogeneity %}「{{ contrast.name }}」のサブグループ間の比較では{{ contrast.heterogeneity.p }}であった。{% endif %}{% endfor %}
    {% if has_more %}全{{ found.estimates | length }}項目の推定値は{{ ref("subgroups-estimates") }}に示す。{% endif %}
    {% if refused %}{% for name in refused %}{{ named[name] }}{{ "、" if not loop.last }}{% endfor %}では解析できなかった。{% endif %}
figure:
  subgroups-forest:
    caption: |
      {{ found.column | label }}のサブグループごとの推定値と{{ level }}信頼区間。ひし形は全体の推定値を表す。
      {% if is_cut %}図には最初の{{ drawn | length }}個を示し、{{ found.estimates | length }}個すべてを{{ ref("subgroups-estimates") }}に示す。{% endif %}
    alt: |
      {{ found.column | label }}別のフォレストプロット。
      {% for contrast in drawn %}{{ contrast.name }}：
      {% for member in contrast.subgroups %}{{ member.name }}で{{ member.value | point }}{{ "。" if loop.last else "、" }}{% endfor %}
      {% endfor %}
table:
  subgroups-estimates:
    caption: "{{ found.column | label }}のサブグループごとの推定値。"
    note: '{{ subject(words.usual) }}数は欠測による除外前の数。'
  subgroups-pairs:
    caption: サブグループの2群ずつの比較。
