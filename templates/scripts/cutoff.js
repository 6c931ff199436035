// A test's 2×2 table at the reader's cutoff, and what it means at the reader's prevalence.
statreport.models.cutoff = (values, constants, show) => {
  const { sign, thresholds = [], start, prevalences, words } = constants;
  const sum = (counts) => counts.reduce((total, count) => total + count, 0);
  const number = (value) => +String(value ?? NaN).replace("inf", "Infinity");

  // Counts are looked up, never interpolated. The first of each group's lies below every threshold.
  const levelOf = (cutoff) => ("cutoff" in values ? thresholds.filter((threshold) => threshold < sign * cutoff).length + 1 : 1);
  const level = levelOf(values.cutoff);
  const [[fn, tp], [tn, fp]] = [constants.positives, constants.negatives].map((counts) => [sum(counts.slice(0, level)), sum(counts.slice(level))]);
  const rate = { tp: tp / (tp + fn), fn: fn / (tp + fn), fp: fp / (fp + tn), tn: tn / (fp + tn) };
  const prevalence = values.prevalence === start.percentage ? start.prevalence : values.prevalence / 100;
  const riskAfter = (ratio, before = prevalence) => (ratio === Infinity ? 1 : (before * ratio) / (before * ratio + 1 - before));

  // At a cutoff of the report's own, its intervals hold, since they may allow for a search or for repeated patients.
  const reported = constants.reported.find(({ cutoff }) => levelOf(cutoff) === level)?.measures;
  const measures = statreport.intervals(constants.interval)(tp, fp, fn, tn);
  for (const [name, [estimate]] of Object.entries(measures)) {
    if (reported || !constants.areIndependent) measures[name] = (reported?.[name] ?? [estimate, NaN, NaN]).map(number);
  }
  if (start.isStated || prevalence !== start.prevalence) {
    measures.ppv = measures.lr_positive.map((ratio) => riskAfter(ratio));
    measures.npv = [0, 2, 1].map((end) => 1 - riskAfter(measures.lr_negative[end]));
  }
  measures.after_negative = [0, 2, 1].map((end) => 1 - measures.npv[end]);
  const [lrPositive, lrNegative] = [measures.lr_positive[0], measures.lr_negative[0]];

  const smaller = 1000 * Math.min(prevalence, 1 - prevalence);
  const expected = (share, cell) => show.fixed(1000 * share * rate[cell], Math.min(show.decimalsFor(smaller, 2), 4));
  const counts = { tp, fp, fn, tn, called_positive: tp + fp, called_negative: fn + tn };
  const readouts = {
    ...Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, show.count(count)])),
    cutoff: "cutoff" in values ? show.exact(values.cutoff) : "",
    prevalence: prevalence === start.prevalence ? start.shown : `${show.exact(values.prevalence)}%`,
    expected_tp: expected(prevalence, "tp"),
    expected_fn: expected(prevalence, "fn"),
    expected_fp: expected(1 - prevalence, "fp"),
    expected_tn: expected(1 - prevalence, "tn"),
  };
  for (const [name, three] of Object.entries(measures)) {
    const parts = name.startsWith("lr_") ? show.ratios(three) : show.proportions(three);
    const interval = statreport.filled(constants.interval.labelled, { bounds: show.bounds(parts, words) });
    Object.assign(readouts, { [name]: parts[0], [`${name}_detail`]: Number.isNaN(three[1]) ? "" : interval });
  }
  if (!reported && !constants.areIndependent) readouts.status = constants.interval.lacking;
  // The finding stays the study's own until what it rests on has moved.
  if (values.cutoff !== start.cutoff || !("cutoff" in values)) Object.assign(readouts, constants.finding);

  const before = Math.log(prevalence / (1 - prevalence));
  const fagan = (ratio) => {
    const heights = constants.fagan.x.map((x) => x * before + ((x + 1) * Math.log(ratio)) / 2);
    return { x: constants.fagan.x, y: heights.map((y) => (Math.abs(y) <= constants.fagan.limit ? y : NaN)) };
  };
  const [atZero, leastDrawn] = constants.logPlaces ?? [];
  return {
    readouts,
    data: {
      cutoff: { x: [!constants.logPlaces ? values.cutoff : values.cutoff > 0 ? Math.max(values.cutoff, leastDrawn) : atZero] },
      point: { x: [rate.fp], y: [rate.tp] },
      precision: { x: [rate.tp], y: [tp / (tp + fp)] },
      prevalence: { x: [prevalence] },
      ppv: { x: prevalences, y: prevalences.map((p) => riskAfter(lrPositive, p)) },
      npv: { x: prevalences, y: prevalences.map((p) => 1 - riskAfter(lrNegative, p)) },
      predictive: { x: [prevalence, prevalence], y: [measures.ppv[0], measures.npv[0]] },
      after_positive: fagan(lrPositive),
      after_negative: fagan(lrNegative),
    },
  };
};

// Where the page does not hold every value, a cutoff must be one of the thresholds that it has counts for.
statreport.models.cutoff.nearest = (key, { cutoff }, { sign, thresholds, complete }) => {
  if (key !== "cutoff" || complete) return;
  const distance = (threshold) => Math.abs(sign * threshold - cutoff);
  return sign * thresholds.reduce((best, threshold) => (distance(threshold) < distance(best) ? threshold : best)) + 0;
};
