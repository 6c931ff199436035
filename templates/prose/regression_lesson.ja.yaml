section:
  on_model: モデル
  on_candidates: 良い直線と悪い直線
  on_explorer: 直線とその損失
  on_bowl: 損失は{% if intercept %}お椀の形{% else %}放物線{% endif %}になる
  on_solution: 解を求める
  on_variation: "{% if line.adjusted %}モデル{% else %}直線{% endif %}はどれだけ説明するか"
lesson:
  imputed: |
    最小二乗法は補完データごとに適用され、その係数の平均が統合した係数となる。統合した係数の分散は、各補完データでの分散の平均に、
    補完データ間の分散をやや割り増して加えたものであり、この増分が欠測による不確かさを表す。統合した結果に対応する1組のデータはないため、
    最小二乗法の計算過程は`impute`を指定しない場合にのみ示す。
  axis: "{% if line.adjusted and name[-1] == '）' %}調整後の{{ name }}{% else %}{{ name }}{% if line.adjusted %}（調整後）{% endif %}{% endif %}"
  height: "{% if line.pivot %}x = {{ line.pivot | exact }}での高さa{% else %}切片a{% endif %}"
  slope: 傾きb
  loss: 損失S
  shown: |
    {% if line.cloud.spread is not none %}四角は階級ごとの平均である。数値はすべての{{ subject("観測値") }}から求めた。
    {% elif is_thinned %}一部の点だけを描いた。数値は{{ result.n | counted("個の観測値") }}すべてから求めた。{% endif %}
  model: |
    {% if line.adjusted %}
    このモデルは、{{ result.coefficients | length }}個の列にそれぞれ係数を掛けて足し合わせ、誤差を加えたものが{{ outcome | label }}であると考える。

    $$y_i = {% if intercept %}\beta_0 + {% endif %}\sum_j \beta_j x_{ij} + \varepsilon_i$$

    どの係数も、1本の直線の傾きとして理解できる。1つの列（ここでは{{ x_name }}）から、他の列で予測できる部分を取り除く。
    {{ outcome | label }}にも同じことを{% if intercept %}して、それぞれの平均を足し戻す{% else %}する{% endif %}。
    こうして調整した値に直線を当てはめると、その傾きと残差はモデルの係数と残差にちょうど一致する。
    これが「他の項で調整する」ことの意味である。以下では、調整した値を$x$、$y$として1本の直線を考える。
    {% else %}
    {{ x_title }}を$x$、{{ outcome | with_unit }}を$y$と書く。このモデルは、母集団での$y$の平均が{% if not intercept %}原点を通る{% endif %}直線の上にあり、
    個々の値はそこから誤差の分だけずれると考える。
    {% endif %}

    $$y_i = {% if intercept %}\alpha + {% endif %}\beta {{ x }} + \varepsilon_i$$

    {% if line.pivot %}データが$x = 0$から遠いため、直線の高さは$x = {{ line.pivot | exact }}$で測る。{% endif %}
    誤差$\varepsilon_i$には次のことを仮定する。

    - どの$x$でも**平均が0**である。つまり、直線という形が正しい。
    - {% if weights %}各{{ subject("観測値") }}の重みを$w_i$として、**分散**は$\sigma^2 / w_i$である{% else %}どの$x$でも**分散が等しい**（$\sigma^2$）{% endif %}。
    - 互いに**独立**である。
    - **正規分布**に従う。これは小標本での区間推定と検定に必要な仮定で、直線を求めるだけなら要らない。

    {% if errors != "classical" %}このレポートの頑健標準誤差は、分散についての仮定を必要としない。
    {% if errors == "cluster" %}独立性も、異なる患者の間で成り立てばよい。{% endif %}{% endif %}

    母集団の直線は観測できないので、誤差も観測できない。標本から得られるのは推定した直線$\hat{y}_i = {% if intercept %}a + {% endif %}b {{ x }}$であり、
    そこからのずれ$e_i = y_i - \hat{y}_i$を**残差**という。標本を取り直せば、直線も残差も変わる。
  candidates: |
    どんな直線にも残差は残るが、良い直線ほど残差は小さい。直線の良さを1つの数で表すために、正負が打ち消し合わないよう残差を2乗し、
    {% if weights %}重みを掛けて{% endif %}合計する。これを残差平方和といい、ここでは**損失**とよぶ。

    $$S = \sum {{ w }}(y_i - {% if intercept %}a - {% endif %}b {{ x }})^2$$

    最小二乗法は、損失が最も小さい直線を選ぶ。このデータでの最小値は{{ worked(line.least_loss) }}である。
  explorer: |
    データは固定されているので、損失は直線の{% if intercept %}高さと{% endif %}傾きだけで決まる。
    {% if is_off_centre %}傾きを変えると、直線はデータの中心から離れた$x = {{ line.pivot | exact }}$を軸に回るので、高さも変えて補う必要がある。{% endif %}
  hint: スライダーを動かすか値を入力すると、直線とその残差、損失が変わる。
  readout: この直線の損失は{{ loss }}で、{{ verdict }}。
  above: 最小値{{ least }}より{{ excess }}大きい
  least: この桁数では最小値に一致する
  bowl: |
    {% if intercept %}組$(a, b)$ごとに損失が決まる。$S$はどちらについても2次式なので、損失は底が1つだけのお椀の形になり、
    どちらの軸に沿って切っても断面は放物線になる。
    {% else %}$S$は$b$の2次式なので、損失は底が1つだけの放物線になる。{% endif %}
  equations: |
    {% if intercept %}お椀の底はどちらの方向にも平らなので、2つの偏微分はともに0になる。

    $$\frac{\partial S}{\partial a} = -2 \sum {{ w }}(y_i - a - b {{ x }}) = 0$$

    $$\frac{\partial S}{\partial b} = -2 \sum {{ w }}{{ x }} (y_i - a - b {{ x }}) = 0$$

    $a$と$b$について整理すると、**正規方程式**が得られる。

    $${% if weights %}a \sum w_i{% else %}n\,a{% endif %} + b \sum {{ w }}{{ x }} = \sum {{ w }}y_i$$

    $$a \sum {{ w }}{{ x }} + b \sum {{ w }}{{ x }}^2 = \sum {{ w }}{{ x }} y_i$$

    このデータの和を代入すると次のようになる。

    $${{ worked(line.weight) }}\,a {{ shift_sign }} {{ worked(line.weight * shift | abs) }}\,b = {{ worked(line.weight * line.y_mean) }}$$

    $${{ worked(line.weight * shift) }}\,a + {{ worked(line.weight * (line.x_variance + shift * shift)) }}\,b
    = {{ worked(line.weight * (line.covariance + shift * line.y_mean)) }}$$
    {% else %}放物線の底は平らなので、微分は0になる。

    $$\frac{dS}{db} = -2 \sum {{ w }}x_i (y_i - b x_i) = 0$$

    これを整理すると、**正規方程式**が得られる。

    $$b \sum {{ w }}x_i^2 = \sum {{ w }}x_i y_i$$
    {% endif %}
  solution: |
    {% if intercept %}第1式を${{ size }}$で割ると、直線が{% if weights %}重み付き{% endif %}平均の点、
    すなわち$\bar{x} = {{ worked(line.x_mean, line.x_variance) }}$、$\bar{y} = {{ worked(line.y_mean, line.y_variance) }}$を通ることが分かる。
    これを第2式に代入すると、$x$の分散と、$x$と$y$の共分散だけが残る。

    $$s_x^2 = \frac{1}{ {{ size }} } \sum {{ w }}(x_i - \bar{x})^2 = {{ worked(line.x_variance) }}$$

    $$s_{xy} = \frac{1}{ {{ size }} } \sum {{ w }}(x_i - \bar{x})(y_i - \bar{y}) = {{ worked(line.covariance) }}$$

    傾きはこの2つの比であり、{% if line.pivot %}高さ{% else %}切片{% endif %}は平均から求まる。

    $$b = \frac{s_{xy}}{s_x^2} = \frac{ {{ worked(line.covariance) }} }{ {{ worked(line.x_variance) }} } = {{ worked(line.slope) }}$$

    $$a = \bar{y} - b {{ x | replace("x_i", "\\bar{x}") }} = {{ worked(line.height) }}$$

    {% if rounding_matters %}丸めるのは最後にする。先に傾きを{{ rounded_slope | exact }}に丸めると、
    $a$は{{ worked(rounded_height) }}になってしまう。{% endif %}
    {% else %}傾きは2つの和の比である。

    $$b = \frac{\sum {{ w }}x_i y_i}{\sum {{ w }}x_i^2} = \frac{ {{ worked(line.weight * line.covariance) }} }{ {{ worked(line.weight * line.x_variance) }} }
    = {{ worked(line.slope) }}$$
    {% endif %}

    {% if line.adjusted %}この$b$が、モデルにおける{{ x_title }}の{% if x_title == x_name %}1単位あたりの{% endif %}係数である。モデル全体では係数ごとに正規方程式が1つずつあり、
    それらをまとめた$X^\top {% if weights %}W {% endif %}X b = X^\top {% if weights %}W {% endif %}y$を解くと、すべての列が互いに調整される。{% endif %}
  variation: |
    {% set base = "\\bar{y}" if intercept else "0" %}
    {% if line.adjusted %}ここでモデル全体に戻り、$y$を測定値、$\hat{y}$をモデルの当てはめ値とする。{% endif %}
    説明変数を知らなければ、どの{{ subject("例") }}についても{% if intercept %}平均$\bar{y}${% else %}0{% endif %}と予測するしかない。
    そこからのずれは、当てはめで説明できる部分と残差に分かれる。正規方程式により両者の積の和は0になるので、平方和も同じように分かれる。
    つまり、**全変動**は**回帰変動**と**残差変動**の和である。

    $$\sum {{ w }}(y_i - {{ base }})^2 = \sum {{ w }}(\hat{y}_i - {{ base }})^2 + \sum {{ w }}e_i^2$$

    $${{ worked(squares.total) }} = {{ worked(squares.regression) }} + {{ worked(squares.residual) }}$$
  r_squared: |
    全変動のうち、回帰で説明できる割合が**決定係数**である。

    $$R^2 = \frac{ {{ worked(squares.regression) }} }{ {{ worked(squares.total) }} } = {{ result.r_squared | fixed(4) }}$$

    {% if not intercept %}変動を0のまわりで測っているため、この$R^2$は非中心化の決定係数である。通常の相関係数の2乗ではなく、
    切片のあるモデルの値とは比べられない。
    {% elif line.adjusted %}これは、実測値と当てはめ値の相関係数$r = {{ correlation | fixed(4) }}$の2乗でもある。
    {% else %}直線では回帰変動が$b^2 s_x^2$の${{ size }}$倍になるので、$R^2$は相関係数$r = {{ correlation | fixed(4) }}$の2乗に等しい。

    $$R^2 = \frac{b^2 s_x^2}{s_y^2} = \left(\frac{s_{xy}}{s_x s_y}\right)^2 = r^2$$
    {% endif %}
panel:
  lower_slope: 傾きが小さい：S = {{ loss }}
  higher_slope: 傾きが大きい：S = {{ loss }}
  too_high: 位置が高い：S = {{ loss }}
  best: 最小二乗：S = {{ loss }}
  yours: 動かした直線
  bowl: 損失の等高線
  height: aに沿った断面
  slope: "{% if intercept %}bに沿った断面{% else %}損失{% endif %}"
  total_squares: 全変動：{{ squares | digits(4) }}
  regression_squares: 回帰変動：{{ squares | digits(4) }}
  residual_squares: 残差変動：{{ squares | digits(4) }}
figure:
  sampling:
    caption: |
      母集団の直線と標本の直線。太い線が母集団の直線で、仮定が成り立つとすれば、大きさ{{ result.n }}の標本を取り直すたびに細い線のような直線が得られる。{{ shown }}
    alt: 傾き{{ line.slope }}の回帰直線と、別の標本から得られうる20本の直線。
  candidates:
    caption: 候補の直線と、その残差（縦線）および損失$S$。{{ shown }}
    alt: 同じデータに引いた直線。損失は順に{{ losses | listed }}で、最後が最小二乗法の直線である。
  explorer:
    caption: 直線とその残差、および損失のグラフ上での位置。ひし形は最小二乗法の直線を表す。{{ shown }}
    alt: データの上で動かせる直線と、損失のグラフ上での位置。損失は傾きが{{ line.slope }}のときに最小になる。
  bowl:
    caption: |
      {% if intercept %}真上から見たお椀と、底を通る2つの断面。等高線は、損失が等しくなる$(a, b)$の組を結んだものである。{% else %}傾きごとの損失。{% endif %}
      ひし形は最小二乗法の直線を表す。
    alt: |
      損失は、{% if intercept %}a = {{ line.height }}、{% endif %}b = {{ line.slope }}で最小値{{ line.least_loss }}をとる。
  variation:
    caption: |
      縦線の長さの2乗を合計したものが、それぞれの変動である。破線は{% if intercept %}平均{% else %}0{% endif %}を表す。{{ shown }}
    alt: |
      全変動{{ squares.total }}は、回帰変動{{ squares.regression }}と残差変動{{ squares.residual }}に分かれる。
