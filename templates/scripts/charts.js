// Turns a printed panel into one that can be redrawn, dragged and pointed at.
statreport.liveChart = (() => {
  const SIDEWAYS = 10; // pixels that a finger must travel before it drags
  const unpacked = (packed) => {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).text();
  };
  async function loaded(packed) {
    document.head.append(statreport.element("script", { textContent: `(() => {${await unpacked(packed)}\n})()` }));
    return statreport.vega;
  }

  const rowsOf = (columns) => {
    const names = Object.keys(columns);
    const cell = (value) => (typeof value === "number" && !Number.isFinite(value) ? null : value);
    return Array.from(columns[names[0]], (_, i) => Object.fromEntries(names.map((name) => [name, cell(columns[name][i])])));
  };

  // A finger that touches a chart may mean to scroll, so it drags only once it has moved sideways.
  function onDrag(panel, drag) {
    let from;
    const follow = (event) => {
      if (!from) return;
      const [across, down] = [event.clientX - from.x, event.clientY - from.y].map(Math.abs);
      from.isDragging ||= event.pointerType !== "touch" || (across > SIDEWAYS && across > 2 * down);
      if (from.isDragging) drag(event);
    };
    panel.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      from = { x: event.clientX, y: event.clientY };
      panel.setPointerCapture(event.pointerId);
      follow(event);
    });
    panel.addEventListener("pointermove", follow);
    for (const end of ["pointerup", "pointercancel"]) panel.addEventListener(end, () => (from = undefined));
  }

  // The printed drawing stays until the live one is ready to take its place.
  return async (panel, packed, data, drag) => {
    statreport.runtime ??= loaded(packed);
    const vega = await statreport.runtime;
    const chart = JSON.parse(await unpacked(panel.dataset.chart));
    const live = chart.data.map(({ name }) => name).filter((name) => name.startsWith("live-"));
    // The figure has a description, so the marks need none of their own.
    const holder = statreport.element("div", { ariaHidden: "true" });
    const view = new vega.View(vega.parse(chart), { renderer: "svg", container: holder });
    const redraw = (from) => {
      for (const name of live) view.data(name, rowsOf(from[name.slice("live-".length)]));
      return view.runAsync(null, null, () => statreport.placeLabels(view, from));
    };
    await redraw(data);
    panel.replaceChildren(holder);

    // An event's place in the chart's own pixels, and the way back from those to the panel's.
    const placeOf = ({ clientX, clientY }) => {
      const frame = holder.querySelector("svg");
      const [box, outer] = [frame.getBoundingClientRect(), panel.getBoundingClientRect()];
      const zoom = box.width / frame.viewBox.baseVal.width;
      const left = box.left + zoom * (view.origin()[0] + view.padding().left);
      const top = box.top + zoom * (view.origin()[1] + view.padding().top);
      const toPanel = ({ x, y }) => [left + zoom * x - outer.left, top + zoom * y - outer.top];
      return { x: (clientX - left) / zoom, y: (clientY - top) / zoom, toPanel };
    };
    const hideValue = statreport.pointing(panel, view, chart.usermeta, placeOf);
    const inside = (x) => Math.min(Math.max(x, view.scale("x").range()[0]), view.scale("x").range()[1]);
    if (panel.dataset.drags) onDrag(panel, (event) => drag(panel.dataset.drags, view.scale("x").invert(inside(placeOf(event).x))));
    return (from) => {
      hideValue?.();
      return redraw(from);
    };
  };
})();
