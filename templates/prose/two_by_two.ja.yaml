title: 検査の診断精度
group:
  positive: 疾患あり
  negative: 疾患なし
lead: |
  疾患あり{{ test.tp + test.fn }}{{ noun("例") }}中{{ test.tp }}{{ noun("例") }}が検査陽性、疾患なし{{ test.tn + test.fp }}{{ noun("例") }}中{{ test.tn }}{{ noun("例") }}が検査陰性であり、
  感度は{{ test.sensitivity }}、特異度は{{ test.specificity }}であった。
  {% if test.tp or test.fp %}
  有病率が{{ "本研究と同じ" if own }}{{ prevalence }}のとき、陽性的中率（検査陽性のうち疾患ありの割合）は{{ ppv }}である。
  {% endif %}
section:
  practice: 検査結果をどう解釈するか
hint: 検査の対象とする集団の有病率を入力できる。
table:
  accuracy:
    caption: 検査の診断精度。
    note: 的中率は、{{ "想定した" if stated else "本研究の" }}有病率{{ test.prevalence }}における値である。
methods: |
  検査の診断精度として、2×2分割表から感度、特異度、尤度比、的中率とその{{ level }}信頼区間を求めた。
  {{ words.text("wilson") }}{{ words.text("koopman") }}
  {% if test.widening %}{{ words.text("few_counts") }}{% endif %}
  {% if stated %}
  的中率とその信頼区間は、有病率を{{ test.prevalence }}と想定し、尤度比からベイズの定理により算出した。
  {% else %}
  的中率の算出には本研究の有病率を用いた。
  {% endif %}
  {{ words.text("independent") }}
results: |
  疾患あり{{ test.tp + test.fn }}{{ noun("例") }}中{{ test.tp }}{{ noun("例") }}が検査陽性、疾患なし{{ test.tn + test.fp }}{{ noun("例") }}中{{ test.tn }}{{ noun("例") }}が検査陰性であり、
  感度は{{ test.sensitivity }}、特異度は{{ test.specificity | brief }}であった。
  {% if test.has_both_results %}
  陽性尤度比は{{ test.lr_positive | brief }}、陰性尤度比は{{ test.lr_negative | brief }}で、
  有病率{{ test.prevalence }}における陽性的中率は{{ test.ppv | brief }}、陰性的中率は{{ test.npv | brief }}であった。
  {% else %}
  検査結果は全{{ subject("例") }}で同じであり、両群を判別できなかった。
  {% endif %}
