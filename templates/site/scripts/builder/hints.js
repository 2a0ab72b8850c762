// What a field usually holds: by the game's `draft`, its examples, and its ready characters.
import { listed } from "./choosing.js";
import { written } from "./fields.js";
import { fold } from "./names.js";
import { bounds } from "./shape.js";

export const stepFor = (game, path) => game.plan.steps.find((step) => step.fields.includes(path.join(".")));

export const givenNames = (record, step) => (step?.hasGivenNames ? listed(step.names, step.field.keys, record) : []);

/** The names to offer for a field with `keys: text`. */
export function usualNames(record, field, path) {
  const { game } = record.records;
  const own = path[0] === "advances" ? path.slice(1) : path;
  const ready = [...game.character.entries.values()].flatMap((data) => own.reduce(written, data) ?? []);
  const given = givenNames(record, stepFor(game, own));
  const names = given.length ? given : (ready.length ? ready : field.examples.flat()).map(([name]) => name);
  return [...new Map(names.map((name) => [fold(name), name])).values()];
}

/** Where a number starts: at its default, else at 0, 1 on a scale of bonuses, or its least. */
export function firstNumber(field) {
  const { low, high } = bounds(field);
  const usual = field.keys ? Number(low < 0) : (field.default ?? field.examples[0] ?? 0);
  return Math.max(low, Math.min(typeof usual === "number" ? usual : 0, high));
}
