// Works every explorer on a page: reads its controls, asks its model, and updates the numbers and the charts.
globalThis.statreport ??= (() => {
  const models = {};
  let runtime;

  // The same rules as formatting.py.
  const fixed = (x, decimals) => {
    if (!Number.isFinite(x)) return x === Infinity ? "∞" : x === -Infinity ? "−∞" : "—";
    const places = Math.max(decimals, 0);
    const options = { minimumFractionDigits: places, maximumFractionDigits: places, signDisplay: "negative" };
    return new Intl.NumberFormat("en-US", options).format(x.toPrecision(15)).replace("-", "−");
  };
  const number = (x, digits = 3) => {
    if (x === 0 || !Number.isFinite(x)) return fixed(x, 0);
    const [mantissa, exponent] = x.toExponential(digits - 1).split("e");
    if (Math.abs(x) >= 1e-4 && Math.abs(x) < 1e10) return fixed(x, digits - 1 - exponent);
    const raised = [...String(+exponent)].map((sign) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[sign] ?? "⁻").join("");
    return `${mantissa.replace("-", "−")}\u00a0×\u00a010${raised}`;
  };
  const percent = (x) => {
    if (!Number.isFinite(x)) return "—";
    const gap = 100 * Math.min(Math.abs(x), Math.abs(1 - x));
    if (gap > 0 && gap < 0.001) return x < 0.5 ? "<\u00a00.001%" : ">\u00a099.999%";
    return `${fixed(100 * x, gap === 0 ? 0 : gap < 1 ? Math.min(3, 1 - Math.floor(Math.log10(gap))) : 1)}%`;
  };
  const score = (x) => {
    const decimals = [3, 4, 5, 6].find((places) => x === 1 || +x.toFixed(places) !== 1);
    return decimals ? fixed(x, decimals) : ">\u00a00.999999";
  };
  const exact = (x) => number(x, (+Math.abs(x).toPrecision(15)).toExponential().split("e")[0].replace(".", "").length);
  const show = { fixed, number, percent, score, exact, count: (x) => fixed(x, 0) };

  async function unpack(packed) {
    const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
    const script = document.createElement("script");
    const code = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
    script.textContent = `(() => {${code}\n})()`;
    document.head.append(script);
    return statreport.vega;
  }

  const rowsOf = (columns) => {
    const names = Object.keys(columns);
    const cell = (value) => (typeof value === "number" && !Number.isFinite(value) ? null : value);
    return Array.from(columns[names[0]], (_, i) => Object.fromEntries(names.map((name) => [name, cell(columns[name][i])])));
  };

  // A panel keeps its printed drawing until the live one is ready to take its place.
  async function enliven(panel, vega, data) {
    const chart = JSON.parse(panel.dataset.chart);
    const live = chart.data.map(({ name }) => name).filter((name) => name.startsWith("live-"));
    const rows = (name, from) => rowsOf(from[name.slice("live-".length)]);
    const holder = document.createElement("div");
    const view = new vega.View(vega.parse(chart), { renderer: "svg", container: holder });
    const redraw = (from) => {
      for (const name of live) view.data(name, rows(name, from));
      return view.runAsync();
    };
    await redraw(data);
    panel.replaceChildren(holder);
    return { panel, view, redraw };
  }

  function work(controls, packed) {
    const explorer = controls.closest(".sr-explorer");
    const boxes = [...controls.querySelectorAll("[data-control]")];
    const slider = (key) => controls.querySelector(`[data-slider="${key}"]`);
    const constants = JSON.parse(controls.dataset.constants);
    const values = {};
    let charts = [];
    let awake;

    const compute = () => models[controls.dataset.model]({ ...values }, constants, show);
    const wake = () =>
      (awake ??= (async () => {
        const vega = await (runtime ??= unpack(packed));
        const { data } = compute();
        charts = await Promise.all([...explorer.querySelectorAll("[data-chart]")].map((panel) => enliven(panel, vega, data)));
        update();
        explorer.dataset.ready = "";
      })());
    const update = () => {
      const { data, readouts } = compute();
      for (const span of explorer.querySelectorAll("[data-live]")) span.textContent = readouts[span.dataset.live];
      for (const chart of charts) chart.redraw(data);
    };
    const set = (box, value) => {
      const range = slider(box.dataset.control);
      values[box.dataset.control] = range.value = Math.min(Math.max(value, range.min), range.max);
      if (document.activeElement !== box) display(box);
    };
    // A fitted value has more digits than its box has room for.
    const display = (box) => {
      const value = values[box.dataset.control];
      const decimals = Math.min(100, Math.max(0, 2 - Math.floor(Math.log10(slider(box.dataset.control).step))));
      box.value = String(value).length > 15 ? +value.toFixed(decimals) : value;
    };
    const move = (box, value) => {
      set(box, value);
      update();
      wake();
    };

    for (const box of boxes) {
      const key = box.dataset.control;
      values[key] = +box.defaultValue;
      display(box);
      box.addEventListener("input", () => Number.isFinite(box.valueAsNumber) && move(box, box.valueAsNumber));
      box.addEventListener("change", () => display(box));
      slider(key).addEventListener("input", () => {
        box.value = slider(key).value;
        move(box, box.valueAsNumber);
      });
      for (const panel of explorer.querySelectorAll(`[data-drags="${key}"]`)) {
        const drag = async (event) => {
          if (event.buttons !== 1) return;
          await wake();
          const { view } = charts.find((chart) => chart.panel === panel);
          const frame = panel.querySelector("svg");
          const { left, width } = frame.getBoundingClientRect();
          const x = ((event.clientX - left) * frame.viewBox.baseVal.width) / width - view.origin()[0] - view.padding().left;
          slider(key).value = view.scale("x").invert(x);
          slider(key).dispatchEvent(new Event("input"));
        };
        panel.addEventListener("pointerdown", (event) => (panel.setPointerCapture(event.pointerId), drag(event)));
        panel.addEventListener("pointermove", drag);
      }
    }
    controls.querySelector("button").addEventListener("click", () => {
      for (const box of boxes) set(box, +box.defaultValue);
      update();
    });
    // The charts come alive as the reader nears them, so that the first move is answered at once.
    explorer.addEventListener("pointerenter", wake);
    explorer.addEventListener("focusin", wake);
    controls.hidden = false;
  }

  function start(packed) {
    if (document.readyState === "loading") return document.addEventListener("DOMContentLoaded", () => start(packed));
    for (const controls of document.querySelectorAll(".sr-controls[hidden]")) {
      if (controls.dataset.model in models) work(controls, packed);
    }
  }

  return { models, show, start };
})();
