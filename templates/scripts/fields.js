// One control: a box that shows the value in use, and perhaps a slider.
statreport.field = (box, slider) => {
  const { kind = "linear", control: key, limits, shown } = box.dataset;
  const ends = limits ? JSON.parse(limits) : [slider.min, slider.max];
  const [least, most] = ends.map((end) => +String(end).replace("inf", "Infinity"));
  const [start, isLog] = [+box.defaultValue, kind === "log"];
  if (isLog) Object.assign(slider, { min: Math.log10(slider.min), max: Math.log10(slider.max), step: 0.01 });
  // A rare or nearly universal share slides along its log odds, since one pixel of an even slider is many times its size.
  const logOdds = (percent) => Math.log10(percent / (100 - percent));
  const isRare = kind === "percent" && Math.min(start, 100 - start) < 1;
  const reach = Math.ceil(Math.abs(logOdds(start))) + 1;
  if (isRare) Object.assign(slider, { min: -reach, max: reach, step: 0.05 });

  const text = (value) => (value === start && shown ? shown : `${statreport.show.exact(value)}${kind === "percent" ? "%" : ""}`);
  const display = (value) => {
    box.value = kind === "percent" ? text(value) : value === start && shown ? shown : value;
    box.style.setProperty("--sr-digits", box.value.length);
  };
  const slide = (value) => {
    if (!slider) return;
    slider.value = isLog ? Math.log10(Math.max(value, Number.MIN_VALUE)) : isRare ? logOdds(value) : value;
    slider.setAttribute("aria-valuetext", text(value));
  };
  // A step of a logarithmic slider is 2%, so it stops at round values.
  const slidOnLog = () => +(10 ** slider.value).toPrecision(slider.max - slider.min > 1.5 && slider.value % 1 > 0.6 ? 2 : 3);
  const slidOnOdds = () => {
    const smaller = +(100 / (1 + 10 ** Math.abs(slider.value))).toPrecision(2);
    return slider.value < 0 ? smaller : +(100 - smaller).toPrecision(15);
  };
  const slid = isLog ? slidOnLog : isRare ? slidOnOdds : () => +slider.value;

  // As in a spec, a bare number below 1 in a box for a percentage is a proportion.
  const typed = () => {
    const written = box.value.normalize("NFKC").trim().replace(",", ".");
    const digits = written.replace(/\s*%$/, "");
    const value = digits === "" ? NaN : +digits;
    const isProportion = kind === "percent" && digits === written && value > 0 && value < 1;
    const isStart = shown && written === shown;
    return { value: isStart ? start : isProportion ? +(100 * value).toPrecision(15) : value, digits, isProportion };
  };
  const allowed = (value) => Math.min(Math.max(kind === "count" || kind === "button" ? Math.round(value) : value, least), most);

  const label = box.closest("label")?.textContent.trim();
  return { key, box, slider, start, label, isAside: !slider, text, display, slide, slid, typed, allowed };
};
