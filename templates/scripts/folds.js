// Opens the folds that a link leads into, and works the button that opens or closes them all.
statreport.folds ??= (() => {
  function reveal(target) {
    // A host writes the heading itself, so there the fold comes after what the link leads to.
    const hosted = target?.matches("h1, h2, h3, h4, h5, h6") ? target.nextElementSibling : target?.querySelector(":scope > .sr-hosted");
    const own = hosted?.querySelector(":scope.sr-hosted > .sr-fold");
    const closed = [];
    for (let fold = own ?? target?.closest("details"); fold; fold = fold.parentElement.closest("details")) if (!fold.open) closed.push(fold);
    for (const fold of closed) fold.open = true;
    return closed.length > 0;
  }

  // The anchor may have an explorer's values after it.
  function follow(hash) {
    const target = document.getElementById([...new URLSearchParams(hash.slice(1)).keys()][0]);
    if (reveal(target)) target.scrollIntoView();
  }

  function connect(button) {
    const folds = [...document.querySelectorAll(".sr-fold")];
    const areOpen = () => folds.every((fold) => fold.open);
    button.addEventListener("click", () => {
      const open = !areOpen();
      for (const fold of folds) fold.open = open;
    });
    document.addEventListener("toggle", () => (button.textContent = button.dataset[areOpen() ? "closes" : "opens"]), true);
    button.hidden = !folds.length;
  }

  addEventListener("hashchange", () => follow(location.hash));
  // A link to the address that is already shown changes no hash.
  document.addEventListener("click", ({ target }) => {
    const link = target.closest?.("a[href^='#']");
    link?.closest(".contents:popover-open")?.hidePopover();
    if (link) follow(link.hash);
  });
  statreport.whenLoaded(() => {
    document.querySelectorAll("button[data-opens]").forEach(connect);
    follow(location.hash);
  });
  return { reveal };
})();
