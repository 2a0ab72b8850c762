// How far a draft is from passing a check or using up a budget, as in games/drafting/limits.py.
import { Formula } from "./formula.js";
import { approximate, isNumeric } from "./numbers.js";
import { isTrue } from "./values.js";

const partsOf = ({ tree, text }) => tree.parts.map((part) => new Formula(part, text));

function gap(test, { record, variables }) {
  const sides = partsOf(test).map((side) => record.value(side, variables));
  return sides.every(isNumeric) ? approximate(sides[0]) - approximate(sides[1]) : null;
}

export function room(record, { clause, severity }) {
  const [[applied], test] = [record.cases(clause), clause.settings[severity]];
  const [left, { op }] = [applied ? gap(test, applied) : null, test.tree];
  return left === null ? 0 : Math.max(0, (op.includes("<") ? left : -left) - op.includes("="));
}

export function distance(test, applied) {
  const [{ op }, holds] = [test.tree, (one) => isTrue(applied.record.value(one, applied.variables))];
  if (["<", "<=", ">", ">=", "==", "!="].includes(op)) return 1 + Math.abs(gap(test, applied) ?? 0);
  const parts = ["and", "or", "not", "truth"].includes(op) ? partsOf(test) : [];
  const toBlame = parts.filter((part) => op === "not" || holds(part) === holds(test));
  return toBlame.reduce((all, part) => all + distance(part, applied), 0) || 1;
}
