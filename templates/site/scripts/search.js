// The search box.
each("form.search", (form) => {
  const MOST = 30;
  const input = form.querySelector("input");
  const popup = form.querySelector(".found");
  const list = form.querySelector("[role=listbox]");
  const status = form.querySelector("[role=status]");
  const folder = `${form.dataset.game}/`;
  let index = null;
  let active = 0;
  let goWhenReady = false;

  async function load() {
    try {
      const loaded = await withSearchIndex();
      if (index) return;
      index = loaded;
    } catch (error) {
      goWhenReady = false;
      status.textContent = error.message;
      return;
    }
    const go = goWhenReady;
    if (document.activeElement === input) search();
    if (go) list.children[active]?.click();
  }

  /** A stretch of `text` around its first match, with the matches marked. */
  function marked(text, typed, length) {
    const pieces = text.split(/([\p{L}\p{M}\p{N}'’]+)/u);
    const matches = (piece) => wordsOf(piece).some((word) => typed.some((meanings) => meanings.get(index.stemOf(word)) > 0.3));
    const start = pieces.length > length ? Math.max(0, pieces.findIndex(matches) - 8) : 0;
    const shown = pieces.slice(start, start + length);
    return [start ? "…" : "", ...shown.map((one) => (matches(one) ? make("mark", "", one) : one))];
  }

  function option(record, number, typed) {
    const link = make(
      "a",
      "",
      make("b", "", ...marked(record.title, typed, 200)),
      " ",
      make("small", "", record.where),
      " ",
      make("span", "", ...marked(record.text, typed, 50)),
    );
    Object.assign(link, { href: new URL(record.href, siteRoot), id: `search_result_${number}` });
    link.tabIndex = -1;
    link.setAttribute("role", "option");
    return link;
  }

  function tally(count, query) {
    if (!count) return say("Nothing found for “{query}”.", { query });
    if (count <= MOST) return sayCount("{count} result", "{count} results", count);
    return sayCount("The best {most} of {count} result", "The best {most} of {count} results", count, { most: MOST });
  }

  function search() {
    goWhenReady = false;
    if (!index) load();
    const query = input.value.trim();
    const found = index?.find(query, folder) ?? [];
    const typed = index && termsOf(query).map((word) => index.meanings(word));
    list.replaceChildren(...found.slice(0, MOST).map((one, at) => option(one, at, typed)));
    list.hidden = !found.length;
    status.textContent = index ? tally(found.length, query) : say("Loading…");
    show(Boolean(query));
    choose(0);
  }

  function show(open) {
    popup.hidden = !open;
    input.setAttribute("aria-expanded", open && !list.hidden);
    if (!open) input.removeAttribute("aria-activedescendant");
  }

  function choose(number) {
    const options = [...list.children];
    if (!options.length) return input.removeAttribute("aria-activedescendant");
    active = (number + options.length) % options.length;
    options.forEach((one, at) => one.setAttribute("aria-selected", at === active));
    input.setAttribute("aria-activedescendant", options[active].id);
    options[active].scrollIntoView({ block: "nearest" });
  }

  input.addEventListener("focus", search);
  input.addEventListener("input", search);
  input.addEventListener("blur", () => show(false));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      choose(active + step);
    } else if (event.key === "Escape" && !input.value) {
      input.blur();
    }
  });
  // Pressing a result must not take the focus, or the list would close before the click.
  popup.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", () => input.blur());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (index) return list.children[active]?.click();
    search();
    goWhenReady = true;
  });
  addEventListener("keydown", (event) => {
    const held = event.ctrlKey || event.metaKey;
    const typing = event.target.matches?.("input:not([type=radio], [type=checkbox]), textarea");
    if (held ? event.key === "k" : event.key === "/" && !typing) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });
});
