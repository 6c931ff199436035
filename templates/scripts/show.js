// Writes numbers by the rules of document/formatting.py.
statreport.show = (() => {
  const fixed = (x, decimals) => {
    if (!Number.isFinite(x)) return x === Infinity ? "∞" : x === -Infinity ? "−∞" : "—";
    const places = Math.max(decimals, 0);
    const options = { minimumFractionDigits: places, maximumFractionDigits: places, signDisplay: "negative" };
    return new Intl.NumberFormat("en-US", options).format(x.toPrecision(15)).replace("-", "−");
  };
  const number = (x, digits = 3) => {
    if (x === 0 || !Number.isFinite(x)) return fixed(x, 0);
    const options = { notation: "scientific", minimumSignificantDigits: digits, maximumSignificantDigits: digits };
    const [mantissa, exponent] = new Intl.NumberFormat("en-US", options).format(x.toPrecision(15)).split("E");
    if (exponent >= -4 && exponent < 10) return fixed(x, digits - 1 - exponent);
    const raised = [...String(+exponent)].map((sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[sign] ?? "⁻").join("");
    return `${mantissa.replace("-", "−")}\u00a0×\u00a010${raised}`;
  };
  const decimalsFor = (x, digits) => (x > 0 && x < Infinity ? digits - 1 - Math.floor(Math.log10(x)) : 0);
  const percent = (x, decimals = 1, digits = 2) => {
    if (!Number.isFinite(x)) return "—";
    const gap = +(100 * Math.min(Math.abs(x), Math.abs(1 - x))).toPrecision(9);
    if (gap > 0 && gap < 0.001) return x < 0.5 ? "<\u00a00.001%" : ">\u00a099.999%";
    return `${fixed(100 * x, gap === 0 ? 0 : gap < 1 ? Math.max(decimals, Math.min(3, decimalsFor(gap, digits))) : decimals)}%`;
  };
  const score = (x) => {
    const size = Math.abs(x);
    const decimals = [3, 4, 5, 6].find((places) => size === 1 || fixed(size, places) !== fixed(1, places));
    return decimals || size > 1 ? fixed(x, decimals ?? 3) : x > 0 ? ">\u00a00.999999" : "<\u00a0−0.999999";
  };
  const exact = (x) => number(x, (+Math.abs(x).toPrecision(15)).toExponential().split("e")[0].replace(".", "").length);

  // Each rounds an estimate and the ends of its interval together.
  const largestOf = (three) => Math.max(0, ...three.filter(Number.isFinite).map(Math.abs));
  const digitsOf = (three) => Math.min(12, Math.max(3, decimalsFor((three[2] - three[1]) / largestOf(three), 2)));
  const proportions = (three) => {
    const width = three[2] - three[1];
    return three.map((x) => percent(x, Math.min(3, Math.max(1, decimalsFor(100 * width, 1))), width >= 0.01 ? 1 : 2));
  };
  const ratios = (three) =>
    three.map((x) => {
      const digits = digitsOf(three) - (x < 1);
      return number(x, digits + ([0, 1, 2, 3, 4, 5].find((more) => +x.toPrecision(digits + more) !== 1) ?? 0));
    });
  const amounts = (three) => {
    const [largest, width] = [largestOf(three), three[2] - three[1]];
    if (largest < 1e-3 || largest >= 1e10) return three.map((x) => number(x, digitsOf(three)));
    const decimals = Math.max(decimalsFor(largest, 3), Math.min(decimalsFor(width, 2), decimalsFor(largest, 12)), 0);
    const isLost = (end) => end !== 0 && Math.abs(end) < 0.5 * 10 ** -decimals;
    const end = (x) => fixed(x, isLost(x) ? Math.min(decimals + 3, decimalsFor(Math.abs(x), 1)) : decimals);
    return [fixed(three[0], decimals), end(three[1]), end(three[2])];
  };
  const bounds = ([, low, high], words) => statreport.filled(/[−×<>]/.test(low + high) ? words.word : words.dash, { low, high });

  return { fixed, number, percent, score, exact, count: (x) => fixed(x, 0), decimalsFor, proportions, ratios, amounts, bounds };
})();
