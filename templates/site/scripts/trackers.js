// Shows a sheet's counts, and answers taps on them.
each(".live-sheet", (sheet) => {
  function show(track) {
    const { element, least } = track;
    const [count, { cap }] = [counts.of(track), counts.basisOf(track)];
    const { atZero, belowZero } = element.dataset;
    const figure = make("b", "", count < 0 ? belowZero : count);
    const isCapped = count >= 0 && cap !== null;
    const shown = make(
      "output",
      "",
      ...(isCapped ? around(say("{count} of {most}", { most: cap }), { count: figure }) : [figure]),
    );
    if (atZero && count === 0) shown.append(" ", make("strong", "", atZero));
    // A screen reader would say it again.
    const output = element.querySelector("output");
    if (output.innerHTML !== shown.innerHTML) output.replaceChildren(...shown.childNodes);
    element.querySelectorAll(".pips i").forEach((pip, at) => pip.classList.toggle("on", at < count));
    // Not `disabled`, which would drop the keyboard's focus at the limit.
    for (const button of element.querySelectorAll("[data-step]")) {
      button.classList.toggle("spent", button.dataset.step < 0 ? count === least : !withRoom(track));
    }
  }

  /** Where one more mark goes: on this track, or if it spills, on the next of its kind with room. */
  function withRoom(track) {
    const later = counts.all().slice(counts.all().indexOf(track));
    const chain = later.filter((one) => one === track || (one.spills && one.spills === track.spills));
    return chain.find((one) => counts.of(one) < counts.capOf(one));
  }

  function tap(track, target) {
    const step = Number(target.dataset.step);
    const marked = (step > 0 && withRoom(track)) || track;
    const [place, now] = [[...target.parentNode.children].indexOf(target) + 1, counts.of(marked)];
    const count = counts.within(marked, step ? now + step : place === now ? place - 1 : place);
    const figures = [now, count].map((one) => (one < 0 ? marked.element.dataset.belowZero : one));
    store.change(`${marked.basis.label}: ${leftToRight(figures.join(" → "))}`, () => counts.set(marked, count));
  }

  const names = counts.read(sheet).join(", ");
  if (names && play.sheet.id) play.tell(say("The game master has recorded new counts: {names}.", { names }));
  sheet.addEventListener("click", ({ target }) => {
    const track = counts.all().find(({ element }) => element.contains(target));
    if (track && target.matches("[data-step], .pips i")) tap(track, target);
  });
  store.watch(sheet, () => counts.all().forEach(show));
});
