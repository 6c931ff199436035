# Refusals in Japanese. Each key is a template that the source gives to `tr`, or the description of a required key.
# A translation has the same {placeholders} as its key, and {{ and }} stand for braces. The spec's keys stay in English.

# analyses/compare/compute.py
'Some rows have the same {patient}, but this comparison needs one row for each.':
  '{patient} の値が同じ行が複数ありますが、この比較には1人につき1行のデータが必要です。'
'Use regression, logistic or poisson with patient, or keep one row for each with where.':
  'regression、logistic、poisson のいずれかで patient を指定するか、where で1人1行に絞ってください。'
'{by} is {levels} in every row used, so there is only one group.':
  '解析に用いるすべての行で {by} が {levels} のため、群が1つしかありません。'
'Check the data, and any where or exclude in the spec.':
  'データと、設定ファイルの where や exclude を確認してください。'
'{by} has {count:,} groups, and at most {most_groups} can be compared.':
  '{by} には群が{count:,}個ありますが、比較できるのは{most_groups}群までです。'
'Merge them with levels or cut under variables.':
  'variables の levels または cut で群をまとめてください。'

# analyses/compare/outcome.py
'{name} has {count:,} categories, and the spec does not say how to compare them.':
  '{name} にはカテゴリが{count:,}個ありますが、比較の方法が設定ファイルに指定されていません。'
'If they run from low to high, add ordered: true. Otherwise list them under positive and negative.':
  'カテゴリに順序がある場合は ordered: true を追加してください。順序がない場合は、positive と negative に振り分けてください。'
'A scale of numbers has at most {most_steps} whole steps, and {names} is not one.':
  '数値の順序尺度として扱えるのは{most_steps}段階までの整数ですが、{names} はこれに該当しません。'
'Write summary: median in place of ordered.':
  'ordered の代わりに summary: median と書いてください。'
'{names} and {names_2} do not have the same levels in the same order.':
  '{names} と {names_2} で、水準またはその順序が一致しません。'
'Give both the same levels under variables.':
  'variables で、両方に同じ levels を指定してください。'
'The spec does not put {name} in an order of at most {most_steps} levels.':
  '{name} の水準の順序（{most_steps}水準まで）が設定ファイルに指定されていません。'
'Under variables, list its levels from low to high, as in levels: [none, mild, severe].':
  'variables で、levels: [なし, 軽度, 重度] のように水準を低いほうから並べてください。'

# analyses/compare/spec.py
'The kind of analysis.':
  '解析の種類を指定します。'
'Give both outcome and by for groups, or paired: [before, after] for two columns of the same rows.':
  '群間の比較では outcome と by の両方を、同じ行の2つの列の比較では paired: [before, after] を指定してください。'
'The spec does not say what to compare.':
  '何を比較するかが設定ファイルに指定されていません。'
'{by} is both the outcome and the groups.':
  '{by} が、アウトカムと群分けの両方に指定されています。'
'Name another column in one of them.':
  'どちらかを別の列に変更してください。'
'Keep one of positive (yes or no), summary (numbers) and ordered (a scale).':
  'positive（2値）、summary（数値）、ordered（順序尺度）のうち、1つだけを残してください。'
'An outcome is of one kind only.':
  'アウトカムの種類は1つしか指定できません。'
'A pair is two different columns.':
  '対応のある比較には、異なる2つの列が必要です。'
'Write paired: [before, after].':
  'paired: [before, after] のように書いてください。'
'Remove one of them. To compare the change between groups, define it under variables as {{formula: after - before}}, and make that the outcome.':
  'どちらかを削除してください。変化量を群間で比較するには、variables で {{formula: after - before}} のように変数を定義し、それをアウトカムにしてください。'
'The key {key} cannot be used with paired.':
  'キー {key} は paired と同時に指定できません。'

# analyses/correlation/compute.py
'A correlation needs at least {fewest_rows} rows with both {first} and {second}, and the data have {n}.':
  '相関を求めるには {first} と {second} の両方に値のある行が{fewest_rows}行以上必要ですが、データには{n}行しかありません。'
'Check missing and where under data.':
  'data の missing と where を確認してください。'
'{name} has the same value in every row used, so it has no correlation.':
  '解析に用いるすべての行で {name} の値が同じため、相関を求められません。'
'Name columns that vary.':
  '値にばらつきのある列を指定してください。'

# analyses/correlation/spec.py
'Two or more columns of numbers, or ordered scales.':
  '数値または順序尺度の列を2つ以上指定します。'
'List them, as in columns: [height, weight].':
  'columns: [height, weight] のように列を並べてください。'
'A correlation needs at least two columns.':
  '相関を求めるには、2つ以上の列が必要です。'
'{name} is listed twice.':
  '{name} が重複して指定されています。'
'List each column once.':
  '同じ列は1回だけ指定してください。'

# analyses/cox/baseline.py
'The risk needs a model of the competing events too, and they are too few to fit its terms.':
  'リスクの計算には競合イベントのモデルも必要ですが、競合イベントが少なく、その項を推定できません。'
'Use method: fine_gray, merge rare levels, or remove horizon.':
  'method: fine_grayを使うか、少数の水準をまとめるか、horizonを削除してください。'
'{name} is a stratum, and a number in an interaction.':
  '{name}は層ですが、交互作用では数値として扱われています。'
'Give it levels under variables, or remove horizon.':
  'variablesでlevelsを指定するか、horizonを削除してください。'
'Risks can be predicted for at most {most_strata} strata, and there are {count:,}.':
  'リスクを予測できる層は最大{most_strata}個ですが、{count:,}個あります。'
'Merge strata, or remove horizon.':
  '層を併合するか、horizon を削除してください。'
'No risk by {time} can be estimated, because follow-up ends sooner or has no event by then.':
  '時点 {time} より前に追跡が終わっているか、それまでにイベントがないため、リスクを推定できません。'
'The stratum {name} has no event by {time}, or its follow-up ends sooner.':
  '層 {name} では、時点 {time} までにイベントがないか、それより前に追跡が終わっています。'
'Choose another horizon, in the unit of the time column.':
  'horizon には、時間の列と同じ単位で別の時点を指定してください。'

# analyses/cox/fit.py
'The hazard ratio of {name} runs to zero or infinity, so this model cannot predict risks.':
  '{name}のハザード比が0または無限大に発散するため、このモデルではリスクを予測できません。'
'Merge its levels or leave it out, or remove the keys that ask for predictions.':
  '水準を併合するか、この説明変数を除くか、予測のためのキーを削除してください。'
'{name} does not vary among those at risk of an event, so its hazard ratio cannot be estimated.':
  '{name} はリスク集合の中で変化しないため、ハザード比を推定できません。'
'Remove it, or remove the strata or predictors that decide it.':
  'この説明変数を削除するか、その値を決めている層または説明変数を削除してください。'

# analyses/cox/outcome.py
'No row used has the event in {outcome}.':
  '解析に使う行には、{outcome} のイベントが1件もありません。'

# analyses/cox/spec.py
'A cause-specific risk comes from two models and their whole baseline hazards, so it has no calculator or nomogram.':
  '原因別ハザードモデルのリスクは2つのモデルとそのベースラインハザード全体から求めるため、計算フォームとノモグラムは作れません。'
'Use method: fine_gray, or remove calculator and use predict or statreport predict.':
  'method: fine_grayを使うか、calculatorを削除してpredictまたはstatreport predictを使ってください。'
'Performance at a horizon needs everybody followed from time 0 with fixed predictors, so it cannot be measured with entry.':
  '特定の時点での予測性能は、全員が時点0から追跡され、説明変数が変化しないことを前提とするため、entryがあると評価できません。'
'Remove horizon to validate the concordance and the calibration slope alone, or use rows that start at time 0.':
  'horizonを削除してC統計量と較正の傾きだけを検証するか、時点0から始まる行を使ってください。'
'{name} is the time of the outcome, so it cannot also predict it.':
  '{name} はアウトカムまでの時間なので、説明変数にはできません。'
'{name} is both a stratum and a predictor, and a stratum has no hazard ratio.':
  '{name} が層と説明変数の両方に指定されています。層についてハザード比は推定できません。'
'Fine and Gray''s model needs competing events.':
  'Fine–Grayモデルには競合イベントが必要です。'
'Add competing.':
  'competing を追加してください。'
'Fine and Gray''s model is fitted with Breslow''s ties, and without entry or strata.':
  'Fine–Grayモデルでは同時点のイベントをBreslow法で扱い、entry と strata は使えません。'
'Remove that key, or remove method for a cause-specific model.':
  '該当するキーを削除するか、method を削除して原因別ハザードモデルにしてください。'
'A predicted risk needs a time.':
  'リスクの予測には時点が必要です。'
'Add horizon.':
  'horizon を追加してください。'
'Risks are predicted within the strata of a single column.':
  'リスクを予測する場合、層に指定できる列は1つだけです。'
'Combine the strata into one column, or remove horizon.':
  '層を1つの列にまとめるか、horizon を削除してください。'

# analyses/describe/compute.py
'{by} has {count:,} groups, and a table can set at most {most_groups} abreast.':
  '{by} には群が{count:,}個ありますが、表に並べられるのは{most_groups}群までです。'
'Choose a column with fewer values.':
  '値の種類がより少ない列を選んでください。'
'{column} has {count:,} different values, too many to count one by one.':
  '{column} には値が{count:,}種類あり、多すぎて値ごとに集計できません。'
'Leave it out, or merge them into at most {most_categories}.':
  'この列を外すか、値を{most_categories}種類以下にまとめてください。'

# analyses/describe/spec.py
'The column''s name.':
  '列名を指定します。'
'Categories are counted, so {column} cannot also have a {summary}.':
  'カテゴリは度数で集計するため、{column} の要約に {summary} は指定できません。'
'Remove summary, or remove categorical, levels and show.':
  'summary を削除するか、categorical、levels、show を削除してください。'
'The columns to summarise, in order.':
  '要約する列を、表示する順に指定します。'
'Tests need groups to compare.':
  '検定には、比較する群が必要です。'
'Name the column of the groups with by.':
  '群を表す列を by に指定してください。'
'Percentages by row need groups.':
  '行方向の割合を求めるには、群が必要です。'

# analyses/diagnostic/compute.py
'{column} has no value where {outcome} is {lacking}.':
  '{outcome} が {lacking} の行には、{column} の値が1つもありません。'
'A marker must be measured in both groups: fill it in or remove it.':
  'マーカーは両方の群で測定されている必要があります。値を入力するか、このマーカーを外してください。'

# analyses/diagnostic/scale.py
'{column} has negative values, which have no logarithm.':
  '{column}には負の値があり、対数をとれません。'
'{column} has no measured value above 0 for a log scale.':
  '{column}には0より大きい測定値がなく、対数目盛にできません。'
'Give this marker scale: linear.':
  'このマーカーにはscale: linearを指定してください。'
'{column} has readings of {text}, which may lie on either side of {value:g}.':
  '{column} には {text} と記録された値があり、{value:g} より大きいか小さいかを判断できません。'
'Use a value within the measured range, or add replace under data.':
  '測定範囲内の値を指定するか、data に replace を追加してください。'

# analyses/diagnostic/spec.py
'The same number is listed twice.':
  '同じ数値が重複して指定されています。'
'List each number once.':
  '同じ数値は1回だけ指定してください。'
'Write each rule as an item of its own, as in [youden, {{value: 0.2}}, {{sensitivity: 0.9}}].':
  '[youden, {{value: 0.2}}, {{sensitivity: 0.9}}] のように、決め方ごとに項目を分けてください。'
'A cutoff takes exactly one rule.':
  '1つのカットオフ値には、決め方を1つだけ指定する必要があります。'
'This cutoff is searched for in the data, so it cannot be prespecified.':
  'このカットオフ値はデータから探索するため、事前に定めた値としては扱えません。'
'Remove prespecified, or give the threshold as value.':
  'prespecified を削除するか、カットオフ値を value で指定してください。'
'The rule for the first cutoff. A result that does not reach this cutoff rules the condition out.':
  '除外診断に用いるカットオフ値の決め方を指定します。'
'The rule for the second cutoff. A result that reaches this cutoff rules the condition in.':
  '確定診断に用いるカットオフ値の決め方を指定します。'
'Use a rule with one threshold, such as {{value: 14}} or {{sensitivity: 0.98}}.':
  '{{value: 14}} や {{sensitivity: 0.98}} のように、カットオフ値が1つに定まる決め方を指定してください。'
'A two-sided rule cannot be the edge of a zone.':
  '両側のカットオフ値は、判定区分の境界には使えません。'
'For {column}, the values between {first:g} and {second:g} would be ruled both out and in.':
  '{column} では、{first:g} から {second:g} までの値が除外診断と確定診断の両方に該当してしまいます。'
'Swap rule_out and rule_in, or check the marker''s direction.':
  'rule_out と rule_in を入れ替えるか、マーカーの direction を確認してください。'
'The column that holds the marker.':
  'マーカーの値が入っている列を指定します。'
'The two specificities between which the area is taken.':
  '面積を求める範囲を、2つの特異度で指定します。'
'The measurements to judge. Higher values mean a positive test unless a marker says otherwise.':
  '評価する測定値の列を指定します。特に指定しなければ、値が高いほど陽性とみなします。'
'patient names the outcome.':
  'patient にアウトカムの列が指定されています。'
'Name the column that tells patients apart.':
  '患者を識別する列を指定してください。'
'{column} is already used in this analysis.':
  '{column} は、この解析ですでに使われています。'
'Name each column once.':
  '同じ列は1回だけ指定してください。'

# analyses/logistic/fit.py
'The data are separated, so this model needs Firth''s method, whose limit is {most} coefficients, not {width}.':
  'データに分離があるためFirth法が必要ですが、Firth法で扱える係数は{most}個までで、このモデルには{width}個あります。'
'This model asks for Firth''s method, whose limit is {most} coefficients, not {width}.':
  'Firth法が指定されていますが、Firth法で扱える係数は{most}個までで、このモデルには{width}個あります。'
'Use fewer predictors, or merge rare levels.':
  '説明変数を減らすか、該当する行の少ない水準を併合してください。'

# analyses/mixture/compute.py
'Two groups cannot be fitted to the {count} value(s) of {column}.':
  '{column} の値が{count}個しかないため、2つの群を当てはめられません。'
'Use data with at least {fewest_rows} rows.':
  '{fewest_rows}行以上のデータを使ってください。'
'Every value of {column} is the same to twelve digits, so there are no groups to find.':
  '{column} の値がすべて12桁まで一致しているため、群に分けられません。'
'Choose a column whose values vary, or measure from another origin.':
  '値にばらつきのある列を選ぶか、基準となる値を引いてから解析してください。'
'The values of {column} are too large or too small to compute with.':
  '{column} の値が大きすぎるか小さすぎるため、計算できません。'
'Express them in other units.':
  '単位を変換してください。'

# analyses/mixture/scenario.py
'This density_floor lies above both groups'' weighted densities, so nothing would be drawn.':
  'density_floor が両群の重み付き密度を上回っているため、図に何も描けません。'
'Give a smaller value, or remove it.':
  '値を小さくするか、このキーを削除してください。'

# analyses/mixture/spec.py
'A group that has parts cannot have {key} too.':
  'parts のある群には、{key} を同時に指定できません。'
'Give each part its own share, mean, sd and distribution.':
  'share、mean、sd、distribution は、parts の項目ごとに指定してください。'
'The shares of these parts add up to {total:g}.':
  'parts の share の合計が {total:g} になっています。'
'Make them add up to 1.':
  '合計が 1 になるようにしてください。'
'This group lacks {key}.':
  'この群には {key} がありません。'
'Give mean and sd, or parts.':
  'mean と sd、または parts を指定してください。'
'A {distribution} distribution has only positive values.':
  '{distribution} の分布は正の値しかとりません。'
'Give the mean of the values themselves, not of their logs.':
  '対数の平均ではなく、測定値そのものの平均を指定してください。'
'The sd of a {distribution} distribution must be from {least:g} to {most:g} times its mean.':
  '{distribution} の分布では、sd は mean の {least:g} 倍から {most:g} 倍の範囲で指定します。'
'Check it for a slip, or choose another distribution.':
  '入力の誤りがないか確かめるか、別の分布を選んでください。'
'Two normal groups are drawn on a linear scale, since they reach below zero.':
  '正規分布は負の値もとるため、正規分布に従う2群は対数目盛では描けません。'
'Give the groups distribution: lognormal, or fit a column of logarithms made under variables.':
  '各群に distribution: lognormal を指定するか、variables で対数の列を作ってから当てはめてください。'
'A log scale has no place for this cutoff.':
  'このカットオフ値は対数目盛の上に置けません。'
'Give one above zero.':
  '0 より大きい値を指定してください。'
'A log scale has no place for the values below zero that these groups have.':
  'これらの群には負の値があり、対数目盛では描けません。'
'Remove scale, or give the groups distribution: lognormal.':
  'scale を削除するか、各群に distribution: lognormal を指定してください。'
'This part''s share of its group.':
  '群の中でこの成分が占める割合です。'
'The mean of its values.':
  '測定値の平均です。'
'The standard deviation of its values.':
  '測定値の標準偏差です。'
'With column, the groups are fitted to the data, so {given} cannot be given.':
  'column を指定すると各群の分布をデータから推定するため、{given} は指定できません。'
'Remove it, or remove column to describe a scenario. To name the groups, use names.':
  'このキーを削除してください。想定した分布を示す場合は、column のほうを削除してください。群の名前は names で指定できます。'
'This scenario lacks {keys}.':
  'このシナリオには {keys} が指定されていません。'
' and ':
  ' と '
'Give negative and positive, each with mean and sd, and prevalence; or give a column to fit them to.':
  'negative と positive（それぞれに mean と sd）および prevalence を指定するか、当てはめる列を column に指定してください。'
'A scenario has no data to divide.':
  'シナリオには、サブグループに分けるデータがありません。'
'Remove by, or give a column to fit.':
  'by を削除するか、当てはめる列を column に指定してください。'
'An sd of {sd:g} is too small to compute with beside the scenario''s other values.':
  'sd の値 {sd:g} は、シナリオのほかの値に比べて小さすぎるため、計算できません。'
'Check it for a slip, or measure from another origin or in other units.':
  '入力に誤りがないか確認するか、原点または単位を変更してください。'

# analyses/poisson/fit.py
'{exposure} is not above zero here, so this row was never at risk.':
  'この行は {exposure} が正の値ではないため、リスクにさらされた期間がありません。'
'Correct it, or leave such rows out.':
  '値を修正するか、このような行を除外してください。'
'{outcome} is not a count here: a whole number from 0 to {largest_count:,.0f}.':
  'この行の {outcome} は、件数（0から{largest_count:,.0f}までの整数）ではありません。'
'For a rate, give its count as the outcome and its person-time as exposure.':
  '率を解析するには、件数を outcome に、観察人時間を exposure に指定してください。'
'{outcome} is 0 in every row used.':
  '解析に用いるすべての行で {outcome} が0です。'
'Use rows with events.':
  'イベントのある行を含むデータを使ってください。'
'Some level or range of {names} has no event, so its ratio is zero or infinite and has no interval.':
  '{names} にイベントが1件もない水準または範囲があるため、比が0または無限大になり、信頼区間を求められません。'
'Merge it with another level, or leave its rows out.':
  'ほかの水準と併合するか、該当する行を除外してください。'
'This model does not converge.':
  'このモデルの推定は収束しませんでした。'
'Check the predictors for extreme values.':
  '説明変数に極端な値がないか確認してください。'

# analyses/regression/fit.py
'The weight in {name} is negative here.':
  'この行の重み（{name}）が負の値です。'
'The weight in {name} is too extreme to compute with here.':
  'この行の重み（{name}）が極端な値のため、計算できません。'
'Give each row the inverse of its variance, or zero.':
  '各行の重みには、分散の逆数または0を指定してください。'
'Every weight in {name} is zero.':
  '{name} の重みがすべて0です。'
'Name a column of positive weights.':
  '正の重みが入っている列を指定してください。'
'This row alone decides a coefficient, as the only row of a level does, so HC3 errors are undefined.':
  'この行だけで決まる係数があるため（ある水準に該当する行がこの1行だけの場合など）、HC3標準誤差を求められません。'
'Merge its level with another, leave the row out, or remove standard_errors.':
  'その水準をほかの水準と併合するか、この行を除外するか、standard_errors を削除してください。'

# analyses/sample_size/spec.py
'Add the interval''s whole width, such as width: 0.1 for about ±5 points.':
  '信頼区間の下限から上限までの幅を指定してください。およそ±5ポイントなら width: 0.1 です。'
'To plan a prediction model, give parameters instead.':
  '予測モデルの症例数を求める場合は、代わりに parameters を指定してください。'
'A prediction model needs all the keys of one kind of outcome, and none of another.':
  '予測モデルでは、いずれか1種類のアウトカムのキーだけを、すべて指定する必要があります。'
'Give prevalence for a yes-or-no outcome; rate, follow_up and horizon for a time to an event; or mean and sd for a continuous outcome.':
  '2値アウトカムでは prevalence を、生存時間では rate、follow_up、horizon を、連続アウトカムでは mean と sd を指定してください。'
'{key} is for planning a prediction model, which needs parameters.':
  '{key} は予測モデルの症例数設計に使うキーで、parameters が必要です。'
'Add the number of candidate parameters, such as parameters: 20.':
  'parameters: 20 のように、候補とするパラメータの数を指定してください。'
'{key} has no part in the size of a prediction model.':
  '{key} は予測モデルの症例数の計算には使いません。'
'Remove it, or move it to a sample_size of its own.':
  '削除するか、別の sample_size に移してください。'
'auc stands in for r_squared, and only for a yes-or-no outcome.':
  'auc は、2値アウトカムの場合に限り、r_squared の代わりに指定するものです。'
'Remove auc, and give r_squared.':
  'auc を削除し、r_squared を指定してください。'
'A model with an area under {lowest} predicts next to nothing.':
  '曲線下面積が{lowest}未満のモデルには、予測能がほとんどありません。'
'r_squared is {given:g}, but must be below {largest:.4g}, the largest possible for this outcome.':
  'r_squared が{given:g}ですが、このアウトカムでとりうる最大値{largest:.4g}未満でなければなりません。'
'Give the Cox–Snell R² as a fraction. If yours is Nagelkerke''s, multiply it by that largest value.':
  'Cox–SnellのR²を小数で指定してください。NagelkerkeのR²であれば、この最大値を掛けてください。'
'rate times follow_up is {share:.4g}, but it is the share who have the event, from 10⁻⁹ to 1.':
  'rate と follow_up の積が{share:.4g}ですが、これはイベントを起こす人の割合なので、10⁻⁹以上1以下でなければなりません。'
'Give both in one unit of time, and the rate per person: 0.065 for 6.5 per 100 person-years.':
  '時間の単位をそろえ、発生率は1人あたりで指定してください。100人年あたり6.5なら0.065です。'
'A mean at or next to 0 cannot be estimated within 10% of itself.':
  '平均が0またはほぼ0の場合、その10%以内の誤差で推定することはできません。'
'Give the mean on the outcome''s original scale, before any centring.':
  '中心化する前の、元の尺度での平均を指定してください。'
'A sample size needs the accuracy that you expect.':
  '症例数の計算には、予想される診断精度が必要です。'
'Give sensitivity, specificity or auc, such as sensitivity: 0.9.':
  'sensitivity: 0.9 のように、sensitivity、specificity、auc のいずれかを指定してください。'

# analyses/survival/spec.py
'A reference group needs groups.':
  '基準の群を指定するには、群分けが必要です。'
'Add by, or remove reference.':
  'by を追加するか、reference を削除してください。'
'A restricted mean is the area under a Kaplan–Meier curve, which competing events make wrong.':
  '境界内平均は Kaplan–Meier 曲線の下の面積なので、競合イベントがあると正しく求められません。'
'Remove restricted_to, or list every kind of event under positive for the time free of all.':
  'restricted_to を削除してください。どのイベントもない期間を求めるなら、すべてのイベントを positive に挙げてください。'

# analyses/two_by_two/spec.py
'True positives: those with the condition who tested positive.':
  '真陽性（疾患があり、検査が陽性）の数を指定します。'
'False positives: those without the condition who tested positive.':
  '偽陽性（疾患がなく、検査が陽性）の数を指定します。'
'False negatives: those with the condition who tested negative.':
  '偽陰性（疾患があり、検査が陰性）の数を指定します。'
'True negatives: those without the condition who tested negative.':
  '真陰性（疾患がなく、検査が陰性）の数を指定します。'
'Check the counts: accuracy needs both groups.':
  '診断精度を求めるには両方の群が必要です。度数を確認してください。'
'tp and fn are both 0, so nobody has the condition.':
  'tp と fn がともに0のため、疾患のある人が1人もいません。'
'fp and tn are both 0, so nobody is free of the condition.':
  'fp と tn がともに0のため、疾患のない人が1人もいません。'

# analyses/validation/__init__.py
'{column} is {values} here, but a probability lies between 0 and 1.':
  'この行の {column} は {values} ですが、確率は0から1までの値でなければなりません。'
'Divide percentages by 100. For a score that is not a probability, use a diagnostic analysis.':
  '百分率の場合は100で割ってください。確率ではないスコアには、diagnostic の解析を使ってください。'

# analyses/validation/spec.py
'The column of predicted probabilities of the positive outcome, 0 to 1.':
  'アウトカムが陽性となる予測確率（0から1まで）の列を指定します。'
'{outcome} is both the outcome and the probability.':
  '{outcome} が、アウトカムと予測確率の両方に指定されています。'
'Name the column of predicted risks here.':
  'ここには予測確率の列を指定してください。'

# authoring/examples.py
'There is no example called {name}.':
  '{name} という名前のサンプルはありません。'
'{name} has no twin in that language.':
  'サンプル {name} には、その言語の版がありません。'
'Copy it as it is, and then change its lang.':
  'そのままコピーしてから、lang を変更してください。'

# authoring/proposals.py
'The data have no column {name}.':
  'データに {name} という列がありません。'
'Name another, or write the spec for it by hand.':
  '別の列を指定するか、設定ファイルを直接作成してください。'
'{name} is neither a plain measurement nor a column of two labels.':
  '{name} は、通常の測定値の列でも2値の列でもありません。'

# authoring/reading.py
'Give each column a different name, in a header row.':
  '見出し行を設け、列ごとに異なる名前を付けてください。'
'No column of {name} has a name of its own.':
  '{name} には、固有の名前が付いた列がありません。'

# authoring/starter.py
'Guessed that {name} is the time of follow-up. Check this.':
  '{name} を追跡期間と推測しました。確認してください。'
'The survival analysis is switched off until you say in the spec what the values of {name} mean.':
  '生存時間解析は無効にしてあります。{name} の値の意味を設定ファイルに書いてから、有効にしてください。'
'It needs numbers, or a few labels that each stand for at least {fewest_in_group} people.':
  '数値の列か、それぞれ{fewest_in_group}人以上が該当する少数のカテゴリからなる列が必要です。'
'If it has them, give its --separator and --encoding.':
  'そのような列がある場合は、--separator と --encoding を指定してください。'
'No column of {name} can be analysed as it is.':
  '{name} には、そのまま解析できる列がありません。'
'Guessed that the outcome is {name}. If not, change it in the spec.':
  'アウトカムは {name} と推測しました。違う場合は設定ファイルで変更してください。'
'Guessed that {positive} means yes. Check this: the results depend on it.':
  '{positive} が陽性を表すと推測しました。結果を左右しますので、必ず確認してください。'
' or ':
  ' または '
'Guessed that {either} in {name} means a missing value.':
  '{name} の {either} は欠測を表すと推測しました。'
'{lines} and more':
  '{lines} など'
'Guessed that the file''s lines {lines} are not data. Look at them, and check skip_lines in the spec.':
  'ファイルの {lines} 行目はデータではないと推測しました。該当する行と、設定ファイルの skip_lines を確認してください。'
'Guessed that the file''s lines {lines} are data. Look at them, and check keep_lines in the spec.':
  'ファイルの {lines} 行目はデータであると推測しました。該当する行と、設定ファイルの keep_lines を確認してください。'
'These columns may hold codes. If so, name them with levels in the spec: {listed}.':
  '{listed} の値はコードの可能性があります。その場合は、設定ファイルの levels で名前を付けてください。'
'The dates in {name} could have the day or the month first. To use them, set dates in the spec.':
  '{name} の日付は、日と月のどちらが先かを判断できません。この列を使うには、設定ファイルで dates を指定してください。'
'Guessed that rows with the same {name} are one patient''s. Check this.':
  '{name} の値が同じ行は、同一の患者のものと推測しました。正しいか確認してください。'
'Left out {name}: {doubt}':
  '{name} は使用しませんでした。{doubt}'
'Left out text that is not clearly groups of {fewest_in_group} or more people: {listed}.':
  '{listed} は、{fewest_in_group}人以上の群を表すとは判断できない文字列のため、使用しませんでした。'

# authoring/survey.py
'Several columns have this name. Give each its own name in the file.':
  '同じ名前の列が複数あります。ファイルで別々の名前を付けてください。'
'Line {line} has text among its numbers. Correct it, or list it under missing or replace.':
  '数値の列ですが、{line}行目に文字が入っています。修正するか、missing または replace に指定してください。'

# building/origins.py
'This spec is gone, but {filename} could not be removed: {reason}.':
  'この設定ファイルはなくなっていますが、{filename} を削除できませんでした（{reason}）。'
'Close it in other programs, and build again.':
  'ほかのプログラムで開いている場合は閉じてから、もう一度ビルドしてください。'

# building/site.py
'index.html is the list of reports.':
  'index.html は、レポートの一覧に使う名前です。'
'Give this spec another name.':
  '設定ファイルの名前を変更してください。'
'{first} has the same name, so both would be {page}.':
  '{first} と名前が同じため、どちらの出力先も {page} になってしまいます。'
'Rename one of them.':
  'どちらかの名前を変更してください。'
'{path} was not written by statreport, so it is not replaced.':
  '{path} は statreport が作成したファイルではないため、上書きしません。'
'Move it, rename the spec, or choose another --output.':
  'そのファイルを移動するか、設定ファイルの名前を変更するか、--output で別の出力先を指定してください。'
'{page} was built from a different spec called {stem}.':
  '{page} は、{stem} という同じ名前の別の設定ファイルから作成されたものです。'
'Rename this spec, or delete that report if it is no longer wanted.':
  'この設定ファイルの名前を変更するか、そのレポートが不要であれば削除してください。'
'a file stands in the way':
  '同じ名前のファイルがすでにあります'
'{path} could not be written: {reason}.':
  '{path} に書き込めませんでした（{reason}）。'
'If another program has it open, close it and build again. Otherwise choose another --output.':
  'ほかのプログラムで開いている場合は、閉じてからもう一度ビルドしてください。そうでない場合は、--output で別の出力先を指定してください。'
'Make room there, or choose another --output.':
  '空き容量を確保するか、--output で別の出力先を指定してください。'
'Shorten the name, or choose another --output.':
  '名前を短くするか、--output で別の出力先を指定してください。'
'Choose another --output.':
  '--output で別の出力先を指定してください。'
'The list of reports is unchanged.':
  'レポートの一覧は変更されていません。'
'The report is unchanged.':
  'レポートは変更されていません。'
'The list of reports is only partly replaced, so do not use it.':
  'レポートの一覧は一部しか更新されていないため、使用しないでください。'
'The report is only partly replaced, so do not use it.':
  'レポートは一部しか更新されていないため、使用しないでください。'

# building/specs.py
'This folder holds no .yaml file.':
  'このフォルダーには .yaml ファイルがありません。'
'There is no such spec or folder.':
  'この名前の設定ファイルやフォルダーはありません。'
'This cannot be read: {reason}.':
  '読み込めません（{reason}）。'
'Name a spec, or make one with `statreport new`.':
  '設定ファイルを指定するか、`statreport new` で作成してください。'

# building/templates.py
'{filename} cannot be read: {reason}.':
  '{filename} を読み込めません（{reason}）。'
'Mend it, or take it out of the templates folder.':
  '修正するか、テンプレートのフォルダーから取り除いてください。'
'Give `templates` relative to the spec, or --templates relative to where you are.':
  '`templates` は設定ファイルからの相対パスで、--templates は現在のフォルダーからの相対パスで指定してください。'
'There is no templates folder {folder}.':
  'テンプレートのフォルダー {folder} が見つかりません。'
'A theme has no key {key}.':
  'テーマに {key} というキーはありません。'
'{key} is {value}.':
  '{key} の値 {value} は使えません。'
'Write it like {example}.':
  '{example} のように書いてください。'

# cli/commands.py
'The tolerance must be at least 0 and below 1.':
  '許容差は0以上1未満でなければなりません。'
'Write it as a fraction: 0.001 for 0.1%.':
  '0.1%なら 0.001 のように、小数で指定してください。'

# cli/new.py
'The examples are {listed}.':
  'サンプルには {listed} があります。'
'Name either a data file or, with --example, an example.':
  'データファイルか、--example によるサンプルのどちらか一方を指定してください。'
'{path} exists and is not the example''s, so it is not replaced.':
  '{path} はすでに存在し、サンプルのファイルとは内容が異なるため、上書きしません。'
'--positive is a label of one column.':
  '--positive は、特定の列のラベルを指定するオプションです。'
'Name that column with --outcome.':
  'その列を --outcome で指定してください。'
'With this command, use {options}.':
  'このコマンドでは、{options} で指定できます。'
'{spec} exists, so it is not replaced.':
  '{spec} はすでに存在するため、上書きしません。'
'Name another file with --output.':
  '--output で別のファイル名を指定してください。'
'The spec could not be written: {reason}.':
  '設定ファイルを書き込めませんでした（{reason}）。'

# cli/predict.py
'Wrote {path}':
  '{path}に書き出しました'

# cli/reports.py
'{first} has the same name.':
  '{first} と名前が同じです。'

# comparing/builds.py
'This folder holds no results of statreport.':
  'このフォルダーには statreport の解析結果がありません。'
'This is not valid JSON.':
  'JSONの書式が正しくありません。'
'These are not results of statreport, in format 1.':
  'statreport の解析結果（形式1）ではありません。'
'Name a .json file that `statreport build` wrote, or its output folder.':
  '`statreport build` が出力した .json ファイル、またはその出力先のフォルダーを指定してください。'

# data/frequency.py
'The file''s case weight {name}':
  'ファイルに設定されたケースの重み {name}'
'The frequency {name}':
  '度数の列 {name}'
'To count each row once, add frequency: null under data.':
  '各行を1件として数えるには、data に frequency: null を追加してください。'
'missing':
  '欠測'
'Give each row a whole number, 0 or more; fractional sampling weights are not supported.':
  '各行に0以上の整数を入力してください。小数の抽出ウェイトには対応していません。'
'{what} is {value} here, where a count is needed.':
  '{what} には度数が必要ですが、この行の値は「{value}」です。'
'{what} adds up to {total:,.12g}, and the total must be from 1 to {most_counted:,}.':
  '{what} の合計は {total:,.12g} ですが、1以上{most_counted:,}以下でなければなりません。'
'Check that it is a column of counts.':
  '度数の列かどうか確認してください。'

# data/groups.py
'{name} holds dates or times, such as {example}, which are neither numbers nor groups.':
  '{name} には {example} のような日付または時刻が入っており、数値としても群としても扱えません。'
'Use a number worked out from them, such as an age or days since entry.':
  '年齢や登録からの日数など、日付から計算した数値を使ってください。'
'{name} holds numbers with a unit, such as {example}, which are neither numbers nor groups.':
  '{name} には {example} のような単位付きの値が入っており、数値としても群としても扱えません。'
'Keep only the number in each cell, and the unit in the header.':
  'セルには数値だけを入力し、単位は見出しに書いてください。'
'{name} has {n_distinct:,} different values, which single people out as names do.':
  '{name} には値が{n_distinct:,}種類あり、氏名と同じように個人の特定につながります。'
'Leave it out, or group its values under variables. If they are groups already, list them in levels.':
  'この列を外すか、variables で値を群にまとめてください。すでに群を表している場合は、levels に列挙してください。'

# data/header.py
'Columns {first} and {second} are both called {name}.':
  '{first}列目と{second}列目が、どちらも {name} という名前です。'
'No column has a name.':
  '名前の付いた列がありません。'
'The data have a column {name} already, so a new variable cannot take that name.':
  'データにはすでに {name} という列があるため、新しい変数にこの名前は使えません。'
'Give the new variable another name.':
  '新しい変数には別の名前を付けてください。'

# data/labels.py
'{name} is both a competing event and censored.':
  '{name} が競合イベントと打ち切りの両方に指定されています。'
'{name} has {count:,} different values, and a category may have at most {most_levels:,}.':
  '{name} には値が{count:,}種類ありますが、カテゴリとして扱えるのは{most_levels:,}種類までです。'
'Name a column of groups, or make one with cut under variables.':
  '群を表す列を指定するか、variables の cut で群を作ってください。'
'Check its spelling.':
  '表記を確認してください。'
'No row has {label} in {name}.':
  '{name} の値が {label} の行はありません。'
'{name} is both positive and negative.':
  '{name} が positive と negative の両方に指定されています。'
'List it on one side only.':
  'どちらか一方だけに指定してください。'
'{name} holds {levels}, and the spec does not say which means yes.':
  '{name} の値は {levels} ですが、どれが陽性を表すかが設定ファイルに指定されていません。'
'Add a line such as positive: {name}.':
  'positive: {name} のような行を追加してください。'
'{name} holds {clash}, which differ only in case.':
  '{name} の値 {clash} は、大文字と小文字などの表記だけが異なります。'
'{name} holds {clash}, which differ only in spaces or a final stop.':
  '{name} の値 {clash} は、空白や末尾の句点だけが異なります。'
'List the levels that you mean, as levels: [...] beside the column, or correct the data.':
  '意図する水準を列の指定に levels: [...] として列挙するか、データを修正してください。'
'{name} holds {name_2}, which is not one of its levels.':
  '{name} に、水準として指定されていない値 {name_2} があります。'
'Add it to levels, or correct the data.':
  'levels に追加するか、データを修正してください。'
'{name} holds {levels}, and {name_2} is neither positive nor negative.':
  '{name} の値は {levels} ですが、{name_2} が positive にも negative にも該当しません。'
'List every label under positive or negative, or leave rows out with missing or where under data.':
  'すべてのラベルを positive か negative に振り分けるか、data の missing または where で該当する行を除外してください。'
'{names} and {count:,} more':
  '{names} ほか{count:,}種類'
'{names} and {last}':
  '{names} と {last}'
'only {last}':
  '{last} のみ'

# data/load.py
'The table':
  'この表'
'{name} has a header but no rows of data.':
  '{name} には見出し行だけがあり、データの行がありません。'
'Check that it is the right one.':
  '指定したデータが正しいか確認してください。'
'No analysis uses a column of these data.':
  'このデータの列を使う解析がありません。'
'Remove them from the spec.':
  '設定ファイルからこのデータの指定を削除してください。'
'The data have neither a path nor columns.':
  'データに path も columns も指定されていません。'
'Name a file, as in path: patients.csv.':
  'path: patients.csv のようにファイルを指定してください。'

# data/measures.py
'{name} is infinite here.':
  'この行の {name} は無限大です。'
'Correct or empty the cell.':
  'セルを修正するか、空欄にしてください。'
'{name} holds text such as {text}, where numbers are needed.':
  '{name} には数値が必要ですが、{text} のような文字列が入っています。'
'Keep only the number in each cell, and any unit in the header.':
  'セルには数値だけを入力し、単位は見出しに書いてください。'
'Name a column of numbers, or give each text one with replace under data.':
  '数値の列を指定するか、data の replace で各文字列を数値に置き換えてください。'
'{name} holds {text}, a limit, where its size is needed.':
  '{name} には具体的な数値が必要ですが、測定限界を表す {text} が入っています。'
'{text} in {name} may be a fraction or thousands, and nothing in that column says which.':
  '{name} の {text} は、小数なのか桁区切りなのかを、この列の値からは判断できません。'
'Under data, give the decimal mark: decimal: "," or decimal: ".".':
  'data に、小数点の記号を decimal: "," または decimal: "." と指定してください。'
'{text} does not fit {name}, which is read with a decimal comma.':
  '{name} はコンマを小数点として読み込んでいますが、{text} はこの書式に合いません。'
'{text} does not fit {name}, which is read with a decimal point.':
  '{name} はピリオドを小数点として読み込んでいますが、{text} はこの書式に合いません。'
'Use one decimal mark throughout, and check decimal under data.':
  '小数点の記号を統一し、data の decimal を確認してください。'
'{name} mixes percent or currency signs, so the size of {text} is in doubt.':
  '{name} では%や通貨記号の付け方が統一されていないため、{text} の大きさを判断できません。'
'Write them all the same way.':
  '書き方を統一してください。'
'{name} holds {text}, which is not a number.':
  '{name} に、数値ではない値 {text} があります。'
'Correct the cell or, if it marks a missing value, add missing: [{codes}] under data.':
  'セルを修正してください。欠測を表す値であれば、data に missing: [{codes}] を追加してください。'
'Correct such cells or, if they mark a missing value, add missing: [{codes}] under data.':
  '該当するセルを修正してください。欠測を表す値であれば、data に missing: [{codes}] を追加してください。'
'{name} holds both {number} and {text}, and which lies further beyond the limit is unknown.':
  '{name} には {number} と {text} の両方があり、どちらが測定限界からより離れた値かを判断できません。'
'Under data, say what stands for it, such as replace: {{{text}: {example}}}.':
  'data に replace: {{{text}: {example}}} のように書いて、代わりに用いる値を指定してください。'

# data/origin.py
'This is row {line:,} of the frame.':
  '該当するのは、データフレームの{line:,}行目です。'

# data/readers/__init__.py
'{name} is not a workbook, so it has no sheets.':
  '{name} はExcelなどのブックではないため、シートがありません。'
'Remove sheet.':
  'sheet を削除してください。'
'{name} cannot be read as {kind}: {error}.':
  '{name} を{kind}として読み込めません（{error}）。'
'It may be cut short, damaged or locked with a password; save it again.':
  'ファイルが途中で切れているか、破損しているか、パスワードで保護されている可能性があります。保存し直してください。'
'{name} changed while it was being read.':
  '読み込みの途中で {name} が変更されました。'
'Build again once it is saved.':
  '保存が終わってから、もう一度ビルドしてください。'
'it is damaged':
  'ファイルが破損しています'
'{name} cannot be read ({reason}).':
  '{name} を読み込めません（{reason}）。'
'Check that you may read it and that no program has locked it.':
  '読み取りの権限があること、ほかのプログラムがファイルをロックしていないことを確認してください。'
'an SPSS file':
  'SPSSファイル'
'a Stata file':
  'Stataファイル'
'a SAS file':
  'SASファイル'
'a workbook':
  'ブック'
'{name} is not a file.':
  '{name} はファイルではありません。'
'Name the data file itself.':
  'データファイルそのものを指定してください。'
'There is no data file {name}.':
  'データファイル {name} が見つかりません。'
'Copy it beside the spec, and give its name alone.':
  '設定ファイルと同じフォルダーにコピーし、ファイル名だけを指定してください。'
'Give its path from the folder that the spec is in.':
  '設定ファイルのあるフォルダーからの相対パスで指定してください。'

# data/readers/archive.py
'{name} unpacks to {size:,} MB; the limit is {limit:,} MB.':
  '{name} は展開すると{size:,} MBになり、上限の{limit:,} MBを超えます。'
'{name} is a zip archive, not a workbook.':
  '{name} はブックではなく、zip形式の圧縮ファイルです。'
'Unpack it, and name the table''s file.':
  '展開してから、表のファイルを指定してください。'
'Sheet {sheet} spans {cells:,} cells; the limit is {most_cells:,}.':
  'シート {sheet} の範囲は{cells:,}セルあり、上限の{most_cells:,}セルを超えています。'
'Save the table alone in a new workbook, or as CSV or Parquet.':
  '表だけを新しいブックに保存するか、CSVまたはParquet形式で保存してください。'

# data/readers/delimited.py
'{name} is empty.':
  '{name} は空のファイルです。'
'Check that it is the right file.':
  '指定したファイルが正しいか確認してください。'
'The file was read as {encoding}; if the names look garbled, add encoding: {other} under data.':
  'ファイルは {encoding} として読み込みました。列名が文字化けしている場合は、data に encoding: {other} を追加してください。'
'The file is a web page or XML; open it in a spreadsheet and save it as xlsx or CSV.':
  'このファイルはWebページまたはXMLです。表計算ソフトで開き、xlsxまたはCSV形式で保存してください。'
'If that is several names, give the right separator under data.':
  '複数の列名がつながっている場合は、data の separator に正しい区切り文字を指定してください。'

# data/readers/frames.py
'A {kind} is not a table of data.':
  '{kind} 型のオブジェクトは、データの表として扱えません。'
'Pass a pandas or polars DataFrame.':
  'pandas または polars の DataFrame を渡してください。'
'The frame holds text that was wrongly decoded.':
  'データフレームに、誤った文字コードで読み込まれた文字列があります。'
'Read it again in its own encoding.':
  '正しい文字コードで読み込み直してください。'
'The columns differ in their number of values: {name} has {count:,} and {first} has {first_count:,}.':
  '列によって値の個数が異なります（{name} は{count:,}個、{first} は{first_count:,}個）。'
'Write null for each gap.':
  '欠測の箇所には null と書いてください。'
'{name} holds values of the type {kinds}, which cannot be read.':
  '{name} には {kinds} 型の値が入っており、読み込めません。'
'Store one ordinary number or label in each row.':
  '各行に、通常の数値またはラベルを1つずつ入れてください。'

# data/readers/labelled.py
'{name} holds several tables.':
  '{name} には複数の表が含まれています。'
'Export the one that you need by itself.':
  '必要な表だけを書き出してください。'
'its last record is incomplete':
  '最後のレコードが不完全です'

# data/readers/records.py
'A quote opens a cell on this line and is never closed.':
  'この行で始まる引用符が閉じられていません。'
'Close or remove the quote or, if the file is cut short, copy it again.':
  '引用符を閉じるか削除してください。ファイルが途中で切れている場合は、コピーし直してください。'

# data/readers/shape.py
'This line has 1 field, but the header has {width:,}.':
  '見出し行の項目は{width:,}個ですが、この行には1個しかありません。'
'This line has {fields:,} fields, but the header has {width:,}.':
  '見出し行の項目は{width:,}個ですが、この行の項目は{fields:,}個です。'
'Give each missing value an empty field, or list a note in skip_lines under data. If the file is cut short, copy it again.':
  '欠測の箇所にも空の項目を置いてください。注記の行であれば、data の skip_lines に指定してください。ファイルが途中で切れている場合は、コピーし直してください。'
'Put quotes round any cell that holds the separator, as a decimal comma does, or remove the extra field.':
  '区切り文字のコンマを含むセルは引用符で囲むか、余分な項目を削除してください。'
'Put quotes round any cell that holds the separator or remove the extra field.':
  '区切り文字を含むセルは引用符で囲むか、余分な項目を削除してください。'
'The header is one field short and each row''s last field is empty, so its names fit in two ways.':
  '見出し行の項目が1つ少なく、各行の最後の項目が空のため、列名と列の対応が1通りに定まりません。'
'Add a separator at the start of the header if the rows begin with their names, or else at its end.':
  '各行の先頭が行名であれば見出し行の先頭に、そうでなければ末尾に、区切り文字を1つ追加してください。'

# data/readers/stream.py
'{name} has a line of more than {most_line_bytes} MB.':
  '{name} に、{most_line_bytes} MBを超える長さの行があります。'
'Check that it is a table.':
  '表形式のファイルかどうか確認してください。'
'{name} is cut short or damaged.':
  '{name} は途中で切れているか、破損しています。'
'Copy or compress it again.':
  'コピーまたは圧縮をやり直してください。'
'{name} unpacks to more than {most_expansion} times its size.':
  '{name} は、展開すると元の{most_expansion}倍を超える大きさになります。'
'If it really is a table, unpack it first.':
  '表のファイルで間違いなければ、あらかじめ展開してください。'
'This line holds bytes that are not {encoding} text.':
  'この行には、文字コード {encoding} では読めない文字があります。'
'Check that the file is a table, and give its encoding under data, as in encoding: cp932.':
  '表形式のファイルであることを確認し、data に encoding: cp932 のように文字コードを指定してください。'
'This line holds NUL bytes, so the file is damaged or is not a table of text.':
  'この行にはNUL文字があります。ファイルが破損しているか、テキスト形式の表ではありません。'
'Copy it again, or save it as CSV or xlsx.':
  'コピーし直すか、CSVまたはxlsx形式で保存してください。'

# data/readers/tracking.py
'A quote on this line is closed only on a later one, which makes one cell of the rows between.':
  'この行の引用符が後の行まで閉じられていないため、その間の行が1つのセルになってしまいます。'
'Remove the stray quotes or, if the cell is meant, its line breaks.':
  '余分な引用符を削除してください。1つのセルで間違いなければ、セル内の改行を削除してください。'

# data/readers/workbook.py
'{name} has a formula that was never calculated, so the file holds no value for it.':
  '{name} に未計算の数式があり、その値がファイルに保存されていません。'
'Open the workbook in a spreadsheet program, recalculate it and save it.':
  '表計算ソフトでブックを開き、再計算してから保存してください。'
'The workbook has no sheet {stated}.':
  'ブックに {stated} というシートがありません。'
'Under data, name one, as in {{path: …, sheet: {whole}}}.':
  'data に {{path: …, sheet: {whole}}} のように書いて、シートを1つ指定してください。'
'Several sheets have these columns: {listed}.':
  '必要な列を含むシートが複数あります（{listed}）。'

# data/recode.py
'This would replace {text} in several columns: {listed}.':
  'この指定では、複数の列（{listed}）で {text} が置き換えられてしまいます。'
'Name the column, as in variables: {example}.':
  'variables: {example} のように、対象の列を指定してください。'

# data/rows.py
'Titles above the header and blank lines are skipped anyway, so remove it from this list.':
  '見出し行より上の表題や空行は自動的に読み飛ばしますので、このリストから削除してください。'
'No row of the table starts on line {value}.':
  '{value}行目から始まるデータの行はありません。'
'This row and {more:,} more are not like the others, and may hold a total, a note, units or a heading.':
  'この行を含め、ほかの行と様式の異なる行があります（この行のほかに{more:,}行）。合計、注記、単位、小見出しなどの可能性があります。'
'This row is not like the others, and may hold a total, a note, units or a heading.':
  'この行はほかの行と様式が異なります。合計、注記、単位、小見出しなどの可能性があります。'
'Under data, add skip_lines: {lines} for what is not data, or keep_lines: {lines} for what is.':
  'データでなければ skip_lines: {lines} を、データであれば keep_lines: {lines} を、data に追加してください。'
'If they are data, add keep_lines: {every} under data; if not, remove them from the file.':
  'データであれば、data に keep_lines: {every} を追加してください。データでなければ、ファイルから削除してください。'

# data/table.py
'No row that has the other columns of this analysis has a value in {column}.':
  'この解析のほかの列がそろっている行には、{column} の値が1つもありません。'
'No row has a value in {column}.':
  '{column} に値の入っている行がありません。'
'Leave that column out, or check missing and where under data.':
  'この列を外すか、data の missing と where を確認してください。'
'{column} is {only} in every row used, so there is only one group.':
  '解析に用いるすべての行で {column} が {only} のため、群が1つしかありません。'
'The analysis needs rows of both groups; check the data.':
  'この解析には両方の群の行が必要です。データを確認してください。'

# document/prose.py
'This file is not valid YAML.':
  'このファイルは、YAMLの書式が正しくありません。'
'Mend it there.':
  '該当する箇所を修正してください。'
'This file cannot be read: {reason}.':
  'このファイルを読み込めません（{reason}）。'
'Mend or remove it.':
  '修正するか、削除してください。'
'This file holds no keys.':
  'このファイルにはキーがありません。'
'Write `key: text`, as in the file it overrides.':
  '差し替える元のファイルと同じように、`キー: 文章` の形で書いてください。'
'A template fails: {reason}.':
  'テンプレートでエラーが発生しました（{reason}）。'
'Compare it with the one it overrides.':
  '差し替える元のテンプレートと見比べてください。'

# engine/follow_up.py
'{name} is negative here, which a time cannot be.':
  'この行の {name} は負の値です。時間は0以上でなければなりません。'
'{entry} is not before {time} here, so this row was never at risk.':
  'この行は {entry} が {time} より前ではないため、リスクにさらされた期間がありません。'

# engine/patients.py
'The spec calls its rows {noun}, but {count:,} rows have only {count_2:,} different values of {column}, so some people would be counted more than once.':
  '設定ファイルでは1行を {noun} として数えていますが、{count:,}行に対して {column} の値は{count_2:,}種類しかないため、同じ人が重複して数えられてしまいます。'
'Under rows, say what one row is, such as visits, eyes or 件, or keep one row for each patient.':
  'rows に「件」や「眼」など1行が表す単位を指定するか、患者1人につき1行のデータにしてください。'
'All the rows used have the same {column}, so patients cannot be compared.':
  '解析に用いるすべての行で {column} が同じため、患者間の比較ができません。'
'Name the column that tells patients apart, or remove patient.':
  '患者を識別する列を指定するか、patient を削除してください。'

# engine/plugins.py
'The type {kind} is added by {packages}.':
  '解析の種類 {kind} が、複数のパッケージ（{packages}）で定義されています。'
'Uninstall all but one.':
  '1つを残して、ほかはアンインストールしてください。'
'The package {package}, which adds the type {kind}, failed at {place} with {fault}.':
  '解析の種類 {kind} を提供するパッケージ {package} の {place} で、エラー {fault} が発生しました。'
'The package {package}, which adds the type {kind}, failed with {fault}.':
  '解析の種類 {kind} を提供するパッケージ {package} で、エラー {fault} が発生しました。'
'Update it, or tell its authors.':
  'パッケージを更新するか、その作者に連絡してください。'

# engine/run.py
'The package that adds the type {type} has no wording in {lang}.':
  '解析の種類 {type} を提供するパッケージには、言語 {lang} の文章がありません。'
'Choose another lang, or write prose/{type}.{lang}.yaml in a templates folder.':
  'lang を変更するか、テンプレートのフォルダーに prose/{type}.{lang}.yaml を作成してください。'

# engine/subgroups.py
'{by} is part of the analysis, so it cannot also split the rows.':
  '{by} は解析そのものに使われているため、サブグループの分割には使えません。'
'Remove it from one of the two places.':
  'どちらか一方の指定を削除してください。'
'{by} makes {count:,} subgroups, past the limit of {most_subgroups}.':
  '{by} で分けるとサブグループが{count:,}個になり、上限の{most_subgroups}個を超えます。'
'Split by a column with fewer values.':
  '値の種類がより少ない列で分けてください。'
'No subgroup of {by} can be analysed.':
  '{by} のどのサブグループも解析できません。'

# errors.py
'In {key}: {problem}':
  '（{key} のデータ）{problem}'
'Did you mean {name}?':
  '{name} の誤りではありませんか？'
'Choose from {listed}, …':
  '{listed} などから選んでください。'
'Choose from {listed}.':
  '{listed} から選んでください。'

# evaluation/horizon.py
'Nobody was followed beyond the horizon of {horizon}.':
  '評価時点（{horizon}）を超えて追跡された例がありません。'
'Choose an earlier horizon, in the unit of the time column.':
  'horizon には、時間の列と同じ単位で、より早い時点を指定してください。'
'Nobody had the event by the horizon of {horizon}.':
  '評価時点（{horizon}）までにイベントが発生した例がありません。'
'Choose a later horizon, in the unit of the time column.':
  'horizon には、時間の列と同じ単位で、より遅い時点を指定してください。'

# evaluation/spec.py
'With time, the spec must say by when an event makes a case.':
  'time を指定する場合は、いつまでのイベントを発生例とするかの指定が必要です。'
'Add horizon, in the unit of the time column.':
  '時間の列と同じ単位で horizon を追加してください。'
'{key} needs each row''s time of follow-up.':
  '{key} を使うには、各行の追跡期間が必要です。'
'Name that column under time.':
  'その列を time に指定してください。'
'The weights for censoring need a cohort, so they cannot be joined with a stated prevalence.':
  '打ち切りの重み付けはコホートのデータを前提とするため、有病率の指定とは併用できません。'
'Remove prevalence.':
  'prevalence を削除してください。'
'{column} has no value among the cases, or none among those followed beyond the horizon.':
  '{column} の値が、イベント発生例、または評価時点を超えて追跡された例に1つもありません。'
'One prevalence cannot stand for every subgroup.':
  '1つの有病率をすべてのサブグループに当てはめることはできません。'
'Remove by, and give each subgroup an analysis with its own where and prevalence.':
  'byを削除し、サブグループごとにwhereとprevalenceを指定した解析を書いてください。'

# hosts/parts.py
'{name} could mean several parts of {spec}.':
  '{spec} には、{name} に該当する部分が複数あります。'
'Choose from:{parts}':
  '次の中から選んでください。{parts}'
'Its parts are:{parts}':
  '指定できる部分は次のとおりです。{parts}'
'{spec} has no part {name}.':
  '{spec} に {name} という部分はありません。'
'section {title}':
  '節 {title}'
'explorer':
  '操作できる図'

# hosts/quarto/installing.py
'There is no such folder.':
  'この名前のフォルダーはありません。'
'Name the folder of a Quarto project.':
  'Quartoプロジェクトのフォルダーを指定してください。'
'This file was not written by statreport, so it is not replaced.':
  'statreport が作成したファイルではないため、上書きしません。'
'Move it away, and install again.':
  'このファイルを移動してから、もう一度インストールしてください。'
'The extension cannot be written: {reason}.':
  '拡張機能を書き込めません（{reason}）。'
'Check that this folder can be written to.':
  'このフォルダーに書き込めるか確認してください。'

# hosts/quarto/requests.py
'The extension is from another version. Run `statreport install quarto` again.':
  '拡張機能のバージョンが異なります。`statreport install quarto` をもう一度実行してください。'
'{spec} names different specs in different chapters, which Quarto has joined.':
  'Quartoが1つに結合した複数の章で、{spec} がそれぞれ別の設定ファイルを指しています。'
'Give each path from the top of the project, with a leading slash.':
  'パスは先頭にスラッシュを付け、プロジェクトの最上位から指定してください。'

# hosts/shortcodes.py
'This needs a spec and a value.':
  '設定ファイルと値の指定が必要です。'
'This needs a spec.':
  '設定ファイルの指定が必要です。'
'A report cannot stand inside a paragraph.':
  '段落の途中にレポートは置けません。'
'Put a blank line before and after it.':
  '前後に空行を入れてください。'
'A value cannot stand inside a formula.':
  '数式の中に値は置けません。'
'End the formula before it, as in $R^2$ = {written}.':
  '$R^2$ = {written} のように、値の前で数式を閉じてください。'
'Write an option like part=fit-scatter, and put quotes around a path that has spaces.':
  'オプションは part=fit-scatter のように書き、空白を含むパスは引用符で囲んでください。'
'{word} is not an option.':
  '{word} はオプションの書式ではありません。'
'There is no option {key}.':
  '{key} というオプションはありません。'
'The option {key} cannot be {value}.':
  'オプション {key} に {value} は指定できません。'

# hosts/sphinx/reading.py
'Write them like `study.yaml fit.r_squared`.':
  '`study.yaml fit.r_squared` のように書いてください。'

# messages.py
'Permission denied':
  'アクセスの権限がありません'
'Access is denied':
  'アクセスが拒否されました'
'Operation not permitted':
  'この操作は許可されていません'
'No such file or directory':
  'ファイルまたはフォルダーが見つかりません'
'Is a directory':
  'ファイルではなくフォルダーです'
'Not a directory':
  'フォルダーではありません'
'No space left on device':
  'ディスクの空き容量がありません'
'Read-only file system':
  '読み取り専用の場所です'
'File name too long':
  'ファイル名が長すぎます'

# models/columns.py
'{column} is {only} in every row used, so its coefficient cannot be estimated.':
  '解析に用いるすべての行で {column} が {only} のため、係数を推定できません。'
'Remove this predictor, or use rows in which it varies.':
  'この説明変数を外すか、値にばらつきのある行を使ってください。'
'Correct the value, or use a spline in place of the transform.':
  '値を修正するか、transform の代わりに spline を使ってください。'
'{column} is {value} here, which has no logarithm.':
  'この行の {column} は {value} のため、対数を計算できません。'
'{column} is {value} here, which has no square root.':
  'この行の {column} は {value} のため、平方根を計算できません。'
'The values of {column} are too large to compute with.':
  '{column} の値が大きすぎるため、計算できません。'
'The values of {column} are too small to compute with.':
  '{column} の値が小さすぎるため、計算できません。'
'Express the column in other units.':
  'この列の単位を変換してください。'
'{column} holds categories, and {form} needs numbers.':
  '{column} はカテゴリの列ですが、{form} は数値の列にしか使えません。'
'Remove {form}, or add categorical: false to use their codes as a number.':
  '{form} を削除してください。コードを数値として扱う場合は、categorical: false を追加してください。'
'Remove {form}.':
  '{form} を削除してください。'

# models/design.py
'The values of {name} are too large or small to compute with.':
  '{name} の値が大きすぎるか小さすぎるため、計算できません。'
'{column} has too many equal values for a spline, which needs three different knots.':
  '{column} には同じ値が多く、スプラインに必要な3つの異なるノットを置けません。'
'Use a straight line, or categories.':
  '直線として扱うか、カテゴリに分けてください。'
'Use fewer predictors or levels, and check that no predictor is an identifier.':
  '説明変数や水準を減らしてください。また、IDの列が説明変数に含まれていないか確認してください。'
'This model has {width:,} coefficients, and the limit is {most_coefficients}.':
  'このモデルには係数が{width:,}個あり、上限の{most_coefficients}個を超えています。'
'This model has {width} coefficients, so it needs at least {fewest} complete rows, and has {n}.':
  'このモデルには係数が{width}個あるため、欠測のない行が{fewest}行以上必要ですが、{n}行しかありません。'
'Add rows.':
  'データの行を増やしてください。'
'{terms} is among the predictors twice.':
  '{terms} が説明変数に重複して含まれています。'
'List it once. A degree or a spline includes the straight line.':
  '1回だけ指定してください。degree や spline には、直線の項も含まれます。'
'{name} is a combination of {partners} in the rows used, so their coefficients cannot be told apart.':
  '解析に用いる行では {name} が {partners} の組み合わせで表せるため、それぞれの係数を区別して推定できません。'
'Remove one of these predictors, or merge levels.':
  'これらの説明変数のいずれかを外すか、水準を併合してください。'
'{name} is zero in every row used, so its coefficient cannot be estimated.':
  '解析に用いるすべての行で {name} が0のため、係数を推定できません。'
'Remove the interaction, or merge levels.':
  '交互作用を外すか、水準を併合してください。'
'The rows used have too few different values to estimate {name}.':
  '解析に用いる行では値の種類が少なすぎるため、{name} を推定できません。'
'Use a lower degree or fewer knots, or list an interaction''s columns as predictors too.':
  '次数やノットの数を減らしてください。交互作用の場合は、それを構成する列も説明変数に加えてください。'

# models/family.py
'Without an intercept, the first category takes its place, so the base model must have it.':
  '切片のないモデルでは最初のカテゴリ変数が切片の代わりになるため、基本モデルにもその変数が必要です。'
'List the predictors of the base model first.':
  '基本モデルの説明変数を先に並べてください。'

# models/fit.py
'A coefficient of this model compares single patients, so it has no cluster-robust standard error.':
  'このモデルには患者1人どうしの比較で決まる係数があるため、クラスターロバスト標準誤差を求められません。'
'Use data with several patients in each group, or merge levels.':
  '各群に複数の患者がいるデータを使うか、水準を併合してください。'

# models/imputation.py
'Too few rows have a value of {name} to impute the others.':
  '{name} に値のある行が少なすぎるため、欠測値を補完できません。'
'{name} has {count:,} different labels, too many to help with imputing.':
  '{name} には {count:,} 種類のラベルがあり、多すぎて補完に使えません。'
'Leave this column out, or use fewer predictors.':
  'この列を外すか、説明変数を減らしてください。'
'Some patients have several rows, and imputing each row by itself would make intervals too narrow.':
  '複数の行をもつ患者がいるため、行ごとに補完すると信頼区間が狭くなりすぎます。'
'Remove impute, or keep one row for each patient.':
  'impute を削除するか、患者1人につき1行のデータにしてください。'
'Rows × coefficients × copies is {count:,}, and the limit is {most_cells:,}.':
  '行数×係数の数×補完の回数が{count:,}になり、上限の{most_cells:,}を超えます。'
'Ask for fewer copies, or remove impute.':
  '補完の回数を減らすか、impute を削除してください。'

# models/new_rows.py
'{column} is too far from the data that the model was fitted to for a prediction.':
  '{column} の値が、モデルの当てはめに用いたデータから離れすぎているため、予測できません。'
'Check the value and its units.':
  '値と単位を確認してください。'
'The model was fitted without the level {levels} of {column}.':
  'モデルの当てはめに用いたデータには、{column} の水準 {levels} がありません。'
'Leave these rows out with where, or merge their level with another, using levels under variables.':
  '該当する行を where で除外するか、variables の levels でほかの水準と併合してください。'
'Give each predictor once.':
  '各説明変数を1回ずつ指定してください。'
'{written} is not a further predictor of this model.':
  '{written} は、このモデルの説明変数ではないか、すでに指定されています。'
'This prediction has no value for {listed}.':
  'この予測には、{listed} の値が指定されていません。'
'Give every predictor.':
  'すべての説明変数の値を指定してください。'
'{text} is not a level of {column} in the rows used.':
  '解析に用いる行では、{column} に {text} という水準はありません。'
'{text} is not a value of {column} at which the model can predict.':
  '{column} の値が {text} では、このモデルで予測できません。'
'Write a plain number in the units of the data.':
  'データと同じ単位で、数値だけを書いてください。'
'Predict at another value.':
  '別の値を指定してください。'

# models/summary.py
'Without an intercept, {column} takes its place, so a test of it would not compare its levels.':
  '切片のないモデルでは{column}が切片の代わりになるため、その検定は水準間の比較になりません。'
'Remove intercept: false, which leaves the fitted values as they are.':
  'intercept: falseを削除してください。予測値は変わりません。'

# pipeline.py
'No finding has the code {code}.':
  '{code} というコードの指摘事項はありません。'

# predicting.py
'Rows predicted: {count:,} of {total:,}.':
  '{total:,}行のうち{count:,}行の予測値を求めました。'
'Rows without a prediction: {count:,}. The column `note` says why.':
  '{count:,}行は予測できませんでした。理由は`note`列にあります。'
'Rows extrapolated, where the model may not hold: {count:,}.':
  '{count:,}行は外挿であり、モデルが当てはまらない可能性があります。'
'Lines left out as totals, headers or listed lines: {count:,}, from line {first}.':
  '合計行、見出し行、または指定された行として{count:,}行を除きました（最初は{first}行目）。'
'No intervals are given: this model needs a computation for each, and more than {limit:,} rows differ. Ask for them with --all-intervals (in Python, all_intervals=True), which is slow.':
  'このモデルの信頼区間は1行ずつ計算する必要があり、値の異なる行が{limit:,}行を超えるため、区間は求めていません。時間はかかりますが、--all-intervals（Pythonではall_intervals=True）で求められます。'

# publishing/folder.py
'{folder} was edited or was not written by statreport, so nothing is exported.':
  '{folder} は編集されているか、statreport が作成したものではないため、書き出しを中止しました。'
'Move it, or choose another --output.':
  'そのファイルを移動するか、--output で別の出力先を指定してください。'
'The export could not be written to {folder}: {reason}.':
  '{folder} に書き出せませんでした（{reason}）。'
'Close its files in other programs, make room, or choose another --output.':
  'ほかのプログラムで開いているファイルを閉じるか、空き容量を確保するか、--output で別の出力先を指定してください。'

# publishing/references.py
'A sentence cites {key}, which is not among the references.':
  '文中で引用している{key}が文献リストにありません。'
'Add it to references.yaml in the templates folder.':
  'テンプレートフォルダーのreferences.yamlに追加してください。'

# report/authors_text.py
'An item of a list holds only sentences.':
  'リストの項目には文しか書けません。'
'Put what is indented after the list.':
  '字下げした部分は、リストの後ろに移してください。'
'A caption is one paragraph.':
  '図表の説明文は1段落で書きます。'
'Leave out blank lines, headings and lists.':
  '空行、見出し、箇条書きを除いてください。'
'Write [words](https://…) for a web page, or [](#fit-scatter) for a part of this report.':
  'ウェブページへは [文字](https://…)、このレポート内の図表へは [](#fit-scatter) のように書いてください。'
'A link cannot lead to {address}.':
  '{address} へのリンクは書けません。'
'Text in a spec cannot hold a table or a picture.':
  'text には表や画像を入れられません。'
'To add your own, place the report in a Quarto, Sphinx or MkDocs page.':
  '独自の表や画像を加えるには、レポートを Quarto、Sphinx、MkDocs のページに埋め込んでください。'
'This spec has text, but no analysis.':
  'analyses に text しかなく、解析がありません。'
'Add an item that has a type.':
  'type のある項目を追加してください。'
'Markdown, in which {{< stat fit.r_squared >}} stands for a result.':
  'Markdown の文章です。{{< stat fit.r_squared >}} と書くと結果の値が入ります。'
'A list of analyses, each with a `type`, and of any `text` between them.':
  '解析（`type` のある項目）と、その間に置く文章（`text`）のリストです。'

# report/values.py
'{address} holds several values.':
  '{address} には複数の値が含まれています。'
'Name one of them, such as {choices}.':
  '{choices} など、いずれか1つを指定してください。'
'Write [0], [1] and so on for a position, or [{step!r}] for the name.':
  '位置で指定する場合は [0]、[1] のように、名前で指定する場合は [{step!r}] と書いてください。'
'Write [0], [1] and so on for a position.':
  '[0]、[1] のように位置で指定してください。'
'{step} could mean several items of {reached}.':
  '{reached} には、{step} に該当する項目が複数あります。'
'There is no value {wrong} in {reached}.':
  '{reached} に {wrong} という値はありません。'
'There is no value {wrong}.':
  '{wrong} という値はありません。'
'The analysis gave nothing there.':
  'この解析では、その項目の結果は得られていません。'
'Write {reached} alone.':
  '{reached} とだけ書いてください。'

# review/overlap.py
'validate_on takes every row, and leaves none to fit.':
  'すべての行が validate_on に該当するため、モデルの当てはめに使う行が残りません。'
'Narrow its where.':
  'validate_on の where の条件を絞ってください。'
'Split the rows with validate_on: {{where: …}} and no path, which leaves them out of the fit.':
  'path を指定せずに validate_on: {{where: …}} で行を分けてください。該当する行は、当てはめから除かれます。'
'{both:,} of the {count:,} rows of validate_on are also rows that the model is fitted to.':
  'validate_on の{count:,}行のうち{both:,}行は、モデルの当てはめにも使われています。'
'1 patient has rows both in the fit and in validate_on.':
  '1人の患者の行が、当てはめ用のデータと validate_on の両方に含まれています。'
'{shared:,} patients have rows both in the fit and in validate_on.':
  '{shared:,}人の患者の行が、当てはめ用のデータと validate_on の両方に含まれています。'
'Split by a column that keeps each patient''s rows together.':
  '同じ患者の行が一方にまとまるような列で分けてください。'
'validate_on repeats, value for value, rows that the model is fitted to.':
  'validate_on に、モデルの当てはめに使う行とまったく同じ値の行が含まれています。'
'Name data on other patients.':
  '別の患者のデータを指定してください。'

# serving/preview.py
'Port {port} is taken, perhaps by another `statreport serve`.':
  'ポート {port} は使用中です。別の `statreport serve` が動いている可能性があります。'
'Port {port} cannot be used.':
  'ポート {port} は使用できません。'
'Choose another with --port, or any with --port 0.':
  '--port で別のポートを指定してください。--port 0 とすると、空いているポートを使います。'

# serving/watching.py
'statreport failed with {kind}: {error}.':
  'statreport の内部でエラーが発生しました（{kind}: {error}）。'
'Please report this, with the traceback in the terminal.':
  'ターミナルに表示されたトレースバックを添えて、開発元に報告してください。'

# spec/base.py
'A condition is either labels or a range.':
  '条件には、ラベルか範囲のどちらか一方を指定する必要があります。'
'Write it as [Female] or {{min: 40, max: 65}}.':
  '[女性] または {{min: 40, max: 65}} のように書いてください。'
'The range ends before it begins.':
  '範囲の上限が下限より小さくなっています。'
'Swap min and max.':
  'min と max を入れ替えてください。'
'The number of resamples.':
  '再標本化の回数を指定します。'
'The column that says who has the condition.':
  '疾患などの有無を表す列を指定します。'

# spec/data.py
'The condition for leaving a row out, such as age < 18. A row stays if a missing value leaves it undecided.':
  'age < 18 のような条件を指定します。条件を判定できない行は除外されません。'
'{listed} would be one code.':
  'このままでは {listed} が1つのコードとして扱われます。'
'Put the codes in brackets, as in [99, 999].':
  '[99, 999] のように、コードを角かっこで囲んでください。'
'{value} is not a line or a range of lines.':
  '{value} は、行番号でも行の範囲でもありません。'
'Write them as in [2, 40-45].':
  '[2, 40-45] のように書いてください。'
'In double quotes, a backslash does not stand for itself.':
  '二重引用符の中では、バックスラッシュ（円記号）が特別な意味を持ちます。'
'Write the path with / between its folders.':
  'パスのフォルダーは / で区切ってください。'
'There is no encoding called {encoding}.':
  '{encoding} という文字コードはありません。'
'Use a name such as utf-8, cp932 or cp1252.':
  'utf-8、cp932、cp1252 などの名前を指定してください。'
'{given} cannot separate fields.':
  '{given} は区切り文字に使えません。'
'Give one character such as ";", or tab.':
  '";" のような1文字か、tab を指定してください。'
'The data have both a path and columns.':
  'データに path と columns の両方が指定されています。'
'Keep one of the two.':
  'どちらか一方だけを残してください。'
'Line {both} is both skipped and kept.':
  '{both}行目が、skip_lines と keep_lines の両方に指定されています。'
'List it once.':
  'どちらか一方だけに指定してください。'

# spec/follow_up.py
'The column that says how each row''s follow-up ended.':
  '各行の追跡がどのように終わったか（イベントか打ち切りか）を表す列です。'
'With competing, the spec must say which label is the event.':
  'competing を指定する場合は、どのラベルが対象のイベントかも指定する必要があります。'
'Add positive.':
  'positive を追加してください。'
'The column of the time at which follow-up ended.':
  '追跡が終わるまでの時間を表す列です。'
'{name} is given for more than one of outcome, time and entry.':
  '{name} が outcome、time、entry のうち2つ以上に指定されています。'
'Name a different column for each.':
  'それぞれに別の列を指定してください。'

# spec/formula.py
'{number} could be one number or several.':
  '{number} は、1つの数値とも複数の値とも読めます。'
'Write a number without commas, and put a space after a comma between values.':
  '数値には桁区切りのカンマを付けず、値を区切るカンマの後には空白を入れてください。'
'Put * or another sign between them, or put a name that has spaces in backticks: `body weight`.':
  '間に * などの演算子を入れてください。空白を含む名前は、`body weight` のようにバッククォートで囲んでください。'
'This formula has two values with nothing between them.':
  'この計算式には、演算子をはさまずに2つの値が並んでいます。'
'Give each sign a value on both sides. Join two tests as in a = 1 or b = 1.':
  '演算子の両側に値を書いてください。2つの条件は、a = 1 or b = 1 のようにつなげます。'
'This formula is incomplete.':
  'この計算式は不完全です。'
'This formula names no column, so it is the same in every row.':
  'この計算式には列名が含まれていないため、すべての行で同じ値になります。'
'Put a name in backticks, not in quotes.':
  '列名は、引用符ではなくバッククォートで囲んでください。'
'This formula is past the limit of {most_tokens} names, numbers and signs.':
  'この計算式は、名前、数値、記号の個数が上限の{most_tokens}個を超えています。'
'Split it into several variables.':
  '複数の変数に分けてください。'
'{date} looks like a date, but would be worked out as arithmetic.':
  '{date} は日付のようですが、このままでは数値の計算として扱われます。'
'Put a date in quotes, as in "2020-01-05".':
  '日付は、"2020-01-05" のように引用符で囲んでください。'
'{text} is too large to compute with.':
  '{text} は大きすぎるため、計算できません。'
'Use a smaller number.':
  'より小さい数値を使ってください。'
'This formula opens a {sign} and does not close it.':
  'この計算式では、{sign} が閉じられていません。'
'Add the closing one.':
  '閉じる記号を追加してください。'
'Write {instead} in its place.':
  '代わりに {instead} と書いてください。'
'If it is part of a name, put the name in backticks.':
  '名前の一部であれば、名前全体をバッククォートで囲んでください。'
'{sign} has no meaning in a formula.':
  '{sign} は計算式の中では使えません。'
'A name that has brackets goes in backticks, as in `weight (kg)`.':
  'かっこを含む名前は、`体重 (kg)` のようにバッククォートで囲んでください。'
'There is no function called {written}.':
  '{written} という関数はありません。'
'This formula has brackets more than {most_nesting} deep.':
  'この計算式は、かっこの入れ子が上限の{most_nesting}段を超えています。'
'This formula opens a bracket and does not close it.':
  'この計算式には、閉じられていないかっこがあります。'
'This formula closes a bracket that it did not open.':
  'この計算式には、対応する開きかっこのない閉じかっこがあります。'
'Check that its brackets pair up.':
  'かっこの対応を確認してください。'
'Write each test in full, as in stage = 2 or stage = 1.':
  'stage = 2 or stage = 1 のように、それぞれの条件を省略せずに書いてください。'
'This formula has a bare value beside {function}.':
  'この計算式では、{function} の隣に条件ではなく値だけが書かれています。'
'Write a decimal with a point, as in 2.5, and test several values with or.':
  '小数は 2.5 のようにピリオドで書いてください。複数の値と比べるには、条件を or でつないでください。'
'This formula has a comma outside a function.':
  'この計算式には、関数の外にコンマがあります。'
'This formula has a bracket straight after a value.':
  'この計算式には、値の直後にかっこがあります。'
'Put * between them.':
  '間に * を入れてください。'
'(test, value if true, value if false)':
  '(条件, 真の場合の値, 偽の場合の値)'
'{function} cannot take {count} values.':
  '{function} に{count}個の値は渡せません。'
'Write it as {function}{usage}.':
  '{function}{usage} のように書いてください。'

# spec/load.py
'This is not a spec.':
  '設定ファイルの形式になっていません。'
'Write keys such as `title:` and `analyses:`.':
  '`title:` や `analyses:` などのキーを書いてください。'
'Put `analyses:` above it, and write it as `- type:` with its other keys under `type`.':
  'この上に `analyses:` の行を置き、解析は `- type:` で始めて、ほかのキーを `type` の下にそろえてください。'
'An analysis cannot stand at the top level.':
  '解析は、設定ファイルの最上位には書けません。'
'This analysis reads data, but the spec names none.':
  'この解析にはデータが必要ですが、設定ファイルにデータが指定されていません。'
'Add a line such as `data: study.csv` at the top level.':
  '最上位に `data: study.csv` のような行を追加してください。'
'The spec cannot be read: {reason}.':
  '設定ファイルを読み込めません（{reason}）。'
'Check its path.':
  'パスを確認してください。'
'The spec is past the limit of {size} MB.':
  '設定ファイルの大きさが上限の{size} MBを超えています。'
'Keep the data in a file.':
  'データは別のファイルに保存してください。'
'The type {name} is unknown.':
  '{name} という解析の種類はありません。'
'"type" must be one word.':
  '"type" には、解析の種類を1語で指定する必要があります。'
'Write `- type: {named}`, and put its other keys under `type`.':
  '`- type: {named}` と書き、ほかのキーを `type` の下にそろえてください。'
'If this key belongs to the analysis above, put a space in place of its hyphen.':
  'このキーが直前の解析のものであれば、ハイフンを半角スペースに置き換えてください。'
'This analysis has no "type".':
  'この解析には "type" が指定されていません。'
'The id {id} is used twice.':
  'id の {id} が重複しています。'

# spec/places.py
'Rows above the header are skipped anyway. Rows under it can be listed in skip_lines, under data.':
  '見出し行より上の行は自動的に読み飛ばします。見出し行より下の行は、data の skip_lines に指定してください。'
'It belongs at the top level, with no indent.':
  'このキーは、字下げせずに最上位に書いてください。'
'It belongs under data, as in data: {{path: …, {name}: …}}.':
  'このキーは、data: {{path: …, {name}: …}} のように data の下に書いてください。'
'It belongs with one predictor, as in predictors: [{{column: …, {name}: …}}].':
  'このキーは、predictors: [{{column: …, {name}: …}}] のように個々の説明変数に付けてください。'
'It belongs in an analysis under `analyses:`, in line with its `type`.':
  'このキーは、`analyses:` の下の解析の中に、`type` と字下げをそろえて書いてください。'
'It is a key of another type of analysis: {listed}.':
  'これは、別の種類の解析（{listed}）のキーです。'

# spec/predictors.py
'A predictor cannot have both {forms} and {forms_2}.':
  '1つの説明変数に {forms} と {forms_2} を同時には指定できません。'
'Keep one of them.':
  'どちらか一方だけを残してください。'
'The column. Its levels are those that it has as a predictor of its own.':
  '列名を指定します。水準は、その列を単独の説明変数としたときと同じになります。'
'A predictor needs either column or interaction.':
  '説明変数には、column または interaction が必要です。'
'Give exactly one of them.':
  'どちらか一方だけを指定してください。'
'A number has no levels or reference.':
  '数値の変数には、levels や reference を指定できません。'
'Remove them, or remove categorical: false.':
  'これらのキーを削除するか、categorical: false を削除してください。'
'An interaction needs two or more different columns.':
  '交互作用には、異なる列が2つ以上必要です。'
'List them, or use degree for the powers of one column.':
  '列を並べて指定してください。1つの列のべき乗には、degree を使ってください。'
'The column that the model predicts.':
  'モデルで予測する列を指定します。'
'The terms of the model, in order.':
  'モデルの説明変数を順に指定します。'
'{name} is not among the predictors.':
  '{name} は説明変数に含まれていません。'
'{lacking} enters only in an interaction with a column that the base model lacks.':
  '{lacking} は、基本モデルにない列との交互作用にしか含まれていません。'
'List it as a predictor of its own too.':
  '単独の説明変数としても指定してください。'
'The base model has every predictor, so nothing is added to it.':
  '基本モデルにすべての説明変数が含まれているため、追加する変数がありません。'
'List the new marker under predictors, and not under base.':
  '新しいマーカーは、base ではなく predictors だけに指定してください。'
'{name} is part of the model, so the imputation has it already.':
  '{name} はモデルに含まれているため、すでに補完に使われています。'
'Remove it from using.':
  'using から削除してください。'
'{outcome} is both the outcome and a predictor.':
  '{outcome} が、アウトカムと説明変数の両方に指定されています。'
'Remove it here.':
  '説明変数から削除してください。'

# spec/report.py

# spec/usual_names.py
'It fits a proportional hazards model.':
  'この解析は、比例ハザードモデルを当てはめます。'
'It draws the curves, with the log-rank test.':
  'この解析は、生存曲線を描き、ログランク検定を行います。'
'It plans the size of a study.':
  'この解析は、研究に必要な症例数を求めます。'
'Name the two columns, as in paired: [before, after].':
  'paired: [before, after] のように、2つの列を指定してください。'
'Name the outcome, and the column of groups under by. The test follows from the kind of outcome.':
  'アウトカムを outcome に、群を表す列を by に指定してください。検定の方法は、アウトカムの種類に応じて選ばれます。'
'List the columns. It gives both Pearson''s and Spearman''s coefficient.':
  '列を columns に並べてください。PearsonとSpearmanの両方の相関係数を求めます。'
'List the columns. Add by for groups, and tests: true for p-values.':
  '列を columns に並べてください。群別に示すには by を、p値を付けるには tests: true を追加します。'
'It gives ROC curves and cutoffs.':
  'この解析は、ROC曲線とカットオフ値を求めます。'
'It takes the four counts of a test''s table.':
  'この解析には、検査の2×2表の4つの度数を指定します。'
'It models counts, rates and risk ratios.':
  'この解析は、件数、率、リスク比を扱います。'
'It models a yes-or-no outcome.':
  'この解析は、2値のアウトカムを扱います。'
'It models a measurement.':
  'この解析は、連続量のアウトカムを扱います。'

# spec/validation.py
'this entry':
  'この項目'
'The key {key} is missing.':
  '必須のキー {key} がありません。'
'Add it: {hint}':
  'このキーを追加してください。{hint}'
'Add it.':
  'このキーを追加してください。'
'Name the column with a key, as in {{column: age}}.':
  '列は、{{column: age}} のようにキーを付けて指定してください。'
'The key {name} is unknown here.':
  'ここでは {name} というキーは使えません。'
'empty':
  '（空欄）'
'a list':
  '（リスト）'
'a mapping':
  '（キーと値の組）'
'Write a share as a fraction: {share:.10g} for {percent:.10g}%.':
  '割合は小数で書いてください。{percent:.10g}%なら {share:.10g} です。'
'Write {number:.12g}.':
  '{number:.12g} と書いてください。'
'{name} is {value}.':
  '{name} の値 {value} は使えません。'
'Correct the value.':
  '値を修正してください。'
'Start each analysis with a hyphen, as in `- type: regression`, and put its keys under `type`.':
  'それぞれの解析は `- type: regression` のようにハイフンで始め、ほかのキーを `type` の下にそろえてください。'
'Give it a value, or remove the line.':
  '値を指定するか、この行を削除してください。'
'Choose from {listed}, or a rule with its number, such as {{value: 0.5}} or {{sensitivity: 0.9}}.':
  '{listed} から選ぶか、{{value: 0.5}} や {{sensitivity: 0.9}} のように、決め方と数値を指定してください。'
'{name} has a list where one value belongs.':
  '{name} には値を1つ指定する必要がありますが、リストになっています。'
'Remove its brackets or hyphens.':
  '角かっこ、またはハイフンを削除してください。'
'{name} is longer than the limit of {max_length:,}.':
  '{name} の長さが上限の{max_length:,}を超えています。'
'Shorten it.':
  '短くしてください。'
'Give at least {min_length}.':
  '少なくとも{min_length}個（文字列の場合は文字数）が必要です。'
'Add what is missing.':
  '不足しているものを追加してください。'
'{name} is too short.':
  '{name} の内容が足りません。'
'Use only letters, digits, hyphens and underscores.':
  '文字、数字、ハイフン、アンダースコアだけを使ってください。'
'{name} is {value}, but must be above {limit:,.10g}.':
  '{name} の値は {value} ですが、{limit:,.10g}より大きくなければなりません。'
'{name} is {value}, but must be at least {limit:,.10g}.':
  '{name} の値は {value} ですが、{limit:,.10g}以上でなければなりません。'
'{name} is {value}, but must be below {limit:,.10g}.':
  '{name} の値は {value} ですが、{limit:,.10g}未満でなければなりません。'
'{name} is {value}, but must be at most {limit:,.10g}.':
  '{name} の値は {value} ですが、{limit:,.10g}以下でなければなりません。'
'Write true or false.':
  'true または false と書いてください。'
'Write a finite number.':
  '有限の数値を書いてください。'
'Write a number, with a decimal point and no unit.':
  '単位を付けずに、半角の数値を書いてください。小数点にはピリオドを使います。'
'Write a whole number.':
  '整数を書いてください。'
'Write text.':
  '文字列を書いてください。'
'Write a mapping, such as {{key: value}}.':
  '{{キー: 値}} のように、キーと値の組で書いてください。'
'Write a list, such as [a, b].':
  '[a, b] のように、リストで書いてください。'
'{reason}.':
  '値を修正してください。理由：{reason}'

# spec/variables.py
'A level is listed twice.':
  '同じ水準が重複して指定されています。'
'List each once.':
  '同じ水準は1回だけ指定してください。'
'{at} is not a way to cut.':
  '{at} という区切り方はありません。'
'{at} would be one edge.':
  'このままでは {at} が1つの境界値として扱われます。'
'Put the edges in brackets, as in [50, 65].':
  '[50, 65] のように、境界値を角かっこで囲んでください。'
'Write it as in {{label: Age}} or {{formula: weight / height^2}}.':
  '{{label: 年齢}} や {{formula: weight / height^2}} のように書いてください。'
'{given} needs a key that says what it is.':
  '{given} が何の指定かを示すキーがありません。'
'Write them as in {{label: Sex, levels: {{1: Male, 2: Female}}}}.':
  '{{label: 性別, levels: {{1: 男性, 2: 女性}}}} のように書いてください。'
'A column''s name goes under label, and the names of its codes under levels.':
  '列の表示名は label に、コードの名前は levels に指定する必要があります。'
'A variable cannot have both {ways} and {ways_2}.':
  '1つの変数に {ways} と {ways_2} を同時には指定できません。'
'Make two variables of it.':
  '2つの変数に分けてください。'
'Put {key} under the column that this variable is worked out from.':
  '{key} は、この変数の計算に使う元の列に指定してください。'
'{key} is for the cells of a file''s own column.':
  '{key} は、ファイルに元からある列にしか指定できません。'
'A time between dates needs both from and to.':
  '日付の間の期間を求めるには、from と to の両方が必要です。'
'Name the column of each date.':
  'それぞれの日付の列を指定してください。'
'A time between dates cannot be in {unit}.':
  '日付の間の期間の単位に、{unit} は使えません。'
'Groups need both cut and at.':
  '群に分けるには、cut と at の両方が必要です。'
'Write them as in {{cut: age, at: [50, 65]}}.':
  '{{cut: age, at: [50, 65]}} のように書いてください。'
'The edges must rise, and there may be at most {most_edges}.':
  '境界値は昇順で、{most_edges}個以下でなければなりません。'
'List each once, from the lowest.':
  '重複のないように、小さいほうから並べてください。'
'This cut makes {count} groups, and there are {count_2} names.':
  'この区切り方では{count}群になりますが、names には名前が{count_2}個あります。'
'Give one name for each group, from the lowest.':
  '値の小さい群から順に、名前を1つずつ指定してください。'
'The groups of a cut have no codes.':
  'cut で作る群には、コードがありません。'
'Name them with names.':
  '群の名前は names で指定してください。'
'{name} is worked out in more than {most_steps} steps.':
  '{name} の計算は、上限の{most_steps}段階を超えています。'
'Join some of its variables into one formula.':
  '途中の変数のいくつかを、1つの計算式にまとめてください。'
', which is worked out from ':
  ' → '
'{first} is worked out from {chain}.':
  '変数の定義が循環しています（{first} → {chain}）。'
'Give the new variable a new name, and leave that name out of its formula.':
  '新しい変数には別の名前を付け、計算式ではその名前を使わないでください。'
'Define one of them from the file''s own columns.':
  'いずれかの変数を、ファイルに元からある列で定義してください。'

# spec/yaml_slips.py
'This is not valid YAML.':
  'YAMLの書式が正しくありません。'
'Close each bracket and quote, and write each key as `key: value`.':
  'かっこと引用符をすべて閉じ、各キーは `キー: 値` の形で書いてください。'
'To give the data more keys, put the file''s name on a line of its own under `data:`, after `path:`.':
  'データにほかのキーも指定するには、`data:` の次の行に `path:` を置き、そこにファイル名を書いてください。'
'Keys that belong together must start in the same column; check this line and the one above.':
  '同じ階層のキーは、字下げをそろえる必要があります。この行と前の行を確認してください。'
'Put single quotes around the whole formula, as in {{formula: ''max(a, b)''}}.':
  '{{formula: ''max(a, b)''}} のように、計算式全体を一重引用符で囲んでください。'
'Between braces, a comma cuts this formula short.':
  '波かっこの中では、この計算式がコンマの位置で途切れてしまいます。'
'Between braces a comma ends a value, so use a decimal point, and quote text that has a comma.':
  '波かっこの中では、コンマが値の区切りになります。小数点にはピリオドを使い、コンマを含む文字列は引用符で囲んでください。'
'Follow each key with a plain colon and a space, as in {{1: Male, 2: Female}}.':
  '{{1: 男性, 2: 女性}} のように、キーの後に半角のコロンとスペースを入れてください。'
'Put a list in brackets, as in [50, 65], and write a decimal with a point.':
  'リストは [50, 65] のように角かっこで囲み、小数点にはピリオドを使ってください。'
'{name} is a key without a value.':
  '{name} が、値のないキーになっています。'
'As a predictor, write {{column: {parts}, {key}}}.':
  '説明変数としては、{{column: {parts}, {key}}} と書いてください。'
'To work out a new column, give it a name and a formula under variables.':
  '新しい列を計算するには、variables で名前と formula を指定してください。'
'As a predictor, write {{interaction: {listed}}}.':
  '説明変数としては、{{interaction: {listed}}} と書いてください。'
'Write a list: {listed}.':
  '{listed} のように、リストで書いてください。'
'This line was copied from around the spec.':
  'この行は、設定の前後の部分がいっしょにコピーされたものです。'
'Remove the lines of backticks.':
  'バッククォートの行を削除してください。'
'This line is indented with a tab or a special space.':
  'この行は、タブまたは全角スペースなどで字下げされています。'
'Use plain spaces.':
  '半角スペースを使ってください。'
'This line has a full-width colon or space.':
  'この行には、全角のコロンまたはスペースがあります。'
'Write `key: value` in plain ones.':
  '半角のコロンとスペースを使い、`キー: 値` の形で書いてください。'
'There is no space after the colon.':
  'コロンの後にスペースがありません。'
'Write `key: value`.':
  '`キー: 値` の形で書いてください。'
'A key is followed by a colon, not by =.':
  'キーの後には、= ではなくコロンが必要です。'
'A # starts a comment.':
  '# から後はコメントとみなされます。'
'Put the text in quotes.':
  '文字列を引用符で囲んでください。'
'There is no space after the hyphen.':
  'ハイフンの後にスペースがありません。'
'Write `- key: value`.':
  '`- キー: 値` の形で書いてください。'
'This formula starts with a backtick or a quote.':
  'この計算式は、バッククォートまたは引用符で始まっています。'
'Put single quotes around the whole formula.':
  '計算式全体を一重引用符で囲んでください。'
'Backticks are only for names inside a formula.':
  'バッククォートは、計算式の中の名前にしか使えません。'
'Remove them.':
  'バッククォートを削除してください。'
'Write / between folders.':
  'フォルダーは / で区切ってください。'
'A value cannot start with < or >.':
  '値を < や > で始めることはできません。'
'Quote it, or write a range as {{min: 40, max: 65}}.':
  '引用符で囲むか、{{min: 40, max: 65}} のように範囲で書いてください。'
'This value holds a colon or starts with a symbol.':
  'この値はコロンを含んでいるか、記号で始まっています。'
'Put it in quotes, or give each key a line of its own.':
  '値を引用符で囲むか、キーごとに行を分けてください。'
'There is nothing between two commas.':
  '2つのコンマの間に値がありません。'
'Remove one of them.':
  'コンマを1つ削除してください。'
'A model is written as outcome: y, and on the next line predictors: [a, b]. To work out a new column, give it a formula under variables.':
  'モデルは、outcome: y と書き、次の行に predictors: [a, b] と書いてください。新しい列を計算するには、variables で formula を指定してください。'

# spec/yaml_text.py
'This is not plain text in UTF-8.':
  '文字コードがUTF-8のテキストではありません。'
'Save the spec as UTF-8.':
  '設定ファイルをUTF-8で保存してください。'
'A second YAML document starts here.':
  'ここから2つ目のYAML文書が始まっています。'
'Keep one spec in each file.':
  '1つのファイルには、設定を1つだけ書いてください。'
'No anchor {anchor} comes before this.':
  'これより前に、{anchor} というアンカーは定義されていません。'
'Quote the text.':
  '文字列であれば、引用符で囲んでください。'
'A spec takes no YAML tags, such as {tag}.':
  '設定ファイルでは、{tag} のようなYAMLのタグは使えません。'
'Remove the tag.':
  'タグを削除してください。'
'The spec is nested past the limit of {most_depth} levels.':
  '設定ファイルの入れ子が、上限の{most_depth}段を超えています。'
'Flatten it.':
  '入れ子を浅くしてください。'
'With its aliases written out, the spec is past the limit of {most_values:,} values.':
  'エイリアスを展開すると、設定ファイルの値の個数が上限の{most_values:,}個を超えます。'
'A key must be plain text.':
  'キーは通常の文字列でなければなりません。'
'Put quotes around braces and brackets.':
  '波かっこや角かっこは、引用符で囲んでください。'
'The key {name} is repeated; it is already on line {line}.':
  'キー {name} が重複しています。{line}行目ですでに指定されています。'

# variables/arithmetic.py
'{subject} subtracts dates that are written as numbers, which does not count days.':
  '{subject}では数値として書かれた日付どうしを引き算していますが、これでは日数になりません。'
'For the time between dates, use from and to.':
  '日付の間の期間を求めるには、from と to を使ってください。'
'Correct the value, leave the row out with exclude, or guard the formula with if(test, a, b).':
  '値を修正するか、exclude でこの行を除外するか、if(条件, a, b) で場合分けしてください。'
'{subject} takes {name} as true or false, but it is neither 0 nor 1 in this row.':
  '{subject}では {name} を真偽値として扱っていますが、この行の値は0でも1でもありません。'
'Write the test in full, as in status = 2.':
  'status = 2 のように、条件を省略せずに書いてください。'
'It holds numbers. Use one, or name its codes with levels.':
  'この列の値は数値です。数値で指定するか、levels でコードに名前を付けてください。'
'To test for a gap, use missing(x).':
  '欠測かどうかを調べるには、missing(x) を使ってください。'
'A date is compared with a number.':
  '日付を数値と比較しています。'
'Write the other date in quotes, as in "2020-01-05".':
  '比較する日付は、"2020-01-05" のように引用符で囲んでください。'
'a part of the formula':
  '計算式の一部'
'{subject} takes the logarithm of zero or a negative number in this row.':
  '{subject}は、この行で0または負の数の対数をとることになります。'
'{subject} divides by zero in this row.':
  '{subject}は、この行で0による割り算になります。'
'{subject} takes the square root of a negative number in this row.':
  '{subject}は、この行で負の数の平方根をとることになります。'
'{subject} takes a power that has no finite value in this row.':
  '{subject}は、この行でべき乗の結果が有限の値になりません。'
'{subject} gives a number too large to compute with in this row.':
  '{subject}は、この行で結果が大きくなりすぎるため、計算できません。'

# variables/dates.py
'{text} could be either of two dates.':
  '{text} は、2通りの日付に解釈できます。'
'{text} is neither a number nor a date.':
  '{text} は、数値でも日付でもありません。'
'Write a date with its year first, as in 2020-01-05.':
  '日付は、2020-01-05 のように年から書いてください。'
'{name} is not a date here.':
  'この行の {name} は日付ではありません。'
'{name} holds the number {text}, where a date is needed.':
  '{name} には日付が必要ですが、数値 {text} が入っています。'
'If it is a spreadsheet''s count of days, format the column as dates and save it again.':
  '表計算ソフトのシリアル値であれば、列の表示形式を日付にして保存し直してください。'
'{text} in {name} has a year of two digits, so its century is unknown.':
  '{name} の {text} は年が2桁のため、西暦何年かを判断できません。'
'Save the dates with years of four digits.':
  '年を4桁にして保存してください。'
'{name} holds {text}, which is not a date.':
  '{name} に、日付ではない値 {text} があります。'
'{name} holds both {both}, so some dates have the day first and others the month.':
  '{name} には {both} があり、日が先の日付と月が先の日付が混在しています。'
'Write them all in one order.':
  '日と月の順序を統一してください。'
'In {name}, dates such as {example} could have the day or the month first.':
  '{name} の {example} などの日付は、日と月のどちらが先かを判断できません。'
'Under data, add dates: dmy or dates: mdy.':
  'data に dates: dmy（日が先）または dates: mdy（月が先）を追加してください。'
'Write it as in 2020-01-05 or, if it marks a missing date, list it under missing.':
  '2020-01-05 のように書いてください。日付の欠測を表す値であれば、missing に指定してください。'

# variables/deriving.py
'The formula of {name}':
  '{name} の計算式'

# variables/levels.py
'Give each code before its label, as in levels: {{1: Male, 2: Female}}.':
  'levels: {{1: 男性, 2: 女性}} のように、コードを先に、ラベルを後に書いてください。'
'Under variables, add it to the levels of {name} or to its missing codes, or correct the data.':
  'variables で {name} の levels または missing に追加するか、データを修正してください。'
'{name} has too many equal values to be cut at its {rule}: a group would be empty.':
  '{name} には同じ値が多いため、{rule} で区切ると該当する行のない群ができてしまいます。'
'Give the edges as numbers, as in at: [1, 10].':
  'at: [1, 10] のように、境界値を数値で指定してください。'

# variables/load.py
'This rule of exclude':
  'exclude のこの条件'
'No row is left after this rule.':
  'この除外条件を適用すると、行が1つも残りません。'
'Its test must be true of the rows to leave out.':
  '除外したい行で真になる条件を書いてください。'
'Write "" for a missing value, and test for one with missing(x).':
  '欠測値は "" と書き、欠測かどうかは missing(x) で調べてください。'
'In a formula, a label goes in quotes, and a name such as `HDL-C` in backticks.':
  '計算式の中では、ラベルは引用符で、`HDL-C` のような名前はバッククォートで囲んでください。'

# variables/numbers.py
'Correct the cell.':
  'セルを修正してください。'
'Compare it with text in quotes, as in x = "yes". For the time between dates, use from and to.':
  'x = "あり" のように、引用符で囲んだ文字列と比較してください。日付の間の期間を求めるには、from と to を使ってください。'
'{name} holds text such as {texts}, where numbers are needed.':
  '{name} には数値が必要ですが、{texts} のような文字列が入っています。'

# variables/where.py
'No row is left after the condition on {name}.':
  '{name} の条件を適用すると、行が1つも残りません。'
'Widen or remove it.':
  '条件を広げるか、削除してください。'
'Write a range as {{min: 40, max: 65}}, with either end or both.':
  '範囲は {{min: 40, max: 65}} のように書いてください。min と max は、一方だけでもかまいません。'
'This range has a date at one end and a number at the other.':
  'この範囲は、一方の端が日付で、もう一方の端が数値です。'
'Write both as in 2020-01-05.':
  '両端とも 2020-01-05 のように書いてください。'
'{name} holds dates.':
  '{name} は日付の列です。'
'Write the ends of its range as in 2020-01-05.':
  '範囲の両端は、2020-01-05 のように書いてください。'
'{texts} in {name} may lie inside or outside this range.':
  '{name} の {texts} は、この範囲に含まれるかどうかを判断できません。'
'Say what stands for it with replace under data.':
  'data の replace で、代わりに用いる値を指定してください。'

# predicting.py and models/predicted_rows.py
'Too few patients contribute for an interval.':
  '寄与する患者が少ないため、区間を示しません。'
'{column} is missing.':
  '{column} が欠測しています。'
'{column} has a value that cannot be used.':
  '{column} の値は予測に使えません。'
'{column} has a level that the model lacks.':
  '{column} の水準がモデルにありません。'
'{column} is not above 0, so it has no logarithm.':
  '{column} が0以下のため、対数をとれません。'
'{column} is negative, so it has no square root.':
  '{column} が負のため、平方根をとれません。'
'{column} is outside the range of the model''s data.':
  '{column} がモデルを作成したデータの範囲外です。'
'No row of the model''s data comes near this combination of values.':
  'モデルを作成したデータには、この値の組合せに近い行がありません。'
'The model {id} gives no predictions.':
  'モデル {id} からは予測値を求められません。'
'See its page in the manual.':
  'マニュアルでこの解析のページを確認してください。'
'This spec has no model to predict from.':
  'この設定ファイルには、予測に使えるモデルがありません。'
'Add an analysis that has predictors.':
  'predictors をもつ解析を追加してください。'
'This spec has several models.':
  'この設定ファイルには複数のモデルがあります。'
'Name one with --analysis: {listed}.':
  '--analysis で {listed} のいずれかを指定してください。'
'No model has the id {name}.':
  'id が {name} のモデルはありません。'
'The predictions are written as CSV.':
  '予測値はCSV形式で書き出します。'
'Give the file a name that ends in .csv.':
  '.csv で終わるファイル名を指定してください。'

# writers/html.py
'This template is not UTF-8.':
  'このテンプレートの文字コードはUTF-8ではありません。'
'Save it as UTF-8.':
  'UTF-8で保存してください。'
