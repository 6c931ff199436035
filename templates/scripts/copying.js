// Copies a table, as a black and white table for a word processor and as tab-separated text.
statreport.copy = (() => {
  const { element } = statreport;
  // The rules of writers/spreadsheet.py. In tab-separated text an opening quote would also swallow the cells after it.
  const NUMBER = /^[-−]?(0|[1-9]\d{0,2}(,\d{3})+|[1-9]\d*)(\.\d+)?%?$/;
  const FORMULA = /(^|;)(?=[\s"]*[-=+@－＝＋＠])/g;
  const MISREAD = /^(\d{1,4}([-/:]\d{1,4}){1,2}$|0\d+$|")/;

  const textOf = (part) => (part?.textContent ?? "").replace(/[\u200b\u2060]/g, "").replace(/[^\S\u00a0]+/g, " ").trim();
  const guarded = (text) =>
    NUMBER.test(text) ? text.replace("−", "-").replaceAll(",", "") : text.replaceAll("\u00a0", " ").replace(FORMULA, "$1'").replace(MISREAD, "'$1");

  // Spreadsheets take the HTML too. A no-break space keeps a formula from forming there, and does not show in Word.
  function styled(tag, style, text) {
    const made = element(tag, {}, NUMBER.test(text) ? text : text.replace(/^(?=[-=+@－＝＋＠])/, "\u00a0"));
    made.setAttribute("style", `color:#000;${style}${NUMBER.test(text) ? "" : ";mso-number-format:'\\@'"}`);
    return made;
  }

  function cellOf(cell, rows) {
    const row = cell.parentElement;
    const [isHeader, isLast] = [row === rows[0], row === rows.at(-1)];
    const style = [
      `padding:2pt 6pt 2pt ${row.matches(".sr-indented") && !cell.cellIndex ? 18 : 6}pt`,
      `text-align:${cell.matches(".sr-n") ? "right" : "left"}`,
      `font-weight:${isHeader || (row.matches(".sr-heading") && !cell.cellIndex) ? "bold" : "normal"}`,
      ...(isHeader ? ["border-top:1pt solid #000"] : []),
      ...(isHeader || isLast ? ["border-bottom:1pt solid #000"] : []),
    ];
    const made = styled(isHeader ? "th" : "td", style.join(";"), textOf(cell));
    return cell.colSpan > 1 ? Object.assign(made, { colSpan: cell.colSpan }) : made;
  }

  return (figure) => {
    const table = figure.querySelector("table");
    const rows = [...table.rows];
    const copy = element("table", {}, ...rows.map((row) => element("tr", {}, ...[...row.cells].map((cell) => cellOf(cell, rows)))));
    copy.setAttribute("style", "border-collapse:collapse;background:#fff;color:#000");
    const [caption, note] = ["figcaption", ".sr-note"].map((part) => textOf(figure.querySelector(part)));
    const html = [styled("p", "font-weight:bold", caption), copy, ...(note ? [styled("p", "font-size:smaller", note)] : [])];
    const lines = rows.map((row) => [...row.cells].map((cell) => guarded(textOf(cell)) + "\t".repeat(cell.colSpan - 1)).join("\t"));

    // Unlike navigator.clipboard, this also works on a site that is served without https. Safari wants a selection.
    const write = (event) => {
      event.clipboardData.setData("text/html", `<meta charset="utf-8">${html.map((part) => part.outerHTML).join("")}`);
      event.clipboardData.setData("text/plain", `${lines.join("\n")}\n`);
      event.preventDefault();
    };
    document.addEventListener("copy", write);
    getSelection().selectAllChildren(table);
    const isCopied = document.execCommand("copy");
    getSelection().removeAllRanges();
    document.removeEventListener("copy", write);
    if (!isCopied) throw new Error("The browser refused to copy.");
  };
})();
