// Shows a sheet's counts, and answers taps on them.
each(".live-sheet", (sheet) => {
  const MOST_PIPS = 60;
  const switchOf = ({ element }) => element.querySelector("input");
  const hasNegatives = ({ element }) => "least" in element.dataset;

  function figureOf(track, count) {
    if (switchOf(track)) return count ? say("yes") : say("no");
    return count < 0 && !hasNegatives(track) ? track.element.dataset.belowZero : String(count).replace("-", "−");
  }

  function show(track) {
    const { element, least } = track;
    const [count, { cap }] = [counts.of(track), counts.basisOf(track)];
    const { atZero, belowZero } = element.dataset;
    if (switchOf(track)) return void (switchOf(track).checked = count > 0);
    const figure = make("b", "", figureOf(track, count));
    const isCapped = (count >= 0 || hasNegatives(track)) && cap !== null;
    const shown = make(
      "output",
      "",
      ...(isCapped ? around(say("{count} of {most}", { most: cap }), { count: figure }) : [figure]),
    );
    const remark = count === 0 ? atZero : count < 0 && hasNegatives(track) && belowZero;
    if (remark) shown.append(" ", make("strong", "", remark));
    // A screen reader would say it again.
    const output = element.querySelector("output");
    if (output.innerHTML !== shown.innerHTML) output.replaceChildren(...shown.childNodes);
    const pips = element.querySelector(".pips:not(:has(svg))");
    if (pips && pips.children.length !== Math.min(cap, MOST_PIPS)) {
      pips.replaceChildren(...Array.from({ length: Math.min(cap, MOST_PIPS) }, () => make("i")));
    }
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

  /** The track that takes this one's losses, while it has something left. */
  function bufferOf({ element: { dataset } }) {
    const buffer = dataset.buffer && counts.find(dataset.buffer);
    return buffer && counts.of(buffer) > 0 && buffer;
  }

  function lose(track, buffer, loss) {
    const taken = Math.min(loss, counts.of(buffer));
    const moves = [[buffer, taken], [track, loss - taken]].filter(([, less]) => less);
    const after = moves.map(([one, less]) => [one, counts.within(one, counts.of(one) - less)]);
    const told = after.map(([one, count]) => `${one.basis.label}: ${leftToRight(`${counts.of(one)} → ${count}`)}`);
    store.change(told.join(", "), () => Object.assign({}, ...after.map(([one, count]) => counts.set(one, count))));
  }

  function tap(track, target) {
    const step = target === switchOf(track) ? (target.checked ? 1 : -1) : Number(target.dataset.step);
    const buffer = step < 0 && bufferOf(track);
    if (buffer) return lose(track, buffer, -step);
    const marked = (step > 0 && withRoom(track)) || track;
    const [place, now] = [[...target.parentNode.children].indexOf(target) + 1, counts.of(marked)];
    const count = counts.within(marked, step ? now + step : place === now ? place - 1 : place);
    const figures = [now, count].map((one) => figureOf(marked, one));
    store.change(`${marked.basis.label}: ${leftToRight(figures.join(" → "))}`, () => counts.set(marked, count));
  }

  const names = counts.read(sheet);
  if (names && play.sheet.id) play.tell(say("The game master has recorded new counts: {names}.", { names }));
  sheet.addEventListener("click", ({ target }) => {
    const track = counts.all().find(({ element }) => element.contains(target));
    if (track && target.matches("[data-step], .pips i, input")) tap(track, target);
    if (target.dataset.rest) counts.rest(target.dataset.rest, target.textContent);
  });
  sheet.addEventListener("resized", () => counts.all().forEach(show));
  store.watch(sheet, () => counts.all().forEach(show));
});
