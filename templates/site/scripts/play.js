// A page to play on: whose values it keeps, its notices, and Reset.
const play = {
  /** What the page says of its character; see render/site/live.py. The builder's has only a `system`. */
  sheet: {},

  /** A name is kept as names are compared, so that respelling it loses nothing. */
  folded: (name) =>
    name.normalize("NFC").toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " "),

  keyOf: (id) => (play.sheet.id ? `play:${siteRoot.pathname}${id}` : `play:${pageKey}#${id}`),

  tell: (...said) => document.querySelector("[data-notice]")?.replaceChildren(...said),
};

each("[data-play]", (bar) => {
  play.sheet = JSON.parse(bar.dataset.play);
  const { id, system, namesakes } = play.sheet;
  if (!system) store.open(`play:${pageKey}`);
  if (!id) return;

  // A newcomer with a like name can take over an address. A bookmark or a reload still means the
  // character who was there; a link within the site means the newcomer.
  const lastHere = memory.get(`last:${pageKey}`);
  const isLinked = /^#(top$|character=)/.test(location.hash) || document.referrer.startsWith(siteRoot.href);
  const meant = history.state?.sheet ?? (isLinked ? id : lastHere);
  if (Object.hasOwn(namesakes, meant)) {
    location.replace(new URL(namesakes[meant], siteRoot));
  } else {
    history.replaceState({ sheet: id }, "");
    if (!Object.hasOwn(namesakes, lastHere)) memory.set(`last:${pageKey}`, id);
  }
  store.open(play.keyOf(id));
  if (!memory.get(store.key()) && store.edit((state) => (state.values = firstFormat.values()))) firstFormat.remove();
});

each("[data-reset]", (button) => {
  const nothing = (values) => Object.fromEntries(Object.keys(values).map((name) => [name, null]));
  button.addEventListener("click", () => store.change(sayAs("what was just done", "Reset the sheet"), nothing));
});

/** What Sheetpress 1.0.0 kept, by address: each count beside what was `written`, and a hand. */
const firstFormat = {
  values() {
    const hand = memory.get(`hand:${pageKey}`);
    const values = hand ? { hand: { hand: hand.hand, deck: hand.deck } } : {};
    const tracks = readTracks(document.querySelector(".live-sheet"));
    for (const [name, kept] of Object.entries(memory.get(`sheet:${pageKey}`) ?? {})) {
      const track = tracks.find(({ key }) => key === countKey(name));
      const change = kept?.count - kept?.written;
      const isReplaced = track?.basis.record && track.basis.now !== kept?.written;
      if (Number.isInteger(change) && change && !isReplaced) values[countKey(name)] = { change };
    }
    return values;
  },
  remove: () => ["sheet", "hand"].forEach((part) => memory.remove(`${part}:${pageKey}`)),
};
