// Joins what is played on a sheet to its character, whether they are published or a draft.
import { written } from "./fields.js";
import { copies, counts, entries } from "./live.js";
import { fold } from "./names.js";
import { RUBBED_OUT } from "./sheet-blocks.js";
import { slotAt, wholeSlot } from "./slots.js";
import { partKey, playedParts, setState, states } from "./states.js";
import { tracks } from "./tracks.js";

/** Pairs of a name and a value, with these in place of their namesakes. */
export const merged = (pairs, fresh) => [
  ...new Map([...(pairs ?? []), ...fresh].map((pair) => [fold(String(pair[0])), pair])).values(),
];

/** As a file has them. */
export const filledIn = () => entries.written().map(([line, text]) => [line, text || RUBBED_OUT]);

/** Puts a count in the field that records it, or else under `counts`. */
export function setCount(record, character, key, count) {
  const state = states(record).find(({ track }) => track.key === key);
  if (state) return setState(character, state, count);
  const { path, least } = tracks(record).find((one) => one.key === key) ?? {};
  const field = path?.reduce((outer, step) => outer?.fields.get(step), record.kind);
  if (field?.type === "integer" && !field.many && !field.keys) {
    slotAt(
      wholeSlot(character, () => {}),
      path,
    ).set(Math.max(count, least));
  } else if (record.kind.fields.get("counts")?.generated) {
    character.counts = merged(written(character, "counts"), [[key, count]]);
  }
}

/** Like items are known by their order. When the one `at` these `names` goes, each later one takes its counts along. */
export function closeUp(field, names, at) {
  const alike = [...names.keys()].filter((place) => names[place] === names[at]);
  if (alike.length < 2) return;
  for (let nth = alike.indexOf(at); nth < alike.length; nth++) {
    for (const part of playedParts(field)) counts.rename(...[nth + 1, nth].map((one) => partKey(field, names[at], one, part)));
  }
}

/** A copy of the character of this record, with the sheet's counts and lines in it. */
export function withPlay(record, given, isWanted = (track) => counts.of(track) !== track.basis.now) {
  const character = structuredClone(given);
  for (const track of counts.all().filter(isWanted)) setCount(record, character, track.name, counts.of(track));
  if (filledIn().length) character.filled_in = merged(character.filled_in, filledIn());
  return character;
}

/** The sheet, with these counts, has gone to the game master. */
export function noteSent(sent = Object.fromEntries(counts.all().map((one) => [one.name, counts.of(one)]))) {
  counts.noteSent(sent);
  entries.noteSent();
  copies.noteCopied();
}
