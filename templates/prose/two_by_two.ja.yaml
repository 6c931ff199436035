title: 検査の診断精度
group:
  positive: 疾患あり
  negative: 疾患なし
lead: |
  疾患のある{{ test.tp + test.fn }}{{ noun("例") }}中{{ test.tp }}{{ noun("例") }}が検査陽性、疾患のない{{ test.tn + test.fp }}{{ noun("例") }}中{{ test.tn }}{{ noun("例") }}が検査陰性であり、
  感度は{{ test.sensitivity }}、特異度は{{ test.specificity }}であった。
  {% if test.tp or test.fp %}
  有病率が{{ "本研究と同じ" if own }}{{ prevalence }}のとき、検査陽性者のうち疾患がある割合は{{ ppv }}である。
  {% endif %}
section:
  practice: 検査結果をどう解釈するか
hint: 検査の対象とする集団の有病率を入力できる。
table:
  accuracy:
    caption: 検査の診断精度。
    note: 的中率は、{{ "指定した" if stated else "本研究の" }}有病率{{ test.prevalence }}における値である。
methods: |
  感度と特異度の{{ level }}信頼区間はWilson法、尤度比の信頼区間はKoopmanのスコア法で求めた。
  {% if stated %}
  的中率とその信頼区間は、有病率{{ test.prevalence }}を既知として、尤度比からベイズの定理により求めた。
  {% else %}
  的中率は本研究の有病率における値であり、信頼区間はWilson法で求めた。
  {% endif %}
  {% if test.widening %}{{ words.text("few_counts") }}{% endif %}
  各{{ subject("対象者") }}の検査結果は互いに独立とみなした。
results: |
  疾患のある{{ test.tp + test.fn }}{{ noun("例") }}中{{ test.tp }}{{ noun("例") }}が検査陽性、疾患のない{{ test.tn + test.fp }}{{ noun("例") }}中{{ test.tn }}{{ noun("例") }}が検査陰性であった。
  感度は{{ test.sensitivity }}、特異度は{{ test.specificity }}であった。
  {% if test.has_both_results %}
  陽性尤度比は{{ test.lr_positive }}、陰性尤度比は{{ test.lr_negative }}であった。
  有病率{{ test.prevalence }}における陽性的中率は{{ test.ppv }}、陰性的中率は{{ test.npv }}であった。
  {% else %}
  検査結果は全{{ subject("例") }}で同じであり、両群を判別できなかった。
  {% endif %}
