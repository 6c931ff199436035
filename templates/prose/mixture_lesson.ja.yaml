# 正規分布に従う2群の解説。
section:
  bayes: 2つの密度から確率へ
  parabola: ロジットが直線または放物線になる理由
  prevalence: 有病率で変わるもの、変わらないもの
  area: ROC曲線とその下の面積
  turn: カットオフ値が1つでは足りないとき
  three: 混同されやすい3つの比
lesson:
  bayes: |
    {{ the.negative }}の密度を$f_0$、{{ the.positive }}の密度を$f_1$、有病率を$p$と書く。
    {% if "normal" in kinds %}平均$\mu$、標準偏差$\sigma$の正規分布の密度は次の式で表される。

    $$f(x) = \frac{1}{\sigma\sqrt{2\pi}}\,\exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)$$

    {% endif %}
    {% if "lognormal" in kinds %}対数正規分布は、対数をとると正規分布になる分布である。測定値の平均を$\mu$、標準偏差を$\sigma$とすると、
    対数の分散は$s^2 = \ln(1 + \sigma^2/\mu^2)$、平均は$m = \ln\mu - s^2/2$で、密度は次の式で表される。

    $$f(x) = \frac{1}{x s\sqrt{2\pi}}\,\exp\left(-\frac{(\ln x-m)^2}{2s^2}\right)$$

    {% endif %}
    {% if "gamma" in kinds %}平均$\mu$、標準偏差$\sigma$のガンマ分布の密度は、$k = \mu^2/\sigma^2$、$r = \mu/\sigma^2$として次の式で表される。

    $$f(x) = \frac{r^k}{\Gamma(k)}\,x^{k-1} e^{-rx}$$

    {% endif %}
    {% if "parts" in kinds %}複数の成分からなる群の密度は、各成分の密度にその割合を掛けて足し合わせたものである。{% endif %}
    {{ ref("panels") }}の(a)は$(1-p) f_0$と$p f_1${% if is_log %}に、対数目盛に合わせて$x \ln 10$を掛けたもの{% endif %}を描いた図で、曲線の下の面積がその群の割合になる。
    測定値が$x$の人たちの中では、2群が2つの曲線の高さの比で混ざっている。これがベイズの定理であり、オッズで書くと簡潔になる。

    $$\text{事後オッズ} = \frac{p}{1-p} \times \frac{f_1(x)}{f_0(x)}$$

    右辺の第1因子が**事前オッズ**、第2因子が**尤度比**である。
    $x = {{ cutoff.x }}$での密度は$f_1 = {{ f1 }}$、$f_0 = {{ f0 }}$で、その比は{{ ratio(cutoff.likelihood_ratio) }}となる。

    $$\text{事後オッズ} = {{ prior_odds }} \times {{ ratio(cutoff.likelihood_ratio) }} = {{ ratio(cutoff.posterior_odds) }}$$

    (b)の確率はオッズ÷（1＋オッズ）で、ここでは{{ cutoff.posterior }}である。
    (d)の**ロジット**はオッズの自然対数で、ここでは{{ cutoff.logit }}である。つまり(b)、(c)、(d)は、同じ曲線を3通りの目盛で描いたものである。
  parabola: |
    対数をとると指数関数が外れ、2つの2乗の差が残る。

    $$\text{ロジット} = \log\,\frac{p\,\sigma_0}{(1-p)\,\sigma_1} + \frac{(x-\mu_0)^2}{2\sigma_0^2} - \frac{(x-\mu_1)^2}{2\sigma_1^2}$$

    展開すると$a + bx + cx^2$の形になり、係数は次のとおりである。

    $$b = \frac{\mu_1}{\sigma_1^2} - \frac{\mu_0}{\sigma_0^2}, \qquad c = \frac{1}{2\sigma_0^2} - \frac{1}{2\sigma_1^2}$$

    係数$c$はばらつきだけで決まる。ばらつきが等しければ$c$は0となり、ロジットは傾き$(\mu_1-\mu_0)/\sigma^2$の直線になる。
    ばらつきが異なれば放物線になり、{{ the.positive }}のばらつきのほうが大きいときに下に凸となる。
    $\sigma_0 = {{ parameter(r.negative.sd) }}$、$\sigma_1 = {{ parameter(r.positive.sd) }}$では次の式が得られる。

    $$\text{ロジット} = {{ logit }}$$

    {{ ref("spreads") }}に、2つの場合を並べて示す。
  best_line: |
    $x$を説明変数とするロジスティック回帰は、ロジットが直線であると仮定する。
    {% if r.turning_point is none %}ここではその仮定が成り立つので、標本が十分に大きければ真のロジットがそのまま得られる。
    ばらつきが異なる場合には、$x^2$の項が必要になる。
    {% else %}ここではその仮定が成り立たず、標本を増やしても最良の直線${{ line }}$に近づくだけである。
    $x^2$の項を加えれば、モデルは厳密に正しくなる。{% endif %}
  prevalence: |
    有病率は事前オッズを通してのみ影響する。事後オッズはどの$x$でも同じ倍率で変わるので、ロジットには定数が加わる。

    $$\log\,\frac{p}{1-p} = \log\,{{ prior_odds }} = {{ prior_logit }}$$

    ロジットは形を変えずに上下へ平行移動し（{{ ref("shares") }}）、確率が½になる値もそれに伴って動く。
    一方、感度と特異度はそれぞれ片方の群の中だけで計算するので、群の大きさには左右されない。
    したがって、**ROC曲線は有病率によらず同じである**（{{ ref("shares-at-cutoff") }}）。
  area: |
    測定値が$t$以上の人を陽性と判定する。標準正規分布の分布関数を$\Phi$とすると、感度と特異度は次の式で表される。

    $$\text{感度} = \Phi\left(\frac{\mu_1-t}{\sigma_1}\right)$$

    $$\text{特異度} = \Phi\left(\frac{t-\mu_0}{\sigma_0}\right)$$

    $t = {{ cutoff.x }}$では、それぞれ{{ cutoff.sensitivity }}と{{ cutoff.specificity }}である。
    $t$を下げていくと、点（1 − 特異度、感度）は(e)の左下から右上へ進む。
    その軌跡の下の面積（AUC）は、陽性の人の値が陰性の人の値を上回る確率に等しい。2人の値の差も正規分布に従うので、AUCは次のように求まる。

    $$\mathrm{AUC} = \Phi\left(\frac{\mu_1-\mu_0}{\sqrt{\sigma_0^2+\sigma_1^2}}\right) = \Phi({{ separation }}) = {{ r.auc }}$$

    $t$をわずかに下げると、感度は$f_1(t)$に比例して、1 − 特異度は$f_0(t)$に比例して増える。
    したがって、**ROC曲線の傾きは尤度比**$f_1(t)/f_0(t)$に等しい。
  turn: |
    放物線は、傾き$b + 2cx$が0になる点で折り返す。

    $$x = -\frac{b}{2c} = \frac{\mu_0\sigma_1^2 - \mu_1\sigma_0^2}{\sigma_1^2-\sigma_0^2}{% if at_turn %} = {{ place(r.turning_point) }}{% endif %}$$

    ばらつきの大きい正規分布ほど裾がゆっくり下がるので、平均がどこにあっても、十分に離れれば左右どちらでも他方の曲線を上回る。
    どちらの裾でもばらつきの大きい群の可能性が高まるのは、このためである。
    尤度比もロジットと同じ点で折り返し、尤度比はROC曲線の傾きであるから、ROC曲線はそこで変曲点をもつ。
    カットオフ値が1つだと両側の裾を逆の群に振り分けるので、どちらかの裾は必ず誤って判定される。

    {% if not at_turn %}このシナリオではばらつきが等しいため、折り返しも変曲点もない。
    一方の標準偏差が大きければ、{{ ref("panels") }}にそれらが現れる。
    {% else %}ここでは、尤度比は頂点で{{ "最小値" if wide == "positive" else "最大値" }}{{ ratio(at_turn.likelihood_ratio) }}をとる。
    変曲点は感度{{ at_turn.sensitivity }}、特異度{{ at_turn.specificity }}の位置にあり、
    {% if r.shape == "turning" %}その先にも無視できない割合の人がいる。両側の裾の情報を生かすには、カットオフ値が2つ必要である。
    {% else %}ROC曲線の端にごく近いので、実用上はほとんど問題にならない。{% endif %}{% endif %}
  three: |
    カットオフ値{{ cutoff.x }}には、意味の異なる3つの比が対応する（{{ ref("three-ratios") }}）。

    - **ROC曲線の傾き**は、ちょうどその値での密度の比$f_1/f_0 = {{ ratio(cutoff.likelihood_ratio) }}$である。
      (e)の接線の傾きにあたり、測定値がちょうど{{ cutoff.x }}だったという結果の、証拠としての強さを表す。
    - **事後オッズ**は、その比に事前オッズを掛けたもので、{{ ratio(cutoff.posterior_odds) }}である。
      この集団で、その値をとる人が陽性群に属する見込みを表す。
    - **陽性尤度比**は、感度÷（1 − 特異度）＝{{ cutoff.sensitivity }}÷{{ false_alarms }}＝{{ ratio(cutoff.lr_positive) }}である。
      (e)で原点から引いた弦の傾きにあたり、カットオフ値以上の人を、どれだけ上回るかによらずひとまとめにしている。

    測定値そのものが分かっているなら、密度の比を使う。陽性尤度比を使うのは、「カットオフ値以上」ということしか分からないときである。
spreads:
  equal: 等分散
  unequal: 不等分散
three:
  slope: {name: ROC曲線の傾き, about: ちょうどこの値, moves: なし}
  odds: {name: 事後オッズ, about: ちょうどこの値, moves: あり}
  lr_positive: {name: 陽性尤度比, about: この値以上, moves: なし}
figure:
  spreads:
    caption: |
      このシナリオと、{{ the.positive }}の標準偏差だけを{{ parameter(r.positive.sd) }}から{{ parameter(other_sd) }}に変えた場合の比較。
    alt: |
      ばらつきが等しいとロジットは直線になり、AUCは{{ areas[0] }}である。
      ばらつきが異なるとロジットは放物線になり、AUCは{{ areas[1] }}である。
  shares:
    caption: 同じ2群で、有病率を{{ shares | listed }}とした場合。
    alt: |
      有病率{{ shares | listed }}でのロジットと事後確率。3本のロジットは平行で、有病率が高いほど、どの値でも確率が高い。
table:
  shares-at-cutoff:
    caption: 3通りの有病率における、測定値{{ cutoff.x }}の意味。
  three-ratios:
    caption: カットオフ値{{ cutoff.x }}における3つの比。
column:
  prior_odds: 事前オッズ
  about: 対象
  moves: 有病率への依存
