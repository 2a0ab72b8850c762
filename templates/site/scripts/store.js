// All that is played on a page (counts, ticks, a hand), and the one Undo for it.
// Parts `watch` the values and draw them; they change them only through `change`.
const store = (() => {
  const MOST_UNDONE = 50;
  const watchers = [];
  let key = null; // with none, the page forgets
  let isKept = true;
  let state = { values: {}, history: [] };

  const isObject = (value) => Boolean(value) && typeof value === "object";

  /** Another tab, or a later visit before Back, may have played since this page last looked. */
  function read() {
    if (!key || !isKept) return;
    const kept = memory.get(key);
    const isSound =
      isObject(kept?.values) &&
      Array.isArray(kept.history) &&
      kept.history.every((step) => isObject(step?.before));
    state = isSound ? kept : { values: {}, history: [] };
  }

  function save(action) {
    if (key) isKept = memory.set(key, state);
    draw(action);
  }

  /** `action` has the label of what was just `done` or `undone` on this page. */
  const news = (action) => ({ canUndo: state.history.length > 0, isKept, ...action });

  function draw(action) {
    for (const watcher of watchers) watcher(state.values, news(action));
  }

  function put(changes) {
    for (const [name, value] of Object.entries(changes)) {
      if (value === null) delete state.values[name];
      else state.values[name] = value;
    }
  }

  /**
   * One action. `changed` is given the latest values, and returns new ones by name; null removes
   * one. With `joins`, a run of actions with one label, such as typing, is undone as one.
   */
  function change(label, changed, joins = false) {
    read();
    const now = (name) => state.values[name] ?? null;
    const differs = ([name, value]) => JSON.stringify(value) !== JSON.stringify(now(name));
    const changes = Object.entries(changed(state.values) ?? {}).filter(differs);
    if (!changes.length) return draw();
    const before = Object.fromEntries(changes.map(([name]) => [name, now(name)]));
    const last = state.history.at(-1);
    if (joins && last?.label === label) last.before = { ...before, ...last.before };
    else state.history = [...state.history, { label, before }].slice(-MOST_UNDONE);
    put(Object.fromEntries(changes));
    save({ done: label });
  }

  function undo() {
    read();
    const step = state.history.pop();
    put(step?.before ?? {});
    save({ undone: step?.label });
  }

  /** Drops for good, from Undo too, what `isStale` picks. Returns the names that had a value. */
  function forget(isStale) {
    read();
    const drop = (values) =>
      Object.keys(values).filter((name) => isStale(name, values[name]) && delete values[name]);
    const dropped = drop(state.values);
    const steps = state.history.filter((step) => drop(step.before).length);
    state.history = state.history.filter((step) => Object.keys(step.before).length);
    if (dropped.length || steps.length) save();
    return dropped;
  }

  /** `earlier` gives the values to start with, if nothing is kept under this key yet. */
  function open(name, earlier = () => ({})) {
    if (name !== key) state = { values: {}, history: [] };
    key = name;
    const values = memory.get(key) ? {} : earlier();
    if (Object.keys(values).length) {
      state = { values, history: [] };
      save();
    }
    refresh();
    return isKept;
  }

  function watch(watcher) {
    watchers.push(watcher);
    watcher(state.values, news());
  }

  function refresh() {
    read();
    draw();
  }

  addEventListener("storage", refresh);
  addEventListener("pageshow", refresh);

  return { open, watch, change, undo, forget, refresh };
})();
