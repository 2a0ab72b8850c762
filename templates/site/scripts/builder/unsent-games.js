// The ledger lines that a published character's player has written, and the site does not yet have.
// The store's `entry` is about the one in the form's boxes, and its `games` are those before it.
import { counts, entries, store } from "./live.js";

const BETWEEN_GAMES = 8 * 60 * 60 * 1000;
const PARTS = ["date", "earned", "used", "note"];
const isSame = (one, other) => PARTS.every((part) => (one[part] || "") === (other[part] || ""));
const withoutBlanks = (line) => Object.fromEntries(Object.entries(line).filter(([, value]) => value));

function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export class UnsentGames {
  /** `published` are the site's lines. If a `track` holds what is `left` of them, its taps count too. */
  constructor(form, published, track, left) {
    Object.assign(this, { form, published, track, left });
    store.edit((state) => this.#dropPublished(state));
    this.#moveOn();
    // A tab may stay open from one game to the next.
    for (const event of ["visibilitychange", "pointerdown", "keydown", "focusin"]) {
      document.addEventListener(event, () => this.#moveOn(), { capture: true });
    }
  }

  /** Once, long after a game was sent, the boxes are for the next. */
  #moveOn() {
    if (!(Date.now() - this.entry.sentAt > BETWEEN_GAMES)) return;
    store.edit(({ values }) => delete values.entry.sentAt);
    this.startAnother();
  }

  get entry() {
    return store.state().values.entry ?? {};
  }

  get earlier() {
    return store.state().values.games ?? [];
  }

  /** The changes to the store that put this in the boxes. */
  #inBoxes(line) {
    const change = (part) => [
      entries.keyOf(this.form.elements[part]),
      line[part] ? { value: String(line[part]) } : null,
    ];
    return Object.fromEntries(PARTS.map(change));
  }

  #typed() {
    const text = (part) => store.state().values[entries.keyOf(this.form.elements[part])]?.value ?? "";
    const note = text("note").trim().replace(/\s+/g, " ");
    return withoutBlanks({ date: text("date"), earned: Number(text("earned")), used: Number(text("used")), note });
  }

  /** A line that has changed since it was sent stays, to be sent again. */
  #dropPublished(state) {
    const [{ id, sent, day }, typed] = [this.entry, this.#typed()];
    const isTaken = (line, last) =>
      this.published.some((one) => one.id === line.id && (isSame(one, line) || (last && isSame(last, line))));
    const games = this.earlier.filter(({ line, sent: last }) => !isTaken(line, last));
    if (games.length < this.earlier.length) store.settle(state, { games: games.length ? games : null });
    const isIdle = !id && !Object.keys(typed).length;
    const isAllTaken = isIdle ? this.earlier.length && !games.length : isTaken({ id, date: day, ...typed }, sent);
    if (isAllTaken) store.settle(state, { ...this.#inBoxes({}), entry: null });
  }

  /** Where the track stands, which the next taps are measured from. */
  #mark() {
    return this.track && { count: counts.of(this.track), from: counts.basisOf(this.track).now };
  }

  /** What was typed, made up by what was tapped on the track. */
  #amounts({ earned, used }) {
    if (!this.track) return {};
    const [{ mark, sent }, { count, from }] = [this.entry, this.#mark()];
    // A publication since then has taken in whatever came before it.
    const last = mark ?? { count: this.left, from: this.track.basis.now };
    const tapped = count - (last.from === from ? last.count : from);
    if (sent) return { earned: (earned ?? 0) + Math.max(tapped, 0), used: (used ?? 0) + Math.max(-tapped, 0) };
    return earned ? {} : { earned: Math.max(tapped + (used ?? 0), 0), used: used ?? Math.max(-tapped, 0) };
  }

  /** The line in the boxes, or null if there is nothing to record. A raise is `paying` for something. */
  current(isPaying = false) {
    const { date, ...typed } = this.#typed();
    const parts = withoutBlanks({ ...typed, ...this.#amounts(typed) });
    const isKept = this.published.length || this.earlier.length || Object.keys(typed).length;
    if (!this.entry.sent && !(isPaying && this.track) && !(isKept && Object.keys(parts).length)) return null;
    // With an id, a line that is sent again replaces itself.
    store.edit(
      ({ values }) =>
        (values.entry = {
          id: Math.random().toString(36).slice(2, 8).replace(/^\d/, "g"),
          day: today(),
          ...values.entry,
        }),
    );
    return { date: date ?? this.entry.day, ...parts, id: this.entry.id };
  }

  lines(isPaying) {
    return [...this.earlier.map(({ line }) => line), this.current(isPaying) ?? []].flat();
  }

  /** The track goes to what is `left` at once, since the next game may come before the publication. */
  noteSent(lines, left) {
    if (lines.length && left !== undefined) store.edit((state) => store.settle(state, counts.set(this.track, left)));
    const sent = lines.find(({ id }) => id === this.entry.id);
    store.edit((state) => {
      for (const game of state.values.games ?? []) game.sent = game.line;
      if (lines.length) state.values.entry = { ...state.values.entry, mark: this.#mark() };
      if (!sent) return;
      const boxes = Object.entries(this.#inBoxes(sent)).filter(([, value]) => value);
      Object.assign(state.values, Object.fromEntries(boxes));
      Object.assign(state.values.entry, { sent, sentAt: Date.now() });
    });
  }

  startAnother() {
    const line = this.current();
    if (!line) return;
    const changes = { games: [...this.earlier, { line, sent: this.entry.sent }], entry: { mark: this.#mark() } };
    store.change(say("Started another game"), () => ({ ...this.#inBoxes({}), ...changes }));
  }
}
