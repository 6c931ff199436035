// Densities, and one grid on which anything about two groups can be summed or searched for.
statreport.grid = (() => {
  const { abs, exp, expm1, log, log1p, max, min, sqrt } = Math;

  // Each gives its log density up to a constant, along t = x or t = ln x, and the t that is about z from its middle.
  const distributions = {
    normal: (mean, sd) => ({ at: (z) => mean + sd * z, logShape: (t) => -(((t - mean) / sd) ** 2) / 2 }),
    lognormal(mean, sd) {
      const variance = log1p((sd / mean) ** 2);
      return { ...distributions.normal(log(mean) - variance / 2, sqrt(variance)), isLog: true };
    },
    gamma(mean, sd) {
      const fromMean = (w) => (w > 0 ? log1p(w + (w * w) / 2) : max(w - (w * w) / 2, -600));
      const logShape = (t) => -((mean / sd) ** 2) * (expm1(t - log(mean)) - (t - log(mean)));
      return { at: (z) => log(mean) + fromMean((z * sd) / mean), logShape, isLog: true };
    },
  };

  const ascending = (values) => [...new Set(values)].sort((a, b) => a - b);
  const spaced = (low, high, count) => Array.from({ length: count }, (_, i) => (i < count - 1 ? low + i * ((high - low) / (count - 1)) : high));
  const logAdd = (a, b) => (min(a, b) === -Infinity ? max(a, b) : max(a, b) + log1p(exp(-abs(a - b))));
  const running = (logs) => logs.reduce((sums, next) => sums.push(logAdd(sums.at(-1), next)) && sums, [-Infinity]);
  const GAUSS = [[0.5 - sqrt(0.15), 5 / 18], [0.5, 8 / 18], [0.5 + sqrt(0.15), 5 / 18]];

  const partOf = ({ kind, mean, sd, share }) => {
    const { at, logShape, isLog } = distributions[kind](mean, sd);
    return { share, logShape, isLog, toX: isLog ? exp : (t) => t, spanning: (z) => (isLog ? exp(at(z)) : at(z)) };
  };

  // A group on the grid: its density, its tails, and weighted values that stand for it in each cell.
  function groupOn(edges, parts) {
    const cells = edges.slice(1).map(() => []);
    const constants = parts.map(({ share, logShape, isLog, toX }) => {
      const ends = isLog ? edges.map((x) => (x > 0 ? log(x) : NaN)) : edges;
      const nodes = cells.flatMap((cell, i) => {
        const width = ends[i + 1] - ends[i];
        const node = ([place, weight]) => ({ x: toX(ends[i] + place * width), logMass: logShape(ends[i] + place * width) + log(weight * width) });
        const own = width > 0 ? GAUSS.map(node) : [];
        cell.push(...own);
        return own;
      });
      const constant = log(share / nodes.reduce((sum, { logMass }) => sum + exp(logMass), 0));
      for (const node of nodes) node.logMass += constant;
      return constant;
    });
    const logDensity = (x) =>
      parts.reduce((sum, { logShape, isLog }, i) => logAdd(sum, constants[i] + (!isLog ? logShape(x) : x > 0 ? logShape(log(x)) - log(x) : -Infinity)), -Infinity);
    const logMasses = cells.map((nodes) => nodes.reduce((sum, { logMass }) => logAdd(sum, logMass), -Infinity));
    const [logBelow, logAbove] = [running(logMasses), running(logMasses.toReversed()).reverse()];
    const [below, above] = [logBelow, logAbove].map((logs) => logs.map(exp));
    return { cells, logDensity, logMasses, logBelow, logAbove, below, above, quantile: (share) => interpolated(below, edges, share) };
  }

  function interpolated(xs, ys, x) {
    let [low, high] = [0, xs.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      [low, high] = xs[middle] <= x ? [middle, high] : [low, middle];
    }
    return ys[low] + (ys[high] - ys[low]) * min(max((x - xs[low]) / (xs[high] - xs[low]) || 0, 0), 1);
  }

  // The cells are narrow wherever a part has mass. From the cutoff they widen outwards, which serves a tail of any steepness.
  function of(described, cutoff) {
    const parts = described.map((group) => group.map(partOf));
    const spanning = (reach, count) => ascending(parts.flat().flatMap((part) => spaced(-reach, reach, count).map(part.spanning)));
    const core = spanning(2, 2);
    const outwards = spaced(-30, 30, 121).flatMap((power) => [-1, 1].map((side) => cutoff + side * (core.at(-1) - core[0]) * 2 ** power));
    const towardsZero = spaced(-40, 0, 81).map((power) => cutoff * 2 ** power);
    const edges = ascending([...spanning(9, 361), ...outwards, ...towardsZero]);
    const [negative, positive] = parts.map((own) => groupOn(edges, own));

    // The chance that the first group's value is the higher. Within a cell, that follows from where each has its mass.
    const middleOf = ({ cells, logMasses }, i) => cells[i].reduce((sum, { x, logMass }) => sum + (x - edges[i]) * exp(logMass - logMasses[i]), 0);
    const exceeds = (first, second) =>
      first.logMasses.reduce((sum, logMass, i) => {
        const inCell = 0.5 + (middleOf(first, i) - middleOf(second, i)) / (edges[i + 1] - edges[i]);
        return sum + exp(logMass) * (second.below[i] + (exp(second.logMasses[i]) * inCell || 0));
      }, 0);
    const [higher, lower] = [exceeds(positive, negative), exceeds(negative, positive)];

    // Where a function changes sign between edges. What is no larger than `noise` has no sign.
    function roots(f, noise, among = edges) {
      const signed = among.map((x) => [x, f(x)]).filter(([x, y]) => abs(y) > noise(x));
      return signed.slice(1).flatMap(([right, y], i) => {
        let [low, high] = [signed[i][0], right];
        if (y > 0 === signed[i][1] > 0) return [];
        for (let step = 0; step < 60; step++) [low, high] = f((low + high) / 2) > 0 === y > 0 ? [low, (low + high) / 2] : [(low + high) / 2, high];
        return abs(low) < 1e-9 * (right - signed[i][0]) ? 0 : low;
      });
    }
    return { edges, negative, positive, spanning, roots, auc: higher < lower ? higher : 1 - lower };
  }

  // Logistic regression of weighted values, by Newton's method. There is no line if the groups do not overlap.
  function logisticLine(negatives, positives) {
    const rows = [negatives, positives].flatMap((own, y) => own.map(({ x, weight }) => ({ x, weight, sign: 2 * y - 1 })));
    const [ends0, ends1] = [negatives, positives].map((own) => own.reduce(([a, b], { x }) => [min(a, x), max(b, x)], [Infinity, -Infinity]));
    if (!(ends0[0] < ends1[1] && ends1[0] < ends0[1])) return;
    let best = { height: 0, slope: 0, centre: 0, loss: Infinity };
    for (let [step, trial] = [0, best]; step < 200; step++) {
      const { height, slope, centre } = trial;
      let [loss, score, scoreX, information, informationX, informationXX] = [0, 0, 0, 0, 0, 0];
      for (const { x, weight, sign } of rows) {
        const [from, margin] = [x - centre, sign * (height + slope * (x - centre))];
        const odds = exp(-abs(margin));
        const [miss, variance] = [(weight * sign * (margin > 0 ? odds : 1)) / (1 + odds), (weight * odds) / (1 + odds) ** 2];
        loss += weight * (log1p(odds) + max(-margin, 0));
        [score, scoreX] = [score + miss, scoreX + miss * from];
        [information, informationX, informationXX] = [information + variance, informationX + variance * from, informationXX + variance * from * from];
      }
      if (!(loss <= best.loss * (1 + 1e-13))) {
        trial = { centre, height: (height + best.height + best.slope * (centre - best.centre)) / 2, slope: (slope + best.slope) / 2 };
        continue;
      }
      const shift = informationX / information;
      const turn = step ? (scoreX - shift * score) / (informationXX - shift * informationX) : 0;
      best = { ...trial, loss };
      trial = { centre: centre + shift, height: height + slope * shift + score / information, slope: slope + turn };
      const gain = score ** 2 / information + turn * (scoreX - shift * score);
      if (step && gain < 1e-16 * loss) return { intercept: trial.height - trial.slope * trial.centre, slope: trial.slope };
    }
  }

  return { of, ascending, spaced, interpolated, logisticLine };
})();
