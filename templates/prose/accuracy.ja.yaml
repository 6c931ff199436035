key:
  sensitivity: 感度
  specificity: 特異度
  ppv: 陽性的中率
  npv: 陰性的中率
section:
  across-prevalence: 有病率ごとの的中率
control:
  prevalence: 有病率
interval_at_cutoff:
  labelled: "{{ level }}信頼区間 {{ bounds }}"
  lacking: 打ち切りや同一患者の重複を考慮した信頼区間は、このカットオフ値を`cutoffs`に加えると得られる。
panel:
  predictive: 的中率
  fagan: Faganのノモグラム
axis:
  prevalence: 有病率
  predictive_value: 的中率
curve:
  ppv: 陽性的中率
  npv: 陰性的中率
fagan:
  before: 検査前確率
  ratio: 尤度比
  after: 検査後確率
column:
  prevalence: 有病率
  ppv: 陽性的中率（{{ level }}信頼区間）
  npv: 陰性的中率（{{ level }}信頼区間）
  predictive_value: 的中率
table:
  per-thousand:
    caption: 有病率{{ live.prevalence }}の集団で1,000{{ noun("人") }}を検査したときに見込まれる{{ "内訳" if words.row_nouns else "人数" }}。
  predictive-values:
    caption: "{% if rule %}「{{ rule }}」を陽性としたときの、{% endif %}有病率ごとの的中率。"
    note: 感度と特異度は本研究と変わらないものと仮定している。
figure:
  prevalence:
    caption: |
      検査結果の意味は有病率によって変わる。(a)陽性、陰性それぞれの判定のうち、正しいものの割合。
      (b)ノモグラムは、検査前確率（{{ live.prevalence }}）から尤度比を通る直線を引いて読み取る。
      検査後確率は、検査陽性（尤度比{{ live.lr_positive }}）なら{{ live.ppv }}、検査陰性（尤度比{{ live.lr_negative }}）なら{{ live.after_negative }}である。
      {% if lineless %}尤度比が0、∞または未定義（—）のときは直線を描かない。{% endif %}
    alt: |
      有病率に対する的中率の曲線と、Faganのノモグラム。
      有病率{{ test.prevalence }}のとき、陽性的中率は{{ test.ppv | point }}、陰性的中率は{{ test.npv | point }}である。
lesson:
  table: |
    **表を縦に読む。**感度は疾患のある人のうち検査陽性となる割合、特異度は疾患のない人のうち検査陰性となる割合である。
    どちらも2×2分割表の1列だけから求まるので、もう一方の群の大きさには左右されない。

    $$\mathrm{Se} = \frac{ {{ test.tp }} }{ {{ test.tp }} + {{ test.fn }} } = {{ test.sensitivity.estimate | digits(3) }}$$
    $$\mathrm{Sp} = \frac{ {{ test.tn }} }{ {{ test.tn }} + {{ test.fp }} } = {{ test.specificity.estimate | digits(3) }}$$

    **尤度比。**ある検査結果が、疾患のある人では疾患のない人の何倍出やすいかを表す。
    1から離れるほど、その結果のもつ情報は大きい。

    $$\mathrm{LR}^{+} = \frac{\mathrm{Se}}{1 - \mathrm{Sp}} = \frac{ {{ test.tp }} / {{ test.tp + test.fn }} }{ {{ test.fp }} / {{ test.fp + test.tn }} } = {{ test.lr_positive | point }}$$
    $$\mathrm{LR}^{-} = \frac{1 - \mathrm{Se}}{\mathrm{Sp}} = \frac{ {{ test.fn }} / {{ test.tp + test.fn }} }{ {{ test.tn }} / {{ test.fp + test.tn }} } = {{ test.lr_negative | point }}$$

    {% set after = test.odds_after_positive %}
    **表を横に読む。**患者が知りたいのは逆向きの問い、すなわち「この結果が出た自分に疾患があるか」である。
    ベイズの定理により、検査後オッズは検査前オッズと尤度比の積になる。
    {% if test.fp %}
    有病率が{{ test.prevalence }}のとき、検査陽性後のオッズは次のとおりである。

    $$\frac{ {{ test.prevalence | exact(5) }} }{1 - {{ test.prevalence | exact(5) }} } \times {{ test.lr_positive | point }} = {{ after }}$$

    これを確率に戻したものが陽性的中率である。

    $$\mathrm{PPV} = \frac{ {{ after }} }{1 + {{ after }} } = {{ test.ppv | point }}$$

    {% set rare = test.predictive_values[1] %}{% set even = test.predictive_values[5] %}
    {% if test.tp %}
    同じ検査でも、陽性的中率は有病率1%なら{{ rare.ppv | point }}、50%なら{{ even.ppv | point }}となる。
    的中率は、その計算に用いた有病率のもとでしか成り立たない。
    {% endif %}
    {% else %}
    ここでは偽陽性がなかったため、$\mathrm{LR}^{+}$の推定値は{{ "無限大となる" if test.tp else "定義できない" }}。
    {% if test.tp %}計算には信頼区間の下限{{ test.lr_positive | low }}を用いるほうが安全である。{% endif %}
    {% endif %}
finding:
  study_prevalence:
    title: 的中率が研究デザインで決まった有病率に基づいている可能性がある
    seen: 両群の大きさが{{ "等しく" if are_equal else "ほぼ等しく" }}（{{ positives | counted("例") }}と{{ negatives | counted("例") }}）、症例と対照を別々に集めた研究にみられる形である。
    why: その場合、的中率は被検者の約半数に疾患がある状況でしか成り立たない。
    fix: "`prevalence: 0.05`のように、検査を使う場面の有病率を指定する。"
