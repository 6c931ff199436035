// A label rides on its live curve. Once that puts it on a line or other words, or beside another named curve, it moves.
statreport.placeLabels = (() => {
  const FAINT = 0.25; // opacity

  // Whether a line segment passes through a box: their bounds overlap, and the box has corners on both sides of it.
  const crosses = ([a, b], { x1, y1, x2, y2 }) => {
    if (Math.max(a.x, b.x) < x1 || Math.min(a.x, b.x) > x2 || Math.max(a.y, b.y) < y1 || Math.min(a.y, b.y) > y2) return false;
    const sides = [x1, x2].flatMap((x) => [y1, y2].map((y) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)));
    return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
  };

  const distanceTo = ({ x1, y1, x2, y2 }, points) =>
    points.reduce((least, { x, y }) => Math.min(least, Math.hypot(Math.max(x1 - x, 0, x - x2), Math.max(y1 - y, 0, y - y2))), Infinity);

  return (view, data) => {
    const marks = view.scenegraph().root.items[0].items;
    const itemsOf = (type) => marks.filter((mark) => mark.marktype === type).map((mark) => mark.items);
    // A label may lie on faint lines, such as the earlier studies. They are too many to avoid at each move.
    const lines = itemsOf("line").filter(([first]) => (first?.opacity ?? 1) > FAINT);
    const segments = [
      ...lines.flatMap((points) => points.slice(1).map((point, i) => [points[i], point])),
      ...itemsOf("rule").flat().map((rule) => [rule, { x: rule.x2 ?? rule.x, y: rule.y2 ?? rule.y }]),
    ].filter((ends) => ends.every(({ x, y, defined }) => defined !== false && Number.isFinite(x + y)));
    const texts = itemsOf("text").flat();
    const taken = texts.filter((text) => !text.datum.curve).map((text) => text.bounds);
    const [across, up] = [view.scale("x"), view.scale("y")];
    const [right, bottom] = [Math.max(...across.range()), Math.max(...up.range())];
    const isApart = (box) =>
      box.x1 >= 0 && box.y1 >= 0 && box.x2 <= right && box.y2 <= bottom &&
      taken.every((other) => box.x1 > other.x2 + 3 || box.x2 < other.x1 - 3 || box.y1 > other.y2 || box.y2 < other.y1);
    const isClear = (box) => isApart(box) && !segments.some((segment) => crosses(segment, box));
    const riding = texts.filter((text) => text.datum.curve);
    const curves = riding.map(({ datum }) => {
      const { x, y } = data[datum.curve];
      return x.map((at, i) => ({ x: across(at), y: up(y[i]) })).filter((point) => Number.isFinite(point.x + point.y));
    });
    for (const [own, { bounds, _svg: element }] of riding.entries()) {
      const [width, height] = [bounds.width(), bounds.height()];
      const beside = ({ x, y }) =>
        [-width - 5, -width / 2, 5].flatMap((dx) =>
          [-height - 5, -height / 2, 5].map((dy) => bounds.clone().translate(x + dx - bounds.x1, y + dy - bounds.y1)),
        );
      const isNearest = (box) => curves.every((curve, i) => i === own || distanceTo(box, curves[own]) + 2 < distanceTo(box, curve));
      const suits = (box) => isClear(box) && isNearest(box);
      const distance = (box) => Math.hypot(box.x1 - bounds.x1, box.y1 - bounds.y1);
      const places = suits(bounds) ? [bounds] : curves[own].flatMap(beside).filter(isApart).sort((a, b) => distance(a) - distance(b));
      const place = places.find(suits) ?? places.find(isClear) ?? places.find(isNearest) ?? places[0] ?? bounds;
      element.style.translate = `${place.x1 - bounds.x1}px ${place.y1 - bounds.y1}px`;
      taken.push(place);
    }
  };
})();
