# The lesson on two normal groups.
section:
  bayes: From two densities to a probability
  parabola: Why the logit is a line or a parabola
  prevalence: What prevalence changes
  area: The ROC curve and the area under it (AUC)
  turn: When one cutoff is not enough
  three: Three ratios that are often confused
lesson:
  bayes: |
    Write $f_0$ for the density of {{ the.negative }}, $f_1$ for that of {{ the.positive }}, and $p$ for the
    prevalence.
    {% if "normal" in kinds %}A normal density with mean $\mu$ and standard deviation $\sigma$ is

    $$f(x) = \frac{1}{\sigma\sqrt{2\pi}}\,\exp\left(-\frac{(x-\mu)^2}{2\sigma^2}\right)$$

    {% endif %}
    {% if "lognormal" in kinds %}A value with mean $\mu$ and standard deviation $\sigma$ is log-normal if its logarithm is
    normal. That logarithm has variance $s^2 = \ln(1 + \sigma^2/\mu^2)$ and mean $m = \ln\mu - s^2/2$, and

    $$f(x) = \frac{1}{x s\sqrt{2\pi}}\,\exp\left(-\frac{(\ln x-m)^2}{2s^2}\right)$$

    {% endif %}
    {% if "gamma" in kinds %}A gamma density with mean $\mu$ and standard deviation $\sigma$ has the shape
    $k = \mu^2/\sigma^2$ and the rate $r = \mu/\sigma^2$:

    $$f(x) = \frac{r^k}{\Gamma(k)}\,x^{k-1} e^{-rx}$$

    {% endif %}
    {% if "parts" in kinds %}The density of a group that has parts is the sum of theirs, each times its share.{% endif %}
    Panel (a) of {{ ref("panels") }} draws $(1-p) f_0$ and $p f_1${% if is_log %}, each multiplied by $x \ln 10$ to suit the log axis{% endif %}, so the area under each curve is that group’s
    share. Among the people whose value is $x$, the two groups are mixed in the ratio of the two heights. This is
    Bayes’ rule, and it is simplest in odds:

    $$\text{posterior odds} = \frac{p}{1-p} \times \frac{f_1(x)}{f_0(x)}$$

    The first factor is the **prior odds** and the second the **likelihood ratio**. At $x = {{ cutoff.x }}$ the
    densities are $f_1 = {{ f1 }}$ and $f_0 = {{ f0 }}$, and their ratio is {{ ratio(cutoff.likelihood_ratio) }}:

    $$\text{posterior odds} = {{ prior_odds }} \times {{ ratio(cutoff.likelihood_ratio) }} = {{ ratio(cutoff.posterior_odds) }}$$

    The probability in panel (b) is odds / (1 + odds), here {{ cutoff.posterior }}. The **logit** in panel (d) is the
    natural logarithm of the odds, here {{ cutoff.logit }}. Panels (b), (c) and (d) are thus one curve on three scales.
  parabola: |
    Taking logarithms undoes the exponentials and leaves a difference of two squares:

    $$\text{logit} = \log\,\frac{p\,\sigma_0}{(1-p)\,\sigma_1} + \frac{(x-\mu_0)^2}{2\sigma_0^2} - \frac{(x-\mu_1)^2}{2\sigma_1^2}$$

    Multiplied out, this is $a + bx + cx^2$, with

    $$b = \frac{\mu_1}{\sigma_1^2} - \frac{\mu_0}{\sigma_0^2}, \qquad c = \frac{1}{2\sigma_0^2} - \frac{1}{2\sigma_1^2}$$

    The coefficient $c$ depends on the spreads alone. When they are equal it vanishes, and the logit is a straight line
    with slope $(\mu_1-\mu_0)/\sigma^2$. When they differ the logit is a parabola, which opens upwards if the positive
    group is the wider. With $\sigma_0 = {{ parameter(r.negative.sd) }}$ and $\sigma_1 = {{ parameter(r.positive.sd) }}$,

    $$\text{logit} = {{ logit }}$$

    {{ ref("spreads") }} compares equal with unequal spreads.
  best_line: |
    Logistic regression on $x$ assumes that the logit is a straight line.
    {% if r.turning_point is none %}Here that is true, so a large enough sample recovers it exactly. With unequal spreads the
    model would need a term in $x^2$.
    {% else %}Here that is false, and a larger sample does not help: the fit only comes closer to the best line,
    ${{ line }}$. A term in $x^2$ would make the model exactly right.{% endif %}
  prevalence: |
    Prevalence enters only through the prior odds. It multiplies the posterior odds by the same factor at every $x$, and
    so adds a constant to the logit:

    $$\log\,\frac{p}{1-p} = \log\,{{ prior_odds }} = {{ prior_logit }}$$

    The logit moves up or down and keeps its shape ({{ ref("shares") }}), and the values at which the probability is ½
    move with it. Sensitivity and specificity are each worked out within one group, so the groups’ sizes do not enter:
    **the ROC curve is the same at every prevalence** ({{ ref("shares-at-cutoff") }}).
  area: |
    Call everyone with a value of at least $t$ positive. With $\Phi$ for the standard normal distribution function,

    $$\text{sensitivity} = \Phi\left(\frac{\mu_1-t}{\sigma_1}\right)$$

    $$\text{specificity} = \Phi\left(\frac{t-\mu_0}{\sigma_0}\right)$$

    At $t = {{ cutoff.x }}$ these are {{ cutoff.sensitivity }} and {{ cutoff.specificity }}. As $t$ falls, the point
    (1 − specificity, sensitivity) travels from the lower left corner of panel (e) to the upper right. The area under
    its path is the chance that a positive person has a higher value than a negative one. The difference between their
    values is itself normal, so

    $$\mathrm{AUC} = \Phi\left(\frac{\mu_1-\mu_0}{\sqrt{\sigma_0^2+\sigma_1^2}}\right) = \Phi({{ separation }}) = {{ r.auc }}$$

    Lowering $t$ a little takes in positive people at the rate $f_1(t)$ and negative people at the rate $f_0(t)$. So
    **the slope of the ROC curve is the likelihood ratio**, $f_1(t)/f_0(t)$.
  turn: |
    A parabola turns where its slope $b + 2cx$ is zero:

    $$x = -\frac{b}{2c} = \frac{\mu_0\sigma_1^2 - \mu_1\sigma_0^2}{\sigma_1^2-\sigma_0^2}{% if at_turn %} = {{ place(r.turning_point) }}{% endif %}$$

    A wider normal curve falls away more slowly, so far enough out on either side it lies above a narrower one, wherever
    their means are. That is why both tails point to the group with the wider spread. The likelihood ratio turns where
    the logit does, and since it is the slope of the ROC curve, that curve has an inflection there. A single cutoff
    treats the two tails as opposites, and so must misjudge one of them.

    {% if not at_turn %}In this scenario the spreads are equal, so there is no turn and no inflection. They would
    appear in {{ ref("panels") }} if one standard deviation were larger.
    {% else %}Here the likelihood ratio is {{ "never below" if wide == "positive" else "never above" }}
    {{ ratio(at_turn.likelihood_ratio) }}, its value at the turn. The inflection lies at a sensitivity of
    {{ at_turn.sensitivity }} and a specificity of {{ at_turn.specificity }},
    {% if r.shape == "turning" %}so a real share of people lie beyond it. A rule needs two cutoffs to use what both
    tails say.{% else %}so close to a corner of the ROC curve that it hardly matters in practice.{% endif %}{% endif %}
  three: |
    Three different ratios belong to the cutoff {{ cutoff.x }} ({{ ref("three-ratios") }}).

    - The **ROC slope** is the ratio of the two densities at that very value, $f_1/f_0 = {{ ratio(cutoff.likelihood_ratio) }}$.
      It is the slope of the tangent in panel (e), and says what a result of exactly {{ cutoff.x }} is worth as evidence.
    - The **posterior odds** are that ratio times the prior odds, which makes {{ ratio(cutoff.posterior_odds) }}. They
      say how likely such a person is to be positive in this population.
    - **LR+** is sensitivity / (1 − specificity) = {{ cutoff.sensitivity }} / {{ false_alarms }} =
      {{ ratio(cutoff.lr_positive) }}. It is the slope of the chord from the origin in panel (e), and pools everyone at or above the
      cutoff, however far.

    When a person’s value is known, use the ratio of densities. LR+ is for when all that is known is “at or above the
    cutoff”.
spreads:
  equal: Equal spreads
  unequal: Unequal spreads
three:
  slope: {name: ROC slope, about: Exactly this value, moves: "No"}
  odds: {name: Posterior odds, about: Exactly this value, moves: "Yes"}
  lr_positive: {name: LR+, about: This value or more, moves: "No"}
figure:
  spreads:
    caption: >-
      This scenario, and the same with the standard deviation of {{ the.positive }} changed from
      {{ parameter(r.positive.sd) }} to {{ parameter(other_sd) }}.
    alt: >-
      With equal spreads the logit is a straight line and the AUC is {{ areas[0] }}. With unequal
      spreads the logit is a parabola and the AUC is {{ areas[1] }}.
  shares:
    caption: The same two groups at prevalences of {{ shares | listed }}.
    alt: >-
      Logit and posterior probability at prevalences of {{ shares | listed }}. The three logits are parallel, and a
      higher prevalence gives a higher probability at every value.
table:
  shares-at-cutoff:
    caption: A value of {{ cutoff.x }} at three prevalences.
  three-ratios:
    caption: Three ratios at the cutoff {{ cutoff.x }}.
column:
  prior_odds: Prior odds
  about: Describes
  moves: Depends on prevalence
