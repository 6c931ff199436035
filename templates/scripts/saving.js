// Saves a figure as it stands on the page, with all its panels, on a white ground.
statreport.save = (() => {
  const MARGIN = 12;
  const DPI = 400;
  // The PNG chunk that states that resolution, with its checksum. It follows the 33 bytes of the header.
  const RESOLUTION = Uint8Array.of(0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 61, 132, 0, 0, 61, 132, 1, 213, 172, 175, 116);

  function node(tag, attributes, ...children) {
    const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  // The page's styles blend the colours with its own. A copy leaves those styles behind, and so has the theme's.
  function drawing(panels, greys) {
    const svgs = [...panels.querySelectorAll(".sr-panel svg")].filter((svg) => svg.getBoundingClientRect().width);
    const boxes = svgs.map((svg) => svg.getBoundingClientRect());
    const zooms = svgs.map((svg, i) => boxes[i].width / svg.viewBox.baseVal.width);
    const zoom = Math.min(...zooms);
    const [left, top] = ["left", "top"].map((side) => Math.min(...boxes.map((box) => box[side])) - MARGIN * zoom);
    const [right, bottom] = ["right", "bottom"].map((side) => Math.max(...boxes.map((box) => box[side])) + MARGIN * zoom);
    const [width, height] = [right - left, bottom - top].map((length) => Math.round(length / zoom));
    const groups = svgs.map((svg, i) => {
      const transform = `translate(${(boxes[i].left - left) / zoom},${(boxes[i].top - top) / zoom}) scale(${zooms[i] / zoom})`;
      return node("g", { transform }, ...svg.cloneNode(true).childNodes);
    });
    const frame = { width, height, viewBox: `0 0 ${width} ${height}`, "font-family": getComputedStyle(panels).fontFamily };
    const whole = node("svg", frame, node("title", {}, panels.ariaLabel), node("rect", { width, height, fill: "#fff" }), ...groups);
    whole.setAttribute("xml:lang", panels.closest("[lang]")?.lang ?? "");
    for (const text of whole.querySelectorAll("text")) {
      text.removeAttribute("font-family");
      if (greys.includes(text.closest("[fill]")?.getAttribute("fill"))) text.setAttribute("fill", "#000");
    }
    return new XMLSerializer().serializeToString(whole);
  }

  async function png(svg) {
    const image = statreport.element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    const [width, height] = [image.width, image.height].map((length) => Math.round((length * DPI) / 96));
    const canvas = statreport.element("canvas", { width, height });
    canvas.getContext("2d").drawImage(image, 0, 0, width, height);
    const plain = await new Promise((done) => canvas.toBlob(done));
    return new Blob([plain.slice(0, 33), RESOLUTION, plain.slice(33)], { type: "image/png" });
  }

  return async (panels, name, kind, greys) => {
    const svg = drawing(panels, greys);
    const href = URL.createObjectURL(kind === "png" ? await png(svg) : new Blob([svg], { type: "image/svg+xml" }));
    statreport.element("a", { href, download: `${name}.${kind}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
})();
