// Studies drawn from a scenario. Study k always has the same patients, who move with the groups when those change.
statreport.study = (() => {
  // Each number is a hash of the study's seed and of a counter, so that no study's numbers follow from another's.
  const scrambled = (bits) => [0x85ebca6b, 0xc2b2ae35, 1].reduce((x, factor, i) => Math.imul(x ^ (x >>> (i === 1 ? 13 : 16)), factor), bits);
  function uniforms(seed) {
    let counter = 0;
    return () => ((scrambled(scrambled(seed) ^ scrambled(Math.imul(++counter, 0x9e3779b9))) >>> 0) + 0.5) / 2 ** 32;
  }

  // Its ROC curve, area, logistic line along `toAxis`, and the most sensitive cutoff with the largest Youden's index.
  function draw(grid, prevalence, size, seed, toAxis) {
    const random = uniforms(seed);
    const patients = Array.from({ length: size }, () => {
      const isPositive = random() < prevalence;
      return { isPositive, x: (isPositive ? grid.positive : grid.negative).quantile(random()) };
    }).sort((a, b) => b.x - a.x);
    const groups = [false, true].map((side) => patients.filter(({ isPositive }) => isPositive === side));
    const [n, m] = groups.map((group) => group.length);
    if (!m || !n) return { patients, positives: m, fpr: [], tpr: [] };
    const study = { patients, positives: m, fpr: [0], tpr: [0], auc: 0 };
    let [tp, fp, best] = [0, 0, -Infinity];
    patients.forEach(({ isPositive, x }, i) => {
      [tp, fp] = isPositive ? [tp + 1, fp] : [tp, fp + 1];
      if (!isPositive) study.auc += tp / m / n;
      if (tp * n - fp * m >= best) [best, study.cutoff] = [tp * n - fp * m, x];
      if (patients[i + 1]?.isPositive === isPositive) return;
      study.fpr.push(fp / n);
      study.tpr.push(tp / m);
    });
    const rows = groups.map((group) => group.map(({ x }) => ({ x: toAxis(x), weight: 1 })).filter(({ x }) => Number.isFinite(x)));
    return { ...study, line: statreport.grid.logisticLine(...rows) };
  }

  // Only the latest are drawn, and fewer of them when they are large. They are kept while the scenario stays the same.
  const kept = { scenario: "", studies: new Map() };
  function latest(scenario, count, grid, prevalence, size, toAxis) {
    if (kept.scenario !== scenario) Object.assign(kept, { scenario, studies: new Map() });
    const shown = Math.min(count, 30, Math.ceil(50000 / size));
    return Array.from({ length: shown }, (_, i) => {
      const seed = count - shown + 1 + i;
      if (!kept.studies.has(seed)) kept.studies.set(seed, draw(grid, prevalence, size, seed, toAxis));
      return kept.studies.get(seed);
    });
  }

  return { draw, latest };
})();
