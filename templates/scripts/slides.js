// Fits a report's blocks to a revealjs slide: the largest type at which all is in view, and then the largest figures.
(() => {
  const TYPE = { largest: 30, least: 13, beside: 22, scrolled: 20 }; // pixels; `beside` is for a slide with a figure
  const ZOOM = { largest: 4, least: 1 };

  function fit(slide) {
    if (!slide.querySelector(".sr-hosted")) return;
    const set = (type, zoom) => {
      slide.style.setProperty("--sr-slide-type", `${type}px`);
      slide.style.setProperty("--sr-slide-zoom", zoom);
    };
    const { offsetHeight: height } = slide.closest(".slides");
    const isWide = (part) => part.scrollWidth > part.clientWidth + 1;
    const fits = () => slide.scrollHeight <= height && ![...slide.querySelectorAll(".sr-scroll")].some(isWide);
    slide.classList.remove("sr-overfull");

    let [type, zoom] = [slide.querySelector(".sr-panels") ? TYPE.beside : TYPE.largest, ZOOM.largest];
    for (set(type, ZOOM.least); !fits() && type > TYPE.least; ) set(--type, ZOOM.least);
    if (!fits()) {
      set(TYPE.scrolled, ZOOM.least);
      return slide.classList.add("sr-overfull");
    }
    for (set(type, zoom); !fits() && zoom > ZOOM.least; set(type, zoom)) zoom = Math.max(ZOOM.least, 0.96 * zoom);
  }

  const fitShown = () => document.querySelectorAll(".reveal section.present:not(.stack)").forEach(fit);
  for (const event of ["ready", "slidechanged", "toggle"]) document.addEventListener(event, fitShown, true);
  addEventListener("load", fitShown);
})();
