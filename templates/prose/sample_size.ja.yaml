# 診断精度研究の症例数設計。
title: 必要{{ subject('症例') }}数
name: {sensitivity: 感度, specificity: 特異度, auc: AUC}
curve: {sensitivity: 感度, specificity: 特異度, auc: AUC}
measure: {sensitivity: 感度, specificity: 特異度, auc: AUC}
assumed:
  sensitivity: 感度を{{ value }}
  specificity: 特異度を{{ value }}
  auc: ROC曲線下面積（AUC）を{{ value }}
patients: |
  {% if prevalence %}**{{ r.n | counted("例") }}**（うち疾患あり約{{ r.n_positive | counted("例") }}）
  {% elif r.n_positive and r.n_negative %}**{{ r.n | counted("例") }}**（疾患あり{{ r.n_positive | counted("例") }}、疾患なし{{ r.n_negative | counted("例") }}）
  {% else %}疾患{{ "あり" if r.n_positive else "なし" }}の**{{ r.n | counted("例") }}**{% endif %}
lead: |
  {{ measures | listed }}の{{ level }}信頼区間の幅を{{ r.width }}以下にするには、{{ words.text("patients") }}が必要である。
  {% if prevalence and measures[1:] %}最も多くの{{ subject('症例') }}を要する指標は{{ words.text("measure." ~ deciding) }}である。{% endif %}
key:
  n: 総{{ subject('症例') }}数
  n_positive: 疾患あり
  n_negative: 疾患なし
column:
  measure: 指標
  n: 必要{{ subject('症例') }}数
  n_positive: 疾患あり
  n_negative: 疾患なし
  expected: 見込まれる結果（{{ level }}信頼区間）
table:
  targets:
    caption: 指標ごとの必要{{ subject('症例') }}数{% if prevalence %}（有病率{{ prevalence }}）{% endif %}。
    note: 右端の列は、全{{ r.n | counted("例") }}で想定どおりの結果が得られた場合の値である。
axis:
  patients: "{% if prevalence %}総{{ subject('症例') }}数{% else %}1群あたりの{{ subject('症例') }}数{% endif %}"
  width: "{{ level }}信頼区間の幅"
figure:
  widths:
    caption: |
      {{ subject('症例') }}数と信頼区間の幅の関係。点線は目標の幅{{ r.width }}、点はそれを満たす最小の{{ subject('症例') }}数を示す。
    alt: |
      {{ subject('症例') }}数に対する信頼区間の幅のグラフ。幅が{{ r.width }}以下になるのは、
      {% for target in r.targets %}{{ words.text("measure." ~ target.name) }}では{{ target.n | counted("例") }}{{ "" if loop.last else "、" }}{% endfor %}である。
caution: |
  ここに示した幅は想定どおりの結果が得られた場合のものであり、偶然の変動により、およそ半数の研究では区間がこれより広くなる。
  推定値が0.5に近づく{% if prevalence %}か、有病率から見込んだよりも群が小さくなる{% endif %}と区間は広がる。
  {% if "auc" in expected %}AUCの区間は、{{ "小さいほうの群" if r.n_positive != r.n_negative else "一方の群" }}で測定値のばらつきが大きい場合にも広がる。{% endif %}
  これらの点と欠測を見込んで、多めに登録するのがよい。
methods: |
  必要{{ subject('症例') }}数は、{{ assumed | listed }}{% if prevalence %}、有病率を{{ prevalence }}{% endif %}と想定し、
  {{ measures | listed }}の両側{{ level }}信頼区間の全幅が{{ r.width }}以下となるように設定した{% if prevalence %}{{ cite("buderer1996") }}{% endif %}。
  {% if "sensitivity" in expected or "specificity" in expected %}設計上、割合の信頼区間にはWilson法{{ cite("wilson1927") }}を用いた。{% endif %}
  {% if "auc" in expected %}AUCの信頼区間は、{% if not prevalence %}2群を同数として{% endif %}Newcombeの分散{{ cite("newcombe2006") }}からロジット尺度で見積もり、
  {{ small_group | counted("例") }}未満の群がある場合にはNewcombeのスコア区間を含むように広げた。{% endif %}
  各{{ subject('症例') }}を互いに独立とみなすと、{{ words.plain("patients") }}が必要と算出された。
