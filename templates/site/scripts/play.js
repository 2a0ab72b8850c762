// A page to play on: whose values it keeps, and Reset.
const play = {
  /** What the page says of its character; see render/site/live.py. */
  sheet: {},

  /** A name is kept as names are compared, so that respelling it loses nothing. */
  keyOf: (name) =>
    name.normalize("NFC").toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " "),

};

each("body:has([data-play], [data-reset])", () => {
  const bar = document.querySelector("[data-play]");
  play.sheet = JSON.parse(bar?.dataset.play ?? "{}");
  const { id, namesakes = {} } = play.sheet;
  const keyOf = (sheet) => `play:${sheet ? siteRoot.pathname + sheet : pageKey}`;

  // A newcomer with a like name can take over an address. A bookmark or a reload still means the
  // character who was there; a link within the site means the newcomer.
  const lastHere = memory.get(`last:${pageKey}`);
  const isLinked = location.hash === "#top" || document.referrer.startsWith(siteRoot.href);
  const meant = history.state?.sheet ?? (isLinked ? id : lastHere);
  if (Object.hasOwn(namesakes, meant)) {
    location.replace(new URL(namesakes[meant], siteRoot));
  } else if (id) {
    history.replaceState({ sheet: id }, "");
    if (!Object.hasOwn(namesakes, lastHere)) memory.set(`last:${pageKey}`, id);
  }

  const wasRenamed = lastHere && lastHere !== id && !Object.hasOwn(namesakes, lastHere);
  const earlier = () => (wasRenamed && memory.get(keyOf(lastHere))?.values) || firstFormat.values();
  if (store.open(keyOf(id), earlier)) firstFormat.remove();

  store.watch((_, { isKept }) => {
    const keeping = document.querySelector("[data-keeping]");
    if (!keeping || isKept) return;
    keeping.textContent = say(
      "This browser is not keeping your changes: write them down before you leave the page.",
    );
  });
  document.querySelector("[data-reset]")?.addEventListener("click", () => {
    const nothing = (values) => Object.fromEntries(Object.keys(values).map((name) => [name, null]));
    store.change(sayAs("what was just done", "Reset the sheet"), nothing);
  });
});

/** What Sheetpress 1.0.0 kept, by address: each count beside what was `written`, and a hand. */
const firstFormat = {
  values() {
    const hand = memory.get(`hand:${pageKey}`);
    const values = hand ? { hand: { hand: hand.hand, deck: hand.deck } } : {};
    const tracks = readTracks();
    for (const [name, kept] of Object.entries(memory.get(`sheet:${pageKey}`) ?? {})) {
      const track = tracks.find(({ key }) => key === countKey(name));
      const change = kept?.count - kept?.written;
      const isReplaced = track?.record && track.now !== kept?.written;
      if (Number.isInteger(change) && change && !isReplaced) {
        values[countKey(name)] = { change, record: track?.record ?? "" };
      }
    }
    return values;
  },
  remove: () => ["sheet", "hand"].forEach((part) => memory.remove(`${part}:${pageKey}`)),
};
