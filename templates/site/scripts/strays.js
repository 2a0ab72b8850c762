// What was played on a track or a line that the sheet no longer has. It is shown until it is discarded.
each(".live-sheet", (sheet) => {
  const panel = document.querySelector("[data-strays]");
  const placed = [...counts.all(), ...entries.all].map(({ key }) => key);
  store.edit((state) => {
    const { values, basis } = state;
    // Like items are known by their order. If one goes, nothing says whose marks the others' were.
    const stem = (key) => key.replace(/ \d+( \S+)$/, "$1");
    const lost = Object.keys(basis).filter((key) => stem(key) !== key && !placed.includes(key) && !basis[key].isGone);
    const isInDoubt = ({ key, element }) => "written" in element.dataset && values[key] && lost.map(stem).includes(stem(key));
    // A sheet may show one track in two places.
    for (const key of new Set(counts.all().filter(isInDoubt).map((one) => one.key))) {
      const stray = `${key} of ${Date.now()}`;
      basis[stray] = { ...basis[key] };
      store.settle(state, { [stray]: values[key], [key]: null });
    }
    for (const key of lost) basis[key].isGone = true;
    const gone = Object.keys(values).filter((key) => /^(count|value|checked) /.test(key) && !placed.includes(key));
    for (const key of gone) basis[key] = { label: key.replace(/^\w+ | 1$/g, ""), ...basis[key], isGone: true };
  });

  function row([key, kept]) {
    const { label, now } = store.state().basis[key];
    const value = kept.value ?? (now ?? 0) + kept.change;
    const text = typeof value === "boolean" ? (value ? say("yes") : say("no")) : value;
    const discard = make("button", "small", say("Discard"));
    discard.dataset.once = "";
    discard.addEventListener("click", () =>
      store.change(say("Discarded {name}", { name: label }), () => ({ [key]: null })),
    );
    return make("li", "", make("p", "typed", make("b", "", `${label}\n`), text), discard);
  }

  store.watch(sheet, (values) => {
    const strays = Object.entries(values).filter(([key, kept]) => kept && kept.value !== "" && store.state().basis[key]?.isGone);
    panel.hidden = !strays.length;
    panel.querySelector("ul").replaceChildren(...strays.map(row));
  });
});
