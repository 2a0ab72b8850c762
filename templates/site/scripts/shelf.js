// What this browser keeps of each character. A `state` has the `values` that were played, their
// `history`, the `basis` that they are measured from and, for one made in the builder, its `draft`.
const shelf = (() => {
  const FORMAT = 3;
  const unkept = new Map(); // what the browser refused, for as long as the page lasts
  const parsed = new Map();
  let hasAsked = false;

  const isGroup = (value) => Boolean(value) && typeof value === "object" && !Array.isArray(value);
  const isNewer = (key) => memory.get(key)?.format > FORMAT;

  /** The format before this had no mark, and only values and a history. */
  function sound(kept) {
    const state = isGroup(kept) && !(kept.format > FORMAT) ? kept : {};
    const [values, basis, sentLines] = [state.values, state.basis, state.sentLines].map((one) => (isGroup(one) ? one : {}));
    const history = [state.history].flat().filter((step) => isGroup(step?.before));
    const sent = [state.sent].flat().filter(isGroup);
    const draft = [state.draft?.character, state.draft?.own].every(isGroup) ? state.draft : undefined;
    return { ...state, format: FORMAT, values, basis, history, sent, sentLines, draft };
  }

  /** Always the latest, since another tab may have written. */
  function read(key) {
    if (unkept.has(key)) return unkept.get(key);
    const text = memory.text(key);
    if (parsed.get(key)?.text !== text) parsed.set(key, { text, state: sound(memory.get(key)) });
    return parsed.get(key).state;
  }

  const workIn = ({ values, draft }) => JSON.stringify([values, draft?.character, draft?.own]);
  const hasWork = ({ values, draft }) => Object.keys(values).length > 0 || Boolean(draft && !draft.began);

  /** `work` changes the state in place. With no key, the page forgets. Says whether it is kept. */
  function edit(key, work) {
    const state = structuredClone(read(key));
    work(state);
    if (workIn(state) !== workIn(read(key))) state.changed = Math.max(Date.now(), (state.changed ?? 0) + 1);
    if (JSON.stringify(state) === JSON.stringify(read(key))) return !unkept.has(key);
    if (key && !isNewer(key) && memory.set(key, state)) unkept.delete(key);
    else unkept.set(key, state);
    if (key && !hasAsked && hasWork(state)) {
      hasAsked = true;
      navigator.storage?.persist?.().catch(() => {});
    }
    return !unkept.has(key);
  }

  function remove(key) {
    unkept.delete(key);
    memory.remove(key);
  }

  const keys = (start) => [...new Set([...memory.keys(), ...unkept.keys()])].filter((key) => key.startsWith(start));

  /** Why what is done under this key will be lost, if it will. */
  function warning(key) {
    if (isNewer(key)) return say("A newer version of this site saved this, so it is left as it is. Reload the page.");
    return key && unkept.has(key) ? say("This browser is not keeping your changes. Save a copy before you leave.") : "";
  }

  return { read, edit, remove, keys, sound, workIn, hasWork, isNewer, warning };
})();
