// A player's characters, kept in the browser. Each is read afresh, since another tab may have written.
import { isGroup } from "./shape.js";

// Some hosts serve a page both with and without its suffix.
const KEY = `builder:${location.pathname.replace(/\.html$/, "")}`;
const isDraft = (one) => isGroup(one) && [one.character, one.own].every(isGroup);

/** Stands in if the browser refuses to store them. */
let unkept = null;

export const allDrafts = () => unkept ?? [memory.get(KEY)].flat().filter(isDraft);
export const lastDraft = () => allDrafts().sort((a, b) => b.used - a.used)[0];

export const newDraft = (parts) => ({
  own: {},
  view: "build",
  ...parts,
  id: `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`,
});

function store(drafts) {
  unkept = memory.set(KEY, drafts) ? null : drafts;
  return !unkept;
}

/** Whether it will survive a reload. */
export function keep(draft) {
  draft.used = Date.now();
  const others = allDrafts().filter(({ id }) => id !== draft.id);
  return store([...others, draft].sort((a, b) => (a.id < b.id ? -1 : 1)));
}

export const discard = (draft) => store(allDrafts().filter(({ id }) => id !== draft.id));
