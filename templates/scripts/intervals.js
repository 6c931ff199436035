// The intervals of a 2×2 table, as in stats/widening.py. Each is [estimate, low, high].
statreport.intervals = ({ z, poisson }) => {
  const isFew = (count) => count === 1 || count === 2;
  const lowest = (count, total) => {
    const [p, k] = [count / total, (z * z) / total];
    const wilson = (p * p) / (p + k / 2 + Math.sqrt(k * p * (1 - p) + (k * k) / 4));
    return isFew(count) ? Math.min(wilson, poisson[count - 1] / total) : wilson;
  };
  const proportion = (count, total) => [count / total, lowest(count, total), 1 - lowest(total - count, total)];

  // The lower end for (a / m) / (b / n): Koopman's, or beside a count of 1 or 2 Donner and Zou's if that is lower.
  function lowestRatio(a, m, b, n) {
    let [low, high] = [-64, 64];
    for (let step = 0; step < 70; step++) {
      const ratio = Math.exp((low + high) / 2);
      const [left, right] = [ratio * (m + b), a + n];
      const second = (2 * (a + b)) / (left + right + Math.sqrt((left - right) ** 2 + 4 * ratio * (m - a) * (n - b)));
      const variance = (ratio * second * (1 - ratio * second)) / m + (ratio ** 2 * second * (1 - second)) / n;
      [low, high] = a / m - (ratio * b) / n > z * Math.sqrt(Math.max(variance, 1e-300)) ? [Math.log(ratio), high] : [low, Math.log(ratio)];
    }
    if (!isFew(a)) return a && Math.exp(low);
    const [[top, topLow], [bottom, , bottomHigh]] = [proportion(a, m), proportion(b, n)];
    const constant = topLow * (2 * top - topLow);
    const root = Math.sqrt(Math.max((top * bottom) ** 2 - constant * bottomHigh * (2 * bottom - bottomHigh), 0));
    return Math.min(Math.exp(low), constant / (top * bottom + root));
  }
  const ratio = (a, m, b, n) => (a + b ? [a / m / (b / n), lowestRatio(a, m, b, n), 1 / lowestRatio(b, n, a, m)] : [NaN, NaN, NaN]);

  return (tp, fp, fn, tn) => ({
    sensitivity: proportion(tp, tp + fn),
    specificity: proportion(tn, fp + tn),
    ppv: proportion(tp, tp + fp),
    npv: proportion(tn, fn + tn),
    lr_positive: ratio(tp, tp + fn, fp, fp + tn),
    lr_negative: ratio(fn, tp + fn, tn, fp + tn),
  });
};
