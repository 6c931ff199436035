# すべてのモデルのレポートに共通する文言。
measure:
  difference: 差
  hazard_ratio: ハザード比
  odds_ratio: オッズ比
  rate_ratio: 発生率比
  risk_ratio: リスク比
compared: "{{ ratio_name }}：{{ name }}"
extrapolated: †値またはその組合せがデータの範囲外にある（外挿）。
step: |
  {% if contrast.groups %}「{{ contrast.groups[1] }}」に対する「{{ contrast.groups[0] }}」で
  {% elif contrast.feature.kind == "log" %}2倍あたり{% else %}{{ contrast.step | per(contrast.feature.column) }}{% endif %}
contrasted: |
  {% set names = contrast.group_names %}
  {% if contrast.is_presence %}{{ words.text("event_of", column=contrast.feature.column) }}ありで
  {% elif names and (names[0] | group, names[1] | group) in (("男性", "女性"), ("女性", "男性")) %}{{ names[1] | group }}に対して{{ names[0] | group }}で
  {% elif names %}{{ contrast.feature.column | label }}が{{ contrast.groups[0] }}の群（基準：{{ contrast.groups[1] }}）で
  {% else %}{{ contrast.feature.column | label }}{{ words.text("step", contrast=contrast) }}{% endif %}
effect: |
  {% if contrast.is_presence %}{% set had = words.text("event_of", column=contrast.feature.column) %}{{ had }}なし群に対する{{ had }}あり群
  {% elif contrast.groups %}{{ contrast.group_names[1] | group }}に対する{{ contrast.group_names[0] | group }}
  {% else %}{{ words.text("contrasted", contrast=contrast) }}{% endif %}の
  {% if ratio %}{{ "調整" if several }}{{ ratio_name }}は{{ contrast.value }}
  {% else %}{{ outcome | label }}の{{ "調整" if several }}平均差は{{ contrast.value | difference(outcome) }}{% endif %}であった。
association: |
  {% set p %}{% if test %}（{{ test.p }}）{% endif %}{% endset %}
  {% if verdict == "untested" %}{{ effect }}データが少ないため、モデル全体の検定は行わなかった。
  {% else %}
  {% if verdict == "unclear" %}{{ words.text("predictors") }}と{{ outcome | label }}との間に明らかな関連は認めなかった{{ p }}。
  {% elif several and clear %}多変量解析では、{{ clear | listed }}が{{ outcome | label }}と関連していた。
  {% else %}{{ words.text("predictors") }}は{{ "全体として" if several }}{{ outcome | label }}と関連していた{{ p }}。{% endif %}
  {{ effect }}{% endif %}
quoted: |
  {% for c in quoted %}{{ words.text("contrasted", contrast=c) }}{{ c.value | point if ratio else c.value | point | difference(outcome) }}
  （{% if c.p is defined_number %}{{ level }}信頼区間 {{ c.value | bounds }}、{{ c.p }}{% else %}推定に寄与する{{ subject("例") }}数が少ないため、信頼区間とp値は示さない{% endif %}）
  {{ "、" if not loop.last }}{% endfor %}
predictors: |
  {% if has_many_variables %}{{ variables | length }}因子{% else %}{{ words.text("all_predictors") }}{% endif %}
all_predictors: |
  {{ variables | map("label") | list | listed }}
ratios: |
  {% if quoted %}{% if several %}調整{% endif %}{{ ratio_name }}は、{{ words.text("quoted", quoted=quoted) }}であった。{% endif %}
  {% if has_more %}その他の因子の結果は{{ ref("coefficients") }}に示す。{% endif %}
  {% if joint %}因子全体としての検定では、
  {% for name, test in joint %}{{ name }}が{{ test.p }}{{ "であった。" if loop.last else "、" }}{% endfor %}{% endif %}
  {{ added_value }}{{ imputed }}
excluded: |
  {% if n_dropped %}、{{ "補完の対象外の" if imputing }}欠測がある{{ n_dropped | counted("例") }}を除く{% endif %}
imputed: |
  {{ found.n_incomplete | counted("例") }}（{{ share }}）で欠測値を補完した。欠測は
  {% for gap in named %}{{ gap.column | label }}で{{ gap.n_missing | counted("例") }}{{ "、" if not loop.last }}{% endfor %}
  {% if unnamed %}のほか、{{ unnamed }}個の説明変数{% endif %}にみられた。
  {% if alone %}完全ケース解析（{{ found.complete_cases.n | counted("例") }}）における
  {% if ratio %}{{ ratio_name }}は、{{ words.text("contrasted", contrast=first) }}{{ alone }}{% else %}推定値は、{{ words.text("contrasted", contrast=first) }}{{ alone | difference(outcome) }}{% endif %}であった。{% endif %}
headline: |
  {{ added_value }}
  {% if focus and (test.p is defined_number or not contrast) %}
  {% if verdict == "untested" %}データが少ないため、{{ focus | label }}と{{ outcome | label }}の関連は検定できなかった。
  {% else %}{% if several %}他の因子で調整すると、{% endif %}{{ focus | label }}と{{ outcome | label }}との間に
  {{ "関連を認めた" if verdict == "clear" else "明らかな関連は認めなかった" }}（{{ test.p }}）。{% endif %}{% endif %}
  {{ effect }}
added:
  lead: |
    {% set old %}{% if base[5:] %}{{ base | length }}項{% else %}{{ base | listed }}{% endif %}からなる基本モデル{% endset %}
    {% set new %}{% if added[5:] %}{{ added | length }}項{% else %}{{ added | listed }}{% endif %}{% endset %}
    {% if verdict == "untested" %}データが少ないため、{{ old }}に{{ new }}を加える効果は検定できなかった。
    {% elif verdict == "clear" %}{{ old }}に{{ new }}を加えると、モデルの適合が改善した（{{ test.p }}）。
    {% else %}{{ old }}に{{ new }}を加えても、適合の明らかな改善は認めなかった（{{ test.p }}）。{% endif %}
  paper: |
    {% if verdict == "untested" %}データが少ないため、基本モデルに{{ added | listed }}を加える効果は検定しなかった。
    {% else %}基本モデルへの{{ added | listed }}の追加{{ "により、適合は改善した" if verdict == "clear" else "では、適合の明らかな改善は認めなかった" }}
    （{% if test.is_chi_squared %}χ² = {{ test.statistic }}、自由度{{ df }}{% else %}F = {{ test.statistic }}、自由度{{ df }}および{{ test.df_denominator | exact(4) }}{% endif %}、{{ test.p }}）。{% endif %}
  detail: "{% if added[3:] %}{{ added | length }}項{% else %}{{ added | listed }}{% endif %}の追加"
key:
  added_p: 上乗せ効果のp値
caveats: |
  {% if joint %}項の見出し行のp値は、その項の係数をまとめて検定したものである。{% endif %}
  {% if interaction %}交互作用にも含まれる説明変数の係数は、相手の変数が0または基準水準のときにだけ当てはまる。
  解釈には{{ ref("effects") }}を用いる。{% endif %}
  {% if withheld %}{{ withheld | listed }}は推定に寄与する{{ "患者" if is_clustered else subject("観測値") }}が少ないため、信頼区間やp値を示していない箇所がある。{% endif %}
term:
  missing: "{{ gap.n_missing }}（{{ gap.share }}）"
  spread: "{{ part.mean }}（{{ part.sd }}）"
  tested: "{% if test.p is defined_number %}{{ test.p }}{% endif %}"
  unadjusted: 単変量
  adjusted: 多変量
  intercept: 切片
  level: "{{ name }}：{{ own }}"
  log: log({{ name }})
  sqrt: √({{ name }})
  against: "{{ name }}：{{ own }}（基準：{{ reference }}）"
  per: "{{ name }}（{{ step }}単位あたり）"
  per_amount: "{{ name }}（{{ per }}）"
  doubling: "{{ name }}（2倍あたり）"
  curve: "{{ name }}（{% if spline %}スプライン{% else %}多項式{% endif %}）"
  see_curve: '{{ ref("effects") }}を参照'
  reference: 基準
  setting: "{{ setting | join('、') }}{% if outside %}†{% endif %}"
  within: "{{ name }}（{{ setting }}）"
column:
  predictor: 説明変数
  n_missing: 欠測数
  observed: 実測値
  imputed: 補完値
  pooled: 多重代入法（n = {{ n }}）
  complete_cases: 完全ケース（n = {{ n_complete }}）
  fmi: 欠測情報の割合
  n_rows: '{{ subject("例") }}数'
  n_events: イベント数
  unadjusted: '{% if ratio %}粗{{ ratio_name }}{% else %}調整前の差{% endif %}（{{ level }}信頼区間）'
  adjusted: '{% if ratio %}調整{{ ratio_name }}{% else %}調整後の差{% endif %}（{{ level }}信頼区間）'
  term: 変数
  setting: 説明変数の値
  hazard_ratio: "{{ ratio_name }}（{{ level }}信頼区間）"
  odds_ratio: オッズ比（{{ level }}信頼区間）
  rate_ratio: 発生率比（{{ level }}信頼区間）
  risk_ratio: リスク比（{{ level }}信頼区間）
axis:
  share: 割合
  forest: "{% if ratio %}{{ ratio_name }}{% else %}{{ words.text('unit.after_label', name=outcome | label ~ 'の差', unit=outcome | difference_unit) }}{% endif %}"
  effect: "{% if ratio %}{{ ratio_name }}（基準：{{ origin }}）{% else %}{{ words.text('unit.after_label', name=outcome | label ~ 'の平均', unit=outcome | unit) }}{% endif %}"
table:
  missing:
    caption: 解析対象{{ n | counted("例") }}における欠測と、その補完値。
    note: |
      {% if numbers %}連続変数は平均（標準偏差）で示す。{% endif %}{% if levels %}カテゴリ変数は各水準の割合で示す。{% endif %}
      補完値は、{{ found.copies }}組の補完データを合わせて集計した。{% if not all %}その他の説明変数に欠測はなかった。{% endif %}
  complete-cases:
    caption: |
      多重代入法{% if found.complete_cases %}および完全ケース解析{% endif %}による{{ ratio_name if ratio else "回帰係数" }}（{{ level }}信頼区間）。
    note: |
      欠測情報の割合は、推定値の分散のうち欠測に由来する部分にほぼ相当する。
      {% if curved %}スプラインについては、項全体の検定と、各係数における割合の最大値を示す。{% endif %}
      {% if not found.complete_cases %}完全ケース（n = {{ n_complete }}）には、同じモデルを当てはめることができなかった。{% endif %}
  coefficients:
    caption: |
      {{ outcome | label if ratio else outcome | with_unit }}に対する{% if ratio %}{{ ratio_name }}{% else %}回帰係数{% endif %}。
      {% if several %}いずれも他の変数で調整した値である。{% endif %}
    note: "{{ caveats }}"
  paired:
    caption: |
      {{ outcome | label if ratio else outcome | with_unit }}に関する単変量解析と多変量解析（{{ model.n | counted("例") }}）。
    note: |
      {{ "粗" ~ ratio_name if ratio else "調整前の差" }}はその説明変数だけのモデルから、{{ "調整" ~ ratio_name if ratio else "調整後の差" }}はすべての項を含むモデルから求めた。
      {% if not model.layout.intercept %}いずれのモデルも切片を含まないため、傾きは原点を通る直線のものであり、基準水準のないカテゴリ変数の値は差ではなく平均である。{% endif %}
      {% if model.imputation and model.imputation.n_incomplete and model.levels %}度数は実測値のみを数えたものであり、推定には補完値も用いた。{% endif %}
      {{ caveats }}
figure:
  imputed:
    caption: |
      実測値（塗りつぶし）と、すべての補完データにおける補完値（枠線）の分布。欠測の有無で背景が異なる場合には、補完が適切でも両者は一致しない。
      {% if binned %}ヒストグラムの両端の階級は、その外側の値を含む。{% endif %}
      {% if is_cut %}図にない説明変数は{{ ref("missing") }}に示す。{% endif %}
    alt: |
      実測値と補完値の分布。
      {% for gap in drawn %}{{ gap.column | label }}{% if gap.observed.levels %}{% set first = gap.observed.levels | first %}が「{{ first }}」である割合は、
      実測値で{{ gap.observed.levels[first] }}、補完値で{{ gap.imputed.levels[first] }}。
      {% else %}の平均は、実測値で{{ gap.observed.mean }}、補完値で{{ gap.imputed.mean }}。{% endif %}{% endfor %}
  forest:
    caption: |
      {{ outcome | label }}{% if ratio %}に対する{{ ratio_name }}{% else %}の平均の差{% endif %}と{{ level }}信頼区間。
      {% if paired %}丸は単変量解析、四角は多変量解析の値である。{% elif several %}いずれも他の変数で調整した値である。{% endif %}
      {% if per_unit %}増分の表示がない連続変数は、1単位あたりの値である。{% endif %}
      {% if total != shown %}全{{ total }}個のうち最初の{{ shown }}個を示す。{% endif %}
    alt: |
      {% if ratio %}{{ ratio_name }}{% else %}平均の差{% endif %}のフォレストプロット。
      {% for row in rows %}{% if row.name %}{{ row.name }}は{% endif %}{{ row.series }}{{ row.shown }}。{% endfor %}
  effects:
    caption: |
      {{ columns | listed }}の値ごとにみた、
      {{ outcome | label }}{% if ratio %}に対する{{ ratio_name }}{% else %}の推定平均{% endif %}と{{ level }}信頼区間。
      {% if ratio and split %}各群をそれぞれの基準と比べているため、群間の違いは交互作用だけを表す。{% endif %}
      {% if held %}各図に示していない説明変数は、{{ held | join("、") }}に固定した。{% endif %}
      {% if not complete %}水準または項が多いため、一部のみを示す。{% endif %}
    alt: |
      {% for column, low, high in spans %}{{ column | label }}に応じて、
      {% if ratio %}{{ ratio_name }}{% else %}推定平均{% endif %}は{{ low }}から{{ high if ratio else high | amount(outcome) }}までの値をとる。{% endfor %}
methods:
  imputation: |
    {% if n_dropped %}{{ (["目的変数"] + required | map("label") | list) | join("または") }}が欠測の{{ n_dropped | counted("例") }}は除外した。{% endif %}
    {% if not found.gaps %}モデルを当てはめたデータでは説明変数に欠測がなく、補完を要しなかった。
    {% else %}説明変数の欠測はランダムな欠測（MAR）と仮定し、連鎖方程式による多重代入法{{ cite("white2011") }}で補完した
    （補完データ{{ found.copies }}組{% if iterations %}、反復{{ iterations }}回{% endif %}、乱数シード{{ impute.seed | string }}）。
    補完には、{{ ((["イベントの有無", "Nelson–Aalen累積ハザード"] if hazard else ["目的変数"] + with_outcome | map("label") | list) + ["解析モデルのすべての項"] + impute.using | map("label") | list) | listed }}を用いた。
    {% if matching %}{{ matching | listed }}は予測平均マッチング（ドナー数{{ donors }}）で補完した。{% endif %}
    {% if logistic %}{{ logistic | listed }}はロジスティックモデルからの抽出により補完した。{% endif %}
    {% if compatible %}{{ compatible | listed }}には解析モデルと整合する代入法（SMC-FCS）{{ cite("bartlett2015") }}を用いた。{{ "SMC-FCSでは、Coxモデルを累積ハザードを曝露量とするポアソンモデルで近似した。" if hazard }}{% endif %}
    {% if by %}サブグループ解析では、サブグループごとに補完した。{% endif %}
    各補完データにモデルを当てはめ、推定値をRubinのルール{{ cite("rubin1987") }}で統合した。統合後の信頼区間と両側p値は、Barnard–Rubinの自由度{{ cite("barnard1999") }}をもつ$t$分布から求め
    {% if joint %}、複数の係数の同時検定には統合Wald検定（$D_1$）{{ cite("li1991a") }}を用い{% endif %}た。
    {% if corrected %}小標本の補正は、統合の前に補完データごとに行った。{% endif %}
    {% if found.complete_cases %}比較のため、完全ケース解析も行った。{% endif %}{% endif %}
  model: "{{ terms }}{{ comparisons }}{{ imputation }}"
  comparisons: |
    {% if unadjusted %}単変量解析は、多変量解析と同じ解析対象で説明変数ごとに行った。
    {% if unpooled %}欠測のない説明変数の単変量解析には、補完と統合を要しなかった。{% endif %}{% endif %}
    {% if method %}{{ base | listed }}からなる基本モデルを同じ解析対象に当てはめ、{{ added | listed }}の上乗せ効果を
    {% if method == "f" %}F検定{% elif method == "likelihood_ratio" %}尤度比検定
    {% elif method == "penalised" %}Firth法の罰則付き尤度比検定{% elif method == "quasi" %}疑似ポアソンモデルのF検定
    {% elif method == "classical_wald" %}Wald検定{% elif method == "pooled" %}統合Wald検定{% else %}頑健分散に基づくWald検定{% endif %}で評価した。{% endif %}
  terms: |
    {% for column, knots in splines %}{{ column | label }}には、{{ (knots[:-1] + [knots[-1] | amount(column)]) | listed }}をノットとする制限付き3次スプライン{{ cite("harrell2015") }}を用いた。{% endfor %}
    {% for column, degree in powers %}{{ column | label }}には{{ degree }}次の多項式を用いた。{% endfor %}
    {% if logs %}{{ logs | listed }}は自然対数に変換した。{% endif %}
    {% if reference_levels %}{% for column, own in reference_levels %}
    {{ column | label }}は{{ "「" ~ own ~ "」" if own in ("あり", "なし") else own }}{{ "、" if not loop.last }}{% endfor %}を基準とした。{% endif %}
    {% if joint %}複数の係数をもつ項は、{% if several %}それを含む交互作用以外のすべての項で調整し、{% endif %}まとめて検定した。{% endif %}
  independence: |
    {% if n_patients is none %}{{ words.text("independent") }}
    {% elif words.rows_are_people %}同一患者の重複はなかった。{{ words.text("independent") }}
    {% elif n_patients == n %}解析対象は患者1人につき1{{ noun("件") }}であり、互いに独立と仮定した。
    {% else %}{{ n | counted("件の観測値") }}は患者{{ n_patients }}人から得られたため、患者を単位とするクラスター頑健標準誤差{{ cite("liang1986") }}を用いた。{% endif %}
  small_sample: |
    {% set units = "患者数" if is_clustered else subject("観測") ~ "数" %}
    頑健標準誤差による検定と区間推定のうち、係数1個あたりの有効{{ units }}が{{ fewest }}未満のものには、小標本補正として
    {% if firth is defined and firth %}Satterthwaite近似の自由度を用いた。
    {% else %}バイアス補正標準誤差（{{ "CR2" if is_clustered else "HC2" }}）{{ cite("bell2002") }}とSatterthwaite近似の自由度（複数の係数には近似Hotelling検定、HTZ）{{ cite("pustejovsky2018") }}を用いた。{% endif %}
    {% if corrected or whole %}小標本補正は、{{ corrected | listed }}{% if corrected and whole %}ならびに{% endif %}{% if whole %}モデル全体の検定{% endif %}に適用した。
    {% elif not withheld %}小標本補正を要する項はなかった。{% endif %}
    {% if withheld or whole_withheld %}{{ withheld | listed }}{% if withheld and whole_withheld %}ならびに{% endif %}{% if whole_withheld %}モデル全体{% endif %}
    については、補正しても{{ units }}が足りないため、p値と信頼区間を示さなかった。{% endif %}
    {% if prediction_withheld %}寄与する{{ units }}が足りない予測値には、区間を示さなかった。{% endif %}
finding:
  few_copies:
    title: 補完データの数が少ない
    seen: 欠測情報の割合は最大{{ fmi }}であるが、補完データは{{ copies }}組である。
    why: 補完データの数がこの百分率を下回ると、乱数シードによって信頼区間やp値が目立って変わりうる。
    fix: "`impute: {copies: 100}`と指定する。"
  mostly_imputed:
    title: 値の過半数を補完した説明変数がある
    seen: '{% for gap in gaps %}{{ gap.column | label }}は{{ gap.share }}が欠測であり、これを補完した。{% endfor %}'
    why: 結果は、補完モデルと、データからは確かめられないランダムな欠測の仮定に強く依存する。
    fix: |
      {{ gaps[0].column | label }}を除いたモデルも報告する。この変数をよく予測する列があれば、`impute:`の`using:`に加える。
  coded_category:
    title: 説明変数がカテゴリのコードである可能性がある
    seen: |
      {% for column, codes in coded %}{{ column | label }}の値は{{ codes | listed }}のみであるが、連続変数として直線を当てはめている。{% endfor %}
    why: 数値が群の名前にすぎない場合、1単位あたりの効果には意味がなく、番号の付け方によって結果が変わる。
    fix: |
      カテゴリであれば`predictors:`に`{column: {{ coded[0][0] }}, categorical: true}`と書き、量であれば`categorical: false`とする。
  extrapolation:
    title: データの範囲外で予測している
    seen: |
      {% for column, value in setting %}{{ column | label }} = {{ value | amount(column) }}{{ "" if loop.last else "、" }}{% endfor %}での予測は、
      {% if alone %}解析に用いたデータの範囲外である。{% else %}説明変数の値の組合せが、どの{{ subject("観測値") }}よりもデータの中心から離れている。{% endif %}
      {% if further %}データの範囲外の予測はほかに{{ further }}個ある。{% endif %}
    why: その範囲でもモデルが成り立つかどうかはデータからは分からず、区間にもその不確かさは含まれない。
    fix: "`predict:`の値をデータの範囲内に収める。"
  few_patients:
    title: クラスター頑健標準誤差を用いるには患者数が少ない
    seen: "{{ n | counted('件') }}のデータは、わずか{{ n_patients }}人の患者から得られている。"
    why: 患者がおよそ30人に満たないと、クラスター頑健標準誤差は不安定であり、信頼区間は近似的なものにとどまる。
    fix: |
      `data:`に`where: {visit: [1]}`などと書き、患者1人につき1{{ noun("行") }}とした結果も確かめる。
size_needed: |
  Rileyらの基準では、予測モデルの開発に{% if repeated %}患者{{ needed }}例が必要であり、本データは{{ n }}例である。
  {% else %}{{ needed | counted("例") }}が必要であり、本データは{{ n | counted("例") }}である。{% endif %}
  {% if deciding == "overall_risk" %}この必要数は、全体のリスクを±5ポイント以内で推定するためのものである。
  {% elif is_own %}この必要数は、オプティミズムを補正した本モデルのCox–SnellのR²（{{ r_squared }}）に基づく。
  {% else %}オプティミズムを補正したR²が正にならないため、同基準の既定値（とりうる最大のR²の15%）を用いた。{% endif %}
