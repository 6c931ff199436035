// A form for one patient's values, and the model's prediction for them.
statreport.models.calculator = {
  connect(controls) {
    const { equation, fields, groups, words } = JSON.parse(controls.dataset.constants);
    const { element, show } = statreport;
    const explorer = controls.closest(".sr-explorer");
    const parts = equation.name === "risk" ? show.proportions : show.amounts;
    const bounds = (three) => show.bounds(parts(three), words);

    const inputs = fields.map(({ options, start }) =>
      options
        ? element("select", {}, ...options.map(([value, label]) => new Option(label, value, value === start, value === start)))
        : element("input", { type: "number", step: "any", defaultValue: start, autocomplete: "off" }),
    );
    const typical = fields.map(({ start }) => start);
    const warnings = element("div", { className: "sr-callout sr-tone-warning" });
    const spoken = element("span", { className: "sr-spoken" });
    const shares = element("ul", { className: "sr-shares" });
    const against = element("div", {}, element("p", { className: "sr-note" }, words.against), shares);

    const fault = ({ transform, empty, impossible }, x) =>
      !Number.isFinite(x) ? empty : (transform === "log" && x <= 0) || (transform === "sqrt" && x < 0) ? impossible : "";

    // Columns that interact move together, so the shares add up to the whole difference from the typical patient.
    function sharesOf(row) {
      const moved = groups.filter(({ columns }) => columns.some((i) => row[i] !== typical[i]));
      const linear = (columns) => statreport.equation.linear(equation, typical.map((x, i) => (columns.includes(i) ? row[i] : x)));
      const found = moved.map(({ label, columns }) => ({ label, share: linear(columns) - linear([]) }));
      found.sort((a, b) => Math.abs(b.share) - Math.abs(a.share));
      return found.map(({ label, share }) => {
        const bar = element("span", { className: share < 0 ? "sr-bar sr-lower" : "sr-bar" });
        bar.style.setProperty("--share", Math.abs(share / found[0].share) || 0);
        const amount = equation.link === "identity" ? `${share > 0 ? "+" : ""}${show.number(share)}` : `×\u00a0${show.number(Math.exp(share))}`;
        return element("li", {}, element("span", {}, label), bar, element("b", {}, amount));
      });
    }

    function update() {
      const row = inputs.map(({ value }) => (value === "" ? NaN : +value));
      const faults = fields.map((field, i) => fault(field, row[i]));
      for (const [i, input] of inputs.entries()) input.setAttribute("aria-invalid", Boolean(faults[i]));
      const found = faults.some(Boolean) ? null : statreport.equation.predict(equation, row);
      const isSound = found && !found.isEndless;
      const outside = fields.filter(({ range }, i) => range && (row[i] < range[0] || row[i] > range[1])).map((field) => field.outside);
      const cautions = outside.length || !found?.isRemote ? outside : [words.remote];
      const messages = isSound ? cautions : found ? [words.endless] : faults.filter(Boolean);
      const written = ({ settings, name, units }, i) =>
        settings?.[inputs[i].selectedIndex] ??
        `${name} = ${Number.isFinite(row[i]) ? show.exact(row[i]) + units[Math.abs(row[i]) === 1 ? 0 : 1] : "—"}`;
      const readouts = {
        setting: fields.map(written).join(words.comma),
        ...(isSound && { estimate: parts(found.value)[0], bounds: bounds(found.value), individual: bounds(found.individual) }),
      };
      for (const span of explorer.querySelectorAll("[data-live]")) span.textContent = readouts[span.dataset.live] ?? "—";
      warnings.replaceChildren(...messages.map((message) => element("p", {}, message)));
      warnings.hidden = !messages.length;
      shares.replaceChildren(...(isSound ? sharesOf(row) : []));
      against.hidden = !shares.children.length;
      const results = isSound ? [...explorer.querySelectorAll(".sr-keys :is(dt, dd)")].map((part) => part.textContent) : [];
      return [...results, ...messages].join(" ");
    }

    // A screen reader hears the result once the typing has paused.
    let pause;
    const respond = () => {
      const said = update();
      clearTimeout(pause);
      pause = setTimeout(() => spoken.replaceChildren(said), 500);
    };
    spoken.setAttribute("role", "status");
    controls.setAttribute("aria-label", words.name);
    controls.classList.add("sr-form");
    controls.prepend(...inputs.map((input, i) => element("label", {}, element("span", {}, fields[i].label), input)));
    controls.append(spoken);
    explorer.querySelector(".sr-keys").after(warnings);
    explorer.append(against);
    controls.addEventListener("input", respond);
    controls.querySelector("button").addEventListener("click", () => {
      for (const [i, input] of inputs.entries()) input.value = typical[i];
      respond();
    });
    update();
    controls.hidden = false;
    explorer.dataset.ready = "";
  },
};
