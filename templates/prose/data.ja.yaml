# データの読み込み方と、データを使うすべての解析に共通する指摘。
data:
  source: |
    {{ "検証" if is_other }}{% if account.file %}データは`{{ account.file }}`（SHA-256 `{{ account.sha256 }}`）{{ how }}。
    {% if reading.header_line and reading.header_line != 1 %}見出しは{{ reading.header_line }}行目である。{% endif %}
    {% else %}データは{{ how }}（使用した列のSHA-256 `{{ account.sha256 }}`）。{% endif %}
    {% if account.decimal == "," %}数値はコンマを小数点として読んだ。{% endif %}
    {% if account.grouped_columns %}{{ account.grouped_columns | map("label") | listed }}では、末尾3桁の前の記号を桁区切りとして読んだ。{% endif %}
    {% if account.percent_columns %}{{ account.percent_columns | map("label") | listed }}は百分率で記載されていた。{% endif %}
  format:
    text: から、{% if reading.compressed %}gzip圧縮された{% endif %}{{ separated }}{% if encoding != "ASCII" %}（{{ encoding }}）{% endif %}として読み込んだ
    workbook: のシート「{{ reading.sheet }}」から読み込んだ
    parquet: から、Parquet形式として読み込んだ
    spss: から、SPSS形式として値ラベルと欠測値の定義を含めて読み込んだ
    stata: から、Stata形式として値ラベルと欠測値の定義を含めて読み込んだ
    sas: から、SAS形式として読み込んだ
    inline: 設定ファイルに直接記載したものである
    frame: Pythonからデータフレームとして渡したものである
  separator:
    comma: コンマ区切りのテキスト
    semicolon: セミコロン区切りのテキスト
    tab: タブ区切りのテキスト
    space: 空白区切りのテキスト
    other: "`{{ separator }}`区切りのテキスト"
    none: 1列のテキスト
  credit: 出典：{{ credit }}
  notes: "{% for note in notes %}{{ note }}{% endfor %}"
  of_other: "検証データ{% if account.file %}（`{{ account.file }}`）{% endif %}では、{{ note }}"
  left_out: |
    {% for line in rows.lines %}{{ line }}{{ "" if loop.last else "、" }}{% endfor %}行目
    {% if more %}ほか{{ more }}行{% endif %}は
    {{ {"summary": "合計・平均などの集計行であったため", "header": "見出し行の繰り返しであったため", "listed": "設定ファイルの指定に従って"}[rows.reason] }}除外した。
  counted: "{{ account.frequency | label }}を各行の度数とし、計{{ account.counted | counted('件') }}として扱った。"
  recoded: "「`{{ text }}`」と記録された値（{% for place in places %}{{ place }}{{ '' if loop.last else '、' }}{% endfor %}）は{% if to is none %}欠測として扱った{% else %}「`{{ to }}`」に置き換えた{% endif %}。"
  place: "{{ change.column | label }}で{{ change.count }}件"
  treatment: |
    {% for note in notes %}{{ note }}{% endfor %}
    {% if conditions %}{% for condition in conditions %}{{ condition }}{{ "" if loop.last else "、かつ" }}{% endfor %}である{{ subject("行") }}だけを対象とした。{% endif %}
    {% if account.excluded %}除外基準として、
    {% for rule in account.excluded %}{% if rule.reason %}{{ rule.reason }}（`{{ rule.when }}`、{% else %}`{{ rule.when }}`（{% endif %}{{ rule.count | counted("例") }}）{{ "" if loop.last else "、" }}{% endfor %}
    {{ "をこの順に適用した。" if account.excluded[1:] else "を適用した。" }}{% endif %}
  narrowed: |
    解析対象は、{% for condition in conditions %}{{ condition }}{{ "" if loop.last else "、かつ" }}{% endfor %}であるものに限定した。
    {% if has_other %}この条件は検証データには適用しなかった。{% endif %}
  validated_in: |
    検証には、{% if file %}`{{ file }}`の{{ "うち" if conditions else "データ" }}{% endif %}
    {% for condition in conditions %}{{ condition }}{{ "である対象" if loop.last else "、かつ" }}{% endfor %}を用い{{ "、これを開発データから除い" if is_held_out }}た。
  definition: |
    {% if v.formula %}`{{ name }} = {{ v.formula }}`{% if codes %}。{% endif %}
    {% elif v.start %}{{ v.start | label }}から{{ v.end | label }}までの日数
    {{ {"weeks": "を7で除した値", "months": "を30.4375で除した値", "years": "を365.25で除した値"}.get(v.time_unit, "") }}
    {% elif v.cut %}{{ v.cut | with_unit }}を{% if v.at is string %}{{ {"median": "中央値", "tertiles": "三分位点", "quartiles": "四分位点"}[v.at] }}（{{ edges | listed }}）{% else %}{{ edges | listed }}{% endif %}で
    {% if v.names %}{{ v.names | list | listed }}に{% endif %}区分した（境界値は上の群に含める）
    {% else %}`{{ name }}`の{% endif %}
    {% for code, label in codes %}`{{ code }}`を「{{ label }}」{{ "とした" if loop.last else "、" }}{% endfor %}
  condition: |
    {{ column | label }}が
    {% if labels %}「{{ labels | join("」または「") }}」
    {% else %}{% if low is not none %}{{ low | amount(column) }}以上{% endif %}{% if high is not none %}{{ high | amount(column) }}以下{% endif %}{% endif %}
  imputed: '{{ id }}：{% if source != "data" %}検証データの{% endif %}{{ count | counted("例") }}で欠測値を補完した。'
  all_used: "{{ rows | counted('行') }}すべてを解析に用いた。"
  row:
    read: "{{ 'データ全体' if words.row_nouns else '読み込んだ行（空行を除く）' }}"
    summary: 集計行のため除外
    header: 見出しの繰り返しのため除外
    counted: 度数（{{ account.frequency | label }}）の合計
    listed: 指定により除外
    where: 条件に該当しないため除外
    excluded: 除外：{{ rule.reason or rule.when }}
    own_where: この解析の条件に該当しないため除外
    kept: "{{ '選択条件に該当' if words.row_nouns else '対象とした行' }}"
    held_out: 検証用に分けたため除外
    dropped: 欠測のため除外
    weightless: 重みが0のため除外
    used: 解析に使用
    imputed: うち欠測値を補完
table:
  variables:
    caption: 変数の定義。
  row_account:
    caption: データの{{ "" if words.row_nouns else "行の" }}内訳。
column:
  variable: 変数
  definition: 定義
  row_count: '{{ subject("行") }}数'
finding:
  many_dropped:
    title: 欠測による除外が多い
    seen: |
      {{ rows | counted(words.usual) }}中{{ dropped | counted(words.usual) }}（{{ share }}）を欠測のため除外した。
      {% if gaps == dropped %}いずれも{% else %}このうち{{ gaps | counted(words.usual) }}で{% endif %}{{ column | label }}が欠測である。
    why: 除外した対象の特徴が解析対象と異なる場合、結果が対象全体に当てはまるとは限らない。
    fix: |
      {% if can_impute %}`impute: true`で多重代入するか、{% endif %}原資料から値を補うか、この列を解析から外す。このまま用いる場合は、欠測の理由を
      `accept: {many_dropped: 理由}`で示す。
  uneven_dropping:
    title: 欠測による除外に偏りがある
    seen: |
      主に{{ column | label }}の欠測により、{{ outcome | label }}が
      {% if labels %}「{{ labels[0] }}」の{{ subject(words.usual) }}では{{ shares[0] }}、「{{ labels[1] }}」の{{ subject(words.usual) }}では{% else %}中央値を超える{{ subject(words.usual) }}では{{ shares[0] }}、それ以外の{{ subject(words.usual) }}では{% endif %}
      {{ shares[1] }}が除外された。
    why: 欠測の起こりやすさがアウトカムに依存する場合、完全ケース解析の推定値にはバイアスが生じうる。
    fix: |
      欠測の原因を確かめ、原資料から値を補うか、{% if can_impute %}`impute: true`で多重代入するか、{% endif %}理由を
      `accept: {uneven_dropping: 理由}`で示す。
  missing_code:
    title: 欠測コードと思われる値がある
    seen: |
      {{ column | label }}に、{% if not labelled %}他の値から大きく離れた{% endif %}{{ codes | listed }}が{{ count | counted(words.usual) }}ある。
      {% if labelled %}他の値にはラベルがないが、これには「{{ labelled | join("」「") }}」という値ラベルが付いている。{% endif %}
    why: このような値は「未測定」を表すことが多いが、ここでは測定値として解析されている。
    fix: |
      欠測コードであれば、`{{ source }}`の下に
      `missing: {{ "{" }}{% if column | select("in", ",:#[]{}%&*") | list %}"{{ column }}"{% else %}{{ column }}{% endif %}: [{% for code in codes %}{{ "%.12g" | format(code) }}{{ "" if loop.last else ", " }}{% endfor %}]{{ "}" }}`
      を加える。
  negative_span:
    title: 日付から求めた期間に負の値がある
    seen: |
      {{ end | label }}が{{ start | label }}より前であるため、{{ column | label }}が{{ count | counted(words.usual) }}で負になっている（{% if count != 1 %}最初は{% endif %}データの{{ line }}行目）。
    why: 年の誤入力や月日の取り違えで生じることが多いが、ここではそのまま解析されている。
    fix: |
      日付と、`from`と`to`の順序を確認して修正するか、該当する{{ subject(words.usual) }}を`exclude`で除外する。負になりうる期間であれば、
      `accept: {negative_span: 理由}`で理由を記す。
  shared_patients:
    title: 検証データと開発データに同じIDがある
    seen: "{{ patient | label }}のうち{{ count }}件が、両方のデータに含まれている。"
    why: 同一の患者であれば検証は独立しておらず、性能が過大に評価される。
    fix: |
      該当する患者を一方のデータから除く。データごとに別々に付番したものであれば、その旨を
      `accept: {shared_patients: 理由}`で示す。
  different_rows:
    title: 同じアウトカムのモデル間で解析対象が異なる
    seen: |
      {{ columns | map("label") | listed }}に欠測があるため、このモデル（{{ n | counted("例") }}）とモデル`{{ other }}`（{{ m | counted("例") }}）では解析対象が異なる。
    why: AIC、R²、AUCなどの差には対象の違いも反映されるため、これらを比較することはできない。
    fix: |
      `data`の`where`で、値がそろっている{{ subject(words.usual) }}に限定する。モデルを比較しないのであれば、その旨を
      `accept: {different_rows: 理由}`で示す。
