// Works one explorer: reads its controls, asks its model, and updates the numbers, the sentences and the charts.
statreport.connect = (controls, packed) => {
  const { address, element, filled, show } = statreport;
  const explorer = controls.closest(".sr-explorer");
  const constants = JSON.parse(controls.dataset.constants);
  const [model, { words }] = [statreport.models[controls.dataset.model], constants];
  const fields = [...controls.querySelectorAll("[data-control]")].map((box) =>
    statreport.field(box, controls.querySelector(`[data-slider="${box.dataset.control}"]`)),
  );
  const values = Object.fromEntries(fields.map(({ key, start }) => [key, start]));
  const changed = () => fields.filter(({ key, start }) => values[key] !== start);

  const followers = [...document.querySelectorAll("[data-follows]")].filter((part) => part.dataset.follows === explorer.id);
  const notes = followers.filter((part) => part.matches(".sr-original"));
  for (const lead of followers.filter((part) => part.matches(".sr-lead"))) lead.dataset.live = "lead";
  const spans = [explorer, ...followers].flatMap((part) => (part.dataset.live ? part : [...part.querySelectorAll("[data-live]")]));
  const printed = new Map(spans.map((span) => [span, [...span.childNodes]]));
  const alts = new Map([...explorer.querySelectorAll("[role=img]")].map((figure) => [figure, figure.ariaLabel]));
  const hint = controls.querySelector(".sr-note > span");
  const status = element("span", { className: "sr-status", role: "status" });
  hint.after(status);
  if (controls.nextElementSibling?.matches(".sr-keys")) hint.parentElement.before(controls.nextElementSibling);

  // On a phone the sliders stand in a strip that scrolls sideways.
  controls.prepend(element("div", { className: "sr-sliders" }, ...controls.querySelectorAll(".sr-control")));

  let [redraws, loading] = [[], undefined];
  const compute = () => model({ ...values }, constants, show);
  const loadCharts = () =>
    (loading ??= (async () => {
      const { data } = compute();
      const panels = [...explorer.querySelectorAll("[data-chart]")];
      redraws = await Promise.all(panels.map((panel) => statreport.liveChart(panel, packed, data, drag)));
      await redraw(compute().data);
      explorer.dataset.ready = "";
    })());
  const redraw = (data) => Promise.all(redraws.map((one) => one(data)));

  // At the original values, and wherever the model has no readout, the page says what it was built with.
  function update(correction = "") {
    const { data, readouts } = compute();
    const moved = changed().filter(({ isAside }) => !isAside);
    const piece = ({ text, kind }) => (kind === "strong" ? element("strong", {}, filled(text, readouts)) : filled(text, readouts));
    // As on the page that was built, no line breaks inside an interval.
    const unbroken = (node) => typeof node !== "string" ? node : node
      .split(/([−\d.,%∞]+(?:[–〜]| to )[−\d.,%∞]+|[\d.]+%(?: CI|信頼区間))/)
      .map((text, at) => (at % 2 ? element("span", { className: "sr-whole" }, text) : text));
    for (const [span, original] of printed) {
      const readout = moved.length ? readouts[span.dataset.live] : undefined;
      span.replaceChildren(...(readout === undefined ? original : Array.isArray(readout) ? readout.map(piece) : [readout]).flatMap(unbroken));
    }
    const settings = moved.map(({ label, text, start }) => filled(words.setting, { label, value: text(start) }));
    const note = moved.length ? filled(words.original, { settings: settings.reduce((low, high) => filled(words.comma, { low, high })) }) : "";
    for (const part of notes) part.textContent = note;
    for (const [figure, alt] of alts) figure.ariaLabel = `${note} ${alt}`.trim();
    status.textContent = correction || (readouts.status ?? "");
    status.classList.toggle("sr-corrected", Boolean(correction));
    redraw(data);
    loadCharts();
    address.write();
  }

  // Takes the nearest value that can be used, and says so if it is not the one that was asked for.
  function use(field, wanted, typed) {
    const { key, label, text, allowed } = field;
    if (Number.isFinite(wanted)) {
      values[key] = allowed(wanted);
      values[key] = model.nearest?.(key, values, constants) ?? values[key];
    }
    const said = !Number.isFinite(wanted) ? "unreadable" : values[key] !== wanted ? "nearest" : typed?.isProportion ? "proportion" : "";
    return said && filled(words[said], { label, typed: typed?.digits ?? text(wanted), value: text(values[key]) });
  }
  const display = (field) => {
    field.display(values[field.key]);
    field.slide(values[field.key]);
  };
  function drag(key, value) {
    const field = fields.find((one) => one.key === key);
    field.slide(value);
    field.slider.dispatchEvent(new Event("input"));
  }
  function restore(given) {
    const wanted = (field) => (given.has(field.key) ? +given.get(field.key) : field.start);
    // All at once, since what one may be can depend on the others.
    for (const field of fields) values[field.key] = Number.isFinite(wanted(field)) ? field.allowed(wanted(field)) : field.start;
    const corrections = fields.filter(({ key }) => given.has(key)).map((field) => use(field, wanted(field)));
    fields.forEach(display);
    update(corrections.filter(Boolean).join(" "));
  }

  for (const field of fields) {
    const { key, box, slider } = field;
    display(field);
    box.addEventListener("input", () => {
      const typed = field.typed();
      if (!Number.isFinite(typed.value)) return;
      update(use(field, typed.value, typed));
      field.slide(values[key]);
    });
    box.addEventListener("change", () => {
      if (!Number.isFinite(field.typed().value)) update(use(field, NaN));
      field.display(values[key]);
    });
    slider?.addEventListener("input", () => {
      use(field, field.slid());
      field.display(values[key]);
      slider.setAttribute("aria-valuetext", field.text(values[key]));
      update();
    });
    controls.querySelector(`[data-adds="${key}"]`)?.addEventListener("click", () => {
      use(field, values[key] + 1);
      update();
    });
  }
  controls.querySelector("button:last-child").addEventListener("click", () => restore(new Map()));
  address.explorers.set(explorer.id, { changed: () => changed().map(({ key }) => [key, values[key]]), restore });

  // The live charts load as the reader nears them, so that the first move is answered at once.
  const nearing = new IntersectionObserver((seen) => seen.some((one) => one.isIntersecting) && loadCharts(), { rootMargin: "200px" });
  nearing.observe(explorer);
  // Controls stay in view unless they would fill much of the screen, and a link must not lead to what they hide.
  // Two rows of panels shrink a little if they then fit below them.
  const heights = [...explorer.querySelectorAll(".sr-panels:has(> :nth-child(5)) svg")].map((svg) => svg.viewBox.baseVal.height);
  const twoRows = Math.max(1, ...heights.slice(0, 3)) + Math.max(1, ...heights.slice(3));
  const pin = () => {
    explorer.style.setProperty("--sr-fit", Math.min(Math.max((innerHeight - controls.offsetHeight - 36) / twoRows, 0.75), 1));
    const isPinned = controls.offsetHeight < 0.45 * innerHeight;
    explorer.classList.toggle("sr-pinned", isPinned);
    explorer.style.setProperty("--sr-pinned", `${isPinned ? controls.offsetHeight : 0}px`);
  };
  new ResizeObserver(pin).observe(controls);
  addEventListener("resize", pin);
  controls.hidden = false;
  pin();
};
