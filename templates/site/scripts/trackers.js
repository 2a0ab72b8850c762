// The live sheet: counts that stay within their caps, and are kept between visits.
each("[data-reset]", (reset) => {
  const UNCAPPED = 999;
  const trackers = [...document.querySelectorAll("[data-track]")].map((element) => {
    const { track, now, cap } = element.dataset;
    return { element, key: track, written: Number(now), cap: Number(cap ?? UNCAPPED) };
  });
  let beforeReset = null;

  function show(tracker, count) {
    const { element, cap } = tracker;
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
    for (const tracker of trackers) {
      const { written, count } = kept[tracker.key] ?? {};
      const holds = written === tracker.written && Number.isInteger(count);
      show(tracker, holds ? count : tracker.written);
    }
  }

  function keep(undoable = null) {
    const counts = trackers.map(({ key, written, count }) => [key, { written, count }]);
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
  reset.addEventListener("click", () => {
    const counts = trackers.map((tracker) => tracker.count);
    const changed = trackers.some((tracker) => tracker.count !== tracker.written);
    trackers.forEach((tracker, at) => show(tracker, beforeReset?.[at] ?? tracker.written));
    keep(changed && !beforeReset ? counts : null);
  });
  addEventListener("storage", restore); // the same sheet in another tab
  restore();
});
