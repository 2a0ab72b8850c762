// The character who is open: all that is played (counts, ticks, a hand), and the one Undo for it.
// Parts `watch` the values and draw them; a player changes them only through `change`.
const store = (() => {
  const MOST_UNDONE = 50;
  let watchers = [];
  let key = "";

  const state = () => shelf.read(key);

  /** `news` has the label of what was just `done` or `undone` on this page. */
  function draw(news = {}) {
    watchers = watchers.filter(({ element }) => element.isConnected);
    for (const { watcher } of watchers.slice()) watcher(state().values, news);
  }

  /** For as long as the `element` is in the page. */
  function watch(element, watcher) {
    watchers.push({ element, watcher });
    watcher(state().values, {});
  }

  /** Those of the changes that would make a difference. */
  const telling = (values, changes) =>
    Object.entries(changes).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(values[name] ?? null));

  function put(values, changes) {
    for (const [name, value] of changes) {
      if (value === null) delete values[name];
      else values[name] = value;
    }
  }

  /** By this, `import` tells an old link from a new one. */
  const notePlayed = (own) => (own.played = Math.max(Date.now(), (own.played ?? 0) + 1));

  /**
   * One action. `changed` is given the latest values, and returns new ones by name; null removes
   * one. With `joins`, a run of actions with one label, such as typing, is undone as one.
   */
  function change(label, changed, joins = false) {
    const changes = telling(state().values, changed(state().values));
    if (!changes.length) return draw();
    shelf.edit(key, (own) => {
      const { values, history } = own;
      const before = Object.fromEntries(changes.map(([name]) => [name, values[name] ?? null]));
      const last = history.at(-1);
      if (joins && last?.label === label) last.before = { ...before, ...last.before };
      else history.push({ label, before });
      history.splice(0, history.length - MOST_UNDONE);
      put(values, changes);
      notePlayed(own);
    });
    draw({ done: label });
  }

  const changesAnything = (step) => telling(state().values, step.before).length > 0;

  function undo() {
    const at = state().history.findLastIndex(changesAnything);
    if (at < 0) return;
    const { label, before } = state().history[at];
    shelf.edit(key, (own) => {
      own.history.length = at;
      put(own.values, Object.entries(before));
      notePlayed(own);
    });
    draw({ undone: label });
  }

  /** Sets values in a state for good. No step that touched one of them can be undone any more. */
  function settle(own, changes) {
    put(own.values, Object.entries(changes));
    own.history = own.history.filter(({ before }) => !Object.keys(changes).some((name) => name in before));
  }

  function open(name) {
    key = name;
    draw({ isOpened: true });
  }

  for (const event of ["storage", "pageshow"]) addEventListener(event, () => draw());

  return {
    key: () => key,
    edit: (work) => shelf.edit(key, work),
    canUndo: () => state().history.some(changesAnything),
    state,
    open,
    watch,
    draw,
    change,
    undo,
    settle,
  };
})();
