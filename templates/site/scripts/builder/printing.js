// Values as they are printed in a game that is translated, as in formulas/printing.py.
import { periodText } from "./durations.js";
import { offeredWord, wordFor } from "./game-words.js";
import { Thing } from "./values.js";

/** An entry's name is never taken for one of the game's words. */
export function said(value) {
  if (Array.isArray(value)) return value.map(said);
  if (value instanceof Thing) return value.entryName ?? said(value.get("name"));
  if (typeof value !== "string") return value;
  return wordFor(value) === value ? periodText(value) : wordFor(value);
}

export function printed(field, value) {
  if (field.type !== "text" || typeof value !== "string") return said(value);
  return offeredWord(value, field.many || field.keys ? [] : field.examples);
}

/** That of one of a field's named values. */
export const printedName = (field, name) => offeredWord(name, field.keys?.choices);

/** That of an entry, given its id. */
export const entryName = (kind, id) => kind.printed.get(id) ?? id;
