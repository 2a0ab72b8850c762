// What a field usually holds: by the game's `draft` hints, its examples, and its ready characters.
import { holdsNumbers, written } from "./fields.js";
import { Formula } from "./formula.js";
import { fold } from "./names.js";
import { approximate, isNumeric } from "./numbers.js";
import { bounds } from "./shape.js";
import { asText, Item, Lookup, Thing } from "./values.js";

const MOST_DEALT = 500;

export const hintFor = (game, path) =>
  game.character.draft.find((hint) => hint.fields.includes(path.join(".")));

/** What the ready characters have at a path, or else the field's examples. */
export function samples(game, field, path) {
  const ready = [...game.character.entries.values()].map((data) => path.reduce(written, data));
  const found = ready.filter((value) => value !== null);
  return found.length ? found : field.examples;
}

/** A hint's list, as values that the field could hold; null if it has none. */
export function hinted(record, setting, field, isDeal = false) {
  if (!setting) return null;
  const found = setting instanceof Formula ? record.value(setting) : setting;
  const items = found instanceof Lookup ? found.items : [found].flat();
  // To a deal, names with numbers are values, each with how many times it is dealt.
  const times = (item) =>
    isDeal && (item instanceof Item || found instanceof Lookup) && isNumeric(item.get("value"))
      ? Math.max(0, Math.min(Math.floor(approximate(item.get("value"))), MOST_DEALT))
      : 1;
  return items.flatMap((item) => Array(times(item)).fill(asWritten(item, field))).filter(isGiven);
}

const isGiven = (value) => value !== null && value !== "";

function asWritten(item, field) {
  const own = item instanceof Thing ? item.get("name") : item;
  if (own === null || field.type === "boolean") return own;
  if (!holdsNumbers(field)) return asText(own);
  if (isNumeric(own)) return approximate(own);
  const step = field.scale?.names.findIndex((name) => fold(name) === fold(asText(own))) ?? -1;
  return step < 0 ? null : field.scale.lowest + step;
}

/** The names to offer for a field with `keys: text`. */
export function usualNames(record, field, path) {
  const { game } = record.records;
  const own = path[0] === "advances" ? path.slice(1) : path;
  const listed = hinted(record, hintFor(game, own)?.names, field.keys);
  const names = listed?.length
    ? listed
    : samples(game, field, own)
        .flat()
        .map(([name]) => name);
  return [...new Map(names.map((name) => [fold(name), name])).values()];
}

/** Where a number starts: at its default, else at 0, 1 on a scale of bonuses, or its least. */
export function firstNumber(field) {
  const { low, high } = bounds(field);
  const usual = field.keys ? Number(low < 0) : (field.default ?? field.examples[0] ?? 0);
  return Math.max(low, Math.min(typeof usual === "number" ? usual : 0, high));
}
