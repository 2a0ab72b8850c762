// Narrowing a list. The choice is kept in the address, so it can be shared and gone back to.
each("form.filters", (form) => {
  const names = ["text", "type", "tag"].filter((name) => form.elements[name]);
  const tally = form.querySelector("[role=status]");
  const clear = form.querySelector("[type=reset]");
  const tiles = [...document.querySelectorAll(".tile")].map((element) => {
    const href = element.querySelector("a")?.href;
    return { element, href, type: element.dataset.type, tags: element.dataset.tags.split("\n") };
  });

  let index = null;

  /** Those that search finds with the most words of `text`. */
  function answering(text, among) {
    const found = new Map(index.find(text).map(({ href, words }) => [new URL(href, siteRoot).href, words]));
    const most = tiles.reduce((best, tile) => Math.max(best, found.get(tile.href) ?? 0), 1);
    return among.filter((tile) => found.get(tile.href) === most);
  }

  /** Chooses what the address asks for, however that is spelt, and brings its chip into view. */
  function choose(name, value) {
    const field = form.elements[name];
    if (name === "text") return void (field.value = value);
    const choices = [...field];
    const isAsked = (one) => wordsOf(one.value).join() === wordsOf(value).join();
    const choice = choices.find((one) => one.value === value) ?? choices.find(isAsked);
    field.value = choice?.value ?? "";
    const chip = choice?.closest("div > label");
    if (!chip) return;
    const reveal = () => {
      const [own, row] = [chip, chip.parentNode].map((one) => one.getBoundingClientRect());
      chip.parentNode.scrollLeft += own.left - row.left - (row.width - own.width) / 2;
    };
    reveal();
    document.fonts.ready.then(reveal);
  }

  async function apply() {
    try {
      if (!index && form.elements.text?.value) index = await withSearchIndex();
    } catch (error) {
      tally.textContent = error.message;
      return;
    }
    const chosen = names.map((name) => [name, form.elements[name].value]).filter((pair) => pair[1]);
    const { text = "", type, tag } = Object.fromEntries(chosen);
    const fitting = tiles.filter((tile) => (!type || tile.type === type) && (!tag || tile.tags.includes(tag)));
    const shown = new Set(wordsOf(text).length ? answering(text, fitting) : fitting);
    for (const tile of tiles) tile.element.toggleAttribute("hidden", !shown.has(tile));
    const figures = { count: sayNumber(shown.size), all: sayNumber(tiles.length) };
    tally.textContent = chosen.length
      ? say("Showing {count} of {all}", figures)
      : say("Showing all {all}", figures);
    clear.hidden = !chosen.length;
    const address = new URL(location);
    address.search = new URLSearchParams(chosen);
    try {
      history.replaceState(null, "", address);
    } catch {
      // Some browsers will not change the address of a file.
    }
  }

  const asked = new Map([...new URLSearchParams(location.search)].map(([key, value]) => [folded(key), value]));
  for (const name of names) choose(name, asked.get(name) ?? "");
  form.addEventListener("input", apply);
  form.addEventListener("reset", () => setTimeout(apply));
  form.addEventListener("submit", (event) => event.preventDefault());
  apply();
});
