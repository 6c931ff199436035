// A line moved over the data. The loss is that of Line.loss in statreport/analyses/regression, so it counts every row.
statreport.models.line = ({ intercept, slope }, { line, x, y, ends, digits, verdicts }, show) => {
  const at = (value) => (intercept ?? 0) + slope * (value - line.pivot);
  const loss = line.least_loss + line.weight * ((at(line.x_mean) - line.y_mean) ** 2 + line.x_variance * (slope - line.slope) ** 2);
  // Of the two as they are shown, so that a reader's subtraction agrees.
  const excess = +(loss.toPrecision(digits) - line.least_loss.toPrecision(digits)).toPrecision(digits);
  const verdict = statreport.filled(excess ? verdicts.above : verdicts.least, { excess: show.exact(excess) });
  return {
    data: {
      line: { x: ends, y: ends.map(at) },
      residuals: { x, y, x2: x, y2: x.map(at) },
      // A line through the origin has a parabola in place of the bowl.
      place: intercept === undefined ? { x: [slope], y: [loss] } : { x: [intercept], y: [slope] },
    },
    readouts: { loss: show.number(loss, digits), verdict },
  };
};
