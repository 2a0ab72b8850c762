// A slot is a place in a draft that a control reads and writes: `get()`, `set(value)` and its `path`.
// One that `isOfAnEntry` is in an entry that the player writes, and not in the character.
import { written } from "./fields.js";

export const wholeSlot = (data, changed) => ({ path: [], get: () => data, set: changed });

/** The group is made when something is first put in it. */
export function fieldSlot(outer, name) {
  return {
    ...outer,
    path: [...outer.path, name],
    get: () => written(outer.get(), name),
    set(value) {
      const group = outer.get() ?? {};
      if (value === null) delete group[name];
      else group[name] = value;
      outer.set(group);
    },
  };
}

export function itemSlot(outer, place) {
  return {
    ...outer,
    get: () => outer.get()[place] ?? null,
    set: (value) => outer.set(outer.get().map((old, at) => (at === place ? value : old))),
  };
}

/** The value under one name, in a list of pairs. */
export function namedSlot(outer, name) {
  const pairs = () => outer.get() ?? [];
  return {
    ...outer,
    get: () => pairs().find(([key]) => key === name)?.[1] ?? null,
    set(value) {
      const all = new Map(pairs()).set(name, value);
      outer.set([...all].filter(([, one]) => one !== null));
    },
  };
}

export const slotAt = (whole, path) => path.reduce(fieldSlot, whole);
