// Ticks, and what is typed in. Two with one name are told apart by their order.
const entries = {
  all: [],
  keyOf: (element) => entries.all.find((one) => one.element === element).key,

  /** Each line that the player has written on, rubbed out or sent before, with its text. */
  written() {
    const { values, sentLines } = store.state();
    const isTheirs = ({ key, basis: { line } }) => line && (values[key] || Object.hasOwn(sentLines, line));
    return entries.all.filter(isTheirs).map((one) => [one.basis.line, (values[one.key]?.value ?? one.written()).trim()]);
  },

  /** Notes what went to the game master, so that its publication undoes nothing that was done since. */
  noteSent() {
    const written = entries.written();
    store.edit(({ sentLines }) => {
      for (const [line, text] of written) sentLines[line] = [...(sentLines[line] ?? []).filter((one) => one !== text), text];
    });
  },

  /** A text follows its line, as when a new item pushes the empty slots down. */
  followLines(state) {
    const [gone, come] = [{}, {}];
    for (const [key, value] of Object.entries(state.values)) {
      const basis = state.basis[key];
      const place = entries.all.find((one) => one.basis.line === basis?.line)?.key ?? `value ${basis?.line}`;
      if (!basis?.line || place === key) continue;
      [gone[key], come[place]] = [null, { value, basis }];
    }
    store.settle(state, gone);
    for (const [key, { value, basis }] of Object.entries(come)) {
      store.settle(state, { [key]: value });
      state.basis[key] = basis;
    }
  },

  /** What the player wrote stays until a publication says the same, or has a rank as high. */
  rebase(state) {
    const before = new Map(Object.values(state.basis).map(({ line, written }) => [line, written]));
    entries.followLines(state);
    for (const { element, key, basis } of entries.all) {
      const [sent, last] = [state.sentLines[basis.line], before.get(basis.line)];
      if (sent && last !== undefined && last !== basis.written) {
        if (sent.includes(basis.written)) state.values[key] ??= { value: last };
        if (!sent.slice(0, -1).includes(basis.written)) delete state.sentLines[basis.line];
      }
      const value = state.values[key]?.value;
      const isReached = element.dataset.raises && value && Number(value) <= Number(basis.written);
      const isSame = value !== undefined && String(value).trim() === String(basis.written);
      if (isSame || isReached) store.settle(state, { [key]: null });
      state.basis[key] = basis;
    }
  },
};

each(".live-sheet", (sheet) => {
  const uses = new Map();
  entries.all = [...document.querySelectorAll("[data-keep]")].map((element) => {
    const isTick = element.type === "checkbox";
    const property = isTick ? "checked" : "value";
    const name = `${property} ${play.folded(element.dataset.keep)}`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
    const key = `${name} ${uses.get(name)}`;
    const label = element.dataset.label ?? element.getAttribute("aria-label");
    const basis = { label, line: element.dataset.line, written: isTick ? element.defaultChecked : element.defaultValue };
    const written = () => store.state().basis[key]?.written ?? basis.written;
    element.addEventListener("input", () => {
      const value = element[property];
      store.change(
        say("Changed {name}", { name: label }),
        () => ({ [key]: value === written() ? null : { value } }),
        !isTick,
      );
    });
    return { element, property, key, basis, written };
  });

  store.edit(entries.rebase);
  store.watch(sheet, (values) => {
    for (const { element, property, key, written } of entries.all) {
      const value = values[key]?.value ?? written();
      if (element[property] !== value) element[property] = value;
    }
  });
});

// A line grows with its text. Safari before 26.2 would show only one row of it.
each(".write-in:not(.ruled)", (line) => {
  if (CSS.supports("field-sizing", "content")) return;
  function fit() {
    line.style.height = "";
    const cutOff = line.value && line.scrollHeight - line.clientHeight;
    if (cutOff) line.style.height = `${line.offsetHeight + cutOff}px`;
  }
  store.watch(line, fit);
  // A frame later, since an observer may not resize what it observes.
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(line);
});
