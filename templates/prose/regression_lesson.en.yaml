section:
  on_model: The model
  on_candidates: Good and bad lines
  on_explorer: A line and its loss
  on_bowl: The loss is a {% if intercept %}bowl{% else %}parabola{% endif %}
  on_solution: The solution
  on_variation: How much the {% if line.adjusted %}model{% else %}line{% endif %} explains
lesson:
  imputed: |
    Each imputed copy of the data has a least-squares fit of its own. A pooled coefficient is the mean of theirs. Its
    variance is the mean of their variances plus a little more than the variance between the copies, which is the price of
    the missing values. No one set of points gives the pooled fit, so least squares is worked through only without `impute`.
  axis: "{{ name }}{% if line.adjusted %}, adjusted{% endif %}"
  height: "{% if line.pivot %}Height a at x = {{ line.pivot | exact }}{% else %}Intercept a{% endif %}"
  slope: Slope b
  loss: Loss S
  shown: |
    {% if line.cloud.spread is not none %}Squares are means of bins of {{ noun("observations") }}; the numbers use every {{ noun("observations", 1) }}.
    {% elif is_thinned %}Only some of the {{ noun("observations") }} are drawn; the numbers use all {{ result.n }}.{% endif %}
  model: |
    {% if line.adjusted %}
    The model says that {{ outcome | label }} is a sum of {{ result.coefficients | length }} columns, each times a coefficient,
    plus an error:

    $$y_i = {% if intercept %}\beta_0 + {% endif %}\sum_j \beta_j x_{ij} + \varepsilon_i$$

    Each coefficient is the slope of an ordinary straight line. Take one column, here {{ x_name }}, and remove from it
    whatever the other columns predict of it; do the same to {{ outcome | label }}{% if intercept %}, and add the two means
    back{% endif %}. The line through these adjusted values has exactly the model’s coefficient and the model’s residuals.
    That is what “adjusted for the other terms” means, and it lets us work with one line. Call the adjusted values
    $x$ and $y$:
    {% else %}
    Write $x$ for {{ x_title }} and $y$ for {{ outcome | with_unit }}. The model says that in the population the mean of $y$
    lies on a straight line{% if not intercept %} through the origin{% endif %}, and that each individual is off it by an error:
    {% endif %}

    $$y_i = {% if intercept %}\alpha + {% endif %}\beta {{ x }} + \varepsilon_i$$

    {% if line.pivot %}The data lie far from $x = 0$, so we measure the line’s height at $x = {{ line.pivot | exact }}$ instead.{% endif %}
    The model assumes that the errors $\varepsilon_i$:

    - have **mean zero** at every $x$, so that the line has the right shape;
    - {% if weights %}have **variance** $\sigma^2 / w_i$, where $w_i$ is the {{ noun("observations", 1) }}’s weight{% else %}have **equal variance**
      $\sigma^2$ at every $x${% endif %};
    - are **independent** of each other;
    - are **normal**, which the intervals and tests need in a small sample, though the line itself does not.

    {% if errors != "classical" %}The robust standard errors of this report do without the assumption about the
    variance{% if errors == "cluster" %}, and need only different patients to be independent{% endif %}.{% endif %}

    We never see the population’s line, so we never see the errors. From the sample we get an estimate,
    $\hat{y}_i = {% if intercept %}a + {% endif %}b {{ x }}$, and the distances from that line are the **residuals**,
    $e_i = y_i - \hat{y}_i$. Another sample would give another line, and other residuals.
  candidates: |
    Any line leaves residuals, and a good line leaves small ones. To judge a line by one number, square its residuals,
    so that those above and below cannot cancel, {% if weights %}weight them, {% endif %}and add them up. This is the **loss**:

    $$S = \sum {{ w }}(y_i - {% if intercept %}a - {% endif %}b {{ x }})^2$$

    Least squares chooses the line with the smallest loss, which here is {{ worked(line.least_loss) }}.
  explorer: |
    The loss depends on {% if intercept %}the line’s height and slope{% else %}the slope{% endif %} alone, since the data are
    fixed.{% if is_off_centre %} A change of slope swings the line about $x = {{ line.pivot | exact }}$, far from the
    middle of the data, so it takes a change of height to make up for it.{% endif %}
  hint: Move the line with the sliders, or type a value, and watch its residuals and its loss.
  readout: This line’s loss is {{ loss }}, {{ verdict }}.
  above: which is {{ excess }} above the least possible, {{ least }}
  least: which to these digits is the least possible
  bowl: |
    {% if intercept %}Each pair $(a, b)$ has its loss. Since $S$ is quadratic in both, the losses form a bowl with one lowest point,
    and a slice along either axis is a parabola.
    {% else %}Since $S$ is quadratic in $b$, the losses form a parabola with one lowest point.{% endif %}
  equations: |
    {% if intercept %}At the bottom the bowl is level in both directions, so both partial derivatives are zero:

    $$\frac{\partial S}{\partial a} = -2 \sum {{ w }}(y_i - a - b {{ x }}) = 0$$

    $$\frac{\partial S}{\partial b} = -2 \sum {{ w }}{{ x }} (y_i - a - b {{ x }}) = 0$$

    Collecting $a$ and $b$ gives the **normal equations**:

    $${% if weights %}a \sum w_i{% else %}n\,a{% endif %} + b \sum {{ w }}{{ x }} = \sum {{ w }}y_i$$

    $$a \sum {{ w }}{{ x }} + b \sum {{ w }}{{ x }}^2 = \sum {{ w }}{{ x }} y_i$$

    With the sums of these data filled in:

    $${{ worked(line.weight) }}\,a {{ shift_sign }} {{ worked(line.weight * shift | abs) }}\,b = {{ worked(line.weight * line.y_mean) }}$$

    $${{ worked(line.weight * shift) }}\,a + {{ worked(line.weight * (line.x_variance + shift * shift)) }}\,b
    = {{ worked(line.weight * (line.covariance + shift * line.y_mean)) }}$$
    {% else %}At the bottom the parabola is level, so the derivative is zero:

    $$\frac{dS}{db} = -2 \sum {{ w }}x_i (y_i - b x_i) = 0$$

    This gives the **normal equation**:

    $$b \sum {{ w }}x_i^2 = \sum {{ w }}x_i y_i$$
    {% endif %}
  solution: |
    {% if intercept %}Divide the first equation by ${{ size }}$, and it says that the line passes through the
    {% if weights %}weighted {% endif %}means, $\bar{x} = {{ worked(line.x_mean, line.x_variance) }}$ and $\bar{y} = {{ worked(line.y_mean, line.y_variance) }}$.
    Put that into the second, and what is left is the variance of $x$ and its covariance with $y$:

    $$s_x^2 = \frac{1}{ {{ size }} } \sum {{ w }}(x_i - \bar{x})^2 = {{ worked(line.x_variance) }}$$

    $$s_{xy} = \frac{1}{ {{ size }} } \sum {{ w }}(x_i - \bar{x})(y_i - \bar{y}) = {{ worked(line.covariance) }}$$

    The slope is their ratio, and the {% if line.pivot %}height{% else %}intercept{% endif %} follows from the means:

    $$b = \frac{s_{xy}}{s_x^2} = \frac{ {{ worked(line.covariance) }} }{ {{ worked(line.x_variance) }} } = {{ worked(line.slope) }}$$

    $$a = \bar{y} - b {{ x | replace("x_i", "\\bar{x}") }} = {{ worked(line.height) }}$$

    {% if rounding_matters %}Round only at the end. With the slope rounded first, to
    {{ rounded_slope | exact }}, $a$ would come out as {{ worked(rounded_height) }}.{% endif %}
    {% else %}The slope is the ratio of the two sums:

    $$b = \frac{\sum {{ w }}x_i y_i}{\sum {{ w }}x_i^2} = \frac{ {{ worked(line.weight * line.covariance) }} }{ {{ worked(line.weight * line.x_variance) }} }
    = {{ worked(line.slope) }}$$
    {% endif %}

    {% if line.adjusted %}This $b$ is the model’s coefficient for {% if x_title == x_name %}one unit of {% endif %}{{ x_title }}. The whole model has one normal
    equation for each coefficient, $X^\top {% if weights %}W {% endif %}X b = X^\top {% if weights %}W {% endif %}y$, and solving them together
    adjusts every column for the others at once.{% endif %}
  variation: |
    {% set base = "\\bar{y}" if intercept else "0" %}
    {% if line.adjusted %}Return now to the whole model, with $y$ as it was measured and $\hat{y}$ as the model fits it.{% endif %}
    Knowing no predictor, we would guess {% if intercept %}the mean $\bar{y}${% else %}zero{% endif %} for everyone. Each
    distance from that guess has a part that the fit accounts for and a residual. The normal equations make the cross-products
    of the two parts sum to zero, so the squares add up too: **total** variation is **regression** plus **residual** variation.

    $$\sum {{ w }}(y_i - {{ base }})^2 = \sum {{ w }}(\hat{y}_i - {{ base }})^2 + \sum {{ w }}e_i^2$$

    $${{ worked(squares.total) }} = {{ worked(squares.regression) }} + {{ worked(squares.residual) }}$$
  r_squared: |
    The share that the fit accounts for is

    $$R^2 = \frac{ {{ worked(squares.regression) }} }{ {{ worked(squares.total) }} } = {{ result.r_squared | fixed(4) }}$$

    {% if not intercept %}Because the variation is measured about zero, this $R^2$ is uncentred. It is not the square of the usual
    correlation, and cannot be compared with that of a model with an intercept.
    {% elif line.adjusted %}It is also the square of the correlation between the observed and the fitted values,
    $r = {{ correlation | fixed(4) }}$.
    {% else %}For a straight line the regression variation is $b^2 s_x^2$ times ${{ size }}$, so $R^2$ is the square of the
    correlation $r = {{ correlation | fixed(4) }}$:

    $$R^2 = \frac{b^2 s_x^2}{s_y^2} = \left(\frac{s_{xy}}{s_x s_y}\right)^2 = r^2$$
    {% endif %}
panel:
  lower_slope: "Slope too low: S = {{ loss }}"
  higher_slope: "Slope too high: S = {{ loss }}"
  too_high: "Line too high: S = {{ loss }}"
  best: "Least squares: S = {{ loss }}"
  yours: Your line
  bowl: Contours of the loss
  height: Slice along a
  slope: "{% if intercept %}Slice along b{% else %}The loss{% endif %}"
  total_squares: "Total: {{ squares | digits(4) }}"
  regression_squares: "Regression: {{ squares | digits(4) }}"
  residual_squares: "Residual: {{ squares | digits(4) }}"
figure:
  sampling:
    caption: |
      The population’s line and the sample’s. If the thick line were the population’s and the assumptions held, new
      samples of {{ result.n | counted("observations") }} would give lines like the thin ones. {{ shown }}
    alt: The fitted line, of slope {{ line.slope }}, among twenty lines that other samples could give.
  candidates:
    caption: Candidate lines with their residuals, drawn as vertical strokes, and their loss $S$. {{ shown }}
    alt: Lines over the same data with losses of {{ losses | listed }}; the last is the least-squares line.
  explorer:
    caption: A line with its residuals, and its place on the loss. The diamond is the least-squares line. {{ shown }}
    alt: A movable line over the data, and its place on the loss, whose lowest point is at a slope of {{ line.slope }}.
  bowl:
    caption: |
      {% if intercept %}The bowl seen from above, where each ring joins lines of equal loss, and two slices through its lowest
      point.{% else %}The loss at each slope.{% endif %} The diamond is the least-squares line.
    alt: |
      The loss has its minimum of {{ line.least_loss }} at {% if intercept %}a = {{ line.height }} and {% endif %}b = {{ line.slope }}.
  variation:
    caption: |
      The distances whose squares make up each sum. The dashed line is {% if intercept %}the mean{% else %}zero{% endif %}.
      {{ shown }}
    alt: |
      The total sum of squares, {{ squares.total }}, splits into {{ squares.regression }} for the regression and
      {{ squares.residual }} for the residuals.
