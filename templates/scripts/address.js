// Keeps the explorers' values in the address, after any anchor: #anchor&explorer.key=value
statreport.address ??= (() => {
  const explorers = new Map();
  let pause;

  const parts = () => [...new URLSearchParams(location.hash.slice(1))];
  const anchor = () => parts().find(([, value]) => value === "")?.[0];

  // Browsers limit how often the address may change, so it waits for a pause.
  function write() {
    clearTimeout(pause);
    pause = setTimeout(() => {
      const settings = [...explorers].flatMap(([id, { changed }]) => changed().map(([key, value]) => [`${id}.${key}`, value]));
      const fragment = [encodeURIComponent(anchor() ?? ""), String(new URLSearchParams(settings))].filter(Boolean).join("&");
      if (fragment !== location.hash.slice(1)) history.replaceState(history.state, "", fragment ? `#${fragment}` : location.pathname + location.search);
    }, 150);
  }

  // A plain link within the page leaves the values as they are.
  function read() {
    const own = (id) => parts().filter(([name]) => name.startsWith(`${id}.`)).map(([name, value]) => [name.slice(id.length + 1), value]);
    const named = [...explorers.keys()].filter((id) => own(id).length);
    if (!named.length) return [...explorers.values()].some(({ changed }) => changed().length) && write();
    for (const [id, { restore }] of explorers) restore(new Map(own(id)));
    const target = document.getElementById(anchor() ?? named[0]);
    statreport.folds.reveal(target);
    target?.scrollIntoView();
  }

  function start() {
    addEventListener("hashchange", read);
    read();
  }

  return { explorers, write, start };
})();
