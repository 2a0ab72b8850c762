// How far a character is from passing a check or using up a budget, as in games/drafting/distance.py.
import { Formula } from "./formula.js";
import { approximate, isNumeric } from "./numbers.js";
import { isTrue } from "./values.js";

const partsOf = ({ tree, text }) => tree.parts.map((part) => new Formula(part, text));
const valueIn = ({ record, variables }, formula) => record.value(formula, variables);

function gap(test, applied) {
  const sides = partsOf(test).map((side) => valueIn(applied, side));
  return sides.every(isNumeric) ? approximate(sides[0]) - approximate(sides[1]) : null;
}

/** From having the other truth value. */
export function distance(test, applied) {
  const [{ op }, parts, holds] = [test.tree, partsOf(test), (one) => isTrue(valueIn(applied, one))];
  if (op === "not" || op === "truth") return distance(parts[0], applied);
  if (op === "if") return distance(parts[holds(parts[0]) ? 1 : 2], applied);
  if (op === "and" || op === "or") {
    return parts.filter((one) => holds(one) === holds(test)).reduce((all, one) => all + distance(one, applied), 0);
  }
  return ["<", "<=", ">", ">=", "==", "!="].includes(op) ? 1 + Math.abs(gap(test, applied) ?? 0) : 1;
}

/** How much is left before a test such as `spent > points` fires. */
export function room(record, { clause, severity }) {
  const [[applied], test] = [record.cases(clause), clause.settings[severity]];
  const [left, { op }] = [applied ? gap(test, applied) : null, test.tree];
  return left === null ? 0 : Math.max(0, (op.includes("<") ? left : -left) - op.includes("="));
}
