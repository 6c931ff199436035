# 正規分布以外の群を含むシナリオ。どの2群にも共通の文言は mixture と mixture_lesson にある。
section:
  form: ロジットの式
any:
  lead:
    straight: |
      **ロジットは測定値{{ "の対数" if is_log }}について直線になり**、その尺度でのロジスティック回帰が厳密に成り立つ。{{ words.text("area", auc=auc, rising=rising) }}
    curved: |
      **ロジットは{{ "対数尺度で" if is_log }}曲線になり**、{{ "その尺度での" if is_log }}ロジスティック回帰の直線は近似にとどまる。
      ただし、大半の人がとる値の範囲では折り返さないので、カットオフ値は1つで足りる。{{ words.text("area", auc=auc, rising=rising) }}
    turning: |
      実際に現れる値の範囲で**ロジットが{{ turns }}を境に折り返す**ため、値が高いほど{{ the.positive }}の可能性が高いとは限らない。
      {{ words.text("area", auc=auc, rising=rising) }}
  case:
    straight: |
      $x$が{{ "2倍になる" if is_log else "1増える" }}ごとに、ロジットは同じ量だけ変わる。

      $$\text{ロジット} = {{ line }}$$

      これは{% if is_log %}$\ln x${% else %}$x${% endif %}を説明変数とするロジスティック回帰の仮定そのものであり、(d)では回帰直線がロジットと完全に一致する。ROC曲線に変曲点はない。
    curved: |
      ロジットは{{ "対数尺度で" if is_log }}曲線であるが、いずれかの群の1%以上がその先にいるような折り返しはない。{{ words.text("any.line") }}
    turning: |
      ロジットは{{ turns | map("amount", column) | listed }}で折り返し、ROC曲線は{{ "それぞれの" if turns[1:] else "同じ" }}値で変曲点をもつ。
      AUCは値の大小だけで人を順位づけるため、折り返しの向こう側の値がもつ情報を評価できない。{{ words.text("any.line") }}
  line: |
    {% if r.drawn_line %}標本を大きくしたときにロジスティック回帰が収束する直線は${{ line }}$であり、この形を表せない。
    {% else %}2群の重なりがほとんどないため、ロジスティック回帰の直線は求められない。{% endif %}
  lesson:
    form: |
      ロジットは、事前オッズの対数に2つの対数密度の差を加えたものである。

      $$\text{ロジット} = \ln\,\frac{p}{1-p} + \ln f_1(x) - \ln f_0(x)$$

      {% if logit %}
      {% if "normal" in kinds %}正規分布の対数密度は$x$と$x^2$の項からなる。{% endif %}
      {% if "lognormal" in kinds %}対数正規分布の対数密度は$\ln x$と$(\ln x)^2$の項からなる。{% endif %}
      {% if "gamma" in kinds %}ガンマ分布の対数密度は$x$と$\ln x$の項からなる。{% endif %}
      このシナリオでは、正の$x$について次の式が得られる。

      $$\text{ロジット} = {{ logit }}$$

      これらの項を説明変数にすれば、ロジスティック回帰が厳密に成り立つ。
      {% else %}
      複数の成分からなる群の密度は和の形であり、和の対数は簡単な式にならない。そのため{{ ref("panels") }}の(d)は、値ごとに計算して描いている。
      1つの成分が優勢な範囲ではその成分だけの群と同じ形になり、優勢な成分が入れ替わるところで曲がる。
      ロジスティック回帰でこの形を表すには、スプラインなどの柔軟な項が必要である。
      {% endif %}
    area: |
      測定値が$t$以上の人を陽性と判定する。感度は$f_1$の下の$t$より右の面積、特異度は$f_0$の下の$t$より左の面積である。

      $$\text{感度} = \int_t^\infty f_1(x)\,dx, \qquad \text{特異度} = \int_{-\infty}^t f_0(x)\,dx$$

      $t = {{ cutoff.x }}$では、それぞれ{{ cutoff.sensitivity }}と{{ cutoff.specificity }}である。
      $t$を下げていくと、点（1 − 特異度、感度）は(e)の左下から右上へ進む。その軌跡の下の面積（AUC）は、陽性の人の値が陰性の人の値を上回る確率に等しい。
      {% if separation is none %}数値積分で求めると{{ r.auc }}である。
      {% else %}対数をとっても値の順位は変わらないので、AUCは、対数が従う2つの正規分布のAUCと一致する。標準正規分布の分布関数を$\Phi$とすると、次のように求まる。

      $$\mathrm{AUC} = \Phi\left(\frac{m_1-m_0}{\sqrt{s_0^2+s_1^2}}\right) = \Phi({{ separation }}) = {{ r.auc }}$$
      {% endif %}

      $t$をわずかに下げると、感度は$f_1(t)$に比例して、1 − 特異度は$f_0(t)$に比例して増える。
      したがって、**ROC曲線の傾きは尤度比**$f_1(t)/f_0(t)$に等しい。
    turn: |
      滑らかなロジットは、2つの対数密度の傾きが等しくなる点で折り返す。尤度比も同じ点で折り返し、尤度比はROC曲線の傾きであるから、ROC曲線はそこで変曲点をもつ。
      カットオフ値を1つだけ置くことは、値が高いほど強い証拠とみなすことであるが、折り返しの片側ではそれが成り立たない。

      {% for point in at_turns %}{{ place(point.x) | amount(column) }}の折り返しでは尤度比は{{ ratio(point.likelihood_ratio) }}で、
      変曲点は感度{{ point.sensitivity }}、特異度{{ point.specificity }}の位置にある。
      {% else %}このシナリオには、いずれかの群の1%以上がその先にいるような折り返しはなく、カットオフ値が1つでも失うものは小さい。{% endfor %}
