// What all the scripts share, and the start of every explorer on a page. Each model registers itself in `models`.
globalThis.statreport ??= { models: {} };

// Users' text only ever enters a page as text nodes.
statreport.element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

// Fills the slots of a sentence, as document/exploring.py writes them.
statreport.filled = (text, values) => text.split("\ufdd1").map((piece, i) => (i % 2 ? values[piece] : piece)).join("");

statreport.whenLoaded = (act) => (document.readyState === "loading" ? document.addEventListener("DOMContentLoaded", act) : act());

statreport.start = (packed) => {
  if (document.readyState === "loading") return document.addEventListener("DOMContentLoaded", () => statreport.start(packed));
  for (const controls of document.querySelectorAll(".sr-controls[hidden]")) {
    const model = statreport.models[controls.dataset.model];
    // A model that is no function of sliders connects itself.
    if (model) (model.connect ?? statreport.connect)(controls, packed);
  }
  statreport.address?.start();
};
