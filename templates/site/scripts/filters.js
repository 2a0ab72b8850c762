// Narrowing a list. The choice is kept in the address, so it can be shared and gone back to.
each("form.filters", (form) => {
  const names = ["text", "type", "tag"].filter((name) => form.elements[name]);
  const tally = form.querySelector("[role=status]");
  const clear = form.querySelector("[type=reset]");
  const tiles = [...document.querySelectorAll(".tile")].map((element) => {
    return { element, type: element.dataset.type, tags: element.dataset.tags.split("\n") };
  });

  function apply() {
    const chosen = names.map((name) => [name, form.elements[name].value]).filter((pair) => pair[1]);
    const { text = "", type, tag } = Object.fromEntries(chosen);
    const typed = wordsOf(text);
    let shown = 0;
    for (const tile of tiles) {
      const says = (word) => (tile.text ??= folded(tile.element.textContent)).includes(word);
      const fits =
        (!type || tile.type === type) && (!tag || tile.tags.includes(tag)) && typed.every(says);
      if (tile.element.hidden === fits) tile.element.hidden = !fits;
      shown += fits;
    }
    const all = tiles.length.toLocaleString("en");
    tally.textContent = `Showing ${chosen.length ? `${shown.toLocaleString("en")} of` : "all"} ${all}`;
    clear.hidden = !chosen.length;
    const address = new URL(location);
    address.search = new URLSearchParams(chosen);
    try {
      history.replaceState(null, "", address);
    } catch {
      // Some browsers will not change the address of a file.
    }
  }

  const asked = new URLSearchParams(location.search);
  for (const name of names) form.elements[name].value = asked.get(name) ?? "";
  form.addEventListener("input", apply);
  form.addEventListener("reset", () => setTimeout(apply));
  form.addEventListener("submit", (event) => event.preventDefault());
  apply();
});
