// A player's own characters. Each is a `draft` in the state that also has what was played with it.
import { play, shelf } from "./live.js";
import { isGroup } from "./shape.js";

const keys = () => shelf.keys(play.keyOf("")).sort();
export const gistOf = (character) => JSON.stringify({ ...character, campaign: undefined });

export const nameOf = ({ character }) => (typeof character.name === "string" && character.name) || say("Unnamed");
export const hasNewerDrafts = () => keys().some(shelf.isNewer);

/** Each state that has one, with its `key`, in the order that they were made. */
export const allDrafts = () =>
  keys()
    .map((key) => ({ ...shelf.read(key), key }))
    .filter(({ draft }) => draft);

/** One has `began` for as long as the player has chosen no more than its campaign. */
export function noteTouched(draft) {
  if (draft.unfinished || draft.began?.as !== gistOf(draft.character)) delete draft.began;
}

/** Keeps it, and gives its key. `by` is the way in which it began, if it is nobody's work yet. */
export function newDraft(parts, by) {
  const key = play.keyOf(`${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`);
  const began = by && { by, as: gistOf(parts.character) };
  shelf.edit(key, (state) => (state.draft = { own: {}, view: "build", began, ...parts }));
  return key;
}

/** Before format 3 they were all in one list, which goes only when each is safely out of it. */
export function takeOverOldDrafts() {
  const list = `builder:${pageKey}`;
  const old = [memory.get(list)].flat().filter((one) => [one?.character, one?.own].every(isGroup));
  const areKept = old.map(({ id, ...draft }) => {
    noteTouched(draft);
    return shelf.edit(play.keyOf(id), (state) => {
      if (!(state.draft?.used > draft.used)) state.draft = draft;
    });
  });
  if (areKept.every(Boolean)) memory.remove(list);
}
