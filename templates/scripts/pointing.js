// Tells the value of the curve under the pointer.
statreport.pointing = (panel, view, about, placeOf) => {
  const { element, show } = statreport;
  const REACH = 14; // pixels
  if (about.x.scale === "hidden") return;
  const [dot, tip] = ["sr-dot", "sr-tip"].map((className) => element("div", { className, hidden: true }));
  panel.append(dot, tip);

  // Where a curve's points lie close, one of them is taken, since its value was computed and not interpolated.
  const nearestOn = (a, b, to) => {
    const length = Math.hypot(b.x - a.x, b.y - a.y);
    const along = Math.min(Math.max(((to.x - a.x) * (b.x - a.x) + (to.y - a.y) * (b.y - a.y)) / length ** 2 || 0, 0), 1);
    const share = length < REACH ? Math.round(along) : along;
    return { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) };
  };
  const candidates = (to) =>
    view.scenegraph().root.items[0].items.flatMap(({ marktype, name, items }) => {
      const label = about.labels[name?.match(/^layer_(\d+)_/)?.[1]];
      const isCurve = marktype === "line" && (label || items.length > 2);
      if (label === undefined || !(isCurve || marktype === "symbol" || (marktype === "area" && label))) return [];
      const points = items.map((item) => ({ x: item.x, y: item.defined === false ? NaN : Math.min(item.y, item.y2 ?? item.y) }));
      const ends = (point, i) => [point, marktype === "symbol" ? point : (points[i + 1] ?? point)];
      return points.map((point, i) => ({ ...nearestOn(...ends(point, i), to), label }));
    });

  const written = (direction, pixel) => {
    const [{ title, scale, names }, toPixel] = [about[direction], view.scale(direction)];
    const [value, next] = [toPixel.invert(pixel), toPixel.invert(pixel + 1)];
    const tidy = Math.abs(value) < 1e-6 * Math.abs(next - value) ? 0 : +value.toPrecision(12);
    const name = names.find(([tick]) => Math.abs(toPixel(tick) - pixel) < 0.01)?.[1];
    const digits = Math.min(15, Math.max(3, show.decimalsFor(Math.abs((next - value) / value), 1) + 1));
    const text = scale === "percent" ? show.percent(tidy) : scale === "powers" ? show.number(10 ** tidy) : show.number(tidy, digits);
    return `${title}: ${name ?? text}`;
  };

  const point = (event) => {
    const { x, y, toPanel } = placeOf(event);
    const distance = (found) => Math.hypot(found.x - x, found.y - y);
    const [found] = candidates({ x, y }).filter((one) => distance(one) < REACH).sort((a, b) => distance(a) - distance(b));
    dot.hidden = tip.hidden = !found || (event.type === "pointermove" && event.buttons > 0);
    if (dot.hidden) return;
    tip.textContent = [found.label, written("x", found.x), written("y", found.y)].filter(Boolean).join("\n");
    const [left, top] = toPanel(found);
    Object.assign(dot.style, { left: `${left}px`, top: `${top}px` });
    const beside = Math.max(0, Math.min(left - tip.offsetWidth / 2, panel.offsetWidth - tip.offsetWidth));
    Object.assign(tip.style, { left: `${beside}px`, top: `${top > tip.offsetHeight + 12 ? top - tip.offsetHeight - 10 : top + 12}px` });
  };
  const hide = () => (dot.hidden = tip.hidden = true);
  panel.addEventListener("pointermove", (event) => event.pointerType !== "touch" && point(event));
  panel.addEventListener("pointerup", (event) => event.pointerType === "touch" && point(event));
  panel.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && hide());
  return hide;
};
