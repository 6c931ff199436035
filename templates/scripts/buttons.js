// Puts buttons under each figure and table. They are made here, so that a page without scripts has none.
statreport.whenLoaded(() => {
  const { element, copy, save } = statreport;
  for (const part of document.querySelectorAll("[data-buttons] :is(.sr-panels, .sr-table)")) {
    const figure = part.closest("figure");
    if (!figure || figure.querySelector(".sr-buttons")) continue;
    const { words, greys } = JSON.parse(part.closest("[data-buttons]").dataset.buttons);
    const status = element("span", { role: "status" });
    let pause;
    const button = (label, act, done = "") => {
      const onclick = async () => {
        clearTimeout(pause);
        try {
          await act();
          status.textContent = done;
        } catch {
          status.textContent = words.failed;
        }
        pause = setTimeout(() => status.replaceChildren(), 4000);
      };
      return element("button", { type: "button", onclick }, label);
    };
    const buttons = part.matches(".sr-table")
      ? [button(words.copy, () => copy(figure), words.copied)]
      : ["svg", "png"].map((kind) => button(words[kind], () => save(part, figure.closest("[id]").id, kind, greys)));
    figure.append(element("div", { className: "sr-buttons" }, status, ...buttons));
  }
});
