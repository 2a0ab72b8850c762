// Ticks, and what is typed in. Two with one name are told apart by their order.
const entries = {
  all: [],
  keyOf: (element) => entries.all.find((one) => one.element === element).key,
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
    const basis = { label, written: isTick ? element.defaultChecked : element.defaultValue };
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

  // What the player wrote stays until a publication says the same, or has a rank as high.
  store.edit((state) => {
    for (const { element, key, basis } of entries.all) {
      const value = state.values[key]?.value;
      const isReached = element.dataset.raises && value && Number(value) <= Number(basis.written);
      const isSame = value !== undefined && String(value).trim() === String(basis.written);
      if (isSame || isReached) store.settle(state, { [key]: null });
      state.basis[key] = basis;
    }
  });

  store.watch(sheet, (values) => {
    for (const { element, property, key, written } of entries.all) {
      const value = values[key]?.value ?? written();
      if (element[property] !== value) element[property] = value;
    }
  });
});
