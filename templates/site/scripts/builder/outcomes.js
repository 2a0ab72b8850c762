// Tells the site's roller which of the outcomes that are formulas holds for a throw.
import { decoder } from "./decode-values.js";
import { evaluate } from "./evaluate.js";
import { add } from "./numbers.js";
import { isTrue } from "./values.js";

/** `faces` has a list for each part. Gives the `outcome`, and a `total` if any is a range. */
function readThrow(reading, given, faces, bonus, target) {
  const { scales, value, values } = decoder(reading.scales);
  const variables = Object.fromEntries(value(given));
  if (target) variables.difficulty = BigInt(target.number);
  const raised = reading.bonusGoesTo;
  if (raised in variables) variables[raised] = add(variables[raised], BigInt(bonus));
  reading.parts.forEach(([name], at) => {
    const sorted = [...faces[at]].sort((a, b) => (a < b) - (a > b));
    variables[name] = sorted.map((face) => (typeof face === "string" ? face : BigInt(face)));
  });
  const game = { scales, tables: new Map(Object.entries(values(reading.tables))) };
  const run = (formula) => evaluate(value(formula).tree, { game, variables, budget: { steps: Infinity }, none: "" });
  const [outcome = ""] = reading.tests.find(([, test]) => isTrue(run(test))) ?? [];
  return { outcome, total: reading.total && Number(run(reading.total)) };
}

export function offerOutcomes() {
  window.sheetpressReadThrow = readThrow;
}
