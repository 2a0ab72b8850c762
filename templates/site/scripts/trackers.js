// The live sheet: counts that stay within their caps, and are kept between visits.
each("[data-reset]", (reset) => {
  const UNCAPPED = 999;
  const trackers = [...document.querySelectorAll("[data-track]")].map((element) => {
    const { track, now, cap } = element.dataset;
    return { element, key: track, written: Number(now), cap: Number(cap ?? UNCAPPED) };
  });
  // Ticks and what is typed in. Two with one name are told apart by their order.
  const uses = {};
  const entries = [...document.querySelectorAll("[data-keep]")].map((element) => {
    const property = element.type === "checkbox" ? "checked" : "value";
    const name = element.dataset.keep;
    const key = `${property} ${name} ${(uses[name] = (uses[name] ?? 0) + 1)}`;
    const written = property === "checked" ? element.defaultChecked : element.defaultValue;
    return { element, property, key, written };
  });
  const all = [...trackers, ...entries];
  let beforeReset = null;

  function show(tracker, count) {
    const { element, cap, property } = tracker;
    if (property) {
      tracker.count = element[property] = count;
      return;
    }
    tracker.count = Math.min(Math.max(count, 0), cap);
    element.querySelector("output b").textContent = tracker.count;
    element.querySelectorAll(".pips i").forEach((pip, at) => {
      pip.classList.toggle("on", at < tracker.count);
    });
    // Not `disabled`, which would drop the keyboard's focus at the limit.
    for (const button of element.querySelectorAll("[data-step]")) {
      button.classList.toggle("spent", tracker.count === (button.dataset.step < 0 ? 0 : cap));
    }
  }

  /** A kept count gives way when the game master has since written down a different one. */
  function restore() {
    const kept = memory.get(`sheet:${pageKey}`) ?? {};
    for (const tracker of all) {
      const { written, count } = kept[tracker.key] ?? {};
      const fits = tracker.property ? typeof count === typeof written : Number.isInteger(count);
      const holds = written === tracker.written && fits;
      show(tracker, holds ? count : tracker.written);
    }
  }

  function keep(undoable = null) {
    const counts = all.map(({ key, written, count }) => [key, { written, count }]);
    if (!memory.set(`sheet:${pageKey}`, Object.fromEntries(counts))) {
      document.querySelector("[data-keeping]").textContent =
        "This browser is not keeping your changes: write them down before you leave the page.";
    }
    beforeReset = undoable;
    reset.textContent = undoable ? "Undo" : "Reset";
  }

  for (const tracker of trackers) {
    tracker.element.addEventListener("click", ({ target }) => {
      if (target.dataset.step) {
        show(tracker, tracker.count + Number(target.dataset.step));
      } else if (target.matches(".pips i")) {
        const place = [...target.parentNode.children].indexOf(target) + 1;
        show(tracker, place === tracker.count ? place - 1 : place);
      } else {
        return;
      }
      keep();
    });
  }
  for (const entry of entries) {
    entry.element.addEventListener("input", () => {
      entry.count = entry.element[entry.property];
      keep();
    });
  }
  reset.addEventListener("click", () => {
    const counts = all.map((tracker) => tracker.count);
    const changed = all.some((tracker) => tracker.count !== tracker.written);
    all.forEach((tracker, at) => show(tracker, beforeReset?.[at] ?? tracker.written));
    keep(changed && !beforeReset ? counts : null);
  });
  addEventListener("storage", restore); // the same sheet in another tab
  restore();
});
