// A sheet's counts. Each is kept as its `change` from a basis, which is what the latest publication
// said, so that what was spent stays spent under a new rank, and a tab from before it stays right.
const countKey = (name) => `count ${play.folded(name)}`;

/** A basis's `record` tells one set of counts that the game master wrote down from the next. */
function readTracks(sheet) {
  const recorded = Object.entries(JSON.parse(sheet?.dataset.recorded ?? "{}"));
  const written = new Map(recorded.map(([name, now]) => [countKey(name), now]));
  return [...(sheet?.querySelectorAll("[data-track]") ?? [])].map((element) => {
    const { track: name, start, cap, penalty, belowZero, spills, least, refills, written: own } = element.dataset;
    const key = countKey(name);
    const basis = {
      label: element.getAttribute("aria-label"),
      start: Number(start),
      now: written.get(key) ?? Number(own ?? start),
      cap: cap === undefined ? null : Number(cap),
      // A value of the character's own is its own record, so a new torch replaces no other count.
      record: own ?? (written.has(key) ? JSON.stringify([...written].sort()) : ""),
    };
    const rules = { spills, least: Number(least ?? (belowZero ? -1 : 0)), penalty: Number(penalty ?? 0) };
    return { element, name, key, basis, refills: new Map(JSON.parse(refills ?? "[]")), ...rules };
  });
}

const counts = (() => {
  const [UNCAPPED, MOST_SENT] = [1_000_000, 10];
  let tracks = [];

  /** A track has a `size` of its own while play changes that, as a condition may. */
  function basisOf({ key, basis: published, size }) {
    const basis = store.state().basis[key] ?? published;
    return size ? { ...basis, ...size, now: basis.now + growth(size, basis.start) } : basis;
  }
  const capOf = (track) => basisOf(track).cap ?? UNCAPPED;
  const within = (track, count) => Math.min(Math.max(count, track.least), capOf(track));
  const changeIn = (values, key) => (Number.isInteger(values[key]?.change) ? values[key].change : 0);
  const of = (track) => within(track, basisOf(track).now + changeIn(store.state().values, track.key));
  const find = (name) => tracks.find(({ key }) => key === countKey(name));
  const kept = (change) => (change ? { change } : null);

  /** The change to the store that makes it `count`. */
  function set(track, count) {
    const wanted = within(track, count);
    return wanted === of(track) ? {} : { [track.key]: kept(wanted - basisOf(track).now) };
  }

  /** What starts full, as Health and uses do, grows with its cap. pipeline/updating.py agrees. */
  const growth = ({ start, cap }, from) => (start === cap && Number.isInteger(from) ? start - from : 0);

  /** Notes what went to the game master, so that what is played until they publish it is not lost. */
  function noteSent(sent) {
    store.edit((state) => {
      const one = (track) => [sent[track.name], basisOf(track).start, changeIn(state.values, track.key)];
      state.sent = [...state.sent, Object.fromEntries(tracks.map((track) => [track.key, one(track)]))].slice(
        -MOST_SENT,
      );
    });
  }

  /** Moves a state on to this page's tracks. Returns words for the counts that a record replaced, which Undo puts back. */
  function rebase(state) {
    const recordOf = ({ key, basis }) => state.basis[key]?.record ?? state.values[key]?.record ?? basis.record;
    const renewed = tracks.filter((track) => recordOf(track) !== track.basis.record);
    const agrees =
      (sent) =>
      ({ key, basis }) =>
        sent[key]?.[0] + growth(basis, sent[key]?.[1]) === basis.now;
    // Recorded counts come back together, and the character's own values each by itself.
    const isOwn = ({ element }) => "written" in element.dataset;
    const fellows = (track) => (isOwn(track) ? [track] : renewed.filter((one) => !isOwn(one)));
    const sentAs = (track) => state.sent.findLast((sent) => fellows(track).every(agrees(sent)))?.[track.key][2];
    const taken = new Map(renewed.map((track) => [track.key, sentAs(track)]));
    const replaced = renewed.filter(({ key }) => taken.get(key) === undefined && changeIn(state.values, key));
    // Sheetpress 1 kept no basis, but only the record beside each change.
    const recorded = (key) => new Map(JSON.parse(state.values[key].record || "[]")).get(key);
    const was = ({ key, basis }) => (state.basis[key]?.now ?? recorded(key) ?? basis.start) + changeIn(state.values, key);
    const lost = replaced.filter((one) => was(one) !== one.basis.now);
    const before = Object.fromEntries(lost.map((one) => [one.key, kept(was(one) - one.basis.now)]));
    const told = (one) => `${one.basis.label}${lost.includes(one) ? ` ${leftToRight(`${was(one)} → ${one.basis.now}`)}` : ""}`;
    const label = [...new Set(replaced.map(told))].join(", ");
    // A sheet may show one track in two places.
    for (const track of new Map(tracks.map((one) => [one.key, one])).values()) {
      const { key } = track;
      const [old, basis] = [state.basis[key], { ...track.basis }];
      if (renewed.includes(track)) {
        const counted = taken.get(key) ?? changeIn(state.values, key);
        store.settle(state, { [key]: kept(changeIn(state.values, key) - counted) });
        for (const sent of state.sent.filter((one) => Array.isArray(one[key]))) sent[key][2] -= counted;
      } else if (Number.isInteger(old?.now)) {
        if (basis.record) basis.now = old.now + growth(basis, old.start);
        // The figures in its history are no longer true.
        if (basis.now !== old.now) store.settle(state, { [key]: kept(changeIn(state.values, key)) });
      }
      state.basis[key] = basis;
    }
    if (lost.length) state.history.push({ label, before });
    return label;
  }

  /** Takes up a sheet's tracks. */
  function read(sheet) {
    tracks = readTracks(sheet);
    let replaced = "";
    store.edit((state) => (replaced = rebase(state)));
    return replaced;
  }

  /** What was spent stays spent under a new name. */
  function rename(old, name) {
    const [from, to] = [old, name].map(countKey);
    store.edit((state) => {
      store.settle(state, { [from]: null, [to]: state.values[from] ?? null });
      const basis = state.basis[from];
      for (const key of [from, to]) delete state.basis[key];
      if (basis) state.basis[to] = basis;
    });
  }

  /** The worst of the marked tracks' penalties. */
  const penalty = () => Math.min(0, ...tracks.map((one) => (of(one) > 0 ? one.penalty : 0)));

  /** Takes one from each named track that the sheet has. Returns a warning for any at none. */
  function spend(roll, names) {
    const named = names.map(find).filter(Boolean);
    const empty = named.filter((track) => of(track) <= 0);
    const less = named.filter((track) => of(track) > 0).map((track) => set(track, of(track) - 1));
    store.change(say("Rolled {name}", { name: roll }), () => Object.assign({}, ...less));
    return empty.map(({ basis }) => make("strong", "warning", say("{name}: none to spend.", { name: basis.label })));
  }

  /** Moves all that a rest refills toward its start, as one action. */
  function rest(name, label) {
    const rolls = new Map();
    const rolled = (dice) => rolls.get(dice) ?? rolls.set(dice, Math.max(throwDice(JSON.parse(dice)).total, 0)).get(dice);
    const refilled = (track) => {
      const [now, amount] = [of(track), track.refills.get(name) ?? 0];
      const most = typeof amount === "string" ? rolled(amount) : amount;
      return set(track, now + Math.min(Math.max(basisOf(track).start - now, -most), most));
    };
    const changes = Object.assign({}, ...tracks.map(refilled));
    store.change(rolls.size ? `${label}: ${[...rolls.values()].join(", ")}` : label, () => changes);
  }

  return { all: () => tracks, rest, read, rebase, find, of, set, within, basisOf, capOf, noteSent, rename, penalty, spend };
})();
