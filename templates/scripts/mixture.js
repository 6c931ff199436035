// Two groups at the reader's values. All comes from the grid, and a test holds it to statreport/analyses/mixture.
(() => {
  const { abs, exp, log, max, min } = Math;
  const logistic = (logit) => 1 / (1 + exp(-logit));
  const meanOf = (parts) => parts.reduce((sum, { share, mean }) => sum + share * mean, 0);

  const partsOf = (values, { groups }) =>
    groups.map((parts) => {
      const rest = 1 - parts.reduce((sum, [key]) => sum + (values[`${key}_share`] ?? 0) / 100, 0);
      return parts.map(([key, kind]) => ({ kind, mean: values[`${key}_mean`], sd: values[`${key}_sd`], share: values[`${key}_share`] / 100 || rest }));
    });

  function scenarioOf(values, constants) {
    const [{ ascending, spaced, interpolated, logisticLine }, { areNormal, isLog, floor, rules }] = [statreport.grid, constants];
    const [parts, { cutoff }, prevalence] = [partsOf(values, constants), values, values.prevalence / 100];
    const grid = statreport.grid.of(parts, cutoff);
    const { edges, negative, positive } = grid;
    const [both, shares] = [[negative, positive], [1 - prevalence, prevalence]];
    const logRatio = (x) => positive.logDensity(x) - negative.logDensity(x);
    const logit = (x) => logRatio(x) + log(prevalence / (1 - prevalence));
    const spreadAt = (x) => min(...parts.flat().map(({ kind, mean, sd }) => sd * (kind === "normal" ? 1 : abs(x) / mean || 1)));
    const beyond = (x) => max(...both.map(({ below, above }) => min(interpolated(edges, below, x), interpolated(edges, above, x))));

    // Two normal groups have their turn and crossings told however far out they lie.
    const listed = both.flatMap((group) => [rules.listedTail, 1 - rules.listedTail].map(group.quantile));
    const among = areNormal ? edges : edges.filter((x) => min(...listed) <= x && x <= max(...listed));
    const noise = (x) => 1e-11 * (1 + abs(negative.logDensity(x)) + abs(positive.logDensity(x)));
    const step = (x) => 1e-4 * (areNormal ? spreadAt(x) + abs(x - cutoff) : spreadAt(x));
    const rise = (x) => (Number.isFinite(logRatio(x - step(x))) ? logRatio(x + step(x)) - logRatio(x - step(x)) : NaN);
    const [turns, crossings] = [grid.roots(rise, (x) => noise(x) / 100, among), grid.roots(logit, (x) => min(noise(x), 1e300), among)];
    // Where one group alone lies below zero, the logit may jump there against its course.
    const turnsAtZero = abs(logit(-1e-300)) === Infinity && rise(among.find((x) => x > 0 && abs(rise(x)) > noise(x))) * logit(-1e-300) > 0;
    const notable = [...(turnsAtZero ? [0] : []), ...turns].filter((x) => beyond(x) >= rules.notableShare);

    const weighted = (side, x) => shares[side] * exp(both[side].logDensity(x));
    const aroundNormal = ([{ mean, sd }]) => [
      ...[-1, 1].map((side) => mean + side * rules.plottedSds * sd),
      ...[...turns, ...crossings].filter((x) => abs(x - mean) <= rules.landmarkSds * sd).flatMap((x) => [x - sd / 2, x + sd / 2]),
    ];
    const aboveFloor = floor ? grid.roots((x) => max(weighted(0, x), weighted(1, x)) - floor, () => 0) : [];
    const deepest = isLog ? rules.deepestLog * min(...both.map((group) => group.quantile(0.5))) : -Infinity;
    const ends = (aboveFloor.length ? aboveFloor : areNormal ? parts.flatMap(aroundNormal) : listed).map((x) => max(x, deepest));
    const [low, high] = [min(cutoff, ...ends), max(cutoff, ...ends)];
    const [toAxis, fromAxis] = isLog ? [log, exp] : [(x) => x, (x) => x];
    const even = spaced(toAxis(low), toAxis(high), 81).slice(1, -1).map(fromAxis);
    const x = ascending([low, ...even, high, ...grid.spanning(4, 33), cutoff, ...turns]).filter((at) => low <= at && at <= high);

    const logits = x.map(logit);
    const [first, last, range] = [toAxis(low), toAxis(high), max(...logits) - min(...logits)];
    const chord = (at) => logits[0] + ((logits.at(-1) - logits[0]) * (toAxis(at) - first)) / (last - first);
    const isStraight = !turns.length && x.every((at, i) => abs(logits[i] - chord(at)) < 1e-9 * range) && range < Infinity;
    const shape = range < 1e-7 ? "flat" : isStraight ? "straight" : notable.length ? "turning" : "curved";

    const standing = ({ cells }, side) =>
      cells.flat().filter(({ x: at, logMass }) => logMass > -50 && Number.isFinite(toAxis(at))).map((node) => ({ x: toAxis(node.x), weight: shares[side] * exp(node.logMass) }));
    const slope = shape === "flat" ? 0 : (logits.at(-1) - logits[0]) / (last - first);
    const own = shape === "flat" || isStraight ? { intercept: logits[0] - slope * first, slope } : undefined;
    const fitted = (on) => logisticLine(...[on.negative, on.positive].map(standing));
    let line = own ?? (min(grid.auc, 1 - grid.auc) < rules.leastOverlap ? undefined : fitted(grid));
    // A line that is steep beside the cells is fitted again on a grid that is finest where it passes zero.
    if (!own && abs(line?.slope) * (last - first) > 50) line = fitted(statreport.grid.of(parts, fromAxis(-line.intercept / line.slope)));
    return { parts, grid, prevalence, cutoff, logRatio, logit, spreadAt, weighted, turns, notable, crossings, x, toAxis, shape, line };
  }

  function seriesOf(scenario, studies, { areNormal, isLog, floor, rules }) {
    const { parts, grid, cutoff, logRatio, logit, weighted, x, toAxis, line } = scenario;
    const isShown = (at) => x[0] <= at && at <= x.at(-1);
    const turns = scenario.turns.filter(isShown);
    const landmarks = turns.length || areNormal ? turns : parts.map(meanOf).filter(isShown);
    const heights = [...landmarks, cutoff].flatMap((at) => [abs(logit(at)), abs(logRatio(at))]).filter(Number.isFinite);
    const limit = landmarks.length && !floor ? max(rules.leastLogitLimit, 2 * max(...heights)) : Infinity;
    const within = (values, most = limit) => values.map((value) => (abs(value) <= most ? value : NaN));
    const along = (fit) => x.map((at) => (fit ? fit.intercept + fit.slope * toAxis(at) : NaN));
    const [negative, positive] = [0, 1].map((side) => x.map((at) => weighted(side, at) * (isLog ? at * Math.LN10 : 1)));
    const hump = (density, peak = max(...density)) => density.map((value) => (value >= rules.faintest * peak ? value : NaN));
    const rates = (cutoffs) => [grid.negative, grid.positive].map(({ above }) => cutoffs.map((at) => statreport.grid.interpolated(grid.edges, above, at)));
    const [[fpr, tpr], [turnFpr, turnTpr], [[atFpr], [atTpr]]] = [grid.spanning(4, 41), turns, [cutoff]].map(rates);
    const [logits, angle] = [x.map(logit), Math.atan(exp(logRatio(cutoff)))];
    const tallest = min(limit, max(...[...logits, ...along(line)].map(abs).filter(Number.isFinite), 2));
    const drawn = (name, some) => ({
      [`${name}_cutoff`]: some.map((study) => study.cutoff).filter(isShown),
      [`${name}_x`]: some.flatMap(() => [...x, x[0]]),
      [`${name}_line`]: some.flatMap((study) => [...within(along(study.line), tallest), NaN]),
      [`${name}_chance`]: some.flatMap((study) => [...along(study.line).map(logistic), NaN]),
      [`${name}_fpr`]: some.flatMap((study) => [...study.fpr, NaN]),
      [`${name}_tpr`]: some.flatMap((study) => [...study.tpr, NaN]),
    });
    return {
      x,
      zero: x.map(() => 0),
      ends: [x[0], x.at(-1)],
      level: [0, 0],
      cutoff: [cutoff],
      density_negative: hump(negative),
      density_positive: hump(positive),
      alarms: negative.map((value, i) => (x[i] >= cutoff ? value : NaN)),
      misses: positive.map((value, i) => (x[i] <= cutoff ? value : NaN)),
      chance_negative: logits.map((value) => logistic(-value)),
      chance_positive: logits.map(logistic),
      odds: within(logits).map((value) => value / Math.LN10),
      ratio: within(x.map(logRatio)).map((value) => value / Math.LN10),
      logit: within(logits),
      line: within(along(line)),
      turn_x: turns,
      turn_logit: turns.map(logit),
      turn_fpr: turnFpr,
      turn_tpr: turnTpr,
      fpr: [1, ...fpr, 0],
      tpr: [1, ...tpr, 0],
      cutoff_fpr: [atFpr],
      cutoff_tpr: [atTpr],
      chord_x: [0, atFpr],
      chord_y: [0, atTpr],
      tangent_x: [-0.3, 0.3].map((reach) => atFpr + reach * Math.cos(angle)),
      tangent_y: [-0.3, 0.3].map((reach) => atTpr + reach * Math.sin(angle)),
      youden: studies.length ? [youdenOf(scenario)].filter(isShown) : [],
      ...drawn("earlier", studies.slice(0, -1)),
      ...drawn("latest", studies.slice(-1)),
    };
  }

  // Youden's index is highest where the densities are equal. If it is nowhere above zero, there is no such cutoff.
  function youdenOf({ grid: { edges, negative, positive, roots }, logRatio }) {
    const index = (x) => statreport.grid.interpolated(edges, positive.above, x) - statreport.grid.interpolated(edges, negative.above, x);
    return roots(logRatio, () => 1e-9).filter((x) => index(x) > 1e-9).sort((a, b) => index(b) - index(a))[0] ?? NaN;
  }

  function readoutsOf(scenario, studies, values, { phrases, leads, sides, study: said, isLog }, show) {
    const { parts, grid, prevalence, cutoff, logRatio, logit, spreadAt, turns, notable, x, shape, line } = scenario;
    const [{ negative, positive }, at] = [grid, grid.edges.indexOf(cutoff)];
    const places = (spreads) => Math.floor(Math.log10(max(spreads, 1)));
    const position = (value) => show.number(value, min(15, 3 + places(abs(value) / spreadAt(value) || 0)));
    const ratio = (logarithm) => (abs(logarithm) > 300 * Math.LN10 ? (logarithm > 0 ? ">\u00a010³⁰⁰" : "<\u00a010⁻³⁰⁰") : show.number(exp(logarithm)));
    // A probability is shown as exactly 0 or 1 only if it is.
    const inside = (share) => min(max(share, Number.MIN_VALUE), 1 - Number.EPSILON / 2);
    const tail = (logShare, logRest) => show.percent(min(logShare, logRest) === -Infinity ? +(logShare > logRest) : inside(exp(logShare)));
    const moments = parts.map((own) => {
      const mean = meanOf(own);
      return { mean, sd: Math.sqrt(own.reduce((sum, part) => sum + part.share * (part.sd ** 2 + (part.mean - mean) ** 2), 0)) };
    });
    const polynomial = (coefficients, terms = ["", "\u00a0x", "\u00a0x²"]) => {
      const digits = min(12, 4 + (coefficients.length - 1) * places(max(...moments.map(({ mean, sd }) => abs(mean) / sd))));
      const term = (value, power) => (value ? `${value < 0 ? "−" : "+"} ${show.exact(+abs(value).toPrecision(digits))}${terms[power]}` : []);
      return coefficients.flatMap(term).join(" ").replace(/^\+ /, "").replace(/^− /, "−") || "0";
    };
    const normalTerms = ({ mean, sd }) => [-log(sd) - (mean / sd) ** 2 / 2, mean / sd ** 2, -0.5 / sd ** 2];
    const [terms0, terms1] = moments.map(normalTerms);
    const parabola = terms1.map((term, power) => term - terms0[power] + (power ? 0 : log(prevalence / (1 - prevalence))));
    // What is left where terms cancel is rounding, and not a coefficient.
    const tidy = (value, size) => (abs(value) < 1e-9 * size ? 0 : value);
    const listed = (some) => [some.slice(0, -1).join(phrases.separator), some.at(-1)].filter(Boolean).join(phrases.last);
    const readouts = {
      ...Object.fromEntries(Object.entries(values).map(([key, value]) => [key, show.exact(value) + (/share|prevalence/.test(key) ? "%" : "")])),
      auc: show.score(inside(grid.auc)),
      shape: phrases[shape],
      lead: leads[shape][+(grid.auc >= 0.5 - 1e-9)],
      turns: listed((notable.length ? notable : turns).map(position)),
      wider: sides[+(moments[1].sd > moments[0].sd)],
      logit: polynomial(parabola.map((term, power) => tidy(term, abs(terms1[power])))),
      line: line ? polynomial([tidy(line.intercept, 1), tidy(line.slope, 1 / (x.at(-1) - x[0]))], isLog ? ["", "\u00a0ln\u00a0x"] : undefined) : "—",
      turning_point: turns.map(position).join(phrases.separator) || phrases.none,
      crossings: scenario.crossings.map(position).join(phrases.separator) || phrases.none,
      odds_left: ratio(logit(x[0])),
      odds_right: ratio(logit(x.at(-1))),
      likelihood_ratio: ratio(logRatio(cutoff)),
      posterior_odds: ratio(logit(cutoff)),
      posterior: show.percent(Number.isFinite(logit(cutoff)) ? inside(logistic(logit(cutoff))) : logistic(logit(cutoff))),
      sensitivity: tail(positive.logAbove[at], positive.logBelow[at]),
      specificity: tail(negative.logBelow[at], negative.logAbove[at]),
      lr_positive: ratio(positive.logAbove[at] - negative.logAbove[at]),
      lr_negative: ratio(positive.logBelow[at] - negative.logBelow[at]),
    };
    return { ...readouts, status: studies.length ? studyText(scenario, studies, values, said, { ...show, position, trueArea: readouts.auc }) : "" };
  }

  function studyText(scenario, studies, values, said, { count, score, position, trueArea }) {
    const [latest, judged] = [studies.at(-1), studies.filter(({ auc }) => auc !== undefined)];
    const ends = (key, written) => [min, max].map((pick) => written(pick(...judged.map((study) => study[key]))));
    const [[leastArea, mostArea], [leastCutoff, mostCutoff]] = [ends("auc", score), ends("cutoff", position)];
    const trueCutoff = youdenOf(scenario);
    const facts = {
      number: count(values.studies),
      patients: count(values.patients),
      positives: count(latest.positives),
      auc: score(latest.auc ?? NaN),
      cutoff: position(latest.cutoff ?? NaN),
      count: count(judged.length),
      trueCutoff: position(trueCutoff),
      ...{ trueArea, leastArea, mostArea, leastCutoff, mostCutoff },
    };
    const sentences = [
      latest.auc === undefined ? said.one_group : said.latest,
      judged.length > 1 ? said.several : "",
      Number.isNaN(trueCutoff) ? said.no_true_cutoff : said.truth,
    ];
    return statreport.filled(sentences.filter(Boolean).join(" ").replace(/。 /g, "。"), facts);
  }

  statreport.models.mixture = (values, constants, show) => {
    const scenario = scenarioOf(values, constants);
    const { studies: count, cutoff: _, ...settings } = values;
    const key = JSON.stringify([settings, constants.groups, constants.isLog]);
    const studies = statreport.study.latest(key, count, scenario.grid, scenario.prevalence, values.patients, scenario.toAxis);
    const series = seriesOf(scenario, studies, constants);
    const layer = ([name, columns]) => [name, Object.fromEntries(name.split("-").map((own, i) => [columns[i], series[own]]))];
    const readouts = readoutsOf(scenario, studies, values, constants, show);
    for (const [side, parts] of constants.groups.entries()) {
      readouts[`${parts.at(-1)[0]}_share`] = `${show.exact(+(100 * scenario.parts[side].at(-1).share).toFixed(9))}%`;
    }
    return { data: Object.fromEntries(Object.entries(constants.layers).map(layer)), readouts };
  };

  // A skewed part's spread has limits beside its mean, and the last part of a group needs a share.
  statreport.models.mixture.nearest = (key, values, { groups, rules }) => {
    const [, name, what] = key.match(/^(.+)_(mean|sd|share)$/) ?? [];
    const parts = groups.find((own) => own.some(([part]) => part === name));
    if (!parts) return;
    const others = parts.reduce((sum, [part]) => sum + (part === name ? 0 : (values[`${part}_share`] ?? 0)), 0);
    const [least, most] = rules.sdPerMean[parts.find(([part]) => part === name)[1]] ?? [];
    const [mean, sd] = [values[`${name}_mean`], values[`${name}_sd`]];
    const [low, high] = what === "share" ? [0.0001, 99.9999 - others] : !least ? [] : what === "sd" ? [least * mean, most * mean] : [sd / most, sd / least];
    return values[key] < low || values[key] > high ? +(values[key] < low ? low : max(high, low)).toPrecision(12) : undefined;
  };
})();
