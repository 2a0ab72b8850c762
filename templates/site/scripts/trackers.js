// A live sheet's counts, ticks and lines. A count is kept as its `change` from what the page says,
// so that what was spent stays spent under a new rank.
const countKey = (name) => `count ${play.keyOf(name)}`;

/** `record` tells one set of counts that the game master wrote down from the next. */
function readTracks(recorded = play.sheet.recorded ?? {}) {
  const UNCAPPED = 999;
  const written = new Map(Object.entries(recorded).map(([name, now]) => [countKey(name), now]));
  return [...document.querySelectorAll("[data-track]")].map((element) => {
    const { track: name, now, cap, penalty, belowZero, spills } = element.dataset;
    const key = countKey(name);
    return {
      element,
      name,
      key,
      spills,
      label: element.getAttribute("aria-label"),
      now: written.get(key) ?? Number(now),
      record: written.has(key) ? JSON.stringify([...written].sort()) : "",
      least: belowZero ? -1 : 0,
      cap: Number(cap ?? UNCAPPED),
      penalty: Number(penalty ?? 0),
    };
  });
}

const counts = {
  tracks: [],
  values: {},
  find: (name) => counts.tracks.find(({ key }) => key === countKey(name)),
  within: (track, count) => Math.min(Math.max(count, track.least), track.cap),

  of(track, values = counts.values) {
    const change = values[track.key]?.change;
    return counts.within(track, track.now + (Number.isInteger(change) ? change : 0));
  },

  all: () => Object.fromEntries(counts.tracks.map((track) => [track.name, counts.of(track)])),

  /** Takes up the page's tracks. Returns the labels of those whose record has since changed. */
  read(recorded) {
    counts.tracks = readTracks(recorded);
    const trackOf = (key) => counts.tracks.find((track) => track.key === key);
    const isStale = (key, kept) => kept && trackOf(key) && kept.record !== trackOf(key).record;
    return store.forget(isStale).map((key) => trackOf(key).label);
  },

  /** The change to the store that makes it `count`. */
  set(track, count, values) {
    if (counts.within(track, count) === counts.of(track, values)) return {};
    const change = counts.within(track, count) - track.now;
    return { [track.key]: change ? { change, record: track.record } : null };
  },

  /** The worst of the marked tracks' penalties. */
  penalty: () => Math.min(0, ...counts.tracks.map((one) => (counts.of(one) > 0 ? one.penalty : 0))),

  /** Takes one from each named track that the sheet has. Returns a warning for any at none. */
  spend(roll, names) {
    const tracks = names.map(counts.find).filter(Boolean);
    let empty = [];
    store.change(say("Rolled {name}", { name: roll }), (values) => {
      empty = tracks.filter((track) => counts.of(track, values) <= 0);
      const less = (track) => counts.set(track, Math.max(counts.of(track, values) - 1, 0), values);
      return Object.assign({}, ...tracks.map(less));
    });
    return empty.map(({ label }) => make("strong", "warning", say("{name}: none to spend.", { name: label })));
  },
};

each("body:has([data-track], [data-builder])", (body) => {
  function show(track) {
    const { element, least } = track;
    const count = counts.of(track);
    const { atZero, belowZero } = element.dataset;
    const state = (count < 0 ? belowZero : count === 0 && atZero) || "";
    const output = element.querySelector("output");
    const figure = make("b", "", count < 0 ? state : count);
    const isCapped = count >= 0 && element.dataset.cap !== undefined;
    const shown = isCapped ? around(say("{count} of {most}", { most: track.cap }), { count: figure }) : [figure];
    if (state && count === 0) shown.push(" ", make("strong", "", state));
    if (track.shown !== count) output.replaceChildren(...shown);
    track.shown = count;
    element.querySelectorAll(".pips i").forEach((pip, at) => pip.classList.toggle("on", at < count));
    // Not `disabled`, which would drop the keyboard's focus at the limit.
    for (const button of element.querySelectorAll("[data-step]")) {
      const isSpent = button.dataset.step < 0 ? count === least : withRoom(track, counts.values) === undefined;
      button.classList.toggle("spent", isSpent);
    }
  }

  /** Where one more mark goes: on this track, or if it spills, on the next of its kind with room. */
  function withRoom(track, values) {
    const later = counts.tracks.slice(counts.tracks.indexOf(track));
    const chain = later.filter((one) => one === track || (one.spills && one.spills === track.spills));
    return chain.find((one) => counts.of(one, values) < one.cap);
  }

  function tap(track, target) {
    const step = Number(target.dataset.step);
    const marked = (step > 0 && withRoom(track, counts.values)) || track;
    const place = [...target.parentNode.children].indexOf(target) + 1;
    const wanted = (now) => (step ? now + step : place === now ? place - 1 : place);
    const count = counts.within(marked, wanted(counts.of(marked)));
    const state = count < 0 ? marked.element.dataset.belowZero : count;
    store.change(`${marked.label}: ${state}`, (values) =>
      counts.set(marked, wanted(counts.of(marked, values)), values),
    );
  }

  const replaced = counts.read();
  body.addEventListener("click", ({ target }) => {
    const track = counts.tracks.find(({ element }) => element.contains(target));
    if (track && target.matches("[data-step], .pips i")) tap(track, target);
  });

  store.watch((values) => {
    counts.values = values;
    counts.tracks.forEach(show);
    for (const element of document.querySelectorAll("[data-stat]")) {
      const { track, texts } = play.sheet.following?.[element.dataset.stat] ?? {};
      const shown = track && counts.find(track) && texts[counts.of(counts.find(track))];
      if (!shown) continue;
      (element.querySelector("b") ?? element).textContent = shown[0];
      element.querySelector("small[data-working]")?.replaceChildren(shown[1]);
    }
  });

  if (replaced.length) {
    const names = replaced.join(", ");
    undoNotice.show(say("The game master has recorded new counts: {names}.", { names }), true);
  }
  // The builder draws its own sheet, from another script.
  window.sheetpressPlay = { store, counts, undoNotice };
});

// Ticks and what is typed in. Two with one name are told apart by their order.
each("body:has([data-keep])", () => {
  const uses = new Map();
  const entries = [...document.querySelectorAll("[data-keep]")].map((element) => {
    const isTick = element.type === "checkbox";
    const property = isTick ? "checked" : "value";
    const name = `${property} ${play.keyOf(element.dataset.keep)}`;
    uses.set(name, (uses.get(name) ?? 0) + 1);
    const key = `${name} ${uses.get(name)}`;
    const written = isTick ? element.defaultChecked : element.defaultValue;
    const { version } = element.dataset;
    element.addEventListener("input", () => {
      const value = element[property];
      const called = element.dataset.label ?? element.getAttribute("aria-label") ?? element.dataset.keep;
      const label = say("Changed {name}", { name: called });
      store.change(label, () => ({ [key]: value === written ? null : { written, version, value } }), !isTick);
    });
    return { element, property, key, written, version };
  });
  const differs = (one, kept) => one.written !== kept.written || one.version !== kept.version;
  store.forget((key, kept) => kept && entries.some((one) => one.key === key && differs(one, kept)));
  store.watch((values) => {
    for (const { element, property, key, written } of entries) {
      const value = values[key]?.value ?? written;
      if (element[property] !== value) element[property] = value;
    }
  });
});
