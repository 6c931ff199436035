# Groups that are not both normal. What holds for any two groups is in mixture and mixture_lesson.
section:
  form: The form of the logit
any:
  lead:
    straight: >-
      **The logit is a straight line in {{ "the logarithm of the value" if is_log else "the value" }}**, so logistic
      regression on that scale is exactly right. {{ words.text("area", auc=auc, rising=rising) }}
    curved: >-
      **The logit is curved{{ " on the log scale" if is_log }}**, so a logistic line{{ " on that scale" if is_log }} only approximates it.
      It does not turn among the values that most people have, so one cutoff still serves.
      {{ words.text("area", auc=auc, rising=rising) }}
    turning: >-
      **The logit turns at {{ turns }}**, among values that do occur, so a higher value does not always make
      {{ the.positive }} more likely. {{ words.text("area", auc=auc, rising=rising) }}
  case:
    straight: |
      Each {{ "doubling" if is_log else "further unit" }} of $x$ adds the same amount to the logit:

      $$\text{logit} = {{ line }}$$

      Logistic regression on {% if is_log %}$\ln x${% else %}$x${% endif %} assumes just this, so its line lies on the logit in
      panel (d), and the ROC curve bends one way only.
    curved: |
      The logit bends{{ " on the log scale" if is_log }}, but it has no turn with as many as 1% of either group beyond it.
      {{ words.text("any.line") }}
    turning: |
      The logit turns at {{ turns | map("amount", column) | listed }}, and the ROC curve has an inflection at
      {{ "each of those values" if turns[1:] else "that value" }}. The AUC ranks people by their value alone, so it
      gives no credit for what the values on the other side of a turn tell. {{ words.text("any.line") }}
  line: |
    {% if r.drawn_line %}Logistic regression would settle on the line ${{ line }}$, which can neither bend nor turn.
    {% else %}The groups overlap too little for a logistic line to be computed.{% endif %}
  lesson:
    form: |
      The logit is the logarithm of the prior odds plus the difference of the two log densities:

      $$\text{logit} = \ln\,\frac{p}{1-p} + \ln f_1(x) - \ln f_0(x)$$

      {% if logit %}
      {% if "normal" in kinds %}A normal log density has terms in $x$ and $x^2$.{% endif %}
      {% if "lognormal" in kinds %}A log-normal log density has terms in $\ln x$ and $(\ln x)^2$.{% endif %}
      {% if "gamma" in kinds %}A gamma log density has terms in $x$ and $\ln x$.{% endif %}
      For values above zero, the whole comes to

      $$\text{logit} = {{ logit }}$$

      A logistic model with just these terms would be exactly right.
      {% else %}
      The density of a group that has parts is a sum, and the logarithm of a sum does not simplify. The curve in panel
      (d) of {{ ref("panels") }} is therefore computed value by value. Where one part outweighs the others, it runs as
      if that part were the whole group, and it bends where the next part takes over. A logistic model would need a
      flexible term, such as a spline, to follow it.
      {% endif %}
    area: |
      Call everyone with a value of at least $t$ positive. Sensitivity is the area under $f_1$ to the right of $t$, and
      specificity the area under $f_0$ to its left:

      $$\text{sensitivity} = \int_t^\infty f_1(x)\,dx, \qquad \text{specificity} = \int_{-\infty}^t f_0(x)\,dx$$

      At $t = {{ cutoff.x }}$ these are {{ cutoff.sensitivity }} and {{ cutoff.specificity }}. As $t$ falls, the point
      (1 − specificity, sensitivity) travels from the lower left corner of panel (e) to the upper right. The area under
      its path is the chance that a positive person has a higher value than a negative one.
      {% if separation is none %}Found by numerical integration, it is {{ r.auc }}.
      {% else %}Taking logarithms keeps the values in their order, so it is the AUC of the two normal groups of
      logarithms. With $\Phi$ for the standard normal distribution function,

      $$\mathrm{AUC} = \Phi\left(\frac{m_1-m_0}{\sqrt{s_0^2+s_1^2}}\right) = \Phi({{ separation }}) = {{ r.auc }}$$
      {% endif %}

      Lowering $t$ a little takes in positive people at the rate $f_1(t)$ and negative people at the rate $f_0(t)$. So
      **the slope of the ROC curve is the likelihood ratio**, $f_1(t)/f_0(t)$.
    turn: |
      A smooth logit turns where the two log densities have the same slope. The likelihood ratio turns there too, and since
      it is the slope of the ROC curve, that curve has an inflection. A single cutoff takes higher values to be ever
      stronger evidence, which on one side of a turn they are not.

      {% for point in at_turns %}At the turn at {{ place(point.x) | amount(column) }}, the likelihood ratio is
      {{ ratio(point.likelihood_ratio) }}; the inflection lies at a sensitivity of {{ point.sensitivity }} and a
      specificity of {{ point.specificity }}. {% else %}In this scenario no turn has as many as 1% of either group beyond
      it, so one cutoff loses little.{% endfor %}
