// What a field usually holds, by the plan for making up a character.
import { listed } from "./choosing.js";
import { bounds } from "./shape.js";

export const stepFor = (game, path) => game.plan.steps.find((step) => step.fields.includes(path.join(".")));

/** The names to offer for a field with `keys: text`. */
export function usualNames(record, path) {
  const step = stepFor(record.records.game, path[0] === "advances" ? path.slice(1) : path);
  return step?.names ? listed(step.names, step.field.keys, record) : [];
}

/** Where a number starts: at its default, else at 0, 1 on a scale of bonuses, or its least. */
export function firstNumber(field) {
  const { low, high } = bounds(field);
  const usual = field.keys ? Number(low < 0) : (field.default ?? field.examples[0] ?? 0);
  return Math.max(low, Math.min(typeof usual === "number" ? usual : 0, high));
}
